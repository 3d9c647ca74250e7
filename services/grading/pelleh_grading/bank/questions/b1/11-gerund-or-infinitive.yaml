questions:
  - topic: gerund
    difficulty: 1
    choose: My grandfather enjoys ___ in the garden.
    options: working | to work | work | works
    answer: working
    why: "`enjoy` فعل `ing`دار می‌گیرد."
  - topic: gerund
    choose: Try to avoid ___ in the city at five.
    options: driving | to drive | drive | that you drive
    answer: driving
    why: پس از `avoid` فعل `ing` می‌گیرد.
  - topic: gerund
    difficulty: 3
    choose: It was raining, so Vahid suggested ___ a taxi.
    options: calling | to call | us to call | call
    answer: calling
    why: "`suggest` مصدر با `to` نمی‌گیرد."
  - topic: infinitive
    difficulty: 1
    choose: We hope ___ you again soon.
    options: to see | seeing | see | saw
    answer: to see
    why: پس از `hope` مصدر با `to` می‌آید.
  - topic: infinitive
    choose: The little boy refused ___ his vegetables.
    options: to eat | eating | eat | that he eats
    answer: to eat
    why: "`refuse` با `to` می‌آید."
  - topic: infinitive
    difficulty: 3
    choose: After an hour, Katy ___ to start the engine.
    options: managed | kept | finished | considered
    answer: managed
    why: فقط `manage` مصدر با `to` می‌گیرد.
  - topic: someone-to
    choose: The teacher wants ___ this page again.
    options: us to read | that we read | we read | us reading to
    answer: us to read
    why: پس از `want` ضمیر مفعولی و `to` می‌آید.
  - topic: someone-to
    difficulty: 1
    choose: Please ask ___ to call me back.
    options: him | he | his | to him
    answer: him
    why: ضمیر میان دو فعل مفعولی است.
  - topic: someone-to
    choose: The doctor advised Shahla ___ heavy things.
    options: not to carry | don't carry | to don't carry | not carry
    answer: not to carry
    why: "`not` پیش از `to` می‌آید."
  - topic: someone-to
    choose: در `Nader would like Sima to drive` قرار است چه کسی رانندگی کند؟
    options: سیما | نادر | هر دو به نوبت
    answer: سیما
    why: شخصِ پیش از `to` انجام‌دهندهٔ فعل دوم است.
  - topic: gerund
    difficulty: 1
    fill: When you finish ___ the floor, have some tea.
    hint: شکل درست `clean`
    answer: cleaning
    why: "`finish` فعل `ing`دار می‌خواهد."
  - topic: gerund
    fill: She walked past me without ___ hello.
    hint: شکل درست `say`
    answer: saying
    why: "`without` حرف اضافه است."
  - topic: gerund
    fill: Have you ever considered ___ a nurse?
    hint: شکل درست `become`
    answer: becoming
    why: پس از `consider` فعل `ing` می‌گیرد.
  - topic: infinitive
    difficulty: 1
    fill: They are planning ___ a new bridge.
    hint: شکل درست `build`
    answer: to build
    why: "`plan` با `to` می‌آید."
  - topic: infinitive
    fill: The seller agreed ___ the price.
    hint: شکل درست `change`
    answer: to change
    why: پس از `agree` مصدر با `to` می‌آید.
  - topic: infinitive
    difficulty: 3
    fill: It was too far, so we decided ___.
    hint: شکل منفی `go`
    answer: (not to go|to not go)
    why: منفیِ مصدر `not to` است.
  - topic: someone-to
    fill: My parents don't allow me ___ out late.
    hint: شکل درست `stay`
    answer: to stay
    why: پس از `allow` و شخص، `to` می‌آید.
  - topic: someone-to
    fill: The guests are hungry. I want ___ to start eating.
    hint: ضمیر برای مهمان‌ها
    answer: them
    why: ضمیر پس از `want` مفعولی است.
  - topic: someone-to
    fill: Would you like me ___ the shopping?
    hint: شکل درست `carry`
    answer: to carry
    why: "`would like` با شخص و `to` می‌آید."
  - topic: gerund
    translate: خواهرم از آشپزی کردن لذت می‌برد.
    answer: My sister enjoys <cooking>.
    why: پس از `enjoy` نه `from` می‌آید و نه `to`.
  - topic: gerund
    translate: مدام اسمش را فراموش می‌کنم.
    hint: با `keep`
    answer: I keep (|on) <forgetting> (his|her|its) name.
    why: "`keep` با `ing` یعنی تکرار کار."
  - topic: gerund
    difficulty: 3
    translate: علی در داستان گفتن ماهر است.
    hint: با `good at`
    answer: Ali is (|very) good at <(telling stories|storytelling|telling a story)>.
    why: پس از `at` فعل `ing` می‌گیرد.
  - topic: infinitive
    translate: تصمیم گرفتیم ماشین را بفروشیم.
    answer:
      - We (decided|have decided) <to sell> (the|our) car.
      - We (|have) made up our minds <to sell> (the|our) car.
    why: «بفروشیم» مصدر با `to` می‌شود.
  - topic: infinitive
    translate: سارا قول داد به من کمک کند.
    hint: فعل دوم را به شکل مصدر بیاورید.
    answer:
      - (Sara|Sarah) promised <to help> me.
      - (Sara|Sarah) promised <to give> me a hand.
    why: "`promise` با `to` می‌آید."
  - topic: someone-to
    translate: می‌خواهم که تو خوشحال باشی.
    answer: I (want|would like) <you to be> happy.
    wrong: |
      I want that you be happy. = پس از `want` به‌جای «که» شخص و `to` بیاورید.
    why: «که تو باشی» می‌شود `you to be`.
  - topic: someone-to
    translate: مادرم می‌خواهد که من پزشک شوم.
    answer: My (mother|mom|mum) (wants|would like) <me to (become|be)> a doctor.
    why: «من» این‌جا `me` است.
  - topic: someone-to
    difficulty: 3
    translate: از او خواستم در را باز نکند.
    hint: با `ask`
    answer: I asked (him|her) <(not to|to not) open> the door.
    why: درخواست منفی با `not to` می‌آید.
  - topic: gerund
    write: با `I enjoy` و یک فعل بنویسید آخر هفته‌ها از چه کاری لذت می‌برید.
    needs: |
      I ... enjoy VERB_ING = `I enjoy` و فعل `ing`دار
    min_words: 5
    answer:
      - I enjoy walking in the mountains.
      - I enjoy watching old films with my family.
    why: فعل پس از `enjoy` با `ing` می‌آید.
  - topic: infinitive
    write: با `decide` یا `plan` و یک فعل دیگر از تصمیمتان برای سال آینده بنویسید.
    needs: |
      (decided|plan|planning|planned|decide) (to VERB|not to VERB|is to VERB|on VERB_ING) = فعل اول و سپس مصدر با `to`
    min_words: 6
    answer:
      - I have decided to change my job.
      - I plan to learn German next year.
    why: هر دو فعل مصدر با `to` می‌گیرند.
  - topic: someone-to
    write: با `want` بنویسید خانواده‌تان می‌خواهند شما چه کار کنید.
    needs: |
      (want|wants) me (to|not to) VERB = `want me to` و فعل ساده
    min_words: 6
    answer:
      - My family wants me to get more sleep.
      - My parents want me to find a good job.
    why: شما انجام‌دهندهٔ فعل دوم هستید.
