title: فعل‌های دوبخشی روزمره
stage: روایت و گزارش
objective: می‌توانم دوازده فعل عبارتی روزمره را در جمله به کار ببرم و مفعولشان را در جای درست بگذارم.
topics:
  meaning: معنای فعل‌های عبارتی
  particle: انتخاب جزء دوم
  word-order: جای مفعول و ضمیر
skills: [vocabulary, grammar]
goals: [everyday, work]
builds_on: b1-11
methods:
  - kind: discovery
    passage: |
      My sister asked me to look after her son, so I picked him up from school. = خواهرم خواست مراقب پسرش باشم، پس دنبالش به مدرسه رفتم.
      We ran out of ~gas/petrol~, and then the car broke down. = بنزینمان تمام شد و بعد ماشین خراب شد.
      I looked for the garage's card, but I had thrown it away. = دنبال کارت تعمیرگاه گشتم، ولی دورش انداخته بودم.
      I didn't give up. I looked up the number and found out that it was near. = تسلیم نشدم. شماره را جست‌وجو کردم و فهمیدم نزدیک است.
      We put off our shopping and carried on with our day. = خریدمان را عقب انداختیم و به روزمان ادامه دادیم.
      Luckily, I get along with him! = خوشبختانه با او خوب کنار می‌آیم!
    explanation: |
      در این ماجرا فعل `look` سه بار آمده و هر بار معنای دیگری دارد: با `after` مراقبت کردن، با `for` دنبال چیزی گشتن و با `up` جست‌وجو در منبعی مثل لغت‌نامه. پس معنا مال **کل عبارت** است. به این‌ها فعل عبارتی می‌گویند.

      بقیه را با کمک ترجمه پیدا کنید: کدام یعنی «تمام کردن»، کدام «خراب شدن» و کدام «عقب انداختن»؟ دقت کنید که فقط بخش اول صرف می‌شود: `ran`، `broke` و `found`.

      حالا دنبال `him` و `it` بگردید. در `picked him up` و `thrown it away` ضمیر **وسط** نشسته است. این فعل‌ها جداشدنی‌اند: اسم می‌تواند وسط یا آخر بیاید، ولی ضمیر فقط وسط. `look up`، `put off` و `give up` هم همین‌طورند.

      در خط آخر اما ضمیر در پایان مانده است. `get along with`، `run out of`، `look after` و `look for` از هم باز نمی‌شوند.

      اگر پس از `give up`، `put off` یا `carry on` فعلی بیاورید، `ing` می‌گیرد.
    examples: |
      Who looks after your cat? = چه کسی مراقب گربه‌تان است؟
      I'll pick you up at six. = ساعت شش دنبالتان می‌آیم.
      We have run out of salt. = نمکمان تمام شده است.
      The washing machine broke down. = ماشین لباس‌شویی خراب شد.
      It's a new word, so look it up. = واژهٔ تازه‌ای است، پس معنایش را پیدا کنید.
      He gave up eating cake. = شیرینی خوردن را کنار گذاشت.
    practice:
      - choose: I'm looking ___ my socks. Have you seen them?
        options: for | after | up
        answer: for
        why: دنبال چیز گم‌شده می‌گردد.
      - fill: The bread is old. Throw it ___.
        answer: (away|out)
        why: «دور انداختن» `throw away` است.
      - choose: The kids are at the pool. Please ___.
        options: pick them up | pick up them | them pick up
        answer: pick them up
        why: ضمیر وسط می‌آید.
      - translate: تسلیم نشو!
        hint: با فعل عبارتی
        answer: Do not <give (up|in)>!
        why: "`give up` یعنی دست کشیدن."
    summary: فعل عبارتی را یک‌جا یاد بگیرید. در فعل‌های جداشدنی، ضمیر همیشه وسط است.
  - kind: contrast
    explanation: |
      «داشتن» یک معنا دارد و «برداشتن» معنایی دیگر؛ «آمدن» و «کنار آمدن» هم همین‌طور. انگلیسی همین کار را می‌کند، فقط تکهٔ کوچک را **پس از** فعل می‌گذارد. جدا ترجمه کردن دو تکه، شما را به معنا نمی‌رساند.

      گروه اول مثل «دورش انداختم» رفتار می‌کنند، یعنی ضمیر میان دو تکه می‌رود. اسم هم وسط می‌آید و هم آخر:

      - `throw away` دور انداختن؛ `put off` عقب انداختن
      - `pick up` برداشتن یا دنبال کسی رفتن؛ `look up` در منبع جست‌وجو کردن
      - `give up` کنار گذاشتن یا تسلیم شدن

      گروه دوم به هم چسبیده‌اند و مفعول، حتی ضمیر، آخر می‌آید:

      - `look after` مراقبت کردن؛ `look for` دنبال چیزی گشتن
      - `get along with` کنار آمدن با؛ `run out of` تمام کردن

      سه فعل دیگر هم اغلب بی‌مفعول می‌آیند: `break down` خراب شدن، `find out` باخبر شدن و `carry on` ادامه دادن.

      فقط تکهٔ اول صرف می‌شود و فعلِ بعد از عبارت `ing` می‌گیرد. در «شکرمان تمام شد» هم فاعل انگلیسی «ما» است، نه شکر.
    examples: |
      I threw the box away. = جعبه را دور انداختم.
      The game was today, but they put it off. = بازی امروز بود، ولی عقبش انداختند.
      She gets along with everyone. = او با همه کنار می‌آید.
      We ran out of sugar. = شکرمان تمام شد.
      How did you find out? = چطور باخبر شدید؟
      Please carry on reading. = لطفاً به خواندن ادامه بدهید.
    practice:
      - choose: Grandma is sick, so I ___.
        options: look after her | look her after | after her look
        answer: look after her
        why: این فعل جدا نمی‌شود.
      - fill: The printer has run out ___ paper.
        answer: of
        why: این فعل سه تکه دارد.
      - fill: Our boat ___ down in the middle of the lake yesterday.
        hint: «خراب شد»
        answer: broke
        why: فقط تکهٔ اول گذشته می‌شود.
      - translate: آن را بردار.
        hint: با `pick`
        answer: <Pick (it|that) up>.
        why: ضمیر میان دو تکه می‌رود.
    summary: فعل عبارتی مثل فعل پیشوندی فارسی معنای تازه‌ای دارد. با هر کدام، جای ضمیرش را هم یاد بگیرید.
mistakes: |
  I will pick up you. = I will pick you up. = عبارت یک‌تکه حفظ شده و ضمیر به آخرش چسبیده است.
  I am looking my keys. = I am looking for my keys. = «گشتن» فقط با تکهٔ اول ترجمه شده است.
  I am looking after a job. = I am looking for a job. = «دنبالِ» به `after` ترجمه شده است.
flashcards: |
  look after = مراقبت کردن از = Look after yourself.
  look for work = دنبال کار گشتن = She came here to look for work.
  look up = در منبع جست‌وجو کردن = I looked up the address.
  pick up = برداشتن؛ دنبال کسی رفتن = Pick up your toys.
  throw away = دور انداختن = Never throw away good food.
  put off = عقب انداختن = We put off the party.
  give up = کنار گذاشتن؛ تسلیم شدن = She gave up tennis.
  run out of = تمام کردن، دیگر نداشتن = I ran out of ideas.
  get along with = کنار آمدن با = I get along with my boss.
  break down = خراب شدن = Old buses often break down.
  find out = باخبر شدن، فهمیدن = I want to find out the truth.
  carry on = ادامه دادن = Carry on with your work.
