title: ادعای محتاطانه
stage: دقت و سبک
objective: می‌توانم سه ادعای قطعی را با فعل، قید یا عبارت احتیاطی به‌اندازهٔ شواهد نرم کنم.
topics:
  verbs: فعل‌های احتیاطی مثل `appear`، `tend` و `suggest`
  degree: احتمال و درجه با `likely`، `arguably` و `to some extent`
  distance: فاصله گرفتن از ادعا با `It could be argued` و `is thought to`
skills: [writing, vocabulary]
goals: [study, work]
builds_on: c1-04
methods:
  - kind: task
    passage: |
      Draft: This proves that music improves memory. = پیش‌نویس: این ثابت می‌کند که موسیقی حافظه را بهتر می‌کند.
      Tutor: You tested only twelve people! = استاد: شما فقط دوازده نفر را آزموده‌اید!
      Revision: This suggests that music may improve memory to some extent. = بازنویسی: این حاکی از آن است که موسیقی شاید تا حدی حافظه را بهتر کند.
    explanation: |
      استاد پیش‌نویستان را پس داده، چون ادعا از شواهد بزرگ‌تر است. در نوشتهٔ دانشگاهی انگلیسی احتیاط نشانهٔ دقت است، نه ضعف. متن را در سه دور ویرایش کنید: فعل، درجه و صاحب ادعا.

      **دور اول، فعل:** `prove` را به `suggest` یا `indicate` تبدیل کنید. به‌جای «همیشه» `tend to` بگذارید و به‌جای «هست» `appear to be` یا `seem to be`. برای گذشته، `appear to have` با قسمت سوم می‌آید. `may` و `might` هم در دسترس‌اند.

      **دور دوم، درجه:** پیش‌بینی را با `is likely to` یا `is unlikely to` بنویسید. `arguably` یعنی «می‌شود گفت»، `somewhat` و `to some extent` یعنی «تا حدی» و `not necessarily` یعنی «نه لزوماً».

      **دور سوم، صاحب ادعا:** اگر نظری قابل بحث است، بنویسید `It could be argued that`. اگر باور دیگران است، `It is widely believed that` یا `X is thought to`؛ و برای گذشته `is thought to have`. `It would appear that` نتیجه‌گیری محتاطانهٔ خودتان است.

      در پایان بشمارید: یک یا دو نشانهٔ احتیاط در جمله بس است. واقعیت مسلم را هم نرم نکنید.
    examples: |
      Older drivers tend to be more careful. = رانندگان مسن‌تر معمولاً محتاط‌ترند.
      The drug appears to have helped. = به نظر می‌رسد دارو کمک کرده است.
      Rents are unlikely to fall. = بعید است اجاره‌ها پایین بیاید.
      Cheap does not necessarily mean bad. = ارزان لزوماً به معنی بد نیست.
      It could be argued that exams are unfair. = می‌توان استدلال کرد که امتحان‌ها ناعادلانه‌اند.
      The virus is thought to spread through water. = گمان می‌رود ویروس از راه آب پخش شود.
    practice:
      - choose: One small survey ___ that tastes may be changing.
        options: suggests | proves | guarantees
        answer: suggests
        why: یک نظرسنجی کوچک چیزی را ثابت نمی‌کند.
      - fill: Cats tend ___ sleep during the day.
        answer: to
        why: پس از `tend` مصدر با `to` می‌آید.
      - fill: The theory is correct to some ___.
        hint: «تا حدی»
        answer: (extent|degree)
        why: این عبارت دامنهٔ ادعا را محدود می‌کند.
      - translate: بعید است برف ببارد.
        hint: با `It is unlikely to` شروع کنید.
        answer: It is unlikely to <snow>.
        why: پس از `unlikely to` فعل ساده می‌آید.
    summary: فعل قطعی را نرم کنید، درجهٔ احتمال را بگویید و روشن کنید ادعا از کیست. در احتیاط زیاده‌روی نکنید.
  - kind: contrast
    explanation: |
      انشای فارسی را اغلب با «بی‌شک» و «بر همگان واضح است» شروع می‌کنیم. ترجمهٔ این‌ها برای خوانندهٔ دانشگاهیِ انگلیسی‌زبان اغراق است و او را به جست‌وجوی مثال نقض می‌اندازد. خوشبختانه فارسی عبارت‌های محتاطانه هم دارد؛ کافی است برابرشان را بدانید.

      - «به نظر می‌رسد»: `seem to` یا `appear to`. فارسی بی‌فاعل شروع می‌کند، ولی انگلیسی یا فاعل را جلو می‌آورد یا می‌گوید `It would appear that`.
      - «معمولاً»: `tend to`؛ لزوماً معنی میل و علاقه ندارد.
      - «حاکی از آن است»: `suggest` یا `indicate`، بسیار ضعیف‌تر از `prove`.
      - «احتمال دارد» و «بعید است»: `be likely to` و `be unlikely to`؛ فعل `be` را نیندازید. «شاید» هم `may` است.
      - «تا حدی»: `somewhat` یا `to some extent`. «نه لزوماً»: `not necessarily`.
      - «می‌شود گفت»: `arguably` یا `It could be argued that`.
      - «گمان می‌رود»: `is thought to` یا `It is widely believed that`.

      اگر رویداد پیش‌تر رخ داده، پس از `to` از `have` و قسمت سوم استفاده کنید: `seems to have left`. چند «شاید» پشت هم، در هر دو زبان، جمله را بی‌خاصیت می‌کند.
    examples: |
      The engine seems to be fine. = به نظر می‌رسد موتور سالم است.
      Demand is likely to grow. = احتمال دارد تقاضا رشد کند.
      The figures indicate a slow recovery. = ارقام حاکی از بهبودی آهسته است.
      Hafez is arguably our best-loved poet. = می‌شود گفت حافظ محبوب‌ترین شاعر ماست.
      The result was somewhat disappointing. = نتیجه تا حدی ناامیدکننده بود.
      Chess is thought to have begun in India. = گمان می‌رود شطرنج در هند پدید آمده باشد.
    practice:
      - choose: The strike ___ to end soon.
        options: is likely | likely | likes
        answer: is likely
        why: صفت `likely` فعل `be` می‌خواهد.
      - fill: The thief seems to ___ entered through the roof.
        answer: have
        why: رویداد پیشین با `to have` و قسمت سوم می‌آید.
      - fill: It is widely ___ that garlic prevents colds.
        hint: از فعل `believe`
        answer: believed
        why: باور عمومی را با مجهول نقل می‌کنیم.
      - choose: Longer hours are not ___ more productive.
        options: necessarily | necessary | necessity
        answer: necessarily
        why: «نه لزوماً» قید می‌خواهد.
    summary: به‌جای «بی‌شک»، برابرِ «به نظر می‌رسد»، «احتمال دارد» و «گمان می‌رود» را به کار ببرید.
