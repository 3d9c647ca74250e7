title: «از» و «با» همیشه یک معادل ندارند
stage: تجربه‌ها و نظرها
objective: می‌توانم حرف اضافهٔ درست را پس از دوازده فعل و صفت پرکاربرد بیاورم و بدانم کدام فعل‌ها حرف اضافه نمی‌خواهند.
topics:
  adjectives: صفت و حرف اضافهٔ آن
  verbs: فعل و حرف اضافهٔ آن
  none: فعل‌های بدون حرف اضافه
skills: "[grammar, vocabulary]"
goals: "[everyday, study]"
methods:
  - kind: contrast
    explanation: |
      حرف اضافه را نمی‌شود جدا ترجمه کرد؛ واژهٔ قبلی آن را انتخاب می‌کند. «از» در «از سگ می‌ترسم» `of` است، در «از فیلم لذت بردم» هیچ است و فقط گاهی، مثل `different from`، همان `from` می‌شود.

      **جاهایی که حرف اضافه فرق دارد:**

      - ترسیدن از: `afraid of`؛ افتخار کردن به: `proud of`
      - علاقه‌مند به: `interested in`؛ در کاری خوب بودن: `good at`
      - نگاه کردن به: `look at`؛ بستگی داشتن به: `depend on`
      - همسر کسی بودن: `be married to`

      **جاهایی که فارسی کسره دارد و انگلیسی حرف اضافه:** منتظرِ کسی بودن `wait for` است، دنبالِ چیزی گشتن `look for` و نگرانِ چیزی بودن `worried about`. فعل `listen` هم پیش از مفعول همیشه `to` می‌خواهد.

      **جاهایی که انگلیسی هیچ نمی‌خواهد:** لذت بردن از (`enjoy`)، استفاده کردن از (`use`)، پرسیدن از (`ask`)، تشکر کردن از (`thank`)، ازدواج کردن با (`marry`) و زنگ زدن به (`call`). مفعول را مستقیم بعد از این فعل‌ها بگذارید.
    examples: |
      I am afraid of dogs. = از سگ می‌ترسم.
      She is interested in art. = او به هنر علاقه دارد.
      Wait for me. = منتظرم باش.
      It depends on the price. = به قیمت بستگی دارد.
      We enjoyed the concert. = از کنسرت لذت بردیم.
      She married Ali. = او با علی ازدواج کرد.
    practice:
      - fill: He is good ___ chess.
        answer: at
        why: مهارت با `good at` گفته می‌شود.
      - choose: Can I ___ your pen?
        options: use | use from | use of
        answer: use
        why: این فعل حرف اضافه نمی‌خواهد.
      - fill: I'm looking ___ my socks. Where are they?
        answer: for
        why: دنبال چیزی گشتن `look for` است.
      - translate: از معلم بپرسید.
        answer: <Ask (the|your) teacher>.
        why: «از» اینجا ترجمه نمی‌شود.
    summary: هر فعل و صفت را با حرف اضافهٔ خودش حفظ کنید. `enjoy`، `use`، `ask`، `thank`، `marry` و `call` حرف اضافه ندارند.
  - kind: discovery
    passage: |
      Sheida is married to a pilot, but she is afraid of planes. = شیدا همسر یک خلبان است، ولی از هواپیما می‌ترسد.
      She is proud of him, and she is often worried about him. = به او افتخار می‌کند و اغلب نگرانش است.
      While she waits for him, she listens to music and looks at the sky. = وقتی منتظرش است، به موسیقی گوش می‌دهد و به آسمان نگاه می‌کند.
      She is good at drawing and interested in birds. = در طراحی مهارت دارد و به پرنده‌ها علاقه‌مند است.
      He calls her, asks her about her day and enjoys her stories. = شوهرش به او زنگ می‌زند، از او دربارهٔ روزش می‌پرسد و از قصه‌هایش لذت می‌برد.
    explanation: |
      با مداد دور هر فعل یا صفت و واژهٔ کوچک بعد از آن یک دایره بکشید: `married to`، `afraid of`، `waits for`. هر دایره یک واحد است و باید یکجا به خاطر سپرده شود.

      حالا در ترجمه «به»ها را بشمارید و معادلشان را پیدا کنید. یک بار `of` است، یک بار `to`، یک بار `at` و یک بار `in`. پس از روی فارسی نمی‌شود حدس زد.

      در خط آخر چند دایره کشیدید؟ میان `calls`، `asks` و `enjoys` و مفعولشان چیزی نیست، با اینکه ترجمه «به» و «از» دارد. `use` و `thank` هم از همین گروه‌اند. `marry` (ازدواج کردن) هم مفعول مستقیم می‌گیرد و فقط صفت `married` با `to` می‌آید؛ هیچ‌کدام `with` نمی‌خواهند.

      در مثال‌ها سه دایرهٔ دیگر پیدا کنید: `depend on`، `different from` و `look for`. آخری را با `look at` مقایسه کنید تا ببینید حرف اضافه چطور معنی را عوض می‌کند.
    examples: |
      Look at this picture. = به این عکس نگاه کنید.
      She is looking for her pencil. = او دنبال مدادش می‌گردد.
      His hours depend on the weather. = ساعت کارش به هوا بستگی دارد.
      Her job is different from his. = شغل او با شغل شوهرش فرق دارد.
      She uses soft pencils. = او از مداد نرم استفاده می‌کند.
      He thanked her. = از او تشکر کرد.
    practice:
      - choose: Sheida isn't afraid ___ birds.
        options: of | from | with
        answer: of
        why: ترس با `of` می‌آید.
      - fill: Listen ___ that bird!
        answer: to
        why: گوش دادن به چیزی `listen to` است.
      - choose: He ___ Sheida in 2018.
        options: married | married with | married to
        answer: married
        why: فعل `marry` مفعول مستقیم می‌گیرد.
      - fill: Is she interested ___ science?
        answer: in
        why: علاقه با `in` می‌آید.
    summary: هنگام خواندن، فعل یا صفت را با واژهٔ بعدی‌اش یک واحد ببینید و به جاهای خالی هم توجه کنید.
mistakes: |
  I am afraid from snakes. = I am afraid of snakes. = «ترسیدن از» را واژه‌به‌واژه ترجمه کرده‌ایم.
  She married with a doctor. = She married a doctor. = در فارسی «با» کسی ازدواج می‌کنیم.
  We enjoyed from the trip. = We enjoyed the trip. = «لذت بردن» در فارسی «از» می‌خواهد.
flashcards: |
  afraid of = ترسان از = He's afraid of the dark.
  proud of = مفتخر به = I'm proud of my team.
  interested in = علاقه‌مند به = I'm interested in cars.
  good at = ماهر در = She's good at tennis.
  worried about = نگرانِ = He's worried about money.
  married to = همسرِ (کسی بودن) = He's married to my cousin.
  different from = متفاوت با = Tea is different from coffee.
  wait for = منتظرِ … بودن = Wait for the green light.
  look for = دنبالِ … گشتن = I'm looking for a job.
  depend on = بستگی داشتن به = It depends on you.
  enjoy something = از چیزی لذت بردن = Enjoy your meal.
  marry someone = با کسی ازدواج کردن = Will you marry me?
