questions:
  - topic: form
    difficulty: 1
    choose: The ~store/shop~ will ___ at nine tomorrow.
    options: open | opens | to open | opening
    answer: open
    why: پس از `will` فعل ساده می‌آید.
  - topic: form
    choose: Sorry, Ms. Rad ___ be in the office next week.
    options: won't | doesn't will | isn't | not will
    answer: won't
    why: منفی آینده `won't` است.
  - topic: form
    choose: When ___ the results?
    options: will we know | we will know | do we will know | will we knows
    answer: will we know
    why: در پرسش، `will` پیش از فاعل می‌آید.
  - topic: offers
    difficulty: 1
    choose: That box looks heavy. I ___ it for you.
    options: will carry | carry | carries | am carry
    answer: will carry
    why: پیشنهاد کمک با `will` گفته می‌شود.
  - topic: offers
    choose: It's hot in here. ___ I open the window for you?
    options: Shall | Am | Does | Have
    answer: Shall
    why: پیشنهاد سؤالی با `Shall I` است.
  - topic: offers
    difficulty: 3
    choose: دوستتان همین الان می‌گوید خودکار ندارد. چطور خودکارتان را به او پیشنهاد می‌کنید؟
    options: I'll give you my pen. | I give you my pen. | I was giving you my pen.
    answer: I'll give you my pen.
    why: تصمیم لحظه‌ای با حال ساده گفته نمی‌شود.
  - topic: offers
    choose: کدام جمله یک قول است؟
    options: I won't be late again. | I wasn't late again. | I am often late for work.
    answer: I won't be late again.
    why: قول دربارهٔ آینده است و `will` یا `won't` دارد.
  - topic: predictions
    difficulty: 1
    choose: I think people ___ on the moon in 2100.
    options: will live | lived | living | lives
    answer: will live
    why: نظر دربارهٔ آینده با `will` می‌آید.
  - topic: predictions
    difficulty: 3
    choose: Hana ___ the job.
    options: will probably get | will get probably | probably get will | will probably gets
    answer: will probably get
    why: قید `probably` میان `will` و فعل ساده می‌آید.
  - topic: predictions
    difficulty: 3
    choose: In twenty years, there ___ more electric cars.
    options: will be | will have | will are | will
    answer: will be
    why: آیندهٔ `there are` می‌شود `there will be`.
  - topic: form
    difficulty: 1
    fill: My son will ___ eighteen next June.
    hint: فعل «بودن»
    answer: be
    why: شکل سادهٔ «بودن» `be` است.
  - topic: form
    fill: Will the bank be open tomorrow? No, it ___.
    answer: won't
    why: پاسخ کوتاه منفی `won't` دارد.
  - topic: form
    difficulty: 1
    fill: ___ you be at home tonight? Yes, I will.
    answer: Will
    why: فعل کمکی سؤال و پاسخ یکی است.
  - topic: offers
    fill: You're thirsty? Sit down, I ___ get you some water.
    hint: تصمیم همین لحظه
    answer: will
    why: تصمیم لحظه‌ای `will` می‌خواهد.
  - topic: offers
    fill: Don't worry, I ___ forget your birthday.
    hint: قول برای آینده
    answer: (won't|will never)
    why: قولِ انجام ندادن با `won't` است.
  - topic: offers
    fill: I'll send the money tomorrow, I ___.
    hint: قول می‌دهم
    answer: promise
    why: «قول دادن» `promise` است.
  - topic: predictions
    fill: The roads will ___ be busy tonight.
    hint: احتمالاً
    answer: (probably|likely|most likely)
    why: این قید پس از `will` می‌آید.
  - topic: predictions
    difficulty: 3
    fill: Their team is very strong. I ___ think we will win.
    hint: نظر منفی
    answer: don't
    why: خودِ `think` را در زمان حال منفی می‌کنیم.
  - topic: predictions
    fill: I'm ___ you will love Shiraz.
    hint: مطمئن
    answer: (sure|certain)
    why: پیش‌بینی با اطمینان با `I'm sure` شروع می‌شود.
  - topic: form
    difficulty: 1
    translate: او خوشحال خواهد بود.
    hint: با `will`
    answer: (He|She) <will be> (happy|glad|pleased).
    why: پس از `will` شکل سادهٔ `be` می‌آید.
  - topic: form
    translate: ما ماشینمان را نخواهیم فروخت.
    hint: با `will`
    answer: We <won't sell> our car.
    why: پس از `won't` فعل ساده می‌آید.
  - topic: form
    translate: آیا آن‌ها خواهند آمد؟
    hint: با `will`
    answer: <Will they come>?
    why: در پرسش `will` اول می‌آید.
  - topic: offers
    translate: من کمکتان می‌کنم.
    hint: پیشنهاد در همین لحظه
    answer: I <(will|can)> help you.
    why: حال سادهٔ فارسی اینجا `will` می‌شود.
  - topic: offers
    translate: فردا به شما زنگ می‌زنم.
    hint: قول می‌دهید.
    answer:
      - I <will> (call|phone|ring) you tomorrow.
      - Tomorrow I <will> (call|phone|ring) you.
      - I <will> give you a (call|ring) tomorrow.
    why: قول با `will` گفته می‌شود.
  - topic: offers
    difficulty: 3
    translate: در را ببندم؟
    hint: پیشنهاد کمک
    answer:
      - <(Shall|Should|Can|May) I> (close|shut) the door?
      - (Do you want|Would you like) me to (close|shut) the door?
    why: پیشنهاد سؤالی با `Shall I` ساخته می‌شود.
  - topic: predictions
    translate: فکر می‌کنم باران خواهد آمد.
    answer:
      - I think it <(will|is going to)> rain.
      - I think it <will> be rainy.
    why: پیش‌بینی از روی نظر با `will` می‌آید.
  - topic: predictions
    difficulty: 3
    translate: او احتمالاً برنده خواهد شد.
    hint: با `will`
    answer:
      - (He|She) <will> probably (win|be the winner).
      - (He|She) probably <will> (win|be the winner).
      - Probably (he|she) <will> (win|be the winner).
    why: جای معمول `probably` پس از `will` است.
  - topic: predictions
    write: با `I think` و `will` هوای فردا (`tomorrow`) را پیش‌بینی کنید.
    needs: |
      I think ... will ... VERB = عبارت `I think`، سپس `will` و فعل ساده
      tomorrow = واژهٔ `tomorrow`
    min_words: 6
    answer:
      - I think it will be sunny tomorrow.
      - Tomorrow I think it will snow.
    why: نظر شخصی دربارهٔ آینده با `will` می‌آید.
  - topic: offers
    write: مادرتان خسته است. با `I'll` و یکی از فعل‌های `cook`، `make`، `wash` یا `clean` به او پیشنهاد کمک بدهید.
    needs: |
      I will (cook|make|wash|clean) WORD = عبارت `I'll`، یکی از چهار فعل و ادامهٔ جمله
    min_words: 4
    answer:
      - I'll cook dinner for you.
      - Sit down, I will wash the dishes.
    why: پیشنهاد کمک با `I'll` و فعل ساده است.
  - topic: offers
    write: با `I promise` و `won't` به دوستتان قول بدهید که کاری را تکرار نمی‌کنید.
    needs: |
      I promise = عبارت `I promise`
      will (not|never) ... VERB = واژهٔ `won't` و فعل ساده
    min_words: 5
    answer:
      - I promise I won't shout again.
      - I won't take your bike again, I promise.
    why: قول منفی با `won't` گفته می‌شود.
