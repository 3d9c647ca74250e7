questions:
  - topic: c2-01
    difficulty: 1
    choose: ___ was the confusion at the gate that two passengers boarded the wrong plane.
    options: So | Such | That | Much
    answer: Such
    why: الگوی `Such was … that` شدت را بدون صفت می‌گوید.
  - topic: c2-01
    difficulty: 2
    choose: Everyone assumes that someone else will act, and ___ lies the tragedy.
    options: thereby | therein | thereof | thereupon
    answer: therein
    why: عبارت `therein lies` یعنی «در همین نهفته است».
  - topic: c2-02
    difficulty: 2
    choose: The treaty ___ signed in Vienna that spring, but war intervened.
    options: was to have been | would be being | need have been | was to have
    answer: was to have been
    why: قرارِ عملی‌نشده در حالت مجهول چنین ساخته می‌شود.
  - topic: c2-02
    difficulty: 3
    choose: It ___ hardly be said that the findings are confidential.
    options: needs | need | has | is needed
    answer: need
    why: فعل وجهی `need` نه `-s` می‌گیرد و نه `to`.
  - topic: c2-03
    difficulty: 1
    choose: Try ___, the locksmith could not open the safe.
    options: as he might | though he could | as he should | how he may
    answer: as he might
    why: این قالب ثابت یعنی «هرچه کوشید».
  - topic: c2-03
    difficulty: 2
    choose: ___ it from me to spoil the fun, but it is nearly two in the morning.
    options: Far is | Far be | Long be | Away be
    answer: Far be
    why: قالب `Far be it from me` صرف نمی‌شود.
  - topic: c2-03
    difficulty: 2
    choose: These objections ___, the bill passed with a large majority.
    options: nevertheless | notwithstanding | albeit | notably in spite
    answer: notwithstanding
    why: این حرف اضافه پس از اسم هم می‌آید.
  - topic: c2-03
    difficulty: 1
    choose: The dinner was a disaster. ___ it to say that the curtains caught fire.
    options: Enough | Suffice | Satisfy | Sufficient
    answer: Suffice
    why: قالب `Suffice it to say` یعنی «همین بس که».
  - topic: c2-04
    difficulty: 2
    choose: By then, corruption was ___ at every level of the ministry.
    options: fraught | rife | replete | awash
    answer: rife
    why: خودِ چیزِ بدِ فراگیر `rife` است.
  - topic: c2-04
    difficulty: 1
    choose: A single faulty update ___ havoc across the banking system.
    options: wrecked | wreaked | wrung | wielded
    answer: wreaked
    why: همنشین `havoc` فعل `wreak` است.
  - topic: c2-04
    difficulty: 2
    choose: Constant interruptions are scarcely ___ to careful thought.
    options: conductive | conducive | inducive | congruent
    answer: conducive
    why: ترکیب `conducive to` یعنی مساعدِ چیزی.
  - topic: c2-05
    difficulty: 3
    choose: The union won, but the strike had emptied its funds and split its members; the victory was ___.
    options: Spartan | Pyrrhic | Herculean | Platonic
    answer: Pyrrhic
    why: این پیروزی به بهایش نمی‌ارزید.
  - topic: c2-05
    difficulty: 1
    choose: Rejection letters are part and ___ of a writer's life.
    options: packet | parcel | portion | piece
    answer: parcel
    why: این جفت‌واژه یعنی بخش جدانشدنی.
  - topic: c2-05
    difficulty: 2
    choose: For the first night after the operation it was touch and ___.
    options: run | go | leave | feel
    answer: go
    why: این جفت‌واژه وضعی نامعلوم و خطرناک را می‌گوید.
  - topic: c2-06
    difficulty: 3
    choose: Translating the whole epic into rhyming verse was no ___ feat.
    options: low | mean | slim | petty
    answer: mean
    why: عبارت `no mean feat` یعنی کاری بزرگ.
  - topic: c2-06
    difficulty: 2
    choose: The driver, woken at four, was ___ too polite about it.
    options: nothing | none | no | neither
    answer: none
    why: ترکیب `none too` کم‌گویی برای «اصلاً» است.
  - topic: c2-08
    difficulty: 3
    choose: The assets were frozen ___ to an order of the High Court.
    options: compliant | pursuant | abiding | ensuing
    answer: pursuant
    why: عبارت `pursuant to` یعنی به‌موجبِ.
  - topic: c2-08
    difficulty: 3
    choose: The hall was empty ___ for a caretaker asleep by the door.
    options: spare | save | short | lest
    answer: save
    why: در نثر رسمی `save for` یعنی به‌جز.
  - topic: c2-08
    difficulty: 2
    choose: The charge is ten dollars for each hour or part ___.
    options: thereby | thereof | therefore | whereof
    answer: thereof
    why: یعنی «یا بخشی از آن».
  - topic: c2-09
    difficulty: 3
    choose: She spoke of her lost homeland in a ___ voice, full of quiet longing.
    options: wishful | wistful | wanton | wary
    answer: wistful
    why: این صفت حسرتی ملایم را می‌رساند.
  - topic: c2-10
    difficulty: 1
    choose: Several economists have taken ___ with the minister's forecast, calling it absurd.
    options: dispute | issue | objection | quarrel
    answer: issue
    why: عبارت `take issue with` یعنی مخالفت کردن.
  - topic: c2-11
    difficulty: 3
    choose: The manuscript ___ to be a sailor's diary but is almost certainly a fake.
    options: alleges | purports | contends | asserts
    answer: purports
    why: فقط `purport` در این ساخت با مصدر می‌آید.
  - topic: c2-11
    difficulty: 2
    choose: The official history ___ over the famine in a single vague sentence.
    options: glazes | glosses | polishes | gleams
    answer: glosses
    why: فعل `gloss over` یعنی سرسری گذشتن.
  - topic: c2-11
    difficulty: 2
    choose: The link between the two crimes is ___, resting on one doubtful witness.
    options: tenacious | tenuous | tenable | cogent
    answer: tenuous
    why: پیوند کم‌پشتوانه `tenuous` است.
