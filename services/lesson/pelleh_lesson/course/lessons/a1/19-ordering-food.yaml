title: سفارش غذا
stage: خواستن و خریدن
objective: می‌توانم در رستوران مؤدبانه سفارش بدهم و با `some` و `any` بگویم چه خوراکی‌هایی هست یا نیست.
topics:
  food: خوراکی‌ها و نوشیدنی‌ها
  some-any: انتخاب `some` یا `any`
  ordering: سفارش دادن
skills: [speaking, vocabulary, grammar]
goals: [everyday, travel]
methods:
  - kind: task
    passage: |
      Waiter: Here is the menu. What would you like? = پیشخدمت: بفرمایید، این منو است. چه میل دارید؟
      Leila: Do you have any soup? = لیلا: سوپ دارید؟
      Waiter: Sorry, we don't have any soup today. We have some nice fish. = پیشخدمت: متأسفم، امروز سوپ نداریم. ماهی خوبی داریم.
      Leila: I would like the fish and a salad, please. = لیلا: لطفاً ماهی و یک سالاد.
      Waiter: Would you like some juice? = پیشخدمت: آبمیوه میل دارید؟
      Leila: No, thank you. A glass of water, please. = لیلا: نه، ممنون. یک لیوان آب، لطفاً.
    explanation: |
      پشت میز رستوران نشسته‌اید و پیشخدمت می‌پرسد `What would you like?` یعنی «چه میل دارید؟». بگویید `I would like` یا کوتاه‌تر `I'd like`، بعد نام غذا و آخر `please`. این از `I want` مؤدبانه‌تر است. `I like` نگویید، چون فقط یعنی آن غذا را دوست دارید.

      **بپرسید چه دارند.** در سؤال، پیش از خوراکی `any` بگذارید: `Do you have any eggs?` جواب منفی هم `any` دارد، ولی جواب مثبت `some`، یعنی «کمی» یا «چند تا». این دو با اسم جمع و با چیزهای نشمردنی مثل `milk` می‌آیند. یک دانه همان `a` یا `an` را می‌گیرد.

      **مقدار را بگویید.** `a glass of` یعنی «یک لیوان»، `a cup of` «یک فنجان» و `a bottle of` «یک بطری». برای دو تا، ظرف را جمع ببندید.

      **به پیشنهاد جواب بدهید.** پیشنهاد و درخواست با اینکه سؤالی‌اند `some` می‌گیرند: `Would you like some tea?` اگر می‌خواهید، همان بار اول بگویید `Yes, please`؛ بعد از `No, thank you` دوباره تعارف نمی‌کنند.

      آخر سر صورت‌حساب را بخواهید: `The ~check/bill~, please.`
    examples: |
      I'd like a sandwich, please. = لطفاً یک ساندویچ می‌خواهم.
      We would like two cups of tea. = دو فنجان چای می‌خواهیم.
      Do you have any cake? = کیک دارید؟
      There isn't any sugar on the table. = روی میز شکر نیست.
      Can I have some bread? = می‌شود کمی نان به من بدهید؟
      Can we have the ~check/bill~, please? = می‌شود لطفاً صورت‌حساب را بیاورید؟
    practice:
      - fill: I ___ like the chicken, please.
        hint: سفارش مؤدبانه
        answer: would
        why: سفارش با `I would like` است.
      - choose: Sorry, we don't have ___ cheese.
        options: any | some | an
        answer: any
        why: در جملهٔ منفی `any` می‌آید.
      - fill: A cup ___ coffee, please.
        answer: of
        why: بین ظرف و نوشیدنی `of` می‌آید.
      - choose: می‌پرسند `Would you like some rice?` و شما می‌خواهید. چه می‌گویید؟
        options: Yes, please. | Yes, I like. | No, thank you.
        answer: Yes, please.
        why: پیشنهاد را با `Yes, please` قبول می‌کنیم.
    summary: با `I'd like` و `please` سفارش بدهید. با `any` بپرسید چه دارند و در پیشنهاد و درخواست `some` بگویید.
  - kind: rule
    explanation: |
      خوراکی‌ها دو دسته‌اند. بعضی را می‌شماریم: `an egg`، `two eggs`. بعضی را نمی‌شماریم: `milk`، `rice`، `bread`. دستهٔ دوم `a` و `s` نمی‌گیرد و فعلش مفرد است. برای مقدار نامشخصِ هر دو دسته `some` می‌گوییم: `some eggs` (چند تخم‌مرغ) و `some milk` (کمی شیر).

      فارسی اغلب این کلمه را نمی‌آورد، ولی در انگلیسی رایج است و سه قاعده دارد:

      - جملهٔ مثبت: `some`
      - جملهٔ منفی و سؤال معمولی: `any`
      - پیشنهاد و درخواست: باز هم `some`، چون منتظر «بله» هستیم

      نشمردنی‌ها را با ظرفشان می‌شماریم. برخلاف «یک لیوان شیر»، وسطش `of` لازم است و ظرف جمع می‌شود: `a glass of milk`، `two bottles of water`.

      برای خواستنِ مؤدبانه `would like` را به جای `want` بگذارید. برای همهٔ فاعل‌ها یک شکل دارد و کوتاهش `I'd like` است. با `like` تنها که یعنی «دوست داشتن» فرق دارد. سؤالش `Would you like` یا `What would you like?` است و پیشنهاد را با `Yes, please` یا `No, thank you` جواب می‌دهیم.
    examples: |
      We have some eggs. = چند تخم‌مرغ داریم.
      There is some milk in the glass. = در لیوان کمی شیر هست.
      I don't want any meat. = گوشت نمی‌خواهم.
      Are there any oranges? = پرتقال هست؟
      Would you like some cheese? = کمی پنیر میل دارید؟
      She would like a bottle of water. = او یک بطری آب می‌خواهد.
    practice:
      - choose: There are ___ apples in the kitchen.
        options: some | any | an
        answer: some
        why: جمله مثبت و اسم جمع است.
      - fill: Kian doesn't eat ___ sugar.
        hint: «هیچ»
        answer: any
        why: جمله منفی است.
      - fill: three ___ of juice
        hint: شکل درست `glass`
        answer: glasses
        why: ظرف را جمع می‌بندیم.
      - translate: کمی برنج
        answer: <(some|a little)> rice
        why: برنج نشمردنی است و `a` نمی‌گیرد.
    summary: جملهٔ مثبت، پیشنهاد و درخواست `some` می‌گیرند و منفی و سؤال معمولی `any`. شکل مؤدبانهٔ «خواستن» `would like` است.
