questions:
  - topic: reading
    difficulty: 1
    choose: |
      On Friday, Arash first washed the car. Then he went shopping. Finally, he called his mother.
      What did Arash do last?
    options: He called his mother. | He washed the car. | He went to buy some things.
    answer: He called his mother.
    why: آخرین کار با `finally` آمده است.
  - topic: reading
    choose: |
      Mona wanted to swim, but the pool was closed, so she went to the library.
      Why did Mona go to the library?
    options: The pool wasn't open. | She wanted a new book. | She didn't like swimming.
    answer: The pool wasn't open.
    why: دلیل پیش از `so` آمده است.
  - topic: reading
    difficulty: 3
    choose: |
      Before breakfast, Dara ran in the park. After breakfast, he read the news and then wrote a letter.
      What was the second thing Dara did?
    options: He had breakfast. | He read the news. | He ran in the park. | He wrote a letter.
    answer: He had breakfast.
    why: اول دوید و بعد صبحانه خورد.
  - topic: reading
    choose: |
      Sam found a bag under a tree. He took it to the police. The next day, an old woman came and thanked him.
      What did Sam take to the police?
    options: a bag | a tree | a woman
    answer: a bag
    why: ضمیر `it` به کیف برمی‌گردد.
  - topic: reading
    difficulty: 3
    choose: |
      Zari looked for her glasses in the car and in the kitchen. Finally, her son laughed and said, "They're on your head!"
      What is the best name for this story?
    options: The lost glasses | A new family car | Dinner in the kitchen
    answer: The lost glasses
    why: تمام داستان دربارهٔ گشتن دنبال عینک است.
  - topic: reading
    choose: |
      We sat by the river and started our lunch. Suddenly, it began to rain. We ran to the car and finished our food there.
      Where did they finish lunch?
    options: in the car | by the river | at home
    answer: in the car
    why: واژهٔ `there` به ماشین برمی‌گردد.
  - topic: sequence
    difficulty: 1
    choose: First, we bought the tickets. ___ we got on the train.
    options: Then | First | Ago
    answer: Then
    why: قدم بعدی با `then` می‌آید.
  - topic: sequence
    choose: We waited for three long hours. ___, the doctor came.
    options: Finally | Because | Ago
    answer: Finally
    why: پایان انتظار طولانی با `finally` گفته می‌شود.
  - topic: story-verbs
    choose: My shoes were old, ___ I bought new ones.
    options: so | because | first
    answer: so
    why: خرید کفش نتیجهٔ کهنه بودن آن است.
  - topic: story-verbs
    difficulty: 3
    choose: The boy ___ off his bike and cried.
    options: fell | felt | found | falls
    answer: fell
    why: «افتاد» `fell` است و `felt` یعنی «احساس کرد».
  - topic: sequence
    difficulty: 1
    fill: ___ day, a king came to our town.
    hint: «یک روز» در آغاز قصه
    answer: One
    why: قصه با `one day` شروع می‌شود.
  - topic: sequence
    fill: The night was quiet. ___, a dog jumped on the table.
    hint: ناگهان
    answer: (Suddenly|All of a sudden)
    why: اتفاق غیرمنتظره با `suddenly` می‌آید.
  - topic: sequence
    fill: We saw the museum. ___ that, we had ice cream.
    hint: موزه اول بود و بستنی دوم.
    answer: After
    why: «بعد از آن» می‌شود `after that`.
  - topic: reading
    difficulty: 3
    fill: |
      Hadi had dinner at seven. He did his homework at five.
      Hadi did his homework ___ dinner.
    hint: یک واژه برای ترتیب دو کار
    answer: before
    why: ساعت پنج قبل از ساعت هفت است.
  - topic: reading
    fill: |
      Nora made a cake for Ben, but Ben was out, so she gave it to Kim.
      In the end, ___ got the cake.
    hint: نام یک نفر
    answer: Kim
    why: نتیجهٔ داستان پس از `so` آمده است.
  - topic: story-verbs
    difficulty: 1
    fill: The children ___ into the sea.
    hint: گذشتهٔ `run`
    answer: ran
    why: حرف `u` به `a` تبدیل می‌شود.
  - topic: story-verbs
    fill: At midnight, Roya ___ a car outside.
    hint: گذشتهٔ `hear`
    answer: heard
    why: این فعل فقط `d` می‌گیرد.
  - topic: story-verbs
    fill: After the long walk, everyone ___ tired.
    hint: گذشتهٔ `feel`
    answer: felt
    why: گذشتهٔ این فعل به `t` ختم می‌شود.
  - topic: story-verbs
    fill: The phone rang, and Grandpa ___ up.
    hint: گذشتهٔ `wake`
    answer: woke
    why: حرف `a` به `o` تبدیل می‌شود.
  - topic: sequence
    difficulty: 1
    translate: اول، در را باز کردم.
    answer:
      - <First> I opened the door.
      - I opened the door <first>.
      - I <first> opened the door.
    why: قدم اول با `first` می‌آید.
  - topic: sequence
    translate: بعد به مدرسه رفتیم.
    answer:
      - <(Then|After that|Next|Later|Afterwards)> we went to (|the) school.
      - We <then> went to (the|) school.
      - We went to (the|) school <(then|after that|next|later|afterwards)>.
    why: «بعد» به‌تنهایی `then` است، نه `after`.
  - topic: sequence
    translate: ناگهان اتوبوس ایستاد.
    answer:
      - <(Suddenly|All of a sudden)> the bus stopped.
      - The bus <suddenly> stopped.
      - The bus stopped <suddenly>.
    why: «ناگهان» می‌شود `suddenly`.
  - topic: sequence
    difficulty: 3
    translate: سرانجام کتابش را پیدا کرد.
    answer:
      - <(Finally|In the end|At last)> (he|she) found (his|her) book.
      - (He|She) <finally> found (his|her) book.
      - (He|She) found (his|her) book <(finally|in the end|at last)>.
    why: پایان ماجرا با `finally` و فعل گذشته می‌آید.
  - topic: story-verbs
    difficulty: 1
    translate: ما صدایی شنیدیم.
    answer: We <heard> (a noise|a sound|a voice|something).
    why: گذشتهٔ `hear` می‌شود `heard`.
  - topic: story-verbs
    translate: ساعت شش بیدار شدم.
    answer:
      - I <(woke up|woke|got up)> at six (o'clock|am|in the morning|).
      - At six (o'clock|am|in the morning|) I <(woke up|woke|got up)>.
    why: گذشتهٔ `wake up` می‌شود `woke up`.
  - topic: story-verbs
    difficulty: 3
    translate: گرسنه بودم، برای همین یک موز خوردم.
    answer: I (was|felt) hungry, <(so|and so|that is why)> I (ate|had) (a|one) banana.
    why: نتیجه پس از `so` می‌آید.
  - topic: story-verbs
    translate: تلفنم در آب افتاد.
    answer: My (phone|telephone|cell phone|mobile|mobile phone) <(fell|dropped)> (in|into) (the|) water.
    why: گذشتهٔ `fall` می‌شود `fell`.
  - topic: sequence
    write: با `First` و `Then` دو کاری را که امروز صبح کردید، به‌ترتیب و در زمان گذشته بنویسید.
    needs: |
      first ... VERB_PAST ... then ... VERB_PAST = دو کار گذشته با `First` و `Then`
    min_words: 7
    answer:
      - First, I made coffee. Then I called my sister.
      - First I had breakfast, and then I went to work.
    why: واژه‌های ترتیب پیش از هر کار می‌آیند.
  - topic: story-verbs
    write: با `I was` بگویید دیشب چه حالی داشتید و با `so` و فعل گذشته بگویید در نتیجه چه کردید.
    needs: |
      I was ... so ... (VERB_PAST|did not|could not) = حال شما، سپس `so` و نتیجه در گذشته
    min_words: 6
    answer:
      - I was cold, so I closed the window.
      - I was very tired, so I went to bed.
    why: اول دلیل می‌آید و پس از `so` نتیجه.
  - topic: sequence
    write: برای داستان گربه‌ای که گم شده بود، یک جملهٔ پایانی با `Finally`، واژهٔ `cat` و فعل گذشته بنویسید.
    needs: |
      finally ... VERB_PAST = واژهٔ `Finally` و فعل گذشته
      cat = واژهٔ `cat`
    min_words: 5
    answer:
      - Finally, the cat came home.
      - Finally, we found our cat in the garden.
    why: پایان داستان با `finally` مشخص می‌شود.
