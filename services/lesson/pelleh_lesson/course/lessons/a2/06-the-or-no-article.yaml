title: کدام یکی؟ حرف تعریف `the`
stage: شمردن و مقایسه کردن
objective: می‌توانم برای چیز مشخص `the` بیاورم و در حرف‌های کلی و نام‌ها آن را حذف کنم.
topics:
  specific: چیز مشخص یا یگانه با `the`
  general: حرف کلی بدون حرف تعریف
  fixed: نام‌ها و عبارت‌های ثابت
skills: "[grammar, writing]"
goals: "[everyday, study]"
methods:
  - kind: rule
    explanation: |
      پیش از هر اسم از خودتان بپرسید: شنونده می‌داند کدام یکی را می‌گویم؟ اگر می‌داند، `the` بگذارید. اگر با اسم جمع یا نشمردنی دربارهٔ چیزی به‌طور کلی حرف می‌زنید، هیچ حرف تعریفی نگذارید.

      شنونده در سه حالت می‌داند:

      - قبلاً اسمش را برده‌اید. بار اول `a` می‌آید و بار دوم `the`.
      - از موقعیت یا ادامهٔ جمله معلوم است: `the door`، `the capital of Italy`.
      - فقط یکی از آن هست: `the sun`، `the moon`، `the sky`، `the world`.

      فارسی چنین واژه‌ای ندارد و «زندگی» در «زندگی زیباست» و «زندگی یک هنرمند» یک شکل است. در انگلیسی اولی `life` است و دومی `the life of an artist`.

      این‌ها هم معمولاً `the` نمی‌گیرند: نام آدم‌ها، شهرها، بیشتر کشورها، زبان‌ها، ورزش‌ها و وعده‌های غذا. چند عبارت را یکجا حفظ کنید: `go to bed`، `go to work`، `at home`، `by bus` و `at night`؛ ولی `in the morning` و `in the evening`.
    examples: |
      Close the door, please. = لطفاً در را ببندید.
      I have a dog. The dog is black. = یک سگ دارم. سگ سیاه است.
      Life is beautiful. = زندگی زیباست.
      Rome is the capital of Italy. = رم پایتخت ایتالیاست.
      Children need love. = بچه‌ها به محبت نیاز دارند.
      We play volleyball in the evening. = عصرها والیبال بازی می‌کنیم.
    practice:
      - fill: Look at ___ sky!
        hint: حرف تعریف
        answer: the
        why: آسمان یکی است.
      - choose: ___ is good for you.
        options: Fruit | A fruits | The fruits
        answer: Fruit
        why: حرف کلی حرف تعریف نمی‌خواهد.
      - choose: She speaks ___ well.
        options: German | the German | a German
        answer: German
        why: نام زبان `the` نمی‌گیرد.
      - translate: من موسیقی دوست دارم.
        answer: I <(like|love|enjoy) music>.
        why: منظور موسیقی به‌طور کلی است.
    summary: چیزی که شنونده می‌شناسد `the` می‌گیرد. حرف کلی، بیشتر نام‌ها و عبارت‌هایی مثل `by bus` بدون آن می‌آیند.
  - kind: contrast
    explanation: |
      فارسی نوشتاری حرف تعریف ندارد، ولی فارسی گفتاری یک سرنخ عالی دارد. می‌گوییم «یه کتاب خریدم؛ کتابه گرون بود». آن «یه» همان `a` است و آن «ـه» در «کتابه» همان `the`. هر جا بتوانید «همان» را پیش از اسم بگذارید، به `the` فکر کنید.

      سرنخ دوم «را» است. «چای دوست دارم» کلی است: `I like tea`. «چای را بیاور» مشخص است: `Bring the tea`. البته این سرنخ همیشه جواب نمی‌دهد: «گربه‌ها را دوست دارم» اگر دربارهٔ همهٔ گربه‌ها باشد، فقط `cats` است. پس معنی را بسنجید: همه، یا همان‌ها؟

      بعضی جاها فارسی هیچ نشانه‌ای نمی‌دهد. خورشید، ماه، آسمان، دنیا و پایتخت یک کشور یگانه‌اند و `the` می‌خواهند. «صبح» و «عصر» هم `in the morning` و `in the evening` می‌شوند.

      و گاهی دو زبان کاملاً هم‌نظرند و چیزی نمی‌گذارند: نام شهر و بیشتر کشورها، زبان، ورزش، صبحانه و ناهار و شام، و عبارت‌های `by train`، `at home`، `at night`، `to work` و `to bed`.
    examples: |
      Bring the tea. = چای را بیاور.
      Tea is cheap here. = چای اینجا ارزان است.
      I bought a shirt. The shirt was blue. = یک پیراهن خریدم. پیراهنه آبی بود.
      The world is big. = دنیا بزرگ است.
      Lunch is at one. = ناهار ساعت یک است.
      He went to Japan by plane. = او با هواپیما به ژاپن رفت.
    practice:
      - fill: I saw a bird. ___ bird was yellow.
        hint: حرف تعریف
        answer: The
        why: منظور همان پرنده است.
      - choose: ___ in this box are for you.
        options: The pens | A pens | Pen
        answer: The pens
        why: خودکارهای مشخصی را می‌گوییم.
      - choose: They came by ___.
        options: taxi | the taxi | taxis
        answer: taxi
        why: پس از `by` نام وسیله تنها می‌آید.
      - translate: پنجره را ببند.
        answer: (Close|Shut) <the> window.
        why: شنونده می‌داند کدام پنجره.
    summary: اگر منظورتان «همان» است `the` بگذارید و اگر «همه، به‌طور کلی» است نگذارید.
mistakes: |
  The life is hard. = Life is hard. = چون فارسی حرف تعریف ندارد، زبان‌آموز آن را جای اضافه هم می‌گذارد.
  I live in capital. = I live in the capital. = «پایتخت» در فارسی نشانهٔ معرفه نمی‌خواهد.
  I am from the Iran. = I am from Iran. = نام کشور مشخص است، ولی معمولاً `the` نمی‌گیرد.
flashcards: |
  the sun = خورشید = The sun is a star.
  the moon = ماه (در آسمان) = We looked at the moon.
  the sky = آسمان = The sky was dark.
  the world = دنیا = I want to see the world.
  the capital of = پایتختِ = Paris is the capital of France.
  life = زندگی = Life is short.
  health = سلامتی = Health is important.
  nature = طبیعت = We love nature.
  by bus = با اتوبوس = They travel by bus.
  by train = با قطار = Dad came home by train.
