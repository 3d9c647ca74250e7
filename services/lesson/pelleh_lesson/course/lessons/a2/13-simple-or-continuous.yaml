title: همیشه یا همین الان؟
stage: زندگی روزمره
objective: می‌توانم عادت‌ها را با حال ساده و قید تکرار، و کارهای در جریان را با حال استمراری بگویم و فعل‌های حالت را تشخیص بدهم.
topics:
  choice: انتخاب حال ساده یا استمراری
  frequency: قیدهای تکرار و جای آن‌ها
  states: فعل‌های حالت
skills: "[grammar, speaking]"
goals: "[everyday, work]"
methods:
  - kind: discovery
    passage: |
      Dad: Where is Yas? She usually helps me on Fridays. = بابا: یاس کجاست؟ معمولاً جمعه‌ها کمکم می‌کند.
      Arman: She is studying at the moment. = آرمان: الان دارد درس می‌خواند.
      Dad: Really? She hardly ever studies at home. She is always out. = بابا: واقعاً؟ او به‌ندرت در خانه درس می‌خواند. همیشه بیرون است.
      Arman: She is working hard this week. She wants a good ~grade/mark~. = آرمان: این هفته سخت کار می‌کند. نمرهٔ خوب می‌خواهد.
      Dad: Now I understand! = بابا: حالا می‌فهمم!
    explanation: |
      فعل `study` دو بار آمده است. پدر که از عادت یاس می‌گوید، حال ساده به کار می‌برد. آرمان که از همین لحظه خبر می‌دهد، `is studying` می‌گوید. او برای وضع موقتِ «این هفته» هم استمراری آورده است.

      کنار هر زمان چه واژه‌هایی نشسته‌اند؟ استمراری با `at the moment`، `now` و `this week` دوست است. حال ساده با قیدهای تکرار می‌آید که از زیاد به کم این‌ها هستند: `always`، `usually`، `often`، `sometimes`، `hardly ever` و `never`. عبارت بلندتری مثل `twice a week` آخر جمله می‌رود.

      جای قیدها را در حرف پدر پیدا کنید: پیش از `helps`، ولی پس از `is`. ببینید که `hardly ever` فعل را منفی نکرده است؛ `never` هم همین‌طور است.

      یک معما مانده: پدر `now` گفت، پس چرا `understand` ساده است؟ چون فهمیدن حالتِ ذهن است، نه کار. `want`، `know`، `need`، `like`، `believe`، `belong` و `have` به معنای «داشتن» هم معمولاً `-ing` نمی‌گیرند.
    examples: |
      I walk to work. = پیاده سر کار می‌روم.
      I'm walking home now. = الان دارم پیاده به خانه می‌روم.
      He is never angry. = او هیچ‌وقت عصبانی نیست.
      We shop twice a week. = هفته‌ای دو بار خرید می‌کنیم.
      I need a break now. = الان به استراحت نیاز دارم.
      This pen belongs to Yas. = این خودکار مال یاس است.
    practice:
      - choose: Listen! The phone ___.
        options: is ringing | rings | ring
        answer: is ringing
        why: تلفن همین حالا زنگ می‌زند.
      - choose: Arman ___ tea.
        options: often makes | makes often | is often make
        answer: often makes
        why: قید تکرار پیش از فعل اصلی می‌آید.
      - fill: Right now Dad ___ some help.
        hint: شکل درست `want` در زمان حال
        answer: wants
        why: خواستن فعل حالت است.
      - fill: Yas calls her aunt ___ a month.
        hint: دو بار
        answer: (twice|two times)
        why: «دو بار» `twice` است.
    summary: عادت حال ساده است و کار در جریان یا موقت حال استمراری. فعل‌های حالت حتی با `now` ساده می‌مانند.
  - kind: contrast
    explanation: |
      «باران می‌بارد» هم وصف زمستان‌های رشت است و هم خبرِ پشت پنجره. انگلیسی وادارتان می‌کند انتخاب کنید. یک آزمون ساده دارید: اگر می‌شود «دارم» یا «دارد» را اضافه کرد («دارد می‌بارد»)، حال استمراری بگویید: `It is raining`. اگر منظور عادت است، حال ساده: `It rains`.

      همین آزمون فعل‌های حالت را هم لو می‌دهد. ما نمی‌گوییم «دارم می‌دانم» یا «دارم لازم دارم». انگلیسی هم `know`، `need`، `want`، `like`، `believe`، `understand`، `belong` و `have` (داشتن) را معمولاً استمراری نمی‌کند. کار موقت، مثلاً با `this month` یا `at the moment`، استمراری است.

      جای «همیشه» در فارسی آزاد است. در انگلیسی `always`، `usually`، `often` و `sometimes` معمولاً پیش از فعل اصلی و پس از `be` می‌آیند.

      «هیچ‌وقت نمی‌روم» دو نشانهٔ نفی دارد، ولی `I never go` فقط یکی. `hardly ever` (به‌ندرت) هم با فعل مثبت می‌آید. و «هفته‌ای یک بار» برعکس چیده می‌شود: `once a week`؛ دو بار هم `twice` است.
    examples: |
      It rains a lot in Rasht. = در رشت زیاد باران می‌بارد.
      Take a hat. The sun is shining. = کلاه بردار. آفتاب دارد می‌تابد.
      I never eat late. = هیچ‌وقت دیر غذا نمی‌خورم.
      The trains are usually clean. = قطارها معمولاً تمیزند.
      I believe you. = حرفتان را باور می‌کنم.
      She's living with us this month. = او این ماه با ما زندگی می‌کند.
    practice:
      - fill: A cow ___ grass.
        hint: شکل درست `eat` برای یک واقعیت همیشگی
        answer: eats
        why: واقعیت همیشگی حال ساده است.
      - choose: I ___ this song.
        options: know | am knowing | knowing
        answer: know
        why: «دارم می‌دانم» نمی‌گوییم.
      - choose: He ___ coffee.
        options: never drinks | never doesn't drink | drinks never
        answer: never drinks
        why: واژهٔ `never` خودش جمله را منفی می‌کند.
      - translate: دارم می‌دوم.
        answer: I <am running>.
        why: «دارم» نشانهٔ استمراری است.
    summary: اگر «دارم» به جملهٔ فارسی می‌خورد، استمراری بگویید. قید تکرار پیش از فعل اصلی و پس از `be` می‌آید.
mistakes: |
  Look, it rains. = Look, it is raining. = «می‌بارد» هر دو معنی را دارد.
  I am knowing him. = I know him. = زبان‌آموز «می» را همیشه `-ing` ترجمه می‌کند.
  I never don't smoke. = I never smoke. = «هیچ‌وقت» در فارسی فعل منفی می‌خواهد.
flashcards: |
  at the moment = در این لحظه = He's driving at the moment.
  hardly ever = به‌ندرت = It hardly ever snows here.
  once a week = هفته‌ای یک بار = I swim once a week.
  twice = دو بار = Brush your teeth twice a day.
  How often ...? = هر چند وقت یک بار …؟ = How often do you cook?
  these days = این روزها = I'm reading a lot these days.
  believe = باور کردن = I don't believe it.
  belong to = مالِ کسی بودن = The farm belongs to us.
  mean = معنی دادن = What does this word mean?
  seem = به نظر رسیدن = You seem happy.
