title: سایه‌روشن‌های فعل‌های وجهی
stage: ظرافت‌های دستور و معنا
objective: می‌توانم با فعل‌های وجهی درجهٔ اطمینان، گله، تسلیم و کار بیهوده را از هم جدا کنم و در جمله به کار ببرم.
topics:
  likelihood: حدس با `may well`، `will have` و `bound to`
  attitude: گله و تسلیم با `might have`، `would` و `might as well`
  need-dare: کاربرد وجهی `need` و `dare` و ساخت `was to have`
skills: [grammar, speaking]
goals: [everyday, work]
methods:
  - kind: rule
    explanation: |
      فعل وجهی فقط احتمال و اجبار را نمی‌رساند؛ **احساس گوینده** را هم نشان می‌دهد. کاری را که فارسی با «لابد»، «لااقل» و «بیخود» می‌کند، انگلیسی اغلب به خود فعل وجهی می‌سپارد.

      **حدس**
      - `may well` یا `could well`: کاملاً محتمل است.
      - `will have` و قسمت سوم فعل: لابد تا حالا چنین شده؛ ربطی به آینده ندارد.
      - `be bound to`: حتماً چنین می‌شود.
      - `can't possibly`: محال است.

      **نگرش**
      - `might as well`: حالا که گزینهٔ بهتری نیست، همین کار را بکنیم. آن را با `might well` اشتباه نگیرید.
      - `You might have told me`: گله است، یعنی «لااقل می‌گفتی».
      - `would` با تکیه: «از او همین انتظار می‌رود».
      - `won't` و `wouldn't` برای اشیا: هر کاری می‌کنیم، نمی‌شود.

      **لزوم، جرئت و قرار**
      - `needn't have done`: انجام دادید، ولی لازم نبود. اگر لازم نبود و انجام هم ندادید، `didn't need to` بگویید.
      - `need` و `dare` در نقش وجهی نه `to` می‌گیرند و نه `-s`، مانند `He need not come` و `How dare she ask`. عبارت `I dare say` یعنی «گمان می‌کنم».
      - `was to have done`: قرار بود بشود، ولی نشد.
    examples: |
      The price may well double. = هیچ بعید نیست قیمت دو برابر شود.
      They will have landed by now. = لابد تا حالا فرود آمده‌اند.
      We are here, so we might as well stay. = حالا که اینجاییم، دیگر بمانیم.
      You might have warned me! = لااقل به من هشدار می‌دادی!
      You needn't have cooked; we have eaten. = لازم نبود غذا بپزی؛ ما غذا خورده‌ایم.
      She was to have chaired the session, but she fell ill. = قرار بود جلسه را اداره کند، ولی بیمار شد.
    practice:
      - choose: Nobody else is coming, so we ___ begin.
        options: might as well | needn't have | will have
        answer: might as well
        why: دلیلی برای صبر کردن نمانده است.
      - fill: With so many guests, something is ___ to go wrong.
        hint: «حتماً»؛ واژه با `b` شروع می‌شود.
        answer: bound
        why: ساخت `be bound to` پیش‌بینی قطعی است.
      - fill: I needn't ___ run; the bus was late anyway.
        answer: have
        why: دویدم و بعد معلوم شد لازم نبوده است.
      - translate: جرئت نمی‌کنم نگاه کنم.
        hint: فعل `dare` را وجهی و بدون `do` به کار ببرید.
        answer: I <dare not> (look|watch).
        why: فعل وجهی `dare` بدون `to` می‌آید.
    summary: با `may well` حدس می‌زنیم، با `might as well` کنار می‌آییم و با `might have` گله می‌کنیم. ساخت `needn't have` از کارِ انجام‌شده ولی بیهوده می‌گوید.
  - kind: discovery
    passage: |
      Nima: The ferry was to have sailed at six, but it is not going. = نیما: قرار بود کشتی ساعت شش حرکت کند، ولی نمی‌رود.
      Jill: You might have phoned! I needn't have taken a taxi. = جیل: لااقل زنگ می‌زدی! بیخود تاکسی گرفتم.
      Nima: My phone wouldn't switch on. The captain blames the wind. = نیما: گوشی‌ام روشن نمی‌شد که نمی‌شد. ناخدا تقصیر را گردن باد می‌اندازد.
      Jill: Well, he would, wouldn't he? We could well be here all night. = جیل: خب معلوم است که همین را می‌گوید! بعید نیست تمام شب اینجا بمانیم.
      Nima: Then we may as well have dinner. The hotel will have heard by now. = نیما: پس دست‌کم شام بخوریم. لابد هتل تا حالا خبردار شده.
      Jill: They are bound to charge us. I dare not ask how much. = جیل: حتماً پولش را می‌گیرند. جرئت نمی‌کنم بپرسم چقدر.
    explanation: |
      در این گفت‌وگو هیچ‌کس نمی‌گوید «دلخورم» یا «چاره‌ای نیست»، ولی هر دو را می‌شنویم. فعل‌های وجهی را پیدا کنید و از خود بپرسید: واقعاً چه اتفاقی افتاده و گوینده چه حسی دارد؟

      کشتی حرکت کرد؟ نه؛ پس `was to have` قرارِ انجام‌نشده است. نیما زنگ زد؟ نه؛ پس `might have` اینجا گله است، نه حدس. جیل تاکسی گرفت؟ بله؛ پس `needn't have` یعنی کاری کرده که لازم نبوده. اگر اصلاً تاکسی نگرفته بود، می‌گفت `I didn't need to`.

      دو `would` را مقایسه کنید: گوشی انگار «لج کرده» است، و ناخدا همان حرفی را زده که از او انتظار می‌رود.

      حالا حدس‌ها را مرتب کنید: `could well` و `may well` یعنی بسیار محتمل، `will have heard` فرضی مطمئن دربارهٔ گذشته است و `bound to` یعنی حتمی. در سوی دیگر، `can't possibly` یعنی محال. یک `as` کوچک معنا را عوض می‌کند: `may as well` و `might as well` یعنی «کار بهتری نداریم».

      سرانجام ببینید که بعد از `dare not` خبری از `to` نیست. `need not` هم همین‌طور است و هیچ‌کدام در سوم‌شخص `-s` نمی‌گیرند.
    examples: |
      The lid won't come off. = درش باز نمی‌شود که نمی‌شود.
      You can't possibly carry all that. = محال است بتوانی همهٔ آن را ببری.
      He need not attend in person. = لازم نیست شخصاً حاضر شود.
      I didn't need to pay, so I just walked in. = لازم نبود پول بدهم، پس همین‌طور وارد شدم.
      How dare they blame the driver! = چطور جرئت می‌کنند راننده را مقصر بدانند!
      I dare say it will all blow over. = گمان می‌کنم آب‌ها از آسیاب بیفتد.
    practice:
      - choose: گویندهٔ `You might have saved me some cake!` چه حسی دارد؟
        options: سپاس | دلخوری | کنجکاوی
        answer: دلخوری
        why: یعنی «لااقل کمی کیک برایم نگه می‌داشتی».
      - fill: The sky is darkening; it could ___ snow tonight.
        hint: یک واژه با `w` که احتمال را بالا می‌برد
        answer: well
        why: ترکیب `could well` یعنی «هیچ بعید نیست».
      - fill: The tunnel was to ___ opened in May, but the money ran out.
        hint: قرارِ عملی‌نشده؛ فعل معلوم است.
        answer: have
        why: ساخت `was to have` نشان می‌دهد قرار عملی نشد.
      - choose: Parisa need not ___ the form again.
        options: signs | sign | to sign
        answer: sign
        why: پس از `need not` فعل ساده می‌آید.
    summary: برای فهم هر فعل وجهی دو چیز را بپرسید؛ آن کار انجام شد یا نه، و گوینده مطمئن است، دلخور است یا تسلیم.
