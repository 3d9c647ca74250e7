questions:
  - topic: b2-01
    difficulty: 1
    choose: If the goalkeeper had jumped sooner, he ___ the ball.
    options: would have stopped | would be stopped | will have stopped | had been stopping
    answer: would have stopped
    why: نتیجهٔ خیالی در گذشته `would have` می‌خواهد.
  - topic: b2-01
    choose: We'd never have heard of this island if a sailor ___ it to us.
    options: hadn't mentioned | hasn't mentioned | wouldn't mention | wasn't mentioned
    answer: hadn't mentioned
    why: شرط خیالی گذشته با ماضی بعید می‌آید.
  - topic: b2-02
    difficulty: 1
    choose: The ~line/queue~ is enormous. I wish we ___ our seats online last night.
    options: had reserved | have reserved | would reserve | were reserving
    answer: had reserved
    why: حسرت گذشته `had` و قسمت سوم می‌خواهد.
  - topic: b2-02
    difficulty: 3
    choose: If you hadn't thrown the map away, we ___ in circles right now.
    options: wouldn't be walking | wouldn't have walked | won't be walking | hadn't been walking
    answer: wouldn't be walking
    why: شرط گذشته است و نتیجه در حال جریان دارد.
  - topic: b2-03
    choose: Leo ___ the email. I haven't even sent it yet.
    options: can't have read | mustn't read | needn't have read | shouldn't be read
    answer: can't have read
    why: این اتفاق محال بوده است.
  - topic: b2-03
    difficulty: 3
    choose: We ran all the way, but we ___, because the show started late.
    options: needn't have rushed | mustn't have rushed | can't have rushed | didn't need rushing
    answer: needn't have rushed
    why: عجله کردیم، ولی لازم نبود.
  - topic: b2-04
    difficulty: 1
    choose: By the end of next season, she ___ in a hundred matches.
    options: will have played | has been playing | would be played | is going to playing
    answer: will have played
    why: شمار کارها تا زمانی در آینده کامل می‌شود.
  - topic: b2-05
    difficulty: 1
    choose: Our chimney is blocked, so we're ___ tomorrow.
    options: having it cleaned | having cleaned it | making it to clean | getting it cleaning
    answer: having it cleaned
    why: کار به دیگری سپرده می‌شود.
  - topic: b2-05
    difficulty: 3
    choose: The painter is thought ___ over fifty of his own works before he died.
    options: to have destroyed | that he destroyed | to be destroying | having destroyed
    answer: to have destroyed
    why: گزارش دربارهٔ گذشته مصدر کامل می‌خواهد.
  - topic: b2-06
    choose: The jury heard nine witnesses, none of ___ had seen the driver's face.
    options: whom | who | whose | which
    answer: whom
    why: پس از `of` برای آدم‌ها `whom` می‌آید.
  - topic: b2-06
    difficulty: 1
    choose: The landlord doubled the rent, ___ forced us to move.
    options: which | what | that | whom
    answer: which
    why: ضمیر به کل جملهٔ قبل برمی‌گردد.
  - topic: b2-07
    choose: The referee ___ the player of pretending to be hurt.
    options: accused | blamed | criticized | complained
    answer: accused
    why: فقط `accuse` با `of` این معنا را می‌دهد.
  - topic: b2-07
    choose: The minister ___ having met the businessman.
    options: denied | refused | disagreed | rejected
    answer: denied
    why: انکار کار گذشته با `deny` و `ing` می‌آید.
  - topic: b2-08
    difficulty: 1
    choose: After years in the army, he can't get used to ___ his own decisions.
    options: making | make | made | have made
    answer: making
    why: در این ساخت `to` حرف اضافه است.
  - topic: b2-09
    difficulty: 3
    choose: The new tax is meant to help ___.
    options: the unemployed | the unemployeds | an unemployed | the unemploying
    answer: the unemployed
    why: صفت با `the` نام یک گروه است.
  - topic: b2-10
    choose: The other team looked weak, and we made the mistake of ___ them.
    options: underestimating | overestimating | misestimated | disestimating
    answer: underestimating
    why: دست‌کم گرفتن با پیشوند `under` ساخته می‌شود.
  - topic: b2-11
    choose: Inspectors will ___ a full review of the factory's safety.
    options: carry out | come up | turn down to | take after
    answer: carry out
    why: انجام دادن بررسی `carry out` است.
  - topic: b2-14
    choose: When you plan the route, ___ in mind that some roads close in winter.
    options: bear | take | carry | put
    answer: bear
    why: عبارت ثابت `bear in mind` است.
  - topic: b2-15
    choose: If you don't mind, I'd rather ___ my salary in public.
    options: not discuss | not to discuss | don't discuss | not discussing
    answer: not discuss
    why: پس از `would rather not` فعل ساده می‌آید.
  - topic: b2-17
    choose: Tourism ___ for nearly a fifth of the island's income.
    options: accounts | counts up | makes | consists
    answer: accounts
    why: سهم با `account for` گفته می‌شود.
  - topic: b2-18
    choose: Some patients recover in days, ___ others need months.
    options: whereas | despite | nevertheless | otherwise
    answer: whereas
    why: دو گروه در یک جمله مقایسه می‌شوند.
  - topic: b2-18
    difficulty: 3
    choose: The operation has risks, but they are ___ by the likely benefits.
    options: outweighed | overweighted | outgrown | overloaded
    answer: outweighed
    why: چربیدن یک طرف بر دیگری `outweigh` است.
  - topic: b2-19
    choose: With the airport closed, we had no choice ___ to drive.
    options: but | than | unless | instead
    answer: but
    why: عبارت ثابت `no choice but to` است.
  - topic: b2-20
    difficulty: 3
    choose: The copy is good, but it's not ___ as detailed as the original.
    options: nearly | hardly | far | much more
    answer: nearly
    why: ساخت `not nearly as` فرق زیاد را می‌رساند.
