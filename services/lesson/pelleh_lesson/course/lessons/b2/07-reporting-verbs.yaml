title: فراتر از «گفت» (فعل‌های نقل قول)
stage: جمله‌های پخته‌تر
objective: می‌توانم یک گفت‌وگو را با دست‌کم چهار فعل نقل قول و الگوی درست هر کدام خلاصه کنم.
topics:
  infinitive: فعل‌هایی که مصدر می‌گیرند، با مفعول یا بی‌مفعول
  gerund: فعل‌هایی که `ing` می‌گیرند
  preposition: فعل‌هایی که حرف اضافه می‌گیرند
skills: [grammar, vocabulary]
goals: [work, study]
methods:
  - kind: discovery
    passage: |
      Mani admitted kicking the ball, but he denied breaking the window. = مانی قبول کرد که توپ را شوت کرده، ولی شکستن پنجره را انکار کرد.
      Mrs Bell accused him of lying and refused to return the ball. = خانم بل او را به دروغ‌گویی متهم کرد و حاضر نشد توپ را پس بدهد.
      His sister suggested talking calmly and persuaded him to be honest. = خواهرش پیشنهاد کرد آرام حرف بزنند و او را راضی کرد که راستش را بگوید.
      Mani apologized for causing trouble and offered to pay. = مانی بابت دردسر عذر خواست و پیشنهاد داد پولش را بدهد.
      Mrs Bell thanked him for telling the truth and insisted on paying half. = خانم بل از او برای گفتن حقیقت تشکر کرد و اصرار کرد نصفش را خودش بدهد.
      She warned him not to play there again. = به او هشدار داد که دیگر آنجا بازی نکند.
    explanation: |
      در این داستان حتی یک بار `said` نیامده است. هر فعل هم حرف را نقل می‌کند و هم نیت گوینده را. به واژهٔ پس از هر فعل نگاه کنید تا چهار الگو پیدا شود: مصدر، شخص و مصدر، فعل `ing`دار، و حرف اضافه با `ing`.

      پس از `refused` و `offered` چه آمد؟ مصدر، چون گوینده از کارِ **خودش** می‌گوید. `promise` و `agree` هم چنین‌اند.

      چرا پس از `persuaded` و `warned` یک `him` هست؟ چون کار را **شنونده** باید بکند. `advise`، `remind` و `encourage` را کنارشان بگذارید. جای `not` را هم ببینید: پیش از `to`.

      فعل‌های `admitted`، `denied` و `suggested` هرگز مصدر نگرفتند؛ پس از آن‌ها `ing` یا جمله‌ای با `that` می‌آید. `recommend doing` هم همین الگوست.

      چهار فعل هم حرف اضافه داشتند: `accuse of`، `apologize for`، `thank for` و `insist on`. دو تای دیگر `blame for` و `congratulate on` هستند. در ترجمهٔ فارسی بیشترشان فقط «که» دارند، پس هر فعل را همراه الگویش به خاطر بسپارید.
    examples: |
      Dad promised to call. = بابا قول داد زنگ بزند.
      The nurse advised me to rest. = پرستار توصیه کرد استراحت کنم.
      The guide recommended wearing boots. = راهنما پوشیدن چکمه را توصیه کرد.
      He denied copying the answers. = انکار کرد که از روی پاسخ‌ها نوشته است.
      They blamed us for losing the game. = ما را مقصر باخت دانستند.
      I congratulated her on finishing the course. = تمام کردن دوره را به او تبریک گفتم.
    practice:
      - fill: The child refused ___ his coat.
        hint: شکل درست `wear`
        answer: to wear
        why: پس از `refuse` مصدر می‌آید.
      - choose: Lina suggested ___ a break.
        options: taking | to take | us to take
        answer: taking
        why: فعل `suggest` مصدر نمی‌گیرد.
      - fill: They accused the driver ___ speeding.
        answer: of
        why: حرف اضافهٔ `accuse` همیشه `of` است.
      - choose: She reminded ___ the lights.
        options: me to turn off | to turn off | me turning off
        answer: me to turn off
        why: فعل `remind` شخص و مصدر می‌خواهد.
    summary: فعل نقل قول نیت گوینده را نشان می‌دهد و الگوی خودش را دارد. فعل را با واژهٔ پس از آن یاد بگیرید.
  - kind: contrast
    explanation: |
      در فارسی «قول داد»، «پیشنهاد کرد» و «اصرار کرد» همه با «که» ادامه پیدا می‌کنند. انگلیسی معمولاً جملهٔ دوم را کوتاه می‌کند و به مصدر یا فعل `ing`دار تبدیل می‌کند. کدام‌یک؟ این را فعل اول تعیین می‌کند.

      **دام «پیشنهاد کرد».** اگر خودش داوطلب کار شد: `offered to drive`. اگر فقط ایده داد: `suggested driving` یا `suggested that we drive`. عبارت `suggested me to drive` نادرست است.

      **دام «به».** در «به من توصیه کرد»، «به» ترجمه نمی‌شود: `advised me to go`. برای `warn`، `remind`، `persuade` و `encourage` هم شخص را بی‌واسطه بیاورید. «که نروم» می‌شود `not to go`.

      **دام حرف اضافه.** از روی فارسی حدس نزنید:

      - متهم کردن **به**: `accuse someone of`
      - تشکر و سرزنش **برای**: `thank someone for` و `blame someone for`
      - عذرخواهی **از** کسی: `apologize to someone for`
      - اصرار و تبریک: `insist on` و `congratulate someone on`

      پس از حرف اضافه فعل `ing` می‌گیرد. دو دسته هم می‌ماند: `promise`، `agree` و `refuse` با مصدر؛ `admit`، `deny` و `recommend` با `ing`.
    examples: |
      Ramin offered to carry my case. = رامین پیشنهاد داد چمدانم را بیاورد.
      Ramin suggested walking. = رامین پیشنهاد کرد پیاده برویم.
      My coach encouraged me to continue. = مربی‌ام تشویقم کرد که ادامه بدهم.
      The sign warned us not to feed the animals. = تابلو به ما هشدار می‌داد که به حیوانات غذا ندهیم.
      She admitted hiding the letter. = اعتراف کرد که نامه را پنهان کرده است.
      Our host insisted on driving us home. = میزبان اصرار کرد ما را به خانه برساند.
    practice:
      - choose: The lawyer advised ___ wait.
        options: them to | to them | to them to
        answer: them to
        why: «به» فارسی ترجمه نمی‌شود.
      - fill: He admitted ___ the vase.
        hint: شکل درست `drop`
        answer: (dropping|having dropped|to dropping)
        why: پس از `admit` فعل `ing` می‌گیرد.
      - fill: I apologized ___ my teacher for the noise.
        answer: to
        why: «از» در اینجا `to` است.
      - translate: قبول کردیم که صبر کنیم.
        hint: با `agree`
        answer: We <agreed to> wait.
        why: پس از `agree` مصدر می‌آید.
    summary: «که» را خودکار ترجمه نکنید. `offer` برای داوطلب شدن است و `suggest` برای ایده دادن؛ حرف اضافه‌ها هم با فارسی یکی نیستند.
mistakes: |
  She suggested me to wait. = She suggested that I wait. = «به من پیشنهاد کرد» الگوی `advise` را به ذهن می‌آورد.
  They accused him to stealing. = They accused him of stealing. = در فارسی «متهم به» می‌گوییم.
  I thanked from her for helping. = I thanked her for helping. = «تشکر کردن از» در انگلیسی حرف اضافه ندارد.
flashcards: |
  admit doing = اعتراف کردن به کاری = He admitted being wrong.
  deny doing = انکار کردن کاری = She denied seeing it.
  refuse point-blank = رک و قاطع نپذیرفتن = He refused point-blank to leave.
  persuade someone to = کسی را راضی کردن که = I persuaded Dad to come.
  warn someone not to = هشدار دادن که نکند = We warned him not to jump.
  remind someone to = یادآوری کردن که بکند = Remind me to buy milk.
  encourage someone to = تشویق کردن که بکند = They encouraged her to sing.
  accuse someone of = متهم کردن به = Nobody accused you of anything.
  blame someone for = مقصر دانستن برای = Don't blame me for the delay.
  insist on = اصرار کردن بر = He insisted on seeing the manager.
  congratulate someone on = تبریک گفتن بابت = We congratulated Ali on his new job.
