questions:
  - topic: zero
    difficulty: 1
    choose: If you mix blue and yellow, you ___ green.
    options: get | got | getting | gets
    answer: get
    why: نتیجهٔ همیشگی حال ساده است.
  - topic: zero
    choose: Plants die if they ___ enough water.
    options: don't get | won't get | didn't get | not get
    answer: don't get
    why: در قاعدهٔ همیشگی هر دو فعل حال ساده‌اند.
  - topic: zero
    choose: جملهٔ `If I skip breakfast, I feel weak` دربارهٔ چه زمانی است؟
    options: هر بار که پیش بیاید | فقط فردا صبح | یک روز در گذشته
    answer: هر بار که پیش بیاید
    why: دو فعل حال ساده یعنی نتیجه همیشه همین است.
  - topic: first
    difficulty: 1
    choose: If the weather ___ nice tomorrow, we will have a picnic.
    options: is | will be | was | be
    answer: is
    why: بخش شرط حال ساده است.
  - topic: first
    difficulty: 1
    choose: Hurry! If we miss this bus, we ___ late for tonight's show.
    options: will be | were | have been | be
    answer: will be
    why: نتیجهٔ آینده `will` می‌گیرد.
  - topic: first
    choose: You can't enter the library ___ you have a card. It is for members only.
    options: unless | if | when | as soon as
    answer: unless
    why: ورود ممکن نیست، مگر با کارت.
  - topic: first
    difficulty: 3
    choose: The soup will burn unless somebody ___ the gas off.
    options: turns | doesn't turn | will turn | won't turn
    answer: turns
    why: پس از `unless` حال سادهٔ مثبت می‌آید.
  - topic: time-clauses
    choose: When Shadi ___ school next year, she will look for a job.
    options: finishes | will finish | finished | finish
    answer: finishes
    why: پس از `when` برای آینده حال ساده می‌آید.
  - topic: time-clauses
    choose: I'll stay here with your bags ___ you come back.
    options: until | as soon as | during | by
    answer: until
    why: ماندن تا لحظهٔ برگشتن ادامه دارد.
  - topic: time-clauses
    difficulty: 3
    choose: «تا پولش را ندهد، نمی‌فرستیم» را کامل کنید. `We won't send it until he ___.`
    options: pays | doesn't pay | will pay | won't pay
    answer: pays
    why: فعل پس از `until` برخلاف فارسی مثبت است.
  - topic: zero
    difficulty: 1
    fill: Water ___ if the temperature falls below zero.
    hint: «یخ می‌زند»، به صورت قاعدهٔ همیشگی و در یک واژه
    answer: freezes
    why: قانون طبیعت با حال ساده می‌آید.
  - topic: zero
    fill: If my cat ___ hungry, she always sits by the fridge.
    hint: شکل درست `be`
    answer: is
    why: عادت همیشگی دو فعل حال دارد.
  - topic: first
    fill: If Navid ___ the job, he will move to Karaj.
    hint: شکل درست `get`
    answer: gets
    why: حال سادهٔ سوم‌شخص `s` می‌گیرد.
  - topic: first
    fill: If you lend me your notes, I ___ them back tomorrow.
    hint: قول با فعل `give`
    answer: will give
    why: قول برای آینده با `will` است.
  - topic: first
    difficulty: 3
    fill: If she ___ soon, we will start without her.
    hint: شکل منفی `arrive`
    answer: does not arrive
    why: شرط منفی با `doesn't` ساخته می‌شود.
  - topic: first
    fill: The meeting will be on Sunday ___ the boss changes her mind.
    hint: «مگر این‌که»، یک واژه
    answer: unless
    why: تنها استثنا با `unless` می‌آید.
  - topic: time-clauses
    difficulty: 1
    fill: I will let you know as ___ as I hear anything.
    hint: «به‌محض این‌که»
    answer: soon
    why: این عبارت `as soon as` است.
  - topic: time-clauses
    fill: Before Dad ___ tomorrow, I will check the oil.
    hint: شکل درست `leave`
    answer: leaves
    why: پس از `before` برای آینده حال ساده می‌آید.
  - topic: time-clauses
    fill: They will clean the hall after everyone ___ home.
    hint: شکل درست `go`
    answer: (goes|has gone)
    why: پس از `after` نشانهٔ آینده نمی‌آید و `everyone` مفرد است.
  - topic: zero
    translate: اگر شب چای بخورم، خوب نمی‌خوابم.
    hint: عادت همیشگی؛ با `If` شروع کنید.
    answer: If I <(drink|have)> tea (at night|in the evening), I (do not|cannot) sleep (|very) well.
    why: هر دو بخشِ عادت حال ساده‌اند.
  - topic: zero
    translate: اگر هوا گرم باشد، برف آب می‌شود.
    hint: قاعدهٔ همیشگی؛ با `If` شروع کنید.
    answer: If (it|the weather|the air) <is> (warm|hot), (|the) snow <melts>.
    why: قانون طبیعت `will` لازم ندارد.
  - topic: first
    translate: اگر وقت داشته باشم، به تو کمک خواهم کرد.
    answer:
      - If I <have> (|the) time, I <will> help you.
      - I <will> help you if I <have> (the|) time.
      - If I <have got> (|the) time, I <will> help you.
      - I <will> help you if I <have got> (the|) time.
    why: شرط حال ساده است و نتیجه آینده.
  - topic: first
    translate: اگر درس نخوانی، قبول نخواهی شد.
    answer:
      - If you <do not study>, you will (not pass|fail) (|the exam|the test).
      - You will (not pass|fail) (the exam|the test|) if you <do not study>.
      - Unless you <study>, you will (not pass|fail).
      - You will (not pass|fail) unless you <study>.
    why: شرط منفی با `don't` یا با `unless` می‌آید.
  - topic: first
    difficulty: 3
    translate: نخواهم رفت، مگر این‌که تو بیایی.
    answer:
      - I will not (go|leave) <unless you come> (|too).
      - <Unless you come>, I will not (go|leave).
      - I am not going (|to go) <unless you come> (|too).
      - <Unless you come>, I am not going (|to go).
    why: فعل پس از `unless` مثبت و حال است.
  - topic: time-clauses
    translate: وقتی سارا آمد، شام خواهیم خورد.
    answer:
      - When (Sara|Sarah) <(comes|arrives)>, we will (have|eat) dinner.
      - We will (have|eat) dinner when (Sara|Sarah) <(comes|arrives)>.
      - (Once|After|As soon as) (Sara|Sarah) <(comes|arrives|gets here)>, we will (have|eat) dinner.
      - We will (have|eat) dinner (once|after|as soon as) (Sara|Sarah) <(comes|arrives|gets here)>.
    why: «آمد» این‌جا آینده است و حال ساده می‌شود.
  - topic: time-clauses
    translate: صبر خواهم کرد تا باران بند بیاید.
    hint: با `until`
    answer: I will wait until (the rain|it) <(stops|has stopped|ends)> (|raining).
    why: پس از `until` حال ساده می‌آید.
  - topic: time-clauses
    difficulty: 3
    translate: به‌محض این‌که پیدایش کنم، آن را خواهم فرستاد.
    answer:
      - As soon as I <find> it, I will send it.
      - I will send it as soon as I <find> it.
    why: بخش زمانی `will` نمی‌گیرد.
  - topic: first
    write: با `if` و `will` بنویسید اگر فردا هوا آفتابی (`sunny`) باشد چه می‌کنید.
    needs: |
      if ... is ... sunny = شرط با حال ساده و `sunny`
      will ... VERB = نتیجه با `will`
    min_words: 8
    answer:
      - If it is sunny tomorrow, I will go to the park.
      - I will wash my car if the weather is sunny.
    why: فقط نتیجه `will` می‌گیرد.
  - topic: time-clauses
    write: با `as soon as I` و `will` بنویسید امشب به‌محض رسیدن به خانه چه می‌کنید.
    needs: |
      as soon as I (get|arrive|come|reach|am|go|return) = `as soon as I` و فعل رسیدن در حال ساده
      will ... VERB = کار بعدی با `will`
    min_words: 8
    answer:
      - As soon as I get home, I will take a shower.
      - I will cook dinner as soon as I arrive home.
    why: رسیدن با حال ساده بیان می‌شود.
  - topic: zero
    write: با `If I` و دو فعل حال ساده بنویسید هر وقت سردرد (`headache`) دارید چه می‌کنید.
    needs: |
      if I (have|get) ... headache = شرط با حال ساده دربارهٔ سردرد
    min_words: 7
    answer:
      - If I have a headache, I drink water.
      - If I get a headache, I lie down.
    why: عادت همیشگی با شرطی صفر می‌آید.
