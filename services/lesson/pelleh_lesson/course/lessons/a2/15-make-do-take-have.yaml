title: هر «کردن» و «خوردن» یک فعل نیست
stage: زندگی روزمره
objective: می‌توانم پانزده ترکیب رایج با `make`، `do`، `take`، `have` و `catch` را، از جمله دربارهٔ امتحان، درست به کار ببرم.
topics:
  make-do: ترکیب‌های `make` و `do`
  take-have-catch: ترکیب‌های `take`، `have` و `catch`
  exams: امتحان دادن، قبول شدن و رد شدن
skills: "[vocabulary, speaking]"
goals: "[everyday, study]"
builds_on: a2-12
methods:
  - kind: contrast
    explanation: |
      ما سرما را «می‌خوریم» و امتحان را «می‌دهیم». انگلیسی هم ترکیب‌های ثابت دارد، ولی فعل‌هایش فرق می‌کند. پس فعل را ترجمه نکنید؛ از اسم بپرسید با کدام فعل می‌آید: سرما خوردن `catch a cold` است.

      **«کردن»** دو شاخه می‌شود. وقتی چیزی به وجود می‌آید، اغلب `make`: اشتباه (`a mistake`)، تصمیم (`a decision`)، سروصدا (`a noise`)، تلفن (`a phone call`) و دوست (`friends`). برای وظیفه و کار، `do`: `homework`، `housework`، `the dishes` و `the shopping`.

      **«گرفتن»** گاهی همان `take` است: `take a photo`، `take a taxi`، `take a break` و `take a shower` (در بریتانیا بیشتر با `have`). ولی مهمانی گرفتن `have a party` است و خوش گذراندن `have fun`.

      **«خوردن»** برای دارو `take medicine` می‌شود. به اتوبوس رسیدن هم `catch the bus` است.

      **«دادن»** خطرناک‌ترین است: دانشجو امتحان را `take` می‌کند و استاد آن را `give`. قبول شدن `pass` است و رد شدن `fail`. گذشتهٔ `do` و `catch` می‌شود `did` و `caught`.
    examples: |
      I made a mistake. = اشتباه کردم.
      We do the shopping on Fridays. = جمعه‌ها خرید می‌کنیم.
      He caught a cold. = او سرما خورد.
      Take this medicine. = این دارو را بخورید.
      I took the IELTS exam. = امتحان آیلتس دادم.
      She passed the test. = او در آزمون قبول شد.
    practice:
      - choose: Don't ___ a noise.
        options: make | do | catch
        answer: make
        why: سروصدا با `make` می‌آید.
      - fill: Let's ___ a party!
        hint: مهمانی بگیریم
        answer: (have|throw|give)
        why: مهمانی گرفتن `have a party` است.
      - choose: Students ___ exams in June.
        options: take | give | make
        answer: take
        why: امتحان‌دهنده `take` می‌کند.
      - translate: او رد شد.
        hint: در امتحان؛ فقط فاعل و فعل
        answer: (He|She) <failed>.
        why: رد شدن `fail` است.
    summary: فعل مرکب فارسی را تکه‌تکه ترجمه نکنید. هر اسم را همراه فعل انگلیسی خودش یاد بگیرید.
  - kind: task
    passage: |
      Monday: do my homework, do the dishes, make a phone call. = دوشنبه: انجام تکالیف، شستن ظرف‌ها، یک تماس تلفنی.
      Tuesday: take a break, take my medicine, don't catch a cold! = سه‌شنبه: استراحت، خوردن دارو، سرما نخورم!
      Wednesday: take a shower, catch the early bus, take the exam. = چهارشنبه: دوش، رسیدن به اتوبوس اول، امتحان دادن.
      Thursday: have a party, take photos, have fun! = پنجشنبه: مهمانی، عکس گرفتن، خوش گذراندن!
    explanation: |
      این فهرست کارهای هفتهٔ امتحانِ الهام است. شما هم فهرست خودتان را بنویسید و هر خط را با یک فعل شروع کنید. هر ترکیب را مثل یک واژهٔ کامل بردارید و فعلش را عوض نکنید.

      **کارهای واجب** را با `do` بنویسید: تکالیف، ظرف‌ها، خرید (`the shopping`) و کار خانه (`housework`).

      **چیزهایی که خودتان پدید می‌آورید** `make` می‌خواهند: تماس، تصمیم (`a decision`)، دوست تازه (`friends`) و البته اشتباه (`a mistake`) و سروصدا (`a noise`).

      **مراقبت و رفت‌وآمد** بیشتر با `take` است: استراحت، دوش، دارو و تاکسی. اتوبوس و سرماخوردگی را `catch` می‌کنید.

      **روز امتحان** بنویسید `take the exam`. اگر مثل فارسی `give` بگویید، یعنی شما ممتحن هستید. نتیجه یا `pass` (قبولی) است یا `fail` (ردی)، هر دو بدون حرف اضافه. جشن بعدش هم با `have` است.

      آخر هفته کارهای انجام‌شده را با `did`، `made`، `took`، `had` و `caught` گزارش کنید.
    examples: |
      Elham did the housework. = الهام کارهای خانه را کرد.
      She made a big decision. = او تصمیم بزرگی گرفت.
      She caught the seven o'clock bus. = به اتوبوس ساعت هفت رسید.
      Forty people took the exam. = چهل نفر امتحان دادند.
      Nobody failed. = هیچ‌کس رد نشد.
      They had fun at the party. = در مهمانی به آن‌ها خوش گذشت.
    practice:
      - fill: You cook, and I'll ___ the dishes.
        hint: فعل این درس برای کارهای خانه
        answer: (do|wash)
        why: کار خانه با `do` می‌آید.
      - choose: I need to ___ a phone call.
        options: make | do | catch
        answer: make
        why: تماس گرفتن با `make` است.
      - fill: Elham got 95 out of 100, so she ___.
        hint: قبول شد
        answer: passed
        why: قبول شدن `pass` است.
      - choose: We're tired. Let's ___ a break.
        options: take | do | catch
        answer: take
        why: استراحت کوتاه با `take` می‌آید.
    summary: وظیفه‌ها `do`، ساخته‌ها `make`، و امتحان و دارو و عکس `take` می‌گیرند.
mistakes: |
  I did a mistake. = I made a mistake. = «کردن» را همیشه `do` ترجمه می‌کنیم.
  I ate a cold. = I caught a cold. = ترجمهٔ واژه‌به‌واژهٔ «سرما خوردن» است.
  I gave my driving test and passed. = I took my driving test and passed. = در فارسی داوطلب امتحان «می‌دهد».
flashcards: |
  make a mistake = اشتباه کردن = Anyone can make a mistake.
  make a decision = تصمیم گرفتن = We must make a decision.
  make friends = دوست پیدا کردن = Children make friends quickly.
  do the dishes = ظرف شستن = I do the dishes after lunch.
  do housework = کار خانه کردن = We all do housework.
  take a photo = عکس گرفتن = Take a photo of the lake.
  take a break = کمی استراحت کردن = I take a break at ten.
  take medicine = دارو خوردن = He takes medicine for his heart.
  have fun = خوش گذراندن = Have fun at the beach!
  catch a cold = سرما خوردن = I often catch a cold in winter.
  take an exam = امتحان دادن = You have to take an exam first.
  pass an exam = در امتحان قبول شدن = It feels good to pass an exam.
  fail an exam = در امتحان رد شدن = Nobody wants to fail an exam.
