questions:
  - topic: negatives
    difficulty: 1
    choose: We ___ need a taxi.
    options: don't | doesn't | aren't
    answer: don't
    why: منفیِ حال ساده با `we` می‌شود `don't`.
  - topic: negatives
    choose: Babak ___ get up early.
    options: doesn't | don't | isn't
    answer: doesn't
    why: بابک یک نفر است و `doesn't` می‌گیرد.
  - topic: negatives
    difficulty: 3
    choose: My aunt doesn't ___ a computer.
    options: have | has | got
    answer: have
    why: بعد از `doesn't` شکل سادهٔ فعل می‌آید.
  - topic: yes-no
    difficulty: 1
    choose: ___ you walk to work?
    options: Do | Does | Are
    answer: Do
    why: با `you` و فعل معمولی `do` می‌آید.
  - topic: yes-no
    difficulty: 3
    choose: ___ your sister hungry?
    options: Is | Does | Do
    answer: Is
    why: کلمهٔ `hungry` صفت است و فعل `be` می‌خواهد.
  - topic: yes-no
    choose: Does Neda teach English? Yes, she ___.
    options: does | is | do
    answer: does
    why: جواب کوتاه همان فعل کمکیِ سؤال را دارد.
  - topic: yes-no
    choose: Does this bus ___ to the hospital?
    options: go | goes | is go
    answer: go
    why: بعد از `does` فعل پسوند ندارد.
  - topic: wh-questions
    choose: می‌خواهید بپرسید «کجا درس می‌خوانی؟». کدام درست است؟
    options: Where do you study? | Where you study? | Where are you study?
    answer: Where do you study?
    why: بعد از `where` فعل کمکی `do` لازم است.
  - topic: wh-questions
    choose: جواب مناسب `What does Hamid do?` کدام است؟
    options: He is a pilot. | He is very tired. | Yes, he does.
    answer: He is a pilot.
    why: این سؤال دربارهٔ شغل است.
  - topic: wh-questions
    difficulty: 1
    choose: ___ do you read? In the evening.
    options: When | Where | What
    answer: When
    why: جواب یک زمان است.
  - topic: negatives
    fill: My parents ___ speak German.
    hint: منفیِ حال ساده
    answer: do not
    why: فاعل جمع `don't` می‌گیرد.
  - topic: negatives
    fill: This camera ___ work.
    hint: منفیِ حال ساده
    answer: does not
    why: دوربین یعنی `it` و `doesn't` می‌گیرد.
  - topic: negatives
    fill: Roya drinks tea, but she doesn't ___ coffee.
    hint: همان فعلِ «نوشیدن»
    answer: drink
    why: بعد از `doesn't` فعل `s` ندارد.
  - topic: yes-no
    difficulty: 1
    fill: ___ he know your name?
    hint: فعل کمکی حال ساده
    answer: Does
    why: سؤال با `he` به `does` نیاز دارد.
  - topic: yes-no
    difficulty: 3
    fill: ___ Sina's friends play tennis?
    hint: فعل کمکی حال ساده
    answer: Do
    why: فاعل `friends` است که جمع است.
  - topic: yes-no
    fill: Do you eat fish? No, I ___.
    answer: do not
    why: جواب کوتاه منفی `No, I don't` است.
  - topic: wh-questions
    fill: What ___ your cat eat?
    hint: فعل کمکی حال ساده
    answer: does
    why: فاعل یک گربه است.
  - topic: wh-questions
    difficulty: 1
    fill: ___ does Emma work? In an office.
    answer: Where
    why: جواب یک جاست.
  - topic: wh-questions
    fill: When does the film ___?
    hint: «شروع می‌شود»
    answer: (start|begin)
    why: بعد از `does` فعل ساده می‌آید.
  - topic: negatives
    translate: من گوشت نمی‌خورم.
    answer: I <do not> eat meat.
    wrong: |
      I not eat meat. = پیش از `not` فعل کمکی `do` لازم است.
    why: منفی با `don't` ساخته می‌شود.
  - topic: negatives
    translate: علی اینجا زندگی نمی‌کند.
    answer: Ali <does not live> here.
    why: بعد از `doesn't` فعل ساده می‌آید.
  - topic: negatives
    translate: آن‌ها فارسی نمی‌فهمند.
    answer: They <(do not|cannot)> understand (Persian|Farsi).
    why: با `they` می‌گوییم `don't`.
  - topic: yes-no
    translate: آیا پدرم را می‌شناسی؟
    answer: <Do> you know my (father|dad)?
    why: سؤال با `Do you` شروع می‌شود.
  - topic: yes-no
    difficulty: 3
    translate: آیا مینا دوچرخه دارد؟
    answer:
      - <Does> Mina <have> a (bike|bicycle)?
      - <Has> Mina <got> a (bike|bicycle)?
    why: بعد از `does` فعل `has` به `have` برمی‌گردد.
  - topic: wh-questions
    translate: برادرت کجا کار می‌کند؟
    answer:
      - Where <does> your brother <work>?
      - Where <is> your brother <working>?
    wrong: |
      Where your brother works? = بعد از `where` فعل کمکی `does` را بیاورید.
    why: ترتیب سؤال `where`، `does`، فاعل و فعل ساده است.
  - topic: wh-questions
    translate: چه لازم داری؟
    answer: What <do> you need?
    why: بعد از `what` فعل کمکی می‌آید.
  - topic: wh-questions
    difficulty: 3
    translate: این مغازه کِی بسته می‌شود؟
    answer: (When|What time) <does> this (shop|store) <(close|shut)>?
    why: مغازه یعنی `it` و `does` می‌خواهد.
  - topic: negatives
    write: یک چیز را بگویید که شما نمی‌خورید یا نمی‌نوشید.
    needs: |
      I (do not|do not usually|do not often|do not ever|never) (eat|drink) WORD = جمله با `I don't` یا `I never`، فعل و یک خوراکی
    min_words: 4
    answer:
      - I don't eat fish.
      - I do not drink tea.
    why: پیش از فعل `don't` می‌آید.
  - topic: yes-no
    write: از همکار تازه‌تان با `do` یک سؤال بله یا نه دربارهٔ زندگی‌اش بپرسید.
    needs: |
      do you VERB = سؤال با `Do you` و فعل ساده
    min_words: 3
    answer:
      - Do you live in Karaj?
      - Do you have a sister?
    why: سؤال با `Do you` و فعل ساده ساخته می‌شود.
  - topic: wh-questions
    difficulty: 3
    write: با `Where` یا `When` و یک فعل معمولی دربارهٔ عادت‌های یک نفرِ دیگر، مثلاً مادرِ دوستتان، سؤال کنید.
    needs: |
      (where|when) (does|do your|do his|do her|do their|do the|do they) WORD ... VERB = کلمهٔ پرسشی، `do` یا `does`، فاعل و فعل ساده
    min_words: 4
    answer:
      - Where does your mother work?
      - When does she get up?
    why: برای یک نفرِ دیگر `does` و فعل ساده می‌آید.
