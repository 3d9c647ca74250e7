questions:
  - topic: likelihood
    difficulty: 1
    choose: Given her results so far, Leila ___ win the scholarship; I rate her chances highly.
    options: may as well | may well | dare not | can't possibly
    answer: may well
    why: برای احتمال زیاد `may well` می‌آید، بدون `as`.
  - topic: likelihood
    choose: As most of you ___ noticed on your way in, the lobby has been repainted.
    options: will have | are bound | needn't have | dare have
    answer: will have
    why: این `will have` یعنی «لابد تا حالا».
  - topic: likelihood
    choose: Omid ___ have taken the keys; he has been abroad all month.
    options: may well | is bound to | can't possibly | might as well
    answer: can't possibly
    why: او در سفر بوده، پس این کار محال است.
  - topic: attitude
    difficulty: 1
    choose: The next train is in three hours and the town is close, so we ___ walk.
    options: can't possibly | might as well | needn't have | were to have
    answer: might as well
    why: گزینهٔ بهتری جز پیاده رفتن نیست.
  - topic: attitude
    choose: همکارتان پس از یک ساعت انتظار می‌گوید `You might have sent a message!` منظورش چیست؟
    options: شاید پیام داده‌اید و نرسیده است. | چرا پیام ندادید؟ | لازم نبود پیام بدهید. | اجازه دارید پیام بدهید.
    answer: چرا پیام ندادید؟
    why: در این موقعیت `might have` گله است.
  - topic: attitude
    difficulty: 3
    choose: |
      "The baker says his bread is the best in town."
      "Well, he WOULD say that."
      What does the reply imply?
    options: The claim is predictable. | The baker has not said it yet. | The claim is certainly true. | The baker used to say it long ago.
    answer: The claim is predictable.
    why: وقتی `would` تکیه می‌گیرد، یعنی «از او جز این انتظار نمی‌رود».
  - topic: need-dare
    choose: Entry was free, so we ___ buy tickets and simply went in.
    options: needn't have | didn't need to | were to have | didn't need
    answer: didn't need to
    why: لازم نبود و بلیت هم نخریدیم.
  - topic: need-dare
    difficulty: 3
    choose: از جملهٔ `The minister was to have visited the dam on Friday` چه می‌فهمیم؟
    options: بازدید طبق برنامه انجام شد. | بازدید انجام نشد. | وزیر مجبور شد بازدید کند. | بازدید جمعهٔ آینده است.
    answer: بازدید انجام نشد.
    why: ساخت `was to have` از قرار عملی‌نشده می‌گوید.
  - topic: need-dare
    difficulty: 1
    choose: How dare he ___ my diary!
    options: reads | to read | read | reading
    answer: read
    why: پس از `How dare` و فاعل، فعل ساده می‌آید.
  - topic: need-dare
    choose: از جملهٔ `Sam needn't have watered the garden` چه می‌فهمیم؟
    options: آب داد، ولی لازم نبود. | آب نداد، چون لازم نبود. | باید آب می‌داد، ولی یادش رفت.
    answer: آب داد، ولی لازم نبود.
    why: ساخت `needn't have` یعنی کار انجام شده است.
  - topic: likelihood
    difficulty: 1
    fill: Keep driving like that and you are ___ to get a fine.
    hint: «حتماً»؛ با `b` شروع می‌شود.
    answer: bound
    why: ساخت `be bound to` نتیجهٔ حتمی را می‌گوید.
  - topic: likelihood
    fill: This could ___ be the driest summer on record.
    hint: یک واژه با `w`؛ «هیچ بعید نیست»
    answer: well
    why: این قید پس از `could` احتمال را بالا می‌برد.
  - topic: likelihood
    fill: It is midnight in Tabriz, so my parents will ___ to bed by now.
    hint: شکل درست `go` برای «لابد رفته‌اند»؛ دو واژه
    answer: have gone
    why: فرض مطمئن دربارهٔ گذشته با `will have` و قسمت سوم ساخته می‌شود.
  - topic: likelihood
    fill: I can't ___ finish four hundred pages by tonight.
    hint: قیدی با `p` که معنای «محال است» می‌دهد
    answer: possibly
    why: ترکیب `can't possibly` امکان را کاملاً رد می‌کند.
  - topic: attitude
    difficulty: 1
    fill: The oven is already hot, so we might ___ bake the second tray.
    hint: دو واژه؛ «حالا که این‌طور است»
    answer: as well
    why: عبارت `might as well` یعنی دلیلی برای انجام ندادنش نیست.
  - topic: attitude
    difficulty: 3
    fill: I turned the key again and again, but the engine ___ start.
    hint: فعل وجهی منفی در گذشته؛ انگار موتور لج کرده بود.
    answer: wouldn't
    why: امتناع اشیا در گذشته با `wouldn't` بیان می‌شود.
  - topic: need-dare
    fill: What lovely flowers! But you really needn't ___ anything.
    hint: شکل درست `bring`؛ مهمان گل را آورده است.
    answer: have brought
    why: کار انجام شده، پس `needn't have` و قسمت سوم می‌آید.
  - topic: need-dare
    fill: I ___ say the landlord will want his rent early again.
    hint: یک واژه با `d`؛ «گمان می‌کنم»
    answer: dare
    why: عبارت `I dare say` حدس است و ربطی به شجاعت ندارد.
  - topic: need-dare
    difficulty: 3
    fill: The twins ___ to have flown home yesterday, but the airport was shut.
    hint: شکل درست `be`
    answer: were
    why: قرارِ عملی‌نشده برای فاعل جمع `were to have` است.
  - topic: likelihood
    difficulty: 1
    translate: هیچ بعید نیست حق با تو باشد.
    hint: با `You` شروع کنید و `well` را به کار ببرید.
    answer: You <(may|might|could)> (|very) well be (right|correct).
    why: قید `well` بعد از فعل وجهی می‌آید.
  - topic: likelihood
    translate: او حتماً متوجه می‌شود.
    hint: از `bound` و `notice` استفاده کنید.
    answer: (He|She) <is bound to> notice (|it|this|that).
    why: پیش از `bound to` فعل `be` لازم است.
  - topic: likelihood
    difficulty: 3
    translate: لابد تا حالا شام خورده‌اند.
    hint: با `They will` شروع کنید و با `by now` تمام کنید.
    answer: They will (|probably|surely|presumably|no doubt|already) <have (had|eaten)> (|their) (dinner|supper) by now.
    why: ساخت `will have` اینجا حدس دربارهٔ گذشته است.
  - topic: attitude
    translate: لااقل در می‌زدی!
    hint: گله کنید؛ با `You might` شروع کنید.
    answer:
      - You might (at least|) <have knocked> (|on the door|at the door|first)!
      - You might <have> at least knocked (on the door|at the door|first|)!
      - You might <have knocked> (on the door|at the door|) at least!
    why: گله از کار انجام‌نشده با `might have` بیان می‌شود.
  - topic: attitude
    translate: پنجره باز نمی‌شود که نمی‌شود.
    hint: با `The window` شروع کنید و فعل وجهیِ امتناع را به کار ببرید.
    answer: The window (just|simply|) <won't> (open|budge).
    why: فعل `won't` برای اشیا معنای «لج کردن» دارد.
  - topic: need-dare
    translate: لازم نبود عجله کنیم (ولی کردیم).
    hint: با `We needn't` شروع کنید؛ داخل پرانتز را ترجمه نکنید.
    answer: We needn't <have (hurried|rushed|been in a hurry)>.
    why: کار بیهودهٔ گذشته `have` و قسمت سوم می‌خواهد.
  - topic: need-dare
    translate: چطور جرئت می‌کنی به من دروغ بگویی؟
    hint: با `How dare` شروع کنید.
    answer: How dare you <(lie to me|tell me a lie|tell me lies)>?
    wrong: |
      How dare you to lie to me? = پس از `How dare you` فعل بدون `to` می‌آید.
    why: در این ساخت `dare` وجهی است.
  - topic: need-dare
    difficulty: 3
    translate: قرار بود دیروز برسد (ولی نرسید).
    hint: با `He was to` شروع کنید و مصدر کامل بیاورید؛ داخل پرانتز را ترجمه نکنید.
    answer:
      - He was to <have (arrived|come)> yesterday.
      - He was to <have (got|gotten|been)> here yesterday.
    why: مصدر کامل نشان می‌دهد قرار عملی نشد.
  - topic: attitude
    write: کلاستان لغو شده است. در یک جمله با `might as well` یا `may as well` بگویید حالا چه می‌کنید.
    needs: |
      (might|may|might just|may just) as well ... VERB = عبارت `might as well` یا `may as well` با فعل ساده
    min_words: 6
    answer:
      - I might as well go to the library.
      - Since the class is off, we may as well have lunch.
    why: این عبارت انتخابی از سر نبودِ گزینهٔ بهتر را می‌رساند.
  - topic: need-dare
    write: چتر برده‌اید و باران نیامده است. با `needn't have` و واژهٔ `umbrella` یک جمله بنویسید.
    needs: |
      need not have ... VERB_PP = ساخت `needn't have` با قسمت سوم فعل
      umbrella = واژهٔ `umbrella`
    min_words: 6
    answer:
      - I needn't have taken my umbrella after all.
      - It stayed dry, so I needn't have brought an umbrella.
    why: کار انجام شده و بعد بیهودگی‌اش معلوم شده است.
  - topic: likelihood
    write: در یک جمله آیندهٔ اجاره‌بها (`rent` یا `rents`) را با `may well`، `might well` یا `could well` پیش‌بینی کنید.
    needs: |
      (may|might|could|may very|might very|could very) well = فعل وجهی با `well`
      (rent|rents) = واژهٔ `rent` یا `rents`
    min_words: 6
    answer:
      - Rents may well rise again next year.
      - My rent could well double within five years.
    why: این ترکیب احتمال زیاد را بدون ادعای قطعیت می‌گوید.
