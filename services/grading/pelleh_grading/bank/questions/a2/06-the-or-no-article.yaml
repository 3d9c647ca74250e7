questions:
  - topic: specific
    difficulty: 1
    choose: ___ is very bright tonight.
    options: The moon | Moon | Moons
    answer: The moon
    why: ماه یگانه است و `the` می‌گیرد.
  - topic: specific
    difficulty: 1
    choose: I ordered a pizza and a salad. ___ pizza was cold.
    options: The | A | An
    answer: The
    why: بار دوم است که از پیتزا می‌گوییم.
  - topic: specific
    choose: What is ___ of your street?
    options: the name | name | names
    answer: the name
    why: ادامهٔ جمله اسم را مشخص کرده است.
  - topic: specific
    difficulty: 3
    choose: Thanks for dinner! ___ was delicious.
    options: The rice | A rice | Rices
    answer: The rice
    why: منظور برنج همین شام است.
  - topic: general
    choose: My brother never eats ___. He doesn't like any kind.
    options: meat | the meat | a meat
    answer: meat
    why: منظور گوشت به‌طور کلی است.
  - topic: general
    choose: می‌خواهید بگویید «فیل حیوان بزرگی است» و منظورتان همهٔ فیل‌هاست. کدام درست است؟
    options: Elephants are big. | The elephants are big. | Elephant is big.
    answer: Elephants are big.
    why: حرف کلی با اسم جمع و بدون `the` گفته می‌شود.
  - topic: general
    difficulty: 3
    choose: People say that ___ is money.
    options: time | the time | a time
    answer: time
    why: وقت در معنای کلی حرف تعریف ندارد.
  - topic: fixed
    difficulty: 1
    choose: My cousin lives in ___.
    options: Canada | the Canada | a Canada
    answer: Canada
    why: نام بیشتر کشورها `the` نمی‌گیرد.
  - topic: fixed
    choose: The girls play ___ on Mondays.
    options: basketball | the basketball | a basketball
    answer: basketball
    why: نام ورزش بدون حرف تعریف می‌آید.
  - topic: fixed
    choose: I'm tired. I want to go to ___ and sleep.
    options: bed | the beds | beds
    answer: bed
    why: عبارت `go to bed` ثابت است.
  - topic: specific
    difficulty: 1
    fill: Don't look at ___ sun.
    hint: حرف تعریف
    answer: the
    why: خورشید یگانه است.
  - topic: specific
    fill: Mahsa has a son and a daughter. ___ daughter is a pilot.
    hint: حرف تعریف
    answer: The
    why: از این دختر قبلاً نام برده‌ایم.
  - topic: specific
    difficulty: 3
    fill: There is ___ new ~store/shop~ in our street. The ~store/shop~ sells flowers.
    hint: حرف تعریف
    answer: a
    why: بار اول، شنونده مغازه را نمی‌شناسد.
  - topic: specific
    fill: People all over ___ watch this game.
    hint: دنیا
    answer: the world
    why: دنیا یکی است و `the` می‌خواهد.
  - topic: general
    fill: ___ is not always easy.
    hint: زندگی، به‌طور کلی
    answer: Life
    why: در معنای کلی `the` نمی‌آید.
  - topic: general
    fill: Plants need light and ___.
    hint: آب
    answer: water
    why: آب مشخصی منظور نیست.
  - topic: general
    difficulty: 3
    fill: ___ can't fly, but birds can.
    hint: سگ‌ها، به‌طور کلی
    answer: Dogs
    why: اسم جمع در حرف کلی تنها می‌آید.
  - topic: fixed
    difficulty: 1
    fill: I read the news in ___ morning.
    hint: حرف تعریف
    answer: the
    why: این عبارت همیشه `the` دارد.
  - topic: fixed
    fill: We went to Mashhad by ___.
    hint: قطار
    answer: (train|rail)
    why: پس از `by` حرف تعریف نمی‌آید.
  - topic: specific
    translate: تهران پایتخت ایران است.
    answer:
      - Tehran is <the> (capital|capital city) of Iran.
      - <The> (capital|capital city) of Iran is Tehran.
      - Tehran is Iran's (capital|capital city).
    why: هر کشور یک پایتخت مشخص دارد.
  - topic: specific
    difficulty: 1
    translate: آسمان زیباست.
    answer: <The> sky (is|looks) (beautiful|pretty|lovely|nice).
    why: آسمان `the` می‌گیرد.
  - topic: specific
    translate: آشپزخانه کجاست؟
    answer: Where is <the> kitchen?
    why: از موقعیت معلوم است کدام آشپزخانه.
  - topic: general
    translate: من اسب‌ها را دوست دارم.
    hint: همهٔ اسب‌ها، به‌طور کلی
    answer: I <(like|love) horses>.
    wrong: |
      I like the horses. = با `the` منظور چند اسب مشخص می‌شود.
    why: با وجود «را»، حرف کلی `the` ندارد.
  - topic: general
    difficulty: 3
    translate: آدم‌ها به غذا نیاز دارند.
    hint: یک حرف کلی
    answer: <(People|Humans) need food>.
    why: هر دو اسم معنای کلی دارند.
  - topic: general
    difficulty: 3
    translate: طبیعت مهم است.
    answer: <Nature> (is important|matters).
    wrong: |
      The nature is important. = طبیعت در معنای کلی `the` نمی‌گیرد.
    why: طبیعت به‌طور کلی بدون حرف تعریف می‌آید.
  - topic: fixed
    translate: پدرم انگلیسی صحبت می‌کند.
    answer: My (father|dad) (speaks|can speak|is speaking) <English>.
    why: نام زبان حرف تعریف ندارد.
  - topic: fixed
    translate: ما در خانه ناهار خوردیم.
    answer: We (had|ate) (|our) lunch <at home>.
    why: نه `lunch` و نه `at home` حرف تعریف نمی‌خواهد.
  - topic: specific
    write: با `I bought` بگویید یک کتاب خریدید. در جملهٔ دوم، واژهٔ «کتاب» را با حرف تعریف درست تکرار و آن را توصیف کنید.
    needs: |
      I bought (a|an) ... book ... the book = بار اول کتاب با `a` و بار دوم با `the`
    min_words: 8
    answer:
      - I bought a book. The book is very funny.
      - I bought an old book. The book was cheap.
    why: بار دوم شنونده کتاب را می‌شناسد.
  - topic: general
    write: با `I like` یا `I love` بگویید به‌طور کلی موسیقی، طبیعت یا حیوانات را دوست دارید و با `because` دلیل بیاورید.
    needs: |
      (like|love|like listening to|love listening to) (music|nature|animals) = نام یکی از این سه، بدون حرف تعریف
      because WORD = دلیل با `because`
    min_words: 6
    answer:
      - I love nature because it is quiet.
      - I like animals because they are friendly.
    why: علاقهٔ کلی بدون `the` گفته می‌شود.
  - topic: fixed
    write: با `go to` و `by` بگویید با چه وسیله‌ای سر کار یا به مدرسه می‌روید.
    needs: |
      go to (work|school|university|college|class|the office|my office|my work|my school) = رفتن به کار یا مدرسه، بدون حرف تعریف
      by (bus|car|train|taxi|bike|bicycle|subway|metro|underground|motorcycle|motorbike|tram|boat|cab|minibus|van|scooter|ferry|plane|tube) = نام وسیله درست پس از `by`
    min_words: 6
    answer:
      - I go to work by car.
      - I usually go to school by bike.
    why: این دو عبارت ثابت حرف تعریف ندارند.
