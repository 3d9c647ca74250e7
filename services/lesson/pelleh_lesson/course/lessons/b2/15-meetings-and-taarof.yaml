title: مخالفت مؤدبانه، بدون تعارف
stage: شنیدن، گفتن و خواندنِ دقیق
objective: می‌توانم در جلسه نوبت بگیرم، مؤدبانه مخالفت کنم و پیشنهادی را روشن بپذیرم یا رد کنم.
topics:
  disagreeing: مخالفت نرم و روشن
  turn-taking: نوبت گرفتن و توضیح خواستن
  taarof: پذیرفتن، رد کردن و پاسخ به تعریف بدون تعارف
skills: [speaking, vocabulary]
goals: [work, emigration]
builds_on: b2-08
methods:
  - kind: contrast
    explanation: |
      در تعارف، «نه» اول یعنی «دوباره بپرس». بیشتر انگلیسی‌زبان‌ها همان پاسخ اول را جدی می‌گیرند. پس ادب را در **لحن** بگذارید و **پیام** را روشن نگه دارید: اگر می‌خواهید، `Yes, please` یا `That would be great`؛ اگر نه، `Thanks, but I'd rather not`.

      «چشم» هم قول حساب می‌شود. اگر نمی‌رسید، بگویید `I'm afraid I can't` و راه دیگری پیشنهاد کنید. این `afraid` یعنی «متأسفانه». در برابر تعریف، «کاری نکردم» و «چشمتان قشنگ می‌بیند» را ترجمه نکنید؛ `Thank you, that's kind of you` کافی است.

      در مخالفت ماجرا برعکس است: «نه، اشتباه می‌کنید» در انگلیسی تند به گوش می‌رسد. اول حرف طرف را ببینید: `I see your point, but` یا `I agree up to a point`. بعد نرم مخالفت کنید: `I'm not sure I agree` یا `Wouldn't it be better to wait?` وقتی هم دیگران این‌ها را می‌گویند، بدانید که مخالف‌اند.

      به‌جای «میان کلامتان شکر» بگویید `Sorry to interrupt` یا `Could I come in here?` اگر حرفتان را بریدند: `Could I just finish?` اگر نفهمیدید: `What do you mean by that?` و برای دادن نوبت: `What's your view on this?`
    examples: |
      Yes, please. That would be great. = بله، لطفاً. عالی می‌شود.
      I'm afraid I can't stay late. = متأسفانه نمی‌توانم تا دیروقت بمانم.
      I see your point, but we lack staff. = متوجه حرفتان هستم، ولی نیرو کم داریم.
      Wouldn't it be better to ask the client? = بهتر نیست از مشتری بپرسیم؟
      Sorry to interrupt, but time is short. = ببخشید حرفتان را قطع می‌کنم، ولی وقت کم است.
      What do you mean by "soon"? = منظورتان از «به‌زودی» چیست؟
    practice:
      - choose: You are thirsty, and your host offers water. What do you say?
        options: Yes, please. | No, don't trouble yourself. | I'd rather not.
        answer: Yes, please.
        why: شاید بار دوم نپرسند.
      - fill: I'm ___ I can't join you on Monday.
        hint: «متأسفانه»
        answer: (afraid|sorry)
        why: این عبارت «نه» را نرم می‌کند.
      - choose: کدام جمله مخالفت نرم است؟
        options: I'm not sure I agree. | That's nonsense. | You are wrong.
        answer: I'm not sure I agree.
        why: مخالفت به شکل تردید بیان شده است.
      - fill: Could I come ___ here?
        answer: in
        why: این عبارت برای گرفتن نوبت است.
    summary: بله و نه را بار اول و روشن بگویید. مخالفت را با پذیرفتن حرف طرف و یک عبارت نرم شروع کنید.
  - kind: task
    passage: |
      Chair: I suggest cutting the training budget. What's your view on that, Pari? = رئیس جلسه: پیشنهاد می‌کنم بودجهٔ آموزش را کم کنیم. نظر شما چیست، پری؟
      Pari: I agree up to a point, but what do you mean by "cutting"? = پری: تا حدی موافقم، ولی منظورتان از «کم کردن» چیست؟
      Tom: Sorry to interrupt. Could I come in here? = تام: ببخشید وسط حرفتان. می‌توانم چیزی بگویم؟
      Pari: Could I just finish? Wouldn't it be better to train people online? = پری: اجازه می‌دهید حرفم را تمام کنم؟ بهتر نیست آموزش را اینترنتی کنیم؟
      Chair: You always have good ideas. Can you write a plan today? = رئیس جلسه: همیشه فکرهای خوبی دارید. امروز می‌توانید طرحی بنویسید؟
      Pari: Thanks, that's kind of you. I'm afraid I can't today, but I could by Friday. = پری: ممنون، لطف دارید. متأسفانه امروز نمی‌توانم، ولی تا جمعه می‌توانم.
      Tom: Would you like some help? = تام: کمک می‌خواهید؟
      Pari: Yes, please. That would be great. = پری: بله، لطفاً. عالی می‌شود.
    explanation: |
      فردا جلسه دارید و با طرح مدیر موافق نیستید. مخالفتتان را در سه تکه آماده کنید: پذیرفتن بخشی از حرف او، یک «ولی» با دلیل، و یک پیشنهاد پرسشی. پری همین کار را کرد؛ نقش او را بلند بخوانید.

      **کارت مخالفت.** با `I agree up to a point` یا `I see your point` شروع کنید. `I'm not sure I agree` هم مخالفت است، نه دودلی. پیشنهاد را با `Wouldn't it be better to` و فعل ساده بدهید.

      **کارت نوبت.** منتظر نمانید تا به احترامِ سن یا سمت صدایتان کنند؛ سکوت ممکن است موافقت حساب شود. از متن چهار جمله بردارید: یکی برای وارد شدن، یکی برای نگه داشتن نوبت، یکی برای پرسیدن منظور و یکی برای پرسیدن نظر.

      **کارت پاسخ.** پری سه بار می‌توانست تعارف کند و نکرد. تعریف را با تشکر پذیرفت، کار نشدنی را با `I'm afraid` رد کرد و زمان دیگری داد، و کمک را همان بار اول قبول کرد. اگر کمک نمی‌خواست، می‌گفت `No, thank you` و تام اصرار نمی‌کرد. برای رد کردن دعوت هم `I'd rather not`، یعنی «ترجیح می‌دهم نه»، مؤدبانه است.
    examples: |
      Could I add something? = می‌توانم چیزی اضافه کنم؟
      What's your view on the price? = نظرتان دربارهٔ قیمت چیست؟
      I'm not sure I agree with that figure. = فکر نمی‌کنم با این رقم موافق باشم.
      I see your point, but customers may complain. = متوجهم، ولی شاید مشتری‌ها گله کنند.
      Thanks, but I'd rather not travel this month. = ممنون، ولی ترجیح می‌دهم این ماه سفر نکنم.
      It's kind of you to say so. = لطف دارید که این را می‌گویید.
    practice:
      - fill: I agree up to a ___, but it's risky.
        answer: point
        why: این عبارت یعنی «تا حدی».
      - choose: Someone cuts in while you are speaking. You say, "___"
        options: Could I just finish? | Be quiet. | Yes, please.
        answer: Could I just finish?
        why: نوبت را مؤدبانه نگه می‌دارید.
      - fill: What do you mean ___ "flexible"?
        answer: by
        why: «منظور از» با `by` می‌آید.
      - choose: I'd rather not ___ about it now.
        options: talk | to talk | talking
        answer: talk
        why: پس از `would rather` فعل ساده می‌آید.
    summary: پیش از جلسه سه کارت آماده کنید؛ یکی برای مخالفت، یکی برای نوبت و یکی برای پاسخ روشن.
