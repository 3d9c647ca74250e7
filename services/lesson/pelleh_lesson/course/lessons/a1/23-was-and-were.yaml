title: دیروز کجا بودید؟
stage: امروز، دیروز و پیام من
objective: می‌توانم با `was` و `were` بگویم و بپرسم کسی در گذشته کجا و چطور بود.
topics:
  was-were: انتخاب `was` یا `were`
  negatives-questions: منفی و سؤال در گذشته
  past-time: عبارت‌های زمان گذشته و تولد
skills: [grammar, speaking]
goals: [everyday, work, emigration]
methods:
  - kind: discovery
    passage: |
      Tom: Where were you yesterday? You weren't at work. = تام: دیروز کجا بودی؟ سر کار نبودی.
      Leila: I was in Kashan. My parents were with me. = لیلا: کاشان بودم. پدر و مادرم با من بودند.
      Tom: Was it hot? = تام: گرم بود؟
      Leila: No, it wasn't. There was a nice garden, and there were old houses. = لیلا: نه. یک باغ قشنگ بود و خانه‌های قدیمی هم بود.
      Tom: I was there two years ago. Were you born in Kashan? = تام: من دو سال پیش آنجا بودم. تو در کاشان به دنیا آمدی؟
      Leila: Yes, I was. We were there last summer, too. = لیلا: بله. تابستان گذشته هم آنجا بودیم.
    explanation: |
      تام و لیلا از دیروز حرف می‌زنند و در جمله‌هایشان خبری از `am`، `is` و `are` نیست. دو کلمه جای آن‌ها را گرفته است: `was` و `were`. هر دو گذشتهٔ «بودن» هستند.

      فاعل‌هایشان را دسته کنید. `I` و `it` با `was` آمده‌اند؛ `he` و `she` هم همین‌طورند. `you`، `we` و `my parents` با `were` آمده‌اند. پس هر جا در زمان حال `are` بود، حالا `were` است و بقیه `was`. حتی `there is` و `there are` هم به همین شکل عوض شده‌اند.

      سؤال‌های تام چطور ساخته شده؟ فعل پیش از فاعل رفته و `do` در کار نیست. منفی‌ها را هم ببینید: `wasn't` و `weren't`، یعنی همان فعل با `not`.

      سه نشانهٔ گذشته در متن هست: `yesterday`، `last summer` و `two years ago`. کدام پیش از اسم آمده و کدام بعد از مدت؟ `last` اول می‌آید و `ago` آخر، و هیچ‌کدام حرف اضافه ندارند.

      یک غافلگیری: «به دنیا آمدن» هم با همین فعل است: `I was born`.
    examples: |
      I was at home. = در خانه بودم.
      They were happy. = آن‌ها خوشحال بودند.
      The party was great. = مهمانی عالی بود.
      We weren't busy last week. = هفتهٔ پیش سرمان شلوغ نبود.
      Was Kate with you? Yes, she was. = کیت با تو بود؟ بله.
      Dara was born in May. = دارا در ماه مه به دنیا آمد.
    practice:
      - choose: Leila's parents ___ in Kashan yesterday.
        options: were | was | are
        answer: were
        why: فاعل جمع و زمان گذشته است.
      - fill: The garden ___ beautiful.
        hint: «بود»
        answer: was
        why: برای یک چیز `was` می‌آید.
      - fill: Tom was here an hour ___.
        hint: «پیش»
        answer: ago
        why: کلمهٔ `ago` بعد از مدت می‌آید.
      - translate: آماده نبودم.
        answer: I <was not> ready.
        why: منفی با `wasn't` است.
    summary: در گذشته `am` و `is` می‌شوند `was` و `are` می‌شود `were`. سؤال و منفی مثل زمان حال ساخته می‌شود.
  - kind: rule
    explanation: |
      «بودم، بودی، بود» و بقیه در انگلیسی فقط دو شکل دارند. با `I`، `he`، `she` و `it` بگویید `was`. با `you`، `we` و `they` بگویید `were`. حواستان باشد که `you` حتی برای یک نفر هم `were` می‌گیرد.

      بقیهٔ قاعده‌ها را از زمان حال بلدید:

      - **منفی:** `was not` و `were not`، یا کوتاهشان `wasn't` و `weren't`
      - **سؤال:** فعل پیش از فاعل، مثل `Were they late?` و `Where was she?`
      - **جواب کوتاه:** `Yes, I was` و `No, they weren't`
      - **وجود داشتن:** `there was` برای یکی و `there were` برای چند تا

      زمان را معمولاً آخر جمله و بدون حرف اضافه می‌آوریم. `yesterday` یعنی «دیروز». `last` یعنی «گذشته» و برخلاف فارسی پیش از اسم می‌آید: `last week`، `last year` و `last night` که یعنی «دیشب». `ago` مثل «پیش» بعد از مدت می‌آید: `three days ago`.

      برای تولد، «آمدن» را ترجمه نکنید. بگویید `was born` یا `were born` و جا یا ماه را با `in` بیاورید. این عبارت در مصاحبه‌ها و فرم‌ها زیاد به کارتان می‌آید.
    examples: |
      She was a nurse. = او پرستار بود.
      You were right. = حق با تو بود.
      The test wasn't easy. = امتحان آسان نبود.
      Were they at school yesterday? = دیروز در مدرسه بودند؟
      There was a shop here ten years ago. = ده سال پیش اینجا یک مغازه بود.
      I was born in Kerman. = در کرمان به دنیا آمدم.
    practice:
      - fill: We ___ very tired.
        hint: «بودیم»
        answer: were
        why: با `we` فعل `were` می‌آید.
      - choose: ___ Omid sick yesterday?
        options: Was | Were | Is
        answer: Was
        why: امید یک نفر است و زمان گذشته.
      - fill: It was cold ___ night.
        hint: «دیشب»
        answer: last
        why: دیشب می‌شود `last night`.
      - translate: رضا کجا بود؟
        answer: Where <was> Reza?
        why: فعل پیش از فاعل می‌آید.
    summary: با `I`، `he`، `she` و `it` فعل `was` می‌آید و با بقیه `were`. `last` پیش از اسم است و `ago` بعد از مدت.
mistakes: |
  You was late. = You were late. = «تو» مفرد است، ولی `you` همیشه `were` می‌گیرد.
  I born in Ahvaz. = I was born in Ahvaz. = «به دنیا آمدم» در فارسی فعل «بودن» ندارد.
  I was there in last week. = I was there last week. = «در هفتهٔ گذشته» را کلمه به کلمه ترجمه کرده‌ایم.
flashcards: |
  yesterday = دیروز = Yesterday was Sunday.
  last night = دیشب = Ben was here last night.
  last week = هفتهٔ گذشته = It was rainy last week.
  ago = پیش، قبل = I was a student five years ago.
  was born = به دنیا آمد = Anna was born in Germany.
  party = مهمانی = Were you at the party?
  trip = سفر = How was your trip?
  test = امتحان، آزمون = The test was on Monday.
  easy = آسان = The questions were easy.
  difficult = سخت = That book was difficult.
  sick = بیمار = My son was sick.
  sad = غمگین = The film was sad.
  great = عالی = The food was great.
  there = آنجا = We were there in June.
