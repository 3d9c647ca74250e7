questions:
  - topic: statements
    difficulty: 1
    choose: I met Hooman ten years ago. He said he ___ a student then.
    options: was | is | will be | has been
    answer: was
    why: حرف مربوط به ده سال پیش است.
  - topic: statements
    difficulty: 1
    choose: The pilot ___ us that the flight would be short.
    options: told | said | asked | spoke
    answer: told
    why: پیش از شنونده `told` می‌آید.
  - topic: statements
    choose: Last month Negar said she ___ visit us the next day, but she never came.
    options: would | will | can | is going to
    answer: would
    why: "`will` در نقل گذشته `would` می‌شود."
  - topic: statements
    difficulty: 3
    choose: Kaveh said that he had lost his job. What were his exact words?
    options: I have lost my job. | I will lose my job. | I am losing my job. | I often lose my job.
    answer: I have lost my job.
    why: حال کامل در نقل گذشتهٔ کامل می‌شود.
  - topic: questions
    choose: The officer asked me where ___.
    options: I was going | was I going | am I going | did I go
    answer: I was going
    why: پرسش نقل‌شده ترتیب خبری دارد.
  - topic: questions
    difficulty: 1
    choose: The waiter asked ___ we wanted dessert.
    options: if | that | did | do
    answer: if
    why: پرسش بله یا نه با `if` نقل می‌شود.
  - topic: questions
    difficulty: 3
    choose: Mitra asked me if I had been to Turkey. What was her question?
    options: Have you been to Turkey? | Are you going to Turkey? | Will you be in Turkey? | Have I been to Turkey?
    answer: Have you been to Turkey?
    why: زمان یک قدم جلو می‌آید و `I` به `you` برمی‌گردد.
  - topic: requests
    choose: The coach told the players ___ more water.
    options: to drink | drink | that drink | drinking
    answer: to drink
    why: دستور با `to` نقل می‌شود.
  - topic: requests
    choose: My mother warned me ___ the hot pan.
    options: not to touch | don't touch | that don't touch | to not touching
    answer: not to touch
    why: دستور منفی `not to` می‌گیرد.
  - topic: requests
    choose: Sara said to me, "Could you hold the baby?" She ___ the baby.
    options: asked me to hold | asked that I held | said me to hold | asked me holding
    answer: asked me to hold
    why: درخواست با `asked` و شخص و `to` می‌آید.
  - topic: statements
    difficulty: 1
    fill: Peyman said, "I can ski." He said that he ___ ski.
    hint: زمان را یک قدم عقب ببرید.
    answer: could
    why: "`can` به `could` تبدیل می‌شود."
  - topic: statements
    fill: The girls said, "We are studying." They said that they ___.
    hint: زمان را یک قدم عقب ببرید.
    answer: were studying
    why: حال استمراری گذشتهٔ استمراری می‌شود.
  - topic: statements
    difficulty: 3
    fill: Farah said, "I broke the vase." She admitted that she ___ the vase.
    hint: زمان را یک قدم عقب ببرید.
    answer: had broken
    why: گذشتهٔ ساده گذشتهٔ کامل می‌شود.
  - topic: statements
    fill: Mr. Kent said, "My car is new." He said that ___ car was new.
    answer: his
    why: ضمیر از دید نقل‌کننده عوض می‌شود.
  - topic: questions
    fill: Anna asked, "What do you want?" She asked me what I ___.
    hint: زمان را یک قدم عقب ببرید.
    answer: wanted
    why: "`do` حذف و فعل گذشته می‌شود."
  - topic: questions
    difficulty: 1
    fill: He asked, "Is it far?" He wanted to know ___ it was far.
    answer: (if|whether)
    why: پرسش واژهٔ پرسشی ندارد.
  - topic: questions
    fill: I asked Reza, "When will you return?" I asked him when ___ return.
    hint: فاعل و فعل کمکی؛ زمان را یک قدم عقب ببرید.
    answer: he would
    why: فاعل پیش از `would` می‌آید.
  - topic: requests
    fill: The nurse said, "Open your mouth." She told me ___ my mouth.
    answer: to open
    why: فعل امری مصدر با `to` می‌شود.
  - topic: requests
    fill: Dad said, "Don't be late." He told us ___ late.
    answer: (not to be|to not be)
    why: "`Don't` به `not to` تبدیل می‌شود."
  - topic: statements
    translate: مریم گفت که گرسنه است.
    hint: زمان را یک قدم عقب ببرید.
    answer: Maryam said that she <(was|felt|was feeling)> hungry.
    why: «است» پس از `said` گذشته می‌شود.
  - topic: statements
    translate: علی به من گفت که کمک خواهد کرد.
    hint: زمان را یک قدم عقب ببرید.
    answer: Ali (told me|said to me) that he <would> help (|me).
    why: «خواهد» در نقل `would` است.
  - topic: statements
    translate: گفتند که نمی‌توانند بیایند.
    hint: زمان را یک قدم عقب ببرید.
    answer: They said that they <(could not|were not able to|were unable to|would not be able to)> come.
    why: "`can't` به `couldn't` تبدیل می‌شود."
  - topic: questions
    translate: معلم پرسید اسمم چیست.
    hint: نقل غیرمستقیم؛ زمان را یک قدم عقب ببرید.
    answer: The teacher asked (me|) <what my name was>.
    why: فعل پس از فاعل و در گذشته می‌آید.
  - topic: questions
    translate: از سارا پرسیدم سرش شلوغ است یا نه.
    hint: نقل غیرمستقیم؛ زمان را یک قدم عقب ببرید.
    answer:
      - I asked (Sara|Sarah) <(if|whether) she was> busy (|or not).
      - I asked (Sara|Sarah) <whether or not she was> busy.
    why: پرسش بله یا نه رابط می‌خواهد.
  - topic: questions
    difficulty: 3
    translate: از من پرسیدند چرا گریه می‌کنم.
    hint: همان لحظه گریه می‌کردم؛ زمان را یک قدم عقب ببرید.
    answer: They asked (me|) <why I was crying>.
    why: پس از `why` ترتیب خبری می‌آید.
  - topic: requests
    translate: پزشک به من گفت استراحت کنم.
    answer: The doctor (told|advised) me <to> (rest|get some rest|take a rest|have a rest|relax).
    why: توصیه با شخص و `to` نقل می‌شود.
  - topic: requests
    translate: به بچه‌ها گفتم داد نزنند.
    answer: I (told|asked) the (children|kids) <(not to|to not)> (shout|yell|scream).
    why: دستور منفی با `not to` می‌آید.
  - topic: statements
    write: نیما هفتهٔ پیش گفت `I will buy a new laptop.` حرفش را غیرمستقیم نقل کنید و زمان را یک قدم عقب ببرید.
    needs: |
      (said|told) ... he would buy ... laptop = فعل نقل، ضمیر درست و `would`
    min_words: 7
    answer:
      - Nima said he would buy a new laptop.
      - He told me that he would buy a new laptop.
    why: هم ضمیر عوض می‌شود و هم زمان.
  - topic: questions
    write: لیلا از شما پرسید `Do you like football?` پرسشش را با `asked` نقل کنید و زمان را یک قدم عقب ببرید.
    needs: |
      asked ... (if|whether) I liked (football|soccer) = رابط، ترتیب خبری و فعل گذشته
    min_words: 6
    answer:
      - Leila asked me if I liked football.
      - She asked whether I liked football.
    why: "`if` جای `Do` را می‌گیرد."
  - topic: requests
    write: با `told me` یا `asked me` و مصدر بنویسید کسی این هفته از شما چه کاری خواست.
    needs: |
      (told|asked) me (to|not to) VERB = فعل نقل، `me` و مصدر با `to`
    min_words: 6
    answer:
      - My boss asked me to write a report.
      - My sister told me not to use her phone.
    why: درخواست را با مصدر نقل می‌کنیم.
