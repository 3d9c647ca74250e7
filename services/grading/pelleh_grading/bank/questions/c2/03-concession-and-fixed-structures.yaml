questions:
  - topic: concessive-clauses
    difficulty: 1
    choose: ___ I value your advice, I must decide this for myself.
    options: Despite | Much as | For all of | However
    answer: Much as
    why: پیش از بندی با فعل احساس `Much as` می‌آید.
  - topic: concessive-clauses
    choose: Talented ___, she has never had a leading role.
    options: despite she is | though she is | as is she | however she is
    answer: though she is
    why: پس از صفتِ پیش‌آمده `though` یا `as` می‌آید و فاعل پیش از فعل می‌ماند.
  - topic: concessive-clauses
    choose: However ___, some errors will slip through.
    options: you check carefully | carefully you check | carefully do you check | careful you check
    answer: carefully you check
    why: قید به `However` می‌چسبد و ترتیب جمله خبری می‌ماند.
  - topic: concessive-clauses
    difficulty: 1
    choose: Useful as the app is, ___ drains the battery.
    options: but it | it | and it | though it
    answer: it
    why: بند اصلی حرف ربط دیگری نمی‌خواهد.
  - topic: concessive-phrases
    difficulty: 1
    choose: The board approved the merger, ___ with some reservations.
    options: despite | albeit | much as | for all
    answer: albeit
    why: پیش از عبارت حرف‌اضافه‌ای کوتاه `albeit` می‌آید.
  - topic: concessive-phrases
    difficulty: 3
    choose: A few complaints ___, the festival was a great success.
    options: despite | albeit | notwithstanding | for all
    answer: notwithstanding
    why: از این میان فقط `notwithstanding` بعد از اسم می‌نشیند.
  - topic: concessive-phrases
    choose: معنای `For all her degrees, she could not change a fuse` کدام است؟
    options: به‌خاطر مدرک‌هایش نتوانست. | با وجود مدرک‌هایش نتوانست. | برای گرفتن مدرک‌هایش باید یاد می‌گرفت.
    answer: با وجود مدرک‌هایش نتوانست.
    why: اینجا `for all` تضاد را می‌رساند، نه علت را.
  - topic: formulas
    choose: |
      "The supplier has always been reliable."
      "___, this shipment is three weeks late."
    options: If need be | Be that as it may | Far be it from me to | Come what may
    answer: Be that as it may
    why: گوینده حرف قبلی را می‌پذیرد، ولی آن را تعیین‌کننده نمی‌داند.
  - topic: formulas
    choose: I will spare you the details of the trip. ___ we are never camping again.
    options: Suffice it to say that | Far be it from me that | So be it that | Try as we might that
    answer: Suffice it to say that
    why: این قالب جای جزئیات را با یک خلاصه پر می‌کند.
  - topic: formulas
    difficulty: 3
    choose: مهمانی می‌گوید `Far be it from me to tell you how to cook, but...` به احتمال زیاد بعدش چه می‌آید؟
    options: ایرادی به آشپزی شما | درخواست دستور پخت غذا | عذرخواهی برای دوری راه
    answer: ایرادی به آشپزی شما
    why: این قالب مقدمهٔ مؤدبانهٔ انتقاد است.
  - topic: concessive-clauses
    fill: Try as she ___, Mina could not recall the password.
    hint: فعل وجهی
    answer: (might|would)
    why: قالب `Try as she might` تلاش بی‌نتیجه را می‌گوید.
  - topic: concessive-clauses
    difficulty: 1
    fill: Tempting ___ the offer was, we turned it down.
    answer: (as|though)
    why: صفتِ پیش‌آمده با `as` یا `though` معنای «هرچند» می‌دهد.
  - topic: concessive-clauses
    fill: ___ long it takes, we will rebuild the school.
    hint: یک واژه؛ «هرقدر هم»
    answer: However
    why: واژهٔ `However` پیش از صفت یا قید یعنی «هرقدر هم».
  - topic: concessive-phrases
    fill: They reached an agreement, ___ a fragile one.
    hint: یک واژهٔ رسمی شش‌حرفی با `a`؛ «هرچند»
    answer: albeit
    why: این واژه قید و شرطی کوتاه به گفته می‌افزاید.
  - topic: concessive-phrases
    difficulty: 3
    fill: ___ all his talk of thrift, he eats out every night.
    hint: حرف اضافهٔ سه‌حرفی؛ «با وجودِ»
    answer: For
    why: ترکیب `for all` با اسم یعنی «با همهٔ».
  - topic: concessive-phrases
    difficulty: 3
    fill: Her injury ___, she finished the marathon.
    hint: یک واژهٔ رسمی با `n`؛ «با وجودِ»
    answer: notwithstanding
    why: این حرف اضافه می‌تواند پس از اسم بیاید.
  - topic: formulas
    difficulty: 1
    fill: The newspaper goes to print at midnight, come what ___.
    answer: may
    why: قالب `come what may` یعنی «هرچه پیش آید».
  - topic: formulas
    fill: We can borrow extra chairs if ___ be.
    answer: (need|needs)
    why: قالب `if need be` یعنی «در صورت لزوم».
  - topic: formulas
    fill: Far be it ___ me to question the referee, but that was a foul.
    answer: from
    why: حرف اضافهٔ این قالب `from` است.
  - topic: concessive-clauses
    translate: با آنکه خیلی به او احترام می‌گذارم، مخالفم.
    hint: با `Much as` شروع کنید.
    answer: Much as I respect (him|her), <I> (|still) (disagree|do not agree|object|am against it|disagree with him|disagree with her|must disagree|have to disagree|cannot agree).
    wrong: |
      Much as I respect him, but I disagree. = پس از بند `Much as` دیگر `but` نمی‌آید.
    why: یک حرف ربط برای دو بند کافی است.
  - topic: concessive-clauses
    translate: با آنکه جوان است، خردمند است.
    hint: با `Young` شروع کنید؛ فاعل `she` است.
    answer: Young <(as|though)> she (is|may be), she is (wise|sensible).
    why: ترتیب چنین است؛ صفت، `as`، فاعل و فعل.
  - topic: concessive-clauses
    difficulty: 3
    translate: هرچه کردم، نتوانستم بخوابم.
    hint: با `Try` شروع کنید.
    answer: Try <as I might>, I (could not|was unable to|was not able to) (sleep|fall asleep|get to sleep|go to sleep).
    why: قالب تلاش بی‌نتیجه `Try as I might` است.
  - topic: concessive-phrases
    difficulty: 1
    translate: او پذیرفت، هرچند با اکراه.
    hint: از `albeit` و `reluctantly` استفاده کنید.
    answer: (He|She) (agreed|accepted|accepted it|consented|acquiesced|agreed to it|did agree), <albeit reluctantly>.
    why: پس از `albeit` فقط قید کافی است.
  - topic: concessive-phrases
    translate: با همهٔ تجربه‌اش، شکست خورد.
    hint: با `For` شروع کنید؛ فاعل `he` است.
    answer: For <all> his experience, he (|still) (failed|lost|was defeated|was beaten).
    why: «با همهٔ» در این معنا `for all` است.
  - topic: concessive-phrases
    translate: با وجود خطرها، ادامه دادیم.
    hint: با `Notwithstanding` شروع کنید.
    answer: <Notwithstanding the> (risks|dangers|hazards), we (continued|carried on|went on|kept going|pressed on|went ahead|pressed ahead|proceeded|persevered|kept on).
    why: پس از این واژه `of` نمی‌آید.
  - topic: formulas
    translate: اگر لازم شود، خانه را می‌فروشیم.
    hint: با قالب سه‌واژه‌ایِ `If … be` شروع کنید.
    answer: If <(need|needs) be>, we (will|shall|can|would) sell (the|our) (house|home).
    why: فعل در `if need be` صرف نمی‌شود.
  - topic: formulas
    difficulty: 3
    translate: همین بس که هیچ‌کس نخندید.
    hint: با `Suffice` شروع کنید.
    answer: Suffice <(it to say|to say)> that (nobody|no one) laughed.
    why: قالب کامل `Suffice it to say` است.
  - topic: concessive-clauses
    write: دعوت به یک عروسی (`wedding`) را در یک جمله رد کنید. با `Much as I` شروع کنید.
    needs: |
      much as I = آغاز با `Much as I`
      wedding = واژهٔ `wedding`
    min_words: 10
    answer:
      - Much as I would love to attend your wedding, I will be abroad.
      - Much as I want to come to the wedding, I cannot leave work.
    why: اول اشتیاق را می‌گویید و بعد، بدون `but`، مانع را.
  - topic: concessive-phrases
    write: در یک جمله از شهرتان (`city` یا `town`) تعریف کنید و با `albeit` عیب کوچکی هم به آن بیفزایید.
    needs: |
      (city|town|hometown|city's|town's) = واژهٔ `city` یا `town`
      albeit WORD = واژهٔ `albeit` با یک عبارت کوتاه
    min_words: 7
    answer:
      - Isfahan is a beautiful city, albeit a dry one.
      - My town is friendly, albeit rather noisy.
    why: واژهٔ `albeit` عیب را در حاشیه نگه می‌دارد.
  - topic: formulas
    write: کارمندی می‌گوید سرش شلوغ بوده است. با `Be that as it may` پاسخ دهید و بگویید گزارش (`report`) را لازم دارید.
    needs: |
      be that as it may = قالب `Be that as it may`
      report = واژهٔ `report`
    min_words: 9
    answer:
      - Be that as it may, I need the report today.
      - Be that as it may, the report must be ready by noon.
    why: عذر را رد نمی‌کنید، ولی از خواسته‌تان هم نمی‌گذرید.
