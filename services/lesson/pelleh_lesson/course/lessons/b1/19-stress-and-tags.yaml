title: ضرب‌آهنگ جمله و «مگر نه؟»
stage: دقیق‌تر گفتن و شنیدن
objective: می‌توانم واژه‌های تکیه‌دار و شکل‌های ضعیف را در جمله تشخیص بدهم و پرسش تأییدی را با آهنگ درست بسازم.
topics:
  stress: تکیهٔ جمله
  weak-forms: شکل‌های ضعیف
  tags: پرسش‌های تأییدی و آهنگ آن‌ها
skills: [pronunciation, listening, speaking]
goals: [everyday, work]
builds_on: b1-04
methods:
  - kind: contrast
    explanation: |
      در فارسی هجاها تقریباً هم‌اندازه‌اند و واکه‌ها روشن می‌مانند. انگلیسی ضرب دارد: واژه‌های معنادار، یعنی اسم، فعل اصلی، صفت، قید، واژهٔ پرسشی و منفی‌ها، قوی ادا می‌شوند و واژه‌های دستوری میانشان فشرده می‌شوند.

      واکهٔ این واژه‌های کوچک به صدای کوتاه و شُلِ `/ə/` تبدیل می‌شود: `to` می‌شود `/tə/`، `of` می‌شود `/əv/`، `and` می‌شود `/ən/` و `can` می‌شود `/kən/`. `for`، `at` و `was` هم همین‌طورند. در پایان جمله شکل قوی برمی‌گردد. `can't` همیشه قوی است و از همین راه از `can` شناخته می‌شود. برای اصلاح حرف کسی، ضرب اصلی را روی واژهٔ درست بگذارید.

      فارسی برای تأیید گرفتن یک «مگر نه؟» دارد، ولی انگلیسی آن را هر بار از نو می‌سازد: فعل کمکی جمله را با ضمیر تکرار کنید و مثبت و منفی را برعکس کنید. اگر فعل کمکی یا `be` ندارید، `do`، `does` یا `did` بیاورید.

      اگر مطمئنید و فقط همراهی می‌خواهید، صدا را در این دنباله **پایین** بیاورید. اگر واقعاً نمی‌دانید، **بالا** ببرید.
    examples: |
      I went to the bank. = به بانک رفتم.
      We had bread and cheese. = نان و پنیر خوردیم.
      I can sing, but I can't dance. = می‌توانم بخوانم، ولی نمی‌توانم برقصم.
      It's cold, isn't it? = سرد است، مگر نه؟
      You don't eat fish, do you? = ماهی نمی‌خورید، نه؟
      She called, didn't she? = او زنگ زد، مگر نه؟
    practice:
      - choose: در `Put it on the shelf` کدام دو واژه قوی‌اند؟
        options: put, shelf | it, on | on, the
        answer: put, shelf
        why: فعل اصلی و اسم ضرب می‌گیرند.
      - choose: در `a piece of cake` کدام واژه ضعیف است؟
        options: of | piece | cake
        answer: of
        why: حرف اضافه فشرده می‌شود.
      - fill: They are late, ___ they?
        answer: aren't
        why: جملهٔ مثبت دنبالهٔ منفی می‌گیرد.
      - fill: He can't hear us, ___ he?
        answer: can
        why: جملهٔ منفی دنبالهٔ مثبت می‌گیرد.
    summary: واژه‌های معنادار را قوی و واژه‌های دستوری را کوتاه بگویید. دنبالهٔ تأییدی فعل کمکی را برعکس تکرار می‌کند.
  - kind: task
    passage: |
      Ava: LOVELY PARTY, isn't it? = آوا: مهمانی خوبی است، مگر نه؟
      Tom: Yes! You WORK with SARA, don't you? = تام: بله! شما با سارا کار می‌کنید، مگر نه؟
      Ava: No, I STUDY with Sara. = آوا: نه، با سارا درس می‌خوانم.
      Tom: Can I GET you a GLASS of JUICE? = تام: یک لیوان آب‌میوه برایتان بیاورم؟
      Ava: Thanks, but I CAN'T STAY. I NEED to CATCH a TRAIN. = آوا: ممنون، ولی نمی‌توانم بمانم. باید به قطار برسم.
    explanation: |
      می‌خواهید در مهمانی سر صحبت را باز کنید و طبیعی به گوش برسید. گفت‌وگو را بلند بخوانید و روی هر واژه‌ای که با حروف بزرگ آمده، یک بار روی میز بزنید. این‌ها اسم، فعل اصلی، صفت و منفی‌اند و پیام را می‌رسانند.

      **دور اول:** فقط واژه‌های درشت را بگویید. معنا هنوز پیداست. در خط سوم تنها یک ضرب هست، چون آوا همان واژه را اصلاح می‌کند.

      **دور دوم:** واژه‌های کوچک را میان ضربه‌ها جا بدهید، بی‌آن‌که کند شوید. ناچار `to`، `of`، `and`، `for`، `at`، `was` و `can` را با واکهٔ خنثای `/ə/` می‌گویید. این شکل ضعیف است. فقط در پایان جمله، مثل `Yes, I can`، کامل ادا می‌شوند. `can't` هرگز ضعیف نمی‌شود.

      **دور سوم:** «مگر نه؟» را اضافه کنید. فعل کمکی و ضمیر را تکرار کنید؛ پس از جملهٔ مثبت منفی، و پس از منفی مثبت. تام فعل کمکی نداشت و `don't` آورد؛ در گذشته `didn't` می‌آورد. آوا مطمئن است و صدایش پایین می‌رود، ولی تام شک دارد و صدایش بالا می‌رود.
    examples: |
      The food is great, isn't it? = غذا عالی است، مگر نه؟
      We haven't met, have we? = همدیگر را ندیده‌ایم، نه؟
      Your brother plays chess, doesn't he? = برادرتان شطرنج بازی می‌کند، مگر نه؟
      You will come again, won't you? = باز هم می‌آیید، مگر نه؟
      This is for your mother. = این برای مادرتان است.
      I was at the door. = دم در بودم.
    practice:
      - fill: You know Tom, ___ you?
        answer: don't
        why: حال ساده دنباله‌ای با `do` می‌گیرد.
      - choose: صدای گوینده روی `isn't it` پایین می‌رود. او چه حالی دارد؟
        options: مطمئن است | شک دارد | نشنیده است
        answer: مطمئن است
        why: آهنگ افتان فقط همراهی می‌خواهد.
      - choose: در `Time for lunch` کدام واژه با واکهٔ خنثی می‌آید؟
        options: for | time | lunch
        answer: for
        why: حرف اضافه ضرب نمی‌گیرد.
      - translate: آماده‌ای، مگر نه؟
        hint: با دنبالهٔ تأییدی
        answer: You are ready, <aren't you>?
        why: "`are` به شکل منفی تکرار می‌شود."
    summary: روی واژه‌های اصلی ضرب بزنید و بقیه را میانشان جا بدهید. دنبالهٔ افتان یعنی اطمینان و خیزان یعنی پرسش واقعی.
