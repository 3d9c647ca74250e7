questions:
  - topic: who-which
    difficulty: 1
    choose: The nurse ___ looked after me was from Ardabil.
    options: who | which | where | whose
    answer: who
    why: پرستار آدم است و فاعل فعل بعدی.
  - topic: who-which
    difficulty: 1
    choose: We took the road ___ goes through the forest.
    options: which | who | where | what
    answer: which
    why: جاده چیز است و فاعل `goes`.
  - topic: who-which
    choose: Thank you for the flowers ___ you sent.
    options: that | what | who | whose
    answer: that
    why: "`what` پس از اسم معنای «که» نمی‌دهد."
  - topic: where-whose
    difficulty: 1
    choose: Is this the hotel ___ you stayed last spring?
    options: where | which | who | whose
    answer: where
    why: اقامت در آن مکان بوده است.
  - topic: where-whose
    choose: The family ___ house burned down is staying with us.
    options: whose | who | which | that their
    answer: whose
    why: خانه مال آن خانواده است.
  - topic: where-whose
    difficulty: 3
    choose: Kashan is a city ___ has many old houses.
    options: which | where | whose | what
    answer: which
    why: شهر فاعل `has` است، پس `where` نمی‌آید.
  - topic: no-repeat
    choose: Where is the cheese that I ___ in the fridge?
    options: put | put it | it put | put that
    answer: put
    why: "`that` جای مفعول را گرفته است."
  - topic: no-repeat
    choose: The people who ___ next door have two parrots.
    options: live | they live | lives | are live
    answer: live
    why: "`who` فاعل است و به اسم جمع برمی‌گردد."
  - topic: no-repeat
    difficulty: 3
    choose: در کدام عبارت می‌توان `that` را حذف کرد؟
    options: the song that we heard | the dog that bit me | the bus that goes north | the man that called us
    answer: the song that we heard
    why: فقط در این عبارت پس از `that` فاعل تازه آمده است.
  - topic: no-repeat
    difficulty: 3
    choose: That's the job I ___.
    options: told you about | told you about it | told you it | told about it you
    answer: told you about
    why: حرف اضافه می‌ماند و ضمیر حذف می‌شود.
  - topic: who-which
    difficulty: 1
    fill: Students ___ arrive late must wait outside.
    hint: واژهٔ موصولی
    answer: (who|that)
    why: برای آدم‌ها `who` یا `that` می‌آید.
  - topic: who-which
    difficulty: 1
    fill: I'm looking for a device ___ cleans the air.
    hint: واژهٔ موصولی
    answer: (which|that)
    why: برای دستگاه `which` یا `that` می‌آید.
  - topic: who-which
    fill: A plumber is someone who ___ water pipes.
    hint: شکل درست `repair`
    answer: repairs
    why: فعل با `someone` هماهنگ و مفرد است.
  - topic: where-whose
    fill: I thanked the driver ___ taxi brought us home.
    hint: واژهٔ موصولی
    answer: whose
    why: تاکسی مال راننده است.
  - topic: where-whose
    fill: Show me the drawer ___ you keep the spoons.
    hint: واژهٔ موصولی، یک واژه
    answer: where
    why: قاشق‌ها در آن‌جا نگه داشته می‌شوند.
  - topic: where-whose
    difficulty: 3
    fill: Children ___ parents read to them learn faster.
    hint: واژهٔ موصولی
    answer: whose
    why: «که پدر و مادرشان» با `whose` می‌آید.
  - topic: no-repeat
    fill: The wallet that ___ was empty.
    hint: «پیدایش کردم»، با فعل `find` در گذشتهٔ ساده
    answer: I found
    why: ضمیر `it` حذف می‌شود.
  - topic: no-repeat
    fill: The café where ___ has closed.
    hint: «در آن‌جا آشنا شدیم»، با فعل `meet` در گذشتهٔ ساده
    answer: we met
    why: "`where` جای `there` را می‌گیرد."
  - topic: no-repeat
    fill: The woman who ___ is my aunt.
    hint: «او دارد آواز می‌خواند»، با فعل `sing`
    answer: is singing
    why: "`who` جای `she` را می‌گیرد."
  - topic: who-which
    translate: دوستی دارم که در لندن زندگی می‌کند.
    answer: I (have|have got) a friend <(who|that)> (lives|is living) in London.
    why: پیش از فعل، واژهٔ موصولی لازم است.
  - topic: who-which
    translate: این همان قطاری است که به تبریز می‌رود.
    answer: This is the (|same) train <(that|which)> (goes|is going) to Tabriz.
    why: برای قطار `that` یا `which` می‌آید.
  - topic: who-which
    translate: مردی که زنگ زد معلم من بود.
    answer: The man <(who|that)> (called|phoned|rang) was my teacher.
    why: جملهٔ موصولی درست پس از اسم می‌نشیند.
  - topic: where-whose
    translate: این خانه‌ای است که در آن به دنیا آمدم.
    hint: با `where`
    answer: This is (the|a) (house|home) <where I was born>.
    why: «در آن» در `where` هست.
  - topic: where-whose
    difficulty: 3
    translate: پسری را می‌شناسم که مادرش پزشک است.
    answer: I know a boy <whose> (mother|mom|mum) is a (doctor|physician).
    why: «که مادرش» می‌شود `whose mother`.
  - topic: no-repeat
    translate: کتابی که خریدمش گران بود.
    answer: The book (that|which|) I <bought> was expensive.
    wrong: |
      The book that I bought it was expensive. = ضمیر `it` در جملهٔ موصولی تکرار نمی‌شود.
    why: «ـش» در انگلیسی حذف می‌شود.
  - topic: no-repeat
    translate: زنی که او را دیدیم جوان بود.
    answer: The (woman|lady) (that|who|whom|) we <(saw|met)> was young.
    why: «او را» ترجمه نمی‌شود.
  - topic: no-repeat
    translate: نامه‌ای که نوشتی کجاست؟
    answer: Where is the letter (that|which|) you <wrote>?
    why: پس از فعل ضمیری نمی‌آید.
  - topic: who-which
    write: با `who` توضیح بدهید `a pilot` کیست. با `A pilot is` شروع کنید.
    needs: |
      a pilot is ... who (VERB_S|can) = تعریف با `who` و فعل مناسب سوم‌شخص
    min_words: 7
    answer:
      - A pilot is a person who flies planes.
      - A pilot is someone who can fly a plane.
    why: پس از `who` ضمیر نمی‌آید.
  - topic: where-whose
    write: با `where` توضیح بدهید `a library` چه جایی است. با `A library is` شروع کنید.
    needs: |
      a library is ... where = تعریف با `where`
    min_words: 8
    answer:
      - A library is a place where people borrow books.
      - A library is a building where you can read.
    why: پس از `where` فاعل و فعل می‌آید.
  - topic: no-repeat
    write: این دو جمله را یکی کنید و با `The phone` شروع کنید. `The phone is broken. I bought it yesterday.`
    needs: |
      the phone ... I bought yesterday is broken = جملهٔ موصولی پس از اسم و بدون ضمیر تکراری
    min_words: 7
    answer:
      - The phone that I bought yesterday is broken.
      - The phone which I bought yesterday is broken.
    why: "`it` در جملهٔ موصولی حذف می‌شود."
