title: تلفیق منابع و نقدنویسی
stage: سبک و صدای شخصی
objective: می‌توانم یافته‌های چند منبع را در یک جمله به هم پیوند بدهم و اثری را با ذکر قوت، ضعف و داوری نهایی نقد کنم.
topics:
  synthesis: پیوند دادن منابع همسو و ناهمسو
  attribution: فعل نقل و موضع نویسنده
  evaluation: ارزیابی سنجیده و داوری نهایی
skills: [writing, reading]
goals: [study, work]
methods:
  - kind: rule
    explanation: |
      خلاصه می‌گوید هر منبع چه گفته است؛ **تلفیق** می‌گوید منابع با هم چه نسبتی دارند؛ و **نقد** می‌گوید چقدر می‌شود به آن‌ها تکیه کرد. در «پیشینهٔ پژوهش» فارسی اغلب منابع را یکی‌یکی ردیف می‌کنیم. در انگلیسی بند را با یک **فکر** آغاز کنید و منابع را شاهد بیاورید.

      **نسبت منابع**
      - همسو: `corroborate` (با شواهد مستقل تأیید کردن)، `converge on` (به یک نتیجه رسیدن)
      - ناهمسو: `be at odds with`، یا دو بند با `whereas`
      - جمع‌بندی: `Taken together`

      **فعل نقل** موضع شما را لو می‌دهد. `demonstrate` یعنی قبول دارید که ثابت شده است. `contend` ادعایی محل بحث را گزارش می‌کند. `concede` اعتراف به نکته‌ای خلاف نظر خود است و `purport to` یعنی «مدعی است، ولی شک دارم». `refute` را فقط برای ردِ همراه با اثبات بیاورید؛ مخالفتِ صرف `dispute` است.

      **ارزیابی** سه جزء دارد: قوت (`cogent`، مستدل)، ضعف (`tenuous`، سست؛ `gloss over`، سرسری گذشتن؛ `fall short of`، نرسیدن به) و داوری نهایی با `On balance`. برای هر ایراد دلیل مشخصی بیاورید و اثر را نقد کنید، نه نویسنده را.
    examples: |
      Later surveys corroborate this result. = پیمایش‌های بعدی این نتیجه را تأیید می‌کنند.
      Lee blames diet, whereas Amini blames stress. = لی تغذیه را مقصر می‌داند، حال آنکه امینی فشار روانی را.
      Taken together, the trials suggest a modest benefit. = این آزمایش‌ها روی هم از فایده‌ای اندک حکایت دارند.
      The author concedes that her data are old. = نویسنده اذعان می‌کند که داده‌هایش قدیمی است.
      The guide purports to be complete. = این راهنما مدعی است کامل است.
      On balance, the book is cogent, though it glosses over the cost. = در مجموع کتاب مستدل است، هرچند از هزینه سرسری می‌گذرد.
    practice:
      - fill: His account is at ___ with the official record.
        hint: «ناسازگار»
        answer: odds
        why: این عبارت ناهمسویی دو منبع را می‌گوید.
      - choose: کدام فعل نشان می‌دهد یافته را ثابت‌شده می‌دانید؟
        options: contends | demonstrates | purports
        answer: demonstrates
        why: با این فعل خودتان هم پای ادعا را امضا می‌کنید.
      - fill: The sequel falls short ___ the original.
        answer: of
        why: عبارت `fall short of` یعنی به پای چیزی نرسیدن.
      - translate: شواهد سست است.
        hint: با `The evidence` شروع کنید؛ صفتی با `t` بیاورید.
        answer: The evidence is <(tenuous|thin)>.
        why: صفت `tenuous` پشتوانهٔ ضعیف را می‌رساند.
    summary: منابع را بر پایهٔ فکر کنار هم بگذارید، فعل نقل را آگاهانه انتخاب کنید و نقد را با داوری روشن ببندید.
  - kind: task
    passage: |
      Whether working from home raises output remains unsettled. = هنوز روشن نیست که دورکاری بازده را بالا می‌برد یا نه.
      Karimi contends that it does, and payroll data corroborate her view. = کریمی معتقد است که می‌برد و داده‌های دستمزد نظرش را تأیید می‌کند.
      This is at odds with Holt, who nonetheless concedes that experts benefit. = این با نظر هولت ناسازگار است، هرچند او اذعان دارد که کارکشته‌ها سود می‌برند.
      Holt's case is cogent, but he glosses over commuting time. = استدلال هولت محکم است، ولی از زمان رفت‌وآمد سرسری می‌گذرد.
      Taken together, the studies converge on one point: experience matters. = این پژوهش‌ها روی هم به یک نکته می‌رسند: تجربه مهم است.
    explanation: |
      سردبیر دو پژوهش (در اینجا خیالی) به شما داده و **یک بند** نقد خواسته است. پیش از نوشتن، جدولی با سه ستون بکشید: کجا هم‌نظرند، کجا اختلاف دارند و چه چیزی را ندیده‌اند.

      **جملهٔ اول** را دربارهٔ مسئله بنویسید، نه یکی از نویسندگان. عادتِ «فلانی گفت… بهمانی گفت…» را کنار بگذارید.

      **ستون‌ها را جمله کنید.** برای توافق `corroborate` یا `converge on` و برای اختلاف `at odds with` یا `whereas` را بردارید.

      **هر «می‌گوید» را دقیق کنید.** ثابت کرده است؟ `demonstrates`. فقط استدلال می‌کند؟ `contends`. برخلاف میلش می‌پذیرد؟ `concedes`. به ادعایش بدگمانید؟ `purports to`. «رد می‌کند» هم دو تاست: با مدرک `refutes` و بی‌مدرک `disputes`.

      **ستون سوم نقد شماست.** به‌جای «خوب» و «ضعیف» بگویید استدلال `cogent` (قانع‌کننده) است یا پیوندش با شواهد `tenuous` (سست)، از چه چیزی سرسری گذشته (`glosses over`) و به کدام هدف نرسیده است (`falls short of`). لازم نیست نقد را در تعارف بپیچید؛ دلیل مشخص خودش احترام است.

      **در پایان** با `Taken together` شواهد را جمع بزنید، یا با `On balance` حکم بدهید.
    examples: |
      Two witnesses corroborate the story. = دو شاهد این روایت را تأیید می‌کنند.
      The experiment demonstrates that bees can count. = آزمایش نشان می‌دهد که زنبورها می‌توانند بشمارند.
      She disputes the date but offers no proof. = تاریخ را قبول ندارد، ولی مدرکی نمی‌آورد.
      The link to climate is tenuous. = ارتباطش با اقلیم سست است.
      The film falls short of its ambitions. = فیلم به بلندپروازی‌هایش نمی‌رسد.
      On balance, the second edition is worth buying. = در مجموع، ویراست دوم به خریدنش می‌ارزد.
    practice:
      - choose: New DNA evidence ___ the old theory once and for all.
        options: purported | refuted | conceded
        answer: refuted
        why: نظریه با مدرک باطل شده است.
      - fill: The memoir glosses ___ his years in exile.
        answer: over
        why: یعنی از آن سرسری می‌گذرد.
      - choose: بند تلفیقی بهتر است با چه آغاز شود؟
        options: نام نویسندهٔ اول | مسئلهٔ مشترک | سال انتشار منابع
        answer: مسئلهٔ مشترک
        why: فکر، بند را سازمان می‌دهد و منابع شاهدند.
      - fill: All three models converge ___ the same estimate.
        answer: (on|upon|to)
        why: یعنی از راه‌های مختلف به یک نتیجه می‌رسند.
    summary: اول توافق، اختلاف و کمبود را در جدول بیاورید؛ بعد بندی بنویسید که با مسئله آغاز و با داوری شما تمام شود.
