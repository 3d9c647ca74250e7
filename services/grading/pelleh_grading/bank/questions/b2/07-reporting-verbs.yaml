questions:
  - topic: infinitive
    difficulty: 1
    choose: The bank refused ___ us any more money.
    options: to lend | lending | lend | on lending
    answer: to lend
    why: پس از `refuse` مصدر می‌آید.
  - topic: infinitive
    choose: Nazanin said, "Shall I wash the dishes for you?" She ___ to wash them.
    options: offered | suggested | insisted | denied
    answer: offered
    why: او خودش داوطلب شده است.
  - topic: infinitive
    choose: The fisherman warned ___ near the rocks.
    options: us not to swim | to us not to swim | us don't swim | us not swimming
    answer: us not to swim
    why: شخص بی‌واسطه می‌آید و `not` پیش از `to`.
  - topic: infinitive
    difficulty: 3
    choose: At first Dad said no, but we finally ___ him to get a puppy.
    options: persuaded | suggested | insisted | agreed
    answer: persuaded
    why: فقط `persuade` در میان این‌ها شخص و مصدر می‌گیرد.
  - topic: gerund
    difficulty: 1
    choose: The shop assistant denied ___ rude to the customer.
    options: being | to be | be | of being
    answer: being
    why: پس از `deny` فعل `ing` می‌گیرد.
  - topic: gerund
    difficulty: 3
    choose: My teacher suggested ___ a diary in English.
    options: that I keep | me to keep | to keep | me that I keep
    answer: that I keep
    why: پس از `suggest` جمله یا فعل `ing`دار می‌آید.
  - topic: gerund
    choose: Tim said, "Yes, it was me. I ate your sandwich." He ___ eating it.
    options: admitted | denied | refused | recommended
    answer: admitted
    why: او کارش را پذیرفت.
  - topic: preposition
    difficulty: 1
    choose: The airline apologized ___ losing our luggage.
    options: for | from | of | on
    answer: for
    why: دلیل عذرخواهی با `for` می‌آید.
  - topic: preposition
    choose: The newspaper ___ the company of hiding the facts.
    options: accused | blamed | warned | denied
    answer: accused
    why: متهم کردن با `accuse` و `of` گفته می‌شود.
  - topic: preposition
    choose: Although he was tired, Grandpa insisted ___ the tea himself.
    options: on making | to make | for making | on make
    answer: on making
    why: پس از `insist on` فعل `ing` می‌گیرد.
  - topic: infinitive
    difficulty: 1
    fill: The builder promised ___ the wall by June.
    hint: شکل درست `finish`، بدون فاعل
    answer: to finish
    why: پس از `promise` مصدر می‌آید.
  - topic: infinitive
    fill: Her parents encouraged her ___ for the scholarship.
    hint: شکل درست `apply`
    answer: to apply
    why: پس از `encourage` شخص و مصدر می‌آید.
  - topic: infinitive
    fill: ~Mom/Mum~ said, "Don't forget to lock up." She ___ me to lock up.
    hint: «یادآوری کرد»
    answer: reminded
    why: «فراموش نکن» با `remind` نقل می‌شود.
  - topic: gerund
    fill: The waiter recommended ___ the fish.
    hint: شکل درست `try`، بدون فاعل
    answer: trying
    why: پس از `recommend` بدون مفعول، فعل `ing` می‌گیرد.
  - topic: gerund
    fill: She said, "I never touched your bag." She ___ touching it.
    hint: «انکار کرد»
    answer: denied
    why: رد کردن یک اتهام `deny` است.
  - topic: gerund
    difficulty: 1
    fill: Behnam suggested ___ outside the station.
    hint: شکل درست `meet`، بدون فاعل
    answer: meeting
    why: پس از `suggest` فعل `ing` می‌گیرد.
  - topic: preposition
    fill: The mayor congratulated the team ___ winning the cup.
    answer: (on|for)
    why: حرف اضافهٔ معمول `congratulate` واژهٔ `on` است.
  - topic: preposition
    fill: Everyone blamed the cook ___ starting the fire.
    answer: for
    why: دلیل سرزنش با `for` می‌آید.
  - topic: preposition
    difficulty: 3
    fill: Her boss accused her ___ the secret away.
    hint: حرف اضافه و شکل درست `give`
    answer: of (giving|having given)
    why: پس از `accuse` حرف اضافهٔ `of` و `ing` می‌آید.
  - topic: infinitive
    difficulty: 1
    translate: آن‌ها حاضر نشدند جواب بدهند.
    hint: با `refuse`
    answer: They <refused to> (answer|reply|respond|give an answer).
    why: پس از `refuse` مصدر می‌آید.
  - topic: infinitive
    translate: پزشک به من توصیه کرد که ورزش کنم.
    hint: با `advise` و مصدر
    answer: (The|My) doctor <advised me to> (exercise|do exercise|do some exercise|get some exercise|take exercise|work out|do sport|do sports).
    why: پس از `advise` شخص بدون حرف اضافه می‌آید.
  - topic: infinitive
    difficulty: 3
    translate: به آن‌ها هشدار دادم که در را باز نکنند.
    answer:
      - I <warned them (not to|to not)> open the door.
      - I <warned them against opening> the door.
    why: نهی با `not to` نقل می‌شود.
  - topic: gerund
    translate: علی انکار کرد که پول را برداشته است.
    hint: با فعل `ing`دار
    answer: Ali <denied (taking|having taken|stealing)> the money.
    why: پس از `deny` فعل `ing` می‌گیرد.
  - topic: gerund
    translate: مینا پیشنهاد کرد به پارک برویم.
    hint: با فعل `ing`دار
    answer: Mina <(suggested|proposed) going> to the park.
    why: ایده دادن با `suggest` و `ing` می‌آید.
  - topic: gerund
    difficulty: 3
    translate: اعتراف کردم که اشتباه کرده‌ام.
    hint: با فعل `ing`دار و واژهٔ `mistake`
    answer: I <admitted (making|having made|to making|to having made)> (a|the) mistake.
    why: پس از `admit` مصدر نمی‌آید.
  - topic: preposition
    translate: از آن‌ها برای آمدن تشکر کردیم.
    answer: We <thanked them for coming>.
    why: «از» ترجمه نمی‌شود و پس از `for` فعل `ing` می‌گیرد.
  - topic: preposition
    translate: او بابت دیر رسیدن عذرخواهی کرد.
    answer: (He|She) <apologized for> (being|arriving|coming) late.
    why: دلیل عذرخواهی با `for` و `ing` می‌آید.
  - topic: infinitive
    write: دوستتان گفت «حتماً کمکت می‌کنم». این را با `promised` یا `offered` و فعل `help` نقل کنید.
    needs: |
      (promised|offered) ... (to|would) ... help = فعل نقل قول با `to help` یا `would help`
    min_words: 5
    answer:
      - My friend promised to help me.
      - She offered to help me with my work.
    why: هر دو فعل مصدر می‌گیرند.
  - topic: gerund
    write: خواهرتان برای آخر هفته ایده‌ای داد. آن را با `My sister suggested` و فعل `ing`دار نقل کنید.
    needs: |
      My sister suggested (VERB_ING|not VERB_ING) = عبارت `My sister suggested` و فعل `ing`دار
    min_words: 6
    answer:
      - My sister suggested visiting the zoo.
      - My sister suggested having a picnic by the river.
    why: پس از `suggest` مصدر نمی‌آید.
  - topic: preposition
    difficulty: 3
    write: در رستوران عمویتان (`uncle`) نگذاشت شما حساب کنید. این را با `insisted`، حرف اضافه و فعل مناسب نقل کنید.
    needs: |
      uncle ... insisted on (VERB_ING|not VERB_ING) = واژهٔ `uncle` و `insisted on` با فعل `ing`دار
    min_words: 5
    answer:
      - My uncle insisted on paying the bill.
      - My uncle insisted on buying dinner for everyone.
    why: پس از `insist on` فعل `ing` می‌گیرد.
