title: رفتم، دیدم، خریدم
stage: گفتن از گذشته
objective: می‌توانم گذشتهٔ پانزده فعل بی‌قاعدهٔ پرکاربرد را در جمله به کار ببرم.
topics:
  vowel-change: فعل‌هایی که صدایشان عوض می‌شود
  new-form: فعل‌هایی که شکل تازه می‌گیرند
  no-change: فعل‌هایی که املایشان عوض نمی‌شود
skills: "[grammar, vocabulary]"
goals: "[everyday, travel]"
methods:
  - kind: contrast
    explanation: |
      در فارسی می‌گوییم «می‌بینم» ولی «دیدم»؛ هیچ‌کس نمی‌گوید «بینیدم». انگلیسی هم فعل‌هایی دارد که گذشته‌شان با `-ed` ساخته نمی‌شود: `see` می‌شود `saw` و `go` می‌شود `went`. این‌ها را مثل یک واژهٔ تازه یاد بگیرید.

      دسته‌بندی کار را آسان می‌کند:

      - گروهی بیشتر صدایشان عوض می‌شود، مثل «می‌برم، بردم»: `come, came`، `eat, ate`، `drink, drank`، `get, got`، `give, gave`، `write, wrote`، `take, took` و `meet, met`.
      - گروهی پایان یا شکل تازه می‌گیرند، مثل «می‌سازم، ساختم»: `buy, bought`، `have, had`، `make, made`، `leave, left` و `lose, lost`.
      - چند فعل هم اصلاً عوض نمی‌شوند: `put`، `cut` و `cost`. املای `read` ثابت است، ولی گذشته‌اش مثل `red` خوانده می‌شود.

      یک خبر خوب: برخلاف «دیدم، دیدی، دید»، برای همهٔ فاعل‌ها همین یک شکل کافی است. در گذشته `-s` سوم‌شخص هم نداریم؛ پس `she puts` حال است و `she put` گذشته.
    examples: |
      I went to work. = سر کار رفتم.
      She saw a bird. = او یک پرنده دید.
      We bought some fruit. = کمی میوه خریدیم.
      They came by bus. = با اتوبوس آمدند.
      He put the milk on the table. = او شیر را روی میز گذاشت.
      You left your hat here. = کلاهتان را اینجا جا گذاشتید.
    practice:
      - fill: I ___ a glass of juice.
        hint: گذشتهٔ `drink`
        answer: drank
        why: حرف `i` به `a` تبدیل می‌شود.
      - choose: Last night Dad ___ a salad.
        options: made | maked | makes
        answer: made
        why: فعل `make` بی‌قاعده است.
      - fill: Ava ___ the paper in two.
        hint: برید
        answer: cut
        why: این فعل در گذشته عوض نمی‌شود.
      - translate: ما صبحانه خوردیم.
        answer: We <(ate|had)> (our|) breakfast.
        why: گذشتهٔ `eat` می‌شود `ate`.
    summary: فعل بی‌قاعده `-ed` نمی‌گیرد. شکل گذشته‌اش را حفظ کنید و برای همهٔ فاعل‌ها به کار ببرید.
  - kind: task
    passage: |
      On Thursday I got up early and left home at seven. = پنجشنبه زود بیدار شدم و ساعت هفت از خانه بیرون زدم.
      I took a train, went to Qazvin and met Babak. = سوار قطار شدم، به قزوین رفتم و بابک را دیدم.
      We saw the old city, ate rice and drank tea. = شهر قدیمی را دیدیم، برنج خوردیم و چای نوشیدیم.
      I bought a book and gave it to him. = کتابی خریدم و به او دادم.
      I came home, made dinner and wrote this page. = به خانه آمدم، شام درست کردم و این صفحه را نوشتم.
    explanation: |
      کار امروز شما نوشتن یک صفحه خاطره است. صفحهٔ بالا را بخوانید: هیچ فعلی `-ed` ندارد، چون کارهای خیلی روزمره اغلب فعل بی‌قاعده دارند؛ مثلاً «رفتم» `went` است، از `go`.

      **قدم اول، رفت‌وآمد:** بنویسید کی بیدار شدید و چطور رفتید و برگشتید. از `get` و `leave` و `take` و `come` به‌ترتیب `got` و `left` و `took` و `came` را لازم دارید.

      **قدم دوم، دیدار و غذا:** `met` گذشتهٔ `meet` است و `saw` گذشتهٔ `see`. برای غذا `ate`، `drank`، `made` یا `had` را بردارید.

      **قدم سوم، وسایل:** چه خریدید (`bought`)، دادید (`gave`)، نوشتید (`wrote`) یا گم کردید (`lost`)؟ چهار فعل `put`، `cut`، `cost` و `read` در گذشته هم همین‌طور نوشته می‌شوند؛ فقط آخری «رِد» خوانده می‌شود.

      حالا همان خاطره را دربارهٔ دوستتان بنویسید. برخلاف فارسی، فعل‌ها دست نمی‌خورند و فقط فاعل عوض می‌شود.
    examples: |
      I had a good day. = روز خوبی داشتم.
      Babak lost his ticket. = بابک بلیتش را گم کرد.
      The lunch cost ten dollars. = ناهار ده دلار شد.
      She read on the train. = او در قطار مطالعه کرد.
      We took a lot of photos. = کلی عکس گرفتیم.
      I cut the bread and put it in a bag. = نان را بریدم و در کیسه گذاشتم.
    practice:
      - fill: On Sunday I ___ an old friend.
        hint: گذشتهٔ `meet`
        answer: met
        why: در گذشته یک `e` می‌ماند.
      - choose: Yesterday we ___ to the beach.
        options: went | goed | goes
        answer: went
        why: گذشتهٔ `go` واژهٔ دیگری است.
      - fill: The map ___ two dollars.
        hint: قیمتش … بود؛ فعلی که با `c` شروع می‌شود
        answer: cost
        why: این فعل تغییر نمی‌کند.
      - translate: من یک کارت نوشتم.
        answer: I <wrote> (a|one) card.
        why: گذشتهٔ `write` می‌شود `wrote`.
    summary: برای خاطره‌نویسی به فعل‌هایی مثل `went`، `saw`، `ate` و `bought` نیاز دارید. هر کدام را در جمله‌ای از زندگی خودتان تمرین کنید.
