questions:
  - topic: b2-01
    fill: If the firefighters ___ later, the whole building would have burned.
    hint: شکل درست `come`
    answer: had come
    why: شرط خیالی گذشته ماضی بعید می‌خواهد.
  - topic: b2-01
    translate: اگر باران نباریده بود، قدم می‌زدیم.
    hint: دربارهٔ گذشته؛ با `If it` شروع کنید
    answer: If it <had not> (rained|been raining), we <would have> (walked|gone for a walk|taken a walk|had a walk|gone walking|gone for a stroll).
    why: هر دو بخش خلاف واقعیت گذشته‌اند.
  - topic: b2-02
    choose: That ~faucet/tap~ has been dripping for weeks. I wish somebody ___ it.
    options: would fix | will fix | has fixed | fixes
    answer: would fix
    why: خواستن تغییر از دیگری با `would` می‌آید.
  - topic: b2-02
    translate: کاش آن ایمیل را نفرستاده بودم.
    answer: (I wish|If only) I <had (not|never) sent> (that|the) (email|e-mail).
    why: حسرت گذشته با `had` و قسمت سوم می‌آید.
  - topic: b2-03
    choose: The engine is still warm, so someone ___ the car recently.
    options: must have used | should have used | needn't have used | can't have used
    answer: must have used
    why: از روی مدرک مطمئنیم.
  - topic: b2-03
    translate: باید به پدرت می‌گفتی.
    hint: ولی نگفتی
    answer: You <(should|ought to) have told> your (father|dad).
    why: کار درست انجام نشده است.
  - topic: b2-04
    fill: Come at seven. We ___ dinner by then.
    hint: آیندهٔ کامل از `eat`
    answer: will have eaten
    why: کار پیش از ساعت هفت تمام می‌شود.
  - topic: b2-04
    choose: While you're sitting in class tomorrow, I ___ across the desert.
    options: will be riding | will have riding | have ridden | was riding
    answer: will be riding
    why: کار در آن زمان آینده در جریان است.
  - topic: b2-05
    translate: دادم کامپیوترم را تعمیر کردند.
    hint: با ساخت سپردن کار
    answer: I <(had|got) my computer (repaired|fixed|mended)>.
    why: مفعول میان `have` و قسمت سوم می‌آید.
  - topic: b2-05
    fill: The votes are still ___ counted, so there is no result yet.
    answer: being
    why: مجهول استمراری `being` دارد.
  - topic: b2-06
    fill: Professor Hill, ___ books are read everywhere, has never owned a computer.
    answer: whose
    why: «که کتاب‌هایش» مالکیت است.
  - topic: b2-06
    choose: The Louvre, ___ was once a palace, is now a museum.
    options: which | that | where | what
    answer: which
    why: توضیح اضافه با `which` می‌آید.
  - topic: b2-07
    choose: The guard reminded ___ our badges.
    options: us to wear | to us to wear | us wearing | that wear
    answer: us to wear
    why: پس از `remind` شخص و مصدر می‌آید.
  - topic: b2-07
    translate: مرا به تقلب کردن متهم کردند.
    hint: با `They` و فعل `cheat`
    answer: They <accused me of (cheating|having cheated)>.
    why: پس از `accuse` حرف `of` و فعل `ing`دار می‌آید.
  - topic: b2-08
    fill: I don't remember ___ this photo, but it's on my phone.
    hint: شکل درست `take`
    answer: (taking|having taken)
    why: خاطرهٔ کار با `ing` می‌آید.
  - topic: b2-08
    translate: به شب کار کردن عادت دارم.
    answer: I <am (used|accustomed) to working> (at night|nights|night shifts|during the night).
    why: پس از `be used to` فعل `ing` می‌گیرد.
  - topic: b2-09
    choose: Our route crosses ___ and ends at Lake Chad.
    options: the Sahara | Sahara | a Sahara
    answer: the Sahara
    why: نام بیابان `the` می‌گیرد.
  - topic: b2-09
    translate: بیشتر مردم موسیقی دوست دارند.
    hint: دربارهٔ مردم به‌طور کلی
    answer: <(Most|The majority of) people> (like|love|enjoy) <music>.
    why: در کلی‌گویی حرف تعریف نمی‌آید.
  - topic: b2-10
    fill: The referee's decision was ___, and the fans were right to be angry.
    hint: از `fair`
    answer: unfair
    why: معنای منفی با `un` ساخته می‌شود.
  - topic: b2-10
    fill: The patient has shown a slight ___ since Monday.
    hint: از `improve`
    answer: improvement
    why: پس از صفت اسم لازم است.
  - topic: b2-11
    choose: We need a new slogan. Can anyone ___ one?
    options: come up with | look into with | put off to | take on to
    answer: come up with
    why: به فکری رسیدن `come up with` است.
  - topic: b2-11
    translate: او پیشنهاد ما را رد کرد.
    hint: با فعل عبارتی
    answer:
      - (He|She) <turned down> our (offer|proposal|suggestion).
      - (He|She) <turned> our (offer|proposal|suggestion) <down>.
    why: رد کردن `turn down` است.
  - topic: b2-12
    choose: An invitation from Manchester is dated 08/06. Which month is that?
    options: June | August | May | July
    answer: June
    why: در بریتانیا ماه دوم نوشته می‌شود.
  - topic: b2-12
    fill: The exhibition runs March ___ October.
    hint: «تا پایانِ» به شیوهٔ آمریکایی
    answer: through
    why: این واژه ماه آخر را هم شامل می‌شود.
  - topic: b2-13
    choose: در گفتار تند، در `old man` کدام صدا اغلب شنیده نمی‌شود؟
    options: d | m | n | o
    answer: d
    why: این صدا میان دو همخوان می‌افتد.
  - topic: b2-13
    fill: A teenager says, "They wanna join." Written in full, it is "They ___ join."
    answer: want to
    why: شکل گفتاری در نوشتن باز می‌شود.
  - topic: b2-14
    choose: A guide says, "The wall was built in 1520, or rather 1530, and repaired in 1600." When was it built?
    options: 1530 | 1520 | 1600
    answer: 1530
    why: پس از `or rather` گفتهٔ درست می‌آید.
  - topic: b2-14
    fill: That's enough about diet. Let's move ___ to exercise.
    answer: "on"
    why: تغییر موضوع با `move on to` می‌آید.
  - topic: b2-15
    choose: An Australian friend offers you a spare ticket, and you really want it. What do you say?
    options: That would be great! | No, no, I couldn't take it. | Thanks, but I'd rather not.
    answer: That would be great!
    why: پاسخ اول جدی گرفته می‌شود.
  - topic: b2-15
    translate: ببخشید حرفتان را قطع می‌کنم، ولی سؤالی دارم.
    hint: با `Sorry`
    answer: (Sorry|I am sorry) <(to interrupt|for interrupting)> (|you), but I (have|have got) a question.
    why: با این عبارت مؤدبانه نوبت می‌گیرید.
  - topic: b2-16
    choose: |
      Text: The night train to Vienna has beds for ninety passengers. Breakfast is included in the fare.
      Statement: The night train is usually full.
    options: True | False | Not given
    answer: Not given
    why: متن از شمار مسافران واقعی چیزی نمی‌گوید.
  - topic: b2-16
    choose: |
      Text: A minority of the island's homes have running water; the rest depend on wells.
      Statement: Most homes on the island have running water.
    options: True | False | Not given
    answer: "False"
    why: اقلیت با «بیشتر» تناقض دارد.
  - topic: b2-17
    fill: The fare was $10 and is now $13, so it has risen ___ $3.
    answer: by
    why: اندازهٔ تغییر با `by` می‌آید.
  - topic: b2-17
    translate: تعداد بیماران ثابت ماند.
    answer: The number of patients <(remained|stayed) (stable|steady|constant|the same|unchanged)>.
    why: بی‌تغییر ماندن `remain stable` است.
  - topic: b2-18
    choose: The harvest failed. ___, food had to be imported.
    options: As a result | Nevertheless | Whereas | On the other hand
    answer: As a result
    why: واردات پیامد خرابی محصول است.
  - topic: b2-18
    translate: افزون بر این، این دستگاه سبک است.
    answer: <(Moreover|Furthermore|In addition|Additionally|Besides|What is more)>, (this|the) (device|machine|appliance) is (light|lightweight).
    why: این رابط دلیل هم‌جهت می‌افزاید.
  - topic: b2-19
    fill: I would be ___ if you could return my deposit.
    hint: «سپاسگزار»
    answer: (grateful|thankful|obliged)
    why: این عبارت درخواست رسمی است.
  - topic: b2-19
    choose: Since the oven is under ___, the repair should be free.
    options: warranty | refund | compensation | reference
    answer: warranty
    why: کالای ضمانت‌دار `under warranty` است.
  - topic: b2-20
    choose: Everyone is carrying flowers, so it ___ a wedding.
    options: looks like | looks as if | seems to | looks to
    answer: looks like
    why: پیش از اسم `look like` می‌آید.
  - topic: b2-20
    translate: اتاق من خیلی کوچک‌تر از اتاق توست.
    answer: My (room|bedroom) is <(much|far|a lot) smaller> than (yours|your room|your bedroom).
    why: صفت برتر با `much` یا `far` تقویت می‌شود.
