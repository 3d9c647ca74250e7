title: پیش‌آوری و جریان اطلاعات
stage: ظرافت‌های دستور و معنا
objective: می‌توانم با پیش‌آوردن مفعول، صفت یا عبارت مکانی، جمله را به جملهٔ قبل پیوند بزنم و خبر تازه را در پایان بگذارم.
topics:
  object-fronting: پیش‌آوری مفعول یا بند، بدون ضمیر اضافه
  full-inversion: وارونگی کامل پس از مکان، صفت و وجه وصفی
  so-such: آغاز جمله با `So` و `Such`
  flow: اول اطلاع آشنا، بعد خبر تازه
skills: [grammar, writing]
goals: [study, work]
methods:
  - kind: contrast
    explanation: |
      جملهٔ روان انگلیسی از **اطلاع آشنا** شروع می‌شود و به **خبر تازه** می‌رسد. فارسی برای این کار واژه‌ها را آزادانه جابه‌جا می‌کند؛ انگلیسی چند قالب مشخص دارد که به آن‌ها پیش‌آوری می‌گوییم.

      - **مفعول یا بند:** ما می‌گوییم «این یکی را نمی‌بخشمش»، ولی انگلیسی ضمیر را تکرار نمی‌کند و جای فاعل و فعل را هم تغییر نمی‌دهد: `This I cannot forgive`. بند پرسشی هم همین‌طور است: `Why he left I do not know`.
      - **مکان، صفت یا وجه وصفی:** کل فعل پیش از فاعل می‌آید، بدون `do`، و با فاعلِ **بعد از خود** مطابقت می‌کند: `Gone are the days`. عبارت‌های `Attached is`، `Enclosed are`، `Therein lies` و `Equally important is` از همین دسته‌اند. اگر فاعل ضمیر باشد، وارونگی نداریم: `Here comes the bus` ولی `Here it comes`.
      - **«چنان… که»:** پیش از صفت `So` می‌آید، و اگر فقط اسم داریم `Such was`. نتیجه را با `that` می‌آوریم.

      برای حفظ جریان، گاهی مجهول بهترین راه است، چون موضوع جملهٔ قبل را اول می‌آورد. فاعلِ بلند را هم با `It` به آخر بفرستید: `It is odd that nobody rang`. پیش‌آوری چاشنی نثر است؛ فقط وقتی پیوند یا تقابل می‌سازد از آن استفاده کنید.
    examples: |
      This I cannot forgive. = این یکی را نمی‌توانم ببخشم.
      Why he left I do not know. = این را که چرا رفت نمی‌دانم.
      On the hill stood a ruined fort. = بر فراز تپه قلعه‌ای ویران بود.
      Gone are the days of cheap fuel. = روزگار سوخت ارزان گذشته است.
      So thick was the fog that we turned back. = مه چنان غلیظ بود که برگشتیم.
      Such was her fame that strangers wrote to her. = شهرتش چنان بود که غریبه‌ها برایش نامه می‌نوشتند.
      We sell one kind of rug. It is woven by nomads near Shiraz. = ما یک نوع قالی می‌فروشیم. آن را عشایر اطراف شیراز می‌بافند.
    practice:
      - fill: Enclosed ___ two copies of the lease.
        hint: شکل درست `be` در زمان حال
        answer: are
        why: فاعل، یعنی `two copies`، جمع است.
      - choose: Rudeness I can bear, but lies ___.
        options: I cannot stand | cannot I stand | I cannot stand them
        answer: I cannot stand
        why: پس از مفعولِ پیش‌آمده نه وارونگی داریم و نه ضمیر اضافه.
      - fill: ___ was his anger that he could not speak.
        answer: Such
        why: صفتی در کار نیست، پس `Such was` می‌آید.
      - translate: کنار در یک نگهبان ایستاده بود.
        hint: با `By the door` شروع کنید و فاعل را آخر بیاورید.
        answer: By the door <(stood|was standing)> a (guard|watchman|security guard).
        why: پس از عبارت مکانی، فعل پیش از فاعل می‌آید.
    summary: آشنا را اول و تازه را آخر بگذارید. مفعولِ پیش‌آمده وارونگی و ضمیر نمی‌خواهد؛ مکان، صفت، `So` و `Such` فعل را پیش از فاعل می‌آورند.
  - kind: discovery
    passage: |
      At the end of the lane was a workshop. = ته کوچه کارگاهی بود.
      The workshop was run by an old violin maker. = کارگاه را ویولن‌ساز پیری می‌گرداند.
      Hanging from the beams were dozens of instruments. = ده‌ها ساز از تیرهای سقف آویزان بود.
      Most he sold, but one he kept for himself. = بیشترشان را می‌فروخت، ولی یکی را برای خودش نگه داشته بود.
      So sweet was its tone that people stopped to listen. = نوایش چنان دلنشین بود که مردم می‌ایستادند تا گوش بدهند.
      Such was his pride that he never named a price. = غرورش چنان بود که هرگز قیمتی رویش نگذاشت.
    explanation: |
      به آغاز و پایان جمله‌های داستان نگاه کنید: کوچه، کارگاه، سازها، یک ساز، نوای آن. هر جمله از چیزی که می‌شناسیم آغاز می‌شود و **خبر تازه را در پایان** می‌گذارد، درست مثل دوربینی که آرام جلو می‌رود.

      چرا جملهٔ دوم مجهول است؟ تا کارگاهِ آشنا اول بیاید و پیرمردِ تازه‌وارد آخر. ساخت `It is clear that` هم به همین دلیل بند سنگین را به پایان می‌برد.

      فاعل جملهٔ اول و سوم کجاست؟ بعد از فعل. پس از مکان، صفت یا وجه وصفی (مانند `Attached` و `Gone`) خودِ فعل، بدون `do`، جلو می‌آید و مفرد یا جمع بودنش را فاعلِ بعدی تعیین می‌کند. ضمیر استثناست و پیش از فعل می‌ماند: `Off she went`.

      حالا جملهٔ چهارم را ببینید. مفعول برای تقابل جلو آمده، اما ترتیب `he kept` دست نخورده و، برخلاف «نگهش داشت» در فارسی، ضمیری هم اضافه نشده است. بندهایی که با `how`، `what` یا `whether` شروع می‌شوند هم همین‌طور جلو می‌آیند.

      دو جملهٔ آخر هر دو «چنان… که» هستند. تفاوتشان را پیدا کردید؟ `So` صفت می‌خواهد، ولی `Such` مستقیم به `was` و اسم می‌رسد. هر دو با `that` کامل می‌شوند.
    examples: |
      Down came the rain. = باران سرازیر شد.
      Off she went without a word. = بی‌هیچ حرفی راهش را کشید و رفت.
      The rest you already know. = بقیه‌اش را خودتان می‌دانید.
      Equally important is the question of cost. = مسئلهٔ هزینه هم به همان اندازه مهم است.
      Nobody checks the data, and therein lies the danger. = کسی داده‌ها را بررسی نمی‌کند و خطر در همین است.
      It is a pity that so few people came. = حیف که عدهٔ کمی آمدند.
    practice:
      - choose: Look at the kite! Up ___!
        options: goes it | it goes | does it go
        answer: it goes
        why: فاعلِ ضمیری پیش از فعل می‌ماند.
      - fill: ___ steep was the path that the mules refused to climb.
        answer: So
        why: پیش از صفت `So` می‌آید.
      - fill: Sitting on the steps ___ three children.
        hint: شکل درست `be` در گذشته
        answer: were
        why: فعل با `three children` مطابقت می‌کند.
      - translate: اسمش را فراموش کرده‌ام.
        hint: با `Her name` شروع کنید؛ جمله معلوم بماند.
        answer: Her name <I have forgotten>.
        why: مفعول جلو می‌رود و باقی جمله دست نمی‌خورد.
    summary: پایان جمله جای خبر تازه است. پیش‌آوری، مجهول و `It` هر سه ابزار رساندن خبر به آن جایگاه‌اند.
