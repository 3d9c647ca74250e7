title: دیروز چه کردید؟ گذشتهٔ فعل‌های باقاعده
stage: گفتن از گذشته
objective: می‌توانم با فعل‌های باقاعده سه جمله دربارهٔ گذشته بگویم و سه تلفظ `-ed` را از هم تشخیص بدهم.
topics:
  ed-forms: ساختن و نوشتن گذشته با `-ed`
  past-time: زمان گذشته با `yesterday`، `last` و `ago`
  ed-sounds: سه تلفظ `-ed`
skills: "[grammar, pronunciation]"
goals: "[everyday, study]"
methods:
  - kind: rule
    explanation: |
      برای کاری که در گذشته تمام شده است، به آخر بیشتر فعل‌ها `-ed` اضافه کنید: `I worked` یعنی «کار کردم». در فارسی شناسه عوض می‌شود (کردم، کردی، کرد)، ولی این شکل انگلیسی برای همهٔ فاعل‌ها یکی است.

      هنگام نوشتن به آخر فعل نگاه کنید:

      - اگر `e` دارد، فقط `d` بگذارید: `lived`.
      - اگر حرف بی‌صدا و `y` دارد، `y` به `ied` تبدیل می‌شود: `studied`؛ ولی `played`، چون پیش از `y` حرف صدادار آمده است.
      - در فعل یک‌بخشی با یک حرف صدادار و یک بی‌صدای پایانی، حرف آخر معمولاً دو بار می‌آید: `stopped`.

      این پسوند سه تلفظ دارد. فقط پس از صدای «ت» و «د» یک بخش اضافه می‌کند و «اید» خوانده می‌شود: `wanted`. پس از صداهای «پ، ک، ف، س، ش، چ» صدای «ت» می‌دهد و در بقیهٔ موارد «د».

      زمان را با `yesterday` (دیروز)، `last week` (هفتهٔ پیش) یا `two days ago` (دو روز پیش) بگویید. پیش از این‌ها حرف اضافه نگذارید.
    examples: |
      I worked yesterday. = دیروز کار کردم.
      She cleaned the kitchen last night. = او دیشب آشپزخانه را تمیز کرد.
      We lived in Rasht ten years ago. = ما ده سال پیش در رشت زندگی می‌کردیم.
      Omid studied all day. = امید تمام روز درس خواند.
      The taxi stopped at the bank. = تاکسی جلوی بانک ایستاد.
      They wanted some water. = آن‌ها کمی آب می‌خواستند.
    practice:
      - fill: Last night I ___ to music.
        hint: گذشتهٔ `listen`
        answer: listened
        why: به این فعل فقط `-ed` اضافه می‌شود.
      - fill: The baby ___ for an hour.
        hint: گذشتهٔ `cry`
        answer: cried
        why: پس از حرف بی‌صدا، `y` به `ied` تبدیل می‌شود.
      - choose: Nima called five minutes ___.
        options: ago | last | yesterday
        answer: ago
        why: پس از مدت زمان `ago` می‌آید.
      - choose: کدام فعل دو بخش (هجا) دارد؟
        options: ended | washed | played
        answer: ended
        why: پس از صدای «د»، پسوند یک بخش جدا می‌شود.
    summary: گذشتهٔ فعل باقاعده برای همهٔ فاعل‌ها با `-ed` ساخته می‌شود. این پسوند «ت» یا «د» خوانده می‌شود و فقط پس از صدای «ت» و «د» بخش اضافه دارد.
  - kind: discovery
    passage: |
      Mina usually works on Fridays, but last Friday she stayed at home. = مینا معمولاً جمعه‌ها کار می‌کند، ولی جمعهٔ پیش در خانه ماند.
      She cooked lunch and invited her cousins. = ناهار پخت و دخترخاله‌هایش را دعوت کرد.
      They arrived at one and carried the food to the garden. = آن‌ها ساعت یک رسیدند و غذا را به باغ بردند.
      They talked and planned a trip. = حرف زدند و برای یک سفر برنامه ریختند.
    explanation: |
      در جملهٔ اول داستان، `works` عادت میناست و `stayed` اتفاق جمعهٔ پیش. فعل‌های دیگر را هم پیدا کنید: همه به `-ed` ختم می‌شوند، چه فاعل یک نفر باشد چه چند نفر. این نشانهٔ گذشته است.

      حالا مثل یک کارآگاه به املا نگاه کنید. `arrive` خودش `e` داشت و فقط `d` گرفت. `carry` شد `carried`، چون پیش از `y` حرف بی‌صدا دارد؛ `stay` این‌طور نیست. فعل کوتاه `plan` هم، مثل `stop` و `drop`، حرف آخرش را دو بار نوشت.

      بعد فعل‌ها را بلند بخوانید. آخر `cooked` «ت» می‌شنوید، مثل هر فعلی که به صدای «پ، ک، ف، س، ش، چ» ختم شود. آخر `stayed` «د» می‌شنوید. فقط فعلی مثل `invited` که پیش از پسوند صدای «ت» یا «د» دارد، یک بخش بلندتر می‌شود.

      در مثال‌ها ببینید که «پیش» فارسی دو معادل دارد: `last` قبل از نام زمان و `ago` بعد از مدت. `last` و `yesterday` حرف اضافه نمی‌خواهند.
    examples: |
      He walked home. = او پیاده به خانه رفت.
      It rained last week. = هفتهٔ پیش باران آمد.
      I tried the soup. = سوپ را امتحان کردم.
      The class started an hour ago. = کلاس یک ساعت پیش شروع شد.
      You dropped your pen. = خودکارتان را انداختید.
      We enjoyed the party yesterday. = دیروز از مهمانی لذت بردیم.
    practice:
      - fill: Yesterday Ali ___ the ~store/shop~ at nine.
        hint: گذشتهٔ `close`
        answer: closed
        why: فعل خودش `e` دارد و فقط `d` می‌گیرد.
      - choose: We painted the door ___ month.
        options: last | ago | in last
        answer: last
        why: «ماه پیش» بدون حرف اضافه `last month` است.
      - choose: آخر `cooked` چه صدایی دارد؟
        options: ت | د | اید
        answer: ت
        why: پس از «ک» صدای «ت» می‌آید.
      - translate: ما دیروز رقصیدیم.
        answer:
          - We <danced> yesterday.
          - Yesterday we <danced>.
        why: گذشتهٔ `dance` می‌شود `danced`.
    summary: فعل‌های داستانِ گذشته `-ed` دارند. `last` پیش از نام زمان می‌آید و `ago` پس از مدت.
mistakes: |
  Yesterday I work late. = Yesterday I worked late. = فارسی‌زبان گاهی به واژهٔ زمان بسنده می‌کند، ولی فعل هم باید گذشته شود.
  I was visited my aunt. = I visited my aunt. = گذشتهٔ ساده فعل کمکی `was` نمی‌خواهد.
  He moved before two years. = He moved two years ago. = «دو سال قبل» با `ago` و پس از مدت گفته می‌شود.
flashcards: |
  two days ago = دو روز پیش = The letter arrived two days ago.
  last year = پارسال = They married last year.
  arrive = رسیدن = Our guests arrived early.
  stay = ماندن = I stayed in a small hotel.
  invite = دعوت کردن = She invited ten people.
  carry = حمل کردن = He carried the box upstairs.
  drop = از دست انداختن = I dropped an egg.
  plan = برنامه ریختن = We planned everything.
  try = امتحان کردن، سعی کردن = She tried again.
  move = اسباب‌کشی کردن، حرکت کردن = We moved to a new house.
