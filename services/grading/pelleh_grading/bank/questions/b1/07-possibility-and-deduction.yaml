questions:
  - topic: deduction
    difficulty: 1
    choose: You haven't eaten since yesterday. You ___ be very hungry.
    options: must | can't | might not | mustn't
    answer: must
    why: مدرک قوی به «حتماً» می‌رسد.
  - topic: deduction
    choose: That woman ___ be Hana's mother. They are the same age!
    options: can't | must | may | could
    answer: can't
    why: هم‌سن بودن این حدس را محال می‌کند.
  - topic: deduction
    choose: Pouya has lived in Rome for twenty years. He ___ speak good Italian; I'm sure of it.
    options: must | might | can't | may not
    answer: must
    why: گوینده مطمئن است.
  - topic: deduction
    difficulty: 3
    choose: در `The lights are on, so they must be in` واژهٔ `must` چه چیزی را می‌رساند؟
    options: نتیجه‌گیری از مدرک | اجبار و وظیفه | اجازه دادن به دیگران
    answer: نتیجه‌گیری از مدرک
    why: روشن بودن چراغ‌ها مدرک حدس است.
  - topic: possibility
    difficulty: 1
    choose: We haven't decided. We ___ go to the beach, or perhaps to the mountains.
    options: might | must | can't | mustn't
    answer: might
    why: هر دو برنامه فقط احتمال‌اند.
  - topic: possibility
    difficulty: 3
    choose: Take some cash. The shop ___ accept cards, but I don't really know.
    options: may not | can't | mustn't | must
    answer: may not
    why: «شاید نه» با `may not` بیان می‌شود.
  - topic: possibility
    choose: نزدیک‌ترین معنا به `The letter could be from the bank` کدام است؟
    options: Perhaps it is from the bank. | It is definitely from the bank. | It is not from the bank.
    answer: Perhaps it is from the bank.
    why: "`could` این‌جا احتمال را می‌رساند."
  - topic: form
    difficulty: 1
    choose: Your brother may ___ some help with those boxes.
    options: need | needs | to need | needing
    answer: need
    why: پس از `may` فعل ساده می‌آید.
  - topic: form
    choose: Don't call Mona now. She might ___ at the moment.
    options: be driving | driving | is driving | to drive
    answer: be driving
    why: حدس دربارهٔ کار در جریان `be` و `ing` می‌خواهد.
  - topic: form
    choose: ___ the bus is stuck in traffic.
    options: Maybe | May be | Might | Must
    answer: Maybe
    why: پیش از جملهٔ کامل قید می‌آید.
  - topic: deduction
    difficulty: 1
    fill: Everyone is wearing coats outside. It ___ be cold.
    hint: فعل وجهی به معنای «حتماً»
    answer: (must|has to)
    why: از لباس مردم نتیجه می‌گیریم.
  - topic: deduction
    fill: This ___ be Saeed's shoe. His feet are much bigger.
    hint: فعل وجهی به معنای «محال است»
    answer: (cannot|could not)
    why: اندازهٔ پا حدس را رد می‌کند.
  - topic: deduction
    difficulty: 3
    fill: There is always a long ~line/queue~ at that bakery. Their bread ___ delicious.
    hint: «حتماً هست»، با فعل وجهی
    answer: (must be|has to be)
    why: صف طولانی مدرک خوشمزگی است.
  - topic: possibility
    difficulty: 1
    fill: I don't know where the cat is. She ___ be on the roof.
    hint: فعل وجهی به معنای «شاید»
    answer: (might|may|could)
    why: فقط یک احتمال است.
  - topic: possibility
    fill: Zahra has a cold, so she ___ come to class tomorrow.
    hint: «شاید نه»، با فعل وجهی
    answer: (might|may) not
    why: احتمال منفی با `might not` یا `may not` است.
  - topic: possibility
    fill: Snow in June? It's possible, but very ___.
    hint: «بعید»
    answer: (unlikely|improbable)
    why: "`unlikely` یعنی احتمالش کم است."
  - topic: form
    fill: I can hear music upstairs. They must be ___ a party.
    hint: شکل درست `have`
    answer: having
    why: مهمانی همین حالا در جریان است.
  - topic: form
    fill: Ask the driver. He might ___ a map.
    hint: «داشته باشد»
    answer: have
    why: فعل پس از `might` صرف نمی‌شود.
  - topic: form
    fill: The children are very quiet. They may ___ sleeping.
    answer: be
    why: پیش از فعل `ing`دار `be` لازم است.
  - topic: deduction
    translate: پدرت حتماً خسته است.
    hint: با فعل وجهی
    answer: Your (father|dad) <(must|has to) be> tired.
    why: «حتماً» در حدس `must` است.
  - topic: deduction
    translate: محال است این داستان واقعی باشد.
    hint: با فعل وجهی
    answer: This story <(cannot|could not)> (|possibly) be (true|real).
    why: رد قطعی حدس با `can't` است.
  - topic: deduction
    difficulty: 3
    translate: آن‌ها حتماً همدیگر را می‌شناسند.
    hint: با فعل وجهی
    answer: They <must know> (each other|one another).
    why: پس از `must` هر فعل ساده‌ای می‌تواند بیاید.
  - topic: possibility
    translate: شاید فردا باران بیاید.
    hint: با فعل وجهی
    answer:
      - It <(might|may|could)> rain tomorrow.
      - Tomorrow it <(might|may|could)> rain.
    why: برای احتمال آینده `will` لازم نیست.
  - topic: possibility
    translate: ممکن است بانک بسته باشد.
    hint: با فعل وجهی
    answer: The bank <(might|may|could) be> (closed|shut).
    why: «ممکن است باشد» می‌شود `might be`.
  - topic: possibility
    translate: شاید آن‌ها مرا به یاد نیاورند.
    hint: با فعل وجهی
    answer: They <(might|may) not> remember me.
    why: "`not` پس از فعل وجهی می‌آید."
  - topic: form
    difficulty: 3
    translate: مینا حتماً دارد درس می‌خواند.
    hint: با فعل وجهی
    answer:
      - Mina <must be studying>.
      - Mina <must be studying> (now|right now|at the moment).
    why: حدس دربارهٔ کاری در جریان است.
  - topic: form
    translate: ممکن است برادرم یک ماشین بخرد.
    hint: با فعل وجهی
    answer: My brother <(might|may|could) (buy|get)> a car.
    why: نه فعل وجهی `s` می‌گیرد و نه فعل اصلی.
  - topic: possibility
    write: با `might` یا `may` بنویسید تابستان آینده شاید چه کار کنید.
    needs: |
      (I|we) (might|may) ... VERB = `might` یا `may` و فعل ساده دربارهٔ خودتان
    min_words: 5
    answer:
      - I might visit my cousins next summer.
      - Next summer we may go to Armenia.
    why: برنامهٔ نامطمئن با `might` می‌آید.
  - topic: deduction
    write: همکارتان مدام خمیازه می‌کشد. با فعل وجهیِ «حتماً» دربارهٔ او حدسی بزنید. با `He` یا `She` شروع کنید.
    needs: |
      (he|she) must (|not|surely) VERB = `must` و شکل سادهٔ فعل
    min_words: 4
    answer:
      - He must be very sleepy.
      - She must need some rest.
    why: خمیازه مدرک حدس شماست.
  - topic: deduction
    difficulty: 3
    write: کسی می‌گوید علی در خانه است، ولی شما او را همین الان در اداره دیدید. با فعل وجهیِ «محال است» و `because` پاسخ بدهید.
    needs: |
      (cannot|can not|could not) (|still) be = رد حدس با `can't be`
      because = دلیل با `because`
    min_words: 8
    answer:
      - He can't be at home because I just saw him here.
      - Ali cannot be home because he is in the office.
    why: مدرک مخالف به `can't` می‌رسد.
