questions:
  - topic: ability
    difficulty: 1
    choose: My sister can ___ Chinese.
    options: speak | speaks | to speak
    answer: speak
    why: بعد از `can` فعل ساده می‌آید.
  - topic: ability
    choose: Navid is two years old. He ___ write.
    options: can't | don't can | isn't can
    answer: can't
    why: منفیِ `can` فعل کمکی نمی‌خواهد.
  - topic: ability
    difficulty: 3
    choose: I ___ swim, but I ___ to learn.
    options: can't, want | want, can | can't, can
    answer: can't, want
    why: فعل `can` بدون `to` می‌آید و `want` با `to`.
  - topic: ability
    choose: |
      Pari can sing and dance. She can't cook, but her brother can.
      چه کسی آشپزی بلد است؟
    options: برادر پری | خودِ پری | هر دوی آن‌ها
    answer: برادر پری
    why: عبارت `her brother can` یعنی برادرش بلد است.
  - topic: can-questions
    difficulty: 1
    choose: Can your father swim? No, he ___.
    options: can't | doesn't | isn't
    answer: can't
    why: سؤال با `can` جوابش هم با `can` است.
  - topic: can-questions
    choose: می‌خواهید بدانید رؤیا رانندگی بلد است یا نه. چه می‌پرسید؟
    options: Can Roya drive? | Does Roya can drive? | Can Roya drives?
    answer: Can Roya drive?
    why: خودِ `can` اول می‌آید و فعل ساده می‌ماند.
  - topic: can-questions
    difficulty: 3
    choose: What ___ from your window?
    options: can you see | you can see | do you can see
    answer: can you see
    why: بعد از `what` اول `can` و بعد فاعل می‌آید.
  - topic: requests
    choose: گرمتان است و اجازه می‌خواهید خودتان پنجره را باز کنید. چه می‌گویید؟
    options: Can I open the window? | Can you open the window? | I can't open the window.
    answer: Can I open the window?
    why: اجازه را با `Can I` می‌گیریم.
  - topic: requests
    difficulty: 1
    choose: دوستتان می‌پرسد `Can I use your bike?` و شما موافقید. چه می‌گویید؟
    options: Of course. | Excuse me. | Yes, I am.
    answer: Of course.
    why: عبارت `Of course` یعنی «حتماً».
  - topic: requests
    choose: I don't understand. Can you speak ___, please?
    options: slowly | ready | early
    answer: slowly
    why: برای فهمیدن، می‌خواهیم آهسته صحبت کند.
  - topic: ability
    difficulty: 1
    fill: My grandmother ___ use a computer.
    hint: «می‌تواند»
    answer: can
    why: فعل `can` با سوم‌شخص هم `s` نمی‌گیرد.
  - topic: ability
    fill: It is night, and we ___ see the street.
    hint: «نمی‌توانیم»
    answer: cannot
    why: نتوانستن می‌شود `can't` یا `cannot`.
  - topic: ability
    difficulty: 3
    fill: Babak can play tennis very ___.
    hint: «خوب»
    answer: well
    why: خوب انجام دادنِ کار با `well` گفته می‌شود.
  - topic: can-questions
    difficulty: 1
    fill: ___ your children read English?
    hint: «می‌توانند»
    answer: Can
    why: سؤال دربارهٔ توانایی با `Can` شروع می‌شود.
  - topic: can-questions
    fill: Can Laleh ___ a horse?
    hint: «سواری کردن»؛ `horse` یعنی اسب
    answer: ride
    why: بعد از `can` و فاعل، فعل ساده می‌آید.
  - topic: can-questions
    fill: Can cats sing? No, they ___.
    answer: cannot
    why: جواب کوتاه منفی `can't` دارد.
  - topic: requests
    fill: I am hungry. Can ___ have an apple, please?
    answer: I
    why: برای خودمان با `Can I have` چیزی می‌خواهیم.
  - topic: requests
    fill: ___ me, can I sit next to you?
    hint: «ببخشید»، برای جلب توجه
    answer: (Excuse|Pardon)
    why: پیش از درخواست از غریبه `Excuse me` می‌گوییم.
  - topic: requests
    fill: The doctor is busy. Can you ___ here, please?
    hint: «صبر کنید»
    answer: wait
    why: بعد از `Can you` فعل ساده می‌آید.
  - topic: ability
    translate: برادرم می‌تواند شنا کند.
    answer: My brother <can swim>.
    wrong: |
      My brother can swims. = بعد از `can` فعل `s` نمی‌گیرد.
    why: هیچ‌کدام از دو فعل پسوند نمی‌گیرد.
  - topic: ability
    translate: نمی‌توانم تند بدوم.
    answer: I <cannot run> (fast|quickly).
    why: بعد از `can't` فعل بدون `to` می‌آید.
  - topic: ability
    translate: آن‌ها می‌توانند فردا بیایند.
    answer:
      - They <can come> tomorrow.
      - Tomorrow they <can come>.
    why: بعد از `can` فعل ساده می‌آید.
  - topic: can-questions
    translate: آیا علی می‌تواند آواز بخواند؟
    answer: <Can> Ali <sing>?
    why: در سؤال `can` پیش از فاعل می‌آید.
  - topic: can-questions
    difficulty: 3
    translate: کجا می‌توانیم نان بخریم؟
    answer: Where <can we> (buy|get) (|some) bread?
    why: بعد از `where` اول `can` می‌آید.
  - topic: requests
    difficulty: 3
    translate: می‌توانم از دوربینت استفاده کنم؟
    answer: <(Can|Could|May) I> use your camera (|please)?
    why: اجازه با `Can I` است و `use` حرف اضافه نمی‌خواهد.
  - topic: requests
    translate: می‌توانی لطفاً در را ببندی؟
    answer:
      - <(Can|Could) you> (close|shut) the door, please?
      - <(Can|Could) you> (close|shut) the door?
      - <(Can|Could) you> please (close|shut) the door?
      - Please <(can|could) you> (close|shut) the door?
    why: درخواست با `Can you` شروع می‌شود.
  - topic: requests
    translate: می‌توانم گذرنامه‌تان را ببینم؟
    answer:
      - <(Can|Could|May) I> see your passport (|please)?
      - <(Can|Could|May) I> (look|have a look|take a look) at your passport (|please)?
    why: گوینده خودش می‌خواهد ببیند، پس `Can I` می‌آید.
  - topic: ability
    write: یک کار را که بلدید و یک کار را که بلد نیستید با `can` و شکل منفی‌اش بنویسید.
    needs: |
      I can VERB = یک توانایی با `I can`
      (cannot|can not) VERB = یک ناتوانی با `can't`
    min_words: 6
    answer:
      - I can cook. I can't sing.
      - I can drive, but I cannot swim.
    why: بعد از هر دو، فعل ساده می‌آید.
  - topic: can-questions
    write: از دوستتان با `can` بپرسید آیا به یک زبانِ دلخواه صحبت می‌کند.
    needs: |
      can you speak WORD = سؤال با `Can you speak` و نام زبان
    min_words: 4
    answer:
      - Can you speak German?
      - Can you speak Persian well?
    why: سؤال با خودِ `can` شروع می‌شود.
  - topic: requests
    write: در کلاس هستید. با `can` و `please` از معلم درخواستی بکنید یا اجازه‌ای بگیرید.
    needs: |
      can (I|you|we) ... VERB = درخواست با `Can I` یا `Can you` و فعل ساده
      please = کلمهٔ `please`
    min_words: 4
    answer:
      - Can you write this word, please?
      - Can I leave early, please?
    why: کلمهٔ `please` درخواست را مؤدبانه می‌کند.
