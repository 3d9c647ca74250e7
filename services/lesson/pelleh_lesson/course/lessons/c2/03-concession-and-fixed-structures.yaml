title: پذیرفتن و باز مخالفت کردن
stage: ظرافت‌های دستور و معنا
objective: می‌توانم با ساخت‌هایی مانند `much as`، `albeit` و `be that as it may` نکته‌ای را بپذیرم و حرف خودم را رسمی و دقیق بزنم.
topics:
  concessive-clauses: بندهای `much as`، `try as` و صفت با `as`
  concessive-phrases: عبارت‌های `albeit`، `notwithstanding` و `for all`
  formulas: قالب‌های ثابت رسمی
skills: [grammar, writing]
goals: [study, work]
methods:
  - kind: task
    passage: |
      Much as we admire your design, we cannot fund it. = با آنکه طرحتان را بسیار می‌پسندیم، نمی‌توانیم هزینه‌اش را بدهیم.
      Ingenious as it is, it would cost too much. = هرچند مبتکرانه است، بیش از حد خرج برمی‌دارد.
      Try as we might, we could not make the figures work. = هرچه کوشیدیم، حساب‌ها جور درنیامد.
      You say that costs will fall. Be that as it may, our budget is fixed. = می‌گویید هزینه‌ها پایین می‌آید. حتی اگر چنین باشد، بودجهٔ ما ثابت است.
      We can offer a grant, albeit a small one. = می‌توانیم کمک‌هزینه‌ای بدهیم، هرچند اندک.
    explanation: |
      باید طرحی را رد کنید و صاحبش را نرنجانید. راهش این است: **اول چیزی را بپذیرید، بعد حرف خود را بزنید**، و برخلاف «هرچند… ولی» در فارسی، میان دو بخش `but` نگذارید.

      **گام اول، همدلی:** `Much as` را با فعل‌های احساس و خواستن بیاورید.

      **گام دوم، حُسن طرح:** صفت را اول بگذارید و سپس `as` یا `though`، فاعل و فعل را. راه دیگر `However` و بلافاصله صفت است. برای تلاش بی‌نتیجه بنویسید `Try as we might`.

      **گام سوم، فشرده کردن:** `albeit` پیش از صفت، قید یا عبارت کوتاه می‌آید، نه جملهٔ کامل. `for all` و `notwithstanding` یعنی «با وجودِ» و اسم می‌گیرند؛ دومی بعد از اسم هم می‌نشیند.

      **گام چهارم، بستن بحث** با قالب‌هایی که هیچ واژه‌شان عوض نمی‌شود:
      - `Be that as it may`: حتی اگر چنین باشد
      - `Suffice it to say`: همین بس که
      - `Far be it from me to`: من در جایگاهی نیستم که
      - `come what may`: هرچه پیش آید
      - `so be it`: باشد، می‌پذیرم
      - `if need be`: اگر لازم شود
    examples: |
      Tired as she was, she kept working. = با آنکه خسته بود، به کار ادامه داد.
      However cheap it is, we do not need it. = هرقدر هم ارزان باشد، لازمش نداریم.
      For all his wealth, he lives simply. = با همهٔ ثروتش ساده زندگی می‌کند.
      The rain notwithstanding, the match went ahead. = با وجود باران، مسابقه برگزار شد.
      Suffice it to say that we were not invited back. = همین بس که دیگر دعوتمان نکردند.
      We will work all night if need be. = اگر لازم شود، تمام شب کار می‌کنیم.
    practice:
      - fill: ___ as I would like to stay, I have a train to catch.
        answer: Much
        why: با فعل خواستن، `Much as` یعنی «با آنکه خیلی».
      - choose: The patient is improving, ___ gradually.
        options: for all | albeit | much as
        answer: albeit
        why: پیش از یک قید تنها `albeit` می‌آید.
      - fill: If they want to cancel, so ___ it.
        answer: be
        why: قالب `so be it` صرف نمی‌شود.
      - translate: با آنکه کوچک است، راحت است.
        hint: با `Small` شروع کنید.
        answer: Small <(as|though)> it (is|may be), it is comfortable.
        why: صفت، سپس `as` یا `though`، و بدون `but`.
    summary: نکتهٔ طرف مقابل را با `Much as`، صفت و `as`، یا `albeit` بپذیرید و بدون `but` ادامه دهید. قالب‌های ثابت را دست نزنید.
  - kind: contrast
    explanation: |
      فارسی بیشتر «پذیرفتن‌ها» را با «هرچند» و «با اینکه» می‌سازد. انگلیسیِ رسمی ابزار را بر پایهٔ **چیزی که بعدش می‌آید** انتخاب می‌کند: جمله، اسم یا فقط یک صفت. در هیچ‌کدام «ولی»ِ فارسی ترجمه نمی‌شود.

      - «با اینکه خیلی دوست دارم» می‌شود `Much as I like`.
      - «عجیب هم که باشد» می‌شود `Odd as it is` یا `Odd though it is`؛ اینجا ترتیب به فارسی شبیه است.
      - «هرقدر هم سخت باشد» می‌شود `However hard it is`؛ صفت به `However` می‌چسبد.
      - «هرچه کرد» می‌شود `Try as he might`.
      - «با همهٔ عیب‌هایش» واژه‌به‌واژه نیست: `for all its faults`. رسمی‌ترش `notwithstanding` است، پیش یا پس از اسم و بدون `of`.
      - «هرچند کوتاه»، بدون فعل، می‌شود `albeit brief`.

      ما هم عبارت‌های کهنه‌ای مثل «هرچه بادا باد» داریم که کسی صرفشان نمی‌کند. همتاهای انگلیسی نیز فعل را ساده نگه می‌دارند: `come what may` (هرچه بادا باد)، `so be it` (چنین باد)، `be that as it may` (گیرم که چنین باشد)، `suffice it to say` (همین بس که)، `if need be` (در صورت لزوم) و `far be it from me to` (قصد جسارت ندارم)، که معمولاً درست پیش از یک انتقاد می‌آید.
    examples: |
      The visit was pleasant, albeit brief. = دیدار دلپذیری بود، هرچند کوتاه.
      Much as I like cats, I cannot keep one. = با اینکه خیلی گربه دوست دارم، نمی‌توانم نگه دارم.
      Odd though it sounds, the story is true. = هرچند عجیب به نظر می‌رسد، ماجرا واقعی است.
      Try as he might, he could not lift the box. = هرچه کرد، نتوانست جعبه را بلند کند.
      I will be there, come what may. = هرچه پیش آید، خودم را می‌رسانم.
      Far be it from me to interfere, but the soup is burning. = قصد دخالت ندارم، ولی سوپ دارد می‌سوزد.
    practice:
      - choose: ___ its faults, the old car never let us down.
        options: Albeit | For all | Much as
        answer: For all
        why: پیش از اسم، `for all` یعنی «با همهٔ».
      - fill: Be that as it ___, the deadline stands.
        answer: may
        why: این قالب ثابت است.
      - choose: However ___, I always miss the bus.
        options: I leave early | early I leave | early do I leave
        answer: early I leave
        why: قید بلافاصله پس از `However` می‌آید و وارونگی نداریم.
      - fill: ___ it to say, the cake did not survive the journey.
        hint: «همین بس که»
        answer: Suffice
        why: فعل در این قالب ساده می‌ماند.
    summary: پیش از جمله `much as` یا صفت و `as`، پیش از اسم `for all` یا `notwithstanding`، و پیش از صفت تنها `albeit` بیاورید.
