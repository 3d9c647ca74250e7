questions:
  - topic: family
    difficulty: 1
    choose: My father and mother are my ___.
    options: parents | children | brothers
    answer: parents
    why: پدر و مادر با هم `parents` هستند.
  - topic: family
    choose: My mother's brother is my ___.
    options: uncle | aunt | grandfather
    answer: uncle
    why: دایی می‌شود `uncle`.
  - topic: family
    difficulty: 3
    choose: Hamid is Neda's husband. Neda is his ___.
    options: wife | sister | daughter
    answer: wife
    why: همسرِ یک مرد `wife` اوست.
  - topic: possessives
    difficulty: 1
    choose: I am a driver. ___ van is red.
    options: My | I | I'm
    answer: My
    why: پیش از اسم، صفت ملکی `my` می‌آید.
  - topic: possessives
    choose: My sister is a doctor. ___ name is Azar.
    options: Her | His | She
    answer: Her
    why: صاحبِ اسم زن است.
  - topic: possessives
    difficulty: 3
    choose: دربارهٔ آقای کریمی حرف می‌زنید. «مادرش» کدام است؟
    options: his mother | her mother | he mother
    answer: his mother
    why: جنسیت صاحب مهم است، نه جنسیت مادر.
  - topic: possessives
    choose: We are from Ahvaz. ___ city is very hot.
    options: Our | We | We're
    answer: Our
    why: صفت ملکیِ `we` می‌شود `our`.
  - topic: apostrophe-s
    difficulty: 1
    choose: «ساعتِ نوید» کدام است؟
    options: Navid's watch | watch's Navid | watch Navid
    answer: Navid's watch
    why: صاحب اول می‌آید و `'s` می‌گیرد.
  - topic: apostrophe-s
    difficulty: 3
    choose: عبارت `my friend's father` یعنی چه؟
    options: پدرِ دوستم | دوستِ پدرم | من و پدرِ او
    answer: پدرِ دوستم
    why: کلمه‌ای که `'s` دارد صاحب است.
  - topic: apostrophe-s
    choose: Roya's sons ___ students.
    options: are | is | am
    answer: are
    why: فعل با `sons` هماهنگ می‌شود که جمع است.
  - topic: family
    fill: My father's mother is my ___.
    answer: (grandmother|grandma|granny)
    why: مادرِ پدر `grandmother` است.
  - topic: family
    fill: My father's sister is my ___.
    answer: (aunt|auntie)
    why: عمه می‌شود `aunt`.
  - topic: family
    difficulty: 3
    fill: Pari is our ___. She is six.
    hint: «دختر»، یعنی فرزند ما
    answer: daughter
    why: فرزند دختر `daughter` است.
  - topic: possessives
    difficulty: 1
    fill: Is ___ name Jack?
    hint: «اسمِ شما»
    answer: your
    why: صفت ملکیِ `you` می‌شود `your`.
  - topic: possessives
    fill: My uncle is a farmer. ___ dog is big.
    hint: سگِ عمویم، با صفت ملکی
    answer: His
    why: عمو مرد است، پس `his` می‌آید.
  - topic: possessives
    fill: The children are here. Where are ___ books?
    hint: «کتاب‌هایشان»
    answer: their
    why: صفت ملکیِ `they` می‌شود `their`.
  - topic: possessives
    fill: Emma and ___ brother are English.
    hint: برادرِ خودِ خانم اِما
    answer: her
    why: صاحب زن است.
  - topic: apostrophe-s
    fill: Where is ___ ticket?
    hint: «بلیتِ نیما»، با نام `Nima`
    answer: Nima's
    why: به نام صاحب `'s` اضافه می‌کنیم.
  - topic: apostrophe-s
    fill: My ___ name is Hamid.
    hint: «اسمِ برادرم»
    answer: brother's
    why: برادر صاحبِ اسم است و `'s` می‌گیرد.
  - topic: family
    difficulty: 1
    translate: پدرم معلم است.
    answer: My <(father|dad)> is a teacher.
    why: پدر می‌شود `father` و `my` پیش از آن می‌آید.
  - topic: family
    translate: شوهرم ایرانی است.
    answer: My <husband> is (Iranian|an Iranian|from Iran|Persian).
    why: شوهر می‌شود `husband`.
  - topic: possessives
    translate: خواهرت کجاست؟
    answer: Where is <your> sister?
    why: «ـَت» می‌شود `your`.
  - topic: possessives
    translate: پسرشان مهندس است.
    answer: <Their> son is an engineer.
    why: «ـِشان» می‌شود `their`.
  - topic: possessives
    difficulty: 1
    translate: مادربزرگمان مهربان است.
    answer: <Our> (grandmother|grandma|granny) is (kind|nice).
    why: «ـِمان» می‌شود `our`.
  - topic: apostrophe-s
    translate: خانهٔ علی بزرگ است.
    answer: <Ali's> (house|home) is (big|large).
    wrong: |
      House Ali is big. = اول صاحب را با `'s` بیاورید.
    why: صاحب با `'s` پیش از خانه می‌آید.
  - topic: apostrophe-s
    translate: من دوستِ مینا هستم.
    answer:
      - I am <Mina's> friend.
      - I am a friend of (Mina|Mina's).
    why: «دوستِ مینا» می‌شود `Mina's friend`.
  - topic: apostrophe-s
    difficulty: 3
    translate: کیفِ مادرم قرمز است.
    answer: My <(mother's|mom's|mum's)> (bag|handbag|purse) is red.
    why: از آخر می‌خوانیم؛ من، مادر، کیف.
  - topic: family
    write: با `My` شروع کنید و شغل یکی از اعضای خانواده‌تان را بگویید.
    needs: |
      my ... (father|mother|dad|mom|mum|brother|sister|son|daughter|husband|wife|uncle|aunt|grandfather|grandmother|grandpa|grandma|cousin) = یکی از اعضای خانواده با `my`
      (is|works as) (a|an) WORD = فعل `is` و شغل با `a` یا `an`
    min_words: 5
    answer:
      - My brother is a cook.
      - My wife is an engineer.
    why: اول `my` و عضو خانواده می‌آید و بعد `is` و شغل.
  - topic: possessives
    write: به یک خانم فکر کنید و به انگلیسی بنویسید «اسمش … است».
    needs: |
      her name is WORD = صفت ملکیِ زن با `name is` و یک نام
    min_words: 4
    answer:
      - Her name is Laleh.
      - Her name is Susan.
    why: برای صاحبِ زن `her` می‌آید.
  - topic: apostrophe-s
    difficulty: 3
    write: جملهٔ «اسمِ پدرم … است» را با یک نام دلخواه و با `'s` به انگلیسی بنویسید.
    needs: |
      my (father's|dad's) name is WORD = پدر با `'s`، بعد `name is` و یک نام
    min_words: 5
    answer:
      - My father's name is Ahmad.
      - My dad's name is Bijan.
    why: پدر صاحبِ اسم است و `'s` می‌گیرد.
