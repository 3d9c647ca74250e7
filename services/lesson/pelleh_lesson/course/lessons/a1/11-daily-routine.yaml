title: برنامهٔ روزانهٔ او
stage: زندگی روزمره
objective: می‌توانم کارهای روزانهٔ یک نفرِ دیگر را با پسوند درست سوم‌شخص توصیف کنم.
topics:
  third-person: کدام فاعل `s` می‌خواهد
  spelling: املای `es` و `ies`
  routine: کارهای روزانه
skills: [grammar, vocabulary, reading]
goals: [everyday, work, study]
methods:
  - kind: discovery
    passage: |
      I get up late, but my sister gets up early. = من دیر بیدار می‌شوم، ولی خواهرم زود بیدار می‌شود.
      I drink tea, but she drinks coffee. = من چای می‌نوشم، ولی او قهوه می‌نوشد.
      I go to work, and she goes to school. = من سر کار می‌روم و او به مدرسه می‌رود.
      In the evening I watch TV, and she studies. = عصرها من تلویزیون تماشا می‌کنم و او درس می‌خواند.
      Then we have dinner, and she washes the cups. = بعد شام می‌خوریم و او فنجان‌ها را می‌شوید.
    explanation: |
      امید روز خودش را با روز خواهرش مقایسه می‌کند. فعل‌ها را دوتادوتا ببینید: `I drink` ولی `she drinks`. هر جا فاعل خواهر است، آخر فعل یک `s` آمده. با `he`، `it` و نام هر یک نفر هم همین می‌شود، اما با `we`، `they` و `you` نه.

      این `s` نشانهٔ جمع نیست؛ کار «ـَد» را در «می‌نوشد» می‌کند. در `gets up` هم به خودِ فعل چسبیده، نه به `up`.

      سه فعلِ متن بیشتر از یک حرف گرفته‌اند. پیدایشان کردید؟ `goes`، `washes` و `studies`. سعی کنید `wash` را با یک «س» تنها بگویید؛ سخت است. برای همین بعد از `sh`، `ch`، `s` و `x` پسوند `es` می‌آید. `go` و `do` هم `es` می‌گیرند. در `study` پیش از `y` حرف بی‌صدا هست و `y` به `ies` تبدیل شده، ولی `play` فقط `plays` می‌شود.

      و `have dinner`؟ برای وعده‌های غذا `have` یعنی «خوردن» و شکل سوم‌شخصش همان `has` است که می‌شناسید.
    examples: |
      He works in a shop. = او در مغازه کار می‌کند.
      Kate reads in the morning. = کیت صبح‌ها کتاب می‌خواند.
      My cat sleeps here. = گربه‌ام اینجا می‌خوابد.
      She has lunch at home. = او ناهار را در خانه می‌خورد.
      Sam finishes work late. = سام کارش را دیر تمام می‌کند.
      Dara goes to bed early. = دارا زود به رختخواب می‌رود.
    practice:
      - choose: Omid's sister ___ English.
        options: speaks | speak | is speak
        answer: speaks
        why: فاعل یک نفرِ دیگر است.
      - fill: He ___ to the bank every day.
        hint: حال سادهٔ `go`
        answer: goes
        why: فعل `go` پسوند `es` می‌گیرد.
      - fill: They ___ early.
        hint: «می‌خوابند»
        answer: (sleep|go to bed|go to sleep)
        why: با `they` فعل پسوند ندارد.
      - translate: علی نان می‌خورد.
        answer: Ali <(eats|is eating)> bread.
        why: با نام یک نفر فعل `s` می‌گیرد.
    summary: وقتی فاعل یک نفر یا یک چیزِ دیگر است، فعل حال ساده `s`، `es` یا `ies` می‌گیرد.
  - kind: rule
    explanation: |
      در حال ساده فقط یک جا فعل عوض می‌شود: با `he`، `she` و `it` به آخرش `s` اضافه می‌کنیم. `I live` ولی `he lives`. فارسی برای هر شخص یک شناسه دارد و انگلیسی فقط همین یکی را؛ برای همین راحت فراموش می‌شود.

      **قدم اول: فاعل را بسنجید.** آیا می‌شود به جایش `he`، `she` یا `it` گذاشت؟ برای `my friend` می‌شود، پس `my friend lives`. برای `my friends` نمی‌شود، پس `my friends live`. اگر یک فاعل دو فعل دارد، هر دو پسوند می‌گیرند.

      **قدم دوم: املا را انتخاب کنید.** قاعده‌ها مثل جمع اسم‌هاست:

      - بیشتر فعل‌ها `s` می‌گیرند: `starts`، `plays`.
      - بعد از `sh`، `ch`، `s`، `x` و `o` پسوند `es` می‌آید: `watches`، `goes`.
      - حرف بی‌صدا و `y` می‌شود `ies`: `studies`.
      - فعل `have` می‌شود `has`.

      عبارت‌های روزانه را یک‌جا یاد بگیرید و پسوند را به کلمهٔ اول بدهید: `gets up`، `goes to work`، `has breakfast`. در `goes home` حرف اضافهٔ `to` نمی‌آید.
    examples: |
      She lives in Yazd. = او در یزد زندگی می‌کند.
      Ben plays tennis. = بن تنیس بازی می‌کند.
      The class starts early. = کلاس زود شروع می‌شود.
      My father watches TV in the evening. = پدرم عصرها تلویزیون تماشا می‌کند.
      Leila studies German. = لیلا آلمانی می‌خواند.
      He gets up and has breakfast. = او بیدار می‌شود و صبحانه می‌خورد.
    practice:
      - fill: Anna ___ books for children.
        hint: حال سادهٔ `write`
        answer: writes
        why: آنا یعنی `she`، پس `s` لازم است.
      - choose: My uncles ___ in Qom.
        options: work | works | workes
        answer: work
        why: فاعل جمع است.
      - fill: Tom ___ his hair every day.
        hint: حال سادهٔ `wash`
        answer: washes
        why: بعد از `sh` پسوند `es` می‌آید.
      - choose: Shirin ___ late.
        options: gets up | get ups | get up
        answer: gets up
        why: پسوند به کلمهٔ اول می‌چسبد.
    summary: اول ببینید فاعل `he`، `she` یا `it` هست یا نه. اگر هست، پسوند را با املای درست به فعل بدهید.
mistakes: |
  He work here. = He works here. = شکل سادهٔ فعل را برای همهٔ شخص‌ها به کار برده‌ایم.
  My friends plays here. = My friends play here. = پسوند فعل را با نشانهٔ جمع اشتباه گرفته‌ایم.
  She goes to home. = She goes home. = «به خانه» را کلمه به کلمه ترجمه کرده‌ایم.
flashcards: |
  get up = از خواب بلند شدن = The baby gets up early.
  go = رفتن = Kian goes to the park.
  come = آمدن = She comes home late.
  wash = شستن = He washes the apples.
  start = شروع کردن، شروع شدن = The film starts late.
  finish = تمام کردن، تمام شدن = School finishes early.
  sleep = خوابیدن = Our dog sleeps in a box.
  teach = درس دادن = Kate teaches English.
  breakfast = صبحانه = Breakfast is ready.
  lunch = ناهار = We have lunch here.
  dinner = شام = My father cooks dinner.
  coffee = قهوه = This coffee is hot.
  school = مدرسه = Their school is big.
  early = زود = Farmers start work early.
  in the morning = صبح‌ها، هنگام صبح = He studies in the morning.
  in the evening = عصرها، سرِ شب = She reads in the evening.
  then = بعد، سپس = I eat, and then I sleep.
