title: ارائه و مذاکره
stage: انگلیسی حرفه‌ای و دانشگاهی
objective: می‌توانم ارائه‌ای کوتاه را هدایت کنم، به پرسشی دشوار پاسخ بدهم و پیشنهادی مشروط مطرح کنم.
topics:
  presenting: هدایت شنونده در ارائه
  questions: پاسخ به پرسش‌های دشوار
  negotiating: پیشنهاد مشروط و رسیدن به توافق
skills: [speaking, vocabulary]
goals: [work, study]
builds_on: c1-07
methods:
  - kind: task
    passage: |
      Darya: I'll walk you through our offer, and then I'll take questions. = دریا: پیشنهادمان را قدم‌به‌قدم توضیح می‌دهم و بعد به پرسش‌ها پاسخ می‌دهم.
      Buyer: What is your failure rate? = خریدار: نرخ خرابی‌تان چقدر است؟
      Darya: I don't have that figure ~on/to~ hand, but I'll get back to you. = دریا: آن رقم الان دم دستم نیست، ولی خبرتان می‌کنم.
      Buyer: The sticking point is the price. = خریدار: گرهِ کار قیمت است.
      Darya: If you were to sign today, we would be prepared to meet you halfway. = دریا: اگر امروز امضا کنید، حاضریم تا نیمهٔ راه کوتاه بیاییم.
    explanation: |
      ده دقیقه وقت دارید تا محصولتان را معرفی کنید و قرارداد ببندید. جلسه سه پرده دارد: ارائه، پرسش و مذاکره. عبارت‌های هر پرده را بلند تمرین کنید و جای دریا حرف بزنید.

      **ارائه:** نقشه بدهید: `I'll walk you through …`. با `That brings me to` به نکتهٔ بعد بروید، با `I'd like to draw your attention to` چیزی را نشان دهید و با `To recap` و `The key takeaway is` جمع‌بندی کنید.

      **پرسش:** اول مطمئن شوید فهمیده‌اید: `If I understand you correctly` یا `Could you elaborate on that?` اگر جواب را نمی‌دانید، نسازید؛ بگویید `Off the top of my head` (تخمینی و از حفظ) یا `I'll get back to you on that`. پرسش بی‌ربط `beyond the scope of this talk` است.

      **مذاکره:** امتیاز را مجانی ندهید. با `If you were to …, we would be prepared to …` یا `in return for` آن را به شرطی گره بزنید. مانع اصلی `sticking point` است و چیزی که معامله را به هم می‌زند `deal-breaker`. برای سازش `meet halfway` را دارید. ردتان نرم ولی روشن باشد و در پایان توافق را تکرار کنید.
    examples: |
      That brings me to our timetable. = و این مرا به زمان‌بندی‌مان می‌رساند.
      I'd like to draw your attention to the red line. = مایلم توجهتان را به خط قرمز جلب کنم.
      To recap, demand is strong. = خلاصه کنم، تقاضا بالاست.
      Could you elaborate on your concern? = ممکن است نگرانی‌تان را بیشتر توضیح دهید؟
      We can offer training in return for a longer contract. = در ازای قراردادی طولانی‌تر می‌توانیم آموزش ارائه کنیم.
      I'm afraid we can't go that low. = متأسفانه نمی‌توانیم این‌قدر پایین بیاییم.
    practice:
      - fill: Let me walk you ___ the main steps.
        answer: through
        why: یعنی قدم‌به‌قدم توضیح دادن.
      - choose: جواب پرسشی را نمی‌دانید. چه می‌گویید؟
        options: I'll get back to you on that. | That's a deal-breaker. | Let's meet halfway.
        answer: I'll get back to you on that.
        why: قول پیگیری از جواب ساختگی بهتر است.
      - fill: We'll cover shipping in ___ for early payment.
        answer: (return|exchange)
        why: امتیاز در ازای امتیاز داده می‌شود.
      - choose: We agree on everything but the date; that's the ___ point.
        options: sticking | gluing | standing
        answer: sticking
        why: گرهِ مذاکره `sticking point` است.
    summary: مسیر ارائه را اعلام کنید، پرسش را پیش از پاسخ روشن کنید و هر امتیاز را به شرطی گره بزنید.
  - kind: contrast
    explanation: |
      در ایران سخنران با فروتنی شروع می‌کند («در محضر استادان درس پس می‌دهم») و فروشنده با «قابل شما را ندارد». شنوندهٔ انگلیسی‌زبان ممکن است هر دو را باور کند! ادب حرفه‌ای در انگلیسی یعنی محتوای روشن با دستور زبانِ نرم.

      **به‌جای عذرخواهی، راهنمایی کنید.** «خدمتتان عرض می‌کنم» می‌شود `I'll walk you through`؛ «می‌رسیم به» `That brings me to`؛ «عنایت بفرمایید به» `I'd like to draw your attention to`؛ «خلاصه» `To recap`؛ و «جان کلام» `the key takeaway`.

      **«نمی‌دانم» آبروریزی نیست.** «خبرتان می‌کنم» یعنی `I'll get back to you on that` و قولی واقعی است. «این‌طور که حضور ذهن دارم» `off the top of my head` است و «خارج از بحث» `beyond the scope of`. برای روشن شدن پرسش بگویید `If I understand you correctly` یا `Could you elaborate on that?`

      **چانه نزنید، معاوضه کنید.** به‌جای «به خاطر من تخفیف بدهید» شرط بگذارید: `If you were to …, we would be prepared to …`. «در ازای» `in return for` است، «نه حرف من، نه حرف شما» `meet halfway`، «گره کار» `sticking point` و «خط قرمز» `deal-breaker`. اولین «نه» را هم تعارف حساب نکنید.
    examples: |
      The key takeaway is that quality pays. = جان کلام اینکه کیفیت سود دارد.
      Off the top of my head, about two hundred. = این‌طور که حضور ذهن دارم، حدود دویست تا.
      Tax is beyond the scope of this talk. = مالیات خارج از بحث این سخنرانی است.
      If I understand you correctly, you want a refund. = اگر درست فهمیده باشم، پولتان را پس می‌خواهید.
      If you were to collect it, we would charge less. = اگر خودتان تحویل بگیرید، کمتر حساب می‌کنیم.
      For us, weekend work is a deal-breaker. = کار در آخر هفته خط قرمز ماست.
    practice:
      - fill: You say ninety and I say seventy, so let's meet ___ at eighty.
        answer: (halfway|in the middle)
        why: هر طرف نیمی از راه را می‌آید.
      - fill: Could you elaborate ___ the second option?
        answer: (on|upon)
        why: فعل `elaborate` با `on` می‌آید.
      - choose: We would be prepared ___ the fee.
        options: to lower | lowering | lower
        answer: to lower
        why: پس از `prepared` مصدر با `to` می‌آید.
      - choose: That ___ me to the question of cost.
        options: brings | arrives | reaches
        answer: brings
        why: گذر به نکتهٔ بعد با `brings me to` است.
    summary: فروتنیِ تعارفی را با راهنمایی روشن عوض کنید و به‌جای چانه زدن، پیشنهاد مشروط بدهید.
