questions:
  - topic: pointing
    difficulty: 1
    choose: ___ is my sister, Laleh.
    options: This | These | Those
    answer: This
    why: برای یک نفر کلمهٔ اشارهٔ مفرد می‌آید.
  - topic: pointing
    choose: به چند بچه در آن سوی پارک اشاره می‌کنید. کدام درست است؟
    options: those children | that children | these children
    answer: those children
    why: برای چند نفرِ دور `those` می‌آید.
  - topic: pointing
    choose: Are ___ your parents?
    options: these | this | that
    answer: these
    why: کلمهٔ `parents` جمع است.
  - topic: pointing
    difficulty: 3
    choose: That ___ is very busy.
    options: woman | women | doctors
    answer: woman
    why: بعد از `that` اسم مفرد می‌آید.
  - topic: colours
    difficulty: 1
    choose: برف چه رنگی است؟
    options: white | black | yellow | brown
    answer: white
    why: سفید می‌شود `white`.
  - topic: colours
    difficulty: 1
    choose: What ~color/colour~ is Sina's car?
    options: It is blue. | It is small. | It is new.
    answer: It is blue.
    why: سؤال دربارهٔ رنگ است.
  - topic: adjective-order
    choose: Isfahan is ___.
    options: a beautiful city | a city beautiful | beautiful a city
    answer: a beautiful city
    why: صفت بین `a` و اسم می‌آید.
  - topic: adjective-order
    choose: They are ___.
    options: good students | goods students | students good
    answer: good students
    why: صفت پیش از اسم می‌آید و جمع نمی‌شود.
  - topic: adjective-order
    difficulty: 3
    choose: «دوستِ جدیدم» کدام است؟
    options: my new friend | new my friend | my friend new
    answer: my new friend
    why: اول صفت ملکی، بعد صفت و بعد اسم.
  - topic: adjective-order
    choose: Our bed is ___.
    options: small | a small | smalls
    answer: small
    why: صفتِ تنها نه `a` می‌گیرد و نه `s`.
  - topic: pointing
    difficulty: 1
    fill: ___ fish is very big.
    hint: «این»
    answer: This
    why: یک چیزِ نزدیک `this` است.
  - topic: pointing
    fill: ___ apples are good.
    hint: «این»
    answer: These
    why: با اسم جمع، «این» می‌شود `these`.
  - topic: pointing
    fill: Who are ___ men?
    hint: «آن»، اشاره به دور
    answer: those
    why: کلمهٔ `men` جمع است، پس `those` می‌آید.
  - topic: pointing
    fill: These shirts ___ from Turkey.
    hint: شکل درست `be`
    answer: are
    why: فاعل جمع است.
  - topic: colours
    difficulty: 1
    fill: Iran's flag is ___, white and red.
    hint: «سبز»؛ `flag` یعنی پرچم
    answer: green
    why: سبز می‌شود `green`.
  - topic: colours
    fill: The sun is ___.
    hint: «زرد»
    answer: yellow
    why: زرد می‌شود `yellow`.
  - topic: colours
    fill: What ___ are his shoes? They are brown.
    answer: ~color/colour~
    why: رنگ را با `What ~color/colour~` می‌پرسیم.
  - topic: adjective-order
    difficulty: 3
    fill: My grandfather is ___ old man.
    hint: «یک»
    answer: an
    why: صدای اولِ `old` تعیین می‌کند که `an` بیاید.
  - topic: adjective-order
    difficulty: 3
    fill: Two ___ are here.
    hint: «اتوبوسِ نو»، دو کلمه
    answer: new buses
    why: صفت اول می‌آید و فقط اسم جمع می‌شود.
  - topic: pointing
    translate: آن مرد عموی من است.
    answer: <That> man is my uncle.
    why: برای یک نفرِ دور `that` می‌آید.
  - topic: pointing
    translate: این کتاب‌ها قدیمی هستند.
    answer: <These> books are old.
    wrong: |
      This books are old. = با اسم جمع `these` بگویید.
    why: کلمهٔ اشاره با اسم جمع می‌شود.
  - topic: pointing
    difficulty: 3
    translate: آن خانه‌ها زیبا هستند.
    answer: <Those> (houses|homes) are (beautiful|pretty|nice|lovely).
    why: برای چند چیزِ دور `those` می‌آید.
  - topic: colours
    difficulty: 1
    translate: ماشینم سفید است.
    answer: My car is <white>.
    why: رنگ بعد از `is` بدون `a` می‌آید.
  - topic: colours
    translate: کفش‌هایت قهوه‌ای هستند.
    answer: Your shoes are <brown>.
    why: رنگ حتی با فاعل جمع `s` نمی‌گیرد.
  - topic: adjective-order
    translate: یک گربهٔ کوچک
    answer: (a|one) <(small|little)> (cat|kitten)
    wrong: |
      a cat small = صفت را پیش از اسم بگذارید.
    why: صفت پیش از اسم می‌آید.
  - topic: adjective-order
    translate: سه پیراهن سیاه
    answer: three <black (shirts|dresses)>
    why: اول عدد، بعد صفت و بعد اسمِ جمع.
  - topic: adjective-order
    difficulty: 3
    translate: مینا پزشک خوبی است.
    answer: Mina is <a good (doctor|physician)>.
    why: ترتیب درست `a`، صفت و اسم است.
  - topic: colours
    write: با `My` شروع کنید و بگویید یکی از وسایلتان چه رنگی است.
    needs: |
      my WORD ... (is|are) ... (red|blue|green|yellow|black|white|brown|gray|grey|pink|orange|purple|silver|gold) = وسیله با `my`، فعل `be` و یک رنگ
    min_words: 4
    answer:
      - My bag is green.
      - My shoes are blue.
    why: رنگ بعد از `is` یا `are` می‌آید.
  - topic: adjective-order
    write: یک چیزِ نزدیکتان را معرفی کنید. با `This is` شروع کنید و «یک»، صفت و اسم را بیاورید.
    needs: |
      this is (a|an) ... ADJ NOUN = بعد از `This is a` اول صفت و بعد اسم
    min_words: 5
    answer:
      - This is a small cup.
      - This is an old map.
    why: صفت پیش از اسم می‌نشیند.
  - topic: pointing
    write: به چند ماشینِ دور اشاره کنید و در یک جمله بگویید چطورند؛ مثلاً رنگ یا اندازه‌شان را.
    needs: |
      those ... cars = اشاره به چند ماشینِ دور
      are = فعل جمع
    min_words: 4
    answer:
      - Those cars are black.
      - Those are big cars.
    why: چند چیزِ دور با `those` و `are` می‌آید.
