questions:
  - topic: form
    difficulty: 1
    choose: The fridge was empty because the boys ___ eaten everything.
    options: had | were | have | did
    answer: had
    why: فعل کمکی گذشتهٔ کامل `had` است.
  - topic: form
    difficulty: 1
    choose: Bahar had never ___ in a plane before that day.
    options: flown | flew | fly | flying
    answer: flown
    why: پس از `had` شکل سوم می‌آید.
  - topic: form
    choose: ___ you met the manager before you started the job?
    options: Had | Were | Did | Have
    answer: Had
    why: پرسش دربارهٔ پیش از اتفاقی در گذشته است.
  - topic: order
    choose: در `When the police came, the thief had escaped` چه رخ داد؟
    options: دزد پیش از آمدن پلیس گریخت | دزد پس از آمدن پلیس گریخت | پلیس دزد را در حال فرار دید
    answer: دزد پیش از آمدن پلیس گریخت
    why: فعلِ همراه `had` زودتر رخ داده است.
  - topic: order
    difficulty: 3
    choose: Which sentence means that we heard the whole speech?
    options: When we sat down, the speech began. | When we sat down, the speech had begun. | When we sat down, the speech was ending.
    answer: When we sat down, the speech began.
    why: با دو گذشتهٔ ساده، سخنرانی پس از نشستن ما شروع شده است.
  - topic: order
    choose: By the time the doctor arrived, the baby ___ asleep.
    options: had fallen | has fallen | falls | was fallen
    answer: had fallen
    why: خوابیدن پیش از رسیدن پزشک بود.
  - topic: order
    choose: I didn't know Ehsan at first because he ___ so much.
    options: had changed | has been changing | changes | is changing
    answer: had changed
    why: تغییر پیش از آن دیدار رخ داده بود.
  - topic: narrative
    difficulty: 1
    choose: She opened the envelope, read the letter and ___.
    options: smiled | had smiled | has smiled | smiles
    answer: smiled
    why: اتفاق‌های پشت‌سرهم گذشتهٔ ساده‌اند.
  - topic: narrative
    difficulty: 3
    choose: «وقتی وارد شدم، مادرم روی مبل نشسته بود» را کامل کنید. `When I came in, my mother ___ on the sofa.`
    options: was sitting | has sat | is sitting | had been sat down
    answer: was sitting
    why: «نشسته بود» حالت همان لحظه است.
  - topic: narrative
    choose: At the gate, Jalal saw that he ___ the wrong passport.
    options: had brought | has brought | brings | was brought
    answer: had brought
    why: آوردن گذرنامه پیش از دیدن بود.
  - topic: form
    difficulty: 1
    fill: The ground was white. It had ___ during the night.
    hint: شکل درست `snow`
    answer: snowed
    why: پس از `had` شکل سوم لازم است.
  - topic: form
    fill: Taraneh failed because she ___ the questions carefully.
    hint: گذشتهٔ کامل منفی از `read`
    answer: had not read
    why: منفی با `had not` ساخته می‌شود.
  - topic: form
    difficulty: 3
    fill: We weren't hungry because we ___ a big lunch.
    hint: گذشتهٔ کامل از `have`
    answer: had had
    why: اولی فعل کمکی و دومی شکل سوم است.
  - topic: order
    difficulty: 1
    fill: By the ___ we got to the beach, the sun had gone down.
    answer: time
    why: "`by the time` یعنی «تا برسیم»."
  - topic: order
    fill: I wanted the red bike, but somebody ___ already bought it.
    answer: had
    why: خریدن پیش از خواستن من بود.
  - topic: order
    fill: After the guests had gone, we ___ the dishes and went to bed.
    hint: شکل درست `wash`
    answer: washed
    why: کار دیرتر با گذشتهٔ ساده می‌آید.
  - topic: narrative
    fill: It was a lovely morning. Birds ___ when I opened the window.
    hint: صحنهٔ در جریان، با `sing`
    answer: were singing
    why: صحنه با گذشتهٔ استمراری چیده می‌شود.
  - topic: narrative
    fill: We were crossing the field when suddenly a fox ___ out of a hole.
    hint: شکل درست `jump`
    answer: jumped
    why: اتفاق ناگهانی گذشتهٔ ساده است.
  - topic: narrative
    fill: I looked for my suitcase, but it ___.
    hint: «ناپدید شده بود»، با گذشتهٔ کامل
    answer: had (disappeared|vanished|gone)
    why: ناپدید شدن پیش از جست‌وجو رخ داده بود.
  - topic: form
    translate: آن‌ها خانه را فروخته بودند.
    answer: They <had sold> (the|their) house.
    wrong: |
      They were sold the house. = «بودند» در «فروخته بودند» `had` است.
    why: ماضی بعید با `had` ساخته می‌شود.
  - topic: form
    translate: تکالیفم را تمام نکرده بودم.
    answer: I <had not (finished|completed)> my (homework|assignments).
    why: منفیِ گذشتهٔ کامل `hadn't` است.
  - topic: form
    translate: آیا به مادرت گفته بودی؟
    answer: <Had you told> your (mother|mom|mum)?
    why: در پرسش `Had` اول می‌آید.
  - topic: order
    translate: وقتی رسیدیم، اتوبوس رفته بود.
    answer:
      - When we (arrived|got there), the bus <had> (already|) (left|gone).
      - The bus <had> (already|) (left|gone) when we (arrived|got there).
      - By the time we (arrived|got there), the bus <had> (already|) (left|gone).
    why: رفتن اتوبوس زودتر بود.
  - topic: order
    difficulty: 3
    translate: خسته بودم، چون خوب نخوابیده بودم.
    answer:
      - I was tired because I <had not slept> (|very) well.
      - I was tired because I <had slept> (badly|poorly).
    why: علت پیش از خستگی رخ داده بود.
  - topic: order
    translate: علی خوشحال بود، چون برنده شده بود.
    answer: Ali was (happy|glad|pleased) because he <had won>.
    why: برنده شدن اتفاق قدیمی‌تر است.
  - topic: narrative
    difficulty: 3
    translate: فهمیدم که کلیدم را گم کرده‌ام.
    answer: I (realized|found|found out|noticed|understood|discovered) that I <had lost> my key.
    why: پس از فعل گذشته، «گم کرده‌ام» با `had` می‌آید.
  - topic: narrative
    translate: بچه‌ها در حیاط ایستاده بودند.
    answer: The (children|kids) <(were standing|stood)> in the (yard|garden|courtyard|playground).
    why: «ایستاده بودند» حالت است، نه کاری قدیمی‌تر.
  - topic: order
    write: جمله را با گذشتهٔ کامل ادامه بدهید و کامل بنویسید. `I was late because`
    needs: |
      late because ... had ... VERB_PP = علت دیر رسیدن با `had` و شکل سوم
    min_words: 7
    answer:
      - I was late because I had missed the bus.
      - I was late because my car had broken down.
    why: علت پیش از دیر رسیدن رخ داده بود.
  - topic: form
    write: با گذشتهٔ کامل و `never` از کاری بنویسید که تا پیش از پارسال هرگز نکرده بودید.
    needs: |
      had never (VERB_PP|ADV VERB_PP) = `had never` و شکل سوم
    min_words: 6
    answer:
      - I had never driven a car before last year.
      - Before last year, I had never cooked rice.
    why: "`never` پس از `had` می‌آید."
  - topic: narrative
    difficulty: 3
    write: داستانی دوجمله‌ای بنویسید. اول با گذشتهٔ ساده بگویید به خانه (`home`) رسیدید، بعد با گذشتهٔ کامل بگویید پیش از آن چه شده بود.
    needs: |
      VERB_PAST ... home = رسیدن به خانه با گذشتهٔ ساده
      had ... VERB_PP = اتفاق قبلی با گذشتهٔ کامل
    min_words: 8
    answer:
      - I got home at six. My son had cooked dinner.
      - We came home late. Someone had broken the window.
    why: "`had` داستان را به عقب می‌برد."
