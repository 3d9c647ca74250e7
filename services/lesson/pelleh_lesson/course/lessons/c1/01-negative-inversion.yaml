title: وارونگی پس از قیدهای منفی
stage: تأکید و ایجاز
objective: می‌توانم سه جملهٔ تأکیدی با قید منفی در آغاز و ترتیب درست فعل کمکی و فاعل بنویسم.
topics:
  adverbs: وارونگی پس از `never`، `rarely`، `little` و `not only`
  sequence: دو رویداد پیاپی با `no sooner` و `hardly`
  limits: محدودیت با `only`، `not until` و `under no circumstances`
skills: [grammar, writing]
goals: [study, work]
methods:
  - kind: rule
    explanation: |
      وقتی برای تأکید، قیدی منفی یا محدودکننده را به آغاز جمله می‌بریم، ترتیب جمله مثل سؤال می‌شود: **قید، فعل کمکی، فاعل، فعل اصلی**. اگر فعل کمکی نداریم، `do`، `does` یا `did` می‌آوریم. در فارسی «هرگز» را جلو می‌آوریم و چیز دیگری جابه‌جا نمی‌شود؛ در انگلیسی این جابه‌جایی اجباری است و `not` دیگری هم لازم نیست.

      - **قیدهای کوتاه:** پس از `never`، `rarely`، `seldom`، `little` و `not only` وارونگی بی‌درنگ می‌آید. `Little did I know` یعنی «روحم خبر نداشت».
      - **دو رویداد پیاپی:** `No sooner had … than` و `Hardly had … when` یعنی «هنوز … نشده بود که». `scarcely` هم مثل `hardly` است. پس از `had` قسمت سوم فعل می‌آید.
      - **منع و محدودیت:** `under no circumstances`، `on no account`، `at no time` و `only then` نیز وارونگی می‌خواهند.

      یک نکتهٔ ظریف: پس از `only when`، `only after`، `only by` و `not until` ابتدا عبارت زمان یا روش را با ترتیب عادی تمام کنید و سپس **بند اصلی** را وارونه کنید. این ساختار رسمی و پرقدرت است؛ یک بار در هر بند کافی است.
    examples: |
      Never have I felt so proud. = هرگز این‌قدر احساس غرور نکرده‌ام.
      Rarely does it snow in Bushehr. = در بوشهر به‌ندرت برف می‌بارد.
      Not only is the plan costly, but it is also risky. = این طرح نه‌تنها پرهزینه است، بلکه خطر هم دارد.
      No sooner had we sat down than the lights went out. = هنوز ننشسته بودیم که برق رفت.
      Under no circumstances should you share your password. = تحت هیچ شرایطی نباید رمزتان را به کسی بدهید.
      Only when I moved away did I value my hometown. = تازه وقتی از شهرم رفتم قدرش را دانستم.
    practice:
      - fill: Seldom ___ my uncle complain these days.
        hint: فعل کمکی زمان حال ساده
        answer: does
        why: فاعل سوم‌شخص مفرد است و فعل کمکی دیگری نداریم.
      - choose: Hardly had the match begun ___ it started to pour.
        options: when | than | that
        answer: when
        why: جفتِ `hardly` واژهٔ `when` است.
      - choose: Not until Friday ___ the results.
        options: did we get | we got | we did get
        answer: did we get
        why: پس از عبارت `not until` بند اصلی وارونه می‌شود.
      - translate: هرگز چنین داستانی نشنیده‌ام.
        hint: با `Never` شروع کنید؛ حال کامل
        answer: Never (before|) <have I heard> (such a story|a story like this|a story like that).
        why: فعل کمکی `have` پیش از فاعل می‌آید.
    summary: قید منفی در آغاز جمله، فعل کمکی را پیش از فاعل می‌آورد. با `only when` و `not until` بند اصلی وارونه می‌شود.
  - kind: discovery
    passage: |
      Little did Shirin know that the hike would last all night. = شیرین روحش هم خبر نداشت که کوه‌پیمایی تمام شب طول می‌کشد.
      Hardly had she left the shelter when the fog came down. = هنوز از پناهگاه بیرون نرفته بود که مه پایین آمد.
      Not only did she lose the path, but her phone also died. = نه‌تنها راه را گم کرد، بلکه گوشی‌اش هم خاموش شد.
      At no time did she panic. = حتی یک لحظه هم وحشت نکرد.
      Not until the sun rose did she see the village. = تا آفتاب نزد روستا را ندید.
    explanation: |
      داستان را بخوانید و در هر جمله `she` یا `Shirin` را پیدا کنید. چه چیزی درست پیش از فاعلِ بند اصلی نشسته است؟ `did` یا `had`. هیچ جمله‌ای سؤال نیست؛ آنچه فعل کمکی را جلو کشیده، عبارت منفیِ آغاز جمله است. راوی با این کار هیجان می‌سازد.

      حالا به فعل اصلی نگاه کنید: پس از `did` شکل ساده آمده و پس از `had` قسمت سوم. در زمان حال هم از `do` و `does` کمک می‌گیریم. `never`، `rarely`، `seldom`، `on no account` و `under no circumstances` همین رفتار را دارند.

      جملهٔ دوم را با ترجمه‌اش بسنجید: فارسی فعل را منفی کرده، ولی انگلیسی نه، چون `hardly` خودش منفی است. `hardly` و `scarcely` با `when` کامل می‌شوند؛ `no sooner` چون شکل برتر دارد با `than`.

      جملهٔ آخر دو فعل دارد. کدام وارونه شده؟ `the sun rose` دست نخورده و وارونگی به بند اصلی رسیده است. با `only when`، `only after` و `only by` هم صبر کنید تا به بند اصلی برسید؛ پس از `only then` بند اصلی همان‌جا شروع می‌شود.
    examples: |
      Seldom do we eat out. = ما به‌ندرت بیرون غذا می‌خوریم.
      Never again will I lend him my car. = دیگر هرگز ماشینم را به او قرض نمی‌دهم.
      Only then did the crowd fall silent. = تازه آن وقت بود که جمعیت ساکت شد.
      No sooner had Omid paid than the price dropped. = همین که امید پول داد، قیمت پایین آمد.
      On no account must this valve be opened. = این شیر به‌هیچ‌وجه نباید باز شود.
      Only by listening can you learn an accent. = فقط با گوش دادن می‌توانید لهجه‌ای را یاد بگیرید.
    practice:
      - choose: Little ___ that we were planning a party for him.
        options: did Dad suspect | Dad suspected | did Dad suspected
        answer: did Dad suspect
        why: پس از `did` و فاعل، فعل ساده می‌آید.
      - fill: No sooner had I hung up ___ she rang again.
        answer: than
        why: عبارت `no sooner` با `than` کامل می‌شود.
      - fill: Only after the guests had gone ___ we notice the stain.
        hint: فعل کمکی گذشتهٔ ساده
        answer: did
        why: بند اصلی با `did` وارونه می‌شود.
      - choose: Under no circumstances ___ the animals.
        options: may visitors feed | visitors may feed | may visitors not feed
        answer: may visitors feed
        why: عبارت آغازین خودش منفی است و وارونگی می‌خواهد.
    summary: آغاز منفی، ترتیب سؤالی می‌آورد ولی جمله را سؤال نمی‌کند. `no sooner` با `than` می‌آید و `hardly` با `when`.
