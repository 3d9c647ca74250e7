questions:
  - topic: stress
    difficulty: 1
    choose: در ادای عادی `She lives in a village` کدام دو واژه تکیه دارند؟
    options: lives, village | she, in | in, a | she, a
    answer: lives, village
    why: فعل اصلی و اسم پیام را می‌رسانند.
  - topic: stress
    choose: جملهٔ `The keys are in my bag` در حالت عادی چند ضرب قوی دارد؟
    options: دو | چهار | پنج | شش
    answer: دو
    why: فقط `keys` و `bag` تکیه دارند.
  - topic: stress
    difficulty: 3
    choose: کسی می‌پرسد ماشین آبی خریدید؟ پاسخ می‌دهید `No, I bought a green car`. ضرب اصلی کجاست؟
    options: green | bought | car | I
    answer: green
    why: واژهٔ اصلاح‌شده ضرب اصلی را می‌گیرد.
  - topic: weak-forms
    difficulty: 1
    choose: در `salt and pepper` کدام واژه کوتاه و ضعیف ادا می‌شود؟
    options: and | salt | pepper
    answer: and
    why: حرف ربط ضرب نمی‌گیرد.
  - topic: weak-forms
    difficulty: 3
    choose: در کدام جمله `can` شکل قوی دارد؟
    options: Of course I can. | I can see the sea. | We can meet at ten. | You can sit here.
    answer: Of course I can.
    why: در پایان جمله شکل قوی برمی‌گردد.
  - topic: weak-forms
    choose: در ادای عادی `I need to sleep` واژهٔ `to` چطور شنیده می‌شود؟
    options: کوتاه و با واکهٔ خنثی | کشیده و با «او»ی روشن | بلندتر از واژه‌های دیگر
    answer: کوتاه و با واکهٔ خنثی
    why: "`to` میان دو ضرب فشرده می‌شود."
  - topic: tags
    difficulty: 1
    choose: Your sister is a dentist, ___?
    options: isn't she | isn't it | doesn't she | isn't your sister
    answer: isn't she
    why: "`is` منفی می‌شود و ضمیر می‌آید."
  - topic: tags
    choose: They moved to Qom last year, ___?
    options: didn't they | don't they | weren't they | isn't it
    answer: didn't they
    why: گذشتهٔ ساده دنباله‌ای با `did` می‌گیرد.
  - topic: tags
    choose: You haven't seen my scarf, ___?
    options: have you | haven't you | do you | did you
    answer: have you
    why: جملهٔ منفی دنبالهٔ مثبت دارد.
  - topic: tags
    choose: کسی می‌گوید `The shop is open, isn't it?` و صدایش در پایان بالا می‌رود. یعنی چه؟
    options: واقعاً نمی‌داند و می‌پرسد | کاملاً از حرفش مطمئن است | دارد به شما دستور می‌دهد
    answer: واقعاً نمی‌داند و می‌پرسد
    why: آهنگ خیزان نشانهٔ تردید است.
  - topic: stress
    difficulty: 1
    fill: In "It was a mistake", the number of stressed words is ___.
    hint: در ادای عادی؛ یک عدد بنویسید.
    answer: (one|1)
    why: تنها واژهٔ معنادار جمله اسم آن است.
  - topic: stress
    fill: The sentence "Give the money to the driver" has ___ stressed words.
    hint: در ادای عادی؛ یک عدد بنویسید.
    answer: (three|3)
    why: فعل و دو اسم ضرب می‌گیرند.
  - topic: stress
    difficulty: 3
    fill: A friend thinks your class is on Monday. You say, "My class is on Thursday." The strongest word is word number ___.
    hint: جایگاه واژه را در جملهٔ خودتان با عدد بنویسید.
    answer: (five|5)
    why: ضرب اصلی روی اطلاعات اصلاح‌شده است.
  - topic: weak-forms
    fill: I'd like a bottle ___ water.
    hint: واژه‌ای که این‌جا `/əv/` شنیده می‌شود
    answer: of
    why: این صدا شکل ضعیف `of` است.
  - topic: weak-forms
    fill: My grandmother ___ speak three languages.
    hint: واژه‌ای که این‌جا `/kən/` شنیده می‌شود
    answer: can
    why: شکل ضعیف نشانهٔ مثبت بودن است.
  - topic: weak-forms
    fill: In "Look at those clouds", the word with a weak form is ___.
    answer: at
    why: حرف اضافه میان ضرب‌ها ضعیف می‌شود.
  - topic: tags
    difficulty: 1
    fill: The soup wasn't very hot, ___ it?
    answer: was
    why: پس از `wasn't` دنباله مثبت است.
  - topic: tags
    fill: Mr. Sadeghi teaches history, ___ he?
    hint: دنبالهٔ تأییدی معمول
    answer: doesn't
    why: فعل سوم‌شخص دنباله‌ای با `does` می‌گیرد.
  - topic: tags
    difficulty: 3
    fill: The children will be safe, ___ they?
    hint: دنبالهٔ تأییدی معمول
    answer: won't
    why: منفیِ `will` واژهٔ `won't` است.
  - topic: tags
    translate: تو معلم هستی، مگر نه؟
    hint: با دنبالهٔ تأییدی
    answer: You are a teacher, <aren't you>?
    why: دنباله `are` را منفی می‌کند.
  - topic: tags
    translate: علی می‌تواند شنا کند، مگر نه؟
    hint: با دنبالهٔ تأییدی
    answer:
      - Ali can swim, <can't he>?
      - Ali knows how to swim, <doesn't he>?
    why: در دنباله به‌جای اسم ضمیر می‌آید.
  - topic: tags
    translate: آن‌ها ماشین ندارند، نه؟
    hint: با دنبالهٔ تأییدی
    answer:
      - They do not have a car, <do they>?
      - They have not got a car, <have they>?
      - They have no car, <(do|have) they>?
    why: جملهٔ منفی دنبالهٔ مثبت می‌گیرد.
  - topic: tags
    difficulty: 3
    translate: در را قفل کردی، مگر نه؟
    hint: با دنبالهٔ تأییدی
    answer:
      - You locked the door, <didn't you>?
      - You have locked the door, <haven't you>?
    why: زمان دنباله با زمان جمله یکی است.
  - topic: weak-forms
    translate: یک لیوان شیر می‌خواهم.
    hint: واژه‌ای را که `/əv/` شنیده می‌شود جا نیندازید.
    answer: I (want|would like) (a|one) (glass|cup) <of> milk (|please).
    why: "`of` ضعیف ادا می‌شود، ولی حذف نمی‌شود."
  - topic: weak-forms
    translate: باید به مدرسه بروم.
    hint: با `have`؛ دو بار `/tə/` شنیده می‌شود.
    answer: I have <to> go <to> (|the) school.
    why: هر دو `to` ضعیف‌اند ولی نوشته می‌شوند.
  - topic: stress
    translate: امشب نمی‌توانم بیایم.
    hint: واژهٔ منفی این جمله ضرب می‌گیرد.
    answer:
      - I <cannot> (come|make it) (tonight|this evening).
      - (Tonight|This evening) I <cannot> (come|make it).
    why: "`can't` برخلاف `can` همیشه قوی است."
  - topic: stress
    translate: چای می‌خواهم، نه قهوه.
    hint: دو نوشیدنی ضرب اصلی را می‌گیرند.
    answer: I (want|would like) (|some) tea, <not> coffee.
    why: دو واژهٔ مقابل هم قوی‌تر ادا می‌شوند.
  - topic: tags
    write: برای باز کردن سر صحبت، جمله‌ای مثبت دربارهٔ هوای امروز بنویسید که با `It is` شروع شود و دنبالهٔ تأییدی داشته باشد.
    needs: |
      it is ... (is not it|is it not) = جملهٔ مثبت و دنبالهٔ منفی
    min_words: 5
    answer:
      - It is very warm today, isn't it?
      - It is a beautiful day, isn't it?
    why: پس از `It is` دنباله `isn't it` است.
  - topic: stress
    write: از واژه‌های تکیه‌دار `WENT, MARKET, BROTHER` با افزودن واژه‌های کوچک یک جملهٔ کامل بسازید.
    needs: |
      went to ... market = فعل و مقصد با حرف اضافه
      brother = واژهٔ `brother`
    min_words: 6
    answer:
      - I went to the market with my brother.
      - She went to the market with her brother.
    why: واژه‌های دستوری میان ضرب‌ها می‌نشینند.
  - topic: weak-forms
    write: جمله‌ای دربارهٔ دو توانایی خودتان بنویسید که واژه‌های `/kən/` و `/ən/` را با املای معمولی داشته باشد.
    needs: |
      I can (|both) VERB ... and = دو واژهٔ ضعیف با املای کامل
    min_words: 5
    answer:
      - I can cook and drive.
      - I can read and write English.
    why: این دو صدا `can` و `and` هستند.
  - topic: weak-forms
    audio: I can't meet you on Sunday.
    choose: گوینده دربارهٔ دیدار یکشنبه چه می‌گوید؟
    options: نمی‌تواند بیاید | می‌تواند بیاید | هنوز مطمئن نیست
    answer: نمی‌تواند بیاید
    why: "`can't` قوی و کامل شنیده می‌شود."
  - topic: weak-forms
    audio: These flowers are for the nurse.
    fill: These flowers are ___ the nurse.
    hint: واژهٔ ضعیفی را که می‌شنوید بنویسید.
    answer: for
    why: "`for` این‌جا با واکهٔ خنثی می‌آید."
  - topic: tags
    audio: You paid the driver, didn't you?
    choose: در پایان جملهٔ مربوط به راننده کدام دنباله را شنیدید؟
    options: didn't you | don't you | did you | haven't you
    answer: didn't you
    why: جمله مثبت و در گذشته است.
