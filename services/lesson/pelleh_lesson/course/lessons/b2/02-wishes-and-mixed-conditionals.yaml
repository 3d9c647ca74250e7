title: کاش… (آرزو، حسرت و شرطی ترکیبی)
stage: گذشته‌ای که نشد، آینده‌ای که در راه است
objective: می‌توانم با `wish` و `if only` یک آرزو، یک حسرت و یک گله را بگویم و اثر گذشته بر امروز را با شرطی ترکیبی بیان کنم.
topics:
  present-wish: آرزو و گله دربارهٔ حال
  regret: حسرت گذشته با `wish` و `if only`
  mixed: شرطی ترکیبی
skills: [grammar, speaking]
goals: [everyday, emigration]
methods:
  - kind: rule
    explanation: |
      «کاش» در انگلیسی `I wish` است و فعل پس از آن یک پله به عقب می‌رود: برای حال، گذشتهٔ ساده (`I wish I knew`) و برای گذشته، `had` و قسمت سوم (`I wish I had known`). عبارت `if only` همین ساخت را دارد و پراحساس‌تر است.

      - **حال:** `can` به `could` تبدیل می‌شود و `be` به `were`. در گفتار، با `I` و `he` شکل `was` هم رایج است.
      - **گله:** اگر می‌خواهید کسی یا چیزی رفتارش را عوض کند، `would` بیاورید: `I wish it would stop.` برای توانایی خودتان `could` بگویید.
      - **آرزوی شدنی:** «امیدوارم قبول شوی» با `hope` و زمان حال گفته می‌شود.

      در فارسی «کاش می‌دانستم» هم برای امروز است و هم برای دیروز، پس همیشه اول زمان را مشخص کنید.

      در **شرطی ترکیبی** هر نیمهٔ جمله زمان خودش را دارد. شرطِ گذشته با نتیجهٔ امروز: `had` و قسمت سوم، سپس `would` و فعل ساده. ویژگی همیشگی با نتیجهٔ گذشته: گذشتهٔ ساده، سپس `would have` و قسمت سوم. واژه‌هایی مثل `now` و `yesterday` راهنمای شما هستند.
    examples: |
      I wish I had a sister. = کاش خواهر داشتم.
      If only I could swim! = ای کاش شنا بلد بودم!
      I wish you would close the door. = کاش در را ببندی.
      She wishes she hadn't cut her hair. = آرزو می‌کند کاش موهایش را کوتاه نکرده بود.
      If I had saved money, I would own a house now. = اگر پول پس‌انداز کرده بودم، حالا خانه داشتم.
      If he were more patient, he wouldn't have left so early. = اگر آدم صبورتری بود، آن‌قدر زود نمی‌رفت.
    practice:
      - fill: This bag is heavy. I wish it ___ lighter.
        hint: شکل درست `be`
        answer: (were|was)
        why: آرزوی حال فعل گذشته می‌گیرد.
      - choose: I feel ill. I wish I ___ that fish last night.
        options: hadn't eaten | don't eat | wouldn't eat
        answer: hadn't eaten
        why: حسرت دربارهٔ دیشب است.
      - choose: If we had turned left, we ___ there by now.
        options: would be | will be | had been
        answer: would be
        why: نتیجه دربارهٔ حالاست.
      - fill: I wish that baby ___ stop crying.
        hint: فعل کمکی برای گله
        answer: would
        why: تغییر رفتار دیگری را می‌خواهیم.
    summary: پس از `wish` گذشتهٔ ساده برای حال، `had` و قسمت سوم برای گذشته و `would` برای گله می‌آید. در شرطی ترکیبی زمان هر نیمه را جدا انتخاب کنید.
  - kind: task
    passage: |
      Dear Nasim, I have been in Toronto for a month. = نسیم عزیز، یک ماه است که در تورنتو هستم.
      I wish you were here, and I wish I could drive. = کاش اینجا بودی و کاش رانندگی بلد بودم.
      If only I had packed warmer clothes! = ای کاش لباس گرم‌تر برداشته بودم!
      If I had listened to you, I wouldn't be so cold now. = اگر به حرفت گوش داده بودم، حالا این‌قدر سردم نبود.
      I wish the man upstairs would turn his music down. = کاش مرد طبقهٔ بالا صدای موسیقی‌اش را کم کند.
      If I weren't so shy, I would have spoken to him yesterday. = اگر این‌قدر خجالتی نبودم، دیروز با او حرف می‌زدم.
      I hope you visit soon. = امیدوارم به‌زودی به دیدنم بیایی.
    explanation: |
      می‌خواهید برای دوستی درد دل بنویسید. برای آنچه امروز کم دارید، `I wish` را با فعل گذشته بیاورید و برای آنچه از آن پشیمانید، با `had` و قسمت سوم. نامهٔ بالا را الگو بگیرید و گام‌به‌گام بنویسید.

      **گام ۱:** یک کمبود امروز را پیدا کنید. «اینجا نیستی» می‌شود `I wish you were here` و «بلد نیستم» می‌شود `I wish I could`.

      **گام ۲:** یک پشیمانی اضافه کنید. اگر خیلی دلتان می‌سوزد، با `If only` شروع کنید.

      **گام ۳:** بگویید آن تصمیم با امروزتان چه کرده است. شرط در گذشته می‌ماند، ولی نتیجه فقط `would` و فعل ساده می‌گیرد. برعکسش هم می‌شود: خجالتی بودن همیشگی است (`weren't`) و نتیجه‌اش مال دیروز (`would have spoken`). فارسی برای همهٔ این‌ها یک شکل فعل دارد و انگلیسی نه.

      **گام ۴:** از رفتار کسی گله کنید: `wish` به‌اضافهٔ `would`.

      **گام ۵:** با چیزی که واقعاً ممکن است تمام کنید. اینجا `hope` با زمان حال درست است، نه `wish`.
    examples: |
      I wish we lived nearer. = کاش نزدیک‌تر زندگی می‌کردیم.
      I wish I could play the piano. = کاش می‌توانستم پیانو بزنم.
      If only we had kept those letters! = ای کاش آن نامه‌ها را نگه داشته بودیم!
      I wish the bus would come. = کاش اتوبوس بیاید.
      If she had accepted the offer, she would be in Rome today. = اگر پیشنهاد را پذیرفته بود، امروز در رم بود.
      If I liked fish, I would have ordered it. = اگر ماهی دوست داشتم، سفارشش داده بودم.
    practice:
      - choose: I ___ you enjoy the concert tomorrow.
        options: hope | wish | if only
        answer: hope
        why: این آرزو شدنی است.
      - fill: I missed the wedding. If only I ___ there!
        hint: شکل درست `be`
        answer: had been
        why: عروسی گذشته است.
      - fill: I can't sing. I wish I ___.
        answer: could
        why: پس از `wish` فعل `can` یک پله عقب می‌رود.
      - choose: If Dara ___ the plants, they would be alive now.
        options: had watered | has watered | waters
        answer: had watered
        why: شرط در گذشته است و نتیجه در حال.
    summary: کمبود امروز با فعل گذشته، پشیمانی با `had`، گله با `would` و امید واقعی با `hope` گفته می‌شود.
mistakes: |
  I wish I have a car. = I wish I had a car. = چون آرزو دربارهٔ حالاست، زبان‌آموز فعل حال می‌آورد؛ ولی فعل باید یک پله عقب برود.
  I wish I didn't say that yesterday. = I wish I hadn't said that yesterday. = «کاش نمی‌گفتم» در فارسی برای گذشته هم به کار می‌رود.
  I wish you pass your test. = I hope you pass your test. = «آرزو می‌کنم» برای چیز شدنی `hope` است.
flashcards: |
  if only = ای کاش = If only it were summer!
  I wish I could = کاش می‌توانستم = I wish I could stay longer.
  have no regrets = پشیمان نبودن = I have no regrets about moving.
  homesick = دلتنگ وطن = I wish I weren't so homesick.
  What a pity! = چه حیف! = What a pity! I wish I had seen it.
  get on my nerves = روی اعصابم رفتن = That noise gets on my nerves.
  better off = در وضع بهتر = We would be better off if we had waited.
  take someone's advice = به توصیهٔ کسی عمل کردن = I wish I had taken her advice.
  turn back the clock = زمان را به عقب برگرداندن = Nobody can turn back the clock.
  make the most of = بیشترین بهره را بردن از = Make the most of your time here.
