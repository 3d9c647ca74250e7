questions:
  - topic: present-wish
    difficulty: 1
    choose: Our kitchen is tiny. I wish we ___ a bigger one.
    options: had | have | will have | are having
    answer: had
    why: آرزوی حال با گذشتهٔ ساده می‌آید.
  - topic: present-wish
    choose: You keep interrupting me! I wish you ___ me finish.
    options: would let | will let | have let | are letting
    answer: would let
    why: گله از رفتار دیگری `would` می‌خواهد.
  - topic: present-wish
    choose: Good luck at the interview! I ___ they offer you the job.
    options: hope | wish | want | would
    answer: hope
    why: برای اتفاق شدنی `hope` می‌آید.
  - topic: present-wish
    difficulty: 1
    choose: The sign is in Chinese. If only I ___ read it!
    options: could | can | will | am able
    answer: could
    why: پس از `if only` فعل یک پله عقب می‌رود.
  - topic: regret
    choose: Prices have doubled. Farid wishes he ___ that land ten years ago.
    options: had bought | has bought | buys | would buy
    answer: had bought
    why: حسرت دربارهٔ ده سال پیش است.
  - topic: regret
    difficulty: 1
    choose: I wish I hadn't lent Tom my laptop. What do we know?
    options: I lent it to him. | I refused to lend it. | I plan to lend it.
    answer: I lent it to him.
    why: حسرت منفی یعنی کار انجام شده است.
  - topic: regret
    choose: The tickets are sold out. If only we ___ so long last week!
    options: hadn't waited | haven't waited | wouldn't wait | aren't waiting
    answer: hadn't waited
    why: پشیمانی از گذشته با `hadn't` می‌آید.
  - topic: mixed
    choose: If Roya had finished medical school, she ___ a doctor today.
    options: would be | will be | had been | has been
    answer: would be
    why: نتیجه دربارهٔ امروز است.
  - topic: mixed
    difficulty: 3
    choose: If I weren't afraid of heights, I ___ the tower with you last Sunday.
    options: would have climbed | will have climbed | had climbed | have climbed
    answer: would have climbed
    why: ترس همیشگی است، ولی نتیجه در گذشته بود.
  - topic: mixed
    difficulty: 3
    choose: If he hadn't lost his passport, he would be in Paris. What is true?
    options: He isn't in Paris now. | He is in Paris at the moment. | He never lost his passport.
    answer: He isn't in Paris now.
    why: نتیجه خلاف وضعیت امروز است.
  - topic: present-wish
    difficulty: 1
    fill: I don't know her name. I wish I ___ it.
    hint: شکل درست `know`
    answer: knew
    why: آرزوی حال فعل گذشته می‌گیرد.
  - topic: present-wish
    fill: I have to work on Fridays. I wish I ___ have to.
    answer: did not
    why: خلاف وضعیت حال با گذشتهٔ منفی گفته می‌شود.
  - topic: present-wish
    fill: I wish people ___ stop leaving bottles on the beach.
    hint: فعل کمکی برای گله از رفتار دیگران
    answer: would
    why: تغییر رفتار دیگران را می‌خواهیم.
  - topic: regret
    difficulty: 1
    fill: If ___ I had checked the date on the ticket!
    hint: «ای کاش»
    answer: only
    why: عبارت `if only` حسرت را پررنگ می‌کند.
  - topic: regret
    fill: Mona wishes she ___ a different subject when she was eighteen.
    hint: شکل درست `choose`
    answer: had chosen
    why: انتخاب در گذشته انجام شده است.
  - topic: regret
    fill: I shouted at my brother this morning. I wish I ___ at him.
    hint: شکل منفی `shout`
    answer: had not shouted
    why: از کاری که انجام شده پشیمانیم.
  - topic: mixed
    fill: If you had charged your phone, you ___ mine now.
    hint: با `would` و شکل منفی `need`
    answer: would not need
    why: نتیجهٔ امروز `have` نمی‌خواهد.
  - topic: mixed
    difficulty: 3
    fill: If I ___ up in Spain as a child, I would speak Spanish now.
    hint: شکل درست `grow`
    answer: had grown
    why: شرط به کودکی برمی‌گردد.
  - topic: mixed
    difficulty: 3
    fill: Sam is always careless. If he were careful, he ___ that mistake yesterday.
    hint: با `would` و شکل منفی `make`
    answer: would not have made
    why: نتیجه مربوط به دیروز است.
  - topic: present-wish
    difficulty: 1
    translate: کاش قدبلندتر بودم.
    hint: دربارهٔ حال
    answer: (I wish|If only) I <(were|was)> taller.
    why: آرزوی حال با `were` یا `was` می‌آید.
  - topic: present-wish
    translate: کاش می‌توانستم به تو کمک کنم.
    hint: دربارهٔ حال
    answer: (I wish|If only) I <(could|were able to|was able to)> help you.
    why: برای توانایی خودمان `could` می‌آوریم.
  - topic: present-wish
    translate: کاش به من گوش بدهی.
    hint: گله از رفتار کسی
    answer: (I wish|If only) you <would listen> to me.
    why: گله با `would` گفته می‌شود.
  - topic: regret
    translate: کاش ماشینم را نفروخته بودم.
    answer: (I wish|If only) I <had not sold> my car.
    why: حسرت گذشته `had` و قسمت سوم می‌خواهد.
  - topic: regret
    translate: کاش دیروز می‌آمدی.
    answer: (I wish|If only) you <had come> yesterday.
    why: با «دیروز» فعل باید به ماضی بعید برود.
  - topic: regret
    translate: کاش تاکسی گرفته بودیم.
    answer: (I wish|We wish|If only) we <had> (taken|got|gotten|caught|called) a (taxi|cab).
    why: تاکسی نگرفتیم و حالا پشیمانیم.
  - topic: mixed
    difficulty: 3
    translate: اگر خوابیده بودم، الان خسته نبودم.
    hint: با `If` شروع کنید
    answer: If I <had> (slept|gone to bed|gone to sleep|had some sleep), I <would not> (be|feel) tired (now|right now).
    why: شرط در گذشته است و نتیجه در حال.
  - topic: mixed
    difficulty: 3
    translate: اگر به قطار رسیده بودیم، الان خانه بودیم.
    hint: با `If` شروع کنید و `catch` را به کار ببرید
    answer: If we <had caught> the train, we <would be> (at|) home (now|by now|right now).
    why: برای «الان» `would be` می‌آید.
  - topic: present-wish
    difficulty: 1
    write: آرزویی دربارهٔ شهرتان بنویسید که امروز واقعیت ندارد. با `I wish my city` شروع کنید.
    needs: |
      I wish my city (were|was|had|could|would|did|VERB_PAST|ADV VERB_PAST) = عبارت `I wish my city` و فعل گذشته
    min_words: 6
    answer:
      - I wish my city had more parks.
      - I wish my city were cleaner.
    why: آرزوی حال فعل گذشته می‌گیرد.
  - topic: regret
    write: با `I wish` یا `If only` و واژهٔ `school` یک حسرت خودتان از دوران مدرسه را بنویسید.
    needs: |
      (I wish|If only) ... had ... VERB_PP = حسرت با `had` و قسمت سوم
      school = واژهٔ `school`
    min_words: 7
    answer:
      - I wish I had worked harder at school.
      - If only I had learned French at school!
    why: دوران مدرسه گذشته است.
  - topic: mixed
    write: صبحانه نخوردید و حالا گرسنه‌اید. با `if` و واژه‌های `breakfast` و `now` یک شرطی ترکیبی بنویسید.
    needs: |
      (if|if only) I had ... breakfast = شرط گذشته دربارهٔ صبحانه
      (would|would not) (VERB|be|feel) = نتیجه با `would` و فعل ساده
      now = واژهٔ `now`
    min_words: 9
    answer:
      - If I had eaten breakfast, I would not be hungry now.
      - I would feel better now if I had had breakfast.
    why: شرط مال صبح است و نتیجه مال الان.
