title: دو تلفظ دشوار
stage: زمان، هوا و خانه
objective: می‌توانم کلمه‌هایی مثل `school` را بدون «اِ» اول بگویم و «ای» کوتاه و کشیده را از هم تشخیص بدهم.
topics:
  s-clusters: شروع کلمه با `s` و حرف بی‌صدا
  short-long: شناختن «ای» کوتاه و کشیده
  meaning: فرق معنی در جفت‌های شبیه
skills: [pronunciation, listening, vocabulary]
goals: [everyday, work, study]
methods:
  - kind: contrast
    explanation: |
      کلمهٔ فارسی با دو صدای بی‌صدا شروع نمی‌شود؛ برای همین به `ski` می‌گوییم «اِسکی». در انگلیسی آن «اِ» وجود ندارد. اول مثل مار «سسس» بکشید و بدون مکث بقیه را بچسبانید: «سسس‌تاپ»، `stop`. کم‌کم «س» را کوتاه کنید.

      بین دو حرف هم صدا نگذارید. `stop` و `school` فقط یک بخش (هجا) دارند و `student` دو بخش. چون این کلمه‌ها با «س» شروع می‌شوند، پیش از آن‌ها `a` می‌آید، نه `an`.

      فرق دوم: فارسی یک «ای» دارد و انگلیسی دو تا.

      - **کشیده** مثل «ای» در «سیب» است، با لب‌های کشیده. معمولاً `ee` یا `ea` نوشته می‌شود: `sheep` (گوسفند)، `leave` (ترک کردن).
      - **کوتاه** در فارسی معیار نیست؛ صدایی بین «ای» و «اِ» با لب و زبانِ شل. معمولاً یک `i` تنهاست: `ship` (کشتی)، `live` (زندگی کردن).

      اگر هر دو را مثل فارسی بگویید، به جای «زندگی می‌کنم» شنیده می‌شود «می‌روم». پس بیشتر روی صدای کوتاه تمرین کنید.
    examples: |
      Stop, please. = لطفاً بایستید.
      It is a small school. = مدرسهٔ کوچکی است.
      The ship is big. = کشتی بزرگ است.
      The sheep is white. = گوسفند سفید است.
      I live here. = اینجا زندگی می‌کنم.
      I leave at six. = ساعت شش می‌روم.
    practice:
      - choose: صدای اول `ski` در انگلیسی چیست؟
        options: س | اِ | ای
        answer: س
        why: پیش از `s` هیچ صدایی نیست.
      - choose: کدام «ای» کشیده دارد، مثل «سیب»؟
        options: sheep | ship | six
        answer: sheep
        why: املای `ee` صدای کشیده دارد.
      - fill: This is ___ star.
        hint: «یک»
        answer: a
        why: کلمه با صدای «س» شروع می‌شود.
      - fill: We ___ in Sari.
        hint: «زندگی می‌کنیم»، با صدای کوتاه
        answer: live
        why: صدای کوتاه با `i` نوشته می‌شود.
    summary: پیش از `s` «اِ» نگذارید. `ee` و `ea` معمولاً «ای» کشیده‌اند و `i` تنها «ای» کوتاه و شل.
  - kind: discovery
    passage: |
      top, stop = بالا، ایستادن
      cool, school = خنک، مدرسه
      sit, seat = نشستن، صندلی
      fill, feel = پر کردن، احساس کردن
      Please sit in this seat. = لطفاً روی این صندلی بنشینید.
    explanation: |
      دو آزمایش کنید. اول `top` را بگویید و بعد `stop` را بشنوید. فقط یک «س» اضافه شده است. دست را زیر چانه بگذارید: در هر دو کلمه چانه باید **یک بار** پایین بیاید، چون هر دو یک بخش دارند. اگر دو بار آمد، مثل فارسی یک «اِ» اضافه کرده‌اید.

      ترفند: «س» را به کلمهٔ قبل بچسبانید. `a student` را «اَس‌تودِنت» تمرین کنید. همین نشان می‌دهد چرا `a` درست است و `an` نه. با `sp`، `sk`، `sm` و `sn` هم همین کار را بکنید.

      آزمایش دوم جلوی آینه است. `seat` را بشنوید و تکرار کنید: لب‌ها مثل لبخند کشیده می‌شوند. حالا `sit`: لبخند می‌رود، دهان شل می‌شود و صدا کوتاه و نزدیک «اِ» است. معنی هم عوض شد!

      به املا نگاه کنید. کلمه‌های لبخنددار چه دارند؟ `ee` یا `ea`. کلمه‌های کوتاه یک `i` دارند. حالا می‌توانید تلفظ `ship` و `sheep` یا `live` و `leave` را خودتان حدس بزنید.
    examples: |
      Sam speaks Spanish. = سام اسپانیایی صحبت می‌کند.
      I need a spoon. = یک قاشق لازم دارم.
      Sit here. = اینجا بنشین.
      This seat is free. = این صندلی خالی است.
      Fill the cup. = فنجان را پر کن.
      I feel good. = حس خوبی دارم.
    practice:
      - choose: در گفتن `stop` چانه چند بار پایین می‌آید؟
        options: یک بار | دو بار | سه بار
        answer: یک بار
        why: این کلمه یک بخش دارد.
      - choose: کدام را با لبخند می‌گوییم؟
        options: feel | fill | sit
        answer: feel
        why: صدای کشیده لب‌ها را می‌کشد.
      - fill: Is this my ___?
        hint: «صندلی»، با «ای» کشیده
        answer: seat
        why: صدای کشیده اینجا `ea` نوشته می‌شود.
      - translate: یک قاشق
        answer: (a|one) <spoon>
        why: کلمه با `s` شروع می‌شود و `a` می‌گیرد.
    summary: حرف `s` بخش تازه‌ای به کلمه اضافه نمی‌کند. «ای» کشیده با لبخند است و «ای» کوتاه با دهان شل.
mistakes: |
  eschool = school = فارسی کلمه را با دو صدای بی‌صدا شروع نمی‌کند.
  He is an student. = He is a student. = چون «اِستودنت» می‌گوییم، خیال می‌کنیم `an` لازم است.
  I leave in Tehran. = I live in Tehran. = فارسی فقط «ای» کشیده دارد و دو کلمه یکی شنیده می‌شوند.
flashcards: |
  stop = ایستادن؛ ایستگاه اتوبوس = The bus stops here.
  street = خیابان = Our street is long.
  star = ستاره = That star is beautiful.
  spoon = قاشق = The spoon is in the cup.
  sport = ورزش = Tennis is a good sport.
  sky = آسمان = There is a star in the sky.
  Spain = اسپانیا = It is sunny in Spain.
  ship = کشتی = The ship goes to Kish.
  sheep = گوسفند (جمع و مفرد یکی است) = My uncle has ten sheep.
  sit = نشستن = We sit in the garden.
  seat = صندلی، جای نشستن = My seat is near the door.
  leave = ترک کردن، راه افتادن = The bus leaves at nine.
  fill = پر کردن = She fills the box with books.
  feel = احساس کردن = Do you feel cold?
pairs: |
  ship = sheep
  sit = seat
  live = leave
  fill = feel
  it = eat
  rich = reach
  slip = sleep
  state = estate
