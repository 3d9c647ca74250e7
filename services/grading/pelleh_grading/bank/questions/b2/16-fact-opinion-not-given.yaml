questions:
  - topic: true-false
    difficulty: 1
    choose: |
      Text: The Rose Library opened in 1962. It lends books free of charge, but members pay a small fee for films.
      Statement: Borrowing a film costs nothing.
    options: True | False | Not given
    answer: "False"
    why: متن می‌گوید برای فیلم پول می‌گیرند.
  - topic: true-false
    choose: |
      Text: Saffron is picked by hand in the early morning. The harvest lasts only a few weeks, so whole families take part.
      Statement: Saffron is the most expensive spice in the world.
    options: True | False | Not given
    answer: Not given
    why: متن از قیمت چیزی نمی‌گوید و دانستهٔ شما ملاک نیست.
  - topic: true-false
    choose: |
      Text: Dr Moradi planned to study the island's turtles for one summer. In the end, she stayed for six years.
      Statement: Her stay was longer than she had intended.
    options: True | False | Not given
    answer: "True"
    why: شش سال از یک تابستان بیشتر است.
  - topic: true-false
    difficulty: 3
    choose: |
      Text: The company tested a four-day week. Staff took fewer sick days, and the amount of work done stayed the same.
      Statement: The company will keep the four-day week.
    options: True | False | Not given
    answer: Not given
    why: از تصمیم آیندهٔ شرکت حرفی نیست.
  - topic: paraphrase
    choose: |
      Text: Wolves rarely come near the village, although a few are seen in very hard winters.
      Statement: Wolves never approach the village.
    options: True | False | Not given
    answer: "False"
    why: «به‌ندرت» با «هرگز» تناقض دارد.
  - topic: paraphrase
    choose: |
      Text: The old mill no longer produces flour. Today it houses a small museum and a tea shop.
      Statement: Flour was once made in the building.
    options: True | False | Not given
    answer: "True"
    why: عبارت `no longer` یعنی قبلاً چنین بوده است.
  - topic: paraphrase
    difficulty: 3
    choose: |
      Text: Not all of the paintings in the collection are originals.
      What can we be sure of?
    options: At least one is a copy. | All of them are copies. | Most of them are copies.
    answer: At least one is a copy.
    why: «نه همه» تعداد را معلوم نمی‌کند.
  - topic: fact-opinion
    difficulty: 1
    choose: کدام جمله از نقد یک فیلم را می‌توان با سند آزمود؟
    options: It lasts two hours. | It is far too long. | It deserves a prize. | Its music is lovely.
    answer: It lasts two hours.
    why: مدت فیلم اندازه‌گرفتنی است.
  - topic: fact-opinion
    choose: |
      Text: (A) The stadium has 40,000 seats. (B) It took three years to build. (C) The money should have gone to schools.
      Which sentence gives the writer's opinion?
    options: A | B | C
    answer: C
    why: ساخت `should have` داوری نویسنده است.
  - topic: fact-opinion
    difficulty: 3
    choose: |
      Text: The firm claims that its drink improves memory. No independent study has been published.
      How does the writer treat the firm's statement?
    options: with doubt | as a proven fact | as a proven lie
    answer: with doubt
    why: نویسنده فقط ادعا را نقل می‌کند و از نبود پژوهش می‌گوید.
  - topic: fact-opinion
    difficulty: 1
    fill: According ___ local farmers, the lake is shrinking.
    answer: to
    why: منبع با `according to` معرفی می‌شود.
  - topic: fact-opinion
    fill: The article praises one side and ignores the other, so it is ___.
    hint: «جانب‌دارانه»
    answer: (biased|one-sided)
    why: متن یک‌طرفه `biased` است.
  - topic: fact-opinion
    fill: The sentence "Jazz is boring" is not a fact but an ___.
    answer: opinion
    why: «خسته‌کننده» داوری شخصی است.
  - topic: true-false
    fill: |
      Text: The ferry leaves at dawn in summer. In winter, strong winds often delay it until noon.
      Winter delays are caused by the ___.
    hint: یک واژه از متن
    answer: (winds|wind|strong winds)
    why: متن علت تأخیر را باد می‌داند.
  - topic: true-false
    difficulty: 3
    fill: |
      Text: The first clocks in the town were made of wood. Iron replaced it in 1700, and steel came much later.
      The statement "The earliest clocks were iron" is false, because they were made of ___.
    hint: یک واژه از متن
    answer: wood
    why: واژهٔ `earliest` بازگویی `first` است.
  - topic: true-false
    fill: A statement is false only if the text ___ it.
    hint: «نقض می‌کند»
    answer: contradicts
    why: نبودن در متن برای نادرست بودن کافی نیست.
  - topic: paraphrase
    fill: |
      Text: Just 12% of the students walk to college.
      Only a small ___ of the students go on foot.
    hint: «اقلیت»
    answer: minority
    why: دوازده درصد کمتر از نصف است.
  - topic: paraphrase
    difficulty: 1
    fill: |
      Text: The mine used to employ children, but this ended in 1910.
      After 1910, children no ___ worked there.
    answer: longer
    why: کاری که تمام شده با `no longer` بازگو می‌شود.
  - topic: paraphrase
    fill: |
      Text: Drivers must be eighteen or older.
      Drivers must be at ___ eighteen.
    answer: least
    why: «یا بیشتر» همان «دست‌کم» است.
  - topic: fact-opinion
    translate: آن‌ها ادعا می‌کنند که این دارو بی‌خطر است.
    answer: They <(claim|are claiming)> that this (medicine|drug|medication) is (safe|harmless).
    why: حرف ثابت‌نشده با `claim` نقل می‌شود.
  - topic: fact-opinion
    translate: به گفتهٔ پلیس، جاده بسته است.
    answer:
      - <According to> (the|) police, the road is (closed|blocked).
      - The road is (closed|blocked), <according to> (the|) police.
    why: این عبارت منبع خبر را نشان می‌دهد.
  - topic: fact-opinion
    difficulty: 1
    translate: این یک واقعیت است، نه یک نظر.
    answer:
      - (This|It|That) is a <fact>, (|and) not an <opinion>.
      - (This|It|That) is a <fact> rather than an <opinion>.
    why: واقعیت آزمودنی است و نظر داوری.
  - topic: true-false
    translate: هیچ مدرکی در متن وجود ندارد.
    hint: با `There`
    answer: There is (no|not any) <(evidence|proof)> in the (text|passage).
    why: واژهٔ `evidence` ناشمار است.
  - topic: true-false
    difficulty: 3
    translate: این جمله متن را نقض می‌کند.
    answer: This (sentence|statement) <contradicts> the (text|passage).
    why: این فعل حرف اضافه نمی‌گیرد.
  - topic: paraphrase
    translate: اکثریت معلمان موافق‌اند.
    hint: با اسمِ «اکثریت»
    answer: (The|A) <majority of> (|the) teachers (agree|agrees|are in agreement).
    why: پس از `majority` حرف `of` می‌آید.
  - topic: paraphrase
    translate: آن‌ها دیگر اینجا زندگی نمی‌کنند.
    hint: با `longer`
    answer:
      - They <no longer> live here.
      - They are <no longer> living here.
      - They do not live here <any longer>.
    why: با `no longer` فعل مثبت می‌ماند.
  - topic: paraphrase
    translate: این پرنده‌ها به‌ندرت آواز می‌خوانند.
    answer:
      - These birds <(rarely|seldom|hardly ever)> sing.
      - These birds sing <(rarely|only rarely)>.
    why: این قید پیش از فعل اصلی می‌آید.
  - topic: fact-opinion
    write: دربارهٔ شهرتان یک واقعیت با عدد بنویسید و سپس یک نظر با `should` یا `arguably`.
    needs: |
      NUMBER = واقعیتی با عدد
      (should|arguably) = نظری با `should` یا `arguably`
    min_words: 9
    answer:
      - My city has three universities. It should have more parks.
      - Our town has two museums. It is arguably the nicest place in Iran.
    why: عدد را می‌شود آزمود، ولی داوری را نه.
  - topic: true-false
    difficulty: 3
    write: |
      متن: `The hotel has a pool.` گزاره: `The pool is heated.`
      با یکی از سه پاسخ آزمون و `because` به انگلیسی بگویید گزاره چه وضعی دارد و چرا.
    needs: |
      not given = پاسخ درست از میان سه پاسخ
      because = دلیل با `because`
    min_words: 8
    answer:
      - It is not given because the text says nothing about heating.
      - The answer is not given, because we only know that there is a pool.
    why: متن گرم بودن استخر را نه تأیید می‌کند و نه رد.
  - topic: paraphrase
    write: جملهٔ `Nine out of ten passengers were satisfied` را بدون عدد و با برابر انگلیسیِ اسمِ «اکثریت» بازگو کنید.
    needs: |
      majority ... (satisfied|happy|pleased|content) = واژهٔ `majority` و راضی بودن
    min_words: 5
    answer:
      - The majority of passengers were satisfied.
      - A large majority of the passengers were happy.
    why: نه نفر از ده نفر اکثریت است.
