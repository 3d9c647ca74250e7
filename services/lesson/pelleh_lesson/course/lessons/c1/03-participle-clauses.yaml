title: بندهای وجه وصفی
stage: تأکید و ایجاز
objective: می‌توانم دو جملهٔ هم‌فاعل را با وجه وصفی معلوم، مجهول یا کامل در یک جمله ادغام کنم.
topics:
  active: بند معلوم با `-ing`
  passive: بند مجهول با قسمت سوم فعل
  perfect: کار پیشین با `having`
  subject: یکی بودن فاعل دو بند
skills: [grammar, writing]
goals: [study, work]
methods:
  - kind: rule
    explanation: |
      اگر دو بند فاعل یکسان داشته باشند، می‌توانید حرف ربط و فاعلِ یکی را بردارید و فعلش را به وجه وصفی تبدیل کنید. نتیجه کوتاه‌تر و نوشتاری‌تر است و زمان، علت یا نتیجه را می‌رساند. برای انتخاب شکل فعل دو سؤال بپرسید: فاعل کار را انجام می‌دهد یا می‌پذیرد؟ و آیا کار زودتر تمام شده است؟

      - **انجام می‌دهد:** شکل `-ing`، مثل `Feeling ill, I left`. پس از ویرگولِ پایانی، نتیجه را هم می‌رساند.
      - **می‌پذیرد:** قسمت سوم، مثل `Built in 1900, the school …`.
      - **زودتر تمام شده:** `Having` با قسمت سوم؛ و اگر مجهول است `Having been` با قسمت سوم.
      - **منفی:** `Not` در آغاز می‌آید: `Not knowing` یا `Not having seen`.

      همین روش بند موصولی را هم کوتاه می‌کند: `people living here` و `goods made here`.

      دو احتیاط: در فارسی اداری می‌نویسند «نامه را خوانده و پاسخ داد»، ولی در انگلیسی میان دو بخش `and` یا `so` نمی‌آید. دیگر اینکه فاعلِ بند اصلی باید همان فاعلِ پنهان وجه وصفی باشد؛ `Walking home, the rain began` یعنی باران داشت قدم می‌زد!
    examples: |
      Feeling ill, I left early. = چون حالم بد بود، زود رفتم.
      Built in 1900, the school is still in use. = این مدرسه که در ۱۹۰۰ ساخته شده هنوز دایر است.
      Having saved enough, they opened a bakery. = پس از آنکه به‌اندازهٔ کافی پس‌انداز کردند، نانوایی باز کردند.
      Not knowing the way, we asked a farmer. = چون راه را بلد نبودیم، از کشاورزی پرسیدیم.
      Having been cheated once, she now reads every contract. = چون یک بار سرش کلاه رفته، حالا هر قراردادی را می‌خواند.
      The river rose, flooding the fields. = رودخانه بالا آمد و کشتزارها را زیر آب برد.
    practice:
      - choose: ___ from above, the lake looks like a heart.
        options: Seen | Seeing | Having seen
        answer: Seen
        why: دریاچه دیده می‌شود، پس قسمت سوم لازم است.
      - fill: ___ locked the shop, Hadi walked home.
        hint: یک واژه که تقدم کار را نشان دهد
        answer: Having
        why: کارِ تمام‌شده با `having` و قسمت سوم می‌آید.
      - fill: People ___ near airports often sleep badly.
        hint: یک واژه از فعل `live`
        answer: living
        why: مردم خودشان زندگی می‌کنند، پس معلوم است.
      - choose: Opening the curtains, ___.
        options: I saw the sea | the sea was visible | there was the sea
        answer: I saw the sea
        why: فاعل بند اصلی باید بازکنندهٔ پرده باشد.
    summary: معلوم با `-ing`، مجهول با قسمت سوم و کار پیشین با `having` می‌آید. فاعل دو بند باید یکی باشد.
  - kind: discovery
    passage: |
      Born in a desert town, Parvin grew up without a library. = پروین که در شهری کویری به دنیا آمده بود، بدون کتابخانه بزرگ شد.
      Wanting to change this, she began collecting books. = چون می‌خواست این وضع را عوض کند، شروع به جمع کردن کتاب کرد.
      Having filled her garage, she bought an old bus. = پس از آنکه پارکینگش را پر کرد، اتوبوسی کهنه خرید.
      Painted bright blue, the bus now visits ten villages. = اتوبوس که آبی روشن رنگ شده، حالا به ده روستا سر می‌زند.
    explanation: |
      در این زندگی‌نامه، ترجمهٔ فارسی پر از «چون»، «که» و «پس از آنکه» است. در انگلیسی این‌ها کجا رفته‌اند؟ شکل فعلِ آغاز جمله کار همه را کرده است و فاعل فقط یک بار، پس از ویرگول، آمده است.

      `Wanting` را با `Painted` مقایسه کنید. پروین خودش می‌خواهد، پس `-ing` داریم؛ اتوبوس را دیگران رنگ کرده‌اند، پس قسمت سوم. بنابراین `-ing` نشانهٔ زمان حال نیست، نشانهٔ معلوم بودن است. این دو شکل پس از اسم هم می‌آیند و جای `who is` یا `which was` را می‌گیرند. `-ing` در پایان جمله اغلب نتیجه را می‌گوید.

      چرا جملهٔ سوم `Having filled` دارد؟ چون پر شدن پارکینگ پیش از خرید تمام شده است. مجهولش `Having been filled` می‌شود. برای منفی کردن هر کدام، `Not` را اول بگذارید.

      آخرین کشف: چرا پس از `Painted bright blue` نوشته‌ایم `the bus` و نه `she`؟ چون خواننده فاعل بند اصلی را صاحب آن وصف می‌گیرد و پروین آبی نشده است! دقت کنید که هیچ `and` یا `so` هم دو بخش را وصل نکرده است.
    examples: |
      Smiling, the nurse handed me the baby. = پرستار لبخندزنان نوزاد را به دستم داد.
      Stored in a cool place, rice lasts for years. = برنج اگر در جای خنک نگهداری شود، سال‌ها می‌ماند.
      Not having eaten, he felt dizzy. = چون چیزی نخورده بود، سرش گیج رفت.
      The woman sitting by the door is my editor. = خانمی که کنار در نشسته ویراستار من است.
      Having been repaired, the clock runs perfectly. = ساعت حالا که تعمیر شده دقیق کار می‌کند.
      Prices doubled, forcing us to move. = قیمت‌ها دو برابر شد و ما را به اسباب‌کشی واداشت.
    practice:
      - fill: ___ by the noise, the horses ran off.
        hint: یک واژه از فعل `frighten`
        answer: Frightened
        why: اسب‌ها ترسانده شده‌اند.
      - choose: ___ to wake anyone, I took off my shoes.
        options: Not wanting | Not wanted | Didn't want
        answer: Not wanting
        why: منفیِ وجه وصفی معلوم با `Not` و `-ing` است.
      - choose: Having ___ twice, the clerk was finally dismissed.
        options: been warned | being warned | warning
        answer: been warned
        why: کارمند پیش‌تر اخطار گرفته است؛ مجهولِ کامل لازم است.
      - choose: Covered in snow, ___.
        options: the hills looked magical | the sun melted it quickly | it was hard to drive
        answer: the hills looked magical
        why: تپه‌ها هستند که پوشیده از برف‌اند.
    summary: وجه وصفی جای «چون»، «که» و «پس از آنکه» را می‌گیرد. ببینید فاعلِ پس از ویرگول کننده است یا پذیرنده.
