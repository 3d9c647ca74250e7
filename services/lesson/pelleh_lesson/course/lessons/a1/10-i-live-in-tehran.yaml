title: زندگی می‌کنم، کار می‌کنم
stage: زندگی روزمره
objective: می‌توانم با زمان حال ساده و ترتیب درست کلمه‌ها بگویم کجا زندگی می‌کنم و معمولاً چه می‌کنم.
topics:
  verbs: فعل‌های پرکاربرد
  word-order: ترتیب فاعل، فعل و مفعول
  present-simple: حال ساده با `I`، `you`، `we` و `they`
skills: [grammar, vocabulary, speaking]
goals: [everyday, work, study]
methods:
  - kind: contrast
    explanation: |
      جملهٔ فارسی با فعل تمام می‌شود: «من چای می‌نوشم». در انگلیسی فعل **نفر دوم** صف است: `I drink tea`، یعنی «من می‌نوشم چای». اول فاعل، بعد فعل و بعد مفعول.

      برای کارهای همیشگی، انگلیسی نه «می» دارد و نه شناسه. با `I`، `you`، `we` و `they` و هر فاعل جمع، خودِ فعل را بدون تغییر می‌آوریم. به این زمان **حال ساده** می‌گویند. چون فعل نشان نمی‌دهد چه کسی کار را می‌کند، فاعل را نمی‌شود انداخت: «می‌خوانیم» می‌شود `we read`.

      سه فرق دیگر:

      - «را» ترجمه نمی‌شود؛ جای کلمه نشان می‌دهد که مفعول است.
      - «کار می‌کنم» و «زندگی می‌کنم» در انگلیسی یک کلمه‌اند: `work` و `live`. پیش از آن‌ها `am` یا `are` نگذارید.
      - جا و زمان به آخر جمله می‌روند، اول جا و بعد زمان: `I study English at home every day.`

      برای «در» پیش از شهر و کشور `in` بگویید. «انگلیسی صحبت کردن» هم حرف اضافه نمی‌خواهد: `speak English`.
    examples: |
      I drink tea. = چای می‌نوشم.
      We live in Mashhad. = در مشهد زندگی می‌کنیم.
      They speak German. = آن‌ها آلمانی صحبت می‌کنند.
      You read good books. = تو کتاب‌های خوبی می‌خوانی.
      My parents work in a bank. = پدر و مادرم در بانک کار می‌کنند.
      I study English at home every day. = هر روز در خانه انگلیسی می‌خوانم.
    practice:
      - choose: «نان می‌خوریم» کدام است؟
        options: We eat bread. | We bread eat. | Eat bread we.
        answer: We eat bread.
        why: فعل بین فاعل و مفعول می‌آید.
      - fill: I ___ in Karaj.
        hint: «زندگی می‌کنم»
        answer: live
        why: «زندگی کردن» یک کلمه است.
      - fill: ___ play tennis.
        hint: «بازی می‌کنند»؛ فاعل را بنویسید
        answer: They
        why: شناسهٔ «ـَند» می‌شود `they`.
      - translate: آب می‌نوشم.
        answer: I <drink> water.
        why: اول فاعل، بعد فعل و بعد مفعول.
    summary: ترتیب جمله فاعل، فعل، مفعول، جا و زمان است. فعلِ حال ساده با `I`، `you`، `we` و `they` تغییر نمی‌کند.
  - kind: task
    passage: |
      Hi! I am Shirin. I live in Rasht. = سلام! من شیرین هستم. در رشت زندگی می‌کنم.
      I work in a hospital. I speak Persian and English. = در بیمارستان کار می‌کنم. فارسی و انگلیسی صحبت می‌کنم.
      My friends and I play tennis in the park every day. = من و دوستانم هر روز در پارک تنیس بازی می‌کنیم.
    explanation: |
      می‌خواهید خودتان را به یک دوست خارجی معرفی کنید. برای هر جمله به این سؤال‌ها به همین ترتیب جواب بدهید: **چه کسی؟ چه می‌کند؟ چه چیزی را؟ کجا؟ کِی؟** هر کدام را لازم نداشتید رد کنید، ولی دو تای اول همیشه باید باشند.

      **جملهٔ اول، محل زندگی:** چه کسی؟ `I`. چه می‌کند؟ `live`. کجا؟ `in Rasht`. تمام شد. وسوسه نشوید `am` را اضافه کنید؛ `live` خودش فعل جمله است.

      **جملهٔ دوم، کار یا درس:** با `I work` یا `I study` شروع کنید و جا یا رشته را بعدش بیاورید.

      **جملهٔ سوم، زبان‌ها:** بعد از `I speak` مستقیم نام زبان را بگویید. برخلاف فارسی، منتظر آخر جمله نمانید تا فعل را بگویید.

      **جملهٔ چهارم، یک عادت با دیگران:** فاعل را `we`، `they` یا مثلاً `my friends` کنید. فعل همان شکل ساده می‌ماند، با `you` هم همین‌طور. آخر جمله `every day` (هر روز) را بگذارید. این شکل فعل که برای عادت‌هاست «حال ساده» نام دارد.
    examples: |
      I work here. = اینجا کار می‌کنم.
      I study Chinese. = چینی می‌خوانم.
      You speak Persian! = شما فارسی صحبت می‌کنید!
      We eat rice every day. = هر روز برنج می‌خوریم.
      My sons watch TV at home. = پسرهایم در خانه تلویزیون تماشا می‌کنند.
      They live in a small city. = آن‌ها در شهر کوچکی زندگی می‌کنند.
    practice:
      - choose: I ___ in a shop.
        options: work | am work | working
        answer: work
        why: فعل اصلی `am` نمی‌خواهد.
      - fill: We ___ English in class.
        hint: «صحبت می‌کنیم»
        answer: speak
        why: با نام زبان `speak` می‌آید.
      - fill: I live ___ Kerman.
        answer: in
        why: پیش از شهر `in` می‌آید.
      - translate: آن‌ها سیب می‌خورند.
        answer: They <(eat|are eating)> (apples|an apple).
        why: فعل پیش از مفعول می‌آید.
    summary: جمله را با «چه کسی» و «چه می‌کند» شروع کنید و بعد چیز، جا و زمان را بیاورید.
mistakes: |
  I English study. = I study English. = در فارسی فعل آخر جمله می‌آید.
  I am live in Qom. = I live in Qom. = شناسهٔ «ـَم» را با `am` اشتباه گرفته‌ایم.
  Work in a hotel. = We work in a hotel. = در «کار می‌کنیم» فاعل داخل فعل است، ولی انگلیسی آن را جدا می‌خواهد.
flashcards: |
  live = زندگی کردن = My aunts live in Canada.
  work = کار کردن؛ کار = We work every day.
  study = درس خواندن = They study in England.
  speak = صحبت کردن = I speak two languages.
  read = خواندن = The children read at home.
  write = نوشتن = I write short books.
  eat = خوردن = Cats eat fish.
  drink = نوشیدن = We drink hot tea.
  play = بازی کردن = The children play here.
  tea = چای = This tea is good.
  water = آب = The water is hot.
  bread = نان = We have bread.
  rice = برنج = This rice is from Gilan.
  Persian = فارسی = Persian is a beautiful language.
  hospital = بیمارستان = The hospital is new.
  park = پارک = This park is small.
  every day = هر روز = I read every day.
  at home = در خانه = My mother is at home.
