questions:
  - topic: c1-01
    choose: Little ___ that the painting in her attic was worth a fortune.
    options: did the widow imagine | the widow imagined | imagined the widow | did the widow imagined
    answer: did the widow imagine
    why: پس از `Little` وارونگی با `did` و فعل ساده می‌آید.
  - topic: c1-01
    translate: دیگر هرگز به او اعتماد نخواهم کرد.
    hint: با `Never again` شروع کنید.
    answer: Never again <(will|shall) I> trust (him|her).
    why: فعل کمکی پیش از فاعل می‌آید.
  - topic: c1-02
    fill: It was not until the funeral ___ the two brothers spoke again.
    answer: that
    why: ساختار `It was not until` با `that` کامل می‌شود.
  - topic: c1-02
    translate: باد بود که در را باز کرد.
    hint: با `It` شروع کنید.
    answer: It <was> the wind (that|which) opened the door.
    why: عامل برجسته پس از `It was` می‌آید.
  - topic: c1-03
    choose: ___ the last train, we had to share a taxi.
    options: Having missed | Missed | Having been missed | Being missed
    answer: Having missed
    why: کار پیشینِ معلوم با `having` و قسمت سوم می‌آید.
  - topic: c1-03
    fill: The volcano erupted, ___ thousands to flee.
    hint: وجه وصفی از `force`
    answer: forcing
    why: نتیجه با شکل `-ing` می‌آید.
  - topic: c1-04
    choose: ___ the captain listened to the forecast, the boat would have stayed in port.
    options: Had | Should | Were | Did
    answer: Had
    why: شرط گذشته با `Had` وارونه می‌شود.
  - topic: c1-04
    translate: چنانچه سؤالی دارید، از من بپرسید.
    hint: شرط وارونه در آغاز جمله
    answer: <Should you have> (a question|any questions|any question|questions), (please|) ask me.
    why: «چنانچه» با `Should` پیش از فاعل بیان می‌شود.
  - topic: c1-05
    fill: It is imperative that the patient ___ kept warm.
    hint: یک واژه؛ وجه التزامی
    answer: be
    why: فعل التزامی ساده می‌ماند.
  - topic: c1-05
    translate: دیگر وقتش است که او بازنشسته شود.
    hint: با `It is high time` شروع کنید؛ فعل `retire`
    answer: It is high time that (he|she) <retired>.
    why: پس از `high time` گذشتهٔ ساده می‌آید.
  - topic: c1-06
    choose: Is there any cake left? I'm afraid ___; the twins finished it.
    options: not | so | no | neither
    answer: not
    why: واژهٔ `not` جای جملهٔ منفی را می‌گیرد.
  - topic: c1-06
    fill: The area of Canada is greater than ___ of China.
    hint: یک واژه به‌جای اسم تکراری
    answer: that
    why: جانشین اسم مفرد `that` است.
  - topic: c1-07
    choose: The two trials disagree, so the evidence remains ___.
    options: inconclusive | imperative | proficient | feasible
    answer: inconclusive
    why: شواهدی که نتیجهٔ قطعی نمی‌دهد `inconclusive` است.
  - topic: c1-07
    translate: به نظر می‌رسد او رفته است.
    hint: با `She appears` شروع کنید.
    answer: She appears <to have (left|gone)>.
    why: رویداد پیشین مصدر کامل می‌خواهد.
  - topic: c1-08
    fill: The rapid ___ of the railway transformed the region.
    hint: اسم از `expand`
    answer: expansion
    why: این فعل با `-sion` اسم می‌شود.
  - topic: c1-08
    choose: The harvest failed ___ to a prolonged drought.
    options: owing | resulting | stemming | leading
    answer: owing
    why: علت با `owing to` و گروه اسمی می‌آید.
  - topic: c1-09
    fill: The prisoners had been deprived ___ food and sleep.
    answer: of
    why: فعل `deprive` با `of` می‌آید.
  - topic: c1-09
    translate: او موفقیتش را به شانس نسبت می‌دهد.
    hint: با `She` شروع کنید؛ فعل `attribute`
    answer: She attributes her success <to> (luck|chance|good luck).
    why: علت پس از `to` می‌آید.
  - topic: c1-10
    choose: I had put up with the noise and the damp, but the mice were the last ___.
    options: straw | bullet | corner | fence
    answer: straw
    why: آخرین ضربه به صبر `the last straw` است.
  - topic: c1-10
    fill: Our only witness has withdrawn, so we are back to square ___.
    answer: one
    why: این اصطلاح یعنی باید از اول شروع کرد.
  - topic: c1-11
    choose: نظر مشتری را دربارهٔ آپارتمان می‌پرسید و او با آهنگ افتان‌خیزان می‌گوید `The view is nice`. چه برداشتی می‌کنید؟
    options: ایرادی در ذهن دارد | کاملاً راضی است | دربارهٔ منظره سؤال دارد
    answer: ایرادی در ذهن دارد
    why: این آهنگ یک «ولی» ناگفته دارد.
  - topic: c1-12
    choose: کتابدار می‌گوید `You might want to take that call outside`. منظورش چیست؟
    options: اینجا با تلفن حرف نزنید | بیرون کسی منتظر شماست | هر جا راحتید حرف بزنید
    answer: اینجا با تلفن حرف نزنید
    why: این عبارت دستوری مؤدبانه است.
  - topic: c1-13
    choose: |
      Towns with more firefighters have more fires. To reduce fires, we should therefore employ fewer firefighters.
      What has the writer done?
    options: mistaken a link for a cause | relied on one personal memory | quoted an opponent unfairly
    answer: mistaken a link for a cause
    why: بزرگی شهر می‌تواند علت هر دو باشد.
  - topic: c1-13
    fill: The ___ unsinkable ship went down on its first voyage.
    hint: قیدی از `suppose`
    answer: supposedly
    why: این قید فاصلهٔ نویسنده را از ادعا نشان می‌دهد.
  - topic: c1-14
    choose: Although the software is expensive, the long-term gains ___ the cost.
    options: outweigh | outline | overlook | oversee
    answer: outweigh
    why: فعل `outweigh` یعنی چربیدن بر.
  - topic: c1-14
    translate: این طرح شدنی نیست.
    hint: با `This plan` شروع کنید؛ صفت رسمی
    answer: This plan is not <(feasible|viable|workable|practicable)>.
    why: صفت رسمیِ «شدنی» `feasible` است.
  - topic: c1-15
    fill: Staffing is beyond the ___ of this presentation.
    hint: «محدوده»
    answer: scope
    why: موضوع خارج از بحث `beyond the scope` است.
  - topic: c1-15
    translate: حاضریم یک ماه صبر کنیم.
    hint: با `We would be` شروع کنید.
    answer: We would be <(prepared|willing|ready) to> wait (|for) (a|one) month.
    why: آمادگی در مذاکره با `prepared to` بیان می‌شود.
  - topic: c1-16
    choose: Our new director has an impressive track ___ in fundraising.
    options: record | history | report | mark
    answer: record
    why: سابقهٔ عملکرد `track record` است.
  - topic: c1-16
    fill: I look forward to ___ from the admissions committee.
    hint: شکل درست `hear`
    answer: hearing
    why: پس از `look forward to` شکل `-ing` می‌آید.
