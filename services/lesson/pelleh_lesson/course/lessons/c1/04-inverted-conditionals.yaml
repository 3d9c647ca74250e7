title: شرط بدون «اگر»
stage: تأکید و ایجاز
objective: می‌توانم سه نوع شرط را با وارونگی و با جایگزین‌های `if` در نامه یا توافقی رسمی بیان کنم.
topics:
  should-were: شرط وارونه با `Should` و `Were`
  had: شرط گذشته با `Had`
  alternatives: جایگزین‌هایی مثل `provided`، `but for` و `otherwise`
skills: [grammar, writing]
goals: [work, study, emigration]
methods:
  - kind: discovery
    passage: |
      Should you wish to cancel, please write to us. = چنانچه مایل به لغو هستید، لطفاً به ما نامه بنویسید.
      Were we to raise the rent, we would tell you first. = اگر قرار بود اجاره را بالا ببریم، اول به شما می‌گفتیم.
      Had you reported the leak, we would have fixed it. = اگر نشتی را گزارش کرده بودید، تعمیرش می‌کردیم.
      Pets are allowed provided that they are quiet. = حیوان خانگی مجاز است، به شرط آنکه بی‌صدا باشد.
      Please pay by Friday; otherwise, a fee will apply. = لطفاً تا جمعه بپردازید؛ وگرنه جریمه تعلق می‌گیرد.
    explanation: |
      این نامهٔ صاحب‌خانه پنج شرط دارد و حتی یک `if` ندارد. سه جملهٔ اول شبیه سؤال شروع می‌شوند: `Should`، `Were` و `Had` پیش از فاعل نشسته‌اند و همین جابه‌جایی معنی «اگر» می‌دهد.

      نیمهٔ دوم هر جمله را ببینید. `Should` با فعل ساده به درخواست یا `will` می‌رسد، پس شرطی ممکن است و معنی «باید» ندارد. `Were` (تنها، یا با `to` و فعل) به `would` می‌رسد، پس فرضی است. `Had` با قسمت سوم به `would have` می‌رسد، پس گذشته‌ای است که رخ نداده. برای منفی، `not` را جدا و پس از فاعل بگذارید: `Had you not called`.

      دو جملهٔ آخر راه دیگری رفته‌اند. `provided that`، مثل `as long as` و `on condition that`، یعنی «به شرط آنکه» و برای آینده فعل حال می‌گیرد. `otherwise` یعنی «وگرنه»، `unless` یعنی «مگر اینکه» و `supposing` یعنی «فرض کنیم».

      برای «اگر فلان چیز نبود» هم سه راه هست که همه اسم می‌گیرند: `But for`، `Were it not for` برای حال و `Had it not been for` برای گذشته.
    examples: |
      Should it rain, we will meet indoors. = چنانچه باران ببارد، داخل ساختمان دیدار می‌کنیم.
      Were I younger, I would join you. = اگر جوان‌تر بودم، با شما می‌آمدم.
      Had you not called, I would have overslept. = اگر زنگ نزده بودید، خواب می‌ماندم.
      But for the fog, we would have landed on time. = اگر مه نبود، سر وقت فرود می‌آمدیم.
      You can stay as long as you help. = می‌توانی بمانی، به شرط اینکه کمک کنی.
      Were it not for my cat, I would be lonely. = اگر گربه‌ام نبود، تنها بودم.
    practice:
      - choose: ___ you change your mind, the offer will remain open.
        options: Should | Had | Were
        answer: Should
        why: شرط ممکن با `Should` و فعل ساده می‌آید.
      - fill: ___ we left earlier, we would have caught the ferry.
        hint: یک واژه؛ بدون `if`
        answer: Had
        why: گذشتهٔ رخ‌نداده با `Had` وارونه می‌شود.
      - fill: Were the museum ___ close, the town would lose its visitors.
        answer: to
        why: فرضِ آینده با `Were … to` می‌آید.
      - choose: Wear a hat; ___, you will get ~burned/burnt~.
        options: otherwise | provided | unless
        answer: otherwise
        why: «وگرنه» همان `otherwise` است.
    summary: وارونگیِ `Should`، `Were` و `Had` جای `if` را می‌گیرد. `provided` شرط می‌گذارد و `but for` یعنی «اگر … نبود».
  - kind: contrast
    explanation: |
      فارسی برای رسمی کردن شرط، واژه را عوض می‌کند: «اگر» می‌شود «چنانچه». انگلیسی `if` را برمی‌دارد و فعل کمکی را پیش از فاعل می‌برد. این کار فقط با `should`، `were` و `had` رایج است.

      - «چنانچه بخواهید» می‌شود `Should you want`. فعل همیشه ساده است، حتی برای سوم‌شخص.
      - «اگر بودم» می‌شود `Were I` و «اگر روزی می‌رفتم» می‌شود `Were I to go`. نتیجه با `would` می‌آید.
      - «اگر رفته بودم» می‌شود `Had I gone`. نتیجه با `would have` می‌آید. فارسی در هر دو حالت می‌گوید «می‌دیدم»، پس خودتان زمان را تشخیص دهید.

      «نـ» در فارسی به فعل می‌چسبد، اما اینجا `not` جدا و پس از فاعل می‌ماند: `Had I not gone`.

      چند برابرِ آماده هم به خاطر بسپارید. «به شرط آنکه»: `provided that`، `as long as` یا `on condition that`، همه بدون `will`. «مگر اینکه»: `unless`. «وگرنه»: `otherwise`. «فرض کنیم»: `supposing`. و «اگر کمک شما نبود»: `But for your help`؛ همین معنی را برای حال با `Were it not for` و برای گذشته با `Had it not been for` می‌گوییم.
    examples: |
      Should anyone ask, I am in the library. = چنانچه کسی پرسید، من در کتابخانه‌ام.
      Were she to resign, who would lead us? = اگر او استعفا می‌داد، چه کسی ما را رهبری می‌کرد؟
      Had I seen the sign, I would have stopped. = اگر تابلو را دیده بودم، می‌ایستادم.
      Had it not been for Amir, we would have ~gotten/got~ lost. = اگر امیر نبود، گم می‌شدیم.
      He was released on condition that he stayed in town. = آزادش کردند، به شرط آنکه در شهر بماند.
      Supposing it fails, what will you do? = فرض کنیم نگیرد؛ چه می‌کنید؟
    practice:
      - fill: Should the pain ___, see a dentist.
        hint: یک واژه به معنی «ادامه یافتن»
        answer: (continue|persist|last)
        why: پس از `Should` فعل ساده می‌آید.
      - choose: ___ braked, I would have hit the wall.
        options: Had I not | Did I not | Not had I
        answer: Had I not
        why: در شرط وارونه `not` پس از فاعل می‌آید.
      - fill: But ___ the scholarship, I could not have studied.
        answer: for
        why: عبارت `but for` یعنی «اگر … نبود».
      - translate: اگر ثروتمند بودم، سفر می‌کردم.
        hint: با `Were` شروع کنید.
        answer: Were I (rich|wealthy), I <would travel>.
        why: فرض حال با `Were` و نتیجه با `would` می‌آید.
    summary: برای شرط رسمی `if` را بردارید و `should`، `were` یا `had` را جلو ببرید؛ `not` پس از فاعل می‌ماند.
