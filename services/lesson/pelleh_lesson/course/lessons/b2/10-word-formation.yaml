title: از یک واژه، یک خانواده
stage: واژهٔ درست در جای درست
objective: می‌توانم از جای خالی جمله نوع واژه را تشخیص دهم و با پیشوند یا پسوند درست آن را بسازم.
topics:
  nouns: ساختن اسم
  describing: ساختن صفت، قید و فعل
  prefixes: پیشوندهای منفی و معنادار
skills: [vocabulary, writing]
goals: [study, work]
builds_on: b2-04
methods:
  - kind: contrast
    explanation: |
      از «دانش» می‌سازید «دانشمند» و «بی‌دانش». انگلیسی هم همین کار را می‌کند: **پسوند** نوع واژه را عوض می‌کند و **پیشوند** معنایش را. فرق اینجاست که برای یک وند فارسی چند وند انگلیسی هست و باید بدانید هر واژه کدام را می‌گیرد.

      - «ـی» اسم‌ساز: `-ness` در `kindness` و `weakness`؛ `-ity` در `ability` و `popularity`
      - «ـش»: `-ment` در `improvement` و `development`؛ `-ion` در `decision` و `solution`؛ `-ance` در `performance`
      - «ـمند» و «ـناک»: `-ful` در `useful` و `harmful`؛ `-ous` در `dangerous`
      - «بی‌»: پسوند `-less` در `useless` و `harmless`
      - «قابلِ»: `-able` در `reliable` و `acceptable`
      - «کردن» پس از صفت: `-en` در `widen` و `shorten`
      - «نا» و «غیر»: `unfair`، `dishonest`، `incorrect`؛ پیش از `p` معمولاً `im-`، پیش از `l` معمولاً `il-` و پیش از `r` معمولاً `ir-`

      چهار پیشوند هم معنای ثابت دارند: `re-` دوباره، `mis-` به‌اشتباه، `over-` بیش از حد و `under-` کمتر از حد.

      در فارسی «دقیق» هم صفت است و هم قید. در انگلیسی برای وصف فعل یا صفت معمولاً `-ly` لازم است. پس از `the`، صفت ملکی یا صفت هم منتظر اسم باشید.
    examples: |
      Thank you for your kindness. = از مهربانی‌تان ممنونم.
      There has been a big improvement. = بهبود چشمگیری حاصل شده است.
      This spider is harmless. = این عنکبوت بی‌آزار است.
      She answered accurately. = دقیق جواب داد.
      Don't be so impatient. = این‌قدر ناشکیبا نباش.
      I misread the date. = تاریخ را اشتباه خواندم.
    practice:
      - fill: Chocolate is my only ___.
        hint: از `weak`
        answer: weakness
        why: پس از `my only` اسم لازم است.
      - choose: His visits are ___; we never know when he'll come.
        options: irregular | unregular | disregular
        answer: irregular
        why: پیش از `r` پیشوند `ir-` می‌آید.
      - fill: A pen with no ink is ___.
        hint: از `use`
        answer: useless
        why: «بی‌فایده» با `-less` ساخته می‌شود.
      - fill: Can you ___ these sleeves? They are too long.
        hint: از `short`
        answer: shorten
        why: پسوند `-en` از صفت فعل می‌سازد.
    summary: پسوند نوع واژه و پیشوند معنای آن را عوض می‌کند. هر واژه را با خانواده‌اش یاد بگیرید، چون وندها یک‌به‌یک با فارسی نمی‌خوانند.
  - kind: task
    passage: |
      The popularity of cycling has led to the development of new paths. = محبوبیت دوچرخه‌سواری به ساخت مسیرهای تازه انجامیده است.
      The decision to widen them was a useful solution. = تصمیم به پهن کردن آن‌ها راه‌حل مفیدی بود.
      Bicycles are reliable and harmless to the air. = دوچرخه قابل‌اعتماد است و به هوا آسیبی نمی‌زند.
      However, riding carelessly is dangerous and sometimes illegal. = با این حال، بی‌دقت راندن خطرناک و گاهی غیرقانونی است.
      The city underestimated the cost and must rethink its plan. = شهرداری هزینه را دست‌کم گرفت و باید در طرحش بازنگری کند.
    explanation: |
      در آزمون یا هنگام نوشتن، ریشهٔ واژه را می‌دانید ولی شکلش را نه. سه پرسش بپرسید: این جا چه نوع واژه‌ای می‌خواهد؟ کدام پسوند آن را می‌سازد؟ معنا مثبت است یا منفی؟

      **۱. همسایه‌ها را ببینید.** میان `the` و `of` اسم می‌آید. پیش از اسم یا پس از `be` صفت می‌آید. برای چگونگی کار قید لازم است، هرچند فارسی همان صفت را به کار می‌برد. پس از `to` و `must` فعل می‌آید.

      **۲. پسوند را بردارید.** برای اسم: `-ment`، `-ion`، `-ity`، `-ness` و `-ance`، مثل `improvement`، `ability`، `kindness` و `performance`. برای صفت: `-ful`، `-less`، `-able` و `-ous`. برای قید `-ly` و برای فعل `-en`. مراقب املا باشید: `decide` می‌شود `decision`، `solve` می‌شود `solution` و `rely` می‌شود `reliable`.

      **۳. جمله را تا آخر بخوانید.** شاید معنای منفی لازم باشد: `unfair`، `dishonest`، `incorrect`، `impolite`، `illegal` یا `irresponsible`. شاید هم «دوباره» (`re-`)، «به‌اشتباه» (`mis-`)، «زیادی» (`over-`) یا «کمتر از حد» (`under-`).

      حالا در متن بالا ریشهٔ هر واژهٔ بلند را پیدا کنید و بگویید چرا به این شکل درآمده است.
    examples: |
      Their performance was excellent. = اجرایشان عالی بود.
      He has the ability to lead. = او توانایی رهبری دارد.
      Too much sun is harmful. = آفتاب زیاد زیان‌آور است.
      The result is perfectly acceptable. = نتیجه کاملاً قابل‌قبول است.
      It is impolite to point. = با انگشت نشان دادن بی‌ادبی است.
      The staff are overworked and underpaid. = کارکنان بیش از حد کار می‌کنند و کمتر از حقشان مزد می‌گیرند.
    practice:
      - choose: The ___ of the bill took a week.
        options: payment | payable | pay off
        answer: payment
        why: میان `the` و `of` اسم می‌آید.
      - fill: Two and two make five? That is ___.
        hint: از `correct`
        answer: incorrect
        why: معنای منفی لازم است.
      - fill: The old man smiled ___ at us.
        hint: از `kind`
        answer: kindly
        why: چگونگی لبخند را قید می‌گوید.
      - choose: The house fell down, so they had to ___ it.
        options: rebuild | misbuild | overbuild
        answer: rebuild
        why: «دوباره» پیشوند `re-` است.
    summary: نخست نوع واژه را از همسایه‌هایش بفهمید، سپس پسوند را انتخاب کنید و در پایان ببینید پیشوند لازم است یا نه.
mistakes: |
  He drives very careful. = He drives very carefully. = در فارسی صفت و قید اغلب یک شکل دارند.
  That is unpossible. = That is impossible. = «نا» و «غیر» همیشه `un-` نیستند.
  We saw a big improve. = We saw a big improvement. = فارسی از «پیشرفت» هم اسم و هم فعل مرکب می‌سازد، ولی انگلیسی دو شکل دارد.
flashcards: |
  improvement = بهبود = Your writing shows real improvement.
  popularity = محبوبیت = The game is growing in popularity.
  performance = عملکرد، اجرا = Sleep affects performance.
  impatient = ناشکیبا = The passengers grew impatient.
  accurately = با دقت، درست = Measure the flour accurately.
  acceptable = قابل‌قبول = Either answer is acceptable.
  widen = پهن کردن = They will widen the street.
  dishonest = ناراست، متقلب = Cheating is dishonest.
  illegal = غیرقانونی = Parking here is illegal.
  irresponsible = بی‌مسئولیت = It was irresponsible to leave the fire.
  misunderstand = بد فهمیدن = Please don't misunderstand me.
  underestimate = دست‌کم گرفتن = Never underestimate a child.
