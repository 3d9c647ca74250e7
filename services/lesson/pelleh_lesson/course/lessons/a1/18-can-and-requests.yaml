title: می‌توانید کمکم کنید؟
stage: خواستن و خریدن
objective: می‌توانم با `can` و `can't` توانایی‌هایم را بگویم، اجازه بگیرم و مؤدبانه درخواست کنم.
topics:
  ability: توانستن و نتوانستن
  can-questions: پرسیدن دربارهٔ توانایی
  requests: درخواست و اجازه
skills: [grammar, speaking]
goals: [everyday, travel, work]
methods:
  - kind: rule
    explanation: |
      فعل `can` یعنی «توانستن» یا «بلد بودن» و برای همهٔ فاعل‌ها یک شکل دارد. بعدش فعل ساده می‌آید: `I can swim` و `She can swim`. نه `s` می‌خواهد و نه `to`. در فارسی هر دو فعلِ «می‌تواند شنا کند» صرف می‌شوند، ولی اینجا هیچ‌کدام.

      **منفی:** `can't` یا شکل کاملش `cannot` که سرِ هم نوشته می‌شود.

      **سؤال:** خودِ `can` پیش از فاعل می‌رود و `do` لازم نیست: `Can he swim?` جواب کوتاه `Yes, he can` یا `No, he can't` است. کلمهٔ پرسشی هم اول می‌آید: `What can you cook?`

      همین سؤال دو کاربرد دیگر هم دارد:

      - **درخواست** از دیگری: `Can you open the door, please?`
      - **اجازه** برای خودتان: `Can I sit here?` برای خواستن یک چیز هم بگویید `Can I have` و نام آن را.

      در جوابِ درخواست، `Sure` یا `Of course` یعنی «حتماً» و `Sorry, I can't` ردِ مؤدبانه است. برای «خوب» انجام دادن کاری، `well` را آخر جمله بگذارید.
    examples: |
      I can swim. = شنا بلدم.
      He can sing well. = او می‌تواند خوب آواز بخواند.
      We can't come today. = امروز نمی‌توانیم بیاییم.
      Can she ride a bike? Yes, she can. = او دوچرخه‌سواری بلد است؟ بله.
      Can you wait, please? = می‌شود لطفاً صبر کنید؟
      Can I use your phone? = می‌توانم از گوشی‌تان استفاده کنم؟
    practice:
      - choose: Kian can ___ fast.
        options: run | runs | to run
        answer: run
        why: بعد از `can` فعل ساده می‌آید.
      - fill: Dogs ___ read.
        hint: «نمی‌توانند»
        answer: cannot
        why: منفیِ `can` می‌شود `can't`.
      - choose: Can Tom cook? Yes, he ___.
        options: can | does | is
        answer: can
        why: جواب کوتاه همان `can` را دارد.
      - translate: می‌توانم برقصم.
        answer: I <can dance>.
        why: بین دو فعل `to` نمی‌آید.
    summary: بعد از `can` و `can't` فعل ساده می‌آید. با `Can you` درخواست می‌کنیم و با `Can I` اجازه می‌گیریم.
  - kind: task
    passage: |
      Omid: Excuse me, can you help me? I can't open my door. = امید: ببخشید، می‌توانید کمکم کنید؟ نمی‌توانم درِ اتاقم را باز کنم.
      Clerk: Of course. Can I see your key? = کارمند: حتماً. می‌توانم کلیدتان را ببینم؟
      Omid: Sorry, can you speak slowly, please? = امید: ببخشید، می‌شود لطفاً آهسته صحبت کنید؟
      Clerk: Sure. Anna can speak Persian well. She can come with you. = کارمند: حتماً. آنا فارسی را خوب بلد است. می‌تواند با شما بیاید.
    explanation: |
      در هتلی خارجی به مشکل خورده‌اید. با `Excuse me` توجه کارمند را جلب کنید و بگویید `Can you help me?` هر جا در فارسی می‌گویید «می‌شود … کنید؟»، اینجا `Can you` و فعل ساده بیاورید و با `please` تمام کنید.

      **مشکل را بگویید.** `I can't` یعنی «نمی‌توانم» و بعدش مستقیم فعل می‌آید، بدون `to`. در نوشته آن را به شکل `cannot` هم می‌بینید.

      **برای خودتان چیزی بخواهید.** از خود بپرسید کار را چه کسی انجام می‌دهد. اگر خودتان، بگویید `Can I`: برای اجازه `Can I use the computer?` و برای گرفتن چیزی `Can I have a map?`

      **جواب را بفهمید.** `Sure` و `Of course` یعنی قبول. `Sorry, I can't` یعنی نه؛ تعارف نیست و لازم نیست اصرار کنید.

      **بپرسید چه کسی بلد است.** `Can she speak Persian?` جوابش `Yes, she can` یا `No, she can't` است. دقت کنید که حتی با `she` هیچ `s` و `does` در کار نیست. `Where can I` هم یعنی «کجا می‌توانم».
    examples: |
      Can I have a map, please? = می‌شود لطفاً یک نقشه به من بدهید؟
      Can you call a taxi? = می‌شود تاکسی خبر کنید؟
      Sorry, I can't hear you. = ببخشید، صدایتان را نمی‌شنوم.
      Where can I buy water? = کجا می‌توانم آب بخرم؟
      My wife can drive. = همسرم رانندگی بلد است.
      Can you say it again? = می‌شود دوباره بگویید؟
    practice:
      - choose: می‌خواهید کارمند پنجره را ببندد. چه می‌گویید؟
        options: Can you close the window? | Can I close the window? | Do you can close the window?
        answer: Can you close the window?
        why: کار را او انجام می‌دهد، پس `Can you` می‌آید.
      - fill: Can I ___ a pen, please?
        hint: برای گرفتن یک چیز
        answer: (have|get|take|borrow)
        why: چیزی را با `Can I have` می‌خواهیم.
      - fill: Can you help us? Of ___.
        answer: course
        why: «حتماً» می‌شود `Of course`.
      - translate: نمی‌توانم بخوابم.
        answer: I <cannot> sleep.
        why: بعد از `can't` فعل ساده می‌آید.
    summary: مشکل را با `I can't` بگویید، کمک را با `Can you` بخواهید و اجازه را با `Can I` بگیرید.
mistakes: |
  I can to swim. = I can swim. = «می‌خواهم بروم» و «می‌توانم بروم» در فارسی یک ساخت دارند، ولی فقط `want` به `to` نیاز دارد.
  She can drives. = She can drive. = در فارسی فعل دوم هم شناسه می‌گیرد.
  Do you can help? = Can you help? = قاعدهٔ `do` را به `can` هم تعمیم داده‌ایم.
flashcards: |
  swim = شنا کردن = Fish can swim.
  sing = آواز خواندن = Can Leila sing?
  dance = رقصیدن = Ben can't dance.
  run = دویدن = My dog can run fast.
  ride = سوار شدن، راندن (دوچرخه، اسب) = I can ride a horse.
  wait = صبر کردن = We can wait here.
  use = استفاده کردن = You can use my pen.
  call = تلفن زدن = Can I call you tomorrow?
  hear = شنیدن = I can hear music.
  well = خوب (برای انجام کار) = She can cook well.
  fast = تند، سریع = He can read fast.
  slowly = آهسته = Can you drive slowly?
  again = دوباره = Can we play again?
  of course = البته، حتماً = Of course you can come.
  excuse me = ببخشید (برای جلب توجه) = Excuse me, is this your bag?
