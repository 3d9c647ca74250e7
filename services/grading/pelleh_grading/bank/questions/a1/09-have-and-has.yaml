questions:
  - topic: have-has
    difficulty: 1
    choose: I ___ two sisters.
    options: have | has | am
    answer: have
    why: با `I` فعل `have` می‌آید.
  - topic: have-has
    difficulty: 1
    choose: Babak ___ a white van.
    options: has | have | are
    answer: has
    why: بابک یک نفر است.
  - topic: have-has
    difficulty: 3
    choose: Neda's brothers ___ a shop.
    options: have | has | is
    answer: have
    why: فاعل `brothers` است که جمع است.
  - topic: have-has
    difficulty: 3
    choose: My daughter ___ seven, and she ___ a cat.
    options: is, has | has, has | has, is | is, have
    answer: is, has
    why: سن با `is` می‌آید و داشتن با `has`.
  - topic: belongings
    difficulty: 1
    choose: برای سفر به خارج کدام را لازم دارید؟
    options: a passport | a computer | a bike
    answer: a passport
    why: گذرنامه می‌شود `passport`.
  - topic: belongings
    choose: Roya has ___.
    options: brown hair | a brown hairs | hair brown
    answer: brown hair
    why: موی سر جمع نمی‌شود و صفت پیش از آن می‌آید.
  - topic: belongings
    choose: The teacher has ___.
    options: an umbrella | umbrella | a umbrellas
    answer: an umbrella
    why: یک چتر `an` می‌خواهد.
  - topic: have-got
    choose: جملهٔ `She's got a bike` یعنی چه؟
    options: او دوچرخه دارد. | او دوچرخه‌سوار است. | دوچرخه‌اش اینجاست.
    answer: او دوچرخه دارد.
    why: عبارت `she's got` یعنی `she has got`.
  - topic: have-got
    choose: My parents ___ a small car.
    options: have got | has got | are got
    answer: have got
    why: فاعل جمع `have got` می‌گیرد.
  - topic: have-got
    choose: ___ has got a new shirt.
    options: She | We | You | They
    answer: She
    why: شکل `has got` برای یک نفرِ دیگر است.
  - topic: have-has
    difficulty: 1
    fill: We ___ a kind teacher.
    hint: «داریم»
    answer: (have|have got)
    why: با `we` فعل `have` می‌آید.
  - topic: have-has
    fill: This city ___ ten hotels.
    hint: فعل «داشتن»
    answer: (has|has got)
    why: شهر یک چیز است و `has` می‌گیرد.
  - topic: have-has
    difficulty: 3
    fill: My wife and I ___ one son.
    hint: فعل «داشتن»
    answer: (have|have got)
    why: «من و همسرم» یعنی `we`.
  - topic: belongings
    difficulty: 1
    fill: This is your room, and this is your ___.
    hint: «کلید»
    answer: key
    why: کلید می‌شود `key`.
  - topic: belongings
    fill: Emma has blue ___.
    hint: «چشم‌ها»
    answer: eyes
    why: چشم‌ها جمع است و `s` می‌گیرد.
  - topic: belongings
    fill: My uncle is rich. He has ___.
    hint: «پول»
    answer: money
    why: پول می‌شود `money` و `a` نمی‌گیرد.
  - topic: have-got
    fill: I've ___ a yellow bag.
    hint: «دارم» به شکل بریتانیایی
    answer: got
    why: بعد از `I've` کلمهٔ `got` می‌آید.
  - topic: have-got
    fill: Azar ___ got three brothers.
    answer: has
    why: برای یک نفرِ دیگر `has got` می‌آید.
  - topic: have-got
    fill: You ___ got a beautiful name.
    answer: have
    why: با `you` می‌گوییم `have got`.
  - topic: have-has
    difficulty: 1
    translate: من یک برادر دارم.
    answer: I <(have|have got)> (a|one) brother.
    why: فعل `have` بعد از `I` می‌آید.
  - topic: have-has
    translate: مینا دو دختر دارد.
    answer: Mina <(has|has got)> two (daughters|girls).
    wrong: |
      Mina have two daughters. = برای یک نفرِ دیگر `has` بگویید.
    why: مینا `has` می‌گیرد و اسم بعد از عدد جمع می‌شود.
  - topic: have-has
    translate: آن‌ها یک سگ سیاه دارند.
    hint: با فعل «داشتن»
    answer: They <(have|have got)> (a|one) black dog.
    why: با `they` فعل `have` می‌آید.
  - topic: have-has
    difficulty: 3
    translate: خانهٔ ما چهار اتاق دارد.
    answer: Our (house|home) <(has|has got)> four (rooms|bedrooms).
    why: فاعل یک خانه است، پس `has` می‌آید.
  - topic: belongings
    translate: پدرم دوربین دارد.
    answer:
      - My (father|dad) (has|has got) <a camera>.
      - My (father|dad) owns <a camera>.
    why: پیش از یک چیزِ شمردنی `a` لازم است.
  - topic: belongings
    translate: یک کامپیوتر قدیمی دارم.
    answer: I (have|have got) (an|one) old <computer>.
    why: صفت پیش از `computer` می‌آید و `an` می‌خواهد.
  - topic: belongings
    difficulty: 3
    translate: خواهرم موهای کوتاهی دارد.
    answer:
      - My sister (has|has got) short <hair>.
      - My sister's <hair> is short.
    why: کلمهٔ `hair` نه `a` می‌گیرد و نه `s`.
  - topic: have-got
    translate: ما پنج بلیت داریم.
    hint: با `got`
    answer: We <have got> five tickets.
    why: با `we` می‌گوییم `have got`.
  - topic: belongings
    write: در یک جمله بگویید یک وسیله دارید و برایش یک صفت، مثلاً رنگ، بیاورید.
    needs: |
      I have ... (a|an|one) ... ADJ NOUN = جمله با `I have a`، صفت و اسم
    min_words: 5
    answer:
      - I have a black phone.
      - I have got an old bike.
    why: بعد از `have` به ترتیب `a`، صفت و اسم می‌آید.
  - topic: have-has
    write: با فعل «داشتن» مو یا چشم‌های یک نفرِ دیگر را توصیف کنید.
    needs: |
      has ... (hair|eyes) = فعل `has` با `hair` یا `eyes`
    min_words: 4
    answer:
      - My mother has brown eyes.
      - He has long hair.
    why: برای یک نفرِ دیگر `has` می‌آید.
  - topic: have-got
    write: با شکل بریتانیایی فعل «داشتن» بگویید خودتان چند خواهر، برادر یا دوست دارید.
    needs: |
      I have got = شکل `I have got`
      (sister|sisters|brother|brothers|friend|friends) = خواهر، برادر یا دوست
    min_words: 4
    answer:
      - I have got two brothers.
      - I have got five friends.
    why: در بریتانیا `I have got` رایج است.
