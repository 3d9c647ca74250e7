questions:
  - topic: letters
    difficulty: 1
    choose: کدام حرف صدای «س» می‌دهد؟
    options: s | m | b
    answer: s
    why: حرف `s` «اِس» نام دارد و صدایش «س» است.
  - topic: letters
    difficulty: 1
    choose: صدای حرف `L` چیست؟
    options: ل | ر | ن
    answer: ل
    why: حرف `L` صدای «ل» دارد، مثل آخر `hotel`.
  - topic: letters
    choose: نام کدام حرف «جِی» است؟
    options: J | G | Y
    answer: J
    why: نام `J` «جِی» است و نام `G` «جی».
  - topic: letters
    difficulty: 1
    choose: آخرین حرف الفبای انگلیسی کدام است؟
    options: Z | X | W
    answer: Z
    why: الفبا به `Z` ختم می‌شود.
  - topic: capitals
    choose: شکل کوچک `D` کدام است؟
    options: d | b | p
    answer: d
    why: شکم `d` سمت چپِ خط بلند آن است.
  - topic: capitals
    choose: شکل بزرگ `r` کدام است؟
    options: R | P | K
    answer: R
    why: دو شکل حرف «آر» `R` و `r` است.
  - topic: capitals
    difficulty: 3
    choose: نام «مینا» کجا درست نوشته شده است؟
    options: Mina | mina | minA
    answer: Mina
    exact: true
    why: حرف اولِ نام، یعنی حرف سمت چپ، بزرگ است.
  - topic: first-words
    difficulty: 1
    choose: کلمهٔ `hat` یعنی چه؟
    options: کلاه | گربه | نقشه
    answer: کلاه
    why: «هَت» یعنی کلاه.
  - topic: first-words
    choose: کدام کلمه «تِن» خوانده می‌شود؟
    options: ten | net | pen
    answer: ten
    why: از چپ به راست `t`، `e` و `n` را می‌خوانیم.
  - topic: first-words
    choose: کلمهٔ `map` را چطور می‌خوانیم؟
    options: مَپ | پَم | مَن
    answer: مَپ
    why: حرف سمت چپ «م» است و حرف سمت راست «پ».
  - topic: letters
    fill: E, F, ___
    hint: حرف بعدی الفبا
    answer: G
    why: بعد از «اِف» حرف «جی» می‌آید.
  - topic: letters
    difficulty: 3
    fill: L, M, ___, O
    hint: حرف جاافتادهٔ الفبا
    answer: N
    why: بعد از «اِم» حرف «اِن» می‌آید.
  - topic: letters
    difficulty: 1
    fill: ___en
    hint: حرف اول «پِن» (خودکار)
    answer: p
    why: صدای «پ» را با `p` می‌نویسیم.
  - topic: letters
    difficulty: 1
    fill: ca___
    hint: حرف آخر «کَت» (گربه)
    answer: t
    why: صدای «ت» را با `t` می‌نویسیم.
  - topic: capitals
    fill: ___eza
    hint: حرف اول نام «رضا»؛ به بزرگی و کوچکی دقت کنید
    answer: R
    exact: true
    why: نام آدم با حرف بزرگ شروع می‌شود.
  - topic: capitals
    difficulty: 3
    fill: ___abriz
    hint: حرف اول شهر «تبریز»؛ به بزرگی و کوچکی دقت کنید
    answer: T
    exact: true
    why: نام شهر با حرف بزرگ شروع می‌شود.
  - topic: capitals
    difficulty: 3
    fill: Ne___a
    hint: صدای «د» در وسط نام «ندا»؛ به بزرگی و کوچکی دقت کنید
    answer: d
    exact: true
    why: حرف‌های وسط نام کوچک هستند.
  - topic: first-words
    fill: r___d
    hint: حرف وسط «رِد» (قرمز)
    answer: e
    why: صدای «اِ» را با `e` می‌نویسیم.
  - topic: first-words
    fill: m___n
    hint: حرف وسط «مَن» (مرد)
    answer: a
    why: صدای «اَ» را با `a` می‌نویسیم.
  - topic: first-words
    difficulty: 1
    translate: گربه
    answer: (|a) <cat>
    why: گربه می‌شود `cat` و با `c` شروع می‌شود.
  - topic: first-words
    translate: سگ
    answer: (|a) <dog>
    why: سگ می‌شود `dog`.
  - topic: first-words
    translate: کیف
    answer: (|a) <bag>
    why: کیف می‌شود `bag`.
  - topic: first-words
    translate: خودکار
    answer: (|a) <pen>
    wrong: |
      pn = صدای «اِ» را هم با `e` بنویسید.
    why: خودکار می‌شود `pen`.
  - topic: first-words
    difficulty: 3
    translate: تخت
    answer: (|a) <bed>
    why: کلمهٔ `bed` با `b` شروع و با `d` تمام می‌شود.
  - topic: first-words
    translate: نقشه
    answer: (|a) <map>
    why: نقشه می‌شود `map`.
  - topic: first-words
    translate: قرمز
    answer: <red>
    why: قرمز می‌شود `red`.
  - topic: first-words
    difficulty: 3
    translate: کلاه
    answer: (|a) <(hat|cap)>
    why: کلاه می‌شود `hat`.
  - topic: first-words
    write: چای دوست دارید؟ فقط با یک کلمهٔ انگلیسی بگویید بله یا نه.
    needs: |
      (yes|no) = کلمهٔ انگلیسیِ «بله» یا «نه»
    min_words: 1
    answer:
      - "Yes"
      - "No"
    why: بله می‌شود `yes` و نه می‌شود `no`.
  - topic: first-words
    write: نام یکی از دو حیوان این درس را به انگلیسی بنویسید.
    needs: |
      (cat|dog) = کلمهٔ انگلیسیِ «گربه» یا «سگ»
    min_words: 1
    answer:
      - cat
      - dog
    why: حیوان‌های این درس `cat` و `dog` بودند.
  - topic: letters
    difficulty: 3
    write: یکی از کلمه‌های این درس را بنویسید که با صدای «ب» شروع می‌شود.
    needs: |
      (bag|bed|bank) = کلمه‌ای از درس که حرف اولش `b` است
    min_words: 1
    answer:
      - bag
      - bed
    why: کلمه‌های `bag` و `bed` با `b` شروع می‌شوند.
