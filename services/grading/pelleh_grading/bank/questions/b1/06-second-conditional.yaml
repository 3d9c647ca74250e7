questions:
  - topic: form
    difficulty: 1
    choose: If I ___ his address, I would send him a card.
    options: knew | know | would know | will know
    answer: knew
    why: شرط خیالی گذشتهٔ ساده می‌خواهد.
  - topic: form
    difficulty: 1
    choose: If Laleh had more spare time, she ___ learn the piano.
    options: would | will | does | did
    answer: would
    why: نتیجهٔ خیالی با `would` می‌آید.
  - topic: form
    choose: We would ___ outside if it weren't so cold.
    options: sit | sat | sitting | to sit
    answer: sit
    why: پس از `would` فعل ساده می‌آید.
  - topic: form
    difficulty: 3
    choose: I would take you to the airport if I ___ work today.
    options: didn't have to | wouldn't have to | don't have to | won't have to
    answer: didn't have to
    why: شرط خیالیِ منفی با `didn't` است.
  - topic: advice
    difficulty: 1
    choose: That cough sounds bad. If I ___ you, I would see a doctor.
    options: were | am | be | would be
    answer: were
    why: عبارت پیشنهاد `If I were you` است.
  - topic: advice
    choose: What ___ if you found a bag of gold?
    options: would you do | you would do | will you do | do you do
    answer: would you do
    why: در پرسش خیالی `would` پیش از فاعل است.
  - topic: advice
    choose: The ice is very thin. If I were you, I ___ on it. It's dangerous.
    options: wouldn't walk | didn't walk | won't walk | would walk
    answer: wouldn't walk
    why: هشدار با `wouldn't` داده می‌شود.
  - topic: real-or-unreal
    choose: از `If Kamran had a car, he would drive us` چه می‌فهمیم؟
    options: کامران الان ماشین ندارد | کامران دیروز ما را رساند | کامران تازه ماشین خریده است
    answer: کامران الان ماشین ندارد
    why: شرط خیالی عکس واقعیت امروز است.
  - topic: real-or-unreal
    choose: The shop is probably open. If it ___, I will get some milk.
    options: is | were | would be | will be
    answer: is
    why: شرط واقعی است و نتیجه‌اش `will` دارد.
  - topic: real-or-unreal
    difficulty: 3
    choose: I'm not tall. If I ___ taller, I ___ basketball.
    options: were / would play | am / would play | would be / played | were / will play
    answer: were / would play
    why: خلاف واقعیت با گذشته و `would` بیان می‌شود.
  - topic: form
    difficulty: 1
    fill: If they ___ in a village, they would keep goats.
    hint: شکل درست `live`
    answer: lived
    why: شرط خیالی گذشتهٔ ساده است.
  - topic: form
    fill: If this coat were cheaper, I ___ it.
    hint: نتیجهٔ خیالی با `buy`
    answer: (would|could|might) buy
    why: نتیجه با `would` و فعل ساده می‌آید.
  - topic: form
    fill: You would sleep better if you ___ so much coffee.
    hint: شکل منفی `drink`
    answer: did not drink
    why: در واقعیت زیاد قهوه می‌خورید.
  - topic: form
    difficulty: 3
    fill: If we had a ladder, we ___ reach those apples.
    hint: «می‌توانستیم»، یک واژه
    answer: could
    why: توانایی خیالی با `could` می‌آید.
  - topic: advice
    difficulty: 1
    fill: If I were ___, I would accept the offer.
    hint: «اگر جای شما بودم»
    answer: (you|in your place|in your shoes|in your position)
    why: این عبارت واژه‌ای برای «جا» لازم ندارد.
  - topic: advice
    fill: Who ___ you invite if you gave a big party?
    hint: فعل کمکیِ پرسش خیالی
    answer: would
    why: پرسش خیالی با `would` ساخته می‌شود.
  - topic: advice
    fill: How would you feel if someone ___ your diary?
    hint: شکل درست `take`
    answer: took
    why: در پرسش خیالی هم شرط گذشته است.
  - topic: real-or-unreal
    fill: If Sahar ___ the test next week, she will be very happy.
    hint: شکل درست `pass`
    answer: passes
    why: "`will` نشانهٔ شرط واقعی است."
  - topic: real-or-unreal
    fill: If people ___ invisible, they would need no clothes.
    hint: شکل درست `be`
    answer: were
    why: نامرئی بودن خیال است.
  - topic: form
    translate: اگر سگ داشتم، خوشحال بودم.
    hint: خیال دربارهٔ امروز
    answer:
      - If I <had> a dog, I <would be> (happy|glad).
      - I <would be> (happy|glad) if I <had> a dog.
    why: «بودم» در نتیجه `would be` است.
  - topic: form
    translate: اگر پولدار بودیم، سفر می‌کردیم.
    hint: خیال دربارهٔ امروز
    answer:
      - If we <were> (rich|wealthy), we <would> (travel|go traveling).
      - We <would> (travel|go traveling) if we <were> (rich|wealthy).
    why: فقط نتیجه `would` می‌گیرد.
  - topic: form
    difficulty: 3
    translate: اگر مریم این‌جا بود، به ما کمک می‌کرد.
    hint: خیال دربارهٔ امروز
    answer:
      - If Maryam <(were|was)> here, she <would help> us.
      - Maryam <would help> us if she <(were|was)> here.
    why: مریم الان این‌جا نیست.
  - topic: advice
    translate: اگر جای شما بودم، صبر می‌کردم.
    answer:
      - If I (were|was) (you|in your place|in your shoes), I <would> (wait|be patient).
      - I <would> (wait|be patient) if I (were|was) (you|in your place|in your shoes).
    why: پیشنهاد با `If I were you` و `would` می‌آید.
  - topic: advice
    translate: اگر جای تو بودم، آن را نمی‌فروختم.
    answer:
      - If I (were|was) (you|in your place|in your shoes), I <would not sell> (it|that).
      - I <would not sell> (it|that) if I (were|was) (you|in your place|in your shoes).
    why: پیشنهاد منفی `wouldn't` می‌خواهد.
  - topic: advice
    difficulty: 3
    translate: اگر میلیونر بودی، چه می‌خریدی؟
    answer:
      - What <would you buy> if you were a millionaire?
      - If you were a millionaire, what <would you buy>?
    why: فقط بخش نتیجه ترتیب پرسشی دارد.
  - topic: real-or-unreal
    translate: اگر علی را ببینم، از او خواهم پرسید.
    answer:
      - If I <see> Ali, I <will> ask him.
      - I <will> ask (Ali|him) if I <see> (him|Ali).
    why: «ببینم» شرطی واقعی است.
  - topic: real-or-unreal
    translate: اگر جواب را می‌دانستم، به تو می‌گفتم.
    hint: دربارهٔ همین الان
    answer:
      - If I <knew> the answer, I <would tell> you.
      - I <would tell> you if I <knew> the answer.
    why: در واقعیت جواب را نمی‌دانم.
  - topic: form
    write: با `If I could` بنویسید اگر می‌توانستید هر جایی زندگی کنید، کجا را انتخاب می‌کردید.
    needs: |
      if I could VERB = شرط با `If I could`
      (I|it|we) would ... VERB = نتیجه با `would`
    min_words: 8
    answer:
      - If I could live anywhere, I would choose Italy.
      - If I could choose, I would live near the sea.
    why: انتخاب خیالی با `would` بیان می‌شود.
  - topic: advice
    write: دوستتان شب‌ها خوابش نمی‌برد. با عبارت «اگر جای تو بودم» به انگلیسی پیشنهادی به او بدهید.
    needs: |
      if I (were|was) (you|in your) = عبارت `If I were you`
      I would ... VERB = پیشنهاد با `I would`
    min_words: 7
    answer:
      - If I were you, I would drink less tea.
      - I would read before bed if I were you.
    why: این ساخت پیشنهاد را دوستانه می‌کند.
  - topic: real-or-unreal
    difficulty: 3
    write: واقعیت این است. `I don't have a bike, so I don't ride to work.` عکس آن را با `if` به صورت خیالی بنویسید.
    needs: |
      if I (had|owned) a (bike|bicycle) = شرط خیالی دربارهٔ داشتن دوچرخه
      (would|could) ... work = نتیجه با `would` دربارهٔ رفتن به سر کار
    min_words: 8
    answer:
      - If I had a bike, I would ride to work.
      - I would ride to work if I had a bike.
    why: واقعیتِ منفی در خیال مثبت و گذشته می‌شود.
