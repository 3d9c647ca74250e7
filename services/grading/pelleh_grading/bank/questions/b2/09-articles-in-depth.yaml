questions:
  - topic: general
    difficulty: 1
    choose: People say that ___ cannot be bought.
    options: happiness | the happiness | a happiness
    answer: happiness
    why: مفهوم کلی حرف تعریف ندارد.
  - topic: general
    choose: She is writing a book about ___ of ancient Egypt.
    options: the art | art | an art
    answer: the art
    why: دنبالهٔ `of` اسم را مشخص می‌کند.
  - topic: general
    choose: ___ enjoy listening to stories.
    options: Most children | The most children | Most of children | The most of children
    answer: Most children
    why: «بیشترِ» در معنای کلی `the` و `of` ندارد.
  - topic: general
    difficulty: 3
    choose: In many countries, ___ getting richer.
    options: the rich are | the rich is | rich are | the riches is
    answer: the rich are
    why: صفتِ گروه `the` و فعل جمع می‌گیرد.
  - topic: names
    difficulty: 1
    choose: The ship sailed slowly down ___ to Cairo.
    options: the Nile | Nile | a Nile
    answer: the Nile
    why: نام رود `the` می‌گیرد.
  - topic: names
    choose: کدام نام جغرافیایی بدون حرف تعریف می‌آید؟
    options: Mount Everest | Indian Ocean | United Kingdom | Gobi Desert
    answer: Mount Everest
    why: تک‌قله `the` نمی‌گیرد.
  - topic: names
    difficulty: 3
    choose: Last year we visited ___.
    options: Japan and the Netherlands | the Japan and the Netherlands | the Japan and Netherlands
    answer: Japan and the Netherlands
    why: فقط کشوری که نامش جمع است `the` دارد.
  - topic: institutions
    difficulty: 1
    choose: It's midnight and I'm sleepy. I'm going to ___.
    options: bed | the beds | a bed
    answer: bed
    why: برای خوابیدن، `bed` حرف تعریف ندارد.
  - topic: institutions
    difficulty: 3
    choose: An engineer went to ___ to repair its heating system.
    options: the prison | prison | prisons
    answer: the prison
    why: او زندانی نیست و منظور خود ساختمان است.
  - topic: institutions
    choose: Mahsa usually goes to ___.
    options: work by bicycle | the work by bicycle | work by the bicycle | a work by a bicycle
    answer: work by bicycle
    why: هر دو عبارت ثابت بی‌حرف تعریف‌اند.
  - topic: general
    difficulty: 1
    fill: Who invented ___ telephone?
    answer: the
    why: نام اختراع `the` می‌گیرد.
  - topic: general
    fill: All living things need ___.
    hint: «آب»، با حرف تعریف اگر لازم است
    answer: water
    why: آب به معنای کلی آمده است.
  - topic: general
    fill: I can't believe ___ of this tiny room. It costs a fortune!
    hint: «قیمت»، با حرف تعریف اگر لازم است
    answer: the (price|cost)
    why: قیمتِ یک چیز معین مشخص است.
  - topic: names
    difficulty: 1
    fill: They go skiing in ___ Alps every January.
    answer: the
    why: رشته‌کوه `the` می‌گیرد.
  - topic: names
    fill: Kenya and Ghana are both in ___.
    hint: «آفریقا»، با حرف تعریف اگر لازم است
    answer: Africa
    why: نام قاره حرف تعریف ندارد.
  - topic: names
    fill: Many tourists go diving in ___.
    hint: «دریای سرخ»، با حرف تعریف اگر لازم است
    answer: the Red Sea
    why: نام دریا `the` می‌گیرد.
  - topic: institutions
    fill: Take these pills twice ___ day.
    hint: حرف تعریف
    answer: a
    why: «در هر روز» با `a` گفته می‌شود.
  - topic: institutions
    fill: In most countries, children start ___ at the age of six.
    hint: «مدرسه»، با حرف تعریف اگر لازم است
    answer: school
    why: منظور درس خواندن است، نه یک ساختمان.
  - topic: institutions
    fill: I found the recipe on ___ Internet.
    answer: the
    why: این عبارت ثابت `the` دارد.
  - topic: general
    translate: طبیعت زیباست.
    answer: <Nature is> beautiful.
    wrong: |
      The nature is beautiful. = طبیعت در معنای کلی `the` نمی‌گیرد.
    why: مفهوم کلی بدون حرف تعریف می‌آید.
  - topic: general
    difficulty: 3
    translate: تاریخِ این شهر جالب است.
    hint: با `of`
    answer: <The history> of this (city|town) is (interesting|fascinating).
    why: تاریخِ یک جای معین مشخص است.
  - topic: general
    translate: باید به فقرا کمک کنیم.
    hint: با صفت `poor` و بدون `people`
    answer: We (must|should|have to|need to|ought to) help <the poor>.
    why: صفت با `the` نام یک گروه است.
  - topic: names
    translate: عمویم در ایالات متحده زندگی می‌کند.
    answer: My uncle (lives|is living) in <the> (United States|US|USA|United States of America).
    why: نام این کشور `the` دارد.
  - topic: names
    translate: خلیج فارس گرم است.
    answer: <The> Persian Gulf is (warm|hot).
    why: خلیج مانند دریا `the` می‌گیرد.
  - topic: names
    difficulty: 3
    translate: ایران در خاورمیانه است.
    answer: Iran (is|lies|is located) in <the> Middle East.
    why: نام ایران حرف تعریف ندارد، ولی خاورمیانه دارد.
  - topic: institutions
    difficulty: 1
    translate: پدرم سر کار است.
    hint: با `at`
    answer: My (father|dad) is <at work>.
    why: این عبارت حرف تعریف ندارد.
  - topic: institutions
    translate: بچه‌ها با اتوبوس به مدرسه می‌روند.
    hint: با `by`
    answer: (The|) (children|kids) (go|get|travel) <to school by bus>.
    why: مدرسه در کاربرد اصلی‌اش و وسیلهٔ پس از `by` حرف تعریف ندارند.
  - topic: general
    write: جمله‌ای کلی دربارهٔ دانشجویان بنویسید که با برابر انگلیسیِ «بیشتر دانشجویان» شروع شود و واژهٔ `money` در آن باشد.
    needs: |
      Most (students|university students|college students) = «بیشتر دانشجویان» بدون `of`
      money = واژهٔ `money`
    min_words: 4
    answer:
      - Most students worry about money.
      - Most students do not have much money.
    why: در کلی‌گویی `most` مستقیم پیش از اسم می‌آید.
  - topic: names
    write: با نام‌های `Iran` و `Caspian Sea` یک جمله بنویسید و هر جا لازم است حرف تعریف بگذارید.
    needs: |
      the Caspian Sea = نام دریا با حرف تعریف درست
      Iran = نام `Iran`
    min_words: 5
    answer:
      - The Caspian Sea is in the north of Iran.
      - Iran has a long coast on the Caspian Sea.
    why: دریا `the` می‌گیرد و ایران نه.
  - topic: institutions
    difficulty: 3
    write: بنویسید هفته‌ای چند بار و با چه وسیله‌ای سر کار یا مدرسه می‌روید. از `work` یا `school`، `by` و `week` استفاده کنید.
    needs: |
      to (work|school) = مقصد بدون حرف تعریف
      by (bus|car|train|taxi|bike|bicycle|metro|subway|underground|motorbike|motorcycle|tram|NOUN) = وسیله با `by`
      (a|per|every|each) week = تعداد دفعات در هفته
    min_words: 9
    answer:
      - I go to work by train five times a week.
      - Twice a week I go to school by taxi.
    why: مقصد و وسیله حرف تعریف ندارند، ولی «هفته‌ای» `a` دارد.
