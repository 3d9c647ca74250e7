title: یک زبان، دو عادت
stage: واژهٔ درست در جای درست
objective: می‌توانم تفاوت‌های دستوری و کاربردی انگلیسی بریتانیایی و آمریکایی را تشخیص دهم و جمله‌ای را از یکی به دیگری برگردانم.
topics:
  verbs: زمان‌ها، شکل فعل و اسم‌های گروهی
  phrases: حرف اضافه و عبارت‌های روزمره
  confusion: تاریخ، طبقه و واژه‌های سوءتفاهم‌ساز
skills: [grammar, vocabulary]
goals: [travel, emigration, study]
builds_on: b2-04
methods:
  - kind: discovery
    passage: |
      Oliver (London): I've just moved in. Have you got a minute? = الیور (لندن): تازه اسباب آورده‌ام. یک دقیقه وقت داری؟
      Kate (Boston): Sure. I just finished work. It's gotten so cold! = کیت (بوستون): البته. تازه کارم تمام شد. چقدر سرد شده!
      Oliver: Yes, it's got worse. Shall we meet at the weekend? My team are playing. = الیور: بله، بدتر شده. آخر هفته همدیگر را ببینیم؟ تیمم بازی دارد.
      Kate: My team is playing on the weekend too. I work Monday through Friday. = کیت: تیم من هم آخر هفته بازی دارد. دوشنبه تا جمعه کار می‌کنم.
      Oliver: I'm on the ground floor. Come at a quarter past six. = الیور: من طبقهٔ همکفم. ساعت شش و ربع بیا.
      Kate: The first floor, at a quarter after six. Got it! = کیت: طبقهٔ همکف، شش و ربع. فهمیدم!
    explanation: |
      الیور بریتانیایی است و کیت آمریکایی، و هیچ‌کدام اشتباه نمی‌کند. حرف‌هایشان را جفت کنید: او با `just` حال کامل می‌آورد و کیت گذشتهٔ ساده. با `yet` و `already` هم همین است. این‌ها گرایش‌اند؛ آمریکایی‌ها حال کامل را هم به کار می‌برند.

      قسمت سوم `get` در حرف هر کدام چیست؟ `got` و `gotten`. الیور برای «داشتن» `have got` و برای پیشنهاد `shall` می‌گوید؛ کیت بیشتر `Do you have` و `should` می‌گفت. `team` برای الیور می‌تواند فعل جمع بگیرد و برای کیت معمولاً مفرد است.

      حالا حرف‌های اضافه را پیدا کنید: `at` و `on` برای آخر هفته، `past` و `after` برای ساعت، و `through` آمریکایی که روز آخر را هم شامل می‌شود. اگر الیور بستری یا در تعطیلات بود، می‌گفت `in hospital` و `on holiday`؛ کیت می‌گفت `in the hospital` و `on vacation`.

      آیا کیت طبقه را اشتباه فهمید؟ نه؛ `first floor` آمریکایی همان همکف است. تاریخ هم دام دارد: بریتانیایی‌ها اول روز را می‌نویسند و آمریکایی‌ها اول ماه را. `public school` هم در آمریکا مدرسهٔ دولتی است و در انگلستان مدرسهٔ خصوصی گران.
    examples: |
      Have you eaten yet? = غذا خورده‌ای؟ (رایج در بریتانیا)
      Did you eat yet? = غذا خوردی؟ (رایج در آمریکا)
      Rents have gotten higher. = اجاره‌ها بالاتر رفته است. (آمریکایی)
      The government are divided. = دولت دچار اختلاف است. (بریتانیایی)
      The store is open May through August. = فروشگاه از مه تا پایان اوت باز است. (آمریکایی)
      We're going away for a fortnight. = دو هفته به سفر می‌رویم. (بریتانیایی)
    practice:
      - choose: Who probably said, "You've gotten taller"?
        options: an American | a Londoner | both equally
        answer: an American
        why: شکل `gotten` آمریکایی است.
      - fill: See you ___ the weekend!
        hint: حرف اضافهٔ ویژهٔ بریتانیا
        answer: at
        why: بریتانیایی‌ها `at` می‌گویند.
      - choose: تاریخ `02/09` برای یک بریتانیایی چه روزی است؟
        options: دوم سپتامبر | نهم فوریه | دوم فوریه
        answer: دوم سپتامبر
        why: در بریتانیا روز اول می‌آید.
      - fill: Have you ___ any stamps?
        hint: «داری؟» به شیوهٔ بریتانیایی
        answer: got
        why: ساخت `have got` در بریتانیا رایج‌تر است.
    summary: هر دو گونه درست‌اند. فرق‌های دستوری کوچک‌اند، ولی تاریخ و شمارهٔ طبقه می‌تواند سوءتفاهم بسازد.
  - kind: task
    explanation: |
      نامه‌ای را که برای لندن نوشته‌اید باید برای شیکاگو آماده کنید. اول سراغ چیزهایی بروید که معنا را عوض می‌کنند: تاریخ و طبقه. `03/04` در بریتانیا سوم آوریل است و در آمریکا چهارم مارس؛ پس نام ماه را با حروف بنویسید. طبقه‌شماری بریتانیا مثل ایران از همکف (`ground floor`) شروع می‌شود، ولی در آمریکا همکف `first floor` است.

      **سپس واژه‌ها.** `fortnight` را `two weeks` کنید. مراقب `public school` باشید که در انگلستان خصوصی و گران است و در آمریکا دولتی.

      **سپس عبارت‌ها.**

      - `at the weekend` می‌شود `on the weekend`
      - `in hospital` می‌شود `in the hospital`
      - `on holiday` می‌شود `on vacation`
      - `Monday to Friday` می‌تواند `Monday through Friday` بشود
      - `ten past two` می‌تواند `ten after two` بشود

      **در پایان فعل‌ها.** `has got` در معنای «شده» `has gotten` می‌شود. `Have you got` را `Do you have` و `Shall I` را `Should I` کنید. به `team` و `government` فعل مفرد بدهید. با `just`، `already` و `yet` می‌توانید گذشتهٔ ساده بیاورید.

      ما ایرانی‌ها اغلب از کتاب بریتانیایی و فیلم آمریکایی یاد گرفته‌ایم. اشکالی ندارد؛ فقط در یک نوشته یکدست بمانید.
    examples: |
      Do you have a ticket? = بلیت دارید؟ (رایج‌تر در آمریکا)
      Shall I call a taxi? = تاکسی خبر کنم؟ (رایج‌تر در بریتانیا)
      I already paid. = قبلاً پرداخت کردم. (آمریکایی)
      Her aunt is in hospital. = خاله‌اش بستری است. (بریتانیایی)
      The band is on vacation. = گروه موسیقی در تعطیلات است. (آمریکایی)
      The class starts on 6 July. = کلاس ششم ژوئیه شروع می‌شود. (بریتانیایی)
    practice:
      - choose: A British first floor is an American ___ floor.
        options: second | first | ground
        answer: second
        why: آمریکایی‌ها همکف را یک حساب می‌کنند.
      - fill: The sale runs Tuesday ___ Saturday.
        hint: «تا پایانِ» به شیوهٔ آمریکایی
        answer: through
        why: این واژه روز آخر را هم در بر می‌گیرد.
      - choose: In a Chicago newspaper, you read "The company ___ growing."
        options: is | are | be
        answer: is
        why: اسم گروهی در آمریکا معمولاً مفرد است.
      - fill: ___ we dance?
        hint: پیشنهاد به شیوهٔ بریتانیایی
        answer: Shall
        why: بریتانیایی‌ها برای پیشنهاد `shall` می‌آورند.
    summary: برای برگرداندن متن، به ترتیب تاریخ و طبقه، واژه‌ها، عبارت‌ها و فعل‌ها را بررسی کنید و یکدست بنویسید.
