title: ریزه‌کاری‌های حرف تعریف
stage: واژهٔ درست در جای درست
objective: می‌توانم در جمله‌های کلی، نام‌های جغرافیایی و نام نهادها میان `a`، `the` و نیاوردن حرف تعریف درست انتخاب کنم.
topics:
  general: مفهوم کلی، مورد مشخص و گروه‌ها
  names: نام‌های جغرافیایی
  institutions: نهادها و عبارت‌های ثابت
skills: [grammar, writing]
goals: [study, travel]
methods:
  - kind: rule
    explanation: |
      پیش از هر اسم بپرسید: خواننده می‌داند **کدام** را می‌گویم؟ اگر بله، `the`. اگر یکی از چندتاست، `a`. اگر اسم جمع یا ناشمار است و از کل آن حرف می‌زنید، هیچ‌چیز. «تاریخ» در فارسی تغییری نمی‌کند، ولی در انگلیسی `history` کلی است و `the history of Rome` مشخص.

      **کلی‌گویی.** `society`، `nature` و `most people` حرف تعریف ندارند. دو استثنا با `the` می‌آیند: اختراع‌ها (`the wheel`) و صفتی که نام یک گروه شده است (`the poor`)، که `s` نمی‌گیرد ولی فعلش جمع است.

      **نام‌ها.** رود، دریا، اقیانوس، بیابان، رشته‌کوه و کشورهایی که نامشان جمع است یا `United` دارد `the` می‌گیرند. قاره، شهر، دریاچه، تک‌قله و بیشتر کشورها نمی‌گیرند.

      **نهادها.** اگر برای کار اصلیِ `school`، `prison` یا `bed` آنجا باشید، حرف تعریف نمی‌آید. اگر منظورتان خود ساختمان یا شیء باشد، `the` می‌آید.

      **عبارت‌های ثابت.** این‌ها را یک‌جا حفظ کنید: `by bus`، `at work`، `have lunch`، `on the Internet` و `twice a week`.
    examples: |
      Music helps me relax. = موسیقی به من آرامش می‌دهد.
      The music of Khorasan is beautiful. = موسیقی خراسان زیباست.
      The young learn quickly. = جوانان زود یاد می‌گیرند.
      The Karun flows through Ahvaz. = کارون از اهواز می‌گذرد.
      Mount Sabalan is in Iran. = کوه سبلان در ایران است.
      Nika is at school, and her father is waiting outside the school. = نیکا در مدرسه است و پدرش بیرون ساختمان مدرسه منتظر است.
    practice:
      - choose: ___ is more important than money.
        options: Health | The health | A health
        answer: Health
        why: سلامتی به معنای کلی آمده است.
      - fill: They sailed across ___ Atlantic.
        answer: the
        why: نام اقیانوس `the` می‌گیرد.
      - choose: The thief was sent to ___ for a year.
        options: prison | the prisons | an prison
        answer: prison
        why: او زندانی است، نه بازدیدکننده.
      - fill: I swim three times ___ month.
        answer: (a|per|each|every)
        why: «در هر» با `a` گفته می‌شود.
    summary: مفهوم کلی حرف تعریف ندارد و مورد مشخص `the` می‌گیرد. رود و دریا و رشته‌کوه `the` دارند؛ دریاچه و قله نه.
  - kind: task
    passage: |
      Most people love nature, and so do I. = بیشتر مردم طبیعت را دوست دارند و من هم.
      Once a year I leave work and cross the Alborz Mountains by train. = سالی یک بار کار را رها می‌کنم و با قطار از رشته‌کوه البرز می‌گذرم.
      I see Mount Damavand and then the Caspian Sea. = کوه دماوند و بعد دریای خزر را می‌بینم.
      The beauty of the coast always surprises me. = زیبایی ساحل همیشه شگفت‌زده‌ام می‌کند.
      After breakfast, I visit the school where I teach the elderly to use the Internet. = پس از صبحانه به مدرسه‌ای سر می‌زنم که در آن به سالمندان کار با اینترنت را یاد می‌دهم.
      Some of them never went to school. = بعضی‌هایشان هرگز مدرسه نرفته‌اند.
    explanation: |
      چون فارسی برابری برای `the` ندارد، بهتر است حرف تعریف را هنگام **بازخوانی** درست کنید. زیر اسم‌ها خط بکشید و بپرسید: کلی است یا مشخص؟ `nature` و `most people` کلی‌اند و چیزی نمی‌خواهند، ولی `the beauty of the coast` با دنباله‌اش مشخص شده است.

      سفرنامهٔ بالا را سه بار دیگر بخوانید و بعد همین کار را با نوشتهٔ خودتان بکنید.

      **دور نقشه.** آب‌های بزرگ و روان، بیابان‌ها و نام‌های جمع `the` دارند: `the Nile`، `the Sahara`، `the Netherlands` و نیز `the United States`. نامی که با `Lake` یا `Mount` شروع می‌شود و نام قاره‌ها و بیشتر کشورها ندارد.

      **دور مکان‌ها.** چرا یک بار `the school` آمده و یک بار `to school`؟ اولی ساختمانی معین است و دومی یعنی درس خواندن. `prison` و `bed` هم همین دو حالت را دارند. کار، وعدهٔ غذا و وسیلهٔ پس از `by` بی‌حرف تعریف‌اند و «سالی یک بار» `a` دارد.

      **دور گروه‌ها.** `the elderly` یعنی همهٔ سالمندان؛ فعلش جمع است و `s` نمی‌گیرد. نام اختراع هم `the` دارد: `the radio changed the world`.
    examples: |
      Education changes society. = آموزش جامعه را تغییر می‌دهد.
      The price of bread has risen. = قیمت نان بالا رفته است.
      The camera was a great invention. = دوربین اختراع بزرگی بود.
      Lake Van is in Turkey. = دریاچهٔ وان در ترکیه است.
      My cousin works in the Philippines. = پسرخاله‌ام در فیلیپین کار می‌کند.
      I put my bag on the bed and went to work. = کیفم را روی تخت گذاشتم و سر کار رفتم.
    practice:
      - fill: I admire ___ courage of those nurses.
        answer: the
        why: دنبالهٔ `of` اسم را مشخص کرده است.
      - choose: We camped beside ___.
        options: Lake Urmia | the Lake Urmia | a Lake Urmia
        answer: Lake Urmia
        why: نام دریاچه حرف تعریف ندارد.
      - choose: This charity helps ___.
        options: the blind | the blinds | blind
        answer: the blind
        why: صفت با `the` نام گروه می‌شود.
      - translate: با قایق آمدیم.
        answer: We (came|arrived) <by boat>.
        why: پس از `by` وسیله حرف تعریف ندارد.
    summary: هنگام بازخوانی، اسم‌های کلی، نام‌های روی نقشه، نهادها و گروه‌ها را یکی‌یکی بررسی کنید.
mistakes: |
  The technology has changed the society. = Technology has changed society. = زبان‌آموز برای جبران نبودِ حرف تعریف در فارسی، `the` را همه‌جا می‌گذارد.
  The most people agree. = Most people agree. = «اکثرِ مردم» معرفه حس می‌شود، ولی کلی است.
  We swam in Persian Gulf. = We swam in the Persian Gulf. = نام‌های خاص در فارسی هیچ نشانه‌ای نمی‌گیرند.
flashcards: |
  the elderly = سالمندان = The elderly need good care.
  the unemployed = بیکاران = This course is free for the unemployed.
  the homeless = بی‌خانمان‌ها = We cook for the homeless.
  poverty = فقر = Poverty is a global problem.
  wildlife = حیات وحش = The wildlife of Africa is amazing.
  mountain range = رشته‌کوه = The Zagros is a long mountain range.
  the Persian Gulf = خلیج فارس = Qeshm lies in the Persian Gulf.
  the Middle East = خاورمیانه = Dates grow in the Middle East.
  the Netherlands = هلند = Bicycles are common in the Netherlands.
  in prison = زندانی = He wrote the book in prison.
