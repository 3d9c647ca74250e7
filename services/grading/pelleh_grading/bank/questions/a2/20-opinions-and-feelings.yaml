questions:
  - topic: agreeing
    difficulty: 1
    choose: That's a good idea. I ___.
    options: agree | am agree | agreeing | agrees
    answer: agree
    why: واژهٔ `agree` فعل است و `am` نمی‌خواهد.
  - topic: agreeing
    choose: My wife likes this house, but her parents ___ agree.
    options: don't | aren't | isn't | doesn't
    answer: don't
    why: فعل با `don't` منفی می‌شود.
  - topic: agreeing
    difficulty: 3
    choose: ___ your manager agree with the plan?
    options: Does | Is | Do | Are
    answer: Does
    why: پرسش سوم‌شخص با `does` است.
  - topic: opinions
    choose: ___ do you think of our new teacher?
    options: What | How | Which | Who
    answer: What
    why: نظر را با `What` می‌پرسیم.
  - topic: opinions
    difficulty: 1
    choose: ___ my opinion, trains are better than buses.
    options: In | To | At | On
    answer: In
    why: این عبارت با `in` شروع می‌شود.
  - topic: opinions
    choose: Will it rain today? No, I ___.
    options: don't think so | am not think so | not think | think no so
    answer: don't think so
    why: «فکر نکنم» `I don't think so` است.
  - topic: ed-ing
    difficulty: 1
    choose: The talk was so ___ that I fell asleep.
    options: boring | bored | excited | tired
    answer: boring
    why: سخنرانی علت کسالت است.
  - topic: ed-ing
    choose: It's her birthday tomorrow, and Niki feels very ___.
    options: excited | exciting | surprising | tiring
    answer: excited
    why: احساس شخص `-ed` دارد.
  - topic: ed-ing
    difficulty: 3
    choose: جملهٔ `Mr. Gray is boring.` یعنی چه؟
    options: او حوصلهٔ دیگران را سر می‌برد. | حوصلهٔ خودش حسابی سر رفته است. | او خوابش می‌آید.
    answer: او حوصلهٔ دیگران را سر می‌برد.
    why: صفت `-ing` علت احساس را نشان می‌دهد.
  - topic: ed-ing
    choose: We walked for nine hours. It was a ___ day.
    options: tiring | tired | bored | surprised
    answer: tiring
    why: روز خسته‌کننده بوده است.
  - topic: agreeing
    difficulty: 1
    fill: I agree ___ my sister. She's always right.
    answer: with
    why: شخص پس از `with` می‌آید.
  - topic: agreeing
    fill: Sohrab always ___ with his best friend.
    hint: موافق است
    answer: agrees
    why: فعل سوم‌شخص `-s` می‌گیرد.
  - topic: agreeing
    fill: You think it's cheap? Sorry, I ___. It's expensive.
    hint: مخالفم
    answer: (disagree|don't agree)
    why: مخالفت با فعل `disagree` گفته می‌شود.
  - topic: opinions
    difficulty: 1
    fill: I ___ this is the best park in town.
    hint: فکر می‌کنم
    answer: (think|believe|guess)
    why: نظر با `I think` شروع می‌شود.
  - topic: opinions
    fill: What do you think ___ this song?
    answer: (of|about)
    why: موضوع نظر با `of` یا `about` می‌آید.
  - topic: opinions
    fill: Is Kamal a good driver? Yes, I think ___.
    hint: یک واژه
    answer: so
    why: پاسخ کوتاه با `so` تمام می‌شود.
  - topic: ed-ing
    fill: I was ___ when I saw my old teacher on TV.
    hint: صفتی از `surprise`
    answer: surprised
    why: گوینده تعجب را حس کرده است.
  - topic: ed-ing
    difficulty: 3
    fill: It hardly ever snows here, so this weather is ___.
    hint: صفتی از `surprise`
    answer: surprising
    why: هوا علت تعجب است.
  - topic: ed-ing
    fill: Children get ___ on long car trips.
    hint: حوصله‌شان سر می‌رود
    answer: bored
    why: احساس بچه‌ها `-ed` می‌گیرد.
  - topic: agreeing
    difficulty: 1
    translate: من با شما موافقم.
    answer: <I agree> with you.
    wrong: |
      I am agree with you. = واژهٔ `agree` فعل است و `am` نمی‌خواهد.
    why: «موافقم» فقط `I agree` است.
  - topic: agreeing
    difficulty: 3
    translate: او با ما موافق نیست.
    answer: (He|She) <(doesn't agree|disagrees)> with us.
    why: نفی فعل با `doesn't` است، نه `isn't`.
  - topic: agreeing
    translate: حق با مادرتان است.
    answer: Your (mother|mom|mum) <is (right|correct)>.
    why: صفت `right` فعل «بودن» می‌خواهد.
  - topic: opinions
    translate: به نظر من، انگلیسی آسان است.
    answer:
      - <(In my opinion|I think|In my view|I believe|To me|For me)> English is easy.
      - English is easy, <(in my opinion|I think)>.
    why: پس از عبارت نظر، جملهٔ کامل می‌آید.
  - topic: opinions
    difficulty: 3
    translate: نظرتان دربارهٔ این شهر چیست؟
    answer:
      - <What do you think> (of|about) this (city|town)?
      - What is your (opinion|view) (of|about|on) this (city|town)?
    why: نظر را با `What do you think of` می‌پرسیم.
  - topic: ed-ing
    translate: حوصله‌ام سر رفته است.
    answer: I (am|feel|have got|got) <bored>.
    wrong: |
      I am boring. = این یعنی «من آدم کسل‌کننده‌ای هستم».
    why: احساس خودتان `-ed` دارد.
  - topic: ed-ing
    translate: بازی هیجان‌انگیز بود.
    answer:
      - The (game|match) was <(exciting|thrilling)>.
      - It was an <(exciting|thrilling)> (game|match).
    why: بازی هیجان را به وجود آورده است.
  - topic: ed-ing
    translate: دانش‌آموزان هیجان‌زده‌اند.
    answer: (The|) (students|pupils) are <excited>.
    why: دانش‌آموزان هیجان را حس می‌کنند.
  - topic: opinions
    write: با `I think` یا `In my opinion` نظرتان را دربارهٔ زندگی در شهر (`city`) بنویسید و با `because` دلیل بیاورید.
    needs: |
      (I think|in my opinion) = عبارت نظر
      (city|cities) = واژهٔ `city`
      because WORD = دلیل با `because`
    min_words: 9
    answer:
      - I think city life is tiring because it is noisy.
      - In my opinion, a city is great because there are many jobs.
    why: نظر همراه دلیل قانع‌کننده‌تر است.
  - topic: agreeing
    write: دوستتان می‌گوید ورزش کسل‌کننده است. با فاعل `I` و فعل `agree` یا `disagree` پاسخ بدهید و با `because` دلیل بیاورید.
    needs: |
      (I|I do not|I ADV|I do not ADV) (agree|disagree) = موافقت یا مخالفت، بدون `am`
      because WORD = دلیل با `because`
    min_words: 6
    answer:
      - Sorry, I don't agree because tennis is fun.
      - I agree with you because the games are very long.
    why: این دو واژه فعل‌اند.
  - topic: ed-ing
    write: با هر دو صفت `tired` و `tiring` بگویید چه حالی دارید و چه چیزی باعثش شده است. حالتان را با `I am` یا `I feel` بگویید.
    needs: |
      I (am|feel) ... tired = احساس شما با صفت `-ed`
      tiring = علت آن با صفت `-ing`
    min_words: 7
    answer:
      - I am tired because my job is tiring.
      - It was a tiring trip, so I feel very tired.
    why: شخص `tired` است و علت `tiring`.
