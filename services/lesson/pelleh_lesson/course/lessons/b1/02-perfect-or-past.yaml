title: دیده‌ام یا دیدم؟
stage: از گذشته تا امروز
objective: می‌توانم خبر تازه را با حال کامل و `just`، `already` و `yet` بدهم و جزئیاتش را با گذشتهٔ ساده بگویم.
topics:
  tense-choice: حال کامل یا گذشتهٔ ساده
  just-already: کاربرد `just` و `already`
  yet: کاربرد `yet` در پرسش و جملهٔ منفی
skills: [grammar, speaking]
goals: [everyday, work]
methods:
  - kind: rule
    explanation: |
      از خودتان بپرسید: آیا جمله زمانی **تمام‌شده** دارد؟ اگر `yesterday`، `last week`، `ago` یا سالی در گذشته در جمله باشد، یا با `When` و `What time` بپرسید، گذشتهٔ ساده لازم است. اگر زمان را نمی‌گویید و نتیجهٔ امروزِ کار مهم است، حال کامل بیاورید.

      در فارسی «پارسال آن را خریده‌ام» درست است، ولی حال کامل انگلیسی کنار زمان تمام‌شده نمی‌نشیند. با عبارت‌هایی مثل `so far` که تا همین لحظه را در بر می‌گیرند، حال کامل می‌آید.

      سه واژه همراه همیشگی این زمان‌اند:

      - `just` یعنی «همین الان، تازه» و میان فعل کمکی و شکل سوم می‌آید.
      - `already` یعنی «قبلاً، زودتر از انتظار» و معمولاً در همان جایگاه می‌نشیند.
      - `yet` در پایان جمله می‌آید. در جملهٔ منفی یعنی «هنوز» و در پرسش یعنی «تا حالا».

      آمریکایی‌ها در گفتار این سه واژه را با گذشتهٔ ساده هم به کار می‌برند. حال کامل در هر دو گویش درست است و ما همان را تمرین می‌کنیم.
    examples: |
      I have lost my wallet. = کیف پولم را گم کرده‌ام.
      I lost it on the bus yesterday. = دیروز در اتوبوس گمش کردم.
      The guests have just arrived. = مهمان‌ها همین الان رسیدند.
      She has already paid the bill. = او قبلاً صورت‌حساب را پرداخته است.
      We haven't decided yet. = هنوز تصمیم نگرفته‌ایم.
      When did you graduate? = کی فارغ‌التحصیل شدید؟
    practice:
      - choose: Babak ___ his arm last winter.
        options: broke | has broken | breaks
        answer: broke
        why: زمستان گذشته تمام شده است.
      - fill: Has the rain stopped ___?
        hint: «تا حالا» در پایان پرسش
        answer: yet
        why: در پایان پرسش `yet` می‌آید.
      - fill: The bread is hot. I have ___ baked it.
        hint: «همین الان»
        answer: just
        why: کار چند لحظه پیش تمام شده است.
      - translate: هنوز نخوابیده‌ام.
        hint: با `yet`
        answer: I <have not> (slept|gone to bed|gone to sleep) yet.
        why: «هنوز نه» با حال کامل منفی می‌آید.
    summary: زمان تمام‌شده گذشتهٔ ساده می‌خواهد. `just` و `already` وسط حال کامل می‌آیند و `yet` در پایان پرسش و جملهٔ منفی.
  - kind: task
    passage: |
      Mother: Have you packed yet? = مادر: چمدانت را بسته‌ای؟
      Nima: Yes, and I have already printed the tickets. = نیما: بله، بلیت‌ها را هم قبلاً چاپ کرده‌ام.
      Mother: When did you print them? = مادر: کی چاپشان کردی؟
      Nima: I printed them two days ago. But I haven't found my hat yet. = نیما: دو روز پیش. ولی هنوز کلاهم را پیدا نکرده‌ام.
      Mother: Hurry! The taxi has just come. = مادر: عجله کن! تاکسی همین الان آمد.
    explanation: |
      فرض کنید پیش از سفر باید گزارش کارها را بدهید. وضعیت هر کار را با حال کامل بگویید، و به‌محض این‌که حرف از «کی» شد، سراغ گذشتهٔ ساده بروید. فهرستی بنویسید و قدم‌به‌قدم جلو بروید.

      **قدم اول:** کارهای تیک‌خورده را بگویید. اگر کاری را قبلاً کرده‌اید `already` و اگر همین چند لحظه پیش تمام شده `just` را درست پس از `have` یا `has` بگذارید.

      **قدم دوم:** کارهای مانده را منفی کنید و `yet` را به آخر جمله ببرید. برای پرسیدن از همسفرتان هم همین واژه آخر می‌آید. جمع‌بندی «تا این‌جا» را با `so far` و حال کامل بگویید.

      **قدم سوم:** جزئیات بدهید. نیما با گفتن «دو روز پیش» زمان فعل را عوض می‌کند. هر زمان تمام‌شده‌ای، مثل دیروز یا پارسال، و هر پرسشی با `When` همین اثر را دارد؛ حتی اگر در فارسی بگوییم «کی چاپ کرده‌ای؟». حالا سه کار امروزتان را همین‌طور بلند گزارش کنید.
    examples: |
      I have already locked the door. = در را قبلاً قفل کرده‌ام.
      Have you fed the fish yet? = به ماهی‌ها غذا داده‌ای؟
      Dad has just filled the tank. = بابا همین الان باک را پر کرد.
      The hotel hasn't replied yet. = هتل هنوز جواب نداده است.
      I wrote to them last Tuesday. = سه‌شنبهٔ گذشته به آن‌ها نامه نوشتم.
      We have spent very little so far. = تا این‌جا خیلی کم خرج کرده‌ایم.
    practice:
      - choose: What time ___ the hotel?
        options: did you call | have you called | you called
        answer: did you call
        why: پرسش از ساعت، گذشتهٔ ساده می‌خواهد.
      - fill: Don't buy a map. I have ___ bought one.
        hint: «قبلاً»
        answer: already
        why: کار پیش‌تر انجام شده است.
      - fill: We ___ our visas a week ago.
        hint: شکل درست `get`
        answer: got
        why: با `ago` گذشتهٔ ساده می‌آید.
      - translate: دیشب چمدانم را بستم.
        answer: I <packed> my (suitcase|bag|bags|case) last night.
        why: دیشب زمانی تمام‌شده است.
    summary: خبر و وضعیت کارها را با حال کامل بدهید و زمان و جزئیات را با گذشتهٔ ساده.
mistakes: |
  I have seen him yesterday. = I saw him yesterday. = ماضی نقلی فارسی با «دیروز» می‌آید، ولی حال کامل انگلیسی نه.
  When have you arrived? = When did you arrive? = «کی رسیده‌اید؟» واژه‌به‌واژه ترجمه شده است.
  I yet haven't eaten. = I haven't eaten yet. = «هنوز» در فارسی اول می‌آید، ولی جای `yet` آخر جمله است.
flashcards: |
  so far = تا این‌جا، تا حالا = I have read ten pages so far.
  not yet = هنوز نه = Is dinner ready? Not yet.
  have just done = همین الان انجام داده‌ام = I have just done the dishes.
  have already done = قبلاً انجام داده‌ام = We have already done this exercise.
  the other day = چند روز پیش = I met your sister the other day.
  graduate = فارغ‌التحصیل شدن = She graduated in 2020.
  deliver = تحویل دادن = They have delivered the table.
  announce = اعلام کردن = They have just announced the winner.
  repair = تعمیر کردن = Have you repaired the roof yet?
  package = بسته = The package came on Monday.
