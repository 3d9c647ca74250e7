title: من انجامش می‌دهم؛ پیشنهاد و پیش‌بینی
stage: برنامه و سفر
objective: می‌توانم با `will` پیش‌بینی کنم، قول بدهم و در لحظه پیشنهاد کمک کنم.
topics:
  form: جملهٔ مثبت، منفی و پرسشی با `will`
  offers: تصمیم لحظه‌ای، قول و پیشنهاد کمک
  predictions: پیش‌بینی با `I think` و `probably`
skills: "[grammar, speaking]"
goals: "[everyday, work]"
methods:
  - kind: rule
    explanation: |
      برای آینده می‌توانید `will` را پیش از فعل ساده بگذارید. برای همهٔ فاعل‌ها یکی است و بعدش نه `to` می‌آید و نه `-s`. در گفتار کوتاه می‌شود: `I'll`. منفی آن `won't` است و در پرسش جلوی فاعل می‌رود: `Will she come?` پاسخ کوتاه `Yes, she will` یا `No, she won't` است.

      «خواهم رفت» در فارسی رسمی است، ولی `will` کاملاً روزمره است و سه کاربرد اصلی دارد:

      - **تصمیم همین لحظه و پیشنهاد کمک:** تلفن زنگ می‌زند و می‌گویید «من جواب می‌دهم»: `I'll get it`. حال ساده اینجا غلط است. برای پیشنهاد سؤالی بگویید `Shall I ...?`
      - **قول:** `I won't tell anyone`.
      - **پیش‌بینی از روی نظر:** با `I think`، `I'm sure` یا `probably` که پس از `will` می‌نشیند. برای نظر منفی معمولاً می‌گوییم `I don't think it will`. «وجود خواهد داشت» هم `there will be` است.

      اگر تصمیم را از قبل گرفته‌اید، `going to` طبیعی‌تر است.
    examples: |
      I'll get it. = من جواب می‌دهم.
      She will be ten in May. = او در ماه مه ده‌ساله می‌شود.
      I won't tell anyone. = به کسی نمی‌گویم.
      Will they like the gift? = از هدیه خوششان خواهد آمد؟
      It will probably be windy. = احتمالاً باد خواهد آمد.
      Shall I make some tea? = کمی چای درست کنم؟
    practice:
      - choose: He will ___ a good father.
        options: be | is | to be
        answer: be
        why: پس از `will` فعل ساده می‌آید.
      - fill: Will you be there? Yes, I ___.
        answer: will
        why: پاسخ کوتاه `will` را تکرار می‌کند.
      - choose: You're cold? I ___ you a coat.
        options: will bring | bring | brings
        answer: will bring
        why: تصمیم همین لحظه گرفته شده است.
      - translate: آن‌ها صبر نخواهند کرد.
        answer: They <won't> wait.
        why: منفی `will` می‌شود `won't`.
    summary: ساختار `will` و فعل ساده برای تصمیم لحظه‌ای، قول و پیش‌بینی است. منفی آن `won't` است.
  - kind: discovery
    passage: |
      Mother: Oh no, there's no bread! = مامان: وای، نان نداریم!
      Kian: I'll go and buy some. Shall I get milk, too? = کیان: می‌روم می‌خرم. شیر هم بگیرم؟
      Mother: Yes, please. Will you be back by six? = مامان: بله، لطفاً. تا شش برمی‌گردی؟
      Kian: Yes, I will. I won't stop at Ali's house, I promise. = کیان: بله. قول می‌دهم دم خانهٔ علی نایستم.
      Mother: I think there will be a lot of people. = مامان: فکر می‌کنم شلوغ باشد.
      Kian: I don't think it will take long. I'll probably run! = کیان: فکر نمی‌کنم طول بکشد. احتمالاً می‌دوم!
    explanation: |
      کیان کی تصمیم گرفت نان بخرد؟ درست همان لحظه‌ای که حرف مادرش را شنید. برای همین گفت `I'll`، یعنی `I will`، و نگفت `going to`. ترجمه را ببینید: ما در این موقعیت زمان حال می‌آوریم، ولی انگلیسی `will` می‌خواهد.

      فعل‌های بعد از `will` را بشمارید: `go`، `be`، `take` و `run`. همه ساده‌اند، حتی وقتی فاعل `it` است. مادر برای سؤال چه کرد؟ فقط `will` را جلو آورد، و کیان در پاسخ کوتاه همان را تکرار کرد.

      قول کیان را پیدا کنید. `won't` کوتاه‌شدهٔ `will not` است. پیشنهادش هم شکل سؤالی داشت: `Shall I` همان «بگیرم؟» فارسی است.

      دو خط آخر نه قول است و نه پیشنهاد؛ حدس دربارهٔ آینده است. مادر `I think` و `there will be` را به کار برد. کیان برای مخالفت خودِ `think` را منفی کرد و `probably` (احتمالاً) را پس از `will` گذاشت.
    examples: |
      I'll wash the cups. = فنجان‌ها را من می‌شویم.
      We won't be long. = زیاد طول نمی‌دهیم.
      Will Dad be home soon? = بابا زود به خانه می‌آید؟
      I'm sure you'll enjoy it. = مطمئنم از آن لذت می‌برید.
      I don't think he'll mind. = فکر نمی‌کنم ناراحت شود.
      Shall I feed the cat? = به گربه غذا بدهم؟
    practice:
      - fill: ___ I cut the bread?
        hint: پیشنهاد کمک
        answer: (Shall|Should|Can|May)
        why: پیشنهاد سؤالی با `Shall I` می‌آید.
      - choose: I think Kian ___ back soon.
        options: will come | will comes | wills come
        answer: will come
        why: هیچ‌کدام از دو فعل `-s` نمی‌گیرد.
      - fill: I promise I ___ lose the money.
        hint: منفیِ آینده
        answer: won't
        why: قول منفی با `won't` است.
      - translate: من میز را تمیز می‌کنم.
        hint: پیشنهاد کمک در همین لحظه
        answer: I <will> (clean|clear|wipe) the (table|desk).
        why: پیشنهاد لحظه‌ای `will` می‌خواهد.
    summary: وقتی همان لحظه تصمیم می‌گیرید، قول می‌دهید یا آینده را حدس می‌زنید، `will` به کار می‌آید.
mistakes: |
  Wait, I help you. = Wait, I'll help you. = در فارسی پیشنهاد را با زمان حال می‌گوییم.
  He will comes. = He will come. = در «خواهد آمد» فعل با فاعل هماهنگ می‌شود، ولی اینجا نه.
  I don't will go. = I won't go. = زبان‌آموز `don't` را معادل همیشگی «نـ» می‌گیرد.
flashcards: |
  I'll = کوتاه‌شدهٔ `I will` = I'll see you later.
  won't = کوتاه‌شدهٔ `will not` = It won't hurt.
  Shall I ...? = می‌خواهید من …؟ = Shall I drive?
  probably = احتمالاً = She'll probably say yes.
  promise = قول دادن = I promise to write.
  I'm sure = مطمئنم = I'm sure it will work.
  in the future = در آینده = Cars will fly in the future.
  soon = به‌زودی = Dinner will be ready soon.
  there will be = وجود خواهد داشت = There will be music.
  Don't worry. = نگران نباشید. = Don't worry, I'll pay.
