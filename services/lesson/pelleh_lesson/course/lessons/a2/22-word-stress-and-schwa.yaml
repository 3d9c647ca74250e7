title: تکیهٔ واژه و صدای ضعیف
stage: انگلیسیِ طبیعی‌تر
objective: می‌توانم هجاهای واژه‌های پرکاربرد را بشمارم، هجای تکیه‌دار را مشخص کنم و صدای ضعیف «شوا» را در آن‌ها پیدا کنم.
topics:
  syllables: شمردن هجاها
  stress: جای تکیه
  schwa: صدای ضعیف شوا
skills: "[pronunciation, listening]"
goals: "[everyday, work, study]"
builds_on: a2-04
methods:
  - kind: contrast
    explanation: |
      در فارسی تکیهٔ اسم‌ها معمولاً روی هجای آخر است: دک**تر**، مع**لم**. در انگلیسی هر واژه جای تکیهٔ خودش را دارد و آن هجا بلندتر و کشیده‌تر است. ما آن را با حروف بزرگ نشان می‌دهیم: `DOC-tor`.

      بیشتر اسم‌ها و صفت‌های دوهجایی تکیهٔ اول دارند: `TEA-cher`، `WA-ter`، `HAP-py`. بسیاری از فعل‌ها تکیهٔ دوم دارند: `be-GIN`، `for-GET`، `a-GREE`. اسم `ho-TEL` استثناست. پیش از `-tion` همیشه تکیه می‌آید: `in-for-MA-tion`. وام‌واژه‌ها بیشتر فریبمان می‌دهند: `com-PU-ter`، `IN-ter-net`، `ba-NA-na`. عددها را هم جدا کنید: `fif-TEEN` و `FIF-ty`.

      تفاوت دوم این است که ما همهٔ واکه‌ها را روشن می‌گوییم، ولی انگلیسی واکهٔ بی‌تکیه را اغلب به صدایی کوتاه و شل تبدیل می‌کند، چیزی میان «اَ» و «اِ». نامش **شوا** است. آن را در اول `about`، آخر `doctor` و دو طرف `banana` می‌شنوید.

      هجا را با گوش بشمارید، نه با حروف: `e` پایانی معمولاً خوانده نمی‌شود و `chocolate` فقط دو هجا دارد.
    examples: |
      My teacher is happy. = معلمم خوشحال است.
      The doctor is at the hotel. = دکتر در هتل است.
      Don't forget the water. = آب را فراموش نکنید.
      I'd like a banana. = یک موز می‌خواهم.
      The computer has no internet. = رایانه اینترنت ندارد.
      We need information about the station. = دربارهٔ ایستگاه اطلاعات لازم داریم.
    practice:
      - choose: تکیهٔ `water` کجاست؟
        options: هجای اول | هجای دوم | هر دو یکسان
        answer: هجای اول
        why: بیشتر اسم‌های دوهجایی تکیهٔ اول دارند.
      - choose: واژهٔ `internet` چند هجا دارد؟
        options: دو | سه | چهار
        answer: سه
        why: سه صدای واکه می‌شنوید.
      - choose: شوا در `doctor` کجاست؟
        options: هجای اول | هجای دوم | هیچ‌کدام
        answer: هجای دوم
        why: شوا در هجای بی‌تکیه می‌آید.
      - fill: Classes ___ at eight.
        hint: شروع می‌شوند؛ فعل دوهجایی با تکیهٔ دوم
        answer: begin
        why: این فعل `be-GIN` خوانده می‌شود.
    summary: تکیه را از روی عادت فارسی به آخر نبرید. یک هجا را قوی بگویید و بگذارید بقیه ضعیف شوند.
  - kind: task
    explanation: |
      یک دفترچهٔ آهنگ برای واژه‌ها بسازید. دستتان را زیر چانه بگذارید و واژه را بگویید؛ هر بار که چانه پایین می‌آید یک هجاست. `name` یک هجا دارد و `chocolate` دو تا. بعد گوش بدهید و روی قوی‌ترین هجا دست بزنید.

      **واژه‌ها را بر اساس آهنگ بچینید:**

      - «**دام**‌دا»، بیشتر اسم‌ها و صفت‌ها: `doctor`، `teacher`، `water`، `happy`، `fifty`
      - «دا**دام**»، بسیاری از فعل‌ها: `begin`، `forget`، `agree`؛ و نیز `hotel`، `about` و `fifteen`
      - «**دام**‌دادا»: `internet`، `hospital`
      - «دا**دام**‌دا»: `banana`، `computer`

      واژه‌های `-tion` را جدا بنویسید؛ ضربه درست پیش از این پسوند می‌افتد، مثل `information`.

      **هجاهای ضعیف را شل کنید.** دهانتان را نیمه‌باز و بی‌حرکت نگه دارید و صدای کوتاهی بدهید. این **شوا** است که فارسی ندارد. در هجای اول `about` و `computer`، هجای آخر `teacher` و هر دو «دا»ی `banana` همین صدا را بگذارید، املا هر چه باشد.

      در پایان صدایتان را ضبط کنید و ببینید ضربه بی‌اختیار به آخر واژه نرفته باشد.
    examples: |
      I agree with my sister. = با خواهرم موافقم.
      The hospital is open. = بیمارستان باز است.
      Is it fifteen or fifty? = پانزده است یا پنجاه؟
      This chocolate is a present. = این شکلات هدیه است.
      The police arrived today. = پلیس امروز رسید.
      I have a question about the lesson. = دربارهٔ درس سؤالی دارم.
    practice:
      - choose: کدام واژه آهنگ «دادام» با ضربهٔ دوم دارد؟
        options: about | happy | teacher
        answer: about
        why: هجای اولش ضعیف است.
      - choose: واژهٔ `name` چند ضرب دارد؟
        options: یک | دو | سه
        answer: یک
        why: حرف `e` پایانی خوانده نمی‌شود.
      - choose: در `hospital` روی کدام هجا دست می‌زنید؟
        options: اول | دوم | سوم
        answer: اول
        why: این واژه `HOS-pi-tal` خوانده می‌شود.
      - fill: Yes, I ___ with that.
        hint: موافقم؛ با شوا شروع می‌شود.
        answer: agree
        why: حرف اول این فعل ضعیف است.
    summary: هجاها را بشمارید، روی هجای قوی دست بزنید و واکه‌های ضعیف را شوا بگویید.
mistakes: |
  doc-TOR = DOC-tor = تکیهٔ اسم در فارسی روی هجای آخر است.
  com-pu-TER = com-PU-ter = وام‌واژه را با آهنگ فارسی‌اش می‌گوییم.
  cho-co-LATE = CHOC-late = همهٔ حروف را مثل «شکلات» می‌خوانیم.
flashcards: |
  syllable = هجا، بخش = This word has one syllable.
  word stress = تکیهٔ واژه = Listen for the word stress.
  weak sound = صدای ضعیف = The first letter is a weak sound.
  pronounce = تلفظ کردن (تکیهٔ دوم) = How do you pronounce it?
  begin = شروع کردن (تکیهٔ دوم) = Let's begin.
  decide = تصمیم گرفتن (تکیهٔ دوم) = You decide.
  police = پلیس (تکیهٔ دوم، با شوا در اول) = Call the police.
  internet = اینترنت (تکیهٔ اول) = The internet is slow.
  conversation = گفت‌وگو (تکیهٔ سوم) = We had a long conversation.
  important = مهم (تکیهٔ دوم) = Sleep is important.
pairs: |
  thirteen = thirty
  fourteen = forty
  sixteen = sixty
  eighteen = eighty
