questions:
  - topic: numbers
    difficulty: 1
    choose: کلمهٔ `eight` چه عددی است؟
    options: ۸ | ۱۸ | ۸۰ | ۳
    answer: ۸
    why: هشت می‌شود `eight`.
  - topic: numbers
    choose: شمارهٔ صندلی شما ۱۴ است. کدام را می‌گویید؟
    options: fourteen | forty | forty-one
    answer: fourteen
    why: عددهای ۱۳ تا ۱۹ به `teen` ختم می‌شوند.
  - topic: numbers
    difficulty: 3
    choose: پلاک خانه ۷۶ است. آن را چطور می‌خوانیم؟
    options: seventy-six | sixty-seven | seventeen-six
    answer: seventy-six
    why: اول دهگان و بعد یکان را می‌گوییم.
  - topic: age
    choose: پریسا ۲۵ سال دارد. خودش چه می‌گوید؟
    options: I am twenty-five. | I have twenty-five years. | I twenty-five years old.
    answer: I am twenty-five.
    why: سن با `I am` گفته می‌شود.
  - topic: age
    difficulty: 1
    choose: جواب `How old is Navid?` کدام است؟
    options: He is sixteen. | He is fine. | He is from Iran.
    answer: He is sixteen.
    why: با `How old` سن را می‌پرسیم.
  - topic: age
    choose: Roya is eleven ___.
    options: years old | year old | old years
    answer: years old
    why: بعد از عدد `years old` می‌آید.
  - topic: plurals
    difficulty: 1
    choose: Seven ___ are here.
    options: nurses | nurse | a nurse
    answer: nurses
    why: بعد از «هفت» اسم جمع می‌شود.
  - topic: plurals
    choose: جمع `woman` کدام است؟
    options: women | womans | womens
    answer: women
    why: این جمع بی‌قاعده است و `s` نمی‌گیرد.
  - topic: plurals
    choose: Hamid and Farid are ___.
    options: drivers | a driver | a drivers
    answer: drivers
    why: شغل دو نفر جمع است و `a` ندارد.
  - topic: plurals
    difficulty: 1
    choose: One ___ is wet.
    options: bed | beds | a bed
    answer: bed
    why: بعد از `one` اسم مفرد می‌ماند.
  - topic: numbers
    difficulty: 1
    fill: three, four, ___, six
    hint: عدد جاافتاده
    answer: five
    why: پنج می‌شود `five`.
  - topic: numbers
    fill: twenty, thirty, ___, fifty
    hint: عدد جاافتاده
    answer: forty
    why: چهل می‌شود `forty` و حرف `u` ندارد.
  - topic: numbers
    fill: Ten and three is ___.
    hint: حاصل جمع دو عدد
    answer: thirteen
    why: سیزده می‌شود `thirteen`.
  - topic: age
    fill: How ___ is the teacher?
    hint: سن را می‌پرسیم
    answer: old
    why: سؤالِ سن با `How old` شروع می‌شود.
  - topic: age
    fill: Sina and Neda ___ twenty years old.
    hint: فعل، در زمان حال
    answer: are
    why: سن با `be` می‌آید و فاعل جمع است.
  - topic: age
    fill: The farmer is sixty ___ old.
    answer: years
    why: بعد از عدد، `year` جمع می‌شود.
  - topic: plurals
    fill: Two ___ are late.
    hint: شکل درست `bus`
    answer: buses
    why: بعد از `s` پسوند `es` می‌آید.
  - topic: plurals
    difficulty: 3
    fill: Iran and Turkey are ___.
    hint: شکل درست `country`
    answer: countries
    why: حرف `y` در این کلمه `ies` می‌شود.
  - topic: plurals
    difficulty: 3
    fill: Five ___ are ready.
    hint: شکل درست `child`
    answer: children
    why: جمع `child` بی‌قاعده است.
  - topic: numbers
    difficulty: 1
    translate: دوازده کتاب
    answer: <twelve> books
    why: دوازده می‌شود `twelve` و اسم جمع می‌شود.
  - topic: numbers
    translate: پنجاه و سه دانشجو
    answer: <fifty-three> (|university|college) students
    why: دهگان و یکان بدون «و» کنار هم می‌آیند.
  - topic: age
    translate: من بیست و هشت سال دارم.
    answer: I <am> twenty-eight (years old|).
    wrong: |
      I have twenty-eight years. = سن را با `am` بگویید، نه با «داشتن».
    why: سن با فعل `be` می‌آید.
  - topic: age
    difficulty: 3
    translate: مینا چند سال دارد؟
    answer:
      - How old <is> Mina?
      - What <is> Mina's age?
    why: بعد از `How old` فعل `is` و بعد فاعل می‌آید.
  - topic: age
    translate: علی پانزده‌ساله است.
    answer:
      - Ali <is> fifteen (years old|).
      - Ali <is> fifteen years of age.
    why: سن یک نفر با `is` می‌آید.
  - topic: plurals
    translate: سه خودکار، لطفاً.
    answer:
      - Three <pens>, please.
      - Please, three <pens>.
    wrong: |
      Three pen, please. = بعد از عدد، اسم را جمع ببندید.
    why: بعد از «سه» اسم `s` می‌گیرد.
  - topic: plurals
    difficulty: 3
    translate: چهار ساعت مچی
    answer: four <(watches|wristwatches)>
    why: بعد از `ch` پسوند `es` می‌آید.
  - topic: plurals
    translate: ما مهندس هستیم.
    answer: We are <engineers>.
    why: شغل چند نفر جمع بسته می‌شود.
  - topic: age
    write: در یک جملهٔ کامل بگویید چند سال دارید.
    needs: |
      I am (|about|now|already|over) NUMBER = جمله با `I am` و عدد
    min_words: 3
    answer:
      - I am forty years old.
      - I am seventeen years old.
    why: سن را با `I am` و عدد می‌گوییم.
  - topic: plurals
    write: در مغازه هستید. با یک عددِ بیشتر از یک و کلمهٔ `please` چند تا از یک چیز بخواهید.
    needs: |
      NUMBER ... NOUN_PL = عدد و اسم جمع
      please = کلمهٔ `please`
    min_words: 3
    answer:
      - Six books, please.
      - Two hats, please.
    why: بعد از عدد، اسم جمع می‌آید.
  - topic: age
    difficulty: 3
    write: با ضمیر `he` یا `she` سن یکی از دوستانتان را بگویید. شکل کامل را با «سال» بنویسید.
    needs: |
      (he|she) is (|about|now|already|over) NUMBER ... years old = ضمیر، `is`، عدد و `years old`
    min_words: 4
    answer:
      - She is thirty years old.
      - He is nineteen years old.
    why: بعد از عدد هر دو کلمهٔ `years old` می‌آیند.
