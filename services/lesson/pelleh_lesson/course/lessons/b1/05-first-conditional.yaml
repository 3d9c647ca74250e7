title: اگر باران بیاید
stage: شرط، احتمال و ادب
objective: می‌توانم با `if`، `unless` و واژه‌های زمانی، قاعده‌های همیشگی و برنامه‌های مشروط آینده را بگویم.
topics:
  zero: شرطی صفر برای قاعده‌های همیشگی
  first: شرطی نوع اول با `if` و `unless`
  time-clauses: زمان حال پس از `when`، `until` و `as soon as`
skills: [grammar]
goals: [everyday, travel, work]
methods:
  - kind: rule
    explanation: |
      جملهٔ شرطی دو بخش دارد: شرط و نتیجه. برای اتفاقی که در آینده واقعاً ممکن است بیفتد، شرط را با **حال ساده** و نتیجه را با `will` بگویید: `If it rains, we will stay home`. در بخش شرط `will` نمی‌آید، هرچند حرف از آینده است.

      اگر نتیجه همیشه همان است، مثل قانون‌های طبیعت یا عادت‌ها، هر دو بخش حال ساده‌اند. به این ساخت **شرطی صفر** و به ساخت قبلی **شرطی نوع اول** می‌گویند. نتیجه می‌تواند جملهٔ امری هم باشد.

      `unless` یعنی «مگر این‌که» و برابر `if not` است. خودش معنای منفی دارد، پس فعلش را دوباره منفی نکنید.

      قاعدهٔ حال ساده پس از واژه‌های زمانی هم برقرار است: `when` (وقتی)، `as soon as` (به‌محض این‌که)، `until` (تا وقتی که)، `before` و `after`. در فارسی می‌گوییم «وقتی رسیدم زنگ می‌زنم»، ولی انگلیسی نه گذشته می‌آورد و نه آینده. جای دو بخش را می‌توانید عوض کنید؛ اگر شرط اول بیاید، پس از آن ویرگول بگذارید.
    examples: |
      If you heat ice, it melts. = اگر یخ را گرم کنید، آب می‌شود.
      If it rains, we will stay home. = اگر باران بیاید، در خانه می‌مانیم.
      If you need help, ask me. = اگر کمک خواستید، از من بپرسید.
      She won't come unless you invite her. = او نمی‌آید، مگر این‌که دعوتش کنید.
      I will call you when I land. = وقتی هواپیمایم نشست، به شما زنگ می‌زنم.
      We will wait until the shop opens. = صبر می‌کنیم تا مغازه باز شود.
    practice:
      - fill: If Reza ___ hard, he will win.
        hint: شکل درست `train`
        answer: trains
        why: شرط با حال ساده می‌آید.
      - choose: I'll pay you as soon as I ___ my salary.
        options: get | will get | got
        answer: get
        why: پس از واژهٔ زمانی حال ساده می‌آید.
      - choose: This door is heavy. It won't open ___ you push hard.
        options: unless | if | because
        answer: unless
        why: در فقط با هل دادن باز می‌شود.
      - translate: اگر بپرسد، به او خواهم گفت.
        hint: با `If` و فاعل `he` شروع کنید.
        answer: If he <asks> (me|), I will tell him.
        why: «بپرسد» حال ساده می‌شود.
    summary: پس از `if`، `unless` و واژه‌های زمانی حال ساده بیاورید. نتیجهٔ آینده `will` می‌گیرد و نتیجهٔ همیشگی حال ساده.
  - kind: task
    passage: |
      Guide: If people climb too fast, they get headaches. = راهنما: آدم اگر خیلی تند بالا برود، سردرد می‌گیرد.
      Guide: We will leave as soon as the sun rises. = راهنما: به‌محض این‌که آفتاب بزند، راه می‌افتیم.
      Pari: What will we do if it snows? = پری: اگر برف بیاید چه می‌کنیم؟
      Guide: We will stay in the tent until it stops. = راهنما: در چادر می‌مانیم تا بند بیاید.
      Guide: We won't go back unless someone gets sick. = راهنما: برنمی‌گردیم، مگر این‌که کسی بیمار شود.
    explanation: |
      شما راهنمای یک گروه کوهنوردی هستید و باید برنامهٔ فردا را توضیح بدهید. در هر جمله فقط **یک** `will` دارید و آن را خرج نتیجه می‌کنید؛ بخشی که شرط یا زمان را می‌گوید، حال ساده می‌ماند.

      **اول، نکته‌های ایمنی.** این‌ها همیشه درست‌اند و ربطی به فردا ندارند، پس اصلاً `will` نمی‌خواهند. هر دو فعل را حال ساده بیاورید، یا نتیجه را امری کنید.

      **دوم، برنامهٔ قطعی.** کارها را با `when`، `before`، `after`، `as soon as` (به‌محض این‌که) و `until` (تا وقتی که) به هم وصل کنید. اگر فاعل سوم‌شخص مفرد است، `s` فعل را فراموش نکنید.

      **سوم، نقشهٔ جایگزین.** برای چیزی که شاید پیش بیاید `if` بگذارید. اگر فقط یک چیز برنامه را به هم می‌زند، `unless` یعنی «مگر این‌که» را با فعل مثبت بیاورید.

      مراقب فارسی باشید: در «تا هوا روشن نشده راه نمی‌افتیم» دو فعل منفی داریم، ولی فعلِ پس از `until` مثبت است. حالا برنامهٔ آخر هفتهٔ خودتان را در همین سه قدم بگویید.
    examples: |
      If wood gets wet, it doesn't burn. = چوب اگر خیس شود، نمی‌سوزد.
      If you feel cold, put on your gloves. = اگر سردتان شد، دستکش بپوشید.
      If the path is safe, we will reach the top. = اگر مسیر امن باشد، به قله می‌رسیم.
      We will eat after we cross the river. = بعد از این‌که از رودخانه رد شدیم، غذا می‌خوریم.
      We won't start until it gets light. = تا هوا روشن نشده، راه نمی‌افتیم.
      You will get lost unless you follow me. = اگر دنبالم نیایید، گم می‌شوید.
    practice:
      - choose: When we ___ the camp, we will make a fire.
        options: reach | will reach | reached
        answer: reach
        why: بخش زمانی `will` نمی‌گیرد.
      - fill: If you climb higher, the air always ___ colder.
        hint: شکل درست `get` برای قاعدهٔ همیشگی
        answer: gets
        why: نتیجهٔ همیشگی حال ساده است.
      - fill: We will sleep outside ___ it gets too windy.
        hint: «مگر این‌که»
        answer: unless
        why: تنها استثنا با `unless` می‌آید.
      - translate: اگر خسته شدید، استراحت کنید.
        hint: با `If` شروع کنید.
        answer: If you <(get|are|feel|become)> tired, (rest|take a rest|have a rest|take a break).
        why: «شدید» این‌جا معنای آینده دارد.
    summary: قاعدهٔ همیشگی دو فعل حال دارد. در برنامهٔ آینده فقط نتیجه `will` می‌گیرد.
mistakes: |
  If I will see him, I will tell him. = If I see him, I will tell him. = معنا آینده است و زبان‌آموز در هر دو بخش نشانهٔ آینده می‌گذارد.
  When I arrived, I will call you. = When I arrive, I will call you. = فارسی در «وقتی رسیدم» برای آینده فعل گذشته می‌آورد.
  I won't go until he doesn't come. = I won't go until he comes. = در «تا نیاید» فعل فارسی منفی است.
flashcards: |
  unless = مگر این‌که = I will walk unless it is far.
  as soon as = به‌محض این‌که = Write as soon as you can.
  melt = آب شدن = Butter melts in the sun.
  freeze = یخ زدن = The lake freezes in winter.
  on time = سر وقت = If we run, we will be on time.
  get lost = گم شدن = Take a map or you will get lost.
  run late = از برنامه عقب بودن = Call me if you are running late.
  battery = باتری = If the battery dies, use my phone.
  let someone know = به کسی خبر دادن = I will let you know when I decide.
  change your mind = نظر خود را عوض کردن = Tell me if you change your mind.
