questions:
  - topic: much-many
    difficulty: 1
    choose: How ___ students are in your class?
    options: many | much | lot | a lot
    answer: many
    why: اسم جمع شمردنی `many` می‌خواهد.
  - topic: much-many
    difficulty: 1
    choose: How ___ milk does the baby drink?
    options: much | many | lot | a lot of
    answer: much
    why: شیر نشمردنی است.
  - topic: much-many
    choose: Our city has ___ parks.
    options: a lot of | much | a lot | a piece of
    answer: a lot of
    why: پیش از اسم جمع، `a lot of` درست است.
  - topic: much-many
    choose: How many ___ do you want?
    options: sandwiches | sandwich | rice | water
    answer: sandwiches
    why: پس از `how many` اسم جمع می‌آید.
  - topic: uncountables
    choose: The website has a lot of ___ about trains.
    options: information | informations | an information
    answer: information
    why: این واژه نه جمع دارد و نه `an` می‌گیرد.
  - topic: uncountables
    difficulty: 3
    choose: My aunt gave me ___ good advice.
    options: some | a | many | two
    answer: some
    why: اسم نشمردنی عدد و `a` نمی‌گیرد.
  - topic: uncountables
    difficulty: 3
    choose: The news from home ___ wonderful.
    options: was | were | are | have
    answer: was
    why: واژهٔ `news` مفرد به حساب می‌آید.
  - topic: uncountables
    choose: کدام‌یک از این وسایل خانه در انگلیسی نشمردنی است؟
    options: furniture | chair | television | bed
    answer: furniture
    why: صندلی و تخت را می‌شماریم، ولی `furniture` را نه.
  - topic: units
    difficulty: 1
    choose: Can I have a ___ of orange juice?
    options: glass | slice | piece
    answer: glass
    why: نوشیدنی را با لیوان می‌شماریم.
  - topic: units
    choose: Please buy ___ milk.
    options: two bottles of | two bottle of | two bottles | two slices of
    answer: two bottles of
    why: واحد جمع می‌شود و `of` می‌گیرد.
  - topic: much-many
    difficulty: 1
    fill: How ___ rooms does the hotel have?
    answer: many
    why: اتاق شمردنی است.
  - topic: much-many
    fill: How ___ homework did the teacher give you?
    answer: much
    why: واژهٔ `homework` نشمردنی است.
  - topic: much-many
    fill: There is a ___ of snow on the road.
    hint: زیاد
    answer: lot
    why: در جملهٔ مثبت `a lot of` می‌گوییم.
  - topic: much-many
    difficulty: 3
    fill: There weren't ___ people at the beach.
    hint: زیاد؛ یک واژه
    answer: many
    why: واژهٔ `people` جمع و شمردنی است.
  - topic: uncountables
    fill: Your money ___ on the desk.
    hint: شکل درست `be` در زمان حال
    answer: is
    why: اسم نشمردنی فعل مفرد می‌گیرد.
  - topic: uncountables
    difficulty: 3
    fill: They bought a lot of new ___ for the living room.
    hint: اثاث، مبلمان
    answer: furniture
    why: این واژه پس از `a lot of` هم جمع نمی‌شود.
  - topic: uncountables
    fill: The children have a lot of ___ for school tomorrow.
    hint: تکالیف
    answer: homework
    why: «تکالیف» در انگلیسی نشانهٔ جمع ندارد.
  - topic: units
    difficulty: 1
    fill: He asked for a cup ___ hot chocolate.
    answer: of
    why: میان ظرف و نوشیدنی `of` می‌آید.
  - topic: units
    fill: I ate three ___ of bread.
    hint: برش
    answer: (slices|pieces)
    why: پس از عدد، واحد جمع می‌شود.
  - topic: much-many
    difficulty: 1
    translate: چندتا خواهر دارید؟
    answer: How <many sisters> (do you have|have you got)?
    why: پس از `how many` اسم جمع می‌آید.
  - topic: much-many
    translate: چقدر پول لازم دارید؟
    answer: How <much> money do you need?
    why: پول نشمردنی است.
  - topic: much-many
    translate: ما آب زیادی نداریم.
    answer: We (don't have|haven't got) <(much|very much|a lot of|lots of)> water.
    why: با آب `many` نمی‌آید.
  - topic: much-many
    translate: رضا دوستان زیادی دارد.
    answer: Reza (has|has got) <(a lot of|many|lots of|plenty of)> friends.
    why: با اسم جمع `much` نمی‌آید.
  - topic: uncountables
    difficulty: 3
    translate: این اطلاعات جدید است.
    answer:
      - This <information is> new.
      - This is new <information>.
    why: واژهٔ `information` مفرد است و `this` می‌گیرد.
  - topic: uncountables
    difficulty: 3
    translate: توصیه‌های شما خوب بود.
    answer: Your <advice was> (good|useful|helpful).
    hint: واژهٔ نشمردنی این درس را به کار ببرید.
    why: واژهٔ `advice` جمع نمی‌شود و فعلش مفرد است.
  - topic: units
    translate: دو فنجان چای، لطفاً.
    hint: واحد شمارش را هم بیاورید.
    answer:
      - Two <cups of> tea, please.
      - Please, two <cups of> tea.
    why: فنجان جمع می‌شود و `of` می‌گیرد.
  - topic: units
    translate: یک بطری آب خریدم.
    answer: I (bought|got) (a|one) <bottle of> water.
    why: میان بطری و آب `of` لازم است.
  - topic: much-many
    write: با `How many` و `do you` از دوستتان دربارهٔ تعداد کتاب‌هایش سؤال کنید.
    needs: |
      how many ... books = عبارت `How many` و جمعِ «کتاب»
      do you VERB = پرسش با `do you` و فعل
    min_words: 6
    answer:
      - How many books do you have?
      - How many English books do you read every year?
    why: اسم پس از `how many` جمع است.
  - topic: much-many
    write: با `much` در یک جملهٔ منفی بگویید که وقت آزاد یا پول زیادی ندارید.
    needs: |
      (not|never) ... much ... (time|money) = جملهٔ منفی با `much` و «وقت» یا «پول»
    min_words: 5
    answer:
      - I don't have much free time.
      - I do not have much money this month.
    why: وقت و پول نشمردنی‌اند.
  - topic: units
    write: با `I drink`، یک عدد بیشتر از یک و واحد `cup`، `glass` یا `bottle` بگویید روزانه چه می‌نوشید.
    needs: |
      I ... drink = جمله با `I drink`
      NUMBER ... (cups|glasses|bottles) of WORD = عدد، واحد جمع، `of` و نوشیدنی
    min_words: 6
    answer:
      - I drink six glasses of water a day.
      - Every day I drink three cups of tea.
    why: واحد را جمع ببندید، نه نوشیدنی را.
