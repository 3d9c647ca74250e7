questions:
  - topic: certainty
    difficulty: 1
    choose: Her eyes are red and her face is wet. She ___ been crying.
    options: must have | can't have | needn't have | should have
    answer: must have
    why: نشانه‌ها ما را مطمئن می‌کنند.
  - topic: certainty
    choose: You ___ seen Hamid in Shiraz yesterday. He was with me in Tabriz all day.
    options: can't have | must have | should have | needn't have
    answer: can't have
    why: مدرک داریم که این اتفاق محال است.
  - topic: certainty
    difficulty: 1
    choose: My wallet isn't here. I must ___ it at the bank.
    options: have left | has left | had left | to leave
    answer: have left
    why: پس از `must` همیشه `have` می‌آید.
  - topic: possibility
    choose: Nobody knows why the lights went out. A bird ___ hit the wire, but that's only one idea.
    options: may have | must have | can't have | needn't have
    answer: may have
    why: این فقط یکی از احتمال‌هاست.
  - topic: possibility
    difficulty: 3
    choose: Send the message again. She ___ received it, though I can't be sure.
    options: might not have | couldn't have | needn't have | can't have
    answer: might not have
    why: «شاید نه» با `might not have` گفته می‌شود.
  - topic: possibility
    choose: Parisa could have studied abroad, but she stayed. What does this mean?
    options: She had the chance. | She was forced to go. | She certainly went.
    answer: She had the chance.
    why: اینجا `could have` فرصت استفاده‌نشده است.
  - topic: criticism
    difficulty: 1
    choose: The milk has gone bad. It's my fault. I ___ put it in the fridge.
    options: should have | must have | can't have | needn't have
    answer: should have
    why: کار درست انجام نشده است.
  - topic: criticism
    choose: I carried a coat all day, but it stayed warm. I ___ taken it.
    options: needn't have | can't have | must have | may have
    answer: needn't have
    why: کاری انجام شده که لازم نبود.
  - topic: criticism
    difficulty: 3
    choose: The bridge was closed, so we ___ another road, and we arrived late.
    options: had to take | must take | needn't have taken | can't have taken
    answer: had to take
    why: اجباری که واقعاً انجام شد `had to` است.
  - topic: criticism
    choose: You shouldn't have opened my letter. What happened?
    options: You opened it. | You left it closed. | Perhaps you opened it.
    answer: You opened it.
    why: ساخت `shouldn't have` انتقاد از کار انجام‌شده است.
  - topic: certainty
    difficulty: 1
    fill: The window is broken and the TV is gone. Someone must have ___ it.
    hint: شکل درست `steal`
    answer: stolen
    why: پس از `must have` قسمت سوم می‌آید.
  - topic: certainty
    fill: He got full marks. He ___ very hard.
    hint: «حتماً کار کرده»؛ فعل وجهی و `work`
    answer: must have (worked|been working)
    why: نتیجه‌گیری قوی دربارهٔ گذشته است.
  - topic: certainty
    difficulty: 3
    fill: Grandma ___ here. She has never learned to drive.
    hint: «محال است رانندگی کرده باشد»؛ فعل وجهی و `drive`
    answer: (cannot|could not) have driven
    why: محال بودن در گذشته با `can't have` می‌آید.
  - topic: possibility
    difficulty: 1
    fill: They're late. They might ___ taken the wrong road.
    answer: have
    why: میان `might` و قسمت سوم `have` لازم است.
  - topic: possibility
    fill: Perhaps she lost the ticket. In other words, she ___ the ticket.
    hint: با `may` و فعل `lose`
    answer: may have lost
    why: احتمال در گذشته `may have` است.
  - topic: possibility
    difficulty: 3
    fill: Perhaps he didn't understand. In other words, he ___.
    hint: با `might` و فعل `understand`
    answer: might not have understood
    why: واژهٔ `not` پس از `might` می‌آید.
  - topic: criticism
    fill: Why did you keep quiet? You ___ to the manager yesterday.
    hint: با `should` و فعل `speak`
    answer: should have spoken
    why: از کار انجام‌نشده انتقاد می‌کنیم.
  - topic: criticism
    fill: I couldn't sleep. I ___ so much coffee last night.
    hint: با شکل منفی `should` و فعل `drink`
    answer: should not have drunk
    why: از کار انجام‌شده پشیمانیم.
  - topic: criticism
    fill: Thank you for the flowers, but you needn't have ___ anything.
    hint: شکل درست `bring`
    answer: brought
    why: پس از `needn't have` قسمت سوم می‌آید.
  - topic: certainty
    difficulty: 1
    translate: حتماً فراموش کرده‌اند.
    hint: با فعل وجهی
    answer: They <must have> forgotten (|it|about it).
    why: «حتماً» دربارهٔ گذشته `must have` است.
  - topic: certainty
    translate: امکان ندارد علی دروغ گفته باشد.
    hint: با `Ali` شروع کنید
    answer:
      - Ali <(cannot|could not) have> (lied|told a lie|been lying).
      - Ali <(cannot|could not) possibly have> (lied|told a lie|been lying).
    why: «امکان ندارد» با `can't have` گفته می‌شود.
  - topic: certainty
    translate: حتماً گرسنه بوده‌ای.
    hint: با فعل وجهی
    answer: You <must have been> (hungry|starving).
    why: قسمت سوم `be` پس از `must have` می‌آید.
  - topic: possibility
    translate: شاید مریم از اتوبوس جا مانده باشد.
    hint: با `Maryam` و فعل وجهی شروع کنید
    answer: Maryam <(might|may|could) have> missed (the|her) bus.
    why: احتمال دربارهٔ گذشته است.
  - topic: possibility
    difficulty: 3
    translate: شاید ما را ندیده باشند.
    hint: با `They` و فعل وجهی شروع کنید
    answer: They <(might|may) not have> (seen|noticed) us.
    why: احتمال منفی `might not have` است.
  - topic: criticism
    translate: باید از من می‌پرسیدی.
    hint: ولی نپرسیدی
    answer: You <(should|ought to) have> asked me.
    wrong: |
      You must have asked me. = این یعنی «حتماً پرسیده‌ای»؛ انتقاد `should have` می‌خواهد.
    why: کار درست انجام نشده است.
  - topic: criticism
    translate: نباید این خانه را می‌خریدیم.
    hint: ولی خریدیم
    answer: We <(should not|should never|ought not to) have> bought this (house|home).
    why: پشیمانی از کار انجام‌شده است.
  - topic: criticism
    difficulty: 3
    translate: لازم نبود صبر کنی.
    hint: ولی صبر کردی؛ با `needn't`
    answer: You <need not have> waited.
    why: کار غیرضروری انجام شده است.
  - topic: certainty
    difficulty: 1
    write: صبح می‌بینید خیابان خیس است. با فعل وجهی و فاعل `it` یا `someone` نتیجه‌ای مطمئن دربارهٔ دیشب بنویسید.
    needs: |
      (it|someone) must have ... VERB_PP = فاعل، سپس `must have` و قسمت سوم
    min_words: 4
    answer:
      - It must have rained last night.
      - Someone must have washed the street.
    why: نتیجه‌گیری از روی مدرک با `must have` می‌آید.
  - topic: possibility
    write: دوستتان سارا سر قرار نیامد. با `Sara` یا `She` و یک فعل وجهی، دلیلی احتمالی در گذشته بنویسید.
    needs: |
      (Sara|she) (might|may|could) ... have ... VERB_PP = احتمال با `might have`، `may have` یا `could have`
    min_words: 5
    answer:
      - Sara might have forgotten our meeting.
      - She may have been ill.
    why: از دلیل مطمئن نیستیم.
  - topic: criticism
    difficulty: 3
    write: دوستتان در امتحان رد شد. خطاب به او با `should` بنویسید چه باید می‌کرد و چه نباید می‌کرد.
    needs: |
      (should have|should really have|should definitely have) (VERB_PP|ADV VERB_PP) = یک کار با `should have`
      should (not|never) have (VERB_PP|ADV VERB_PP) = یک کار با `shouldn't have`
    min_words: 10
    answer:
      - You should have studied more, and you should not have played games.
      - You should have asked for help. You should not have missed classes.
    why: انتقاد از گذشته هر دو شکل مثبت و منفی را دارد.
