title: قیمت و هجی را بشنوید
stage: خواستن و خریدن
objective: می‌توانم در مغازه قیمت بپرسم، قیمت را بشنوم و نامی را که هجی می‌شود بنویسم.
topics:
  prices: پرسیدن و فهمیدن قیمت
  shopping: عبارت‌های خرید
  spelling: هجی کردن نام
skills: [listening, speaking, vocabulary]
goals: [everyday, travel, emigration]
builds_on: a1-18
methods:
  - kind: task
    passage: |
      Omid: How much is this jacket? = امید: این کاپشن چند است؟
      Clerk: It's forty dollars. What size are you? = فروشنده: چهل دلار. سایزتان چیست؟
      Omid: Large. Can I try it on? And how much are the shoes? = امید: بزرگ. می‌توانم پرو کنم؟ کفش‌ها چند است؟
      Clerk: They're nineteen fifty. = فروشنده: نوزده دلار و پنجاه سنت.
      Omid: Can I pay by card? My last name is Jafari. = امید: می‌توانم با کارت پرداخت کنم؟ نام خانوادگی‌ام جعفری است.
      Clerk: Sure. How do you spell it? = فروشنده: حتماً. چطور هجی می‌شود؟
      Omid: J, A, F, A, R, I. = امید: جِی، اِی، اِف، اِی، آر، آی.
    explanation: |
      در فروشگاه لازم نیست همهٔ کلمه‌ها را بفهمید. بپرسید `How much is it?` و فقط منتظر **عدد** باشید. برای چند چیز بپرسید `How much are they?` گفت‌وگو را یک بار بدون نگاه به متن بشنوید و دو قیمت را یادداشت کنید.

      **قیمت را بگیرید.** اگر دو عدد پشت هم شنیدید، اولی دلار یا پوند است و دومی پول خرد: `nineteen fifty` یعنی ۱۹ دلار و ۵۰ سنت. در `fourteen` آخر کلمه محکم و کشیده است و در `forty` اول کلمه. شک داشتید، بگویید `Can you repeat that?`

      **خرید را تمام کنید.** فروشنده `size` را می‌پرسد. برای پرو بگویید `Can I try it on?` پرداخت یا `by card` است یا `in cash`.

      **نامتان را بدهید.** `first name` نام کوچک است و `last name` نام خانوادگی. با شنیدن `How do you spell it?` نام حرف‌ها را یکی‌یکی بگویید. مراقب `A` (اِی)، `E` (ای)، `I` (آی)، `G` (جی) و `J` (جِی) باشید. `double` یعنی آن حرف دو بار می‌آید.
    examples: |
      How much is the hat? = کلاه چند است؟
      It's twelve pounds. = دوازده پوند است.
      That is very expensive. = خیلی گران است.
      Do you have a small size? = سایز کوچک دارید؟
      I want to pay in cash. = می‌خواهم نقد بپردازم.
      Anna: A, double N, A. = آنا: اِی، دو تا اِن، اِی.
    practice:
      - audio: The bag is sixty dollars.
        choose: گوش کنید. کیف چند دلار است؟
        options: ۶۰ | ۱۶ | ۶
        answer: ۶۰
        why: فشار روی اول کلمه بود، پس `sixty` است.
      - fill: How ___ is this watch?
        hint: قیمت را می‌پرسیم
        answer: much
        why: قیمت را با `How much` می‌پرسیم.
      - choose: «بی، ای، اِن» کدام نام است؟
        options: Ben | Bin | Ban
        answer: Ben
        why: «ای» نام حرف `E` است.
      - fill: I like this hat. I want to try it ___.
        hint: پرو کردن
        answer: on
        why: پرو کردن `try on` است.
    summary: قیمت را با `How much` بپرسید و به عدد گوش بدهید. هجی نام خودتان را از پیش تمرین کنید.
  - kind: contrast
    explanation: |
      «سیزده» و «سی» در فارسی اشتباه نمی‌شوند، ولی `thirteen` و `thirty` خیلی شبیه‌اند. به فشار صدا گوش بدهید: عددهای `teen` آخرشان کشیده و محکم است و به «ن» می‌رسد. در دهگان‌ها اول کلمه محکم است و آخرش کوتاه.

      **دام دوم، قیمت است.** ما واحدها را می‌گوییم، ولی آن‌ها اغلب می‌اندازند: `five twenty` یعنی پنج دلار و بیست سنت. اگر واحد را بگویند، جمع می‌بندند: `five dollars`. «چند است؟» هم برای یک چیز `How much is` و برای چند چیز `How much are` است، نه `How many`.

      **دام سوم، نام حرف‌هاست.** وقتی «ای» می‌شنوید دستتان می‌رود `I` بنویسد، ولی آن `E` است. `I` «آی» است و `A` «اِی». `G` «جی» است و `J` «جِی». `double S` یعنی دو تا `S`. نام‌های ایرانی برای آن‌ها ناآشناست، پس زیاد می‌شنوید `How do you spell your last name?`

      چند عبارت خرید هم با فارسی فرق دارد: «با کارت» `by card` است، «نقد» `in cash` و «پرو کردن» `try it on`.
    examples: |
      It is thirteen dollars, not thirty. = سیزده دلار است، نه سی.
      The book is five twenty. = کتاب پنج دلار و بیست سنت است.
      How much are these oranges? = این پرتقال‌ها چند است؟
      This dress is cheap. = این پیراهن زنانه ارزان است.
      Can you spell your first name? = می‌شود نام کوچکتان را هجی کنید؟
      Sorry, can you repeat the price? = ببخشید، می‌شود قیمت را تکرار کنید؟
    practice:
      - audio: It is eighteen pounds.
        choose: گوش کنید. چند پوند شنیدید؟
        options: ۱۸ | ۸۰ | ۸
        answer: ۱۸
        why: آخر عدد کشیده بود، پس `eighteen` است.
      - fill: How much ___ those cups?
        hint: شکل درست `be`
        answer: are
        why: فنجان‌ها جمع‌اند.
      - choose: نام کدام حرف «آی» است؟
        options: I | E | A
        answer: I
        why: «آی» نام حرف `I` است.
      - translate: ده دلار
        answer: ten <dollars>
        why: واحد پول بعد از عدد جمع می‌شود.
    summary: به فشار صدا در عددها، قیمت‌های دوعددی و نام حرف‌های `A`، `E` و `I` دقت کنید.
