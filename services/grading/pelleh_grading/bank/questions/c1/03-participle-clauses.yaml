questions:
  - topic: active
    difficulty: 1
    choose: ___ a scream, the guard ran outside.
    options: Hearing | Heard | Hear | Being heard
    answer: Hearing
    why: نگهبان خودش می‌شنود، پس وجه وصفی معلوم است.
  - topic: active
    choose: A ~truck/lorry~ overturned, ___ the road for hours.
    options: blocking | blocked | it blocked | being blocked
    answer: blocking
    why: نتیجه را با `-ing` پس از ویرگول می‌آوریم.
  - topic: passive
    difficulty: 1
    choose: ___ by hand, these carpets take a year to finish.
    options: Woven | Weaving | Having woven | To weave
    answer: Woven
    why: فرش بافته می‌شود، پس قسمت سوم لازم است.
  - topic: passive
    choose: Applications ___ after Friday will not be considered.
    options: received | receiving | are received | which received
    answer: received
    why: کوتاه‌شدهٔ `which are received` فقط قسمت سوم است.
  - topic: perfect
    choose: ___ her thesis, Nasrin took a month off.
    options: Having submitted | Submitted | Having been submitted | Being submitted
    answer: Having submitted
    why: نسرین خودش پیش‌تر پایان‌نامه را تحویل داده است.
  - topic: perfect
    difficulty: 3
    choose: ___ a visa twice, he decided to study at home.
    options: Having been refused | Having being refused | Having been refusing | Have been refused
    answer: Having been refused
    why: مجهولِ کامل با `having been` و قسمت سوم ساخته می‌شود.
  - topic: subject
    choose: Driving through the forest, ___.
    options: we spotted a bear | a bear crossed our path | the trees were lovely | it began to snow
    answer: we spotted a bear
    why: فاعل بند اصلی باید همان راننده باشد.
  - topic: subject
    difficulty: 3
    choose: Badly damaged in the fire, ___.
    options: the roof was replaced | the owners replaced the roof | builders were called | it was wise to move
    answer: the roof was replaced
    why: سقف است که آسیب دیده، پس باید فاعل باشد.
  - topic: subject
    choose: در جملهٔ `Having lost the receipt, Arash could not convince the manager` چه کسی رسید را گم کرده است؟
    options: آرش | مدیر | شخصی نامعلوم
    answer: آرش
    why: فاعل پنهان وجه وصفی همان فاعل بند اصلی است.
  - topic: subject
    choose: Not speaking any Turkish, ___.
    options: I used gestures | so I used gestures | gestures were useful | and I used gestures
    answer: I used gestures
    why: فاعل باید شخص باشد و حرف ربط هم لازم نیست.
  - topic: active
    difficulty: 1
    fill: Anyone ___ to join the trip should sign below.
    hint: یک واژه از فعل `wish`
    answer: wishing
    why: شکل `-ing` جای `who wishes` را می‌گیرد.
  - topic: active
    fill: ___ the youngest, Sima always got the smallest room.
    hint: یک واژه از فعل `be`
    answer: Being
    why: واژهٔ `Being` در اینجا یعنی «چون … بود».
  - topic: active
    fill: ___ owning a car, we depend on the bus.
    hint: «چون ماشین نداریم»
    answer: Not
    why: وجه وصفی با `not` در آغازش منفی می‌شود.
  - topic: passive
    difficulty: 1
    fill: ___ twice a day, this medicine relieves the pain.
    hint: یک واژه از فعل `take`
    answer: Taken
    why: دارو مصرف می‌شود، پس قسمت سوم می‌آید.
  - topic: passive
    fill: The paintings ___ from the gallery have never been found.
    hint: یک واژه از فعل `steal`
    answer: stolen
    why: بند موصولی مجهول به قسمت سوم کوتاه می‌شود.
  - topic: passive
    difficulty: 3
    fill: ___ with a difficult choice, the committee delayed the vote.
    hint: یک واژه از فعل `face`
    answer: Faced
    why: عبارت `faced with` یعنی «در مواجهه با».
  - topic: perfect
    difficulty: 1
    fill: Having ___ up in Rasht, Kian is used to rain.
    hint: شکل درست `grow`
    answer: grown
    why: پس از `having` قسمت سوم می‌آید.
  - topic: perfect
    fill: Having ___ told about the strike, we took a taxi.
    hint: به ما خبر داده بودند.
    answer: been
    why: واژهٔ `been` وجه وصفی کامل را مجهول می‌کند.
  - topic: perfect
    difficulty: 3
    fill: Not ___ the novel, I cannot compare it with the play.
    hint: وجه وصفی کامل از `read`
    answer: having read
    why: ترتیب درست `not having` و قسمت سوم است.
  - topic: active
    translate: چون احساس خستگی می‌کرد، نشست.
    hint: با وجه وصفیِ `feel` شروع کنید.
    answer:
      - <Feeling> (tired|exhausted|weary), (he|she) sat (down|).
      - <Feeling> (tired|exhausted|weary), (he|she) took a seat.
    why: شکل `-ing` جای «چون» و فاعل را می‌گیرد.
  - topic: active
    translate: مردی که بیرون منتظر است وکیل من است.
    hint: بدون `who` و `that`؛ فعل `wait`
    answer: The man <waiting> outside is my (lawyer|attorney|solicitor).
    why: بند موصولی معلوم به `-ing` کوتاه می‌شود.
  - topic: active
    difficulty: 3
    translate: چون جواب را نمی‌دانستم، ساکت ماندم.
    hint: با وجه وصفی منفی از `know` شروع کنید.
    answer: <Not knowing> the answer, I (kept|stayed|remained) (quiet|silent).
    why: واژهٔ `not` پیش از شکل `-ing` می‌آید.
  - topic: passive
    translate: این شرکت که در ۱۹۹۰ تأسیس شده، کفش تولید می‌کند.
    hint: با وجه وصفیِ `establish` شروع کنید.
    answer: <Established> in 1990, (this|the) (company|firm|business) (makes|produces|manufactures) (shoes|footwear).
    why: شرکت تأسیس شده است، پس قسمت سوم می‌آید.
  - topic: passive
    difficulty: 1
    translate: ماشین‌هایی که در ژاپن ساخته می‌شوند گران‌اند.
    hint: بدون `which` و `that`؛ فعل `make`
    answer: (Cars|The cars) <made> in Japan are (expensive|costly).
    why: قسمت سوم جای `which are made` را می‌گیرد.
  - topic: perfect
    translate: پس از آنکه گزارش را تمام کردم، به خانه رفتم.
    hint: با `Having` شروع کنید.
    answer: Having <(finished|completed)> (the|my) report, I (went|headed) (|back) home.
    why: کار پیشین با `having` و قسمت سوم می‌آید.
  - topic: perfect
    difficulty: 3
    translate: چون دعوت شده بودیم، تصمیم گرفتیم برویم.
    hint: با `Having` شروع کنید.
    answer: Having <been invited>, we (decided|chose) to (go|attend).
    why: کارِ پیشینِ مجهول `having been` می‌خواهد.
  - topic: subject
    translate: وقتی خیابان را رد می‌کردم، گوشی‌ام از دستم افتاد.
    hint: با `Crossing` شروع کنید؛ فعل `drop` و فاعلی که با بند اول بخواند
    answer: Crossing the (street|road), <I dropped> my (phone|mobile|mobile phone|cell phone).
    wrong: |
      Crossing the street, my phone dropped. = گوشی از خیابان رد نمی‌شد؛ فاعل باید `I` باشد.
    why: فاعل بند اصلی باید همان کسی باشد که از خیابان رد می‌شود.
  - topic: perfect
    write: با `Having` شروع کنید و با فاعل `I` بگویید پس از تمام کردن مدرسه یا دانشگاه چه کردید (دست‌کم ۷ واژه).
    needs: |
      having (VERB_PP|ADV VERB_PP) ... I = وجه وصفی کامل و سپس فاعل `I`
    min_words: 7
    answer:
      - Having left school, I joined my uncle's business.
      - Having completed my degree, I moved to Tabriz.
    why: کار نخست با `having` و کار بعدی در بند اصلی می‌آید.
  - topic: passive
    write: بنایی را در یک جمله معرفی کنید. با `Built`، `Designed` یا `Located` شروع کنید و در بند اصلی `is` یا `has` بیاورید (دست‌کم ۸ واژه).
    needs: |
      (built|designed|located) ... (is|has) = بند وصفی مجهول و سپس بند اصلی با `is` یا `has`
    min_words: 8
    answer:
      - Built four centuries ago, the bridge is a symbol of Isfahan.
      - Located on a hill, the castle has a wonderful view.
    why: بنا پذیرندهٔ کار است و فاعل بند اصلی می‌شود.
  - topic: active
    write: با `Not wanting to` شروع کنید و با فاعل `I` بگویید برای دیر نرسیدن چه کردید (دست‌کم ۸ واژه).
    needs: |
      not wanting to (VERB|ADV VERB) ... I = عبارت `Not wanting to` با فعل ساده و سپس فاعل `I`
    min_words: 8
    answer:
      - Not wanting to be late, I called a taxi.
      - Not wanting to miss the start, I skipped breakfast.
    why: بند وصفی علت را می‌گوید و `so` لازم ندارد.
