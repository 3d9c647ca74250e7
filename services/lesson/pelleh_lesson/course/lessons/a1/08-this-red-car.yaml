title: این ماشین قرمز
stage: من و اطرافیانم
objective: می‌توانم با `this`، `that`، `these` و `those` به چیزها اشاره کنم و رنگ و اندازه‌شان را با ترتیب درست بگویم.
topics:
  pointing: این، آن، این‌ها و آن‌ها
  colours: رنگ‌ها
  adjective-order: صفت پیش از اسم
skills: [grammar, vocabulary]
goals: [everyday, travel]
methods:
  - kind: rule
    explanation: |
      برای اشاره دو چیز را بسنجید: نزدیک است یا دور؟ یکی است یا چند تا؟ یک چیزِ نزدیک `this` است و یک چیزِ دور `that`. چند چیزِ نزدیک `these` است و چند چیزِ دور `those`. دو تای اول `is` می‌گیرند و دو تای دوم `are`.

      در فارسی می‌گوییم «این کتاب‌ها» و «این» مفرد می‌ماند، ولی در انگلیسی کلمهٔ اشاره هم جمع می‌شود: `these books`.

      **صفت سه قاعده دارد:**

      - پیش از اسم می‌آید. «ماشینِ آبی» می‌شود `a blue car`.
      - هرگز جمع نمی‌شود: `two blue cars`.
      - انتخاب `a` یا `an` به صدای کلمهٔ بلافاصله بعدش بستگی دارد: `a car` ولی `an old car`.

      کلمه‌هایی مثل `my` و `this` پیش از صفت می‌نشینند: `my new car`. اگر بعد از صفت اسمی نباشد، `a` هم نمی‌آید: `It is new.`

      برای پرسیدن رنگ بگویید `What ~color/colour~ is it?` و نام رنگ‌ها را از کارت‌های درس مرور کنید.
    examples: |
      This is a car. = این یک ماشین است.
      That is my house. = آن خانهٔ من است.
      These shoes are black. = این کفش‌ها سیاه‌اند.
      Those are green apples. = آن‌ها سیب سبز هستند.
      It is an old book. = کتابی قدیمی است.
      What ~color/colour~ is your bag? = کیفت چه رنگی است؟
    practice:
      - choose: ___ cups are white.
        options: These | This | That
        answer: These
        why: اسم جمع کلمهٔ اشارهٔ جمع می‌خواهد.
      - fill: ___ is my bus.
        hint: «آن»، اشاره به دور
        answer: That
        why: یک چیزِ دور `that` است.
      - translate: یک کلاه آبی
        answer: (a|one) <blue> (hat|cap)
        why: صفت پیش از اسم می‌آید.
      - choose: two ___ boxes
        options: small | smalls | a small
        answer: small
        why: صفت جمع نمی‌شود.
    summary: برای یکی `this` و `that` و برای چند تا `these` و `those` می‌آید. صفت پیش از اسم است و جمع نمی‌شود.
  - kind: task
    passage: |
      Clerk: Is this your bag? = کارمند: این کیف شماست؟
      Omid: No. My bag is a small brown bag. That is my bag! = امید: نه. کیف من یک کیف کوچک قهوه‌ای است. آن کیف من است!
      Clerk: Are these your shoes? = کارمند: این‌ها کفش‌های شماست؟
      Omid: No. Those old white shoes are my shoes. = امید: نه. آن کفش‌های سفید کهنه کفش‌های من است.
    explanation: |
      وسایلتان گم شده و به دفتر اشیای پیداشده رفته‌اید. اول آن‌ها را توصیف کنید: **اول رنگ یا اندازه، بعد خود چیز**. «کیفِ قهوه‌ای» را بگویید `a brown bag`. اگر کارمند پرسید `What ~color/colour~ is it?` رنگ را می‌خواهد و کافی است بگویید `It is brown`، بدون `a`.

      کیفتان کهنه است؟ بگویید `an old bag`، چون حالا کلمهٔ بعد از «یک» با صدای «اُ» شروع می‌شود. دو کیف گم کرده‌اید؟ فقط اسم را جمع ببندید: `two brown bags`. صفت دست نمی‌خورد.

      **حالا نشان بدهید.** چیزی که روی پیشخوان و دم دستتان است `this` است و چیزی که ته قفسه است `that`. برای کفش‌ها و هر چیزِ بیشتر از یکی، به جای آن دو بگویید `these` (نزدیک) و `those` (دور) و فعل را `are` کنید. حواستان باشد: «آن کفش‌ها» در انگلیسی `those shoes` است، نه `that`.

      برای تمرین، سه چیز دور و نزدیک در اتاقتان را با رنگشان بلند نام ببرید.
    examples: |
      This is my hat. = این کلاه من است.
      That shirt is yellow. = آن پیراهن زرد است.
      These are my tickets. = این‌ها بلیت‌های من است.
      Are those your books? = آن‌ها کتاب‌های شماست؟
      It is a new black watch. = یک ساعت مشکی نو است.
      Where is my blue pen? = خودکار آبی‌ام کجاست؟
    practice:
      - choose: «جعبهٔ سبز» را گم کرده‌اید. چه می‌گویید؟
        options: a green box | a box green | green a box
        answer: a green box
        why: رنگ بین `a` و اسم می‌آید.
      - fill: Those ___ my maps.
        hint: شکل درست `be`
        answer: are
        why: کلمهٔ `those` جمع است.
      - fill: It is ___ old shirt.
        hint: «یک»
        answer: an
        why: کلمهٔ `old` با صدای «اُ» شروع می‌شود.
      - translate: این خودکارها
        answer: <these> pens
        why: برای چند چیزِ نزدیک `these` می‌آید.
    summary: اول صفت را بگویید و بعد اسم را. کلمهٔ اشاره را با دوری، نزدیکی و تعداد هماهنگ کنید.
mistakes: |
  a car red = a red car = در «ماشینِ قرمز» صفت بعد از اسم است.
  this books = these books = در «این کتاب‌ها» کلمهٔ «این» جمع نمی‌شود.
  My house is a small. = My house is small. = کلمهٔ `a` مال اسم است و با صفتِ تنها نمی‌آید.
flashcards: |
  ~color/colour~ = رنگ = Red is a nice ~color/colour~.
  blue = آبی = That van is blue.
  green = سبز = This is a green cup.
  yellow = زرد = Those taxis are yellow.
  black = سیاه = Her cat is black.
  white = سفید = These are white hats.
  brown = قهوه‌ای = His dog is brown.
  small = کوچک = It is a small shop.
  new = نو، جدید = She is our new teacher.
  old = کهنه، قدیمی، پیر = Yazd is an old city.
  beautiful = زیبا = Your house is beautiful.
  good = خوب = He is a good cook.
  car = ماشین = Is that your car?
  shirt = پیراهن = This shirt is wet.
  shoe = کفش = Where are my shoes?
  apple = سیب = This apple is red.
