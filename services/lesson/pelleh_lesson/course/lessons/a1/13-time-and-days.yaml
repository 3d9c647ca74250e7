title: ساعت و روزهای هفته
stage: زمان، هوا و خانه
objective: می‌توانم ساعت و روز را بگویم و با `at`، `on` و `in` زمان یک قرار را مشخص کنم.
topics:
  clock: پرسیدن و گفتن ساعت
  days: روزهای هفته
  at-on-in: حرف اضافهٔ زمان
skills: [vocabulary, grammar, speaking]
goals: [everyday, work, travel]
methods:
  - kind: task
    passage: |
      Kate: Are you free on Tuesday? = کیت: سه‌شنبه وقت داری؟
      Omid: In the morning, yes. I work in the afternoon. = امید: صبح، بله. بعدازظهر کار می‌کنم.
      Kate: Good. The class is at half past nine. = کیت: خوب است. کلاس ساعت نه و نیم است.
      Omid: What time does it finish? = امید: چه ساعتی تمام می‌شود؟
      Kate: At eleven o'clock. = کیت: ساعت یازده.
    explanation: |
      برای قرار گذاشتن باید روز و ساعت را بگویید. پیش از روز `on` بگذارید و پیش از ساعت `at`: `on Tuesday at ten` یعنی «سه‌شنبه ساعت ده».

      **روز را انتخاب کنید.** از دوشنبه تا جمعه: `Monday`، `Tuesday`، `Wednesday`، `Thursday`، `Friday`. شنبه `Saturday` است و یکشنبه `Sunday`؛ در بیشتر کشورهای انگلیسی‌زبان این دو روز تعطیل‌اند. همه را با حرف بزرگ بنویسید. اگر قرار `today` (امروز) یا `tomorrow` (فردا) است، حرف اضافه نگذارید.

      **بخش روز را بگویید.** صبح، بعدازظهر و عصر با `in the` می‌آیند، ولی شب `at night` است.

      **ساعت را قطعی کنید.** بپرسید `What time?` ساده‌ترین جواب دو عدد است، اول ساعت و بعد دقیقه: `nine twenty`. برای سرِ ساعت `o'clock` را اضافه کنید. ممکن است طرف مقابل دقیقه را اول بگوید: `half past nine` نه و نیم است، `a quarter past nine` نه و ربع و `a quarter to nine` یک ربع به نه.

      نگرانید دیر شده باشد؟ بپرسید `What time is it?` جواب با `It is` شروع می‌شود.
    examples: |
      It is two o'clock. = ساعت دو است.
      The film is at eight fifteen. = فیلم ساعت هشت و ربع است.
      I am free on Sunday. = یکشنبه وقتم آزاد است.
      We meet in the afternoon. = بعدازظهر همدیگر را می‌بینیم.
      Sam works at night. = سام شب‌ها کار می‌کند.
      The bus comes at a quarter to six. = اتوبوس یک ربع به شش می‌آید.
    practice:
      - fill: The party is ___ Friday.
        hint: حرف اضافهٔ زمان
        answer: on
        why: پیش از روز `on` می‌آید.
      - choose: قرار شما `half past four` است. یعنی چه ساعتی؟
        options: ۴:۳۰ | ۳:۳۰ | ۴:۱۵
        answer: ۴:۳۰
        why: یعنی نیم ساعت از چهار گذشته.
      - fill: Lunch is ___ one o'clock.
        hint: حرف اضافهٔ زمان
        answer: at
        why: پیش از ساعت `at` می‌آید.
      - choose: کیت «پنجشنبه» وقت دارد. کدام روز؟
        options: Thursday | Tuesday | Saturday
        answer: Thursday
        why: پنجشنبه `Thursday` است.
    summary: روز با `on`، ساعت با `at` و بخش روز با `in the` می‌آید. ساعت را با `What time` بپرسید.
  - kind: contrast
    explanation: |
      ما می‌گوییم «جمعه ساعت پنج می‌آیم» و هیچ حرف اضافه‌ای نمی‌آوریم. انگلیسی سه تا دارد: `at` برای ساعت، `on` برای روز و `in` برای صبح، بعدازظهر و عصر: `at five`، `on Friday`، `in the morning`.

      استثنا `at night` است. پیش از `today`، `tomorrow` و `every day` هم مثل فارسی چیزی نمی‌آید.

      **روزها** در فارسی شماره دارند، ولی در انگلیسی نام‌اند و با حرف بزرگ شروع می‌شوند. از شنبه به ترتیب: `Saturday`، `Sunday`، `Monday`، `Tuesday`، `Wednesday`، `Thursday`، `Friday`. مراقب سه‌شنبه و پنجشنبه باشید که شبیه‌اند.

      **«ساعت چند است؟»** می‌شود `What time is it?` در جواب، کلمهٔ «ساعت» را ترجمه نکنید و با `It is` شروع کنید:

      - «سه»، سرِ ساعت: `three o'clock`
      - «سه و ده دقیقه»: `three ten`، بدون «و»
      - «سه و ربع»: `a quarter past three`
      - «سه و نیم»: `half past three` یا `three thirty`
      - «یک ربع به سه»: `a quarter to three`

      کلمهٔ `past` یعنی «گذشته از». `hour` هم یعنی «ساعت»، اما فقط برای مدت: `two hours`.
    examples: |
      What time is it? = ساعت چند است؟
      It's seven ten. = ساعت هفت و ده دقیقه است.
      Today is Wednesday. = امروز چهارشنبه است.
      I get up at six o'clock. = ساعت شش بیدار می‌شوم.
      They play tennis on Monday. = آن‌ها دوشنبه تنیس بازی می‌کنند.
      Leila is busy tomorrow. = لیلا فردا سرش شلوغ است.
    practice:
      - choose: «ساعت ده است» کدام است؟
        options: It is ten o'clock. | Hour is ten. | Is ten o'clock.
        answer: It is ten o'clock.
        why: ساعت را با `It is` می‌گوییم.
      - fill: I walk ___ the evening.
        hint: حرف اضافهٔ زمان
        answer: in
        why: بخش‌های روز با `in` می‌آیند.
      - fill: It is a quarter ___ two.
        hint: ۲:۱۵
        answer: (past|after)
        why: یک ربع از دو گذشته است.
      - translate: فردا شنبه است.
        answer:
          - Tomorrow is <Saturday>.
          - It is <Saturday> tomorrow.
        why: شنبه می‌شود `Saturday`.
    summary: جایی که فارسی حرف اضافه ندارد، انگلیسی `at`، `on` یا `in` می‌خواهد. ساعت با `It is` گفته می‌شود.
