questions:
  - topic: nouns
    difficulty: 1
    choose: The ___ of the old pipes took three weeks.
    options: removal | remove | removement | removed
    answer: removal
    why: اسمِ `remove` با `-al` ساخته می‌شود.
  - topic: nouns
    choose: Doctors noticed a sudden ___ in her condition.
    options: deterioration | deteriorate | deteriorated | deterioratement
    answer: deterioration
    why: پس از صفت، اسمِ ساخته‌شده با `-tion` لازم است.
  - topic: nouns
    choose: The ___ of fresh water limits farming on the island.
    options: scarcity | scarce | scarcely | scarcement
    answer: scarcity
    why: صفت `scarce` با `-ity` اسم می‌شود.
  - topic: phrases
    difficulty: 1
    choose: The report notes a ___ decline in reading.
    options: steady | steadily | steadiness | steadying of
    answer: steady
    why: وصفِ اسم باید صفت باشد.
  - topic: phrases
    choose: The chart shows a rise ___ six points in customer satisfaction.
    options: of | in | on | for
    answer: of
    why: مقدار تغییر با `of` می‌آید.
  - topic: phrases
    difficulty: 3
    choose: The introduction of stricter rules for drivers ___ reduced accidents.
    options: has | have | are | were
    answer: has
    why: هستهٔ گروه اسمی `introduction` و مفرد است.
  - topic: style
    choose: The power cut resulted ___ a fault in one cable, which mice had chewed.
    options: from | to | of | at
    answer: from
    why: علت پس از `result from` می‌آید.
  - topic: style
    difficulty: 1
    choose: برای چکیدهٔ مقاله کدام جمله مناسب‌تر است؟
    options: This study investigates sleep loss. | We had a look at why folks sleep badly. | This study checks out sleep stuff.
    answer: This study investigates sleep loss.
    why: فعل رسمی و گروه اسمی با سبک چکیده می‌خواند.
  - topic: style
    difficulty: 3
    choose: در جملهٔ `The shortage of teachers stems from low pay` کدام‌یک علت است؟
    options: حقوق پایین | کمبود معلم | هیچ‌کدام؛ فقط هم‌زمان‌اند
    answer: حقوق پایین
    why: آنچه پس از `stem from` می‌آید سرچشمه است.
  - topic: style
    choose: The trial was halted owing to ___.
    options: a lack of funds | funds were lacking | they lacked funds | it had no funds
    answer: a lack of funds
    why: پس از `owing to` گروه اسمی می‌آید.
  - topic: nouns
    difficulty: 1
    fill: The ___ of the only school forced families to move.
    hint: اسم از `close`
    answer: (closure|closing)
    why: اسم رسمیِ `close` واژهٔ `closure` است.
  - topic: nouns
    fill: The ___ of new diseases worries scientists.
    hint: اسم از `emerge`
    answer: emergence
    why: این فعل با `-ence` اسم می‌شود.
  - topic: nouns
    difficulty: 3
    fill: Age affects the ___ of a second language.
    hint: اسم از `acquire`
    answer: acquisition
    why: اسمِ `acquire` واژهٔ `acquisition` است.
  - topic: nouns
    fill: Critics question the ___ of the data.
    hint: اسم از `reliable`
    answer: reliability
    why: پایانهٔ `-able` در اسم `-ability` می‌شود.
  - topic: phrases
    difficulty: 1
    fill: Tourism has a major impact ___ coastal villages.
    answer: (on|upon)
    why: اسم `impact` با `on` می‌آید.
  - topic: phrases
    fill: The company's failure ___ warn its customers was widely condemned.
    answer: to
    why: اسم `failure` مصدر با `to` می‌گیرد.
  - topic: phrases
    fill: Sales improved rapidly. This ___ improvement saved the firm.
    hint: قیدِ جملهٔ اول را به شکل مناسب بیاورید.
    answer: rapid
    why: وقتی فعل اسم می‌شود، قید صفت می‌شود.
  - topic: style
    fill: The unclear wording gave rise ___ several disputes.
    answer: to
    why: عبارت کامل `give rise to` است.
  - topic: style
    fill: Overfishing has resulted ___ the collapse of many local businesses.
    hint: «منجر شده است به»
    answer: in
    why: نتیجه پس از `result in` می‌آید.
  - topic: nouns
    translate: اجرای این طرح دشوار بود.
    hint: با `The` و اسمِ فعل `implement` شروع کنید.
    answer: The <implementation> of (this|the) (plan|project|scheme) was (difficult|hard|challenging).
    why: اسمِ `implement` با `-ation` ساخته می‌شود.
  - topic: nouns
    difficulty: 3
    translate: بی‌میلی آن‌ها قابل‌درک است.
    hint: اسمِ صفت `reluctant` را به کار ببرید.
    answer: Their <reluctance> is (understandable|comprehensible).
    why: پایانهٔ `-ant` در اسم `-ance` می‌شود.
  - topic: phrases
    translate: کاهش چشمگیری در جرم رخ داده است.
    hint: با `There has been` شروع کنید؛ `significant` و `crime`
    answer: There has been a significant (reduction|decrease|decline|fall|drop) <in> crime.
    why: موضوعِ تغییر با `in` می‌آید.
  - topic: phrases
    difficulty: 1
    translate: تقاضا برای برق زیاد است.
    hint: اسم `demand` فاعل باشد.
    answer: (Demand|The demand) <for> (electricity|power) is (high|great|strong).
    why: حرف اضافهٔ `demand` واژهٔ `for` است.
  - topic: phrases
    difficulty: 3
    translate: خودداری او از پرداخت مشکلاتی ایجاد کرد.
    hint: با `His` و اسمِ فعل `refuse` شروع کنید.
    answer: His <refusal to pay> (caused|created|led to|gave rise to) (|some) (problems|difficulties).
    why: اسم `refusal` مثل فعلش مصدر با `to` می‌گیرد.
  - topic: style
    translate: رشد سریع به آلودگی انجامید.
    hint: با `Rapid` شروع کنید؛ فعل `lead`
    answer: Rapid growth <(led|has led) to> pollution.
    why: گذشتهٔ `lead to` می‌شود `led to`.
  - topic: style
    translate: این مشکل از فقر سرچشمه می‌گیرد.
    hint: با فعل `stem`
    answer: (This|The) (problem|issue) <stems from> poverty.
    why: علت پس از `stems from` می‌آید.
  - topic: style
    translate: جاده به سبب برف سنگین بسته شد.
    hint: با `The road` شروع کنید؛ از `owing` استفاده کنید.
    answer: The road (was closed|closed|was blocked|was shut) <owing to> (|the) heavy (snow|snowfall).
    why: پس از `owing to` اسم می‌آید.
  - topic: nouns
    write: جملهٔ `The city expanded, so rents went up` را با اسمِ فعل `expand` و یکی از `led to`، `resulted in` یا `caused` بازنویسی کنید.
    needs: |
      expansion ... (led to|resulted in|caused) ... (rent|rents) = اسمِ ساخته‌شده، فعل پیوند و نتیجه دربارهٔ اجاره
    min_words: 7
    answer:
      - The expansion of the city led to higher rents.
      - The city's expansion resulted in a rise in rents.
    why: دو بند به دو گروه اسمی و یک فعل تبدیل می‌شوند.
  - topic: phrases
    write: با `There has been` و یکی از اسم‌های `rise`، `increase`، `decline` یا `reduction` و حرف اضافهٔ درست، تغییری در کشورتان را گزارش کنید.
    needs: |
      there has been ... (rise|increase|decline|reduction) ... in = اسمِ تغییر و موضوع آن با `in`
    min_words: 7
    answer:
      - There has been a sharp increase in online shopping.
      - There has been a gradual decline in family size.
    why: صفت شدت تغییر را می‌گوید و `in` موضوعش را.
  - topic: style
    write: با `stem from` یا `result from` در یک جمله علت ترافیک (`traffic`) شهرتان را بگویید (دست‌کم ۷ واژه).
    needs: |
      traffic ... (stem|stems|result|results|stemmed|resulted) ... from = واژهٔ `traffic` و سپس فعلِ علت با `from`
    min_words: 7
    answer:
      - Heavy traffic stems from a shortage of buses.
      - Our traffic problems result from poor urban planning.
    why: نتیجه فاعل است و علت پس از `from` می‌آید.
