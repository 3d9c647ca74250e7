questions:
  - topic: clock
    difficulty: 1
    choose: جواب `What time is it?` کدام است؟
    options: It's nine o'clock. | It's on Wednesday. | It's my watch.
    answer: It's nine o'clock.
    why: این سؤال ساعت را می‌پرسد.
  - topic: clock
    difficulty: 3
    choose: قطار ساعت `a quarter to eight` می‌رود. یعنی کِی؟
    options: ۷:۴۵ | ۸:۱۵ | ۸:۴۵ | ۷:۱۵
    answer: ۷:۴۵
    why: یعنی یک ربع مانده به هشت.
  - topic: clock
    choose: ساعت ۱۰:۳۰ را چطور می‌گوییم؟
    options: half past ten | half past eleven | ten and thirty
    answer: half past ten
    why: نیم ساعت از ده گذشته است.
  - topic: days
    difficulty: 1
    choose: نوبت دکتر شما `Wednesday` است. کدام روز؟
    options: چهارشنبه | سه‌شنبه | پنجشنبه | دوشنبه
    answer: چهارشنبه
    why: چهارشنبه می‌شود `Wednesday`.
  - topic: days
    choose: Today is Monday. Tomorrow is ___.
    options: Tuesday | Thursday | Sunday
    answer: Tuesday
    why: بعد از دوشنبه سه‌شنبه است.
  - topic: days
    choose: |
      Azar works on Saturday and Monday. She has a class on Sunday.
      کلاس آذر چه روزی است؟
    options: یکشنبه | شنبه | دوشنبه
    answer: یکشنبه
    why: کلاس `on Sunday` است.
  - topic: at-on-in
    difficulty: 1
    choose: The bank opens ___ eight o'clock.
    options: at | on | in
    answer: at
    why: پیش از ساعت `at` می‌آید.
  - topic: at-on-in
    choose: My uncle washes his van ___ Thursday.
    options: on | in | at
    answer: on
    why: پیش از روز `on` می‌آید.
  - topic: at-on-in
    choose: The children study in ___.
    options: the afternoon | Friday | half past three
    answer: the afternoon
    why: حرف اضافهٔ `in` با بخش روز می‌آید.
  - topic: at-on-in
    difficulty: 3
    choose: The teacher is free ___.
    options: tomorrow | on tomorrow | in tomorrow
    answer: tomorrow
    why: کلمهٔ `tomorrow` حرف اضافه نمی‌گیرد.
  - topic: clock
    difficulty: 1
    fill: What ___ does your class start? At five.
    answer: time
    why: ساعت را با `What time` می‌پرسیم.
  - topic: clock
    fill: It is ___ past six.
    hint: ۶:۳۰، یک کلمه
    answer: half
    why: نیم می‌شود `half`.
  - topic: clock
    difficulty: 3
    fill: It is a ___ past eleven.
    hint: ۱۱:۱۵
    answer: quarter
    why: ربع می‌شود `quarter`.
  - topic: days
    fill: Wednesday, ___, Friday
    hint: روز جاافتاده
    answer: Thursday
    why: پنجشنبه می‌شود `Thursday`.
  - topic: days
    difficulty: 1
    fill: In Iran, schools are not open on ___.
    hint: «جمعه»
    answer: (Friday|Fridays)
    why: جمعه می‌شود `Friday`.
  - topic: days
    fill: Navid works five days every ___.
    hint: «هفته»
    answer: week
    why: هفته می‌شود `week`.
  - topic: at-on-in
    fill: Do you work ___ Sunday?
    hint: حرف اضافهٔ زمان؛ «یکشنبه»
    answer: on
    why: روزهای هفته با `on` می‌آیند.
  - topic: at-on-in
    fill: My grandfather doesn't drink tea ___ night.
    hint: حرف اضافهٔ زمان
    answer: at
    why: «شب‌ها» می‌شود `at night`.
  - topic: at-on-in
    fill: Pari teaches ___ the morning.
    hint: حرف اضافهٔ زمان؛ «صبح‌ها»
    answer: in
    why: صبح با `in the` می‌آید.
  - topic: clock
    translate: ساعت چهار است.
    answer:
      - <It is> four (o'clock|).
      - <The time is> four (o'clock|).
    why: ساعت را با `It is` می‌گوییم.
  - topic: clock
    translate: ساعت دو و نیم است.
    answer: (It|The time) is <(half past two|two thirty)>.
    why: دو و نیم `half past two` یا `two thirty` است.
  - topic: clock
    difficulty: 3
    translate: چه ساعتی ناهار می‌خوری؟
    answer:
      - <(What|At what) time> do you (have|eat) (|your) lunch?
      - <When> do you (have|eat) (|your) lunch?
    why: بعد از `What time` سؤال با `do` ادامه پیدا می‌کند.
  - topic: days
    difficulty: 1
    translate: امروز دوشنبه است.
    answer:
      - Today (|it) is <Monday>.
      - It is <Monday> today.
    why: دوشنبه می‌شود `Monday`.
  - topic: days
    translate: فردا سه‌شنبه است.
    answer:
      - Tomorrow (|it) is <Tuesday>.
      - It is <Tuesday> tomorrow.
      - (It will be|It is going to be) <Tuesday> tomorrow.
      - Tomorrow (|it) will be <Tuesday>.
    why: سه‌شنبه می‌شود `Tuesday`.
  - topic: at-on-in
    translate: من ساعت هفت صبحانه می‌خورم.
    answer:
      - I (have|eat) (|my) breakfast <at> seven (o'clock|).
      - <At> seven (o'clock|) I (have|eat) (|my) breakfast.
    why: پیش از ساعت `at` لازم است.
  - topic: at-on-in
    translate: کلاس ما شنبه است.
    hint: با حرف اضافه
    answer:
      - Our (class|lesson) is <on> (Saturday|Saturdays).
      - We have (|a|our) (class|lesson) <on> (Saturday|Saturdays).
    why: پیش از روز `on` می‌آید.
  - topic: at-on-in
    difficulty: 3
    translate: رضا بعدازظهرها کار می‌کند.
    answer:
      - Reza works <in> the (afternoon|afternoons).
      - <In> the (afternoon|afternoons) Reza works.
      - Reza works (every afternoon|afternoons).
    why: بعدازظهر با `in the` می‌آید.
  - topic: clock
    write: بگویید معمولاً چه ساعتی از خواب بلند می‌شوید. عدد را با حروف بنویسید.
    needs: |
      I ... (get up|wake up) = جمله با `I get up`
      at ... NUMBER = ساعت با `at`
    min_words: 5
    answer:
      - I get up at seven o'clock.
      - I get up at half past five.
    why: ساعتِ انجام کار با `at` می‌آید.
  - topic: days
    write: در یک جمله بگویید امروز چه روزی از هفته است.
    needs: |
      (today|it) is (Saturday|Sunday|Monday|Tuesday|Wednesday|Thursday|Friday) = جمله با `Today is` یا `It is` و نام روز
    min_words: 3
    answer:
      - Today is Thursday.
      - It is Sunday today.
    why: نام روز بعد از `is` می‌آید.
  - topic: at-on-in
    difficulty: 3
    write: به دوستتان بگویید چه روزی و چه ساعتی وقتتان آزاد است. هر دو حرف اضافه را بیاورید و عدد را با حروف بنویسید.
    needs: |
      on (Saturday|Sunday|Monday|Tuesday|Wednesday|Thursday|Friday) = روز با `on`
      at ... NUMBER = ساعت با `at`
    min_words: 6
    answer:
      - I am free on Monday at three.
      - I am free at six o'clock on Friday.
    why: روز `on` می‌خواهد و ساعت `at`.
