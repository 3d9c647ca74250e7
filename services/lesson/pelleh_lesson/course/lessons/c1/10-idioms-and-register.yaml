title: اصطلاح‌ها و درجهٔ رسمیت
stage: واژه و لحن
objective: می‌توانم ده اصطلاح رایج را با شکل ثابتشان به کار ببرم و برای موقعیت رسمی برابر مناسبشان را بیاورم.
topics:
  meaning: معنی اصطلاح‌ها
  form: شکل ثابت اصطلاح
  register: انتخاب میان خودمانی و رسمی
skills: [vocabulary, speaking]
goals: [everyday, work]
builds_on: c1-04
methods:
  - kind: task
    passage: |
      To a friend: I'm snowed under, and the repairs cost an arm and a leg. = به دوست: سرم خیلی شلوغ است و خرج تعمیرات هم سر به فلک کشید.
      To a client: We are extremely busy, and the repairs were costly. = به مشتری: بسیار پرمشغله‌ایم و تعمیرات پرهزینه بود.
      To a friend: The builder cut corners, so we're back to square one. = به دوست: بنّا از سر و ته کار زد و برگشتیم سر خانهٔ اول.
      To a client: The work was below standard, so we must begin again. = به مشتری: کار پایین‌تر از معیار بود، بنابراین باید از نو آغاز کنیم.
    explanation: |
      پروژه‌تان به مشکل خورده و باید دو پیام بنویسید: یکی به دوست و یکی به مشتری. خبر یکی است، ولی در اولی اصطلاح صمیمیت می‌آورد و در دومی ممکن است سرسری به نظر برسد.

      **اول به دوستتان بنویسید.** علاوه بر اصطلاح‌های متن، این‌ها را دارید: `under the weather` (ناخوش)، `on the fence` (دودل)، `beat around the bush` (حاشیه رفتن)، `bite the bullet` (به کار ناخوشایند تن دادن)، `the last straw` (چیزی که کاسهٔ صبر را لبریز می‌کند) و `call it a day` (کار را تعطیل کردن).

      **سپس شکل را وارسی کنید.** فعل را می‌توانید صرف کنید، ولی اسم، حرف تعریف و حرف اضافه دست نمی‌خورند. «دست و پا» را جابه‌جا یا جمع نکنید.

      **حالا برای مشتری بازنویسی کنید.** معنی را مستقیم بگویید: `unwell`، `undecided`، `costly`. فعل‌های عبارتی را هم رسمی کنید: `put off` به `postpone`، `put up with` به `tolerate`، `turn down` به `decline` و `sort out` به `resolve`. در پایان متن را یک‌دست کنید؛ یک واژهٔ خودمانی وسط نامهٔ رسمی به چشم می‌زند.
    examples: |
      Let's call it a day. = بیا برای امروز تعطیلش کنیم.
      I'm still on the fence about the move. = هنوز دربارهٔ اسباب‌کشی دودلم.
      I bit the bullet and rang the bank. = بالاخره تن دادم و به بانک زنگ زدم.
      His rude reply was the last straw. = جواب بی‌ادبانه‌اش کاسهٔ صبرم را لبریز کرد.
      We regret that we must decline your offer. = متأسفیم که باید پیشنهادتان را رد کنیم.
      The matter has now been resolved. = موضوع اکنون حل شده است.
    practice:
      - fill: I can't join you; I'm snowed ___ with paperwork.
        answer: under
        why: اصطلاح `snowed under` یعنی غرق کار.
      - choose: برابر رسمیِ `put off` کدام است؟
        options: postpone | tolerate | decline
        answer: postpone
        why: هر دو یعنی عقب انداختن.
      - fill: Never cut ___ on safety.
        hint: «از سر و ته کار زدن»
        answer: corners
        why: اسمِ این اصطلاح جمع و بی‌حرف تعریف است.
      - choose: اگر همکارتان `under the weather` باشد، چه حالی دارد؟
        options: ناخوش است | خیس شده است | عصبانی است
        answer: ناخوش است
        why: این اصطلاح ربطی به هوا ندارد.
    summary: اصطلاح را با شکل ثابتش برای موقعیت دوستانه نگه دارید و در نامهٔ رسمی معنی را مستقیم بگویید.
  - kind: contrast
    explanation: |
      اصطلاح‌های فارسی را نمی‌شود ترجمه کرد؛ باید همتای انگلیسی‌شان را یافت. گاهی تصویر نزدیک است: «برگشتن سر خانهٔ اول» همان `back to square one` است. بیشتر وقت‌ها معنی یکی و تصویر متفاوت است.

      - «قیمت خون پدرش»: `cost an arm and a leg`
      - «صغری‌کبری چیدن»: `beat around the bush`
      - «از سر و ته کار زدن»: `cut corners`
      - «وقت سر خاراندن نداشتن»: `be snowed under`
      - «لبریز شدن کاسهٔ صبر»: `the last straw`
      - «دندان روی جگر گذاشتن و انجام دادن»: `bite the bullet`
      - «دودل بودن»: `be on the fence`
      - «روبه‌راه نبودن»: `be under the weather`
      - «کرکره را پایین کشیدن» در پایان روز: `call it a day`

      همان‌طور که نمی‌گوییم «بشقاب صبر»، در انگلیسی هم واژه‌ها ثابت‌اند و فقط فعل صرف می‌شود.

      تفاوت مهم‌تر این است که در فارسی ضرب‌المثل به نوشته وقار می‌دهد، ولی این اصطلاح‌ها در انگلیسی گفتاری‌اند. در متن رسمی `unwell`، `undecided` و `costly` بنویسید. مثل فرق «عقب انداختن» و «به تعویق انداختن»، برابرِ رسمیِ `put off` واژهٔ `postpone` است؛ `put up with` می‌شود `tolerate`، `turn down` می‌شود `decline` و `sort out` می‌شود `resolve`.
    examples: |
      That sofa cost an arm and a leg. = آن مبل به قیمت خون پدرش تمام شد.
      Stop beating around the bush. = این‌قدر صغری‌کبری نچین.
      Grandpa is a bit under the weather. = بابابزرگ کمی روبه‌راه نیست.
      The deal collapsed, and we were back to square one. = معامله به هم خورد و برگشتیم سر خانهٔ اول.
      The ceremony has been postponed. = مراسم به تعویق افتاده است.
      The university does not tolerate cheating. = دانشگاه تقلب را تحمل نمی‌کند.
    practice:
      - fill: When the car broke down too, it was the last ___.
        answer: straw
        why: تصویر انگلیسی آخرین پرِ کاه روی بار است.
      - choose: I hate injections, but I'll ___ the bullet.
        options: bite | eat | chew
        answer: bite
        why: فعل اصطلاح را نمی‌شود عوض کرد.
      - choose: برابر رسمیِ `sort out` کدام است؟
        options: resolve | postpone | decline
        answer: resolve
        why: هر دو یعنی حل کردن.
      - fill: Yes or no? You can't sit on the ___ forever.
        answer: fence
        why: آدم دودل روی نرده نشسته است.
    summary: برای اصطلاح فارسی همتا پیدا کنید، نه ترجمه. در نوشتهٔ رسمی واژهٔ ساده و دقیق جای اصطلاح را می‌گیرد.
