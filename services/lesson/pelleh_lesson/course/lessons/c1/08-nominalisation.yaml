title: اسم‌سازی و سبک دانشگاهی
stage: دقت و سبک
objective: می‌توانم سه جملهٔ گفتاری را با گروه اسمی و فعل رسمی به سبک دانشگاهی بازنویسی کنم.
topics:
  nouns: ساختن اسم از فعل و صفت
  phrases: گروه اسمی با صفت و حرف اضافهٔ درست
  style: پیوند علت و نتیجه و فعل‌های رسمی
skills: [writing, vocabulary, grammar]
goals: [study, work]
methods:
  - kind: rule
    explanation: |
      نوشتهٔ دانشگاهی رویداد را در یک گروه اسمی فشرده می‌کند تا بتواند دربارهٔ علت و نتیجه‌اش حرف بزند: `Prices rose sharply` می‌شود `the sharp rise in prices`. این کار چهار گام دارد.

      **۱. اسم بسازید.** پسوندها: `-tion` و `-sion` (`reduction`، `expansion`)، `-ment` (`improvement`)، `-al` (`refusal`، `removal`)، `-ure` (`failure`، `closure`)، `-ence` (`emergence`) و برای صفت‌ها `-ity` (`scarcity`، `reliability`). چند اسم بی‌قاعده‌اند: `growth`، `loss` و `analysis`.

      **۲. قید را صفت کنید:** `rapidly` می‌شود `rapid`.

      **۳. حرف اضافه را بیفزایید.** بیشتر اسم‌ها `of` می‌گیرند، اما چیزی که کم و زیاد می‌شود با `in` می‌آید و مقدار تغییر با `of`. `demand for`، `impact on`، `failure to` و `refusal to` را جدا حفظ کنید. فارسی برای بیشتر این‌ها فقط کسرهٔ اضافه دارد.

      **۴. پیوند بزنید.** علت `leads to`، `results in` یا `gives rise to` نتیجه؛ و نتیجه `results from` یا `stems from` علت. پس از `owing to` و `despite` هم گروه اسمی می‌آید. فعل با هستهٔ گروه هماهنگ می‌شود، نه با نزدیک‌ترین اسم.

      فعل رسمی انتخاب کنید (`investigate` به‌جای `look into`)، ولی زنجیرهٔ طولانی `of` نسازید.
    examples: |
      The sharp rise in prices hurt families. = افزایش شدید قیمت‌ها به خانواده‌ها آسیب زد.
      The closure of the mine led to protests. = تعطیلی معدن به اعتراض انجامید.
      Her refusal to comment surprised us. = خودداری او از اظهارنظر ما را شگفت‌زده کرد.
      Many conflicts stem from the scarcity of land. = بسیاری از درگیری‌ها از کمیابی زمین سرچشمه می‌گیرد.
      There is growing demand for nurses. = تقاضا برای پرستار رو به افزایش است.
      The study investigates the impact of noise on sleep. = این پژوهش اثر سروصدا بر خواب را بررسی می‌کند.
    practice:
      - fill: The ___ of the airport will take five years.
        hint: اسم از `expand`
        answer: expansion
        why: فعل `expand` با `-sion` اسم می‌شود.
      - choose: There has been a fall ___ exports.
        options: in | for | on
        answer: in
        why: چیزی که تغییر می‌کند با `in` می‌آید.
      - choose: The ___ improvement pleased the doctors.
        options: gradual | gradually | graduate
        answer: gradual
        why: پیش از اسم صفت لازم است.
      - fill: Careless storage resulted ___ heavy losses.
        answer: in
        why: نتیجه پس از `result in` می‌آید.
    summary: فعل را اسم و قید را صفت کنید، حرف اضافهٔ درست بیاورید و با فعلی مثل `lead to` به نتیجه برسید.
  - kind: discovery
    passage: |
      Chat: Farmers used more water, so the lake shrank. = گفت‌وگو: کشاورزها آب بیشتری مصرف کردند، برای همین دریاچه کوچک شد.
      Paper: Increased consumption of water resulted in a reduction in the lake's size. = مقاله: افزایش مصرف آب به کاهش وسعت دریاچه انجامید.
      Chat: Officials didn't act, and that made people angry. = گفت‌وگو: مسئولان کاری نکردند و این مردم را عصبانی کرد.
      Paper: The failure to act gave rise to public anger. = مقاله: اقدام نکردن، خشم عمومی را برانگیخت.
    explanation: |
      هر خبر دو بار آمده است. فعل‌ها را بشمارید: نسخهٔ گفتاری دو بند دارد و نسخهٔ مقاله یکی. رویدادها اسم شده‌اند (`consumption`، `reduction`، `failure`) و تنها فعلِ اصلی، رابطهٔ آن‌ها را می‌گوید. راز فشردگیِ سبک دانشگاهی همین است.

      به پایان اسم‌ها نگاه کنید: `-tion` و `-ure`. به همین راه `expansion`، `closure`، `improvement`، `refusal`، `removal`، `emergence` و `reliability` ساخته می‌شوند؛ `growth`، `loss` و `analysis` را باید حفظ کرد. وصفِ اسم هم صفت است، نه قید.

      چرا `consumption of` ولی `reduction in`؟ چون اسم‌های تغییر، موضوعشان را با `in` و مقدارشان را با `of` می‌گیرند. `failure` و `refusal` با `to` و فعل می‌آیند، `demand` با `for` و `impact` با `on`.

      جای `so` را چه گرفته است؟ `resulted in` و `gave rise to`، هم‌معنیِ `led to`. اگر از نتیجه شروع کنید، `result from`، `stem from` یا `owing to` لازم است. فعل را با اسمِ اصلیِ گروه هماهنگ کنید و فعل‌های گفتاری مثل `look into` را به `investigate` بدل کنید. مثل «تتابع اضافات» در فارسی، سه `of` پشت هم جمله را سنگین می‌کند.
    examples: |
      The loss of forests threatens wildlife. = نابودی جنگل‌ها حیات وحش را تهدید می‌کند.
      We recorded an increase of ten ~percent/per cent~. = افزایشی ده‌درصدی ثبت کردیم.
      Rapid growth brings new problems. = رشد سریع مشکلات تازه می‌آورد.
      The delay resulted from poor planning. = تأخیر ناشی از برنامه‌ریزی ضعیف بود.
      Owing to the removal of subsidies, bread costs more. = به سبب حذف یارانه‌ها نان گران‌تر است.
      The reliability of these tests is doubtful. = در قابل‌اعتماد بودن این آزمون‌ها تردید هست.
    practice:
      - fill: A careful ___ of the soil revealed lead.
        hint: اسمِ فعلِ «تحلیل کردن»
        answer: analysis
        why: این اسم بی‌قاعده است.
      - choose: Demand ___ bicycles has doubled.
        options: for | to | at
        answer: for
        why: اسم `demand` با `for` می‌آید.
      - choose: His fear stems ___ a childhood accident.
        options: from | in | to
        answer: from
        why: علت پس از `stem from` می‌آید.
      - fill: The ban gave ___ to a black market.
        answer: (rise|birth)
        why: عبارت `give rise to` یعنی «پدید آوردن».
    summary: در سبک دانشگاهی رویدادها اسم می‌شوند و فعل، رابطهٔ علت و نتیجه را می‌گوید. حرف اضافه را همراه اسم یاد بگیرید.
mistakes: |
  There was a rapidly growth. = There was rapid growth. = در فارسی «سریع» هم قید است و هم صفت.
  Smoking results to illness. = Smoking results in illness. = «منجر شدن به» حرف اضافهٔ `to` را القا می‌کند.
  Owing to it rained, we stopped. = Owing to the rain, we stopped. = «به دلیل اینکه» جمله می‌گیرد، ولی `owing to` اسم می‌خواهد.
flashcards: |
  give rise to = پدید آوردن = Secrecy can give rise to suspicion.
  stem from = سرچشمه گرفتن از = Most errors stem from haste.
  owing to = به سببِ = The port closed owing to high winds.
  scarcity = کمیابی (از صفتِ کمیاب) = Food was scarce, and scarcity raised prices.
  emergence = پیدایش = The emergence of cities changed trade.
  implementation = اجرا = We will implement it, but implementation takes time.
  deterioration = وخامت، بدتر شدن = Roads deteriorate, and the deterioration is costly.
  reluctance = بی‌میلی = He is reluctant, and I understand his reluctance.
  acquisition = فراگیری، به دست آوردن = Children acquire words fast; acquisition starts early.
  conduct research = پژوهش انجام دادن = They conduct research on bees.