mistakes: |
  Your eyes see beautifully. = Thank you, that's kind of you. = «چشمتان قشنگ می‌بیند» در انگلیسی معنا نمی‌دهد.
  What is your mean? = What do you mean? = «منظورت چیست» اسم دارد، ولی `mean` فعل است.
  I'm not agree with this plan. = I'm not sure I agree with this plan. = «موافق نیستم» با «بودن» ساخته می‌شود، ولی `agree` فعل است.
flashcards: |
  I see your point = متوجه حرفتان هستم = I see your point, but I have doubts.
  up to a point = تا حدی = That's true up to a point.
  I'm not sure I agree = فکر نمی‌کنم موافق باشم = I'm not sure I agree with Tom.
  Wouldn't it be better to = بهتر نیست که…؟ = Wouldn't it be better to rent?
  Sorry to interrupt = ببخشید حرفتان را قطع می‌کنم = Sorry to interrupt, but there's a call.
  Could I come in here? = می‌توانم اینجا چیزی بگویم؟ = Could I come in here? I have the numbers.
  What's your view on = نظرتان دربارهٔ … چیست؟ = What's your view on the delay?
  I'd rather not = ترجیح می‌دهم این کار را نکنم = I'd rather not say.
  that's kind of you = لطف دارید = You made me tea? That's kind of you.
  agenda = دستور جلسه = What's next on the agenda?