mistakes: |
  I buyed a shirt. = I bought a shirt. = زبان‌آموز `-ed` را مثل «ید» فارسی به هر فعلی می‌چسباند.
  She wents out. = She went out. = در فارسی فعل گذشته با فاعل عوض می‌شود، ولی اینجا نه.
  I was go to Karaj. = I went to Karaj. = با گذاشتن «بودم» پیش از فعل، گذشته ساخته نمی‌شود.
flashcards: |
  went = رفت (گذشتهٔ `go`) = He went to bed.
  saw = دید (گذشتهٔ `see`) = I saw the sea.
  came = آمد (گذشتهٔ `come`) = Spring came early.
  ate = خورد (گذشتهٔ `eat`) = The cat ate my fish.
  drank = نوشید (گذشتهٔ `drink`) = She drank cold water.
  bought = خرید (گذشتهٔ `buy`) = He bought new shoes.
  took = برداشت، گرفت (گذشتهٔ `take`) = I took your pen.
  gave = داد (گذشتهٔ `give`) = She gave me a flower.
  wrote = نوشت (گذشتهٔ `write`) = He wrote a song.
  met = ملاقات کرد (گذشتهٔ `meet`) = We met at school.
  lost = گم کرد (گذشتهٔ `lose`) = I lost my watch.
  made = درست کرد (گذشتهٔ `make`) = They made a table.
  cut = بریدن، برید = She cut her hair.
  put = گذاشتن، گذاشت = I put it in my bag.
