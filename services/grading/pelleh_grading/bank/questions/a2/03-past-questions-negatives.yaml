questions:
  - topic: negatives
    difficulty: 1
    choose: I ___ watch TV last night.
    options: didn't | don't | wasn't | doesn't
    answer: didn't
    why: نفی فعل در گذشته با `didn't` است.
  - topic: negatives
    choose: Farid didn't ___ his lunch.
    options: eat | ate | eats | eating
    answer: eat
    why: پس از `didn't` فعل ساده می‌آید.
  - topic: negatives
    difficulty: 3
    choose: Ten years ago we ___ a car.
    options: didn't have | didn't had | not had | weren't have
    answer: didn't have
    why: فعل `have` هم با `didn't` و شکل ساده منفی می‌شود.
  - topic: questions
    difficulty: 1
    choose: ___ you visit the museum yesterday?
    options: Did | Do | Were | Are
    answer: Did
    why: پرسش از کار دیروز با `did` شروع می‌شود.
  - topic: questions
    choose: Where did Lida ___ that hat?
    options: buy | bought | buys | buying
    answer: buy
    why: گذشته را `did` نشان داده است.
  - topic: questions
    choose: Did your team win? Yes, we ___.
    options: did | do | were | didn't
    answer: did
    why: پاسخ کوتاه فعل کمکی سؤال را تکرار می‌کند.
  - topic: questions
    difficulty: 3
    choose: Why ___ so late last night?
    options: did he come | he came | did he came | he did come
    answer: did he come
    why: پس از واژهٔ پرسشی، `did`، فاعل و فعل ساده می‌آید.
  - topic: did-or-was
    choose: ___ your parents at the airport?
    options: Were | Did | Was | Do
    answer: Were
    why: فعل جمله «بودن» و فاعل جمع است.
  - topic: did-or-was
    choose: The soup ___ hot, so I didn't eat it.
    options: wasn't | didn't | weren't | doesn't
    answer: wasn't
    why: پیش از صفت، «بودن» را منفی می‌کنیم.
  - topic: did-or-was
    difficulty: 3
    choose: Was the test easy? No, it ___.
    options: wasn't | didn't | isn't | doesn't
    answer: wasn't
    why: سؤال با `was` است، پس پاسخ هم با همان است.
  - topic: negatives
    difficulty: 1
    fill: Sorry, I ___ hear you a minute ago.
    hint: نشنیدم
    answer: (didn't|couldn't)
    why: نفی گذشته با `didn't` ساخته می‌شود.
  - topic: negatives
    fill: I saw Amir, but I didn't ___ his wife.
    hint: همان فعل اول، به شکل درست
    answer: see
    why: شکل سادهٔ `saw` می‌شود `see`.
  - topic: negatives
    difficulty: 3
    fill: Sima ___ to me last month.
    hint: گذشتهٔ منفی `write`
    answer: didn't write
    why: پس از `didn't` فعل ساده می‌ماند.
  - topic: questions
    difficulty: 1
    fill: What time ___ the concert start last night?
    answer: did
    why: پرسش گذشته فعل کمکی `did` می‌خواهد.
  - topic: questions
    fill: Did you ___ this cake? Yes, I made it this morning.
    hint: همان فعلِ پاسخ، به شکل درست
    answer: make
    why: در پرسش، `made` به شکل ساده برمی‌گردد.
  - topic: questions
    difficulty: 1
    fill: Did Kaveh pay? No, he ___.
    answer: didn't
    why: پاسخ کوتاه منفی `didn't` دارد.
  - topic: questions
    fill: ___ did you meet her? Two years ago.
    hint: واژهٔ پرسشی
    answer: (When|How long ago)
    why: پاسخ دربارهٔ زمان است.
  - topic: did-or-was
    fill: Why ___ you angry yesterday?
    hint: بودید
    answer: were
    why: «بودن» بدون `did` سؤالی می‌شود.
  - topic: did-or-was
    fill: The room was small. ___ you like it?
    hint: فعل کمکی گذشته
    answer: (Did|Didn't)
    why: فعل اصلی `like` است و `did` می‌خواهد.
  - topic: negatives
    difficulty: 1
    translate: آن‌ها نیامدند.
    answer:
      - They <didn't come>.
      - They <didn't> (show|turn) up.
    wrong: |
      They didn't came. = پس از `didn't` فعل ساده می‌آید.
    why: نفی با `didn't` و فعل ساده است.
  - topic: negatives
    translate: کلیدم را پیدا نکردم.
    answer: I <(didn't|couldn't) find> my key.
    why: پس از `didn't` شکل سادهٔ `find` می‌آید.
  - topic: negatives
    translate: ما نان نخریدیم.
    answer: We <didn't (buy|get)> (any|the|) bread.
    why: در جملهٔ منفی `bought` به `buy` برمی‌گردد.
  - topic: questions
    translate: آیا سارا را دیدید؟
    answer: <Did> you <(see|meet|visit)> (Sara|Sarah)?
    why: پرسش با `did` و فعل ساده ساخته می‌شود.
  - topic: questions
    translate: دیروز کجا رفتید؟
    answer: Where <did you go> yesterday?
    why: پس از `where` فعل کمکی می‌آید.
  - topic: questions
    difficulty: 3
    translate: او چه نوشت؟
    answer: What <did> (he|she) <write>?
    why: با `did`، فعل `wrote` ساده می‌شود.
  - topic: did-or-was
    translate: آیا گرسنه بودید؟
    answer: <Were> you hungry?
    why: پرسش با «بودن» `did` نمی‌خواهد.
  - topic: did-or-was
    difficulty: 3
    translate: من بیمار نبودم، ولی کار نکردم.
    answer:
      - I <wasn't> (sick|ill), but (I|) <didn't work>.
      - I <was not> (sick|ill), but I <didn't do any work>.
      - I <wasn't> (sick|ill), but (I|) <didn't go> to work.
    why: «بودن» خودش منفی می‌شود و `work` با `didn't`.
  - topic: negatives
    write: با `I didn't` و `yesterday` کاری را بگویید که دیروز انجام ندادید.
    needs: |
      I did not VERB = عبارت `I didn't` و فعل ساده
      yesterday = واژهٔ `yesterday`
    min_words: 4
    answer:
      - I didn't cook dinner yesterday.
      - Yesterday I didn't go to the gym.
    why: پس از `didn't` فعل ساده بیاورید.
  - topic: questions
    write: دوستتان از سفر برگشته است. با یک واژهٔ پرسشی و `did you` دربارهٔ سفرش سؤال کنید.
    needs: |
      (what|where|when|why|how|who|which) ... did you VERB = واژهٔ پرسشی، `did you` و فعل ساده
    min_words: 4
    answer:
      - What did you see there?
      - When did you come back?
    why: واژهٔ پرسشی پیش از `did` می‌آید.
  - topic: questions
    write: با `Did you` و یکی از فعل‌های `like` یا `enjoy` از مهمانتان بپرسید از غذا خوشش آمد یا نه.
    needs: |
      did you (like|enjoy) WORD = پرسش با `Did you`، فعل ساده و مفعول
    min_words: 4
    answer:
      - Did you like the food?
      - Did you enjoy your dinner?
    why: فعل پس از `Did you` پسوند نمی‌گیرد.
