title: هوا، ماه‌ها و فصل‌ها
stage: زمان، هوا و خانه
objective: می‌توانم با `it` بگویم هوا در هر فصل و ماه چطور است.
topics:
  dummy-it: فاعل `it` برای هوا
  weather: کلمه‌های آب‌وهوا
  months-seasons: ماه‌ها و فصل‌ها با `in`
skills: [vocabulary, grammar]
goals: [everyday, travel, emigration]
methods:
  - kind: contrast
    explanation: |
      «سرد است» در فارسی جملهٔ کاملی است. جملهٔ انگلیسی بدون فاعل نمی‌ماند، پس یک `it` بی‌معنی جای فاعل را پر می‌کند: `It is cold.` همان کاری که برای ساعت کردید. سؤالش `Is it cold?` است.

      فارسی از «آفتاب» با «ی» صفت می‌سازد و انگلیسی با `y`: `sunny` (آفتابی)، `cloudy` (ابری)، `windy` (بادی)، `rainy` (بارانی). پیش از صفت‌ها `is` می‌آید. اما «باران می‌بارد» و «برف می‌بارد» هر کدام یک فعل‌اند و `is` نمی‌خواهند: `It rains` و `It snows`. «هوا چطور است؟» می‌شود `How is the weather?` یا `What is the weather like?`

      پیش از فصل و ماه `in` بگذارید. ماه‌ها با حرف بزرگ شروع می‌شوند و تلفظشان با نام‌های فرانسوی‌ای که ما می‌گوییم فرق دارد:

      - زمستان، `winter`: `December` (دسامبر)، `January` (ژانویه)، `February` (فوریه)
      - بهار، `spring`: `March` (مارس)، `April` (آوریل)، `May` (مه)
      - تابستان، `summer`: `June` (ژوئن)، `July` (ژوئیه)، `August` (اوت)
      - پاییز، `~fall/autumn~`: `September` (سپتامبر)، `October` (اکتبر)، `November` (نوامبر)

      سال میلادی از ژانویه شروع می‌شود و نوروز در ماه مارس است.
    examples: |
      It is cold. = سرد است.
      It is sunny today. = امروز آفتابی است.
      Is it windy? = باد می‌آید؟
      It rains in April. = در آوریل باران می‌بارد.
      It doesn't snow in summer. = تابستان برف نمی‌بارد.
      My birthday is in October. = تولدم در اکتبر است.
    practice:
      - choose: «ابری است» کدام است؟
        options: It is cloudy. | Is cloudy. | It cloudy.
        answer: It is cloudy.
        why: هم `it` لازم است و هم `is`.
      - fill: Nowruz is ___ March.
        answer: in
        why: پیش از ماه `in` می‌آید.
      - fill: It ___ in Moscow in March.
        hint: «برف می‌بارد»، حال ساده
        answer: snows
        why: با `it` فعل `s` می‌گیرد.
      - translate: بارانی است.
        answer: <It> is (rainy|raining).
        why: جملهٔ هوا با `it` شروع می‌شود.
    summary: جمله‌های هوا با `it` شروع می‌شوند. پیش از ماه و فصل `in` می‌آید.
  - kind: discovery
    passage: |
      Ben: How is the weather in Tabriz? = بن: هوای تبریز چطور است؟
      Shirin: In December, January and February it is very cold. It snows. = شیرین: در دسامبر، ژانویه و فوریه خیلی سرد است. برف می‌بارد.
      Ben: Does it rain in spring? = بن: بهار باران می‌بارد؟
      Shirin: Yes, it rains in March, April and May. = شیرین: بله، در مارس، آوریل و مه باران می‌بارد.
      Ben: Is it hot in summer? = بن: تابستان گرم است؟
      Shirin: Yes. It is sunny in June, July and August. = شیرین: بله. ژوئن، ژوئیه و اوت آفتابی است.
      Ben: And in September, October and November? = بن: سپتامبر، اکتبر و نوامبر چطور؟
      Shirin: In ~fall/autumn~ it is cloudy and windy. = شیرین: پاییز ابری است و باد می‌آید.
    explanation: |
      بن می‌خواهد بداند کِی به تبریز سفر کند. در گفت‌وگو کلمهٔ `it` را بشمارید و بعد در ترجمه دنبالش بگردید. نیست! این `it` به چیزی اشاره نمی‌کند؛ فقط آمده چون جملهٔ انگلیسی فاعل می‌خواهد. هر وقت از هوا حرف می‌زنید با آن شروع کنید.

      بعد از `it` دو الگو می‌بینید. گاهی `is` و یک صفت آمده: `it is sunny`. گاهی فقط یک فعل با `s`: `it rains`. این دو را قاطی نکنید. سؤال‌های بن هم همین را نشان می‌دهد: برای صفت گفت `Is it` و برای فعل `Does it`. منفی‌ها هم `it isn't` و `it doesn't` هستند.

      حالا ماه‌ها را پیدا کنید. هر دوازده تا به ترتیب و فصل به فصل آمده‌اند. چه شباهتی دارند؟ همه حرف اول بزرگ دارند، ولی فصل‌ها نه. پیش از هر دو هم یک حرف اضافه آمده: `in`.

      خودتان امتحان کنید: به جای شیرین، هوای شهرتان را در چهار فصل بگویید.
    examples: |
      It is warm here. = اینجا گرم و مطبوع است.
      It isn't cold in May. = در ماه مه سرد نیست.
      It snows in Canada. = در کانادا برف می‌بارد.
      Is it sunny in Yazd? = در یزد آفتابی است؟
      What is the weather like today? = امروز هوا چطور است؟
      Spring is a beautiful season. = بهار فصل زیبایی است.
    practice:
      - fill: In Tabriz, ___ is windy in November.
        answer: it
        why: جملهٔ هوا فاعل `it` می‌خواهد.
      - choose: ___ it snow in your city?
        options: Does | Is | Do
        answer: Does
        why: کلمهٔ `snow` اینجا فعل است.
      - fill: March, ___, May
        hint: ماه جاافتاده
        answer: April
        why: آوریل بین مارس و مه است.
      - choose: ماه `January` در تبریز در کدام فصل است؟
        options: winter | summer | spring
        answer: winter
        why: ژانویه در زمستان است.
    summary: برای هوا یا `it is` و صفت بگویید یا `it` و فعل. ماه‌ها حرف بزرگ دارند و مثل فصل‌ها با `in` می‌آیند.
