title: سخنوری و مناظره
stage: سبک و صدای شخصی
objective: می‌توانم در مناظره با یک شگرد بلاغی موضع بگیرم، استدلال حریف را مؤدبانه رد کنم و مغالطه را نام ببرم.
topics:
  devices: سه‌گانه، تکرار آغازین، تقابل و پرسش بلاغی
  rebuttal: پذیرش محدود و رد استدلال
  fallacies: شناختن مغالطه‌ها
skills: [speaking, vocabulary]
goals: [study, work]
builds_on: c2-05
methods:
  - kind: task
    explanation: |
      یک دقیقه وقت دارید از «مرکز شهرِ بدون خودرو» دفاع کنید. سخن را در سه حرکت بسازید و بلند بگویید: **توجه را بگیرید، پاسخ بدهید، خطای استدلال را نشان دهید.**

      **۱. آغاز.** سخنرانی فارسی اغلب با مقدمه و شعر شروع می‌شود؛ اینجا یک‌راست سراغ موضع بروید. پرسشی کنید که جوابش روشن است (`rhetorical question`)، سه چیز هم‌ساخت بشمارید (`tricolon`)، آغاز چند جمله را تکرار کنید (`anaphora`) یا دو فکر را رو در روی هم بگذارید (`antithesis`). پیش از جزء آخر مکث کنید.

      **۲. پاسخ.** با `I grant you that` کمی بپذیرید و با `it does not follow that` نتیجه را رد کنید. مخالفت رسمی `I take issue with` است. حرف نامربوط `beside the point` است، استدلال سست `does not hold water`، و بار اثبات (`burden of proof`) بر دوش مدعی است.

      **۳. مغالطه.** اگر حرفتان را تحریف کردند تا راحت ردش کنند، `straw man` است. حمله به شخص `ad hominem` است، «یا این یا فاجعه» `false dilemma`، زنجیرهٔ پیامدهای بی‌دلیل `slippery slope`، و عوض کردن موضوع `red herring`.
    examples: |
      Who wants to breathe smoke? = چه کسی دلش می‌خواهد دود تنفس کند؟
      Our streets will be cleaner, quieter and safer. = خیابان‌هایمان پاکیزه‌تر، آرام‌تر و امن‌تر خواهد شد.
      We are not closing roads but opening a city. = ما خیابان نمی‌بندیم؛ شهری را باز می‌کنیم.
      I grant you that buses are slow, but it does not follow that cars are the answer. = قبول دارم که اتوبوس کند است، ولی نتیجه نمی‌شود که چاره خودروست.
      My age is beside the point. = سن من ربطی به بحث ندارد.
      That is a straw man; I never proposed banning ambulances. = این تحریف حرف من است؛ هرگز نگفتم آمبولانس ممنوع شود.
    practice:
      - choose: The plan will cut noise, save fuel and ___.
        options: protect children | protecting children | children are protected
        answer: protect children
        why: سه جزء باید هم‌ساخت باشند.
      - fill: I must take issue ___ those figures.
        answer: with
        why: این عبارت مخالفت رسمی است.
      - choose: حریف می‌گوید `Ban cars today, and tomorrow they will ban walking.` کدام مغالطه است؟
        options: ad hominem | slippery slope | red herring
        answer: slippery slope
        why: پیامدی افراطی را بی‌دلیل حتمی گرفته است.
      - translate: قبول دارم که سخت است.
        hint: از `grant` استفاده کنید.
        answer: I <grant> (you|) that it is (hard|difficult|tough).
        why: با این عبارت فقط یک نکته را واگذار می‌کنید.
    summary: با یک شگرد کوتاه آغاز کنید، نکتهٔ درست حریف را بپذیرید و نشان دهید نتیجه‌اش از آن برنمی‌آید.
  - kind: discovery
    passage: |
      Ava: Libraries give us books. Libraries give us warmth. Libraries give us each other. = آوا: کتابخانه به ما کتاب می‌دهد. کتابخانه به ما گرما می‌دهد. کتابخانه ما را به هم می‌رساند.
      Ben: Either we close them or the town goes bankrupt. = بن: یا می‌بندیمشان یا شهر ورشکست می‌شود.
      Ava: That is a false dilemma. I grant you they cost money, but is ignorance free? = آوا: این دوراهی کاذب است. قبول دارم خرج دارند، ولی مگر نادانی مجانی است؟
      Ben: What would a poet know about budgets? And what about the potholes? = بن: شاعر از بودجه چه می‌داند؟ تازه، چاله‌های خیابان چه می‌شود؟
      Ava: The first is ad hominem, the second a red herring. The burden of proof is on you. = آوا: اولی حمله به شخص است و دومی رد گم کردن. بار اثبات با شماست.
      Ava: Knowledge is dear, but ignorance is dearer. = آوا: دانش گران است، ولی نادانی گران‌تر.
    explanation: |
      چرا حرف آوا در گوش می‌ماند و حرف بن نه؟ مناظره را بلند بخوانید و ببینید هر کدام با **شکل جمله** و با **منطق** چه می‌کنند.

      در سطر اول چه تکرار شده و چند بار؟ تکرار آغاز جمله `anaphora` است و سه جزء هم‌ساخت `tricolon`؛ چیزی شبیه موازنه در نثر سعدی. آیا آوا برای پرسشش منتظر جواب است؟ نه، این `rhetorical question` است. سطر آخر هم دو ضد را در دو کفه می‌گذارد: `antithesis`.

      بن سه خطا می‌کند: فقط دو راه نشان می‌دهد، به گوینده می‌تازد و موضوع را عوض می‌کند. نام هر سه را در پاسخ‌های آوا پیدا کنید. اگر حرف آوا را کاریکاتور می‌کرد، `straw man` بود، و اگر از یک گام کوچک زنجیره‌ای از فاجعه می‌ساخت، `slippery slope`.

      آوا نمی‌گوید «اشتباه می‌کنید». اول با `I grant you` چیزی را می‌پذیرد و بعد فقط به استدلال می‌پردازد. او می‌توانست بگوید `I take issue with that` (ایراد دارم)، `it does not follow` (چنین نتیجه‌ای نمی‌دهد)، `that is beside the point` (بی‌ربط است) یا `it does not hold water` (پایه ندارد).
    examples: |
      We came, we listened, we learned. = آمدیم، شنیدیم، آموختیم.
      If not now, when? = اگر حالا نه، پس کی؟
      They promised much and delivered little. = بسیار وعده دادند و اندک عمل کردند.
      I take issue with the word "waste". = به واژهٔ «اتلاف» ایراد دارم.
      That excuse does not hold water. = آن بهانه پایه و اساسی ندارد.
      It is popular, but it does not follow that it is right. = پرطرفدار است، ولی نتیجه نمی‌شود که درست است.
    practice:
      - choose: در `Small in size, great in spirit` کدام شگرد هست؟
        options: antithesis | anaphora | tricolon
        answer: antithesis
        why: دو ضد در دو ساخت برابر آمده‌اند.
      - fill: The talk of parking fees is a red ___; our subject is schools.
        answer: herring
        why: این اصطلاح یعنی موضوعی که حواس را پرت می‌کند.
      - fill: Who paid for lunch is beside the ___.
        answer: point
        why: یعنی به بحث ربطی ندارد.
      - choose: جملهٔ `Ignore him; he cannot even dress properly` کدام مغالطه است؟
        options: false dilemma | ad hominem | slippery slope
        answer: ad hominem
        why: به‌جای استدلال، شخص هدف گرفته شده است.
    summary: تکرار، سه‌گانه و تقابل سخن را ماندگار می‌کنند. در پاسخ، به استدلال بپردازید، نه به شخص.
