questions:
  - topic: verbs
    difficulty: 1
    choose: فقط هشت بیمار را بررسی کرده‌اید. کدام ادعا با این شواهد تناسب دارد؟
    options: The diet may reduce pain. | The diet always reduces pain. | The diet is proven to cure pain.
    answer: The diet may reduce pain.
    why: نمونهٔ کوچک فقط ادعایی محتاطانه را پشتیبانی می‌کند.
  - topic: verbs
    choose: Bilingual children ___ to switch between tasks more easily.
    options: tend | suggest | indicate | may
    answer: tend
    why: گرایش کلی با `tend to` بیان می‌شود.
  - topic: verbs
    difficulty: 3
    choose: The fire appears ___ in the kitchen at about two last night.
    options: to have started | to start | having started | that it started
    answer: to have started
    why: رویداد گذشته پس از `appears` مصدر کامل می‌خواهد.
  - topic: degree
    difficulty: 1
    choose: With so little rain, the harvest is ___ to be good.
    options: unlikely | arguably | somewhat | necessarily
    answer: unlikely
    why: عبارت `is unlikely to` یعنی «بعید است».
  - topic: degree
    choose: منتقدی نوشته است `This is arguably her finest novel`. موضعش چیست؟
    options: می‌شود آن را بهترین رمانش دانست | هیچ‌کس در برتری‌اش تردید ندارد | این رمان دربارهٔ یک مشاجره است
    answer: می‌شود آن را بهترین رمانش دانست
    why: واژهٔ `arguably` ادعا را قابل دفاع می‌داند، نه مسلم.
  - topic: degree
    choose: A famous university does not ___ offer better teaching, though it often does.
    options: necessarily | somewhat | unlikely | tentative
    answer: necessarily
    why: عبارت `not necessarily` رابطهٔ حتمی را رد می‌کند.
  - topic: degree
    difficulty: 3
    choose: ویراستار از احتیاطِ بیش از حد شکایت دارد. منظورش کدام جمله است؟
    options: It might perhaps possibly help. | It is likely to help most patients. | It appears to help in mild cases.
    answer: It might perhaps possibly help.
    why: سه نشانهٔ احتیاطِ هم‌معنی پشت هم آمده است.
  - topic: distance
    choose: It could ___ that tourism does more harm than good.
    options: be argued | argue | be arguing | argued
    answer: be argued
    why: این عبارتِ غیرشخصی مجهول است.
  - topic: distance
    choose: The manuscript ___ to be over a thousand years old.
    options: is thought | thinks | is thinking | it is thought
    answer: is thought
    why: باور دیگران با `is thought to` نقل می‌شود.
  - topic: distance
    choose: از جملهٔ `The minister has reportedly resigned` چه برمی‌آید؟
    options: نویسنده خبر را از دیگران نقل می‌کند | نویسنده خودش شاهد استعفا بوده است | وزیر گزارشی دربارهٔ استعفا نوشته است
    answer: نویسنده خبر را از دیگران نقل می‌کند
    why: واژهٔ `reportedly` مسئولیت خبر را به منبع می‌دهد.
  - topic: verbs
    difficulty: 1
    fill: Accidents ___ to happen more often at night.
    hint: فعلی برای گرایش کلی، به معنی «معمولاً»
    answer: tend
    why: فعل `tend` جا برای استثنا می‌گذارد.
  - topic: verbs
    fill: These early results ___ that the vaccine is safe.
    hint: فعلی محتاطانه به معنی «حاکی از آن است»
    answer: (suggest|indicate|imply)
    why: این فعل‌ها ادعای اثبات ندارند.
  - topic: verbs
    difficulty: 3
    fill: The ancient city seems to ___ abandoned after an earthquake.
    hint: دو واژه؛ مجهول و مربوط به گذشته
    answer: have been
    why: مصدر کامل مجهول `to have been` است.
  - topic: degree
    difficulty: 1
    fill: To some ___, the critics are right.
    hint: «تا حدی»
    answer: (extent|degree)
    why: این عبارت موافقت را محدود می‌کند.
  - topic: degree
    fill: Smokers are more ___ to develop heart disease.
    hint: صفتی به معنی «محتمل»
    answer: (likely|liable|prone|apt)
    why: احتمال بیشتر را با `more likely to` می‌گوییم.
  - topic: degree
    fill: By and ___, the reforms have been welcomed.
    hint: «روی‌هم‌رفته»
    answer: large
    why: عبارت `by and large` استثناها را نفی نمی‌کند.
  - topic: distance
    fill: It would ___ that someone has altered the figures.
    hint: «چنین به نظر می‌رسد»
    answer: (appear|seem)
    why: واژهٔ `would` نتیجه‌گیری را محتاطانه‌تر می‌کند.
  - topic: distance
    fill: It is ___ believed that carrots improve eyesight.
    hint: قیدی از `wide`
    answer: widely
    why: باور همگانی را با `widely believed` نقل می‌کنیم.
  - topic: distance
    difficulty: 3
    fill: The poet is thought to ___ in 1390.
    hint: شکل درست `die`
    answer: have died
    why: گمان امروز دربارهٔ گذشته مصدر کامل می‌خواهد.
  - topic: verbs
    difficulty: 1
    translate: نوجوانان معمولاً کمتر می‌خوابند.
    hint: با `Teenagers` شروع کنید؛ فعل `tend`
    answer:
      - Teenagers <tend to sleep> less.
      - Teenagers <tend to get> less sleep.
    why: فعل `tend to` معنی «معمولاً» را در خود دارد.
  - topic: verbs
    translate: به نظر می‌رسد این روش مؤثر است.
    hint: با `This method` شروع کنید.
    answer: This method <(seems|appears|would seem|would appear)> (to be effective|effective|to work).
    why: فاعل جلو می‌آید و `seem` یا `appear` با آن هماهنگ می‌شود.
  - topic: verbs
    difficulty: 3
    translate: به نظر می‌رسد فراموش کرده‌اند.
    hint: با `They seem` شروع کنید.
    answer: They seem <to have forgotten> (|it|about it).
    why: فراموشی پیش‌تر رخ داده، پس مصدر کامل لازم است.
  - topic: degree
    translate: بعید است وضعیت تغییر کند.
    hint: با `The situation` شروع کنید.
    answer: The situation <(is unlikely|is not likely|seems unlikely) to> change.
    why: «بعید است» با `be unlikely to` بیان می‌شود.
  - topic: degree
    translate: پول لزوماً خوشبختی نمی‌آورد.
    hint: با `Money` شروع کنید؛ فعل `bring`
    answer: Money does not <necessarily> bring (|you) happiness.
    why: قید `necessarily` پس از `not` می‌آید.
  - topic: degree
    difficulty: 1
    translate: تا حدی موافقم.
    hint: با واژهٔ `extent`
    answer:
      - I agree <to (some|an|a certain) extent>.
      - <To (some|an|a certain) extent>, I agree.
    why: حرف اضافهٔ این عبارت `to` است.
  - topic: distance
    translate: می‌توان استدلال کرد که این قانون غیرضروری است.
    hint: با `It` شروع کنید؛ فعل `argue` به شکل مجهول
    answer: It <(could|can|might|may) be argued> that (this|the) (law|rule) is (unnecessary|not necessary).
    why: مجهول، نویسنده را از ادعا دور نگه می‌دارد.
  - topic: distance
    translate: گمان می‌رود این بیماری نادر باشد.
    hint: با `This disease` شروع کنید.
    answer: This disease <is (thought|believed|considered|assumed|presumed) to be> (rare|uncommon).
    why: «گمان می‌رود» با مجهول و مصدر می‌آید.
  - topic: verbs
    write: ادعای `Rich people are always happy` را با `tend`، `seem` یا `appear` محتاطانه بازنویسی کنید. واژهٔ `people` را نگه دارید.
    needs: |
      people ... (tend|seem|appear) = واژهٔ `people` و یک فعل احتیاطی
      (happy|happier|happiness|content|satisfied) = اشاره به خوشحالی
    min_words: 5
    answer:
      - Rich people tend to be somewhat happier.
      - Wealthy people often appear to be happy.
    why: فعل احتیاطی جای `always` را می‌گیرد.
  - topic: degree
    write: با `likely to` یا `unlikely to` دربارهٔ آیندهٔ خودروها (`cars`) پیش‌بینی کنید (دست‌کم ۸ واژه).
    needs: |
      cars = واژهٔ `cars`
      (is|are|seem|seems) ... (likely|unlikely) to (VERB|ADV VERB) = فعل ربطی با `likely to` یا `unlikely to`
    min_words: 8
    answer:
      - Electric cars are likely to become much cheaper.
      - Private cars are unlikely to disappear from our cities.
    why: پیش‌بینی را با درجهٔ احتمال بیان می‌کنیم.
  - topic: distance
    write: با `It could be argued that` نظری دربارهٔ تکلیف مدرسه (`homework`) بنویسید (دست‌کم ۸ واژه).
    needs: |
      it could be argued that ... homework = عبارت احتیاطی و سپس نظری دربارهٔ `homework`
    min_words: 8
    answer:
      - It could be argued that homework builds discipline.
      - It could be argued that children get too much homework.
    why: این عبارت نظر را قابل بحث معرفی می‌کند.