mistakes: |
  Is cold today. = It is cold today. = «امروز سرد است» در فارسی فاعل نمی‌خواهد.
  The air is rainy. = It is rainy. = «هوا» را `air` ترجمه کرده‌ایم که هوای تنفس است.
  Rain comes in spring. = It rains in spring. = «باران می‌آید» را کلمه به کلمه گفته‌ایم؛ شکل معمول با `it` است.
flashcards: |
  weather = آب‌وهوا = The weather is nice.
  cold = سرد = It is cold at night.
  warm = گرم و مطبوع = It is warm in the afternoon.
  sunny = آفتابی = It is a sunny day.
  cloudy = ابری = Is it cloudy in London?
  windy = بادی، پرباد = Manjil is a windy city.
  rainy = بارانی = October is a rainy month here.
  rain = باران؛ باران باریدن = It rains in Rasht.
  snow = برف؛ برف باریدن = Does it snow in Ardabil?
  spring = بهار = The park is green in spring.
  summer = تابستان = We go to Gilan in summer.
  ~fall/autumn~ = پاییز = School starts in the ~fall/autumn~.
  winter = زمستان = Winter is long in Canada.
  season = فصل = A year has four seasons.
  month = ماه (تقویم) = February is a short month.
  birthday = روز تولد = When is your birthday?
