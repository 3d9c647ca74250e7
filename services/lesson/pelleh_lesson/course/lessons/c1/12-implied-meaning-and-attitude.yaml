title: شنیدن ناگفته‌ها
stage: واژه و لحن
objective: می‌توانم در گفته‌ای کوتاه، رد یا درخواست غیرمستقیم و نگرش گوینده را از روی نشانه‌های زبانی تشخیص دهم.
topics:
  refusal: رد و انتقاد غیرمستقیم
  hints: درخواست پنهان و پیش‌فرض
  attitude: نشانه‌های نگرش گوینده
skills: [listening, speaking]
goals: [work, everyday, emigration]
builds_on: c1-06
methods:
  - kind: contrast
    explanation: |
      شما در شنیدن ناگفته‌ها استادید: می‌دانید «قابلی ندارد» یعنی باید پول بدهید و «ببینیم چه می‌شود» اغلب یعنی نه. انگلیسی‌زبان‌ها هم غیرمستقیم حرف می‌زنند، به‌ویژه هنگام رد کردن و انتقاد؛ فقط رمزهایشان فرق دارد.

      **«نه»ی مؤدبانه:** `I'll bear it in mind` اغلب همان «ببینیم» است. `I'm not sure that's a good idea` مخالفت است، نه تردید. `With all due respect` مثل «جسارتاً» خبر از مخالفت می‌دهد. `not exactly` یعنی «اصلاً» و `leaves a lot to be desired` یعنی «ضعیف است». تعریف از نکته‌ای حاشیه‌ای هم نوعی انتقاد است.

      **درخواست پنهان:** `You might want to` توصیه‌ای جدی است. `I don't suppose you could` خواهش است و `I mustn't keep you` مثل «مزاحمتان نشوم» پایان گفت‌وگو. `was supposed to` معمولاً یعنی قرار بود و نشد.

      **نگرش:** `If you insist` پذیرش با اکراه است، `I'll believe it when I see it` همان «چشمم آب نمی‌خورد»، `Thank goodness` آسودگی و `You could have told me` گله. `To be fair` نکته‌ای در دفاع از کسی می‌آورد.

      این‌ها قانون قطعی نیستند؛ موقعیت را بسنجید و اگر شک دارید، بپرسید.
    examples: |
      Thanks, I'll bear it in mind. = ممنون، در نظر می‌گیرم. (شاید اقدامی نکنم)
      The beach was not exactly empty. = ساحل همچین خلوت هم نبود.
      You might want to check your spelling. = بهتر است املایتان را وارسی کنید.
      Well, I mustn't keep you. = خب، بیشتر مزاحمتان نشوم.
      The plumber was supposed to come at nine. = قرار بود لوله‌کش ساعت نه بیاید.
      You could have told me! = می‌توانستی به من بگویی! (گله)
    practice:
      - choose: معلم می‌گوید `You might want to redo question two`. چه باید بکنید؟
        options: دوباره حلش کنم | نادیده‌اش بگیرم | منتظر نمره بمانم
        answer: دوباره حلش کنم
        why: این عبارت توصیه‌ای جدی است.
      - fill: With all due ___, those numbers are wrong.
        answer: respect
        why: این عبارت مقدمهٔ مخالفت است.
      - choose: عبارت `Oh, all right, if you insist` چه حسی دارد؟
        options: اکراه | اشتیاق | ترس
        answer: اکراه
        why: گوینده فقط به خاطر اصرار می‌پذیرد.
      - fill: Their coffee leaves a lot to be ___.
        answer: desired
        why: این عبارت مؤدبانه می‌گوید کیفیت پایین است.
    summary: انگلیسی هم تعارف و کنایه دارد. عبارت نرم را با موقعیت بسنجید و بپرسید گوینده چه می‌خواهد.
  - kind: task
    passage: |
      Arman: What did you think of my design? = آرمان: نظرت دربارهٔ طرحم چه بود؟
      Kate: Well, the font is nice. To be fair, you had only a day. = کیت: خب، قلمش قشنگ است. انصافاً فقط یک روز وقت داشتی.
      Arman: Shall I send it to the client? = آرمان: برای مشتری بفرستمش؟
      Kate: I'm not sure that's a good idea. I don't suppose you could stay late? = کیت: گمان نکنم فکر خوبی باشد. احیاناً نمی‌توانی تا دیروقت بمانی؟
      Arman: If you insist. = آرمان: اگر اصرار داری.
    explanation: |
      کار شما این است که پس از جلسه در یک خط بگویید کیت واقعاً چه گفت. پاسخ: «طرح ضعیف است؛ بمان و درستش کن.» او هیچ‌کدام را به زبان نیاورد. برای رسیدن به چنین خلاصه‌ای هنگام شنیدن سه سؤال بپرسید.

      **چه چیزی را نگفت؟** از کل طرح پرسیدند و او فقط قلم را ستود. مکث با `Well` و نیامدنِ «بله» معمولاً نشانهٔ «نه» است. `I'll bear it in mind` قولی نمی‌دهد؛ `not exactly`، `leaves a lot to be desired` و `With all due respect` هم پوشش نرمِ انتقادند.

      **از من چه می‌خواهد؟** `I don't suppose you could` خواهش است و `You might want to` دستورِ نرم. `I mustn't keep you` یعنی وقت خداحافظی است. اگر `was supposed to` شنیدید، احتمالاً کاری انجام نشده و کسی منتظر است.

      **چه حسی دارد؟** `If you insist` اکراه را لو می‌دهد، `To be fair` دفاع منصفانه را، `Thank goodness` آسودگی را، `You could have …` دلخوری را و `I'll believe it when I see it` بدبینی را.

      آخر کار برداشتتان را با `So you'd like me to …?` امتحان کنید.
    examples: |
      I don't suppose you could lend me a pen? = احیاناً نمی‌توانی خودکاری به من قرض بدهی؟
      Thank goodness you're safe. = خدا را شکر که سالمی.
      A new metro line? I'll believe it when I see it. = خط متروی تازه؟ تا نبینم باور نمی‌کنم.
      His timing leaves a lot to be desired. = وقت‌شناسی‌اش اصلاً تعریفی ندارد.
      With all due respect, that won't work. = جسارتاً، این جواب نمی‌دهد.
      So you'd like me to start again? = پس می‌خواهید از اول شروع کنم؟
    practice:
      - choose: می‌پرسید غذا چطور بود و می‌شنوید `Well, the plates were pretty`. یعنی چه؟
        options: غذا خوب نبود | غذا عالی بود | غذا نخورده است
        answer: غذا خوب نبود
        why: تعریف از حاشیه، انتقاد از اصل است.
      - fill: I don't ___ you could water my plants?
        hint: خواهش غیرمستقیم
        answer: suppose
        why: ظاهر جمله منفی است ولی خواهش است.
      - choose: از `The parcel was supposed to be here by now` چه می‌فهمید؟
        options: بسته نرسیده | بسته رسیده | بسته فرستاده نمی‌شود
        answer: بسته نرسیده
        why: انتظاری برآورده نشده است.
      - fill: He's slow, but to be ___, he's very accurate.
        hint: «انصافاً»
        answer: fair
        why: گوینده نکته‌ای در دفاع از او می‌آورد.
    summary: بپرسید گوینده چه را نگفت، چه می‌خواهد و چه حسی دارد؛ سپس برداشتتان را با او وارسی کنید.
mistakes: |
  I don't suppose you can to help? = I don't suppose you could help? = «بتوانی کمک کنی» دو فعل دارد و `to` اضافه را القا می‌کند.
  I will keep it in my mind's corner. = I will bear it in mind. = «گوشهٔ ذهنم نگه می‌دارم» واژه‌به‌واژه ترجمه شده است.
  He supposed to call me. = He was supposed to call me. = «قرار بود» در فارسی مجهول نیست و `was` می‌افتد.
flashcards: |
  bear it in mind = در نظر داشتن (بی‌قول) = It's a thought; I'll bear it in mind.
  with all due respect = جسارتاً = With all due respect, you weren't there.
  not exactly = همچین هم نه = He's not exactly a genius.
  leave a lot to be desired = تعریفی نداشتن = The roads leave a lot to be desired.
  you might want to = بهتر است که = You might want to sit down.
  I don't suppose = احیاناً (آغاز خواهش) = I don't suppose you have a stamp?
  if you insist = اگر اصرار دارید = One more slice, if you insist.
  to be fair = انصافاً = To be fair, she did warn us.
  thank goodness = خدا را شکر = Thank goodness it's over.
  read between the lines = ناگفته را فهمیدن = You have to read between the lines.
