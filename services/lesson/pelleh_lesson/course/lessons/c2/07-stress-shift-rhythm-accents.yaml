title: جابه‌جایی تکیه، ضرب‌آهنگ و لهجه‌ها
stage: فراتر از واژه‌ها
objective: می‌توانم جای تکیه را در واژه و عبارت پیش‌بینی کنم، ضرب‌های جمله را بیابم و ویژگی‌های اصلی چند لهجه را بشناسم.
topics:
  stress-shift: جابه‌جایی تکیه با نقش واژه، پسوند و همسایه
  rhythm: ضرب‌ها، هجاهای کوتاه و اسم مرکب
  accents: ویژگی‌های لهجه‌های انگلیسی
skills: [pronunciation, listening]
goals: [work, emigration, travel]
builds_on: c2-03
methods:
  - kind: rule
    explanation: |
      تکیهٔ اسم و صفت فارسی تقریباً همیشه روی هجای آخر است. در انگلیسی تکیه **حرکت می‌کند**. هجای تکیه‌دار را با حروف بزرگ نشان می‌دهیم.

      **سه علت جابه‌جایی**
      - نقش: اسمِ `REcord`، `PERmit`، `OBject` و `CONduct` تکیهٔ اول دارد و فعلشان تکیهٔ دوم.
      - پسوند: `-ic`، `-ity` و `-graphy` تکیه را به هجای پیش از خود می‌برند: `PHOtograph`، `phoTOgraphy`، `photoGRAPHic`.
      - برخورد دو تکیه: `thirTEEN` و `JapanESE` پیش از اسمی با تکیهٔ آغازین، ضرب را عقب می‌کشند: `THIRteen MEN`.

      **ضرب‌آهنگ.** اسم، فعل اصلی و صفت ضرب می‌گیرند. واژه‌های دستوری میان ضرب‌ها فشرده می‌شوند و واکه‌شان به `schwa`، یعنی /ə/، کاهش می‌یابد؛ مگر در پایان جمله یا هنگام تأکید. اسم مرکب معمولاً تکیهٔ اول دارد: `GREENhouse` گلخانه است و `green HOUSE` خانهٔ سبز.

      **لهجه.** بیشتر آمریکایی‌ها و اسکاتلندی‌ها `r` پایانی را می‌گویند (`rhotic`)، ولی جنوب انگلستان و استرالیا نه. `t` میان دو واکه در آمریکا به «د» تند نزدیک می‌شود (`flap`، چنان‌که `putting` مثل `pudding` شنیده می‌شود) و در لندن به همزه (`glottal stop`). واکهٔ `bath` در جنوب انگلستان «آ» است و در شمال آن و آمریکا «اَ». `day` استرالیایی هم به `die` نزدیک است.
    examples: |
      They record every call and keep a record. = هر تماس را ضبط می‌کنند و سابقه‌اش را نگه می‌دارند.
      Photography is all about light. = عکاسی یعنی نور.
      She is thirteen, and she has thirteen cousins. = سیزده‌ساله است و سیزده عموزاده دارد.
      The greenhouse is behind the green house. = گلخانه پشت خانهٔ سبز است.
      The cats would have eaten the fish. = گربه‌ها ماهی را می‌خوردند.
      A bottle of water is in the car. = یک بطری آب در ماشین است.
    practice:
      - choose: تکیهٔ `ability` کجاست؟
        options: هجای اول | هجای دوم | هجای آخر
        answer: هجای دوم
        why: تکیه درست پیش از `-ity` می‌نشیند.
      - choose: در `I object to that remark` تکیهٔ `object` کجاست؟
        options: هجای اول | هجای دوم | هر دو برابر
        answer: هجای دوم
        why: اینجا فعل است.
      - fill: An accent that sounds the r in "far" is called ___.
        hint: اصطلاح آواشناسی
        answer: rhotic
        why: در این لهجه‌ها `r` پس از واکه هم شنیده می‌شود.
      - choose: جملهٔ `Bring me a cup of tea` در گفتار عادی چند ضرب دارد؟
        options: دو | سه | شش
        answer: سه
        why: فقط `bring`، `cup` و `tea` ضرب می‌گیرند.
    summary: نقش واژه، پسوند و واژهٔ بعدی تکیه را جابه‌جا می‌کنند. میان ضرب‌ها را فشرده کنید و در هر لهجه به `r`، `t` و واکه‌ها گوش بدهید.
  - kind: task
    passage: |
      Good afternoon, and welcome to the afternoon session. = عصر به‌خیر، به نشست بعدازظهر خوش آمدید.
      I will present our findings, and there is a present for each of you. = یافته‌هایمان را ارائه می‌کنم و برای هر یک از شما هدیه‌ای هست.
      Our topic is the economy, and above all economic stability. = موضوع ما اقتصاد است، و بیش از همه ثبات اقتصادی.
      The figures are on the whiteboard. = رقم‌ها روی تختهٔ سفید است.
    explanation: |
      فردا باید همایشی بین‌المللی را افتتاح کنید. متن بالا را در چهار گام آماده کنید: **علامت بزنید، ضرب بگیرید، فشرده کنید و گوشتان را تنظیم کنید.**

      **۱.** تکیه‌ها را علامت بزنید. `preSENT` فعل است و `PREsent` اسم، مانند `record` و `permit`. از `eCOnomy` به `ecoNOMic` تکیه جابه‌جا می‌شود، چون باید پیش از `-ic`، `-ity` یا `-graphy` بنشیند. `afterNOON` در `AFternoon SESsion` ضربش را عقب می‌برد تا دو ضرب به هم نخورند. اسم مرکب را از اول بکوبید: `WHITEboard`.

      **۲.** روی میز ضرب بگیرید، فقط برای واژه‌های معنادار: `FIGures` و `WHITEboard`.

      **۳.** برخلاف فارسی که هر واکه را کامل می‌گوید، `are`، `the` و `for` را با واکهٔ کوتاه `schwa` رد کنید. فقط در پایان جمله یا برای تأکید کاملشان کنید.

      **۴.** برای پرسش‌ها آماده شوید. آمریکایی `water` را «وادِر» و `putting` را مثل `pudding` می‌گوید (`flap`) و لندنی `water` را «ووءَ» (`glottal stop`). اسکاتلندی مانند آمریکایی `r` آخر را نگه می‌دارد (`rhotic`)؛ استرالیایی و اهل جنوب انگلستان آن را می‌اندازند. `today` استرالیایی به «تودای» می‌ماند و `last` در جنوب انگلستان «لاست» است و در شمال «لَست». لهجهٔ خودتان لازم نیست عوض شود؛ هدف وضوح است.
    examples: |
      You need a permit, or they will not permit it. = مجوز لازم دارید، وگرنه اجازه نمی‌دهند.
      He is Chinese and runs a Chinese restaurant. = چینی است و رستورانی چینی دارد.
      A curious child never loses that curiosity. = کودک کنجکاو هرگز آن کنجکاوی را از دست نمی‌دهد.
      A blackbird is not just any black bird. = توکا هر پرندهٔ سیاهی نیست.
      It is for you, but what is it for? = برای شماست، ولی به چه کار می‌آید؟
      You had better ask after class. = بهتر است بعد از کلاس بپرسید.
    practice:
      - choose: کدام واژه در `We waited for an hour` ضرب می‌گیرد؟
        options: for | an | hour
        answer: hour
        why: اسم ضرب می‌گیرد و واژه‌های دستوری کوتاه می‌شوند.
      - choose: تکیهٔ `dramatic` روی کدام بخش است؟
        options: dra | mat | ic
        answer: mat
        why: تکیه پیش از `-ic` می‌آید.
      - choose: مهمان آمریکایی چیزی شبیه «لِیدِر» می‌گوید. کدام واژه است؟
        options: later | layer | lender
        answer: later
        why: صدای `t` میان دو واکه به «د» نزدیک شده است.
      - fill: In the compound "bookcase", the stress falls on the ___ part.
        hint: عدد ترتیبی
        answer: first
        why: اسم مرکب معمولاً از اول کوبیده می‌شود.
    summary: پیش از سخنرانی تکیه‌ها را علامت بزنید و با ضرب دست تمرین کنید. برای فهم هر لهجه، چند تغییر منظم آن را بشناسید.
