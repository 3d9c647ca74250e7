title: عددها، سن و جمع
stage: من و اطرافیانم
objective: می‌توانم تا صد بشمارم، سن را بپرسم و بگویم و اسم‌ها را بعد از عدد جمع ببندم.
topics:
  numbers: عددهای ۱ تا ۱۰۰
  age: پرسیدن و گفتن سن
  plurals: جمع اسم‌ها
skills: [vocabulary, grammar]
goals: [everyday, travel, emigration]
methods:
  - kind: rule
    explanation: |
      عددهای یک تا دوازده را باید حفظ کرد: `one` (۱)، `two` (۲)، `three` (۳)، `four` (۴)، `five` (۵)، `six` (۶)، `seven` (۷)، `eight` (۸)، `nine` (۹)، `ten` (۱۰)، `eleven` (۱۱)، `twelve` (۱۲). بعد از هر عددِ بیشتر از یک، اسم `s` جمع می‌گیرد: `two books`.

      **۱۳ تا ۱۹** به `teen` ختم می‌شوند: `thirteen`، `fourteen`، `fifteen`، `sixteen`، `seventeen`، `eighteen`، `nineteen`.

      **دهگان‌ها** به `ty` ختم می‌شوند: `twenty` (۲۰)، `thirty`، `forty`، `fifty`، `sixty`، `seventy`، `eighty`، `ninety` (۹۰). صد می‌شود `a hundred`. به جای «و» در «بیست و یک» خط تیره می‌گذاریم: `twenty-one`.

      **سه قاعدهٔ دیگر جمع:**

      - بعد از `s`، `x`، `sh` و `ch` پسوند `es` می‌آید: `boxes`.
      - اگر پیش از `y` پایانی حرف بی‌صدا باشد، `y` می‌شود `ies`: `cities`.
      - چند کلمه بی‌قاعده‌اند: `man` می‌شود `men`، `woman` می‌شود `women` و `child` می‌شود `children`.

      اسم جمع `a` نمی‌گیرد.

      **سن** را با فعل `be` می‌گوییم، نه با «داشتن»: `I am thirty years old` یا فقط `I am thirty`. سؤالش `How old are you?` است.
    examples: |
      two books = دو کتاب
      five boxes = پنج جعبه
      three children = سه بچه
      They are doctors. = آن‌ها پزشک هستند.
      How old is Ben? = بن چند سال دارد؟
      He is forty-two years old. = او چهل و دو سال دارد.
    practice:
      - fill: six ___
        hint: جمع `cup`
        answer: cups
        why: بیشتر اسم‌ها با `s` جمع می‌شوند.
      - choose: عدد ۶۰ کدام است؟
        options: sixty | sixteen | six
        answer: sixty
        why: دهگان‌ها به `ty` ختم می‌شوند.
      - fill: Kate ___ nine years old.
        answer: is
        why: سن با فعل `be` می‌آید.
      - translate: دو مرد
        answer: two <men>
        why: جمع `man` بی‌قاعده است.
    summary: پسوند `teen` برای ۱۳ تا ۱۹ است و `ty` برای دهگان‌ها. بعد از عدد اسم جمع می‌شود و سن را با `be` می‌گوییم.
  - kind: task
    passage: |
      Guide: How old are you? = راهنما: چند سالتان است؟
      Leila: I am thirty-five years old. = لیلا: سی و پنج سال دارم.
      Guide: And the children? = راهنما: و بچه‌ها؟
      Leila: Dara is twelve and Shirin is seven. = لیلا: دارا دوازده‌ساله است و شیرین هفت‌ساله.
      Guide: Three tickets, two buses, four cities! = راهنما: سه بلیت، دو اتوبوس، چهار شهر!
    explanation: |
      می‌خواهید برای یک تور ثبت‌نام کنید و باید سن و تعداد را بگویید. راهنما می‌پرسد `How old are you?` یعنی «چند سالتان است؟». جواب را با `I am` و عدد بدهید. اگر خواستید، هر دو کلمهٔ `years old` را هم آخرش بیاورید. در انگلیسی سن را «نداریم»، «هستیم».

      **عددتان را پیدا کنید.** در هر ردیف یکان، ده‌تا بیشتر و ده برابر آمده است:

      - ۱، ۱۱، ۱۰: `one, eleven, ten`
      - ۲، ۱۲، ۲۰: `two, twelve, twenty`
      - ۳، ۱۳، ۳۰: `three, thirteen, thirty`
      - ۴، ۱۴، ۴۰: `four, fourteen, forty`
      - ۵، ۱۵، ۵۰: `five, fifteen, fifty`
      - ۶، ۱۶، ۶۰: `six, sixteen, sixty`
      - ۷، ۱۷، ۷۰: `seven, seventeen, seventy`
      - ۸، ۱۸، ۸۰: `eight, eighteen, eighty`
      - ۹، ۱۹، ۹۰: `nine, nineteen, ninety`

      برای ۳۵ دهگان و یکان را با خط تیره وصل کنید: `thirty-five`.

      **حالا وسایل را بشمارید.** ما می‌گوییم «سه بلیت»، ولی شما باید بگویید «سه بلیت‌ها»: `three tickets`. کلمه‌هایی مثل `bus`، `box` و `watch` پسوند `es` می‌گیرند و در `city` و `country` حرف آخر `ies` می‌شود. برای همسفرها هم `men`، `women` و `children` را به خاطر بسپارید. پیش از جمع `a` نگذارید.
    examples: |
      One ticket, please. = یک بلیت، لطفاً.
      Four tickets, please. = چهار بلیت، لطفاً.
      I am nineteen. = نوزده سالم است.
      How old are they? = آن‌ها چند سال دارند؟
      eight women and nine men = هشت زن و نه مرد
      We are students. = ما دانشجو هستیم.
    practice:
      - fill: ten, eleven, ___
        hint: عدد بعدی
        answer: twelve
        why: دوازده می‌شود `twelve`.
      - choose: Two ___, please.
        options: maps | map | a map
        answer: maps
        why: بعد از «دو» اسم جمع می‌شود.
      - fill: Omid is fifty years ___.
        answer: old
        why: عبارت کامل `years old` است.
      - translate: هجده سال دارم.
        answer: I <am> eighteen (years old|).
        why: سن را با `I am` می‌گوییم.
    summary: سن را با `How old` بپرسید و با `be` و عدد جواب بدهید. هر چه را بیشتر از یکی است جمع ببندید.
mistakes: |
  I have 30 years. = I am 30 years old. = ترجمهٔ کلمه به کلمهٔ «سی سال دارم» است.
  two book = two books = در فارسی اسم بعد از عدد مفرد می‌ماند.
  They are teacher. = They are teachers. = در «آن‌ها معلم‌اند» شغل را جمع نمی‌بندیم، ولی در انگلیسی جمع می‌شود.
flashcards: |
  eleven = یازده = eleven pens
  twelve = دوازده = twelve cups
  thirteen = سیزده = Sam is thirteen.
  fifteen = پانزده = fifteen students
  twenty = بیست = twenty-six bags
  thirty = سی = thirty hats
  forty = چهل = Anna is forty.
  fifty = پنجاه = fifty tickets
  hundred = صد = a hundred books
  year = سال = The dog is one year old.
  How old? = چند ساله؟ = How old is the cat?
  book = کتاب = The books are here.
  ticket = بلیت = Where are the tickets?
  city = شهر (جمع: `cities`) = Shiraz and Yazd are cities.
  child = بچه (جمع: `children`) = The children are hungry.
  watch = ساعت مچی؛ تماشا کردن = The watches are from China.
  friend = دوست = Tom and Kian are friends.
