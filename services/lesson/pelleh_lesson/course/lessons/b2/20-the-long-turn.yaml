title: دو دقیقه حرف بزنید
stage: نوشتن و گفتن برای آزمون و زندگی
objective: می‌توانم یک تا دو دقیقه دربارهٔ یک موضوع یا دو عکس حرف بزنم، حدس بزنم، مقایسه کنم و هنگام فراموشی واژه ادامه بدهم.
topics:
  speculating: حدس زدن از روی نشانه‌ها
  comparing: مقایسهٔ دو چیز
  keeping-going: آغاز کردن، وقت خریدن و توضیح واژهٔ فراموش‌شده
skills: [speaking, grammar]
goals: [study, emigration]
builds_on: b2-08
methods:
  - kind: task
    passage: |
      I'd like to talk about two markets. What they have in common is the crowds. = می‌خواهم دربارهٔ دو بازار حرف بزنم. وجه مشترکشان شلوغی است.
      Both are busy, but the first is far older than the second, and it isn't nearly as bright. = هر دو شلوغ‌اند، ولی اولی خیلی قدیمی‌تر از دومی است و اصلاً به آن روشنی نیست.
      It looks like a bazaar. Judging by the coats, it must be winter. = شبیه یک بازار سنتی است. از روی پالتوها، حتماً زمستان است.
      The seller looks tired. He looks as if he has been up all night. = فروشنده خسته به نظر می‌رسد. انگار تمام شب بیدار بوده است.
      He's holding, let me think, a kind of tool that is used for cutting cloth. = در دستش، بگذارید فکر کنم، نوعی ابزار است که برای بریدن پارچه به کار می‌رود.
      Compared with him, the other seller seems to be relaxed. All in all, I prefer the bazaar. = در مقایسه با او، فروشندهٔ دیگر آسوده به نظر می‌رسد. روی‌هم‌رفته بازار سنتی را ترجیح می‌دهم.
    explanation: |
      دو عکس از تلفنتان انتخاب کنید. یک دقیقه فقط چند واژهٔ کلیدی بنویسید، نه جملهٔ کامل، و بعد صدایتان را ضبط کنید. چهار ایستگاه دارید: معرفی، مقایسه، حدس و جمع‌بندی. در کارت موضوعِ آیلتس هم همین عبارت‌ها به کارتان می‌آید.

      **معرفی:** `I'd like to talk about`.

      **مقایسه:** اول شباهت را با `both`، `have in common` یا `similar to` بگویید. بعد اندازهٔ تفاوت را نشان بدهید: `far` یا `much` پیش از صفت برتر برای فرق زیاد، `slightly` برای فرق کم و `not nearly as` برای «اصلاً به آن اندازه نه». با `Compared with` یا `Unlike` و یک اسم به عکس دیگر بروید.

      **حدس:** این بخش حرف شما را طولانی می‌کند. نشانه را با `Judging by` بیاورید. در متن سه شکل `look` را پیدا کنید: با صفت، با `like` و اسم، و با `as if` و جمله. `seem to` هم فعل ساده می‌گیرد.

      **جمع‌بندی:** `All in all`.

      اگر گیر کردید، به‌جای «چیز» بگویید `Let me think` یا `It's on the tip of my tongue`، و واژه را با `a kind of` و `used for` توضیح بدهید. ضبط را بشنوید و یک بار دیگر بگویید.
    examples: |
      Both rooms look comfortable. = هر دو اتاق راحت به نظر می‌رسند.
      That building looks like a school. = آن ساختمان شبیه مدرسه است.
      It looks as if they are celebrating. = انگار دارند جشن می‌گیرند.
      This beach is far quieter than that one. = این ساحل خیلی خلوت‌تر از آن یکی است.
      Unlike the boy, the girl seems to enjoy it. = برخلاف پسر، دختر ظاهراً لذت می‌برد.
      It's a kind of pot used for making tea. = نوعی ظرف است که برای دم کردن چای به کار می‌رود.
    practice:
      - choose: The soup ___ delicious.
        options: looks | looks like | looks as if
        answer: looks
        why: پیش از صفتِ تنها `like` نمی‌آید.
      - fill: The two photos have a lot in ___.
        answer: common
        why: این عبارت وجه مشترک را می‌گوید.
      - fill: It's a thing used for ___ bottles.
        hint: شکل درست `open`
        answer: opening
        why: پس از `for` فعل `ing` می‌گیرد.
      - choose: The second street is ___ wider.
        options: far | very | more
        answer: far
        why: صفت برتر با `very` تقویت نمی‌شود.
    summary: معرفی کنید، مقایسه کنید، حدس بزنید و جمع‌بندی کنید. اگر واژه‌ای یادتان رفت، توضیحش بدهید و ادامه بدهید.
  - kind: contrast
    explanation: |
      شما در فارسی راحت دو دقیقه حرف می‌زنید، چون ابزارهایی مثل «انگار»، «خیلی …تر» و «بگذار ببینم» دارید. برابر همین ابزارها را در انگلیسی آماده کنید تا به متن حفظی نیاز نداشته باشید.

      **«به نظر می‌رسد»** چند راه دارد. با صفت: `looks old`. با اسم: `looks like a castle`. با جمله، یعنی «انگار»: `looks as if it is empty`. با فعل: `seems to know`. «از روی لباسش» هم می‌شود `judging by his clothes`.

      **«خیلی»** پیش از صفت برتر `very` نیست؛ `far` یا `much` است. «کمی» `slightly` است و «اصلاً به بزرگیِ آن نیست» `not nearly as big as`. «شبیهِ» `similar to`، «برخلافِ» `unlike`، «در مقایسه با» `compared with`، «هر دو» `both` و «وجه مشترک داشتن» `have in common` است.

      **پرکننده‌ها** را هم عوض کنید:

      - «می‌خواهم دربارهٔ … بگویم»: `I'd like to talk about`
      - «بگذار ببینم»: `Let me think`
      - «نوک زبانم است»: `It's on the tip of my tongue`
      - «یک جور چیز است برای…»: `It's a kind of thing used for` و فعل `ing`دار
      - «روی‌هم‌رفته»: `All in all`

      پس از هر جمله از خودتان بپرسید «چرا؟» و پاسخش را هم بگویید.
    examples: |
      I'd like to talk about my first teacher. = می‌خواهم دربارهٔ اولین معلمم حرف بزنم.
      Your town is similar to mine. = شهر شما شبیه شهر من است.
      Judging by her smile, she has won. = از لبخندش پیداست که برنده شده.
      The film isn't nearly as good as the book. = فیلم اصلاً به خوبیِ کتاب نیست.
      Compared with Tehran, Yazd is calm. = در مقایسه با تهران، یزد آرام است.
      All in all, it was a wonderful day. = روی‌هم‌رفته روز فوق‌العاده‌ای بود.
    practice:
      - fill: That cloud looks ___ a horse.
        answer: like
        why: پیش از اسم `like` لازم است.
      - choose: My accent is similar ___ yours.
        options: to | with | of
        answer: to
        why: «شبیهِ» با `to` می‌آید.
      - fill: His name is on the tip of my ___.
        answer: tongue
        why: این اصطلاح مثل فارسی است.
      - translate: بگذارید فکر کنم.
        answer: <Let me> think.
        why: با این جمله وقت می‌خرید.
    summary: برای «انگار»، «خیلی …تر» و پرکننده‌های فارسی برابر آماده داشته باشید و هر نکته را با دلیل ادامه بدهید.
mistakes: |
  She looks like happy. = She looks happy. = «مثل اینکه خوشحال است» یک `like` اضافه می‌آورد.
  This one is very bigger. = This one is much bigger. = «خیلی» در فارسی با صفت برتر هم می‌آید.
  It is similar with my house. = It is similar to my house. = «شباهت داشتن با» ترجمه شده است.
flashcards: |
  look as if = انگار که = You look as if you need a rest.
  seem to = ظاهراً کاری کردن = They seem to like it.
  judging by = از رویِ، با توجه به = Judging by the sky, it will rain.
  have in common = وجه مشترک داشتن = What do we have in common?
  compared with = در مقایسه با = Compared with May, June was dry.
  unlike = برخلافِ = Unlike me, Ali loves crowds.
  not nearly as = اصلاً به آن اندازه نه = It's not nearly as cold today.
  on the tip of my tongue = نوک زبانم = The word is on the tip of my tongue.
  be used for = به کار رفتن برای = This brush can be used for painting.
  all in all = روی‌هم‌رفته = All in all, I enjoyed it.
