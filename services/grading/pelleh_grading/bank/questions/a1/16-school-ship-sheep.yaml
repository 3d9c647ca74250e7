questions:
  - topic: s-clusters
    difficulty: 1
    choose: کلمهٔ `sport` با کدام صدا شروع می‌شود؟
    options: س | اِ | پ
    answer: س
    why: پیش از `s` صدای «اِ» نمی‌آید.
  - topic: s-clusters
    choose: کلمهٔ `street` چند بخش (هجا) دارد؟
    options: یک | دو | سه
    answer: یک
    why: فقط یک صدای «ای» دارد و سه حرف اول به هم می‌چسبند.
  - topic: s-clusters
    choose: کدام کلمه واقعاً با صدای «اِ» شروع می‌شود؟
    options: engineer | student | Spain | spring
    answer: engineer
    why: سه کلمهٔ دیگر با «س» شروع می‌شوند.
  - topic: s-clusters
    difficulty: 3
    choose: There is an ___ in my bag.
    options: apple | spoon | small box
    answer: apple
    why: کلمه‌هایی که با `s` شروع می‌شوند `a` می‌گیرند.
  - topic: short-long
    difficulty: 1
    choose: کدام کلمه صدای «ای» کوتاه و شل دارد؟
    options: fish | green | tea
    answer: fish
    why: یک `i` تنها معمولاً صدای کوتاه دارد.
  - topic: short-long
    choose: صدای وسط کدام کلمه مثل `sheep` است؟
    options: meat | big | thin
    answer: meat
    why: املاهای `ee` و `ea` اینجا یک صدا دارند.
  - topic: short-long
    difficulty: 3
    choose: صدای وسط کدام کلمه با سه تای دیگر فرق دارد؟
    options: rich | read | week | need
    answer: rich
    why: فقط `rich` صدای کوتاه دارد.
  - topic: meaning
    difficulty: 1
    choose: The farmer has a black ___ in his garden.
    options: sheep | ship | sky
    answer: sheep
    why: گوسفند `sheep` است، با صدای کشیده.
  - topic: meaning
    choose: My grandparents ___ in an old house.
    options: live | leave | fill
    answer: live
    why: زندگی کردن `live` است، با صدای کوتاه.
  - topic: meaning
    choose: I ___ tired in the evening.
    options: feel | fill | seat
    answer: feel
    why: احساس کردن `feel` است، با صدای کشیده.
  - topic: s-clusters
    fill: Roya has ___ small car.
    hint: «یک»
    answer: a
    why: کلمهٔ `small` با صدای «س» شروع می‌شود.
  - topic: s-clusters
    fill: Madrid is in ___.
    hint: «اسپانیا»
    answer: Spain
    why: نام این کشور در انگلیسی با `S` شروع می‌شود.
  - topic: s-clusters
    difficulty: 1
    fill: Taxis don't ___ here.
    hint: «ایستادن، توقف کردن»
    answer: stop
    why: کلمهٔ `stop` بدون «اِ» شروع می‌شود.
  - topic: short-long
    fill: sl___p
    hint: «خوابیدن»؛ دو حرف برای «ای» کشیده
    answer: ee
    why: صدای کشیده در `sleep` با `ee` نوشته می‌شود.
  - topic: short-long
    difficulty: 1
    fill: dr___nk
    hint: «نوشیدن»؛ با «ای» کوتاه
    answer: i
    why: صدای کوتاه یک `i` است.
  - topic: short-long
    difficulty: 3
    fill: sp___k
    hint: «صحبت کردن»؛ دو حرف برای «ای» کشیده
    answer: ea
    why: صدای کشیده در `speak` با `ea` نوشته می‌شود.
  - topic: meaning
    fill: The children ___ on the sofa.
    hint: «می‌نشینند»
    answer: sit
    why: نشستن `sit` است، با صدای کوتاه.
  - topic: meaning
    fill: We ___ the office at five o'clock.
    hint: «ترک می‌کنیم»
    answer: leave
    why: ترک کردن `leave` است، با صدای کشیده.
  - topic: meaning
    fill: I ___ the bath with hot water.
    hint: «پر می‌کنم»
    answer: fill
    why: پر کردن `fill` است، با صدای کوتاه.
  - topic: s-clusters
    difficulty: 1
    translate: آسمان آبی است.
    answer: The <sky> is blue.
    why: کلمهٔ `sky` با صدای «س» شروع می‌شود.
  - topic: s-clusters
    translate: خواهرم دانشجو است.
    answer: My sister is <a> (|university|college) student.
    wrong: |
      My sister is an student. = کلمهٔ `student` با «س» شروع می‌شود و `a` می‌گیرد.
    why: پیش از `student` کلمهٔ `a` می‌آید.
  - topic: s-clusters
    translate: این خیابان زیباست.
    answer: This <(street|road|avenue)> is (beautiful|pretty|nice|lovely).
    why: کلمهٔ `street` با سه صدای بی‌صدا شروع می‌شود.
  - topic: short-long
    translate: شش ماهی بزرگ
    answer: six (big|large) <(fish|fishes)>
    why: هر سه کلمه «ای» کوتاه دارند و جمع `fish` معمولاً همان `fish` است.
  - topic: short-long
    translate: چای سبز، لطفاً.
    answer:
      - (|A) <Green tea>, please.
      - Please, <green tea>.
    why: هر سه کلمه «ای» کشیده دارند.
  - topic: meaning
    translate: آن کشتی قدیمی است.
    answer: (That|The) <(ship|boat)> is old.
    why: کشتی `ship` است، با یک `i`.
  - topic: meaning
    translate: ما یک گوسفند داریم.
    answer: We (have|have got) (a|one) <sheep>.
    why: گوسفند `sheep` است، با `ee`.
  - topic: meaning
    difficulty: 3
    translate: صندلی من کجاست؟
    hint: جای نشستن در هواپیما؛ کلمه‌ای با «ای» کشیده
    answer: Where is my <seat>?
    why: جای نشستن `seat` است و نشستن `sit`.
  - topic: s-clusters
    write: با یکی از کلمه‌های `school`، `street` یا `sport` جمله‌ای با `is` بنویسید و آن را بلند بخوانید.
    needs: |
      (school|street|sport) = یکی از سه کلمه
      is = فعل `is`
    min_words: 4
    answer:
      - My street is very short.
      - There is a school here.
    why: این کلمه‌ها را با «س» شروع کنید، نه با «اِ».
  - topic: meaning
    write: با `I` بگویید چه ساعتی خانه را ترک می‌کنید. بین `live` و `leave` فعل درست را انتخاب کنید.
    needs: |
      I ... leave = فعلِ «ترک کردن»
      at ... NUMBER = ساعت با `at`
    min_words: 4
    answer:
      - I leave home at eight.
      - I leave the house at seven o'clock.
    why: ترک کردن `leave` است، با صدای کشیده.
  - topic: short-long
    difficulty: 3
    write: از دو فعل `fill` و `feel` آن را که «ای» کشیده دارد بردارید و با `I` و یک صفت حالتان را بگویید.
    needs: |
      I feel ... ADJ = فعل با صدای کشیده و یک صفت
    min_words: 3
    answer:
      - I feel happy today.
      - I feel very hungry.
    why: فعل `feel` صدای کشیده دارد.
  - topic: short-long
    audio: ship
    choose: یک کلمه می‌شنوید. به کوتاهی یا کشیدگی صدا دقت کنید و آن را انتخاب کنید.
    options: ship | sheep | shop
    answer: ship
    why: صدای وسط «ای» کوتاه بود.
  - topic: meaning
    audio: leave
    choose: فعلی که می‌شنوید چه معنایی دارد؟
    options: ترک کردن | زندگی کردن | احساس کردن
    answer: ترک کردن
    why: صدا کشیده بود، پس `leave` را شنیدید.
  - topic: s-clusters
    audio: The spoon is under the table.
    fill: The ___ is under the table.
    hint: کلمه‌ای را که می‌شنوید بنویسید
    answer: spoon
    why: کلمهٔ `spoon` با `sp` شروع می‌شود.
