questions:
  - topic: obligation
    difficulty: 1
    choose: All passengers must ___ a seat belt.
    options: wear | to wear | wearing | wears
    answer: wear
    why: پس از `must` فعل ساده می‌آید.
  - topic: obligation
    difficulty: 1
    choose: My daughter ___ wear a uniform at school.
    options: has to | have to | must to | musts
    answer: has to
    why: سوم‌شخص مفرد `has to` می‌گیرد.
  - topic: obligation
    choose: The bus didn't come yesterday, so we ___ take a taxi.
    options: had to | must | have to | musted
    answer: had to
    why: اجبار در گذشته `had to` است.
  - topic: obligation
    difficulty: 3
    choose: ___ your husband have to travel for work?
    options: Does | Must | Has | Is
    answer: Does
    why: پرسش `have to` با `do` یا `does` ساخته می‌شود.
  - topic: negatives
    choose: The museum is free. You ___ buy a ticket.
    options: don't have to | have to | must | doesn't have to
    answer: don't have to
    why: خرید بلیت لازم نیست.
  - topic: negatives
    choose: The light is red. You ___ cross the road now.
    options: mustn't | don't have to | should | have to
    answer: mustn't
    why: عبور از چراغ قرمز ممنوع است.
  - topic: negatives
    difficulty: 3
    choose: معلم می‌گوید `You don't have to write the answers.` یعنی چه؟
    options: نوشتن اختیاری است. | نوشتن ممنوع است. | نوشتن برای همه اجباری است.
    answer: نوشتن اختیاری است.
    why: این عبارت فقط اجبار را برمی‌دارد.
  - topic: advice
    difficulty: 1
    choose: You look tired. I think you ___ go to bed.
    options: should | should to | shouldn't | has to
    answer: should
    why: توصیه با `should` و بدون `to` می‌آید.
  - topic: advice
    choose: Sugar is bad for teeth. Children ___ eat a lot of it.
    options: shouldn't | should | don't should | have to
    answer: shouldn't
    why: توصیه به نکردن `shouldn't` است.
  - topic: advice
    choose: I'm going to a wedding. What ___ wear?
    options: should I | I should | do I should | should I to
    answer: should I
    why: در پرسش، `should` پیش از فاعل می‌آید.
  - topic: obligation
    difficulty: 1
    fill: Sorry, I have ___ finish this report first.
    answer: to
    why: اجبار با `have to` گفته می‌شود.
  - topic: obligation
    fill: Guests ___ show a passport at reception.
    hint: قانون هتل؛ یک واژه
    answer: must
    why: قانون نوشته معمولاً `must` دارد.
  - topic: obligation
    difficulty: 3
    fill: Did you ___ to wait long?
    hint: مجبور شدید؟
    answer: (have|need)
    why: پس از `did` فعل ساده می‌ماند.
  - topic: negatives
    difficulty: 3
    fill: Grandpa is seventy. He ___ have to work now.
    hint: مجبور نیست
    answer: doesn't
    why: منفیِ سوم‌شخص `doesn't have to` است.
  - topic: negatives
    fill: Students must ___ use phones in the exam.
    hint: ممنوع است.
    answer: (not|never)
    why: ممنوعیت با `must not` می‌آید.
  - topic: negatives
    fill: We have a lot of time. We ___ run.
    hint: لازم نیست
    answer: (don't have to|don't need to|needn't)
    why: لازم نبودن `don't have to` است.
  - topic: advice
    difficulty: 1
    fill: This book is great. You ___ read it.
    hint: توصیهٔ ملایم؛ یک واژه
    answer: should
    why: توصیه با `should` گفته می‌شود.
  - topic: advice
    fill: You can't sleep well, so you ___ drink coffee at night.
    hint: بهتر است این کار را نکنید.
    answer: (shouldn't|had better not)
    why: توصیهٔ منفی `shouldn't` است.
  - topic: advice
    fill: Kamran should ___ more careful.
    hint: فعل «بودن»
    answer: be
    why: پس از `should` شکل سادهٔ `be` می‌آید.
  - topic: obligation
    difficulty: 1
    translate: باید درس بخوانم.
    hint: اجبار است.
    answer: I <(have to|must|need to|have got to)> study.
    wrong: |
      I must to study. = پس از `must` واژهٔ `to` نمی‌آید.
    why: اجبار با `have to` یا `must` می‌آید.
  - topic: obligation
    translate: او مجبور است شام بپزد.
    answer: (He|She) <(has to|must|has got to)> (cook|make) (|the) dinner.
    why: با «او» `has to` می‌آید.
  - topic: obligation
    difficulty: 3
    translate: مجبور شدیم در خانه بمانیم.
    answer: We <had to> stay (at home|home|in the house|in).
    why: گذشتهٔ اجبار `had to` است.
  - topic: negatives
    translate: نباید اینجا شنا کنید.
    hint: ممنوع است.
    answer: You <(mustn't|can't|are not allowed to|may not)> swim here.
    why: ممنوعیت با `mustn't` گفته می‌شود.
  - topic: negatives
    translate: لازم نیست صبر کنید.
    hint: با فاعل `You`
    answer: You <(don't have to|don't need to|needn't)> wait.
    why: «لازم نیست» ممنوعیت نیست.
  - topic: advice
    translate: بهتر است بیشتر آب بنوشید.
    hint: با فعل کمکیِ توصیه
    answer:
      - You <(should|had better|ought to)> drink more water.
      - You <should> drink water more (often|).
      - You <(should|had better|ought to)> have more water.
    why: «بهتر است» را با `should` می‌گوییم.
  - topic: advice
    difficulty: 3
    translate: کجا باید بمانیم؟
    hint: توصیه می‌خواهید.
    answer: Where <(should|shall) we> stay?
    why: برای توصیه خواستن `should` پیش از فاعل می‌آید.
  - topic: advice
    translate: بهتر است این ماشین را نخرید.
    hint: با فعل کمکیِ توصیه
    answer: You <(shouldn't|had better not|ought not to)> buy this car.
    why: توصیهٔ منفی با `shouldn't` است.
  - topic: advice
    write: دوستتان می‌خواهد انگلیسی‌اش بهتر شود. با `You should` و واژهٔ `English` به او توصیه‌ای بکنید.
    needs: |
      you should ... VERB = عبارت `You should` و فعل ساده
      English = واژهٔ `English`
    min_words: 5
    answer:
      - You should read English stories.
      - You should speak English every day.
    why: پس از `should` فعل بدون `to` می‌آید.
  - topic: obligation
    write: با `have to` و `every` کاری را بگویید که هر روز یا هر هفته مجبورید انجام بدهید.
    needs: |
      have to VERB = عبارت `have to` و فعل ساده
      every WORD = زمان با `every`
    min_words: 6
    answer:
      - I have to take the bus every day.
      - Every week I have to clean the stairs.
    why: اجبار روزمره با `have to` می‌آید.
  - topic: negatives
    write: با `mustn't` یا `must not` کاری را بنویسید که در کتابخانه (`library`) ممنوع است.
    needs: |
      must not VERB = ممنوعیت با فعل ساده
      library = واژهٔ `library`
    min_words: 6
    answer:
      - You must not eat in the library.
      - In the library, people mustn't talk loudly.
    why: ممنوعیت با `must not` و فعل ساده است.
