questions:
  - topic: presenting
    difficulty: 1
    choose: در همایشی بین‌المللی پشت تریبون رفته‌اید. کدام آغاز حرفه‌ای‌تر است؟
    options: Today I'll walk you through our results. | Forgive me, I know nothing compared with you. | I am sorry to waste your valuable time.
    answer: Today I'll walk you through our results.
    why: شنونده نقشهٔ راه می‌خواهد، نه عذرخواهی.
  - topic: presenting
    choose: بخش فروش را تمام کرده‌اید و می‌خواهید سراغ تبلیغات بروید. چه می‌گویید؟
    options: That brings me to advertising. | Advertising is a deal-breaker. | Advertising is beyond my scope.
    answer: That brings me to advertising.
    why: این عبارت دو بخش را به هم وصل می‌کند.
  - topic: presenting
    choose: If you remember only one thing, the key ___ is that small changes add up.
    options: takeaway | takeover | takeoff | intake
    answer: takeaway
    why: پیام اصلی ارائه `key takeaway` است.
  - topic: questions
    choose: سخنران می‌گوید `Off the top of my head, it's around twelve thousand`. این رقم چه وضعی دارد؟
    options: تخمینی و از حفظ است | همین الان وارسی شده | بالاترین رقم ممکن است
    answer: تخمینی و از حفظ است
    why: گوینده بدون نگاه به منبع جواب داده است.
  - topic: questions
    difficulty: 1
    choose: پرسش یکی از حاضران مبهم است و توضیح بیشتری می‌خواهید. چه می‌گویید؟
    options: Could you elaborate on that? | Could you meet me halfway? | Your question makes no sense.
    answer: Could you elaborate on that?
    why: فعل `elaborate` یعنی بیشتر توضیح دادن.
  - topic: questions
    difficulty: 3
    choose: That's an interesting issue, but it's ___ the scope of today's session, so let's discuss it later.
    options: beyond | within | behind | over
    answer: beyond
    why: موضوعِ خارج از بحث `beyond the scope` است.
  - topic: negotiating
    choose: If you ___ to double the order, we would include free installation.
    options: were | would | had been | will
    answer: were
    why: پیشنهاد فرضی با `were to` مطرح می‌شود.
  - topic: negotiating
    choose: طرف مذاکره می‌گوید `A five-year commitment would be a deal-breaker`. یعنی چه؟
    options: با این شرط توافق نمی‌کند | این شرط را ترجیح می‌دهد | این شرط برایش مهم نیست
    answer: با این شرط توافق نمی‌کند
    why: واژهٔ `deal-breaker` چیزی است که معامله را به هم می‌زند.
  - topic: negotiating
    difficulty: 3
    choose: می‌خواهید تخفیف بدهید ولی چیزی هم بگیرید. کدام جمله این کار را می‌کند؟
    options: We could cut it if you paid upfront. | We could cut it, as you are our guest. | We couldn't possibly cut it any further.
    answer: We could cut it if you paid upfront.
    why: امتیاز به یک شرط گره خورده است.
  - topic: negotiating
    choose: You want delivery in ten days and we need twenty. Shall we ___ and say fifteen?
    options: meet halfway | get back | walk through | draw attention
    answer: meet halfway
    why: هر دو طرف به یک اندازه کوتاه می‌آیند.
  - topic: presenting
    fill: May I ___ your attention to the last column?
    hint: «جلب کردن»
    answer: (draw|direct|call|bring|turn)
    why: فعل رایج این عبارت `draw` است.
  - topic: presenting
    difficulty: 1
    fill: My colleague will now walk you ___ the budget, line by line.
    answer: through
    why: عبارت `walk through` یعنی گام‌به‌گام شرح دادن.
  - topic: presenting
    fill: To ___, we have covered costs, risks and timing.
    hint: فعلی برای مرور کوتاه آنچه گفته شد
    answer: (recap|summarize|sum up|recapitulate|review)
    why: با `To recap` نکته‌ها را مرور می‌کنیم.
  - topic: questions
    difficulty: 1
    fill: I'll check with our lawyers and get ___ to you tomorrow.
    answer: back
    why: عبارت `get back to` قول پاسخ بعدی است.
  - topic: questions
    fill: If I understand you ___, you are asking about the warranty.
    hint: یک قید
    answer: (correctly|rightly|right|properly)
    why: پیش از پاسخ، برداشتتان را وارسی می‌کنید.
  - topic: questions
    difficulty: 3
    fill: I can't give you the exact date off the ___ of my head.
    answer: top
    why: این اصطلاح یعنی از حفظ و بدون وارسی.
  - topic: negotiating
    fill: The union accepted longer shifts in ___ for an extra day off.
    answer: (return|exchange)
    why: عبارت `in return for` معاوضه را نشان می‌دهد.
  - topic: negotiating
    fill: The talks have stalled, and the main ___ point is insurance.
    hint: «گره مذاکره»
    answer: sticking
    why: جایی که مذاکره گیر می‌کند `sticking point` است.
  - topic: negotiating
    fill: We would be ___ to extend the deadline if you shared the cost.
    hint: «حاضر»
    answer: (prepared|willing|ready|happy)
    why: این عبارت آمادگیِ مشروط را می‌رساند.
  - topic: presenting
    translate: این مرا به بزرگ‌ترین چالش ما می‌رساند.
    hint: با `That` شروع کنید؛ اسم `challenge`
    answer: That <(brings|leads|takes) me to> our (biggest|greatest|largest) challenge.
    why: این عبارت گذر به بخش بعد را اعلام می‌کند.
  - topic: presenting
    translate: مایلم توجهتان را به این نمودار جلب کنم.
    hint: با `I would like` شروع کنید.
    answer: I would like to <(draw|direct|call) your attention to> this (chart|graph|diagram|figure).
    why: توجه را در انگلیسی `draw` می‌کنیم.
  - topic: presenting
    difficulty: 3
    translate: بگذارید این فرایند را قدم‌به‌قدم برایتان توضیح دهم.
    hint: با `Let me` و فعل `walk`؛ اسم `process`
    answer: Let me <walk you through> (this|the) process (|step by step).
    why: «قدم‌به‌قدم» در خود این فعل عبارتی هست.
  - topic: questions
    difficulty: 1
    translate: تا جمعه خبرتان می‌کنم.
    hint: با `I will get` شروع کنید.
    answer: I will get <back to you> (by|before) Friday.
    why: مهلت مشخص، قول را معتبر می‌کند.
  - topic: questions
    translate: ممکن است این نکته را بیشتر توضیح دهید؟
    hint: با `Could you` و فعل `elaborate`؛ اسم `point`
    answer: Could you (|please) elaborate (|further|more) <(on|upon)> (this|that) point (|please)?
    why: موضوع پس از `on` می‌آید.
  - topic: negotiating
    translate: حاضریم قیمت را پایین بیاوریم.
    hint: با `We would be` شروع کنید.
    answer: We would be <(prepared|willing|ready) to> (lower|reduce|cut|drop|bring down) (the|our) price.
    why: واژهٔ `would` پیشنهاد را هنوز باز نگه می‌دارد.
  - topic: negotiating
    difficulty: 3
    translate: اگر امروز پرداخت کنید، فردا تحویل می‌دهیم.
    hint: پیشنهاد فرضی؛ با `If you were` شروع کنید؛ فعل `deliver`
    answer: If you were <to pay> today, we <(would|could)> deliver (|it) tomorrow.
    why: پس از شرطِ `were to` نتیجه با `would` می‌آید.
  - topic: negotiating
    translate: در ازای تخفیف چه می‌خواهید؟
    hint: با `What` شروع کنید؛ اسم `discount`
    answer: What (do you want|would you like|would you want) <in (return|exchange) for> (the|a) discount?
    why: «در ازای» سه واژه است و با `for` تمام می‌شود.
  - topic: presenting
    write: ارائه‌ای را با `walk you through` آغاز کنید و با `then` بگویید پس از آن چه می‌کنید (دست‌کم ۱۰ واژه).
    needs: |
      walk you through ... then = معرفی بخش اول و سپس بخش بعد با `then`
    min_words: 10
    answer:
      - I'll walk you through the design, and then I'll discuss costs.
      - Let me walk you through our data and then take questions.
    why: شنونده از آغاز مسیر را می‌داند.
  - topic: questions
    write: رقمی را از شما پرسیده‌اند که نمی‌دانید. با فعلی منفی صادقانه بگویید و با `get back to you` قول پیگیری بدهید.
    needs: |
      (not|cannot) = گفتن اینکه الان نمی‌دانید
      get back to you = قول پیگیری
    min_words: 9
    answer:
      - I don't know the exact number, but I'll get back to you.
      - I'm not certain, so let me get back to you tomorrow.
    why: صداقت همراه با پیگیری اعتماد می‌سازد.
  - topic: negotiating
    write: به صاحب‌خانه پیشنهادی مشروط بدهید؛ شرط را با `If you were to` و امتیاز خودتان را با `would` بگویید (دست‌کم ۱۱ واژه).
    needs: |
      if you were to (VERB|ADV VERB) = شرط فرضی با `were to`
      (I|we) would = امتیاز شما با `would`
    min_words: 11
    answer:
      - If you were to lower the rent, I would sign for two years.
      - If you were to replace the carpet, we would be prepared to pay more.
    why: هر امتیاز در برابر یک شرط داده می‌شود.
