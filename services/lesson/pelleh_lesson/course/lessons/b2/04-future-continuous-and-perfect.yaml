title: فردا این موقع، تا سال بعد
stage: گذشته‌ای که نشد، آینده‌ای که در راه است
objective: می‌توانم بگویم در زمان معینی از آینده مشغول چه کاری هستم و تا آن زمان چه کاری را تمام کرده‌ام.
topics:
  continuous: کار در جریان با `will be` و فعل `ing`دار
  perfect: کار تمام‌شده و مدت آن با `will have`
  time-words: انتخاب `by`، `until` و `by the time`
skills: [grammar, speaking]
goals: [work, study, travel]
methods:
  - kind: task
    passage: |
      Boss: Can we meet at ten tomorrow? = رئیس: فردا ساعت ده می‌توانیم جلسه بگذاریم؟
      Elham: Sorry, I'll be teaching then. I'll be in class until noon. = الهام: ببخشید، آن موقع دارم درس می‌دهم. تا ظهر سر کلاسم.
      Boss: Will you have checked the tests by three? = رئیس: تا ساعت سه برگه‌ها را تصحیح کرده‌اید؟
      Elham: Yes. By the time you arrive, I'll have printed the results. = الهام: بله. تا شما برسید، نتیجه‌ها را چاپ کرده‌ام.
      Boss: By June, you'll have been working here for ten years! = رئیس: ماه ژوئن می‌شود ده سال که اینجا کار می‌کنید!
    explanation: |
      تقویم فردایتان را باز کنید و انگشتتان را روی یک ساعت بگذارید. اگر در آن لحظه وسط کاری هستید، بگویید `will be` و فعل `ing`دار. اگر کاری پیش از آن لحظه تمام شده است، بگویید `will have` و قسمت سوم فعل.

      حالا مثل الهام یک قرار تنظیم کنید.

      **۱. بگویید کی گرفتارید.** از `at ten` یا `this time tomorrow` کمک بگیرید. برنامهٔ طرف مقابل را هم مؤدبانه بپرسید: `Will you be using the room?`

      **۲. بگویید تا کی ادامه دارد.** این «تا» `until` است.

      **۳. قول تحویل بدهید.** این «تا» یعنی «حداکثر تا» و `by` است. اگر نمی‌رسید، بگویید `I won't have finished`. پس از `by the time` یک جمله با فعل **حال** می‌آید و `will` نمی‌گیرد.

      **۴. سابقه را حساب کنید.** برای مدتِ کاری که تا آن روز ادامه دارد، `will have been` و فعل `ing`دار را با `for` بیاورید. فعل‌های حالت مثل `know` ساده می‌مانند: `will have known`.

      ترجمه‌ها را ببینید: فارسی هیچ‌جا «خواهم» ندارد، ولی انگلیسی `will` را لازم دارد.
    examples: |
      At six I'll be driving home. = ساعت شش دارم با ماشین به خانه می‌روم.
      Will you be using the printer this afternoon? = امروز بعدازظهر از چاپگر استفاده می‌کنید؟
      We'll have painted the office by Monday. = تا دوشنبه دفتر را رنگ کرده‌ایم.
      I won't have made a decision by then. = تا آن موقع تصمیم نگرفته‌ام.
      I'll be waiting until you call. = تا زنگ بزنی منتظر می‌مانم.
      By May, we'll have known each other for a year. = ماه مه می‌شود یک سال که همدیگر را می‌شناسیم.
    practice:
      - fill: At noon tomorrow I'll be ___ a client.
        hint: شکل درست `visit`
        answer: visiting
        why: کار در آن لحظه در جریان است.
      - choose: Please pay the bill ___ Friday at the latest.
        options: by | until | since
        answer: by
        why: جمعه آخرین مهلت است.
      - fill: By tonight we will ___ packed everything.
        answer: have
        why: کار پیش از امشب تمام می‌شود.
      - choose: By the time the boss ___, we'll have tidied up.
        options: returns | will return | returned
        answer: returns
        why: پس از `by the time` فعل حال می‌آید.
    summary: وسط کار یعنی `will be doing` و پس از پایان کار یعنی `will have done`. مهلت با `by` و ادامه با `until` گفته می‌شود.
  - kind: contrast
    explanation: |
      در فارسی می‌گوییم «فردا این موقع دارم پرواز می‌کنم» و «تا شب رسیده‌ام»؛ فعل‌ها ظاهر حال دارند و قید زمان آینده را نشان می‌دهد. انگلیسی به هر دو `will` اضافه می‌کند: `I will be flying` و `I will have arrived`.

      پس دو نشانهٔ فارسی را بشناسید. «دارم می‌کنم» یا «مشغولم» با زمان آینده، **آیندهٔ استمراری** است. «کرده‌ام» با زمان آینده، **آیندهٔ کامل** است. برای منفی `won't` بگذارید و برای پرسش `will` را پیش از فاعل ببرید.

      «می‌شود پنج سال که درس می‌خوانم» هم آیندهٔ کامل است، از نوع استمراری: `I will have been studying for five years.` با فعل‌های حالت مانند `know` و `be` شکل سادهٔ آن را به کار ببرید.

      دام اصلی واژهٔ «تا» است:

      - «تا هشت می‌خوابم»: کار ادامه دارد، پس `until`.
      - «تا هشت بیدار شده‌ام»: کار یک بار و پیش از آن ساعت رخ می‌دهد، پس `by`.
      - «تا تو برسی»: `by the time you arrive`؛ مثل فارسی، این بخش نشانهٔ آینده نمی‌گیرد.
    examples: |
      This time tomorrow I'll be flying to Dubai. = فردا این موقع دارم به دبی پرواز می‌کنم.
      They won't be living here next year. = سال بعد اینجا زندگی نمی‌کنند.
      The snow will have melted by April. = تا آوریل برف آب شده است.
      Will she have recovered by the wedding? = تا عروسی خوب شده است؟
      By the time we get there, the sun will have set. = تا برسیم، خورشید غروب کرده است.
      By noon he'll have been running for two hours. = ظهر می‌شود دو ساعت که می‌دود.
    practice:
      - choose: «تا بهار پل را ساخته‌اند» کدام فعل را می‌خواهد؟
        options: will have built | will be building | have built
        answer: will have built
        why: کار پیش از زمانی در آینده تمام می‌شود.
      - fill: This time next week we will ___ lying on a beach.
        answer: be
        why: آیندهٔ استمراری `will be` دارد.
      - choose: The library stays open ___ nine.
        options: until | by | by the time
        answer: until
        why: باز بودن ادامه دارد.
      - fill: By July I will have been ___ here for a month.
        hint: شکل درست `stay`
        answer: staying
        why: مدتِ کار ادامه‌دار را می‌گوییم.
    summary: «دارم می‌کنم» و «کرده‌ام» وقتی دربارهٔ آینده‌اند، در انگلیسی `will` می‌گیرند. «تا» را بسته به معنا `by` یا `until` ترجمه کنید.
mistakes: |
  I will finish the essay until Monday. = I will have finished the essay by Monday. = فارسی برای مهلت و ادامه هر دو «تا» دارد.
  By next year I have graduated. = By next year I will have graduated. = «فارغ‌التحصیل شده‌ام» در فارسی برای آینده هم می‌آید.
  By the time you will come, I will have gone. = By the time you come, I will have gone. = معنا آینده است، ولی پس از `by the time` فعل حال می‌آید.
flashcards: |
  this time tomorrow = فردا همین موقع = This time tomorrow we'll be sailing.
  by then = تا آن موقع = I'll have eaten by then.
  by the end of = تا پایانِ = By the end of May we'll have moved.
  at the latest = حداکثر (در زمان) = Be here by six at the latest.
  in ten years' time = ده سال دیگر = In ten years' time I'll be running a farm.
  behind schedule = عقب‌تر از برنامه = By May we'll be a month behind schedule.
  ahead of schedule = جلوتر از برنامه = The work is ahead of schedule.
  in the meantime = در این فاصله = In the meantime, I'll be packing.
  in the long run = در درازمدت = It will be cheaper in the long run.
  be tied up = گرفتار کار بودن = I'll be tied up until four.
