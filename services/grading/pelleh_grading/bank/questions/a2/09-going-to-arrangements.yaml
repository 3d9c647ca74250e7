questions:
  - topic: plans
    difficulty: 1
    choose: My friends ___ going to open a restaurant.
    options: are | is | do | have
    answer: are
    why: فاعل جمع `are` می‌گیرد.
  - topic: plans
    difficulty: 1
    choose: Negar is going to ___ history.
    options: study | studies | studying | studied
    answer: study
    why: پس از `going to` فعل ساده می‌آید.
  - topic: plans
    choose: Look at those black clouds! It ___ rain.
    options: is going to | wants to | going to | is going
    answer: is going to
    why: پیش‌بینی از روی نشانه با `be going to` است.
  - topic: plans
    choose: Next year I ___ change my job.
    options: am going to | going to | go to | am going
    answer: am going to
    why: هر سه بخش `am`، `going` و `to` لازم است.
  - topic: asking
    choose: ___ your brother going to sell his bike?
    options: Is | Does | Are | Did
    answer: Is
    why: پرسش با جلو آمدن `be` ساخته می‌شود.
  - topic: asking
    choose: We ___ going to invite many people.
    options: aren't | don't | isn't | didn't
    answer: aren't
    why: نفی را فعل `be` می‌سازد.
  - topic: asking
    difficulty: 3
    choose: Where ___ stay in Kish?
    options: are you going to | you are going to | do you going to | are you going
    answer: are you going to
    why: در پرسش، `are` پیش از فاعل می‌آید.
  - topic: arrangements
    choose: I have the tickets. We ___ to Dubai tomorrow.
    options: are flying | flying | are fly | flies
    answer: are flying
    why: برنامهٔ قطعی با حال استمراری گفته می‌شود.
  - topic: arrangements
    difficulty: 3
    choose: کدام جمله دربارهٔ یک قرار کاری در آینده است؟
    options: I'm meeting the manager next Tuesday. | I'm talking to the manager right now. | I met the manager on Tuesday morning.
    answer: I'm meeting the manager next Tuesday.
    why: واژهٔ `next` حال استمراری را به آینده می‌برد.
  - topic: arrangements
    choose: Our guests are coming ___.
    options: next Friday | in next Friday | at tomorrow | two days ago
    answer: next Friday
    why: پیش از `next` حرف اضافه نمی‌آید.
  - topic: plans
    difficulty: 1
    fill: I ___ going to wash the dishes later.
    hint: شکل درست `be` در زمان حال
    answer: am
    why: با `I` فعل `am` می‌آید.
  - topic: plans
    difficulty: 1
    fill: Pouya is ___ to buy a guitar.
    hint: واژهٔ جاافتادهٔ ساختار قصد
    answer: (going|planning)
    why: ساختار قصد `be going to` است.
  - topic: plans
    difficulty: 3
    fill: Be careful! That glass ___ fall.
    hint: پیش‌بینی از روی نشانه؛ سه واژه
    answer: is (going|about) to
    why: نشانه را می‌بینیم، پس `is going to` می‌گوییم.
  - topic: asking
    fill: What ___ the children going to eat this evening?
    hint: فعل کمکی در زمان حال
    answer: are
    why: فاعل `the children` جمع است.
  - topic: asking
    fill: Is Mitra going to drive? No, she ___.
    answer: isn't
    why: پاسخ کوتاه با همان `be` است.
  - topic: asking
    fill: I'm tired, so I'm ___ going to go out.
    hint: جمله را منفی کنید.
    answer: not
    why: واژهٔ `not` پس از `am` می‌آید.
  - topic: arrangements
    fill: We're ___ dinner with the Smiths on Sunday.
    hint: شکل درست `have` برای قرار قطعی؛ یک واژه
    answer: having
    why: قرار هماهنگ‌شده با حال استمراری می‌آید.
  - topic: arrangements
    difficulty: 3
    fill: It's May now. They're getting married in July, ___ two months.
    hint: دو ماه دیگر
    answer: in
    why: مدت مانده تا آینده با `in` می‌آید.
  - topic: arrangements
    difficulty: 1
    fill: Dad is coming home ___ month.
    hint: ماهِ بعد
    answer: next
    why: «بعد» پیش از نام زمان `next` است.
  - topic: plans
    difficulty: 1
    translate: قصد دارم فرانسوی یاد بگیرم.
    hint: با `going to`
    answer: I <am going to> (learn|study) French.
    why: با `I` می‌گوییم `am going to`.
  - topic: plans
    translate: آن‌ها قصد دارند یک خانه بخرند.
    hint: با `going to`
    answer: They <are going to> buy a (house|home).
    why: فاعل جمع `are going to` می‌گیرد.
  - topic: plans
    difficulty: 3
    translate: می‌خواهد برف بیاید.
    hint: ابرها را می‌بینید و پیش‌بینی می‌کنید.
    answer: It <is (going|about) to> snow.
    why: این «می‌خواهد» پیش‌بینی است، نه خواستن.
  - topic: asking
    translate: قصد دارید چه بپزید؟
    hint: با `going to`
    answer: What <are you going to> (cook|make|bake)?
    why: فعل `are` پیش از فاعل می‌آید.
  - topic: asking
    translate: او قصد ندارد به ما کمک کند.
    hint: با `going to`
    answer: (He|She) <is not going to> help us.
    why: نفی پس از `is` می‌آید.
  - topic: asking
    translate: آیا قصد دارید به سارا زنگ بزنید؟
    hint: با `going to`
    answer: <Are you going to> (call|phone|ring) (Sara|Sarah)?
    why: پرسش با `Are you` شروع می‌شود.
  - topic: arrangements
    translate: فردا کار می‌کنم.
    hint: برنامهٔ قطعی، با حال استمراری
    answer:
      - I <am working> tomorrow.
      - Tomorrow I <am working>.
    why: حال استمراری با `tomorrow` معنای آینده دارد.
  - topic: arrangements
    difficulty: 3
    translate: خواهرم امشب می‌آید.
    hint: قرار قطعی، با حال استمراری
    answer:
      - My sister <is (coming|arriving|coming over)> (tonight|this evening).
      - (Tonight|This evening) my sister <is (coming|arriving|coming over)>.
    why: قرار قطعی با `is` و فعل `-ing` می‌آید.
  - topic: plans
    write: با `going to` و `next year` یکی از تصمیم‌هایتان را برای سال بعد بنویسید.
    needs: |
      (am|is|are) ... going to ... VERB = فعل `be`، سپس `going to` و فعل ساده
      next year = عبارت `next year`
    min_words: 6
    answer:
      - I am going to travel next year.
      - Next year we are going to build a house.
    why: تصمیم قبلی با `be going to` گفته می‌شود.
  - topic: asking
    write: با `going to` از دوستتان دربارهٔ برنامهٔ آخر هفته‌اش (`weekend`) سؤال کنید.
    needs: |
      are you ... going to VERB = پرسش با `are you going to` و فعل
      weekend = واژهٔ `weekend`
    min_words: 6
    answer:
      - What are you going to do this weekend?
      - Are you going to study this weekend?
    why: در پرسش، `are` پیش از `you` می‌آید.
  - topic: arrangements
    write: با حال استمراریِ `meet`، `see` یا `visit` بگویید فردا (`tomorrow`) با چه کسی قرار دارید.
    needs: |
      (am|are) (meeting|seeing|visiting) WORD = حال استمراری یکی از سه فعل و نام شخص
      tomorrow = واژهٔ `tomorrow`
    min_words: 5
    answer:
      - I am meeting my cousin tomorrow.
      - Tomorrow we are visiting our teacher.
    why: قرار قطعی حال استمراری و واژهٔ زمان دارد.
