title: نامهٔ درخواست کار و انگیزه‌نامه
stage: انگلیسی حرفه‌ای و دانشگاهی
objective: می‌توانم برای درخواست کار یا تحصیل، جملهٔ آغاز، یک دستاورد مستند و دلیل تناسبم را بنویسم.
topics:
  frame: آغاز و پایان نامه
  evidence: بیان دستاورد با شاهد
  fit: انگیزه، تناسب و هدف آینده
skills: [writing]
goals: [work, study, emigration]
builds_on: c1-08
methods:
  - kind: contrast
    explanation: |
      در فرهنگ ما تعریف از خود ناپسند است و تعریف از مخاطب پسندیده؛ برای همین نامه‌هایمان پر از «این حقیر» و «دانشگاه معظم شما» می‌شود. خوانندهٔ انگلیسی‌زبان هیچ‌کدام را نمی‌خواهد. او سه چیز می‌پرسد: چه می‌خواهید، چه کرده‌اید و چرا اینجا؟

      **به‌جای احوال‌پرسی** بنویسید `I am writing to apply for the position of …`. برای شغل `apply for` و برای دانشگاه `apply to` می‌آید. در پایان هم به‌جای التماس بنویسید `I would welcome the opportunity to …` و `I look forward to` با `-ing`.

      **به‌جای «سخت‌کوشم»** شاهد بیاورید: فعلی مثل `led`، `oversaw` (نظارت کردم) یا `streamlined` (روان و کارآمد کردم) و نتیجه‌ای عددی با `by`. کار تمام‌شده گذشتهٔ ساده است و کار ادامه‌دار حال کامل. «سابقهٔ موفق» `a track record of` است، «مسلط به» `proficient in` و «فارغ‌التحصیلِ» `graduated from`. `experience` به معنی سابقه و `research` جمع بسته نمی‌شوند.

      **به‌جای «از کودکی عاشق علم بودم»** بگویید چه چیزی علاقه‌تان را برانگیخت (`sparked my interest in`)، چه چیزِ این دوره جذبتان کرده (`I am drawn to`)، چطور با کارتان همسوست (`aligns with`) و پس از آن چه را دنبال می‌کنید (`pursue`).
    examples: |
      I am writing to apply for the position of analyst. = این نامه را برای درخواست سمت تحلیلگر می‌نویسم.
      I oversaw the opening of three branches. = بر افتتاح سه شعبه نظارت کردم.
      I am proficient in Python. = به پایتون مسلطم.
      An internship sparked my interest in robotics. = یک کارآموزی علاقه‌ام را به رباتیک برانگیخت.
      Your lab's work aligns with my thesis. = کار آزمایشگاه شما با پایان‌نامهٔ من همسوست.
      I would welcome the opportunity to discuss the role. = از فرصت گفت‌وگو دربارهٔ این سمت استقبال می‌کنم.
    practice:
      - fill: She has applied ___ four universities.
        answer: to
        why: مؤسسه پس از `apply to` می‌آید.
      - choose: کدام جمله شاهد دارد؟
        options: I trained twelve new cashiers. | I am a wonderful trainer. | Training is my whole life.
        answer: I trained twelve new cashiers.
        why: کار و عدد را می‌شود سنجید.
      - fill: I look forward to ___ the team.
        hint: شکل درست `join`
        answer: joining
        why: این `to` حرف اضافه است.
      - choose: I have five years of ___ in retail.
        options: experience | experiences | experiment
        answer: experience
        why: سابقهٔ کار ناشمردنی است.
    summary: نه خودتان را کوچک کنید و نه مخاطب را بزرگ. درخواست، شاهد و دلیل تناسب را روشن بنویسید.
  - kind: discovery
    passage: |
      I am applying to your master's ~program/programme~ in water engineering. = برای دورهٔ کارشناسی ارشد مهندسی آب شما درخواست می‌دهم.
      A drought in my province sparked my interest in irrigation. = خشکسالی در استانم علاقه‌ام را به آبیاری برانگیخت.
      Last year I led a project that cut water use by a fifth. = پارسال پروژه‌ای را هدایت کردم که مصرف آب را یک‌پنجم کاهش داد.
      I am drawn to your field station, whose research aligns with mine. = ایستگاه صحرایی شما مرا جذب کرده، چون پژوهش‌هایش با کار من همسوست.
      After graduating, I intend to pursue a career in water policy. = پس از فارغ‌التحصیلی قصد دارم در سیاست‌گذاری آب کار کنم.
    explanation: |
      خودتان را جای داوری بگذارید که امروز صد انگیزه‌نامه خوانده است. چرا این یکی یادش می‌ماند؟ هر جمله یک کار می‌کند: درخواست، سرچشمهٔ علاقه، دستاورد، تناسب و هدف آینده.

      دنبال صفت‌هایی مثل «باهوش» و «معتبر» بگردید؛ هیچ نیست. جملهٔ سوم با فعلی در گذشتهٔ ساده و مقداری پس از `by` توانایی را نشان داده است. `oversaw` (نظارت کردم) و `streamlined` (کارآمد کردم) هم چنین فعل‌هایی‌اند. برای کاری که ادامه دارد حال کامل بیاورید، و برای سابقه و مهارت `a track record of`، `proficient in` و `graduated from`.

      حالا نام دانشگاه دیگری را بالای متن تصور کنید. جملهٔ چهارم دیگر جور درنمی‌آید، و همین حسن آن است: `drawn to` و `aligns with` به چیزی مشخص اشاره می‌کنند. ببینید که `research`، مثل `experience` کاری، ناشمردنی است.

      نامهٔ درخواست کار همین اسکلت را در یک صفحه دارد. با `I am writing to apply for the position of` شروع می‌شود (شغل با `for`، مؤسسه با `to`) و با `I would welcome the opportunity to` و `I look forward to hearing from you` پایان می‌یابد.
    examples: |
      I graduated from Sharif University in 2021. = در سال ۲۰۲۱ از دانشگاه شریف فارغ‌التحصیل شدم.
      I streamlined our ordering system. = سامانهٔ سفارش‌مان را کارآمدتر کردم.
      I have a track record of meeting deadlines. = در رعایت مهلت‌ها سابقهٔ خوبی دارم.
      I have taught physics since 2018. = از سال ۲۰۱۸ فیزیک درس می‌دهم.
      I am drawn to your focus on rural health. = تمرکز شما بر بهداشت روستایی مرا جذب کرده است.
      I hope to pursue a doctorate. = امیدوارم دکتری بخوانم.
    practice:
      - fill: My redesign raised bookings ___ a quarter.
        hint: حرف اضافه برای مقدار تغییر
        answer: by
        why: مقدار تغییر پس از فعل با `by` می‌آید.
      - fill: Your mission aligns ___ my own goals.
        answer: with
        why: همسویی با `align with` بیان می‌شود.
      - choose: A chance visit ___ my interest in geology.
        options: sparked | burned | flamed
        answer: sparked
        why: هم‌نشین `interest` فعل `spark` است.
      - choose: I would ___ the opportunity to visit your studio.
        options: welcome | greet | beg
        answer: welcome
        why: این پایان هم مؤدبانه است و هم مطمئن.
    summary: درخواست، سرچشمهٔ علاقه، دستاورد، تناسب و هدف آینده را بنویسید و هر کدام را به چیزی مشخص وصل کنید.