mistakes: |
  I study photograPHY. = I study phoTOgraphy. = در فارسی تکیهٔ اسم روی هجای آخر است.
  Please REcord the lecture. = Please reCORD the lecture. = «رکورد» را یک‌جور یاد گرفته‌ایم، ولی فعل تکیهٔ دوم دارد.
  I WANT TO GO TO THE PARK. = I WANT to GO to the PARK. = فارسی واکه‌های بی‌تکیه را کوتاه نمی‌کند و همهٔ واژه‌ها هم‌وزن می‌شوند.
flashcards: |
  stress shift = جابه‌جایی تکیه = Stress shift keeps two beats apart.
  rhotic = دارای «ر» پس از واکه = Most Irish accents are rhotic.
  glottal stop = همزه، بست چاکنایی = Londoners often use a glottal stop in "butter".
  flapped t = «ت» نزدیک به «د» = You can hear a flapped t in American "city".
  reduced vowel = واکهٔ کوتاه‌شده = The word "about" begins with a reduced vowel.
  compound noun = اسم مرکب = "Toothbrush" is a compound noun.
  cadence = آهنگ کلام = I love the cadence of her speech.
  intelligible = قابل‌فهم = Aim to be intelligible to everyone.
  lilt = آهنگ موج‌دار لهجه = He speaks with a Welsh lilt.
  drawl = کشیده‌گویی = She has a slow Texan drawl.
  a broad accent = لهجهٔ غلیظ = My uncle has a broad accent.
pairs: |
  thirteen = thirty
  career = carrier
  dessert = desert
  personnel = personal
