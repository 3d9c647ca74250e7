questions:
  - topic: a1-01
    difficulty: 1
    choose: در فرهنگ لغت، کدام حرف درست بعد از `H` می‌آید؟
    options: I | G | K | E
    answer: I
    why: بعد از «اِیچ» حرف «آی» است.
  - topic: a1-02
    difficulty: 1
    choose: صدای اول کدام کلمه «چ» است؟
    options: child | shirt | cat | thin
    answer: child
    why: دو حرف `ch` صدای «چ» می‌دهند.
  - topic: a1-03
    difficulty: 1
    fill: Hello, Mahsa. You ___ my first student today.
    hint: «هستی»
    answer: are
    why: با `you` فعل `are` می‌آید.
  - topic: a1-04
    translate: همسرم هنرمند است.
    answer: My (wife|husband|spouse) is <an> artist.
    why: پیش از `artist` کلمهٔ `an` می‌آید.
  - topic: a1-05
    choose: Are Kaveh and Nasim German? No, ___.
    options: they aren't | they don't | he isn't | they not
    answer: they aren't
    why: جواب کوتاه با ضمیر و همان فعل `be` است.
  - topic: a1-06
    fill: There are eight ___ in the van.
    hint: شکل درست `box`
    answer: boxes
    why: بعد از `x` پسوند `es` می‌آید.
  - topic: a1-06
    translate: دخترت چند سال دارد؟
    answer:
      - <How old is> your daughter?
      - <What age is> your daughter?
    why: سن را با `How old` و فعل `be` می‌پرسیم.
  - topic: a1-07
    choose: Saeed and Shiva have a son. ___ son is a pilot.
    options: Their | They | Them | They're
    answer: Their
    why: صفت ملکیِ `they` می‌شود `their`.
  - topic: a1-08
    translate: این یک چتر زرد است.
    answer: (This|It) is a <yellow umbrella>.
    why: صفت پیش از اسم می‌آید.
  - topic: a1-09
    translate: علی دو دوچرخه دارد.
    answer: Ali <(has|has got)> two (bikes|bicycles).
    why: برای یک نفرِ دیگر `has` می‌آید.
  - topic: a1-10
    choose: «ما در مدرسه ناهار می‌خوریم» کدام است؟
    options: We eat lunch at school. | We lunch at school eat. | We at school lunch eat. | We are eat lunch at school.
    answer: We eat lunch at school.
    why: ترتیب جمله فاعل، فعل، مفعول و جاست.
  - topic: a1-11
    fill: Shiva ___ her grandmother every Thursday.
    hint: حال سادهٔ `visit`
    answer: visits
    why: با سوم‌شخص مفرد فعل `s` می‌گیرد.
  - topic: a1-11
    translate: این فیلم دیر تمام می‌شود.
    answer: This (film|movie) <(finishes|ends)> late.
    why: فیلم یعنی `it` و فعل پسوند می‌گیرد.
  - topic: a1-12
    fill: ___ your uncle need a new phone?
    hint: فعل کمکی حال ساده
    answer: Does
    why: فاعل یک نفر است.
  - topic: a1-12
    translate: اسمت را نمی‌دانم.
    answer:
      - I <do not> know your name.
      - I <do not> know what your name is.
    why: منفیِ حال ساده با `don't` است.
  - topic: a1-13
    choose: پرواز شما `on Thursday at half past one` است. یعنی کِی؟
    options: پنجشنبه، یک و نیم | سه‌شنبه، یک و نیم | پنجشنبه، یک و ربع | سه‌شنبه، یک و ربع
    answer: پنجشنبه، یک و نیم
    why: کلمهٔ `Thursday` پنجشنبه است و `half past` یعنی «و نیم».
  - topic: a1-14
    fill: In Bandar Abbas, ___ is warm in February.
    hint: فاعل جمله، یک کلمه
    answer: it
    why: جملهٔ هوا فاعل `it` می‌خواهد.
  - topic: a1-15
    choose: ___ any pictures in your living room?
    options: Are there | Is there | Do there | Has it
    answer: Are there
    why: سؤال دربارهٔ چند چیز با `Are there` است.
  - topic: a1-16
    choose: Is there ___ station near your hotel?
    options: a | an | some | two
    answer: a
    why: کلمهٔ `station` با صدای «س» شروع می‌شود.
  - topic: a1-17
    difficulty: 3
    translate: ما این آهنگ را خیلی دوست داریم.
    answer:
      - We (like|love) this (song|music) <(very much|a lot|so much)>.
      - We <(really|very much)> (like|love) this (song|music).
      - We <love> this (song|music).
    why: عبارت `very much` بعد از مفعول می‌آید.
  - topic: a1-17
    fill: We are going to the park. Do you want to walk with ___?
    hint: «ما»
    answer: us
    why: بعد از `with` ضمیر مفعولی می‌آید.
  - topic: a1-18
    translate: آیا می‌توانی برقصی؟
    answer: <Can> you <dance>?
    why: سؤال با `Can` و فعل ساده است.
  - topic: a1-19
    fill: The salad is for Kaveh. He doesn't want ___ chicken.
    hint: «هیچ»
    answer: any
    why: با فعل منفی `any` می‌آید.
  - topic: a1-20
    choose: |
      Shirts are thirteen dollars, hats are thirty dollars, and jackets are forty dollars.
      قیمت یک کلاه چند دلار است؟
    options: ۳۰ | ۱۳ | ۴۰ | ۱۴
    answer: ۳۰
    why: عدد `thirty` یعنی سی.
  - topic: a1-21
    difficulty: 3
    translate: بچه‌ها دارند اتاقشان را تمیز می‌کنند.
    answer: The (children|kids) <are (cleaning|tidying|cleaning up|tidying up)> their (room|bedroom|rooms).
    why: کارِ در جریان با `are` و `ing` می‌آید.
  - topic: a1-21
    difficulty: 3
    fill: Look at Nasim! She ___ a horse.
    hint: شکل درست `ride`
    answer: is riding
    why: کار همین حالاست و `e` پیش از `ing` می‌افتد.
  - topic: a1-22
    fill: Walk to the bridge and ___ it.
    hint: «رد شوید»
    answer: (cross|go across|go over|walk across)
    why: فعل `cross` حرف اضافه نمی‌خواهد.
  - topic: a1-23
    choose: Shiva and I ___ born in the same town.
    options: were | was | have | do
    answer: were
    why: برای دو نفر `were born` می‌آید.
  - topic: a1-23
    translate: دیروز در دفتر بودم.
    answer:
      - I <was> (in|at) (the|my) office yesterday.
      - Yesterday I <was> (in|at) (the|my) office.
    why: گذشتهٔ `I am` می‌شود `I was`.
  - topic: a1-24
    difficulty: 3
    choose: Saeed is hungry, ___ he doesn't want to eat ___ the food is cold.
    options: but, because | because, but | why, because | but, why
    answer: but, because
    why: اول تضاد می‌آید و بعد دلیل آن.