mistakes: |
  I work in Monday. = I work on Monday. = «در» را همیشه `in` ترجمه کرده‌ایم.
  Hour is five. = It is five o'clock. = ترجمهٔ کلمه به کلمهٔ «ساعت پنج است» است.
  She comes seven o'clock. = She comes at seven o'clock. = در فارسی پیش از ساعت حرف اضافه نمی‌آید.
flashcards: |
  Saturday = شنبه = We don't work on Saturday.
  Sunday = یکشنبه = Is the shop open on Sunday?
  Monday = دوشنبه = School starts on Monday.
  Tuesday = سه‌شنبه = Ben cooks on Tuesday.
  Wednesday = چهارشنبه = I am at home on Wednesday.
  Thursday = پنجشنبه = Anna comes on Thursday.
  Friday = جمعه = We sleep late on Friday.
  today = امروز = Are you busy today?
  tomorrow = فردا = The party is tomorrow.
  week = هفته = A week has seven days.
  time = وقت، ساعت = What time is dinner?
  o'clock = سرِ ساعتِ … = It is twelve o'clock.
  half past = … و نیم = Breakfast is at half past seven.
  quarter = ربع = It is a quarter past one.
  afternoon = بعدازظهر = She sleeps in the afternoon.
  at night = شب‌ها، هنگام شب = I don't drive at night.
  hour = ساعت (مدت) = The film is two hours long.
  class = کلاس = Our class is at four.
  free = آزاد، بیکار؛ رایگان = Is the doctor free today?
