title: اهل کجا هستید؟
stage: من و اطرافیانم
objective: می‌توانم با فعل `be` جملهٔ منفی و سؤال بسازم و دربارهٔ کشور افراد بپرسم و جواب بدهم.
topics:
  negatives: منفی کردن با `not`
  questions: سؤال و جواب کوتاه
  countries: کشورها و ملیت‌ها
skills: [grammar, speaking, vocabulary]
goals: [everyday, travel, emigration]
methods:
  - kind: contrast
    explanation: |
      در فارسی «آماده‌ای» را فقط با آهنگ صدا سؤالی می‌کنیم. انگلیسی جای دو کلمه را عوض می‌کند: `You are ready` می‌شود `Are you ready?` برای منفی هم «نیست» یک کلمهٔ تازه نیست؛ فقط **بعد از** فعل `not` می‌گذاریم: `I am not ready.`

      شکل کوتاه منفی‌ها `isn't` و `aren't` است. برای «من» فقط `I'm not` داریم.

      ما در جواب می‌گوییم «بله» یا «نه». انگلیسی‌زبان‌ها معمولاً ضمیر و فعل را هم می‌آورند: `Yes, I am` یا `No, she isn't`. جواب مثبت را کوتاه نمی‌کنیم؛ `Yes, I'm` غلط است.

      در «اهل کجایی؟» کلمهٔ پرسشی وسط جمله است، ولی `where` (کجا) همیشه اول می‌آید و `from` (اهلِ، از) آخر: `Where are you from?`

      دو جور جواب می‌دهیم: `from` با نام کشور، مثل `from Iran`، یا ملیت بدون `from`، مثل `Iranian`. فارسی ملیت را همیشه با «ی» می‌سازد، ولی در انگلیسی هر کدام را جدا یاد بگیرید. کشور و ملیت هر دو با حرف بزرگ شروع می‌شوند.
    examples: |
      I am not a doctor. = من پزشک نیستم.
      He isn't here. = او اینجا نیست.
      Are you tired? = خسته‌ای؟
      Is she from Canada? Yes, she is. = او اهل کاناداست؟ بله.
      Where are they from? = آن‌ها اهل کجا هستند؟
      We aren't German. = ما آلمانی نیستیم.
    practice:
      - fill: Kian is ___ a pilot.
        hint: جمله را منفی کنید
        answer: not
        why: کلمهٔ `not` بعد از فعل می‌آید.
      - choose: شکل سؤالی `It is hot` کدام است؟
        options: Is it hot? | Is hot it? | It hot is?
        answer: Is it hot?
        why: فعل و فاعل جا عوض می‌کنند.
      - fill: Is Tom a cook? Yes, he ___.
        answer: is
        why: در جواب کوتاه همان فعل تکرار می‌شود.
      - translate: من اهل چین هستم.
        answer:
          - I am <from> China.
          - I am Chinese.
        why: پیش از نام کشور `from` می‌آید.
    summary: برای منفی `not` را بعد از فعل بگذارید و برای سؤال فعل را پیش از فاعل ببرید. `from` با نام کشور می‌آید، نه با ملیت.
  - kind: discovery
    passage: |
      Anna: Are you from Turkey? = آنا: شما اهل ترکیه هستید؟
      Omid: No, I'm not. I am from Iran. Where are you from? = امید: نه. اهل ایرانم. شما اهل کجایید؟
      Anna: I am from Germany. Is Leila Iranian? = آنا: اهل آلمانم. لیلا ایرانی است؟
      Omid: Yes, she is. Are Ben and Kate German? = امید: بله. بن و کیت آلمانی‌اند؟
      Anna: No, they aren't. They are not from Germany. = آنا: نه. آن‌ها اهل آلمان نیستند.
    explanation: |
      دو مسافر در فرودگاه حرف می‌زنند. علامت‌های سؤال را پیدا کنید و به اول آن جمله‌ها نگاه کنید: `Are you` و `Is Leila`. فعل جلوتر از فاعل آمده است! پس شنونده از همان کلمهٔ اول می‌فهمد که سؤال می‌کنید؛ برخلاف فارسی، آهنگ صدا کافی نیست.

      کدام سؤال فرق دارد؟ `Where are you from?` یعنی «اهل کجایید؟». اینجا `where` (کجا) حتی از فعل هم جلوتر نشسته است.

      حالا جواب‌ها را ببینید. امید فقط «بله» نگفت؛ گفت `Yes, she is`، یعنی ضمیر و فعل کامل را آورد. در جواب‌های منفی چه کلمه‌ای هست؟ `not`، درست بعد از فعل. گاهی هم به فعل می‌چسبد: `aren't` همان `are not` است و `isn't` همان `is not`.

      آخر، `from Iran` را با `Iranian` مقایسه کنید. نام کشور `from` می‌خواهد و ملیت نمی‌خواهد، درست مثل «اهل ایران» و «ایرانی». هر دو حرف اول بزرگ دارند.
    examples: |
      Is he a student? = او دانشجو است؟
      Are they busy? No, they aren't. = سرشان شلوغ است؟ نه.
      It is not a fish. = آن ماهی نیست.
      I'm not Canadian. = من کانادایی نیستم.
      Where is Sam from? = سام اهل کجاست؟
      She is from England. = او اهل انگلستان است.
    practice:
      - fill: ___ you a nurse?
        hint: شکل درست `be`
        answer: Are
        why: سؤال با فعلِ `you` شروع می‌شود.
      - choose: Dara is from ___.
        options: Iran | Iranian | German
        answer: Iran
        why: بعد از `from` نام کشور می‌آید.
      - fill: Are they young? No, they are ___.
        answer: not
        why: جواب منفی `not` می‌خواهد.
      - translate: رضا کجاست؟
        answer: Where <is> Reza?
        why: اول `where`، بعد فعل و بعد فاعل.
    summary: سؤال با فعل یا با `where` شروع می‌شود. جواب کوتاه ضمیر و فعل دارد و منفی با `not` ساخته می‌شود.
mistakes: |
  Where you are from? = Where are you from? = در سؤال فارسی جای فعل و فاعل عوض نمی‌شود.
  I not am busy. = I am not busy. = «نـ» فارسی اولِ فعل می‌آید، ولی `not` بعد از فعل.
  I am from Iranian. = I am from Iran. = «اهل ایرانم» و «ایرانی‌ام» با هم قاطی شده‌اند.
flashcards: |
  from = از، اهلِ = I am from Shiraz.
  where = کجا = Where is the map?
  country = کشور = Iran is a big country.
  Iranian = ایرانی = Shirin is Iranian.
  Canada = کانادا = Jack is from Canada.
  Canadian = کانادایی = Is Kate Canadian?
  Germany = آلمان = Is Ben from Germany?
  German = آلمانی = The pilot is German.
  England = انگلستان = Tom isn't from England.
  English = انگلیسی = The teacher is English.
  China = چین = The cup is from China.
  Chinese = چینی = The doctor is Chinese.
  Turkey = ترکیه = They are not from Turkey.
  married = متأهل = Omid is not married.
  hungry = گرسنه = The dog is hungry.
  late = دیر، دیرکرده = Sorry, I am late.
