questions:
  - topic: collocations
    difficulty: 1
    choose: After two hard years, the café finally ___ a profit.
    options: made | did | held | met
    answer: made
    why: سود با `make` می‌آید.
  - topic: collocations
    choose: Several nurses ___ the issue of long hours with the director.
    options: raised | rose | lifted | grew
    answer: raised
    why: مطرح کردن مسئله `raise` است.
  - topic: collocations
    choose: If we sell ten more cars, we will ___ our target.
    options: meet | arrive | visit | come
    answer: meet
    why: رسیدن به هدف `meet a target` است.
  - topic: collocations
    difficulty: 1
    choose: A good leader ___ responsibility when things go wrong.
    options: takes | makes | does | puts
    answer: takes
    why: مسئولیت با `take` می‌آید.
  - topic: phrasal
    choose: The factory is so busy that it has ___ thirty extra workers.
    options: taken on | put off | carried out | dealt
    answer: taken on
    why: استخدام کردن `take on` است.
  - topic: phrasal
    difficulty: 1
    choose: They turned down my application. What did they do?
    options: They rejected it. | They accepted it. | They lost it. | They delayed it.
    answer: They rejected it.
    why: فعل `turn down` یعنی رد کردن.
  - topic: phrasal
    choose: Scientists ___ the experiment in a desert.
    options: carried out | came up | took up with | looked
    answer: carried out
    why: آزمایش را `carry out` می‌کنند.
  - topic: order
    choose: The new printer has arrived. Could you ___?
    options: set it up | set up it | up set it | set it up it
    answer: set it up
    why: ضمیر وسط فعل جداشدنی می‌آید.
  - topic: order
    difficulty: 3
    choose: We've had three complaints, and Sue is ___.
    options: looking into them | looking them into | dealing them with | dealing them
    answer: looking into them
    why: فعل `look into` جدا نمی‌شود.
  - topic: order
    difficulty: 3
    choose: The manager put off ___ the bad news until Monday.
    options: announcing | to announce | announce | announced
    answer: announcing
    why: پس از `put off` فعل `ing` می‌گیرد.
  - topic: collocations
    difficulty: 1
    fill: The builders are ___ slow progress because of the rain.
    answer: making
    why: پیشرفت با `make` می‌آید.
  - topic: collocations
    fill: The next meeting will be ___ in Room 12.
    hint: «برگزار»
    answer: held
    why: قسمت سوم `hold` لازم است.
  - topic: collocations
    fill: The airline took full responsibility ___ the error.
    answer: for
    why: موضوع مسئولیت با `for` می‌آید.
  - topic: phrasal
    fill: Our designer has come up ___ a brilliant logo.
    answer: with
    why: این فعل سه تکه دارد.
  - topic: phrasal
    difficulty: 1
    fill: The boss is ill, so the interview has been put ___ until next week.
    answer: (off|back)
    why: عقب انداختن `put off` است.
  - topic: phrasal
    fill: Some money is missing, and the bank is looking ___ the matter.
    hint: «بررسی می‌کند»
    answer: (into|at)
    why: بررسی کردن `look into` است.
  - topic: order
    difficulty: 3
    fill: They offered Hana a job in Doha, but she ___.
    hint: «ردش کرد»؛ با فعل عبارتی و ضمیر
    answer: turned (it|them) down
    why: ضمیر میان دو تکه می‌آید.
  - topic: order
    fill: Don't worry about those angry customers. I'll ___.
    hint: «به آن‌ها رسیدگی می‌کنم»؛ با `deal` و ضمیر
    answer: deal with them
    why: مفعول پس از `with` می‌آید.
  - topic: order
    fill: Don't put off ___ to the dentist.
    hint: شکل درست `go`
    answer: going
    why: پس از `put off` فعل `ing` می‌گیرد.
  - topic: collocations
    difficulty: 1
    translate: دیروز یک جلسه برگزار کردیم.
    answer:
      - We <(held|had)> a meeting yesterday.
      - Yesterday we <(held|had)> a meeting.
    why: جلسه با `hold` می‌آید.
  - topic: collocations
    translate: شرکت ما سود کرد.
    hint: با اسم `profit`
    answer: Our (company|firm|business) (|has) <(made|earned|turned)> a profit.
    why: «سود کردن» `make a profit` است.
  - topic: collocations
    difficulty: 3
    translate: او مسئلهٔ مهمی را مطرح کرد.
    hint: با واژهٔ `issue`
    answer: (He|She) <(raised|brought up)> an important issue.
    why: مسئله با `raise` می‌آید.
  - topic: phrasal
    translate: خواهرم یک شرکت راه انداخت.
    hint: با فعل عبارتی
    answer: My sister (|has) <(set up|started up)> a (company|business|firm).
    why: راه انداختن `set up` است.
  - topic: phrasal
    translate: باید به این مشکل رسیدگی کنیم.
    hint: با `deal`
    answer: We (must|should|have to|need to) <deal with> this (problem|issue).
    why: «به» در اینجا `with` است.
  - topic: phrasal
    difficulty: 3
    translate: آن‌ها به ایدهٔ خوبی رسیدند.
    hint: با فعل عبارتی سه‌تکه
    answer: They <(came|have come) up with> a (good|great|nice) idea.
    why: به فکری رسیدن `come up with` است.
  - topic: order
    translate: آن را عقب انداختیم.
    hint: با `put`
    answer: We (|have) <put it (off|back)>.
    why: ضمیر وسط می‌آید.
  - topic: order
    translate: فردا آن را بررسی خواهم کرد.
    hint: با فعل عبارتیِ `look`
    answer:
      - I will <look (into it|into that|into this|at it|it over)> tomorrow.
      - Tomorrow I will <look (into it|into that|into this|at it|it over)>.
    why: در `look into` ضمیر آخر می‌آید.
  - topic: collocations
    write: به مدیرتان گزارش بدهید که پروژه (`project`) پیش می‌رود. اسم `progress` را با فعل همنشینش به کار ببرید.
    needs: |
      (make|makes|made|making) ... progress = اسم `progress` با فعل درست
      project = واژهٔ `project`
    min_words: 5
    answer:
      - We are making good progress on the project.
      - The project has made a lot of progress.
    why: پیشرفت با `make` می‌آید.
  - topic: phrasal
    write: مشتری شکایت کرده است. با `look into` یا `deal with` و واژهٔ `complaint` یا `problem` به او قول رسیدگی بدهید.
    needs: |
      (look into WORD|looking into WORD|deal with WORD|dealing with WORD|be looked into|be dealt with|being looked into|being dealt with) = فعل عبارتی و سپس مفعول آن
      (complaint|problem) = واژهٔ `complaint` یا `problem`
    min_words: 6
    answer:
      - We will look into your complaint today.
      - I promise to deal with the problem at once.
    why: مفعول این دو فعل پس از آن‌ها می‌آید.
  - topic: order
    difficulty: 3
    write: بنویسید پیشنهادی (`offer`) گرفتید و آن را رد کردید. «آن را رد کردم» را با فعل عبارتی و ضمیر `it` بگویید.
    needs: |
      (offer|offered) = واژهٔ `offer`
      (turned|turn) it down = فعل عبارتی با ضمیر در جای درست
    min_words: 8
    answer:
      - I got a job offer, but I turned it down.
      - Their offer was too low, so I had to turn it down.
    why: ضمیر میان `turn` و `down` می‌آید.
