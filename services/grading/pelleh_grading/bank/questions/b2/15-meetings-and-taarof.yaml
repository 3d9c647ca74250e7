questions:
  - topic: disagreeing
    difficulty: 1
    choose: You think your manager's schedule is too tight. Which reply is polite and clear?
    options: I'm not sure that's enough time. | You are completely wrong about the time. | Whatever you say is perfect.
    answer: I'm not sure that's enough time.
    why: نگرانی هم گفته شده و هم نرم است.
  - topic: disagreeing
    choose: A colleague says, "I agree up to a point." How much does she agree?
    options: only in part | in every detail | not at all
    answer: only in part
    why: این عبارت یعنی «تا حدی».
  - topic: disagreeing
    difficulty: 3
    choose: You suggest posting the contract. Your boss says, "Wouldn't it be better to email it?" What does he want?
    options: to use email | to use the post | to send nothing
    answer: to use email
    why: این پرسش منفی در واقع پیشنهاد است.
  - topic: disagreeing
    choose: I ___ your point, but the numbers tell a different story.
    options: see | look | watch | agree
    answer: see
    why: عبارت ثابت `I see your point` است.
  - topic: turn-taking
    difficulty: 1
    choose: Two colleagues are talking, and you have an urgent fact to add. How do you start?
    options: Sorry to interrupt, but... | Sugar in your words, but... | Stop talking and listen...
    answer: Sorry to interrupt, but...
    why: این عبارت راه معمول ورود به بحث است.
  - topic: turn-taking
    choose: During a discussion, Mark is already at the table and asks, "Could I come in here?" What does he want?
    options: to speak | to enter the room | to change seats
    answer: to speak
    why: در جلسه این عبارت درخواست نوبت است.
  - topic: turn-taking
    choose: Nora has been silent for the whole meeting. How do you invite her to speak?
    options: What's your view, Nora? | Could I just finish, Nora? | What is your mean, Nora?
    answer: What's your view, Nora?
    why: با پرسیدن نظر، نوبت را به او می‌دهید.
  - topic: taarof
    choose: A Canadian colleague offers to drive you home. You say, "No, thanks." What will she probably do?
    options: leave without you | ask you two more times | feel deeply hurt
    answer: leave without you
    why: پاسخ اول معمولاً جدی گرفته می‌شود.
  - topic: taarof
    difficulty: 1
    choose: A client says, "Your presentation was excellent." What is the natural reply?
    options: Thanks, that's kind of you. | No, it was completely worthless. | Your ears hear beautifully.
    answer: Thanks, that's kind of you.
    why: تعریف را با تشکر می‌پذیریم.
  - topic: taarof
    difficulty: 3
    choose: You are asked for a report by noon, which is impossible. Which reply is honest and polite?
    options: I'm afraid I'll need until four. | Of course, I am at your service. | No. Do it yourself.
    answer: I'm afraid I'll need until four.
    why: «نه» روشن است و زمان دیگری هم پیشنهاد شده.
  - topic: disagreeing
    fill: I'm not ___ I agree with the last speaker.
    hint: «مطمئن»
    answer: (sure|certain|convinced)
    why: تردید مخالفت را نرم می‌کند.
  - topic: disagreeing
    fill: ___ it be better to test the app first?
    hint: پرسش منفی با `would`
    answer: Wouldn't
    why: پرسش منفی پیشنهاد را مؤدبانه می‌کند.
  - topic: disagreeing
    difficulty: 1
    fill: The plan makes sense ___ to a point.
    answer: up
    why: عبارت `up to a point` یعنی تا حدی.
  - topic: turn-taking
    fill: Sorry to ___, but could I ask a quick question?
    hint: «حرف را قطع کردن»؛ یک واژه
    answer: interrupt
    why: پیش از ورود به حرف دیگران عذر می‌خواهیم.
  - topic: turn-taking
    fill: One moment, Jim. Could I just ___ my sentence?
    hint: «تمام کردن»
    answer: (finish|complete)
    why: با این جمله نوبت را نگه می‌دارید.
  - topic: turn-taking
    fill: What exactly do you ___ by "a small change"?
    answer: mean
    why: منظور را با فعل `mean` می‌پرسیم.
  - topic: taarof
    difficulty: 3
    fill: Thanks for inviting me to sing, but I'd ___ not.
    hint: «ترجیح می‌دهم»
    answer: rather
    why: این عبارت رد کردن مؤدبانه است.
  - topic: taarof
    fill: You've saved me a seat? That's very kind ___ you.
    answer: of
    why: «لطف دارید» با `kind of you` گفته می‌شود.
  - topic: taarof
    difficulty: 1
    fill: Would I like some cake? Yes, ___!
    hint: «لطفاً»
    answer: please
    why: پذیرفتن مؤدبانه همین دو واژه است.
  - topic: disagreeing
    translate: متوجه حرفتان هستم، ولی گران است.
    hint: با واژهٔ `point`
    answer: I <(see|understand|take|get|can see) your point>, but (it|that|this) is expensive.
    why: اول حرف طرف را می‌پذیریم.
  - topic: disagreeing
    difficulty: 3
    translate: بهتر نیست فردا شروع کنیم؟
    hint: با `Wouldn't`
    answer:
      - Wouldn't it be <better to> (start|begin) tomorrow?
      - Wouldn't it be better if we (started|began|start) tomorrow?
    why: پس از `better` مصدر می‌آید.
  - topic: disagreeing
    translate: تا حدی با شما موافقم.
    hint: با واژهٔ `point`
    answer:
      - I agree with you <(up to|to) a (point|certain point)>.
      - <(Up to|To) a point>, I agree with you.
    why: این عبارت موافقت ناقص را می‌رساند.
  - topic: turn-taking
    translate: نظر شما دربارهٔ این طرح چیست؟
    hint: با واژهٔ `view`
    answer:
      - What is your <view (on|of|about)> this (plan|project|design|proposal)?
      - What are your <views (on|about)> this (plan|project|design|proposal)?
    why: با این پرسش نوبت را به دیگری می‌دهید.
  - topic: turn-taking
    translate: منظورتان از این واژه چیست؟
    hint: با فعل `mean` و فاعل `you`
    answer: What (|exactly) do you <mean by> (this|that) (word|term)?
    why: «از» در اینجا `by` است.
  - topic: taarof
    translate: متأسفانه نمی‌توانم بیایم.
    hint: با `afraid`
    answer:
      - <I am afraid> I (cannot|will not be able to) (come|make it).
      - I (cannot|will not be able to) (come|make it), <I am afraid>.
    why: این عبارت پاسخ منفی را نرم می‌کند.
  - topic: taarof
    difficulty: 3
    translate: ترجیح می‌دهم رانندگی نکنم.
    hint: با `rather`
    answer: I <would rather not> drive.
    why: پس از `rather not` فعل ساده می‌آید.
  - topic: taarof
    translate: ممنون، عالی می‌شود.
    hint: پذیرفتن یک پیشنهاد، با `would`
    answer:
      - (Thanks|Thank you), (that|it|this) <would be> (great|wonderful|perfect|lovely|excellent|fantastic).
      - (That|It|This) <would be> (great|wonderful|perfect|lovely|excellent|fantastic), (thanks|thank you).
    why: پیشنهاد را بار اول و روشن می‌پذیریم.
  - topic: disagreeing
    write: همکارتان می‌خواهد قیمت‌ها را بالا ببرد. با `I see your point` یا `up to a point` و سپس `but` و یک دلیل مخالفت کنید.
    needs: |
      (see your point|up to a point) ... but WORD WORD = پذیرفتن حرف او و سپس `but` با دلیل
    min_words: 9
    answer:
      - I see your point, but we might lose customers.
      - I agree up to a point, but our prices are already high.
    why: پذیرفتن بخشی از حرف، مخالفت را نرم می‌کند.
  - topic: turn-taking
    write: سخنران واژهٔ `urgent` را به کار برد. برای قطع کردن حرفش (`interrupt`) عذر بخواهید و با فعل `mean` منظورش را از این واژه بپرسید.
    needs: |
      (sorry|excuse me|apologize|forgive me) ... (interrupt|interrupting) = عذرخواهی برای قطع کردن حرف
      (mean by ... urgent|mean when ... urgent|urgent ... mean|urgent ... means) = پرسیدن منظور از `urgent`
    min_words: 8
    answer:
      - Sorry to interrupt, but what do you mean by urgent?
      - I am sorry to interrupt. Could you explain what you mean by urgent?
    why: اول نوبت می‌گیرید و بعد توضیح می‌خواهید.
  - topic: taarof
    write: همکارتان شما را برای جمعه به شام دعوت کرده و نمی‌توانید بروید. تشکر کنید و با `I'm afraid` روشن رد کنید.
    needs: |
      (thanks|thank you|kind of you) = تشکر
      I am afraid (I|that|this|we|Friday|on|not|my|it) = رد کردن با `I'm afraid`
    min_words: 8
    answer:
      - Thank you, but I am afraid I cannot come on Friday.
      - That is kind of you, but I am afraid I am busy.
    why: تشکر ادب را نگه می‌دارد و پاسخ هم روشن است.