mistakes: |
  How many is this? = How much is this? = «چند» در فارسی هم برای تعداد است و هم برای قیمت.
  It is twenty dollar. = It is twenty dollars. = در «بیست دلار» واحد پول جمع نمی‌شود.
  My family is Karimi. = My last name is Karimi. = «فامیل» در فارسی نام خانوادگی هم هست، ولی `family` فقط خانواده است.
flashcards: |
  How much? = چند؟ (قیمت) = How much is a ticket?
  price = قیمت = The price is on the box.
  dollar = دلار = This pen is one dollar.
  pound = پوند = The map is three pounds.
  cheap = ارزان = Bread is cheap here.
  expensive = گران = That hotel is expensive.
  pay = پرداختن = Where can I pay?
  card = کارت = She pays by card.
  cash = پول نقد = I don't have any cash.
  size = اندازه، سایز = What size is this shirt?
  jacket = کاپشن، کت = Your jacket is on the chair.
  dress = پیراهن زنانه = Kate has a yellow dress.
  try on = پرو کردن = I want to try on these shoes.
  spell = هجی کردن = I can't spell this word.
  repeat = تکرار کردن = Can you repeat the question?
  first name = نام کوچک = His first name is Dara.
  last name = نام خانوادگی = Her last name is Smith.
pairs: |
  thirteen = thirty
  fourteen = forty
  fifteen = fifty
  sixteen = sixty
  nineteen = ninety
