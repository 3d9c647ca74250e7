questions:
  - topic: c1-01
    difficulty: 1
    choose: Seldom ___ such a well-preserved mosaic.
    options: have archaeologists found | archaeologists have found | archaeologists found | have found archaeologists
    answer: have archaeologists found
    why: قید منفیِ آغازین فعل کمکی را پیش از فاعل می‌آورد.
  - topic: c1-01
    choose: No sooner had the curtain risen ___ the fire alarm sounded.
    options: than | then | that | as
    answer: than
    why: ساختار `no sooner` با `than` کامل می‌شود.
  - topic: c1-01
    difficulty: 3
    choose: Not until the accounts ___ the fraud.
    options: were checked did anyone notice | were checked anyone noticed | they were checked did anyone notice | did they check anyone noticed
    answer: were checked did anyone notice
    why: پس از `not until` بند اصلی وارونه می‌شود.
  - topic: c1-02
    difficulty: 1
    choose: ___ puzzles the police is how the thief got out.
    options: What | That | Which | It
    answer: What
    why: بند برجسته‌ساز با `What` شروع می‌شود.
  - topic: c1-02
    choose: I didn't break the printer. All I did was ___ the paper.
    options: change | changed | have changed | to changing
    answer: change
    why: پس از `All I did was` مصدر می‌آید.
  - topic: c1-03
    difficulty: 1
    choose: ___ from a distance, the rock resembles a camel.
    options: Viewed | Viewing | Having viewed | To view
    answer: Viewed
    why: صخره دیده می‌شود، پس وجه وصفی مجهول است.
  - topic: c1-03
    choose: ___ of the change, half the guests went to the wrong hall.
    options: Not having been told | Not having told | Having not telling | Not to be told
    answer: Not having been told
    why: وجه وصفیِ کامل، مجهول و منفی لازم است.
  - topic: c1-04
    difficulty: 1
    choose: ___ the symptoms persist, consult a specialist.
    options: Should | Would | Had | Were
    answer: Should
    why: شرط رسمی با `Should` وارونه می‌شود.
  - topic: c1-04
    choose: ___ for her quick thinking, the whole barn would have burned down.
    options: But | Unless | If | Without
    answer: But
    why: عبارت `but for` یعنی «اگر … نبود».
  - topic: c1-04
    difficulty: 3
    choose: ___ the glacier to melt, three villages would be flooded.
    options: Were | Should | Had | If
    answer: Were
    why: فرض آینده با `Were … to` می‌آید.
  - topic: c1-05
    difficulty: 3
    choose: The treaty stipulates that the border ___ closed without notice.
    options: not be | be not to | doesn't be | not being
    answer: not be
    why: منفیِ التزامی `not` با فعل ساده است.
  - topic: c1-05
    choose: I'd sooner you ___ the car tonight; the roads are icy.
    options: didn't take | won't take | not to take | wouldn't have taken
    answer: didn't take
    why: ترجیح دربارهٔ دیگری فعل گذشته می‌خواهد.
  - topic: c1-06
    choose: A dolphin's brain is heavier than ___ of a human.
    options: that | one | this | those
    answer: that
    why: جانشین اسم مفرد در مقایسه `that` است.
  - topic: c1-06
    difficulty: 3
    choose: He broke the record and, in ___, qualified for the Olympics.
    options: doing so | making so | being it | such doing
    answer: doing so
    why: عبارت `in doing so` یعنی «با این کار».
  - topic: c1-07
    choose: She is ___ the finest cellist alive, though some would name others.
    options: arguably | scarcely | mutually | acutely
    answer: arguably
    why: این قید ادعا را قابل دفاع ولی غیرقطعی می‌کند.
  - topic: c1-08
    choose: The new tax has given ___ to widespread smuggling.
    options: rise | raise | cause | lead
    answer: rise
    why: عبارت `give rise to` یعنی پدید آوردن.
  - topic: c1-08
    difficulty: 1
    choose: Much of their rivalry ___ from an old quarrel over land.
    options: stems | roots | leads | causes
    answer: stems
    why: سرچشمه را با `stem from` می‌گوییم.
  - topic: c1-09
    choose: The diaries ___ new light on the composer's final years.
    options: shed | spill | drop | lay
    answer: shed
    why: هم‌نشین `light on` فعل `shed` است.
  - topic: c1-09
    difficulty: 3
    choose: Wooden houses in this climate are ___ to rot.
    options: prone | eligible | detrimental | adamant
    answer: prone
    why: عبارت `prone to` یعنی مستعد چیزی بد.
  - topic: c1-09
    choose: Judges must ___ a balance between justice and mercy.
    options: strike | hit | beat | pose
    answer: strike
    why: ترکیب ثابت `strike a balance` است.
  - topic: c1-10
    choose: The airline was accused of cutting ___ on maintenance.
    options: corners | edges | angles | sides
    answer: corners
    why: اصطلاح `cut corners` یعنی از کیفیت زدن.
  - topic: c1-12
    difficulty: 3
    choose: A review says that the acting "leaves a lot to be desired". The acting is ___.
    options: poor | moving | ambitious | popular
    answer: poor
    why: این عبارت انتقادی غیرمستقیم است.
  - topic: c1-13
    choose: There are no statistics on the problem; the evidence is purely ___.
    options: anecdotal | feasible | proficient | emphatic
    answer: anecdotal
    why: شواهدِ مبتنی بر شنیده‌ها `anecdotal` است.
  - topic: c1-15
    choose: The two sides are close to a deal, but fishing rights remain a ___ point.
    options: sticking | holding | catching | blocking
    answer: sticking
    why: گره مذاکره `sticking point` نام دارد.
