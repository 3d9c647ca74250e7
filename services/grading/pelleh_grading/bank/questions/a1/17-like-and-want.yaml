questions:
  - topic: like
    choose: می‌خواهید بگویید «قهوه را خیلی دوست دارم». کدام درست است؟
    options: I like coffee very much. | I very like coffee. | I am like coffee very much.
    answer: I like coffee very much.
    why: عبارت `very much` بعد از مفعول می‌آید.
  - topic: like
    difficulty: 1
    choose: My grandfather ___ old songs.
    options: likes | like | is like to
    answer: likes
    why: فاعل یک نفر است و فعل `s` می‌گیرد.
  - topic: like
    difficulty: 3
    choose: Is this your new phone? Do you ___?
    options: like it | like | likes it
    answer: like it
    why: فعل `like` مفعول می‌خواهد.
  - topic: want
    difficulty: 1
    choose: We want ___ Isfahan.
    options: to visit | visit | that visit
    answer: to visit
    why: فعلِ بعد از `want` با `to` می‌آید.
  - topic: want
    choose: Neda wants to ___ German.
    options: learn | learns | she learns
    answer: learn
    why: بعد از `to` فعل ساده است.
  - topic: want
    choose: My son wants ___.
    options: a bike | to a bike | buy a bike
    answer: a bike
    why: اسم بدون `to` می‌آید و فعل با `to`.
  - topic: want
    difficulty: 3
    choose: Farid ___ to get up.
    options: doesn't want | doesn't wants | not want
    answer: doesn't want
    why: منفی با `doesn't` و فعل ساده ساخته می‌شود.
  - topic: object-pronouns
    difficulty: 1
    choose: I am your friend. Do you want to play with ___?
    options: me | I | my
    answer: me
    why: بعد از `with` ضمیر مفعولی می‌آید.
  - topic: object-pronouns
    choose: These shoes are nice. I want to buy ___.
    options: them | it | they
    answer: them
    why: کفش‌ها جمع‌اند و مفعول.
  - topic: object-pronouns
    choose: My grandmother lives near us. We visit ___ on Friday.
    options: her | she | him
    answer: her
    why: ضمیر مفعولی برای زن `her` است.
  - topic: like
    fill: Azar likes her teacher ___ much.
    hint: «خیلی»
    answer: (very|so)
    why: «خیلی» با فعل `very much` است.
  - topic: like
    fill: Does your husband ___ rice?
    hint: «دوست داشتن»
    answer: (like|love)
    why: بعد از `does` فعل ساده است.
  - topic: like
    difficulty: 3
    fill: I like ___. I have three at home.
    hint: «سگ»، به‌طور کلی
    answer: dogs
    why: برای علاقهٔ کلی، اسم شمردنی جمع می‌شود.
  - topic: want
    difficulty: 1
    fill: Do you want ___ sit here?
    answer: to
    why: بین `want` و فعل `to` لازم است.
  - topic: want
    fill: Sina ___ to be a doctor.
    hint: «می‌خواهد»
    answer: wants
    why: فعل اول پسوند سوم‌شخص می‌گیرد.
  - topic: want
    fill: They want ___ in summer.
    hint: «سفر کنند»
    answer: to travel
    why: فعل دوم با `to` می‌آید.
  - topic: object-pronouns
    fill: That man is Hamid. I work with ___.
    hint: ضمیر به جای آقا حمید
    answer: him
    why: بعد از `with` برای مرد `him` می‌آید.
  - topic: object-pronouns
    fill: We are students. Emma teaches ___.
    hint: «به ما»
    answer: us
    why: شکل مفعولی `we` می‌شود `us`.
  - topic: object-pronouns
    difficulty: 1
    fill: Where is my key? I need ___.
    hint: ضمیر به جای «کلید»
    answer: it
    why: ضمیر `it` در جای مفعول عوض نمی‌شود.
  - topic: like
    translate: بهار را خیلی دوست دارم.
    answer:
      - I (like|love) (|the) spring <(very much|a lot|so much)>.
      - I <(really|very much)> (like|love) (|the) spring.
      - I <love> (|the) spring.
    wrong: |
      I very like spring. = «خیلی» را به شکل `very much` آخر جمله بیاورید.
    why: عبارت `very much` آخر جمله می‌آید.
  - topic: like
    translate: علی چای دوست ندارد.
    answer: Ali <does not like> tea.
    why: منفیِ `likes` می‌شود `doesn't like`.
  - topic: like
    translate: آیا موسیقی ایرانی دوست داری؟
    answer: Do you <(like|love|enjoy)> (Iranian|Persian) music?
    why: سؤال با `Do you like` ساخته می‌شود.
  - topic: want
    translate: می‌خواهم انگلیسی یاد بگیرم.
    answer: I (want|would like) <to learn> English.
    wrong: |
      I want learn English. = پیش از فعل دوم `to` لازم است.
    why: فعل دوم با `to` می‌آید.
  - topic: want
    difficulty: 3
    translate: مینا می‌خواهد یک ماشین بخرد.
    answer:
      - Mina <(wants|would like) to buy> (a|one) car.
      - Mina <(wants|would like) to get> a car.
    why: فقط فعل اول `s` می‌گیرد.
  - topic: want
    translate: نمی‌خواهیم اینجا زندگی کنیم.
    answer: We do not want <to live> here.
    why: فعل `want` منفی می‌شود و `to live` همان می‌ماند.
  - topic: object-pronouns
    translate: آن‌ها مرا می‌شناسند.
    answer: They know <me>.
    why: «مرا» می‌شود `me`.
  - topic: object-pronouns
    difficulty: 3
    translate: رضا هر روز به آن‌ها کمک می‌کند.
    answer:
      - Reza helps <them> (every|each) day.
      - (Every|Each) day Reza helps <them>.
    why: بعد از `help` ضمیر مفعولی بدون حرف اضافه می‌آید.
  - topic: like
    write: با `like` و `very much` بگویید چه چیزی را خیلی دوست دارید.
    needs: |
      I (like WORD ... very much|very much like WORD) = فعل `like`، مفعول و بعد `very much`
    min_words: 5
    answer:
      - I like books very much.
      - I like my city very much.
    why: مفعول بین `like` و `very much` می‌آید.
  - topic: want
    write: با `want` بگویید فردا می‌خواهید چه کاری بکنید.
    needs: |
      I want to VERB = عبارت `I want to` و فعل ساده
    min_words: 4
    answer:
      - I want to visit my aunt tomorrow.
      - Tomorrow I want to play tennis.
    why: بعد از `want to` فعل ساده می‌آید.
  - topic: object-pronouns
    write: به پدر و مادرتان فکر کنید. با ضمیر «آن‌ها» بگویید دوستشان دارید یا به دیدنشان می‌روید.
    needs: |
      I ... (love|like|visit|see) them = فعل و ضمیر مفعولیِ جمع
    min_words: 3
    answer:
      - I love them very much.
      - I visit them every week.
    why: بعد از فعل `them` می‌آید، نه `they`.
