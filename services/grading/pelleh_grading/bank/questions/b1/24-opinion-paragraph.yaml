questions:
  - topic: opinion
    difficulty: 1
    choose: ___ my opinion, museums should be free.
    options: In | To | At | By
    answer: In
    why: «به نظر من» با `In` می‌آید.
  - topic: opinion
    choose: بهترین جملهٔ اصلی برای بندی دربارهٔ نظرتان دربارهٔ لباس فرم مدرسه کدام است؟
    options: Uniforms are good for students. | My uniform was dark blue. | People have always worn clothes. | For instance, they are cheap.
    answer: Uniforms are good for students.
    why: فقط این جمله موضع نویسنده را می‌گوید.
  - topic: opinion
    choose: Some say that sport is a waste of time, but I ___.
    options: do not agree | am not agree | not agree | no agree
    answer: do not agree
    why: "`agree` فعل است و با `do` منفی می‌شود."
  - topic: support
    difficulty: 1
    choose: Many fruits grow in Iran. ___, Saveh is famous for its pomegranates.
    options: For instance | In conclusion | On the other hand | Because of
    answer: For instance
    why: جملهٔ دوم نمونه‌ای از جملهٔ اول است.
  - topic: support
    choose: The factory closed. ___, two hundred people lost their jobs.
    options: As a result | For instance | First of all | On the other hand
    answer: As a result
    why: بیکاری پیامد تعطیلی است.
  - topic: support
    choose: Online classes are cheap. ___, they let you study anywhere, which is a second advantage.
    options: In addition | As a result | On the other hand | To sum up
    answer: In addition
    why: مزیت دوم به اولی افزوده می‌شود.
  - topic: support
    difficulty: 3
    choose: کدام جمله دلیلی برای `Everyone should learn to swim` است؟
    options: It can save your life. | Pools are often crowded. | I bought a towel today. | Some people prefer tennis.
    answer: It can save your life.
    why: فقط این جمله از نظر پشتیبانی می‌کند.
  - topic: conclusion
    difficulty: 1
    choose: جملهٔ آخر بند معمولاً با کدام عبارت شروع می‌شود؟
    options: To sum up | First of all | For instance | In addition
    answer: To sum up
    why: این رابط بند را جمع می‌کند.
  - topic: conclusion
    difficulty: 3
    choose: |
      I think pets are good for old people. They are good company. In addition, a dog makes you walk every day.

      Choose the best last sentence.
    options: To sum up, pets improve old people's lives. | To sum up, dog food is getting more expensive. | In conclusion, old people should avoid animals.
    answer: To sum up, pets improve old people's lives.
    why: نتیجه همان نظر را با واژه‌های دیگر می‌گوید.
  - topic: conclusion
    choose: |
      Trains are the best way to travel. They are safe. My cousin collects coins. You can also work during the trip. They rarely get stuck.

      Which sentence should be removed?
    options: the third | the first | the second | the fourth
    answer: the third
    why: سکه جمع کردن ربطی به قطار ندارد.
  - topic: opinion
    difficulty: 1
    fill: I strongly ___ that everyone needs a hobby.
    hint: «معتقدم»
    answer: (believe|feel|think)
    why: «معتقدم» بدون `am` می‌آید.
  - topic: opinion
    fill: In my ___, phones do not belong in class.
    hint: «نظر»
    answer: (opinion|view)
    why: در این عبارت `idea` نمی‌آید.
  - topic: opinion
    fill: The greatest ___ of village life is the clean air.
    hint: «مزیت»
    answer: (advantage|benefit)
    why: جنبهٔ مثبت `advantage` است.
  - topic: support
    fill: Many children sleep badly because ___ computer games.
    answer: of
    why: پیش از اسم `because of` می‌آید.
  - topic: support
    difficulty: 3
    fill: Flying is fast. ___ the other hand, it is bad for the environment.
    answer: On
    why: این عبارت با `On` شروع می‌شود.
  - topic: support
    fill: The main ___ is that buses are cheaper.
    hint: «دلیل»
    answer: reason
    why: دلیل را با `The main reason is that` می‌آوریم.
  - topic: support
    difficulty: 1
    fill: I have two reasons. First of ___, music helps us relax.
    answer: all
    why: دلیل اول با `First of all` می‌آید.
  - topic: conclusion
    fill: In ___, a shorter working week would help everyone.
    hint: رابط جمع‌بندی در پایان بند
    answer: (conclusion|summary|short|sum|brief)
    why: "`In conclusion` پایان بند را اعلام می‌کند."
  - topic: conclusion
    fill: To sum ___, libraries are still important.
    answer: up
    why: عبارت کامل `To sum up` است.
  - topic: opinion
    translate: به نظر من، امتحان‌ها لازم‌اند.
    answer: <(In my opinion|In my view|I think|I believe)>, (|the) (exams|tests|examinations) are (necessary|needed|essential).
    why: نظر در آغاز جمله اعلام می‌شود.
  - topic: opinion
    translate: معتقدم که آموزش باید رایگان باشد.
    answer:
      - I <(believe|think)> that education (should|must|has to|ought to) be free (|of charge).
      - I <(believe|think)> education ought to be free (|of charge).
    why: «معتقدم» `I believe` است.
  - topic: opinion
    translate: موافقم که ورزش مفید است.
    answer: I <agree> that (exercise|sport|exercising) is (useful|helpful|good|beneficial|good for you).
    why: پیش از `agree` فعل `am` نمی‌آید.
  - topic: support
    translate: علاوه بر این، دوچرخه‌ها ارزان‌اند.
    answer: <(In addition|Also|Moreover|Besides|Furthermore|What is more|Additionally)>, (bikes|bicycles) are (cheap|inexpensive).
    why: این رابط دلیل دیگری می‌افزاید.
  - topic: support
    translate: در نتیجه، مردم کمتر رانندگی می‌کنند.
    answer: <(As a result|Therefore|So|Consequently)>, people (drive|are driving) less (|often).
    why: پیامد با `As a result` می‌آید.
  - topic: support
    difficulty: 3
    translate: مدرسه‌ها به‌خاطر آلودگی بسته شدند.
    answer:
      - (The|) schools (were|) closed <(because of|due to)> (|the) (|air) pollution.
      - <(Because of|Due to)> (the|) (air|) pollution, (the|) schools (were|) closed.
      - (The|) schools were (shut|shut down) <(because of|due to)> (|the) (|air) pollution.
    why: «به‌خاطرِ» پیش از اسم می‌آید.
  - topic: conclusion
    translate: خلاصه این‌که به پارک‌های بیشتری نیاز داریم.
    answer: <(To sum up|In conclusion|In short|In summary)>, we need more parks.
    why: رابط جمع‌بندی اول جمله می‌آید.
  - topic: conclusion
    translate: در پایان، این فکر مزیت‌های زیادی دارد.
    hint: جملهٔ جمع‌بندی یک بند
    answer: <(In conclusion|To sum up|To conclude|In summary)>, this idea has (many|a lot of|lots of) (advantages|benefits).
    why: «در پایان» این‌جا `In conclusion` است.
  - topic: opinion
    write: با `In my opinion` یا `I believe` جملهٔ اصلی بندی دربارهٔ تکلیف مدرسه (`homework`) را بنویسید.
    needs: |
      (in my opinion ... homework|I believe ... homework|homework ... in my opinion|homework ... I believe) = عبارت نظر و موضوع بند
    min_words: 6
    answer:
      - In my opinion, children get too much homework.
      - I believe that homework helps students learn.
    why: جملهٔ اصلی موضع شما را روشن می‌کند.
  - topic: support
    write: برای نظرِ `Travel is useful` یک دلیل با `First of all` و یک نمونه با `For instance` یا `For example` بنویسید.
    needs: |
      first of all WORD = دلیل اول
      (for instance|for example) WORD = نمونه
    min_words: 12
    answer:
      - First of all, travel teaches us history. For instance, I learned a lot in Shiraz.
      - First of all, you meet new people. For example, I made two friends in Turkey.
    why: نمونه باید همان دلیل را نشان بدهد.
  - topic: conclusion
    difficulty: 3
    write: بندی دست‌کم ۳۰ واژه‌ای دربارهٔ زندگی در شهر (`city`) بنویسید. با `In my opinion` شروع کنید، دلیل دوم را با `In addition` بیاورید و با `In conclusion` یا `To sum up` تمام کنید.
    needs: |
      in my opinion ... (city|cities) = نظر دربارهٔ شهر
      in addition = دلیل دوم
      (in conclusion|to sum up) = جمع‌بندی
    min_words: 30
    answer:
      - In my opinion, life in a city is better. First of all, there are more jobs. In addition, hospitals and schools are close to home. In conclusion, a city gives families more chances.
      - In my opinion, a big city is a hard place to live. The main reason is that rents are high. In addition, the air is dirty. To sum up, I would choose a small town.
    why: بند از نظر شروع می‌شود و به همان نظر برمی‌گردد.
