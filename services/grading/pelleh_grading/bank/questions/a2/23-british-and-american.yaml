questions:
  - topic: home-food
    difficulty: 1
    choose: دوست لندنی‌تان می‌گوید `I bought a flat.` چه خریده است؟
    options: آپارتمان | لاستیک | بشقاب | زمین
    answer: آپارتمان
    why: در بریتانیا `flat` یعنی آپارتمان.
  - topic: home-food
    choose: در رستورانی در شیکاگو سیب‌زمینی سرخ‌کردهٔ داغ می‌خواهید. چه سفارش می‌دهید؟
    options: fries | chips | cookies | candy
    answer: fries
    why: در آمریکا `chips` یعنی چیپس پاکتی.
  - topic: home-food
    difficulty: 3
    choose: در فروشگاهی در منچستر شلوار می‌خواهید. کدام واژه سوءتفاهم ایجاد نمی‌کند؟
    options: trousers | pants | sweets
    exact: true
    answer: trousers
    why: در بریتانیا `pants` معمولاً لباس زیر است.
  - topic: travel
    difficulty: 1
    choose: راننده‌ای آمریکایی می‌گوید `We need gas.` ماشین چه لازم دارد؟
    options: بنزین | روغن | آب | باد لاستیک
    answer: بنزین
    why: در آمریکا به بنزین `gas` می‌گویند.
  - topic: travel
    choose: In a London bank, people stand and wait in a ___.
    options: queue | pavement | petrol | biscuit
    answer: queue
    why: صف در بریتانیا `queue` است.
  - topic: travel
    choose: In the US, the season after summer is often called ___.
    options: fall | vacation | line | spring
    answer: fall
    why: پاییز در آمریکا `fall` است.
  - topic: travel
    difficulty: 3
    choose: کدام جمله را به احتمال زیاد یک آمریکایی گفته است؟
    options: The sidewalk is wet. | The queue is very long. | The petrol is cheap.
    answer: The sidewalk is wet.
    why: واژهٔ `sidewalk` آمریکایی است.
  - topic: spelling
    difficulty: 1
    choose: کدام واژه املای بریتانیایی دارد؟
    options: colour | center | favorite | traveled
    answer: colour
    why: پایان `-our` بریتانیایی است.
  - topic: spelling
    choose: کدام واژه را در روزنامه‌ای آمریکایی با همین املا می‌بینید؟
    options: neighbor | centre | favourite | travelled
    answer: neighbor
    why: املای آمریکایی این واژه `u` ندارد.
  - topic: spelling
    difficulty: 3
    choose: در کدام عبارت، دو گونهٔ املا قاطی شده است؟
    options: my favourite theater | my neighbour's theatre | my favorite center
    answer: my favourite theater
    why: واژهٔ اول بریتانیایی است و دومی آمریکایی.
  - topic: home-food
    difficulty: 1
    fill: An American "elevator" is a British "___".
    answer: lift
    exact: true
    why: آسانسور در بریتانیا `lift` است.
  - topic: home-food
    fill: A "biscuit" in England is a "___" in the US.
    answer: cookie
    exact: true
    why: بیسکویت شیرین در آمریکا `cookie` است.
  - topic: home-food
    fill: American children eat "candy", and British children eat "___".
    answer: sweets
    exact: true
    why: واژهٔ بریتانیایی `sweets` است.
  - topic: travel
    fill: London has the "underground", and New York has the "___".
    answer: subway
    exact: true
    why: مترو در آمریکا `subway` است.
  - topic: travel
    difficulty: 1
    fill: Americans go on "vacation", and British people go on "___".
    answer: holiday
    exact: true
    why: تعطیلات در بریتانیا `holiday` است.
  - topic: travel
    difficulty: 3
    fill: The British word for "sidewalk" is "___".
    answer: pavement
    exact: true
    why: پیاده‌رو در بریتانیا `pavement` است.
  - topic: spelling
    fill: The hotel is in the town ___.
    hint: مرکز، با املای بریتانیایی و حروف کوچک
    answer: centre
    exact: true
    why: املای بریتانیایی به `-re` ختم می‌شود.
  - topic: spelling
    fill: Pizza is my ___ food.
    hint: محبوب، با املای آمریکایی و حروف کوچک
    answer: favorite
    exact: true
    why: املای آمریکایی `u` ندارد.
  - topic: spelling
    difficulty: 3
    fill: Last year we ___ around Scotland.
    hint: گذشتهٔ `travel`، با املای بریتانیایی و حروف کوچک
    answer: travelled
    exact: true
    why: در بریتانیا `l` دو بار نوشته می‌شود.
  - topic: home-food
    difficulty: 1
    translate: آپارتمان من بزرگ است.
    hint: با واژهٔ آمریکایی
    answer: My <apartment> is (big|large|spacious).
    wrong: |
      My flat is big. = واژهٔ `flat` بریتانیایی است.
    why: واژهٔ آمریکایی `apartment` است.
  - topic: home-food
    translate: آسانسور کجاست؟
    hint: با واژهٔ آمریکایی
    answer: Where is the <elevator>?
    wrong: |
      Where is the lift? = واژهٔ `lift` بریتانیایی است.
    why: در آمریکا `elevator` می‌گویند.
  - topic: home-food
    translate: شلوارم سیاه است.
    hint: با واژهٔ بریتانیایی
    answer: My <trousers are> black.
    wrong: |
      My pants are black. = واژهٔ `pants` برای شلوار آمریکایی است.
    why: واژهٔ `trousers` همیشه جمع است.
  - topic: travel
    translate: بنزین گران است.
    hint: با واژهٔ بریتانیایی
    answer:
      - <Petrol> is expensive.
      - The <petrol> is expensive.
    wrong: |
      Gas is expensive. = واژهٔ `gas` برای بنزین آمریکایی است.
    why: بنزین در بریتانیا `petrol` است.
  - topic: travel
    translate: من پاییز را دوست دارم.
    hint: با واژهٔ بریتانیایی
    answer: I (like|love) (|the) <autumn>.
    wrong: |
      I like fall. = واژهٔ `fall` آمریکایی است.
    why: پاییز در بریتانیا `autumn` است.
  - topic: travel
    difficulty: 3
    translate: ما در تعطیلات هستیم.
    hint: با واژهٔ آمریکایی
    answer: We are on (|a|our) <vacation>.
    wrong: |
      We are on holiday. = عبارت `on holiday` بریتانیایی است.
    why: عبارت آمریکایی `on vacation` است.
  - topic: spelling
    translate: همسایه
    hint: یک واژه، با املای بریتانیایی و حروف کوچک
    answer: neighbour
    exact: true
    why: املای بریتانیایی `-our` دارد.
  - topic: spelling
    translate: رنگ
    hint: یک واژه (مثل قرمز و آبی)، با املای آمریکایی و حروف کوچک
    answer: color
    exact: true
    why: املای آمریکایی `-or` دارد.
  - topic: home-food
    write: در یک جمله با واژه‌های بریتانیایی بگویید در آپارتمان زندگی می‌کنید و ساختمان آسانسور دارد یا ندارد.
    needs: |
      flat = واژهٔ بریتانیایی برای آپارتمان
      lift = واژهٔ بریتانیایی برای آسانسور
    min_words: 7
    answer:
      - I live in a flat with a lift.
      - We live in a flat, but there is no lift.
    why: هر دو واژه را از یک گونه انتخاب کنید.
  - topic: travel
    write: در نیویورک هستید. با `Where` یا `How` و واژهٔ آمریکایی، نشانی مترو را بپرسید.
    needs: |
      (where|how) ... subway = پرسش با واژهٔ آمریکایی برای مترو
    min_words: 4
    answer:
      - Excuse me, where is the subway?
      - How can I get to the subway station?
    why: در نیویورک به مترو `subway` می‌گویند.
  - topic: home-food
    write: با `I'd like` یا `Can I have` و واژهٔ آمریکایی، سیب‌زمینی سرخ‌کرده سفارش بدهید.
    needs: |
      (I would like|can I have) ... fries = سفارش با واژهٔ آمریکایی
    min_words: 4
    answer:
      - I'd like some fries, please.
      - Can I have a sandwich and fries?
    why: سیب‌زمینی سرخ‌کرده در آمریکا `fries` است.