mistakes: |
  If had I known, I would have come. = Had I known, I would have come. = «اگر» از فارسی مانده است، در حالی که وارونگی جای آن را می‌گیرد.
  Had he studied, he would pass last year. = Had he studied, he would have passed last year. = «قبول می‌شد» در فارسی هم حال است و هم گذشته.
  Should she needs help, call me. = Should she need help, call me. = چون `should` به «چنانچه» ترجمه می‌شود، فعل کمکی بودنش فراموش می‌شود.
flashcards: |
  provided that = به شرط آنکه = You may go provided that you return by six.
  on condition that = مشروط بر اینکه = I lent it on condition that she took care of it.
  but for = اگر … نبود = But for you, I would have given up.
  were it not for = اگر … نبود (اکنون) = Were it not for the wind, it would be warm.
  had it not been for = اگر … نبود (در گذشته) = Had it not been for the dog, we would have slept on.
  supposing = فرض کنیم = Supposing you won, would you quit?
  should the need arise = چنانچه لازم شود = We can hire more staff should the need arise.
  in the event of = در صورتِ = In the event of fire, use the stairs.
  contingency plan = برنامهٔ روز مبادا = Every team needs a contingency plan.
  with hindsight = حالا که به گذشته نگاه می‌کنم = With hindsight, it was a poor choice.
