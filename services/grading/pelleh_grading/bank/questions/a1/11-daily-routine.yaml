questions:
  - topic: third-person
    difficulty: 1
    choose: She ___ water in the morning.
    options: drinks | drink | is drink
    answer: drinks
    why: با `she` فعل `s` می‌گیرد.
  - topic: third-person
    choose: My grandparents ___ early.
    options: sleep | sleeps | is sleep
    answer: sleep
    why: با فاعل جمع فعل پسوند ندارد.
  - topic: third-person
    choose: ___ comes home in the evening.
    options: My husband | My sons | We | You
    answer: My husband
    why: فعلِ `s`دار فاعل مفردِ سوم‌شخص می‌خواهد.
  - topic: third-person
    difficulty: 3
    choose: Azar gets up and ___ breakfast.
    options: cooks | cook | to cook
    answer: cooks
    why: فاعلِ فعل دوم هم آذر است.
  - topic: spelling
    choose: Hamid ___ Persian in a school.
    options: teaches | teachs | teach
    answer: teaches
    why: بعد از `ch` پسوند `es` می‌آید.
  - topic: spelling
    difficulty: 3
    choose: Her daughter ___ with the cat.
    options: plays | plaies | playes
    answer: plays
    why: پیش از `y` حرف صدادار است، پس فقط `s` می‌آید.
  - topic: spelling
    choose: This bus ___ to Tabriz.
    options: goes | gos | go
    answer: goes
    why: فعل `go` پسوند `es` می‌گیرد.
  - topic: routine
    difficulty: 1
    choose: وعدهٔ غذای ظهر کدام است؟
    options: lunch | breakfast | coffee
    answer: lunch
    why: ناهار می‌شود `lunch`.
  - topic: routine
    choose: After work, Navid goes ___.
    options: home | to home | in home
    answer: home
    why: عبارت `go home` حرف اضافه ندارد.
  - topic: routine
    choose: |
      Pari has breakfast. Then she goes to the park. Then she starts work.
      پری درست پیش از شروع کار چه می‌کند؟
    options: به پارک می‌رود | صبحانه می‌خورد | به مدرسه می‌رود
    answer: به پارک می‌رود
    why: کلمهٔ `then` ترتیب کارها را نشان می‌دهد.
  - topic: third-person
    difficulty: 1
    fill: Farid ___ three languages.
    hint: حال سادهٔ `speak`
    answer: speaks
    why: فرید یعنی `he`، پس فعل `s` می‌گیرد.
  - topic: third-person
    difficulty: 1
    fill: Our cat ___ fish every day.
    hint: حال سادهٔ `eat`
    answer: eats
    why: گربه یعنی `it`، پس فعل `s` می‌گیرد.
  - topic: third-person
    difficulty: 3
    fill: Roya and her brother ___ here every day.
    hint: «می‌آیند»
    answer: come
    why: دو نفر یعنی `they` و فعل پسوند نمی‌گیرد.
  - topic: spelling
    fill: My son ___ in his room every day.
    hint: حال سادهٔ `study`
    answer: studies
    why: حرف `y` بعد از حرف بی‌صدا `ies` می‌شود.
  - topic: spelling
    fill: The nurse ___ work in the morning.
    hint: حال سادهٔ `finish`
    answer: finishes
    why: بعد از `sh` پسوند `es` می‌آید.
  - topic: spelling
    fill: Laleh ___ old films in the evening.
    hint: حال سادهٔ `watch`
    answer: watches
    why: بعد از `ch` پسوند `es` می‌آید.
  - topic: routine
    difficulty: 1
    fill: The driver gets ___ very early.
    hint: «از خواب بلند می‌شود»
    answer: up
    why: از خواب بلند شدن می‌شود `get up`.
  - topic: routine
    fill: We have ___ in the evening.
    hint: «شام»
    answer: (dinner|supper)
    why: شام می‌شود `dinner`.
  - topic: routine
    fill: Sina is nine. He goes ___ school.
    answer: to
    why: مدرسه رفتن می‌شود `go to school`.
  - topic: third-person
    translate: مادرم در شیراز زندگی می‌کند.
    hint: با حال ساده
    answer: My (mother|mom|mum) <lives> in Shiraz.
    wrong: |
      My mother live in Shiraz. = فاعل یک نفر است و فعل `s` می‌خواهد.
    why: مادر یعنی `she`، پس `lives` می‌آید.
  - topic: third-person
    translate: رضا هر روز کار می‌کند.
    answer:
      - Reza <works> (every|each) day.
      - (Every|Each) day Reza <works>.
    why: با نام یک نفر فعل `s` می‌گیرد.
  - topic: third-person
    translate: او صبح‌ها قهوه می‌نوشد.
    answer:
      - (He|She) <(drinks|has)> coffee (in the morning|in the mornings|every morning).
      - (In the morning|In the mornings|Every morning) (he|she) <(drinks|has)> coffee.
    why: با `he` و `she` فعل `s` می‌گیرد.
  - topic: spelling
    difficulty: 3
    translate: علی هر روز ماشینش را می‌شوید.
    answer:
      - Ali <washes> his car (every|each) day.
      - (Every|Each) day Ali <washes> his car.
    why: فعل `wash` پسوند `es` می‌گیرد.
  - topic: spelling
    translate: مینا هر روز به بیمارستان می‌رود.
    answer:
      - Mina <goes> to (the|a|) hospital (every|each) day.
      - (Every|Each) day Mina <goes> to (the|a|) hospital.
    why: سوم‌شخصِ `go` می‌شود `goes`.
  - topic: routine
    translate: برادرم دیر از خواب بلند می‌شود.
    answer: My brother <(gets up|wakes up)> late.
    why: پسوند به `get` می‌چسبد، نه به `up`.
  - topic: routine
    difficulty: 3
    translate: پدرم در خانه صبحانه می‌خورد.
    hint: عادت همیشگی او
    answer: My (father|dad) <(has|eats)> (|his) breakfast at home.
    why: برای وعدهٔ غذا `has` یا `eats` می‌آید.
  - topic: routine
    translate: مدرسهٔ ما زود شروع می‌شود.
    answer: Our school <(starts|begins)> early.
    why: مدرسه یعنی `it` و فعل `s` می‌گیرد.
  - topic: third-person
    write: بگویید یکی از دوستانتان کجا زندگی یا کار می‌کند.
    needs: |
      (lives|works) (in|at|near|for|here|there|on|behind|next to|between|with|from) = فعل `live` یا `work` با پسوند سوم‌شخص و بعد جا
    min_words: 4
    answer:
      - My friend lives in Kerman.
      - Neda works in a bank.
    why: برای یک نفرِ دیگر فعل `s` می‌گیرد.
  - topic: routine
    write: با `He` یا `She` و عبارت `in the morning` بگویید یک نفر صبح‌ها چه می‌کند.
    needs: |
      (he|she) ... VERB_S = ضمیر و فعل با پسوند سوم‌شخص
      in the morning = عبارت `in the morning`
    min_words: 5
    answer:
      - He drinks tea in the morning.
      - She goes to work in the morning.
    why: عادتِ یک نفرِ دیگر با فعلِ پسونددار گفته می‌شود.
  - topic: spelling
    difficulty: 3
    write: دربارهٔ یکی از اعضای خانواده‌تان با فعل `watch` یا `study` یک جمله در حال ساده بنویسید.
    needs: |
      WORD (watches|studies) = فاعل و فعل با املای درست سوم‌شخص
    min_words: 3
    answer:
      - My aunt watches TV every day.
      - My brother studies English.
    why: این دو فعل `watches` و `studies` می‌شوند.
