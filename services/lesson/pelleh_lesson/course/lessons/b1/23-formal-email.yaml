title: ایمیل رسمی
stage: کار و زندگی
objective: می‌توانم ایمیل رسمی کوتاهی با آغاز، هدف، درخواست و پایان مناسب بنویسم.
topics:
  open-close: آغاز و پایان ایمیل
  purpose: بیان هدف و پیوست
  register: درخواست و لحن رسمی
skills: [writing, reading]
goals: [work, study, emigration]
builds_on: b1-11
methods:
  - kind: discovery
    passage: |
      Subject: Evening design course = موضوع: دورهٔ شبانهٔ طراحی
      Dear Ms. Carter, = خانم کارتر گرامی،
      I am writing to ask about your evening course. = این نامه را برای پرس‌وجو دربارهٔ دورهٔ شبانه‌تان می‌نویسم.
      I have attached my certificate. I ~apologize/apologise~ for sending it late. = گواهی‌نامه‌ام را پیوست کرده‌ام. از دیر فرستادنش پوزش می‌خواهم.
      I would be grateful if you could send me further information. = سپاسگزار می‌شوم اگر اطلاعات بیشتری برایم بفرستید.
      I look forward to hearing from you. = منتظر پاسخ شما هستم.
      Kind regards, Arman Saberi = با احترام، آرمان صابری
    explanation: |
      این ایمیل کوتاه است، ولی چیزی کم ندارد. پنج تکه‌اش را پیدا کنید: موضوع، سلام، هدف، درخواست و پایان. خواننده از همان جملهٔ اول، با `I am writing to` و فعل ساده، می‌فهمد آرمان چه می‌خواهد.

      پس از `Ms.` نام کوچک آمده یا نام خانوادگی؟ نام خانوادگی. اگر نام گیرنده را ندانید، `Dear Sir or Madam` می‌نویسید.

      حالا دنبال چیزهایی بگردید که **نیستند**: احوال‌پرسی، شکل کوتاه فعل و جملهٔ امری. آرمان به‌جای «بفرستید» نوشته `I would be grateful if you could` و به‌جای `sorry` آورده `~apologize/apologise~ for`. `further` هم شکل رسمیِ «بیشتر» است. `receive` به‌جای `get` و `regarding` به‌جای `about` از همین خانواده‌اند.

      پیوست با کدام فعل معرفی شده؟ `attach`. عبارت `Please find attached` هم همین کار را می‌کند.

      چرا پس از `look forward to` فعل `ing` دارد؟ چون این `to` حرف اضافه است. در خط آخر می‌شد `Yours sincerely` هم نوشت، ولی `Love` و `Bye` مال دوستان‌اند.
    examples: |
      I am writing to book a meeting room. = برای رزرو اتاق جلسه این نامه را می‌نویسم.
      Thank you for your reply. = از پاسختان سپاسگزارم.
      Please find attached my report. = گزارشم به پیوست است.
      I have a question regarding my visa. = دربارهٔ ویزایم پرسشی دارم.
      Could you please confirm the price? = ممکن است لطفاً قیمت را تأیید کنید؟
      We look forward to working with you. = مشتاق همکاری با شما هستیم.
    practice:
      - choose: برای آقای `John Reed` کدام آغاز درست است؟
        options: Dear Mr. Reed, | Dear Mr. John, | Hey Reed,
        answer: Dear Mr. Reed,
        why: عنوان با نام خانوادگی می‌آید.
      - fill: I look forward to ___ your office.
        hint: شکل درست `visit`
        answer: visiting
        why: این `to` حرف اضافه است.
      - fill: I am writing ___ thank you for your help.
        answer: to
        why: هدف با مصدر می‌آید.
      - translate: فرم را پیوست کرده‌ام.
        answer: I (have|) <attached> the form.
        why: پیوست کردن `attach` است.
    summary: موضوع روشن، `Dear` با نام خانوادگی، هدف در جملهٔ اول، درخواست مؤدبانه و پایان رسمی.
  - kind: contrast
    explanation: |
      نامهٔ اداری فارسی با «با سلام و احترام، احتراماً به استحضار می‌رساند» شروع می‌شود و خواسته آخر می‌آید. در انگلیسی احترام یعنی **کوتاه و روشن** نوشتن. خط موضوع را دقیق پر کنید و هدف را در جملهٔ اول بگویید.

      هر قالب فارسی جانشینی دارد:

      - «جناب آقای…»: `Dear Mr.` یا برای خانم‌ها `Dear Ms.` با نام خانوادگی. «مهندس» عنوان خطاب نیست.
      - «مسئول محترم»: `Dear Sir or Madam`
      - «به استحضار می‌رساند»: `I am writing to` با فعل ساده
      - «در خصوصِ»: `regarding`
      - «به پیوست»: `I have attached` یا `Please find attached`
      - «خواهشمند است»: `I would be grateful if you could` یا `Could you please`
      - «منتظر پاسخ هستم»: `I look forward to` با اسم یا فعل `ing`دار
      - «با تشکر و احترام»: `Kind regards` یا `Yours sincerely`

      همان‌طور که در نامه «می‌خوام» نمی‌نویسید، شکل‌های کوتاه و واژه‌های خودمانی را کنار بگذارید. «دریافت کردن» `receive` است، «پوزش خواستن بابتِ» `~apologize/apologise~ for` و «اطلاعات بیشتر» `further information` که جمع بسته نمی‌شود.
    examples: |
      I am writing to report a problem. = به استحضار می‌رساند مشکلی پیش آمده است.
      I received your letter on Monday. = نامه‌تان را دوشنبه دریافت کردم.
      I have attached two photos. = دو عکس به پیوست فرستاده‌ام.
      I would be grateful if you could call me. = خواهشمند است با من تماس بگیرید.
      We ~apologize/apologise~ for the mistake. = بابت اشتباه پوزش می‌خواهیم.
      I look forward to your answer. = منتظر پاسخ شما هستم.
    practice:
      - choose: برابر «با احترام» در پایان نامه کدام است؟
        options: Yours sincerely, | With my hello, | See you,
        answer: Yours sincerely,
        why: این پایانِ رسمیِ رایج است.
      - fill: I would be ___ if you could check this.
        hint: «سپاسگزار»
        answer: (grateful|thankful)
        why: این قالب برابر «خواهشمند است» است.
      - choose: Contact us for further ___.
        options: information | informations | an information
        answer: information
        why: این اسم جمع بسته نمی‌شود.
      - translate: بسته را دریافت کردیم.
        hint: رسمی
        answer: We (have|) <received> the (package|parcel).
        why: "`receive` رسمی‌تر از `get` است."
    summary: تعارف‌های نامهٔ فارسی را ترجمه نکنید؛ قالب کوتاه انگلیسیِ هر کدام را بیاورید.
mistakes: |
  Dear Engineer Ali, = Dear Mr. Rezaei, = در فارسی «مهندس» و نام کوچک هم خطاب محترمانه است.
  I look forward to see you. = I look forward to seeing you. = این `to` با نشانهٔ مصدر اشتباه گرفته می‌شود.
  Send me the informations. = Could you please send me the information? = «بفرستید» در فارسی مؤدبانه است و «اطلاعات» جمع.
flashcards: |
  Dear Sir or Madam = مسئول محترم = Dear Sir or Madam, I need your advice.
  I am writing to = این نامه را می‌نویسم تا = I am writing to accept your offer.
  regarding = در خصوصِ = I called regarding your order.
  attach = پیوست کردن = Remember to attach the file.
  I would be grateful = سپاسگزار می‌شوم = I would be grateful for your opinion.
  further information = اطلاعات بیشتر = Further information is on our website.
  receive = دریافت کردن = You will receive a card soon.
  ~apologize/apologise~ for = پوزش خواستن بابتِ = I ~apologize/apologise~ for my absence.
  Kind regards = با احترام = Kind regards, Mina Sohrabi
  Yours sincerely = ارادتمند، با احترام = Yours sincerely, Nader Fallah
  delay = تأخیر = There will be a short delay.