mistakes: |
  I like a tea, please. = I would like a tea, please. = «دوست دارم» در فارسی معنی «می‌خواهم» هم می‌دهد.
  a glass water = a glass of water = در «یک لیوان آب» کلمه‌ای بین ظرف و نوشیدنی نیست.
  I need two breads. = I need some bread. = ما نان را می‌شماریم، ولی `bread` نشمردنی است.
flashcards: |
  restaurant = رستوران = This restaurant is good.
  menu = منو، فهرست غذا = Can I see the menu?
  ~check/bill~ = صورت‌حساب رستوران = Here is your ~check/bill~.
  food = غذا = I love Iranian food.
  chicken = مرغ = We eat chicken with rice.
  egg = تخم‌مرغ = I have an egg for breakfast.
  cheese = پنیر = This cheese is from Tabriz.
  soup = سوپ = The soup is hot.
  salad = سالاد = I'd like a green salad.
  sandwich = ساندویچ = He wants a cheese sandwich.
  cake = کیک = There is some cake for you.
  orange = پرتقال؛ نارنجی = These oranges are big.
  milk = شیر (نوشیدنی) = Children drink milk.
  juice = آبمیوه = Is there any apple juice?
  sugar = شکر = Tea with sugar, please.
  glass = لیوان = This glass is for you.
  bottle = بطری = The bottle is in my bag.
  would like = میل داشتن، خواستن (مؤدبانه) = We would like a table for two.
