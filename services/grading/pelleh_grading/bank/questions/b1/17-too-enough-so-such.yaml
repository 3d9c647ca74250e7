questions:
  - topic: too-enough
    difficulty: 1
    choose: This suitcase is ___ heavy to lift.
    options: too | enough | such | much
    answer: too
    why: سنگینی مانع بلند کردن است.
  - topic: too-enough
    choose: At sixteen, Radin isn't ___ to vote.
    options: old enough | enough old | too old | such old
    answer: old enough
    why: "`enough` پس از صفت می‌آید."
  - topic: too-enough
    choose: I can't sleep. I drank ___ coffee.
    options: too much | too many | too | much too
    answer: too much
    why: قهوه غیرقابل‌شمارش است.
  - topic: too-enough
    difficulty: 3
    choose: مشتری می‌گوید `These shoes are too cheap`. منظورش چیست؟
    options: ارزانی‌شان او را نگران کرده | از قیمتشان کاملاً راضی است | پولش به خریدشان نمی‌رسد
    answer: ارزانی‌شان او را نگران کرده
    why: "`too` همیشه بوی ایراد می‌دهد."
  - topic: so-such
    difficulty: 1
    choose: The exam was ___ easy that everyone passed.
    options: so | such | too | very
    answer: so
    why: صفتِ تنها با `so` و `that` می‌آید.
  - topic: so-such
    choose: We had ___ wonderful time in Isfahan.
    options: such a | so a | a such | so
    answer: such a
    why: "`a` پس از `such` می‌نشیند."
  - topic: so-such
    difficulty: 3
    choose: It was ___ bad weather that the schools closed.
    options: such | such a | so | too
    answer: such
    why: "`weather` غیرقابل‌شمارش است و `a` نمی‌گیرد."
  - topic: few-little
    difficulty: 1
    choose: Can I ask you ___ questions?
    options: a few | a little | little | much
    answer: a few
    why: پرسش شمردنی است.
  - topic: few-little
    choose: The desert gets very ___ rain.
    options: little | few | a little | a few
    answer: little
    why: باران غیرقابل‌شمارش است و حرف از کمبود است.
  - topic: few-little
    difficulty: 3
    choose: The concert was a failure. Sadly, ___ people came, and the hall was almost empty.
    options: few | little | a little | too much
    answer: few
    why: کمبودِ اسم جمع با `few` بیان می‌شود.
  - topic: too-enough
    difficulty: 1
    fill: We don't have ___ players to make a team.
    hint: «کافی»
    answer: enough
    why: "`enough` پیش از اسم می‌آید."
  - topic: too-enough
    fill: You made too ___ mistakes in this letter.
    answer: many
    why: اسم جمع `too many` می‌خواهد.
  - topic: too-enough
    fill: The sea is ___ to swim in today. Let's go!
    hint: «به اندازهٔ کافی گرم»
    answer: (warm|hot) enough
    why: ترتیب واژه‌ها برعکس فارسی است.
  - topic: so-such
    difficulty: 1
    fill: He spoke ___ quickly that I understood nothing.
    answer: so
    why: پیش از قید `so` می‌آید.
  - topic: so-such
    fill: Your parents are ___ friendly people that I felt at home.
    answer: such
    why: پس از صفت، اسم جمع آمده است.
  - topic: so-such
    fill: The book was so exciting ___ I read it in one night.
    hint: رابطِ نتیجه
    answer: that
    why: نتیجه با `that` می‌آید.
  - topic: few-little
    fill: Would you like a ___ milk in your tea?
    hint: «کمی»
    answer: (little|bit of|little bit of)
    why: شیر غیرقابل‌شمارش است.
  - topic: few-little
    fill: I'll be ready in a ___ minutes.
    hint: «چند»
    answer: (few|couple of)
    why: دقیقه شمردنی است.
  - topic: few-little
    difficulty: 3
    fill: The village is hard to reach, so very ___ tourists visit it.
    answer: few
    why: تعداد کم با `very few` بیان می‌شود.
  - topic: too-enough
    translate: این پیراهن زیادی تنگ است.
    answer: This (shirt|dress) is <too> (tight|small).
    why: «زیادی» `too` است.
  - topic: too-enough
    translate: اتاق من به اندازهٔ کافی بزرگ نیست.
    answer: My (room|bedroom) is not <(big|large) enough>.
    wrong: |
      My room is not enough big. = `enough` پس از صفت می‌آید.
    why: صفت پیش از `enough` می‌نشیند.
  - topic: too-enough
    translate: پول کافی نداریم.
    answer: We (do not have|have not got) <enough money>.
    why: اسم پس از `enough` می‌آید.
  - topic: so-such
    translate: آن‌قدر خسته بودم که خوابم برد.
    answer: I was <so> (tired|exhausted) that I (fell asleep|went to sleep|slept).
    why: صفت بدون اسم `so` می‌گیرد.
  - topic: so-such
    difficulty: 3
    translate: چنان کتاب خوبی بود که دو بار خواندمش.
    hint: با `It was` شروع کنید.
    answer:
      - It was <such a> (good|great|nice) book that I read it (twice|two times).
      - It was <so good a> book that I read it (twice|two times).
    why: گروه اسمی مفرد `such a` می‌خواهد.
  - topic: so-such
    translate: چرا این‌قدر عصبانی هستی؟
    answer: Why are you <(so|this)> (angry|mad)?
    why: «این‌قدر» پیش از صفت `so` است.
  - topic: few-little
    translate: چند کتاب خریدم.
    hint: با `few` یا `little`
    answer: I (bought|got) <a few> books.
    why: «چند» معنای مثبت دارد و `a` می‌گیرد.
  - topic: few-little
    translate: کمی آب لازم داریم.
    hint: با `few` یا `little`
    answer: We need <a little> (|bit of) water.
    why: آب غیرقابل‌شمارش است.
  - topic: too-enough
    write: با `too`، یک صفت و `to` بنویسید چرا امروز نمی‌توانید کاری را انجام بدهید.
    needs: |
      too (ADJ|tired) ... to VERB = `too`، صفت و مصدر با `to`
    min_words: 6
    answer:
      - I am too busy to cook today.
      - It is too cold to go outside.
    why: کارِ ناممکن پس از `to` می‌آید.
  - topic: so-such
    write: با `so` و `that` یک غذا را توصیف کنید و نتیجه را بگویید.
    needs: |
      so (WORD|very WORD|ADV ADJ) that WORD = `so`، صفت و نتیجه با `that`
    min_words: 8
    answer:
      - The kebab was so delicious that I ordered more.
      - The soup was so hot that I burned my mouth.
    why: شدت با `so` و نتیجه با `that` می‌آید.
  - topic: few-little
    write: با `a few` و `a little` دو چیز را که در یخچال دارید نام ببرید.
    needs: |
      a few ... NOUN_PL = `a few` با اسم جمع
      a little WORD = `a little` با اسم غیرقابل‌شمارش
    min_words: 8
    answer:
      - I have a few apples and a little cheese.
      - There is a little butter and a few tomatoes.
    why: شمردنی با `few` و غیرقابل‌شمارش با `little` می‌آید.
