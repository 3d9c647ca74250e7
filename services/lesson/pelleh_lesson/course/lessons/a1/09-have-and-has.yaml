title: چه چیزهایی دارید؟
stage: زندگی روزمره
objective: می‌توانم با `have` و `has` بگویم خودم و دیگران چه داریم و شکل بریتانیایی `have got` را بفهمم.
topics:
  have-has: انتخاب `have` یا `has`
  belongings: وسایل شخصی و ظاهر
  have-got: شکل `have got`
skills: [grammar, vocabulary]
goals: [everyday, travel]
methods:
  - kind: contrast
    explanation: |
      فعل «داشتن» در فارسی شش شکل دارد، ولی در انگلیسی فقط دو تا: `has` برای `he`، `she`، `it` و هر یک نفر یا یک چیزِ دیگر، و `have` برای `I`، `you`، `we` و `they`. جایش هم بلافاصله بعد از فاعل است: «من دوچرخه دارم» می‌شود `I have a bike`.

      به آن `a` دقت کنید. ما می‌گوییم «ماشین دارم» و «یک» را نمی‌آوریم، اما در انگلیسی یک چیزِ شمردنی بدون `a` یا `an` نمی‌آید. پیش از جمع‌ها و کلمه‌های `hair` (مو) و `money` (پول) آن را نمی‌گذاریم.

      هر «دارم» هم `have` نیست: سن را مثل قبل با `be` بگویید.

      در گفتار بریتانیایی معمولاً `got` را هم اضافه می‌کنند: `I have got` و `she has got`، که کوتاهشان `I've got` و `she's got` است. معنی همان «داشتن» است و هر دو شکل درست‌اند. پس اگر بعد از `she's` کلمهٔ `got` دیدید، آن `'s` یعنی `has`، نه `is`.
    examples: |
      I have a bike. = دوچرخه دارم.
      She has a new phone. = او گوشی نو دارد.
      We have two children. = دو بچه داریم.
      Kian has short hair. = کیان موی کوتاه دارد.
      They have got a big house. = آن‌ها خانهٔ بزرگی دارند.
      He's got an umbrella. = او چتر دارد.
    practice:
      - fill: Anna ___ a camera.
        hint: «دارد»
        answer: (has|has got)
        why: برای یک نفرِ دیگر `has` می‌آید.
      - choose: «کلید دارم» کدام است؟
        options: I have a key. | I a key have. | I has a key.
        answer: I have a key.
        why: فعل `have` بعد از `I` می‌آید.
      - fill: We have ___ a map.
        hint: کلمهٔ اضافه در شکل بریتانیایی
        answer: got
        why: شکل بریتانیایی `have got` است.
      - translate: تو سگ داری.
        answer: You <(have|have got)> a dog.
        why: پیش از `dog` کلمهٔ `a` لازم است.
    summary: با `he`، `she` و `it` فعل `has` می‌آید و با بقیه `have`. شکل `have got` همان معنی را دارد.
  - kind: discovery
    passage: |
      Leila: We have the tickets. I have my passport. = لیلا: بلیت‌ها را داریم. من گذرنامه‌ام را دارم.
      Omid: You have a big bag! = امید: تو کیف بزرگی داری!
      Leila: Yes, and Dara has a small bag. It has two books in it. = لیلا: بله، دارا هم کیف کوچکی دارد. دو کتاب در آن هست.
      Tom: I've got a camera, and Kate has got money. = تام: من دوربین دارم و کیت پول دارد.
    explanation: |
      چند دوست پیش از سفر وسایلشان را مرور می‌کنند. در متن دو کلمه «داشتن» را می‌رساند: `have` و `has`. فاعلِ هر کدام را پیدا کنید. `I`، `you` و `we` با `have` آمده‌اند و `they` هم همین‌طور است. دارا و `it` با `has` آمده‌اند. پس هر جا قبلاً `is` می‌گفتید، حالا `has` بگویید.

      جای فعل کجاست؟ در ترجمه آخر جمله است، ولی در انگلیسی درست بعد از فاعل.

      حالا `a camera` را با ترجمه‌اش مقایسه کنید. فارسی فقط گفته «دوربین»، اما انگلیسی برای یک چیزِ شمردنی `a` یا `an` می‌خواهد. پیش از `two books` و `money` چنین چیزی نیست، چون اولی جمع است و دومی را دانه‌دانه نمی‌شماریم. `hair` هم مثل `money` است.

      تام اهل لندن است و یک کلمه بیشتر می‌گوید: `got`. معنی عوض نشده است. `I've got` یعنی `I have got` و `he's got` یعنی `he has got`. فقط یادتان باشد که سن با هیچ‌کدام نمی‌آید و همچنان `be` می‌خواهد.
    examples: |
      You have a nice room. = اتاق قشنگی داری.
      He has a computer. = او کامپیوتر دارد.
      They have three keys. = آن‌ها سه کلید دارند.
      My cat has green eyes. = گربه‌ام چشم‌های سبز دارد.
      I've got a question. = سؤالی دارم.
      Shirin has got long hair. = شیرین موی بلند دارد.
    practice:
      - choose: Tom and Kate ___ passports.
        options: have | has | are
        answer: have
        why: دو نفر مثل `they` هستند.
      - fill: Dara has ___ old phone.
        hint: «یک»
        answer: an
        why: پیش از `old` کلمهٔ `an` می‌آید.
      - choose: He ___ got a red hat.
        options: has | have | is
        answer: has
        why: با `he` می‌گوییم `has got`.
      - translate: رضا بلیت دارد.
        answer: Reza <(has|has got)> a ticket.
        why: رضا یک نفر است و `has` می‌گیرد.
    summary: هر فاعلی که `is` می‌گیرد، `has` هم می‌گیرد. فعل بعد از فاعل می‌آید و یک چیزِ شمردنی `a` یا `an` می‌خواهد.
mistakes: |
  I have car. = I have a car. = در «ماشین دارم» کلمهٔ «یک» نمی‌آید.
  She have a son. = She has a son. = شکل `have` را برای همه به کار برده‌ایم.
  He has black hairs. = He has black hair. = ما می‌گوییم «موهایش»، ولی موی سر در انگلیسی جمع نمی‌شود.
flashcards: |
  phone = تلفن، گوشی = My phone is old.
  key = کلید = Ben has the key.
  bike = دوچرخه = Her son has a blue bike.
  computer = کامپیوتر = We have one computer.
  camera = دوربین = This camera is new.
  passport = گذرنامه = Anna has a German passport.
  umbrella = چتر = My umbrella is wet.
  money = پول = Where is my money?
  room = اتاق = The hotel has forty rooms.
  question = سؤال = The students have two questions.
  hair = مو = Sam has red hair.
  eye = چشم = Your eyes are beautiful.
  long = بلند، دراز = It is a long film.
  short = کوتاه = She has a short name.
  nice = قشنگ، خوب = You have a nice family.
