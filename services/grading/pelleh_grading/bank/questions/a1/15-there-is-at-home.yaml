questions:
  - topic: there-is
    difficulty: 1
    choose: There ___ a computer in my bedroom.
    options: is | are | has
    answer: is
    why: برای یک چیز `there is` می‌آید.
  - topic: there-is
    choose: There are ___ in the park.
    options: ten children | a young woman | one dog
    answer: ten children
    why: بعد از `there are` اسم جمع می‌آید.
  - topic: there-is
    choose: Is there a hospital in this city? Yes, ___.
    options: there is | it has | there are
    answer: there is
    why: جواب کوتاه همان `there is` را تکرار می‌کند.
  - topic: there-is
    difficulty: 3
    choose: می‌خواهید تعداد دانشجوها را بپرسید. کدام درست است؟
    options: How many students are there? | How many student is there? | How many students there are?
    answer: How many students are there?
    why: بعد از `How many` اسم جمع و بعد `are there` می‌آید.
  - topic: home
    difficulty: 1
    choose: We cook in the ___.
    options: kitchen | bathroom | bedroom
    answer: kitchen
    why: جای آشپزی `kitchen` است.
  - topic: home
    choose: It is hot in this room. Please open the ___.
    options: window | wall | picture
    answer: window
    why: پنجره را باز می‌کنیم.
  - topic: home
    difficulty: 1
    choose: روی کدام می‌نشینیم؟
    options: sofa | door | window
    answer: sofa
    why: مبل می‌شود `sofa`.
  - topic: place
    choose: The table is ___ the bed and the door.
    options: between | next | in
    answer: between
    why: میان دو چیز `between` است.
  - topic: place
    choose: There is a big map ___ the wall.
    options: on | at | between
    answer: on
    why: چیزی که به دیوار است `on the wall` است.
  - topic: place
    difficulty: 3
    choose: |
      There is a box under the table. There is a bag on the table. My phone is in the box.
      گوشی کجاست؟
    options: زیر میز | روی میز | داخل کیف
    answer: زیر میز
    why: گوشی در جعبه است و جعبه زیر میز.
  - topic: there-is
    difficulty: 1
    fill: ___ is a fish in the water.
    hint: «یک ماهی هست»
    answer: There
    why: وجود چیزی را با `There is` می‌گوییم.
  - topic: there-is
    fill: There ___ thirty days in April.
    hint: شکل درست `be`
    answer: are
    why: سی روز جمع است.
  - topic: there-is
    difficulty: 3
    fill: Sorry, there ___ a bus at night.
    hint: «نیست»
    answer: is not
    why: منفیِ مفرد `there isn't` است.
  - topic: home
    fill: We watch TV in the ___ room.
    hint: «اتاق نشیمن»
    answer: (living|sitting)
    why: اتاق نشیمن می‌شود `living room`.
  - topic: home
    fill: Hamid washes his hair in the ___.
    hint: «حمام»
    answer: (bathroom|bath|shower)
    why: حمامِ خانه `bathroom` است.
  - topic: home
    fill: We have a table and six ___.
    hint: «صندلی»
    answer: chairs
    why: بعد از عدد `chair` جمع می‌شود.
  - topic: place
    difficulty: 1
    fill: Your shoes are ___ the sofa.
    hint: «زیرِ»
    answer: (under|underneath|beneath|below)
    why: زیر می‌شود `under`.
  - topic: place
    fill: The umbrella is ___ the door.
    hint: «پشتِ»
    answer: (behind|in back of)
    why: پشت می‌شود `behind`.
  - topic: place
    fill: Her office is ___ to the bank.
    hint: «کنارِ»
    answer: next
    why: کنار می‌شود `next to`.
  - topic: there-is
    translate: در کیفم یک خودکار هست.
    answer:
      - <There is> (a|one) pen in my (bag|handbag|purse).
      - In my bag <there is> (a|one) pen.
    why: «هست» برای یک چیز `There is` است.
  - topic: there-is
    translate: در شهر ما دو پارک وجود دارد.
    hint: با `There` شروع کنید.
    answer:
      - <There are> two parks in our (city|town).
      - In our (city|town) <there are> two parks.
    wrong: |
      There is two parks in our city. = برای جمع `are` بگویید.
    why: دو پارک `There are` می‌خواهد.
  - topic: there-is
    difficulty: 3
    translate: آیا نزدیک اینجا هتلی هست؟
    answer:
      - <Is there> (a|any) hotel (near here|nearby|around here|close to here)?
      - <Are there> any hotels (near here|nearby|around here)?
    why: در سؤال `is` پیش از `there` می‌آید.
  - topic: home
    translate: آشپزخانهٔ ما کوچک است.
    answer:
      - Our <kitchen> is (small|little).
      - We have a (small|little) <kitchen>.
    why: آشپزخانه می‌شود `kitchen`.
  - topic: home
    translate: این خانه سه اتاق خواب دارد.
    answer:
      - This (house|home) (has|has got) three <bedrooms>.
      - There are three <bedrooms> in this (house|home).
    why: اتاق خواب `bedroom` است و اینجا جمع می‌شود.
  - topic: place
    translate: دوربینت روی صندلی است.
    answer: Your camera is <on> (the|a) chair.
    why: روی می‌شود `on`.
  - topic: place
    translate: مدرسه‌ام نزدیک خانه‌مان است.
    answer: My school is <(near|close to|near to)> our (house|home).
    why: نزدیک می‌شود `near`.
  - topic: place
    difficulty: 3
    translate: زیر تخت یک جعبه هست.
    answer:
      - There is (a|one) box <(under|underneath)> the bed.
      - <Under> the bed there is (a|one) box.
    why: اول `There is`، بعد چیز و آخر جا با `under` می‌آید.
  - topic: there-is
    write: با `There` شروع کنید و با یک عددِ بیشتر از یک بگویید در خانه‌تان چند تا از یک چیز هست.
    needs: |
      there are (|about|over) NUMBER ... NOUN_PL = عبارت `There are` با عدد و اسم جمع
    min_words: 4
    answer:
      - There are five windows in my house.
      - There are two beds in our house.
    why: برای چند چیز `There are` می‌آید.
  - topic: home
    write: با `there` بگویید در آشپزخانه یا اتاق خوابتان چه چیزی هست. نام اتاق را هم بیاورید.
    needs: |
      there (is|are) WORD = عبارت `There is` یا `There are`
      in ... (kitchen|bedroom) = نام اتاق با `in`
    min_words: 6
    answer:
      - There is a chair in my bedroom.
      - There are ten cups in the kitchen.
    why: اول چیز را می‌گوییم و بعد اتاق را.
  - topic: place
    write: گوشی‌تان الان کجاست؟ با یک حرف اضافهٔ مکان، جملهٔ کامل بنویسید.
    needs: |
      (phone|it) is (in|on|at|under|next to|behind|between|near|with|by) WORD = گوشی، `is`، حرف اضافه و جا
    min_words: 5
    answer:
      - My phone is on the sofa.
      - It is next to my computer.
    why: جا با حرف اضافه بعد از `is` می‌آید.
