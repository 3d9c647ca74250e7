title: متن واقعاً چه می‌گوید؟
stage: شنیدن، گفتن و خواندنِ دقیق
objective: می‌توانم در یک متن کوتاه واقعیت را از نظر جدا کنم و بگویم یک گزاره درست است، نادرست است یا در متن نیامده.
topics:
  fact-opinion: واقعیت، نظر و ادعا
  true-false: درست، نادرست یا ذکرنشده
  paraphrase: بازگویی و واژه‌های محدودکننده
skills: [reading, vocabulary]
goals: [study, everyday]
builds_on: b2-06
methods:
  - kind: rule
    explanation: |
      هر گزاره را فقط با متن بسنجید. اگر متن همان را می‌گوید، حتی با واژه‌های دیگر، `True` است. اگر خلافش را می‌گوید، `False` است. اگر از متن نمی‌شود فهمید، `Not given` است؛ حتی اگر خودتان پاسخ را بدانید.

      ما در مدرسه به «صحیح یا غلط» عادت کرده‌ایم و هر چه را نبینیم غلط می‌زنیم. برای `False` باید بتوانید روی جمله‌ای انگشت بگذارید که گزاره را نقض می‌کند (`contradict`).

      **واژه‌های کوچک** پاسخ را عوض می‌کنند. `the majority` یعنی بیش از نصف و `a minority` یعنی کمتر از نصف. `rarely` یعنی به‌ندرت، نه هرگز. `approximately` یعنی حدوداً و `at least` یعنی دست‌کم. `no longer` یعنی قبلاً بود و حالا نیست. `not all` هم یعنی «نه همه»، نه «هیچ».

      **واقعیت** (`fact`) را می‌شود با شمردن یا سند آزمود. **نظر** (`opinion`) داوری است و با واژه‌هایی مثل `should`، `best` و `arguably` می‌آید. میان این دو، **ادعا** است: `claim` و `according to` یعنی نویسنده حرف دیگری را نقل می‌کند و خودش ضامن آن نیست. ببینید مدرکی (`evidence`) آمده یا متن جانب‌دارانه (`biased`) است.
    examples: |
      The bridge is 300 years old. = این پل ۳۰۰ سال عمر دارد. (واقعیت)
      It is arguably the finest in Asia. = می‌شود گفت زیباترین پل آسیاست. (نظر)
      The maker claims that the pill works. = سازنده ادعا می‌کند قرص اثر دارد. (ادعا)
      The majority of visitors come in spring. = بیشتر بازدیدکنندگان بهار می‌آیند.
      The river rarely freezes. = رود به‌ندرت یخ می‌زند. (پس گاهی یخ می‌زند)
      Cars no longer use the bridge. = ماشین‌ها دیگر از پل نمی‌گذرند. (پس قبلاً می‌گذشتند)
    practice:
      - choose: "Text: The zoo opens daily. Statement: It is closed on Mondays."
        options: True | False | Not given
        answer: "False"
        why: «هر روز» با تعطیلی دوشنبه تناقض دارد.
      - choose: "Text: The zoo has two lions. Statement: The lions are old."
        options: True | False | Not given
        answer: Not given
        why: از سن شیرها حرفی نیست.
      - choose: کدام جمله دربارهٔ باغ‌وحش نظر است؟
        options: Tickets are too expensive. | Tickets cost five pounds. | Tickets are sold online.
        answer: Tickets are too expensive.
        why: «زیادی گران» داوری است.
      - fill: Eighty of the hundred birds are local, so the ___ are local.
        hint: «اکثریت»
        answer: majority
        why: بیش از نصف اکثریت است.
    summary: درست یعنی متن همان را می‌گوید، نادرست یعنی خلافش را، و ذکرنشده یعنی نمی‌شود فهمید. واقعیت آزمودنی است و نظر داوری.
  - kind: discovery
    passage: |
      Milton closed its main street to cars in 2021. = میلتون در ۲۰۲۱ خیابان اصلی‌اش را به روی ماشین‌ها بست.
      Buses no longer stop there, and accidents rarely happen. = اتوبوس‌ها دیگر آنجا نمی‌ایستند و تصادف به‌ندرت رخ می‌دهد.
      According to a survey of approximately 900 people, the majority are pleased. = طبق نظرسنجی از حدود ۹۰۰ نفر، اکثریت راضی‌اند.
      A minority claim that at least ten shops have closed, but they offer no evidence. = اقلیتی ادعا می‌کنند دست‌کم ده مغازه بسته شده، ولی مدرکی نمی‌دهند.
      It is arguably the town's best decision, and others should copy it. = می‌شود گفت این بهترین تصمیم شهر است و دیگران باید از آن الگو بگیرند.
    explanation: |
      سه نفر این خبر را خوانده‌اند. اولی می‌گوید «اتوبوس‌ها قبلاً آنجا می‌ایستادند»، دومی «هیچ‌وقت تصادف نمی‌شود» و سومی «هوا تمیزتر شده». پیش از ادامه، برای هر کدام در متن دنبال شاهد بگردید.

      اولی شاهد دارد: `no longer`. واژه‌ها فرق دارند، ولی معنا یکی است؛ پس `True`. دومی را متن نقض می‌کند (`contradict`)، چون `rarely` یعنی کم ولی گاهی؛ پس `False`. سومی منطقی به نظر می‌رسد، اما متن از هوا چیزی نگفته است؛ پس `Not given`. حدس معقول شاهد نیست.

      آیا همه راضی‌اند؟ نه، `not all`؛ اکثریت یعنی بیش از نصف. آیا دقیقاً ۹۰۰ نفر بودند؟ `approximately` می‌گوید حدوداً.

      حالا صداها را جدا کنید. خط اول را می‌شود با سند آزمود: `fact`. بسته شدن مغازه‌ها را نویسنده تأیید کرده؟ نه، فقط با `claim` نقلش کرده است، همان‌طور که `according to` منبع را نشان می‌دهد. خط آخر صدای خود نویسنده است: `arguably`، `best` و `should` نشانهٔ `opinion` هستند. اگر نویسنده فقط حرف یک طرف را می‌آورد، متن `biased`، یعنی جانب‌دارانه، بود.
    examples: |
      The tunnel opened in 1994. = تونل در ۱۹۹۴ باز شد. (واقعیت)
      The council should build another. = شورا باید یکی دیگر بسازد. (نظر)
      According to the driver, the light was green. = به گفتهٔ راننده، چراغ سبز بود.
      Not all snakes are dangerous. = همهٔ مارها خطرناک نیستند.
      The journey takes at least an hour. = سفر دست‌کم یک ساعت طول می‌کشد.
      The new evidence contradicts his story. = مدرک تازه روایت او را نقض می‌کند.
    practice:
      - choose: "Text: A minority voted for the plan. Statement: Fewer than half voted for it."
        options: True | False | Not given
        answer: "True"
        why: اقلیت یعنی کمتر از نصف.
      - choose: "Text: Milton has a large park. Statement: It is the largest in the region."
        options: True | False | Not given
        answer: Not given
        why: متن مقایسه‌ای نکرده است.
      - fill: ___ to the mayor, the street is safer.
        answer: According
        why: این عبارت منبع حرف را نشان می‌دهد.
      - choose: کدام فعل نشان می‌دهد نویسنده ضامن حرف نیست؟
        options: claim | prove | know
        answer: claim
        why: ادعا هنوز ثابت نشده است.
    summary: برای هر پاسخ در متن شاهد پیدا کنید. اگر شاهدی موافق یا مخالف نیست، پاسخ «ذکرنشده» است.
mistakes: |
  According to me, the report is wrong. = In my opinion, the report is wrong. = «طبق نظر من» ترجمه شده، ولی `according to` برای منبع دیگر است.
  There are many evidences. = There is a lot of evidence. = «شواهد» در فارسی جمع است و `evidence` ناشمار.
  The factory doesn't work no longer. = The factory no longer works. = «دیگر» در فارسی فعل منفی می‌خواهد، ولی `no longer` خودش منفی است.
flashcards: |
  claim = ادعا کردن = They claim that the water is clean.
  a reliable source = منبع معتبر = According to a reliable source, sales fell.
  evidence = مدرک، شواهد = The evidence is weak.
  contradict = نقض کردن = The two reports contradict each other.
  biased = جانب‌دارانه = The review was biased.
  arguably = می‌شود گفت = She is arguably our best player.
  the majority = اکثریت = The majority said yes.
  a minority = اقلیت = Only a minority complained.
  approximately = حدوداً = It weighs approximately two kilos.
  not necessarily = نه لزوماً = A popular idea is not necessarily true.
