title: خواندن بدون لغت‌نامه
stage: جمله‌های بلندتر
objective: می‌توانم فکر اصلی یک متن کوتاه را بگویم، جزئیات خواسته‌شده را پیدا کنم و معنای واژهٔ ناآشنا را حدس بزنم.
topics:
  skimming: یافتن فکر اصلی
  scanning: یافتن جزئیات
  guessing: حدس زدن معنای واژه
skills: [reading, vocabulary]
goals: [study, work, emigration]
builds_on: b1-05
methods:
  - kind: task
    passage: |
      Bees in the City = زنبورها در شهر
      More and more people keep bees on city roofs. = آدم‌های بیشتر و بیشتری روی بام‌های شهر زنبور نگه می‌دارند.
      According to one club, its members collected 400 kilos of honey in 2022. = به گفتهٔ یک انجمن، اعضایش در سال ۲۰۲۲ چهارصد کیلو عسل برداشت کردند.
      The bees live in hives, or small wooden boxes. = زنبورها در کندو، یعنی جعبه‌های کوچک چوبی، زندگی می‌کنند.
      Some people think the hobby is unsafe, but the bees are usually harmless. = بعضی‌ها این سرگرمی را ناامن می‌دانند، ولی زنبورها معمولاً بی‌آزارند.
    explanation: |
      متن بالا را سه بار بخوانید، هر بار با یک مأموریت: اول موضوع، بعد یک عدد و در آخر یک واژهٔ ناآشنا. روی ترجمه را بپوشانید. قرار نیست همهٔ واژه‌ها را بفهمید.

      **ده ثانیه برای موضوع.** فقط عنوان و جملهٔ اول را ببینید. پاسخ «زنبورداری در شهر» است. «عسل» فقط یکی از جزئیات است و کل متن را نمی‌پوشاند. نام این کار `skimming` است.

      **پنج ثانیه برای مقدار عسل.** نخوانید؛ چشم را دنبال رقم بدوانید. دو عدد هست، پس واژهٔ کناری را بررسی کنید. این `scanning` است. در آگهی‌ها به `except` (به‌جز) و `only` هم دقت کنید که پاسخ را عوض می‌کنند.

      **حالا معنای `hives`.** نویسنده پس از ویرگول و `or` خودش توضیح داده است. مثال‌های پس از `such as` و تضادِ پس از `but` هم سرنخ‌اند. خود واژه را هم بشکنید: `un-` یعنی «نا»، `-less` یعنی «بی» و `re-` یعنی «دوباره». در پایان حدستان را در جمله بگذارید و ببینید معنا می‌دهد یا نه.
    examples: |
      The text is about bees. = متن دربارهٔ زنبورهاست.
      The title gives the main idea. = عنوان، فکر اصلی را می‌دهد.
      The club meets daily except Friday. = انجمن هر روز به‌جز جمعه جلسه دارد.
      Bees visit herbs such as mint. = زنبورها سراغ گیاهانی مانند نعنا می‌روند.
      The old box was useless. = جعبهٔ قدیمی بی‌فایده بود.
      They rebuilt it in May. = در ماه مه آن را دوباره ساختند.
    practice:
      - choose: در `The path was not wide but narrow` واژهٔ `narrow` یعنی چه؟
        options: باریک | پهن | طولانی
        answer: باریک
        why: در تضاد با `wide` آمده است.
      - fill: Tea is $2, juice is $4 and cake is $3. Tea and cake together cost ___ dollars.
        answer: (5|five)
        why: فقط دو عددِ کنار چای و کیک را لازم دارید.
      - choose: متنی با `Sleep helps the body in three ways` شروع می‌شود. موضوعش چیست؟
        options: فایده‌های خواب | خرید تخت | سه ورزش ساده
        answer: فایده‌های خواب
        why: جملهٔ اول فکر اصلی را می‌گوید.
      - fill: A person without a home is ___.
        hint: "`home` با یک پسوند"
        answer: homeless
        why: "`-less` یعنی «بی»."
    summary: برای موضوع، عنوان و جملهٔ اول را ببینید؛ برای جزئیات دنبال نشانه بگردید؛ برای واژه از اطراف و اجزایش کمک بگیرید.
  - kind: contrast
    explanation: |
      وقتی روزنامهٔ فارسی دست می‌گیرید، تیترها را نگاه می‌کنید، در جدول فقط نام تیم خودتان را می‌جویید و از روی واژهٔ ناآشنا رد می‌شوید. همین سه مهارت را در انگلیسی هم لازم دارید. ترجمهٔ کلمه‌به‌کلمه شما را کند می‌کند و رشتهٔ متن را از دستتان می‌گیرد.

      **فکر اصلی** (`skimming`): نوشتهٔ فارسی گاهی با مقدمه شروع می‌شود، ولی بند انگلیسی معمولاً حرف اصلی را در جملهٔ اول می‌زند. عنوان خوب همهٔ بند را می‌پوشاند، نه فقط یک مثالش را.

      **جزئیات** (`scanning`): انگلیسی کمکی دارد که خط فارسی ندارد، یعنی حرف بزرگ. نام آدم‌ها، شهرها و روزها مثل عددها از دور پیداست. پس از یافتن، همان جمله را کامل بخوانید تا `only` یا `except` (به‌جز) از چشمتان نیفتد.

      **واژهٔ تازه:** همان‌طور که «ناآشنا»، «بی‌رنگ» و «بازنویسی» را از اجزایشان می‌فهمید، `un-`، `-less` و `re-` را بشناسید. «یعنی» در متن انگلیسی اغلب `or` است، «مانندِ» `such as` است و `but` خبر می‌دهد که معنای مخالف در راه است.
    examples: |
      Walking has many benefits. = پیاده‌روی فایده‌های زیادی دارد.
      The first paragraph explains the problem. = بند اول مشکل را توضیح می‌دهد.
      Dr. Noor sees patients only on Mondays. = دکتر نور فقط دوشنبه‌ها بیمار می‌بیند.
      The land is arid, or very dry. = زمین کم‌آب، یعنی بسیار خشک، است.
      The ending was unclear. = پایانش نامعلوم بود.
      Please rewrite the last line. = لطفاً خط آخر را بازنویسی کنید.
    practice:
      - choose: در `We saw reptiles such as snakes` واژهٔ `reptiles` یعنی چه؟
        options: خزندگان | پرندگان | درختان
        answer: خزندگان
        why: مار نمونه‌ای از آن‌هاست.
      - choose: برای یافتن نام نویسنده در یک صفحه، دنبال چه می‌گردید؟
        options: حرف‌های بزرگ | فعل‌های گذشته | علامت‌های سؤال
        answer: حرف‌های بزرگ
        why: نام‌ها با حرف بزرگ شروع می‌شوند.
      - fill: Someone who is not kind is ___.
        hint: همان صفت با یک پیشوند
        answer: unkind
        why: "`un-` مثل «نا» است."
      - translate: عنوان را بخوانید.
        answer: Read the <(title|heading|headline)>.
        why: عنوان نخستین سرنخ موضوع است.
    summary: انگلیسی را مثل فارسی با هدف بخوانید. جملهٔ اول، حرف‌های بزرگ و اجزای واژه راهنمای شما هستند.
mistakes: |
  The text is about of sport. = The text is about sport. = کسرهٔ «دربارهٔ» به `of` برگردانده شده است.
  According the writer, it is safe. = According to the writer, it is safe. = «طبق» یک واژه است و `to` جا می‌افتد.
  What means this word? = What does this word mean? = پرسش فارسی فعل کمکی ندارد.
flashcards: |
  skim = گذرا خواندن برای فهم کلی = Skim the page first.
  scan = چشم گرداندن برای یافتن نکته = Scan the list for your name.
  main idea = فکر اصلی = I understood the main idea.
  title = عنوان = The title is short.
  paragraph = بند، پاراگراف = Each paragraph has one topic.
  detail = نکتهٔ جزئی = I missed one detail.
  according to = طبقِ، به گفتهٔ = According to the map, we are close.
  such as = مانندِ = I like fruit such as pears.
  except = به‌جز = Everyone came except Omid.
  article = مقاله = She wrote an article on tea.
  meaning = معنا = This word has another meaning.
  harmless = بی‌آزار = That spider is harmless.
