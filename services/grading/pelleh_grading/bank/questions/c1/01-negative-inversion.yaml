questions:
  - topic: adverbs
    difficulty: 1
    choose: Never before ___ such a large audience.
    options: had the choir faced | the choir had faced | the choir faced | had faced the choir
    answer: had the choir faced
    why: فعل کمکی پیش از فاعل و فعل اصلی پس از آن می‌آید.
  - topic: adverbs
    choose: Not only ___ the deadline, but they also went over budget.
    options: did they miss | they missed | did they missed | they did miss
    answer: did they miss
    why: پس از `not only` وارونگی با `did` و فعل ساده لازم است.
  - topic: adverbs
    choose: جملهٔ `Little did Kaveh suspect that he was being filmed` دربارهٔ کاوه چه می‌گوید؟
    options: اصلاً خبر نداشت | کمی شک کرده بود | از اول مطمئن بود
    answer: اصلاً خبر نداشت
    why: واژهٔ `little` در این ساختار یعنی «اصلاً».
  - topic: sequence
    difficulty: 1
    choose: No sooner had the baby fallen asleep ___ the doorbell rang.
    options: than | then | that | until
    answer: than
    why: جفتِ `no sooner` واژهٔ `than` است.
  - topic: sequence
    choose: Scarcely ___ the runway when an engine failed.
    options: had the plane left | the plane had left | hadn't the plane left | has the plane left
    answer: had the plane left
    why: ماضی بعیدِ وارونه و بدون `not` لازم است.
  - topic: sequence
    choose: ___ had the shop opened when a crowd rushed in.
    options: Hardly | Seldom | Not only | Little
    answer: Hardly
    why: ساختار `Hardly had … when` دو رویداد پیاپی را می‌رساند.
  - topic: limits
    difficulty: 3
    choose: Only when ___ how serious the leak was.
    options: the ceiling fell did we see | did the ceiling fall we saw | the ceiling fell we saw | did the ceiling fall did we see
    answer: the ceiling fell did we see
    why: بند زمان عادی می‌ماند و بند اصلی وارونه می‌شود.
  - topic: limits
    choose: On no account ___ left alone in the laboratory.
    options: should children be | children should be | shouldn't children be | should be children
    answer: should children be
    why: فقط نخستین فعل کمکی جلو می‌آید و `not` لازم نیست.
  - topic: limits
    difficulty: 3
    choose: Not until she turned forty ___ painting seriously.
    options: did Mina take up | Mina took up | took Mina up | Mina did take up
    answer: did Mina take up
    why: پس از بند `not until` بند اصلی با `did` وارونه می‌شود.
  - topic: limits
    choose: Only by cutting costs ___ survive the winter.
    options: can the hotel | the hotel can | the hotel will | the hotel does
    answer: can the hotel
    why: پس از عبارت `only by` فعل کمکی پیش از فاعل می‌آید.
  - topic: adverbs
    difficulty: 1
    fill: Rarely ___ a first novel sell so well nowadays.
    hint: فعل کمکی حال ساده
    answer: does
    why: فاعل مفرد است و وارونگی در حال ساده `does` می‌خواهد.
  - topic: adverbs
    fill: Never in my life have I ___ such sweet melons.
    hint: شکل درست `eat`
    answer: eaten
    why: پس از `have` و فاعل، قسمت سوم می‌آید.
  - topic: adverbs
    fill: Not only ___ the rooms dirty when we arrived, but the heating was also broken.
    hint: شکل درست `be`
    answer: were
    why: فعل `be` خودش پیش از فاعلِ جمع می‌آید.
  - topic: sequence
    difficulty: 1
    fill: No sooner ___ Parisa finished one report than her boss asked for another.
    answer: had
    why: رویداد نخست با ماضی بعیدِ وارونه می‌آید.
  - topic: sequence
    fill: Hardly had the paint dried ___ the cat walked across it.
    answer: (when|before)
    why: ساختار `hardly had` معمولاً با `when` کامل می‌شود.
  - topic: sequence
    fill: No ___ had the bridge been repaired than a flood damaged it again.
    answer: sooner
    why: واژهٔ `than` نشانهٔ ساختار `no sooner` است.
  - topic: limits
    difficulty: 1
    fill: Under no ___ may candidates leave the hall early.
    hint: «تحت هیچ شرایطی»
    answer: (circumstances|circumstance|conditions|condition)
    why: عبارت ثابتِ منع، `under no circumstances` است.
  - topic: limits
    difficulty: 3
    fill: Only after reading the contract twice ___ the extra fee.
    hint: با `I` و `notice` در گذشتهٔ ساده
    answer: did I notice
    why: پس از عبارت `only after` بند اصلی وارونه می‌شود.
  - topic: limits
    difficulty: 3
    fill: At no time ___ informed of the risks.
    hint: با `we` و گذشتهٔ سادهٔ `be`
    answer: were we
    why: پس از `at no time` فعل `be` پیش از فاعل می‌آید.
  - topic: adverbs
    difficulty: 1
    translate: هرگز چنین جمعیتی ندیده‌ام.
    hint: با `Never` شروع کنید؛ حال کامل و `such a crowd`
    answer: Never (|before) <have I seen> such a crowd (|before).
    wrong: |
      Never I have seen such a crowd. = پس از `Never` فعل کمکی باید پیش از فاعل بیاید.
    why: قید منفیِ آغازین، `have` را جلو می‌آورد.
  - topic: adverbs
    translate: او به‌ندرت عذرخواهی می‌کند.
    hint: با `Rarely` شروع کنید؛ فعل `apologize`
    answer: Rarely <does (he|she)> (|ever) apologize.
    why: در حال ساده برای سوم‌شخص `does` و فعل ساده می‌آید.
  - topic: adverbs
    translate: اصلاً نمی‌دانستند که ما منتظریم.
    hint: با `Little` شروع کنید؛ `know` و `wait`
    answer: Little <did they know> that we were waiting (|for them).
    why: پس از `Little` ترتیب سؤالی و فعل مثبت می‌آید.
  - topic: sequence
    difficulty: 3
    translate: همین که رسیدیم، کنسرت شروع شد.
    hint: با `No sooner` شروع کنید؛ فعل `arrive`
    answer: No sooner <(had we arrived|did we arrive) than> the concert (began|started).
    why: پس از `no sooner` وارونگی و سپس `than` می‌آید.
  - topic: sequence
    difficulty: 3
    translate: هنوز در را نبسته بودم که تلفن زنگ زد.
    hint: با `Hardly` شروع کنید.
    answer: Hardly <had I> (closed|shut) the door (when|before) (the|my) (phone|telephone) rang.
    why: برخلاف فارسی، فعل پس از `hardly` مثبت است.
  - topic: limits
    translate: تازه آن وقت مشکل را فهمیدم.
    hint: با `Only then` شروع کنید؛ فعل `understand`
    answer: Only then <did I understand> the (problem|issue).
    why: پس از `only then` گذشتهٔ ساده با `did` وارونه می‌شود.
  - topic: limits
    translate: تحت هیچ شرایطی نباید رانندگی کنید.
    hint: با `Under` شروع کنید.
    answer:
      - Under no (circumstances|circumstance|conditions|condition) <(should|must|may) you> drive.
      - Under no circumstances <are you> (|allowed) to drive.
    why: عبارت آغازین منفی است، پس فعل کمکیِ مثبت جلو می‌آید.
  - topic: limits
    translate: تا نیمه‌شب برنگشتند.
    hint: با `Not until` شروع کنید.
    answer: Not until midnight <did they> (return|come back|get back|go back).
    why: پس از `not until` و زمان، فعل مثبت و وارونه است.
  - topic: adverbs
    write: جمله‌ای با `Never have I` دربارهٔ تجربه‌ای بی‌سابقه بنویسید و در آن `such` یا `so` بیاورید (دست‌کم ۶ واژه).
    needs: |
      never have I ... VERB_PP = آغاز با `Never have I` و قسمت سوم فعل
      (such|so) = واژهٔ `such` یا `so`
    min_words: 6
    answer:
      - Never have I visited such a peaceful town.
      - Never have I worked so hard for an exam.
    why: وارونگی، بی‌سابقه بودن تجربه را برجسته می‌کند.
  - topic: sequence
    write: با `No sooner had` بگویید بلافاصله پس از رسیدنتان به جایی چه اتفاقی افتاد (دست‌کم ۹ واژه).
    needs: |
      no sooner had ... VERB_PP ... than = ساختار `No sooner had` با قسمت سوم و `than`
    min_words: 9
    answer:
      - No sooner had I reached the beach than a storm began.
      - No sooner had we entered the station than our train left.
    why: رویداد نخست پس از `had` و رویداد دوم پس از `than` می‌آید.
  - topic: limits
    write: برای محل کارتان یک قانون بنویسید که با `Under no circumstances` شروع شود و `should`، `must` یا `may` داشته باشد (دست‌کم ۷ واژه).
    needs: |
      under no circumstances (should|must|may) ... VERB = فعل کمکی پیش از فاعل و سپس فعل ساده
    min_words: 7
    answer:
      - Under no circumstances should staff smoke in the kitchen.
      - Under no circumstances may visitors enter the storeroom.
    why: فعل وجهی درست پس از عبارت منفی می‌آید.
