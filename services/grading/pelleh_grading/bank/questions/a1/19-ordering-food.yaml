questions:
  - topic: food
    difficulty: 1
    choose: کدام یک نوشیدنی است؟
    options: juice | cheese | chicken | salad
    answer: juice
    why: آبمیوه می‌شود `juice`.
  - topic: food
    difficulty: 1
    choose: I need a spoon for my ___.
    options: soup | sandwich | menu
    answer: soup
    why: سوپ را با قاشق می‌خوریم.
  - topic: food
    difficulty: 3
    choose: Hamid wants an ___.
    options: egg | rice | oranges
    answer: egg
    why: کلمهٔ `an` با یک چیزِ شمردنی می‌آید.
  - topic: some-any
    difficulty: 1
    choose: Good! We have ___ milk for breakfast.
    options: some | any | an
    answer: some
    why: در جملهٔ مثبت `some` می‌آید.
  - topic: some-any
    choose: There aren't ___ restaurants in this street.
    options: any | some | a
    answer: any
    why: در جملهٔ منفی `any` می‌آید.
  - topic: some-any
    difficulty: 3
    choose: There ___ some rice on the table.
    options: is | are | has
    answer: is
    why: برنج نشمردنی است و فعل مفرد می‌گیرد.
  - topic: ordering
    choose: پیشخدمت منتظر سفارش شماست. کدام جمله سفارش مؤدبانه است؟
    options: I'd like a salad. | I like salad very much. | You have a salad.
    answer: I'd like a salad.
    why: عبارت `I'd like` یعنی «میل دارم».
  - topic: ordering
    choose: می‌پرسند `Would you like some cake?` و شما سیر هستید. چه می‌گویید؟
    options: No, thank you. | No, I don't like. | No, I am not.
    answer: No, thank you.
    why: پیشنهاد را با `No, thank you` رد می‌کنیم.
  - topic: ordering
    choose: غذایتان تمام شده و می‌خواهید پول بدهید. چه می‌خواهید؟
    options: the ~check/bill~ | the menu | the glass
    answer: the ~check/bill~
    why: صورت‌حساب می‌شود `~check/bill~`.
  - topic: ordering
    choose: We would like two ___, please.
    options: glasses of milk | glass of milks | glasses milk
    answer: glasses of milk
    why: ظرف جمع می‌شود و بعدش `of` می‌آید.
  - topic: food
    difficulty: 1
    fill: I eat bread and ___ in the morning.
    hint: «پنیر»
    answer: cheese
    why: پنیر می‌شود `cheese`.
  - topic: food
    fill: My father drinks his coffee with ___.
    hint: «شکر»
    answer: sugar
    why: کلمهٔ `sugar` با صدای «ش» خوانده می‌شود، ولی `h` ندارد.
  - topic: food
    fill: Neda doesn't eat fish, but she eats ___.
    hint: «مرغ»
    answer: chicken
    why: مرغ می‌شود `chicken`.
  - topic: some-any
    fill: I can't cook today. We don't have ___ eggs.
    hint: «هیچ»
    answer: any
    why: با فعل منفی `any` می‌آید.
  - topic: some-any
    fill: There are ___ sandwiches in my bag.
    hint: «چند تا»، یک کلمه
    answer: (some|several)
    why: مقدار نامشخص در جملهٔ مثبت `some` است.
  - topic: some-any
    difficulty: 3
    fill: Would you like ___ soup?
    hint: «کمی»، یک کلمه
    answer: some
    why: در پیشنهاد `some` می‌آید.
  - topic: ordering
    fill: Good evening. What ___ you like?
    hint: «چه میل دارید؟»
    answer: would
    why: سؤال مؤدبانه با `would` ساخته می‌شود.
  - topic: ordering
    difficulty: 1
    fill: A bottle ___ orange juice, please.
    answer: of
    why: بعد از ظرف `of` لازم است.
  - topic: ordering
    fill: Excuse me, can we have the ___, please?
    hint: «فهرست غذا»
    answer: menu
    why: فهرست غذا می‌شود `menu`.
  - topic: food
    translate: دخترم شیر دوست ندارد.
    answer:
      - My daughter does not like <milk>.
      - My daughter dislikes <milk>.
    why: شیر `milk` است و `a` نمی‌گیرد.
  - topic: food
    translate: این غذا سرد است.
    answer: This <(food|meal|dish)> is cold.
    why: غذا می‌شود `food`.
  - topic: some-any
    translate: کمی شکر لازم دارم.
    answer: I need <(some|a little|a bit of)> sugar.
    why: «کمی» در جملهٔ مثبت `some` است.
  - topic: some-any
    translate: ما هیچ نانی نداریم.
    answer:
      - We (do not have|have not got) <any> bread.
      - We (have|have got) <no> bread.
    why: با فعل منفی `any` می‌آید.
  - topic: some-any
    difficulty: 3
    translate: آیا در جعبه هیچ پرتقالی هست؟
    answer:
      - Are there <any> oranges (in|inside) the box?
      - Is there <any> orange (in|inside) the box?
    why: در سؤال معمولی `any` با اسم جمع می‌آید.
  - topic: ordering
    translate: یک فنجان قهوه می‌خواهم.
    hint: مؤدبانه، با `would`
    answer: I <would like> (a|one) cup of coffee (|please).
    why: سفارش مؤدبانه با `would like` است.
  - topic: ordering
    difficulty: 3
    translate: کمی چای میل دارید؟
    answer:
      - <Would you like> (some|a little) tea?
      - <Do you want> (some|a little) tea?
    why: پیشنهاد با `Would you like some` ساخته می‌شود.
  - topic: ordering
    translate: دو بطری آب، لطفاً.
    answer:
      - Two <bottles of> water, please.
      - Please, two <bottles of> water.
    why: بطری جمع می‌شود و آب نه.
  - topic: ordering
    write: با `would like` و `please` یک غذا و یک نوشیدنی سفارش بدهید.
    needs: |
      (I|we) would like WORD ... (and|with) WORD = عبارت `would like` و دو سفارش
      please = کلمهٔ `please`
    min_words: 6
    answer:
      - I would like a sandwich and some tea, please.
      - I'd like chicken and a glass of juice, please.
    why: سفارش با `I would like` شروع می‌شود.
  - topic: some-any
    write: بگویید در خانه چه خوراکی‌ای دارید و چه ندارید. یک بار `some` و یک بار `any` را به کار ببرید.
    needs: |
      (have|is|are) ... some WORD = جملهٔ مثبت با `some`
      not ... any WORD = جملهٔ منفی با `any`
    min_words: 8
    answer:
      - We have some rice. We don't have any chicken.
      - There is some cheese, but there isn't any juice.
    why: مثبت `some` می‌گیرد و منفی `any`.
  - topic: food
    write: مهمان دارید. با `Would` یک خوراکی یا نوشیدنی به او تعارف کنید.
    needs: |
      would you like WORD = پیشنهاد با `Would you like` و یک خوراکی
    min_words: 4
    answer:
      - Would you like an orange?
      - Would you like some coffee?
    why: تعارف کردن با `Would you like` است.
