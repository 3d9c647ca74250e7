questions:
  - topic: loanwords
    difficulty: 1
    choose: در لوازم‌التحریرفروشی کلاسور می‌خواهید. چه می‌گویید؟
    options: a binder | a classer | a class book | a classic
    answer: a binder
    why: کلاسور در انگلیسی `binder` است.
  - topic: loanwords
    choose: می‌خواهید مانتو را برای دوستی خارجی توضیح بدهید. کدام نزدیک‌تر است؟
    options: a long coat | a short skirt | a warm scarf | a wide belt
    answer: a long coat
    why: مانتو روپوشی بلند است.
  - topic: loanwords
    difficulty: 1
    choose: The bedroom is cold because the ___ isn't working.
    options: radiator | chauffeur | invoice | binder
    answer: radiator
    why: شوفاژ `radiator` است.
  - topic: false-friends
    choose: When my cat died, my boss was very ___ and gave me a day off.
    options: sympathetic | elastic | nervous | automatic
    answer: sympathetic
    why: "`sympathetic` یعنی همدل."
  - topic: false-friends
    difficulty: 3
    choose: Sleep is an important ___ in good health.
    options: factor | invoice | agency | socket
    answer: factor
    why: "`factor` یعنی عامل."
  - topic: false-friends
    choose: انگلیسی‌زبان از `I bought a new machine` چه می‌فهمد؟
    options: دستگاه تازه‌ای خریده‌اید | خودروی تازه‌ای خریده‌اید | لاستیک تازه‌ای خریده‌اید
    answer: دستگاه تازه‌ای خریده‌اید
    why: "`machine` معمولاً خودرو نیست."
  - topic: false-friends
    difficulty: 3
    choose: Everyone enjoys being with Kimia. She is so ___.
    options: likeable | likely | alike | liking
    answer: likeable
    why: آدم سمپاتیک `likeable` است.
  - topic: in-context
    choose: My battery is low. Is there a ___ near this table?
    options: socket | prize | radiator | factor
    answer: socket
    why: پریز برق `socket` است.
  - topic: in-context
    choose: I drove over some glass, and now I need a new ___.
    options: ~tire/tyre~ | elastic | plastic | tie
    answer: ~tire/tyre~
    why: لاستیک چرخ با `elastic` فرق دارد.
  - topic: in-context
    difficulty: 1
    choose: Could I have a ___ for these oranges?
    options: plastic bag | nylon | hair dryer | binder
    answer: plastic bag
    why: "`nylon` فقط نام جنس است."
  - topic: loanwords
    difficulty: 1
    fill: The groom wore a black suit and a silver ___.
    hint: «کراوات»
    answer: (tie|necktie)
    why: کراوات `tie` است.
  - topic: loanwords
    fill: Shayan is studying for the university ___ exam.
    hint: «کنکور»
    answer: (entrance|entry|admission|admissions)
    why: کنکور یعنی آزمون ورودی.
  - topic: loanwords
    fill: We used the stairs because the ___ was full.
    hint: «آسانسور»
    answer: ~elevator/lift~
    why: «آسانسور» فرانسوی است.
  - topic: false-friends
    difficulty: 1
    fill: My uncle washes his ___ every Friday and then drives us to the park.
    hint: «ماشین»
    answer: car
    why: خودرو `car` است.
  - topic: false-friends
    fill: A suit has two parts, ~pants/trousers~ and a ___.
    hint: «کت»
    answer: (jacket|suit jacket|blazer)
    why: کتِ کت‌وشلوار `jacket` است.
  - topic: false-friends
    difficulty: 3
    fill: She found her job through an employment ___.
    hint: «دفتر خدماتی»؛ همان ریشهٔ «آژانس»
    answer: agency
    why: "`agency` دفتری است که خدماتی می‌دهد."
  - topic: in-context
    fill: We repaired your roof. The ___ shows how much you must pay.
    hint: «فاکتور»
    answer: (invoice|bill)
    why: فاکتور `invoice` است.
  - topic: in-context
    fill: I have just had a shower. Can I borrow your hair ___?
    hint: «سشوار»
    answer: (dryer|drier)
    why: سشوار `hair dryer` است.
  - topic: in-context
    fill: It's too late for the bus. Shall I call you a ___?
    hint: «آژانس»
    answer: (taxi|cab)
    why: آژانسِ مسافربر همان تاکسی است.
  - topic: loanwords
    translate: کلاسورم روی میز است.
    answer: My <(binder|ring binder|folder)> is on the (table|desk).
    why: کلاسور `binder` است.
  - topic: loanwords
    translate: کنکور سخت بود.
    answer: The (university|college|) <entrance (exam|examination|test)> was (hard|difficult|tough).
    why: کنکور را با معنایش ترجمه می‌کنیم.
  - topic: loanwords
    translate: خواهرم یک مانتو خرید.
    answer: My sister bought a <(long coat|coat|long jacket|manteau)>.
    why: "`long coat` را همه می‌فهمند."
  - topic: false-friends
    translate: ماشین ما سفید است.
    hint: منظور خودرو است.
    answer: Our <car> is white.
    wrong: |
      Our machine is white. = `machine` یعنی دستگاه.
    why: خودرو `car` است.
  - topic: false-friends
    difficulty: 3
    translate: زمان مهم‌ترین عامل است.
    answer:
      - Time is the most important <factor>.
      - The most important <factor> is time.
    why: «عامل» `factor` است.
  - topic: in-context
    translate: لطفاً فاکتور را بفرستید.
    answer:
      - Please send (|me|us) the <(invoice|bill|receipt)>.
      - Send (me|us|) the <(invoice|bill|receipt)>, please.
    why: "`factor` معنای صورت‌حساب ندارد."
  - topic: in-context
    translate: این پریز کار نمی‌کند.
    answer: This <(socket|outlet|power socket|power outlet|plug socket)> (does not work|is not working).
    why: پریز `socket` است.
  - topic: in-context
    translate: دو لاستیک نو لازم دارم.
    hint: برای خودرو
    answer: I need two new <(tires|tyres)>.
    why: لاستیک خودرو ربطی به `elastic` ندارد.
  - topic: in-context
    write: در هتل هستید. در یک جملهٔ انگلیسی بگویید شوفاژ اتاقتان مشکل دارد.
    needs: |
      (radiator|heater|heating) = واژهٔ انگلیسیِ شوفاژ
      (not|cannot|broken|broke|cold|hot|problem|wrong|faulty|leak|leaks|leaking|noise|noises|noisy|stopped|out of order) = بیان مشکل
    min_words: 5
    answer:
      - The radiator in my room is not working.
      - There is a problem with the radiator.
    why: کارمند هتل واژهٔ «شوفاژ» را نمی‌شناسد.
  - topic: loanwords
    write: در یک جملهٔ انگلیسی بگویید می‌خواهید یک کلاسور و یک کراوات بخرید.
    needs: |
      (binder|folder) = واژهٔ انگلیسیِ کلاسور
      (tie|necktie) = واژهٔ انگلیسیِ کراوات
    min_words: 7
    answer:
      - I want to buy a binder and a tie.
      - I would like a tie and a binder, please.
    why: هر دو واژهٔ فارسی از فرانسوی آمده‌اند.
  - topic: false-friends
    difficulty: 3
    write: این جمله دو واژهٔ نادرست دارد. درستش را بنویسید. `My machine broke down, so I went home by agency.`
    needs: |
      car broke down = واژهٔ درست برای خودرو
      (taxi|cab) = واژهٔ درست برای آژانس
    min_words: 8
    answer:
      - My car broke down, so I went home by taxi.
      - My car broke down, so I took a cab home.
    why: هر دو واژه در انگلیسی معنای دیگری دارند.
