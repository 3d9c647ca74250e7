questions:
  - topic: a1-03
    difficulty: 1
    choose: Hello! I ___ Maryam.
    options: am | is | are | be
    answer: am
    why: با `I` فعل `am` می‌آید.
  - topic: a1-03
    difficulty: 1
    choose: Good morning, Jack. How ___ you today?
    options: are | is | am | does
    answer: are
    why: احوال‌پرسی `How are you` است.
  - topic: a1-04
    difficulty: 1
    choose: This is Mrs. Brown. ___ is our doctor.
    options: She | He | They | We
    answer: She
    why: برای یک خانم `she` می‌آید.
  - topic: a1-04
    choose: My friend Saeed is ___.
    options: an actor | actor | a actor | actors
    answer: an actor
    why: پیش از `actor` کلمهٔ `an` لازم است.
  - topic: a1-05
    difficulty: 1
    choose: ___ are your friends from? Canada.
    options: Where | When | Who | How
    answer: Where
    why: کشور را با `where` می‌پرسیم.
  - topic: a1-06
    choose: My cousin ___ eighteen years old.
    options: is | has | have | does
    answer: is
    why: سن با فعل `be` می‌آید.
  - topic: a1-06
    difficulty: 1
    choose: I have three ___ in my bag.
    options: books | book | a book | bookes
    answer: books
    why: بعد از عدد اسم جمع می‌شود.
  - topic: a1-07
    choose: Mr. Amini is at home with ___ two daughters.
    options: his | he | him | he's
    answer: his
    why: صفت ملکی برای مرد `his` است.
  - topic: a1-08
    choose: Look at ___ beautiful pictures!
    options: these | this | that | a
    answer: these
    why: اسم جمع با `these` می‌آید.
  - topic: a1-09
    difficulty: 1
    choose: Our teacher ___ a blue car.
    options: has | have | are | having
    answer: has
    why: برای یک نفرِ دیگر `has` می‌آید.
  - topic: a1-10
    difficulty: 1
    choose: My friends and I ___ in Isfahan.
    options: live | lives | are live | living
    answer: live
    why: با فاعل جمع فعل ساده می‌آید.
  - topic: a1-11
    choose: Mahsa ___ to the park every morning.
    options: goes | go | going | is go
    answer: goes
    why: با سوم‌شخص مفرد فعل پسوند می‌گیرد.
  - topic: a1-12
    difficulty: 3
    choose: Where ___ your grandmother live?
    options: does | do | is | has
    answer: does
    why: سؤالِ حال ساده برای یک نفر `does` می‌خواهد.
  - topic: a1-12
    choose: My children ___ like cheese.
    options: don't | doesn't | aren't | not
    answer: don't
    why: منفی با فاعل جمع `don't` است.
  - topic: a1-13
    choose: The English test is ___ Wednesday.
    options: on | in | at | to
    answer: on
    why: پیش از روز `on` می‌آید.
  - topic: a1-14
    choose: Take your jacket. ___ cold in the garden.
    options: It's | Is | Has | They're
    answer: It's
    why: جملهٔ هوا با `it is` می‌آید.
  - topic: a1-15
    difficulty: 3
    choose: ___ two banks in our street.
    options: There are | There is | It has | They is
    answer: There are
    why: وجودِ چند چیز را با `There are` می‌گوییم.
  - topic: a1-17
    difficulty: 3
    choose: Those are my new teachers. Do you know ___?
    options: them | they | their | him
    answer: them
    why: ضمیر مفعولیِ جمع `them` است.
  - topic: a1-17
    choose: I am tired. I want ___ home.
    options: to go | go | that go | goes
    answer: to go
    why: بعد از `want` فعل با `to` می‌آید.
  - topic: a1-18
    choose: Kaveh can ___ very fast.
    options: swim | swims | to swim | swimming
    answer: swim
    why: بعد از `can` فعل ساده است.
  - topic: a1-19
    difficulty: 3
    choose: Sorry, there isn't ___ milk for your coffee.
    options: any | some | many | no
    answer: any
    why: در جملهٔ منفی `any` می‌آید.
  - topic: a1-20
    choose: How ___ is this shirt? Twelve dollars.
    options: much | many | old | long
    answer: much
    why: قیمت را با `How much` می‌پرسیم.
  - topic: a1-21
    difficulty: 3
    choose: Listen! Your sister ___ in the kitchen.
    options: is singing | sings | are singing | sing
    answer: is singing
    why: کار همین حالا در جریان است.
  - topic: a1-23
    difficulty: 3
    choose: My brothers ___ at the station an hour ago.
    options: were | was | are | is
    answer: were
    why: فاعل جمع و زمان گذشته است.
