questions:
  - topic: a1-01
    difficulty: 1
    fill: Q, R, ___, T
    hint: حرف جاافتادهٔ الفبا
    answer: S
    why: بعد از «آر» حرف «اِس» می‌آید.
  - topic: a1-02
    difficulty: 1
    choose: کدام کلمه با صدایی شروع می‌شود که زبان را بین دندان‌ها می‌برد؟
    options: three | tea | she | chair
    answer: three
    why: صدای `th` با زبانِ بین دندان‌ها ساخته می‌شود.
  - topic: a1-03
    difficulty: 1
    translate: سلام، من مینا هستم و خوشحالم.
    answer:
      - (Hello|Hi), I <am> Mina and I am (happy|glad).
      - (Hello|Hi), my name <is> Mina and I am (happy|glad).
    why: نام و حال خود را با `I am` می‌گوییم.
  - topic: a1-04
    translate: مینا خلبان است.
    answer:
      - Mina is <a> pilot.
      - Mina works as <a> pilot.
    why: پیش از شغل `a` لازم است.
  - topic: a1-04
    difficulty: 1
    choose: My aunt is a cook. ___ is busy today.
    options: She | He | It | They
    answer: She
    why: برای زن `she` می‌آید.
  - topic: a1-05
    translate: آیا آن‌ها اهل کانادا هستند؟
    answer:
      - <Are they> (from Canada|Canadian|Canadians)?
      - <Do they> come from Canada?
    why: در سؤال فعل پیش از فاعل می‌آید.
  - topic: a1-06
    translate: پدربزرگم هفتاد سال دارد.
    answer: My (grandfather|grandpa|granddad) <is> seventy (years old|).
    why: سن با فعل `be` می‌آید.
  - topic: a1-06
    fill: Four ___ work in this office.
    hint: شکل درست `woman`
    answer: women
    why: جمع `woman` بی‌قاعده است.
  - topic: a1-07
    fill: Mahsa is in the car with ___ husband.
    hint: شوهرِ خودِ خانم مهسا
    answer: her
    why: صاحب زن است.
  - topic: a1-07
    translate: خواهرِ رضا معلم است.
    answer: <Reza's> sister is a teacher.
    why: صاحب اول می‌آید و `'s` می‌گیرد.
  - topic: a1-08
    choose: Kaveh wants ___.
    options: those black shoes | that black shoes | those shoes black | those blacks shoes
    answer: those black shoes
    why: کلمهٔ اشاره جمع می‌شود و صفت بدون تغییر پیش از اسم می‌آید.
  - topic: a1-09
    fill: Their baby ___ big brown eyes.
    hint: فعل «داشتن» در زمان حال
    answer: (has|has got)
    why: فاعل یک نوزاد است.
  - topic: a1-10
    translate: ما در بانک کار می‌کنیم.
    answer: We <(work|are working)> (in|at|for) (a|the) bank.
    why: فعل بلافاصله بعد از فاعل می‌آید.
  - topic: a1-11
    fill: Saeed ___ music at a school every Monday.
    hint: حال سادهٔ `teach`
    answer: teaches
    why: بعد از `ch` پسوند `es` می‌آید.
  - topic: a1-11
    choose: My friend's mother ___ bread every morning.
    options: buys | buy | buying | are buy
    answer: buys
    why: فاعل یک نفر است.
  - topic: a1-12
    difficulty: 3
    translate: پسرت کجا درس می‌خواند؟
    answer:
      - Where <does> your son <study>?
      - Where <is> your son <studying>?
    why: سؤال با `does` و فعل ساده ساخته می‌شود.
  - topic: a1-12
    choose: Our dog ___ sleep in the house.
    options: doesn't | don't | isn't | not
    answer: doesn't
    why: منفیِ حال ساده برای مفرد `doesn't` است.
  - topic: a1-13
    choose: My class is ___ Tuesday ___ nine o'clock.
    options: on, at | at, on | in, at | on, in
    answer: on, at
    why: روز `on` می‌خواهد و ساعت `at`.
  - topic: a1-13
    difficulty: 3
    fill: It is a quarter ___ twelve.
    hint: ۱۱:۴۵
    answer: (to|before|till|of)
    why: یک ربع مانده به دوازده است.
  - topic: a1-14
    translate: اینجا خیلی گرم است.
    answer:
      - <(It|The weather)> is (very|so|really) (hot|warm) (|in) here.
      - Here <it> is (very|so|really) (hot|warm).
    why: جملهٔ هوا فاعل `it` می‌خواهد.
  - topic: a1-14
    fill: It is usually windy here ___ November.
    hint: حرف اضافهٔ زمان
    answer: (in|during)
    why: پیش از ماه `in` می‌آید.
  - topic: a1-15
    translate: روی میز سه لیوان هست.
    answer:
      - <There are> three (glasses|cups) on the (table|desk).
      - On the (table|desk) <there are> three (glasses|cups).
    why: برای چند چیز `There are` می‌آید.
  - topic: a1-15
    difficulty: 1
    fill: The museum is ___ the park and the station.
    hint: «بینِ»
    answer: between
    why: میان دو جا `between` است.
  - topic: a1-16
    choose: صدای وسط کدام کلمه مثل `sit` کوتاه است؟
    options: milk | cheese | cheap | street
    answer: milk
    why: یک `i` تنها صدای کوتاه دارد.
  - topic: a1-17
    difficulty: 3
    translate: برادرم می‌خواهد سفر کند.
    answer: My brother <(wants|would like) to> travel.
    why: فعل اول `s` می‌گیرد و فعل دوم `to`.
  - topic: a1-17
    fill: My father is in the garden. Please call ___.
    hint: ضمیر به جای «پدرم»
    answer: him
    why: ضمیر مفعولی برای مرد `him` است.
  - topic: a1-18
    translate: مادرم نمی‌تواند رانندگی کند.
    answer: My (mother|mom|mum) <cannot drive>.
    why: بعد از `can't` فعل ساده می‌آید.
  - topic: a1-18
    choose: چمدانتان سنگین است و از کسی کمک می‌خواهید. چه می‌گویید؟
    options: Can you help me? | Can I help you? | Do you can help me? | Can you to help me?
    answer: Can you help me?
    why: درخواست با `Can you` و فعل ساده است.
  - topic: a1-19
    choose: We have ___ oranges, but we don't have ___ apples.
    options: some, any | any, some | an, any | any, any
    answer: some, any
    why: مثبت `some` می‌گیرد و منفی `any`.
  - topic: a1-19
    fill: My friend ___ like a glass of apple juice, please.
    hint: سفارش مؤدبانه
    answer: would
    why: عبارت `would like` برای همهٔ فاعل‌ها یکی است.
  - topic: a1-20
    translate: این دوربین چند است؟
    answer:
      - <How much> is this camera?
      - <How much> does this camera cost?
      - What is the <price> of this camera?
    why: قیمت را با `How much` می‌پرسیم.
  - topic: a1-20
    choose: در بانک می‌پرسند `How do you spell that?` چه می‌خواهند بدانند؟
    options: حرف‌های آن کلمه | قیمت آن کالا | معنی آن کلمه | روش پرداخت شما
    answer: حرف‌های آن کلمه
    why: فعل `spell` یعنی هجی کردن.
  - topic: a1-21
    difficulty: 3
    fill: Look! Two men ___ our windows.
    hint: شکل درست `clean`
    answer: are cleaning
    why: کار همین حالاست و فاعل جمع است.
  - topic: a1-21
    difficulty: 3
    choose: Nasim usually ___ tea, but now she ___ coffee.
    options: drinks, is drinking | is drinking, drinks | drink, is drinking | drinks, are drinking
    answer: drinks, is drinking
    why: عادت حال ساده است و الان حال استمراری.
  - topic: a1-22
    translate: اینجا بازی نکنید.
    answer: <Do not> play here.
    why: نهی با `Don't` ساخته می‌شود.
  - topic: a1-22
    choose: |
      THIS ENTRANCE IS CLOSED. Please use the second door on the right.
      از کجا باید وارد شوید؟
    options: درِ دوم سمت راست | درِ اول سمت راست | درِ دوم سمت چپ | از همین ورودی
    answer: درِ دوم سمت راست
    why: این ورودی بسته است و تابلو درِ دومِ سمت راست را نشان می‌دهد.
  - topic: a1-23
    fill: Where ___ your parents last night?
    hint: شکل درست `be`
    answer: were
    why: فاعل جمع و زمان گذشته است.
  - topic: a1-23
    translate: امتحان سخت نبود.
    answer: The (test|exam) <was not> (difficult|hard).
    why: «نبود» می‌شود `wasn't`.
  - topic: a1-24
    choose: I can't come to your party ___ I am sick.
    options: because | but | why | about
    answer: because
    why: بیماری دلیل نیامدن است.
  - topic: a1-24
    difficulty: 3
    translate: خانه‌ام قدیمی است، ولی دوستش دارم.
    answer: My (house|home) is old, <but> I (like|love) it.
    why: تضاد با `but` می‌آید و `like` مفعول می‌خواهد.