mistakes: |
  Never I have been so tired. = Never have I been so tired. = در فارسی جلو آوردن «هرگز» ترتیب جمله را عوض نمی‌کند.
  Hardly hadn't I slept when he called. = Hardly had I fallen asleep when he called. = در «هنوز نخوابیده بودم» فعل منفی است، ولی `hardly` منفیِ دوم نمی‌خواهد.
  Only when did he explain I understood. = Only when he explained did I understand. = فارسی وارونگی ندارد و زبان‌آموز نخستین فعل را وارونه می‌کند، نه بند اصلی را.
flashcards: |
  no sooner … than = همین که، هنوز … نشده بود که = No sooner had I left than it rained.
  hardly … when = تازه … بود که = Hardly had he spoken when the bell rang.
  scarcely = به‌زحمت، تازه = Scarcely had we met when she moved away.
  under no circumstances = تحت هیچ شرایطی = Under no circumstances will we sell the farm.
  on no account = به‌هیچ‌وجه = On no account should you stop the treatment.
  at no time = در هیچ لحظه‌ای = At no time were passengers in danger.
  little did I know = روحم خبر نداشت = Little did I know what lay ahead.
  not until = تا … نشد، … نشد = Not until May did the snow melt.
  only then = تازه آن وقت = Only then did I ~recognize/recognise~ her voice.
  seldom = به‌ندرت (رسمی) = Seldom has a book moved me so much.
