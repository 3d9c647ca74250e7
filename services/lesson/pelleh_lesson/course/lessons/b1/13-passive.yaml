title: ساخته می‌شود، ساخته شد
stage: روایت و گزارش
objective: می‌توانم با مجهول حال و گذشته بگویم چیزی کجا، کی و به دست چه کسی ساخته یا انجام شده است.
topics:
  present: مجهول حال ساده
  past: مجهول گذشتهٔ ساده
  active-or-passive: معلوم یا مجهول و کاربرد `by`
skills: [grammar, reading]
goals: [study, work, travel]
methods:
  - kind: discovery
    passage: |
      Saffron is grown in the east of Iran. = زعفران در شرق ایران کشت می‌شود.
      Farmers start work before sunrise. = کشاورزان پیش از طلوع کار را شروع می‌کنند.
      The flowers are picked by hand. Machines are not used. = گل‌ها با دست چیده می‌شوند. دستگاه به کار نمی‌رود.
      When was this farm started? In 1960, by my grandfather. = این مزرعه کی راه‌اندازی شد؟ در ۱۹۶۰، به دست پدربزرگم.
      Last year the fields were damaged by snow. It happened in one night. = پارسال مزرعه‌ها از برف آسیب دیدند. یک‌شبه اتفاق افتاد.
    explanation: |
      زعفران خودش چیزی نمی‌کارد، ولی اول جمله نشسته است، چون موضوع حرف ماست. وقتی کار **روی** فاعل جمله انجام می‌شود، فعل را با `be` و شکل سوم می‌سازیم. به این ساخت مجهول می‌گویند.

      خط اول را با خط دوم مقایسه کنید. کشاورزان خودشان کار را شروع می‌کنند، پس فعلشان `be` ندارد.

      حالا همهٔ شکل‌های `be` را پیدا کنید. `is` و `are` برای کاری آمده‌اند که همیشه انجام می‌شود و `was` و `were` برای گذشته. شکل سوم ثابت می‌ماند؛ زمان و مفرد یا جمع بودن را فقط `be` نشان می‌دهد. در جملهٔ منفی `not` به همین `be` می‌چسبد و در پرسش همین `be` جلوی فاعل می‌رود. خبری از `do` و `did` نیست.

      از کجا فهمیدیم چه چیزی به مزرعه‌ها آسیب زد؟ از `by`، یعنی «به دستِ» یا «توسطِ». اگر انجام‌دهنده مهم نباشد، آن را نمی‌گوییم.

      جملهٔ آخر چرا `was` ندارد؟ فعل‌هایی مثل `happen`، `arrive` و `die` مفعول نمی‌گیرند و مجهول نمی‌شوند.
    examples: |
      Rice is grown in Gilan. = برنج در گیلان کشت می‌شود.
      These cups are made of glass. = این فنجان‌ها از شیشه ساخته شده‌اند.
      The tower was built in 1971. = برج در سال ۱۹۷۱ ساخته شد.
      The boxes were not opened. = جعبه‌ها باز نشدند.
      Is the fruit washed first? = آیا میوه اول شسته می‌شود؟
      The cave was discovered by a child. = غار را کودکی کشف کرد.
    practice:
      - fill: The flowers ___ dried every autumn.
        hint: کاری که هنوز هر سال انجام می‌شود
        answer: are
        why: فاعل جمع و زمان حال است.
      - fill: The first box was ___ to Spain.
        hint: شکل درست `send`
        answer: sent
        why: پس از `was` شکل سوم می‌آید.
      - choose: Workers ___ the flowers into baskets.
        options: put | are put | is put
        answer: put
        why: کارگران خودشان کار را انجام می‌دهند.
      - translate: در قفل شد.
        hint: مجهول
        answer: The door <was locked>.
        why: مجهول گذشته با `was` ساخته می‌شود.
    summary: مجهول یعنی `be` در زمان مناسب و شکل سوم فعل. انجام‌دهنده، اگر لازم باشد، با `by` می‌آید.
  - kind: contrast
    explanation: |
      مجهول فارسی با «شدن» ساخته می‌شود و مجهول انگلیسی با `be`. «نوشته» همان شکل سوم فعل است؛ «می‌شود» را با `is` یا `are` و «شد» را با `was` یا `were` عوض کنید: «نوشته شد» یعنی `was written`. سراغ `become` نروید.

      فارسی راه دیگری هم دارد که انگلیسی کمتر دوست دارد. می‌گوییم «کیفم را **دزدیدند**» بی‌آن‌که بدانیم چه کسانی. انگلیسیِ طبیعی این‌جا مجهول است: `My bag was stolen`. جملهٔ «این شعر را حافظ سروده» هم که مفعول را اول می‌آورد، مجهول می‌شود و نام شاعر پس از `by` می‌آید، نه `from` یا `with`.

      برای منفی، `not` را پس از `be` بگذارید. برای پرسش، `be` را پیش از فاعل ببرید و `did` نیاورید.

      هر «شدن» مجهول نیست. «ناپدید شد» و «فوت شد» در انگلیسی فعل معلوم‌اند: `disappeared` و `died`. `happen` و `arrive` هم مجهول ندارند. آزمون ساده این است: اگر فاعل خودش کار را انجام می‌دهد، `be` لازم نیست.
    examples: |
      The bill is paid every month. = قبض هر ماه پرداخت می‌شود.
      My bag was stolen. = کیفم را دزدیدند.
      This poem was written by Hafez. = این شعر را حافظ سروده است.
      Photos are not allowed here. = این‌جا اجازهٔ عکاسی داده نمی‌شود.
      Where were the coins found? = سکه‌ها کجا پیدا شدند؟
      The moon disappeared behind a cloud. = ماه پشت ابر ناپدید شد.
    practice:
      - choose: The wall ___ last spring.
        options: was painted | became painted | painted
        answer: was painted
        why: «شد» در مجهول `was` است.
      - fill: The Shahnameh was written ___ Ferdowsi.
        answer: by
        why: انجام‌دهنده با `by` می‌آید.
      - choose: The old king ___ in winter.
        options: died | was died | is died
        answer: died
        why: "`die` مجهول نمی‌شود."
      - translate: شام ساعت هشت سرو می‌شود.
        answer: Dinner <is served> at eight (o'clock|).
        why: «می‌شود» برای فاعل مفرد `is` است.
    summary: «شدن» مجهول و جمله‌هایی مثل «دزدیدند» را با `be` و شکل سوم بگویید، ولی فعلِ بی‌مفعول را مجهول نکنید.
mistakes: |
  The house built in 1980. = The house was built in 1980. = «ساخته شد» یک فعل به نظر می‌رسد و `was` جا می‌افتد.
  The letter became sent. = The letter was sent. = «شد» به `become` ترجمه شده است.
  What was happened? = What happened? = «چه شد؟» شبیه مجهول است، ولی `happen` مفعول ندارد.
flashcards: |
  be made of = از چیزی ساخته شده بودن = The ring is made of gold.
  produce = تولید کردن = Cars are produced in this town.
  discover = کشف کردن = Oil was discovered here.
  design = طراحی کردن = The park was designed by students.
  destroy = ویران کردن = The village was destroyed by fire.
  damage = آسیب زدن = The roof was damaged.
  publish = منتشر کردن = Her book was published in May.
  export = صادر کردن = Dates are exported to many countries.
  recycle = بازیافت کردن = Paper is recycled here.
  steal, stole, stolen = دزدیدن = Nothing was stolen.
