title: حتماً، شاید، محال است
stage: شرط، احتمال و ادب
objective: می‌توانم با `must`، `might` و `can't` حدس بزنم و نشان بدهم چقدر مطمئنم.
topics:
  possibility: احتمال با `may`، `might` و `could`
  deduction: نتیجه‌گیری با `must` و `can't`
  form: شکل فعل پس از فعل وجهی
skills: [grammar, speaking]
goals: [everyday, work]
methods:
  - kind: discovery
    passage: |
      Azar: Someone left a bag in the café. It might be Dr. Rad's. = آذر: کسی کیفی در کافه جا گذاشته. شاید مال دکتر راد باشد.
      Ben: It can't be his. He is in Paris this month. = بن: محال است مال او باشد. این ماه پاریس است.
      Azar: It is full of school books. The owner must be a student. = آذر: پر از کتاب مدرسه است. صاحبش حتماً دانش‌آموز است.
      Ben: She must be looking for it now. = بن: حتماً الان دارد دنبالش می‌گردد.
      Azar: She may not know where it is. Let's call the school. = آذر: شاید نداند کجاست. بیا به مدرسه زنگ بزنیم.
    explanation: |
      آذر و بن صاحب کیف را ندیده‌اند و فقط حدس می‌زنند. واژهٔ پیش از فعل نشان می‌دهد چقدر مطمئن‌اند: `must` یعنی «حتماً»، `might` یعنی «شاید» و `can't` یعنی «محال است».

      دنبال مدرک‌ها بگردید. پیش از جملهٔ `must` چه دیده‌اند؟ کتاب‌های مدرسه را. پس این `must` دستور نیست، نتیجه‌گیری است. بن چرا `can't` می‌گوید؟ چون مدرکی خلاف حدس آذر دارد. دقت کنید که برای رد کردن حدس، سراغ `mustn't` نمی‌رود؛ آن واژه «نباید» است.

      حدس اول آذر هیچ مدرکی ندارد و با `might` آمده است. به‌جایش `may` یا `could` هم می‌شد گفت. جملهٔ آخر نشان می‌دهد که «شاید نه» می‌شود `may not` یا `might not`.

      حالا به فعل‌ها نگاه کنید: هیچ‌کدام `to` یا `s` ندارند. برای کاری که همین حالا در جریان است، بن `be` و فعل `ing`دار آورده است. واژهٔ سرهمِ `maybe` هم «شاید» است، ولی قید است و معمولاً اول جمله می‌آید.
    examples: |
      You must be thirsty after that walk. = بعد از آن پیاده‌روی حتماً تشنه‌اید.
      The keys might be in the car. = شاید کلیدها در ماشین باشند.
      That can't be the right price. = محال است قیمت درست این باشد.
      She may not like the gift. = شاید از هدیه خوشش نیاید.
      The noise could be the wind. = ممکن است صدای باد باشد.
      They must be having dinner. = حتماً دارند شام می‌خورند.
    practice:
      - choose: He owns three planes. He ___ be rich.
        options: must | can't | might not
        answer: must
        why: مدرک قوی داریم.
      - fill: It ___ be Friday. The schools are all open.
        hint: «محال است»
        answer: (cannot|could not)
        why: مدرک خلاف حدس است.
      - choose: Neda might ___ the answer.
        options: know | knows | to know
        answer: know
        why: پس از فعل وجهی شکل ساده می‌آید.
      - translate: شاید دیر کنم.
        hint: با `might`
        answer: I <might> (be|come|arrive) late.
        why: احتمال با `might` می‌آید.
    summary: با مدرک موافق `must`، با مدرک مخالف `can't` و بدون اطمینان `might`، `may` یا `could` بگویید.
  - kind: rule
    explanation: |
      خط‌کشی از صفر تا صد برای اطمینان تصور کنید. نزدیک صد `must` است (حتماً هست)، وسط خط‌کش `may`، `might` و `could` (شاید باشد) و نزدیک صفر `can't` (امکان ندارد باشد). هر کدام را میان فاعل و شکل سادهٔ فعل بگذارید.

      فارسی این معناها را بیشتر با قید می‌رساند، ولی «باید خسته باشی» را هم داریم که درست مثل `must` حدس است و اجبار نیست.

      چهار نکتهٔ ساختاری:

      - این فعل‌ها `s` سوم‌شخص نمی‌گیرند و پس از آن‌ها `to` نمی‌آید.
      - برای آینده همان `might` کافی است و `will` کنارش نمی‌نشیند.
      - برای حدس دربارهٔ کارِ در جریان، `be` و فعل `ing`دار بیاورید.
      - `maybe` قید است و جملهٔ کامل می‌خواهد، ولی `may be` خودش فعل جمله است.

      منفی‌ها را جدا یاد بگیرید. `might not` و `may not` یعنی «شاید نه» و هنوز وسط خط‌کش‌اند. مخالفِ حدسِ `must` همان `can't` است. `mustn't` معمولاً معنای ممنوعیت می‌دهد و `couldn't` هم «محال است» معنا می‌دهد، نه «شاید نه».
    examples: |
      It may snow tonight. = شاید امشب برف بیاید.
      This must be your daughter. = این حتماً دخترتان است.
      He can't be asleep; I can hear him. = امکان ندارد خواب باشد؛ صدایش را می‌شنوم.
      We might not have enough chairs. = شاید صندلی کافی نداشته باشیم.
      Dad could be working late. = ممکن است بابا تا دیروقت مشغول کار باشد.
      Maybe the clock is wrong. = شاید ساعت اشتباه است.
    practice:
      - choose: I'm not sure. I ___ join you later.
        options: might | must | can't
        answer: might
        why: گوینده مطمئن نیست.
      - fill: I hear water. Someone must be ___ a shower.
        hint: شکل درست `take`
        answer: taking
        why: کار در جریان است.
      - choose: The train ___ late today.
        options: may be | maybe | may is
        answer: may be
        why: جمله فعل لازم دارد.
      - translate: حتماً شوخی می‌کنی.
        hint: با `must` و `joke`
        answer: You <must be joking>.
        why: حدس دربارهٔ همین لحظه است.
    summary: فعل وجهی درجهٔ اطمینان را نشان می‌دهد و پس از آن فعل ساده یا `be` با `ing` می‌آید.
mistakes: |
  It mustn't be true; I'm sure it's false. = It can't be true; I'm sure it's false. = «نباید درست باشد» واژه‌به‌واژه ترجمه شده است.
  She might comes. = She might come. = فعل دوم در فارسی صرف می‌شود، ولی در انگلیسی نه.
  He maybe at work. = He may be at work. = «شاید» قید است و جمله بی‌فعل مانده است.
flashcards: |
  might = شاید، ممکن است = We might go out later.
  must be = حتماً هست = That box must be heavy.
  can't be = محال است باشد = This can't be my coat.
  definitely = قطعاً = That is definitely her voice.
  unlikely = بعید = Rain is unlikely today.
  clue = سرنخ = The police found a clue.
  make a guess = حدس زدن = If you don't know, make a guess.
  no wonder = تعجبی ندارد = No wonder you are cold; the window is open.
  stuck in traffic = در ترافیک مانده = She might be stuck in traffic.
  I doubt it = بعید می‌دانم = Will he win? I doubt it.
