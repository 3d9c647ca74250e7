questions:
  - topic: a2-01
    difficulty: 1
    choose: A stranger knocked on our door twenty minutes ___.
    options: ago | last | before of | past
    answer: ago
    why: پس از مدت زمانِ گذشته `ago` می‌آید.
  - topic: a2-02
    difficulty: 1
    choose: Last Saturday we ___ some plants at the market.
    options: bought | buyed | buy | were buy
    answer: bought
    why: گذشتهٔ `buy` بی‌قاعده است.
  - topic: a2-03
    difficulty: 1
    choose: What time ___ home last night?
    options: did you get | did you got | you got | were you get
    answer: did you get
    why: پرسش گذشته `did` و فعل ساده دارد.
  - topic: a2-03
    choose: The waiter ___ us the right drinks, so we sent them back.
    options: didn't bring | didn't brought | wasn't bring | not brought
    answer: didn't bring
    why: پس از `didn't` فعل ساده می‌آید.
  - topic: a2-05
    difficulty: 3
    choose: Could you give me ___ about evening classes?
    options: some information | an information | some informations | many information
    answer: some information
    why: واژهٔ `information` نشمردنی است.
  - topic: a2-05
    difficulty: 1
    choose: Hurry up! We don't have ___ time before the show.
    options: much | many | a lot | a few
    answer: much
    why: وقت نشمردنی است.
  - topic: a2-07
    difficulty: 1
    choose: The river is ___ in spring than in summer.
    options: deeper | more deeper | deepest | as deep
    answer: deeper
    why: صفت کوتاه پیش از `than` پسوند `-er` می‌گیرد.
  - topic: a2-08
    choose: Of all the hotels in town, this one is ___.
    options: the worst | the baddest | worse than | the most bad
    answer: the worst
    why: صفت عالی `bad` بی‌قاعده است.
  - topic: a2-08
    choose: The second test wasn't as ___ the first.
    options: hard as | harder than | hard than | hardest as
    answer: hard as
    why: صفت ساده میان دو `as` می‌آید.
  - topic: a2-09
    difficulty: 1
    choose: They have saved enough money, and they ___ build a house.
    options: are going to | going to | will to | are going
    answer: are going to
    why: قصد با `be going to` گفته می‌شود.
  - topic: a2-10
    choose: You left your wallet at home? No problem, I ___ for lunch.
    options: will pay | paying | am pay | will paying
    answer: will pay
    why: پیشنهاد لحظه‌ای با `will` است.
  - topic: a2-12
    difficulty: 3
    choose: You ___ bring a towel. The hotel gives you one, but you can if you like.
    options: don't have to | mustn't | haven't to | aren't have to
    answer: don't have to
    why: آوردن حوله لازم نیست، ولی ممنوع هم نیست.
  - topic: a2-12
    choose: The road was closed last night, so we ___ go another way.
    options: had to | must | should | have to
    answer: had to
    why: اجبار در گذشته `had to` است.
  - topic: a2-13
    difficulty: 3
    choose: Who ___ to? I found it under my chair.
    options: does this ring belong | is this ring belonging | this ring belongs | is this ring belong
    answer: does this ring belong
    why: فعل حالت با حال ساده سؤالی می‌شود.
  - topic: a2-14
    choose: I knocked twice, but there wasn't ___ in the office.
    options: anybody | nobody | nothing | anywhere
    answer: anybody
    why: با فعل منفی `any-` می‌آید.
  - topic: a2-15
    choose: The bank ___ a mistake and sent my card to the wrong address.
    options: made | did | took | gave
    answer: made
    why: اشتباه با `make` می‌آید.
  - topic: a2-17
    choose: ___ a night in a tent?
    options: Have you ever spent | Have you ever spend | Did you ever spent | Are you ever spent
    answer: Have you ever spent
    why: تجربه با `have` و قسمت سوم پرسیده می‌شود.
  - topic: a2-17
    difficulty: 3
    choose: My grandfather has never ___ a computer class.
    options: taken | took | take | taking
    answer: taken
    why: پس از `has never` قسمت سوم می‌آید.
  - topic: a2-18
    choose: We ___ along the beach when the storm began.
    options: were walking | are walking | have walked | was walking
    answer: were walking
    why: کارِ در جریان گذشتهٔ استمراری است.
  - topic: a2-19
    difficulty: 3
    choose: We may eat outside. It depends ___ the wind.
    options: on | to | of | from
    answer: on
    why: فعل `depend` با `on` می‌آید.
  - topic: a2-19
    choose: Her parents are very proud ___ her work.
    options: of | to | for | from
    answer: of
    why: صفت `proud` با `of` می‌آید.
  - topic: a2-20
    choose: There was nothing to do at the airport, and we all felt ___.
    options: bored | boring | bore | to bore
    answer: bored
    why: احساس شخص `-ed` دارد.
  - topic: a2-21
    difficulty: 3
    choose: I don't have a suit. Could your brother ___ me one?
    options: lend | borrow | take | keep
    answer: lend
    why: دهنده `lend` می‌کند.
  - topic: a2-21
    choose: Nobody ___ me that the class was in another room.
    options: told | said | spoke | talked
    answer: told
    why: پیش از شنونده `tell` می‌آید.
