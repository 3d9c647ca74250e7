title: چندتا یا چقدر؟
stage: شمردن و مقایسه کردن
objective: می‌توانم اسم شمردنی را از نشمردنی تشخیص بدهم و تعداد یا مقدار را با `much`، `many` و `a lot of` بپرسم و بگویم.
topics:
  uncountables: اسم‌های نشمردنی و فعل مفرد
  much-many: انتخاب `much`، `many` یا `a lot of`
  units: شمردن با ظرف و تکه
skills: "[grammar, vocabulary]"
goals: "[everyday, travel]"
methods:
  - kind: contrast
    explanation: |
      در فارسی «خیلی کتاب» و «خیلی آب» یک شکل دارند. انگلیسی اول می‌پرسد: می‌شود این را شمرد؟ کتاب را می‌شود، پس `many books`. آب را نمی‌شود، پس `much water`. اگر شک داشتید، `a lot of` با هر دو درست است.

      پرسش‌ها به فارسی نزدیک‌اند: «چندتا» `how many` است و اسم **جمع** می‌خواهد؛ «چقدر» `how much` است. `much` بیشتر در سؤال و جملهٔ منفی می‌آید و در جملهٔ مثبت معمولاً `a lot of` می‌گوییم.

      دام اصلی واژه‌هایی است که ما جمع می‌بندیم و انگلیسی نه: اطلاعات (`information`)، توصیه‌ها (`advice`)، تکالیف (`homework`)، مبل‌ها و اثاث (`furniture`)، پول‌ها (`money`) و اخبار (`news`). این‌ها نه `a` می‌گیرند و نه نشانهٔ جمع، و فعلشان مفرد است. حرف آخر `news` جزو خود واژه است.

      برای شمردن، همان کار فارسی را بکنید و ظرف یا تکه را بشمارید، فقط `of` را جا نیندازید: `a glass of`، `a cup of`، `two bottles of`، `a slice of` و `a piece of`.
    examples: |
      How many eggs do we need? = چندتا تخم‌مرغ لازم داریم؟
      How much sugar is there? = چقدر شکر هست؟
      I don't have much time. = وقت زیادی ندارم.
      This information is useful. = این اطلاعات مفید است.
      She has a lot of furniture. = او اثاث زیادی دارد.
      We drank two cups of coffee. = دو فنجان قهوه نوشیدیم.
    practice:
      - choose: How ___ salt did you use?
        options: much | many | a lot
        answer: much
        why: نمک را نمی‌شماریم.
      - choose: I need some ___.
        options: advice | advices | an advice
        answer: advice
        why: این واژه جمع بسته نمی‌شود.
      - fill: Today's news ___ bad.
        hint: شکل درست `be` در زمان حال
        answer: is
        why: واژهٔ `news` فعل مفرد می‌گیرد.
      - translate: یک تکه پنیر
        answer: (a|one) (piece|slice|bit) <of> cheese
        why: میان تکه و نام خوراکی `of` می‌آید.
    summary: اسم شمردنی `many` می‌گیرد و نشمردنی `much`؛ `a lot of` با هر دو می‌آید. نشمردنی را جمع نبندید.
  - kind: task
    passage: |
      Ava: How many people are there for the picnic? = آوا: برای پیک‌نیک چند نفریم؟
      Ben: Six. How much bread do we have? = بن: شش نفر. چقدر نان داریم؟
      Ava: Not much. Only four slices. But we have a lot of apples. = آوا: زیاد نیست. فقط چهار برش. ولی کلی سیب داریم.
      Ben: Let's buy bread and three bottles of juice. The money is in my bag. = بن: بیا نان و سه بطری آب‌میوه بخریم. پول‌ها در کیف من است.
    explanation: |
      برای پیک‌نیک فهرست خرید بنویسید. کاغذ را دو ستون کنید: چیزهایی که دانه‌دانه برمی‌دارید، مثل سیب، و چیزهایی که می‌ریزید یا می‌بُرید، مثل برنج و شیر و نان. دربارهٔ ستون اول با `how many` و اسم جمع بپرسید و دربارهٔ ستون دوم با `how much`.

      **موجودی را گزارش کنید.** اگر زیاد دارید، برای هر دو ستون بگویید `a lot of`. اگر کم دارید، برای ستون اول `not many` و برای دومی `not much`.

      **مقدار را بنویسید.** ستون دوم عدد و `a` نمی‌پذیرد، پس واحد بدهید: `bottle` (بطری)، `glass` (لیوان)، `cup` (فنجان)، `slice` (برش) یا `piece` (تکه). واحد جمع بسته می‌شود و بعدش `of` می‌آید.

      **ستون دوم را کامل کنید.** چند چیز غیرخوراکی هم آنجا جا دارند، هرچند در فارسی جمعشان می‌بندیم: `money`، `time`، `homework`، `furniture`، `information`، `advice` و `news`. فعل همهٔ این ستون مفرد است.
    examples: |
      We have a lot of rice. = برنج زیادی داریم.
      There aren't many plates. = بشقاب زیادی نیست.
      How much oil is in the bottle? = چقدر روغن در بطری است؟
      Cut five slices of cake. = پنج برش کیک ببرید.
      The butter is in the fridge. = کره در یخچال است.
      Here is a piece of advice. = این هم یک توصیه.
    practice:
      - fill: How ___ oranges are there?
        answer: many
        why: پرتقال شمردنی است.
      - fill: Bring two ___ of water.
        hint: لیوان
        answer: glasses
        why: خود واحد جمع بسته می‌شود.
      - choose: There isn't ___ tea.
        options: much | many | a lot
        answer: much
        why: چای در ستون نشمردنی‌هاست.
      - choose: We bought a lot ___ tomatoes.
        options: of | from | for
        answer: of
        why: پیش از اسم، `a lot of` کامل می‌آید.
    summary: تعداد را با `how many` و مقدار را با `how much` بپرسید. نشمردنی‌ها را با واحد و `of` بشمارید.
mistakes: |
  I need many informations. = I need a lot of information. = «اطلاعات» در فارسی جمع است.
  How many brother do you have? = How many brothers do you have? = پس از «چند» اسم مفرد می‌آوریم.
  I drank two glass water. = I drank two glasses of water. = «دو لیوان آب» نه جمع دارد و نه حرف اضافه.
flashcards: |
  information = اطلاعات = Ask for information at the desk.
  advice = توصیه، نصیحت = Thank you for your advice.
  furniture = اثاث، مبلمان = The furniture is old.
  homework = تکلیف = My homework was easy.
  news = خبر، اخبار = I have good news.
  a lot of = مقدار یا تعداد زیادی = He reads a lot of books.
  not much = نه زیاد (برای نشمردنی) = There is not much snow.
  a piece of = یک تکه = I need a piece of paper.
  a slice of = یک برش = Have a slice of pizza.
  a bottle of = یک بطری = She took a bottle of oil.