mistakes: |
  It might as well rain; look at the clouds. = It might well rain; look at the clouds. = هر دو را «شاید» ترجمه می‌کنیم، ولی `as well` احتمال را نمی‌رساند.
  I needn't have gone, so I stayed home. = I didn't need to go, so I stayed home. = «لازم نبود بروم» نمی‌گوید رفتم یا نه، ولی `needn't have` یعنی رفتم.
  How dare you to say that? = How dare you say that? = فعل التزامی فارسی را به‌عادت با `to` برمی‌گردانیم.
flashcards: |
  may well = کاملاً محتمل است = The ~rumors/rumours~ may well be false.
  might as well = حالا که چارهٔ بهتری نیست = I might as well read while I wait.
  be bound to = حتماً … خواهد شد = A puppy is bound to chew things.
  needn't have = لازم نبود (ولی انجام شد) = We needn't have booked a table.
  was to have = قرار بود (ولی نشد) = He was to have retired in June.
  I dare say = گمان می‌کنم = I dare say you are hungry.
  dare not = جرئت نکردن (وجهی) = We dare not wake the baby.
  can't possibly = محال است = That can't possibly be the time!
  you might have = لااقل … می‌کردی (گله) = You might have wiped your shoes!
  won't budge = از جایش تکان نمی‌خورد = This drawer won't budge.
