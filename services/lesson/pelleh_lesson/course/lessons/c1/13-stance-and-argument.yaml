title: موضع نویسنده و ساختار استدلال
stage: انگلیسی حرفه‌ای و دانشگاهی
objective: می‌توانم در متنی کوتاه ادعای اصلی، موضع نویسنده و یک ضعف استدلال را مشخص کنم.
topics:
  stance: واژه‌هایی که موضع نویسنده را نشان می‌دهند
  structure: ادعا، پذیرش نکتهٔ مخالف و پاسخ به آن
  flaws: فرض پنهان و ضعف شواهد
skills: [reading, vocabulary]
goals: [study]
builds_on: c1-08
methods:
  - kind: discovery
    passage: |
      Officials claim that the so-called smart cameras have cut crime. = مسئولان مدعی‌اند دوربین‌های به‌اصطلاح هوشمند جرم را کاهش داده‌اند.
      Admittedly, thefts fell after they were installed. = باید پذیرفت که پس از نصب آن‌ها سرقت کم شد.
      Yet, as one researcher rightly points out, thefts also fell in towns without them. = اما همان‌طور که پژوهشگری به‌درستی یادآور می‌شود، در شهرهای بی‌دوربین هم سرقت کم شد.
      The official argument overlooks this and rests on a doubtful assumption. = استدلال رسمی این را نادیده می‌گیرد و بر فرضی مشکوک استوار است.
    explanation: |
      نویسنده هیچ‌جا نگفته «من مخالفم». از کجا می‌فهمید مخالف است؟ ببینید حرف هر طرف را با چه فعلی نقل می‌کند: مسئولان `claim` می‌کنند، ولی پژوهشگر `rightly points out`. اولی فاصله می‌گیرد و دومی، مثل `demonstrates`، تأیید می‌کند. `so-called` و `supposedly` هم بوی تردید می‌دهند؛ `states` خنثی است.

      جملهٔ دوم به سود دوربین‌هاست. نظر نویسنده عوض شده؟ نه؛ `Admittedly`، مثل `Granted`، فقط نکته‌ای را به طرف مقابل واگذار می‌کند (`concede`). حرف اصلی پس از `Yet` یا `Nevertheless` می‌آید. اگر نتیجه‌ای در کار باشد، `It follows that` آن را اعلام می‌کند.

      حالا ایراد استدلال مسئولان را پیدا کنید. دو چیز با هم رخ داده (`correlation`) و آن‌ها فرض کرده‌اند یکی علت دیگری است (`causation`). چنین فرض ناگفته‌ای `assumption` نام دارد. دو ضعف رایج دیگر، تکیه بر چند خاطرهٔ شخصی (`anecdotal evidence`) و نمونه یا منبعِ جانب‌دار (`biased`) است. شواهدِ مخالف استدلال را سست می‌کند (`undermine`) و استدلالِ عیب‌دار `flawed` است.
    examples: |
      The firm claims that its water is pure. = شرکت مدعی است که آبش خالص است.
      Her data demonstrate a clear link. = داده‌های او پیوندی روشن را نشان می‌دهد.
      Granted, the sample was large. = قبول، نمونه بزرگ بود.
      The author concedes that costs have risen. = نویسنده می‌پذیرد که هزینه‌ها بالا رفته است.
      One exception undermines the whole theory. = یک استثنا کل نظریه را سست می‌کند.
      It follows that the tax should be dropped. = نتیجه اینکه این مالیات باید کنار گذاشته شود.
    practice:
      - choose: کدام واژه تردید نویسنده را نشان می‌دهد؟
        options: supposedly | rightly | clearly
        answer: supposedly
        why: یعنی «آن‌طور که ادعا می‌شود».
      - choose: در `Admittedly, it is slow. Yet it is safe` تأکید نویسنده بر چیست؟
        options: ایمنی | کندی | هر دو به یک اندازه
        answer: ایمنی
        why: حرف اصلی پس از `Yet` می‌آید.
      - fill: As the guide points ___, the map is inaccurate.
        answer: out
        why: با `point out` نویسنده حرف را درست می‌داند.
      - fill: Stories from two friends are only ___ evidence.
        hint: «مبتنی بر خاطره و شنیده»
        answer: anecdotal
        why: چند تجربهٔ شخصی جای پژوهش را نمی‌گیرد.
    summary: موضع را از فعل نقل و قیدها بخوانید، حرف اصلی را پس از `Yet` بجویید و بپرسید چه چیزی بی‌دلیل فرض شده است.
  - kind: task
    explanation: |
      فردا در سمینار باید مقاله‌ای را در سه جمله نقد کنید: نویسنده چه می‌گوید، طرفِ کیست و کجای کارش می‌لنگد. با سه رنگ به سراغ متن بروید. مقالهٔ فارسی گاهی نتیجه را تا آخر نگه می‌دارد؛ در انگلیسی ادعا معمولاً زود می‌آید، اغلب درست پس از نقل نظر مخالف.

      **رنگ اول: اسکلت.** جمله‌ای را که با `Admittedly` یا `Granted` شروع می‌شود کنار بگذارید؛ نویسنده آن را فقط می‌پذیرد (`concede`). زیر جملهٔ پس از `Yet`، `Nevertheless` یا `It follows that` خط بکشید.

      **رنگ دوم: صداها.** کنار `rightly`، `points out` و `demonstrates` مثبت بگذارید و کنار `claims`، `so-called` و `supposedly` علامت سؤال. `states` نه تأیید است و نه رد. مراقب باشید نظرِ نقل‌شده را به حساب نویسنده نگذارید.

      **رنگ سوم: ترک‌ها.** چه چیزی بی‌دلیل فرض شده (`assumption`)؟ چه چیزی نادیده مانده (`overlook`)؟ شواهد فقط خاطره است (`anecdotal`)؟ نمونه یا منبع جانب‌دار است (`biased`)؟ همبستگی (`correlation`) جای علیت (`causation`) نشسته است؟ هر «بله» استدلال را سست می‌کند (`undermine`) و می‌توانید آن را `flawed` بنامید.
    examples: |
      The writer argues that fees should be lower. = نویسنده استدلال می‌کند که شهریه باید کمتر باشد.
      She rightly rejects this view. = او به‌درستی این دیدگاه را رد می‌کند.
      The supposedly new method is fifty years old. = این روشِ مثلاً تازه پنجاه سال عمر دارد.
      The article overlooks rural schools. = مقاله مدرسه‌های روستایی را نادیده می‌گیرد.
      A poll of club members is likely to be biased. = نظرسنجی از اعضای باشگاه احتمالاً جانب‌دارانه است.
      Correlation does not prove causation. = همبستگی علیت را ثابت نمی‌کند.
    practice:
      - choose: کدام فعلِ نقل، بی‌طرف است؟
        options: states | claims | demonstrates
        answer: states
        why: این فعل فقط گزارش می‌دهد.
      - choose: «روزهایی که بستنی بیشتر می‌فروشند غرق‌شدگی بیشتر است؛ پس بستنی خطرناک است.» ایراد چیست؟
        options: همبستگی را علت گرفته | نمونه خیلی بزرگ است | نتیجه‌ای نگرفته
        answer: همبستگی را علت گرفته
        why: گرما علت هر دو است.
      - fill: All metals expand; it ___ that iron does too.
        hint: «نتیجه می‌شود»
        answer: follows
        why: این عبارت نتیجهٔ منطقی را اعلام می‌کند.
      - fill: These so-___ bargains are overpriced.
        answer: called
        why: نویسنده این نام را قبول ندارد.
    summary: اسکلت استدلال، صاحب هر نظر و ضعف شواهد را جداجدا علامت بزنید و سپس نقدتان را بنویسید.
mistakes: |
  Hafez, the so-called master of the ghazal, is my hero. = Hafez, known as the master of the ghazal, is my hero. = «به‌اصطلاح» گاهی خنثی است، ولی `so-called` پیش از لقب معمولاً تردید می‌رساند.
  The author points out to a gap. = The author points out a gap. = «اشاره کردن به» حرف اضافه دارد.
  There are many evidences for this. = There is much evidence for this. = «شواهد» جمع است، ولی `evidence` ناشمردنی است.
flashcards: |
  admittedly = باید پذیرفت که = Admittedly, I read only half of it.
  concede = پذیرفتن (نکتهٔ طرف مقابل) = I concede that the risk is small.
  supposedly = آن‌طور که ادعا می‌شود = The house is supposedly haunted.
  so-called = به‌اصطلاح = My so-called friend never rang.
  undermine = سست کردن = Errors undermine a reader's trust.
  overlook = نادیده گرفتن = It is easy to overlook small costs.
  underlying assumption = فرض زیربنایی = The underlying assumption is that everyone drives.
  anecdotal = مبتنی بر خاطره و شنیده = The support for it is purely anecdotal.
  flawed = عیب‌دار = The experiment was badly flawed.
  correlation = همبستگی = There is a correlation between age and income.
