questions:
  - topic: present
    difficulty: 1
    choose: Portuguese ___ in Brazil.
    options: is spoken | speaks | is speaking | spoken
    answer: is spoken
    why: زبان خودش حرف نمی‌زند.
  - topic: present
    difficulty: 1
    choose: These days the streets ___ every night.
    options: are cleaned | is cleaned | clean | are cleaning
    answer: are cleaned
    why: فاعل جمع است و کار روی آن انجام می‌شود.
  - topic: present
    choose: How ___ cheese made?
    options: is | does | do | are
    answer: is
    why: پرسش مجهول با `be` ساخته می‌شود.
  - topic: past
    difficulty: 1
    choose: The telephone ___ in 1876.
    options: was invented | invented | is invented | became invented
    answer: was invented
    why: مجهول گذشته `was` و شکل سوم است.
  - topic: past
    choose: Two windows ___ during last night's storm.
    options: were broken | was broken | were broke | are broken
    answer: were broken
    why: فاعل جمع و زمان گذشته است.
  - topic: past
    choose: When ___ this photo taken?
    options: was | did | has | were
    answer: was
    why: پرسش مجهول `did` نمی‌خواهد.
  - topic: active-or-passive
    choose: This song was recorded ___ a famous singer.
    options: by | from | of | at
    answer: by
    why: انجام‌دهنده با `by` می‌آید.
  - topic: active-or-passive
    difficulty: 3
    choose: The accident ___ near the school.
    options: happened | was happened | is happened | became happened
    answer: happened
    why: "`happen` مجهول نمی‌شود."
  - topic: active-or-passive
    choose: A young architect ___ our new library.
    options: designed | was designed | is designed | designed by
    answer: designed
    why: معمار خودش انجام‌دهنده است.
  - topic: active-or-passive
    difficulty: 3
    choose: در `Sam was invited by Roya` میزبان کیست؟
    options: رویا | سام | جمله نمی‌گوید
    answer: رویا
    why: دعوت‌کننده پس از `by` آمده است.
  - topic: present
    difficulty: 1
    fill: Stamps are ___ at the front desk.
    hint: شکل درست `sell`
    answer: sold
    why: مجهول شکل سوم می‌خواهد.
  - topic: present
    fill: Today most of our oil ___ to Asia.
    hint: مجهول حال ساده از `export`
    answer: is exported
    why: "`oil` غیرقابل‌شمارش است و `is` می‌گیرد."
  - topic: present
    difficulty: 3
    fill: Sadly, plastic bags ___ in our town.
    hint: مجهول منفیِ حال ساده از `recycle`
    answer: are not recycled
    why: "`not` پس از `are` می‌آید."
  - topic: past
    fill: The old bazaar ___ by a fire in 1920.
    hint: شکل درست `destroy`
    answer: was destroyed
    why: آتش بازار را ویران کرد، پس جمله مجهول است.
  - topic: past
    fill: All the students ___ a free book yesterday.
    hint: مجهول از `give`
    answer: were given
    why: فاعل جمع در گذشته `were` می‌گیرد.
  - topic: past
    difficulty: 1
    fill: ___ your bags checked at the airport last week?
    answer: Were
    why: پرسش مجهولِ جمع با `Were` شروع می‌شود.
  - topic: active-or-passive
    fill: My little brother was frightened ___ a big dog.
    hint: «توسطِ»
    answer: by
    why: سگ انجام‌دهندهٔ کار است.
  - topic: active-or-passive
    difficulty: 3
    fill: Your package ___ two hours ago.
    hint: شکل درست `arrive`
    answer: arrived
    why: "`arrive` مفعول ندارد و مجهول نمی‌شود."
  - topic: active-or-passive
    fill: This factory ___ a thousand chairs every week.
    hint: شکل درست `produce` در حال ساده
    answer: produces
    why: کارخانه خودش تولید می‌کند.
  - topic: present
    translate: این کفش‌ها در تبریز ساخته می‌شوند.
    answer: These shoes <are (made|produced|manufactured)> in Tabriz.
    why: «می‌شوند» برای جمع `are` است.
  - topic: present
    translate: این اتاق استفاده نمی‌شود.
    answer: This room <is not (used|being used|in use)>.
    why: منفیِ مجهول `doesn't` ندارد.
  - topic: present
    translate: ملافه‌ها هر روز شسته می‌شوند.
    hint: «ملافه» `sheet` است.
    answer:
      - (The|) sheets <are washed> (every day|daily|each day).
      - Every day the sheets <are washed>.
      - (The|) sheets <get washed> (every day|daily).
    why: کار همیشگی با مجهول حال می‌آید.
  - topic: past
    translate: دوچرخه‌ام دیروز دزدیده شد.
    answer:
      - My (bike|bicycle) <(was|got) stolen> yesterday.
      - Yesterday my (bike|bicycle) <(was|got) stolen>.
    why: شکل سوم `steal` واژهٔ `stolen` است.
  - topic: past
    translate: این پل کی ساخته شد؟
    answer: When <was> this bridge <(built|made|constructed)>?
    why: در پرسش `was` پیش از فاعل می‌رود.
  - topic: past
    translate: ما به عروسی دعوت نشدیم.
    answer:
      - We <were not invited> to the wedding.
      - We <did not get invited> to the wedding.
    why: «نشدیم» می‌شود `were not`.
  - topic: active-or-passive
    difficulty: 3
    translate: این نامه را پدرم نوشت.
    hint: با `This letter` شروع کنید.
    answer: This letter <was written by> my (father|dad).
    why: وقتی مفعول اول می‌آید، جمله مجهول می‌شود.
  - topic: active-or-passive
    translate: سگشان پارسال مرد.
    answer:
      - Their dog <(died|passed away)> last year.
      - Last year their dog <(died|passed away)>.
    why: پیش از `died` فعل `was` نمی‌آید.
  - topic: present
    write: با مجهول حال ساده و `in` بنویسید چه محصولی در ایران تولید یا کشت می‌شود.
    needs: |
      (is|are) ... VERB_PP = مجهول حال ساده
      in WORD = محل با `in`
    min_words: 5
    answer:
      - Beautiful carpets are made in Iran.
      - Tea is grown in the north of Iran.
    why: محصول فاعل جملهٔ مجهول است.
  - topic: past
    write: با مجهولِ فعل `build` بنویسید خانه یا مدرسه‌تان کی ساخته شد.
    needs: |
      (was|were) built = مجهول گذشتهٔ `build`
    min_words: 6
    answer:
      - Our house was built in 1995.
      - My school was built forty years ago.
    why: سازنده مهم نیست، پس مجهول می‌آوریم.
  - topic: active-or-passive
    write: این جمله را مجهول کنید و انجام‌دهنده را هم بیاورید. `A farmer found the gold.`
    needs: |
      gold was found by (a|the) farmer = مجهول گذشته همراه با `by`
    min_words: 6
    answer:
      - The gold was found by a farmer.
      - The gold was found by the farmer.
    why: مفعول به آغاز جمله می‌رود.