mistakes: |
  Having read the letter and he replied. = Having read the letter, he replied. = الگوی «خوانده و پاسخ داد» به انگلیسی منتقل شده است.
  Writing in 1950, the book is a classic. = Written in 1950, the book is a classic. = کتاب نوشته شده است؛ زبان‌آموز `-ing` را تنها شکل کوتاه می‌پندارد.
  Crossing the road, my hat blew off. = Crossing the road, I lost my hat. = در فارسی «موقع رد شدن» با هر فاعلی می‌آید، ولی در انگلیسی فاعل باید یکی باشد.
flashcards: |
  faced with = در مواجهه با = Faced with debts, he sold the shop.
  prompted by = برانگیخته از = Prompted by complaints, the firm changed its policy.
  armed with = مجهز به = Armed with a map, we set off.
  deprived of = محروم از = Deprived of light, plants turn yellow.
  nestled = جاخوش‌کرده = Nestled in a valley, the village is hard to find.
  daunted = دلسرد از سختی کار = Daunted by the climb, they turned back.
  thereby = و بدین‌وسیله = She cycled to work, thereby saving money.
  stranded = گیرافتاده، سرگردان = Stranded at the port, we slept on benches.
  accompanied by = به همراهِ = Accompanied by her son, she entered the hall.
  having said that = با این حال = Having said that, I enjoyed the trip.
