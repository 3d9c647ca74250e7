title: می‌خواهم که بیایید
stage: جمله‌های بلندتر
objective: می‌توانم پس از فعل‌های پرکاربرد شکل درست فعل دوم را بیاورم و بگویم از دیگران چه می‌خواهم.
topics:
  gerund: فعل `ing`دار پس از برخی فعل‌ها و حرف‌های اضافه
  infinitive: مصدر با `to` پس از برخی فعل‌ها
  someone-to: ساخت `want someone to`
skills: [grammar, vocabulary]
goals: [everyday, work, study]
methods:
  - kind: contrast
    explanation: |
      در فارسی فعل دوم را صرف می‌کنیم: «تصمیم گرفتم (که) **بروم**». انگلیسی معمولاً آن را صرف نمی‌کند و یکی از دو شکل `to go` یا `going` را می‌آورد. این **فعل اول** است که شکل را تعیین می‌کند.

      - جایی که فارسی «بروم» دارد، اغلب `to` درست است: پس از `want`، `decide`، `hope`، `plan`، `promise`، `refuse`، `agree` و `manage`.
      - جایی که فارسی مصدرِ «رفتن» دارد، اغلب `ing` درست است: پس از `enjoy`، `avoid`، `finish`، `keep` و `mind`، و پس از هر حرف اضافه، مثل `without` یا `good at`.

      این سرنخ استثنا دارد: «پیشنهاد کرد برویم» با `suggest` و «فکر می‌کنم بروم» با `consider` هر دو `ing` می‌خواهند.

      اگر فعل دوم کارِ **شخص دیگری** باشد چه؟ در «می‌خواهم که تو بمانی»، «که» را بردارید، شخص را به شکل مفعولی بیاورید و `to` بگذارید: `I want you to stay`. فعل‌های `ask`، `tell`، `advise`، `allow` و `would like` هم همین‌طورند. برای «نمانی» بگویید `not to stay`.
    examples: |
      I decided to walk. = تصمیم گرفتم پیاده بروم.
      She enjoys baking. = او از شیرینی پختن لذت می‌برد.
      I want you to stay. = می‌خواهم که تو بمانی.
      He suggested taking a break. = پیشنهاد کرد استراحتی بکنیم.
      They left without paying. = بدون پرداخت پول رفتند.
      We asked them not to shout. = از آن‌ها خواستیم داد نزنند.
    practice:
      - fill: I promise ___ careful.
        hint: شکل درست `be`
        answer: to be
        why: "`promise` مصدر با `to` می‌گیرد."
      - choose: Have you finished ___?
        options: eating | to eat | eat
        answer: eating
        why: "`finish` فعل `ing`دار می‌گیرد."
      - choose: My coach wants ___ every day.
        options: me to run | that I run | I run
        answer: me to run
        why: شخص مفعولی و سپس `to` می‌آید.
      - translate: می‌خواهم که گوش کنید.
        answer: I (want|would like) <you to listen>.
        why: «که» ترجمه نمی‌شود.
    summary: فعل اول تعیین می‌کند `to` بیاید یا `ing`. «می‌خواهم که تو…» می‌شود `I want you to`.
  - kind: discovery
    passage: |
      Sogol enjoys drawing and is good at making things. = سوگل از نقاشی لذت می‌برد و در ساختن چیزها ماهر است.
      Her parents wanted her to study law. = پدر و مادرش می‌خواستند حقوق بخواند.
      She considered applying, but she decided to open a shop. = به درخواست دادن فکر کرد، ولی تصمیم گرفت مغازه باز کند.
      A friend suggested selling online and told her not to worry. = دوستی فروش اینترنتی را پیشنهاد کرد و به او گفت نگران نباشد.
      She refused to give up and kept trying. = حاضر نشد تسلیم شود و به تلاش ادامه داد.
      She managed to succeed and now hopes to teach. = توانست موفق شود و حالا امیدوار است درس بدهد.
    explanation: |
      در داستان سوگل هر جا دو فعل پشت هم آمده، دومی یا `ing` دارد یا `to`. روی کاغذ سه ستون بکشید و فعل‌های **اول** را بر پایهٔ چیزی که دنبالشان آمده دسته‌بندی کنید.

      ستون `ing` باید این‌ها را داشته باشد: `enjoy`، `consider`، `suggest` و `keep`. خودتان `avoid`، `finish` و `mind` را هم اضافه کنید. چرا `making` هم `ing` دارد؟ چون پس از حرف اضافه آمده و این قاعده همیشگی است.

      در ستون `to` به `decide`، `refuse`، `manage` و `hope` می‌رسید. بیشترشان رو به کاری دارند که هنوز انجام نشده است. جای `plan`، `promise` و `agree` هم همین‌جاست.

      ستون سوم مال خط‌هایی است که میان دو فعل یک **آدم** نشسته است: `wanted her to` و `told her not to`. چه کسی قرار بود حقوق بخواند؟ سوگل، نه پدر و مادرش. ضمیر مفعولی است، `that` در کار نیست و `not` پیش از `to` آمده است. `ask`، `advise`، `allow` و `would like` را هم در این ستون بنویسید.
    examples: |
      He keeps losing his hat. = مدام کلاهش را گم می‌کند.
      We plan to paint the hall. = قصد داریم راهرو را رنگ کنیم.
      I avoid shopping on Thursdays. = از خرید در پنجشنبه‌ها پرهیز می‌کنم.
      Thank you for coming. = ممنون که آمدید.
      The guard allowed us to enter. = نگهبان اجازه داد وارد شویم.
      I would like him to meet you. = دوست دارم او با شما آشنا شود.
    practice:
      - choose: They agreed ___ the cost.
        options: to share | sharing | share
        answer: to share
        why: "`agree` در ستون `to` است."
      - fill: I'm interested in ___ Chinese.
        hint: شکل درست `learn`
        answer: learning
        why: پس از حرف اضافه `ing` می‌آید.
      - fill: The dentist advised me ___ eat less sugar.
        answer: to
        why: پس از شخص، مصدر با `to` می‌آید.
      - translate: از شنا کردن لذت می‌بریم.
        answer: We enjoy <swimming>.
        why: "`enjoy` در ستون `ing` است."
    summary: هر فعل را با دنباله‌اش یاد بگیرید، یعنی `ing`، `to`، یا شخص و `to`.
mistakes: |
  I want that you help me. = I want you to help me. = «می‌خواهم که» واژه‌به‌واژه ترجمه شده است.
  I enjoy to read. = I enjoy reading. = هر مصدر فارسی به `to` برگردانده می‌شود.
  She suggested to go home. = She suggested going home. = «پیشنهاد کرد برویم» شبیه «خواست برویم» است، ولی ساختش در انگلیسی فرق دارد.
flashcards: |
  avoid doing = پرهیز کردن از کاری = Avoid touching your eyes.
  consider doing = به انجام کاری فکر کردن = We are considering moving.
  suggest doing = کاری را پیشنهاد کردن = I suggest leaving early.
  keep doing = مدام کاری را کردن = She keeps smiling.
  refuse to = حاضر نشدن = The horse refused to move.
  manage to = از عهده برآمدن = I managed to open the jar.
  promise to = قول دادن = He promised to write.
  advise someone to = به کسی توصیه کردن = I advise you to rest.
  allow someone to = به کسی اجازه دادن = They allow us to park here.
  want someone to = خواستن که کسی کاری کند = We want them to win.
