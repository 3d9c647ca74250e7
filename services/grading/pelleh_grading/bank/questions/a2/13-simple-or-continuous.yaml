questions:
  - topic: choice
    difficulty: 1
    choose: Be quiet! The baby ___.
    options: is sleeping | sleeps | sleep | sleeping
    answer: is sleeping
    why: خواب همین حالا در جریان است.
  - topic: choice
    difficulty: 1
    choose: The sun ___ up in the east.
    options: comes | come | coming | is come
    answer: comes
    why: واقعیت همیشگی حال ساده است.
  - topic: choice
    difficulty: 3
    choose: I usually drive, but look, today I ___ my bike!
    options: am riding | ride | rides | riding
    answer: am riding
    why: کار امروز موقت و در جریان است.
  - topic: choice
    choose: Why ___ now? Are you sad?
    options: are you crying | do you crying | you cry | are you cry
    answer: are you crying
    why: پرسش از همین لحظه استمراری است.
  - topic: frequency
    choose: Mr. Amini ___ late for work.
    options: is never | never does | isn't never | never be
    answer: is never
    why: قید تکرار پس از `be` می‌آید.
  - topic: frequency
    choose: We ___ on Thursdays.
    options: usually eat fish | eat usually fish | are usually eat fish
    answer: usually eat fish
    why: قید تکرار پیش از فعل اصلی می‌نشیند.
  - topic: frequency
    difficulty: 3
    choose: I ___ eat cake, maybe once a year.
    options: hardly ever | always | usually | very often
    answer: hardly ever
    why: سالی یک بار یعنی به‌ندرت.
  - topic: states
    choose: Sorry, I ___ the answer at the moment.
    options: don't know | am not knowing | not know | doesn't know
    answer: don't know
    why: دانستن حالت است و استمراری نمی‌شود.
  - topic: states
    choose: That red car ___ to my uncle.
    options: belongs | is belonging | belong | belonging
    answer: belongs
    why: مالکیت حالت است و حال ساده می‌خواهد.
  - topic: states
    difficulty: 1
    choose: کدام فعل حالت را نشان می‌دهد و معمولاً استمراری نمی‌شود؟
    options: believe | dance | swim | exercise
    answer: believe
    why: باور داشتن حالت ذهن است.
  - topic: choice
    difficulty: 1
    fill: Look! Those boys ___ in the river.
    hint: شکل درست `swim`
    answer: are swimming
    why: واژهٔ `Look` کارِ در جریان را نشان می‌دهد.
  - topic: choice
    fill: Every evening, Shadi ___ her plants.
    hint: شکل درست `water` در زمان حال
    answer: waters
    why: عادت با حال ساده و `-s` سوم‌شخص می‌آید.
  - topic: choice
    fill: I can't talk. I ___ dinner at the moment.
    hint: شکل درست `cook`
    answer: am cooking
    why: کار همین لحظه استمراری است.
  - topic: frequency
    difficulty: 1
    fill: Ramin ___ wears glasses, every day and everywhere.
    hint: همیشه
    answer: always
    why: «همیشه» `always` است.
  - topic: frequency
    fill: I go to the gym on Mondays and Fridays, so I go ___ a week.
    hint: چند بار؟
    answer: (twice|two times)
    why: دو بار در هفته `twice a week` است.
  - topic: frequency
    fill: How ___ do you visit your parents? Once a month.
    answer: (often|frequently)
    why: تکرار را با `How often` می‌پرسیم.
  - topic: states
    difficulty: 3
    fill: Her phone is old. She ___ a new one right now.
    hint: شکل درست `need`
    answer: needs
    why: فعل حالت با `right now` هم ساده است.
  - topic: states
    difficulty: 3
    fill: My cousin ___ three children now.
    hint: شکل درست `have`
    answer: (has|has got)
    why: فعل `have` به معنای داشتن استمراری نمی‌شود.
  - topic: states
    fill: Is Nader ~sick/ill~? He ___ very quiet today.
    hint: شکل درست `seem` در زمان حال
    answer: seems
    why: به نظر رسیدن حالت است.
  - topic: choice
    difficulty: 1
    translate: دارم یک نامه می‌نویسم.
    answer: I <am writing> a letter (now|right now|).
    why: «دارم» نشانهٔ حال استمراری است.
  - topic: choice
    translate: نگاه کن، برف می‌آید!
    answer: Look, it <is snowing> (|now|outside)!
    wrong: |
      Look, it snows! = برف همین حالا می‌بارد، پس استمراری لازم است.
    why: اتفاق همین لحظه استمراری است.
  - topic: choice
    translate: او هر روز شیر می‌نوشد.
    answer:
      - (He|She) <(drinks|has)> milk every day.
      - Every day (he|she) <(drinks|has)> milk.
    why: عادت روزانه حال ساده است.
  - topic: frequency
    difficulty: 3
    translate: من هیچ‌وقت تلویزیون تماشا نمی‌کنم.
    answer:
      - I <never watch> (TV|television).
      - I <don't ever watch> (TV|television).
    why: با `never` فعل مثبت می‌ماند.
  - topic: frequency
    translate: آن‌ها همیشه خسته‌اند.
    answer: They <are always> tired.
    why: قید پس از `are` می‌آید.
  - topic: frequency
    translate: ما گاهی تنیس بازی می‌کنیم.
    answer:
      - We <sometimes> play tennis.
      - <Sometimes> we play tennis.
      - We play tennis <sometimes>.
    why: «گاهی» `sometimes` است و با حال ساده می‌آید.
  - topic: states
    translate: الان یک ساندویچ می‌خواهم.
    answer:
      - I <(want|would like)> a sandwich (now|right now|at the moment).
      - (Now|Right now|At the moment) I <(want|would like)> a sandwich.
    why: خواستن استمراری نمی‌شود.
  - topic: states
    translate: این سؤال را نمی‌فهمم.
    answer: I <(don't|can't) understand> this question.
    why: فهمیدن فعل حالت است.
  - topic: choice
    write: با `I usually` یک عادتتان را بگویید و بعد با `but now` بگویید همین الان دارید چه می‌کنید.
    needs: |
      I usually (VERB|do not) = عادت با `I usually` و حال ساده
      but now ... am ... VERB_ING = کار این لحظه با `but now` و حال استمراری
    min_words: 8
    answer:
      - I usually read at night, but now I am studying English.
      - I usually drink tea, but now I'm drinking water.
    why: عادت ساده است و کار این لحظه استمراری.
  - topic: frequency
    write: با `I never` یا `I hardly ever` و فعل `eat` یا `drink` از عادت غذایی‌تان بگویید.
    needs: |
      I (never|hardly ever) (eat|drink) WORD = قید منفی، فعل مثبت و نام خوراکی
    min_words: 4
    answer:
      - I never eat red meat.
      - I hardly ever drink juice.
    why: این قیدها `don't` نمی‌خواهند.
  - topic: states
    write: با فعل `need` یا `want` و عبارت `at the moment` بگویید الان چه لازم دارید یا چه می‌خواهید.
    needs: |
      I (need|want|really need|really want) WORD = فاعل `I` و فعل حالت در حال ساده
      at the moment = عبارت `at the moment`
    min_words: 6
    answer:
      - I need a dictionary at the moment.
      - At the moment I want some hot tea.
    why: فعل حالت برای همین لحظه هم ساده می‌ماند.
