title: پشت تلفن
stage: دقیق‌تر گفتن و شنیدن
objective: می‌توانم در تماس تلفنی پیغام بگذارم، وقت بگیرم یا آن را عوض کنم و روز، ساعت و شماره را درست بشنوم.
topics:
  phrases: عبارت‌های تلفنی
  appointments: گرفتن، تغییر و لغو وقت
  details: شنیدن و تأیید جزئیات
skills: [listening, speaking]
goals: [everyday, work, emigration]
builds_on: b1-08
methods:
  - kind: task
    passage: |
      Clerk: Park Clinic, Emma speaking. = منشی: درمانگاه پارک، اِما هستم.
      Reza: Hello, this is Reza Karimi. I'd like to make an appointment. = رضا: سلام، رضا کریمی هستم. می‌خواستم وقت بگیرم.
      Clerk: Hold on, please. Tuesday is free. Sorry, I mean Thursday, at a quarter to three. = منشی: لطفاً گوشی. سه‌شنبه خالی است. ببخشید، منظورم پنجشنبه است، یک ربع به سه.
      Reza: Sorry, I didn't catch that. Could you repeat it? = رضا: ببخشید، متوجه نشدم. ممکن است تکرار کنید؟
      Clerk: Thursday, two forty-five. Does that suit you? = منشی: پنجشنبه، دو و چهل‌وپنج. برایتان مناسب است؟
      Reza: Yes. My number is oh seven, double four, six. = رضا: بله. شماره‌ام صفر، هفت، چهار، چهار، شش است.
    explanation: |
      باید تلفنی از درمانگاه وقت بگیرید. پیش از تماس سه جای خالی روی کاغذ بکشید: روز، ساعت و نام. لازم نیست هر واژه را بفهمید؛ فقط همین سه را شکار کنید.

      **شروع کنید.** خودتان را با `This is` معرفی کنید. اگر با شخص خاصی کار دارید، بگویید `Could I speak to`. با شنیدن `hold on` یا `I'll put you through` منتظر بمانید. اگر او نبود، `leave a message` یعنی پیغام بگذارید یا `call back` یعنی دوباره زنگ بزنید.

      **کارتان را بگویید.** وقت گرفتن `make an appointment` است، جابه‌جا کردنش `reschedule` و لغوش `cancel`. `available` یعنی وقت آزاد دارد و `I can't make it` یعنی نمی‌توانم بیایم.

      **تا آخر گوش بدهید.** منشی اول سه‌شنبه گفت و بعد اصلاح کرد. پس از `sorry`، `actually` و `I mean` اطلاعات درست می‌آید. در شماره‌ها `oh` صفر است و `double` یعنی رقم بعدی دو بار.

      **تأیید بگیرید.** اگر نشنیدید، بگویید `I didn't catch that` و پیش از قطع کردن، روز و ساعت را خودتان تکرار کنید.
    examples: |
      Could I speak to Dr. Hill? = ممکن است با دکتر هیل صحبت کنم؟
      I'll put you through. = وصلتان می‌کنم.
      Would you like to leave a message? = مایلید پیغام بگذارید؟
      Is she available on Monday morning? = دوشنبه صبح وقت دارند؟
      I can't make it, so I need to reschedule. = نمی‌توانم بیایم، پس باید وقتم را عوض کنم.
      Let me confirm the time. = اجازه بدهید ساعت را تأیید کنم.
    practice:
      - choose: وقت رضا چه روزی است؟
        options: Thursday | Tuesday | Monday
        answer: Thursday
        why: منشی حرفش را اصلاح کرد.
      - fill: Hello, ___ is Nora from the bank.
        hint: معرفی پشت تلفن
        answer: (this|it)
        why: پشت تلفن `This is` می‌گوییم.
      - choose: رقم‌های `double two, oh` کدام‌اند؟
        options: 220 | 200 | 420
        answer: "220"
        why: "`double two` یعنی دو تا دو."
      - translate: لطفاً گوشی را نگه دارید.
        answer:
          - <Hold> (on|the line|), please.
          - Please <hold> (on|the line|).
        why: "`hold on` یعنی منتظر بمانید."
    summary: خودتان را معرفی کنید، خواسته را بگویید، تا آخر گوش بدهید و روز و ساعت را تکرار کنید.
  - kind: contrast
    explanation: |
      عبارت‌های تلفنی در هر زبانی قالبی‌اند و ترجمهٔ واژه‌به‌واژه جواب نمی‌دهد. «من مینا هستم» پشت تلفن `This is Mina` است، «خودم هستم» `Speaking` و «شما؟» `Who's calling?`. احوال‌پرسی طولانی هم لازم نیست؛ پس از سلام کارتان را بگویید.

      جفت‌های دیگر را به خاطر بسپارید:

      - «با … کار داشتم»: `Could I speak to`
      - «گوشی»: `Hold on`؛ «وصل می‌کنم»: `I'll put you through`
      - «پیغام گذاشتن»: `leave a message`؛ «دوباره زنگ زدن»: `call back`
      - «وقت گرفتن»: `make an appointment`، نه `take time`
      - «وقت را عوض کردن»: `reschedule`؛ «لغو کردن»: `cancel`
      - «نمی‌رسم بیایم»: `I can't make it`؛ «متوجه نشدم»: `I didn't catch that`

      شنیدن عددها هم فرق دارد. ما شماره را دورقمی و سه‌رقمی می‌خوانیم، ولی انگلیسی‌زبان رقم‌به‌رقم می‌گوید؛ صفر `oh` است و دو رقم یکسان `double`. در «سه و ربع» ساعت اول می‌آید، ولی در `a quarter past three` دقیقه اول است.

      نخستین عددی را که شنیدید قطعی ندانید. `actually` و `I mean` مثل «نه، ببخشید» خبر از اصلاح می‌دهند.
    examples: |
      Hello, this is Mina. = سلام، مینا هستم.
      Who's calling, please? = ببخشید، شما؟
      Can you call back after lunch? = می‌توانید بعد از ناهار دوباره زنگ بزنید؟
      I made an appointment with the dentist. = از دندان‌پزشک وقت گرفتم.
      Does Wednesday suit you? = چهارشنبه برایتان مناسب است؟
      It's at six. Actually, it's at half past six. = ساعت شش است. نه، ببخشید، شش و نیم است.
    practice:
      - choose: برای «پیغام گذاشتن» کدام فعل با `a message` می‌آید؟
        options: leave | put | let
        answer: leave
        why: «گذاشتن» این‌جا `leave` است.
      - fill: The line is bad. I didn't ___ your name.
        hint: «متوجه نشدم»
        answer: (catch|hear|get|understand)
        why: "`catch` یعنی درست شنیدن."
      - choose: ساعتِ `ten past four` کدام است؟
        options: 4:10 | 10:04 | 3:50
        answer: "4:10"
        why: دقیقه اول گفته می‌شود.
      - translate: جلسه را لغو کردند.
        answer: They <(canceled|called off)> the meeting.
        why: «لغو کردن» `cancel` است.
    summary: عبارت‌های تلفنی را یک‌جا یاد بگیرید. شماره رقم‌به‌رقم گفته می‌شود و حرف آخر گوینده معتبر است.
