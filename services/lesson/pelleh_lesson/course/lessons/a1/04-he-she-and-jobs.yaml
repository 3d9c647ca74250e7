title: او معلم است
stage: قدم‌های اول
objective: می‌توانم با ضمیر درست، `is` یا `are` و `a` یا `an` شغل دیگران را بگویم.
topics:
  pronouns: ضمیرهای `he`، `she`، `it`، `we` و `they`
  is-are: انتخاب `is` یا `are`
  jobs: شغل‌ها با `a` و `an`
skills: [grammar, vocabulary]
goals: [everyday, work, emigration]
methods:
  - kind: rule
    explanation: |
      فارسی فقط یک «او» دارد، ولی انگلیسی برای مرد `he` و برای زن `she` می‌گوید. برای چیزها و معمولاً حیوان‌ها `it` داریم. بعد از هر سه `is` می‌آید، یعنی «است»: `She is kind.`

      **جمع‌ها:** `we` یعنی «ما» و `they` یعنی «آن‌ها»، چه آدم باشند چه چیز. هر دو `are` می‌گیرند. این سه شکل، یعنی `am`، `is` و `are`، همه از فعل `be` (بودن) هستند:

      - `I am`
      - `he is`، `she is`، `it is`
      - `we are`، `you are`، `they are`

      نام یک نفر `is` می‌گیرد و نام دو نفر `are`. در گفتار، `he's`، `she's`، `it's`، `we're` و `they're` را زیاد می‌شنوید.

      **شغل‌ها:** پیش از شغلِ یک نفر حتماً `a` بگذارید، انگار می‌گویید «او یک پزشک است». اگر کلمهٔ بعد با صدای یکی از حرف‌های صدادار (`a`، `e`، `i`، `o`، `u`) شروع شود، `an` می‌آید تا گفتنش روان باشد: `an actor`. صفتِ تنها، مثل `busy`، هیچ‌کدام را نمی‌خواهد.
    examples: |
      He is a doctor. = او (مرد) پزشک است.
      She is a nurse. = او (زن) پرستار است.
      It is a box. = آن یک جعبه است.
      Omid is an engineer. = امید مهندس است.
      We are busy. = سرمان شلوغ است.
      They are here. = آن‌ها اینجا هستند.
    practice:
      - fill: Maryam ___ a cook.
        hint: شکل درست `be`
        answer: is
        why: مریم یک نفر است.
      - choose: Ben is ___ actor.
        options: an | a | are
        answer: an
        why: کلمهٔ `actor` با صدای «اَ» شروع می‌شود.
      - fill: ___ is a pilot.
        hint: «او»، یک خانم
        answer: She
        why: برای زن `she` می‌آید.
      - translate: ما خوبیم.
        answer: We <are> (fine|good|well|OK).
        why: با `we` فعل `are` می‌آید.
    summary: برای مرد `he`، برای زن `she` و برای چیز `it` با `is` می‌آید؛ `we` و `they` با `are`. پیش از شغل یک نفر `a` یا `an` لازم است.
  - kind: discovery
    passage: |
      Here is Leila. She is a teacher. = این لیلا است. او معلم است.
      Here is Kian. He is an artist. = این کیان است. او هنرمند است.
      Leila and Kian are happy. They are young. = لیلا و کیان خوشحال‌اند. آن‌ها جوان‌اند.
      Here is a taxi. It is red. = این یک تاکسی است. قرمز است.
      Kian and I are ready. We are very happy. = من و کیان آماده‌ایم. خیلی خوشحالیم.
    explanation: |
      متن را بخوانید و ببینید به جای هر نام چه آمده است. لیلا شد `she`، کیان شد `he` و تاکسی شد `it`. پس انگلیسی زن، مرد و چیز را از هم جدا می‌کند، در حالی که ما برای لیلا و کیان یک «او» داریم.

      «لیلا و کیان» چه شد؟ `they`، یعنی «آن‌ها». و «من و کیان»؟ `we`، یعنی «ما».

      حالا زیر فعل‌ها خط بکشید. هر جا حرف از یک نفر یا یک چیزِ دیگر است `is` می‌بینید و هر جا بیشتر از یکی است `are`. این دو و `am` شکل‌های فعل `be` (بودن) هستند و در گفتار به ضمیر می‌چسبند: `she's`، `they're`.

      کشف آخر: پیش از `teacher` و `artist` کلمهٔ کوچکی هست که در ترجمه نیامده. شغل یک نفر همیشه `a` یا `an` می‌خواهد. فرقشان را بلند بگویید تا حس کنید: `artist` با صدای «آ» شروع می‌شود و پیش از صداهایی مثل «آ»، «اَ» و «اِ» `an` می‌آید. پیش از صفت‌های تنها، مثل `young`، چیزی نیامده است.
    examples: |
      She is a student. = او (زن) دانشجو است.
      He is a driver. = او (مرد) راننده است.
      Kate is an actor. = کیت بازیگر است.
      It's very big. = خیلی بزرگ است.
      Sam and Anna are tired. = سام و آنا خسته‌اند.
      We're sorry. = متأسفیم.
    practice:
      - choose: به جای `Leila and Kian` چه می‌گوییم؟
        options: they | we | she
        answer: they
        why: دو نفرِ دیگر می‌شوند `they`.
      - fill: Dara is ___ farmer.
        hint: کلمهٔ کوچکِ پیش از شغل
        answer: a
        why: کلمهٔ `farmer` با صدای «ف» شروع می‌شود.
      - fill: Tom and Ben ___ thin.
        hint: شکل درست `be`
        answer: are
        why: فاعل دو نفر است.
      - choose: Here is a hat. ___ is wet.
        options: It | He | They
        answer: It
        why: کلاه یک چیز است.
    summary: ضمیر نشان می‌دهد از مرد، زن، چیز یا چند نفر حرف می‌زنیم. `is` برای یکی است و `are` برای چند تا؛ شغل یک نفر `a` یا `an` می‌خواهد.
mistakes: |
  She is teacher. = She is a teacher. = در فارسی پیش از شغل چیزی نمی‌آید، ولی در انگلیسی `a` لازم است.
  Maryam is here. He is busy. = Maryam is here. She is busy. = فارسی برای زن و مرد یک «او» دارد.
  He is a engineer. = He is an engineer. = «یک» در فارسی همیشه یک شکل دارد، ولی پیش از صدای «اِ» باید `an` گفت.
flashcards: |
  the = نشانهٔ کس یا چیزی که هر دو می‌شناسیم؛ معمولاً ترجمه نمی‌شود = The teacher is here.
  teacher = معلم = Anna is a teacher.
  student = دانشجو، دانش‌آموز = I am a student.
  doctor = پزشک = Shirin is a doctor.
  nurse = پرستار = Sam is a nurse.
  driver = راننده = Ben is a bus driver.
  engineer = مهندس = Kate is an engineer.
  artist = هنرمند = You are an artist!
  actor = بازیگر = Tom is an actor.
  pilot = خلبان = Parisa is a pilot.
  farmer = کشاورز = Jack is a farmer.
  cook = آشپز؛ آشپزی کردن = Omid is a cook.
  woman = زن = The woman is a vet.
  busy = مشغول، پرکار = Sorry, I am busy.
  young = جوان = She is very young.
