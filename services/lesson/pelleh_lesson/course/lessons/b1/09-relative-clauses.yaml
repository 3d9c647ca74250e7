title: کتابی که خواندم
stage: جمله‌های بلندتر
objective: می‌توانم آدم‌ها، چیزها و جاها را با جملهٔ موصولی و بدون ضمیر تکراری مشخص کنم.
topics:
  who-which: انتخاب `who`، `which` یا `that`
  where-whose: کاربرد `where` و `whose`
  no-repeat: حذف ضمیر تکراری و حذف واژهٔ موصولی
skills: [grammar, writing]
goals: [everyday, study, work]
methods:
  - kind: contrast
    explanation: |
      فارسی برای همه‌چیز یک «که» دارد و اغلب ضمیری هم دنبالش می‌آورد: «مردی که **او را** دیدم». انگلیسی برای آدم `who`، برای چیز `which` و برای هر دو `that` دارد و آن ضمیر را **تکرار نمی‌کند**: `the man that I saw`.

      هر بار ببینید ضمیر فارسی چه می‌شود:

      - «کتابی که خواندم**ش**»: ضمیر حذف می‌شود، `the book which I read`.
      - «شهری که **در آن** بزرگ شدم»: «که در آن» روی هم `where` است و دیگر `there` یا `in it` نمی‌آید.
      - «زنی که پسر**ش** خلبان است»: «که» و «ـش» روی هم `whose` می‌شوند و اسم بلافاصله پس از آن می‌آید.
      - «دوستی که **با او** حرف زدم»: حرف اضافه می‌ماند و ضمیر می‌رود، `the friend I talked to`.

      در نمونهٔ آخر خودِ `who` هم افتاده است. این کار فقط وقتی مجاز است که پس از آن فاعل تازه‌ای بیاید. اگر بلافاصله فعل بیاید، واژهٔ موصولی لازم است و فعل با اسمِ پیش از آن هماهنگ می‌شود. `what` هیچ‌وقت پس از اسم، معنای «که» نمی‌دهد.
    examples: |
      The girl who won is my cousin. = دختری که برنده شد دخترخالهٔ من است.
      I lost the pen which you gave me. = خودکاری را که به من دادی گم کردم.
      The soup that we ordered was cold. = سوپی که سفارش دادیم سرد بود.
      This is the town where I grew up. = این همان شهری است که در آن بزرگ شدم.
      I know a woman whose son is a pilot. = زنی را می‌شناسم که پسرش خلبان است.
      The friend I talked to was helpful. = دوستی که با او حرف زدم خیلی کمک کرد.
    practice:
      - choose: I need a person ___ can fix roofs.
        options: who | which | whose
        answer: who
        why: برای آدم `who` می‌آید.
      - fill: That's the boy ___ bike is red.
        answer: whose
        why: دوچرخه مال پسر است.
      - choose: Here is the photo that I ___.
        options: took | took it | it took
        answer: took
        why: ضمیر تکرار نمی‌شود.
      - translate: کیکی که پختی عالی بود.
        answer: The cake (that|which|) you <(baked|made|cooked)> was (great|excellent|wonderful|perfect).
        why: پس از فعل `it` نمی‌آید.
    summary: «که» بسته به اسم `who`، `which`، `that`، `where` یا `whose` می‌شود و ضمیر تکراریِ فارسی حذف می‌شود.
  - kind: task
    passage: |
      Mehdi: I need a thing that opens cans. = مهدی: چیزی لازم دارم که کنسرو باز کند.
      Clerk: A can opener! Ask the man who is standing by the stairs. = فروشنده: دربازکن! از آقایی بپرسید که کنار پله‌ها ایستاده.
      Mehdi: The man whose shirt is green? = مهدی: همان که پیراهنش سبز است؟
      Clerk: Yes. He works in the part where we sell kitchen things. = فروشنده: بله. در بخشی کار می‌کند که وسایل آشپزخانه می‌فروشیم.
      Mehdi: Thanks. The one I bought last year broke. = مهدی: ممنون. آن که پارسال خریدم شکست.
    explanation: |
      واژه‌ای را بلد نیستید؟ توصیفش کنید. یک اسم کلی بگویید و توضیح را با یک رابط به آن بچسبانید: `a person who` برای آدم، `a thing which` برای چیز و `a place where` برای جایی که کاری در آن انجام می‌شود. `that` می‌تواند جای دو رابط اول بنشیند، ولی `what` نه.

      برای ساختن توصیف، سه قدم بردارید.

      **یک:** دو جملهٔ کوتاه بسازید، مثل `It is a tool` و `You cut paper with it`.

      **دو:** واژه‌ای را که در جملهٔ دوم به همان اسم اشاره می‌کند خط بزنید. ما فارسی‌زبان‌ها معمولاً همین قدم را فراموش می‌کنیم.

      **سه:** رابط را درست پس از اسم بگذارید: `a tool that you cut paper with`. اگر واژهٔ خط‌خورده `there` بود، رابط `where` است و اگر `his`، `her` یا `their` بود، `whose`.

      مهدی در جملهٔ آخر رابط را نگفته است. وقتی پس از `who`، `which` یا `that` فاعل دیگری مثل `I` می‌آید، می‌توانید آن را بیندازید؛ پیش از فعل نمی‌توانید. حالا یخچال، نانوا و کتابخانه را بدون گفتن نامشان توصیف کنید.
    examples: |
      A vet is a doctor who treats animals. = دامپزشک پزشکی است که حیوان‌ها را درمان می‌کند.
      It is a machine which washes plates. = دستگاهی است که بشقاب می‌شوید.
      A gym is a place where people exercise. = باشگاه جایی است که مردم در آن ورزش می‌کنند.
      A widow is a woman whose husband has died. = بیوه زنی است که شوهرش فوت کرده.
      It is something you wear in winter. = چیزی است که در زمستان می‌پوشید.
      It is a tool that you cut paper with. = ابزاری است که با آن کاغذ می‌برید.
    practice:
      - fill: A bakery is a shop ___ they make bread.
        answer: (where|in which)
        why: کار در آن مکان انجام می‌شود.
      - choose: A kettle is a thing ___ boils water.
        options: which | who | what
        answer: which
        why: برای چیز `which` می‌آید.
      - choose: A tourist is someone who ___ other places.
        options: visits | he visits | visit
        answer: visits
        why: "`who` خودش فاعل است."
      - translate: جایی که کار می‌کنم کوچک است.
        answer: The place (where|) I work is small.
        why: پس از فعل `there` لازم نیست.
    summary: دو جمله بسازید، واژهٔ تکراری را خط بزنید و رابط مناسب را پس از اسم بگذارید.
mistakes: |
  He is the man that I saw him. = He is the man that I saw. = فارسی در «مردی که او را دیدم» ضمیر را نگه می‌دارد.
  I met a girl that her father is a judge. = I met a girl whose father is a judge. = «که پدرش» واژه‌به‌واژه ترجمه شده است.
  This is the school where I studied there. = This is the school where I studied. = «در آن‌جا» در خودِ `where` هست.
flashcards: |
  someone who = کسی که = I want someone who listens.
  a place where = جایی که = We found a place where we can swim.
  whose = که مال او، که …ش = That is the writer whose book I love.
  device = دستگاه = This device measures heat.
  tool = ابزار = A hammer is a useful tool.
  plumber = لوله‌کش = The plumber who came was quick.
  electrician = برق‌کار = The electrician we called was kind.
  stranger = غریبه = A stranger is a person you don't know.
  invent = اختراع کردن = Who invented the radio?
  a kind of = نوعی = It is a kind of fruit that grows here.
