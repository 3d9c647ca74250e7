questions:
  - topic: b1-01
    fill: The bridge has been unsafe ___ the earthquake.
    hint: «از زمانِ»
    answer: (since|ever since)
    why: زلزله نقطهٔ شروع است.
  - topic: b1-01
    translate: چهار روز است که در این هتل هستیم.
    answer: We <have been> (|staying) (in|at) this hotel for four days (|now).
    why: مدتی که ادامه دارد حال کامل می‌خواهد.
  - topic: b1-02
    choose: The company ___ a new office in Dubai last October.
    options: opened | has opened | opens | has been opening
    answer: opened
    why: زمان تمام‌شده گذشتهٔ ساده می‌خواهد.
  - topic: b1-02
    translate: هنوز بلیت‌ها را نخریده‌ام.
    hint: با حال کامل و `yet`
    answer:
      - I <have not bought> the tickets yet.
      - I <have not> yet <bought> the tickets.
    why: کار تا الان انجام نشده است.
  - topic: b1-03
    fill: Soheil ___ for a new job since January.
    hint: حال کامل استمراری از `look`
    answer: has been looking
    why: جست‌وجو هنوز ادامه دارد.
  - topic: b1-03
    choose: So far the team ___ sixty trees.
    options: has planted | is planting | has been planted | plants
    answer: has planted
    why: تعداد با حال کامل ساده می‌آید.
  - topic: b1-04
    translate: قبلاً از سگ‌ها می‌ترسیدم.
    hint: با `used to`
    answer:
      - I <used to be> (afraid|scared|frightened) of dogs.
      - I <used to fear> dogs.
    why: این ترس دیگر وجود ندارد.
  - topic: b1-04
    choose: Shops ___ open on Sundays, but now most of them do.
    options: didn't use to | don't use to | weren't use to | used not
    answer: didn't use to
    why: منفی با `didn't` ساخته می‌شود.
  - topic: b1-05
    fill: I will text you when the plane ___.
    hint: شکل درست `land`
    answer: (lands|has landed)
    why: پس از `when` نشانهٔ آینده نمی‌آید.
  - topic: b1-05
    translate: اگر عجله کنی، او را خواهی دید.
    answer:
      - If you <hurry> (|up), you <will> see (him|her).
      - You <will> see (him|her) if you <hurry> (up|).
    why: شرط حال ساده است و نتیجه آینده.
  - topic: b1-06
    choose: I can't drive. If I could, I ___ a van and travel.
    options: would rent | will rent | rented | have rented
    answer: would rent
    why: نتیجهٔ خیالی `would` می‌گیرد.
  - topic: b1-06
    fill: If my kitchen ___ bigger, I would cook more often.
    hint: شکل درست `be`
    answer: (were|was)
    why: شرط خیالی فعل گذشته دارد.
  - topic: b1-07
    choose: Nobody has ever beaten her at chess. She ___ be very good.
    options: must | can't | may not | mustn't
    answer: must
    why: مدرک قوی به «حتماً» می‌رسد.
  - topic: b1-07
    translate: شاید این کلید مال رضا باشد.
    hint: با فعل وجهی
    answer:
      - This key <(might|may|could)> (be Reza's|belong to Reza).
      - This <(might|may|could)> be Reza's key.
    why: احتمال با `might` بیان می‌شود.
  - topic: b1-08
    translate: می‌دانید ایستگاه کجاست؟
    answer: Do you know <where the (station|stop|bus stop) is>?
    why: بخش دوم ترتیب خبری دارد.
  - topic: b1-08
    fill: Would you mind ___ your car a little?
    hint: شکل درست `move`
    answer: moving
    why: پس از `mind` فعل `ing` می‌گیرد.
  - topic: b1-09
    choose: The shoes that I ___ online are too small.
    options: ordered | ordered them | them ordered | was ordered
    answer: ordered
    why: ضمیر تکرار نمی‌شود.
  - topic: b1-09
    fill: That is the island ___ we spent our first summer.
    hint: واژهٔ موصولی، یک واژه
    answer: where
    why: کار در آن مکان انجام شده است.
  - topic: b1-10
    choose: ___ the high rent, they love their new home.
    options: Despite | Although | However | Because
    answer: Despite
    why: پس از جای خالی اسم آمده است.
  - topic: b1-10
    translate: اگرچه جوان است، ولی خوب رانندگی می‌کند.
    hint: با `Although` شروع کنید.
    answer:
      - Although (he|she) is young, <(he|she)> drives (|very) well.
      - Although (he|she) is young, <(he|she)> is a good driver.
    why: با `although` دیگر `but` نمی‌آید.
  - topic: b1-11
    translate: می‌خواهیم که شما برنده شوید.
    answer: We (want|would like) <you to win>.
    why: پس از `want` شخص و `to` می‌آید.
  - topic: b1-11
    fill: Good drivers avoid ___ their phones.
    hint: شکل درست `use`
    answer: using
    why: "`avoid` فعل `ing`دار می‌گیرد."
  - topic: b1-12
    choose: |
      Food was plentiful in summer, but in winter it was scarce, and the animals went hungry.

      What does "scarce" probably mean?
    options: hard to find | very tasty | easy to carry | fresh and green
    answer: hard to find
    why: گرسنگی حیوان‌ها نشانهٔ کمیابی است.
  - topic: b1-13
    fill: The first modern Olympic Games ___ in Athens in 1896.
    hint: مجهول از `hold`
    answer: were held
    why: فاعل جمع و زمان گذشته است.
  - topic: b1-13
    translate: نان این‌جا هر روز پخته می‌شود.
    answer:
      - (Bread|The bread) <is (baked|made)> here (every day|daily).
      - Here (the|) bread <is (baked|made)> (every day|daily).
      - The bread here <is (baked|made)> (every day|daily).
    why: مجهول حال با `is` ساخته می‌شود.
  - topic: b1-14
    choose: We couldn't get in because Dad ___ the keys at the beach.
    options: had dropped | has dropped | drops | was dropped
    answer: had dropped
    why: افتادن کلید اتفاق قدیمی‌تر است.
  - topic: b1-14
    fill: By the time the firefighters came, the fire had ___ out.
    hint: شکل درست `go`
    answer: gone
    why: پس از `had` شکل سوم می‌آید.
  - topic: b1-15
    fill: Lily said, "I will wait." She said that she ___ wait.
    hint: زمان را یک قدم عقب ببرید.
    answer: would
    why: "`will` به `would` تبدیل می‌شود."
  - topic: b1-15
    choose: The doctor asked me how long ___ the pain.
    options: I had had | had I had | did I have | do I have
    answer: I had had
    why: پرسش نقل‌شده ترتیب خبری دارد.
  - topic: b1-16
    choose: You dropped your glove. I'll ___ for you.
    options: pick it up | pick up it | look it after | put it off
    answer: pick it up
    why: ضمیر وسط `pick up` می‌آید.
  - topic: b1-16
    fill: My two cats don't get ___ with each other.
    hint: «کنار آمدن»
    answer: (along|on)
    why: کنار آمدن `get along with` است.
  - topic: b1-17
    translate: این جعبه به اندازهٔ کافی محکم نیست.
    answer: This box is not <(strong|firm|solid|sturdy) enough>.
    why: "`enough` پس از صفت می‌آید."
  - topic: b1-17
    choose: We can't all have a shower. There is very ___ hot water.
    options: little | few | a few | a little
    answer: little
    why: کمبودِ اسم غیرقابل‌شمارش `little` است.
  - topic: b1-18
    fill: Plug the lamp into the ___ by the bed.
    hint: «پریز»
    answer: (socket|outlet|power socket|wall socket|power outlet)
    why: پریز `socket` است.
  - topic: b1-19
    fill: Your friends don't mind the noise, ___ they?
    answer: do
    why: جملهٔ منفی دنبالهٔ مثبت دارد.
  - topic: b1-20
    choose: One moment, caller. I'll ___ you through to Mr. Diaz.
    options: put | hold | hang | leave
    answer: put
    why: وصل کردن تلفن `put through` است.
  - topic: b1-21
    translate: من مسئول این تیم هستم.
    answer: I am <(responsible for|in charge of)> this team.
    why: «مسئولِ» با `for` می‌آید.
  - topic: b1-22
    choose: I need cash, so I'm going to ___ some money from my account.
    options: withdraw | deposit | furnish | sign
    answer: withdraw
    why: برداشت پول `withdraw` است.
  - topic: b1-23
    fill: I look forward to ___ the course in September.
    hint: شکل درست `start`
    answer: starting
    why: این `to` حرف اضافه است.
  - topic: b1-24
    choose: It didn't rain for a year. ___, the lake dried up.
    options: As a result | For instance | On the other hand | First of all
    answer: As a result
    why: خشک شدن پیامد نباریدن است.
