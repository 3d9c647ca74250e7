questions:
  - topic: forms
    difficulty: 1
    choose: Damavand is the ___ mountain in Iran.
    options: highest | higher | most high | high than
    answer: highest
    why: صفت کوتاه `-est` می‌گیرد.
  - topic: forms
    choose: This is the ___ book in the library.
    options: most interesting | interestingest | much interesting | as interesting
    answer: most interesting
    why: صفت بلند `most` می‌گیرد.
  - topic: forms
    choose: I hated that meal. It was the ___ meal of the trip.
    options: worst | worse | baddest | most bad
    answer: worst
    why: «بدترین» می‌شود `the worst`.
  - topic: in-sentence
    difficulty: 1
    choose: February is ___ shortest month.
    options: the | a | most | as
    answer: the
    why: پیش از صفت عالی `the` می‌آید.
  - topic: in-sentence
    choose: Russia is the largest country ___ the world.
    options: in | from | than | as
    answer: in
    why: نام مکان پس از صفت عالی با `in` می‌آید.
  - topic: in-sentence
    difficulty: 3
    choose: My sister is ___ than me, but my brother is the tallest.
    options: taller | tallest | the tallest | as tall
    answer: taller
    why: با `than` شکل «تر» لازم است.
  - topic: in-sentence
    difficulty: 3
    choose: Maryam is ___ friend.
    options: my best | my the best | the my best | my most good
    answer: my best
    why: واژهٔ `my` جای `the` را می‌گیرد.
  - topic: as-as
    difficulty: 1
    choose: Your hands are as cold ___ ice.
    options: as | than | like | from
    answer: as
    why: این ساختار دو `as` دارد.
  - topic: as-as
    choose: My phone isn't as ___ as your phone.
    options: new | newer | newest | the newest
    answer: new
    why: میان دو `as` صفت ساده می‌آید.
  - topic: as-as
    difficulty: 3
    choose: Sina isn't as old as Reza. This means that ___.
    options: Reza is older | Sina is older | they are the same age
    answer: Reza is older
    why: با `not as ... as` نفر اول کمتر است.
  - topic: forms
    difficulty: 1
    fill: January is the ___ month here.
    hint: صفت عالی از `cold`
    answer: coldest
    why: به صفت کوتاه `-est` اضافه می‌شود.
  - topic: forms
    fill: The blue whale is the ___ animal.
    hint: صفت عالی از `big`
    answer: biggest
    why: حرف `g` دو بار می‌آید.
  - topic: forms
    fill: Start with the ___ question.
    hint: صفت عالی از `easy`
    answer: easiest
    why: پایان `y` به `iest` تبدیل می‌شود.
  - topic: forms
    difficulty: 1
    fill: My mother makes the ___ soup.
    hint: صفت عالی از `good`
    answer: best
    why: این صفت بی‌قاعده است.
  - topic: forms
    fill: What is the ___ dangerous sport?
    hint: خطرناک‌ترین
    answer: most
    why: «ترین» برای صفت بلند `most` است.
  - topic: in-sentence
    fill: Who is the youngest person ___ your family?
    answer: (in|of)
    why: گروه معمولاً با `in` می‌آید.
  - topic: in-sentence
    difficulty: 3
    fill: Baikal is ___ lake in the world.
    hint: عمیق‌ترین، با صفت `deep`
    answer: the deepest
    why: صفت عالی را همراه `the` بیاورید.
  - topic: as-as
    difficulty: 1
    fill: This bed is ___ hard as a rock.
    answer: as
    why: پیش از صفت هم `as` می‌آید.
  - topic: as-as
    fill: Both shirts are ten dollars. The red one is as ___ as the blue one.
    hint: شکل درست صفتی به معنای «ارزان»
    answer: (cheap|inexpensive)
    why: در برابری، صفت پسوند نمی‌گیرد.
  - topic: forms
    translate: این ارزان‌ترین بلیت است.
    answer:
      - This is <the (cheapest|least expensive)> ticket.
      - This ticket is <the cheapest> (one|).
    why: صفت عالی `cheap` با `the` و `-est` ساخته می‌شود.
  - topic: forms
    translate: او گران‌ترین ساعت را خرید.
    answer: (He|She) bought <the most expensive> (watch|clock).
    why: صفت بلند `the most` می‌گیرد.
  - topic: forms
    difficulty: 1
    translate: بدترین روز
    answer: <the worst> day
    why: صفت عالی `bad` می‌شود `the worst`.
  - topic: in-sentence
    difficulty: 3
    translate: این بهترین رستوران شهر است.
    answer:
      - This is <the best> restaurant in (the city|town|the town).
      - This restaurant is <the best> (one|) in (the city|town|the town).
      - This is the (city's|town's) <best> restaurant.
      - It is <the best> restaurant in (the city|town|the town).
    why: کسرهٔ «رستورانِ شهر» اینجا `in` می‌شود.
  - topic: in-sentence
    translate: درازترین رود کدام است؟
    answer:
      - (What|Which|Which one) is <the longest> river?
      - (Which|What) river is <the longest>?
    why: پیش از صفت عالی `the` لازم است.
  - topic: as-as
    translate: من به اندازهٔ شما خسته‌ام.
    answer: I am (|just) <as tired as> you (|are).
    why: صفت میان دو `as` می‌نشیند.
  - topic: as-as
    difficulty: 3
    translate: یزد به بزرگی مشهد نیست.
    answer: Yazd is not <(as|so) (big|large) as> Mashhad.
    why: نابرابری با `not as ... as` گفته می‌شود.
  - topic: as-as
    translate: علی به اندازهٔ پدرش قوی است.
    answer: Ali is (|just) <as strong as> his (father|dad) (|is).
    why: صفت ساده می‌ماند.
  - topic: in-sentence
    write: با صفت عالیِ `old`، `young` یا `tall` و واژهٔ `family` یکی از اعضای خانواده‌تان را معرفی کنید.
    needs: |
      (the|my|our) (oldest|eldest|youngest|tallest) = صفت عالی با `the`
      family = واژهٔ `family`
    min_words: 7
    answer:
      - My father is the tallest in my family.
      - Sara is the youngest person in our family.
    why: صفت عالی `the` می‌گیرد و گروه `in`.
  - topic: forms
    write: با صفت عالیِ `beautiful` یا `famous` و حرف اضافهٔ `in` جایی را در کشورتان معرفی کنید.
    needs: |
      the most (beautiful|famous) = صفت عالی با `the most`
      in WORD = نام مکان با `in`
    min_words: 7
    answer:
      - Isfahan is the most beautiful city in Iran.
      - The most famous place in my country is Persepolis.
    why: این دو صفت `the most` می‌گیرند.
  - topic: as-as
    write: با `as ... as` و یک صفت، فارسی (`Persian`) و انگلیسی (`English`) را مقایسه کنید.
    needs: |
      as ADJ as = صفت ساده میان دو `as`
      (Persian|English|Farsi) ... (Persian|English|Farsi) = نام دو زبان
    min_words: 6
    answer:
      - English is not as easy as Persian.
      - Persian is as beautiful as English.
    why: این ساختار هم مثبت می‌آید و هم منفی.
