title: کجا رفتید؟ پرسش و نفی در گذشته
stage: گفتن از گذشته
objective: می‌توانم با `did` دربارهٔ گذشته سؤال کنم، پاسخ کوتاه بدهم و بگویم چه کاری نکردم.
topics:
  negatives: جملهٔ منفی با `didn't`
  questions: پرسش با `did` و پاسخ کوتاه
  did-or-was: انتخاب `did` یا `was` و `were`
skills: "[grammar, speaking]"
goals: "[everyday, work]"
methods:
  - kind: discovery
    passage: |
      Nazi: Did you go to the wedding? = نازی: به عروسی رفتی؟
      Tom: Yes, I did. I went with my sister. = تام: بله. با خواهرم رفتم.
      Nazi: Was it fun? What did you eat? = نازی: خوش گذشت؟ چه خوردید؟
      Tom: We ate fish, but I didn't like it. = تام: ماهی خوردیم، ولی خوشم نیامد.
      Nazi: Did your sister dance? = نازی: خواهرت رقصید؟
      Tom: No, she didn't. She wasn't well. = تام: نه. حالش خوب نبود.
    explanation: |
      تام می‌گوید `I went`، ولی نازی می‌پرسد `Did you go`. گذشته کجا رفت؟ به `did` منتقل شد. هر جا `did` یا `didn't` آمده، فعل اصلی به شکل ساده برگشته است.

      سؤال‌های نازی را دوباره بخوانید. در همهٔ سؤال‌هایی که دربارهٔ یک کار هستند، ترتیب این است: `did`، فاعل، فعل ساده. واژهٔ پرسشی مثل `what`، `where`، `when` یا `why` جلوتر از همه می‌نشیند. در فارسی کافی است آهنگ «رفتی» را بالا ببریم، ولی اینجا یک واژهٔ کمکی لازم است.

      حالا پاسخ‌های تام را ببینید. او برای «بله» و «نه» فقط `did` یا `didn't` را تکرار می‌کند. برای «خوشم نیامد» هم `didn't` را پیش از `like` گذاشته است.

      دو جمله اصلاً `did` ندارند. پیدایشان کردید؟ فعل هر دو «بودن» است. `was` و `were` خودشان سؤالی و منفی می‌شوند و کمک نمی‌خواهند.
    examples: |
      I didn't sleep. = نخوابیدم.
      Did you call me? = به من زنگ زدید؟
      Where did they stay? = کجا ماندند؟
      He didn't buy the ring. = او انگشتر را نخرید.
      Were the guests happy? = مهمان‌ها خوشحال بودند؟
      Why did she leave early? = چرا او زود رفت؟
    practice:
      - choose: Did Tom ___ any photos?
        options: take | took | takes
        answer: take
        why: پس از `did` فعل ساده می‌آید.
      - fill: Did they sing? No, they ___.
        answer: didn't
        why: پاسخ کوتاه منفی با `didn't` است.
      - choose: ___ the music good?
        options: Was | Did | Were
        answer: Was
        why: فعل جمله «بودن» و فاعل مفرد است.
      - translate: من نرقصیدم.
        answer: I <didn't dance>.
        why: پس از `didn't` فعل `-ed` نمی‌گیرد.
    summary: در پرسش و نفی، `did` گذشته را نشان می‌دهد و فعل ساده می‌ماند. `was` و `were` به `did` نیاز ندارند.
  - kind: rule
    explanation: |
      همان کاری که `do` و `does` در زمان حال می‌کنند، `did` در گذشته برای همهٔ فاعل‌ها انجام می‌دهد. قانون اصلی این است: گذشته را فقط یک بار نشان بدهید؛ پس بعد از `did` فعل ساده می‌آید.

      - **منفی:** فاعل، `didn't` و فعل ساده. «ندیدم» می‌شود `I didn't see`. در فارسی «ن» را به خود فعل گذشته می‌چسبانیم، برای همین وسوسه می‌شویم `saw` را نگه داریم.
      - **پرسش بله یا نه:** `Did`، فاعل و فعل ساده. پاسخ کوتاه `Yes, I did` یا `No, I didn't` است.
      - **پرسش با واژهٔ پرسشی:** همان ساختار، با `what`، `where`، `when`، `why` یا `how` در ابتدا.

      اگر فعل اصلی `do` یا `have` باشد، باز هم قانون همین است: `What did you do?`

      تنها استثنای این درس فعل «بودن» است. برای «خسته بودید؟» بگویید `Were you tired?` و برای «نبودم» بگویید `I wasn't`.
    examples: |
      We didn't work on Friday. = جمعه کار نکردیم.
      Did it rain? = باران آمد؟
      I didn't have time. = وقت نداشتم.
      When did the lesson end? = درس کی تمام شد؟
      How did you find this job? = این کار را چطور پیدا کردید؟
      The office wasn't open. = اداره باز نبود.
    practice:
      - fill: She went to the bank, but she didn't ___ to the office.
        hint: همان فعل اول، به شکل درست
        answer: go
        why: پس از `didn't` شکل سادهٔ `went` می‌آید.
      - choose: When ___ you arrive?
        options: did | were | was
        answer: did
        why: فعل `arrive` برای پرسش `did` می‌خواهد.
      - choose: They ___ busy last week.
        options: weren't | didn't | don't
        answer: weren't
        why: با صفت، فعل «بودن» لازم است.
      - translate: آیا او صبر کرد؟
        answer: <Did> (he|she) <wait>?
        why: ترتیب پرسش `did`، فاعل و فعل ساده است.
    summary: منفی را با `didn't` و پرسش را با `did` بسازید و فعل را ساده بیاورید.
mistakes: |
  I didn't went. = I didn't go. = در «نرفتم» فعل گذشته می‌ماند، ولی پس از `didn't` نه.
  Where you bought it? = Where did you buy it? = پرسش فارسی فعل کمکی ندارد.
  Did you be at home? = Were you at home? = «بودن» در فارسی مثل بقیهٔ فعل‌ها سؤالی می‌شود، ولی در انگلیسی `did` نمی‌گیرد.
flashcards: |
  didn't = نشانهٔ نفی در گذشته = I didn't know that.
  Did you ...? = آیا شما … کردید؟ = Did you sleep well?
  wedding = عروسی = The wedding was in May.
  guest = مهمان = One guest didn't come.
  forget = فراموش کردن = Did you forget my name?
  remember = به یاد آوردن = He didn't remember me.
  find = پیدا کردن = Where did you find it?
  bring = آوردن = She didn't bring her book.
  pay for = پولِ چیزی را دادن = Did he pay for the tea?
  answer the phone = تلفن را جواب دادن = He didn't answer the phone.
