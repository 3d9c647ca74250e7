questions:
  - topic: stress-shift
    difficulty: 1
    choose: در کدام جمله تکیهٔ `conduct` روی هجای اول است؟
    options: Metals conduct heat. | His conduct was poor. | Who will conduct the orchestra? | We conduct surveys.
    answer: His conduct was poor.
    why: فقط اینجا اسم است.
  - topic: stress-shift
    choose: تکیهٔ اصلی `electricity` روی کدام بخش است؟
    options: e | lec | tric | ty
    answer: tric
    why: تکیه به هجای پیش از `-ity` می‌رود.
  - topic: stress-shift
    difficulty: 3
    choose: در گفتار روان و بدون تقابل، در کدام جمله ضرب `sixteen` به هجای اول می‌رود؟
    options: My niece is sixteen. | We lit sixteen candles. | Please turn to page sixteen.
    answer: We lit sixteen candles.
    why: اسمِ بعدی تکیهٔ آغازین دارد و دو ضرب نباید به هم بخورند.
  - topic: rhythm
    difficulty: 1
    choose: در خواندن خنثای `The keys are in the drawer` کدام دو واژه ضرب می‌گیرند؟
    options: are, in | keys, drawer | the, drawer | keys, are
    answer: keys, drawer
    why: ضرب روی واژه‌های معنادار می‌افتد.
  - topic: rhythm
    choose: کسی می‌گوید `DARKroom`، با یک تکیه در آغاز. منظورش چیست؟
    options: هر اتاقی که نور کمی دارد | تاریکخانهٔ عکاسی | اتاقی با دیوار تیره
    answer: تاریکخانهٔ عکاسی
    why: تکیهٔ آغازین نشانهٔ اسم مرکب با معنای ویژه است.
  - topic: rhythm
    difficulty: 3
    choose: در کدام جمله `from` حتی بدون تأکید با واکهٔ کامل گفته می‌شود؟
    options: I come from Yazd. | Where is it from? | It fell from the shelf. | We work from home.
    answer: Where is it from?
    why: حرف اضافه در پایان جمله کوتاه نمی‌شود.
  - topic: accents
    choose: در تلفظ رایج آمریکایی، کدام دو واژه تقریباً یکسان شنیده می‌شوند؟
    options: putting, pudding | town, down | time, dime | attend, offend
    answer: putting, pudding
    why: صدای `t` میان دو واکه و پس از تکیه به «د» نزدیک می‌شود.
  - topic: accents
    choose: در کدام لهجه `r` در واژهٔ `card` معمولاً شنیده می‌شود؟
    options: استرالیایی | اسکاتلندی | لندنی | معیار جنوب انگلستان
    answer: اسکاتلندی
    why: لهجهٔ اسکاتلندی `rhotic` است.
  - topic: accents
    difficulty: 1
    choose: پرستاری استرالیایی با لهجهٔ غلیظ می‌پرسد آیا «پاین» دارید. به احتمال زیاد کدام واژه را گفته است؟
    options: pen | pain | pin | pan
    answer: pain
    why: واکهٔ `day` در این لهجه به «آی» نزدیک است.
  - topic: accents
    difficulty: 3
    choose: گوینده‌ای `path` را با «آ» و `park` را بدون «ر» می‌گوید. به احتمال زیاد اهل کجاست؟
    options: شمال انگلستان | جنوب انگلستان | غرب میانهٔ آمریکا
    answer: جنوب انگلستان
    why: این دو ویژگی در لهجهٔ جنوب انگلستان با هم می‌آیند.
  - topic: stress-shift
    difficulty: 1
    fill: In "They suspect the gardener", the stress in "suspect" is on the ___ syllable.
    hint: عدد ترتیبی؛ به نقش واژه توجه کنید.
    answer: (second|last|final|2nd)
    why: در این جفت‌ها فعل تکیهٔ دوم دارد.
  - topic: stress-shift
    fill: In "biography", the stress falls on the ___ syllable.
    hint: عدد ترتیبی، با شمارش از آغاز واژه
    answer: (second|2nd)
    why: تکیه درست پیش از `-graphy` است.
  - topic: stress-shift
    difficulty: 3
    fill: In "academic", the main stress is on the ___ syllable.
    hint: عدد ترتیبی، با شمارش از آغاز واژه
    answer: (third|3rd)
    why: پسوند `-ic` تکیه را به هجای پیش از خود می‌کشد.
  - topic: rhythm
    fill: Said neutrally, "Dogs would have been chasing the sheep" has ___ beats.
    hint: تعداد ضرب‌ها
    answer: three
    why: فقط `dogs`، `chasing` و `sheep` ضرب می‌گیرند.
  - topic: rhythm
    fill: The short, weak vowel in unstressed "to" and "of" is called ___.
    hint: نام واکهٔ /ə/
    answer: (a|the|) <(schwa|shwa)>
    why: واژه‌های دستوری میان ضرب‌ها با این واکه گفته می‌شوند.
  - topic: rhythm
    difficulty: 1
    fill: In "We met at the BUS stop", the word "bus" is stressed because "bus stop" is a ___ noun.
    hint: «مرکب»
    answer: compound
    why: اسم مرکب معمولاً روی جزء اول تکیه دارد.
  - topic: accents
    fill: A Londoner who says "bo'le" for "bottle" is using a ___ stop.
    hint: اصطلاح آواشناسی برای همزه
    answer: glottal
    why: این صدا همان همزهٔ «مسئله» است.
  - topic: accents
    fill: Australians drop the r in "four", so their accent is non-___.
    hint: نیمهٔ دوم اصطلاح
    answer: rhotic
    why: لهجهٔ بدون «ر» پایانی را `non-rhotic` می‌گویند.
  - topic: accents
    difficulty: 3
    fill: When an American's "pretty" sounds like "priddy", you are hearing a ___ t.
    hint: اصطلاح آواشناسی با `f`
    answer: (flapped|flap)
    why: زبان فقط ضربه‌ای تند به لثه می‌زند.
  - topic: stress-shift
    translate: او رکورد را شکست.
    hint: از `break` استفاده کنید؛ سپس با تکیهٔ اسم بلند بخوانید.
    answer: (He|She) (broke|has broken) the <record>.
    why: اینجا اسم است و `REcord` خوانده می‌شود.
  - topic: stress-shift
    translate: هیچ‌کس اعتراض نکرد.
    hint: فعلی را بیاورید که با تکیهٔ اول، اسمی به معنای «شیء» است.
    answer: (Nobody|No one) <objected>.
    why: فعل `obJECT` تکیهٔ دوم دارد و اسم `OBject` تکیهٔ اول.
  - topic: stress-shift
    difficulty: 3
    translate: حافظه‌اش مثل دوربین عکاسی است.
    hint: با `She has a` شروع کنید؛ صفتی از `photograph` بسازید که تکیه‌اش روی هجای سوم است.
    answer: She has a <photographic> memory.
    why: با پسوند `-ic` واژه `photoGRAPHic` خوانده می‌شود.
  - topic: rhythm
    difficulty: 1
    translate: گوجه‌فرنگی‌ها در گلخانه هستند.
    hint: «گلخانه» اسمی مرکب با تکیهٔ آغازین است.
    answer: The tomatoes are (in|inside) (the|a) <(greenhouse|glasshouse|hothouse)>.
    wrong: |
      The tomatoes are in the green house. = با فاصله و تکیهٔ دوم یعنی «خانهٔ سبز».
    why: اسم مرکب `GREENhouse` یک تکیه دارد.
  - topic: rhythm
    translate: به چه نگاه می‌کنی؟
    hint: با `What` شروع کنید؛ حرف اضافه را جایی بگذارید که با واکهٔ کامل گفته شود.
    answer: What are you (looking|staring|gazing) <at>?
    why: حرف اضافهٔ پایانی به `schwa` کاهش نمی‌یابد.
  - topic: rhythm
    translate: یک لیوان شیر و یک تکه نان
    hint: با `A glass` شروع کنید؛ سپس آن را با چهار ضرب بخوانید.
    answer: A glass <of> milk and a (piece|slice|bit) <of> bread
    why: چهار اسم ضرب می‌گیرند و `a`، `of` و `and` فشرده می‌شوند.
  - topic: accents
    translate: او لهجهٔ غلیظ اسکاتلندی دارد.
    hint: از `Scottish` استفاده کنید.
    answer:
      - (He|She) (has|has got) a <(broad|strong|thick|heavy)> Scottish accent.
      - (He|She) speaks with a <(broad|strong|thick|heavy)> Scottish accent.
    why: لهجهٔ غلیظ را `broad` یا `strong` می‌گویند.
  - topic: accents
    translate: لهجه‌اش کاملاً قابل‌فهم است.
    hint: با `Her accent` شروع کنید؛ صفت با `int` شروع می‌شود.
    answer: Her accent is (perfectly|completely|entirely|fully|totally|quite|absolutely|wholly|very) <intelligible>.
    why: معیار تلفظ خوب `intelligible` بودن است.
  - topic: stress-shift
    write: جمله‌ای بنویسید که `record` دو بار، به همین شکل، در آن بیاید؛ اول فعل پس از `to` و بعد اسم. آن را با دو تکیهٔ متفاوت بخوانید.
    needs: |
      to record ... record = نخست `to record` و سپس اسم `record`
    min_words: 7
    answer:
      - The band hopes to record a new record.
      - We came to record her attempt at the world record.
    why: اولی `reCORD` است و دومی `REcord`.
  - topic: accents
    write: در یک جمله با واژهٔ `accent` و `because` بگویید فهم کدام لهجه برایتان سخت یا آسان است و چرا.
    needs: |
      (accent|accents) = واژهٔ `accent`
      because = دلیل با `because`
    min_words: 10
    answer:
      - I find the London accent hard because the t often disappears.
      - The American accent is easy for me because every r is pronounced.
    why: نام بردن از ویژگی لهجه، شنیدنش را آسان‌تر می‌کند.
  - topic: rhythm
    write: در یک جمله به دوستی بگویید برای ضرب‌آهنگ طبیعی روی چه واژه‌هایی تکیه کند. از `stress` و دست‌کم یکی از `nouns`، `verbs` یا `adjectives` استفاده کنید.
    needs: |
      (stress|stressed|stressing) = واژهٔ `stress`
      (nouns|verbs|adjectives) = نام یک دسته از واژه‌های معنادار
    min_words: 7
    answer:
      - Stress the nouns and main verbs, and shorten the rest.
      - Put the stress on nouns and adjectives, not on articles.
    why: ضرب‌ها روی واژه‌های معنادار می‌افتند.
  - topic: stress-shift
    audio: The lease runs for nineteen months, not ninety days.
    choose: مدت اجاره چند ماه است؟
    options: نه | نوزده | نود
    answer: نوزده
    why: وقتی تکیه جابه‌جا می‌شود، «ن» پایانیِ `nineteen` راهنمای شماست.
  - topic: rhythm
    difficulty: 3
    audio: You should have asked for a couple of them.
    fill: You should ___ asked for a couple of them.
    hint: شکل کامل واژهٔ کوتاه‌شده را بنویسید.
    answer: have
    why: شکل ضعیف `have` شبیه `of` شنیده می‌شود.
  - topic: accents
    audio: My daughter is a writer, and her latest book is about a rider.
    choose: دختر گوینده چه‌کاره است؟
    options: سوارکار | نویسنده | پیشخدمت
    answer: نویسنده
    why: در لهجهٔ آمریکایی `writer` و `rider` نزدیک‌اند و واژهٔ `book` ابهام را برطرف می‌کند.
