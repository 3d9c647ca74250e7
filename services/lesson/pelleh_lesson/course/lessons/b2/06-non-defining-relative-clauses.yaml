title: توضیحی میان دو ویرگول
stage: جمله‌های پخته‌تر
objective: می‌توانم با جمله‌واره‌های توضیحی دربارهٔ یک شخص، یک مکان و یک رویداد اطلاعات اضافه بدهم.
topics:
  pronouns: انتخاب `who`، `which`، `whose` و `where`
  extra-info: فرق توضیح اضافه با تعریف و نقش ویرگول
  comment: اظهار نظر با `which` و ساخت `some of whom`
skills: [grammar, writing]
goals: [study, work]
methods:
  - kind: contrast
    explanation: |
      «برادری که در کرج است» با «برادرم، که در کرج است» فرق دارد. اولی معلوم می‌کند کدام برادر؛ دومی فقط توضیح اضافه می‌دهد. فارسی این فرق را با «ی» نشان می‌دهد و انگلیسی با **ویرگول**: توضیح اضافه میان دو ویرگول می‌آید و هرگز با `that` شروع نمی‌شود.

      پس `My brother, who lives in Karaj, is a nurse` نشان می‌دهد که یک برادر دارید یا شنونده او را می‌شناسد. نام‌های خاص هم تقریباً همیشه ویرگول می‌گیرند.

      فارسی یک «که» دارد، ولی اینجا باید انتخاب کنید و حق حذفش را هم ندارید:

      - آدم: `who`؛ چیز: `which`
      - «که پدرش»: `whose father`
      - «که در آنجا»: `where`
      - «که بیشترشان»: برای آدم‌ها `most of whom` و برای چیزها `most of which`. با `both`، `all`، `some` و `none` هم همین‌طور است.

      ضمیر فارسی را تکرار نکنید: در «که آن را خواندم» خودِ `which` جای «آن را» نشسته است.

      گاهی «که» به کل جمله برمی‌گردد: «زود آمد، که عجیب بود». این «که» همیشه `which` است، نه `what`، و فعلش مفرد می‌آید.
    examples: |
      My aunt, who is a dentist, lives in Rasht. = عمه‌ام، که دندان‌پزشک است، در رشت زندگی می‌کند.
      The Shahnameh, which I read at school, is very long. = شاهنامه، که آن را در مدرسه خواندم، خیلی طولانی است.
      Pouya, whose father is a baker, brought some bread. = پویا، که پدرش نانواست، کمی نان آورد.
      We stopped in Qom, where we had lunch. = در قم توقف کردیم، که در آنجا ناهار خوردیم.
      He came early, which was strange. = زود آمد، که عجیب بود.
      I have ten cousins, most of whom are older than me. = ده عموزاده دارم که بیشترشان از من بزرگ‌ترند.
    practice:
      - choose: Kish, ___ is an island, is warm in winter.
        options: which | that | where
        answer: which
        why: پس از ویرگول `that` نمی‌آید و فاعل لازم داریم.
      - fill: Our coach, ___ son is in my class, is retiring.
        answer: whose
        why: «که پسرش» مالکیت را می‌رساند.
      - fill: The ~elevator/lift~ stopped, ___ frightened us.
        answer: which
        why: ضمیر به کل اتفاق برمی‌گردد.
      - choose: She has two cats, both of ___ are black.
        options: which | them | what
        answer: which
        why: برای پیوند دو جمله ضمیر موصولی لازم است.
    summary: توضیح اضافه ویرگول می‌خواهد، `that` نمی‌گیرد و ضمیر موصولی‌اش حذف نمی‌شود. `which` می‌تواند به کل جمله برگردد.
  - kind: task
    passage: |
      Golnar Rahimi, who joined us in March, is our new designer. = گلنار رحیمی، که ماه مارس به ما پیوست، طراح تازهٔ ماست.
      She grew up in Bushehr, where she learned to sail. = او در بوشهر بزرگ شد و همان‌جا قایق‌رانی آموخت.
      Her first book, which she wrote at twenty, won a prize. = نخستین کتابش، که آن را در بیست‌سالگی نوشت، جایزه گرفت.
      Golnar, whose office is upstairs, leads six people, all of whom are new. = گلنار، که دفترش طبقهٔ بالاست، سرپرست شش نفر است که همه تازه‌واردند.
      She speaks Arabic, which helps us a lot. = او عربی بلد است و این خیلی به ما کمک می‌کند.
    explanation: |
      قرار است همکار تازه‌ای را در خبرنامه معرفی کنید و یادداشت‌هایتان چند جملهٔ کوتاه است. جملهٔ مهم‌تر را نگه دارید و دومی را با `who` یا `which`، میان دو ویرگول، درست پس از اسم بگذارید.

      **۱. ضمیر را عوض کنید.** در یادداشت دوم `she` می‌شود `who`، ضمیر `it` می‌شود `which`، ملکیِ `her` می‌شود `whose` و `there` می‌شود `where`. واژهٔ قبلی را پاک کنید؛ برخلاف فارسی، هر دو با هم نمی‌مانند. `that` اینجا مجاز نیست و ضمیر تازه را هم نمی‌شود انداخت.

      **۲. گروه‌ها را وصل کنید.** `all of them` برای آدم‌ها `all of whom` و برای چیزها `all of which` می‌شود. به‌جای `all` می‌توانید `both`، `most`، `some` یا `none` بگذارید.

      **۳. نظرتان را بیفزایید.** «و این…» را با ویرگول و `which` و فعل مفرد بنویسید.

      **۴. ویرگول‌ها را بیازمایید.** آن تکه را با انگشت بپوشانید. هنوز معلوم است از چه کسی حرف می‌زنید؟ پس ویرگول لازم است. `The staff who drive` یعنی فقط بعضی از کارکنان، ولی `The staff, who drive,` یعنی همهٔ آن‌ها.
    examples: |
      This is Hadi, who runs our website. = این هادی است که وب‌سایت ما را اداره می‌کند.
      Our factory, which opened in 1990, makes glass. = کارخانهٔ ما، که در ۱۹۹۰ باز شد، شیشه تولید می‌کند.
      Dr Lee, whose work I admire, will speak first. = دکتر لی، که کارش را تحسین می‌کنم، اول سخنرانی می‌کند.
      She moved to Oslo, where she studied law. = به اسلو رفت و آنجا حقوق خواند.
      We got five offers, none of which was suitable. = پنج پیشنهاد گرفتیم که هیچ‌کدام مناسب نبود.
      The meeting was short, which pleased everyone. = جلسه کوتاه بود و این همه را خوشحال کرد.
    practice:
      - fill: Our chef, ___ trained in Italy, makes great pasta.
        answer: who
        why: توضیح دربارهٔ یک شخص است.
      - choose: Room 4, which we ___ last year, is very bright.
        options: painted | painted it | it painted
        answer: painted
        why: ضمیر مفعولی تکرار نمی‌شود.
      - fill: We hired four drivers, two of ___ are women.
        answer: whom
        why: پس از `of` برای آدم‌ها `whom` می‌آید.
      - choose: The visitors, who were tired, sat down. How many were tired?
        options: all of them | only some | none
        answer: all of them
        why: توضیح میان ویرگول‌ها دربارهٔ همه است.
    summary: ضمیر جملهٔ دوم را به ضمیر موصولی تبدیل کنید و آن را پس از اسم بیاورید. اگر این تکه حذف‌شدنی است، ویرگول بگذارید.
