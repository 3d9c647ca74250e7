questions:
  - topic: open-close
    difficulty: 1
    choose: به خانم `Helen Moore`، مدیر یک شرکت، ایمیل رسمی می‌نویسید. چطور شروع می‌کنید؟
    options: Dear Ms. Moore, | Dear Ms. Helen, | Hi there Helen, | Dear Lady Manager,
    answer: Dear Ms. Moore,
    why: پس از عنوان، نام خانوادگی می‌آید.
  - topic: open-close
    choose: نام گیرندهٔ نامه در سفارت را نمی‌دانید. کدام آغاز مناسب است؟
    options: Dear Sir or Madam, | Dear Mr. or Mrs., | Hello my dear friend, | Respected Responsible,
    answer: Dear Sir or Madam,
    why: این قالب برای گیرندهٔ ناشناس است.
  - topic: open-close
    difficulty: 1
    choose: ایمیل به بانک را با کدام عبارت تمام می‌کنید؟
    options: Kind regards, | Lots of love, | Bye for now, | Take care, dear,
    answer: Kind regards,
    why: بقیه برای دوستان و خانواده‌اند.
  - topic: open-close
    choose: I look forward to ___ you at the interview.
    options: meeting | meet | met | will meet
    answer: meeting
    why: پس از `look forward to` فعل `ing` می‌گیرد.
  - topic: purpose
    choose: می‌خواهید تاریخ رزروتان را عوض کنید. بهترین خط موضوع کدام است؟
    options: Change of booking date | Hello and good morning | A very important request | Please read this soon
    answer: Change of booking date
    why: خط موضوع باید خودِ کار را بگوید.
  - topic: purpose
    difficulty: 1
    choose: I am writing ___ for the position of office manager.
    options: to apply | for apply | that I apply | applying to
    answer: to apply
    why: هدف نامه با `to` و فعل ساده می‌آید.
  - topic: purpose
    difficulty: 3
    choose: در ایمیلی می‌خوانید `Please find attached the contract`. قرارداد کجاست؟
    options: همراه همین ایمیل است | گم شده و باید پیدایش کنید | بعداً با پست می‌رسد
    answer: همراه همین ایمیل است
    why: این عبارت یعنی «به پیوست».
  - topic: register
    choose: از استاد می‌خواهید مقاله‌تان را بخواند. کدام جمله برای ایمیل رسمی مناسب است؟
    options: Could you please read my essay? | I want you to read my essay now. | Have a look at my essay, OK? | You must read my essay, please.
    answer: Could you please read my essay?
    why: درخواست رسمی شکل پرسشی دارد.
  - topic: register
    difficulty: 3
    choose: I would be grateful if you ___ extend my visa.
    options: could | must | are | did to
    answer: could
    why: این قالب با `if you could` می‌آید.
  - topic: register
    choose: رسمی‌ترین شکل «پیامتان به دستم رسید» کدام است؟
    options: I received your message. | I got your message, thanks. | Got it, thanks a lot! | Your message is here now.
    answer: I received your message.
    why: "`receive` واژهٔ رسمی است."
  - topic: open-close
    difficulty: 1
    fill: ___ Dr. Novak,
    hint: واژهٔ آغاز نامهٔ رسمی
    answer: Dear
    why: نامهٔ رسمی با `Dear` شروع می‌شود.
  - topic: open-close
    fill: We look ___ to welcoming you in May.
    answer: forward
    why: عبارت کامل `look forward to` است.
  - topic: open-close
    fill: Yours ___, Parvin Daneshvar
    hint: پایان رسمی نامه
    answer: (sincerely|faithfully|truly)
    why: "`Yours sincerely` یعنی «با احترام»."
  - topic: purpose
    difficulty: 1
    fill: I am ___ to complain about my order.
    hint: فعل آغاز نامه، «می‌نویسم»
    answer: writing
    why: هدف نامه را با این قالب می‌گوییم.
  - topic: purpose
    fill: I have ___ a copy of my passport to this email.
    hint: «پیوست کرده‌ام»
    answer: attached
    why: پس از `have` شکل سوم `attach` می‌آید.
  - topic: purpose
    difficulty: 3
    fill: I am contacting you ___ the invoice of June 4.
    hint: «در خصوصِ»، رسمی‌تر از `about`
    answer: (regarding|concerning|with regard to|in regard to)
    why: "`regarding` حرف اضافهٔ دیگری نمی‌خواهد."
  - topic: register
    fill: I would be grateful ___ you could reply by Friday.
    answer: if
    why: درخواست پس از `if` می‌آید.
  - topic: register
    fill: I ~apologize/apologise~ ___ missing the meeting.
    answer: for
    why: علت پوزش با `for` می‌آید.
  - topic: register
    fill: If you need any ___ information, please let me know.
    hint: «بیشتر»، رسمی‌تر از `more`
    answer: (further|additional)
    why: "`further` در نامهٔ رسمی رایج است."
  - topic: open-close
    difficulty: 3
    translate: مشتاق دریافت نامهٔ شما هستم.
    hint: با `look forward`
    answer: I (look|am looking) forward <to (receiving|getting)> your letter.
    why: فعل پس از این `to` با `ing` می‌آید.
  - topic: open-close
    translate: از وقتی که گذاشتید سپاسگزارم.
    hint: جملهٔ پایانی کوتاه با `Thank you` و `time`
    answer: Thank you (|very much) <for> (your|taking the) time.
    why: علت تشکر با `for` می‌آید.
  - topic: purpose
    translate: این نامه را می‌نویسم تا رزروم را لغو کنم.
    answer:
      - I am writing (|this letter|this email) <to cancel> my (booking|reservation).
      - I am writing (|this letter|this email) in order <to cancel> my (booking|reservation).
    why: «تا» این‌جا `to` است.
  - topic: purpose
    translate: رسید را پیوست کرده‌ام.
    answer:
      - I (have|) <(attached|enclosed)> the receipt.
      - Please find <(attached|enclosed)> the receipt.
      - Please find the receipt <(attached|enclosed)>.
    why: پیوست کردن `attach` است.
  - topic: purpose
    translate: می‌نویسم تا دربارهٔ قیمت‌ها بپرسم.
    answer: I am writing <to (ask|inquire|enquire)> (|you) (about|regarding) (the|your|) prices.
    why: هدف با مصدر بیان می‌شود.
  - topic: register
    translate: بابت تأخیر پوزش می‌خواهیم.
    hint: رسمی و بدون `sorry`
    answer:
      - We <apologize for> the delay.
      - Please accept our <apologies for> the delay.
    why: "`apologize` با `for` می‌آید."
  - topic: register
    translate: سپاسگزار می‌شوم اگر بتوانید به من کمک کنید.
    answer:
      - I <would be (grateful|thankful)> if you (could|would) (help|assist) me.
      - I <would appreciate it> if you (could|would) (help|assist) me.
    why: این قالب با `would` و `could` می‌آید.
  - topic: register
    translate: هنوز پاسخ شما را دریافت نکرده‌ام.
    answer:
      - I have not <received> your (reply|answer|response) yet.
      - I have not yet <received> your (reply|answer|response).
      - I still have not <received> your (reply|answer|response).
    why: «دریافت کردن» `receive` است.
  - topic: purpose
    write: آغاز ایمیلی رسمی به آقای `Grant` را بنویسید، با سلام رسمی و جمله‌ای که با `I am writing` هدف را بگوید.
    needs: |
      dear Mr Grant = سلام با عنوان و نام خانوادگی
      I am writing (to|about|regarding|concerning|because|in|with|on behalf of|this) = بیان هدف
    min_words: 9
    answer:
      - Dear Mr. Grant, I am writing to ask about the room.
      - Dear Mr. Grant, I am writing to apply for the job.
    why: هدف در همان جملهٔ اول می‌آید.
  - topic: register
    write: جملهٔ `Send me the timetable!` را با `grateful` یا `Could you` رسمی کنید.
    needs: |
      (grateful if you|could you) ... (send|email|forward|give|share) ... timetable = درخواست مؤدبانه برای فرستادن برنامه
    min_words: 6
    answer:
      - I would be grateful if you could send me the timetable.
      - Could you please send me the timetable?
    why: جملهٔ امری در نامهٔ رسمی تند است.
  - topic: open-close
    difficulty: 3
    write: پایان یک ایمیل رسمی را بنویسید، با جمله‌ای با `look forward to`، عبارت احترام و یک نام.
    needs: |
      forward to (VERB_ING|your|the|our|a) = `look forward to` با اسم یا فعل `ing`دار
      (regards|sincerely|faithfully|yours truly|respectfully|best wishes) = عبارت احترام پایانی
    min_words: 8
    answer:
      - I look forward to your reply. Kind regards, Sara Amini
      - I look forward to speaking with you. Yours sincerely, Ali Kazemi
    why: پس از جملهٔ پایانی، احترام و نام می‌آید.
