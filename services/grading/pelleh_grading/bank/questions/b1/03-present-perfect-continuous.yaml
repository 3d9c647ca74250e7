questions:
  - topic: form
    difficulty: 1
    choose: Arash has been ___ for the exam all week.
    options: study | studying | studied | studies
    answer: studying
    why: پس از `has been` فعل `ing` می‌گیرد.
  - topic: form
    difficulty: 1
    choose: My sisters ___ been cooking since early morning.
    options: have | has | are | were
    answer: have
    why: فاعل جمع `have` می‌خواهد.
  - topic: form
    choose: How long ___ in this ~line/queue~?
    options: you have been standing | have you been standing | have been you standing | do you standing
    answer: have you been standing
    why: فقط `have` پیش از فاعل می‌رود.
  - topic: activity
    choose: The baby ___ since two o'clock, and she hasn't woken up yet.
    options: is sleeping | has been sleeping | sleeps | was slept
    answer: has been sleeping
    why: خواب از ساعت دو تا حالا ادامه دارد.
  - topic: activity
    choose: Your hands are black! ___ the car?
    options: Have you been repairing | Do you usually repairing | Have you repairing | Are you been repairing
    answer: Have you been repairing
    why: اثر فعالیت اخیر هنوز پیداست.
  - topic: activity
    difficulty: 1
    choose: کسی می‌گوید `I have been driving for six hours`. او از چه خبر می‌دهد؟
    options: مدت رانندگی تا الان | برنامهٔ سفر فردا | عادت هر روزهٔ خودش
    answer: مدت رانندگی تا الان
    why: این ساخت فعالیت را از گذشته تا حالا نشان می‌دهد.
  - topic: simple-or-continuous
    choose: Golnar ___ five cups of tea today.
    options: has drunk | has been drunk | have drunk | is drunk
    answer: has drunk
    why: تعداد با حال کامل ساده می‌آید.
  - topic: simple-or-continuous
    choose: They ___ this restaurant since 2005.
    options: have been owning | have owned | are owning | own
    answer: have owned
    why: "`own` فعل حالتی است."
  - topic: simple-or-continuous
    difficulty: 3
    choose: Oh no! Someone ___ my glasses. They are in two pieces.
    options: has been breaking | has broken | is breaking | breaks
    answer: has broken
    why: نتیجهٔ یک کار تمام‌شده مهم است.
  - topic: simple-or-continuous
    difficulty: 3
    choose: How many tickets ___ so far?
    options: have you sold | have you been selling | are you selling | do you sell
    answer: have you sold
    why: پرسش از تعداد، حال کامل ساده می‌خواهد.
  - topic: form
    difficulty: 1
    fill: We have ___ looking for a parking space for twenty minutes.
    answer: been
    why: میان `have` و فعل `ing`دار `been` می‌آید.
  - topic: form
    fill: The workers have been ___ in our street all week.
    hint: شکل درست `dig`
    answer: digging
    why: حرف آخر `dig` پیش از `ing` دوتا می‌شود.
  - topic: form
    difficulty: 1
    fill: ___ your son been watching cartoons all afternoon?
    answer: Has
    why: پرسش با فاعل مفرد با `Has` شروع می‌شود.
  - topic: form
    difficulty: 3
    fill: I ___ well lately, so I'm going to see a doctor.
    hint: حال کامل استمراری منفی از `feel`
    answer: have not been feeling
    why: "`not` پیش از `been` می‌آید."
  - topic: activity
    fill: Kian is out of breath because he ___.
    hint: حال کامل استمراری از `run`
    answer: has been running
    why: نفس‌نفس زدن اثر فعالیت اخیر است.
  - topic: activity
    fill: Those two men ___ about the price for half an hour.
    hint: حال کامل استمراری از `argue`
    answer: have been arguing
    why: فاعل جمع است و `e` پیش از `ing` می‌افتد.
  - topic: activity
    fill: Mahsa has been working on her project ___ last spring.
    hint: حرف اضافه برای آغاز فعالیت
    answer: since
    why: بهار گذشته نقطهٔ شروع است.
  - topic: simple-or-continuous
    fill: I have been calling him all day. I have ___ him seven messages too.
    hint: شکل درست `send`
    answer: sent
    why: برای تعداد، شکل سوم فعل می‌آید.
  - topic: simple-or-continuous
    difficulty: 3
    fill: Grandpa ___ that radio for fifty years, and he still uses it.
    hint: شکل درست `have`
    answer: has had
    why: "`have` به معنای داشتن استمراری نمی‌شود."
  - topic: activity
    translate: سه ساعت است که دارد باران می‌بارد.
    answer: It <has been raining> for three hours (|now).
    wrong: |
      It is raining for three hours. = برای مدتی که تا الان ادامه دارد `has been` لازم است.
    why: بارش از سه ساعت پیش ادامه دارد.
  - topic: activity
    translate: دو سال است که دارم انگلیسی یاد می‌گیرم.
    answer: I <have been (learning|studying)> English for two years (|now).
    why: یادگیری فعالیتی است که ادامه دارد.
  - topic: activity
    translate: بچه‌ها از ساعت چهار دارند بازی می‌کنند.
    answer: The (children|kids) <have been playing> since four (o'clock|).
    why: «دارند بازی می‌کنند» همراه نقطهٔ شروع آمده است.
  - topic: form
    translate: چند وقت است که منتظرید؟
    hint: با حال کامل استمراری
    answer: (How|For how) long <have you been waiting>?
    why: در پرسش `have` پیش از فاعل است.
  - topic: form
    translate: پدرم تمام روز مشغول رانندگی بوده است.
    hint: با حال کامل استمراری
    answer: My (father|dad) <has been driving> (all day|all day long|the whole day).
    why: فاعل مفرد `has been` می‌خواهد.
  - topic: form
    difficulty: 3
    translate: این اواخر زیاد ورزش نمی‌کنم.
    hint: با حال کامل استمراری منفی از `exercise`
    answer:
      - I <have not been exercising> (much|a lot|very much) (lately|recently|these days).
      - (Lately|Recently|These days) I <have not been exercising> (much|a lot|very much).
    why: «این اواخر» دوره‌ای است که تا امروز می‌رسد.
  - topic: simple-or-continuous
    translate: تا حالا سه نامه نوشته‌ام.
    answer:
      - I <have written> three letters (so far|until now|up to now).
      - (So far|Until now|Up to now) I <have written> three letters.
    why: حاصل کار را با حال کامل ساده می‌شماریم.
  - topic: simple-or-continuous
    translate: ده سال است که این خانواده را می‌شناسیم.
    answer: We <have known> this family for (ten years|a decade) (|now).
    why: "`know` حتی با مدت هم استمراری نمی‌شود."
  - topic: activity
    write: با حال کامل استمراری و `for` یا `since` بنویسید چند وقت است مشغول یک ورزش یا سرگرمی هستید.
    needs: |
      have been VERB_ING = حال کامل استمراری
      (for|since) WORD = مدت با `for` یا `since`
    min_words: 6
    answer:
      - I have been playing chess for five years.
      - I have been swimming since I was ten.
    why: مدت فعالیت با این زمان بیان می‌شود.
  - topic: form
    write: خسته‌اید. با `because` و حال کامل استمراری بنویسید مشغول چه کاری بوده‌اید.
    needs: |
      because I have been VERB_ING = `because I` و حال کامل استمراری
    min_words: 7
    answer:
      - I am tired because I have been cleaning the house.
      - I'm exhausted because I've been working all night.
    why: خستگی اثر فعالیت اخیر است.
  - topic: simple-or-continuous
    difficulty: 3
    write: در دو جمله با `I` بنویسید مدتی است مشغول خواندن هستید (استمراری) و تا حالا چند صفحه خوانده‌اید (ساده).
    needs: |
      have been reading = فعالیت با حال کامل استمراری
      have ... (read|finished) ... (page|pages) = تعداد صفحه‌ها با حال کامل ساده
    min_words: 9
    answer:
      - I have been reading since lunch. I have read sixty pages.
      - I have been reading for an hour. I have finished twenty pages so far.
    why: مدت با استمراری و تعداد با ساده می‌آید.
