questions:
  - topic: verbs
    difficulty: 1
    choose: We ___ water every day.
    options: drink | read | speak
    answer: drink
    why: آب را می‌نوشیم.
  - topic: verbs
    difficulty: 1
    choose: Nurses ___ in hospitals.
    options: work | have | are work
    answer: work
    why: پرستارها در بیمارستان کار می‌کنند.
  - topic: verbs
    choose: My friends ___ tennis.
    options: play | live | eat
    answer: play
    why: با ورزش‌هایی مثل تنیس `play` می‌آید.
  - topic: word-order
    difficulty: 1
    choose: «من کتاب می‌خوانم» با کدام ترتیب درست است؟
    options: I read books. | I books read. | Read I books.
    answer: I read books.
    why: فعل بین فاعل و مفعول می‌آید.
  - topic: word-order
    choose: دربارهٔ همسایه‌ها می‌گویید «در کانادا کار می‌کنند». کدام درست است؟
    options: They work in Canada. | They in Canada work. | In Canada work.
    answer: They work in Canada.
    why: اول فاعل و فعل می‌آید و بعد جا.
  - topic: word-order
    difficulty: 3
    choose: We eat ___.
    options: bread at home every day | every day at home bread | at home bread every day
    answer: bread at home every day
    why: ترتیب معمول مفعول، جا و زمان است.
  - topic: word-order
    choose: در جملهٔ `The dogs watch the cats` چه کسی تماشا می‌کند؟
    options: سگ‌ها | گربه‌ها | هر دو
    answer: سگ‌ها
    why: فاعل پیش از فعل می‌آید.
  - topic: present-simple
    choose: I ___ with my parents.
    options: live | am live | are live
    answer: live
    why: پیش از فعلِ حال ساده `am` نمی‌آید.
  - topic: present-simple
    choose: Pari and Sina ___ German at home.
    options: speak | are speak | is speak
    answer: speak
    why: با فاعل جمع خودِ فعل می‌آید.
  - topic: present-simple
    difficulty: 3
    choose: کدام جمله از یک عادت حرف می‌زند؟
    options: I eat apples every day. | I have a green apple. | These apples are very good.
    answer: I eat apples every day.
    why: حال ساده با `every day` کارِ تکراری را می‌گوید.
  - topic: verbs
    difficulty: 1
    fill: My brothers ___ in Ahvaz.
    hint: «زندگی می‌کنند»
    answer: live
    why: زندگی کردن می‌شود `live`.
  - topic: verbs
    fill: I ___ my name with a blue pen.
    hint: «می‌نویسم»
    answer: write
    why: نوشتن `write` است و حرف اولش خوانده نمی‌شود.
  - topic: verbs
    fill: The students ___ in this room.
    hint: «درس می‌خوانند»
    answer: study
    why: درس خواندن می‌شود `study`.
  - topic: verbs
    fill: We ___ films at home.
    hint: «تماشا می‌کنیم»
    answer: (watch|see)
    why: تماشا کردن می‌شود `watch`.
  - topic: word-order
    fill: My children ___ every day.
    hint: «برنج می‌خورند»، دو کلمه
    answer: (eat|have) rice
    why: اول فعل می‌آید و بعد مفعول.
  - topic: word-order
    difficulty: 3
    fill: You ___ in the park.
    hint: «چای می‌نوشید»، دو کلمه
    answer: (drink|have) tea
    why: فعل پیش از مفعول می‌آید.
  - topic: present-simple
    difficulty: 1
    fill: ___ work in a big hotel.
    hint: «کار می‌کنیم»؛ فاعل را بنویسید
    answer: We
    why: شناسهٔ «ـیم» می‌شود `we`.
  - topic: present-simple
    fill: I play with my son ___ day.
    hint: «هر»
    answer: (every|each)
    why: هر روز می‌شود `every day`.
  - topic: present-simple
    fill: Her parents live ___ Germany.
    answer: in
    why: پیش از نام کشور `in` می‌آید.
  - topic: word-order
    translate: ما فارسی صحبت می‌کنیم.
    answer: We <(speak|are speaking)> (|in) (Persian|Farsi).
    wrong: |
      We Persian speak. = فعل را بلافاصله بعد از فاعل بیاورید.
    why: نام زبان بعد از `speak` می‌آید.
  - topic: word-order
    translate: من هر روز نان می‌خورم.
    answer:
      - I <(eat|have) bread> (every|each) day.
      - (Every|Each) day I <(eat|have) bread>.
    why: مفعول بلافاصله بعد از فعل می‌آید.
  - topic: word-order
    difficulty: 3
    translate: آن‌ها در خانه انگلیسی صحبت می‌کنند.
    answer:
      - They <speak> (|in) English at home.
      - At home they <speak> (|in) English.
    why: اول مفعول می‌آید و بعد جا.
  - topic: present-simple
    difficulty: 1
    translate: در تهران زندگی می‌کنم.
    answer: I <(live|am living)> in Tehran.
    wrong: |
      I am live in Tehran. = پیش از `live` فعل `am` نمی‌آید.
    why: فاعل `I` را می‌آوریم و بعد خودِ فعل را.
  - topic: present-simple
    translate: خواهرهایم اینجا کار می‌کنند.
    answer: My sisters <(work|are working)> here.
    why: با فاعل جمع، فعل تغییر نمی‌کند.
  - topic: present-simple
    translate: تو هر روز درس می‌خوانی.
    answer:
      - You <study> (every|each) day.
      - (Every|Each) day you <study>.
      - You <study> daily.
    why: «درس خواندن» یک کلمه است.
  - topic: verbs
    difficulty: 3
    translate: بچه‌های ما در پارک بازی می‌کنند.
    answer: Our (children|kids) <(play|are playing)> (in|at) (the|a) park.
    why: فعل `play` پیش از جا می‌آید.
  - topic: verbs
    translate: گربه‌ها آب می‌نوشند.
    answer: (Cats|The cats) <(drink|are drinking)> water.
    why: نوشیدن می‌شود `drink`.
  - topic: present-simple
    write: در یک جمله بگویید در کدام شهر زندگی می‌کنید.
    needs: |
      I live in WORD = جمله با `I live in` و نام شهر
    min_words: 4
    answer:
      - I live in Shiraz.
      - I live in Toronto.
    why: بعد از `I live in` نام شهر می‌آید.
  - topic: word-order
    write: در یک جمله بگویید به چه زبان یا زبان‌هایی صحبت می‌کنید.
    needs: |
      I ... speak WORD = فعل `speak` بعد از `I` و پیش از نام زبان
    min_words: 3
    answer:
      - I speak Persian.
      - I speak Kurdish and English.
    why: نام زبان بعد از فعل می‌آید.
  - topic: verbs
    difficulty: 3
    write: با `We` بگویید شما و خانواده‌تان هر روز چه می‌خورید یا می‌نوشید. «هر روز» را هم بیاورید.
    needs: |
      we (eat|drink|have) WORD = فاعل، فعل و بعد خوراکی
      (every|each) day = عبارت «هر روز»
    min_words: 5
    answer:
      - We drink tea every day.
      - We eat fish and rice every day.
    why: ترتیب جمله فاعل، فعل، مفعول و زمان است.
