questions:
  - topic: nouns
    difficulty: 1
    choose: Play is important for a child's ___.
    options: development | develop | developed | developer
    answer: development
    why: پس از ملکی، اسمِ «رشد» لازم است.
  - topic: nouns
    choose: The singer's ___ among teenagers keeps growing.
    options: popularity | popular | popularness | popularly
    answer: popularity
    why: اسمِ `popular` با `-ity` ساخته می‌شود.
  - topic: nouns
    choose: We couldn't see anything in the ___ of the cave.
    options: darkness | darken | darkly | darkment
    answer: darkness
    why: پسوند `-ness` از صفت اسم می‌سازد.
  - topic: describing
    difficulty: 1
    choose: Smoking is ___ to your lungs.
    options: harmful | harmless | harm | harmfully
    answer: harmful
    why: صفتِ «زیان‌آور» لازم است.
  - topic: describing
    choose: The team completed the project ___.
    options: successfully | successful | success | succeed
    answer: successfully
    why: چگونگی انجام کار با قید می‌آید.
  - topic: describing
    difficulty: 3
    choose: Big ships cannot enter, so the port plans to ___ the channel.
    options: deepen | deeply | deep | deeper
    answer: deepen
    why: پس از `to` فعل لازم است و `-en` فعل می‌سازد.
  - topic: prefixes
    difficulty: 1
    choose: It is ___ to drive without insurance; the police can stop you.
    options: illegal | unlegal | inlegal | dislegal
    answer: illegal
    why: پیش از `l` در این واژه `il-` می‌آید.
  - topic: prefixes
    choose: The pasta was far too soft because I had ___ it.
    options: overcooked | undercooked | uncooked | discooked
    answer: overcooked
    why: پیشوند `over-` یعنی بیش از حد.
  - topic: prefixes
    difficulty: 3
    choose: I thought the walk would take one hour, but it took three. I ___ the distance.
    options: underestimated | overestimated | re-estimated | disestimated
    answer: underestimated
    why: فاصله را کمتر از واقع حساب کرده بودم.
  - topic: prefixes
    choose: The teacher asked me to reread the poem. What should I do?
    options: read it again | read it wrongly | read it less | stop reading it
    answer: read it again
    why: پیشوند `re-` یعنی دوباره.
  - topic: nouns
    difficulty: 1
    fill: Moving abroad was a difficult ___.
    hint: از `decide`
    answer: decision
    why: پس از صفت اسم لازم است.
  - topic: nouns
    fill: The actor gave a wonderful ___ last night.
    hint: از `perform`
    answer: performance
    why: اسم این فعل با `-ance` ساخته می‌شود.
  - topic: nouns
    fill: Bats have the ___ to fly in the dark.
    hint: از `able`
    answer: ability
    why: پس از `the` اسم لازم است.
  - topic: describing
    fill: My old car is very ___; it never breaks down.
    hint: از `rely`
    answer: reliable
    why: پیش از `-able` حرف `y` به `i` تبدیل می‌شود.
  - topic: describing
    difficulty: 3
    fill: He ___ left his wallet on the bus again.
    hint: از `care`؛ «با بی‌دقتی»
    answer: carelessly
    why: اول `-less` و سپس `-ly` اضافه می‌شود.
  - topic: describing
    difficulty: 1
    fill: Ice makes this road extremely ___.
    hint: از `danger`
    answer: dangerous
    why: صفت این اسم با `-ous` ساخته می‌شود.
  - topic: prefixes
    fill: He lied to his customers, which was ___.
    hint: از `honest`
    answer: dishonest
    why: منفی این صفت `dis-` می‌گیرد.
  - topic: prefixes
    fill: Leaving a small child alone by a pool is ___.
    hint: از `responsible`
    answer: irresponsible
    why: پیش از `r` پیشوند `ir-` می‌آید.
  - topic: prefixes
    difficulty: 3
    fill: Sorry, I ___ you. I thought you meant Tuesday, not Thursday.
    hint: از `understand`، با پیشوند
    answer: (misunderstood|have misunderstood|had misunderstood)
    why: پیشوند `mis-` یعنی به‌اشتباه و فعل بی‌قاعده می‌ماند.
  - topic: nouns
    translate: ما به یک راه‌حل نیاز داریم.
    hint: از خانوادهٔ `solve`
    answer: We need (a|one) <solution>.
    why: اسمِ `solve` واژهٔ `solution` است.
  - topic: nouns
    translate: مهربانی او را هرگز فراموش نخواهم کرد.
    hint: از خانوادهٔ `kind`
    answer: I (will|shall) never forget (his|her) <kindness>.
    why: پس از صفت ملکی اسم می‌آید.
  - topic: nouns
    difficulty: 3
    translate: آن‌ها به توافق رسیدند.
    hint: با `reach` و اسمی از `agree` با پسوند `-ment`
    answer: They (|have) reached (an|) <agreement>.
    why: پسوند `-ment` از فعل اسم می‌سازد.
  - topic: describing
    difficulty: 1
    translate: این نقشه بی‌فایده است.
    hint: از خانوادهٔ `use`
    answer: This (map|plan) is <useless>.
    why: «بی» برابر پسوند `-less` است.
  - topic: describing
    translate: پیشنهاد شما قابل‌قبول است.
    answer: Your (offer|suggestion|proposal) is <acceptable>.
    why: «قابل» برابر پسوند `-able` است.
  - topic: describing
    translate: آن‌ها دارند جاده را پهن می‌کنند.
    hint: با فعلی از خانوادهٔ `wide`
    answer: They are <widening> the (road|street).
    why: پسوند `-en` فعل می‌سازد.
  - topic: prefixes
    translate: این قانون ناعادلانه است.
    hint: از خانوادهٔ `fair`
    answer: This (law|rule) is <unfair>.
    why: منفی `fair` پیشوند `un-` می‌گیرد.
  - topic: prefixes
    translate: باید این نامه را بازنویسی کنم.
    hint: با یک فعل پیشونددار
    answer: I (must|have to|need to|should) <rewrite> this letter.
    why: «باز» برابر پیشوند `re-` است.
  - topic: nouns
    write: از `improve` اسم بسازید و با آن جمله‌ای دربارهٔ انگلیسی‌تان (`my English`) بنویسید.
    needs: |
      (improvement|improvements) = اسمِ ساخته‌شده از `improve`
      my English = عبارت `my English`
    min_words: 6
    answer:
      - I can see some improvement in my English.
      - My English needs a lot of improvement.
    why: اسم این فعل با `-ment` ساخته می‌شود.
  - topic: describing
    write: از `use` یا `harm` صفت بسازید و با آن نظرتان را دربارهٔ تلفن همراه (`phones`) بنویسید.
    needs: |
      (useful|useless|harmful|harmless|usable) = صفتی از `use` یا `harm`
      (phones|phone) = واژهٔ `phones`
    min_words: 6
    answer:
      - Phones are useful when you travel.
      - I think phones can be harmful to children.
    why: پسوندهای `-ful` و `-less` صفت می‌سازند.
  - topic: prefixes
    difficulty: 3
    write: با `It is`، شکل منفیِ پیشونددار `polite` یا `possible` و یک مصدر، بنویسید چه کاری بی‌ادبانه یا ناممکن است.
    needs: |
      It is ... (impolite|impossible) ... to (VERB|be) = صفت منفی و سپس مصدر
    min_words: 6
    answer:
      - It is impolite to talk with your mouth full.
      - It is impossible to live without water.
    why: این دو صفت پیشوند `im-` می‌گیرند.
