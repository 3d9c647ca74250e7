title: واژه‌های همنشین در محیط کار
stage: واژهٔ درست در جای درست
objective: می‌توانم با دست‌کم پنج ترکیب و فعل عبارتی رایج، گزارش کوتاهی از کارم بدهم.
topics:
  collocations: فعل و اسم‌های همنشین
  phrasal: معنای فعل‌های عبارتی کاری
  order: جای مفعول و شکل فعل پس از فعل عبارتی
skills: [vocabulary, speaking]
goals: [work, emigration]
builds_on: b2-05
methods:
  - kind: discovery
    passage: |
      Dana: We held a meeting, and Sam raised an issue: we won't meet our target. = دانا: جلسه گذاشتیم و سم مسئله‌ای را مطرح کرد: به هدفمان نمی‌رسیم.
      Iraj: But we're making progress, and we made a profit in May. = ایرج: ولی داریم پیشرفت می‌کنیم و در ماه مه سود کردیم.
      Dana: True. Still, we should carry out a survey and come up with a plan. = دانا: درست است. با این حال باید نظرسنجی انجام دهیم و طرحی پیدا کنیم.
      Iraj: Let's not put off doing it. Who deals with surveys? = ایرج: عقبش نیندازیم. چه کسی به نظرسنجی‌ها رسیدگی می‌کند؟
      Dana: Nobody. We took on a student, but she left. I offered Sam the job, and he turned it down. = دانا: هیچ‌کس. یک دانشجو استخدام کردیم، ولی رفت. کار را به سم پیشنهاد دادم و ردش کرد.
      Iraj: I'll take responsibility. I'll look into it and set up a team. = ایرج: من مسئولیتش را می‌پذیرم. بررسی‌اش می‌کنم و تیمی راه می‌اندازم.
    explanation: |
      دانا و ایرج واژهٔ سختی به کار نمی‌برند؛ طبیعی بودن حرفشان از **ترکیب‌ها** می‌آید. ببینید کنار هر اسم چه فعلی نشسته است: جلسه با `hold`، مسئله با `raise`، هدف با `meet`، پیشرفت و سود با `make` و مسئولیت با `take`. این‌ها را جفت‌جفت یاد بگیرید.

      حالا فعل‌های دو یا سه‌تکه را پیدا کنید و معنایشان را با ترجمه بسنجید: `carry out` انجام دادن، `come up with` به فکری رسیدن، `put off` عقب انداختن، `deal with` رسیدگی کردن، `take on` استخدام کردن، `turn down` رد کردن، `look into` بررسی کردن و `set up` راه انداختن.

      به جای `it` دقت کنید. دانا گفت `turned it down`، ولی ایرج گفت `look into it`. بعضی فعل‌ها جداشدنی‌اند و ضمیر حتماً وسطشان می‌آید، شبیه «ردش کرد» در فارسی. در این درس فقط سه فعل جدا نمی‌شوند: `look into`، `deal with` و `come up with`.

      یک نکتهٔ دیگر هم در گفت‌وگو هست: فعلِ پس از `put off` با `ing` آمده است.
    examples: |
      We hold a meeting every Monday. = هر دوشنبه جلسه برگزار می‌کنیم.
      May I raise an issue? = اجازه هست مسئله‌ای را مطرح کنم؟
      The sales team met its target. = تیم فروش به هدفش رسید.
      The offer was low, so I turned it down. = پیشنهاد پایین بود، پس ردش کردم.
      Our engineers are looking into the fault. = مهندسان ما دارند ایراد را بررسی می‌کنند.
      Who came up with this name? = این اسم به فکر چه کسی رسید؟
    practice:
      - choose: The new clerk is ___ good progress.
        options: making | doing | taking
        answer: making
        why: پیشرفت با `make` می‌آید.
      - fill: The lab will carry ___ some tests.
        answer: out
        why: «انجام دادن» `carry out` است.
      - choose: The trip is on Monday. Can we ___?
        options: put it off | put off it | off put it
        answer: put it off
        why: ضمیر وسط فعل جداشدنی می‌آید.
      - fill: Who deals ___ orders here?
        answer: with
        why: «رسیدگی کردن» `deal with` است.
    summary: اسم را با فعل همنشینش یاد بگیرید. در فعل عبارتی جداشدنی ضمیر وسط می‌آید و در جدانشدنی آخر.
  - kind: contrast
    explanation: |
      فارسیِ اداری پر از «کردن» است: سود کردن، برگزار کردن، مطرح کردن. اگر همه را `do` ترجمه کنید، جمله نادرست می‌شود. در انگلیسی هر اسم فعل خودش را دارد، همان‌طور که ما «تصمیم می‌گیریم» و «تصمیم نمی‌کنیم».

      پیشرفت و سود را «می‌سازند»: `make progress` و `make a profit`. جلسه را «نگه می‌دارند»: `hold a meeting`. مسئله را «بالا می‌آورند»: `raise an issue`. هدف را «ملاقات می‌کنند»: `meet a target`. مسئولیت را هم «برمی‌دارند»: `take responsibility for`.

      فعل عبارتی شبیه فعل پیشوندی ماست؛ معنای «برداشتن» هم از «بر» و «داشتن» درنمی‌آید. این هشت فعل را در دو دسته نگه دارید:

      - **جداشدنی:** راه انداختن `set up`، رد کردن `turn down`، عقب انداختن `put off`، استخدام کردن `take on`، اجرا کردن `carry out`
      - **جدانشدنی:** بررسی کردن `look into`، رسیدگی کردن `deal with`، به فکری رسیدن `come up with`

      در دستهٔ اول، اسم وسط یا آخر می‌آید، ولی ضمیر فقط وسط: `set it up`. در دستهٔ دوم مفعول همیشه آخر است. اگر پس از `put off` فعل بیاورید، `ing` می‌گیرد.
    examples: |
      The farm made a small profit. = مزرعه سود کمی کرد.
      She took responsibility for the delay. = مسئولیت تأخیر را پذیرفت.
      They set up a school in 2015. = در ۲۰۱۵ مدرسه‌ای راه انداختند.
      He was skilled, so we took him on. = ماهر بود، پس استخدامش کردیم.
      I keep putting off writing the report. = نوشتن گزارش را مدام عقب می‌اندازم.
      Leave the bills. I'll deal with them. = قبض‌ها را بگذار. من به آن‌ها رسیدگی می‌کنم.
    practice:
      - fill: Nobody wanted to ___ responsibility.
        hint: «پذیرفتن»
        answer: (take|accept)
        why: مسئولیت با `take` می‌آید.
      - choose: Thanks for the report. We will ___.
        options: look into it | look it into | into look it
        answer: look into it
        why: این فعل جدا نمی‌شود.
      - fill: The bank turned ___ our request for a loan.
        answer: down
        why: «رد کردن» `turn down` است.
      - choose: The club will ___ a meeting in the hall.
        options: hold | do | put
        answer: hold
        why: برگزار کردن جلسه `hold` است.
    summary: «کردن» را خودکار `do` ترجمه نکنید. فعل‌های عبارتی را همراه یک ضمیر حفظ کنید تا جای مفعول یادتان بماند.
mistakes: |
  We did a lot of progress. = We made a lot of progress. = «پیشرفت کردن» واژه‌به‌واژه ترجمه شده است.
  She turned down it. = She turned it down. = زبان‌آموز فعل را یک‌تکه حفظ کرده، ولی ضمیر وسط می‌آید.
  I will deal to the problem. = I will deal with the problem. = در فارسی «رسیدگی به» می‌گوییم.
flashcards: |
  hold a meeting = جلسه برگزار کردن = Let's hold a meeting online.
  raise an issue = مسئله‌ای را مطرح کردن = She raised an issue about pay.
  meet a target = به هدف تعیین‌شده رسیدن = It is hard to meet a target like that.
  make a profit = سود کردن = We hope to make a profit soon.
  take responsibility for = مسئولیت چیزی را پذیرفتن = I take responsibility for my team.
  carry out = انجام دادن، اجرا کردن = They carry out safety checks.
  come up with = به فکری رسیدن = He came up with a clever answer.
  look into = بررسی کردن = The police will look into the matter.
  take on staff = نیرو استخدام کردن = Hotels take on staff in summer.
  turn down an offer = پیشنهادی را رد کردن = Why turn down an offer like that?
  set up a business = کسب‌وکار راه انداختن = She wants to set up a business.