mistakes: |
  It is obvious to everyone that phones harm children. = Phones may harm children. = «بر همگان واضح است» در انشای فارسی عادی است، ولی در انگلیسی اغراق شمرده می‌شود.
  Seems that the plan has failed. = It seems that the plan has failed. = «به نظر می‌رسد» فاعل صوری ندارد.
  Wages likely to rise. = Wages are likely to rise. = «احتمال دارد» فعل است، ولی `likely` صفت است و `be` می‌خواهد.
flashcards: |
  conceivably = شاید، تصورش ممکن است = The fault could conceivably be ours.
  to some extent = تا حدی = To some extent, we are all responsible.
  somewhat = تا حدی، کمی = The second estimate is somewhat lower.
  it would appear that = چنین به نظر می‌رسد که = It would appear that the file is missing.
  it could be argued = می‌توان استدلال کرد = It could be argued that zoos save species.
  tentative = موقت و محتاطانه = Our conclusions are tentative.
  inconclusive = بی‌نتیجهٔ قطعی = The tests were inconclusive.
  by and large = روی‌هم‌رفته = By and large, the scheme works.
  reportedly = بنا به گزارش‌ها = The singer is reportedly ill.
  sweeping ~generalization/generalisation~ = تعمیم بی‌حساب = Avoid making a sweeping ~generalization/generalisation~.
