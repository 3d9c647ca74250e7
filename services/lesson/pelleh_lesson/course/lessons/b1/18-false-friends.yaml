title: واژه‌هایی که انگلیسی به نظر می‌رسند
stage: دقیق‌تر گفتن و شنیدن
objective: می‌توانم به‌جای وام‌واژه‌های گمراه‌کنندهٔ فارسی، مثل کلاسور و مانتو، واژهٔ درست انگلیسی را به کار ببرم.
topics:
  loanwords: وام‌واژه‌هایی که انگلیسی نیستند
  false-friends: واژه‌هایی که در انگلیسی معنای دیگری دارند
  in-context: واژهٔ درست در خرید و تعمیر
skills: [vocabulary, speaking]
goals: [everyday, travel, emigration]
builds_on: b1-04
methods:
  - kind: contrast
    explanation: |
      هر واژهٔ فرنگی در فارسی، انگلیسی نیست. بسیاری از آن‌ها از فرانسوی یا روسی آمده‌اند و بعضی هم در راه معنایشان عوض شده است. اگر آن‌ها را با لهجهٔ انگلیسی بگویید، شنونده یا نمی‌فهمد یا چیز دیگری می‌فهمد.

      **گروه اول را باید کامل عوض کنید.** کلاسور `binder` است، مانتو `long coat`، کراوات `tie`، شوفاژ `radiator`، فاکتور `invoice`، پریز `socket`، سشوار `hair dryer`، آسانسور `~elevator/lift~` و کنکور `entrance exam`.

      **گروه دوم خطرناک‌ترند**، چون در انگلیسی هستند ولی معنای دیگری دارند:

      - ماشینِ سواری `car` است؛ `machine` یعنی دستگاه.
      - لاستیک چرخ `~tire/tyre~` است؛ `elastic` یعنی کش.
      - کت `jacket` است؛ `coat` بیشتر یعنی پالتو.
      - نایلونِ خرید `plastic bag` است؛ `nylon` فقط نام جنس است.
      - آدم سمپاتیک `likeable` است؛ `sympathetic` یعنی همدل.
      - آژانسی که خبر می‌کنید `taxi` است؛ `agency` یعنی دفتر خدماتی.

      `factor` هم یعنی «عامل» و `prize` یعنی «جایزه». هر وقت شک کردید، واژه را در لغت‌نامهٔ تصویری ببینید یا کاربردش را توضیح بدهید.
    examples: |
      My notes are in the blue binder. = یادداشت‌هایم در کلاسور آبی است.
      She wore a long coat to the office. = با مانتو به اداره رفت.
      We came by car. = با ماشین آمدیم.
      He passed the university entrance exam. = در کنکور قبول شد.
      Our new teacher is very likeable. = معلم جدیدمان خیلی دوست‌داشتنی است.
      Price is an important factor. = قیمت عامل مهمی است.
    practice:
      - choose: He wore a white shirt and a red ___ around his neck.
        options: tie | binder | socket
        answer: tie
        why: کراوات `tie` است.
      - fill: I dry my socks on the ___ in winter.
        hint: «شوفاژ»
        answer: (radiator|heater)
        why: «شوفاژ» واژه‌ای فرانسوی است.
      - choose: واژهٔ `elastic` یعنی چه؟
        options: کش | لاستیک چرخ | کیسهٔ خرید
        answer: کش
        why: لاستیک چرخ واژهٔ دیگری دارد.
      - translate: سشوار خراب است.
        answer: The <(hair dryer|hairdryer|blow dryer)> (is broken|does not work|is not working).
        why: سشوار یعنی موخشک‌کن.
    summary: وام‌واژه را خودبه‌خود انگلیسی فرض نکنید. بعضی در انگلیسی نیستند و بعضی معنای دیگری دارند.
  - kind: discovery
    passage: |
      Farid: My machine has a problem. = فرید: «مَشین» من مشکل دارد.
      Host: Your washing machine? = میزبان: ماشین لباس‌شویی‌تان؟
      Farid: No, outside! The black thing on the wheel has no air. = فرید: نه، بیرون! آن چیز سیاه روی چرخ باد ندارد.
      Host: Oh, your car has a flat ~tire/tyre~! Shall I call a taxi? = میزبان: آهان، لاستیک ماشینتان پنچر است! آژانس بگیرم؟
      Farid: Yes. And where is the prize for my phone? = فرید: بله. و «پرایز» برای گوشی‌ام کجاست؟
      Host: A prize is for winners. You need a socket! = میزبان: «پرایز» مال برنده‌هاست. شما پریز می‌خواهید!
    explanation: |
      فرید دستور زبان را درست می‌گوید، ولی دو بار میزبان را گیج می‌کند. چرا؟ چون به واژه‌هایی اعتماد کرده که در فارسی خارجی به گوش می‌رسند. `machine` در انگلیسی «دستگاه» است و `prize` «جایزه».

      ببینید چه چیزی نجاتش داد: شکل و کاربرد وسیله را توضیح داد و واژهٔ درست را از میزبان شنید. حالا شما از روی توضیح حدس بزنید و بعد پاسخ را بخوانید.

      - برگه‌ها را با حلقه نگه می‌دارد: `binder`، یعنی کلاسور.
      - اتاق را گرم می‌کند: `radiator`، یعنی شوفاژ.
      - مو را خشک می‌کند: `hair dryer`.
      - شما را به طبقهٔ بالا می‌برد: `~elevator/lift~`.
      - مبلغ خرید رویش نوشته شده: `invoice`؛ واژهٔ `factor` یعنی «عامل».
      - خرید را در آن می‌گذارید: `plastic bag`، نه `nylon`.

      در لباس‌فروشی، کت `jacket`، کراوات `tie` و مانتو `long coat` است. کنکور را `entrance exam` بگویید. دو دام آخر: `agency` دفتر خدماتی است، نه تاکسی؛ و `sympathetic` یعنی همدل، در حالی که آدم دوست‌داشتنی `likeable` است.
    examples: |
      There is a socket behind the sofa. = پشت مبل یک پریز هست.
      Take the ~elevator/lift~ to the sixth floor. = با آسانسور به طبقهٔ ششم بروید.
      This machine makes coffee. = این دستگاه قهوه درست می‌کند.
      The company sent us an invoice. = شرکت برایمان فاکتور فرستاد.
      This jacket goes with your tie. = این کت به کراواتتان می‌آید.
      She was sympathetic when I lost my job. = وقتی کارم را از دست دادم، با من همدلی کرد.
    practice:
      - choose: We booked the tour at a travel ___.
        options: agency | taxi | factor
        answer: agency
        why: "`agency` دفتر خدماتی است."
      - fill: Put the wet towel in a plastic ___.
        hint: «نایلون»
        answer: bag
        why: کیسه را `plastic bag` می‌گویند.
      - choose: Farid parked his ___ by the gate.
        options: car | machine | elastic
        answer: car
        why: خودرو `car` است.
      - translate: جایزه کجاست؟
        answer: Where is the <(prize|award)>?
        why: "`prize` جایزه است، نه پریز."
    summary: اگر شنونده گیج شد، کاربرد وسیله را توضیح بدهید و واژهٔ درست را از او یاد بگیرید.
