title: دوست دارم، می‌خواهم
stage: خواستن و خریدن
objective: می‌توانم بگویم چه چیزی یا چه کسی را دوست دارم و می‌خواهم چه کاری بکنم.
topics:
  like: دوست داشتن و جای `very much`
  want: خواستن با `want` و `want to`
  object-pronouns: ضمیرهای مفعولی
skills: [grammar, speaking, vocabulary]
goals: [everyday, travel, study]
methods:
  - kind: discovery
    passage: |
      Ben: Do you like this song? = بن: این آهنگ را دوست داری؟
      Shirin: Yes, I like it very much. Omid sings it. Do you know him? = شیرین: بله، خیلی دوستش دارم. امید آن را می‌خواند. او را می‌شناسی؟
      Ben: No, but I know his sister. I see her every day. She helps me. = بن: نه، ولی خواهرش را می‌شناسم. هر روز او را می‌بینم. به من کمک می‌کند.
      Shirin: I want two tickets. I want to buy them today. = شیرین: دو بلیت می‌خواهم. می‌خواهم امروز آن‌ها را بخرم.
      Ben: My brother wants to come with us. = بن: برادرم می‌خواهد با ما بیاید.
    explanation: |
      شیرین آهنگی را «خیلی» دوست دارد. «خیلی» کجای جمله‌اش آمده؟ آخر، و آن هم دوکلمه‌ای: `I like it very much.` کلمهٔ `very` به‌تنهایی با صفت می‌آید و هیچ‌وقت پیش از فعل نمی‌نشیند.

      حالا `want` را پیدا کنید. یک بار بعدش اسم آمده: `want two tickets`. یک بار بعدش فعل آمده و بینشان `to` هست: `want to buy`. در جملهٔ آخر ببینید `s` به کدام فعل چسبیده: فقط به `wants`. فعلِ بعد از `to` همیشه ساده است و فاعل هم تکرار نمی‌شود.

      کشف سوم: به امید گفتند `him`، نه `he`، و به خواهرش `her`، نه `she`. ضمیر وقتی **بعد از** فعل یا حرف اضافه می‌آید شکل دیگری دارد. در متن سه تای دیگر هم هست: `me` به جای `I`، `us` به جای `we` و `them` به جای `they`. فقط `you` و `it` عوض نمی‌شوند.

      منفی و سؤالِ `like` و `want` مثل بقیهٔ فعل‌ها با `do` و `does` است.
    examples: |
      I like music. = موسیقی دوست دارم.
      She likes cats very much. = او گربه‌ها را خیلی دوست دارد.
      We want a taxi. = تاکسی می‌خواهیم.
      They want to learn Persian. = می‌خواهند فارسی یاد بگیرند.
      Do you want to come with me? = می‌خواهی با من بیایی؟
      I don't know them. = آن‌ها را نمی‌شناسم.
    practice:
      - fill: Ben wants ___ see Omid.
        answer: to
        why: بین `want` و فعل `to` می‌آید.
      - choose: Omid is nice. Shirin likes ___.
        options: him | he | his
        answer: him
        why: بعد از فعل ضمیر مفعولی می‌آید.
      - fill: We like this park very ___.
        answer: much
        why: با فعل `very much` می‌آید.
      - translate: آب می‌خواهم.
        answer: I <want> (|some) water.
        why: پیش از اسم `to` نمی‌آید.
    summary: عبارت `very much` آخر جمله می‌آید. بعد از `want` یا اسم می‌آید یا `to` و فعل ساده. ضمیرِ بعد از فعل مفعولی است.
  - kind: contrast
    explanation: |
      در «می‌خواهم بروم» هر دو فعل شناسه دارند. انگلیسی فقط اولی را صرف می‌کند و دومی را با `to` و به شکل ساده می‌آورد: `I want to go` و `She wants to go`. «که» را هم ترجمه نکنید. اگر چیزی می‌خواهید، نه کاری، `to` لازم نیست: `I want tea.`

      **«خیلی دوست دارم»** را نمی‌شود کلمه به کلمه گفت. «دوست داشتن» یک کلمه است، `like`، و «خیلی» به شکل `very much` بعد از مفعول می‌آید: `I like tea very much.` مفعول را هم نمی‌شود انداخت؛ دست‌کم `it` بگذارید. برای علاقهٔ کلی به چیزهای شمردنی، اسم را جمع ببندید: «سیب دوست دارم» می‌شود `I like apples`.

      **«را»** در انگلیسی نیست، ولی خودِ ضمیر عوض می‌شود:

      - مرا: `me`
      - تو را، شما را: `you`
      - او را: `him` برای مرد، `her` برای زن
      - آن را: `it`
      - ما را: `us`
      - آن‌ها را: `them`

      بعد از حرف اضافه هم همین‌ها می‌آیند: «با ما» می‌شود `with us`.
    examples: |
      I want to sleep. = می‌خواهم بخوابم.
      Kian wants to be a pilot. = کیان می‌خواهد خلبان شود.
      I don't want to drive. = نمی‌خواهم رانندگی کنم.
      We like Shiraz very much. = شیراز را خیلی دوست داریم.
      My parents love me. = پدر و مادرم مرا دوست دارند.
      Leila works with him. = لیلا با او (مرد) کار می‌کند.
    practice:
      - choose: «می‌خواهم بخوانم» کدام است؟
        options: I want to read. | I want read. | I want that I read.
        answer: I want to read.
        why: فعل دوم با `to` می‌آید.
      - fill: Tom knows ___.
        hint: «ما را»
        answer: us
        why: شکل مفعولی `we` می‌شود `us`.
      - choose: «خیلی دوستش دارم» دربارهٔ یک کتاب کدام است؟
        options: I like it very much. | I very like it. | I like very much.
        answer: I like it very much.
        why: اول مفعول می‌آید و بعد `very much`.
      - translate: می‌خواهیم بازی کنیم.
        answer: We want <to play>.
        why: فعل دوم شناسه ندارد و `to` می‌گیرد.
    summary: فعل دوم را با `to` بیاورید، «خیلی» را به آخر جمله ببرید و به جای «را» ضمیر مفعولی بگذارید.
mistakes: |
  I very like it. = I like it very much. = در «خیلی دوستش دارم» قید پیش از فعل است.
  I want that I go. = I want to go. = ترجمهٔ کلمه به کلمهٔ «می‌خواهم که بروم» است.
  I know he. = I know him. = «او» در فارسی برای فاعل و مفعول یک شکل دارد.
flashcards: |
  like = دوست داشتن، خوش آمدن = Do you like fish?
  love = خیلی دوست داشتن، عاشق بودن = We love our city.
  want = خواستن = What do you want?
  very much = خیلی (با فعل) = He likes tennis very much.
  buy = خریدن = I want to buy a hat.
  learn = یاد گرفتن = Children learn every day.
  see = دیدن = I see him on Monday.
  help = کمک کردن = My sister helps us.
  visit = دیدن کردن، سر زدن = We visit them in summer.
  travel = سفر کردن = Anna wants to travel.
  music = موسیقی = This music is beautiful.
  song = آهنگ، ترانه = I know this song.
  with = با = She lives with her aunt.
