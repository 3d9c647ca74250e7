title: از صبح دارم کار می‌کنم
stage: از گذشته تا امروز
objective: می‌توانم با حال کامل استمراری بگویم مدتی است مشغول چه کاری هستم و آن را از نتیجهٔ کار جدا کنم.
topics:
  form: ساختن حال کامل استمراری
  activity: مدت فعالیت و نشانه‌های آن
  simple-or-continuous: حال کامل ساده یا استمراری
skills: [grammar, speaking]
goals: [everyday, work, study]
methods:
  - kind: discovery
    passage: |
      Lida: Why are your clothes blue? What have you been doing? = لیدا: چرا لباس‌هایت آبی است؟ چه کار می‌کردی؟
      Sam: I have been painting the kitchen. = سام: داشتم آشپزخانه را رنگ می‌کردم.
      Lida: How long have you been working? = لیدا: چند وقت است داری کار می‌کنی؟
      Sam: All morning. I have painted three walls. = سام: تمام صبح. سه دیوار را رنگ کرده‌ام.
      Lida: Good! I have wanted a blue kitchen for years. = لیدا: چه خوب! سال‌هاست آشپزخانهٔ آبی می‌خواهم.
    explanation: |
      سام برای توضیح لباس رنگی‌اش سه تکه را کنار هم می‌گذارد: `have`، بعد `been` و بعد فعل با `ing`. این **حال کامل استمراری** است و از فعالیتی خبر می‌دهد که مدتی ادامه داشته و یا هنوز در جریان است یا اثرش پیداست.

      حالا دو جملهٔ سام را مقایسه کنید. کجا `been` حذف شد؟ همان‌جا که دیوارها را **شمرد**. وقتی از تعداد یا کار تمام‌شده حرف می‌زنیم، حال کامل ساده می‌آید؛ وقتی از خودِ مشغول بودن و مدتش می‌گوییم، استمراری.

      جملهٔ آخر لیدا مدت دارد، پس چرا استمراری نیست؟ چون «خواستن» فعالیت نیست، حالت است. `know`، `own` و `have` به معنای «داشتن» هم شکل استمراری نمی‌گیرند.

      در پرسش‌های لیدا فقط `have` جلوی فاعل رفته است. برای سوم‌شخص مفرد `has` بگذارید و برای منفی، `not` را پیش از `been` بیاورید. فارسی برای همهٔ این‌ها زمان جداگانه‌ای ندارد و با «دارم می‌کنم» یا «داشتم می‌کردم» کارش را راه می‌اندازد.
    examples: |
      I have been reading all day. = تمام روز مشغول خواندن بوده‌ام.
      She has been teaching for twelve years. = دوازده سال است که تدریس می‌کند.
      They are wet because they have been swimming. = خیس‌اند، چون داشتند شنا می‌کردند.
      Have you been crying? = گریه می‌کردی؟
      He hasn't been eating well lately. = این اواخر خوب غذا نمی‌خورد.
      I have read forty pages. = چهل صفحه خوانده‌ام.
    practice:
      - fill: The dog has been ___ a hole in the garden.
        hint: شکل درست `make`
        answer: making
        why: پس از `has been` فعل `ing` می‌گیرد.
      - choose: Look at the shelf! I ___ all six boxes on it.
        options: have put | have been put | has been putting
        answer: have put
        why: نتیجه و تعداد با حال کامل ساده می‌آید.
      - fill: How long have they ___ talking?
        answer: been
        why: این زمان بدون `been` ساخته نمی‌شود.
      - translate: یک ساعت است که دارم می‌دوم.
        answer: I <have been running> for (an|one) hour.
        why: مدت فعالیت با استمراری می‌آید.
    summary: "`have been` و فعل `ing`دار فعالیت و مدتش را می‌رساند. برای تعداد، نتیجه و فعل‌های حالتی، حال کامل ساده بیاورید."
  - kind: contrast
    explanation: |
      جملهٔ «دو ساعت است **دارم** درس می‌خوانم» ما را وسوسه می‌کند که بگوییم `I am studying`. ولی حال استمراری انگلیسی فقط همین لحظه را می‌بیند. تا مدت را اضافه کنید، باید `am` را با `have been` عوض کنید: `I have been studying for two hours`.

      سه جملهٔ فارسی، سه ساخت انگلیسی:

      - «دارم نامه می‌نویسم»: فقط الان، پس `I am writing`.
      - «از صبح دارم نامه می‌نویسم»: از گذشته تا الان، پس `I have been writing`.
      - «پنج نامه نوشته‌ام»: حاصل کار، پس `I have written`.

      جملهٔ دوم کاربرد دیگری هم دارد. وقتی کسی نفس‌نفس می‌زند و می‌گوید «داشتم می‌دویدم»، انگلیسی همین ساخت را می‌آورد، چون اثر کار هنوز دیده می‌شود.

      با سوم‌شخص مفرد `has been` بگویید. در پرسش، `have` یا `has` پیش از فاعل می‌رود و در جملهٔ منفی `not` می‌گیرد. فعل‌های حالتی مثل `know` و `own` حتی با مدت هم ساده می‌مانند؛ در فارسی هم نمی‌گوییم «دارم او را می‌شناسم».
    examples: |
      We have been walking since noon. = از ظهر داریم راه می‌رویم.
      The phone has been ringing all evening. = از سر شب تلفن دارد زنگ می‌خورد.
      How long has Ava been playing the violin? = آوا چند وقت است ویولن می‌زند؟
      I haven't been going out much recently. = این اواخر زیاد بیرون نمی‌روم.
      We have walked nine miles. = نه مایل راه رفته‌ایم.
      He has owned that boat for years. = سال‌هاست صاحب آن قایق است.
    practice:
      - choose: The ~neighbors/neighbours~ ___ since seven o'clock.
        options: are singing | have been singing | sing
        answer: have been singing
        why: با `since` حال استمراری کافی نیست.
      - fill: Nasrin ___ been saving money since spring.
        answer: has
        why: فاعل سوم‌شخص مفرد است.
      - choose: I ___ this song for years.
        options: have known | have been knowing | am knowing
        answer: have known
        why: "`know` فعل حالتی است."
      - translate: از صبح دارد برف می‌بارد.
        answer: It <has been snowing> since (this|the|) morning.
        why: بارش از صبح تا حالا ادامه دارد.
    summary: «دارم می‌کنم» همراه با مدت، `have been doing` است و «کرده‌ام» همراه با تعداد، `have done`.
mistakes: |
  I am waiting since noon. = I have been waiting since noon. = فارسی با «از ظهر» هم زمان حال می‌آورد.
  I have been knowing her for years. = I have known her for years. = قاعدهٔ مدت به فعل حالتی هم کشیده شده است.
  She has working all day. = She has been working all day. = `been` برابری در فارسی ندارد و جا می‌افتد.
flashcards: |
  lately = این اواخر = I have been reading a lot lately.
  all day long = تمام روز = The wind has been blowing all day long.
  out of breath = از نفس افتاده = He is out of breath after the race.
  exhausted = خیلی خسته = The nurses are exhausted.
  non-stop = بی‌وقفه = They have been talking non-stop.
  work on = روی چیزی کار کردن = I have been working on a new song.
  save up = پول جمع کردن = We have been saving up for a car.
  argue = جروبحث کردن = The boys have been arguing again.
  dig = کندن زمین = Who has been digging here?
  make progress = پیشرفت کردن = You have been making progress.