mistakes: |
  I am graduated from Tabriz University. = I graduated from Tabriz University. = «فارغ‌التحصیل هستم» فعل `be` را وارد جمله می‌کند.
  I have done many researches. = I have done a great deal of research. = «تحقیقات» در فارسی جمع است.
  I beg your esteemed company to accept this humble servant. = I believe I would be a strong fit for your team. = فروتنی و تکریم فارسی در انگلیسی اغراق‌آمیز و نامطمئن به نظر می‌رسد.
flashcards: |
  statement of purpose = انگیزه‌نامه = Keep your statement of purpose to two pages.
  track record = سابقهٔ عملکرد = She has a strong track record in sales.
  proficient in = مسلط به = He is proficient in Arabic.
  oversee = نظارت کردن بر = I oversee quality, as I oversaw safety before.
  streamline = روان و کارآمد کردن = We need to streamline hiring.
  spark an interest = علاقه‌ای برانگیختن = One teacher can spark an interest for life.
  be drawn to = جذبِ چیزی شدن = You may be drawn to smaller colleges.
  align with = همسو بودن با = These aims align with ours.
  pursue a career = حرفه‌ای را دنبال کردن = She left to pursue a career in law.
  welcome the opportunity = از فرصت استقبال کردن = We welcome the opportunity to help.