mistakes: |
  Sorry for taking your time with my poor talk. = Thank you for joining me today. = «ببخشید وقتتان را می‌گیرم» در انگلیسی نشانهٔ آماده نبودن شمرده می‌شود.
  Please pay your attention to this slide. = Let me draw your attention to this slide. = «توجهتان را بدهید» با `pay attention` قاطی شده و لحنش هم دستوری است.
  If you would order more, we reduce it. = If you were to order more, we would reduce it. = در فارسی «کم می‌کنیم» برای پیشنهاد فرضی هم به کار می‌رود.
flashcards: |
  walk someone through = قدم‌به‌قدم توضیح دادن = A nurse will walk you through the form.
  draw attention to = توجه را جلب کردن به = I want to draw attention to one risk.
  key takeaway = جان کلام = What was your key takeaway?
  elaborate on = بیشتر توضیح دادن = She refused to elaborate on her plans.
  off the top of my head = از حفظ و تخمینی = I can name three off the top of my head.
  beyond the scope of = خارج از محدودهٔ = That is beyond the scope of our contract.
  sticking point = گره مذاکره = Pay remains a sticking point.
  deal-breaker = مانع قطعی توافق = No parking? That's a deal-breaker.
  meet halfway = سازش کردن = Both sides agreed to meet halfway.
  in return for = در ازای = He cooks in return for a room.
