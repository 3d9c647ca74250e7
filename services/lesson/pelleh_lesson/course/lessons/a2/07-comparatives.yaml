title: بزرگ‌تر، بهتر، گران‌تر
stage: شمردن و مقایسه کردن
objective: می‌توانم دو چیز یا دو نفر را با صفت تفضیلی و `than` مقایسه کنم.
topics:
  short: صفت‌های کوتاه با `-er`
  long: صفت‌های بلند با `more` و صفت‌های بی‌قاعده
  than: ساختن جملهٔ مقایسه با `than`
skills: "[grammar, speaking]"
goals: "[everyday, emigration]"
methods:
  - kind: task
    passage: |
      Home A is cheaper than Home B, but it is smaller. = خانهٔ الف از خانهٔ ب ارزان‌تر است، ولی کوچک‌تر است.
      Home B is bigger and more comfortable. = خانهٔ ب بزرگ‌تر و راحت‌تر است.
      Its street is busier, and the air is worse. = خیابانش شلوغ‌تر است و هوایش بدتر.
      For us, Home A is much better. = برای ما خانهٔ الف خیلی بهتر است.
    explanation: |
      دو خانه دیده‌اید و باید یکی را انتخاب کنید. برای هر ویژگی یک جمله بسازید: خانهٔ اول، `is`، صفت مقایسه‌ای، `than` و خانهٔ دوم. «از» در مقایسه همیشه `than` است.

      **قیمت و اندازه:** این صفت‌ها کوتاه‌اند و `-er` می‌گیرند: `cheaper` و `smaller`. صفتی که `e` دارد فقط `r` می‌خواهد: `safer`. در `bigger` و `hotter` حرف آخر دو بار می‌آید، چون پیش از آن فقط یک حرف صدادار هست.

      **محله:** صفت دوبخشی که به `y` ختم شود، `-ier` می‌گیرد: `busier`، `noisier`.

      **راحتی:** صفت‌های بلند را دست نزنید و پیش از آن‌ها `more` بگذارید: `more comfortable`، `more expensive`. هیچ صفتی هر دو نشانه را با هم نمی‌گیرد.

      **تصمیم:** برای «بهتر» `better` و برای «بدتر» `worse` بگویید. اگر تفاوت زیاد است، `much` را جلویش بیاورید، نه `very`. حالا خانهٔ خودتان را با خانهٔ یکی از بستگان مقایسه کنید.
    examples: |
      This room is warmer. = این اتاق گرم‌تر است.
      The kitchen is larger than the bedroom. = آشپزخانه از اتاق‌خواب بزرگ‌تر است.
      Our old street was noisier. = خیابان قبلی ما پرسروصداتر بود.
      The second house is more modern. = خانهٔ دوم مدرن‌تر است.
      The view is better from here. = منظره از اینجا بهتر است.
      This area is much safer than that one. = این منطقه خیلی امن‌تر از آن یکی است.
    practice:
      - fill: This garden is ___ than ours.
        hint: شکل مقایسه‌ای `nice`
        answer: nicer
        why: صفت خودش `e` دارد.
      - choose: This sofa is ___ than that one.
        options: more beautiful | beautifuler | beautiful
        answer: more beautiful
        why: صفت بلند `more` می‌گیرد.
      - fill: The door is newer ___ the windows.
        answer: than
        why: طرف دوم مقایسه با `than` می‌آید.
      - translate: این خانه تمیزتر است.
        answer: This (house|home) is <cleaner>.
        why: صفت کوتاه `-er` می‌گیرد.
    summary: صفت کوتاه `-er` و صفت بلند `more` می‌گیرد. طرف دوم را با `than` بیاورید.
  - kind: contrast
    explanation: |
      فارسی برای همهٔ صفت‌ها یک «تر» دارد. انگلیسی دو ابزار دارد: برای صفت یک‌بخشی `-er`، که اتفاقاً شبیه «تر» است (`taller`)، و برای بیشتر صفت‌های بلندتر `more` (`more interesting`).

      **تفاوت اول، «از»:** در «بلندتر از من» دلمان می‌خواهد `from` بگوییم، ولی آن برای مبدأ است. مقایسه `than` می‌خواهد: `taller than me`.

      **تفاوت دوم، ترتیب:** ما می‌توانیم بگوییم «علی از من بلندتر است». در انگلیسی اول صفت می‌آید و بعد `than`.

      **تفاوت سوم، «خیلی»:** «خیلی خوب» `very good` است، ولی «خیلی بهتر» `much better`.

      یک شباهت هم هست: همان‌طور که «خوب» می‌شود «بهتر»، `good` هم می‌شود `better`. صفت `bad` نیز بی‌قاعده است: `worse`.

      املا مثل گذشتهٔ فعل‌هاست: `nice` فقط `r` می‌گیرد، `big` و `hot` می‌شوند `bigger` و `hotter`، و صفت‌های دوبخشی مثل `easy` و `heavy` می‌شوند `easier` و `heavier`.
    examples: |
      Ali is taller than me. = علی از من بلندتر است.
      Gold is heavier than wood. = طلا از چوب سنگین‌تر است.
      The book is more interesting than the game. = کتاب از بازی جالب‌تر است.
      I feel much better. = حالم خیلی بهتر است.
      The second joke was worse. = جوک دوم بدتر بود.
      She is thinner than her sister. = او از خواهرش لاغرتر است.
    practice:
      - choose: He is stronger ___ his brother.
        options: than | from | of
        answer: than
        why: «از» در مقایسه `than` است.
      - fill: I am ___ now than last year.
        hint: شکل مقایسه‌ای `happy`
        answer: happier
        why: حرف `y` به `i` تبدیل می‌شود.
      - choose: My new phone is ___ lighter.
        options: much | very | many
        answer: much
        why: صفت مقایسه‌ای `very` نمی‌گیرد.
      - translate: سارا از مینا کوتاه‌تر است.
        answer: Sara is <shorter than> Mina.
        why: اول صفت می‌آید و بعد `than`.
    summary: «تر» یا `-er` است یا `more`، «از» `than` است و «خیلی» `much`.
mistakes: |
  He is taller from me. = He is taller than me. = «از» را واژه‌به‌واژه ترجمه کرده‌ایم.
  This is more better. = This is better. = صفت `better` خودش معنای «تر» دارد.
  It is very cheaper. = It is much cheaper. = فارسی برای هر دو حالت «خیلی» می‌گوید.
flashcards: |
  than = از (در مقایسه) = Ten is more than nine.
  better = بهتر = Your idea is better.
  worse = بدتر = My cough is worse today.
  much bigger = خیلی بزرگ‌تر = Russia is much bigger than Spain.
  comfortable = راحت = These shoes are comfortable.
  noisy = پرسروصدا = The class was noisy.
  safe = امن = This road is safe.
  heavy = سنگین = The box is heavy.
  modern = مدرن، امروزی = They have a modern kitchen.
  dangerous = خطرناک = Fire is dangerous.
