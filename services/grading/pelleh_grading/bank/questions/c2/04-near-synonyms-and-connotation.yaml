questions:
  - topic: connotation
    difficulty: 1
    choose: I admire my grandmother; she was so ___ that she raised five children on one small wage.
    options: stingy | thrifty | pushy | economic
    answer: thrifty
    why: تحسینِ کم خرج کردن با `thrifty` بیان می‌شود.
  - topic: connotation
    difficulty: 1
    choose: در توصیه‌نامه می‌خواهید پشتکار دانشجویتان را بستایید. کدام صفت مناسب است؟
    options: obstinate | tenacious | notorious | pushy
    answer: tenacious
    why: این صفت کوتاه نیامدن را با بار مثبت می‌گوید.
  - topic: connotation
    choose: Avoid that airline; it is ___ for losing luggage.
    options: esteemed | notorious | conducive | historic
    answer: notorious
    why: شهرت به چیزی بد `notorious` است.
  - topic: connotation
    choose: What readers love in the old poet is his ___ sense of wonder.
    options: childish | childlike | obstinate | uninterested
    answer: childlike
    why: صفت `childlike` خوبی‌های کودکی را می‌رساند.
  - topic: precision
    difficulty: 3
    choose: We need a ___ mediator, one who follows the case keenly but gains nothing from either side.
    options: pushy | disinterested | notorious | historical
    answer: disinterested
    why: کسی که نفعی در ماجرا ندارد `disinterested` است.
  - topic: precision
    choose: Without actually saying so, the manager ___ in her speech that jobs would go.
    options: inferred | implied | wreaked | fostered
    answer: implied
    why: گوینده تلویحاً می‌رساند و شنونده نتیجه می‌گیرد.
  - topic: precision
    choose: The film is fun, but it is full of ___ errors, such as Romans eating potatoes.
    options: historic | historical | economical | childlike
    answer: historical
    why: خطاها به گذشته مربوط‌اند، نه اینکه تاریخ‌ساز باشند.
  - topic: company
    choose: In that department, ___ is rife.
    options: honesty | cheating | generosity | competence
    answer: cheating
    why: صفت `rife` با چیزهای ناخوشایند می‌آید.
  - topic: company
    difficulty: 1
    choose: Moving the ancient statue was fraught with ___.
    options: joy | risk | success | comfort
    answer: risk
    why: همنشین `fraught with` خطر و دشواری است.
  - topic: company
    difficulty: 3
    choose: The exchange aims to ___ friendship between the two schools.
    options: wreak | foster | infer | conduce
    answer: foster
    why: فعل `foster` برای پروراندن چیزی مطلوب است.
  - topic: connotation
    difficulty: 1
    fill: He is rich, yet so ___ that he makes guests pay for their tea.
    hint: صفتی با بار منفی که با `st` شروع می‌شود
    answer: stingy
    why: کم خرج کردنِ نکوهیده `stingy` است.
  - topic: connotation
    fill: The course teaches shy staff to be ___ without becoming aggressive.
    hint: صفتی با بار مثبت که با `a` شروع می‌شود؛ «قاطع»
    answer: assertive
    why: این صفت یعنی خواستهٔ خود را محکم و محترمانه گفتن.
  - topic: connotation
    fill: Kaveh knows he is wrong, but he is too ___ to back down.
    hint: صفتی با بار منفی که با `obs` شروع می‌شود
    answer: obstinate
    why: پافشاری نامعقول را `obstinate` می‌گویند.
  - topic: precision
    difficulty: 1
    fill: The government's ___ policy has pushed up inflation.
    hint: صفتی از `economy`
    answer: economic
    why: سخن از اقتصاد کشور است، نه صرفه‌جویی.
  - topic: precision
    fill: After forty years of war, the two leaders signed a ___ peace deal.
    hint: صفتی از `history`؛ «سرنوشت‌ساز»
    answer: historic
    why: رویدادی که در تاریخ می‌ماند `historic` است.
  - topic: precision
    difficulty: 3
    fill: What can we ___ from these footprints?
    hint: فعلی پنج‌حرفی با `i`؛ «استنباط کردن»
    answer: infer
    why: نتیجه گرفتن از شواهد `infer from` است.
  - topic: company
    fill: The strike will ___ havoc on train services.
    hint: فعلی با `w`
    answer: wreak
    why: همنشین ثابت `havoc` فعل `wreak` است.
  - topic: company
    difficulty: 3
    fill: An open office is hardly ___ to concentration.
    hint: صفتی با `c`؛ «مساعد»
    answer: conducive
    why: ترکیب `conducive to` یعنی زمینه‌سازِ چیزی.
  - topic: company
    fill: Speculation is ___ that the coach is about to be dismissed.
    hint: صفتی چهارحرفی با `r`؛ «همه‌جا پیچیده»
    answer: rife
    why: شایعه و گمانه‌زنی همنشین‌های همیشگی `rife` هستند.
  - topic: connotation
    difficulty: 1
    translate: رفتارش بچگانه بود.
    hint: سرزنش است؛ با `His` شروع کنید و صفتی از `child` بسازید.
    answer: His (behavior|conduct|attitude) was <childish>.
    wrong: |
      His behavior was childlike. = صفت `childlike` بار مثبت دارد.
    why: برای سرزنش `childish` می‌آید.
  - topic: connotation
    translate: او معماری نامدار است.
    hint: صفتی با `r` به کار ببرید.
    answer: (He|She) is a <renowned> architect.
    why: صفت `renowned` شهرتِ همراه با احترام است.
  - topic: connotation
    translate: این شهر به ترافیکش بدنام است.
    hint: با `This city` شروع کنید؛ صفت با `n` شروع می‌شود.
    answer: This city is <notorious for> (its|the|) (|heavy) traffic (|jams|congestion).
    why: صفت `notorious` با `for` می‌آید.
  - topic: precision
    translate: این ماشین خیلی اقتصادی است.
    hint: منظور کم‌مصرف است؛ صفتی از `economy` بسازید.
    answer: This (car|machine|vehicle) is (very|really|highly|extremely|so) <economical>.
    wrong: |
      This car is very economic. = صفت `economic` یعنی مربوط به اقتصاد.
    why: کم‌خرج و کم‌مصرف `economical` است.
  - topic: precision
    difficulty: 3
    translate: داری تلویحاً می‌گویی که دروغ گفتم؟
    hint: با `Are you` شروع کنید؛ «تلویحاً گفتن» یک فعل با `i` است.
    answer: Are you <(implying|insinuating)> that I (lied|have lied|was lying|told a lie|have been lying|lied to you)?
    why: کار گوینده `imply` است، نه `infer`.
  - topic: precision
    translate: او به سیاست بی‌علاقه است.
    hint: از `interested` با پیشوندی استفاده کنید که معنای «بی‌طرف» ندهد.
    answer: (He|She) is <uninterested in> politics.
    why: در نثر دقیق، بی‌علاقه `uninterested` است.
  - topic: company
    translate: این نقشه آکنده از خطر است.
    hint: با `This plan` شروع کنید و `fraught` را به کار ببرید.
    answer: This plan is <fraught with> (danger|dangers|risk|risks|peril).
    why: «از» در این ترکیب `with` می‌شود.
  - topic: company
    difficulty: 3
    translate: سکوت برای یادگیری مساعد است.
    hint: از `conducive` استفاده کنید.
    answer: (Silence|Quiet|Quietness) is <conducive to> learning.
    wrong: |
      Silence is conducive for learning. = این صفت با `to` می‌آید.
    why: پس از `conducive to` اسم یا فعل `-ing` می‌آید.
  - topic: connotation
    write: کسی دوستتان را خسیس خوانده است. در یک جمله، با `stingy` و همتای مثبت آن، از دوستتان دفاع کنید.
    needs: |
      stingy = واژهٔ `stingy`
      (thrifty|frugal|economical|careful|prudent) = همتای مثبت، مانند `thrifty`
    min_words: 6
    answer:
      - Dara is not stingy, just thrifty.
      - You call her stingy, but I would say she is frugal.
    why: رفتار همان است و فقط داوری عوض می‌شود.
  - topic: connotation
    write: در یک جمله بگویید جایی به چه چیز خوبی شهره و به چه چیز بدی بدنام است. `renowned` و `notorious` را با حرف اضافه‌شان بیاورید.
    needs: |
      renowned ... for = ترکیب `renowned for`
      notorious ... for = ترکیب `notorious for`
    min_words: 9
    answer:
      - Tehran is renowned for its museums but notorious for its smog.
      - The island is notorious for storms and renowned for pearls.
    why: هر دو صفت `for` می‌گیرند، ولی بارشان مخالف است.
  - topic: company
    write: در یک جمله با `conducive` بگویید چه چیزی به خواب (`sleep`) کمک می‌کند یا نمی‌کند.
    needs: |
      conducive to ... (sleep|sleeping) = ترکیب `conducive to` و سپس `sleep`
    min_words: 6
    answer:
      - A cool, dark room is conducive to sleep.
      - Strong coffee is not conducive to good sleep.
    why: پس از `conducive to` نتیجهٔ مطلوب می‌آید.
