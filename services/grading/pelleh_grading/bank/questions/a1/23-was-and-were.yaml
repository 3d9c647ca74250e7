questions:
  - topic: was-were
    difficulty: 1
    choose: I ___ at the museum yesterday.
    options: was | were | am
    answer: was
    why: گذشتهٔ `I am` می‌شود `I was`.
  - topic: was-were
    difficulty: 1
    choose: The shops ___ closed last Friday.
    options: were | was | are
    answer: were
    why: فاعل جمع و زمان گذشته است.
  - topic: was-were
    difficulty: 3
    choose: Navid ___ a driver last year, but now he ___ a cook.
    options: was, is | is, was | were, is
    answer: was, is
    why: پارسال `was` می‌خواهد و الان `is`.
  - topic: was-were
    choose: There were ___ at the party.
    options: twenty students | a big birthday cake | some juice
    answer: twenty students
    why: بعد از `there were` اسم جمع می‌آید.
  - topic: negatives-questions
    choose: Azar ___ in class yesterday. She was sick.
    options: wasn't | weren't | doesn't
    answer: wasn't
    why: منفیِ گذشته برای یک نفر `wasn't` است.
  - topic: negatives-questions
    choose: Were you at home last night? Yes, I ___.
    options: was | were | am
    answer: was
    why: در جواب، فاعل `I` است و `was` می‌گیرد.
  - topic: negatives-questions
    choose: می‌خواهید بپرسید «کلیدها کجا بودند؟». کدام درست است؟
    options: Where were the keys? | Where the keys were? | Where was the keys?
    answer: Where were the keys?
    why: فعل جمع پیش از فاعل می‌آید.
  - topic: past-time
    difficulty: 1
    choose: My aunt was in Turkey ___.
    options: last month | tomorrow | right now
    answer: last month
    why: فعل `was` زمان گذشته می‌خواهد.
  - topic: past-time
    choose: «چهار روز پیش» کدام است؟
    options: four days ago | ago four days | four days last
    answer: four days ago
    why: کلمهٔ `ago` بعد از مدت می‌آید.
  - topic: past-time
    difficulty: 3
    choose: |
      Today is Wednesday. Roya was in Yazd two days ago. Yesterday she was in Shiraz.
      رؤیا چه روزی در یزد بود؟
    options: دوشنبه | سه‌شنبه | جمعه
    answer: دوشنبه
    why: دو روز پیش از چهارشنبه، دوشنبه است.
  - topic: was-were
    difficulty: 1
    fill: The weather ___ great last week.
    hint: شکل درست `be`
    answer: was
    why: فاعل مفرد و زمان گذشته است.
  - topic: was-were
    fill: Thank you, Hamid. You ___ very kind yesterday.
    hint: شکل درست `be`
    answer: were
    why: ضمیر `you` برای یک نفر هم `were` می‌گیرد.
  - topic: was-were
    difficulty: 3
    fill: Twenty years ago there ___ two bridges in this city.
    hint: شکل درست `be`
    answer: were
    why: دو پل جمع است.
  - topic: negatives-questions
    fill: The tickets ___ expensive. They were cheap.
    hint: «نبودند»
    answer: were not
    why: منفیِ جمع `weren't` است.
  - topic: negatives-questions
    fill: ___ your test difficult yesterday?
    hint: شکل درست `be`
    answer: Was
    why: سؤال دربارهٔ یک امتحان با `Was` شروع می‌شود.
  - topic: negatives-questions
    fill: Was the bus late? No, it ___.
    answer: was not
    why: جواب کوتاه منفی `wasn't` دارد.
  - topic: past-time
    fill: My grandfather was ___ in Tabriz.
    hint: «به دنیا آمد»
    answer: born
    why: به دنیا آمد می‌شود `was born`.
  - topic: past-time
    fill: We were in Spain ___ year.
    hint: «پارسال»
    answer: last
    why: پارسال می‌شود `last year`.
  - topic: past-time
    difficulty: 1
    fill: Her birthday was three weeks ___.
    hint: «پیش»
    answer: ago
    why: بعد از مدت `ago` می‌آید.
  - topic: was-were
    translate: پدرم کشاورز بود.
    answer: My (father|dad) <was> a farmer.
    why: برای یک نفر `was` می‌آید و شغل `a` می‌خواهد.
  - topic: was-were
    translate: بچه‌ها گرسنه بودند.
    answer: The (children|kids) <were> hungry.
    why: کلمهٔ `children` جمع است.
  - topic: was-were
    translate: ما در رستوران بودیم.
    answer: We <were> (at|in) (the|a) restaurant.
    why: با `we` فعل `were` می‌آید.
  - topic: negatives-questions
    translate: مینا غمگین نبود.
    answer: Mina <was not> (sad|unhappy|upset).
    why: «نبود» می‌شود `wasn't`.
  - topic: negatives-questions
    translate: آیا خسته بودی؟
    answer: <Were> you tired?
    wrong: |
      Was you tired? = با `you` همیشه `were` می‌آید.
    why: سؤال با `Were you` شروع می‌شود.
  - topic: negatives-questions
    difficulty: 3
    translate: مهمانی چطور بود؟
    answer:
      - How <was> the party?
      - What <was> the party like?
    why: بعد از `how` فعل و بعد فاعل می‌آید.
  - topic: past-time
    translate: دیشب بیمار بودم.
    answer:
      - I was (sick|ill) <last night>.
      - <Last night> I was (sick|ill).
    why: دیشب `last night` است و حرف اضافه ندارد.
  - topic: past-time
    difficulty: 3
    translate: آن‌ها در ایران به دنیا آمدند.
    answer: They <were born> in Iran.
    why: برای چند نفر `were born` می‌آید.
  - topic: was-were
    write: با فعل «بودن» و کلمهٔ «دیروز» بگویید دیروز کجا بودید.
    needs: |
      (I was|we were|and I were) WORD = جمله با `I was`
      yesterday = کلمهٔ «دیروز»
    min_words: 4
    answer:
      - I was at work yesterday.
      - Yesterday I was in the park.
    why: جای خود در گذشته را با `I was` می‌گوییم.
  - topic: past-time
    write: در یک جمله بگویید در کدام شهر به دنیا آمده‌اید.
    needs: |
      I was born (|and raised|and grew up|here) in WORD = عبارت «به دنیا آمدم» و نام شهر با `in`
    min_words: 5
    answer:
      - I was born in Mashhad.
      - I was born in Herat.
    why: محل تولد با `I was born in` می‌آید.
  - topic: negatives-questions
    write: با فعل «بودن» از دوستتان سؤالی دربارهٔ دیشبِ خودش بپرسید. «دیشب» را هم بیاورید.
    needs: |
      (were you|was your|were your) = سؤال با `were you` یا `was your`
      last night = عبارت «دیشب»
    min_words: 5
    answer:
      - Where were you last night?
      - Were you busy last night?
    why: در سؤال `were` پیش از `you` می‌آید.
