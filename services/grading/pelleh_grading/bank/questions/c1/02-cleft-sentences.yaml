questions:
  - topic: it-cleft
    difficulty: 1
    choose: ___ was the smell of bread that woke me up.
    options: It | There | What | All
    answer: It
    why: بخش برجسته پس از `It was` می‌آید.
  - topic: it-cleft
    choose: It ___ the volunteers who kept the library open last year.
    options: was | were | are | have been
    answer: was
    why: فعل پس از `it` همیشه مفرد است.
  - topic: it-cleft
    difficulty: 3
    choose: It was not until the first rains ___ the crack in the roof.
    options: that we discovered | did we discover | that did we discover | when did we discover
    answer: that we discovered
    why: در ساختار `It was not until … that` وارونگی نداریم.
  - topic: it-cleft
    choose: همکارتان گمان می‌کند رضا اتاق را رزرو کرده، ولی کار مریم بوده است. کدام پاسخ دقیقاً همین را اصلاح می‌کند؟
    options: It was Maryam who booked it. | It was a room that Maryam booked. | What Maryam booked was a room.
    answer: It was Maryam who booked it.
    why: اطلاعِ اصلاحی باید درست پس از `It was` بیاید.
  - topic: what-cleft
    difficulty: 1
    choose: ___ I admire about Farid is his patience.
    options: What | That | Which | It
    answer: What
    why: «چیزی که» در آغاز جمله `What` است.
  - topic: what-cleft
    choose: What the council did was ___ the old market.
    options: demolish | demolished | demolishes | has demolished
    answer: demolish
    why: پس از `What … did was` مصدر می‌آید.
  - topic: what-cleft
    choose: What ___ is why nobody checked the figures.
    options: I don't understand | don't I understand | that I don't understand | I don't understand it
    answer: I don't understand
    why: ترتیب خبری است و `what` خودش مفعول است.
  - topic: all-reason
    choose: All ___ was a glass of water.
    options: the runner wanted | what the runner wanted | did the runner want | the runner wanted it
    answer: the runner wanted
    why: پس از `all` واژهٔ `what` یا ضمیر تکراری نمی‌آید.
  - topic: all-reason
    difficulty: 1
    choose: کسی می‌گوید `All I said was that the soup was cold`. منظورش چیست؟
    options: جز این چیزی نگفتم | این را به همه گفتم | مدام همین را گفتم
    answer: جز این چیزی نگفتم
    why: در این ساختار `all` یعنی «تنها چیزی که».
  - topic: all-reason
    difficulty: 3
    choose: The reason the ferry was late is ___ the sea was rough.
    options: that | what | which | due to
    answer: that
    why: علت با `is that` و جملهٔ کامل می‌آید.
  - topic: it-cleft
    difficulty: 1
    fill: It was my grandmother ___ taught me to weave.
    answer: (who|that)
    why: برای شخص `who` یا `that` می‌آید.
  - topic: it-cleft
    fill: It was not ___ 2015 that the village got a clinic; before then it had none.
    answer: (until|till)
    why: ساختار `It was not until` دیر رخ دادن را برجسته می‌کند.
  - topic: it-cleft
    fill: These days it ___ the small farms that suffer most.
    hint: حال سادهٔ `be`
    answer: is
    why: فعل با `it` هماهنگ است، نه با `farms`.
  - topic: what-cleft
    difficulty: 1
    fill: ___ surprised the judges was her age.
    hint: یک واژه
    answer: What
    why: بندِ `What …` فاعل جمله است و نکته به پایان می‌رود.
  - topic: what-cleft
    fill: What ___ was that a pipe burst during the night.
    hint: «اتفاقی که افتاد این بود که…»
    answer: (happened|occurred|had happened)
    why: کل رویداد را با `What happened was that` برجسته می‌کنیم.
  - topic: what-cleft
    difficulty: 3
    fill: What Babak did was ___ the whole chapter again.
    hint: فعلِ «نوشتن» به شکل درست
    answer: (|to) write
    why: زمان گذشته در `did` آمده و فعل بعدی مصدر است.
  - topic: all-reason
    fill: ___ you need to bring is a towel; we provide everything else.
    hint: یک واژه به معنی «تنها چیزی که»
    answer: All
    why: واژهٔ `all` انحصار را می‌رساند.
  - topic: all-reason
    fill: The reason ___ bees are disappearing is that their habitat is shrinking.
    answer: (why|that)
    why: پس از `the reason` واژهٔ `why` یا `that` می‌آید.
  - topic: all-reason
    difficulty: 3
    fill: Don't blame me! All I ___ was press the green button.
    hint: «تنها کاری که کردم»
    answer: did
    why: عمل را با `All I did was` و مصدر برجسته می‌کنیم.
  - topic: it-cleft
    difficulty: 1
    translate: خواهرم بود که کلید را پیدا کرد.
    hint: با `It` شروع کنید.
    answer: It <was> my sister (who|that) found the key.
    why: فاعل برجسته پس از `It was` می‌آید.
  - topic: it-cleft
    translate: بچه‌ها بودند که پنجره را شکستند.
    hint: با `It` شروع کنید.
    answer: It <was> the (children|kids) (who|that) (broke|smashed) the window.
    wrong: |
      It were the children who broke the window. = پس از `it` فعل مفرد می‌آید، حتی اگر اسم بعدی جمع باشد.
    why: برخلاف «بودند»، فعل انگلیسی مفرد می‌ماند.
  - topic: it-cleft
    difficulty: 3
    translate: تازه دیروز بود که خبر را شنیدم.
    hint: با `It was not` شروع کنید.
    answer: It was not <(until|till)> yesterday that I heard the news.
    why: پس از `that` فعل مثبت و با ترتیب عادی می‌آید.
  - topic: what-cleft
    translate: چیزی که نگرانم می‌کند هزینه است.
    hint: با `What` شروع کنید؛ فعل `worry`
    answer: What <(worries|is worrying) me is> the (cost|expense|price).
    why: واژهٔ `what` فاعلِ `worries` است و `that` نمی‌خواهد.
  - topic: what-cleft
    difficulty: 3
    translate: کاری که کردند این بود که خانه را فروختند.
    hint: با `What they` شروع کنید و فاعل را تکرار نکنید.
    answer: What they <did was (|to) sell> (the|their) (house|home).
    why: پس از `did was` مصدر می‌آید، نه فعل گذشته.
  - topic: what-cleft
    translate: چیزی که این شهر لازم دارد یک بیمارستان است.
    hint: با `What` شروع کنید؛ فعل `need`
    answer: What this (city|town) <needs is> (a|one) hospital.
    why: بند `What` ترتیب خبری دارد و با `is` به نکتهٔ اصلی می‌رسد.
  - topic: all-reason
    translate: تنها چیزی که به یاد دارم اسم اوست.
    hint: با `All` شروع کنید.
    answer: All (|that) I (|can) (remember|recall) <is> (his|her) name.
    why: «تنها چیزی که» همان `All` است، بدون `what`.
  - topic: all-reason
    translate: دلیل اینکه اینجا هستم این است که به کمک نیاز دارم.
    hint: با `The reason` شروع کنید.
    answer: The reason (|why|that) I am here <is> (that|because) I need (|some) help.
    why: الگوی علت `The reason … is that` است.
  - topic: it-cleft
    write: با `It was` و `who` بگویید چه کسی چیزی به شما یاد داد. از `taught me` استفاده کنید.
    needs: |
      it was ... who ... taught me = ساختار `It was … who taught me`
    min_words: 7
    answer:
      - It was my father who taught me to swim.
      - It was an old friend who taught me chess.
    why: شخص برجسته میان `It was` و `who` می‌نشیند.
  - topic: what-cleft
    write: با `What I` شروع کنید و با `like`، `love` یا `enjoy` و حرف اضافهٔ `about` بگویید چه چیز شهرتان را دوست دارید.
    needs: |
      what I ... (like|love|enjoy) ... about ... (is|are) = ساختار `What I like about … is`
    min_words: 8
    answer:
      - What I love about Shiraz is its gardens.
      - What I like most about my town is the clean air.
    why: نکتهٔ اصلی پس از `is` می‌آید.
  - topic: all-reason
    write: با `All you have to do` یا `All you need to do` به دوستتان بگویید ثبت‌نام در یک دوره چقدر ساده است.
    needs: |
      all you (have|need) to do (|to ...) is (VERB|to VERB|ADV VERB) = عبارت آغازین با `is` و مصدر
    min_words: 8
    answer:
      - All you have to do is fill in a form.
      - All you need to do is send them your name.
    why: پس از `is` مصدر می‌آید.
