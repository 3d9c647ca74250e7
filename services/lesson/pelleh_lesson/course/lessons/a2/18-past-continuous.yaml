title: داشتم می‌رفتم که…
stage: تجربه‌ها و نظرها
objective: می‌توانم با گذشتهٔ استمراری و `when` و `while` بگویم هنگام یک اتفاق چه کاری در جریان بود.
topics:
  form: ساختن گذشتهٔ استمراری
  interruption: کار در جریان و اتفاق کوتاه
  linking: پیوند دو جمله با `when` و `while`
skills: "[grammar, speaking]"
goals: "[everyday, study]"
methods:
  - kind: task
    passage: |
      Officer: What were you doing at five o'clock? = مأمور: ساعت پنج داشتید چه می‌کردید؟
      Hoda: I was waiting for the bus when I heard a loud noise. = هدی: منتظر اتوبوس بودم که صدای بلندی شنیدم.
      Officer: Was the driver going fast? = مأمور: راننده داشت تند می‌رفت؟
      Hoda: No, he wasn't. But while he was talking on the phone, he hit a tree. = هدی: نه. ولی وقتی داشت با تلفن حرف می‌زد، به درخت خورد.
    explanation: |
      شاهد یک تصادف بوده‌اید و باید گزارش بدهید. اول از لحظهٔ پیش از حادثه در ذهنتان عکس بگیرید. هر کاری را که در عکس در جریان است با `was` یا `were` و فعل `-ing` بگویید؛ خود حادثه را با گذشتهٔ ساده.

      **عکس را توصیف کنید.** برای `I` و یک نفر یا یک چیز `was` بیاورید و برای `you` و جمع `were`. کاری که در جریان نبود `wasn't` یا `weren't` می‌گیرد.

      **حادثه را وصل کنید.** دو راه دارید: `when` را پیش از اتفاق کوتاه بگذارید، یا `while` را پیش از کار طولانی. اگر دو کار هم‌زمان ادامه داشتند، هر دو را استمراری بگویید و با `while` وصل کنید. «که» فارسی را اینجا `that` ترجمه نکنید.

      **به سؤال‌ها جواب بدهید.** مأمور `was` یا `were` را پیش از فاعل می‌آورد و شما در پاسخ کوتاه همان را تکرار می‌کنید. فعل‌های حالت، مثل `know` و `want`، در گزارش هم ساده می‌مانند.
    examples: |
      It was raining. = داشت باران می‌آمد.
      Two boys were crossing the road. = دو پسر داشتند از خیابان رد می‌شدند.
      The driver wasn't looking. = راننده نگاه نمی‌کرد.
      Where were you standing? = کجا ایستاده بودید؟
      We were talking when the police came. = داشتیم حرف می‌زدیم که پلیس آمد.
      While I was calling, a nurse was helping him. = وقتی داشتم زنگ می‌زدم، پرستاری داشت به او کمک می‌کرد.
    practice:
      - choose: Some people ___ shopping.
        options: were | was | did
        answer: were
        why: فاعل جمع است.
      - fill: Hoda was ___ at the bus stop.
        hint: شکل درست `sit`
        answer: sitting
        why: پس از `was` فعل `-ing` می‌گیرد.
      - choose: He was driving when a cat ___ into the road.
        options: ran | running | runs
        answer: ran
        why: اتفاق کوتاه گذشتهٔ ساده است.
      - fill: Were they running? No, they ___.
        answer: weren't
        why: پاسخ کوتاه `were` را تکرار می‌کند.
    summary: صحنه را با `was` یا `were` و فعل `-ing` توصیف کنید و حادثه را با گذشتهٔ ساده بگویید.
  - kind: contrast
    explanation: |
      «داشتم شام می‌پختم که تلفن زنگ زد.» همین جمله نقشهٔ درس است. «داشتم می‌پختم» می‌شود `I was cooking`، «که» می‌شود `when` و «زنگ زد» گذشتهٔ ساده می‌ماند: `the phone rang`.

      «داشتم» را با `had` ترجمه نکنید. فعل کمکی اینجا «بودن» است: `was` برای `I`، `he`، `she` و `it`، و `were` برای بقیه. در فارسی «داشتم نمی‌پختم» نداریم، ولی انگلیسی این زمان را راحت منفی و سؤالی می‌کند: `I wasn't cooking` و `Were you cooking?`

      «وقتی» دو معادل دارد. `when` با اتفاق کوتاه هم می‌آید، ولی `while` یعنی «در مدتی که» و کاری ادامه‌دار می‌خواهد. با `while` می‌توانید دو کار هم‌زمان را هم بگویید.

      مراقب باشید: هر «می» در گذشته استمراری نیست. «می‌دانستم» و «می‌خواستم» حالت‌اند و ساده می‌مانند: `I knew` و `I wanted`. کارهای پشت سر هم («آمد و نشست») هم گذشتهٔ ساده‌اند. پس فقط وقتی «داشتم» به جمله می‌خورد، سراغ این زمان بروید.
    examples: |
      I was cooking. = داشتم آشپزی می‌کردم.
      I was cooking when the phone rang. = داشتم آشپزی می‌کردم که تلفن زنگ زد.
      They weren't listening. = آن‌ها گوش نمی‌دادند.
      Was she working at noon? = ظهر داشت کار می‌کرد؟
      He broke a cup while he was making tea. = وقتی داشت چای درست می‌کرد، فنجانی را شکست.
      I knew her name. = اسمش را می‌دانستم.
    practice:
      - choose: At ten I ___ reading.
        options: was | had | were
        answer: was
        why: «داشتم» اینجا `was` است.
      - fill: We were eating ___ the lights went out.
        hint: که
        answer: when
        why: پیش از اتفاق کوتاه `when` می‌آید.
      - choose: She ___ a new bag, so she bought one.
        options: wanted | was want | wanting
        answer: wanted
        why: خواستن حالت است و ساده می‌ماند.
      - translate: داشتند می‌رقصیدند.
        answer: They <were dancing>.
        why: فاعل جمع `were` می‌گیرد.
    summary: «داشتم می‌رفتم» `I was going` است. اتفاق کوتاه پس از `when` و کار ادامه‌دار پس از `while` می‌آید.
mistakes: |
  I had walking home. = I was walking home. = «داشتم» را `had` ترجمه کرده‌ایم.
  I was sleeping that you called. = I was sleeping when you called. = این «که» معنای زمانی دارد.
  I was knowing the way. = I knew the way. = «می‌دانستم» با وجود «می» استمراری نیست.
flashcards: |
  while = در مدتی که = I read while he was sleeping.
  at that time = در آن زمان = I was working at that time.
  happen = اتفاق افتادن = What happened next?
  accident = تصادف، حادثه = I saw an accident.
  cross the road = از خیابان رد شدن = Cross the road carefully.
  hit = زدن، خوردن به (گذشته همین است) = The ball hit the window.
  rang = زنگ زد (گذشتهٔ `ring`) = The bell rang.
  broke = شکست (گذشتهٔ `break`) = She broke her arm.
  knew = می‌دانست (گذشتهٔ `know`) = Nobody knew.
  began = شروع شد (گذشتهٔ `begin`) = The show began at eight.
