questions:
  - topic: b1-01
    difficulty: 1
    choose: Mr. Tan ___ this shop since he was twenty.
    options: has owned | owns | is owning | owned
    answer: has owned
    why: وضعیت از گذشته تا امروز ادامه دارد.
  - topic: b1-02
    difficulty: 1
    choose: I sent the form a week ago, but nobody has replied ___.
    options: yet | already | still | just
    answer: yet
    why: در پایان جملهٔ منفی `yet` می‌آید.
  - topic: b1-03
    choose: Your eyes are red. How long ___ at that screen?
    options: have you been looking | are you looking | do you look | have you been looked
    answer: have you been looking
    why: مدت فعالیت تا الان پرسیده شده است.
  - topic: b1-04
    difficulty: 1
    choose: This building ___ be a prison, but now it is a hotel.
    options: used to | was used | use to | has to
    answer: used to
    why: وضعیت گذشته عوض شده است.
  - topic: b1-05
    choose: The ice cream will melt ___ you put it in the freezer.
    options: unless | if | when | as soon as
    answer: unless
    why: آب می‌شود، مگر این‌که در فریزر برود.
  - topic: b1-05
    choose: We will start the meeting as soon as the director ___.
    options: arrives | will arrive | arrived | would arrive
    answer: arrives
    why: پس از رابط زمانی حال ساده می‌آید.
  - topic: b1-06
    choose: If the tickets ___ so expensive, I would go to every game.
    options: weren't | aren't | wouldn't be | won't be
    answer: weren't
    why: شرط خیالی فعل گذشته دارد.
  - topic: b1-07
    difficulty: 3
    choose: That ___ be Dina at the door. She is on a plane right now.
    options: can't | must | may | doesn't have to
    answer: can't
    why: مدرک، حدس را محال می‌کند.
  - topic: b1-08
    choose: Can you tell me how long ___?
    options: the tour takes | does the tour take | takes the tour | is the tour take
    answer: the tour takes
    why: پرسش غیرمستقیم ترتیب خبری دارد.
  - topic: b1-08
    choose: Would you mind ___ seats with me?
    options: changing | to change | change | if change
    answer: changing
    why: پس از `mind` فعل `ing` می‌گیرد.
  - topic: b1-09
    choose: We interviewed a farmer ___ land was under water.
    options: whose | who | which | that his
    answer: whose
    why: زمین مال کشاورز است.
  - topic: b1-10
    difficulty: 3
    choose: ___ feeling nervous, Lena gave an excellent talk.
    options: Despite | However | In spite | Even
    answer: Despite
    why: "`despite` بدون `of` با فعل `ing`دار می‌آید."
  - topic: b1-11
    difficulty: 3
    choose: The guide suggested ___ before the crowds came.
    options: leaving | to leave | us to leave | leave
    answer: leaving
    why: "`suggest` فعل `ing`دار می‌گیرد."
  - topic: b1-11
    difficulty: 1
    choose: The police advised drivers ___ the mountain road.
    options: not to use | don't use | not use | to not using
    answer: not to use
    why: توصیهٔ منفی با `not to` می‌آید.
  - topic: b1-13
    difficulty: 1
    choose: These paintings ___ from a museum in 1990.
    options: were stolen | stole | have stolen | were stealing
    answer: were stolen
    why: کار در گذشته روی تابلوها انجام شده است.
  - topic: b1-14
    choose: When I turned on the TV, the game ___, so I only saw the score.
    options: had ended | has ended | was ended up | ends
    answer: had ended
    why: بازی پیش از روشن کردن تمام شده بود.
  - topic: b1-15
    difficulty: 3
    choose: At the border, they asked us ___ anything to declare.
    options: whether we had | did we have | that we had | if had we
    answer: whether we had
    why: پرسش نقل‌شده رابط و ترتیب خبری دارد.
  - topic: b1-15
    choose: Years ago, Max told me he ___ never leave his village, but he did.
    options: would | will | has | was
    answer: would
    why: "`will` در نقل گذشته `would` می‌شود."
  - topic: b1-16
    difficulty: 3
    choose: I hate writing reports, so I keep putting it ___ until the last day.
    options: off | out | down | up
    answer: off
    why: "`put off` یعنی عقب انداختن."
  - topic: b1-16
    choose: The divers came up because they were running ___ air.
    options: out of | away from | off with | down to
    answer: out of
    why: "`run out of` یعنی تمام کردن."
  - topic: b1-17
    choose: It was ___ boring lecture that half the class left.
    options: such a | so | so a | too
    answer: such a
    why: گروه اسمی مفرد `such a` می‌خواهد.
  - topic: b1-19
    choose: Your parents used to live abroad, ___?
    options: didn't they | don't they | weren't they | isn't it
    answer: didn't they
    why: جمله در گذشتهٔ ساده است.
  - topic: b1-22
    difficulty: 1
    choose: The ___ of this house pay their rent to the owner every month.
    options: tenants | landlords | deposits | employers
    answer: tenants
    why: مستأجران اجاره می‌پردازند.
  - topic: b1-23
    difficulty: 3
    choose: Our team looks forward to ___ your plans.
    options: discussing | discuss | be discussed | have discussed
    answer: discussing
    why: این `to` حرف اضافه است.
