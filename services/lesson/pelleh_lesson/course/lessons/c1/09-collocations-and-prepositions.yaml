title: هم‌نشینی‌ها و حرف‌اضافه‌های پیشرفته
stage: واژه و لحن
objective: می‌توانم در متنی رسمی فعل، قید و حرف اضافهٔ هم‌نشین را برای پانزده واژهٔ پرکاربرد درست انتخاب کنم.
topics:
  verb-noun: هم‌نشینی فعل و اسم
  adverb-adjective: هم‌نشینی قید و صفت
  prepositions: حرف‌اضافه‌های وابسته
skills: [vocabulary, writing]
goals: [study, work]
builds_on: c1-04
methods:
  - kind: contrast
    explanation: |
      در فارسی «تصمیم می‌گیریم» ولی «قول می‌دهیم» و دلیلی جز عادت زبان ندارد. انگلیسی هم عادت‌های خودش را دارد و ترجمهٔ جزءبه‌جزء، جمله‌ای فهمیدنی ولی غریب می‌سازد. پس کل عبارت را یک واژه حساب کنید.

      **فعل را از روی اسم انتخاب کنید.** تهدید را «ایجاد» نمی‌کنیم: `pose a threat`. نتیجه را «نمی‌گیریم»: `draw a conclusion`. آگاهی را بالا می‌بریم: `raise awareness`. تعادل برقرار کردن `strike a balance` است، معیار را برآورده کردن `meet the criteria` و روشن کردن موضوع `shed light on`.

      **«خیلی» یک برابر ندارد.** بگویید `highly unlikely` (بسیار بعید)، `bitterly disappointed` (سخت سرخورده)، `acutely aware` (عمیقاً آگاه)، `deeply concerned` (بسیار نگران) و `vitally important` (بی‌نهایت مهم). `mutually exclusive` یعنی «جمع‌نشدنی».

      **«از» همیشه `from` نیست.** محروم کردن از: `deprive of`؛ پیروی از: `comply with`؛ ولی خودداری از: `refrain from`. «برای» و «به» هم فریبنده‌اند: مضر برای: `detrimental to`؛ مستعدِ: `prone to`؛ واجد شرایطِ: `eligible for`؛ نسبت دادن به: `attribute to`. اگر پس از این حرف‌اضافه‌ها فعل بیاید، معمولاً `-ing` می‌گیرد.
    examples: |
      Plastic poses a threat to turtles. = پلاستیک برای لاک‌پشت‌ها تهدید است.
      It is too early to draw a conclusion. = برای نتیجه‌گیری خیلی زود است.
      The fans were bitterly disappointed. = هواداران سخت سرخورده شدند.
      A second term is highly unlikely. = دورهٔ دوم بسیار بعید است.
      All toys must comply with safety standards. = همهٔ اسباب‌بازی‌ها باید از معیارهای ایمنی پیروی کنند.
      Please refrain from feeding the birds. = لطفاً از غذا دادن به پرندگان خودداری کنید.
    practice:
      - choose: The posters aim to ___ awareness of diabetes.
        options: raise | rise | lift
        answer: raise
        why: هم‌نشین `awareness` فعل `raise` است.
      - fill: Stress is detrimental ___ the heart.
        answer: to
        why: «مضر برای» با `to` می‌آید.
      - choose: I am ___ aware of my own limits.
        options: acutely | vitally | mutually
        answer: acutely
        why: عبارت رایج `acutely aware` است.
      - fill: War deprived them ___ an education.
        answer: of
        why: «از» پس از `deprive` می‌شود `of`.
    summary: فعل، قید و حرف اضافه را ترجمه نکنید؛ آن‌ها را همراه واژهٔ اصلی به خاطر بسپارید.
  - kind: discovery
    passage: |
      A new study sheds light on night work. = پژوهشی تازه موضوع شب‌کاری را روشن می‌کند.
      Staff deprived of sleep are prone to errors, which pose a threat to patients. = کارکنانِ محروم از خواب مستعد خطا هستند و این خطاها بیماران را تهدید می‌کند.
      The authors attribute this to long shifts and are deeply concerned. = نویسندگان این را به شیفت‌های طولانی نسبت می‌دهند و بسیار نگران‌اند.
      They say that safety and savings are not mutually exclusive. = می‌گویند ایمنی و صرفه‌جویی جمع‌نشدنی نیستند.
      Hospitals that meet the criteria will be eligible for extra funds. = بیمارستان‌هایی که معیارها را برآورده کنند واجد شرایط بودجهٔ بیشتر خواهند بود.
    explanation: |
      این خبر را مثل یک کلکسیونر بخوانید: دنبال واژهٔ تازه نگردید، دنبال واژه‌هایی بگردید که با هم آمده‌اند. سه بار بخوانید و هر بار یک نوع را جمع کنید.

      **بار اول، از اسم به عقب نگاه کنید.** پیش از `light`، `threat` و `criteria` چه فعلی است؟ `shed`، `pose` و `meet`. این سه را هم به همان صفحه اضافه کنید: `draw a conclusion` (نتیجه گرفتن)، `raise awareness` (آگاهی‌بخشی) و `strike a balance` (تعادل برقرار کردن).

      **بار دوم، از صفت به عقب نگاه کنید.** نویسنده به‌جای `very` نوشته `deeply concerned`. هر صفت تقویت‌کنندهٔ محبوب خودش را دارد: `highly unlikely`، `bitterly disappointed`، `acutely aware` و `vitally important`.

      **بار سوم، به جلو نگاه کنید.** پس از `deprived`، `prone`، `attribute` و `eligible` چه آمده است؟ `of`، `to`، `to` و `for`. با ترجمه مقایسه کنید تا ببینید فارسی راهنمای مطمئنی نیست. `comply with` (رعایت کردن)، `detrimental to` (مضر برای) و `refrain from` (خودداری از، با `-ing`) از همین دسته‌اند.

      در دفترتان همیشه کل عبارت را با یک مثال شخصی بنویسید.
    examples: |
      We must strike a balance between speed and care. = باید میان سرعت و دقت تعادل برقرار کنیم.
      Clean water is vitally important. = آب پاکیزه بی‌نهایت مهم است.
      This region is prone to floods. = این منطقه سیل‌خیز است.
      Are part-time students eligible for a loan? = آیا دانشجویان پاره‌وقت واجد شرایط وام هستند؟
      Her letters shed light on the period. = نامه‌هایش آن دوره را روشن می‌کند.
      He attributes his health to walking. = سلامتی‌اش را به پیاده‌روی نسبت می‌دهد.
    practice:
      - fill: Only two designs ___ the criteria last year.
        hint: «برآورده کردند»
        answer: (met|satisfied|fulfilled)
        why: فعل رایج برای معیار `meet` است.
      - choose: Teachers are ___ concerned about bullying.
        options: deeply | heavily | thickly
        answer: deeply
        why: نگرانی را با `deeply` تقویت می‌کنیم.
      - fill: Old laptops are prone ___ overheating.
        answer: to
        why: صفت `prone` با `to` می‌آید.
      - choose: Did the builder comply ___ the code?
        options: with | from | of
        answer: with
        why: فعل `comply` با `with` می‌آید.
    summary: هنگام خواندن، پیش از اسم دنبال فعل، پیش از صفت دنبال قید و پس از هر دو دنبال حرف اضافه بگردید.