mistakes: |
  You like tea, isn't it? = You like tea, don't you? = «مگر نه؟» در فارسی برای همهٔ جمله‌ها یکی است.
  Ali is here, isn't Ali? = Ali is here, isn't he? = فارسی چنین دنباله‌ای ندارد و ضمیر فراموش می‌شود.
  I WANT TO GO TO THE PARK. = I WANT to GO to the PARK. = در فارسی واکه‌ها ضعیف نمی‌شوند و همهٔ واژه‌ها پررنگ ادا می‌شوند.
flashcards: |
  sentence stress = تکیهٔ جمله = Sentence stress shows the key words.
  weak form = شکل ضعیف = Small words often have a weak form.
  question tag = دنبالهٔ تأییدی = Add a question tag at the end.
  beat = ضرب = Clap on each beat.
  rising voice = صدای خیزان = A rising voice asks a real question.
  falling voice = صدای افتان = A falling voice sounds sure.
  isn't it? = مگر نه؟ (پس از جمله با «است») = It's a long way, isn't it?
  don't you? = مگر نه؟ (پس از فعل حال ساده با «شما») = You drive, don't you?
  small talk = گپ کوتاه = We made small talk about the weather.
  a cup of tea = یک فنجان چای = I'd love a cup of tea.
pairs: |
  can = can't
  of = off
