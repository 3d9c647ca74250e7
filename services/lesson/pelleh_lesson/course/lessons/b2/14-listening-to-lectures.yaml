title: تابلوهای راهنما در سخنرانی
stage: شنیدن، گفتن و خواندنِ دقیق
objective: می‌توانم با عبارت‌های راهنما ساختار یک سخنرانی کوتاه را دنبال کنم و نکتهٔ اصلی را از مثال و حاشیه جدا کنم.
topics:
  structure: آغاز، تغییر موضوع و جمع‌بندی
  support: مثال، بازگویی و حاشیه
  key-points: نکتهٔ اصلی و اصلاح گفته
skills: [listening, vocabulary]
goals: [study, work]
methods:
  - kind: discovery
    passage: |
      Today I'll focus on qanats. I'll begin by explaining how they work. = امروز بر قنات تمرکز می‌کنم. با توضیح طرز کارش شروع می‌کنم.
      They run downhill. In other words, they need no pump. = قنات سرازیر است. به بیان دیگر، پمپ نمی‌خواهد.
      Some are very deep. Take Gonabad, for instance. = بعضی خیلی عمیق‌اند. مثلاً گناباد را در نظر بگیرید.
      Incidentally, I went there last year, or rather, two years ago. = راستی، پارسال آنجا رفتم، یا درست‌تر بگویم، دو سال پیش.
      Anyway, let's move on to repairs. Bear in mind that tunnels can fall in. = بگذریم، برویم سراغ تعمیر. در نظر داشته باشید که تونل ممکن است فرو بریزد.
      The key point is that they need care. That brings me to cost. = نکتهٔ اصلی این است که مراقبت می‌خواهند. این مرا به بحث هزینه می‌رساند.
      To sum up, qanats are simple but not free. = خلاصه اینکه قنات ساده است، ولی رایگان نیست.
    explanation: |
      اگر همهٔ اطلاعات مربوط به قنات را از این سخنرانی پاک کنید، عبارت‌هایی می‌ماند که در هر سخنرانی دیگری هم هست. این‌ها تابلوی راهنما هستند و پیشاپیش می‌گویند چه چیزی در راه است: موضوع تازه، مثال یا نکتهٔ اصلی.

      سخنران کجا نقشهٔ راه را داد؟ با `focus on` و `begin by`، که فعل `ing`دار می‌گیرد. کجا پیچید؟ با `move on to` و `That brings me to`. کجا ایستاد؟ با `To sum up`.

      کدام جمله حرف تازه‌ای نداشت؟ آنکه با `In other words` آمد؛ اگر بار اول نفهمیدید، این فرصت دوم شماست. `for instance` هم فقط مثال می‌آورد.

      کدام جمله در امتحان نمی‌آید؟ خاطرهٔ سفر. `Incidentally`، مثل «راستی»، درِ حاشیه را باز کرد و `Anyway` آن را بست.

      سفر کی بود؟ دو سال پیش؛ پس از `or rather` گفتهٔ دوم درست است. و چه چیزی را باید یادداشت کرد؟ هر چه پس از `Bear in mind` و `The key point is` آمد. هنگام شنیدن به فارسی ترجمه نکنید، چون جا می‌مانید؛ منتظر تابلوی بعدی باشید.
    examples: |
      This talk will focus on sleep. = این سخنرانی بر خواب تمرکز دارد.
      Let's move on to the causes. = برویم سراغ علت‌ها.
      Some birds, for instance ducks, sleep on water. = بعضی پرندگان، مثلاً اردک، روی آب می‌خوابند.
      It is rare. In other words, few people have it. = نادر است. به بیان دیگر، افراد کمی آن را دارند.
      Bear in mind that the study was small. = در نظر داشته باشید که پژوهش کوچک بود.
      To sum up, rest matters. = خلاصه اینکه استراحت مهم است.
    practice:
      - choose: پس از `That brings me to` منتظر چه هستید؟
        options: موضوع بعدی | یک شوخی | پایان جلسه
        answer: موضوع بعدی
        why: این عبارت پل میان دو بخش است.
      - fill: I'll begin by ___ the problem.
        hint: شکل درست `describe`
        answer: describing
        why: پس از `by` فعل `ing` می‌گیرد.
      - choose: The tower is 40, or rather 45, ~meters/metres~ high. What do you note?
        options: 45 | 40 | 85
        answer: 45
        why: گفتهٔ دوم اصلاح گفتهٔ اول است.
      - fill: The water is not safe. In other ___, don't drink it.
        answer: words
        why: سخنران همان حرف را ساده‌تر می‌گوید.
    summary: عبارت‌های راهنما می‌گویند جملهٔ بعد چه نقشی دارد. نکتهٔ اصلی را بنویسید و از حاشیه بگذرید.
  - kind: task
    explanation: |
      در کلاس نمی‌توانید همه‌چیز را بنویسید. صفحه را آماده کنید و بگذارید عبارت‌های سخنران به قلمتان فرمان بدهند: تیتر بزن، ستاره بگذار یا صبر کن. در فارسی فعل آخر می‌آید و عادت داریم تا پایان جمله صبر کنیم؛ در سخنرانی انگلیسی فرمان معمولاً در چند واژهٔ **اول** است.

      - **عنوان صفحه:** هر چه پس از `I'll focus on` بیاید.
      - **تیتر اول:** پس از `I'll begin by` و فعل `ing`دار.
      - **تیتر تازه:** با `Let's move on to` یا `That brings me to`.
      - **ستاره:** با `The key point is` یا `Bear in mind that`، یعنی «در نظر داشته باشید».
      - **یک واژه در پرانتز:** مثالی که با `for instance` یا `Take` می‌آید.
      - **فقط مقایسه:** `In other words` همان حرف قبلی است با واژه‌های دیگر.
      - **قلم پایین:** `Incidentally` یا `By the way` یعنی حاشیه. با `Anyway` قلم را بردارید.
      - **خط بزن:** `or rather` یعنی سخنران حرفش را اصلاح می‌کند. در آزمون شنیداری، عدد اول اغلب دام است.
      - **کادر پایانی:** `To sum up`، یعنی جمع‌بندی.

      مثال‌های زیر را بشنوید و برای هر کدام بگویید قلمتان چه می‌کند.
    examples: |
      I'll begin by defining climate. = با تعریف اقلیم شروع می‌کنم.
      That brings me to the role of trees. = این مرا به نقش درختان می‌رساند.
      The key point is that cities trap heat. = نکتهٔ اصلی این است که شهرها گرما را نگه می‌دارند.
      Take Madrid, for instance. = مثلاً مادرید را در نظر بگیرید.
      Incidentally, my sister lives there. Anyway, back to the heat. = راستی، خواهرم آنجا زندگی می‌کند. بگذریم، برگردیم به گرما.
      It rose by two degrees, or rather, nearly three. = دو درجه بالا رفت، یا دقیق‌تر، نزدیک سه درجه.
    practice:
      - choose: با شنیدن کدام عبارت ستاره می‌گذارید؟
        options: The key point is | By the way | For instance
        answer: The key point is
        why: این عبارت نکتهٔ اصلی را اعلام می‌کند.
      - fill: Next week we will focus ___ rivers.
        answer: "on"
        why: حرف اضافهٔ `focus` همیشه `on` است.
      - choose: کدام واژه یعنی حاشیه تمام شد؟
        options: Anyway | Incidentally | Take
        answer: Anyway
        why: این واژه مثل «بگذریم» است.
      - fill: To ___ up, coral reefs need cooler water.
        answer: sum
        why: جمع‌بندی با این عبارت شروع می‌شود.
    summary: به آغاز جمله‌ها گوش بدهید. برای موضوع تازه تیتر بزنید، برای تأکید ستاره بگذارید و پس از اصلاح، یادداشت قبلی را خط بزنید.
mistakes: |
  In another words, it failed. = In other words, it failed. = «به عبارتِ دیگر» مفرد است و `another` را به ذهن می‌آورد.
  I'll begin by explain the rules. = I'll begin by explaining the rules. = «با توضیح» نشانه‌ای مثل `ing` ندارد.
  For sum up, it works. = To sum up, it works. = «برای جمع‌بندی» واژه‌به‌واژه ترجمه شده است.
flashcards: |
  focus on = تمرکز کردن بر = We'll focus on two questions.
  begin by = با کاری شروع کردن = Let me begin by thanking you.
  move on to = سراغ موضوع بعدی رفتن = Now I'll move on to farming.
  that brings me to = این مرا می‌رساند به = That brings me to my last point.
  in other words = به بیان دیگر = In other words, we were wrong.
  take ..., for instance = برای نمونه … را در نظر بگیرید = Take gold, for instance.
  incidentally = راستی، در حاشیه = Incidentally, the library is closed.
  or rather = یا درست‌تر بگویم = He is a writer, or rather, a poet.
  bear in mind = در نظر داشتن = Bear in mind that prices change.
  the key point = نکتهٔ اصلی = The key point is safety.
  handout = برگهٔ درسی = The figures are on your handout.