mistakes: |
  We took a conclusion. = We drew a conclusion. = «نتیجه گرفتن» واژه‌به‌واژه ترجمه شده است.
  They were deprived from their rights. = They were deprived of their rights. = «محروم از» به `from` برگردانده شده است.
  You must comply from the law. = You must comply with the law. = در فارسی «از» قانون پیروی می‌کنیم.
flashcards: |
  pose a threat = تهدید به شمار آمدن = Loose rocks pose a threat to climbers.
  draw a conclusion = نتیجه گرفتن = Read it all before you draw a conclusion.
  strike a balance = تعادل برقرار کردن = Editors strike a balance between depth and length.
  shed light on = روشن کردن (موضوع) = Fossils shed light on early life.
  meet the criteria = معیارها را برآورده کردن = Few sites meet the criteria.
  bitterly disappointed = سخت سرخورده = She was bitterly disappointed with silver.
  acutely aware = عمیقاً آگاه = He was acutely aware of the silence.
  mutually exclusive = جمع‌نشدنی = Fun and learning are not mutually exclusive.
  detrimental to = مضر برای = Damp is detrimental to books.
  prone to = مستعدِ (چیزی بد) = I am prone to headaches.
  refrain from = خودداری کردن از = Kindly refrain from shouting.
  attribute to = نسبت دادن به = Some attribute the poem to Khayyam.
