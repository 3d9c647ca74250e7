questions:
  - topic: short
    difficulty: 1
    choose: A plane is ___ than a train.
    options: faster | fast | more fast | more faster
    answer: faster
    why: صفت یک‌بخشی `-er` می‌گیرد.
  - topic: short
    choose: Ahvaz is ___ than Tabriz in summer.
    options: hotter | hoter | more hot | hot
    answer: hotter
    why: حرف `t` دو بار نوشته می‌شود.
  - topic: short
    choose: Lesson one was ___ than lesson two.
    options: easier | easyer | more easier | easy
    answer: easier
    why: حرف `y` به `i` تبدیل می‌شود.
  - topic: long
    difficulty: 1
    choose: A taxi is ___ than a bus.
    options: more expensive | expensiver | very expensive | much expensive
    answer: more expensive
    why: صفت بلند `more` می‌گیرد.
  - topic: long
    choose: Your English is ___ than my English.
    options: better | gooder | more good | more better
    answer: better
    why: صفت `good` بی‌قاعده است.
  - topic: long
    difficulty: 3
    choose: Monday's weather was bad, but Tuesday's was ___.
    options: worse | badder | more worse | much bad
    answer: worse
    why: «بدتر» یک واژهٔ جداست.
  - topic: than
    difficulty: 1
    choose: My grandmother is older ___ my grandfather.
    options: than | from | of | then
    answer: than
    why: طرف دوم مقایسه پس از `than` می‌آید.
  - topic: than
    difficulty: 3
    choose: The sun is ___ larger than the moon.
    options: much | very | more | many
    answer: much
    why: «خیلی» پیش از صفت مقایسه‌ای `much` است.
  - topic: than
    choose: Nima is 20. Omid is 25. What is true?
    options: Nima is younger than Omid. | Omid is younger than Nima. | Nima is much older than Omid.
    answer: Nima is younger than Omid.
    why: صفت دربارهٔ کسی است که اول جمله آمده است.
  - topic: than
    choose: ترجمهٔ «گربه از سگ کوچک‌تر است» کدام است؟
    options: The cat is smaller than the dog. | The cat than the dog is smaller. | The cat is smaller from the dog.
    answer: The cat is smaller than the dog.
    why: اول صفت می‌آید و بعد `than` و طرف دوم.
  - topic: short
    difficulty: 1
    fill: Summer days are ___ than winter days.
    hint: شکل مقایسه‌ای `long`
    answer: longer
    why: صفت کوتاه `-er` می‌گیرد.
  - topic: short
    fill: This coat is small. I need a ___ size.
    hint: شکل مقایسه‌ای `big`
    answer: bigger
    why: حرف آخر دو بار می‌آید.
  - topic: short
    fill: Your bag is ___ than my bag.
    hint: شکل مقایسه‌ای `heavy`
    answer: heavier
    why: پایان `y` به `ier` تبدیل می‌شود.
  - topic: short
    fill: Cars are ___ than bikes.
    hint: شکل مقایسه‌ای `safe`
    answer: safer
    why: این صفت فقط `r` می‌گیرد.
  - topic: long
    fill: For me, Chinese is ___ than French.
    hint: سخت‌تر، با صفت `difficult`
    answer: more difficult
    why: صفت سه‌بخشی `more` می‌خواهد.
  - topic: long
    difficulty: 1
    fill: For a baby, sleep is ___ important than toys.
    hint: مهم‌تر
    answer: more
    why: «تر» برای صفت بلند `more` است.
  - topic: long
    difficulty: 3
    fill: The traffic today is ___ than yesterday.
    hint: شکل مقایسه‌ای `bad`
    answer: worse
    why: این صفت بی‌قاعده است.
  - topic: than
    difficulty: 1
    fill: Honey is sweeter ___ milk.
    answer: than
    why: «از» در مقایسه `than` است.
  - topic: than
    difficulty: 3
    fill: After the rain, the air was ___ cleaner.
    hint: خیلی
    answer: (much|a lot|far|so much)
    why: صفت مقایسه‌ای با `very` نمی‌آید.
  - topic: short
    difficulty: 1
    translate: این هتل ارزان‌تر است.
    answer: This hotel is <(cheaper|less expensive)>.
    why: صفت `cheap` کوتاه است.
  - topic: short
    translate: امروز سردتر است.
    answer:
      - It is <(colder|cooler)> today.
      - Today (it|) is <(colder|cooler)>.
      - (The|) weather is <(colder|cooler)> today.
    why: به صفت کوتاه `-er` اضافه می‌شود.
  - topic: long
    translate: این صندلی راحت‌تر است.
    answer: This (chair|seat) is <(more comfortable|comfier)>.
    why: صفت بلند `more` می‌گیرد.
  - topic: long
    difficulty: 3
    translate: ماشین شما خیلی بهتر است.
    answer: Your car is <(much|a lot|far|so much) better>.
    why: «خیلی بهتر» می‌شود `much better`.
  - topic: than
    translate: برادرم از من جوان‌تر است.
    answer: My brother is <younger than> (me|I am|I).
    wrong: |
      My brother is younger from me. = «از» در مقایسه `than` است.
    why: پس از صفت مقایسه‌ای `than` می‌آید.
  - topic: than
    translate: تهران از شیراز بزرگ‌تر است.
    answer: Tehran is <(bigger|larger) than> Shiraz.
    why: صفت پیش از `than` می‌آید.
  - topic: than
    difficulty: 3
    translate: شب از روز خطرناک‌تر است.
    answer:
      - (Night|Nighttime|The night|The nighttime) is <more dangerous than> (|the) (day|daytime).
      - Nights are <more dangerous than> days.
    why: صفت بلند میان `more` و `than` می‌نشیند.
  - topic: than
    translate: قهوه از چای بهتر است.
    answer: Coffee is <better than> tea.
    why: «بهتر از» می‌شود `better than`.
  - topic: short
    write: با شکل مقایسه‌ای `old`، `young`، `tall` یا `short` و `than` خودتان را با یکی از اعضای خانواده مقایسه کنید.
    needs: |
      (older|younger|taller|shorter) than WORD = یکی از چهار صفت به شکل مقایسه‌ای، با `than`
    min_words: 5
    answer:
      - I am older than my sister.
      - My son is taller than me.
    why: این صفت‌ها کوتاه‌اند و `-er` می‌گیرند.
  - topic: long
    write: دو شهر را با یکی از صفت‌های `beautiful`، `expensive` یا `interesting` مقایسه کنید و نام هر دو را بیاورید.
    needs: |
      (more|less) (beautiful|expensive|interesting) than WORD = ساختار `more` یا `less`، صفت و `than`
    min_words: 6
    answer:
      - London is more expensive than Yazd.
      - I think Rasht is more beautiful than Karaj.
    why: این صفت‌ها بلندند و `more` می‌گیرند.
  - topic: than
    write: با `much`، یک صفت مقایسه‌ای و `than`، تابستان (`summer`) و زمستان (`winter`) را مقایسه کنید.
    needs: |
      much (ADJ_ER|more|better|worse) ... than = واژهٔ `much`، صفت مقایسه‌ای و `than`
      (summer|winter) ... (summer|winter) = نام دو فصل
    min_words: 6
    answer:
      - Summer is much warmer than winter.
      - Winter is much more beautiful than summer.
    why: تفاوت زیاد را با `much` نشان می‌دهیم.
