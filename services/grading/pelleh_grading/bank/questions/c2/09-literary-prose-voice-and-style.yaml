questions:
  - topic: voice
    choose: |
      "Daniel checked the platform clock. Good heavens, was it that late? A porter wheeled a trunk past. The train gave a whistle."
      Where do we hear Daniel's own thought?
    options: Daniel checked the platform clock. | Good heavens, was it that late? | A porter wheeled a trunk past.
    answer: Good heavens, was it that late?
    why: تعجب و پرسش از ذهن شخصیت می‌آید.
  - topic: voice
    difficulty: 3
    choose: |
      "I am the easiest of men to work for. That six secretaries left in a year shows only how restless the young have become."
      What does the author want us to conclude?
    options: The young are restless. | The speaker is difficult. | The secretaries were badly trained.
    answer: The speaker is difficult.
    why: جزئیات روایت ادعای راوی نامعتمد را نقض می‌کند.
  - topic: voice
    difficulty: 1
    choose: |
      "The captain thought the boy a fool; the boy thought the captain a god; and far away a woman neither had met was dreaming of them both."
      What kind of narrator is this?
    options: First-person | Omniscient | Limited to the boy
    answer: Omniscient
    why: راوی از ذهن هر سه نفر خبر دارد.
  - topic: voice
    difficulty: 3
    choose: |
      "Lale shut the ledger. Enough! She would sell the orchard, and let them talk."
      What does "would sell" express?
    options: A past habit | A decision about her future | A polite offer to the buyers
    answer: A decision about her future
    why: این همان `I will sell` در نقل غیرمستقیم آزاد است.
  - topic: imagery
    difficulty: 1
    choose: |
      "All night the river argued with the bridge."
      Which device is used?
    options: Simile | Personification | Free indirect speech
    answer: Personification
    why: بگومگو رفتاری انسانی است.
  - topic: imagery
    choose: |
      "The relatives gathered round the old man's bed like crows at the edge of a field."
      What does the simile suggest about them?
    options: They are singing to him. | They are waiting to profit. | They have come from farms nearby.
    answer: They are waiting to profit.
    why: کلاغ‌های کنار کشتزار منتظر سهم خودند.
  - topic: imagery
    choose: |
      A story ends with a dam bursting. Its first page says: "There was a crack in the wall, no wider than a hair."
      What does this early detail do?
    options: It personifies the dam. | It foreshadows the end. | It shows that the narrator is lying.
    answer: It foreshadows the end.
    why: جزئی کوچک از رویدادی بزرگ پیشاپیش خبر می‌دهد.
  - topic: style
    difficulty: 1
    choose: |
      "A key in the lock. Not hers. Closer now."
      What do the fragments create?
    options: Calm | Tension | Comedy | Formality
    answer: Tension
    why: پاره‌جمله‌ها ادراک لحظه‌به‌لحظهٔ آدمی ترسیده را نشان می‌دهند.
  - topic: style
    choose: |
      "Uncle Reza had been about to start his novel for thirty years, and the effort had quite worn him out."
      What is the tone?
    options: Wry | Furious | Solemn | Fearful
    answer: Wry
    why: راوی با ظاهری جدی به تنبلی او لبخند می‌زند.
  - topic: style
    choose: |
      "She swept and scrubbed and cooked and mended and woke and swept again."
      What does the repeated "and" convey?
    options: A sudden shock | Work without end | Pride in her many talents
    answer: Work without end
    why: زنجیرهٔ `and` کار را بی‌پایان نشان می‌دهد.
  - topic: voice
    fill: Yusef searched his pockets. What ___ he done with the ring?
    hint: فکرِ `What have I done with the ring?` در نقل غیرمستقیم آزاد
    answer: had
    why: حال کامل به گذشتهٔ کامل می‌رود.
  - topic: voice
    difficulty: 1
    fill: A narrator whose account we learn to distrust is called ___.
    hint: صفتی با `un`
    answer: (unreliable|untrustworthy)
    why: اصطلاح رایج `unreliable narrator` است.
  - topic: voice
    difficulty: 3
    fill: When a character's thoughts appear in the third person, with no quotation marks or "she thought", we call it free ___ speech.
    answer: indirect
    why: این شیوه صدای راوی و شخصیت را در هم می‌آمیزد.
  - topic: imagery
    difficulty: 1
    fill: The phrase "quiet as snow" is a ___, since the comparison is made openly.
    hint: نام آرایه
    answer: simile
    why: واژهٔ `as` همانندی را آشکار کرده است.
  - topic: imagery
    fill: The line "the city was a furnace" is a ___, since it states that one thing is another.
    hint: نام آرایه
    answer: metaphor
    why: استعاره بدون `like` و `as` می‌آید.
  - topic: imagery
    fill: The jasmine and wet brick ___ the summers of a vanished Shiraz.
    hint: فعلی با `ev` در زمان حال؛ «زنده می‌کنند»
    answer: evoke
    why: این فعل یعنی حس یا خاطره‌ای را برانگیختن.
  - topic: style
    fill: Full of gentle longing for what is gone, the last chapter has a ___ tone.
    hint: صفتی با `w`
    answer: wistful
    why: اندوه ملایمِ آمیخته به آرزو `wistful` است.
  - topic: style
    difficulty: 3
    fill: With three adjectives to every noun and an image in every line, her prose is highly ___.
    hint: صفتی با `o`؛ «پرآرایه»
    answer: (ornate|ornamented|ornamental)
    why: صفت `ornate` نقطهٔ مقابل نثر موجز است.
  - topic: style
    fill: The line "Rain. Again." consists of two sentence ___, neither of which has a verb.
    hint: «پاره‌ها»
    answer: fragments
    why: جملهٔ ناقصِ عمدی را `fragment` می‌گویند.
  - topic: voice
    difficulty: 3
    translate: آیا هرگز برمی‌گشت؟
    hint: فکر شخصیت دربارهٔ آینده در روایت گذشته است؛ فاعل `he` است و `ever` را بیاورید.
    answer:
      - <Would> he ever (return|come back|go back|be back)?
      - <Was> he ever (going to return|going to come back|coming back)?
    why: پرسش می‌ماند و `will` به `would` بدل می‌شود.
  - topic: voice
    translate: راوی دانای کل است.
    answer: The narrator is <(omniscient|all-knowing)>.
    why: «دانای کل» در نقد ادبی یک صفت است.
  - topic: imagery
    difficulty: 1
    translate: موهایش به سفیدی برف بود.
    hint: با `Her hair was as` شروع کنید.
    answer: Her hair was as white <as> (|the) snow.
    why: تشبیهِ همراه با صفت دو `as` می‌خواهد.
  - topic: imagery
    translate: درخت‌ها در تاریکی نجوا می‌کردند.
    hint: با `The trees` شروع کنید و با `whisper` جان‌بخشی کنید.
    answer: The trees <(whispered|were whispering|would whisper)> in (the dark|the darkness|darkness).
    why: فعلی انسانی برای جان‌بخشی کافی است.
  - topic: imagery
    difficulty: 3
    translate: این خواب پیشاپیش از جنگ خبر می‌دهد.
    hint: با `This dream` شروع کنید؛ یک فعلِ نقد ادبی با `fore` بیاورید.
    answer: This dream <foreshadows> (the|a|) war.
    why: این فعل مفعول را بدون حرف اضافه می‌گیرد.
  - topic: style
    translate: سبکش موجز است.
    hint: با `His style` شروع کنید؛ صفتی پنج‌حرفی با `t` بیاورید.
    answer: His style is <terse>.
    why: نثر کم‌واژه و بی‌پیرایه `terse` است.
  - topic: style
    translate: لبخندی رندانه زد.
    hint: با `She gave` شروع کنید؛ صفت سه حرف دارد.
    answer: She gave (me|him|her|us|them|) a <(wry|sly)> (smile|grin).
    why: صفت `wry` طنزی خشک و زیرپوستی را می‌رساند.
  - topic: style
    translate: لحن داستان حسرت‌بار است.
    hint: از `tone` و صفتی با `w` استفاده کنید.
    answer:
      - The tone of the (story|tale) is <wistful>.
      - The story's tone is <wistful>.
      - The story has a <wistful> tone.
    why: لحن، حس راوی به موضوع است.
  - topic: imagery
    write: در یک جمله باران (`rain`) را با تشبیهی که `like` یا `as` دارد توصیف کنید.
    needs: |
      rain = واژهٔ `rain`
      (like|as) WORD = تشبیه با `like` یا `as`
    min_words: 7
    answer:
      - The rain tapped on the roof like impatient fingers.
      - The rain was as fine as flour.
    why: تشبیه خوب چیزی آشنا را تازه نشان می‌دهد.
  - topic: voice
    difficulty: 3
    write: فکر مریم را به نقل غیرمستقیم آزاد، در سوم‌شخص و روایت گذشته، بنویسید. `How can I face my father?`
    needs: |
      how (could|on earth could|ever could) (she|Maryam) = پرسش با زمان عقب‌رفته و فاعل سوم‌شخص
      her father = ضمیر ملکی سوم‌شخص پیش از `father`
    min_words: 6
    answer:
      - How could she face her father?
      - Maryam stopped at the gate. How could she face her father now?
    why: ضمیر و زمان عوض می‌شوند، ولی شکل پرسش می‌ماند.
  - topic: style
    write: در یک جمله بگویید `Smoke. Shouts. Run.` چه اثری بر خواننده دارد. از `fragments` یا `short sentences` و یکی از فعل‌های `create`، `convey` یا `evoke` استفاده کنید.
    needs: |
      (fragments|short ... sentences) = نام ابزار سبکی
      (create|creates|convey|conveys|evoke|evokes|creating|conveying|evoking) = یکی از سه فعل
    min_words: 6
    answer:
      - The fragments create a sense of panic.
      - These short sentences convey speed and fear.
    why: تحلیل سبک، ابزار را به اثرش وصل می‌کند.
