questions:
  - topic: linkers
    difficulty: 1
    choose: I have two hobbies, music ___ tennis.
    options: and | but | because
    answer: and
    why: دو چیزِ هم‌ردیف با `and` وصل می‌شوند.
  - topic: linkers
    choose: I want to buy this phone, ___ I don't have any money.
    options: but | because | why
    answer: but
    why: بخش دوم مانع بخش اول است.
  - topic: linkers
    choose: Neda is wearing a jacket ___ it is cold.
    options: because | but | about
    answer: because
    why: سرما دلیل پوشیدن کاپشن است.
  - topic: linkers
    difficulty: 3
    choose: I love my town because ___ beautiful.
    options: it is | is | it
    answer: it is
    why: بعد از `because` هم فاعل لازم است و هم فعل.
  - topic: punctuation
    difficulty: 1
    choose: در جملهٔ `My brother works in canada` کدام کلمه باید با حرف بزرگ شروع شود؟
    options: نام کشور | کلمهٔ «برادر» | فعل جمله
    answer: نام کشور
    why: نام کشور همیشه حرف بزرگ دارد.
  - topic: punctuation
    difficulty: 3
    choose: کدام نوشته حرف‌های بزرگِ درست دارد؟
    options: On Sunday I visit Pari. | On sunday I visit Pari. | On Sunday i visit pari.
    answer: On Sunday I visit Pari.
    exact: true
    why: روز هفته، `I` و نام آدم حرف بزرگ دارند.
  - topic: punctuation
    difficulty: 3
    choose: بابک می‌خواهد دو جمله دربارهٔ خودش بنویسد. نشانه‌گذاری کدام درست است؟
    options: I am a vet. I love cats. | I am a vet, I love cats. | I am a vet I love cats.
    answer: I am a vet. I love cats.
    exact: true
    why: دو جملهٔ کامل با نقطه جدا می‌شوند.
  - topic: message
    difficulty: 1
    choose: پیامی به اِما را چطور شروع می‌کنید؟
    options: Dear Emma, | Best wishes, | See you soon,
    answer: Dear Emma,
    why: پیام با `Dear` و نام گیرنده شروع می‌شود.
  - topic: message
    choose: |
      Hi Jack, I am Farid. I live in Ahvaz, but I was born in Yazd. I study German because my sister lives in Berlin.
      چرا فرید آلمانی می‌خواند؟
    options: خواهرش در برلین است | در برلین به دنیا آمده | شغلش در آلمان است
    answer: خواهرش در برلین است
    why: دلیل بعد از `because` آمده است.
  - topic: message
    choose: |
      Dear Azar, Thank you for your message. I am busy on Monday, but I am free on Tuesday. See you soon, Laleh
      چه کسی این پیام را نوشته و کِی وقت دارد؟
    options: لاله، سه‌شنبه | آذر، سه‌شنبه | لاله، دوشنبه | آذر، دوشنبه
    answer: لاله، سه‌شنبه
    why: نام نویسنده آخر پیام است و روز آزاد بعد از `but` آمده.
  - topic: linkers
    difficulty: 1
    fill: My job is difficult, ___ it is interesting.
    hint: «ولی»
    answer: (but|yet)
    why: دو نکتهٔ مخالف با `but` وصل می‌شوند.
  - topic: linkers
    fill: Why do you get up early? ___ my class starts at seven.
    answer: Because
    why: جواب `why` با `because` می‌آید.
  - topic: linkers
    fill: ___ are you crying? Because the film is sad.
    answer: Why
    why: دلیل را با `why` می‌پرسیم.
  - topic: punctuation
    difficulty: 1
    fill: My wife and ___ live in Karaj.
    hint: «من»؛ به بزرگی و کوچکی دقت کنید
    answer: I
    exact: true
    why: کلمهٔ `I` وسط جمله هم بزرگ است.
  - topic: punctuation
    fill: Our teacher can speak ___.
    hint: «چینی»؛ به بزرگی و کوچکی دقت کنید
    answer: Chinese
    exact: true
    why: نام زبان حرف بزرگ دارد.
  - topic: punctuation
    difficulty: 3
    fill: I don't like ___ because it is cold.
    hint: «زمستان»، یک کلمه؛ به بزرگی و کوچکی دقت کنید
    answer: (winter|winters)
    exact: true
    why: نام فصل حرف بزرگ نمی‌خواهد.
  - topic: message
    fill: Please write soon. Best ___, Hamid
    hint: پایان پیام؛ «آرزوها»
    answer: wishes
    why: پیام را با `Best wishes` تمام می‌کنیم.
  - topic: message
    fill: My ___ season is spring.
    hint: «مورد علاقه»
    answer: ~favorite/favourite~
    why: مورد علاقه می‌شود `~favorite/favourite~`.
  - topic: message
    fill: This message is ___ my family.
    hint: «دربارهٔ»
    answer: about
    why: درباره می‌شود `about`.
  - topic: linkers
    translate: چای دوست دارم، ولی قهوه دوست ندارم.
    answer:
      - I (like|love) tea, <but> I do not like coffee.
      - I (like|love) tea, <but> not coffee.
    why: دو جملهٔ مخالف با `but` وصل می‌شوند.
  - topic: linkers
    difficulty: 3
    translate: خسته‌ام، چون هر روز کار می‌کنم.
    answer:
      - I am tired <(because|as|since)> I work (every|each) day.
      - <Because> I work (every|each) day, I am tired.
    wrong: |
      I am tired because work every day. = بعد از `because` فاعل `I` را بیاورید.
    why: بعد از `because` جملهٔ کامل می‌آید.
  - topic: linkers
    translate: متأهلم و یک پسر دارم.
    answer: I am married, <and> (I|) (have|have got) (a|one) (son|boy).
    why: اطلاعات بیشتر را با `and` اضافه می‌کنیم.
  - topic: punctuation
    translate: علی اهل آلمان است.
    hint: با `from`؛ حرف‌های بزرگ و نقطهٔ پایان هم نمره دارد
    answer:
      - Ali is from Germany.
      - Ali comes from Germany.
      - Ali's from Germany.
    exact: true
    why: نام آدم و کشور حرف بزرگ دارند و جمله با نقطه تمام می‌شود.
  - topic: punctuation
    translate: آیا امروز جمعه است؟
    hint: حرف‌های بزرگ و علامت پایان جمله هم نمره دارد
    answer:
      - Is it Friday today?
      - Is today Friday?
    exact: true
    why: اول جمله و نام روز حرف بزرگ دارند و آخر سؤال علامت سؤال می‌آید.
  - topic: message
    translate: سرگرمی من ورزش است.
    answer:
      - My <hobby> is (sport|sports|exercise).
      - (Sport|Sports|Exercise) is my <hobby>.
    why: سرگرمی می‌شود `hobby`.
  - topic: message
    translate: در یک شهر کوچک زندگی می‌کنم.
    answer: I <(live|am living)> in a (small|little) (town|city).
    why: محل زندگی را با `I live in` می‌نویسیم.
  - topic: message
    translate: مینای عزیز، اسم من رضا است.
    answer:
      - <Dear Mina>, my name is Reza.
      - <Dear Mina>, I am Reza.
    why: کلمهٔ `Dear` پیش از نام گیرنده می‌آید.
  - topic: linkers
    write: در یک جملهٔ کامل با `because` بنویسید چرا انگلیسی یاد می‌گیرید. نام زبان را هم بیاورید.
    needs: |
      English = نام زبان
      because (I|you|he|she|it|we|they|my|our|the|this|English|there|people|everyone|many) WORD = کلمهٔ `because` و بعد فاعل و فعل
    min_words: 6
    answer:
      - I study English because I need it for my job.
      - I am learning English because it is interesting.
    why: بعد از `because` دلیل را با فاعل و فعل می‌آوریم.
  - topic: punctuation
    write: دو جملهٔ جدا بنویسید. در اولی با `live` شهرتان را بگویید و در دومی با `speak` زبانتان را. به حرف‌های بزرگ و نقطه دقت کنید.
    needs: |
      (I|we) live in WORD = جمله‌ای دربارهٔ شهر
      (I|we) ... speak WORD = جمله‌ای دربارهٔ زبان
    min_words: 7
    answer:
      - I live in Tabriz. I speak Turkish and Persian.
      - I live in London. I can speak English.
    why: هر جمله نقطه دارد و نام شهر و زبان با حرف بزرگ شروع می‌شود.
  - topic: message
    difficulty: 3
    write: پیامی دست‌کم پانزده‌کلمه‌ای به یک دوست تازه بنویسید. سلام کنید، خودتان را معرفی کنید، یک بار `but` یا `because` بیاورید و خداحافظی کنید.
    needs: |
      (dear|hi|hello|hey|good morning|good evening) ... (I am|my name is|this is) WORD = سلام و معرفی خود
      (but|because) WORD = کلمهٔ `but` یا `because`
      (best wishes|see you|goodbye|bye|regards|write soon) = خداحافظی
    min_words: 15
    answer:
      - Dear Jack, my name is Sina. I am from Shiraz, but I work in Tehran. Best wishes, Sina
      - Hi Emma! I am Roya. I like summer because I can swim every day. See you soon!
    why: پیام کامل سلام، معرفی و خداحافظی دارد.
