questions:
  - topic: subjunctive
    difficulty: 1
    choose: The judge demanded that the witness ___ the question.
    options: answer | to answer | answering | will answer
    answer: answer
    why: پس از `demand that` فعل ساده می‌آید.
  - topic: subjunctive
    choose: It is essential that every sample ___ before noon.
    options: be tested | being tested | to be tested | been tested
    answer: be tested
    why: مجهول التزامی `be` با قسمت سوم است.
  - topic: subjunctive
    difficulty: 3
    choose: The surgeon recommended that Hamid ___ heavy boxes.
    options: not lift | not to lift | lifts not | don't lift
    answer: not lift
    why: منفی التزامی `not` با فعل ساده است.
  - topic: subjunctive
    difficulty: 3
    choose: The driver denies the charge and insists that he ___ at home last night.
    options: was | be | should be | being
    answer: was
    why: اینجا `insist` ادعای واقعیت است، نه درخواست.
  - topic: rather
    difficulty: 1
    choose: On such a hot day I would rather ___ indoors.
    options: remain | to remain | remained | remaining
    answer: remain
    why: وقتی فاعل عوض نشده، فعل ساده می‌آید.
  - topic: rather
    choose: This is private, so I'd rather you ___ it to anyone.
    options: didn't mention | won't mention | not to mention | aren't mentioning
    answer: didn't mention
    why: با فاعل دیگر، فعل گذشته می‌آید.
  - topic: rather
    choose: The vase is broken now. I'd rather you ___ it more carefully yesterday.
    options: had packed | have packed | would pack | pack
    answer: had packed
    why: ترجیح دربارهٔ گذشته ماضی بعید می‌خواهد.
  - topic: time-as-if
    difficulty: 1
    choose: It's high time the city ___ a second bridge.
    options: built | will build | has built | to build
    answer: built
    why: پس از `high time` و فاعل، گذشتهٔ ساده می‌آید.
  - topic: time-as-if
    choose: Sam has never left Canada, yet he describes Yazd as if he ___ there.
    options: had lived | will live | is lived | would lived
    answer: had lived
    why: تجربهٔ پیشینِ غیرواقعی با ماضی بعید می‌آید.
  - topic: time-as-if
    choose: مادری می‌گوید `It is high time you found a job`. وضع فرزندش چیست؟
    options: هنوز کار پیدا نکرده | تازه کار پیدا کرده | سال‌هاست سر کار می‌رود
    answer: هنوز کار پیدا نکرده
    why: این فعل گذشته دربارهٔ کاری است که هنوز انجام نشده.
  - topic: subjunctive
    difficulty: 1
    fill: The committee proposed that the law ___ changed.
    hint: یک واژه؛ وجه التزامی
    answer: be
    why: فعل التزامی پس از فعل گذشته هم ساده می‌ماند.
  - topic: subjunctive
    fill: It is vital that she ___ a valid passport with her.
    hint: شکل التزامیِ `has`
    answer: (|should) have
    why: در وجه التزامی سوم‌شخص هم شکل ساده دارد.
  - topic: subjunctive
    fill: The airline asks that passengers ___ stand until the plane stops.
    hint: یک واژه که فعل التزامی را منفی کند
    answer: not
    why: منفی التزامی فعل کمکی نمی‌خواهد.
  - topic: rather
    fill: I'd rather you ___ tomorrow instead of today.
    hint: گذشتهٔ غیرواقعی از `come`
    answer: came
    why: فعل گذشته اینجا ترجیح دربارهٔ آینده را می‌رساند.
  - topic: rather
    difficulty: 1
    fill: Neda would rather teach ___ work in an office.
    answer: than
    why: دو گزینه با `rather … than` مقایسه می‌شوند.
  - topic: rather
    difficulty: 3
    fill: We would rather you ___ us before you sold the car last week.
    hint: شکل درست `tell`
    answer: had told
    why: برای کاری که گذشته است ماضی بعید می‌آید.
  - topic: time-as-if
    fill: It is high time this old wiring ___ replaced.
    hint: یک واژه از `be`؛ گذشتهٔ غیرواقعی
    answer: (was|were)
    why: مجهول پس از `high time` هم گذشته می‌شود.
  - topic: time-as-if
    fill: Dara is only a tenant, but he acts as if he ___ the building.
    hint: گذشتهٔ غیرواقعی از `own`
    answer: owned
    why: فعل گذشته نشان می‌دهد که او واقعاً مالک نیست.
  - topic: time-as-if
    fill: She greeted me as ___ nothing had happened.
    answer: (if|though)
    why: «انگار» را با `as if` یا `as though` می‌گوییم.
  - topic: subjunctive
    translate: پیشنهاد می‌کنم او استعفا بدهد.
    hint: با `I suggest that` شروع کنید؛ وجه التزامی و `resign`
    answer: I suggest that (he|she) <(|should) resign>.
    why: فعل التزامی `-s` نمی‌گیرد.
  - topic: subjunctive
    translate: ضروری است که او حاضر باشد.
    hint: با `It is essential that` شروع کنید؛ وجه التزامی و `present`
    answer: It is essential that (he|she) <(|should) be> present.
    why: «باشد» در وجه التزامی `be` است.
  - topic: subjunctive
    difficulty: 3
    translate: خواستار شدند که جلسه لغو شود.
    hint: با `They demanded that` شروع کنید؛ فعل `cancel`
    answer: They demanded that the (meeting|session) <(|should) be> (canceled|cancelled).
    why: مجهول التزامی با `be` می‌آید، حتی در گذشته.
  - topic: rather
    difficulty: 1
    translate: ترجیح می‌دهم بحث نکنم.
    hint: با `rather` و `argue`
    answer: I would rather <not argue>.
    why: واژهٔ `not` درست پیش از فعل ساده می‌آید.
  - topic: rather
    translate: ترجیح می‌دهم نقد بپردازید.
    hint: با `I would rather` و گذشتهٔ غیرواقعی
    answer: I would rather (|that) you <paid> (in|with|by|) cash.
    why: فاعل عوض شده است، پس فعل گذشته می‌آید.
  - topic: time-as-if
    translate: دیگر وقتش است که آشپزی یاد بگیری.
    hint: با `It is high time you` شروع کنید.
    answer: It is high time you <(learned|learnt)> (to cook|how to cook|cooking).
    why: «یاد بگیری» اینجا به گذشتهٔ ساده برمی‌گردد.
  - topic: time-as-if
    translate: دیگر وقتش است که تصمیمی بگیریم.
    hint: با `It is high time we` شروع کنید؛ اسم `decision`
    answer: It is high time we <(made|took|reached|came to)> a decision.
    why: کاری که دیر شده با فعل گذشته بیان می‌شود.
  - topic: time-as-if
    difficulty: 3
    translate: طوری حرف می‌زند که انگار همه‌چیز را می‌داند.
    hint: با `She talks` شروع کنید؛ گذشتهٔ غیرواقعی
    answer: She talks as (if|though) she <knew> (everything|it all).
    why: گذشته نشان می‌دهد که گوینده آن را باور ندارد.
  - topic: subjunctive
    write: با `I recommend that` و مجهول التزامی (`be` با قسمت سوم) تغییری برای محله‌تان توصیه کنید (دست‌کم ۷ واژه).
    needs: |
      I recommend that ... be (VERB_PP|ADV VERB_PP) = عبارت `I recommend that` با `be` و قسمت سوم
    min_words: 7
    answer:
      - I recommend that more trees be planted here.
      - I recommend that the old park be reopened.
    why: این الگوی رایج توصیه در نوشتهٔ رسمی است.
  - topic: rather
    write: با `I would rather you` و گذشتهٔ غیرواقعی از هم‌خانه‌تان بخواهید کاری را بکند یا نکند (دست‌کم ۷ واژه).
    needs: |
      I would rather you (VERB_PAST|did not|ADV VERB_PAST) = عبارت `I would rather you` با فعل گذشته
    min_words: 7
    answer:
      - I would rather you washed your own dishes.
      - I would rather you did not borrow my charger.
    why: فعل گذشته درخواست را نرم می‌کند.
  - topic: time-as-if
    write: با `It is high time I` از کاری بگویید که مدت‌هاست عقب انداخته‌اید (دست‌کم ۷ واژه).
    needs: |
      it is high time I (VERB_PAST|ADV VERB_PAST) = عبارت `It is high time I` با فعل گذشته
    min_words: 7
    answer:
      - It is high time I visited the dentist.
      - It is high time I tidied my desk.
    why: فعل گذشته است ولی معنی به اکنون برمی‌گردد.
