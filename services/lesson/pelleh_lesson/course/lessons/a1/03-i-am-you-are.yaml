title: سلام، من هستم
stage: قدم‌های اول
objective: می‌توانم سلام و خداحافظی کنم و با `I am` و `you are` نام و حالم را بگویم و دربارهٔ طرف مقابل حرف بزنم.
topics:
  greetings: سلام، تشکر و خداحافظی
  introducing: معرفی خود
  am-are: انتخاب `am` یا `are`
skills: [speaking, grammar, vocabulary]
goals: [everyday, travel, work, emigration]
methods:
  - kind: task
    passage: |
      Sara: Hello! I am Sara. = سارا: سلام! من سارا هستم.
      Tom: Hi, Sara. My name is Tom. = تام: سلام سارا. اسم من تام است.
      Sara: Nice to meet you. How are you? = سارا: از آشنایی با شما خوشوقتم. حالتان چطور است؟
      Tom: I am fine, thank you. = تام: خوبم، ممنون.
      Sara: Goodbye, Tom! = سارا: خداحافظ تام!
    explanation: |
      روز اول کلاس است و می‌خواهید با بغل‌دستی‌تان آشنا شوید. بگویید `Hello` (هِلُو) یعنی «سلام»، بعد `I am` (آی اَم) یعنی «من هستم» و آخر نامتان را: `Hello, I am Mina.` همین یک معرفی کامل است.

      **قدم دوم: آشنایی.** نامتان را با `My name is` (مای نِیم ایز) هم می‌توانید بگویید. وقتی او نامش را گفت، بگویید `Nice to meet you` یعنی «خوشوقتم».

      **قدم سوم: احوال‌پرسی.** بپرسید `How are you?` (هاو آر یو). جواب معمول `I am fine, thank you` است. احوال‌پرسی انگلیسی از فارسی کوتاه‌تر است و همین یک سؤال کافی است.

      **قدم چهارم: حرفی دربارهٔ او.** برای خودتان `I am` می‌گویید و برای او `you are` (یو آر)، چه «تو» باشد چه «شما». در گفتار این‌ها کوتاه می‌شوند: `I'm` و `you're`. حرف `I` همیشه بزرگ است.

      آخر سر با `Goodbye` خداحافظی کنید. حالا همین گفت‌وگو را با نام خودتان بلند بگویید.
    examples: |
      Hi, I am Omid. = سلام، من امید هستم.
      My name is Leila. = اسم من لیلا است.
      Good morning, Kian. = صبح به‌خیر کیان.
      I'm fine, thanks. = خوبم، ممنون.
      You are kind, Tom. = تو مهربانی، تام.
      You're here! = شما اینجایید!
    practice:
      - fill: Hi! I ___ Nima.
        hint: «هستم»
        answer: am
        why: با `I` همیشه `am` می‌آید.
      - choose: بغل‌دستی‌تان می‌گوید `Hi`. چه جواب می‌دهید؟
        options: Hello | Goodbye | Sorry
        answer: Hello
        why: جواب سلام، سلام است.
      - fill: Nice to meet ___, Ben.
        hint: «شما»
        answer: you
        why: عبارت آشنایی به `you` ختم می‌شود.
      - translate: خداحافظ علی.
        answer: <(Goodbye|Bye)>, Ali.
        why: هنگام رفتن `Goodbye` می‌گوییم.
    summary: با `Hello` شروع کنید و با `I am` یا `My name is` نامتان را بگویید. برای طرف مقابل `you are` به کار می‌رود.
  - kind: contrast
    explanation: |
      در فارسی یک کلمهٔ «خسته‌ام» جملهٔ کامل است. انگلیسی همین را در سه تکه می‌گوید: **چه کسی، فعل، بقیه**. پس `I am tired` کلمه به کلمه یعنی «من هستم خسته». هیچ‌کدام از این سه تکه را نمی‌شود انداخت.

      «ـَم» فارسی می‌شود `I am` (آی اَم) و «ـی» یا «ـید» می‌شود `you are` (یو آر). انگلیسی بین «تو» و «شما» فرق نمی‌گذارد؛ به دوست و رئیس هر دو `you` می‌گوییم و بی‌ادبی نیست. کلمهٔ `I` حتی وسط جمله هم بزرگ نوشته می‌شود.

      همان‌طور که «خسته هستم» را «خسته‌ام» می‌کنیم، آن‌ها هم `I'm` و `you're` می‌گویند. علامت کوچک بالای خط، جای حرف افتاده را نشان می‌دهد.

      چند عبارت را هم یک‌جا حفظ کنید:

      - «سلام» و «خداحافظ»: `Hello` و `Goodbye`
      - «اسم من … است»: `My name is` و بعد نام
      - «چطوری؟»: `How are you?`
      - «خوشوقتم»: `Nice to meet you`

      یک فرق مهم: `Good night` مثل «شب به‌خیر» فقط برای رفتن یا خوابیدن است، نه برای سلام.
    examples: |
      I am tired. = خسته‌ام.
      You are happy. = خوشحالی.
      I'm sorry, Mina. = متأسفم مینا.
      You are ready, Sam. = آماده‌ای، سام.
      My name is Dara. = اسمم دارا است.
      Good night, Anna. = شب به‌خیر آنا.
    practice:
      - choose: «لاغرم» به انگلیسی کدام است؟
        options: I am thin. | Am thin. | I thin am.
        answer: I am thin.
        why: اول `I`، بعد `am` و بعد صفت می‌آید.
      - fill: You ___ wet!
        hint: «هستی»
        answer: are
        why: با `you` همیشه `are` می‌آید.
      - fill: ___ am Shirin.
        hint: «من»
        answer: I
        why: فاعل در انگلیسی حذف نمی‌شود.
      - translate: تو رضا هستی.
        answer: You <are> Reza.
        why: فعل پیش از نام می‌آید.
    summary: جمله سه تکه دارد و فعل در وسط است. `I` با `am` می‌آید و `you` با `are`.
mistakes: |
  Am happy. = I am happy. = در فارسی «من» را می‌اندازیم، ولی انگلیسی فاعل می‌خواهد.
  I Parisa am. = I am Parisa. = فعل فارسی آخر جمله است، ولی فعل انگلیسی بعد از فاعل می‌آید.
  You very kind. = You are very kind. = «ـی» در «مهربانی» کوچک است و در ترجمه جا می‌ماند.
flashcards: |
  hello = سلام = Hello, Maryam!
  goodbye = خداحافظ = Goodbye, Ben!
  good morning = صبح به‌خیر = Good morning, Anna!
  good night = شب به‌خیر (هنگام رفتن یا خوابیدن) = Good night, Sam!
  thank you = ممنونم = Thank you, Omid.
  please = لطفاً = A pen, please.
  sorry = ببخشید، متأسف = Sorry, Tom!
  name = اسم = My name is Kate.
  How are you? = حالتان چطور است؟ = Hi, Dara! How are you?
  Nice to meet you. = از آشنایی با شما خوشوقتم. = Nice to meet you, Kate.
  fine = خوب (حال) = I am fine, Ben.
  happy = خوشحال = I am very happy.
  tired = خسته = You are tired, Tom.
  ready = آماده = I am ready, Kate.
  kind = مهربان = Thank you, you are kind.
  here = اینجا = Hello, I am here!
  very = خیلی = I am very sorry.
  and = و = a cat and a dog
