questions:
  - topic: problem
    difficulty: 1
    choose: کدام جمله آغاز مناسبی برای شکایت از یک هتل است؟
    options: I am writing to complain about my stay. | I hope your great hotel always shines brightly. | Your hotel is a joke!
    answer: I am writing to complain about my stay.
    why: جملهٔ اول باید موضوع را روشن بگوید.
  - topic: problem
    choose: The price on the shelf was $20, but I was ___ $35.
    options: charged | paid | cost | spent
    answer: charged
    why: «از من پول گرفتند» `I was charged` است.
  - topic: problem
    choose: Your engineer ___ to keep either of our two appointments.
    options: failed | missed | lost | denied
    answer: failed
    why: انجام ندادن وظیفه با `fail to` گفته می‌شود.
  - topic: problem
    difficulty: 3
    choose: کدام شرح برای رسیدگی به شکایت از شرکت پست مفیدتر است؟
    options: Parcel 882 arrived open on 9 May. | Your people never care about anything. | Something bad happened a while ago.
    answer: Parcel 882 arrived open on 9 May.
    why: شماره، تاریخ و مشکل مشخص‌اند.
  - topic: action
    difficulty: 1
    choose: I do not want another pair of boots. I want my money back, so please give me a ___.
    options: refund | replacement | warranty | reference
    answer: refund
    why: پس گرفتن پول `refund` است.
  - topic: action
    choose: I would be grateful if you ___ correct this error.
    options: could | must | are | have
    answer: could
    why: درخواست رسمی با `could` می‌آید.
  - topic: action
    difficulty: 3
    choose: Please remove the charge this week. ___, I will have to contact my lawyer.
    options: Otherwise | Moreover | Whereas | Unless
    answer: Otherwise
    why: این واژه یعنی «در غیر این صورت».
  - topic: official
    choose: A letter from the visa office begins, "We regret to inform you..." What do you expect?
    options: bad news | good news | an invitation
    answer: bad news
    why: این عبارت خبر بد را اعلام می‌کند.
  - topic: official
    choose: A notice says, "You may appeal within 28 days." What can you do?
    options: challenge the decision | pay in several parts | collect a new document
    answer: challenge the decision
    why: فعل `appeal` یعنی اعتراض رسمی به تصمیم.
  - topic: official
    choose: Your letter to a London council begins "Dear Sir or Madam". How should it end?
    options: Yours faithfully | Lots of love | Your small servant | See you soon
    answer: Yours faithfully
    why: در بریتانیا برای گیرندهٔ ناشناس این پایان رسم است.
  - topic: problem
    fill: The washing machine is only six months old and is still under ___.
    hint: «ضمانت»
    answer: (warranty|guarantee)
    why: کالای دارای ضمانت `under warranty` است.
  - topic: problem
    difficulty: 1
    fill: Several guests have complained ___ the dirty towels.
    answer: (about|of)
    why: «از» در اینجا `about` است.
  - topic: problem
    fill: The brakes on the new bicycle are ___ and do not work.
    hint: «معیوب»، صفتی از `fault`
    answer: faulty
    why: این صفت ایراد را بدون توهین می‌گوید.
  - topic: action
    fill: I expect a written answer ___ fourteen days of this letter.
    hint: «ظرفِ»
    answer: within
    why: مهلت با `within` تعیین می‌شود.
  - topic: action
    difficulty: 3
    fill: As the delay cost me a day's pay, I am asking for ___.
    hint: «غرامت»
    answer: (compensation|damages)
    why: جبران خسارت `compensation` و ناشمار است.
  - topic: action
    fill: If nothing is done, I will have no ___ but to close my account.
    answer: (choice|option|alternative)
    why: این عبارت گام بعدی را آرام اعلام می‌کند.
  - topic: official
    fill: With ___ to your letter of 8 April, I have now paid the tax.
    hint: «عطف به»
    answer: (reference|regard|respect)
    why: این عبارت به نامهٔ قبلی اشاره می‌کند.
  - topic: official
    difficulty: 1
    fill: Please find ___ a copy of my contract.
    hint: «پیوست»
    answer: (attached|enclosed)
    why: پیوست با این عبارت ثابت معرفی می‌شود.
  - topic: official
    fill: I look forward to ___ this matter with you.
    hint: شکل درست `discuss`
    answer: discussing
    why: پس از `look forward to` فعل `ing` می‌گیرد.
  - topic: problem
    translate: برای شکایت از خدمات شما می‌نویسم.
    hint: با `I am writing`
    answer: I am writing (|to you) to <(complain|make a complaint) about> your (service|services).
    why: موضوع شکایت با `about` می‌آید.
  - topic: problem
    difficulty: 3
    translate: شرکت میز را تحویل نداد.
    hint: با `fail`
    answer: The company (|has) <failed to deliver> the (table|desk).
    why: این ساخت خودش منفی است.
  - topic: problem
    translate: چاپگری که خریدم معیوب است.
    answer: The printer (which|that|) I bought is <(faulty|defective)>.
    why: واژهٔ رسمی برای کالای خراب `faulty` است.
  - topic: action
    difficulty: 3
    translate: سپاسگزار می‌شوم اگر بتوانید این هزینه را توضیح دهید.
    hint: با `grateful`
    answer: I <would be grateful if you (could|would)> (explain|clarify) (this|the) (charge|cost|fee|expense) (|to me).
    why: درخواست رسمی با `would` و `could` می‌آید.
  - topic: action
    difficulty: 1
    translate: لطفاً یک جایگزین بفرستید.
    answer:
      - Please send (|me|us) a <replacement>.
      - Send (me|us|) a <replacement>, please.
    why: کالای جایگزین `replacement` است.
  - topic: action
    translate: لطفاً ظرف سه روز پاسخ دهید.
    answer:
      - Please (reply|respond|answer) <within> three days.
      - (Reply|Respond|Answer) <within> three days, please.
    why: «ظرفِ» برابر `within` است.
  - topic: official
    translate: می‌خواهم به این تصمیم اعتراض کنم.
    hint: اعتراض رسمی، با `appeal`
    answer: I (wish|want|would like) to <(appeal against|appeal)> this decision.
    why: «به» در اینجا `to` ترجمه نمی‌شود.
  - topic: official
    translate: با تأسف به اطلاع شما می‌رسانیم که دفتر بسته است.
    hint: با `regret`
    answer: We <regret to (inform|advise|tell|notify) you> that (the|our) office is closed.
    why: این عبارت ثابت برای خبر بد است.
  - topic: problem
    write: لپ‌تاپی (`laptop`) خریده‌اید که روشن نمی‌شود. نامه را با `I am writing to complain` آغاز کنید و مشکل را بگویید.
    needs: |
      I am writing to complain (about|that|because) = اعلام شکایت با ادامهٔ درست
      laptop = واژهٔ `laptop`
    min_words: 12
    answer:
      - I am writing to complain about a laptop which does not turn on.
      - I am writing to complain about the laptop I bought last week. It is faulty.
    why: خواننده از جملهٔ اول موضوع را می‌فهمد.
  - topic: action
    write: با `I would be grateful if` پولتان را پس بخواهید (`refund`) و با `within` مهلت بگذارید.
    needs: |
      I would be grateful if = درخواست رسمی
      (refund|refunded) = واژهٔ `refund`
      within = مهلت با `within`
    min_words: 12
    answer:
      - I would be grateful if you could refund my money within seven days.
      - I would be grateful if you could send me a full refund within two weeks.
    why: خواسته و مهلت هر دو مشخص‌اند.
  - topic: official
    difficulty: 3
    write: به نامهٔ جریمه پاسخ بدهید. با `With reference to` به آن اشاره کنید، با `appeal` اعتراض کنید و با `attached` بگویید مدرکی پیوست است.
    needs: |
      With reference to = اشاره به نامهٔ قبلی
      (appeal|appealing) = اعتراض با `appeal`
      attached = اشاره به پیوست
    min_words: 14
    answer:
      - With reference to your letter, I wish to appeal against the fine. Please find attached my ticket.
      - With reference to your notice of 5 May, I would like to appeal. I have attached my receipt.
    why: نامهٔ اداری سابقه، خواسته و مدرک را روشن می‌کند.
