questions:
  - topic: prices
    difficulty: 1
    choose: جواب `How much is this umbrella?` کدام است؟
    options: Nine dollars. | Nine o'clock. | Nine years old.
    answer: Nine dollars.
    why: با `How much` قیمت را می‌پرسیم.
  - topic: prices
    choose: فروشندهٔ آمریکایی قیمت یک ساندویچ را می‌گوید `It's six forty`. یعنی چقدر؟
    options: ۶ دلار و ۴۰ سنت | ۶ دلار و ۱۴ سنت | ۴۶ دلار
    answer: ۶ دلار و ۴۰ سنت
    why: عدد اول دلار است و عدد دوم سنت.
  - topic: prices
    difficulty: 3
    choose: عددی می‌شنوید که آخرش کشیده و محکم است و به «ن» می‌رسد. کدام می‌تواند باشد؟
    options: ۱۷ | ۷۰ | ۲۰
    answer: ۱۷
    why: عددهای `teen` آخرشان محکم و کشیده است.
  - topic: prices
    choose: How much ___ the eggs?
    options: are | is | do
    answer: are
    why: برای چند چیز `How much are` می‌آید.
  - topic: shopping
    difficulty: 1
    choose: A hundred dollars for one cup of tea? That is very ___!
    options: expensive | cheap | hungry
    answer: expensive
    why: صد دلار برای یک چای گران است.
  - topic: shopping
    choose: می‌خواهید ببینید لباس اندازه‌تان هست یا نه. چه می‌پرسید؟
    options: Can I try it on? | Can I pay in cash? | Can you spell it?
    answer: Can I try it on?
    why: پرو کردن می‌شود `try it on`.
  - topic: shopping
    choose: فروشنده می‌پرسد `What size do you want?` جواب مناسب کدام است؟
    options: Small, please. | Blue, please. | By card, please.
    answer: Small, please.
    why: کلمهٔ `size` یعنی اندازه.
  - topic: spelling
    choose: کسی نامش را هجی می‌کند «اِل، آی، زِد». چه می‌نویسید؟
    options: Liz | Lez | Laz
    answer: Liz
    why: «آی» نام حرف `I` است.
  - topic: spelling
    difficulty: 1
    choose: در هجی یک نام می‌شنوید `double T`. یعنی چه؟
    options: دو حرف «تی» | «تی» بزرگ | «دی» و «تی»
    answer: دو حرف «تی»
    why: کلمهٔ `double` یعنی حرف دو بار می‌آید.
  - topic: spelling
    choose: از «نوید احمدی» می‌پرسند `What is your last name?` چه می‌گوید؟
    options: احمدی | نوید | ایرانی
    answer: احمدی
    why: عبارت `last name` یعنی نام خانوادگی.
  - topic: prices
    difficulty: 1
    fill: ___ much is that green dress?
    answer: How
    why: سؤالِ قیمت با `How much` شروع می‌شود.
  - topic: prices
    fill: The camera is ninety ___.
    hint: «پوند»
    answer: pounds
    why: واحد پول بعد از عدد جمع می‌شود.
  - topic: prices
    fill: What is the ___ of this bike?
    hint: «قیمت»
    answer: (price|cost)
    why: قیمت می‌شود `price`.
  - topic: shopping
    fill: My card doesn't work. Can I pay in ___?
    hint: «نقد»
    answer: cash
    why: نقد پرداختن می‌شود `pay in cash`.
  - topic: shopping
    fill: This shirt is very big. Do you have my ___?
    hint: «اندازه»
    answer: size
    why: اندازهٔ لباس `size` است.
  - topic: shopping
    difficulty: 3
    fill: You can pay ___ card in this restaurant.
    hint: «با کارت»
    answer: (by|with|with a)
    why: عبارت رایج `by card` است.
  - topic: spelling
    fill: How do you ___ your name? R, O, Y, A.
    answer: (spell|write)
    why: هجی کردن می‌شود `spell`.
  - topic: spelling
    difficulty: 3
    fill: My friend's name is J___m.
    hint: حرف وسط را از روی هجی بنویسید؛ «جِی، آی، اِم»
    answer: i
    why: «جِی» حرف `J` است و «آی» حرف `I`.
  - topic: spelling
    difficulty: 1
    fill: I am Azar Moradi. Azar is my ___ name.
    answer: (first|given)
    why: نام کوچک می‌شود `first name`.
  - topic: prices
    translate: این صندلی چند است؟
    answer:
      - <How much> is this (chair|seat)?
      - <How much> does this (chair|seat) cost?
      - What is the <price> of this chair?
      - <What> does this (chair|seat) cost?
    why: قیمتِ یک چیز را با `How much is` می‌پرسیم.
  - topic: prices
    difficulty: 3
    translate: آن کیف‌ها چند است؟
    answer:
      - How much <are> those (bags|handbags)?
      - How much <do> those (bags|handbags) cost?
      - What is the <price> of those bags?
    why: با اسم جمع `are` می‌آید.
  - topic: prices
    translate: این ساعت مچی پنجاه دلار است.
    answer: This (watch|wristwatch) (is|costs) fifty <dollars>.
    why: بعد از پنجاه، `dollar` جمع می‌شود.
  - topic: shopping
    translate: این کفش‌ها ارزان هستند.
    answer: These shoes are <(cheap|inexpensive)>.
    why: ارزان می‌شود `cheap`.
  - topic: shopping
    translate: می‌خواهم با کارت پرداخت کنم.
    answer: I (want|would like) to <pay> (by|with a|with my|with) card.
    why: پرداخت با کارت می‌شود `pay by card`.
  - topic: shopping
    difficulty: 3
    translate: می‌توانم این کاپشن را پرو کنم؟
    answer:
      - (Can|Could|May) I <try on> this (jacket|coat)?
      - (Can|Could|May) I <try> this (jacket|coat) <on>?
    why: پرو کردن دو کلمه است، `try on`.
  - topic: spelling
    translate: نام خانوادگی شما چیست؟
    answer: What is your <(last name|family name|surname)>?
    why: نام خانوادگی می‌شود `last name`.
  - topic: spelling
    translate: می‌توانید این کلمه را هجی کنید؟
    answer: (Can|Could) you <spell> this word (|please)?
    why: هجی کردن یک کلمه است، `spell`.
  - topic: prices
    write: در مغازه به چیزی اشاره کنید و با `How` قیمتش را بپرسید. نام آن چیز را هم بگویید.
    needs: |
      how much (is|are|does|do) ... (NOUN|NOUN_PL) = سؤال با `How much`، فعل و نام کالا
    min_words: 5
    answer:
      - How much is this bag?
      - How much is that picture?
    why: قیمت را با `How much is` می‌پرسیم.
  - topic: shopping
    write: فروشنده هستید. در یک جملهٔ کامل قیمت یک کالا را به دلار یا پوند بگویید. عدد بیشتر از یک باشد.
    needs: |
      (is|are|costs|cost) ... NUMBER ... (dollars|pounds) = فعل، عدد و واحد پول به شکل جمع
    min_words: 4
    answer:
      - The dress is thirty dollars.
      - These hats are eleven pounds.
    why: واحد پول بعد از عدد جمع می‌شود.
  - topic: spelling
    write: در دو جمله، اول نام کوچک و بعد نام خانوادگی خودتان یا یک نام دلخواه را با `My` بگویید.
    needs: |
      my first name is WORD = نام کوچک
      my (last name|family name|surname) is WORD = نام خانوادگی
    min_words: 9
    answer:
      - My first name is Pari. My last name is Amini.
      - My first name is Sina and my last name is Rad.
    why: نام کوچک `first name` است و نام خانوادگی `last name`.
  - topic: prices
    audio: The blue jacket is fifteen dollars.
    choose: به فروشنده گوش کنید. کاپشن آبی چند دلار است؟
    options: ۱۵ | ۵۰ | ۵ | ۵۵
    answer: ۱۵
    why: عدد `fifteen` بود و آخرش کشیده شنیده شد.
  - topic: shopping
    audio: Sorry, you can't pay by card today. We only take cash.
    choose: به صندوق‌دار گوش کنید. امروز چطور باید پرداخت کرد؟
    options: فقط نقد | فقط با کارت | نقد یا با کارت
    answer: فقط نقد
    why: او گفت با کارت نمی‌شود و `cash` می‌گیرند.
  - topic: spelling
    difficulty: 3
    audio: My last name is Reid. R. E. I. D.
    choose: به هجی گوش کنید. نام خانوادگی گوینده چطور نوشته می‌شود؟
    options: Reid | Ried | Read | Reed
    answer: Reid
    why: اول «ای» یعنی `E` آمد و بعد «آی» یعنی `I`.
