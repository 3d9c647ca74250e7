title: عادت داشتم، عادت دارم، یادم هست
stage: جمله‌های پخته‌تر
objective: می‌توانم عادت‌های قدیم را از خو گرفتن به چیز تازه جدا کنم و پس از `stop`، `remember`، `forget` و `try` شکل درست فعل را بیاورم.
topics:
  accustomed: خو گرفتن با `be used to` و `get used to`
  past-habits: عادت گذشته با `would` و `used to`
  meaning-change: فعل‌هایی که با مصدر و `ing` دو معنا دارند
skills: [grammar, speaking]
goals: [everyday, emigration]
methods:
  - kind: rule
    explanation: |
      سه ساخت شبیه هم را جدا کنید: `I used to walk` یعنی «قبلاً پیاده می‌رفتم»؛ `I am used to walking` یعنی «به پیاده رفتن عادت دارم»؛ و `I am getting used to walking` یعنی «دارم عادت می‌کنم».

      در دو ساخت آخر، `to` همان «به» فارسی و حرف اضافه است؛ پس اسم یا فعل `ing`دار می‌گیرد. زمان و منفی و پرسش را `be` یا `get` نشان می‌دهد.

      برای خاطره گفتن، `would` و فعل ساده هم کار «می‌رفتم» را می‌کند، ولی فقط برای **کارهای تکراری**. با حالت‌هایی مثل `be`، `have`، `like` و `live` باید `used to` بگویید، و برای کاری که یک بار رخ داده گذشتهٔ ساده.

      چند فعل هم با مصدر یک معنا دارند و با `ing` معنایی دیگر:

      - `remember to do`: یادت بماند که بکنی؛ `remember doing`: خاطره‌اش یادت باشد
      - `forget to do`: یادت برود که بکنی؛ `never forget doing`: خاطره‌اش را از یاد نبری
      - `stop to do`: بایستی تا بکنی؛ `stop doing`: دست بکشی
      - `try to do`: تلاش کنی؛ `try doing`: راهی را امتحان کنی
    examples: |
      I am used to the heat. = به گرما عادت دارم.
      She is getting used to wearing glasses. = دارد به عینک زدن عادت می‌کند.
      On winter nights, Grandma would read Hafez. = شب‌های زمستان مادربزرگ حافظ می‌خواند.
      We used to have a goat. = قبلاً یک بز داشتیم.
      Remember to feed the fish. = یادت باشد به ماهی‌ها غذا بدهی.
      I remember falling off that wall. = یادم هست که از آن دیوار افتادم.
      Try adding some lemon. = کمی لیمو بزن، ببین چطور می‌شود.
    practice:
      - fill: Nurses are used to ___ for hours.
        hint: شکل درست `stand`
        answer: standing
        why: اینجا `to` حرف اضافه است.
      - choose: As a boy, Dad ___ be very thin.
        options: used to | would | was used to
        answer: used to
        why: لاغر بودن حالت است، نه کار تکراری.
      - choose: Please stop ___. I can't hear the news.
        options: shouting | to shout | shout
        answer: shouting
        why: می‌خواهیم فریاد قطع شود.
      - fill: I forgot ___ the rice, so we have none.
        hint: شکل درست `buy`
        answer: to buy
        why: کار انجام نشده است.
    summary: پس از `be used to` و `get used to` اسم یا `ing` می‌آید. `would` فقط برای کار تکراری گذشته است و با `stop`، `remember`، `forget` و `try` شکل فعل معنا را عوض می‌کند.
  - kind: discovery
    passage: |
      I used to live in Abadan, and every evening we would sit by the river. = قبلاً در آبادان زندگی می‌کردم و هر غروب کنار رود می‌نشستیم.
      I'll never forget arriving in Sweden. I wasn't used to the dark. = رسیدن به سوئد را هرگز فراموش نمی‌کنم. به تاریکی عادت نداشتم.
      I tried to stay cheerful, but I stopped going out. = تلاش کردم شاد بمانم، ولی دیگر بیرون نرفتم.
      One day a woman stopped to talk to me. = یک روز خانمی ایستاد تا با من حرف بزند.
      I remember her saying, "Try skiing! And don't forget to wear gloves." = یادم هست که گفت: «اسکی را امتحان کن! و یادت نرود دستکش بپوشی.»
      Slowly I got used to going out in the snow. Now I am used to it. = کم‌کم به بیرون رفتن در برف عادت کردم. حالا به آن عادت دارم.
    explanation: |
      راوی سه مرحله را گذرانده است: زندگی قدیم (`used to live`)، خو گرفتن (`got used to going`) و عادت امروز (`am used to it`). هر جا پیش از `used to` فعل `be` یا `get` هست، پس از آن اسم یا فعل `ing`دار آمده است.

      خط اول را دوباره بخوانید. فارسی برای «زندگی می‌کردم» و «می‌نشستیم» یک شکل دارد، ولی راوی `would` را فقط برای نشستن آورده است. چرا؟ چون نشستن هر غروب تکرار می‌شد. زندگی کردن، داشتن و بودن حالت‌اند و فقط `used to` می‌گیرند. اتفاق یک‌باره هم گذشتهٔ ساده است.

      حالا جفت‌ها را پیدا کنید. در `stopped going` کار قطع شد، ولی در `stopped to talk` تازه شروع شد. `forget arriving` از خاطره می‌گوید و `forget to wear` از وظیفه‌ای که در پیش است. `remember` هم همین دو معنا را دارد. می‌بینید؟ در این سه فعل، `ing` به عقب نگاه می‌کند و `to` به جلو.

      جفت آخر کمی فرق دارد: `tried to stay` تلاش برای کاری سخت است و `try skiing` آزمودن یک راه‌حل.
    examples: |
      He isn't used to losing. = به باختن عادت ندارد.
      You'll soon get used to the accent. = به‌زودی به این لهجه عادت می‌کنی.
      After school we would fly kites. = بعد از مدرسه بادبادک هوا می‌کردیم.
      The baby has stopped crying. = بچه دیگر گریه نمی‌کند.
      The runner stopped to tie her shoe. = دونده ایستاد تا بند کفشش را ببندد.
      I tried to lift the box, but I couldn't. = تلاش کردم جعبه را بلند کنم، ولی نتوانستم.
    practice:
      - fill: It took me a year to ___ used to the traffic.
        answer: (get|become|grow)
        why: روند عادت کردن با `get` گفته می‌شود.
      - choose: Every Friday my uncle ___ take us fishing.
        options: would | was used to | got used to
        answer: would
        why: کار تکراری در گذشته است.
      - fill: I clearly remember ___ this song as a child.
        hint: شکل درست `sing`
        answer: singing
        why: از خاطره حرف می‌زنیم.
      - choose: We were thirsty, so we stopped ___ some water.
        options: to get | getting | get
        answer: to get
        why: هدفِ ایستادن را می‌گوییم.
    summary: اول `get used to` و سپس `be used to`. پس از `stop`، `remember` و `forget` شکل `ing` به کار قبلی و مصدر به کار بعدی اشاره دارد.
mistakes: |
  I am used to get up early. = I am used to getting up early. = «عادت دارم بیدار شوم» زبان‌آموز را به‌سوی مصدر می‌برد.
  We would have a big garden when I was small. = We used to have a big garden when I was small. = «داشتیم» حالت است و `would` نمی‌گیرد.
  I forgot locking the door, so it was open. = I forgot to lock the door, so it was open. = «قفل کردن را فراموش کردم» شبیه `ing` است، ولی کار انجام‌نشده مصدر می‌خواهد.
flashcards: |
  be used to = عادت داشتن به = I am used to spicy food.
  get used to = عادت کردن به = We got used to the rain.
  remember doing = خاطرهٔ کاری را به یاد داشتن = I remember meeting her.
  remember to do = یاد کسی ماندن که کاری بکند = Remember to sign it.
  stop doing = دست کشیدن از کاری = He stopped smoking.
  stop to do = ایستادن برای انجام کاری = She stopped to look at the map.
  try doing = راهی را امتحان کردن = Try pressing the red button.
  culture shock = شوک فرهنگی = Culture shock is normal at first.
  adapt to = سازگار شدن با = Children adapt to change quickly.
  back in those days = آن روزها = Back in those days we would write letters.
