questions:
  - topic: synthesis
    choose: |
      Source A: Street trees cool cities. Source B: Street trees cool cities only where water is plentiful.
      Which sentence is an accurate synthesis?
    options: Both find that trees cool every city, whatever its climate. | Both find a cooling effect, though B ties it to water. | B refutes the idea that trees can cool cities.
    answer: Both find a cooling effect, though B ties it to water.
    why: هم نقطهٔ مشترک آمده است و هم قید منبع دوم.
  - topic: synthesis
    choose: Which opening best suits a paragraph that ~synthesizes/synthesises~ three papers on sleep?
    options: The first paper that I read was written by Novak. | Researchers agree on why we sleep, but not on how long. | Novak wrote a paper, and then Sato and Rahimi wrote two more.
    answer: Researchers agree on why we sleep, but not on how long.
    why: بند با نسبت میان منابع آغاز می‌شود، نه با فهرست آن‌ها.
  - topic: synthesis
    difficulty: 1
    choose: Tree rings ___ the chronicle; both point to a severe drought that year.
    options: dispute | corroborate | gloss over | fall short of
    answer: corroborate
    why: منبعی مستقل همان خبر را تأیید می‌کند.
  - topic: attribution
    difficulty: 3
    choose: A reviewer writes, "The study purports to measure happiness." What is the reviewer's attitude?
    options: Admiring | Doubtful | Fully convinced | Apologetic
    answer: Doubtful
    why: فعل `purport` میان نویسنده و ادعا فاصله می‌اندازد.
  - topic: attribution
    choose: Though a fierce opponent of the dam, Farahani reluctantly ___ that it has reduced flooding.
    options: purports | concedes | refutes | converges
    answer: concedes
    why: او نکته‌ای را برخلاف موضع خود می‌پذیرد.
  - topic: attribution
    difficulty: 3
    choose: نویسنده‌ای گفته آمار را قبول ندارد، ولی نادرستی‌اش را ثابت نکرده است. دقیق‌ترین گزارش کدام است؟
    options: She disproves the figures. | She disputes the figures. | She corroborates the figures.
    answer: She disputes the figures.
    why: مخالفتِ بدون اثبات `dispute` است.
  - topic: evaluation
    difficulty: 1
    choose: Clear, logical and well supported, the final chapter makes a ___ case for reform.
    options: tenuous | cogent | purported | disputed
    answer: cogent
    why: استدلال روشن و قانع‌کننده `cogent` است.
  - topic: evaluation
    choose: کدام جمله برای نقد دانشگاهیِ یک پیمایش مناسب‌تر است؟
    options: The author is obviously far too lazy to do any proper research. | A sample of twelve cannot support so broad a claim. | I did not really like this survey very much.
    answer: A sample of twelve cannot support so broad a claim.
    why: ایراد مشخص است و به اثر برمی‌گردد.
  - topic: evaluation
    choose: |
      "The biography is thin on her childhood and its index is poor. On balance, though, no better life of the painter exists."
      What is the verdict?
    options: Wholly negative | Positive, with reservations | Enthusiastic and without any criticism
    answer: Positive, with reservations
    why: حکم نهایی پس از `On balance` می‌آید.
  - topic: evaluation
    difficulty: 1
    choose: The report spends forty pages on successes and ___ the two fatal accidents in a footnote.
    options: converges on | glosses over | falls short of | purports to
    answer: glosses over
    why: از موضوعی ناخوشایند سرسری گذشته است.
  - topic: synthesis
    difficulty: 1
    fill: ___ together, the four reports reveal a steady decline in wetlands.
    hint: شکل درست `take`
    answer: Taken
    why: گزارش‌ها کنار هم گذاشته می‌شوند، پس قسمت سوم فعل می‌آید.
  - topic: synthesis
    fill: Moradi dates the bowl to the tenth century, ___ Clark places it in the twelfth.
    hint: یک حرف ربط با `w`؛ «حال آنکه»
    answer: (whereas|while|whilst)
    why: دو نظر در یک جمله رو در روی هم قرار می‌گیرند.
  - topic: synthesis
    difficulty: 3
    fill: Despite their different methods, the studies ___ on a figure of about six million.
    hint: فعلی با `conv` در زمان حال؛ «همگرا می‌شوند»
    answer: converge
    why: راه‌های متفاوت به یک نتیجه رسیده‌اند.
  - topic: attribution
    fill: The app purports ___ detect lies from a person's voice.
    answer: to
    why: پس از `purport` مصدر با `to` می‌آید.
  - topic: attribution
    difficulty: 3
    fill: Diaz ___ that cities came before farming, a view that many reject.
    hint: فعل نقل با `cont` در زمان حال؛ «استدلال می‌کند»
    answer: contends
    why: این فعل ادعایی محل بحث را گزارش می‌کند.
  - topic: attribution
    fill: It is not enough to deny a theory; to ___ it, you must prove it false.
    hint: فعلی با `ref`
    answer: refute
    why: این فعل ردِ همراه با اثبات است.
  - topic: evaluation
    difficulty: 1
    fill: On ___, the exhibition's strengths outweigh its flaws.
    hint: یک واژه؛ «با سنجیدن همه‌چیز»
    answer: balance
    why: این عبارت داوری نهایی را آغاز می‌کند.
  - topic: evaluation
    fill: The translation is accurate but falls ___ of the poem's music.
    answer: short
    why: یعنی به آن حد نمی‌رسد.
  - topic: evaluation
    fill: Resting on a single anecdote, the connection is ___ at best.
    hint: صفتی با `ten`؛ «سست»
    answer: tenuous
    why: یک حکایت پشتوانهٔ کافی نیست.
  - topic: synthesis
    translate: این یافته‌ها با نظریهٔ او ناسازگارند.
    hint: با `These findings` شروع کنید و `odds` را به کار ببرید.
    answer: These findings are <at odds with> (his|her|their) theory.
    why: عبارت کامل `be at odds with` است.
  - topic: synthesis
    translate: دو پژوهش این ادعا را تأیید می‌کنند.
    hint: با `Two studies` شروع کنید و `corroborate` را به کار ببرید.
    answer: Two studies <corroborate> (this|the) (claim|assertion|contention).
    why: این فعل مفعول را بدون حرف اضافه می‌گیرد.
  - topic: synthesis
    difficulty: 3
    translate: هر دو نویسنده به یک نتیجه می‌رسند.
    hint: با `Both authors` شروع کنید؛ از `converge` و `conclusion` استفاده کنید.
    answer: Both authors <converge (on|upon)> (the same|one|a single|a|a common|one and the same) conclusion.
    why: فعل `converge` با `on` می‌آید.
  - topic: attribution
    translate: او اذعان می‌کند که نمونه کوچک است.
    hint: از `concede` و `sample` استفاده کنید.
    answer: (He|She) <concedes> that the sample (|size) is small.
    why: اعتراف به ضعفِ کار خود `concede` است.
  - topic: attribution
    difficulty: 3
    translate: این مقاله مدعی است که بی‌طرف است.
    hint: با `This article` شروع کنید؛ تردیدتان را با `purport` نشان دهید.
    answer: This article <purports to be> (neutral|impartial|unbiased|objective|disinterested).
    why: پس از `purport` مصدر می‌آید، نه بندِ `that`.
  - topic: evaluation
    translate: کتاب از این مشکل سرسری می‌گذرد.
    hint: با `The book` شروع کنید و `gloss` را به کار ببرید.
    answer: The book <glosses over> (this|the) (problem|issue|difficulty|matter).
    why: «از» در این فعل `over` می‌شود.
  - topic: evaluation
    translate: نتایج به حد انتظار نرسید.
    hint: با `The results` شروع کنید؛ از `short` و `expectations` استفاده کنید.
    answer: The results <(fell|have fallen) short of> (|our|the) expectations.
    why: گذشتهٔ این عبارت `fell short of` است.
  - topic: evaluation
    difficulty: 1
    translate: استدلالش محکم و قانع‌کننده است.
    hint: با `Her argument` شروع کنید؛ هر دو صفت را با یک واژه که با `cog` شروع می‌شود بگویید.
    answer: Her argument is <cogent>.
    why: این صفت استحکام و اقناع را با هم دارد.
  - topic: synthesis
    write: پژوهشگری به نام `Park` قهوه را برای حافظه مفید یافته و `Naderi` اثری ندیده است. هر دو را با ذکر نام و با `whereas`، `while` یا `at odds with` در یک جمله بیاورید.
    needs: |
      (Park|Park's) = نام پژوهشگر اول
      (Naderi|Naderi's) = نام پژوهشگر دوم
      (whereas|while|at odds with) = واژه‌ای که اختلاف را نشان دهد
    min_words: 10
    answer:
      - Park finds that coffee aids memory, whereas Naderi reports no effect.
      - While Naderi saw no effect, Park found that coffee improves memory.
    why: تلفیق، نسبت دو یافته را آشکار می‌کند.
  - topic: evaluation
    write: داوری نهایی‌تان را دربارهٔ یک کتاب (`book` یا `novel`) با `On balance` بنویسید و با `although`، `though`، `but` یا `despite` یک ضعفش را هم بگویید.
    needs: |
      on balance = عبارت `On balance`
      (book|novel) = واژهٔ `book` یا `novel`
      (although|though|but|despite) = ذکر ضعف با یکی از چهار واژه
    min_words: 10
    answer:
      - On balance, the novel succeeds, although its ending feels rushed.
      - On balance, this is a valuable book despite its dated examples.
    why: داوری سنجیده ضعف را می‌بیند و باز حکم می‌دهد.
  - topic: attribution
    write: آگهی‌ای می‌گوید یک کرم (`cream`) پیری را متوقف می‌کند. این ادعا را با `purport` گزارش کنید و با `but` یا `yet` ایرادتان را بگویید.
    needs: |
      (purports|purport|purported|purporting) to = فعل `purport` با `to`
      cream = واژهٔ `cream`
      (but|yet) = ایراد با `but` یا `yet`
    min_words: 9
    answer:
      - The cream purports to stop wrinkles, but no trial supports this.
      - This cream purports to keep us young, yet the evidence is tenuous.
    why: فعل نقل خواننده را برای ایراد شما آماده می‌کند.
