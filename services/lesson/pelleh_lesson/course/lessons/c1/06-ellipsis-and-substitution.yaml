title: حذف و جانشینی
stage: دقت و سبک
objective: می‌توانم در گفت‌وگویی کوتاه با فعل کمکی، `to`، `so` و جانشین‌های اسم از تکرار پرهیز کنم.
topics:
  auxiliary: حذف پس از فعل کمکی و `to`
  so-not: جانشینی با `so`، `not` و `do so`
  nouns: جانشین اسم، مثل `ones`، `that of` و `those of`
skills: [grammar, speaking]
goals: [everyday, study]
methods:
  - kind: discovery
    passage: |
      Tara: Are you coming to the reunion? = تارا: به دورهمی هم‌کلاسی‌ها می‌آیی؟
      Ben: I'd love to, but I don't think I can. = بن: خیلی دلم می‌خواهد، ولی فکر نکنم بتوانم.
      Tara: Has your shift changed? = تارا: شیفتت عوض شده؟
      Ben: I'm afraid so. I didn't complain, but I should have. = بن: متأسفانه بله. اعتراض نکردم، ولی باید می‌کردم.
      Tara: Will you miss the next one too? = تارا: بعدی را هم از دست می‌دهی؟
      Ben: I hope not! = بن: امیدوارم نه!
    explanation: |
      بن تقریباً هیچ جمله‌ای را تمام نمی‌کند و با این حال همه‌چیز روشن است. ببینید کجا می‌ایستد: پس از `to`، `can` و `should have`. انگلیسی فعلِ تکراری را می‌اندازد، ولی فعل کمکی یا `to` را نگه می‌دارد. اگر فعل کمکی در کار نباشد، `do`، `does` یا `did` می‌آید. منفیِ `to` هم `not to` است.

      حالا `I'm afraid so` و `I hope not` را ببینید. `so` جای یک جملهٔ مثبت و `not` جای یک جملهٔ منفی نشسته است؛ `If so` و `If not` هم همین‌طورند. با `think` معمولاً می‌گوییم `I don't think so`، ولی با `hope` فقط `I hope not`. در نوشتهٔ رسمی `do so` جای یک عمل را می‌گیرد و صرف هم می‌شود. برای «من هم» `So do I` و برای «من هم نه» `Neither do I` را با فعل کمکیِ مناسب بسازید.

      تارا گفت `the next one`. فارسی با «بعدی» تمام می‌کند، ولی صفت انگلیسی معمولاً `one` یا `ones` می‌خواهد. در مقایسهٔ رسمی، جانشینِ اسم مفرد یا ناشمردنی `that of` و جانشین اسم جمع `those of` است.
    examples: |
      I can't swim, but my son can. = من شنا بلد نیستم، ولی پسرم بلد است.
      You needn't come unless you want to. = لازم نیست بیایی، مگر اینکه بخواهی.
      Is it urgent? If so, call me. = فوری است؟ اگر بله، زنگ بزن.
      He was told to leave and did so. = به او گفتند برود و رفت.
      The cheap ones broke quickly. = ارزان‌ها زود شکستند.
      Her voice is like that of a child. = صدایش مثل صدای بچه‌هاست.
    practice:
      - fill: I didn't ring her, although I meant ___.
        answer: to
        why: از مصدر تکراری فقط `to` می‌ماند.
      - choose: Will it be crowded? I hope ___; I hate crowds.
        options: not | no | so
        answer: not
        why: واژهٔ `not` جای جملهٔ منفی را می‌گیرد.
      - fill: Kamran eats meat, but his wife ___.
        hint: فعل کمکی منفی
        answer: does not
        why: در حال ساده `does` جای فعل را می‌گیرد.
      - choose: Our methods differ from ___ of our rivals.
        options: those | that | ones
        answer: those
        why: جانشین اسم جمع `those` است.
    summary: روی فعل کمکی یا `to` بایستید. `so` و `not` جای جمله، و `one`، `that` و `those` جای اسم را می‌گیرند.
  - kind: rule
    explanation: |
      برای پرهیز از تکرار بپرسید چه چیزی تکرار می‌شود: فعل، جمله یا اسم؟ هر کدام جانشین خودش را دارد. فارسی اغلب جای آن را خالی می‌گذارد («امیدوارم»، «می‌خواستم»)، ولی انگلیسی باید نشانه‌ای کوچک باقی بگذارد.

      - **فعل:** فعل کمکی را نگه دارید و با زمان و فاعل تازه هماهنگ کنید. در حال و گذشتهٔ ساده `do`، `does` و `did` بیاورید. برای گذشتهٔ فعل‌های وجهی `have` هم می‌ماند: `I would have`. از مصدر فقط `to` یا `not to` می‌ماند.
      - **هم‌سویی:** `So` یا `Neither`، سپس فعل کمکی و بعد فاعل: `So has Ali`.
      - **جمله:** پس از `hope`، `suppose`، `be afraid` و `if` برای مثبت `so` و برای منفی `not` بگذارید. منفیِ معمولِ `think` این است: `I don't think so`.
      - **عمل، در سبک رسمی:** `do so`، `did so` و `doing so`.
      - **اسم:** برای شمردنی‌ها `one` و `ones`. پیش از `of` در مقایسه، `that` برای مفرد و ناشمردنی و `those` برای جمع.

      نکتهٔ آخر مهم است: فارسی می‌گوید «هوای رشت از یزد بهتر است»، ولی انگلیسیِ دقیق هوا را با هوا می‌سنجد، نه با شهر.
    examples: |
      She said she would write, and she did. = گفت نامه می‌نویسد و نوشت.
      I touched it, though I was told not to. = به آن دست زدم، با اینکه گفته بودند نزنم.
      Ava has left, and so has Ali. = آوا رفته است و علی هم همین‌طور.
      Is he right? I suppose so. = حق با اوست؟ گمان کنم.
      You may appeal, but doing so takes time. = می‌توانید اعتراض کنید، ولی این کار وقت می‌برد.
      The climate of Rasht is wetter than that of Yazd. = آب‌وهوای رشت از یزد مرطوب‌تر است.
    practice:
      - choose: I didn't pass, and neither ___ Pouya.
        options: did | didn't | was
        answer: did
        why: پس از `neither` فعل کمکیِ مثبت و هم‌زمان می‌آید.
      - fill: These shoes pinch; I'll try the brown ___.
        hint: جانشین اسم
        answer: ones
        why: اسمِ حذف‌شده جمع است.
      - fill: Are you free tonight? If ___, let's meet at eight.
        answer: (so|you are|yes)
        why: واژهٔ `so` جای جملهٔ مثبت را می‌گیرد.
      - choose: I didn't lock the gate, but I should ___.
        options: have | had | did
        answer: have
        why: برای گذشته، `have` پس از فعل وجهی می‌ماند.
    summary: جای فعل، فعل کمکی یا `to`؛ جای جمله، `so` یا `not`؛ و جای اسم، `one`، `that` یا `those` بگذارید.
mistakes: |
  Will it hurt? I don't hope so. = Will it hurt? I hope not. = الگوی «فکر نکنم» به `hope` تعمیم داده شده است.
  Come along if you would like to it. = Come along if you would like to. = ایستادن روی `to` برای فارسی‌زبان ناتمام به نظر می‌رسد.
  The price of gold is higher than silver's one. = The price of gold is higher than that of silver. = «مالِ نقره» واژه‌به‌واژه ترجمه شده است.
flashcards: |
  I'm afraid not = متأسفانه نه = Any seats left? I'm afraid not.
  I suppose so = گمان کنم (با اکراه) = Must we go? I suppose so.
  if so = اگر چنین است = Did it hurt, and if so, where?
  in doing so = با این کار = He confessed and, in doing so, saved his friend.
  that of = مالِ (جانشین اسم مفرد) = His role is that of a teacher.
  those of = مالِ (جانشین اسم جمع) = My views are those of most parents.
  the former = اولی = Of tea and coffee, I prefer the former.
  the latter = دومی = We could fly or drive; the latter is cheaper.
  so it seems = ظاهراً همین‌طور است = They have moved, or so it seems.
  vice versa = برعکس آن = Teachers learn from pupils and vice versa.
