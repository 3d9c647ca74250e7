questions:
  - topic: make-do
    difficulty: 1
    choose: Read the form again. Did you ___ any mistakes?
    options: make | do | take | give
    answer: make
    why: اشتباه با `make` می‌آید.
  - topic: make-do
    difficulty: 1
    choose: The children ___ their homework before dinner.
    options: do | make | catch | fail
    answer: do
    why: تکلیف وظیفه است و `do` می‌گیرد.
  - topic: make-do
    choose: It's hard to ___ friends in a new city.
    options: make | do | take | catch
    answer: make
    why: دوست پیدا کردن `make friends` است.
  - topic: make-do
    choose: Who ___ the housework in your home?
    options: does | makes | takes | catches
    answer: does
    why: کار خانه با `do` می‌آید.
  - topic: take-have-catch
    choose: Wear a coat, or you'll ___ a cold.
    options: catch | eat | make | do
    answer: catch
    why: سرما خوردن `catch a cold` است.
  - topic: take-have-catch
    choose: You must ___ your medicine twice a day.
    options: take | eat | do | catch
    answer: take
    why: دارو را `take` می‌کنند.
  - topic: take-have-catch
    difficulty: 1
    choose: Goodbye, and ___ fun at the zoo!
    options: have | do | take | catch
    answer: have
    why: خوش گذراندن `have fun` است.
  - topic: exams
    choose: I'm a student, and I'm going to ___ my final exam tomorrow.
    options: take | give | make | catch
    answer: take
    why: دانشجو امتحان را `take` می‌کند.
  - topic: exams
    difficulty: 3
    choose: در جملهٔ `Ms. Jones gave an exam today.` خانم جونز به احتمال زیاد کیست؟
    options: معلم | دانش‌آموز | داوطلب آیلتس
    answer: معلم
    why: در انگلیسی برگزارکننده امتحان را `give` می‌کند.
  - topic: exams
    choose: Bijan didn't study and got 2 out of 20. He ___ the test.
    options: failed | passed | made | caught
    answer: failed
    why: با این نمره رد شده است.
  - topic: make-do
    fill: Red or blue? Please ___ a decision.
    hint: تصمیم بگیرید
    answer: (make|take)
    why: تصمیم معمولاً با `make` می‌آید.
  - topic: make-do
    difficulty: 3
    fill: The fridge is full because I ___ the shopping yesterday.
    hint: خرید کردم
    answer: did
    why: خرید روزانه `do the shopping` است.
  - topic: make-do
    fill: Old cars often ___ a lot of noise.
    hint: سروصدا می‌کنند
    answer: make
    why: سروصدا با `make` می‌آید.
  - topic: take-have-catch
    difficulty: 1
    fill: Can you ___ a photo of us?
    hint: عکس بگیرید
    answer: take
    why: عکس گرفتن `take a photo` است.
  - topic: take-have-catch
    difficulty: 3
    fill: We ran fast and ___ the last train.
    hint: گذشتهٔ `catch`
    answer: caught
    why: این فعل بی‌قاعده است.
  - topic: take-have-catch
    difficulty: 1
    fill: After the gym, I always ___ a shower.
    hint: دوش می‌گیرم
    answer: (take|have)
    why: دوش با `take` یا `have` می‌آید.
  - topic: exams
    fill: Study hard, and you will ___ the exam.
    hint: قبول شدن
    answer: pass
    why: قبول شدن `pass` است.
  - topic: exams
    difficulty: 3
    fill: Last month Sahar ___ an English test, and now she is waiting for her result.
    hint: امتحان داد
    answer: (took|sat|did|had)
    why: «امتحان داد» می‌شود `took`، نه `gave`.
  - topic: exams
    fill: Some people ___ the driving test and take it again.
    hint: رد می‌شوند
    answer: (fail|don't pass)
    why: رد شدن `fail` است.
  - topic: make-do
    translate: معلم اشتباه کرد.
    answer:
      - The teacher <made> (a mistake|an error).
      - The teacher was (wrong|mistaken).
      - The teacher <has made> (a mistake|an error).
    hint: با اسم `mistake`
    why: اشتباه کردن با `make` است.
  - topic: make-do
    difficulty: 1
    translate: تکالیفت را انجام بده.
    answer: <Do> your (homework|assignments).
    why: تکلیف با `do` می‌آید و جمع نمی‌شود.
  - topic: make-do
    difficulty: 3
    translate: ما تصمیم خوبی گرفتیم.
    answer: We <(made|took|have made)> a good (decision|choice).
    why: «تصمیم گرفتن» معمولاً `make a decision` است.
  - topic: take-have-catch
    translate: پسرم سرما خورد.
    answer: My son <(caught|got|has caught)> (a|) cold.
    wrong: |
      My son ate a cold. = سرماخوردگی با `catch` می‌آید.
    why: گذشتهٔ `catch` می‌شود `caught`.
  - topic: take-have-catch
    translate: آن‌ها یک مهمانی بزرگ گرفتند.
    answer: They <(had|threw|gave|held|have had)> a (big|large|huge) party.
    why: مهمانی گرفتن با `have` است.
  - topic: take-have-catch
    translate: دارویم را خوردم.
    answer: I <(took|have taken|had)> my (medicine|medication|pill|pills|tablet|tablets).
    why: دارو با `take` می‌آید، نه `eat`.
  - topic: exams
    difficulty: 3
    translate: دیروز یک امتحان دادم.
    hint: شما دانشجو هستید.
    answer:
      - I <(took|sat|did|had)> (an exam|a test|one exam) yesterday.
      - Yesterday I <(took|sat|did|had)> (an exam|a test|one exam).
    wrong: |
      I gave an exam yesterday. = با `give` شما ممتحن می‌شوید.
    why: داوطلب امتحان را `take` می‌کند.
  - topic: exams
    translate: برادرم در امتحان قبول شد.
    answer: My brother <(passed|has passed)> (the|his) (exam|test).
    why: فعل `pass` حرف اضافه نمی‌خواهد.
  - topic: exams
    write: با `going to` و فعل مناسب بگویید قصد دارید چه امتحانی (`exam` یا `test`) بدهید.
    needs: |
      going to (take|sit|do|retake) ... (exam|test) = ساختار `going to` با فعل درست برای امتحان دادن
    min_words: 6
    answer:
      - I am going to take a driving test.
      - Next month I'm going to take the TOEFL exam.
    why: امتحان دادن `take` است.
  - topic: make-do
    write: با `I`، فعل مناسب و یکی از اسم‌های `dishes`، `shopping` یا `housework` بگویید آن کار را معمولاً کی انجام می‌دهید.
    needs: |
      I ... (do|wash) ... (dishes|shopping|housework) = فاعل `I` و فعل درست برای کار خانه
    min_words: 5
    answer:
      - I do the shopping after work.
      - I usually do the dishes at night.
    why: کارهای خانه با `do` می‌آیند.
  - topic: take-have-catch
    write: با فعل مناسب در زمان گذشته و واژهٔ `photo` یا `photos` بگویید در آخرین سفرتان از چه چیزی عکس گرفتید.
    needs: |
      took ... (photo|photos|photograph|photographs) = گذشتهٔ فعل درست برای عکس گرفتن
    min_words: 6
    answer:
      - I took photos of the mountains.
      - We took a photo of an old bridge.
    why: «عکس گرفتم» با `took` گفته می‌شود.