mistakes: |
  Much as I love Rasht, but I must move. = Much as I love Rasht, I must move. = در فارسی «با اینکه» و «ولی» با هم می‌آیند، در انگلیسی نه.
  He came, albeit he was ill. = He came, although he was ill. = «هرچند» جملهٔ کامل هم می‌گیرد، ولی `albeit` در نثر امروز با عبارت کوتاه می‌آید.
  Notwithstanding of the cost, we agreed. = Notwithstanding the cost, we agreed. = کسرهٔ «با وجودِ» را به‌اشتباه `of` ترجمه می‌کنیم.
flashcards: |
  much as = با آنکه خیلی = Much as I hate flying, I have to go.
  albeit = هرچند (پیش از عبارت کوتاه) = It is a solution, albeit a costly one.
  notwithstanding = با وجودِ = Notwithstanding the delay, spirits were high.
  for all its faults = با همهٔ عیب‌هایش = For all its faults, the system works.
  try as I might = هرچه کوشیدم = Try as I might, I could not whistle.
  be that as it may = حتی اگر چنین باشد = Be that as it may, we need an answer.
  suffice it to say = همین بس که = Suffice it to say that he ~apologized/apologised~.
  far be it from me = من در جایگاهی نیستم که = Far be it from me to lecture you.
  strange as it seems = هرچند عجیب به نظر می‌رسد = Strange as it seems, she swims every day in winter.
  however hard = هرقدر هم سخت = However hard I scrub, the stain remains.