mistakes: |
  I have gotten two brothers. = I have got two brothers. = زبان‌آموز `gotten` را برابر همیشگی `got` می‌گیرد، ولی برای «داشتن» نمی‌آید.
  We relax in the weekend. = We relax on the weekend. = «در آخر هفته» واژه‌به‌واژه ترجمه شده؛ `on` یا `at` درست است.
  Do you have got a car? = Have you got a car? = فارسی فقط «داری؟» دارد و دو ساخت آمریکایی و بریتانیایی با هم مخلوط می‌شوند.
flashcards: |
  gotten = قسمت سوم `get` در آمریکا = She has gotten stronger.
  fortnight = دو هفته (بریتانیایی) = I'll be back in a fortnight.
  ground floor = طبقهٔ همکف (بریتانیایی) = The shop is on the ground floor.
  Monday through Friday = دوشنبه تا پایان جمعه (آمریکایی) = We are open Monday through Friday.
  in hospital = بستری (بریتانیایی) = He spent a night in hospital.
  a quarter after = و ربع (آمریکایی) = It's a quarter after nine.
  public school = مدرسهٔ دولتی در آمریکا؛ خصوصی در انگلستان = She teaches at a public school.
  Shall I = می‌خواهید من…؟ (بیشتر بریتانیایی) = Shall I take your coat?
  on the weekend = در آخر هفته (آمریکایی) = I sleep late on the weekend.
  consistent = یکدست = Keep your spelling consistent.
