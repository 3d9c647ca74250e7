title: مصاحبهٔ کاری
stage: کار و زندگی
objective: می‌توانم در مصاحبه سابقه و توانایی‌هایم را با یک مثال بگویم و پرسشی دربارهٔ شغل بپرسم.
topics:
  experience: گفتن سابقه و مسئولیت‌ها
  strengths: نقطه‌های قوت و ضعف
  the-job: درخواست کار و پرسش دربارهٔ آن
skills: [speaking, vocabulary]
goals: [work, emigration]
builds_on: b1-11
methods:
  - kind: task
    passage: |
      Manager: Why did you apply for this position? = مدیر: چرا برای این سمت درخواست دادید؟
      Nazli: I am interested in joining a larger team. = نازلی: علاقه‌مندم به تیم بزرگ‌تری بپیوندم.
      Nazli: I have a degree in law, and I have worked as a lawyer for four years. = نازلی: مدرک حقوق دارم و چهار سال است وکیلم.
      Manager: What is your main strength? = مدیر: مهم‌ترین نقطهٔ قوتتان چیست؟
      Nazli: I am reliable. For example, I met every deadline last year. = نازلی: قابل‌اعتمادم. مثلاً پارسال همهٔ کارها را سر موعد تحویل دادم.
      Nazli: Could you tell me if you offer training? = نازلی: ممکن است بگویید آموزش هم می‌دهید؟
    explanation: |
      فردا مصاحبه دارید. سه کارت آماده کنید: سابقه، توانایی و پرسش خودتان. روی هر کارت دو جمله بنویسید و آن‌ها را بلند تمرین کنید.

      **کارت سابقه.** شغل را با `work as a` بگویید، رشته را با `a degree in` و وظیفه را با `responsible for`. شغلی که هنوز دارید حال کامل می‌خواهد و شغل تمام‌شده گذشتهٔ ساده. `experience` به معنای سابقه جمع بسته نمی‌شود و زمینه‌اش با `in` می‌آید.

      **کارت توانایی.** یک صفت انتخاب کنید، مثل `reliable` (قابل‌اعتماد) یا `flexible` (انعطاف‌پذیر)، یا بگویید `I am good at`. بعد مثل نازلی با `For example` شاهدی بیاورید. اگر از نقطه‌ضعف، یعنی `weakness`، پرسیدند، یک مورد واقعی بگویید و اضافه کنید برای بهتر شدنش چه می‌کنید.

      **کارت پرسش.** انگیزه‌تان را با `apply for` و `interested in` بگویید. در پایان دربارهٔ آموزش، ساعت کار یا حقوق، غیرمستقیم و مؤدبانه بپرسید.

      هر سه کارت یک قاعدهٔ مشترک دارند: فعلِ پس از حرف اضافه `ing` می‌گیرد.
    examples: |
      I work as an accountant. = حسابدار هستم.
      I am responsible for paying the staff. = مسئول پرداخت حقوق کارکنان هستم.
      I have a lot of experience in sales. = در فروش سابقهٔ زیادی دارم.
      I am good at explaining ideas. = در توضیح دادن فکرها ماهرم.
      My weakness is public speaking, so I am taking a course. = نقطه‌ضعفم سخنرانی است، برای همین دوره‌ای می‌گذرانم.
      Could you tell me what the working hours are? = ممکن است بگویید ساعت کار چیست؟
    practice:
      - fill: Nazli has a degree ___ law.
        answer: in
        why: رشته با `in` می‌آید.
      - choose: I was responsible for ___ the phones.
        options: answering | answer | to answer
        answer: answering
        why: پس از `for` فعل `ing` می‌گیرد.
      - choose: I ___ that company in 2018.
        options: joined | have joined | join
        answer: joined
        why: سال تمام‌شده گذشتهٔ ساده می‌خواهد.
      - translate: من انعطاف‌پذیرم.
        answer: I am <flexible>.
        why: این صفت یعنی با شرایط کنار می‌آیید.
    summary: سابقه را با زمان درست، توانایی را با مثال و پرسش پایانی را غیرمستقیم بگویید.
  - kind: contrast
    explanation: |
      در فارسی فروتنی ادب است: «کار خاصی نکرده‌ام» یا «هر چه شما بفرمایید». مصاحبه‌گر انگلیسی‌زبان ممکن است همین را باور کند. توانایی‌تان را ساده بگویید و با `For example` یک شاهد واقعی بیاورید؛ این خودستایی به حساب نمی‌آید.

      دربارهٔ نقطه‌ضعف هم «ندارم» نگویید. یک مورد و راه‌حلش را نام ببرید. وقتی می‌پرسند سؤالی دارید، با `Could you tell me` دربارهٔ آموزش یا ساعت کار بپرسید.

      چند عبارت هم با ترجمهٔ مستقیم خراب می‌شوند:

      - «مسئولِ» `responsible for` است، نه `of`.
      - «مدرکِ شیمی» `a degree in chemistry` است؛ `document` یعنی سند.
      - «به‌عنوان پرستار» `as a nurse` است و `a` لازم دارد.
      - «درخواستِ کار دادن» `apply for` است و «علاقه‌مند به» `interested in`.
      - «ماهر در» `good at` است و «سابقه در» `experience in`؛ «سوابق» را جمع نبندید.

      پس از همهٔ این حرف‌های اضافه، فعل `ing` می‌گیرد. «شش سال است کار می‌کنم» حال کامل است، ولی شغلی که از آن بیرون آمده‌اید با گذشتهٔ ساده می‌آید.
    examples: |
      I applied for the position last week. = هفتهٔ پیش برای این سمت درخواست دادم.
      I have been with this firm for six years. = شش سال است در این شرکت هستم.
      Before that, I worked as a cook. = پیش از آن آشپز بودم.
      My main strength is patience. = مهم‌ترین نقطهٔ قوتم صبر است.
      For example, I trained five new workers. = مثلاً به پنج کارگر تازه آموزش دادم.
      I am interested in learning new skills. = به یادگیری مهارت‌های تازه علاقه‌مندم.
    practice:
      - choose: برای `Can you lead a team?` کدام پاسخ بهتر است؟
        options: Yes, I led one last year. | Oh, I am nobody special. | Whatever you say is fine.
        answer: Yes, I led one last year.
        why: پاسخ روشن و همراه شاهد است.
      - fill: Who is responsible ___ this project?
        answer: for
        why: کسرهٔ «مسئولِ» `for` می‌شود.
      - choose: She has ten years of ___.
        options: experience | experiences | an experience
        answer: experience
        why: سابقه شمردنی نیست.
      - translate: به‌عنوان راننده کار کردم.
        answer: I worked <as a> driver.
        why: پیش از شغل `a` لازم است.
    summary: تعارف را کنار بگذارید، شاهد بیاورید و هر عبارت کاری را با حرف اضافهٔ خودش یاد بگیرید.
mistakes: |
  I am responsible of sales. = I am responsible for sales. = کسرهٔ اضافه به `of` برگردانده شده است.
  I have many experiences in banking. = I have a lot of experience in banking. = «تجربیات» و «سوابق» در فارسی جمع‌اند.
  I work as electrician. = I work as an electrician. = فارسی پیش از نام شغل چیزی نمی‌آورد.
flashcards: |
  apply for = درخواست دادن برای = Fifty people applied for the job.
  position = سمت، جایگاه شغلی = The position is still open.
  responsible for = مسئولِ = He is responsible for safety.
  a degree in = مدرک دانشگاهی در رشتهٔ = She has a degree in art.
  work experience = سابقهٔ کار = Tell me about your work experience.
  strength = نقطهٔ قوت = Honesty is her strength.
  weakness = نقطه‌ضعف = Everyone has a weakness.
  reliable = قابل‌اعتماد = We need a reliable driver.
  flexible = انعطاف‌پذیر = My hours are flexible.
  meet a deadline = کار را سر موعد تحویل دادن = We stayed late to meet a deadline.
  training = آموزش شغلی = The training takes a week.
  salary = حقوق = The salary is paid monthly.
