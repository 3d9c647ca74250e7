title: وقتی رسیدم، رفته بود
stage: روایت و گزارش
objective: می‌توانم ماجرایی را تعریف کنم و با گذشتهٔ کامل نشان بدهم کدام اتفاق زودتر افتاده است.
topics:
  form: ساختن گذشتهٔ کامل
  order: ترتیب اتفاق‌ها
  narrative: سه زمان گذشته در روایت
skills: [grammar, writing, reading]
goals: [everyday, study]
methods:
  - kind: contrast
    explanation: |
      خبر خوب: «رفته **بودم**» فارسی برابر نزدیکی در انگلیسی دارد. `had` را با شکل سوم فعل بیاورید: `I had gone`. این **گذشتهٔ کامل** است و نشان می‌دهد کاری پیش از اتفاق دیگری در گذشته انجام شده بود.

      «بودم» شما را به `was` نکشاند. فعل کمکی برای همهٔ فاعل‌ها `had` است، منفی‌اش `hadn't` است و در پرسش پیش از فاعل می‌آید. `already`، `just` و `never` پس از `had` می‌نشینند.

      سه جمله را مقایسه کنید:

      - «وقتی رسیدم، **رفت**»: اول من رسیدم، `he left`.
      - «وقتی رسیدم، **داشت می‌رفت**»: هم‌زمان، `he was leaving`.
      - «وقتی رسیدم، **رفته بود**»: اول او رفت، `he had left`.

      `by the time` یعنی «تا … بشود» و اغلب با ساخت سوم می‌آید.

      دو زبان یک‌جا از هم جدا می‌شوند. «نشسته بود»، «ایستاده بود» و «خوابیده بود» معمولاً حالتی را در همان لحظه توصیف می‌کنند، نه کاری قدیمی‌تر را. برای آن‌ها گذشتهٔ استمراری بیاورید: `was sitting`، `was standing` و `was sleeping`.
    examples: |
      When I arrived, he had left. = وقتی رسیدم، رفته بود.
      She was sad because she had lost her ring. = غمگین بود، چون انگشترش را گم کرده بود.
      I had never seen a camel before. = پیش از آن هرگز شتر ندیده بودم.
      Had you booked a table? = میز رزرو کرده بودید؟
      By the time we sat down, the play had begun. = تا بنشینیم، نمایش شروع شده بود.
      An old man was sitting by the door. = پیرمردی کنار در نشسته بود.
    practice:
      - fill: The plants died because nobody ___ watered them.
        answer: had
        why: آب ندادن پیش از خشک شدن بود.
      - choose: I knew the ending because I ___ the book.
        options: had read | was read | have read
        answer: had read
        why: «خوانده بودم» با `had` می‌آید.
      - choose: When I looked out, two boys ___ under the tree, talking.
        options: were standing | had stand | have stood
        answer: were standing
        why: «ایستاده بودند» حالت همان لحظه است.
      - translate: فراموش کرده بودم.
        answer: I <had forgotten> (it|).
        why: «بودم» این‌جا `had` است.
    summary: «کرده بودم» یعنی `had` و شکل سوم. «نشسته بود» و مانند آن معمولاً گذشتهٔ استمراری‌اند.
  - kind: task
    passage: |
      It was raining, and I was running to the station. = باران می‌آمد و داشتم به‌سوی ایستگاه می‌دویدم.
      I got on the train and opened my bag. = سوار قطار شدم و کیفم را باز کردم.
      Suddenly I ~realized/realised~ that I had taken my wife's bag. = ناگهان فهمیدم کیف همسرم را برداشته‌ام.
      I had never made that mistake before. = پیش از آن هرگز چنین اشتباهی نکرده بودم.
      By the time I called, she had already gone to work with mine! = تا زنگ بزنم، او با کیف من به سر کار رفته بود!
    explanation: |
      می‌خواهید ماجرای یک روز بد را تعریف کنید. مثل کارگردان فکر کنید: صحنه را با گذشتهٔ استمراری بچینید، اتفاق‌ها را با گذشتهٔ ساده جلو ببرید و برای برگشتن به عقب، `had` و شکل سوم فعل را بیاورید.

      **صحنه.** هوا چطور بود؟ چه کسی کجا نشسته یا ایستاده بود؟ همهٔ این‌ها با `was` یا `were` و فعل `ing`دار می‌آید.

      **اتفاق‌ها.** تا وقتی به ترتیب جلو می‌روید، گذشتهٔ ساده کافی است: سوار شدم، باز کردم، فهمیدم.

      **بازگشت به عقب.** راوی کیف را در خانه برداشته بود، ولی آن را دیرتر تعریف می‌کند. `had taken` به شنونده می‌گوید این تکه قدیمی‌تر است. فارسی پس از «فهمیدم» می‌تواند «برداشته‌ام» بگوید، ولی انگلیسی این‌جا `had` می‌خواهد. این شکل برای همهٔ فاعل‌ها یکی است؛ منفی‌اش `hadn't` است و پرسشش با `Had` شروع می‌شود.

      بازگشت به عقب اغلب پس از `because` یا همراه `by the time`، `already` و `never` لازم می‌شود. حالا ماجرای خودتان را در پنج جمله بگویید.
    examples: |
      The sun was shining when we set off. = وقتی راه افتادیم، آفتاب می‌تابید.
      I parked the car and went inside. = ماشین را پارک کردم و داخل رفتم.
      Someone had eaten my lunch. = کسی ناهارم را خورده بود.
      The phone was dead because I hadn't charged it. = گوشی خاموش بود، چون شارژش نکرده بودم.
      Luckily, the bank had just opened. = خوشبختانه بانک تازه باز شده بود.
      Where had I put the key? = کلید را کجا گذاشته بودم؟
    practice:
      - choose: He stood up, ___ his coat and left.
        options: took | had taken | has taken
        answer: took
        why: کارها به ترتیب پیش می‌روند.
      - fill: I couldn't pay because I had ___ my card at home.
        hint: شکل درست `leave`
        answer: left
        why: پس از `had` شکل سوم می‌آید.
      - choose: در `When we came out, the rain had stopped` کدام زودتر بود؟
        options: بند آمدن باران | بیرون آمدن ما | هم‌زمان بودند
        answer: بند آمدن باران
        why: "`had` اتفاق قدیمی‌تر را نشان می‌دهد."
      - translate: مغازه بسته شده بود.
        hint: با گذشتهٔ کامل
        answer: The (shop|store) <had (closed|been closed|shut)>.
        why: بسته شدن پیش از آن لحظه رخ داده بود.
    summary: صحنه با گذشتهٔ استمراری، اتفاق‌ها با گذشتهٔ ساده و بازگشت به عقب با گذشتهٔ کامل می‌آید.
mistakes: |
  When I came, he was gone out. = When I came, he had gone out. = «بود» در «رفته بود» به `was` ترجمه شده است.
  I saw that she has cried. = I saw that she had cried. = فارسی پس از «دیدم» می‌گوید «گریه کرده است».
  She had sat by the window when I saw her. = She was sitting by the window when I saw her. = «نشسته بود» حالت است، نه کاری قدیمی‌تر.
flashcards: |
  by the time = تا وقتی که، تا … بشود = By the time I woke up, they had eaten.
  ~realize/realise~ = متوجه شدن = I ~realized/realised~ that I had come too early.
  luckily = خوشبختانه = Luckily, I had brought a coat.
  eventually = سرانجام = Eventually we found the house.
  meanwhile = در همین حال = Meanwhile, the guests were waiting.
  by mistake = اشتباهی = I had sent it by mistake.
  oversleep = خواب ماندن = I try not to oversleep.
  ~recognize/recognise~ = به جا آوردن = I didn't ~recognize/recognise~ her at first.
  embarrassed = خجالت‌زده = He felt embarrassed.
  disappear = ناپدید شدن = The money had disappeared.
