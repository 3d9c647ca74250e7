questions:
  - topic: skimming
    difficulty: 1
    choose: |
      Cycling to work is good for you in many ways. It saves money and keeps you fit. In busy cities, it is often faster than driving.

      What is the best title?
    options: Why Ride a Bike? | How to Save Money | The Busiest Cities | Learning to Drive
    answer: Why Ride a Bike?
    why: همهٔ جمله‌ها فایدهٔ دوچرخه‌سواری را می‌گویند.
  - topic: skimming
    choose: |
      I ordered a blue lamp two weeks ago. It came yesterday, but it is green and does not work. Please send my money back.

      Why did the person write this?
    options: To complain | To order a lamp | To say thank you | To sell something
    answer: To complain
    why: نویسنده مشکل را می‌گوید و پولش را می‌خواهد.
  - topic: skimming
    choose: |
      Small shops in our town are in trouble. Rents have gone up, and many people now buy online. The bookshop closed in May, and the shoe shop may be next.

      What is the main idea?
    options: Local shops have problems. | The bookshop closed in May. | Shoes are cheaper online. | The town is growing fast.
    answer: Local shops have problems.
    why: جملهٔ اول فکر اصلی است و بقیه مثال‌اند.
  - topic: skimming
    difficulty: 3
    choose: |
      Many people believe that only children can learn a language well. However, adults have strong points too. They plan their time, notice rules and know why they are studying.

      What is the writer's main point?
    options: Adults can be good learners. | Only children learn well. | Rules are not important. | Children should plan their time.
    answer: Adults can be good learners.
    why: نظر خود نویسنده پس از `However` آمده است.
  - topic: scanning
    difficulty: 1
    choose: |
      Pool prices: adults $8, students $5, children $3. Towels cost $2.

      How much does a student pay to swim?
    options: $5 | $8 | $3 | $2
    answer: $5
    why: عدد کنار `students` پاسخ است.
  - topic: scanning
    choose: |
      The castle is open every day except Tuesday. Tours are on Monday and Saturday only.

      When can you visit, but not take a tour?
    options: Sunday | Tuesday | Monday | Saturday
    answer: Sunday
    why: یکشنبه باز است ولی جزو روزهای تور نیست.
  - topic: scanning
    choose: |
      For lost cards, see Ms. Tabesh. Mr. Green answers questions about pay, and Ms. Ito books meeting rooms. Mr. Daei repairs computers.

      Your salary is late. Who can help?
    options: Mr. Green | Ms. Tabesh | Ms. Ito | Mr. Daei
    answer: Mr. Green
    why: "`pay` در متن هم‌معنای `salary` است."
  - topic: guessing
    choose: |
      Her brother talks all the time, but Nika is taciturn.

      What does "taciturn" probably mean?
    options: quiet | noisy | clever | hungry
    answer: quiet
    why: "`but` معنای مخالفِ پرحرفی را نشان می‌دهد."
  - topic: guessing
    difficulty: 1
    choose: |
      The drawer was full of cutlery, such as knives, forks and spoons.

      What is "cutlery"?
    options: things for eating | things for writing | kinds of food | old clothes
    answer: things for eating
    why: مثال‌های پس از `such as` معنا را روشن می‌کنند.
  - topic: guessing
    difficulty: 3
    choose: |
      The bridge was so rickety that it moved with every step, and we were afraid to cross it.

      What does "rickety" probably mean?
    options: weak | modern | wide | beautiful
    answer: weak
    why: لرزیدن پل و ترس ما نشانهٔ سستی آن است.
  - topic: skimming
    fill: |
      Tea is the most popular drink in Iran. People have it at breakfast, at work and with guests. Some add sugar or dates.

      The whole text is about ___ in Iran.
    hint: یک واژه از متن
    answer: (tea|drinking tea)
    why: همهٔ جمله‌ها دربارهٔ چای‌اند.
  - topic: skimming
    fill: |
      Noise is a serious problem in hospitals. Machines, phones and doors wake patients up, so they get better more slowly.

      A good title is "Too Much ___".
    hint: یک واژه از متن
    answer: noise
    why: جملهٔ اول مشکل اصلی را نام می‌برد.
  - topic: scanning
    difficulty: 1
    fill: |
      Flight 210 to Doha leaves from gate 4. Flight 355 to Rome leaves from gate 9. Flight 118 to Baku leaves from gate 6.

      For Rome, go to gate ___.
    answer: (9|nine)
    why: کافی است نام `Rome` را پیدا کنید.
  - topic: scanning
    fill: |
      Mina Azad was born in Sari and studied in Tehran. She opened her first restaurant in Shiraz and now lives in Yazd.

      Her business began in ___.
    hint: نام یک شهر
    answer: Shiraz
    why: نخستین رستوران همان آغاز کسب‌وکار است.
  - topic: scanning
    difficulty: 3
    fill: |
      The art class usually meets on Wednesday. This week only, it will be on Thursday, because the teacher is away until Wednesday night.

      Next week the class will be on ___.
    answer: Wednesday
    why: تغییر روز فقط برای همین هفته است.
  - topic: scanning
    fill: |
      All our soups are made with meat except the tomato soup. The bean soup and the onion soup come with bread.

      If you don't eat meat, order the ___ soup.
    answer: tomato
    why: "`except` تنها سوپ بی‌گوشت را جدا می‌کند."
  - topic: guessing
    difficulty: 1
    fill: The soup is cold. I will ___ it.
    hint: "`heat` با پیشوندِ «دوباره»"
    answer: reheat
    why: "`re-` یعنی «دوباره»."
  - topic: guessing
    fill: I felt nothing at the dentist's. It was completely ___.
    hint: "`pain` با پسوندِ «بی»"
    answer: painless
    why: "`-less` نبودن چیزی را نشان می‌دهد."
  - topic: guessing
    fill: |
      The workers were weary, or tired, after the long, hot day.

      Here "weary" means ___.
    hint: یک واژه از متن
    answer: tired
    why: توضیح واژه پس از `or` آمده است.
  - topic: skimming
    translate: این مقاله دربارهٔ آب است.
    answer: This (article|paper|essay) is <(about|on)> water.
    why: موضوع متن را با `about` می‌گوییم.
  - topic: skimming
    translate: فکر اصلی این بند چیست؟
    answer:
      - What is the <main (idea|point)> (of|in) this paragraph?
      - What is this paragraph's <main (idea|point)>?
    why: «فکر اصلی» `main idea` است.
  - topic: skimming
    translate: این داستان عنوان ندارد.
    answer:
      - This story (does not have|has not got) a <title>.
      - This story has no <title>.
    why: «عنوان» `title` است.
  - topic: scanning
    translate: طبق متن، موزه رایگان است.
    answer:
      - <According to> the (text|passage), the museum is free.
      - The museum is free, <according to> the (text|passage).
    why: "`according` همیشه با `to` می‌آید."
  - topic: scanning
    translate: مغازه هر روز به‌جز یکشنبه باز است.
    answer: The (shop|store) is open (every day|daily) <(except|except for|except on|but|apart from)> (Sunday|Sundays).
    why: «به‌جز» `except` است.
  - topic: guessing
    translate: معنای این واژه را حدس زدم.
    answer:
      - I guessed the <meaning> of this word.
      - I guessed this word's <meaning>.
      - I guessed what this word <(means|meant)>.
    why: «معنا» `meaning` است.
  - topic: guessing
    translate: این حیوان‌ها بی‌آزارند.
    answer: These animals are <harmless>.
    why: "`harm` با `-less` یعنی «بی‌آزار»."
  - topic: guessing
    difficulty: 3
    translate: ورزش‌هایی مانند تنیس را دوست دارم.
    answer: I (like|love|enjoy) sports <(such as|like)> tennis.
    why: مثال را با `such as` می‌آوریم.
  - topic: skimming
    write: |
      موضوع این متن را در جمله‌ای بنویسید که با `The text is about` شروع شود.

      `Dogs help people in many ways. Some guide blind people, some work with the police, and others look after sheep.`
    needs: |
      text is about ... (dog|dogs) = آغاز خواسته‌شده و موضوع اصلی متن
    min_words: 5
    answer:
      - The text is about how dogs help people.
      - The text is about working dogs.
    why: جملهٔ اول موضوع را می‌گوید.
  - topic: scanning
    write: |
      در یک جملهٔ کامل انگلیسی بنویسید باغ‌وحش در زمستان چه ساعتی بسته می‌شود.

      `The zoo opens at nine. It closes at seven in summer and at four in winter.`
    needs: |
      (closes|close|closed|shuts|closing time|open until) ... (four|4) = فعل بسته شدن و ساعت درست
    min_words: 4
    answer:
      - It closes at four in winter.
      - In winter the zoo closes at four.
    why: عدد کنار `winter` پاسخ است.
  - topic: guessing
    difficulty: 3
    write: |
      با `I think it means` معنای `gigantic` را به انگلیسی ساده حدس بزنید.

      `Our boat was small, but the ship next to it was gigantic.`
    needs: |
      means ... (big|large|huge|enormous|not small|giant|massive) = `means` و معنایی که از متن برمی‌آید
    min_words: 5
    answer:
      - I think it means very big.
      - I think it means huge.
    why: واژه در تضاد با `small` آمده است.
