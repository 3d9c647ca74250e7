title: جمله‌های برجسته‌ساز
stage: تأکید و ایجاز
objective: می‌توانم با `It was … that`، `What … is` و `All … is` بخش مهم جمله را برجسته کنم و یک سوءتفاهم را اصلاح کنم.
topics:
  it-cleft: برجسته‌سازی با `It is … that`
  what-cleft: برجسته‌سازی با `What`
  all-reason: برجسته‌سازی با `All`، `The reason` و `The thing`
skills: [grammar, speaking]
goals: [everyday, work, study]
methods:
  - kind: contrast
    explanation: |
      در فارسی می‌گوییم «**سارا بود که** زنگ زد» یا «**چیزی که** می‌خواهم آرامش است». انگلیسی هم جمله را دو تکه می‌کند تا یک تکه برجسته شود، ولی برای اولی فاعلِ `it` لازم دارد: `It was Sara who called`.

      **«… بود که»** می‌شود `It was … that`؛ برای آدم‌ها `who` هم درست است. فارسی می‌گوید «بچه‌ها بودند که»، اما انگلیسی همیشه `It is` یا `It was` دارد. پس از `who` ضمیر را تکرار نکنید. «تازه در … بود که» می‌شود `It was not until … that`، بدون وارونگی.

      **«چیزی که»** یک واژه است: `What`. پس از آن نه `that` می‌آید و نه ترتیب سؤالی. «کاری که کردم این بود که» می‌شود `What I did was` با مصدر (با `to` یا بدون آن)، و «اتفاقی که افتاد این بود که» می‌شود `What happened was that` با جملهٔ کامل.

      **«تنها چیزی که»** را با `All` بگویید و هرگز پس از آن `what` نگذارید. **«دلیل اینکه»** هم می‌شود `The reason (why) … is that`. با `The thing that` و `The place where` نیز می‌توانید همین الگو را بسازید.
    examples: |
      It was Sara who called. = سارا بود که زنگ زد.
      It is the details that matter. = جزئیات است که اهمیت دارد.
      What I want is some peace. = چیزی که می‌خواهم کمی آرامش است.
      What we did was hire a guide. = کاری که کردیم این بود که راهنما گرفتیم.
      All I ask is a fair chance. = تنها چیزی که می‌خواهم فرصتی عادلانه است.
      The reason I left is that the pay was poor. = دلیل رفتنم این است که حقوق کم بود.
      It was not until June that we met. = تازه در ژوئن بود که همدیگر را دیدیم.
    practice:
      - choose: It ___ my cousins who painted the fence.
        options: was | were | have been
        answer: was
        why: فعل با `it` هماهنگ می‌شود، نه با اسم جمع.
      - fill: ___ annoys me is the constant noise.
        hint: یک واژه به معنی «چیزی که»
        answer: What
        why: «چیزی که» در یک واژهٔ `what` جمع می‌شود.
      - choose: All ___ is a signature.
        options: we require | what we require | do we require
        answer: we require
        why: پس از `all` نه `what` می‌آید و نه وارونگی.
      - translate: علی بود که برنده شد.
        hint: با `It` شروع کنید.
        answer: It was Ali <(who|that)> won.
        why: نام برجسته میان `It was` و `who` می‌نشیند.
    summary: «… بود که» یعنی `It was … that`، «چیزی که» یعنی `What` و «تنها چیزی که» یعنی `All`.
  - kind: task
    passage: |
      Boss: I hear you lost the order. = رئیس: شنیده‌ام سفارش را گم کرده‌اید.
      Nima: Actually, it was the courier who lost it. = نیما: راستش پیک بود که گمش کرد.
      Nima: What happened was that the label came off. = نیما: اتفاقی که افتاد این بود که برچسبش کنده شد.
      Nima: All I did was pack the box. = نیما: تنها کاری که من کردم بستن جعبه بود.
      Boss: I see. What we need is better labels. = رئیس: متوجهم. چیزی که لازم داریم برچسب بهتر است.
    explanation: |
      مأموریت شما این است: همکارتان ماجرا را اشتباه فهمیده و باید بدون بالا بردن صدا اصلاحش کنید. راهش این است که اطلاع درست را در جای پرتأکید جمله بگذارید: پس از `It was` یا در پایانِ جمله‌ای که با `What` شروع می‌شود.

      **گام اول: شخص، زمان یا مکان را اصلاح کنید.** بگویید `It was X that …` و برای شخص `who`. حتی اگر `X` جمع باشد، `was` عوض نمی‌شود. اگر چیزی دیر معلوم شده، بگویید `It was not until … that` و ادامه را عادی بیاورید.

      **گام دوم: ماجرا را تعریف کنید.** پس از `What happened was that` جملهٔ کامل می‌آید. برای علت، `The reason (why) … is that` را دارید.

      **گام سوم: سهم خودتان را روشن کنید.** پس از `What I did was` مصدر بیاورید، نه فعل گذشته. `All I did was` یعنی «فقط همین کار را کردم»؛ برخلاف عادت فارسی، `what` به آن اضافه نمی‌شود.

      **گام چهارم: راه‌حل بدهید.** با `What we need is` یا `The thing that matters is` شنونده را منتظر نکتهٔ اصلی نگه دارید. ترتیب واژه‌ها خبری است، نه سؤالی.
    examples: |
      It was on Monday that I sent it. = دوشنبه بود که فرستادمش.
      It was the printers that failed. = چاپگرها بودند که خراب شدند.
      What I meant was a short delay. = منظورم تأخیری کوتاه بود.
      All you have to do is reply. = تنها کاری که باید بکنید جواب دادن است.
      The reason why I called is that the address is wrong. = دلیل تماسم این است که نشانی اشتباه است.
      The thing that counts is trust. = چیزی که به حساب می‌آید اعتماد است.
    practice:
      - choose: What the mechanic did was ___ the battery.
        options: replace | replaced | replaces
        answer: replace
        why: پس از `What … did was` مصدر می‌آید.
      - fill: It was not until noon ___ the courier turned up.
        answer: that
        why: ساختار `It was not until` با `that` کامل می‌شود.
      - fill: The ___ why I stayed late is that the server crashed.
        answer: reason
        why: علت را با `The reason why` برجسته می‌کنیم.
      - choose: What ___ is a clear timetable.
        options: the team wants | does the team want | that the team wants
        answer: the team wants
        why: پس از `What` ترتیب خبری می‌آید.
    summary: با `It was` شخص و زمان را اصلاح کنید، با `What happened was` توضیح دهید و با `All I did was` سهم خود را محدود کنید.
mistakes: |
  Was my brother that paid. = It was my brother that paid. = «برادرم بود که» در فارسی فاعل صوری ندارد.
  All what I need is sleep. = All I need is sleep. = «همهٔ آنچه» واژه‌به‌واژه ترجمه شده است.
  It was Leila who she told me. = It was Leila who told me. = «که» فارسی نقش فاعل نمی‌گیرد، ولی `who` خودش فاعل است.
flashcards: |
  what strikes me is = آنچه توجهم را جلب می‌کند این است = What strikes me is her calm.
  what happened was = ماجرا این بود که = What happened was that the rope broke.
  all I did was = تنها کاری که کردم این بود = All I did was smile.
  it was not until = تازه در … بود که = It was not until dawn that they slept.
  the reason why = دلیل اینکه = The reason why it sank is still unknown.
  what it comes down to = اصل مطلب = What it comes down to is money.
  set the record straight = سوءتفاهم را برطرف کردن = Let me set the record straight.
  single out = از میان بقیه جدا و برجسته کردن = The coach singled out the goalkeeper.
  baffle = گیج و حیران کردن = What baffles me is his silence.
  culprit = مقصر، عامل مشکل = A loose wire was the culprit.
