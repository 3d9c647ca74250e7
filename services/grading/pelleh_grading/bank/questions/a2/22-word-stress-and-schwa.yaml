questions:
  - topic: syllables
    difficulty: 1
    choose: واژهٔ `banana` چند هجا دارد؟
    options: دو | سه | چهار
    answer: سه
    why: سه صدای واکه دارد.
  - topic: syllables
    choose: کدام واژه فقط یک هجا دارد؟
    options: make | happy | begin | water
    answer: make
    why: حرف `e` پایانی خوانده نمی‌شود.
  - topic: syllables
    difficulty: 3
    choose: «شکلات» در فارسی سه هجا دارد. `chocolate` در گفتار معمول چندتا دارد؟
    options: دو | سه | چهار
    answer: دو
    why: واکهٔ میانی خوانده نمی‌شود.
  - topic: stress
    difficulty: 1
    choose: کدام اسم دوهجایی، برخلاف بقیه، تکیه‌اش روی هجای دوم است؟
    options: hotel | doctor | teacher | water
    answer: hotel
    why: این واژه `ho-TEL` خوانده می‌شود.
  - topic: stress
    choose: قوی‌ترین هجای `computer` کدام است؟
    options: اول | دوم | سوم
    answer: دوم
    why: این واژه `com-PU-ter` خوانده می‌شود.
  - topic: stress
    difficulty: 3
    choose: با قاعدهٔ `-tion`، تکیهٔ اصلی `education` روی کدام هجاست؟
    options: اول | دوم | سوم | چهارم
    answer: سوم
    why: تکیه درست پیش از `-tion` می‌آید.
  - topic: stress
    choose: آهنگ کدام واژه مثل `forget` است؟
    options: agree | happy | fifty | teacher
    answer: agree
    why: هر دو تکیهٔ دوم دارند.
  - topic: schwa
    difficulty: 1
    choose: صدای شوا چگونه است؟
    options: کوتاه و ضعیف | بلند و کشیده | محکم و تکیه‌دار
    answer: کوتاه و ضعیف
    why: شوا واکهٔ هجای بی‌تکیه است.
  - topic: schwa
    choose: کدام واژه با صدای شوا شروع می‌شود؟
    options: about | apple | eat | open
    answer: about
    why: فقط هجای اول این واژه بی‌تکیه است.
  - topic: schwa
    difficulty: 3
    choose: در `banana` کدام هجاها شوا دارند؟
    options: اول و سوم | فقط دوم | اول و دوم | هر سه
    answer: اول و سوم
    why: هجای میانی تکیه دارد و دو طرفش ضعیف است.
  - topic: syllables
    difficulty: 1
    fill: The word "teacher" has ___ syllables.
    hint: تعداد هجاها
    answer: two
    why: دو صدای واکه می‌شنوید.
  - topic: syllables
    fill: There are ___ syllables in "information".
    hint: تعداد هجاها
    answer: four
    why: این واژه `in-for-ma-tion` بخش می‌شود.
  - topic: syllables
    fill: Say "important" slowly, and you will hear ___ syllables.
    hint: تعداد هجاها
    answer: three
    why: این واژه `im-por-tant` بخش می‌شود.
  - topic: stress
    fill: In "internet", the stress is on syllable number ___.
    hint: شمارهٔ هجا
    answer: one
    why: برخلاف فارسی، تکیه روی هجای اول است.
  - topic: stress
    fill: In the verb "decide", the strong syllable is number ___.
    hint: شمارهٔ هجا
    answer: two
    why: بسیاری از فعل‌های دوهجایی تکیهٔ دوم دارند.
  - topic: stress
    difficulty: 3
    fill: The main stress in "conversation" is on syllable ___.
    hint: شمارهٔ هجا
    answer: three
    why: تکیه پیش از `-tion` می‌آید.
  - topic: schwa
    fill: In "police", the weak sound is in syllable number ___.
    hint: شمارهٔ هجا
    answer: one
    why: تکیه روی هجای دوم است و اولی شوا دارد.
  - topic: schwa
    fill: The weak syllable in "sister" is number ___.
    hint: شمارهٔ هجا
    answer: two
    why: پایان `-er` بی‌تکیه و ضعیف است.
  - topic: schwa
    difficulty: 1
    fill: This book is ___ animals.
    hint: دربارهٔ؛ واژه‌ای که با شوا شروع می‌شود
    answer: about
    why: حرف `a` در اول این واژه شوا است.
  - topic: syllables
    difficulty: 1
    translate: من شکلات دوست دارم.
    hint: پس از نوشتن، جمله را بلند بگویید و هجاها را بشمارید.
    answer: I (like|love) <(chocolate|chocolates)>.
    why: واژهٔ `chocolate` دو هجا دارد.
  - topic: syllables
    translate: این واژه سه هجا دارد.
    answer:
      - This word (has|has got) three <syllables>.
      - There are three <syllables> in this word.
    why: هجا `syllable` است و پس از عدد جمع می‌شود.
  - topic: stress
    difficulty: 1
    translate: هتل ما کوچک است.
    hint: بلند بگویید و به تکیهٔ اسم دقت کنید.
    answer: Our <hotel> is (small|little).
    why: تکیهٔ `hotel` روی هجای دوم است.
  - topic: stress
    translate: اسمم را فراموش نکن.
    hint: فعل این جمله تکیهٔ دوم دارد.
    answer: Don't <forget> my name.
    why: این فعل `for-GET` خوانده می‌شود.
  - topic: stress
    translate: پنجاه دانشجو اینجا هستند.
    hint: عدد این جمله تکیهٔ اول دارد.
    answer:
      - <Fifty> students are here.
      - There are <fifty> students here.
    why: عدد `fifty` تکیهٔ اول دارد و `fifteen` تکیهٔ دوم.
  - topic: stress
    difficulty: 3
    translate: این واژه را چطور تلفظ می‌کنید؟
    answer:
      - How (do|would) you <(pronounce|say)> this word?
      - How is this word <pronounced>?
    why: فعل `pronounce` تکیهٔ دوم دارد.
  - topic: schwa
    translate: خواهرم دکتر است.
    hint: هر دو اسم با شوا تمام می‌شوند.
    answer: My sister is a <doctor>.
    why: پایان `sister` و `doctor` با دو املا یک صدا دارد.
  - topic: schwa
    difficulty: 3
    translate: من یک رایانهٔ جدید لازم دارم.
    hint: اسم این جمله دو شوا دارد.
    answer: I need a new <computer>.
    why: هجای اول و آخر `computer` ضعیف است.
  - topic: stress
    write: از میان `doctor`، `hotel` و `water` واژه‌ای را که تکیهٔ دوم دارد پیدا کنید و با آن جمله‌ای دست‌کم پنج‌واژه‌ای بنویسید.
    needs: |
      (hotel|hotels) = واژه‌ای که تکیهٔ دوم دارد
    min_words: 5
    answer:
      - We stayed in a nice hotel.
      - The hotel is near the sea.
    why: فقط `hotel` تکیهٔ دوم دارد.
  - topic: syllables
    write: از میان `teacher`، `hospital` و `name` واژهٔ سه‌هجایی را پیدا کنید و با آن و فعل `work` یک جمله بنویسید.
    needs: |
      (hospital|hospitals) = واژهٔ سه‌هجایی
      (work|works|worked|working) = فعل `work`
    min_words: 5
    answer:
      - My aunt works in a hospital.
      - I want to work at the hospital.
    why: واژهٔ `hospital` سه هجا دارد.
  - topic: schwa
    write: از میان `ask`، `agree` و `answer` فعلی را که با شوا شروع می‌شود پیدا کنید و با آن و `with` یک جمله بنویسید.
    needs: |
      (agree|agrees|agreed) ... with WORD = فعلی که با شوا شروع می‌شود، همراه `with`
    min_words: 4
    answer:
      - We agree with our teacher.
      - My friend agrees with me.
    why: هجای اول `agree` بی‌تکیه است.
  - topic: stress
    audio: The ticket is sixty dollars.
    choose: بلیت چند دلار است؟
    options: شصت | شانزده | شش
    answer: شصت
    why: تکیه روی هجای اول بود و پایان واژه کوتاه.
  - topic: syllables
    audio: tomorrow
    choose: واژه‌ای که شنیدید چند هجا داشت؟
    options: دو | سه | چهار
    answer: سه
    why: واژهٔ `tomorrow` سه هجا دارد.
  - topic: schwa
    audio: We talked about an hour ago.
    fill: We talked about an hour ___.
    hint: واژهٔ آخر را بنویسید.
    answer: ago
    why: این واژه با شوا شروع می‌شود.
