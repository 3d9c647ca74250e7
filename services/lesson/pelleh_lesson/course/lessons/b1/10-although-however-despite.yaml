title: اگرچه، با این حال، با وجودِ
stage: جمله‌های بلندتر
objective: می‌توانم دو فکر مخالف را با `although`، `however` و `despite` و با ساخت درست به هم وصل کنم.
topics:
  although: "`although` و `even though` بدون `but`"
  despite: "`despite` و `in spite of` با اسم یا فعل `ing`دار"
  however: "`however` در آغاز جملهٔ تازه"
skills: [grammar, writing]
goals: [study, work]
methods:
  - kind: rule
    explanation: |
      این سه واژه همه می‌گویند «برخلاف انتظار»، ولی هر کدام ساخت خودش را دارد. برای انتخاب، ببینید **پس از آن** چه می‌آید: `although` فاعل و فعل می‌خواهد، `despite` اسم می‌خواهد و `however` جملهٔ تازه‌ای را شروع می‌کند.

      `although` یعنی «اگرچه» و دو بخش را در یک جمله به هم وصل می‌کند. می‌تواند اول یا وسط جمله بیاید. `even though` همان است با تأکید بیشتر. در فارسی «اگرچه… ولی…» درست است، اما انگلیسی فقط یکی از این دو رابط را می‌پذیرد.

      `despite` و `in spite of` یعنی «با وجودِ». پس از آن‌ها اسم یا فعل `ing`دار بیاورید. `despite` هیچ‌وقت `of` نمی‌گیرد. اگر ناچارید جملهٔ کامل بیاورید، بگویید `despite the fact that`.

      `however` یعنی «با این حال» و در نوشته بیشتر به کار می‌رود. جملهٔ اول را با نقطه ببندید، `However` را بنویسید و پس از آن ویرگول بگذارید. هیچ‌کدام از این‌ها را با `because` اشتباه نگیرید که نتیجهٔ قابل‌انتظار را توضیح می‌دهد.
    examples: |
      Although it was late, we kept working. = اگرچه دیر بود، به کار ادامه دادیم.
      She smiled even though she was in pain. = با این‌که درد داشت، لبخند زد.
      Despite the wind, the boat left. = با وجود باد، قایق حرکت کرد.
      He came in spite of his cold. = با وجود سرماخوردگی‌اش آمد.
      Despite being new, the printer is slow. = چاپگر با وجود نو بودن کند است.
      The plan is good. However, it costs a lot. = طرح خوب است. با این حال، هزینهٔ زیادی دارد.
    practice:
      - choose: ___ the fog, the plane landed safely.
        options: Despite | Although | However
        answer: Despite
        why: پس از جای خالی فقط اسم آمده است.
      - choose: ___ he is ninety, he walks every day.
        options: Although | Despite | However
        answer: Although
        why: پس از جای خالی فاعل و فعل آمده است.
      - fill: The test was long. ___, it wasn't hard.
        hint: «با این حال»، یک واژه
        answer: (However|Nevertheless|Still|Nonetheless)
        why: جملهٔ تازه با ویرگول شروع شده است.
      - translate: با وجود درد، دوید.
        hint: با `Despite` شروع کنید.
        answer: <Despite> (the|his|her) pain, (he|she) ran.
        why: پس از `despite` اسم می‌آید.
    summary: "`although` با جمله، `despite` با اسم یا `ing`، و `However` پس از نقطه و پیش از ویرگول می‌آید."
  - kind: discovery
    passage: |
      Although the guest house is old, it is very clean. = اگرچه مهمان‌خانه قدیمی است، خیلی تمیز است.
      We slept well despite the traffic. = با وجود ترافیک خوب خوابیدیم.
      In spite of having few workers, they served us quickly. = با وجود داشتن کارکنان کم، سریع از ما پذیرایی کردند.
      The breakfast was tasty. However, the tea was cold. = صبحانه خوشمزه بود. با این حال، چای سرد بود.
      We will go back, even though it is far. = با این‌که دور است، باز هم می‌رویم.
    explanation: |
      نویسندهٔ این نظر در هر خط یک خوبی و یک بدی را کنار هم گذاشته است. معنای رابط‌ها نزدیک است؛ فرقشان در چیزی است که دنبالشان می‌آید. زیر چند واژهٔ پس از هر رابط خط بکشید.

      پس از `Although` و `even though` چه می‌بینید؟ یک فاعل و یک فعل. حالا در همان دو خط دنبال `but` بگردید. نیست! ما در فارسی دوست داریم وسط جمله «ولی» بگذاریم، اما در انگلیسی یک رابط برای دو بخش کافی است.

      پس از `despite` فقط یک اسم آمده است. در خط سوم نویسنده فعلی لازم داشته و با `ing` آن را شبیه اسم کرده است. کدام‌یک `of` دارد؟ فقط عبارت سه‌واژه‌ای `in spite of`.

      حالا نقطه‌ها را بشمارید. تنها خطی که دو جمله دارد، خط `However` است. این واژه پس از نقطه می‌آید، ویرگول می‌گیرد و به جملهٔ قبلی جواب می‌دهد. برای تمرین، دربارهٔ محلهٔ خودتان یک خوبی و یک بدی را با هر سه ساخت بگویید.
    examples: |
      Although the room was dark, I liked it. = اگرچه اتاق تاریک بود، از آن خوشم آمد.
      The beach was empty despite the sunshine. = با وجود آفتاب، ساحل خالی بود.
      In spite of the price, we booked again. = با وجود قیمتش، دوباره رزرو کردیم.
      I got lost despite having a map. = با وجود داشتن نقشه گم شدم.
      The pool is big. However, it closes early. = استخر بزرگ است. با این حال، زود می‌بندد.
      They let us in even though we were early. = با این‌که زود رسیده بودیم، راهمان دادند.
    practice:
      - choose: Although the bed was hard, ___ slept well.
        options: I | but I | however I
        answer: I
        why: رابط دوم لازم نیست.
      - fill: We enjoyed the trip in spite ___ the heat.
        answer: of
        why: این عبارت سه واژه دارد.
      - fill: Despite ___ no ticket, he got on the boat.
        hint: شکل درست `have`
        answer: having
        why: فعل پس از `despite` با `ing` می‌آید.
      - choose: The view is lovely. ___, the stairs are steep.
        options: However | Although | Despite
        answer: However
        why: پس از نقطه و پیش از ویرگول است.
    summary: به ادامهٔ جمله نگاه کنید. فاعل و فعل یعنی `although`، اسم یعنی `despite` و جملهٔ جدا یعنی `However`.
mistakes: |
  Although it rained, but we went. = Although it rained, we went. = فارسی «اگرچه» و «ولی» را با هم می‌آورد.
  Despite of the snow, they came. = Despite the snow, they came. = کسرهٔ «با وجودِ» به `of` برگردانده شده است.
  Despite he was busy, he helped. = Although he was busy, he helped. = «با وجود این‌که» در فارسی جمله می‌گیرد، ولی `despite` نه.
flashcards: |
  although = اگرچه = Although I was nervous, I spoke.
  even though = با این‌که = He ate it even though it was burned.
  despite = با وجودِ = She is active despite her age.
  in spite of = علی‌رغمِ = We won in spite of our mistakes.
  however = با این حال = I like it. However, I won't buy it.
  despite the fact that = با وجود این واقعیت که = I went despite the fact that I had no time.
  effort = تلاش = It took a lot of effort.
  succeed = موفق شدن = They succeeded in the end.
  injury = آسیب‌دیدگی = His injury is not serious.
  warning = هشدار = Nobody listened to the warning.
