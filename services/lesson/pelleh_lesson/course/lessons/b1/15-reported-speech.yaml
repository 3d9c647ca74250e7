title: گفت که خسته است
stage: روایت و گزارش
objective: می‌توانم گفته‌ها، پرسش‌ها و درخواست‌های دیگران را با زمان و ضمیر درست نقل کنم.
topics:
  statements: نقل جملهٔ خبری
  questions: نقل پرسش
  requests: نقل دستور و درخواست
skills: [grammar, speaking]
goals: [everyday, work]
methods:
  - kind: rule
    explanation: |
      وقتی حرف کسی را با `said` یا `told` نقل می‌کنید، فعل او معمولاً **یک قدم به گذشته** می‌رود و ضمیرها از دید شما عوض می‌شوند. `I am tired` می‌شود `She said she was tired`. فارسی زمان را نگه می‌دارد و می‌گوید «گفت خسته **است**».

      قدم‌ها این‌ها هستند:

      - حال ساده به گذشتهٔ ساده، و حال استمراری به گذشتهٔ استمراری
      - گذشتهٔ ساده و حال کامل به گذشتهٔ کامل
      - `will` به `would` و `can` به `could`

      اگر آن حرف هنوز درست باشد، تغییر زمان اجباری نیست، ولی ما در این درس آن را تمرین می‌کنیم. وقتی روزها گذشته، «فردا» هم `the next day` و «دیروز» `the day before` می‌شود. `told` شنونده می‌خواهد، مثل `told me`، ولی `said` نه.

      **پرسش** را با `asked` و ترتیب خبری نقل کنید، بدون `do` و بدون علامت سؤال. اگر واژهٔ پرسشی ندارد، `if` یا `whether` بگذارید.

      **دستور و درخواست** ساده‌تر است: `told` یا `asked`، بعد شخص و بعد `to` یا `not to` با فعل ساده.
    examples: |
      She said she was tired. = گفت که خسته است.
      He told me he would pay the next day. = به من گفت فردایش پول را می‌دهد.
      They said they had seen the fire. = گفتند آتش را دیده‌اند.
      She asked where I worked. = پرسید کجا کار می‌کنم.
      He asked if I could swim. = پرسید شنا بلدم یا نه.
      The guard told us not to run. = نگهبان به ما گفت ندویم.
    practice:
      - fill: "'\"I like jazz.\" He said he ___ jazz.'"
        hint: زمان را یک قدم عقب ببرید.
        answer: liked
        why: حال ساده گذشته می‌شود.
      - choose: Nina ___ me that she was moving.
        options: told | said | asked
        answer: told
        why: پیش از شنونده `told` می‌آید.
      - choose: He asked me how old ___.
        options: I was | was I | am I
        answer: I was
        why: پرسش نقل‌شده ترتیب خبری دارد.
      - translate: به من گفت بنشینم.
        answer: (He|She) (told|asked) me <to sit> (down|).
        why: دستور با `to` نقل می‌شود.
    summary: زمان را یک قدم عقب ببرید، پرسش را خبری کنید و دستور را با `to` بگویید.
  - kind: discovery
    passage: |
      Mechanic, on Monday: I am busy. I will call you tomorrow. = تعمیرکار، دوشنبه: سرم شلوغ است. فردا به شما زنگ می‌زنم.
      Mechanic: I have found the problem. Do you need the car? Don't drive it! = تعمیرکار: ایراد را پیدا کرده‌ام. ماشین را لازم دارید؟ با آن رانندگی نکنید!
      Sima, on Friday: He said he was busy and would call me the next day. = سیما، جمعه: گفت سرش شلوغ است و فردایش به من زنگ می‌زند.
      Sima: He told me he had found the problem. = سیما: به من گفت ایراد را پیدا کرده است.
      Sima: He asked if I needed the car and told me not to drive it. = سیما: پرسید ماشین را لازم دارم یا نه و گفت با آن رانندگی نکنم.
    explanation: |
      سیما چهار روز بعد حرف‌های تعمیرکار را بازگو می‌کند. هر فعل را با جفتش مقایسه کنید: `am` شده `was`، `will` شده `would` و `have found` شده `had found`. چون خودِ گفتن در گذشته بوده، همه‌چیز یک پله عقب رفته است.

      با همین منطق حدس بزنید بر سر `can` و گذشتهٔ ساده چه می‌آید. درست است: `could` و گذشتهٔ کامل. در ترجمه‌ها می‌بینید که فارسی این پله را ندارد. ضمیرها و «فردا» هم از دید سیما تنظیم شده‌اند.

      کجا `said` آمده و کجا `told`؟ هر جا بلافاصله `me` هست، فعل `told` است.

      حالا پرسش تعمیرکار را دنبال کنید. `Do` ناپدید شده، `if` آمده و فاعل پیش از فعل است. اگر او با `where` یا `why` پرسیده بود، همان واژه جای `if` می‌نشست.

      در آخر به هشدارش برسید. `Don't` به `not to` تبدیل شده است. دستور مثبت فقط `to` می‌گیرد و اگر خواهش باشد، به‌جای `told` می‌گوییم `asked`.
    examples: |
      Dad said he was cooking. = بابا گفت دارد آشپزی می‌کند.
      The clerk said she couldn't find my name. = کارمند گفت نمی‌تواند اسمم را پیدا کند.
      Ali told us he had arrived the day before. = علی به ما گفت روز قبلش رسیده است.
      I asked why the road was closed. = پرسیدم چرا جاده بسته است.
      They asked whether we had a car. = پرسیدند ماشین داریم یا نه.
      She asked me to bring some ice. = از من خواست کمی یخ بیاورم.
    practice:
      - fill: "'\"It will be cheap.\" He said it ___ be cheap.'"
        hint: زمان را یک قدم عقب ببرید.
        answer: would
        why: "`will` به `would` تبدیل می‌شود."
      - choose: She asked ___ I had a pen.
        options: if | that | did
        answer: if
        why: پرسش بله یا نه بوده است.
      - fill: "'\"Check the oil.\" He told me ___ the oil.'"
        answer: to check
        why: دستور مثبت `to` می‌گیرد.
      - translate: گفتند آماده‌اند.
        hint: زمان را یک قدم عقب ببرید.
        answer: They said that they <were> ready.
        why: "`are` در نقل `were` می‌شود."
    summary: در نقل، فعل یک پله عقب می‌رود، پرسش شکل خبری می‌گیرد و `Don't` به `not to` تبدیل می‌شود.
mistakes: |
  She said me she was ill. = She told me she was ill. = فارسی برای `say` و `tell` یک «گفتن» دارد.
  He asked where do I live. = He asked where I lived. = فارسی پرسش را با همان شکل و زمان نقل می‌کند.
  She told me that don't go. = She told me not to go. = «گفت که نرو» واژه‌به‌واژه ترجمه شده است.
flashcards: |
  the next day = روز بعدش = She said she would come the next day.
  the day before = روز قبلش = He said he had called the day before.
  mention = اشاره کردن = She mentioned that she was new.
  reply = پاسخ دادن = He replied that he didn't know.
  explain that = توضیح دادن که = I explained that I was lost.
  complain = گله کردن = They complained that it was cold.
  admit = اعتراف کردن = He admitted that he was wrong.
  warn = هشدار دادن = She warned us not to touch it.
  pass on a message = پیغامی را رساندن = I asked him to pass on a message.
  want to know = خواستن که بداند = She wanted to know who I was.
