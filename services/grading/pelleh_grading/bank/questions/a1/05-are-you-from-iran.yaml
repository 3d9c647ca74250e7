questions:
  - topic: negatives
    difficulty: 1
    choose: Nasrin ___ a driver. She is a pilot.
    options: isn't | aren't | am not
    answer: isn't
    why: برای یک نفر `is not` یا `isn't` می‌آید.
  - topic: negatives
    choose: می‌خواهید بگویید «دیر نکرده‌ام». کدام درست است؟
    options: I'm not late. | I not am late. | I isn't late.
    answer: I'm not late.
    why: کلمهٔ `not` بعد از `am` می‌آید.
  - topic: negatives
    choose: Sina and Babak ___ married.
    options: aren't | isn't | not
    answer: aren't
    why: دو نفر فعل جمع می‌خواهند.
  - topic: questions
    difficulty: 1
    choose: ___ Emma an engineer?
    options: Is | Are | Am
    answer: Is
    why: سؤال دربارهٔ یک نفر با `Is` شروع می‌شود.
  - topic: questions
    difficulty: 3
    choose: از شما می‌پرسند `Are you a teacher?` جواب کوتاه درست کدام است؟
    options: Yes, I am. | Yes, I is. | Yes, you are.
    answer: Yes, I am.
    why: دربارهٔ خودتان با `I am` جواب می‌دهید.
  - topic: questions
    choose: می‌خواهید کشور یک خانم را بپرسید. کدام درست است؟
    options: Where is she from? | Where she is from? | Where from she is?
    answer: Where is she from?
    why: بعد از `where` اول فعل می‌آید و بعد فاعل.
  - topic: questions
    choose: Is it a van? No, ___.
    options: it isn't | it is | they aren't
    answer: it isn't
    why: جواب کوتاه منفی همان ضمیر را با `isn't` می‌آورد.
  - topic: countries
    difficulty: 1
    choose: Hans is from ___.
    options: Germany | German | Canadian
    answer: Germany
    why: بعد از `from` نام کشور می‌آید.
  - topic: countries
    choose: Li is from China. She is ___.
    options: Chinese | China | from Chinese
    answer: Chinese
    why: ملیتِ اهل چین `Chinese` است.
  - topic: countries
    difficulty: 1
    choose: کدام کلمه نام کشور است، نه ملیت؟
    options: England | Iranian | Canadian
    answer: England
    why: کلمهٔ `England` یعنی انگلستان.
  - topic: negatives
    difficulty: 1
    fill: The box is ___ big.
    hint: جمله را منفی کنید
    answer: not
    why: منفیِ `is` می‌شود `is not`.
  - topic: negatives
    fill: We ___ from Turkey. We are from Iran.
    hint: «نیستیم»
    answer: are not
    why: منفیِ `we are` می‌شود `we are not`.
  - topic: negatives
    difficulty: 3
    fill: I ___ an actor. I am a farmer.
    hint: «نیستم»
    answer: am not
    why: برای «من» `am not` می‌آید.
  - topic: questions
    fill: ___ Roya and Pari here?
    hint: شکل درست `be`
    answer: Are
    why: سؤال دربارهٔ دو نفر با `Are` شروع می‌شود.
  - topic: questions
    difficulty: 3
    fill: Sorry, ___ I late?
    hint: شکل درست `be`
    answer: am
    why: فعلِ `I` در سؤال هم `am` است.
  - topic: questions
    fill: ___ is the bus?
    hint: «کجا»
    answer: Where
    why: جا را با `where` می‌پرسیم.
  - topic: countries
    difficulty: 1
    fill: Navid is ___ Tabriz.
    hint: «اهلِ»
    answer: from
    why: پیش از شهر یا کشورِ کسی `from` می‌آید.
  - topic: countries
    fill: Azar is from Iran. She is ___.
    hint: ملیت او
    answer: (Iranian|Persian)
    why: ایرانی می‌شود `Iranian`.
  - topic: countries
    fill: David is Canadian. He is from ___.
    hint: نام کشور او
    answer: Canada
    why: کشورِ کانادایی‌ها `Canada` است.
  - topic: negatives
    translate: گرسنه نیستم.
    answer: I <am not> hungry.
    why: فاعل را می‌آوریم و `not` را بعد از `am` می‌گذاریم.
  - topic: negatives
    translate: مینا پرستار نیست.
    answer: Mina <is not> a nurse.
    wrong: |
      Mina is not nurse. = در جملهٔ منفی هم پیش از شغل `a` لازم است.
    why: منفیِ `is` با `not` ساخته می‌شود.
  - topic: negatives
    translate: آن‌ها آماده نیستند.
    answer: They <are not> ready.
    why: با `they` می‌گوییم `are not`.
  - topic: questions
    translate: آیا شما متأهل هستید؟
    answer: <Are you> married?
    why: در سؤال `are` پیش از `you` می‌آید.
  - topic: questions
    difficulty: 3
    translate: آیا علی هنرمند است؟
    answer: <Is> Ali an artist?
    why: سؤال با `Is` شروع می‌شود و `an` سر جایش می‌ماند.
  - topic: questions
    difficulty: 3
    translate: رضا اهل کجاست؟
    hint: با فعل «بودن»
    answer: Where <is> Reza from?
    why: کلمهٔ `where` اول می‌آید و `from` آخر.
  - topic: countries
    translate: ما اهل انگلستان هستیم.
    hint: با نام کشور
    answer:
      - We are <from> (England|Britain|the UK).
      - We come <from> (England|Britain|the UK).
    why: «اهلِ» می‌شود `from`.
  - topic: countries
    translate: او آلمانی است.
    hint: با کلمهٔ ملیت
    answer: (He|She) is (|a) <German>.
    why: ملیت بدون `from` می‌آید.
  - topic: countries
    write: در یک جمله با `from` بگویید اهل کدام کشور یا شهر هستید.
    needs: |
      (I am|I come) from WORD = جمله با `I am from` و نام کشور یا شهر
    min_words: 3
    answer:
      - I am from Afghanistan.
      - I am from Yazd.
    why: بعد از `I am from` نام جا می‌آید.
  - topic: negatives
    write: دربارهٔ خودتان یک جملهٔ منفی بنویسید و شغلی را بگویید که ندارید.
    needs: |
      I am not (a|an) WORD = جمله با `I am not` و شغل با `a` یا `an`
    min_words: 4
    answer:
      - I am not a pilot.
      - I am not an engineer.
    why: کلمهٔ `not` بین `am` و شغل می‌آید.
  - topic: questions
    difficulty: 3
    write: از یک مسافر بپرسید آیا اهل فلان کشور است. کشور را خودتان انتخاب کنید و `from` را به کار ببرید.
    needs: |
      (are you|do you come) from WORD = سؤال با `Are you from` یا `Do you come from` و نام کشور
    min_words: 4
    answer:
      - Are you from China?
      - Are you from England?
    why: سؤال بله یا نه با فعل شروع می‌شود.
