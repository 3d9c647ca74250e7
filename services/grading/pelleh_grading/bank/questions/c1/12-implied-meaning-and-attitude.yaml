questions:
  - topic: refusal
    difficulty: 1
    choose: پیشنهاد می‌کنید شبانه رانندگی کنید و همسفرتان می‌گوید `Hmm, I'm not sure that's wise`. نظرش چیست؟
    options: مخالف است | موافق است | حرفتان را نشنیده
    answer: مخالف است
    why: ابراز تردید اینجا مخالفت مؤدبانه است.
  - topic: refusal
    choose: در توصیه‌نامهٔ یک برنامه‌نویس فقط آمده است `He is always neatly dressed`. چه برداشتی معقول است؟
    options: کارش تعریفی ندارد | بهترین برنامه‌نویس شرکت است | باید لباس رسمی بپوشد
    answer: کارش تعریفی ندارد
    why: ستایش نکته‌ای بی‌ربط، سکوت دربارهٔ اصل را پررنگ می‌کند.
  - topic: refusal
    choose: مسافری می‌گوید `The crossing wasn't exactly smooth`. سفر دریایی چطور بوده است؟
    options: پرتکان | کاملاً آرام | کوتاه‌تر از انتظار
    answer: پرتکان
    why: عبارت `not exactly` عکس صفت را می‌رساند.
  - topic: refusal
    difficulty: 3
    choose: مدیر پس از شنیدن ایده‌تان می‌گوید `I'll bear it in mind. Now, next item`. چه چیزی روشن است؟
    options: قولی نداده است | ایده را تصویب کرده است | جزئیات بیشتری می‌خواهد
    answer: قولی نداده است
    why: عبارت بی‌تعهد و عوض کردن موضوع نشانهٔ پذیرش نیست.
  - topic: hints
    difficulty: 1
    choose: همسایه پس از ده دقیقه گپ می‌گوید `Anyway, I mustn't keep you`. چه می‌خواهد؟
    options: خداحافظی کند | شما را دعوت کند | چیزی قرض بگیرد
    answer: خداحافظی کند
    why: این عبارت گفت‌وگو را مؤدبانه می‌بندد.
  - topic: hints
    choose: سرپرستتان می‌گوید `You might want to look at those totals again`. بهترین پاسخ کدام است؟
    options: Sure, I'll check them now. | No thanks, I don't want to. | Yes, I might want many things.
    answer: Sure, I'll check them now.
    why: او از میل شما نمی‌پرسد؛ اشکالی دیده است.
  - topic: hints
    difficulty: 3
    choose: هم‌خانه‌تان کنار سطل پر می‌گوید `Weren't you supposed to take this out?` منظورش چیست؟
    options: نبرده‌ای؛ حالا ببر | ممنون که بردی | لازم نیست ببری
    answer: نبرده‌ای؛ حالا ببر
    why: یادآوریِ قرارِ انجام‌نشده یک درخواست است.
  - topic: attitude
    choose: دوستتان می‌گوید `Nader, on time? I'll believe it when I see it`. نگرشش چیست؟
    options: بدبین | مطمئن | سپاسگزار | شرمنده
    answer: بدبین
    why: او انتظار ندارد چنین اتفاقی بیفتد.
  - topic: attitude
    choose: خواهرتان می‌گوید `You could have waited for me!` چه حسی دارد؟
    options: دلخوری | آسودگی | تحسین | کنجکاوی
    answer: دلخوری
    why: این ساختار گله از کاری است که نکرده‌اید.
  - topic: attitude
    choose: The referee was awful. ___, though, the fog made his job very hard.
    options: To be fair | If you insist | Thank goodness | I don't suppose
    answer: To be fair
    why: گوینده نکته‌ای در دفاع از داور می‌افزاید.
  - topic: refusal
    fill: With all ___ respect, Minister, you have not answered the question.
    answer: due
    why: شکل ثابت عبارت `with all due respect` است.
  - topic: refusal
    fill: The hostel is cheap, but its hygiene ___ a lot to be desired.
    answer: leaves
    why: این عبارت یعنی بهداشتش ضعیف است.
  - topic: refusal
    difficulty: 1
    fill: We have no vacancies now, but we'll bear you in ___.
    answer: mind
    why: عبارت `bear in mind` تعهدی ایجاد نمی‌کند.
  - topic: hints
    fill: You ___ want to lower your voice; the baby is asleep.
    hint: فعل وجهی برای توصیهٔ نرم
    answer: (might|may)
    why: عبارت `you might want to` دستور را نرم می‌کند.
  - topic: hints
    fill: The bus was ___ to leave at six, and it's already seven.
    hint: «قرار بود»
    answer: (supposed|meant|due|scheduled)
    why: گوینده می‌رساند که اتوبوس سر وقت نرفته است.
  - topic: hints
    difficulty: 3
    fill: I don't suppose you ___ swap seats with me?
    hint: فعل وجهی برای خواهش
    answer: (could|would|can)
    why: این جملهٔ منفی خواهشی بسیار مؤدبانه است.
  - topic: attitude
    difficulty: 1
    fill: Thank ___ we brought an umbrella!
    hint: ابراز آسودگی
    answer: (goodness|God|heavens|heaven)
    why: این عبارت یعنی خطر از سر گذشته است.
  - topic: attitude
    fill: I'd rather not sing, but if you ___, I will.
    hint: «اصرار دارید»
    answer: insist
    why: گوینده با اکراه می‌پذیرد.
  - topic: attitude
    difficulty: 3
    fill: I cooked for six and nobody came. You could ___ phoned!
    answer: have
    why: گله از گذشته با `could have` بیان می‌شود.
  - topic: refusal
    translate: این هتل همچین ارزان هم نیست.
    hint: با `This hotel` شروع کنید؛ از `exactly` استفاده کنید.
    answer: This hotel is <not exactly> (cheap|inexpensive).
    why: گوینده غیرمستقیم می‌گوید هتل گران است.
  - topic: refusal
    translate: جسارتاً، من مخالفم.
    hint: با `With all` شروع کنید.
    answer: With all <due respect>, I (disagree|do not agree|object|am against it).
    why: این مقدمه شنونده را برای مخالفت آماده می‌کند.
  - topic: refusal
    difficulty: 3
    translate: دست‌خطش تعریفی ندارد.
    hint: با `His handwriting` شروع کنید؛ عبارتی با `desired`
    answer: His handwriting <leaves (a lot|much|something|a great deal) to be desired>.
    why: این عبارت انتقاد را در لفافه می‌گوید.
  - topic: hints
    translate: قرار بود دیروز به من زنگ بزنی.
    hint: با `You` شروع کنید؛ از `supposed` استفاده کنید.
    answer: You <were supposed to> (call|phone|ring) me yesterday.
    why: جمله می‌رساند که زنگ نزده‌ای.
  - topic: hints
    difficulty: 1
    translate: بهتر است یک تاکسی بگیرید.
    hint: توصیهٔ نرم با `might` و `want`
    answer: You <might want to> (take|get|call|catch) a (taxi|cab).
    why: ظاهر جمله حدس است ولی کارش توصیه است.
  - topic: hints
    translate: احیاناً نمی‌توانید پنجره را ببندید؟
    hint: با `I don't suppose` شروع کنید.
    answer:
      - I don't suppose <you (could|would|can)> (|possibly) (close|shut) the window?
      - I don't suppose <you could> (|possibly) (close|shut) the window, could you?
    why: پس از این آغاز، ترتیب خبری و فعل مثبت می‌آید.
  - topic: attitude
    translate: انصافاً، او عذرخواهی کرد.
    hint: با `To be` شروع کنید.
    answer: To be <fair>, (he|she) (apologized|did apologize|said sorry|has apologized).
    why: این عبارت نکته‌ای به سود طرف می‌آورد.
  - topic: attitude
    translate: می‌توانستی اول بپرسی!
    hint: گله از گذشته؛ با `You could` شروع کنید.
    answer: You could <have asked> (|me) first!
    why: گوینده دلخور است که نپرسیده‌ای.
  - topic: refusal
    write: دوستتان می‌خواهد همهٔ پس‌اندازش را خرج کند. با `I'm not sure` نرم مخالفت کنید و با `because` دلیل بیاورید.
    needs: |
      I am not sure ... because WORD WORD = مخالفت نرم و سپس دلیل
    min_words: 10
    answer:
      - I'm not sure that's wise, because you may need the money.
      - I'm not sure you should, because your job is temporary.
    why: تردیدِ ظاهری، مخالفت را شنیدنی‌تر می‌کند.
  - topic: hints
    write: با `I don't suppose you could` از همسایه‌تان کمکی بخواهید (دست‌کم ۸ واژه).
    needs: |
      I do not suppose you could (VERB|ADV VERB) = عبارت خواهش با فعل ساده
    min_words: 8
    answer:
      - I don't suppose you could feed my fish tomorrow?
      - I don't suppose you could move your car a little?
    why: این قالب «نه» گفتن را برای شنونده آسان می‌کند.
  - topic: attitude
    write: دوستتان دیر آمده و خبر نداده است. با `You could have` از او گله کنید (دست‌کم ۶ واژه).
    needs: |
      you could have ... VERB_PP = عبارت `You could have` با قسمت سوم
    min_words: 6
    answer:
      - You could have sent me a message.
      - You could have warned me about the delay.
    why: این ساختار کاری را یادآوری می‌کند که انتظارش می‌رفت.
  - topic: refusal
    audio: Camping this weekend? Well, it's kind of you to think of me. The thing is, my back hasn't been great lately.
    choose: پاسخ گوینده به دعوت چیست؟
    options: نمی‌آید | حتماً می‌آید | دیرتر می‌رسد
    answer: نمی‌آید
    why: تشکر و بهانه، بدون «بله»، یعنی رد دعوت.
  - topic: hints
    audio: Is that your suitcase on the seat? Only, the train is getting rather full, and I've been standing since Oxford.
    choose: مسافر واقعاً چه می‌خواهد؟
    options: چمدان را بردارید | ایستگاه بعدی را بگویید | مراقب چمدانش باشید
    answer: چمدان را بردارید
    why: وصف شلوغی و ایستادن، درخواستی پنهان برای صندلی است.
  - topic: attitude
    audio: So the landlord has promised to fix the boiler by Monday. That's the fourth Monday he has mentioned.
    choose: گوینده به قول صاحب‌خانه چه نگرشی دارد؟
    options: باورش ندارد | خیالش راحت شده | از او ممنون است
    answer: باورش ندارد
    why: اشاره به چهارمین قول، بدبینی او را نشان می‌دهد.
