questions:
  - topic: adjectives
    difficulty: 1
    choose: My little brother is afraid ___ spiders.
    options: of | from | at | with
    answer: of
    why: «از» پس از `afraid` می‌شود `of`.
  - topic: adjectives
    choose: Are you interested ___ Iranian history?
    options: in | to | at | on
    answer: in
    why: علاقه با `interested in` گفته می‌شود.
  - topic: adjectives
    difficulty: 3
    choose: My aunt is married ___ a farmer.
    options: to | with | from | at
    answer: to
    why: صفت `married` با `to` می‌آید.
  - topic: verbs
    difficulty: 1
    choose: We waited ___ the train for an hour.
    options: for | to | of | from
    answer: for
    why: منتظر چیزی بودن `wait for` است.
  - topic: verbs
    difficulty: 3
    choose: The price depends ___ the size.
    options: on | to | from | of
    answer: on
    why: «بستگی داشتن به» `depend on` است.
  - topic: verbs
    choose: I can't find my glasses. Help me look ___ them.
    options: for | at | to | on
    answer: for
    why: گشتن دنبال چیز گم‌شده `look for` است.
  - topic: none
    difficulty: 1
    choose: Did you ___ your weekend?
    options: enjoy | enjoy from | enjoy of | enjoy with
    answer: enjoy
    why: فعل `enjoy` حرف اضافه نمی‌خواهد.
  - topic: none
    choose: Farhad wants to ___ Shirin.
    options: marry | marry with | marry to | marry for
    answer: marry
    why: فعل `marry` مفعول مستقیم می‌گیرد.
  - topic: none
    choose: We were lost, so we ___ the way.
    options: asked a woman | asked from a woman | asked to a woman
    answer: asked a woman
    why: پس از `ask` شخص مستقیم می‌آید.
  - topic: none
    choose: Don't forget to ___ for the flowers.
    options: thank Mina | thank from Mina | thank of Mina | thank to Mina
    answer: thank Mina
    why: «از» در «تشکر کردن از» ترجمه نمی‌شود.
  - topic: adjectives
    difficulty: 1
    fill: Ask Leila to sing. She's very good ___ singing.
    answer: at
    why: مهارت با `good at` می‌آید.
  - topic: adjectives
    fill: You passed! We are so proud ___ you.
    answer: of
    why: «افتخار به» `proud of` است.
  - topic: adjectives
    fill: I can't sleep. I'm worried ___ tomorrow's exam.
    answer: about
    why: نگرانی با `about` می‌آید.
  - topic: adjectives
    difficulty: 3
    fill: Village life is very different ___ city life.
    answer: (from|to|than)
    why: «متفاوت با» معمولاً `different from` است.
  - topic: verbs
    difficulty: 1
    fill: Grandpa listens ___ the radio every morning.
    answer: to
    why: فعل `listen` پیش از مفعول `to` می‌خواهد.
  - topic: verbs
    fill: Class, please look ___ the board and read the first word.
    answer: at
    why: نگاه کردن به چیزی `look at` است.
  - topic: verbs
    fill: Go inside. I'll ___ you in the car.
    hint: منتظرِ … می‌مانم؛ دو واژه
    answer: wait for
    why: کسرهٔ فارسی اینجا `for` می‌شود.
  - topic: none
    fill: Many students ___ this dictionary.
    hint: از … استفاده می‌کنند
    answer: (use|are using)
    why: پس از `use` حرف اضافه نمی‌آید.
  - topic: none
    difficulty: 3
    fill: Last year my cousin ___ a dentist.
    hint: با … ازدواج کرد
    answer: (married|got married to)
    why: «با» پس از فعل `marry` ترجمه نمی‌شود.
  - topic: adjectives
    translate: او از آب می‌ترسد.
    answer:
      - (He|She) is <(afraid|scared|frightened) of> (|the) water.
      - (He|She) fears (the|) water.
    why: ترس با `afraid of` گفته می‌شود.
  - topic: adjectives
    translate: من به موسیقی علاقه‌مندم.
    hint: با صفت `interested`
    answer: I am interested <in> music.
    why: «به» اینجا `in` است.
  - topic: adjectives
    difficulty: 3
    translate: ما به پسرمان افتخار می‌کنیم.
    answer:
      - We (are|feel) <proud of> our (son|boy).
      - We take <pride in> our (son|boy).
    why: «افتخار کردن» در انگلیسی صفت و `of` دارد.
  - topic: verbs
    difficulty: 1
    translate: به من گوش کن.
    answer: <Listen to> me.
    why: پس از `listen` حرف `to` لازم است.
  - topic: verbs
    translate: دارم دنبال یک هتل می‌گردم.
    answer: I am <(looking|searching) for> a hotel.
    why: دنبال چیزی گشتن `look for` است.
  - topic: verbs
    difficulty: 3
    translate: به رئیسم بستگی دارد.
    answer: (It|That|This) <depends (on|upon)> my (boss|manager).
    why: فعل `depend` با `on` می‌آید.
  - topic: none
    translate: از این کتاب لذت بردم.
    answer: I <(enjoyed|have enjoyed)> (reading|) this book.
    wrong: |
      I enjoyed from this book. = فعل `enjoy` حرف اضافه نمی‌خواهد.
    why: مفعول مستقیم پس از `enjoy` می‌آید.
  - topic: none
    translate: به پدرت زنگ بزن.
    answer:
      - <(Call|Phone|Ring) your> (father|dad).
      - Give your (father|dad) a <(call|ring)>.
    why: فعل `call` حرف اضافه نمی‌گیرد.
  - topic: adjectives
    write: با `afraid` و حرف اضافهٔ درست بگویید خودتان یا یکی از آشنایانتان از چه می‌ترسد.
    needs: |
      (am|is|are) ... afraid of WORD = فعل `be`، صفت `afraid` با حرف اضافهٔ درست و موضوع ترس
    min_words: 5
    answer:
      - I am afraid of big dogs.
      - My sister is afraid of mice.
    why: پس از `afraid` حرف `of` می‌آید.
  - topic: adjectives
    write: خودتان را با `good` و `interested` و حرف اضافهٔ هر کدام معرفی کنید؛ یک مهارت و یک علاقه بگویید.
    needs: |
      good at WORD = مهارت با حرف اضافهٔ درست
      interested in WORD = علاقه با حرف اضافهٔ درست
    min_words: 8
    answer:
      - I am good at cooking and interested in history.
      - I'm interested in animals, and I'm good at sports.
    why: هر صفت حرف اضافهٔ خودش را دارد.
  - topic: none
    write: با گذشتهٔ `enjoy` به میزبانتان بگویید از مهمانی (`party`) یا شام (`dinner`) لذت بردید.
    needs: |
      enjoyed (the|your|this|that|our|my|dinner|every|it|myself|tonight's|last|yesterday's) = فعل `enjoyed` و مفعول، بدون حرف اضافه
      (party|dinner) = مهمانی یا شام
    min_words: 4
    answer:
      - I really enjoyed your party.
      - Thank you, we enjoyed the dinner very much.
    why: «از» را پس از `enjoy` ترجمه نکنید.
