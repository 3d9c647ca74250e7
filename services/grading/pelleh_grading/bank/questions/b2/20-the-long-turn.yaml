questions:
  - topic: speculating
    difficulty: 1
    choose: The woman in the first photo ___ nervous.
    options: looks | looks like | looks as if | looks as
    answer: looks
    why: پیش از صفتِ تنها فقط `look` می‌آید.
  - topic: speculating
    choose: It looks ___ somebody has just left the table.
    options: as if | as | to | like as
    answer: as if
    why: «انگار» پیش از جمله `as if` است.
  - topic: speculating
    choose: The children seem ___ waiting for a bus.
    options: to be | being | be | that
    answer: to be
    why: پس از `seem` مصدر می‌آید.
  - topic: speculating
    difficulty: 3
    choose: ___ the long shadows, the picture was taken in the evening.
    options: Judging by | Compared with | Unlike | Similar to
    answer: Judging by
    why: سایه‌ها نشانهٔ این حدس‌اند.
  - topic: comparing
    difficulty: 1
    choose: Camping is ___ cheaper than staying in a hotel.
    options: much | very | more | so
    answer: much
    why: صفت برتر با `much` یا `far` تقویت می‌شود.
  - topic: comparing
    difficulty: 3
    choose: My new job isn't nearly as stressful as my old one. What does the speaker mean?
    options: It is far less stressful. | It is slightly less stressful. | It is much more stressful.
    answer: It is far less stressful.
    why: عبارت `not nearly` فرق زیاد را می‌رساند.
  - topic: comparing
    choose: ___ the man on the left, who is working hard, the man on the right is asleep.
    options: Unlike | Whereas | Both | Similar
    answer: Unlike
    why: «برخلافِ» پیش از اسم `unlike` است.
  - topic: keeping-going
    choose: You forget the word "ladder" in a speaking test. What is the best thing to say?
    options: It's used for climbing up. | Sorry, I must stop speaking now. | It's a thing, you know, a thing.
    answer: It's used for climbing up.
    why: توضیح کاربرد، معنا را می‌رساند.
  - topic: keeping-going
    difficulty: 1
    choose: در یک دقیقه آمادگی پیش از صحبت، کدام کار مفیدتر است؟
    options: نوشتن چند واژهٔ کلیدی | نوشتن متن کامل به فارسی | مرور یک متن حفظی
    answer: نوشتن چند واژهٔ کلیدی
    why: واژه‌های کلیدی مسیر حرف را نگه می‌دارند.
  - topic: keeping-going
    choose: A speaker says, "The title is on the tip of my tongue." What is happening?
    options: She almost remembers it. | She cannot pronounce it. | She has never heard of it.
    answer: She almost remembers it.
    why: این اصطلاح همان «نوک زبانم است» است.
  - topic: speculating
    difficulty: 1
    fill: With all those books, the place looks ___ a library.
    answer: like
    why: پیش از اسم `look like` می‌آید.
  - topic: speculating
    fill: The runner looks as ___ she is about to fall.
    answer: (if|though)
    why: پس از `as if` جمله می‌آید.
  - topic: speculating
    fill: Judging ___ his uniform, he is a pilot.
    answer: (by|from)
    why: نشانهٔ حدس با `judging by` می‌آید.
  - topic: comparing
    fill: One thing the two festivals have ___ common is music.
    answer: in
    why: وجه مشترک با `in common` گفته می‌شود.
  - topic: comparing
    fill: The climate of Athens is similar ___ that of Izmir.
    answer: to
    why: حرف اضافهٔ `similar` واژهٔ `to` است.
  - topic: comparing
    difficulty: 3
    fill: A village school is not ___ as noisy as a city one.
    hint: یک واژه که با `not` معنای «اصلاً به آن اندازه نه» می‌دهد
    answer: nearly
    why: این ساخت فاصلهٔ زیاد را نشان می‌دهد.
  - topic: keeping-going
    fill: I forget the name, but it's used for ___ your hair.
    hint: شکل درست `dry`
    answer: drying
    why: پس از `used for` فعل `ing` می‌گیرد.
  - topic: keeping-going
    fill: All ___ all, it was the best trip of my life.
    answer: in
    why: این عبارت صحبت را جمع می‌کند.
  - topic: keeping-going
    fill: Ash reshteh is a ___ of thick soup with herbs.
    hint: «نوع»
    answer: (kind|sort|type)
    why: واژهٔ ناآشنا را با دسته‌اش توضیح می‌دهیم.
  - topic: speculating
    difficulty: 1
    translate: آن‌ها نگران به نظر می‌رسند.
    answer: They <(look|seem|seem to be|appear|appear to be)> (worried|anxious|concerned|nervous).
    why: پیش از صفت `like` نمی‌آید.
  - topic: speculating
    difficulty: 3
    translate: انگار گم شده‌اند.
    hint: با `It looks`
    answer: It looks <(as if|as though|like)> they (are|have got|have gotten|got|were) lost.
    why: «انگار» با یک جملهٔ کامل ادامه می‌یابد.
  - topic: speculating
    translate: ظاهراً او پاسخ را می‌داند.
    hint: با `He` یا `She` و فعل `seem`
    answer: (He|She) <seems to know> the answer.
    why: پس از `seem` مصدر می‌آید.
  - topic: comparing
    translate: این عکس خیلی قدیمی‌تر است.
    answer: This (photo|picture|photograph) is <(much|far|a lot) older>.
    wrong: |
      This photo is very older. = صفت برتر با `very` نمی‌آید.
    why: «خیلی» پیش از صفت برتر `much` یا `far` است.
  - topic: comparing
    translate: ما هیچ وجه مشترکی نداریم.
    answer: We (have nothing|do not have anything|have got nothing) <in common>.
    why: وجه مشترک داشتن `have in common` است.
  - topic: comparing
    difficulty: 3
    translate: برخلاف برادرم، من فوتبال دوست دارم.
    answer:
      - <Unlike> my brother, I (like|love|enjoy) (football|soccer).
      - I (like|love|enjoy) (football|soccer), <unlike> my brother.
    why: پس از `unlike` اسم می‌آید.
  - topic: keeping-going
    translate: می‌خواهم دربارهٔ مادربزرگم حرف بزنم.
    hint: آغاز مؤدبانهٔ صحبت، با `would`
    answer: I <would like to> (talk|speak|tell you) about my (grandmother|grandma).
    why: این عبارت موضوع را معرفی می‌کند.
  - topic: keeping-going
    translate: برای تمیز کردن پنجره‌ها به کار می‌رود.
    hint: با `It` و `used`
    answer: It is used <(for cleaning|to clean)> (|the) windows.
    why: کاربرد چیز با `used for` گفته می‌شود.
  - topic: speculating
    write: در عکسی مردی با چمدان (`suitcase`) می‌دود. با `Judging by` و `as if` دربارهٔ او حدس بزنید.
    needs: |
      Judging by = نشانه با `Judging by`
      as if WORD WORD = حدس با `as if` و یک جمله
      suitcase = واژهٔ `suitcase`
    min_words: 10
    answer:
      - Judging by his suitcase, he looks as if he is late for a flight.
      - Judging by the suitcase, it looks as if he is going to miss his train.
    why: اول نشانه و بعد حدس می‌آید.
  - topic: comparing
    write: سفر با قطار و هواپیما را مقایسه کنید. یک شباهت با `both` و یک تفاوت با `far`، `much` یا `slightly` و صفت برتر بنویسید.
    needs: |
      both = شباهت با `both`
      (far|much|slightly) (ADJ_ER|more|less) = اندازهٔ تفاوت و صفت برتر
    min_words: 8
    answer:
      - Both are safe, but planes are much faster than trains.
      - Trains and planes are both comfortable, but flying is far more expensive.
    why: مقایسهٔ کامل هم شباهت دارد و هم تفاوت.
  - topic: keeping-going
    write: واژهٔ انگلیسی «سماور» یادتان نیست. آن را با `a kind of` و `used for` توضیح بدهید.
    needs: |
      a kind of = دستهٔ آن با `a kind of`
      used for VERB_ING = کاربرد با `used for` و فعل `ing`دار
    min_words: 8
    answer:
      - It is a kind of metal pot used for boiling water.
      - It is a kind of container that is used for making tea.
    why: دسته و کاربرد، جای واژهٔ فراموش‌شده را می‌گیرند.
