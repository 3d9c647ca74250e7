questions:
  - topic: form
    difficulty: 1
    choose: I ___ washing the car now.
    options: am | have | do
    answer: am
    why: حال استمراری با فعل `be` ساخته می‌شود.
  - topic: form
    difficulty: 1
    choose: Roya is ___ a letter.
    options: writing | write | writes
    answer: writing
    why: بعد از `is` فعل `ing` می‌گیرد.
  - topic: form
    choose: My parents ___ lunch now.
    options: are having | is having | having
    answer: are having
    why: فاعل جمع `are` می‌خواهد.
  - topic: negatives-questions
    choose: ___ Hamid talking to the teacher?
    options: Is | Does | Are
    answer: Is
    why: سؤالِ حال استمراری با `be` شروع می‌شود.
  - topic: negatives-questions
    choose: You can use the computer. I ___ using it.
    options: am not | don't | not
    answer: am not
    why: منفیِ این زمان `am not` است.
  - topic: negatives-questions
    difficulty: 1
    choose: Are the students listening? Yes, they ___.
    options: are | do | is
    answer: are
    why: جواب کوتاه همان `are` را تکرار می‌کند.
  - topic: now-or-habit
    choose: Look! The bus ___.
    options: is coming | comes | are coming
    answer: is coming
    why: کلمهٔ `Look` نشان می‌دهد کار همین حالاست.
  - topic: now-or-habit
    choose: Azar usually ___ at six.
    options: gets up | is getting up | getting up
    answer: gets up
    why: با `usually` حال ساده می‌آید.
  - topic: now-or-habit
    difficulty: 3
    choose: تلفنی می‌پرسند `What are you doing?` جواب مناسب کدام است؟
    options: I'm making tea. | I'm a bus driver. | I work every day.
    answer: I'm making tea.
    why: سؤال دربارهٔ کارِ همین لحظه است.
  - topic: now-or-habit
    difficulty: 3
    choose: |
      Farid teaches in a school. Today is Friday, and he is cleaning his house. His wife is running in the park.
      فرید الان چه می‌کند؟
    options: نظافت می‌کند | درس می‌دهد | در پارک می‌دود
    answer: نظافت می‌کند
    why: کارِ الانِ او با `is cleaning` آمده است.
  - topic: form
    difficulty: 1
    fill: Neda is ___ a white hat.
    hint: شکل درست `wear`
    answer: wearing
    why: بعد از `is` به فعل `ing` می‌دهیم.
  - topic: form
    difficulty: 3
    fill: The cat is ___ on my chair.
    hint: شکل درست `sit`
    answer: sitting
    why: حرف آخر `sit` دو تا می‌شود.
  - topic: form
    fill: Pari and her sister are ___ in the living room.
    hint: شکل درست `dance`
    answer: dancing
    why: حرف `e` پیش از `ing` می‌افتد.
  - topic: negatives-questions
    fill: What ___ the children eating?
    hint: فعل کمکی، زمان حال
    answer: are
    why: با فعلِ `ing`دار و فاعل جمع `are` می‌آید.
  - topic: negatives-questions
    fill: You don't need an umbrella. It ___ raining now.
    hint: جمله را منفی کنید
    answer: is not
    why: منفی با `isn't` ساخته می‌شود.
  - topic: negatives-questions
    fill: Is Babak studying? No, he ___.
    answer: is not
    why: جواب کوتاه منفی `isn't` دارد.
  - topic: now-or-habit
    fill: Listen! The baby ___.
    hint: شکل درست `cry`
    answer: is crying
    why: صدا را همین حالا می‌شنویم.
  - topic: now-or-habit
    fill: My uncle usually ___ to his office.
    hint: شکل درست `walk` برای عادتِ فعلی او
    answer: walks
    why: عادت با حال ساده گفته می‌شود.
  - topic: now-or-habit
    difficulty: 3
    fill: Sorry, I can't talk now. I ___.
    hint: شکل درست `drive`
    answer: am driving
    why: رانندگی همین حالا در جریان است.
  - topic: form
    translate: دارم آب می‌نوشم.
    answer:
      - I <am drinking> (|some) water.
      - I <am having> (|some) water.
    wrong: |
      I drinking water. = پیش از فعل `am` لازم است.
    why: «دارم می‌نوشم» حال استمراری است.
  - topic: form
    translate: مادرم دارد صبحانه درست می‌کند.
    answer: My (mother|mom|mum) <is (making|cooking|preparing)> breakfast.
    why: برای یک نفر `is` و فعلِ `ing`دار می‌آید.
  - topic: form
    difficulty: 3
    translate: آن‌ها دارند شنا می‌کنند.
    answer: They <are swimming>.
    why: کلمهٔ `swimming` دو `m` دارد.
  - topic: negatives-questions
    translate: آیا داری درس می‌خوانی؟
    answer:
      - <Are> you <studying>?
      - <Are> you <studying> (now|right now|at the moment)?
    why: در سؤال `are` پیش از فاعل می‌آید.
  - topic: negatives-questions
    translate: علی دارد کجا می‌رود؟
    answer: Where <is> Ali <going> (|to)?
    why: بعد از `where` فعل `is` و بعد فاعل می‌آید.
  - topic: negatives-questions
    translate: ما الان بازی نمی‌کنیم.
    hint: کارِ همین لحظه
    answer:
      - We <are not playing> (now|right now|at the moment).
      - (Now|Right now) we <are not playing>.
    why: کلمهٔ `not` بین `are` و فعل می‌آید.
  - topic: now-or-habit
    translate: نگاه کن! برف می‌بارد.
    answer: Look! It <is snowing>.
    wrong: |
      Look! It snows. = برف همین حالا می‌بارد، پس حال استمراری لازم است.
    why: چیزی که الان می‌بینیم با حال استمراری می‌آید.
  - topic: now-or-habit
    translate: مینا هر روز می‌دود.
    answer:
      - Mina <runs> (every|each) day.
      - (Every|Each) day Mina <runs>.
      - Mina <goes> (running|for a run) every day.
    why: «هر روز» عادت است و حال ساده می‌خواهد.
  - topic: form
    write: در یک جمله بگویید همین حالا دارید چه کار می‌کنید.
    needs: |
      I am ... VERB_ING = جمله با `I am` و فعلِ `ing`دار
    min_words: 3
    answer:
      - I am learning English.
      - I am sitting in my room now.
    why: کارِ الان با `I am` و `ing` گفته می‌شود.
  - topic: negatives-questions
    write: به دوستتان زنگ زده‌اید. با یک سؤال بله یا نه بپرسید آیا الان مشغول فلان کار است.
    needs: |
      are you ... VERB_ING = سؤال با `Are you` و فعلِ `ing`دار
    min_words: 3
    answer:
      - Are you cooking now?
      - Are you watching a film?
    why: سؤال با `Are you` شروع می‌شود.
  - topic: now-or-habit
    difficulty: 3
    write: با `I usually` بگویید معمولاً چه می‌پوشید و بعد بگویید امروز چه به تن دارید. فعل هر دو جمله `wear` باشد.
    needs: |
      I usually wear WORD = عادت با حال ساده
      I am wearing WORD = امروز با حال استمراری
    min_words: 8
    answer:
      - I usually wear a shirt. Today I am wearing a jacket.
      - I usually wear black shoes, but today I am wearing white shoes.
    why: عادت حال ساده می‌خواهد و امروز حال استمراری.