mistakes: |
  He refuted the claim but gave no evidence. = He disputed the claim but gave no evidence. = «رد کردن» هر دو معنا را دارد، ولی `refute` در نثر دقیق اثبات می‌خواهد.
  Many researches corroborate it. = Many studies corroborate it. = «پژوهش‌ها» جمع بسته می‌شود، ولی `research` معمولاً ناشمردنی است.
  According to Holt, he contends that costs fell. = Holt contends that costs fell. = «به گفتهٔ فلانی، وی معتقد است» نقل را دو بار می‌آورد.
flashcards: |
  corroborate = با شواهد تأیید کردن = Letters corroborate the diary.
  converge on = به یک نتیجه رسیدن = Both teams converge on a single cause.
  at odds with = ناسازگار با = The title is at odds with the content.
  taken together = روی هم که بگذاریم = Taken together, the clues point north.
  purport to = مدعی بودن (با تردید گوینده) = The letter purports to be from a prince.
  refute = با دلیل باطل کردن = One exception can refute a rule.
  cogent = مستدل و قانع‌کننده = She gave cogent reasons.
  tenuous = سست، کم‌پشتوانه = His claim to the land is tenuous.
  gloss over = سرسری گذشتن از = Do not gloss over the failures.
  fall short of = نرسیدن به = Sales fall short of our target.
