questions:
  - topic: linking
    difficulty: 1
    choose: در کدام عبارت همخوان پایانی به واکهٔ واژهٔ بعد می‌چسبد؟
    options: turn off | turn back | turn left | turn right
    answer: turn off
    why: فقط `off` با واکه شروع می‌شود.
  - topic: linking
    choose: در `you are` هنگام تند گفتن، چه صدای سبکی دو واژه را وصل می‌کند؟
    options: w | y | h | n
    answer: w
    why: پس از «او» لب‌ها گرد است.
  - topic: linking
    choose: کدام عبارت میانجی `y` دارد؟
    options: three apples | blue eyes | no idea | four books
    answer: three apples
    why: پس از صدای «ای» و پیش از واکه `y` می‌آید.
  - topic: linking
    difficulty: 3
    choose: در `make it` کدام صدا به آغاز واژهٔ دوم می‌چسبد؟
    options: k | e | y | m
    answer: k
    why: حرف `e` تلفظ نمی‌شود و ملاک صداست.
  - topic: sound-change
    choose: در کدام عبارت صدای `t` بیش از همه احتمال دارد بیفتد؟
    options: last week | last hour | last April | last evening
    answer: last week
    why: فقط اینجا `t` میان دو صدای همخوان است.
  - topic: sound-change
    choose: در کدام عبارت `n` مثل «شنبه» به `m` نزدیک می‌شود؟
    options: brown bread | brown eggs | brown sugar | brown dog
    answer: brown bread
    why: این تغییر پیش از `b` و `p` رخ می‌دهد.
  - topic: sound-change
    difficulty: 1
    choose: در `could you` مرز دو واژه اغلب چه صدایی می‌دهد؟
    options: ج | چ | ش | ز
    answer: ج
    why: ترکیب `d` و `y` صدای «ج» می‌دهد.
  - topic: reductions
    difficulty: 3
    choose: در کدام جمله `going to` را نمی‌توان `gonna` گفت؟
    options: We're going to Spain. | We're going to win. | We're going to sell it. | We're going to try.
    answer: We're going to Spain.
    why: پیش از مقصد این کوتاه‌سازی ممکن نیست.
  - topic: reductions
    difficulty: 1
    choose: Your friend says, "I gotta study." What does she mean?
    options: She must study. | She has studied. | She hates studying.
    answer: She must study.
    why: این شکل کوتاهِ `have got to` است.
  - topic: reductions
    choose: کدام جمله برای نامه به استاد دانشگاه درست و مناسب است؟
    options: I want to apply. | I wanna apply. | I wanna to apply. | I'm gonna apply.
    answer: I want to apply.
    why: در نوشتهٔ رسمی شکل کامل می‌آید.
  - topic: linking
    fill: A hotel guest says something like "che-kin". She wants to check ___.
    answer: in
    why: صدای `k` به واژهٔ بعدی چسبیده است.
  - topic: linking
    fill: At breakfast you hear "a-negg". The two words are "an ___".
    answer: egg
    why: صدای `n` مال حرف تعریف است.
  - topic: linking
    difficulty: 3
    fill: Someone points to the door and says "go-wout". The second word is "___".
    answer: out
    why: صدای `w` فقط میانجی است.
  - topic: sound-change
    fill: A man hands you a book for his sister and says "give-er this". The full words are "give ___ this".
    answer: her
    why: صدای `h` در ضمیر بی‌تکیه افتاده است.
  - topic: sound-change
    difficulty: 1
    fill: You hear "nex month". In writing, it is "___ month".
    answer: next
    why: صدای `t` میان دو همخوان افتاده است.
  - topic: sound-change
    fill: A waiter counts "tem people". The number he means is ___.
    answer: ten
    why: صدای `n` پیش از `p` به `m` نزدیک شده است.
  - topic: reductions
    difficulty: 1
    fill: In a song you hear "Lemme go". The full form is "___ go".
    answer: Let me
    why: دو واژه در گفتار یکی شده‌اند.
  - topic: reductions
    fill: A coach says, "You shoulda passed the ball." In full, that is "You should ___ passed the ball."
    answer: have
    why: صدای کوتاه پایانی همان `have` است.
  - topic: reductions
    fill: A child says, "It's gonna fall!" In full, that is "It's ___ fall!"
    answer: going to
    why: شکل کامل پیش از فعل `going to` است.
  - topic: linking
    translate: خاموشش کن.
    hint: سه واژهٔ به‌هم‌چسبیده، با `turn`؛ بلند هم بگویید
    answer: Turn <it off>.
    why: همخوان آخر هر واژه به واکهٔ بعدی می‌چسبد.
  - topic: linking
    translate: کمی درباره‌اش فکر کن.
    hint: با `Think` شروع و با `a bit` تمام کنید؛ یک‌نفس هم بگویید
    answer: Think <about it> (for|) a bit.
    why: چهار واژهٔ اول مثل یک واژه گفته می‌شوند.
  - topic: linking
    difficulty: 3
    translate: می‌توانم آن را ببینم.
    hint: میان دو واژهٔ آخر میانجی «ی» می‌آید که نوشته نمی‌شود
    answer: I can <see it>.
    why: میانجی فقط در گفتار هست.
  - topic: sound-change
    translate: آن مرد را دیدی؟
    hint: گذشتهٔ ساده؛ آغاز جمله در گفتار «دیجو» شنیده می‌شود
    answer: <Did you> see (that|the) (man|guy)?
    why: صدای «ج» از برخورد `d` و `y` می‌آید.
  - topic: sound-change
    translate: مگر قهوه دوست نداری؟
    hint: پرسش منفی که در گفتار با «دونچو» شروع می‌شود
    answer:
      - <Don't you> like coffee?
      - <Do you not> like coffee?
    why: صدای «چ» از برخورد `t` و `y` می‌آید.
  - topic: reductions
    translate: می‌خواهیم شنا کنیم.
    hint: شکل کامل `wanna` را بنویسید
    answer: We <want to> (swim|go swimming|go for a swim).
    why: در نوشتن دو واژه جدا می‌آیند.
  - topic: reductions
    translate: بگذار توضیح بدهم.
    hint: شکل کامل و نوشتاری
    answer: <Let me> explain (|it).
    why: آغاز این جمله در گفتار `lemme` شنیده می‌شود.
  - topic: reductions
    difficulty: 3
    translate: باید عجله کنم.
    hint: شکل کامل و سه‌واژه‌ای `gotta` را بنویسید
    answer: I <have got to> (hurry|hurry up|rush).
    why: در گفتار تند `have` هم اغلب می‌افتد.
  - topic: linking
    write: دوستتان گفت `Ca-nI-ha-va-noran-ge?` واژه‌ها را جدا کنید و جمله را درست بنویسید.
    needs: |
      Can I have an orange = پنج واژهٔ جداشده به ترتیب
    min_words: 5
    answer:
      - Can I have an orange?
      - Can I have an orange, please?
    why: هر همخوان پایانی به واکهٔ بعدی چسبیده بود.
  - topic: sound-change
    difficulty: 3
    write: همکارتان دربارهٔ مدیر پرسید `Didja meet im las Friday?` پرسش او را با املای کامل بنویسید.
    needs: |
      Did you meet him = آغاز پرسش با ضمیرهای کامل
      last Friday = زمان با املای کامل
    min_words: 6
    answer:
      - Did you meet him last Friday?
      - He asked, "Did you meet him last Friday?"
    why: صداهای افتاده در نوشتن برمی‌گردند.
  - topic: reductions
    write: پیام `I dunno, but I'm gonna ask` را با شکل کامل واژه‌ها بنویسید و اضافه کنید از چه کسی می‌پرسید.
    needs: |
      do not know = شکل کامل `dunno`
      going to ask WORD = شکل کامل `gonna` و کسی که از او می‌پرسید
    min_words: 8
    answer:
      - I do not know, but I am going to ask my teacher.
      - I do not know, but I am going to ask the manager.
    why: شکل‌های گفتاری در نوشتهٔ معیار باز می‌شوند.
  - topic: linking
    audio: Put it on a plate.
    fill: Put ___ a plate.
    hint: دو واژه‌ای که می‌شنوید
    answer: it on
    why: چهار واژهٔ اول به هم می‌چسبند.
  - topic: sound-change
    audio: We must tell him before lunch.
    fill: We must tell ___ before lunch.
    hint: واژه‌ای که می‌شنوید
    answer: him
    why: این ضمیر بی‌تکیه و کوتاه گفته می‌شود.
  - topic: reductions
    audio: I was gonna cook, but I dunno where the rice is.
    choose: مشکل آشپز چیست؟
    options: جای برنج را نمی‌داند | برنج را سوزانده است | آشپزی را دوست ندارد
    answer: جای برنج را نمی‌داند
    why: واژهٔ `dunno` یعنی «نمی‌دانم».
