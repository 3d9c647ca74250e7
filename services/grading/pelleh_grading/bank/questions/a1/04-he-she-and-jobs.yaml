questions:
  - topic: pronouns
    difficulty: 1
    choose: Zahra is a woman. ___ is a farmer.
    options: She | He | It
    answer: She
    why: برای زن `she` می‌گوییم.
  - topic: pronouns
    difficulty: 1
    choose: Hamid is a man. ___ is very kind.
    options: He | She | They
    answer: He
    why: برای مرد `he` می‌گوییم.
  - topic: pronouns
    choose: Here is a cup. ___ is very hot.
    options: It | She | We
    answer: It
    why: فنجان یک چیز است.
  - topic: pronouns
    difficulty: 3
    choose: به جای `Neda and I` کدام ضمیر می‌آید؟
    options: we | they | she | you
    answer: we
    why: «من و ندا» یعنی «ما».
  - topic: is-are
    difficulty: 1
    choose: The bus ___ here.
    options: is | are | am
    answer: is
    why: اتوبوس یکی است، پس `is` می‌گیرد.
  - topic: is-are
    choose: Sina and Roya ___ very busy.
    options: are | is | am
    answer: are
    why: فاعل دو نفر است.
  - topic: is-are
    difficulty: 3
    choose: کدام جمله یعنی «آن‌ها ثروتمندند»؟
    options: They're rich. | They is rich. | They are a rich.
    answer: They're rich.
    why: با `they` فعل `are` می‌آید و صفتِ تنها `a` نمی‌خواهد.
  - topic: jobs
    choose: Azar is an ___.
    options: engineer | teacher | bus driver
    answer: engineer
    why: از این سه فقط `engineer` با صدای حرف صدادار شروع می‌شود.
  - topic: jobs
    difficulty: 1
    choose: چه کسی هواپیما را هدایت می‌کند؟
    options: a pilot | a farmer | a nurse
    answer: a pilot
    why: خلبان می‌شود `pilot`.
  - topic: jobs
    choose: دربارهٔ شغل بابک کدام جمله درست است؟
    options: He is a cook. | He is cook. | He is an cook.
    answer: He is a cook.
    why: پیش از `cook` باید `a` بیاید.
  - topic: pronouns
    fill: Pari and Nasrin are here. ___ are ready.
    hint: ضمیر به جای این دو نفر
    answer: They
    why: چند نفرِ دیگر می‌شوند `they`.
  - topic: pronouns
    fill: Here is a bag. ___ is big.
    hint: ضمیر به جای «کیف»
    answer: It
    why: برای یک چیز `it` می‌آید.
  - topic: pronouns
    fill: Farid is a vet. ___ is tired.
    hint: ضمیر به جای آقا فرید
    answer: He
    why: برای مرد `he` می‌آید.
  - topic: is-are
    difficulty: 1
    fill: She ___ an artist.
    hint: شکل درست `be`
    answer: is
    why: با `she` فعل `is` می‌آید.
  - topic: is-are
    fill: We ___ young and happy.
    hint: شکل درست `be`
    answer: are
    why: با `we` فعل `are` می‌آید.
  - topic: is-are
    difficulty: 3
    fill: Arash and I ___ wet.
    hint: شکل درست `be`
    answer: are
    why: «من و آرش» یعنی `we`، پس فعل جمع است.
  - topic: jobs
    fill: Navid is ___ artist.
    hint: کلمهٔ کوچکِ پیش از شغل، به معنی «یک»
    answer: an
    why: کلمهٔ `artist` با صدای «آ» شروع می‌شود.
  - topic: jobs
    fill: Emma is ___ driver.
    hint: کلمهٔ کوچکِ پیش از شغل، به معنی «یک»
    answer: a
    why: کلمهٔ `driver` با صدای «د» شروع می‌شود.
  - topic: jobs
    fill: Laleh is a ___.
    hint: «پرستار»
    answer: nurse
    why: پرستار می‌شود `nurse`.
  - topic: jobs
    translate: علی معلم است.
    answer: Ali is <a> (teacher|schoolteacher|school teacher).
    wrong: |
      Ali is teacher. = پیش از شغل `a` لازم است.
    why: شغل یک نفر `a` می‌خواهد.
  - topic: jobs
    translate: من مهندس هستم.
    answer:
      - I am <an> engineer.
      - I (work|am working) as <an> engineer.
    why: پیش از `engineer` باید `an` بیاید.
  - topic: jobs
    difficulty: 3
    translate: رضا بازیگر است و مینا پزشک است.
    answer: Reza is <an> actor and Mina is <a> (doctor|physician).
    why: پیش از `actor` کلمهٔ `an` می‌آید و پیش از `doctor` کلمهٔ `a`.
  - topic: pronouns
    translate: او کشاورز است.
    hint: دربارهٔ یک مرد
    answer: <He> is a farmer.
    why: برای مرد `he` می‌گوییم.
  - topic: pronouns
    translate: او خیلی مهربان است.
    hint: دربارهٔ یک زن
    answer: <She> is (very|so|really) (kind|nice).
    why: برای زن `she` می‌گوییم.
  - topic: is-are
    difficulty: 1
    translate: ما آماده‌ایم.
    answer: We <are> ready.
    why: فعلِ `we` همیشه `are` است.
  - topic: is-are
    translate: آن‌ها خسته‌اند.
    answer: They <are> tired.
    why: فعلِ `they` همیشه `are` است.
  - topic: is-are
    difficulty: 3
    translate: علی و رضا جوان هستند.
    answer:
      - Ali and Reza <are> young.
      - Reza and Ali <are> young.
    why: دو نفر `are` می‌گیرند.
  - topic: jobs
    write: با `I am` شغل خودتان یا یک شغل دلخواه را بگویید.
    needs: |
      I am (a|an) WORD = جمله با `I am` و `a` یا `an` پیش از شغل
    min_words: 3
    answer:
      - I am a nurse.
      - I am an artist.
    why: پیش از شغل `a` یا `an` می‌آید.
  - topic: pronouns
    write: به خانمی که می‌شناسید فکر کنید. با ضمیر مناسب، نه با نامش، شغل او را بگویید.
    needs: |
      she is (a|an) WORD = ضمیر `she`، فعل `is` و شغل با `a` یا `an`
    min_words: 3
    answer:
      - She is a doctor.
      - She is an engineer.
    why: دربارهٔ زن می‌گوییم `She is`.
  - topic: is-are
    difficulty: 3
    write: دو نفر از دوستانتان چطورند؟ با ضمیر «آن‌ها» و یک صفت جمله بسازید.
    needs: |
      they are ... ADJ = جمله با `They are` و یک صفت
    min_words: 3
    answer:
      - They are very kind.
      - They are busy.
    why: بعد از `they` فعل `are` و بعد صفت می‌آید.
