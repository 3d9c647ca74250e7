title: در خانهٔ من
stage: زمان، هوا و خانه
objective: می‌توانم با `there is` و `there are` خانه‌ام را توصیف کنم و جای وسایل را بگویم.
topics:
  there-is: «هست» و «وجود دارد»
  home: اتاق‌ها و وسایل خانه
  place: حرف اضافهٔ مکان
skills: [grammar, vocabulary]
goals: [everyday, travel, emigration]
methods:
  - kind: task
    passage: |
      Leila: Is there a big kitchen? = لیلا: آشپزخانهٔ بزرگی دارد؟
      Owner: Yes, there is. It is next to the living room. = صاحب‌خانه: بله. کنار اتاق نشیمن است.
      Leila: How many bedrooms are there? = لیلا: چند اتاق خواب دارد؟
      Owner: There are two. The bathroom is between the bedrooms. = صاحب‌خانه: دو تا. حمام بین اتاق خواب‌هاست.
      Leila: Are there shops near the house? = لیلا: نزدیک خانه مغازه هست؟
      Owner: No, there aren't, but there is a park behind the house. = صاحب‌خانه: نه، ولی پشت خانه یک پارک هست.
    explanation: |
      دنبال خانه می‌گردید و تلفنی می‌پرسید آنجا چه هست. برای یک چیز بپرسید `Is there` و برای چند چیز `Are there`. صاحب‌خانه با `There is` یا `There are` جواب می‌دهد که یعنی «هست، وجود دارد».

      **جواب‌ها را بفهمید.** `Yes, there is` یعنی «بله، هست». اگر نباشد می‌شنوید `No, there isn't` یا برای جمع `No, there aren't`.

      **تعداد را بپرسید.** با `How many` (چند تا) و اسم جمع شروع کنید و با `are there` تمام کنید.

      **نقشهٔ خانه را در ذهن بکشید.** به این کلمه‌ها گوش بدهید: `in` (داخلِ)، `on` (رویِ)، `under` (زیرِ)، `next to` (کنارِ)، `behind` (پشتِ)، `between` (بینِ) و `near` (نزدیکِ). بعدشان معمولاً `the` می‌آید، یعنی همان چیزی که هر دو می‌دانیم کدام است: `the kitchen`.

      **حالا برای خانواده تعریف کنید.** اول `There is` یا `There are`، بعد چیز و آخر جای آن را بگویید. جمله را مثل فارسی با جا و «هست» نسازید؛ `there` باید باشد.
    examples: |
      There is a table in the kitchen. = در آشپزخانه یک میز هست.
      There are four chairs. = چهار صندلی هست.
      Is there a garden? = باغچه هست؟
      There isn't a TV. = تلویزیون نیست.
      The bed is under the window. = تخت زیر پنجره است.
      The key is on the table. = کلید روی میز است.
    practice:
      - choose: There ___ two doors.
        options: are | is | am
        answer: are
        why: دو در جمع است.
      - fill: Is ___ a bathroom?
        hint: «آیا حمام وجود دارد؟»
        answer: there
        why: سؤال با `Is there` ساخته می‌شود.
      - fill: The park is ___ the house.
        hint: «پشتِ»
        answer: (behind|in back of)
        why: پشت می‌شود `behind`.
      - translate: سه پنجره هست.
        answer: <There are> three windows.
        why: برای جمع `there are` می‌آید.
    summary: با `Is there` و `Are there` بپرسید چه هست. برای توصیف، اول `There is` یا `There are`، بعد چیز و بعد جا را بگویید.
  - kind: contrast
    explanation: |
      جملهٔ «روی میز یک کتاب هست» را در انگلیسی از آخر می‌سازیم: اول «هست» (`There is`)، بعد «یک کتاب» (`a book`) و آخر «روی میز» (`on the table`). این `there` معنی «آنجا» نمی‌دهد و فقط خبر می‌دهد چیزی وجود دارد.

      ما می‌گوییم «سه کتاب هست» و فعل مفرد می‌ماند، ولی انگلیسی برای جمع `There are` می‌خواهد. منفی‌ها `There isn't` و `There aren't` هستند و سؤال‌ها `Is there` و `Are there`. «چند کتاب هست؟» می‌شود `How many books are there?`

      فرق «هست» و «است» هم کمک می‌کند. «یک کتاب روی میز هست» خبر تازه است و `there` می‌خواهد. «کتاب روی میز است» دربارهٔ کتابی است که می‌شناسیم: `The book is on the table.` کلمهٔ `the` همین آشنا بودن را نشان می‌دهد.

      حرف اضافه‌ها مثل فارسی پیش از اسم می‌آیند:

      - «در» `in`، «روی» `on`، «زیر» `under`
      - «کنار» `next to`، «نزدیک» `near`
      - «پشت» `behind`، «بین» `between`

      کسرهٔ «زیرِ» و «پشتِ» ترجمه نمی‌شود.
    examples: |
      There is a cat under the car. = زیر ماشین یک گربه هست.
      There are five apples in the box. = در جعبه پنج سیب هست.
      There's a picture on the wall. = روی دیوار یک تابلو هست.
      Are there chairs in the garden? = در باغچه صندلی هست؟
      The sofa is next to the door. = مبل کنار در است.
      How many rooms are there? = چند اتاق هست؟
    practice:
      - choose: «در اتاق یک تخت هست» کدام است؟
        options: There is a bed in the room. | In the room a bed. | It has in the room a bed.
        answer: There is a bed in the room.
        why: «هست» می‌شود `There is` و اول می‌آید.
      - fill: There ___ six cups on the table.
        hint: شکل درست `be`
        answer: are
        why: شش فنجان جمع است.
      - fill: My bag is next ___ the sofa.
        answer: to
        why: «کنار» دو کلمه است.
      - translate: زیر صندلی
        answer: <under> (the|a) chair
        why: زیر می‌شود `under`.
    summary: «هست» برای یک چیز `There is` و برای چند چیز `There are` است و اول جمله می‌آید. جا را آخر بگویید.
mistakes: |
  In my room is a table. = There is a table in my room. = ترتیب «در اتاقم یک میز هست» را نگه داشته‌ایم و `there` جا مانده است.
  There is three chairs. = There are three chairs. = در «سه صندلی هست» فعل مفرد است.
  under of the bed = under the bed = کسرهٔ «زیرِ» را ترجمه کرده‌ایم.
flashcards: |
  kitchen = آشپزخانه = My father is in the kitchen.
  bedroom = اتاق خواب = There is one bedroom.
  bathroom = حمام، سرویس بهداشتی = Where is the bathroom?
  living room = اتاق نشیمن = Our living room is small.
  garden = باغ، باغچه = There are trees in the garden.
  table = میز = Dinner is on the table.
  chair = صندلی = This chair is old.
  sofa = مبل = The cat sleeps on the sofa.
  door = در (ورودی) = The door is open.
  window = پنجره = The room has two windows.
  wall = دیوار = The walls are white.
  picture = عکس، تابلو = This is a picture of my son.
  under = زیرِ = Your hat is under the chair.
  next to = کنارِ = I live next to a school.
  behind = پشتِ = The car is behind the bus.
  between = بینِ = The shop is between two banks.
  near = نزدیکِ = Is there a park near here?
  How many? = چند تا؟ = How many keys are there?
