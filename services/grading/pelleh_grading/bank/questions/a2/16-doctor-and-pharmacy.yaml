questions:
  - topic: symptoms
    difficulty: 1
    choose: Please speak quietly. I ___ a bad headache.
    options: have | am | do | hurt
    answer: have
    why: نام درد با `have` می‌آید.
  - topic: symptoms
    choose: I read all night, and now my eyes ___.
    options: hurt | hurts | do pain | are pain
    answer: hurt
    why: فاعل جمع است و فعل `-s` نمی‌گیرد.
  - topic: symptoms
    choose: Your body is very hot, 39 degrees. You have a ___.
    options: fever | cough | tablet | toothache
    answer: fever
    why: دمای بالای بدن تب است.
  - topic: symptoms
    difficulty: 1
    choose: Milad is going to the dentist because he has a ___.
    options: toothache | sore throat | pharmacy | cough
    answer: toothache
    why: برای دندان‌درد پیش دندان‌پزشک می‌رویم.
  - topic: visit
    choose: پزشک می‌پرسد `What's the matter?` کدام پاسخ مناسب است؟
    options: My leg hurts. | Twice a day. | At the pharmacy.
    answer: My leg hurts.
    why: پزشک مشکل شما را می‌پرسد.
  - topic: visit
    choose: پزشک می‌پرسد `When did the pain start?` کدام پاسخ مناسب است؟
    options: Three days ago. | In my left arm. | Next Wednesday.
    answer: Three days ago.
    why: سؤال دربارهٔ زمانی در گذشته است.
  - topic: visit
    difficulty: 3
    choose: Hello, I'd like to ___ with Dr. Lee.
    options: make an appointment | take a time | do an appointment | make a prescription
    answer: make an appointment
    why: «وقت گرفتن» `make an appointment` است.
  - topic: pharmacy
    difficulty: 3
    choose: |
      "Take two tablets three times a day."
      How many tablets is that in one day?
    options: six | two | three | five
    answer: six
    why: سه نوبت و هر نوبت دو قرص است.
  - topic: pharmacy
    choose: روی جعبهٔ دارو نوشته است `Once a day, before meals.` آن را چطور مصرف می‌کنید؟
    options: روزی یک بار، پیش از غذا | روزی یک بار، پس از غذا | روزی دو بار، پیش از غذا
    answer: روزی یک بار، پیش از غذا
    why: واژهٔ `once` یعنی یک بار و `before` یعنی پیش از.
  - topic: pharmacy
    difficulty: 1
    choose: You can buy this medicine at the ___.
    options: pharmacy | prescription | appointment | fever
    answer: pharmacy
    why: دارو را از داروخانه می‌خریم.
  - topic: symptoms
    fill: I fell off my bike, and now my arm ___.
    hint: درد می‌کند
    answer: (hurts|aches|is hurting|is sore|is aching)
    why: فاعل مفرد `hurts` می‌گیرد.
  - topic: symptoms
    fill: I can't sing today. I have a sore ___.
    hint: گلو
    answer: throat
    why: گلودرد `a sore throat` است.
  - topic: symptoms
    difficulty: 3
    fill: Can I sit down? I feel ___.
    hint: سرم گیج می‌رود.
    answer: dizzy
    why: سرگیجه با صفت `dizzy` گفته می‌شود.
  - topic: visit
    difficulty: 1
    fill: Good morning, Mr. Nouri. What's the ___?
    hint: مشکل چیست؟
    answer: (matter|problem|trouble)
    why: پزشک با `What's the matter?` شروع می‌کند.
  - topic: visit
    fill: My son can't eat eggs. He is ___ to them.
    hint: حساسیت دارد
    answer: allergic
    why: حساسیت با `allergic to` گفته می‌شود.
  - topic: visit
    fill: Please don't be late. Your ___ with the doctor is at nine.
    hint: نوبت
    answer: appointment
    why: وقت ویزیت `appointment` است.
  - topic: pharmacy
    difficulty: 3
    fill: Sorry, I can't sell you this without a ___.
    hint: نسخه
    answer: prescription
    why: نسخهٔ پزشک `prescription` است.
  - topic: pharmacy
    fill: Excuse me, I need something ___ a cold.
    hint: برای
    answer: for
    why: نام ناراحتی پس از `for` می‌آید.
  - topic: pharmacy
    difficulty: 1
    fill: Use this cream four ___ a day.
    hint: بار
    answer: times
    why: تعداد دفعات با `times` می‌آید.
  - topic: symptoms
    difficulty: 1
    translate: دخترم تب دارد.
    answer: My daughter (has|has got) <a (fever|temperature|high temperature)>.
    why: پیش از `fever` حرف `a` می‌آید.
  - topic: symptoms
    translate: دستم درد می‌کند.
    answer:
      - My (hand|arm) <(hurts|aches|is hurting|is sore)>.
      - I have (a|) pain in my (hand|arm).
    why: «درد می‌کند» یک واژه است.
  - topic: symptoms
    translate: آیا سردرد دارید؟
    answer:
      - (Do you have|Have you got) <a headache>?
      - Does your head (hurt|ache)?
    why: سردرد با `have` و `a` می‌آید.
  - topic: visit
    difficulty: 3
    translate: من به گربه‌ها حساسیت دارم.
    answer:
      - I <am allergic to> cats.
      - I have an allergy to cats.
    why: صفت `allergic` فعل «بودن» می‌خواهد.
  - topic: visit
    translate: فردا نوبت دارم.
    hint: نوبت پزشک
    answer:
      - I (have|have got) <(an|a doctor's) appointment> tomorrow.
      - Tomorrow I (have|have got) <(an|a doctor's) appointment>.
    why: نوبت پزشک `an appointment` است.
  - topic: pharmacy
    translate: داروخانه کجاست؟
    answer: Where is (the|a) <(pharmacy|drugstore|chemist's|chemist)>?
    why: داروخانه `pharmacy` است.
  - topic: pharmacy
    difficulty: 3
    translate: هر شب یک قرص بخورید.
    answer:
      - <Take> (one|a) (tablet|pill) (every|each) (night|evening).
      - (Every|Each) (night|evening) <take> (one|a) (tablet|pill).
    why: قرص خوردن با `take` است.
  - topic: pharmacy
    translate: این نسخهٔ من است.
    answer: (This|Here|It) is my <prescription>.
    why: نسخه `prescription` است.
  - topic: symptoms
    write: دو ناراحتی را به پزشک بگویید؛ یکی را با `I have a` و دیگری را با `my`، نام عضو و فعل `hurt`.
    needs: |
      I have (a|got a) WORD = یک ناراحتی با `I have a`
      my ... (hurts|hurt|hurting) = یک عضو دردناک با `my`
    min_words: 7
    answer:
      - I have a cough, and my chest hurts.
      - My legs hurt, and I have a fever.
    why: هر دو الگو در مطب به کار می‌آیند.
  - topic: visit
    write: به مطب زنگ زده‌اید. با واژهٔ `appointment` وقت بخواهید و یک روز هفته یا `tomorrow` را پیشنهاد کنید.
    needs: |
      (make|book|like|have|need|want|get|me|there|schedule|arrange) (an|a doctor's) appointment = درخواست نوبت
      (tomorrow|Saturday|Sunday|Monday|Tuesday|Wednesday|Thursday|Friday) = روز نوبت
    min_words: 6
    answer:
      - I would like to make an appointment for Tuesday.
      - Can I have an appointment tomorrow, please?
    why: درخواست را همراه روز دلخواهتان بگویید.
  - topic: pharmacy
    write: در داروخانه با `something for` یا `anything for` برای سردرد یا دندان‌درد دارو بخواهید.
    needs: |
      (something|anything) for ... (headache|headaches|toothache) = درخواست دارو با نام درد
    min_words: 5
    answer:
      - Do you have anything for a headache?
      - I need something for a toothache, please.
    why: نام درد پس از `for` می‌آید.