mistakes: |
  That promise I have kept it. = That promise I have kept. = در فارسی «نگهش داشته‌ام» ضمیر می‌گیرد، ولی انگلیسی مفعول را تکرار نمی‌کند.
  Attached is the files. = Attached are the files. = در فارسی فاعل جمعِ بی‌جان فعل مفرد هم می‌گیرد، ولی در انگلیسی مطابقت لازم است.
  So was the noise that we left. = Such was the noise that we left. = «چنان» هم `so` است و هم `such`؛ بدون صفت، `such` درست است.
flashcards: |
  gone are the days = آن روزگار گذشت = Gone are the days when we queued for stamps.
  therein lies = … در همین نهفته است = The rule is vague, and therein lies its weakness.
  such was = … چنان بود = Such was the heat that the tar melted.
  attached is = … پیوست است = Attached is our price list.
  enclosed are = … ضمیمه‌اند = Enclosed are your tickets.
  equally important = به همان اندازه مهم = Equally important is a good night's sleep.
  more troubling still = از آن هم نگران‌کننده‌تر = More troubling still is the lack of rain.
  chief among them = مهم‌ترینِ آن‌ها = There are many risks, and chief among them is fire.
  this much = دست‌کم همین‌قدر = This much is certain.
  nestle = در پناه چیزی جا گرفتن = Between the peaks nestles a tiny village.