mistakes: |
  Shiraz, that is in the south, is beautiful. = Shiraz, which is in the south, is beautiful. = «که» همیشه `that` نیست؛ توضیح اضافه `which` می‌خواهد.
  Mina, who her mother is ill, stayed home. = Mina, whose mother is ill, stayed home. = «که مادرش» واژه‌به‌واژه ترجمه شده است.
  He apologized, what surprised me. = He apologized, which surprised me. = «چیزی که» زبان‌آموز را به‌سوی `what` می‌برد.
flashcards: |
  most of whom = که بیشترشان (آدم‌ها) = I met the players, most of whom were young.
  none of which = که هیچ‌کدامشان (چیزها) = I tried six keys, none of which worked.
  both of whom = که هر دویشان = I thanked my parents, both of whom were there.
  which means = که یعنی = It's a holiday, which means no school.
  founder = بنیان‌گذار = The founder, who is ninety, still works.
  birthplace = زادگاه = We saw Tus, which is his birthplace.
  be located in = واقع بودن در = The hotel, which is located in a park, is quiet.
  date back to = قدمت داشتن تا = The walls, which date back to 1600, are thick.
  be known for = شهرت داشتن به = Ghamsar, which is known for roses, is small.
  be named after = به نام کسی نام‌گذاری شدن = Sam, who is named after his uncle, is five.
