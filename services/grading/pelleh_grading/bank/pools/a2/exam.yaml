questions:
  - topic: a2-01
    fill: They ___ the trip for months before they left.
    hint: گذشتهٔ سادهٔ `plan`
    answer: planned
    why: حرف آخر این فعل دو بار می‌آید.
  - topic: a2-02
    difficulty: 1
    translate: ما یک کیک درست کردیم.
    answer: We <(made|baked)> (a|one) cake.
    why: گذشتهٔ `make` می‌شود `made`.
  - topic: a2-03
    translate: این کفش‌ها را کجا خریدید؟
    answer: Where <did you (buy|get)> these shoes (|from)?
    why: پرسش گذشته با `did` و فعل ساده است.
  - topic: a2-03
    difficulty: 1
    fill: Did my letter arrive? Yes, it ___.
    answer: did
    why: پاسخ کوتاه فعل کمکی را تکرار می‌کند.
  - topic: a2-04
    choose: |
      Iman heard a cry from the garden. First, he took a lamp. Then he went out and found a baby bird, so he put it in a warm box.
      What did Iman do just before he went out?
    options: He took a lamp. | He found a bird. | He looked for a box.
    answer: He took a lamp.
    why: این کار با `first` و پیش از `then` آمده است.
  - topic: a2-05
    translate: چندتا صندلی لازم داریم؟
    answer: How <many (chairs|seats)> do we need?
    why: پس از `how many` اسم جمع می‌آید.
  - topic: a2-06
    difficulty: 1
    fill: Ankara is ___ capital of Turkey.
    hint: حرف تعریف
    answer: the
    why: پایتخت یک کشور مشخص است.
  - topic: a2-07
    choose: Boots are ___ than sandals in the snow.
    options: more useful | usefuler | most useful | very useful
    answer: more useful
    why: این صفت با `more` مقایسه می‌شود.
  - topic: a2-07
    fill: The market is ___ on Thursdays than on Mondays.
    hint: شکل مقایسه‌ای `busy`
    answer: busier
    why: حرف `y` به `i` تبدیل می‌شود.
  - topic: a2-08
    translate: او بهترین معلم ماست.
    answer: (He|She) is <our best> teacher.
    why: با `our` دیگر `the` نمی‌آید.
  - topic: a2-09
    choose: When ___ going to paint the kitchen?
    options: are you | do you | you are | will you
    answer: are you
    why: پرسش `going to` با `be` ساخته می‌شود.
  - topic: a2-10
    translate: فکر می‌کنم او خواهد آمد.
    answer: I (think|believe|guess) (he|she) <(will|is going to) come>.
    why: پیش‌بینی با `will` و فعل ساده است.
  - topic: a2-11
    fill: Show your passport and your boarding ___ at the gate.
    answer: (pass|card)
    why: کارت پرواز `boarding pass` است.
  - topic: a2-12
    difficulty: 1
    choose: Your tooth looks bad. You should ___ a dentist.
    options: see | to see | seeing | saw
    answer: see
    why: پس از `should` فعل ساده می‌آید.
  - topic: a2-12
    difficulty: 3
    translate: لازم نیست او پول بدهد.
    hint: با فاعل `He` یا `She`
    answer: (He|She) <(doesn't have to|doesn't need to|needn't)> (pay|pay money|pay any money|give money|give any money).
    why: لازم نبودن با `doesn't have to` گفته می‌شود.
  - topic: a2-13
    choose: A fish that can talk? I ___ your story.
    options: don't believe | am not believe | not believing | doesn't believe
    answer: don't believe
    why: باور کردن فعل حالت است و با `don't` منفی می‌شود.
  - topic: a2-14
    fill: The ~store/shop~ was closed, so I couldn't get ___ for dinner.
    hint: هیچ‌چیز
    answer: anything
    why: فعل منفی است، پس `any-` می‌آید.
  - topic: a2-14
    difficulty: 3
    translate: هیچ‌کس به من کمک نکرد.
    answer: <(Nobody|No one) helped> me.
    why: پس از فاعل منفی، فعل مثبت است.
  - topic: a2-15
    choose: Excuse me for a minute. I have to ___ a quick phone call to my office.
    options: make | do | catch | pass
    answer: make
    why: تماس گرفتن با `make` است.
  - topic: a2-16
    fill: These shoes are small, and my toes ___.
    hint: درد می‌کنند
    answer: (hurt|ache|are hurting|are sore)
    why: فاعل جمع `hurt` می‌گیرد.
  - topic: a2-17
    translate: من هیچ‌وقت به چین نرفته‌ام.
    answer:
      - I <have never (been|gone|traveled)> to China (|before).
      - I <have never visited> China (before|).
      - I <have not ever> (been to|visited) China.
    why: نداشتن تجربه با `have never been to` گفته می‌شود.
  - topic: a2-17
    fill: ___ your sister ever flown alone?
    answer: Has
    why: پرسش تجربه برای سوم‌شخص با `Has` است.
  - topic: a2-18
    choose: While the guests ___, the lights went out.
    options: were dancing | are dancing | was dancing | dance
    answer: were dancing
    why: کار ادامه‌دار با فاعل جمع `were` می‌گیرد.
  - topic: a2-19
    fill: Not many boys in my class are interested ___ cooking.
    answer: in
    why: صفت `interested` با `in` می‌آید.
  - topic: a2-20
    choose: I couldn't put the book down. The story was really ___.
    options: exciting | excited | bored | interested
    answer: exciting
    why: داستان علت هیجان است.
  - topic: a2-20
    difficulty: 3
    translate: آیا با پدرتان موافقید؟
    answer: <Do you agree> with your (father|dad)?
    why: فعل `agree` با `do` سؤالی می‌شود.
  - topic: a2-21
    fill: She left the room and didn't ___ goodbye.
    hint: یکی از دو فعلِ «گفتن»
    answer: say
    why: خداحافظی با `say` می‌آید.
  - topic: a2-22
    difficulty: 3
    choose: تکیهٔ اصلی `invitation` روی کدام هجاست؟
    options: اول | دوم | سوم | چهارم
    answer: سوم
    why: تکیه درست پیش از `-tion` می‌آید.
  - topic: a2-23
    choose: کدام جفت، دو نام بریتانیایی و آمریکایی برای یک چیز است؟
    options: petrol, gas | flat, elevator | queue, sidewalk | sweets, fries
    answer: petrol, gas
    why: هر دو یعنی بنزین.
  - topic: a2-24
    choose: کدام جمله دربارهٔ هوا، برای یک ایمیل درست نوشته شده است؟
    options: It's cold, so bring a coat. | It's very cold here, you need a coat. | It's cold you need a coat.
    answer: It's cold, so bring a coat.
    why: دو جمله با حرف ربط وصل شده‌اند.