mistakes: |
  I drive my machine to work. = I drive my car to work. = «ماشین» در فارسی خودرو هم هست.
  Please give me the factor. = Please give me the invoice. = «فاکتور» از فرانسوی آمده است.
  I called an agency to go home. = I called a taxi to go home. = «آژانس» در فارسی معنای تاکسی تلفنی گرفته است.
flashcards: |
  binder = کلاسور = This binder has four rings.
  long coat = مانتو، پالتوی بلند = Her long coat has big pockets.
  tie = کراوات = I never wear a tie.
  radiator = شوفاژ = The radiator is under the window.
  invoice = فاکتور = Pay the invoice by Monday.
  socket = پریز = Don't touch the socket.
  entrance exam = کنکور، آزمون ورودی = The entrance exam is in July.
  ~tire/tyre~ = لاستیک چرخ = The front ~tire/tyre~ needs air.
  hair dryer = سشوار = Every room has a hair dryer.
  plastic bag = نایلون، کیسهٔ پلاستیکی = I reuse every plastic bag.
  sympathetic = همدل = The nurse gave me a sympathetic smile.
  likeable = دوست‌داشتنی، سمپاتیک = He is a likeable man.
  factor = عامل = Luck was a factor.
  agency = دفتر خدماتی = She works for a news agency.
