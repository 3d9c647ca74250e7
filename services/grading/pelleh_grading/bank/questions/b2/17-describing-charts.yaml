questions:
  - topic: trends
    difficulty: 1
    choose: Monthly orders were 40, 65, 38, 70 and 42. They ___.
    options: fluctuated | rose steadily | remained stable | fell slightly
    answer: fluctuated
    why: عددها پی‌درپی بالا و پایین رفته‌اند.
  - topic: trends
    choose: The population went from 9,000 to 8,950. It ___.
    options: fell slightly | fell sharply | rose slightly | doubled
    answer: fell slightly
    why: کاهش بسیار کم بوده است.
  - topic: trends
    choose: Between 2005 and 2015, the cost of housing ___ every year.
    options: rose | raised | was risen | has risen
    answer: rose
    why: دوره تمام شده و فعل مفعول ندارد.
  - topic: trends
    choose: The graph shows a ___ increase in online shopping.
    options: steady | steadily | steadiness | steadied
    answer: steady
    why: پیش از اسم صفت می‌آید.
  - topic: figures
    difficulty: 1
    choose: Class size was 30 and is now 24. It has fallen ___ six.
    options: by | to | at | in
    answer: by
    why: شش اندازهٔ تغییر است.
  - topic: figures
    difficulty: 3
    choose: A shop had 50 customers a day. The figure then rose by 100. What is it now?
    options: 150 | 100 | 50 | 200
    answer: 150
    why: حرف `by` مقدار افزوده را نشان می‌دهد.
  - topic: figures
    choose: Doctors reported a sharp drop ___ smoking among teenagers.
    options: in | by | at | to
    answer: in
    why: چیزِ تغییرکرده با `in` می‌آید.
  - topic: overview
    difficulty: 3
    choose: کدام جمله نمای کلی مناسبی برای نمودار حمل‌ونقل است؟
    options: Overall, car use grew while bus use fell. | Overall, I think that buses are much nicer. | In May 2004, exactly 312 people took a bus.
    answer: Overall, car use grew while bus use fell.
    why: نمای کلی روند اصلی را بدون نظر و جزئیات می‌گوید.
  - topic: overview
    choose: The number of foreign students ___ higher now than in 2000.
    options: is | are | were | have been
    answer: is
    why: فاعل اصلی `the number` و مفرد است.
  - topic: overview
    choose: A farm has 80 sheep and 40 goats. It has ___ goats.
    options: twice as many sheep as | twice as many sheep than | half as many sheep as | two as many sheep as
    answer: twice as many sheep as
    why: هشتاد دو برابر چهل است.
  - topic: trends
    fill: Oil production dropped ___ in 2009, from 90 units to 20.
    hint: قید از `sharp`
    answer: sharply
    why: فعل با قید وصف می‌شود.
  - topic: trends
    difficulty: 1
    fill: The figure was 15% in all five years, so it remained ___.
    hint: «ثابت»
    answer: (stable|steady|constant|unchanged|the same|flat)
    why: رقم تغییری نکرده است.
  - topic: trends
    fill: Electricity use ___ at 7 p.m. yesterday and then began to fall.
    hint: «به اوج رسید»؛ یک واژه
    answer: peaked
    why: رسیدن به بالاترین نقطه `peak` است.
  - topic: figures
    difficulty: 1
    fill: Ticket sales climbed from 1,000 ___ 4,000.
    answer: to
    why: عدد پایانی با `to` می‌آید.
  - topic: figures
    fill: At the start of the period, inflation stood ___ 3%.
    answer: at
    why: یک نقطه با `at` گفته می‌شود.
  - topic: figures
    difficulty: 3
    fill: Output went from 200 to 250 units, an increase ___ 25%.
    answer: of
    why: پس از اسم، اندازهٔ تغییر با `of` می‌آید.
  - topic: overview
    fill: In the chart, rice ___ for 45% of all crops today.
    hint: «تشکیل می‌دهد»
    answer: accounts
    why: سهم با `account for` بیان می‌شود.
  - topic: overview
    fill: ___, both countries used more energy at the end of the period.
    hint: «در مجموع»؛ یک واژه
    answer: (Overall|Generally)
    why: نمای کلی با این واژه شروع می‌شود.
  - topic: overview
    fill: The number of clinics went from 12 to 24, so it ___.
    hint: «دو برابر شد»؛ یک واژه
    answer: doubled
    why: این فعل خودش «شدن» را در بر دارد.
  - topic: trends
    translate: جمعیت به‌طور پیوسته افزایش یافت.
    answer:
      - (The|) population (rose|increased|grew|went up) <(steadily|continuously)>.
      - (The|) population <(steadily|continuously)> (rose|increased|grew).
    why: تغییر یکنواخت با `steadily` وصف می‌شود.
  - topic: trends
    translate: قیمت طلا نوسان داشت.
    hint: با یک فعل در گذشتهٔ ساده
    answer: (The price of gold|Gold prices|The gold price) <fluctuated>.
    why: «نوسان داشتن» یک فعل است.
  - topic: trends
    difficulty: 3
    translate: کاهش اندکی در فروش وجود داشت.
    answer: There was a <(slight|small)> (fall|decline|decrease|drop|reduction) <in> sales.
    why: اسم با صفت می‌آید و موضوعش با `in`.
  - topic: figures
    translate: هزینه‌ها پنج درصد افزایش یافت.
    hint: حرف اضافهٔ اندازهٔ تغییر را هم بیاورید
    answer: (Costs|Expenses|The costs|The expenses) (rose|increased|went up|grew) <by> (five percent|five per cent|5%).
    why: اندازهٔ تغییر با `by` می‌آید.
  - topic: figures
    translate: دما به ده درجه کاهش یافت.
    answer: (The|) temperature (fell|dropped|decreased|declined|went down) <to> ten degrees.
    why: مقصد تغییر با `to` می‌آید.
  - topic: figures
    translate: این رقم در ۶۰۰ به اوج رسید.
    hint: با فعل `peak`
    answer: (This|The) (figure|number) <peaked at> 600.
    why: نقطهٔ اوج با `at` می‌آید.
  - topic: overview
    difficulty: 1
    translate: نمودار تعداد گردشگران را نشان می‌دهد.
    answer: The (chart|graph|diagram) (shows|illustrates) <the number of> tourists.
    why: «تعدادِ» برابر `the number of` است.
  - topic: overview
    difficulty: 3
    translate: نفت نیمی از صادرات را تشکیل می‌دهد.
    hint: با `account`
    answer: Oil <accounts for> half (of|of the|the|of all) exports.
    why: سهم با `account for` گفته می‌شود.
  - topic: trends
    write: شمار کاربران (`users`) یک برنامه پارسال ناگهان ده برابر شد. این روند را با فعل گذشته و قیدِ شدت بنویسید.
    needs: |
      users = واژهٔ `users`
      (rose|increased|grew|climbed|jumped|went up|shot up|soared|surged|multiplied) = فعل افزایش در گذشته
      (sharply|dramatically|rapidly|significantly|steeply|suddenly|quickly|enormously|massively|hugely|greatly|considerably|substantially|tenfold) = قید تغییر شدید
    min_words: 6
    answer:
      - The number of users rose sharply last year.
      - Last year the number of users increased dramatically.
    why: فعل جهت را می‌گوید و قید شدت را.
  - topic: figures
    write: تصادف‌ها (`accidents`) از ۹۰ به ۶۰ رسید. با `from` و `to` و عددها در یک جمله گزارش کنید.
    needs: |
      accidents = واژهٔ `accidents`
      from (90|ninety) = عدد آغاز با `from`
      to (60|sixty) = عدد پایان با `to`
    min_words: 6
    answer:
      - The number of accidents fell from 90 to 60.
      - There was a decline in accidents from 90 to 60.
    why: آغاز با `from` و پایان با `to` می‌آید.
  - topic: overview
    write: در نموداری مصرف چای (`tea`) کم و مصرف قهوه (`coffee`) زیاد شده است. نمای کلی را با `Overall` بنویسید.
    needs: |
      Overall = واژهٔ `Overall`
      tea = اشاره به چای
      coffee = اشاره به قهوه
    min_words: 7
    answer:
      - Overall, people drank less tea and more coffee.
      - Overall, sales of coffee rose, while sales of tea fell.
    why: نمای کلی هر دو روند را بدون عدد می‌گوید.
