title: ویرایش و ترجمه از فارسی
stage: سبک و صدای شخصی
objective: می‌توانم پیش‌نویسی ترجمه‌شده از فارسی را کوتاه کنم، نشانه‌گذاری‌اش را درست کنم و گرته‌برداری‌هایش را با تعبیر طبیعی عوض کنم.
topics:
  concision: حذف حشو و انتخاب فعل دقیق
  punctuation: نقطه‌ویرگول، دونقطه، ویرگول و خط پیوند
  calques: پرهیز از ترجمهٔ واژه‌به‌واژه
skills: [writing, vocabulary]
goals: [work, study, emigration]
methods:
  - kind: contrast
    explanation: |
      آنچه نثر فارسی را فاخر می‌کند، در انگلیسی اغلب پرگویی به نظر می‌رسد. **منظور را ترجمه کنید، نه واژه‌ها را**، و سه عادت را زیر نظر بگیرید.

      **۱. مترادف و فعل مرکب.** «سعی و تلاش» فقط `effort` است. «مورد بررسی قرار دادن» می‌شود `examine` و «به این نتیجه رسیدن» `conclude`. به‌جای `due to the fact that` بنویسید `because` و به‌جای `in the event that` بنویسید `if`. در `return back` و `repeat again` واژهٔ دوم زائد است.

      **۲. ویرگول.** فارسی جمله‌ها را با ویرگول زنجیر می‌کند؛ در انگلیسی این خطاست (`comma splice`). میان دو جملهٔ مستقل نقطه یا نقطه‌ویرگول (`semicolon`) بگذارید، حتی پیش از `however`. دونقطه (`colon`) پس از جملهٔ کامل، فهرست یا توضیح می‌آورد. ویرگولی که ما پس از نهاد بلند می‌گذاریم در انگلیسی جایی ندارد. صفت مرکب پیش از اسم خط پیوند (`hyphen`) می‌گیرد و مفرد می‌ماند: `a two-day trip`.

      **۳. گرته‌برداری** (`calque`)
      - «جایت خالی بود»: `We missed you`
      - «قابلی ندارد»، در پاسخ تشکر: `Don't mention it`
      - «زحمت کشیدید»: `Thank you for taking the trouble`
      - «زیره به کرمان بردن»: `carry coals to Newcastle`
      - «از کاه کوه ساختن»: `make a mountain out of a molehill`
    examples: |
      We examined the complaint. = شکایت را مورد بررسی قرار دادیم.
      Thank you for your effort. = از سعی و تلاش شما سپاسگزارم.
      The ~store/shop~ was closed; we went home. = مغازه بسته بود، به خانه رفتیم.
      She needs two things: time and quiet. = به دو چیز نیاز دارد: وقت و آرامش.
      It was a three-hour meeting. = جلسه‌ای سه‌ساعته بود.
      We missed you at the picnic. = در پیک‌نیک جایت خالی بود.
    practice:
      - fill: We stayed in ___ it was snowing.
        hint: یک واژه به‌جای `due to the fact that`
        answer: (because|as|since)
        why: یک واژه کار پنج واژه را می‌کند.
      - choose: کدام نشانه جای خالی را درست پر می‌کند؟ `I rang twice ___ nobody answered.`
        options: ویرگول | نقطه‌ویرگول | خط پیوند
        answer: نقطه‌ویرگول
        why: دو طرف، جمله‌های مستقل‌اند.
      - choose: They rented a ___ house.
        options: four-rooms | four-room | room-four
        answer: four-room
        why: صفت مرکب پیش از اسم مفرد می‌ماند.
      - translate: دیروز جایش خالی بود.
        hint: با `We` شروع کنید.
        answer: We <missed> (him|her) yesterday.
        why: منظور دلتنگی است، نه صندلی خالی.
    summary: از دو مترادف یکی را نگه دارید، زنجیرهٔ ویرگول‌ها را بشکنید و برای تعارف و مَثَل همتای انگلیسی بیابید.
  - kind: task
    passage: |
      Dear Ms Cole, we missed you at our two-day workshop. = خانم کول گرامی، جای شما در کارگاه دوروزهٔ ما بسیار خالی بود.
      Thank you for taking the trouble to send your notes. = زحمت کشیدید که یادداشت‌هایتان را فرستادید.
      We discussed them and agreed on one goal: a shorter report. = آن‌ها را مورد بحث و گفت‌وگو قرار دادیم و بر سر یک هدف به توافق رسیدیم، گزارشی کوتاه‌تر.
      Time is tight; however, we can finish by May. = وقت تنگ است، با این حال می‌توانیم تا ماه مه کار را به اتمام برسانیم.
    explanation: |
      همکارتان نامهٔ فارسی بالا را واژه‌به‌واژه ترجمه کرده بود و شما آن را به این صورت درآورده‌اید. کار ویراستار **سه دور خواندن** است، هر دور با یک پرسش.

      **دور اول: آیا انگلیسی‌زبان این را می‌گوید؟** پیش‌نویس با `Your place was empty` شروع می‌شد. این گرته‌برداری (`calque`) است. بپرسید جمله چه کاری می‌کند: ابراز دلتنگی، تشکر یا پاسخ به تشکر (`Don't mention it`). مَثَل را هم با مَثَل عوض کنید: زیرهٔ کرمان `coals to Newcastle` می‌شود و کاه و کوه `a mountain out of a molehill`.

      **دور دوم: چه چیزی را می‌شود خط زد؟** از `discussion and conversation` یک فعل ماند. هر جا اسمی کنار فعلی بی‌رمق دیدید، خودش را فعل کنید: `reach the conclusion` یعنی `conclude`. عبارت‌های بلند جای `because` و `if` را نگیرند، و آنچه در خود فعل هست تکرار نشود، مانند `back` پس از `return`.

      **دور سوم: هر جمله کجا تمام می‌شود؟** ویرگولِ پیش از `however` دو جمله را به هم چسبانده بود (`comma splice`) و نقطه‌ویرگول (`semicolon`) شد. دونقطه (`colon`) پس از جملهٔ کامل، هدف را معرفی می‌کند. `two-day` خط پیوند (`hyphen`) گرفت و جمع بسته نشد. ویرگول تنها میان فاعل و فعل را هم بردارید.
    examples: |
      They decided to wait. = تصمیم به صبر کردن اتخاذ نمودند.
      Call me if the plan changes. = در صورتی که تغییری در برنامه حاصل شد، با من تماس بگیرید.
      Everyone who signed the letter was invited. = همهٔ کسانی که نامه را امضا کرده بودند، دعوت شدند.
      Don't mention it; I was passing anyway. = قابلی ندارد، به‌هرحال سر راهم بود.
      Taking tea to Lahijan is like carrying coals to Newcastle. = چای به لاهیجان بردن، زیره به کرمان بردن است.
      The press made a mountain out of a molehill. = مطبوعات از کاه کوه ساختند.
    practice:
      - choose: در `Could you repeat that again?` کدام واژه، اگر بار اول باشد، زائد است؟
        options: you | again | repeat
        answer: again
        why: معنای «دوباره» در خود فعل هست.
      - fill: The police will ___ the theft.
        hint: یک فعل به‌جای `carry out an investigation of`
        answer: investigate
        why: اسم را به فعل برگردانید.
      - choose: جملهٔ `It was late, we left` چه ایرادی دارد؟
        options: calque | comma splice | hyphen
        answer: comma splice
        why: دو جملهٔ مستقل فقط با ویرگول وصل شده‌اند.
      - translate: یک تأخیر ده‌دقیقه‌ای
        hint: پیش از `delay` صفت مرکب بیاورید.
        answer: a <ten-minute> delay
        why: صفت مرکب خط پیوند می‌گیرد و جمع بسته نمی‌شود.
    summary: پیش‌نویس را سه بار بخوانید؛ برای طبیعی بودن، برای کوتاهی و برای مرز جمله‌ها.
