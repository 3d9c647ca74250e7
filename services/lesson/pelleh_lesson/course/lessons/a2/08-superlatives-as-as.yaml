title: بهترین، و به همان خوبی
stage: شمردن و مقایسه کردن
objective: می‌توانم برترین عضو یک گروه را با صفت عالی نام ببرم و برابری را با `as ... as` بگویم.
topics:
  forms: ساختن صفت عالی
  in-sentence: صفت عالی در جمله، با `the` و `in`
  as-as: برابری و نابرابری با `as ... as`
skills: "[grammar, speaking]"
goals: "[everyday, travel]"
methods:
  - kind: discovery
    passage: |
      Guide: This is the oldest bridge in our city. = راهنما: این قدیمی‌ترین پل شهر ماست.
      Tourist: Is it the longest, too? = گردشگر: درازترین هم هست؟
      Guide: No, it isn't as long as the new bridge, but it is the most beautiful. = راهنما: نه، به درازی پل جدید نیست، ولی زیباترین است.
      Tourist: It's as busy as a market! What is the best time to come? = گردشگر: به شلوغی بازار است! بهترین وقت آمدن کی است؟
      Guide: Morning. Noon is the worst, because it's the hottest time. = راهنما: صبح. ظهر بدترین است، چون گرم‌ترین وقت است.
    explanation: |
      در ترجمه دنبال «ترین» بگردید و معادلش را پیدا کنید. صفت‌های کوتاه `-est` گرفته‌اند (`oldest`) و صفت بلند `most` (`most beautiful`). پیش از همهٔ آن‌ها یک واژه تکرار شده است: `the`، چون برترین فقط یکی است.

      املای `hottest` شما را یاد چه می‌اندازد؟ همان قانون `hotter`. پس خودتان می‌توانید `biggest` و `easiest` را بسازید. دو واژه هم هیچ قانونی ندارند: `best` از `good` و `worst` از `bad`.

      راهنما برای «پلِ شهر ما» گفت `in our city`. نام مکان یا گروهی مثل کلاس و خانواده، پس از صفت عالی معمولاً با `in` می‌آید.

      حالا دو جمله‌ای را پیدا کنید که دو بار `as` دارند. صفت میان آن‌ها هیچ پسوندی ندارد. این ساختار یعنی «به همان اندازه». وقتی راهنما آن را منفی کرد، منظورش این بود که پل قدیمی کوتاه‌تر است. برای مقایسهٔ دو چیز با `than` همچنان شکل «تر» را لازم دارید.
    examples: |
      This is the highest tower. = این بلندترین برج است.
      It is the most famous street in Paris. = معروف‌ترین خیابان پاریس است.
      They sell the best ice cream. = آن‌ها بهترین بستنی را می‌فروشند.
      Friday is the busiest day. = جمعه شلوغ‌ترین روز است.
      The lake is as blue as the sky. = دریاچه به آبیِ آسمان است.
      The bus isn't as quick as a taxi. = اتوبوس به سرعت تاکسی نیست.
    practice:
      - fill: Where is the ___ bank?
        hint: صفت عالی از `near`
        answer: nearest
        why: صفت کوتاه `-est` می‌گیرد.
      - choose: It is the ___ popular park.
        options: most | much | as
        answer: most
        why: صفت بلند `most` می‌گیرد.
      - fill: The church is as old ___ the bridge.
        answer: as
        why: صفت میان دو `as` می‌آید.
      - choose: It's the tallest building ___ town.
        options: in | than | as
        answer: in
        why: نام مکان با `in` می‌آید.
    summary: صفت عالی `the` و `-est` یا `most` دارد. صفت ساده میان دو `as` برابری را می‌رساند.
  - kind: rule
    explanation: |
      سه پله را در نظر بگیرید: `tall` (بلند)، `taller` (بلندتر) و `the tallest` (بلندترین). پلهٔ سوم یک چیز را با کل گروه می‌سنجد و، برخلاف فارسی، `the` می‌خواهد.

      هر صفتی که `-er` می‌گرفت، حالا `-est` می‌گیرد، با همان تغییر املا: `the nicest`، `the biggest`، `the happiest`. هر صفتی که `more` می‌گرفت، حالا `most` می‌گیرد: `the most careful`. دو استثنا را حفظ کنید: `the best` (بهترین) و `the worst` (بدترین).

      فارسی گروه را با کسره می‌آورد: «بهترین دانش‌آموزِ کلاس». انگلیسی برای مکان و گروه معمولاً `in` می‌گذارد: `in the class`، `in the world`. صفت عالی با `than` نمی‌آید. اگر `my` یا `your` دارید، `the` را بردارید: `my best friend`.

      برای برابری، صفت **ساده** را میان دو `as` بگذارید: `as tall as you` یعنی «به بلندی شما». شکل منفی، `not as tall as`، راهی مؤدبانه برای گفتن «کوتاه‌تر» است.
    examples: |
      Ben is the tallest. = بن بلندترین است.
      She is the best student in the class. = او بهترین دانش‌آموز کلاس است.
      That was my worst mistake. = آن بدترین اشتباهم بود.
      Dad is the most careful driver. = بابا محتاط‌ترین راننده است.
      I am as hungry as you. = من به اندازهٔ شما گرسنه‌ام.
      Silver is not as expensive as gold. = نقره به گرانی طلا نیست.
    practice:
      - fill: It was the ___ day of my life.
        hint: صفت عالی از `happy`
        answer: happiest
        why: حرف `y` به `i` تبدیل می‌شود.
      - choose: Tom is as ___ as Jack.
        options: kind | kinder | kindest
        answer: kind
        why: میان دو `as` صفت ساده می‌آید.
      - choose: She is ___ singer in our group.
        options: the best | the goodest | best than
        answer: the best
        why: صفت عالی `good` بی‌قاعده است.
      - translate: کوچک‌ترین اتاق
        answer: <the smallest> room
        why: صفت عالی `the` می‌خواهد.
    summary: برای «ترین» `the` را با `-est` یا `most` بیاورید و برای «به اندازهٔ» `as ... as` را.
mistakes: |
  He is best player. = He is the best player. = «بهترین» در فارسی حرف تعریف ندارد.
  It is the most big city. = It is the biggest city. = فارسی برای صفت کوتاه و بلند یک پسوند دارد.
  I am as tall like you. = I am as tall as you. = «مثلِ» را `like` ترجمه کرده‌ایم.
flashcards: |
  the best = بهترین = This is the best seat.
  the worst = بدترین = It was the worst trip.
  the most famous = معروف‌ترین = Hafez is the most famous poet here.
  as good as = به خوبیِ = Your cake is as good as mine.
  not as big as = نه به بزرگیِ = My town is not as big as yours.
  popular = محبوب = Tea is a popular drink.
  high = بلند، مرتفع = The wall is high.
  deep = عمیق = The river is deep here.
  tower = برج = This is the oldest tower in the city.
  mountain = کوه = There is snow on the mountain.
