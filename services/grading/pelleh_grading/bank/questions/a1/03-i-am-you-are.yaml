questions:
  - topic: greetings
    difficulty: 1
    choose: ساعت هشت صبح وارد اداره می‌شوید. چه می‌گویید؟
    options: Good morning. | Good night. | Goodbye, Reza.
    answer: Good morning.
    why: سلام صبح `Good morning` است.
  - topic: greetings
    difficulty: 1
    choose: کسی خودکارش را به شما می‌دهد. چطور تشکر می‌کنید؟
    options: Thank you. | Good night. | How are you?
    answer: Thank you.
    why: برای تشکر `Thank you` می‌گوییم.
  - topic: greetings
    choose: همسایه می‌پرسد `How are you?` جواب مناسب کدام است؟
    options: Fine, thank you. | My name is Nima. | Yes, please.
    answer: Fine, thank you.
    why: این سؤال دربارهٔ حال شماست.
  - topic: greetings
    difficulty: 1
    choose: در اتوبوس پای کسی را لگد کرده‌اید. چه می‌گویید؟
    options: Sorry! | Please! | Hello!
    answer: Sorry!
    why: برای عذرخواهی `Sorry` می‌گوییم.
  - topic: introducing
    choose: همکار تازه خودش را معرفی کرده است. چه می‌گویید؟
    options: Nice to meet you. | I am very tired. | Yes, you are ready.
    answer: Nice to meet you.
    why: این عبارت مخصوص اولین دیدار است.
  - topic: introducing
    choose: نسرین خودش را چطور معرفی می‌کند؟
    options: I am Nasrin. | I Nasrin am. | You are Nasrin.
    answer: I am Nasrin.
    why: اول `I am` می‌آید و بعد نام.
  - topic: am-are
    difficulty: 1
    choose: You ___ very rich, Jack.
    options: are | am | is
    answer: are
    why: با `you` فعل `are` می‌آید.
  - topic: am-are
    choose: Good morning! ___ am ready.
    options: I | You | My
    answer: I
    why: فعل `am` فقط با `I` می‌آید.
  - topic: am-are
    difficulty: 3
    choose: می‌خواهید به استادتان بگویید «شما مهربان هستید». کدام درست است؟
    options: You're kind. | You kind are. | You am kind.
    answer: You're kind.
    why: شکل کوتاه `you are` می‌شود `you're`.
  - topic: introducing
    difficulty: 3
    choose: جملهٔ `I'm Arash` یعنی چه؟
    options: من آرش هستم. | تو آرش هستی. | سلام آرش.
    answer: من آرش هستم.
    why: شکل کوتاه `I am` می‌شود `I'm`.
  - topic: am-are
    difficulty: 1
    fill: Sorry, I ___ very wet.
    hint: «هستم»
    answer: am
    why: فعلِ `I` همیشه `am` است.
  - topic: am-are
    fill: I am Pari and you ___ Jack.
    hint: «هستی»
    answer: are
    why: فعلِ `you` همیشه `are` است.
  - topic: am-are
    fill: Ali, ___ are very thin!
    hint: «تو»
    answer: you
    why: «تو» و «شما» هر دو `you` هستند.
  - topic: introducing
    fill: Hello, my ___ is Babak.
    hint: «اسم»
    answer: name
    why: اسم می‌شود `name`.
  - topic: introducing
    fill: My name ___ Roya.
    hint: «است»
    answer: is
    why: عبارت معرفی `My name is` است.
  - topic: introducing
    difficulty: 3
    fill: I am Sina. Nice to ___ you.
    hint: عبارت «از آشنایی با شما خوشوقتم» را کامل کنید
    answer: meet
    why: در اولین دیدار می‌گوییم `Nice to meet you`.
  - topic: greetings
    fill: Hi, Neda! ___ are you?
    hint: «چطور»
    answer: How
    why: احوال‌پرسی با `How` شروع می‌شود.
  - topic: greetings
    fill: I am very tired. Good ___!
    hint: پیش از خواب می‌گوییم
    answer: night
    why: پیش از خواب `Good night` می‌گوییم.
  - topic: greetings
    difficulty: 3
    fill: A map, ___.
    hint: «لطفاً»
    answer: please
    why: با `please` درخواست مؤدبانه می‌شود.
  - topic: introducing
    difficulty: 1
    translate: من علی هستم.
    hint: با `I` شروع کنید.
    answer: I <am> Ali.
    why: فعل `am` پیش از نام می‌آید.
  - topic: introducing
    translate: اسم من مینا است.
    hint: با `My` شروع کنید.
    answer: My name <is> Mina.
    why: نام بعد از `My name is` می‌آید.
  - topic: introducing
    translate: سلام، من رضا هستم.
    answer: (Hello|Hi), I <am> Reza.
    why: بعد از سلام، `I am` و نام را می‌گوییم.
  - topic: am-are
    translate: خیلی خسته‌ای.
    answer: You <are> (very|so|really) tired.
    wrong: |
      You very tired. = فعل `are` جا مانده است.
    why: «ـی» فارسی می‌شود `you are`.
  - topic: am-are
    translate: خیلی ثروتمندم.
    answer: I <am> (very|so|really) rich.
    wrong: |
      Am very rich. = فاعل `I` را نمی‌شود انداخت.
    why: «ـَم» فارسی می‌شود `I am`.
  - topic: am-are
    difficulty: 3
    translate: من خسته‌ام و تو خوشحالی.
    answer: I <am> tired and you <are> (happy|glad).
    why: هر فاعل فعل خودش را می‌خواهد.
  - topic: greetings
    translate: صبح به‌خیر علی.
    answer: <Good morning>, Ali.
    why: صبح به‌خیر می‌شود `Good morning`.
  - topic: greetings
    difficulty: 3
    translate: سلام، حالت چطور است؟
    answer: (Hello|Hi), how <are> you (|doing)?
    why: احوال‌پرسی معمول `How are you?` است.
  - topic: introducing
    write: به انگلیسی سلام کنید و در یک جمله نامتان را بگویید.
    needs: |
      (hello|hi|hey|good morning|good afternoon|good evening) = سلام
      (I am|my name is) WORD = معرفی با `I am` یا `My name is`
    min_words: 3
    answer:
      - Hello, I am Farid.
      - Hi, my name is Azar.
    why: اول سلام می‌کنیم و بعد نام را می‌گوییم.
  - topic: am-are
    write: با `I am` بگویید خوبید، خوشحالید یا خسته‌اید و بعد تشکر کنید.
    needs: |
      I am ... (fine|happy|tired|good|well|OK|okay|great) = گفتن حال با `I am`
      (thank you|thanks) = تشکر
    min_words: 3
    answer:
      - I am very happy, thank you.
      - I am tired, thanks.
    why: حال را با `I am` و یک صفت می‌گوییم.
  - topic: greetings
    write: از دوستی که کمکتان کرده تشکر کنید، به او بگویید که مهربان است و بعد خداحافظی کنید.
    needs: |
      (thank you|thanks) = تشکر
      you are ... (kind|nice) = جملهٔ «مهربانی» با فاعل و فعل
      (goodbye|bye|good night|see you) = خداحافظی
    min_words: 4
    answer:
      - Thank you, Nima. You are kind. Goodbye!
      - Thanks! You are very kind. Good night!
    why: تشکر `Thank you` است و خداحافظی `Goodbye`.
