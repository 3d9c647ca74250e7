questions:
  - topic: contrast
    difficulty: 1
    choose: منشی می‌گوید `Tuesday morning?` و شما اصلاح می‌کنید `It's on Thursday morning`. تکیهٔ اصلی روی کدام واژه است؟
    options: Thursday | morning | on | It's
    answer: Thursday
    why: فقط روز اشتباه بوده است.
  - topic: contrast
    choose: جملهٔ `Reza lent me his BIKE` با این تکیه چه چیزی را رد می‌کند؟
    options: اینکه ماشینش را قرض داده | اینکه حمید قرض داده | اینکه آن را فروخته | اینکه به خواهرم قرض داده
    answer: اینکه ماشینش را قرض داده
    why: تکیه روی وسیله است، پس وسیلهٔ دیگری رد می‌شود.
  - topic: contrast
    difficulty: 3
    choose: دوستتان می‌گوید `So you flew to Kish?` و شما اصلاح می‌کنید `I flew from Kish`. کدام واژه را برجسته می‌کنید؟
    options: from | flew | Kish
    answer: from
    why: حرف اضافه هم وقتی متقابل باشد تکیه می‌گیرد.
  - topic: contrast
    choose: جملهٔ `MY report was on time` چه کنایه‌ای دارد؟
    options: گزارش کس دیگری دیر رسیده | گزارش من دیر رسیده | کار دیگر من دیر رسیده
    answer: گزارش کس دیگری دیر رسیده
    why: تکیه بر `my` مرا در برابر دیگران می‌گذارد.
  - topic: auxiliary
    choose: مادرتان می‌گوید `You haven't watered the plants`. برای رد حرفش در `I have watered them` کجا تکیه می‌گذارید؟
    options: have | I | watered | them
    answer: have
    why: اختلاف بر سر بله و نه است، پس فعل کمکی تکیه می‌گیرد.
  - topic: auxiliary
    difficulty: 1
    choose: Believe me, Shadi did ___ to warn them.
    options: try | tried | tries | trying
    answer: try
    why: پس از `did` تأکیدی فعل ساده می‌آید.
  - topic: tunes
    choose: نظر دوستتان را دربارهٔ نمایش می‌پرسید و او با آهنگ افتان‌خیزان می‌گوید `The music was good`. منظورش چیست؟
    options: بقیه‌اش تعریفی نداشت | همه‌چیزش عالی بود | موسیقی را نشنیده است
    answer: بقیه‌اش تعریفی نداشت
    why: آهنگ افتان‌خیزان یک «ولی» ناگفته دارد.
  - topic: tunes
    choose: همکارتان در `You're new here, aren't you?` پایان جمله را افتان می‌گوید. چه حالتی دارد؟
    options: تقریباً مطمئن است | هیچ حدسی ندارد | حرفتان را باور نکرده
    answer: تقریباً مطمئن است
    why: پرسش کوتاهِ افتان فقط تأیید می‌خواهد.
  - topic: tunes
    difficulty: 3
    choose: فروشنده می‌گوید `We have red, blue, green` و روی هر سه رنگ صدایش بالا می‌رود. چه برداشتی درست است؟
    options: رنگ‌های دیگری هم هست | فقط همین سه رنگ هست | رنگ سبز تمام شده است
    answer: رنگ‌های دیگری هم هست
    why: تا صدا نیفتد، فهرست بسته نشده است.
  - topic: tunes
    difficulty: 1
    choose: می‌خواهید `The answer is no` را قطعی و تمام‌شده بگویید. کدام آهنگ مناسب است؟
    options: افتان | خیزان | افتان‌خیزان
    answer: افتان
    why: افت صدا قطعیت را می‌رساند.
  - topic: contrast
    difficulty: 1
    fill: She is not my OLDER sister; she is my ___ sister.
    hint: واژهٔ متقابل را بنویسید و با تکیه بخوانید.
    answer: (younger|little|youngest)
    why: این واژه در برابر `older` است و تکیه می‌گیرد.
  - topic: contrast
    fill: Omid is my colleague, not my boss. I work ___ him, not FOR him.
    hint: حرف اضافه‌ای که تکیهٔ تقابلی می‌گیرد
    answer: (with|alongside|beside)
    why: تنها حرف اضافه عوض شده است.
  - topic: contrast
    difficulty: 3
    fill: I did not say the shop IMPORTS rugs; I said it ___ them.
    hint: فعل متقابل، که تکیه روی پیشوندش می‌افتد
    answer: (exports|exported)
    why: تکیه روی همان بخشی می‌افتد که دو واژه را از هم جدا می‌کند.
  - topic: auxiliary
    difficulty: 1
    fill: You think I don't care, but I ___ care.
    hint: فعل کمکی تأکیدی
    answer: do
    why: در حال ساده `do` تکیه را می‌گیرد.
  - topic: auxiliary
    fill: The heater is old, but it ___ work; feel how warm it is.
    hint: فعل کمکی تأکیدی
    answer: does
    why: فاعل سوم‌شخص مفرد `does` می‌خواهد.
  - topic: auxiliary
    fill: Why aren't you listening? But I ___ listening!
    answer: am
    why: همان فعل کمکی را کامل و پرتکیه می‌گوییم.
  - topic: auxiliary
    fill: They claim we never sent the invoice, but we ___ send it, on May 3.
    answer: did
    why: نفیِ گذشته را با `did` تکیه‌دار رد می‌کنیم.
  - topic: tunes
    fill: When you repeat shocking news in disbelief, your voice tends to ___ at the end.
    hint: یک فعل برای جهت حرکت صدا
    answer: (rise|go up)
    why: تکرار ناباورانه خیزان است.
  - topic: tunes
    fill: In a neutral question such as "Where do you work?", the voice will usually ___ at the end.
    hint: یک فعل برای جهت حرکت صدا
    answer: (fall|drop|go down)
    why: پرسش‌های `wh` معمولاً افتان‌اند.
  - topic: auxiliary
    translate: چرا، من به تو زنگ زدم.
    hint: با `I` شروع کنید؛ فعل کمکی تأکیدی
    answer: I <did (call|phone|ring)> you.
    why: «چرا» با `did` و فعل ساده بیان می‌شود.
  - topic: auxiliary
    translate: چرا، او فارسی حرف می‌زند.
    hint: با `She` شروع کنید؛ فعل کمکی تأکیدی
    answer: She <does speak> (Persian|Farsi).
    why: پس از `does` فعل `-s` نمی‌گیرد.
  - topic: auxiliary
    difficulty: 3
    translate: ما که به آن‌ها گفتیم.
    hint: با `We` شروع کنید؛ «که» را با فعل کمکی تأکیدی برسانید.
    answer: We <did tell> them.
    why: این «که» همان تأکید بر انجام شدن کار است.
  - topic: contrast
    difficulty: 1
    translate: گفتم پانزده، نه پنجاه.
    hint: با `I said` شروع کنید و سپس آن را با تکیهٔ درست بلند بخوانید.
    answer: I said fifteen, <not> fifty.
    why: دو عدد متقابل تکیه می‌گیرند و میانشان `not` می‌آید.
  - topic: contrast
    translate: من آن را قرض گرفتم؛ ندزدیدمش.
    hint: دو جملهٔ کوتاه با `I`؛ هنگام خواندن روی دو فعل تکیه کنید.
    answer: I <borrowed> it; I did not <steal> it.
    why: تقابل میان دو فعل است.
  - topic: contrast
    translate: تقصیر من بود، نه تو.
    hint: با `It was` شروع کنید؛ اسم `fault` را فقط یک بار بیاورید.
    answer: It was my fault, not <yours>.
    why: تکیه روی `my` و `yours` می‌افتد.
  - topic: tunes
    translate: اجاق را تمیز کردی، مگر نه؟
    hint: جملهٔ خبری با پرسش کوتاه پایانی؛ گذشتهٔ ساده
    answer: You (cleaned|did clean) the (stove|oven|cooker), <(didn't you|did you not)>?
    why: اگر مطمئن نیستید، پایانش را خیزان بگویید.
  - topic: tunes
    difficulty: 3
    translate: ارزان که هست، ولی زشت است.
    hint: با `It is` شروع کنید؛ «که» را فقط آهنگ صدا می‌رساند.
    answer: It is (cheap|inexpensive), <but> (it is|) ugly.
    why: روی `cheap` آهنگ افتان‌خیزان می‌آید و واژه‌ای اضافه نمی‌شود.
  - topic: auxiliary
    write: استادتان می‌گوید `You didn't read the article`. با فعل کمکی تأکیدی حرفش را رد کنید و توضیحی بیفزایید (دست‌کم ۷ واژه).
    needs: |
      I ... did read = رد نفی با `did read`
    min_words: 7
    answer:
      - I did read it, but I found it difficult.
      - Actually, I did read the article last night.
    why: هنگام گفتن، تکیه روی `did` است.
  - topic: contrast
    write: کسی می‌گوید `So you live in Paris`. با `I live in` و `not` شهر درست را در برابر آن بگذارید.
    needs: |
      I live in = شهر درست پس از `I live in`
      not ... Paris = رد `Paris` با `not`
    min_words: 6
    answer:
      - I live in Lyon, not Paris.
      - No, I live in Karaj, not in Paris.
    why: نام دو شهر تکیه می‌گیرد و بقیه سبک می‌گذرد.
  - topic: tunes
    write: کسی با آهنگ افتان‌خیزان گفته است `The hotel was clean`. جمله را بنویسید و با `but` بخش ناگفته‌اش را حدس بزنید.
    needs: |
      hotel was clean but WORD WORD = جملهٔ اصلی و ادامه‌اش با `but`
    min_words: 8
    answer:
      - The hotel was clean, but the staff were rude.
      - The hotel was clean, but it was very noisy.
    why: این آهنگ خبر از ایرادی ناگفته می‌دهد.
  - topic: contrast
    audio: No, I didn't order the chicken salad. I ordered the chicken soup.
    choose: گوینده کدام بخش سفارش را اصلاح می‌کند؟
    options: نوع غذا | نوع گوشت | تعداد پرس‌ها
    answer: نوع غذا
    why: واژهٔ `soup` در برابر `salad` است و `chicken` تکرار شده.
  - topic: auxiliary
    audio: I know you couldn't find it, but I did leave the key with the porter.
    choose: گوینده دربارهٔ کلید بر چه چیزی پافشاری می‌کند؟
    options: آن را تحویل داده است | آن را گم کرده است | آن را هرگز نگرفته است
    answer: آن را تحویل داده است
    why: عبارت `did leave` انجام شدن کار را تأکید می‌کند.
  - topic: contrast
    audio: The gate isn't closing at ten. It's opening at ten.
    fill: In the second sentence you heard, the word that carries the contrast is ___.
    answer: opening
    why: این واژه در برابر `closing` قرار دارد.
