title: شکایت و نامهٔ اداری
stage: نوشتن و گفتن برای آزمون و زندگی
objective: می‌توانم نامهٔ شکایت یا اعتراضی بنویسم که موضوع، شرح مشکل، خواسته و مهلت را با لحن رسمی بیان کند.
topics:
  problem: بیان موضوع و شرح مشکل
  action: خواستن اقدام و تعیین مهلت
  official: عبارت‌های اداری و لحن رسمی
skills: [writing, reading]
goals: [emigration, everyday, work]
builds_on: b2-08
methods:
  - kind: task
    passage: |
      Dear Sir or Madam, = با سلام،
      I am writing to complain about a heater (order 5521) which I bought on 3 May. = این نامه را برای شکایت از بخاری‌ای (سفارش ۵۵۲۱) می‌نویسم که سوم مه خریدم.
      It is faulty, although it is still under warranty. In addition, I was charged twice. = معیوب است، هرچند هنوز ضمانت دارد. به‌علاوه، دو بار از من پول گرفته شد.
      Despite two calls, your staff have failed to reply. Please find attached my receipt. = با وجود دو تماس، کارکنان شما پاسخ نداده‌اند. رسیدم پیوست است.
      I would be grateful if you could send a replacement or a full refund within ten days. = سپاسگزار می‌شوم اگر ظرف ده روز کالای جایگزین بفرستید یا همهٔ پول را برگردانید.
      Otherwise, I will have no choice but to take the matter further. = در غیر این صورت، چاره‌ای جز پیگیری از مراجع بالاتر نخواهم داشت.
      I look forward to hearing from you. = منتظر پاسخ شما هستم.
    explanation: |
      کالایی خراب به دستتان رسیده است. نامهٔ شما باید به چهار پرسش کارمند پاسخ بدهد: موضوع چیست؟ چه شد؟ چه می‌خواهید؟ تا کی؟ برای هر کدام یکی دو جمله بنویسید.

      **موضوع.** با `I am writing to complain about` شروع کنید و شمارهٔ سفارش را بدهید. اگر به نامه‌ای پاسخ می‌دهید، بنویسید `With reference to your letter`. برای اعتراض به جریمه یا تصمیم اداری، فعل `appeal against` را بگذارید.

      **شرح.** تاریخ و واقعیت بنویسید، نه توهین. کالا `faulty` است و `under warranty`. مجهولِ `I was charged` کسی را متهم نمی‌کند و `failed to` یعنی کاری را که باید، نکردند. مدرک را با `Please find attached` بفرستید.

      **خواسته.** `refund` یعنی پس گرفتن پول، `replacement` کالای جایگزین و `compensation` جبران خسارت. درخواست را با `I would be grateful if you could` بنویسید.

      **مهلت.** `within` یعنی «ظرفِ». گام بعدی را با `Otherwise` و `no choice but to` آرام اعلام کنید.

      اگر نام گیرنده را نمی‌دانید، در رسم بریتانیا با `Yours faithfully` و در آمریکا با `Sincerely` امضا کنید. پاسخی که با `We regret to inform you` شروع شود خبر بد دارد.
    examples: |
      The screen is faulty. = صفحه‌نمایش معیوب است.
      I would like a full refund. = می‌خواهم همهٔ پولم را پس بگیرم.
      I was charged for a meal I did not order. = پول غذایی را از من گرفتند که سفارش نداده بودم.
      The driver failed to arrive. = راننده نیامد.
      I wish to appeal against this fine. = می‌خواهم به این جریمه اعتراض کنم.
      Please find attached a photo of the damage. = عکس خسارت پیوست است.
    practice:
      - fill: I am writing to complain ___ the noise.
        answer: (about|of)
        why: موضوع شکایت با `about` می‌آید.
      - choose: You want a new kettle instead of the broken one. You ask for a ___.
        options: replacement | refund | receipt
        answer: replacement
        why: کالای جایگزین می‌خواهید، نه پول.
      - fill: Please repair it ___ five days.
        hint: «ظرفِ»
        answer: (within|in)
        why: مهلت با `within` می‌آید.
      - choose: I look forward to ___ your answer.
        options: receiving | receive | received
        answer: receiving
        why: اینجا `to` حرف اضافه است.
    summary: موضوع، شرح، خواسته و مهلت را به همین ترتیب بنویسید و مدرک را پیوست کنید.
  - kind: contrast
    explanation: |
      نامهٔ اداری فارسی با «احتراماً به استحضار می‌رساند» شروع می‌شود و با «دستور مقتضی صادر فرمایید» تمام. در انگلیسی نه ستایش لازم است و نه خواهش عاجزانه. خودتان را `I` بنامید، موضوع را در جملهٔ اول بگویید و دقیقاً بنویسید چه می‌خواهید.

      برابرهای کاربردی این‌ها هستند:

      - «عطف به»: `With reference to`
      - «شکایت دارم از»: `I am writing to complain about`
      - «به رأی اعتراض دارم»: `I wish to appeal against the decision`
      - «به پیوست تقدیم می‌شود»: `Please find attached`
      - «خواهشمند است»: `I would be grateful if you could`
      - «ظرف یک هفته»: `within a week`
      - «در غیر این صورت ناچارم»: `Otherwise, I will have no choice but to`
      - «با تأسف به اطلاع می‌رساند»: `We regret to inform you`

      به‌جای «اقدام مقتضی» نام خواسته را ببرید: بازپرداخت (`refund`)، جایگزین (`replacement`) یا غرامت (`compensation`، ناشمار).

      خشم را هم به واقعیت ترجمه کنید. «جنستان آشغال است» می‌شود `faulty`، «دزدید» می‌شود `I was charged too much` و «عین خیالتان نیست» می‌شود `you failed to reply`. اگر ضمانت دارد، بنویسید `under warranty`.

      پایان نامه: `I look forward to hearing from you`، و برای گیرندهٔ ناشناس `Yours faithfully` در بریتانیا یا `Sincerely` در آمریکا.
    examples: |
      I am writing to complain about my water bill. = برای شکایت از قبض آبم می‌نویسم.
      With reference to your email of 2 June, I accept the offer. = عطف به ایمیل دوم ژوئن شما، پیشنهاد را می‌پذیرم.
      The phone is still under warranty. = تلفن هنوز ضمانت دارد.
      I would be grateful if you could review my case. = خواهشمندم پروندهٔ مرا بازبینی کنید.
      I expect compensation for the lost suitcase. = انتظار دارم غرامت چمدان گم‌شده پرداخت شود.
      We regret to inform you that the course is full. = با تأسف به اطلاع می‌رسانیم که ظرفیت دوره پر است.
    practice:
      - choose: برابر طبیعیِ «به پیوست تقدیم می‌شود» کدام است؟
        options: Please find attached | I present to your presence | It is gifted with this
        answer: Please find attached
        why: این عبارت ثابت نامه‌های رسمی است.
      - fill: The shop failed ___ send my order.
        answer: to
        why: پس از `fail` مصدر می‌آید.
      - fill: I have no choice ___ to cancel.
        answer: (but|except|other than)
        why: «جز» در این عبارت `but` است.
      - choose: The lamp does not work; it is ___.
        options: faulty | grateful | attached
        answer: faulty
        why: کالای معیوب `faulty` است.
    summary: تعارف اداری را ترجمه نکنید. با لحنی آرام واقعیت را بگویید و خواسته‌ای مشخص بنویسید.
mistakes: |
  I want to complain from your service. = I want to complain about your service. = در فارسی «شکایت از» می‌گوییم.
  Please order the necessary action. = Please refund the full amount. = «دستور اقدام مقتضی» در انگلیسی مبهم است و خواسته را نمی‌گوید.
  I ask for a compensation. = I ask for compensation. = «خسارتی» در فارسی شمردنی است، ولی این واژه ناشمار است.
flashcards: |
  faulty = معیوب = The cable was faulty.
  a full refund = بازپرداخت کامل = They gave me a full refund.
  replacement = کالای جایگزین = The replacement came quickly.
  compensation = غرامت، جبران خسارت = Passengers received compensation.
  under warranty = دارای ضمانت = Is the camera under warranty?
  fail to = کاری را که باید، نکردن = They often fail to answer.
  with reference to = عطف به = I am writing with reference to your notice.
  appeal against = به رأی یا تصمیمی اعتراض کردن = You may appeal against the result.
  have no choice but to = چاره‌ای نداشتن جز = We have no choice but to move.
  We regret to inform you = با تأسف به اطلاع می‌رسانیم = We regret to inform you of a delay.
  take the matter further = موضوع را از مراجع بالاتر پیگیری کردن = I may take the matter further.