mistakes: |
  Hello, I am Ali. Who are you? = Hello, this is Ali. Who's calling? = «علی هستم، شما؟» واژه‌به‌واژه ترجمه شده و تند به گوش می‌رسد.
  I want to take a time from the doctor. = I want to make an appointment with the doctor. = «وقت گرفتن» واژه‌به‌واژه ترجمه شده است.
  I will call to you back. = I will call you back. = «زنگ زدن به» در فارسی حرف اضافه دارد.
flashcards: |
  hold on = گوشی را نگه داشتن = Hold on while I check.
  put someone through = تلفن کسی را وصل کردن = She put me through to the manager.
  call back = دوباره زنگ زدن = He never called back.
  leave a message = پیغام گذاشتن = Leave a message after the tone.
  hang up = تلفن را قطع کردن = Don't hang up yet.
  reschedule = وقت را عوض کردن = We had to reschedule twice.
  confirm = تأیید کردن = Text us to confirm.
  available = در دسترس، دارای وقت آزاد = No one is available now.
  I can't make it = نمی‌توانم بیایم = Sorry, I can't make it today.
  I didn't catch that = درست نشنیدم = I didn't catch that; it's noisy here.
  suit someone = برای کسی مناسب بودن = Mornings suit me.
  wrong number = شمارهٔ اشتباه = Sorry, you have the wrong number.
