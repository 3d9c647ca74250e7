title: نظرم را می‌نویسم
stage: کار و زندگی
objective: می‌توانم بندی با نظر روشن، دو دلیل، یک مثال و نتیجه‌گیری بنویسم.
topics:
  opinion: جملهٔ اصلی و بیان نظر
  support: دلیل، مثال و رابط‌ها
  conclusion: نتیجه‌گیری و یکپارچگی بند
skills: [writing, reading]
goals: [study, work]
builds_on: b1-11
methods:
  - kind: task
    passage: |
      In my opinion, every child should learn to cook. = به نظر من هر کودکی باید آشپزی یاد بگیرد.
      First of all, cooking teaches planning. = پیش از هر چیز، آشپزی برنامه‌ریزی را یاد می‌دهد.
      For instance, my son now writes our shopping list. = برای نمونه، پسرم حالا فهرست خریدمان را می‌نویسد.
      In addition, home food is fresh. As a result, children eat better. = افزون بر این، غذای خانگی تازه است. در نتیجه بچه‌ها بهتر غذا می‌خورند.
      In conclusion, cooking is a skill that all children need. = در پایان، آشپزی مهارتی است که همهٔ کودکان لازم دارند.
    explanation: |
      بیایید بندی مثل بالا بسازیم. نقشه‌اش این است: **نظر، دلیل، مثال، دلیل دوم، نتیجه**. موضوع شما «کار از خانه» است؛ کاغذ بردارید و برای هر قدم یک جمله بنویسید.

      **یک.** موضع بگیرید. با `In my opinion`، `I believe that` یا `I agree that` شروع کنید. جملهٔ اصلی باید چیزی باشد که بشود با آن مخالفت کرد، نه یک واقعیت ساده.

      **دو.** دلیل اول را با `First of all` یا `The main reason is that` بیاورید. `because` جملهٔ کامل می‌خواهد و `because of` اسم.

      **سه.** با `For instance` نمونه‌ای مشخص بدهید که همان دلیل را نشان بدهد.

      **چهار.** دلیل دوم را با `In addition` اضافه کنید و پیامدش را با `As a result` بگویید. اگر خواستید به عیبی اشاره کنید، `On the other hand` بگذارید. پس از این رابط‌ها ویرگول می‌آید.

      **پنج.** با `In conclusion` یا `To sum up` نظرتان را با واژه‌های دیگری تکرار کنید. این‌جا جای دلیل تازه نیست. در آخر هر جمله‌ای را که به نظرتان کمکی نمی‌کند خط بزنید.
    examples: |
      I believe that working from home is better. = معتقدم کار از خانه بهتر است.
      The main reason is that it saves time. = دلیل اصلی این است که در وقت صرفه‌جویی می‌کند.
      Many workers are late because of traffic. = بسیاری از کارکنان به‌خاطر ترافیک دیر می‌رسند.
      Another advantage is the quiet. = مزیت دیگر، سکوت است.
      On the other hand, some people feel lonely. = از سوی دیگر، بعضی‌ها احساس تنهایی می‌کنند.
      To sum up, home is a good place to work. = خلاصه این‌که خانه جای خوبی برای کار است.
    practice:
      - choose: کدام جمله نظر است و می‌تواند بند را شروع کند؟
        options: Offices should close earlier. | My office has two doors. | The office opens at eight.
        answer: Offices should close earlier.
        why: می‌شود با آن مخالفت کرد.
      - fill: I don't travel to work. As a ___, I spend less.
        answer: (result|consequence)
        why: جملهٔ دوم پیامد اولی است.
      - choose: I stayed home ___ the snow.
        options: because of | because | as a result
        answer: because of
        why: پس از جای خالی اسم آمده است.
      - translate: به نظر من، خواب مهم است.
        answer: <(In my opinion|In my view|I think|I believe)>, sleep is important.
        why: نظر را با عبارتی روشن آغاز می‌کنیم.
    summary: نظر را اول بگویید، با دو دلیل و یک مثال پشتیبانی کنید و در پایان به همان نظر برگردید.
  - kind: contrast
    explanation: |
      انشای فارسی اغلب با مقدمه‌ای کلی یا یک بیت شروع می‌شود و نظر نویسنده آخر می‌آید. خوانندهٔ انگلیسی نظر را در **جملهٔ اول** می‌خواهد و انتظار دارد هر جملهٔ بعدی دلیل یا مثالی برای همان باشد. حرف بی‌ربط، هرقدر زیبا، باید حذف شود.

      ما جمله‌ها را با «و» و «که» زنجیر می‌کنیم. در انگلیسی نقطه بگذارید و جملهٔ بعد را با یک رابط و ویرگول شروع کنید:

      - «اولاً»: `First of all`
      - «علاوه بر این»: `In addition`
      - «برای نمونه»: `For instance`
      - «در نتیجه»: `As a result`
      - «از سوی دیگر»: `On the other hand`
      - «خلاصه»: `In conclusion` یا `To sum up`

      «در نتیجه» پیامد یک علت را می‌گوید، ولی دو رابط آخرِ فهرست کل بند را جمع می‌کنند و پس از آن‌ها فکر تازه نمی‌آید.

      مراقب ترجمهٔ مستقیم هم باشید. «به نظر من» `In my opinion` است، «معتقدم» `I believe` و «موافقم» `I agree`، هر دو بدون `am`. «دلیلش این است که» `The reason is that` می‌شود. «چون» `because` است و «به‌خاطرِ» `because of`.
    examples: |
      In my opinion, cities need more trees. = به نظر من شهرها درخت بیشتری لازم دارند.
      First of all, trees clean the air. = اولاً درخت‌ها هوا را پاک می‌کنند.
      In addition, they keep streets cool. = علاوه بر این، خیابان‌ها را خنک نگه می‌دارند.
      One disadvantage is the cost of water. = یک عیبش هزینهٔ آب است.
      I agree that parks are worth the money. = موافقم که پارک‌ها به خرجشان می‌ارزند.
      In conclusion, a green city is a healthy city. = خلاصه، شهر سبز شهری سالم است.
    practice:
      - choose: در بندی دربارهٔ فایدهٔ درخت، کدام جمله بی‌ربط است؟
        options: My uncle sells cars. | Birds live in trees. | Trees give us shade.
        answer: My uncle sells cars.
        why: به نظر اصلی کمکی نمی‌کند.
      - fill: Some trees need little water. For ___, olive trees grow in dry places.
        answer: (instance|example)
        why: جملهٔ دوم نمونه است.
      - choose: I ___ that we need more parks.
        options: believe | am believe | am believing
        answer: believe
        why: «معتقدم» یک فعل ساده است.
      - translate: دلیل اصلی، پول است.
        answer: The main <reason> is money.
        why: «دلیل» `reason` است.
    summary: برخلاف انشای فارسی، نظر را اول بیاورید، جمله‌ها را کوتاه کنید و رابطه‌شان را با رابط نشان بدهید.
mistakes: |
  According to my idea, exams are useful. = In my opinion, exams are useful. = «طبق نظر من» واژه‌به‌واژه ترجمه شده است.
  I like trains. Because they are safe. = I like trains because they are safe. = «چون» در فارسی به‌آسانی جملهٔ جدا می‌سازد.
  In the other hand, it is slow. = On the other hand, it is slow. = «از سوی دیگر» سرنخی برای حرف اضافهٔ انگلیسی نمی‌دهد.
flashcards: |
  I believe that = معتقدم که = I believe that people can change.
  first of all = پیش از هر چیز = First of all, it is free.
  in addition = علاوه بر این = In addition, it is easy to use.
  for instance = برای نمونه = For instance, bees help farmers.
  as a result = در نتیجه = As a result, prices fell.
  on the other hand = از سوی دیگر = On the other hand, it takes longer.
  in conclusion = در پایان، خلاصه = In conclusion, the plan is fair.
  to sum up = خلاصه این‌که = To sum up, we need both.
  advantage = مزیت = Speed is a big advantage.
  disadvantage = عیب = The only disadvantage is the noise.
  the main reason = دلیل اصلی = The main reason is safety.
  because of = به‌خاطرِ = We moved because of my job.
