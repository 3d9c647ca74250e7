questions:
  - topic: continuous
    difficulty: 1
    choose: Don't call at eight tonight. We ___ the match then.
    options: will be watching | will have watching | have watched | were watching
    answer: will be watching
    why: ساعت هشت وسط تماشا هستیم.
  - topic: continuous
    choose: The exam is from nine to twelve. At ten, Sina ___ it.
    options: will be taking | will have finished | has taken | will have taken
    answer: will be taking
    why: ساعت ده امتحان در جریان است.
  - topic: continuous
    choose: ___ past the post office later? I have a letter to send.
    options: Will you be going | Will you have gone | Will be you going | Have you been going
    answer: Will you be going
    why: برنامهٔ دیگری را با آیندهٔ استمراری می‌پرسیم.
  - topic: perfect
    difficulty: 1
    choose: By next winter, the workers ___ the new hospital.
    options: will have completed | will have completing | have completed | had completed
    answer: will have completed
    why: کار پیش از زمستان آینده تمام می‌شود.
  - topic: perfect
    difficulty: 3
    choose: By Nowruz, I ___ Mr Karimi for twenty years.
    options: will have known | will have been knowing | will be knowing | am knowing
    answer: will have known
    why: فعل حالت استمراری نمی‌شود.
  - topic: perfect
    choose: I'll have cleaned the house by five. What will be true at five?
    options: The job will be done. | The job will be starting. | The job will be half done.
    answer: The job will be done.
    why: آیندهٔ کامل پایان کار را نشان می‌دهد.
  - topic: perfect
    difficulty: 3
    choose: When we land, we ___ for eleven hours.
    options: will have been flying | had already been flying | have been flying | are flying
    answer: will have been flying
    why: مدت کار تا لحظه‌ای در آینده حساب می‌شود.
  - topic: time-words
    difficulty: 1
    choose: All forms must reach us ___ 5 March. Later forms will not be accepted.
    options: by | until | during | since
    answer: by
    why: آخرین مهلت با `by` می‌آید.
  - topic: time-words
    choose: I'll be staying with my cousin ___ I find a room of my own.
    options: until | by | by then | by the time
    answer: until
    why: ماندن تا آن زمان ادامه دارد.
  - topic: time-words
    choose: By the time the guests ___, I'll have made the salad.
    options: arrive | will arrive | arrived | will be arriving
    answer: arrive
    why: پس از `by the time` فعل حال می‌آید.
  - topic: continuous
    difficulty: 1
    fill: At midnight the children will be ___.
    hint: شکل درست `sleep`
    answer: sleeping
    why: پس از `will be` فعل `ing` می‌گیرد.
  - topic: continuous
    fill: This time on Saturday, Lida ___ in the Caspian Sea.
    hint: با `will` و فعل `swim`؛ کار در جریان
    answer: will be swimming
    why: کار در آن لحظه ادامه دارد.
  - topic: continuous
    fill: Take my desk tomorrow. I ___ it.
    hint: آیندهٔ استمراری منفی از `use`
    answer: will not be using
    why: منفی با `won't be` ساخته می‌شود.
  - topic: perfect
    difficulty: 1
    fill: By December she will have ___ three novels.
    hint: شکل درست `write`
    answer: written
    why: پس از `will have` قسمت سوم می‌آید.
  - topic: perfect
    fill: At this rate, we ___ all our money by the end of the trip.
    hint: آیندهٔ کامل از `spend`
    answer: will have spent
    why: پول پیش از پایان سفر تمام می‌شود.
  - topic: perfect
    difficulty: 3
    fill: Next month, Babak ___ taxis for thirty years.
    hint: آیندهٔ کامل استمراری از `drive`
    answer: will have been driving
    why: مدت کار ادامه‌دار را تا ماه بعد می‌شماریم.
  - topic: time-words
    difficulty: 1
    fill: The paint will have dried ___ tomorrow morning.
    hint: «تا»
    answer: by
    why: خشک شدن پیش از آن زمان کامل می‌شود.
  - topic: time-words
    fill: The band will be playing ___ the hall closes.
    hint: «تا»
    answer: (until|till)
    why: نواختن تا آن لحظه ادامه دارد.
  - topic: time-words
    fill: By the time my son ___ school, I'll have retired.
    hint: شکل درست `finish`
    answer: (finishes|has finished)
    why: این بخش جمله `will` نمی‌گیرد.
  - topic: continuous
    difficulty: 1
    translate: فردا ساعت نه دارم کار می‌کنم.
    hint: با `will`
    answer:
      - I <will be working> at nine (o'clock|) tomorrow.
      - I <will be working> tomorrow at nine (o'clock|).
      - Tomorrow at nine (o'clock|) I <will be working>.
      - At nine (o'clock|) tomorrow I <will be working>.
      - Tomorrow I <will be working> at nine (o'clock|).
    why: کار در ساعت نه در جریان است.
  - topic: continuous
    translate: آن‌ها منتظر ما خواهند بود.
    hint: با فعل `wait`
    answer: They <will be waiting> for us.
    why: انتظار در آینده ادامه دارد.
  - topic: continuous
    translate: آیا امشب مشغول درس خواندن خواهی بود؟
    hint: آیندهٔ استمراری
    answer: <Will you be> (|busy) studying (tonight|this evening)?
    why: در پرسش `will` پیش از فاعل می‌آید.
  - topic: perfect
    translate: تا جمعه این کتاب را خوانده‌ام.
    hint: جمعهٔ آینده
    answer:
      - I <will have> (read|finished|finished reading) this book <by> (|next) Friday.
      - <By> (next|) Friday I <will have> (read|finished|finished reading) this book.
    why: «خوانده‌ام» در اینجا آیندهٔ کامل است.
  - topic: perfect
    difficulty: 3
    translate: آن‌ها تا فردا نرسیده‌اند.
    hint: آیندهٔ کامل
    answer:
      - They <will not have> (arrived|got there|got here) by tomorrow.
      - By tomorrow they <will not have> arrived (yet|).
    why: منفی آن `won't have` است.
  - topic: perfect
    translate: آیا تا ظهر تمام کرده‌ای؟
    hint: ظهر هنوز نرسیده است؛ آیندهٔ کامل
    answer: <Will you have> (finished|finished it|done it|completed it) by (noon|midday)?
    why: پایان کار تا زمانی در آینده را می‌پرسیم.
  - topic: time-words
    difficulty: 3
    translate: تا تو بیدار شوی، من رفته‌ام.
    hint: با `By` شروع کنید
    answer: By the time you <(wake up|wake|get up|are awake|are up)>, I <will have> (|already) (left|gone).
    why: بخش اول حال است و بخش دوم آیندهٔ کامل.
  - topic: time-words
    translate: تا نیمه‌شب مشغول آشپزی خواهیم بود.
    hint: با `We` شروع کنید
    answer: We will be (|busy) cooking <(until|till)> midnight.
    why: «تا» در اینجا ادامهٔ کار را می‌رساند.
  - topic: continuous
    write: با `this time next week` بنویسید هفتهٔ بعد همین موقع خودتان مشغول چه کاری هستید.
    needs: |
      this time next week = عبارت `this time next week`
      will ... be VERB_ING = آیندهٔ استمراری
    min_words: 8
    answer:
      - This time next week I will be visiting my parents.
      - I will be working in my office this time next week.
    why: کار در آن لحظه در جریان است.
  - topic: perfect
    write: با `by next year` و آیندهٔ کامل بنویسید تا سال بعد چه کاری را به پایان رسانده‌اید.
    needs: |
      by next year = عبارت `by next year`
      will ... have ... VERB_PP = آیندهٔ کامل
    min_words: 7
    answer:
      - By next year I will have passed my driving test.
      - I will have saved enough money by next year.
    why: کار پیش از سال بعد تمام می‌شود.
  - topic: time-words
    difficulty: 3
    write: دوستتان دیر به مهمانی می‌رسد. با `By the time you` و آیندهٔ کامل به او بگویید تا برسد چه شده است.
    needs: |
      By the time you (VERB|are|ADV VERB) = عبارت `By the time you` و فعل حال
      will ... have ... VERB_PP = آیندهٔ کامل
    min_words: 9
    answer:
      - By the time you get here, we will have eaten everything.
      - By the time you come, the party will have ended.
    why: فقط بخش اصلی جمله `will` می‌گیرد.
