questions:
  - topic: short-vowels
    difficulty: 1
    choose: کدام کلمه صدای «اِ» دارد؟
    options: bed | bag | box
    answer: bed
    why: حرف `e` در `bed` صدای «اِ» می‌دهد.
  - topic: short-vowels
    choose: صدای وسط کدام کلمه مثل `sun` است؟
    options: cup | cat | pen
    answer: cup
    why: هر دو کلمه صدای کوتاه `u` دارند.
  - topic: short-vowels
    choose: کدام کلمه «ای» کوتاه دارد؟
    options: win | van | wet
    answer: win
    why: حرف `i` صدای «ای» کوتاه دارد.
  - topic: letter-pairs
    difficulty: 1
    choose: کلمهٔ `shop` با چه صدایی شروع می‌شود؟
    options: ش | س | چ
    answer: ش
    why: دو حرف `sh` صدای «ش» می‌دهند.
  - topic: letter-pairs
    difficulty: 1
    choose: صدای آخر `rich` چیست؟
    options: چ | ک | ه
    answer: چ
    why: دو حرف `ch` صدای «چ» می‌دهند.
  - topic: letter-pairs
    choose: برای صدای آخر `bath` چه می‌کنیم؟
    options: زبان بین دندان‌ها | دندان روی لب پایین | لب‌ها گرد و جلو
    answer: زبان بین دندان‌ها
    why: صدای `th` با نوک زبان بین دندان‌ها ساخته می‌شود.
  - topic: letter-pairs
    difficulty: 3
    choose: کلمهٔ `thin` چهار حرف دارد. چند صدا دارد؟
    options: سه | چهار | دو
    answer: سه
    why: دو حرف `th` با هم یک صدا هستند.
  - topic: w-and-v
    choose: اولِ کدام کلمه دندان روی لب می‌نشیند؟
    options: vet | wet | win
    answer: vet
    why: صدای `v` با دندان و لب ساخته می‌شود.
  - topic: w-and-v
    difficulty: 1
    choose: کلمهٔ `wet` یعنی چه؟
    options: خیس | دامپزشک | داغ
    answer: خیس
    why: خیس `wet` است و دامپزشک `vet`.
  - topic: w-and-v
    choose: کدام کلمه با لب‌های گرد شروع می‌شود؟
    options: win | van | fish
    answer: win
    why: برای `w` لب‌ها را گرد می‌کنیم.
  - topic: short-vowels
    difficulty: 1
    fill: b___g
    hint: حرف وسط «بزرگ»
    answer: i
    why: بزرگ می‌شود `big`.
  - topic: short-vowels
    fill: b___s
    hint: حرف وسط «اتوبوس»
    answer: u
    why: اتوبوس می‌شود `bus`.
  - topic: short-vowels
    fill: b___x
    hint: حرف وسط «جعبه»
    answer: o
    why: جعبه می‌شود `box`.
  - topic: letter-pairs
    difficulty: 1
    fill: fi___
    hint: دو حرف آخر «ماهی»
    answer: sh
    why: صدای «ش» در `fish` دو حرف دارد.
  - topic: letter-pairs
    fill: ri___
    hint: دو حرف آخر «ثروتمند»
    answer: ch
    why: کلمهٔ `rich` به صدای «چ» ختم می‌شود.
  - topic: letter-pairs
    difficulty: 3
    fill: ba___
    hint: دو حرف آخر «حمام»
    answer: th
    why: حمام می‌شود `bath`.
  - topic: w-and-v
    fill: ___an
    hint: حرف اول «وَن»، با دندان روی لب
    answer: v
    why: کلمهٔ `van` با `v` شروع می‌شود.
  - topic: w-and-v
    fill: ___et
    hint: حرف اول «خیس»
    answer: w
    why: کلمهٔ `wet` با لب گرد شروع می‌شود.
  - topic: short-vowels
    fill: v___t
    hint: حرف وسط «دامپزشک»
    answer: e
    why: صدای «اِ» در `vet` با `e` نوشته می‌شود.
  - topic: short-vowels
    translate: خورشید
    answer: (|the|a) <sun>
    why: خورشید می‌شود `sun`، با `u`.
  - topic: short-vowels
    translate: فنجان
    answer: (|a) <cup>
    why: فنجان می‌شود `cup`، با `u`.
  - topic: short-vowels
    difficulty: 1
    translate: داغ
    answer: <hot>
    why: داغ می‌شود `hot`، با `o`.
  - topic: letter-pairs
    translate: مغازه
    answer: (|a) <(shop|store)>
    why: کلمهٔ `shop` با `sh` شروع می‌شود.
  - topic: letter-pairs
    difficulty: 3
    translate: لاغر
    answer: <(thin|slim|skinny)>
    wrong: |
      tin = صدای اول را با دو حرف `th` بنویسید.
    why: لاغر می‌شود `thin`.
  - topic: letter-pairs
    difficulty: 3
    translate: چانه
    answer: (|a|the) <chin>
    why: کلمهٔ `chin` با `ch` شروع می‌شود.
  - topic: w-and-v
    difficulty: 3
    translate: برنده شدن
    answer: (|to) <win>
    why: کلمهٔ `win` با `w` نوشته می‌شود.
  - topic: w-and-v
    translate: دامپزشک
    answer: (|a) <(vet|veterinarian)>
    why: کلمهٔ `vet` با `v` نوشته می‌شود.
  - topic: letter-pairs
    write: یک کلمه از این درس بنویسید که صدای «ش» دارد.
    needs: |
      (fish|shop) = کلمه‌ای از درس با `sh`
    min_words: 1
    answer:
      - fish
      - shop
    why: کلمه‌های `fish` و `shop` صدای «ش» دارند.
  - topic: w-and-v
    write: یک کلمه از این درس بنویسید که با `w` شروع می‌شود.
    needs: |
      (wet|win|west|with) = کلمه‌ای از درس با `w`
    min_words: 1
    answer:
      - wet
      - win
    why: کلمه‌های `wet` و `win` با لب گرد شروع می‌شوند.
  - topic: short-vowels
    difficulty: 3
    write: یک کلمهٔ سه‌حرفی از این درس بنویسید که حرف وسطش `u` است.
    needs: |
      (sun|cup|bus) = کلمه‌ای سه‌حرفی از درس با `u`
    min_words: 1
    answer:
      - bus
      - sun
    why: کلمه‌های `sun`، `cup` و `bus` همین صدا را دارند.
  - topic: short-vowels
    audio: bag
    choose: گوش کنید و به صدای وسط دقت کنید. کدام کلمه بود؟
    options: bag | big | bug
    answer: bag
    why: صدای وسط «اَ» بود.
  - topic: letter-pairs
    audio: chin
    choose: گوش کنید و به صدای اول دقت کنید. کدام کلمه بود؟
    options: chin | thin | win
    answer: chin
    why: کلمه با صدای «چ» شروع شد.
  - topic: w-and-v
    difficulty: 3
    audio: wet
    choose: گوش کنید. معنی کلمه‌ای که شنیدید چیست؟
    options: خیس | دامپزشک | قرمز
    answer: خیس
    why: کلمهٔ `wet` را شنیدید که با لب گرد شروع می‌شود.
