questions:
  - topic: although
    difficulty: 1
    choose: ___ Nazanin studied hard, she failed the test.
    options: Although | Despite | However | Because of
    answer: Although
    why: پس از جای خالی فاعل و فعل آمده است.
  - topic: although
    choose: Although the jacket was expensive, ___.
    options: I bought it | but I bought it | however I bought it | so I bought it
    answer: I bought it
    why: با `although` رابط دومی نمی‌آید.
  - topic: although
    choose: He wore a thick coat ___ it was a very hot day.
    options: even though | in spite of | because of | however
    answer: even though
    why: جملهٔ کامل با `even though` وصل می‌شود.
  - topic: although
    difficulty: 3
    choose: Even though Kourosh has lived in Spain for years, he ___.
    options: speaks little Spanish | speaks very good Spanish | knows the country well | has Spanish friends
    answer: speaks little Spanish
    why: بخش دوم باید خلاف انتظار باشد.
  - topic: despite
    difficulty: 1
    choose: She finished the race ___ her injury.
    options: despite | although | however | in spite
    answer: despite
    why: پس از جای خالی فقط اسم هست.
  - topic: despite
    choose: ___ of the warning, they swam in the river.
    options: In spite | Despite | Although | However
    answer: In spite
    why: فقط `in spite` با `of` می‌آید.
  - topic: despite
    choose: Despite ___ very little, he saves money every month.
    options: earning | he earns | earn | to earn
    answer: earning
    why: فعل پس از `despite` با `ing` می‌آید.
  - topic: however
    difficulty: 1
    choose: Electric cars are clean. ___, they are not cheap.
    options: However | Although | Despite | Because
    answer: However
    why: جملهٔ تازه با `However` و ویرگول شروع می‌شود.
  - topic: however
    difficulty: 3
    choose: برای «تلاش کردیم؛ با این حال باختیم» کدام نشانه‌گذاری درست است؟
    options: We tried. However, we lost. | We tried hard however we lost. | However we tried hard. We lost.
    answer: We tried. However, we lost.
    why: پیش از `However` نقطه و پس از آن ویرگول می‌آید.
  - topic: however
    choose: The new job pays well. However, ___.
    options: the hours are long | the money is very good | I earn a lot now
    answer: the hours are long
    why: پس از `However` فکر مخالف می‌آید.
  - topic: although
    difficulty: 1
    fill: ___ we are twins, we look very different.
    hint: «اگرچه»
    answer: (Although|Though|Even though|While)
    why: رابط پیش از فاعل و فعل آمده است.
  - topic: although
    fill: I answered the phone even ___ I was in the bath.
    hint: «با این‌که»
    answer: though
    why: "`even though` شکل تأکیدی `although` است."
  - topic: although
    difficulty: 3
    fill: Although ___ sick, Yalda went to work.
    hint: هم‌معنای `Despite being sick`، در گذشته و در دو واژه
    answer: she (was|felt)
    why: "`although` فاعل و فعل می‌خواهد."
  - topic: despite
    difficulty: 1
    fill: In ___ of all our effort, the plan failed.
    answer: spite
    why: عبارت کامل `in spite of` است.
  - topic: despite
    fill: The market was crowded ___ the storm.
    hint: «با وجودِ»
    answer: (despite|in spite of)
    why: پس از جای خالی اسم آمده است.
  - topic: despite
    fill: Despite ___ only twelve, Aria plays in an adult team.
    hint: شکل درست `be`
    answer: being
    why: "`be` پس از `despite` به `being` تبدیل می‌شود."
  - topic: despite
    difficulty: 3
    fill: They hired him despite the ___ that he had no degree.
    answer: fact
    why: با `the fact that` می‌توان جملهٔ کامل آورد.
  - topic: however
    fill: Most people liked the idea. ___, two managers said no.
    hint: «با این حال»، یک واژه
    answer: (However|Nevertheless|Nonetheless|Still|Yet)
    why: جملهٔ دوم با جملهٔ اول مخالفت می‌کند.
  - topic: however
    fill: Running is healthy. ___, it can hurt your knees.
    hint: رابط تضاد برای آغاز جملهٔ تازه، یک واژه
    answer: (However|Nevertheless|Nonetheless|Still|Yet)
    why: پس از نقطه و پیش از ویرگول جای `However` است.
  - topic: although
    translate: اگرچه خسته بودم، ولی درس خواندم.
    hint: با `Although` شروع کنید.
    answer: Although I was tired, <I> (|still) studied.
    wrong: |
      Although I was tired, but I studied. = با `although` دیگر `but` نمی‌آید.
    why: «ولی» ترجمه نمی‌شود.
  - topic: although
    translate: اگرچه ماشینم قدیمی است، اما سریع است.
    hint: با `Although` شروع کنید.
    answer: Although my car is old, <it is> (|still) (fast|quick).
    why: یک رابط برای دو بخش کافی است.
  - topic: although
    translate: با این‌که پولدارند، خوشحال نیستند.
    hint: با `Even though` شروع کنید.
    answer: Even though <they are> (rich|wealthy), they are (not happy|unhappy).
    why: پس از `even though` فاعل و فعل می‌آید.
  - topic: despite
    translate: با وجود باران، تنیس بازی کردیم.
    hint: با یک حرف اضافه
    answer:
      - <(Despite|In spite of)> the rain, we played tennis.
      - We played tennis <(despite|in spite of)> the rain.
    why: «با وجودِ» پیش از اسم `despite` است.
  - topic: despite
    translate: با وجود سروصدا، نوزاد خوابید.
    answer:
      - <(Despite|In spite of)> the noise, the baby (slept|fell asleep|went to sleep).
      - The baby (slept|fell asleep|went to sleep) <(despite|in spite of)> the noise.
    why: پس از `despite` واژهٔ `of` نمی‌آید.
  - topic: despite
    difficulty: 3
    translate: با وجود داشتن ماشین، پیاده رفتم.
    hint: با `Despite` و فعل `ing`دار شروع کنید.
    answer: Despite <(having|owning)> a car, I (walked|went on foot).
    why: «داشتن» این‌جا `having` است.
  - topic: however
    translate: این شهر زیباست. با این حال، گران است.
    answer:
      - This (city|town) is (beautiful|pretty|lovely). <(However|Nevertheless|Still)>, it is expensive.
      - This (city|town) is (beautiful|pretty|lovely). It is expensive, <(however|though)>.
    why: «با این حال» جملهٔ تازه را شروع می‌کند.
  - topic: however
    translate: رضا را دعوت کردم. با این حال، نیامد.
    answer: I invited Reza. <(However|Nevertheless|Still)>, he did not (come|show up|turn up).
    why: نتیجه خلاف انتظار است.
  - topic: although
    write: در یک جمله که با `Although` شروع می‌شود، یک سختی و یک خوبی انگلیسی (`English`) را بنویسید.
    needs: |
      although ... English = `Although` و واژهٔ `English`
    min_words: 7
    answer:
      - Although English is difficult, I enjoy it.
      - Although it takes time, learning English is useful.
    why: میان دو بخش فقط ویرگول می‌آید.
  - topic: despite
    write: این جمله را با `despite` یا `in spite of` بازنویسی کنید. `Although the weather was bad, we went out.`
    needs: |
      (despite|in spite of) (the bad weather|bad weather|the weather|the terrible weather|the poor weather|the fact) = رابط و سپس گروه اسمی
      we ... went out = نتیجهٔ جمله
    min_words: 6
    answer:
      - Despite the bad weather, we went out.
      - We went out in spite of the bad weather.
    why: جملهٔ شرح هوا به گروه اسمی تبدیل می‌شود.
  - topic: however
    write: در دو جمله یک خوبی و یک بدی گوشی‌تان (`phone`) را بنویسید. جملهٔ دوم را با `However` شروع کنید.
    needs: |
      phone ... however WORD = جمله‌ای دربارهٔ گوشی و سپس `However`
    min_words: 8
    answer:
      - My phone is light. However, the battery is weak.
      - My phone takes good photos. However, it is slow.
    why: "`However` دو جملهٔ جدا را به هم ربط می‌دهد."
