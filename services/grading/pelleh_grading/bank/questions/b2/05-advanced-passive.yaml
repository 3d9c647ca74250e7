questions:
  - topic: passive-forms
    difficulty: 1
    choose: You can't use the gym today. The floor ___ at the moment.
    options: is being washed | is washing | has washing | is been washed
    answer: is being washed
    why: کار مجهول همین حالا در جریان است.
  - topic: passive-forms
    choose: Three new schools ___ in our district since 2020.
    options: have been built | have built | are being build | have been building
    answer: have been built
    why: مدرسه‌ها ساخته شده‌اند، پس مجهول کامل لازم است.
  - topic: passive-forms
    difficulty: 1
    choose: These boxes must ___ with care.
    options: be carried | carried | been carried | to be carried
    answer: be carried
    why: پس از `must` شکل سادهٔ `be` می‌آید.
  - topic: passive-forms
    difficulty: 3
    choose: I heard steps behind me and realized that I ___.
    options: was being followed | was been followed | am following | had followed by
    answer: was being followed
    why: کار مجهول در گذشته ادامه داشت.
  - topic: causative
    choose: I know nothing about pipes, so I'm going to ___ by an expert.
    options: have them checked | have checked them | have them check | be checked them
    answer: have them checked
    why: مفعول میان `have` و قسمت سوم می‌آید.
  - topic: causative
    difficulty: 1
    choose: Mr Amini had his garden designed. What does this tell us?
    options: Another person designed it. | He designed it all by himself. | He wants to design it.
    answer: Another person designed it.
    why: این ساخت یعنی کار را دیگری انجام داده است.
  - topic: causative
    choose: Nice suit! Where ___ it made?
    options: did you have | had you | you had | were you have
    answer: did you have
    why: در این ساخت `have` با `did` پرسشی می‌شود.
  - topic: said-to
    choose: The new director is said ___ six languages.
    options: to speak | that speaks | speaking | that she speaks
    answer: to speak
    why: وقتی شخص فاعل است، پس از `said` مصدر می‌آید.
  - topic: said-to
    difficulty: 3
    choose: The thieves are believed ___ the country last night.
    options: to have left | to leave | that they left | to be leaving
    answer: to have left
    why: خبر دربارهٔ گذشته است.
  - topic: said-to
    choose: ___ that the cave is over ten thousand years old.
    options: It is thought | There is thought | It thinks | Is thought
    answer: It is thought
    why: این ساخت با فاعل `it` شروع می‌شود.
  - topic: passive-forms
    difficulty: 1
    fill: I'm sorry, the last ticket has just ___ sold.
    answer: been
    why: مجهول کامل با `has been` ساخته می‌شود.
  - topic: passive-forms
    fill: Two students ___ for the job right now.
    hint: مجهول استمراری از `interview`
    answer: are being interviewed
    why: فاعل جمع است و کار ادامه دارد.
  - topic: passive-forms
    fill: On a clear day, Damavand can ___ from here.
    hint: شکل مجهول `see`
    answer: be seen
    why: پس از `can` مجهول با `be` می‌آید.
  - topic: causative
    difficulty: 1
    fill: We have our vegetables ___ to the door every week.
    hint: شکل درست `deliver`
    answer: delivered
    why: پس از مفعول قسمت سوم می‌آید.
  - topic: causative
    fill: Poor Jack ___ his bicycle stolen outside the library yesterday.
    answer: (had|got)
    why: این ساخت برای اتفاق ناخوشایند هم می‌آید.
  - topic: causative
    fill: ~Mom/Mum~ is at the clinic. She is ___ her blood pressure checked.
    answer: (having|getting)
    why: کار سپرده‌شده همین حالا در جریان است.
  - topic: said-to
    fill: Oil prices are expected ___ next month.
    hint: شکل درست `rise`
    answer: to rise
    why: پس از `are expected` مصدر می‌آید.
  - topic: said-to
    difficulty: 3
    fill: Chess is thought ___ in India many centuries ago.
    hint: شکل درست `begin`
    answer: to have begun
    why: برای گذشته `to have` و قسمت سوم می‌آید.
  - topic: said-to
    fill: ___ is believed that nobody was hurt.
    answer: It
    why: فاعل ساختگی این جمله `it` است.
  - topic: passive-forms
    translate: اتاق دارد رنگ می‌شود.
    answer: The room <is (being|getting) painted> (|now).
    why: «دارد می‌شود» مجهول استمراری است.
  - topic: passive-forms
    translate: مشکل حل شده است.
    hint: با حال کامل
    answer: The (problem|issue) <has been> (solved|fixed|resolved).
    why: مجهول کامل `has been` می‌خواهد.
  - topic: passive-forms
    translate: این فرم باید امضا شود.
    answer: This form <(must|should|has to|needs to) be signed>.
    why: پس از «باید» مجهول با `be` می‌آید.
  - topic: causative
    translate: دیروز موهایم را کوتاه کردم.
    hint: آرایشگر این کار را کرد
    answer:
      - I <(had|got) my hair cut> (|short) yesterday.
      - Yesterday I <(had|got) my hair cut> (short|).
    wrong: |
      I cut my hair yesterday. = این جمله یعنی خودتان کوتاه کرده‌اید.
    why: کار را به آرایشگر سپرده‌اید.
  - topic: causative
    difficulty: 3
    translate: باید مدارکم را بدهم ترجمه کنند.
    hint: با ساخت سپردن کار و واژهٔ `documents`
    answer: I (must|should|have to|need to) <(have|get) my documents translated>.
    why: مفعول پیش از قسمت سوم می‌آید.
  - topic: causative
    translate: دادیم یخچال را تعمیر کردند.
    hint: با ساخت سپردن کار
    answer: We <(had|got)> (the|our) (fridge|refrigerator) <(repaired|fixed|mended)>.
    why: «دادیم کردند» برابر `had it done` است.
  - topic: said-to
    translate: گفته می‌شود این رستوران گران است.
    hint: با مجهول
    answer:
      - This restaurant <is said to be> (expensive|pricey|costly).
      - <It is said> that this restaurant is expensive.
    why: هر دو ساخت گزارشی درست‌اند.
  - topic: said-to
    difficulty: 3
    translate: انتظار می‌رود آن‌ها برنده شوند.
    hint: با `They` شروع کنید
    answer: They <are expected to> (win|be the winners).
    why: پس از مجهول گزارشی مصدر می‌آید.
  - topic: passive-forms
    write: با مجهول حال استمراری و عبارت `in my city` بنویسید این روزها در شهرتان چه چیزی ساخته یا تعمیر می‌شود.
    needs: |
      (is|are) ... being (VERB_PP|ADV VERB_PP) = مجهول استمراری
      in my city = عبارت `in my city`
    min_words: 7
    answer:
      - A new stadium is being built in my city.
      - In my city, several streets are being repaired.
    why: کار در جریان است و کننده‌اش مهم نیست.
  - topic: causative
    difficulty: 1
    write: تعمیرکار دیروز روی ماشین شما کار کرد. با ساخت سپردن کار و `my car` بنویسید چه کاری انجام شد.
    needs: |
      (had|got) ... (my car|my car's) ... VERB_PP = فعل `had` یا `got`، سپس `my car` و قسمت سوم
    min_words: 5
    answer:
      - I had my car serviced yesterday.
      - Yesterday I got my car fixed.
    why: کار را دیگری برایتان انجام داده است.
  - topic: said-to
    difficulty: 3
    write: با `is said to` یا `is believed to` چیزی را که مردم دربارهٔ اصفهان (`Isfahan`) می‌گویند بنویسید.
    needs: |
      Isfahan = نام `Isfahan`
      is (said|believed) to (VERB|be|have) = مجهول گزارشی با مصدر
    min_words: 6
    answer:
      - Isfahan is said to be half the world.
      - Isfahan is believed to have the finest bridges in Iran.
    why: شنیده‌ها را بدون نام گوینده نقل می‌کنیم.
