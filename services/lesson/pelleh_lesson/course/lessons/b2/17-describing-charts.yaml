title: نمودار را به حرف بیاورید
stage: نوشتن و گفتن برای آزمون و زندگی
objective: می‌توانم روند و سهم‌های یک نمودار را با یک جملهٔ کلی و سه جملهٔ عدددار، به شیوهٔ بخش اول نوشتار آیلتس، توصیف کنم.
topics:
  trends: فعل، اسم و قید برای روندها
  figures: حرف اضافهٔ عددها
  overview: نمای کلی، سهم و مقایسه
skills: [writing, vocabulary]
goals: [study, work]
builds_on: b2-09
methods:
  - kind: task
    passage: |
      The chart shows the number of visitors to a castle from 2010 to 2020. = نمودار شمار بازدیدکنندگان یک قلعه را از ۲۰۱۰ تا ۲۰۲۰ نشان می‌دهد.
      Overall, the castle became more popular. = در مجموع، قلعه محبوب‌تر شد.
      The figure stood at 200 in 2010 and rose steadily to 500. = این رقم در ۲۰۱۰ برابر ۲۰۰ بود و پیوسته تا ۵۰۰ بالا رفت.
      After a sharp increase of 300, it peaked at 800. = پس از افزایش شدید ۳۰۰ نفری، در ۸۰۰ به اوج رسید.
      It then fell slightly, by 50, and remained stable. = سپس اندکی، ۵۰ نفر، کم شد و ثابت ماند.
      Adults accounted for two thirds of visitors, so there were twice as many adults as children. = بزرگسالان دوسوم بازدیدکنندگان بودند، یعنی دو برابر کودکان.
    explanation: |
      گزارش نمودار را در سه گام بنویسید: بگویید نمودار چه نشان می‌دهد، با `Overall` تصویر کلی را بدون جزئیات بدهید و بعد عددهای مهم را بیاورید. علت و نظر شخصی ننویسید؛ نمودار آن‌ها را نشان نمی‌دهد.

      **مداد را روی خط بکشید.** بالا می‌رود؟ `rise` یا `increase`. پایین؟ `fall` یا `decline`. صاف است؟ `remain stable`. بالا و پایین می‌شود؟ `fluctuate`. به قله می‌رسد؟ `peak`. برای سال‌های گذشته فعل را گذشته کنید: `rose` و `fell`.

      **شیب را بگویید.** تند `sharply`، کم `slightly` و یکنواخت `steadily`. برای تنوع، همان را با صفت و اسم بنویسید: `There was a slight fall in visits.`

      **عدد را وصل کنید.** در متن ببینید: مقصد با `to`، اندازهٔ تغییر با `by` و یک نقطه با `at` آمده است. پس از اسم، اندازه با `of` و چیزِ تغییرکرده با `in` می‌آید.

      **سهم‌ها را بسنجید.** `account for` یعنی «تشکیل دادن»، `twice as many as` یعنی «دو برابر» و `double` یعنی «دو برابر شدن». در پایان فعل‌ها را وارسی کنید: `the number of` همیشه مفرد است.
    examples: |
      Sales rose sharply. = فروش به‌شدت بالا رفت.
      Rainfall fluctuated during the spring. = بارندگی در بهار نوسان داشت.
      There was a steady decline in births. = تولدها کاهشی پیوسته داشت.
      The temperature peaked at 41 degrees. = دما در ۴۱ درجه به اوج رسید.
      Rent accounts for half of their spending. = اجاره نیمی از خرجشان را تشکیل می‌دهد.
      Overall, exports doubled. = در مجموع، صادرات دو برابر شد.
    practice:
      - fill: Membership went from 70 to 90, so it grew ___ 20.
        answer: by
        why: بیست اندازهٔ تغییر است.
      - choose: The line is flat, so the figure ___.
        options: remained stable | fluctuated | peaked
        answer: remained stable
        why: خط صاف یعنی بی‌تغییر.
      - fill: There was a ___ rise in costs.
        hint: «شدید»، هم‌خانوادهٔ `sharply`
        answer: sharp
        why: پیش از اسم صفت می‌آید.
      - choose: جملهٔ نمای کلی با کدام واژه شروع می‌شود؟
        options: Overall | Because | Personally
        answer: Overall
        why: این واژه یعنی «در مجموع».
    summary: معرفی، نمای کلی و سپس جزئیات. در هر جمله جهت، شیب و عدد را بگویید و علت نتراشید.
  - kind: contrast
    explanation: |
      در فارسی می‌گوییم «قیمت ده درصد افزایش یافت» و پیش از عدد چیزی نمی‌آوریم. در انگلیسی حرف اضافه معنای عدد را معلوم می‌کند: `rose by 10%` یعنی ده درصد بیشتر شد و `rose to 10%` یعنی به ده درصد رسید. برای یک نقطه `at` می‌آید: `stood at` و `peaked at`.

      **«یافت» را ترجمه نکنید.** `rise` و `increase` خودشان یعنی «افزایش یافتن» و `fall` و `decline` یعنی «کاهش یافتن». `rise` و `fall` مجهول نمی‌شوند و گذشته‌شان `rose` و `fell` است. `raise` یعنی چیزی را بالا بردن. «نوسان داشتن» `fluctuate`، «ثابت ماندن» `remain stable` و «دو برابر شدن» `double` است.

      **کسرهٔ اضافه دو برابر دارد.** «افزایشِ قیمت» `a rise in price` است و «افزایشِ ده‌درصدی» `a rise of 10%`.

      **صفت و قید جدا هستند.** شدید: `sharp` و `sharply`؛ اندک: `slight` و `slightly`؛ پیوسته: `steady` و `steadily`.

      **مقایسه.** «دو برابرِ» `twice as many as` و «تشکیل می‌دهد» `accounts for` است. `the number of cars` مثل «تعداد ماشین‌ها» فعل مفرد می‌گیرد.

      برخلاف انشای مدرسه، مقدمهٔ ادبی و تفسیر لازم نیست. پس از معرفی نمودار، روند اصلی را با `Overall` بگویید و عددها را برای بعد بگذارید.
    examples: |
      Prices fell slightly. = قیمت‌ها اندکی کاهش یافت.
      Unemployment rose from 6% to 9%. = بیکاری از ۶ به ۹ درصد رسید.
      Wages increased by 4%. = دستمزدها ۴ درصد افزایش یافت.
      There was a fall of 30% in coal use. = مصرف زغال‌سنگ کاهشی ۳۰ درصدی داشت.
      The number of buses has remained stable. = تعداد اتوبوس‌ها ثابت مانده است.
      We sold twice as many bikes as scooters. = دو برابرِ اسکوتر دوچرخه فروختیم.
    practice:
      - choose: Last year the water level ___.
        options: rose | was risen | raised
        answer: rose
        why: این فعل مفعول و مجهول ندارد.
      - fill: There was an increase ___ air travel.
        answer: in
        why: چیزِ تغییرکرده با `in` می‌آید.
      - fill: Tea accounts ___ a third of imports.
        answer: for
        why: سهم با `account for` گفته می‌شود.
      - translate: سود دو برابر شد.
        answer: (Profits|Profit|The profit|The profits) <doubled>.
        why: «دو برابر شدن» یک فعل است.
    summary: اندازهٔ تغییر `by`، مقصد `to` و نقطه `at` می‌خواهد. پس از اسمِ تغییر، `in` برای موضوع و `of` برای مقدار می‌آید.
mistakes: |
  The price was risen. = The price rose. = «افزایش داده شد» و «زیاد شد» مجهول به نظر می‌رسند.
  There was a sharply fall. = There was a sharp fall. = در فارسی «شدید» هم با اسم می‌آید و هم با فعل.
  The number of cars are growing. = The number of cars is growing. = اسم جمعِ نزدیک به فعل زبان‌آموز را گمراه می‌کند.
flashcards: |
  rise sharply = به‌شدت بالا رفتن = Fares rise sharply in summer.
  fall slightly = اندکی پایین آمدن = Temperatures fall slightly at night.
  steadily = پیوسته و یکنواخت = The town grew steadily.
  fluctuate = نوسان داشتن = Fruit prices fluctuate.
  peak at = در عددی به اوج رسیدن = Winds peak at 90 ~kilometers/kilometres~ an hour.
  remain stable = ثابت ماندن = Rents should remain stable.
  stand at = برابر عددی بودن = Savings stand at two million.
  account for = سهمی را تشکیل دادن = Women account for 60% of students.
  overall = در مجموع = Overall, demand fell.
  twice as many = دو برابر (در تعداد) = We need twice as many chairs.
  a decline in = کاهشِ = There was a decline in fishing.
