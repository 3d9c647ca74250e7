questions:
  - topic: object-fronting
    difficulty: 1
    choose: The first chapter I enjoyed; the second ___.
    options: found I dull | I found dull | did I find dull | I found it was dull
    answer: I found dull
    why: پس از مفعولِ پیش‌آمده ترتیب عادی می‌ماند و ضمیری اضافه نمی‌شود.
  - topic: object-fronting
    choose: How the cat got onto the roof ___.
    options: we shall never know | shall we never know it | never we shall know | we shall never know about it
    answer: we shall never know
    why: بند پیش‌آمده خودش مفعول `know` است.
  - topic: full-inversion
    difficulty: 1
    choose: Beyond the orchards ___, silver in the moonlight.
    options: did a lake lie | lay a lake | a lake did lay | lay it a lake
    answer: lay a lake
    why: پس از عبارت مکانی خود فعل، بدون `did`، جلو می‌آید.
  - topic: full-inversion
    choose: The guard blew his whistle, the doors closed, and away ___.
    options: went we | did we go | we went | us went
    answer: we went
    why: با فاعل ضمیری وارونگی نداریم.
  - topic: so-such
    difficulty: 1
    choose: ___ was the demand for seats that a second concert was arranged.
    options: So | Such | Very | Too much
    answer: Such
    why: وقتی صفتی نداریم، `Such was` می‌آید.
  - topic: so-such
    choose: So convincing ___ that even the experts were fooled.
    options: the forgery did | was the forgery | did the forgery be | it was the forgery
    answer: was the forgery
    why: پس از `So` و صفت، فعل `be` پیش از فاعل می‌آید.
  - topic: flow
    choose: |
      Which continuation starts with known information and ends with the new?
      "The town's pride is its stone bridge."
    options: A shepherd with no schooling designed it. | It was designed by a shepherd. | A shepherd was the one who designed it.
    answer: It was designed by a shepherd.
    why: پلِ آشنا اول می‌آید و چوپان، که خبر تازه است، آخر.
  - topic: flow
    difficulty: 3
    choose: |
      Your next sentence will begin "This map showed...". Which sentence leads into it by putting the map in the position of new information?
    options: A faded map lay under the floorboards. | Under the floorboards lay a faded map. | A faded map was what lay under the floorboards.
    answer: Under the floorboards lay a faded map.
    why: جای خبر تازه پایان جمله است و جملهٔ بعد از همان‌جا ادامه می‌دهد.
  - topic: flow
    choose: |
      Which version moves the heavy subject to the end correctly?
      "That the council ignored three warnings is shocking."
    options: Is shocking that the council ignored three warnings. | It is shocking that the council ignored three warnings. | There is shocking that the council ignored three warnings.
    answer: It is shocking that the council ignored three warnings.
    why: جای خالی فاعل را `It` پر می‌کند.
  - topic: full-inversion
    difficulty: 3
    choose: More troubling still, in the auditor's view, ___ the gaps in last year's record.
    options: is | are | they are | has been
    answer: are
    why: فاعل واقعی `the gaps` است که بعد از فعل آمده.
  - topic: full-inversion
    difficulty: 1
    fill: Attached ___ the minutes of Monday's meeting and the new budget.
    hint: شکل درست `be` در زمان حال
    answer: are
    why: فاعلِ پس از فعل جمع است.
  - topic: full-inversion
    fill: ___ are the days when one salary could buy a house.
    hint: یک واژه؛ «سپری شده»
    answer: Gone
    why: عبارت `Gone are the days` یعنی آن روزگار گذشته است.
  - topic: full-inversion
    difficulty: 3
    fill: The recipe looks simple, and ___ lies the trap.
    hint: یک واژهٔ رسمی؛ «در همان»
    answer: (therein|herein)
    why: عبارت `therein lies` به مطلب قبلی برمی‌گردد و خبر را آخر می‌آورد.
  - topic: so-such
    difficulty: 1
    fill: ___ narrow were the alleys that no car could enter.
    answer: So
    why: پیش از صفتِ پیش‌آمده `So` می‌آید.
  - topic: so-such
    fill: Such was the force of the wave ___ it lifted boats onto the road.
    answer: that
    why: بند نتیجه با `that` شروع می‌شود.
  - topic: flow
    difficulty: 1
    fill: ___ is remarkable that a child of nine solved the puzzle first.
    answer: It
    why: ضمیر `It` بند سنگین را به پایان جمله می‌فرستد.
  - topic: flow
    fill: Our museum has a new wing. It was ___ by a retired dentist.
    hint: شکل درست `fund`
    answer: funded
    why: مجهول اجازه می‌دهد موضوع آشنا اول بیاید.
  - topic: object-fronting
    fill: Whether the plan will work I cannot say, but this ___ I do know - it is cheap.
    hint: یک واژه؛ «همین‌قدر» را کامل کنید.
    answer: much
    why: عبارت `this much` مفعولِ پیش‌آمدهٔ `know` است.
  - topic: flow
    difficulty: 3
    fill: The farmers face several threats. Chief ___ them is drought.
    hint: حرف اضافه؛ «در میانِ»
    answer: (among|amongst)
    why: عبارت `Chief among them` از تهدیدهای آشنا به خبر تازه پل می‌زند.
  - topic: object-fronting
    difficulty: 1
    translate: این شرط را نمی‌توانیم بپذیریم.
    hint: با `This condition` شروع کنید؛ فاعل `we` است.
    answer:
      - This condition <we cannot> (accept|agree to).
      - This condition <we are (unable|not able) to> (accept|agree to).
    wrong: |
      This condition we cannot accept it. = مفعول جلو آمده است و ضمیر `it` اضافه است.
    why: مفعولِ پیش‌آمده با ضمیر تکرار نمی‌شود.
  - topic: object-fronting
    translate: این را که کجا زندگی می‌کند هیچ‌کس نمی‌داند.
    hint: با `Where she` شروع کنید؛ جمله خبری است.
    answer: Where she <(lives|is living)> (nobody|no one) knows.
    why: هر دو بند ترتیب خبری خود را نگه می‌دارند.
  - topic: object-fronting
    translate: نامه‌ها را سوزاند، ولی عکس‌ها را نگه داشت.
    hint: با `The letters he` شروع کنید و در بند دوم هم مفعول را جلو بیاورید.
    answer: The letters he (burned|burnt), (but|yet|whereas|while|) the (photos|photographs|pictures) <he (kept|saved)>.
    why: پیش‌آوردن دو مفعول تقابل را پررنگ می‌کند.
  - topic: full-inversion
    translate: زیر درخت پیرمردی نشسته بود.
    hint: با `Under the tree` شروع کنید و فاعل را آخر بیاورید.
    answer: Under the tree (|there) <(sat|was sitting|was seated)> an (old|elderly) man.
    why: مکان، فعل، و در پایان شخصیت تازه.
  - topic: full-inversion
    translate: ایمنی کارگران هم به همان اندازه مهم است.
    hint: با `Equally important` شروع کنید؛ از `safety` و `workers` استفاده کنید.
    answer:
      - Equally important <is> the safety of (the|) workers.
      - Equally important <is> (the|) workers' safety.
      - Equally important <is> worker safety.
    why: پس از صفتِ پیش‌آمده، `is` پیش از فاعل می‌آید.
  - topic: so-such
    difficulty: 3
    translate: آب چنان سرد بود که هیچ‌کس شنا نکرد.
    hint: با `So cold` شروع کنید.
    answer: So cold <was the water> that (nobody|no one) (swam|went swimming|went for a swim|would swim|swam in it).
    why: آغاز با `So` و صفت، وارونگی می‌خواهد.
  - topic: so-such
    difficulty: 3
    translate: شادی‌اش چنان بود که گریه کرد.
    hint: با `Such` شروع کنید؛ از `joy` استفاده کنید.
    answer:
      - Such <was> her joy that she (cried|wept|burst into tears).
      - Such <was> his joy that he (cried|wept|burst into tears).
    why: الگو `Such was`، اسم و بند نتیجه است.
  - topic: flow
    translate: آن را یک دانشجو کشف کرد.
    hint: سخن از یک سیارک است؛ با `It` شروع کنید و با فعل مجهول، کاشف را آخر بیاورید.
    answer: It <was (discovered|found)> by a (university|college|) student.
    why: مجهول همان ترتیبِ «آشنا، سپس تازه»ی جملهٔ فارسی را حفظ می‌کند.
  - topic: so-such
    write: در یک جمله توفانی را توصیف کنید. با `So` و یک صفت شروع کنید، واژهٔ `storm` را بیاورید و نتیجه را با `that` بگویید.
    needs: |
      so ... (was|is|did|had|has|grew|became) ... storm ... that = الگوی `So … was the storm that`
    min_words: 8
    answer:
      - So violent was the storm that the port was closed.
      - So sudden was the storm that we had no time to hide.
    why: پس از `So` و صفت، فعل پیش از فاعل می‌آید.
  - topic: full-inversion
    write: با `Gone are the days` و سپس `when` یا `of` از عادتی بنویسید که فناوری از میان برده است.
    needs: |
      gone are the days (when|of) = آغاز با `Gone are the days when` یا `of`
    min_words: 8
    answer:
      - Gone are the days when we wrote letters by hand.
      - Gone are the days of paper maps in every car.
    why: وجه وصفی جلو می‌آید تا فاعل بلند در پایان بنشیند.
  - topic: full-inversion
    difficulty: 3
    write: اتاقی را در یک جمله توصیف کنید. با `In the corner` شروع کنید و بلافاصله `stood`، `sat`، `lay` یا `hung` و سپس فاعل را بیاورید.
    needs: |
      in the corner (stood|sat|lay|hung) WORD = عبارت `In the corner`، سپس فعل و بعد فاعل
    min_words: 6
    answer:
      - In the corner stood an old brass samovar.
      - In the corner lay a pile of unread newspapers.
    why: وارونگی مکانی، چیز تازه را در پایان جمله نشان می‌دهد.
