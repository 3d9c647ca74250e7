questions:
  - topic: requests
    difficulty: 1
    choose: Would you mind ___ the window? It's hot in here.
    options: opening | open | to open | opened
    answer: opening
    why: پس از `mind` فعل `ing`دار می‌آید.
  - topic: requests
    choose: همسایه می‌پرسد `Would you mind watering my plants?` و شما با کمال میل قبول می‌کنید. چه می‌گویید؟
    options: No, not at all. | Yes, I would. | I'm afraid I can't. | Yes, I really do mind.
    answer: No, not at all.
    why: موافقت با `mind` شکل منفی دارد.
  - topic: requests
    difficulty: 1
    choose: در رستوران مؤدبانه‌ترین راه خواستن آب کدام است؟
    options: Could I have some water? | Bring me some water now. | I want you to bring water. | You must give me water.
    answer: Could I have some water?
    why: درخواست پرسشی مؤدبانه‌تر از دستور است.
  - topic: requests
    choose: Do you mind ___ I leave a little early today?
    options: if | what | to | for
    answer: if
    why: اجازه را با `Do you mind if I` می‌گیریم.
  - topic: wh-questions
    choose: Excuse me, do you know where ___?
    options: the post office is | is the post office | does the post office be | the post office
    answer: the post office is
    why: در پرسش غیرمستقیم فاعل پیش از فعل است.
  - topic: wh-questions
    choose: Could you tell me how much this lamp ___?
    options: costs | does it cost | cost it | is cost
    answer: costs
    why: "`does` حذف می‌شود و فعل `s` می‌گیرد."
  - topic: wh-questions
    difficulty: 3
    choose: I wonder why ___ to the party last night.
    options: Sina didn't come | didn't Sina come | Sina not came | did Sina not came
    answer: Sina didn't come
    why: پس از `I wonder` ترتیب خبری می‌آید.
  - topic: yes-no
    difficulty: 1
    choose: Do you know ___ this bus goes to the airport or not?
    options: whether | what | does | is
    answer: whether
    why: پرسش بله یا نه با `whether` وصل می‌شود.
  - topic: yes-no
    choose: Could you tell me if ___ a pharmacy near here?
    options: there is | is there | does there | it has there
    answer: there is
    why: پس از `if` ترتیب خبری می‌آید.
  - topic: yes-no
    difficulty: 3
    choose: شکل غیرمستقیم `Did the manager call?` را کامل کنید. `Do you know ___?`
    options: if the manager called | did the manager call | if did the manager call | if the manager calls
    answer: if the manager called
    why: "`did` می‌رود و خود فعل گذشته می‌شود."
  - topic: requests
    fill: Would you mind ___ your name on this list?
    hint: شکل درست `write`
    answer: writing
    why: "`mind` فعل `ing`دار می‌خواهد."
  - topic: requests
    fill: I'd love to drive you there, but I'm ___ I can't.
    hint: واژه‌ای برای رد مؤدبانه که معنای دیگرش «ترسیده» است
    answer: afraid
    why: "`I'm afraid` یعنی «متأسفانه»."
  - topic: requests
    difficulty: 1
    fill: Sorry to ___ you, but is this your umbrella?
    hint: «مزاحم شدن»
    answer: (bother|disturb|trouble)
    why: با این عبارت سر صحبت را مؤدبانه باز می‌کنیم.
  - topic: wh-questions
    fill: Do you know what time the pool ___ on Fridays?
    hint: شکل درست `close` در حال ساده
    answer: closes
    why: فعل بدون `does` خودش `s` می‌گیرد.
  - topic: wh-questions
    difficulty: 3
    fill: Could you tell me where you ___ those shoes?
    hint: پرسش مستقیم `Where did you buy those shoes?` است.
    answer: bought
    why: با حذف `did` فعل گذشته می‌شود.
  - topic: wh-questions
    fill: Do you know who that man ___?
    hint: پرسش مستقیم `Who's that man?` است.
    answer: is
    why: فعل به پس از فاعل می‌رود.
  - topic: yes-no
    difficulty: 1
    fill: I wonder ___ the museum is free on Sundays.
    hint: «که آیا»
    answer: (if|whether)
    why: برای «آیا» رابط لازم است.
  - topic: yes-no
    fill: Do you know if Mr. Amini ___ French?
    hint: شکل درست `speak` در زمان حال
    answer: speaks
    why: بخش دوم مثل جملهٔ خبری صرف می‌شود.
  - topic: yes-no
    fill: Could you tell me whether ___ park here?
    hint: پرسش مستقیم `Can I park here?` است.
    answer: I can
    why: فاعل و فعل وجهی به ترتیب خبری برمی‌گردند.
  - topic: requests
    translate: ممکن است به من کمک کنید؟
    hint: با `Could`
    answer: <Could you> (|please) (help me|give me a hand) (|please)?
    why: پس از `Could you` فعل ساده می‌آید.
  - topic: requests
    translate: اشکالی ندارد این‌جا بنشینم؟
    hint: با `mind`
    answer:
      - <Do you mind if I> sit (|down) here?
      - <Would you mind if I> (sat|sit) (down|) here?
      - (Do|Would) you <mind (me|my) sitting> here?
    why: اجازه برای خودتان با `if I` می‌آید.
  - topic: requests
    difficulty: 3
    translate: بی‌زحمت بیرون منتظر می‌مانید؟
    hint: با `Would you mind`
    answer: Would you mind <waiting> outside (|please)?
    why: فعل درخواست `ing` می‌گیرد.
  - topic: wh-questions
    translate: ممکن است به من بگویید بیمارستان کجاست؟
    answer:
      - (Could|Can|Would) you (|please) tell me <where the hospital is> (|please)?
      - Would you mind telling me <where the hospital is>?
    wrong: |
      Could you tell me where is the hospital? = در پرسش غیرمستقیم `is` پس از فاعل می‌آید.
    why: بخش دوم ترتیب خبری دارد.
  - topic: wh-questions
    translate: می‌دانید نیما کجا زندگی می‌کند؟
    answer: Do you know <where Nima (lives|is living)>?
    why: در بخش دوم `does` نمی‌آید.
  - topic: wh-questions
    translate: می‌دانید کلاس کی شروع می‌شود؟
    answer: Do you know (when|what time) (the|) (class|lesson) <(starts|begins|will start|will begin|is starting)>?
    why: فعل پس از فاعل می‌آید و صرف می‌شود.
  - topic: yes-no
    translate: می‌دانید این هتل گران است یا نه؟
    answer:
      - Do you know <(if|whether)> this hotel is expensive (or not|)?
      - Do you know <whether> or not this hotel is expensive?
    why: پرسش بله یا نه رابط می‌خواهد.
  - topic: yes-no
    difficulty: 3
    translate: می‌دانید آن‌ها بچه دارند یا نه؟
    answer:
      - Do you know <(if|whether)> they (have|have got) (children|kids|any children|any kids|a child) (or not|)?
      - Do you know <whether> or not they have (any|) (children|kids)?
    why: پس از `if` فعل کمکی `do` نمی‌آید.
  - topic: requests
    write: هم‌اتاقی‌تان سروصدا می‌کند. با `Would you mind` از او درخواستی بکنید.
    needs: |
      would you mind (VERB_ING|not VERB_ING|please VERB_ING|ADV VERB_ING) = `Would you mind` و فعل `ing`دار
    min_words: 5
    answer:
      - Would you mind speaking more quietly?
      - Would you mind turning off the TV?
    why: این ساخت درخواست را نرم می‌کند.
  - topic: wh-questions
    write: با `Could you tell me` و `where` از رهگذری بپرسید کتابخانه (`library`) کجاست.
    needs: |
      could you ... tell me where = آغاز مؤدبانه و `where`
      (library is|I can find) = ترتیب خبری در بخش دوم
    min_words: 7
    answer:
      - Could you tell me where the library is?
      - Excuse me, could you tell me where I can find the library?
    why: فاعل پیش از فعل می‌آید.
  - topic: yes-no
    write: با `Do you know` از کارمند هتل یک پرسش بله یا نه دربارهٔ صبحانه (`breakfast`) بپرسید.
    needs: |
      do you know (if|whether) ... breakfast = `Do you know` با `if` یا `whether` و واژهٔ `breakfast`
    min_words: 7
    answer:
      - Do you know if breakfast is free?
      - Do you know whether they serve breakfast at seven?
    why: پرسش بله یا نه با `if` وصل می‌شود.
