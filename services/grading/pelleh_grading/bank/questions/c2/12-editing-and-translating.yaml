questions:
  - topic: concision
    difficulty: 1
    choose: بهترین ترجمهٔ ویراستهٔ «به حمایت و پشتیبانی شما نیاز داریم» کدام است؟
    options: We need your support and backing. | We need your support. | We have a need for your support and backing.
    answer: We need your support.
    why: مترادف دوم چیزی به معنا نمی‌افزاید.
  - topic: concision
    difficulty: 3
    choose: |
      Which edit is concise and loses no meaning?
      "Due to the fact that funds are lacking, it is possible that the clinic will close."
    options: For lack of funds, the clinic will close. | For lack of funds, the clinic may close. | The clinic may close.
    answer: For lack of funds, the clinic may close.
    why: هم علت مانده است و هم احتمال.
  - topic: concision
    choose: Which of these lines from a notice contains a redundant word?
    options: Please bring the form back. | Please return the form back. | Please send the form back to us.
    answer: Please return the form back.
    why: معنای `back` در خود `return` هست.
  - topic: punctuation
    choose: کدام نشانه جای خالی را درست پر می‌کند؟ `The rent is low ___ however, the roof leaks.`
    options: ویرگول | نقطه‌ویرگول | خط پیوند | هیچ نشانه‌ای لازم نیست
    answer: نقطه‌ویرگول
    why: قید `however` نمی‌تواند دو جمله را با ویرگول وصل کند.
  - topic: punctuation
    difficulty: 1
    choose: کدام نشانه جای خالی را درست پر می‌کند؟ `The dish has three ingredients ___ rice, saffron and butter.`
    options: نقطه‌ویرگول | دونقطه | نقطه | خط پیوند
    answer: دونقطه
    why: جملهٔ کامل، فهرستی را معرفی می‌کند.
  - topic: punctuation
    difficulty: 3
    choose: ویراستار با جملهٔ `The students who applied before March, will hear from us soon` چه باید بکند؟
    options: ویرگول را نقطه‌ویرگول کند. | ویرگول را بردارد. | ویرگول را دونقطه کند. | جمله را دست نزند.
    answer: ویرگول را بردارد.
    why: میان فاعل و فعل ویرگولِ تنها نمی‌آید.
  - topic: punctuation
    choose: Which line from a travel diary contains a comma splice?
    options: When the bus came, we got on. | The bus came, we got on. | The bus came, and we got on.
    answer: The bus came, we got on.
    why: دو جملهٔ مستقل بدون حرف ربط با ویرگول وصل شده‌اند.
  - topic: calques
    difficulty: 1
    choose: همسایه برای کمکتان تشکر می‌کند و می‌خواهید بگویید «قابلی ندارد». کدام طبیعی است؟
    options: It has no worth. | Don't mention it. | It is not capable. | It is not worthy of you.
    answer: Don't mention it.
    why: کارکرد جمله پاسخ به تشکر است.
  - topic: calques
    choose: در زیرنویس فیلم، کارمندی در پایان روز هنگام رفتن به همکارش می‌گوید «خسته نباشید». کدام ترجمه همان کار را می‌کند؟
    options: Don't be tired. | Have a good evening. | I hope you are not exhausted.
    answer: Have a good evening.
    why: اینجا این تعارف کار خداحافظی را می‌کند.
  - topic: calques
    choose: Exporting carpets to Iran would be like carrying ___.
    options: cumin to London | coals to Newcastle | straw to a mountain | water to a molehill
    answer: coals to Newcastle
    why: این مَثل همتای «زیره به کرمان بردن» است.
  - topic: concision
    difficulty: 1
    fill: Press the red button ___ the alarm sounds.
    hint: یک واژهٔ دوحرفی به‌جای `in the event that`
    answer: if
    why: بیرون از متن حقوقی، شرط ساده کافی است.
  - topic: concision
    fill: The inspectors ___ that the wiring was safe.
    hint: یک فعل گذشته به‌جای `came to the conclusion`
    answer: concluded
    why: معنا در اسم بود و حالا در فعل است.
  - topic: concision
    difficulty: 3
    fill: The panel will ___ your proposal next Tuesday.
    hint: یک فعل هم‌ریشه به‌جای `give consideration to`
    answer: consider
    why: فعل دقیق جای سه واژه را می‌گیرد.
  - topic: punctuation
    fill: The course lasts six weeks, so it is a six-___ course.
    answer: week
    why: اسم در صفت مرکب جمع بسته نمی‌شود.
  - topic: punctuation
    fill: Joining two complete sentences with only a comma produces a comma ___.
    hint: نام این خطا
    answer: splice
    why: چارهٔ آن نقطه، نقطه‌ویرگول یا حرف ربط است.
  - topic: punctuation
    fill: In "a full time job", a ___ is missing between "full" and "time".
    hint: نام نشانه
    answer: hyphen
    why: صفت مرکب پیش از اسم خط پیوند می‌گیرد.
  - topic: calques
    fill: It is only a scratch, so stop making a mountain out of a ___.
    answer: molehill
    why: انگلیسی به‌جای کاه، تپهٔ موش کور را می‌آورد.
  - topic: calques
    fill: It was kind of you to ___ the trouble to visit my mother.
    hint: یک فعل؛ «زحمت کشیدن»
    answer: take
    why: «کشیدن» در این ترکیب `take` است.
  - topic: calques
    difficulty: 3
    fill: A phrase copied word for word from another language, such as "your place is empty", is called a ___.
    hint: اصطلاحی شش‌حرفی با `c`
    answer: calque
    why: در فارسی به آن گرته‌برداری می‌گویند.
  - topic: concision
    translate: کمیته بودجه را مورد بحث و گفت‌وگو قرار داد.
    hint: در پنج واژه؛ با `The committee` شروع کنید.
    answer: The committee <(discussed|debated)> the budget.
    wrong: |
      The committee discussed about the budget. = فعل `discuss` حرف اضافه نمی‌گیرد.
    why: کل عبارت فعلی فارسی یک فعل انگلیسی است.
  - topic: concision
    difficulty: 1
    translate: قیمت‌ها افزایش پیدا کرد.
    hint: در دو واژه، با گذشتهٔ ساده
    answer: (Prices|The prices) <(rose|increased|climbed|grew)>.
    why: «پیدا کرد» ترجمهٔ جداگانه نمی‌خواهد.
  - topic: concision
    difficulty: 3
    translate: دولت اقدام به احداث یک پل نمود.
    hint: در پنج واژه؛ با `The government` شروع کنید.
    answer: The government <(built|constructed|erected)> a bridge.
    why: «اقدام به… نمود» فقط پوستهٔ اداری فعل است.
  - topic: punctuation
    translate: دختری هشت‌ساله برنده شد.
    hint: سن را صفت مرکب کنید و پیش از `girl` بیاورید.
    answer: An <eight-year-old> girl (won|has won|was the winner).
    why: سه جزء با خط پیوند به هم وصل می‌شوند و `year` مفرد می‌ماند.
  - topic: punctuation
    difficulty: 3
    translate: باران بارید، با این حال ماندیم.
    hint: یک جمله با `It rained`، سپس `however` و سپس `we stayed` بنویسید. نشانه‌گذاری، حرف بزرگ و نقطهٔ پایان نمره دارد.
    exact: true
    answer: It rained; however, we stayed.
    why: پیش از `however` نقطه‌ویرگول و پس از آن ویرگول می‌آید.
  - topic: calques
    translate: در عروسی جایت خالی بود.
    hint: با `We` شروع کنید؛ منظور را برسانید.
    answer:
      - We (really|all|sorely|very much|) <missed you> at the wedding.
      - We <(wish|wished) you had been> at the wedding.
    why: این تعارف یعنی نبودنت را حس کردیم.
  - topic: calques
    translate: داری از کاه کوه می‌سازی.
    hint: با `You are` شروع کنید و مَثل انگلیسی را بیاورید.
    answer: You are making <(a mountain out of a molehill|a mountain of a molehill|mountains out of molehills)>.
    why: در مَثل انگلیسی اول کوه می‌آید.
  - topic: calques
    translate: زحمت کشیدید که آمدید.
    hint: با `Thank you for` شروع کنید.
    answer: Thank you for <(coming|taking the trouble to come|taking the time to come|making the effort to come|going to the trouble of coming|going to the trouble to come|taking the trouble of coming|coming all this way)>.
    why: کارکرد این جمله تشکر است.
  - topic: concision
    write: این جمله را با `because` و گذشتهٔ فعل `decide` کوتاه کنید و `sell` را نگه دارید. `Due to the fact that the car was old, we made a decision to sell it.`
    needs: |
      because = حرف ربط `because`
      decided to sell = فعل `decide` به‌جای عبارت اسمی
    min_words: 7
    answer:
      - We decided to sell the car because it was old.
      - Because the car was old, we decided to sell it.
    why: همان معنا با واژه‌های کمتر گفته می‌شود.
  - topic: punctuation
    write: این جمله را با افزودن `so`، `and` یا `because` درست کنید. `The printer broke, we sent the file instead.`
    needs: |
      (broke so|broke and|because the printer) = حرف ربط در جای درست
      sent the file = بخش دوم جمله
    min_words: 8
    answer:
      - The printer broke, so we sent the file instead.
      - We sent the file instead because the printer broke.
    why: حرف ربط کاری را می‌کند که از ویرگولِ تنها برنمی‌آید.
  - topic: calques
    write: دوستتان در مهمانی (`party`) نبوده است. با فعل `miss` به او بگویید «جایت خالی بود» و یک نکته هم دربارهٔ مهمانی بیفزایید.
    needs: |
      (missed you|missed having you|missed seeing you|missed your|you were ... missed) = فعل `miss` در گذشته
      party = واژهٔ `party`
    min_words: 8
    answer:
      - We missed you at the party; the music was wonderful.
      - The party was great fun, but everyone missed you.
    why: ترجمهٔ خوب همان حس را با تعبیر زبان مقصد می‌رساند.