mistakes: |
  My head is very crowded at the office. = I am snowed under at the office. = «سرم شلوغ است» واژه‌به‌واژه ترجمه شده است.
  It cost a hand and a foot. = It cost an arm and a leg. = «دست و پا» در فارسی هر دو جفت را پوشش می‌دهد، ولی اصطلاح ثابت است.
  The data show that staff are snowed under. = The data show that staff are overworked. = در نثر فارسی اصطلاح نشانهٔ تسلط است، ولی در مقالهٔ انگلیسی خودمانی شمرده می‌شود.
flashcards: |
  snowed under = غرق کار = Accountants are snowed under in April.
  cost an arm and a leg = بسیار گران تمام شدن = Weddings cost an arm and a leg.
  cut corners = از سر و ته کار زدن = Good cooks never cut corners.
  back to square one = برگشته به خانهٔ اول = One bug, and it was back to square one.
  under the weather = ناخوش = You look under the weather.
  on the fence = دودل = Many voters are on the fence.
  beat around the bush = حاشیه رفتن = I won't beat around the bush.
  bite the bullet = به کار ناخوشایند تن دادن = Bite the bullet and tell her.
  the last straw = ضربهٔ آخر به صبر = The pay cut was the last straw.
  call it a day = کار را تعطیل کردن = It's dark, so we should call it a day.
