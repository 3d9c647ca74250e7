questions:
  - topic: if-clause
    difficulty: 1
    choose: If Navid ___ his alarm, he would have woken up on time.
    options: had set | has set | would set | sets
    answer: had set
    why: شرطِ خیالی در گذشته با `had` می‌آید.
  - topic: if-clause
    choose: The glass wouldn't have broken if you ___ it.
    options: hadn't dropped | haven't dropped | wouldn't have dropped | don't drop
    answer: hadn't dropped
    why: لیوان افتاده است و خلاف آن با `hadn't` گفته می‌شود.
  - topic: if-clause
    difficulty: 3
    choose: If we ___ more money last year, we would have repaired the roof.
    options: had had | have had | would have | were having
    answer: had had
    why: اولین `had` کمکی است و دومی قسمت سوم `have`.
  - topic: result
    difficulty: 1
    choose: If the museum had been open, we would have ___ inside.
    options: gone | went | go | going
    answer: gone
    why: پس از `would have` قسمت سوم می‌آید.
  - topic: result
    choose: If Sara had read the instructions, she ___ the printer last week.
    options: wouldn't have damaged | hadn't damaged | won't have damaged | doesn't damage
    answer: wouldn't have damaged
    why: نتیجهٔ خیالی در گذشته `would have` می‌خواهد.
  - topic: result
    choose: Where ___ if the hotel had been full?
    options: would you have slept | you would have slept | would have you slept | had you slept
    answer: would you have slept
    why: فاعل میان `would` و `have` می‌نشیند.
  - topic: meaning
    difficulty: 1
    choose: If Kian had trained, he would have finished the race. What really happened?
    options: He didn't train or finish. | He trained and finished. | He trained but didn't finish.
    answer: He didn't train or finish.
    why: هر دو بخش خلاف واقعیت‌اند.
  - topic: meaning
    choose: If Anna hadn't helped me, I wouldn't have found a job. What is true?
    options: She helped, and I found one. | She didn't help, but I found one. | She helped, but I didn't find one.
    answer: She helped, and I found one.
    why: دو بخش منفی یعنی هر دو اتفاق افتاده‌اند.
  - topic: meaning
    difficulty: 3
    choose: کدام جمله دربارهٔ فرصتی است که دیگر گذشته است؟
    options: If he had come, I'd have cooked. | If he came to see us, I'd cook. | If he comes to see us, I'll cook.
    answer: If he had come, I'd have cooked.
    why: فقط شرطی نوع سوم دربارهٔ گذشته است.
  - topic: meaning
    choose: If they had advertised, they might have sold more. How sure is the speaker of the result?
    options: It was only possible. | It was completely certain. | It was impossible.
    answer: It was only possible.
    why: عبارت `might have` احتمال را می‌رساند.
  - topic: if-clause
    difficulty: 1
    fill: If the driver ___ seen the ice, he would have slowed down.
    answer: had
    why: پیش از قسمت سوم در بخش شرط `had` می‌آید.
  - topic: if-clause
    fill: If you ___ me about the meeting, I would have attended it.
    hint: شکل درست `tell`
    answer: had told
    why: نگفتی؛ پس شرط خیالیِ گذشته است.
  - topic: if-clause
    fill: We would have had a picnic last Friday if it ___.
    hint: شکل منفی `rain`
    answer: (had not rained|had not been raining)
    why: باران آمد و ما خلافش را خیال می‌کنیم.
  - topic: if-clause
    difficulty: 3
    fill: If the letter ___ to the right address, it would have arrived last Monday.
    hint: شکل مجهول `send`
    answer: had been sent
    why: مجهول در این شرط با `had been` ساخته می‌شود.
  - topic: result
    difficulty: 1
    fill: If I had seen your message, I would ___ replied.
    answer: have
    why: نتیجه سه تکه دارد و تکهٔ میانی `have` است.
  - topic: result
    fill: If the coat had been cheaper, Neda ___ it yesterday.
    hint: با `would` و فعل `buy`
    answer: would have bought
    why: خریدی که دیروز انجام نشد `would have` می‌خواهد.
  - topic: result
    fill: If I had brought my camera, I could have ___ some photos.
    hint: شکل درست `take`
    answer: taken
    why: پس از `could have` قسمت سوم می‌آید.
  - topic: meaning
    difficulty: 3
    fill: Ali ate too much and felt sick. If he had eaten less, he ___ sick.
    hint: با `would` و فعل `feel`؛ مثبت یا منفی را خودتان تشخیص دهید
    answer: would not have felt
    why: حالش بد شد، پس نتیجهٔ خیالی منفی است.
  - topic: meaning
    fill: I don't have a garden. If I ___ one now, I would grow tomatoes.
    hint: شکل درست `have`
    answer: had
    why: جمله دربارهٔ حالاست و شرطی نوع دوم می‌خواهد.
  - topic: if-clause
    difficulty: 1
    translate: اگر زنگ زده بودی، صبر می‌کردم.
    hint: دربارهٔ گذشته؛ با `If` شروع کنید
    answer: If you <had> (called|phoned|rung|telephoned) (|me), I <would have> waited (|for you).
    why: هر دو بخش دربارهٔ گذشتهٔ خیالی‌اند.
  - topic: if-clause
    translate: اگر درس خوانده بود، قبول می‌شد.
    hint: دربارهٔ گذشته؛ با `If` شروع کنید
    answer:
      - If he <had studied>, he <would have> passed (|the exam|the test).
      - If she <had studied>, she <would have> passed (the exam|the test|).
    why: شرط با `had` و نتیجه با `would have` می‌آید.
  - topic: if-clause
    difficulty: 3
    translate: اگر خواب نمانده بودم، اتوبوس را از دست نمی‌دادم.
    hint: دربارهٔ گذشته؛ با `If` شروع کنید و `oversleep` را به کار ببرید
    answer:
      - If I <had not overslept>, I <would not have> missed (the|my) bus.
      - If I <had not overslept>, I <would have> (caught|made) (the|my) bus.
    why: هر دو اتفاق افتاده‌اند، پس هر دو بخش منفی‌اند.
  - topic: result
    translate: اگر بهتر بازی کرده بودیم، شاید می‌بردیم.
    hint: با `If` شروع کنید و `might` را به کار ببرید
    answer: If we had played better, we <might have won>.
    why: نتیجهٔ احتمالی در گذشته با `might have` می‌آید.
  - topic: result
    translate: اگر مانده بودند، می‌توانستند به ما کمک کنند.
    hint: دربارهٔ گذشته؛ با `If` شروع کنید
    answer: If they had stayed, they <(could have helped|would have been able to help)> us.
    why: توانایی خیالی در گذشته `could have` است.
  - topic: result
    difficulty: 3
    translate: اگر مرا دیده بودی، چه می‌کردی؟
    hint: دربارهٔ گذشته
    answer:
      - What <would you have done> if you had seen me?
      - If you had seen me, what <would you have done>?
    why: در پرسش، `would` پیش از فاعل می‌آید.
  - topic: meaning
    translate: اگر دیروز خسته نبودم، آشپزی می‌کردم.
    hint: با `If` شروع کنید
    answer:
      - If I <had not been> tired yesterday, I <would have> (cooked|done the cooking).
      - If I <had not been> tired, I <would have> cooked yesterday.
    why: «دیروز» نشان می‌دهد شرطی نوع سوم لازم است.
  - topic: meaning
    translate: اگر پارسال دعوتم کرده بودند، می‌رفتم.
    hint: با `If they` شروع کنید
    answer: If they <had invited> me last year, I <would have gone>.
    why: «می‌رفتم» در اینجا به گذشته برمی‌گردد.
  - topic: if-clause
    difficulty: 1
    write: دیروز چتر نبردید و خیس شدید. با `If I had` و واژهٔ `umbrella` بنویسید اگر برده بودید چه می‌شد.
    needs: |
      If I had ... umbrella = شرط با `If I had` و واژهٔ `umbrella`
      (would|could|might) ... have ... VERB_PP = نتیجه با `would have` یا مانند آن و قسمت سوم
    min_words: 9
    answer:
      - If I had taken an umbrella, I would have stayed dry.
      - If I had brought my umbrella, I would not have been wet.
    why: هر دو بخش خلاف اتفاق دیروزند.
  - topic: result
    write: از پروازتان جا ماندید. با `if`، واژهٔ `earlier` و `could have` یا `might have` یک شرطی نوع سوم بنویسید.
    needs: |
      if ... had ... VERB_PP = شرط با `had` و قسمت سوم
      earlier = واژهٔ `earlier`
      (could|might) ... have ... VERB_PP = نتیجه با `could have` یا `might have`
    min_words: 9
    answer:
      - If I had left earlier, I could have caught the plane.
      - I might have arrived on time if I had booked a taxi earlier.
    why: نتیجه‌ای که ممکن بود و رخ نداد این‌گونه بیان می‌شود.
  - topic: meaning
    difficulty: 3
    write: معلمی به شما کمک کرد و موفق شدید. با `If my teacher` و شرطی نوع سوم بنویسید بدون او چه می‌شد.
    needs: |
      If my teacher had not ... VERB_PP = شرط منفی با `If my teacher had not`
      (would|could|might) ... have ... VERB_PP = نتیجهٔ خیالی در گذشته
    min_words: 10
    answer:
      - If my teacher had not helped me, I would have failed.
      - If my teacher had not encouraged me, I might have left school.
    why: کمک واقعاً انجام شده، پس شرط منفی است.
