title: یک داستان کوتاه
stage: گفتن از گذشته
objective: می‌توانم ترتیب رویدادهای یک داستان کوتاه را پیدا کنم و ماجرایی را با واژه‌های ترتیب تعریف کنم.
topics:
  sequence: واژه‌های ترتیب
  reading: فهمیدن داستان
  story-verbs: فعل‌های داستان و گفتن نتیجه با `so`
skills: "[reading, speaking]"
goals: "[everyday, study]"
methods:
  - kind: discovery
    passage: |
      One day, Pari woke up and heard a noise. = یک روز پری بیدار شد و صدایی شنید.
      First, she looked under the bed. Then she ran to the kitchen. = اول زیر تخت را نگاه کرد. بعد به آشپزخانه دوید.
      Suddenly, a cup fell, and she found a little cat behind it. = ناگهان فنجانی افتاد و او پشت آن گربهٔ کوچکی پیدا کرد.
      It was hungry, so she gave it some food. = گربه گرسنه بود، برای همین به آن کمی غذا داد.
      After that, it slept. Finally, Pari felt happy and went back to bed. = بعد از آن گربه خوابید. سرانجام پری خوشحال شد و به تخت برگشت.
    explanation: |
      داستان را یک بار بدون توقف بخوانید و فقط بپرسید: چه کسی، کجا، چه شد؟ بار دوم به اول جمله‌ها نگاه کنید. `first` (اول)، `then` (بعد)، `after that` (بعد از آن) و `finally` (سرانجام) مثل تابلوهای جاده ترتیب را نشان می‌دهند.

      داستان با کدام عبارت شروع شد؟ `one day` همان «یک روز» قصه‌های ماست. کجا غافلگیر شدید؟ درست پس از `suddenly`.

      چرا پری غذا آورد؟ پاسخ پیش از `so` است؛ این واژه نتیجه را می‌آورد، برعکس `because` که دلیل را می‌آورد. واژهٔ `it` هم به چیزی برمی‌گردد که کمی قبل آمده است.

      دقت کنید که نویسنده برای «بعدش» `after` را تنها نگذاشته است. `after` و `before` دنباله می‌خواهند: `before dinner`.

      شش فعل بی‌قاعده هم کشف کردید: `woke` از `wake`، `heard` از `hear`، `ran` از `run`، `fell` از `fall`، `found` از `find` و `felt` از `feel`.
    examples: |
      First, I washed my face. = اول صورتم را شستم.
      Then I made tea. = بعد چای درست کردم.
      Suddenly, the door opened. = ناگهان در باز شد.
      It was late, so we ran. = دیر بود، برای همین دویدیم.
      She read a story before bed. = او پیش از خواب داستانی خواند.
      Finally, they found the house. = سرانجام خانه را پیدا کردند.
    practice:
      - choose: پری اول کجا را گشت؟
        options: زیر تخت | آشپزخانه | پشت فنجان
        answer: زیر تخت
        why: این کار با `first` آمده است.
      - fill: An apple ___ from the tree.
        hint: گذشتهٔ `fall`
        answer: fell
        why: حرف `a` به `e` تبدیل می‌شود.
      - choose: The cat was cold, ___ Pari closed the window.
        options: so | because | first
        answer: so
        why: بستن پنجره نتیجه است.
      - fill: We ate. After ___, we went out.
        hint: بعد از آن
        answer: (that|this)
        why: واژهٔ `after` دنباله می‌خواهد.
    summary: اول کل داستان را بخوانید و بعد با واژه‌های ترتیب، رویدادها را مرتب کنید. `so` نتیجه را می‌آورد.
  - kind: task
    explanation: |
      می‌خواهید ماجرایی را در یک دقیقه برای دوستی تعریف کنید. چهار انگشتتان را بالا بگیرید و برای هر کدام یک جملهٔ گذشته بگویید: با `first` (اول)، `then` (بعد)، `after that` (بعد از آن) و `finally` (سرانجام).

      **صحنه را بسازید.** با `one day` شروع کنید و بگویید کجا بودید. در فارسی گاهی ماجرا را با زمان حال ادامه می‌دهیم؛ فعلاً همهٔ فعل‌ها را گذشته نگه دارید.

      **اتفاق را بگویید.** لحظهٔ غیرمنتظره `suddenly` می‌خواهد. این فعل‌ها به کارتان می‌آیند: `woke up` (بیدار شدم)، `heard` (شنیدم)، `ran` (دویدم)، `fell` (افتادم)، `found` (پیدا کردم) و `felt` (احساس کردم).

      **ربط بدهید.** دلیل را با `because` و نتیجه را با `so` بگویید. «بعدش» `then` است؛ `after` و `before` یعنی «بعد از» و «قبل از» و تنها نمی‌آیند.

      هنگام خواندن داستان دیگران هم همین چهار انگشت را پر کنید و ببینید هر ضمیر به چه کسی برمی‌گردد.
    examples: |
      One day, I woke up late. = یک روز دیر بیدار شدم.
      First, I ran to the bus stop. = اول تا ایستگاه اتوبوس دویدم.
      There was no bus, so I walked. = اتوبوسی نبود، برای همین پیاده رفتم.
      Suddenly, I heard my name. = ناگهان اسمم را شنیدم.
      After that, a friend took me to work. = بعد از آن دوستی مرا به محل کار رساند.
      Finally, I sat down and felt fine. = سرانجام نشستم و حالم خوب شد.
    practice:
      - choose: ___, boil the water. Then add the rice.
        options: First | Finally | After
        answer: First
        why: جوشاندن آب قدم اول است.
      - fill: I ___ a coin on the way.
        hint: گذشتهٔ `find`
        answer: found
        why: این فعل بی‌قاعده است.
      - choose: I ran ___ I was late.
        options: because | finally | suddenly
        answer: because
        why: دیر بودن دلیل دویدن است.
      - fill: ___, the lights went out!
        hint: ناگهان
        answer: (Suddenly|All of a sudden)
        why: اتفاق غیرمنتظره با `suddenly` می‌آید.
    summary: ماجرا را با `one day` شروع کنید، با `then` و `after that` پیش ببرید و با `finally` تمام کنید.
mistakes: |
  We had lunch. After we went home. = We had lunch. Then we went home. = «بعد» در فارسی هم قید است و هم حرف اضافه؛ برای «بعدش» `then` بگویید.
  He opened the box and sees a ring. = He opened the box and saw a ring. = در نقل فارسی زمان فعل‌ها راحت عوض می‌شود.
  Because I was tired, so I slept. = I was tired, so I slept. = «چون… پس…» در انگلیسی فقط یک حرف ربط می‌گیرد.
flashcards: |
  one day = یک روز = One day, a letter came.
  after that = بعد از آن = After that, we had tea.
  finally = سرانجام = Finally, the sun came out.
  suddenly = ناگهان = Suddenly, he stopped.
  noise = سروصدا = What was that noise?
  woke up = بیدار شد = The baby woke up at five.
  heard = شنید = We heard a song.
  ran = دوید = The dog ran away.
  fell = افتاد = He fell in the snow.
  found = پیدا کرد = She found her glasses.
  felt = احساس کرد = I felt cold.