mistakes: |
  I have issue to your claim. = I take issue with your claim. = «ایراد داشتن به» واژه‌به‌واژه ترجمه شده است.
  It does not result that we should stop. = It does not follow that we should stop. = «نتیجه نمی‌شود» در استدلال با `follow` می‌آید.
  We want jobs, homes and to be respected. = We want jobs, homes and respect. = در ترجمهٔ ذهنی مصدر فارسی را کنار اسم می‌گذاریم و هم‌ساختی سه‌گانه به هم می‌خورد.
flashcards: |
  tricolon = سه‌گانهٔ هم‌ساخت = She ended with a ringing tricolon.
  anaphora = تکرار آغاز جمله‌ها = Anaphora gives a speech its pulse.
  antithesis = تقابل = The slogan rests on a neat antithesis.
  I grant you = قبول دارم که = I grant you the timing is poor.
  take issue with = ایراد گرفتن به = Historians take issue with this account.
  it does not follow = چنین نتیجه‌ای نمی‌دهد = He is rich, but it does not follow that he is wise.
  hold water = پایه و اساس داشتن = Does the alibi hold water?
  burden of proof = بار اثبات = The burden of proof lies with the accuser.
  straw man = مغالطهٔ پهلوان‌پنبه = She is knocking down a straw man.
  ad hominem = حمله به شخص = Let us avoid ad hominem remarks.
  false dilemma = دوراهی کاذب = Jobs or clean air is a false dilemma.
  slippery slope = مغالطهٔ سراشیبی لغزنده = He sees a slippery slope in every reform.
  red herring = نکتهٔ انحرافی = The missing glove was a red herring.