mistakes: |
  Your place was empty at dinner. = We missed you at dinner. = «جایت خالی بود» واژه‌به‌واژه فقط از یک صندلی خبر می‌دهد.
  We need help and assistance. = We need help. = مترادف‌آوری در فارسی آرایه است و در انگلیسی حشو.
  She has a five-years-old son. = She has a five-year-old son. = پس از یاد گرفتنِ جمع با عدد، آن را به صفت مرکب هم تعمیم می‌دهیم.
flashcards: |
  calque = گرته‌برداری = That phrase is a calque from Persian.
  comma splice = وصل دو جمله فقط با ویرگول = My editor found a comma splice.
  semicolon = نقطه‌ویرگول = A semicolon links two related sentences.
  colon = دونقطه = Put a colon before the list.
  hyphen = خط پیوند = "Well-known" has a hyphen.
  consider = مورد ملاحظه قرار دادن = We shall consider every request.
  wordy = پرگو، پرحشو = The first draft was wordy.
  tautology = حشو، تکرار معنا = "Free gift" is a tautology.
  take the trouble = زحمت کشیدن = Few people take the trouble to reply.
  carry coals to Newcastle = زیره به کرمان بردن = Why carry coals to Newcastle?
  make a mountain out of a molehill = از کاه کوه ساختن = He tends to make a mountain out of a molehill.
  lost in translation = ازدست‌رفته در ترجمه = The joke was lost in translation.
