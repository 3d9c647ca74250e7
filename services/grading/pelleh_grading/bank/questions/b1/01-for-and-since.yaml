questions:
  - topic: for-since
    difficulty: 1
    choose: The museum has been closed ___ three weeks.
    options: for | since | from | at
    answer: for
    why: سه هفته طول مدت است.
  - topic: for-since
    difficulty: 1
    choose: Parisa has been our manager ___ last April.
    options: for | since | in | during
    answer: since
    why: آوریل گذشته نقطهٔ شروع است.
  - topic: for-since
    choose: I haven't eaten anything since ___.
    options: breakfast | six hours | a long time | two days
    answer: breakfast
    why: فقط صبحانه یک نقطه در زمان است.
  - topic: for-since
    choose: That house has been empty for ___.
    options: ages | 2018 | we arrived | last Friday
    answer: ages
    why: پس از `for` طول مدت می‌آید.
  - topic: duration
    choose: My uncle ___ a taxi driver since 2012.
    options: is | has been | is being | have been
    answer: has been
    why: وضعیت ادامه دارد و فاعل مفرد است.
  - topic: duration
    choose: We ___ each other since childhood.
    options: know | are knowing | have known | have knew
    answer: have known
    why: حال کامل با شکل سوم `known` ساخته می‌شود.
  - topic: duration
    difficulty: 3
    choose: Omid has had a bad knee since he ___ off his bike.
    options: falls | has fallen | fell | is falling
    answer: fell
    why: اتفاقی که نقطهٔ شروع است با گذشتهٔ ساده می‌آید.
  - topic: how-long
    choose: How long ___ a member of this club? Is this your first year?
    options: do you be | have you been | you have been | you are
    answer: have you been
    why: در پرسش، `have` پیش از فاعل می‌آید.
  - topic: how-long
    difficulty: 1
    choose: کدام پاسخ به `How long have you had your dog?` می‌خورد؟
    options: Since March. | Twice a day. | In the park. | Next summer.
    answer: Since March.
    why: پرسش دربارهٔ مدت یا زمان شروع است.
  - topic: duration
    difficulty: 3
    choose: از جملهٔ `Leila has been in Rasht for a month` چه می‌فهمیم؟
    options: هنوز در رشت است | یک ماه پیش از رشت رفت | ماه بعد به رشت می‌رود
    answer: هنوز در رشت است
    why: حال کامل با `for` یعنی وضعیت تا امروز ادامه دارد.
  - topic: for-since
    difficulty: 1
    fill: My phone has been off ___ eight o'clock.
    hint: حرف اضافه برای نقطهٔ شروع
    answer: since
    why: ساعت هشت نقطهٔ شروع است.
  - topic: for-since
    difficulty: 1
    fill: The children have been in the pool ___ half an hour.
    hint: حرف اضافه برای طول مدت
    answer: for
    why: نیم ساعت طول مدت است.
  - topic: for-since
    fill: Dad has felt better ___ he stopped drinking coffee.
    hint: «از وقتی که»
    answer: (since|ever since)
    why: «از وقتی که» برابر `since` است.
  - topic: duration
    fill: Shirin ___ the same car since 2016.
    hint: شکل درست `have`
    answer: has had
    why: فعل کمکی `has` و شکل سوم `had` هر دو لازم‌اند.
  - topic: duration
    fill: The shops ___ very busy since the new station opened.
    hint: شکل درست `be`
    answer: have been
    why: شلوغی تا امروز ادامه دارد و فاعل جمع است.
  - topic: duration
    difficulty: 3
    fill: I ___ to my cousin since his wedding.
    hint: حال کامل منفی از `speak`
    answer: have not spoken
    why: منفی با `have not` و شکل سوم ساخته می‌شود.
  - topic: duration
    fill: This piano has ___ to our family for a decade.
    hint: «مال کسی بودن» در شکل درست
    answer: belonged
    why: پس از `has` شکل سوم `belong` می‌آید.
  - topic: how-long
    difficulty: 1
    fill: How ___ has your brother been unemployed?
    hint: «چند وقت»
    answer: long
    why: مدت را با `How long` می‌پرسیم.
  - topic: how-long
    fill: How long ___ your parents lived in Yazd?
    hint: هنوز آن‌جا زندگی می‌کنند.
    answer: have
    why: فاعل جمع است و وضعیت ادامه دارد.
  - topic: duration
    translate: سه سال است که معلم هستم.
    answer:
      - I <have been> a teacher for three years (|now).
      - I <have (worked|been working)> as a teacher for three years (|now).
    wrong: |
      I am a teacher for three years. = برای مدتی که تا امروز ادامه دارد حال کامل لازم است.
    why: «هستم» با مدت می‌شود `have been`.
  - topic: duration
    translate: دو سال است که سارا را می‌شناسم.
    answer: I <have known> (Sara|Sarah) for two years (|now).
    why: آشنایی هنوز ادامه دارد.
  - topic: for-since
    translate: خواهرم از شنبه در شیراز است.
    answer:
      - My sister has been in Shiraz <since> Saturday.
      - <Since> Saturday my sister has been in Shiraz.
    why: شنبه نقطهٔ شروع است.
  - topic: duration
    difficulty: 3
    translate: شش ماه است که این دوچرخه را داریم.
    answer: We <have (had|owned)> this (bike|bicycle) for six months (|now).
    why: «داریم» با مدت می‌شود `have had`.
  - topic: for-since
    translate: از دیروز علی را ندیده‌ام.
    answer:
      - I have not seen Ali <since> yesterday.
      - <Since> yesterday I have not seen Ali.
    why: «از دیروز تا حالا» با `since` می‌آید.
  - topic: how-long
    translate: چند وقت است که در کانادا هستید؟
    answer:
      - (How|For how) long <have you been> in Canada?
      - (How|For how) long <have you (lived|been living)> in Canada?
    why: پس از `How long` ترتیب پرسشی می‌آید.
  - topic: how-long
    difficulty: 3
    translate: چند وقت است که پدرتان این شغل را دارد؟
    answer: (How|For how) long <has> your (father|dad) <(had|been in)> this job?
    why: فاعل میان `has` و `had` می‌نشیند.
  - topic: for-since
    translate: ده روز است که هوا سرد است.
    answer:
      - (It|The weather) has been cold <for> ten days (|now).
      - (It|The weather) has been cold <for> the (last|past) ten days.
    why: ده روز طول مدت است.
  - topic: duration
    write: با `I have lived` و `for` یا `since` بنویسید چند وقت است در شهرتان زندگی می‌کنید.
    needs: |
      I have lived ... (for|since) = `I have lived` و سپس `for` یا `since`
    min_words: 6
    answer:
      - I have lived in Tabriz for twenty years.
      - I have lived in this city since 2008.
    why: زندگی در آن شهر هنوز ادامه دارد.
  - topic: how-long
    write: با `How long` و فعل `work` از همکار تازه‌تان بپرسید چند وقت است در این شرکت کار می‌کند.
    needs: |
      how long have you (worked|been working) = پرسش با `How long` و حال کاملِ `work`
    min_words: 6
    answer:
      - How long have you worked here?
      - How long have you worked for this company?
    why: پرسش دربارهٔ مدت، حال کامل می‌خواهد.
  - topic: for-since
    difficulty: 3
    write: با حال کامل منفی و `since` بنویسید از کی کاری را نکرده‌اید. با `I` شروع کنید.
    needs: |
      I have not (VERB_PP|ADV VERB_PP) ... since = حال کامل منفی و سپس `since`
    min_words: 6
    answer:
      - I have not played tennis since last summer.
      - I haven't visited my aunt since January.
    why: پس از `since` آخرین باری می‌آید که آن کار را کرده‌اید.
