questions:
  - topic: tense-choice
    difficulty: 1
    choose: We ___ to Kerman two years ago.
    options: moved | have moved | move | has moved
    answer: moved
    why: با `ago` گذشتهٔ ساده می‌آید.
  - topic: tense-choice
    choose: That's a nice coat. When ___ it?
    options: have you bought | did you buy | you bought | did you bought
    answer: did you buy
    why: پرسش از زمان خرید گذشتهٔ ساده می‌خواهد.
  - topic: tense-choice
    choose: The game isn't over. So far our team ___ two goals.
    options: has scored | is scoring | scores | was scoring
    answer: has scored
    why: "`so far` تا همین لحظه را در بر می‌گیرد."
  - topic: tense-choice
    difficulty: 3
    choose: I have been to India. I ___ there when I was twenty.
    options: have gone | have been | went | go
    answer: went
    why: بیست‌سالگی زمانی تمام‌شده است.
  - topic: tense-choice
    difficulty: 3
    choose: Tara has passed her driving test ___.
    options: at last | last week | an hour ago | in 2021
    answer: at last
    why: سه گزینهٔ دیگر زمان تمام‌شده‌اند و با حال کامل نمی‌آیند.
  - topic: just-already
    difficulty: 1
    choose: Be careful, the floor is wet. I have ___ washed it.
    options: just | yet | ago | ever
    answer: just
    why: شستن چند لحظه پیش تمام شده است.
  - topic: just-already
    choose: You don't need to tell Farid. He ___ the news.
    options: has already heard | has heard yet | already has hear | is already heard
    answer: has already heard
    why: "`already` میان `has` و شکل سوم می‌آید."
  - topic: just-already
    choose: جملهٔ `The plane has just landed` یعنی هواپیما کی نشست؟
    options: چند لحظه پیش | چند روز پیش | هنوز ننشسته است
    answer: چند لحظه پیش
    why: "`just` یعنی «همین الان»."
  - topic: yet
    difficulty: 1
    choose: They haven't announced the results ___.
    options: yet | just | ago | yesterday
    answer: yet
    why: «هنوز» در پایان جملهٔ منفی `yet` است.
  - topic: yet
    choose: I'm still waiting for my order. It ___ yet.
    options: hasn't come | has come | came | doesn't came
    answer: hasn't come
    why: جملهٔ خبری با `yet` منفی است.
  - topic: tense-choice
    difficulty: 1
    fill: Maryam ___ her old laptop last month.
    hint: شکل درست `sell`
    answer: sold
    why: ماه گذشته تمام شده است.
  - topic: tense-choice
    fill: I ___ your teacher at the bank the other day.
    hint: شکل درست `see`
    answer: saw
    why: «چند روز پیش» زمانی تمام‌شده است.
  - topic: tense-choice
    fill: What time ___ the concert end last night?
    answer: did
    why: پرسش دربارهٔ دیشب با `did` ساخته می‌شود.
  - topic: tense-choice
    difficulty: 3
    fill: My aunt is a writer. She ___ four books so far.
    hint: شکل درست `write`
    answer: has written
    why: با `so far` حال کامل می‌آید.
  - topic: just-already
    fill: Sorry, the doctor isn't here. She has just ___.
    hint: شکل درست `leave`
    answer: left
    why: پس از `has just` شکل سوم می‌آید.
  - topic: just-already
    difficulty: 1
    fill: Let's choose another story. We have ___ read this one twice.
    hint: «قبلاً»
    answer: already
    why: «قبلاً» در میان حال کامل `already` است.
  - topic: just-already
    fill: Good news! My sister ___ just had a baby.
    answer: has
    why: خبر تازه با حال کامل می‌آید و فاعل مفرد است.
  - topic: yet
    difficulty: 1
    fill: We can't start. Two students aren't here ___.
    hint: «هنوز»
    answer: yet
    why: "`yet` در پایان جملهٔ منفی می‌آید."
  - topic: yet
    fill: Have you ___ your medicine yet?
    hint: شکل درست `take`
    answer: taken
    why: پرسش حال کامل شکل سوم می‌خواهد.
  - topic: tense-choice
    difficulty: 3
    translate: این میز را پارسال خریده‌ام.
    answer:
      - I <bought> this (table|desk) last year.
      - Last year I <bought> this (table|desk).
    wrong: |
      I have bought this table last year. = با «پارسال» حال کامل نمی‌آید.
    why: با زمان تمام‌شده گذشتهٔ ساده لازم است.
  - topic: tense-choice
    translate: کلیدهایت را کی پیدا کردی؟
    answer: When <did you find> your keys?
    why: پرسش با `When` گذشتهٔ ساده می‌خواهد.
  - topic: tense-choice
    translate: رضا یک ساعت پیش زنگ زد.
    answer:
      - Reza <(called|phoned|rang|telephoned)> (an|one) hour ago.
      - (An|One) hour ago Reza <(called|phoned|rang)>.
    why: "`ago` با گذشتهٔ ساده می‌آید."
  - topic: just-already
    translate: قطار همین الان رسیده است.
    hint: با حال کامل
    answer: The train <has just> (arrived|come|come in).
    why: "`just` پس از `has` می‌آید."
  - topic: just-already
    translate: من قبلاً ناهار خورده‌ام.
    hint: با حال کامل و `already`
    answer:
      - I <have> already (had|eaten) (|my) lunch.
      - I <have> (had|eaten) (my|) lunch already.
    why: جای معمول `already` پس از `have` است.
  - topic: yet
    translate: کلاس هنوز شروع نشده است.
    hint: با حال کامل و `yet`
    answer:
      - (The|) (class|lesson) <has not> (started|begun) yet.
      - (The|) (class|lesson) <has not> yet (started|begun).
    why: حال کامل منفی با `yet` یعنی «هنوز نه».
  - topic: yet
    translate: هنوز ماشین را تعمیر نکرده‌اند.
    hint: با `They`، حال کامل و `yet`
    answer:
      - They <have not> (repaired|fixed|mended) the car yet.
      - They <have not> yet (repaired|fixed|mended) the car.
    why: کار تا این لحظه انجام نشده است.
  - topic: yet
    difficulty: 3
    translate: اتاقت را تمیز کرده‌ای؟
    hint: با حال کامل و `yet`
    answer: <Have you> (cleaned|tidied) (|up) your (room|bedroom) yet?
    why: "`yet` در پایان پرسش می‌آید."
  - topic: just-already
    write: با حال کامل و `just` بنویسید همین الان چه کاری را تمام کرده‌اید. با `I` شروع کنید.
    needs: |
      I have (just|only just) VERB_PP = `I have just` و شکل سوم فعل
    min_words: 5
    answer:
      - I have just finished my homework.
      - I have just made some tea.
    why: "`just` میان `have` و شکل سوم می‌آید."
  - topic: yet
    write: با حال کامل و `yet` از کاری بنویسید که امروز هنوز نکرده‌اید.
    needs: |
      have not ... VERB_PP = حال کامل منفی
      yet = واژهٔ `yet`
    min_words: 5
    answer:
      - I haven't washed the dishes yet.
      - I have not called my mother yet.
    why: کار مانده را با حال کامل منفی می‌گوییم.
  - topic: tense-choice
    difficulty: 3
    write: در دو جمله، اول با `I have` از تجربهٔ سفری بگویید و بعد با `ago` بنویسید کی رفتید.
    needs: |
      I have ... VERB_PP = تجربه با حال کامل
      VERB_PAST ... ago = گذشتهٔ ساده با `ago`
    min_words: 9
    answer:
      - I have visited Turkey. I went there three years ago.
      - I have been to Kish. I flew there a month ago.
    why: با گفتن زمان، فعل گذشتهٔ ساده می‌شود.
