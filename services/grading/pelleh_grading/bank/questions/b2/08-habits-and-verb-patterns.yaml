questions:
  - topic: accustomed
    difficulty: 1
    choose: As a baker, Yousef is used to ___ work at four in the morning.
    options: starting | start | started | starts
    answer: starting
    why: پس از `be used to` فعل `ing` می‌گیرد.
  - topic: accustomed
    choose: The keyboard feels strange now, but you will soon ___ it.
    options: get used to | used to | use to | get use
    answer: get used to
    why: روند عادت کردن `get used to` است.
  - topic: accustomed
    choose: Helen isn't used to eating so late. What does this mean?
    options: It feels strange to her. | She did it a lot in the past. | It is normal for her.
    answer: It feels strange to her.
    why: او به این کار عادت ندارد.
  - topic: past-habits
    difficulty: 3
    choose: Before the new road was built, there ___ be a forest here.
    options: used to | would | was used to | got used to
    answer: used to
    why: برای حالتِ گذشته `would` نمی‌آید.
  - topic: past-habits
    difficulty: 1
    choose: Each autumn, the whole family would ___ apples together.
    options: pick | picking | picked | to pick
    answer: pick
    why: پس از `would` فعل ساده می‌آید.
  - topic: past-habits
    difficulty: 3
    choose: One day in 2010, I ___ my arm in a football match.
    options: broke | would break | used to break | was used to breaking
    answer: broke
    why: اتفاق یک‌باره گذشتهٔ ساده می‌خواهد.
  - topic: meaning-change
    choose: Did you remember ___ the gas bill? Today is the last day.
    options: to pay | to paying | pay | paid
    answer: to pay
    why: انجام یک وظیفه با مصدر می‌آید.
  - topic: meaning-change
    choose: The doctor says I must stop ___ sweets because they harm my teeth.
    options: eating | to eat | eat | to eating
    answer: eating
    why: ترک کردن کار با `ing` می‌آید.
  - topic: meaning-change
    choose: Kaveh stopped to read the notice. What did he do?
    options: He paused and read it. | He gave up reading it. | He refused to read it.
    answer: He paused and read it.
    why: مصدر هدفِ ایستادن را نشان می‌دهد.
  - topic: meaning-change
    difficulty: 3
    choose: Your friend says, "Try sleeping with the window open." What is she doing?
    options: offering an idea to test | describing a very hard task | remembering an old habit
    answer: offering an idea to test
    why: ساخت `try doing` یعنی راهی را امتحان کن.
  - topic: accustomed
    difficulty: 1
    fill: In London, I had to get used to ___ on the left.
    hint: شکل درست `drive`
    answer: driving
    why: پس از `get used to` فعل `ing` می‌گیرد.
  - topic: accustomed
    fill: The cold doesn't bother us. We are ___ it.
    hint: «عادت داریم به»؛ دو واژه
    answer: (used|accustomed) to
    why: عادت امروز با `be used to` گفته می‌شود.
  - topic: accustomed
    fill: It's only my second week, but I'm slowly ___ used to the job.
    answer: (getting|becoming|growing)
    why: عادت کردن هنوز ادامه دارد.
  - topic: past-habits
    fill: Whenever it snowed, we ___ build a snowman.
    hint: یک واژه برای عادت گذشته
    answer: would
    why: کار تکراری گذشته `would` می‌گیرد.
  - topic: past-habits
    fill: Sahar ___ like olives, but now she hates them.
    hint: ساخت عادت یا حالت گذشته
    answer: used to
    why: دوست داشتن حالت است و `would` نمی‌گیرد.
  - topic: past-habits
    difficulty: 1
    fill: My brother ___ collect stamps, but he gave it up years ago.
    hint: ساخت دوواژه‌ای برای عادت گذشته
    answer: used to
    why: عادتی که تمام شده با `used to` و فعل ساده می‌آید.
  - topic: meaning-change
    fill: I'll never forget ___ the sea for the first time.
    hint: شکل درست `see`
    answer: seeing
    why: خاطره با `ing` می‌آید.
  - topic: meaning-change
    difficulty: 1
    fill: Don't forget ___ your passport tomorrow.
    hint: شکل درست `bring`
    answer: to bring
    why: کار هنوز در پیش است.
  - topic: meaning-change
    fill: After driving for five hours, we stopped ___ lunch because we were hungry.
    hint: شکل درست `have`
    answer: to have
    why: ایستادیم تا ناهار بخوریم.
  - topic: accustomed
    translate: به تنها زندگی کردن عادت دارم.
    answer: I <am (used|accustomed) to living> (alone|on my own|by myself).
    wrong: |
      I used to live alone. = این یعنی «قبلاً تنها زندگی می‌کردم».
    why: عادت امروز `be used to` و `ing` می‌خواهد.
  - topic: accustomed
    translate: ما به سروصدا عادت کردیم.
    answer: We <(got|have got|have gotten|became|grew) (used|accustomed) to> (the|) noise.
    why: «عادت کردن» `get used to` است.
  - topic: accustomed
    difficulty: 3
    translate: آن‌ها به منتظر ماندن عادت ندارند.
    answer: They <are not (used|accustomed) to waiting>.
    why: منفی را `be` می‌سازد.
  - topic: past-habits
    translate: هر شب شطرنج بازی می‌کردیم.
    hint: با `would`
    answer:
      - We <would play> chess (every|each) (night|evening).
      - (Every|Each) (night|evening) we <would play> chess.
    why: کار تکراری گذشته است.
  - topic: past-habits
    translate: قبلاً موهای بلند داشتم.
    hint: با `would` یا `used to`، هر کدام که درست است
    answer:
      - I <used to have> long hair.
      - My hair <used to be> long.
    why: داشتن حالت است.
  - topic: meaning-change
    difficulty: 1
    translate: یادم رفت به تو زنگ بزنم.
    answer: I <forgot to> (call|phone|ring) you.
    why: کار انجام‌نشده مصدر می‌خواهد.
  - topic: meaning-change
    difficulty: 3
    translate: یادم هست که پنجره را بستم.
    hint: پس از فعل اصلی، فاعل تازه نیاورید
    answer: I (|can) <(remember|recall) (closing|shutting|having closed)> the window.
    why: خاطرهٔ کار انجام‌شده با `ing` می‌آید.
  - topic: meaning-change
    translate: آن‌ها از حرف زدن دست کشیدند.
    hint: با `stop`
    answer: They <stopped (talking|speaking|chatting)>.
    why: قطع کردن کار با `ing` می‌آید.
  - topic: accustomed
    write: فرض کنید مهاجرت کرده‌اید. با `get used to` (در هر زمانی) و فعل `ing`دار بنویسید به چه کاری عادت کرده‌اید یا باید بکنید.
    needs: |
      (get|got|gotten|getting) used to (VERB_ING|not VERB_ING|ADV VERB_ING) = ساخت `get used to` و فعل `ing`دار
    min_words: 6
    answer:
      - I got used to speaking English all day.
      - I am getting used to cooking for myself.
    why: در این ساخت `to` حرف اضافه است.
  - topic: past-habits
    write: با `When I was` شروع کنید و با `would` یک کار تکراری دوران کودکی‌تان را بنویسید.
    needs: |
      When I was = عبارت `When I was`
      would ... VERB = فعل `would` و فعل ساده
    min_words: 8
    answer:
      - When I was a child, I would climb trees every day.
      - When I was small, we would visit my grandmother on Fridays.
    why: برای خاطرهٔ کارهای تکراری `would` می‌آید.
  - topic: meaning-change
    difficulty: 3
    write: دوستتان بد می‌خوابد. با `stop` بگویید چه کاری را کنار بگذارد و با `try` چه راهی را امتحان کند.
    needs: |
      stop VERB_ING = فعل `stop` و `ing`
      try (VERB_ING|not VERB_ING) = فعل `try` و `ing`
    min_words: 7
    answer:
      - Stop drinking coffee and try reading in bed.
      - You should stop using your phone. Try taking a warm bath.
    why: ترک کردن و امتحان کردن هر دو `ing` می‌گیرند.
