questions:
  - topic: metaphor
    difficulty: 1
    choose: After ten years of failed trials, her research finally ___ fruit.
    options: gave | bore | made | took
    answer: bore
    why: ثمر دادن `bear fruit` است و گذشته‌اش `bore`.
  - topic: metaphor
    choose: مدیر مدرسه می‌گوید `We nipped the bullying in the bud`. مدرسه چه کرده است؟
    options: زود جلویش را گرفته است. | آن را از خانواده‌ها پنهان کرده است. | پس از سال‌ها مهارش کرده است.
    answer: زود جلویش را گرفته است.
    why: چیدن غنچه یعنی متوقف کردن پیش از رشد.
  - topic: metaphor
    difficulty: 3
    choose: |
      Which ending keeps to the same image?
      "The firm was sailing into rough seas, but it..."
    options: soon took root | stayed afloat | bore fruit at last | was nipped in the bud
    answer: stayed afloat
    why: فقط این گزینه در تصویر دریا می‌ماند.
  - topic: binomials
    difficulty: 1
    choose: The carpet shows the usual ___ of a family home.
    options: tear and wear | wear and tear | wear and rip | use and tear
    answer: wear and tear
    why: فرسودگی عادی فقط با همین ترتیب گفته می‌شود.
  - topic: binomials
    choose: The surgeon admitted that it had been ___ for an hour, but the patient pulled through.
    options: by and large | touch and go | part and parcel | ins and outs
    answer: touch and go
    why: یک ساعت نتیجه نامعلوم و وضع خطرناک بوده است.
  - topic: binomials
    choose: There were one or two dull speeches, but ___ the conference was worthwhile.
    options: large and by | by and large | touch and go | wear and tear
    answer: by and large
    why: این جفت‌واژه یعنی «روی‌هم‌رفته».
  - topic: allusion
    difficulty: 1
    choose: You cannot get a job without experience, or experience without a job. It is a ___.
    options: Trojan horse | catch-22 | Pyrrhic victory | Pandora's box
    answer: catch-22
    why: دو شرط به هم قفل شده‌اند.
  - topic: allusion
    choose: The club won the semi-final but lost its four best players to injury. It was a ___.
    options: catch-22 | Pyrrhic victory | Trojan horse | trial and error
    answer: Pyrrhic victory
    why: برد به بهایی ویرانگر به دست آمده است.
  - topic: allusion
    difficulty: 3
    choose: The generous offer of free software was a ___, designed to smuggle advertising into schools.
    options: Pyrrhic victory | Trojan horse | catch-22 | touch and go
    answer: Trojan horse
    why: هدفی پنهان در لباس هدیه وارد شده است.
  - topic: allusion
    choose: کدام تعبیر فارسی به `Achilles' heel` نزدیک‌تر است؟
    options: هفت‌خان رستم | چشم اسفندیار | نوشدارو پس از مرگ سهراب | گنج قارون
    answer: چشم اسفندیار
    why: هر دو تنها نقطهٔ آسیب‌پذیر یک پهلوان‌اند.
  - topic: metaphor
    fill: Once the mine closed, investment in the town ___ up.
    hint: استعارهٔ آب؛ «ته کشید»
    answer: dried
    why: پولی که قطع می‌شود مانند چشمه می‌خشکد.
  - topic: metaphor
    difficulty: 3
    fill: Thanks to loyal readers, the magazine managed to ___ the storm.
    hint: یک فعل با `w`؛ «تاب آوردن»
    answer: (weather|withstand)
    why: در `weather the storm` واژهٔ `weather` فعل است.
  - topic: metaphor
    fill: It was decades before the habit of recycling took ___ here.
    hint: استعارهٔ گیاه؛ «جا افتاد»
    answer: root
    why: ترکیب `take root` یعنی پا گرفتن و ماندگار شدن.
  - topic: binomials
    difficulty: 1
    fill: It takes a year to learn the ins and ___ of tax law.
    answer: outs
    why: هر دو جزء این جفت‌واژه جمع‌اند.
  - topic: binomials
    fill: Criticism is ___ and parcel of public life.
    answer: part
    why: عبارت `part and parcel of` یعنی بخش جدانشدنیِ چیزی.
  - topic: binomials
    difficulty: 1
    fill: With no manual, Babak fixed the boiler by ___ and error.
    answer: trial
    why: «آزمون» در این جفت‌واژه فقط `trial` است.
  - topic: allusion
    fill: Redrawing one border could open a Pandora's ___ of rival claims.
    answer: box
    why: این تلمیح از رها شدن دردسرهای بی‌شمار می‌گوید.
  - topic: allusion
    difficulty: 1
    fill: The phone is superb, but battery life is its Achilles' ___.
    answer: heel
    why: آشیل فقط از پاشنه آسیب می‌دید.
  - topic: allusion
    difficulty: 3
    fill: We got our deposit back after spending twice as much on lawyers, so it was a ___ victory.
    hint: صفتی از نام پادشاهی باستانی
    answer: Pyrrhic
    why: این پیروزی بیش از سودش هزینه داشته است.
  - topic: metaphor
    translate: صبرش ثمر داد.
    hint: با `Her patience` شروع کنید و `fruit` را به کار ببرید.
    answer: Her patience <(bore|has borne|finally bore|eventually bore)> fruit.
    wrong: |
      Her patience gave fruit. = فعل این استعاره `bear` است.
    why: گذشتهٔ `bear` می‌شود `bore`.
  - topic: metaphor
    difficulty: 3
    translate: باید این شایعه را در نطفه خفه کنیم.
    hint: با `We must` شروع کنید؛ از `nip` و `~rumor/rumour~` استفاده کنید.
    answer: We must nip (this|the) rumor <in the bud>.
    why: مفعول میان `nip` و `in the bud` می‌نشیند.
  - topic: metaphor
    translate: شرکت به‌زحمت سر پا ماند.
    hint: با `The company barely` شروع کنید؛ استعارهٔ «روی آب ماندن».
    answer: The company barely (stayed|remained|kept|managed to stay|kept itself|managed to keep|managed to remain) <afloat>.
    why: شرکتی که ورشکست نمی‌شود مانند کشتی روی آب می‌ماند.
  - topic: binomials
    translate: روی‌هم‌رفته، موافقم.
    hint: با جفت‌واژه‌ای شروع کنید که اولش `By` است.
    answer: By <and large>, I (agree|am in agreement|am in favor).
    why: عبارت `by and large` یعنی با چشم‌پوشی از جزئیات.
  - topic: binomials
    translate: بچه‌ها با آزمون و خطا یاد می‌گیرند.
    hint: با `Children learn` شروع کنید.
    answer: Children learn (by|through|from|via) <trial and error>.
    why: این جفت‌واژه معمولاً با `by` یا `through` می‌آید.
  - topic: binomials
    difficulty: 3
    translate: استرس بخش جدانشدنی این شغل است.
    hint: با `Stress is` شروع کنید؛ جفت‌واژه‌ای با `parcel` بیاورید.
    answer: Stress is <part and parcel of> (this|the) (job|profession|work|occupation).
    why: پیش از `part and parcel` حرف تعریف نمی‌آید.
  - topic: allusion
    translate: ریاضی چشم اسفندیار اوست.
    hint: تلمیح یونانیِ هم‌معنا را به کار ببرید.
    answer: (Math|Maths|Mathematics) is (his|her) <(Achilles' heel|Achilles heel|Achilles's heel)>.
    why: تلمیح را با تلمیحی آشنا برای خواننده عوض می‌کنیم.
  - topic: allusion
    translate: این هدیه اسب تروا است.
    hint: با `This gift` شروع کنید.
    answer: This gift is (a|the) <Trojan horse>.
    why: صفتِ «تروا» در انگلیسی `Trojan` است.
  - topic: allusion
    write: در یک جمله با `Achilles' heel` بگویید نقطه‌ضعف شما در انگلیسی (`English`) چیست.
    needs: |
      (Achilles|Achilles'|Achilles's) heel = تلمیح `Achilles' heel`
      English = واژهٔ `English`
    min_words: 7
    answer:
      - My Achilles' heel in English is the article.
      - I speak English well, but writing is my Achilles' heel.
    why: این تلمیح یک ضعف را در میان قوت‌ها نشان می‌دهد.
  - topic: binomials
    write: در یک جمله با فعل `learn` و جفت‌واژهٔ انگلیسیِ «آزمون و خطا» بگویید چه مهارتی را چگونه آموختید.
    needs: |
      (learn|learned|learnt|learning) = فعل `learn`
      trial and error = جفت‌واژهٔ «آزمون و خطا» با ترتیب درست
    min_words: 7
    answer:
      - I learned to bake bread by trial and error.
      - Through trial and error, I learned how to repair bicycles.
    why: جفت‌واژه مانند یک اسم پس از `by` یا `through` می‌نشیند.
  - topic: metaphor
    write: در یک جمله از کسب‌وکاری (`business` یا `company`) بنویسید که از بحران گذشت. از `afloat` یا `weather the storm` استفاده کنید.
    needs: |
      (business|company|businesses|companies|business's|company's) = واژهٔ `business` یا `company`
      (afloat|weather ... storm|weathers ... storm|weathered ... storm|weathering ... storm) = یکی از دو استعارهٔ دریایی
    min_words: 7
    answer:
      - Our family business stayed afloat by selling online.
      - The company cut its costs and weathered the storm.
    why: هر دو استعاره کسب‌وکار را کشتی می‌بینند.
