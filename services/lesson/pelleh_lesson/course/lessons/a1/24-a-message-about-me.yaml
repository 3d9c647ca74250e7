title: پیامی دربارهٔ خودم
stage: امروز، دیروز و پیام من
objective: می‌توانم پیامی چهار یا پنج‌جمله‌ای دربارهٔ خودم با `and`، `but` و `because` و با حرف بزرگ و نقطهٔ درست بنویسم.
topics:
  linkers: وصل کردن با `and`، `but` و `because`
  punctuation: حرف بزرگ، نقطه و علامت سؤال
  message: بخش‌های یک پیام کوتاه
skills: [writing, reading]
goals: [everyday, study, work, emigration]
methods:
  - kind: task
    passage: |
      Dear Kate, = کیت عزیز،
      My name is Shirin, and I am from Iran. = اسم من شیرین است و اهل ایرانم.
      I like my job, but it is difficult. = شغلم را دوست دارم، ولی سخت است.
      I am learning English because I want to travel. = دارم انگلیسی یاد می‌گیرم، چون می‌خواهم سفر کنم.
      What is your hobby? Please write soon. = سرگرمی تو چیست؟ لطفاً زود بنویس.
      Best wishes, Shirin = با بهترین آرزوها، شیرین
    explanation: |
      می‌خواهید برای یک هم‌کلاسی خارجی پیام بنویسید. با `Dear` یا `Hi` و نام او شروع کنید، چند جمله دربارهٔ خودتان بنویسید و با `Best wishes` یا `See you soon` و نام خودتان تمام کنید.

      **قدم اول: جمله‌های کوتاه بنویسید.** نام، شهر، شغل و سرگرمی. هر جمله فاعل و فعل خودش را داشته باشد.

      **قدم دوم: بعضی را دوتادوتا وصل کنید.** اگر جملهٔ دوم چیزی اضافه می‌کند `and` بگذارید. اگر خلاف انتظار است `but`. اگر جوابِ «چرا؟» (`Why?`) است `because`. بعد از `because` باز هم فاعل و فعل لازم است.

      **قدم سوم: یک سؤال بپرسید** تا او بهانه‌ای برای جواب داشته باشد.

      **قدم چهارم: بازخوانی کنید.** آخر هر جمله نقطه یا علامت سؤال هست؟ ویرگول برای جدا کردن دو جملهٔ کامل کافی نیست. بعد حرف‌های بزرگ را بررسی کنید: اول جمله، کلمهٔ `I`، نام آدم‌ها، شهرها، کشورها، زبان‌ها، روزها و ماه‌ها. فصل‌ها و شغل‌ها حرف بزرگ نمی‌خواهند.
    examples: |
      Hi Tom, = سلام تام،
      I am a nurse, and I live in Sari. = پرستارم و در ساری زندگی می‌کنم.
      I can read English, but I can't speak it well. = می‌توانم انگلیسی بخوانم، ولی نمی‌توانم خوب صحبت کنم.
      I like Friday because I am free. = جمعه را دوست دارم، چون وقتم آزاد است.
      My ~favorite/favourite~ food is fish. = غذای محبوبم ماهی است.
      See you soon! = به امید دیدار!
    practice:
      - choose: My room is small, ___ it is nice.
        options: but | because | why
        answer: but
        why: بخش دوم خلاف انتظار است.
      - fill: I am happy ___ it is my birthday.
        hint: «چون»
        answer: (because|as|since)
        why: دلیل با `because` می‌آید.
      - choose: در جملهٔ `We study english here` کدام کلمه حرف بزرگ لازم دارد؟
        options: english | study | here
        answer: english
        why: نام زبان با حرف بزرگ شروع می‌شود.
      - translate: علی عزیز،
        answer: <Dear> Ali,
        why: کلمهٔ `Dear` پیش از نام می‌آید.
    summary: سلام، چند جمله دربارهٔ خودتان، یک سؤال و خداحافظی بنویسید. آخر سر نقطه‌ها و حرف‌های بزرگ را بررسی کنید.
  - kind: contrast
    explanation: |
      در فارسی می‌شود چند جمله را با ویرگول پشت هم آورد: «دانشجو هستم، در قم زندگی می‌کنم، دو برادر دارم». در انگلیسی هر فکرِ کامل یا با **نقطه** تمام می‌شود یا با یک کلمهٔ ربط به بعدی می‌چسبد: `and` (و)، `but` (ولی)، `because` (چون).

      ما می‌گوییم «چون خسته‌ام» و فاعل را نمی‌آوریم، ولی بعد از `because` فاعل لازم است: `because I am tired`. «چرا» هم کلمهٔ دیگری است، `why`، و فقط برای پرسیدن.

      خط فارسی حرف بزرگ ندارد، پس باید آگاهانه دنبالش بگردید:

      - اول هر جمله و کلمهٔ `I`
      - نام آدم، شهر و کشور
      - زبان و ملیت
      - روز هفته و ماه، ولی نه فصل و شغل

      علامت سؤال و ویرگول انگلیسی هم رو به طرف دیگرند و به کلمهٔ قبل می‌چسبند.

      پیام فارسی با احوال‌پرسی و تعارفِ طولانی شروع می‌شود. در انگلیسی `Dear Ben` یا `Hi Ben` کافی است؛ دقت کنید «عزیز» پیش از نام می‌آید. به جای «قربانت» هم `Best wishes` یا `See you soon` و بعد نامتان را بنویسید.
    examples: |
      I am a student. I live in Qom. = دانشجو هستم، در قم زندگی می‌کنم.
      I have a brother and a sister. = یک برادر و یک خواهر دارم.
      Tehran is big, but my town is small. = تهران بزرگ است، ولی شهر من کوچک است.
      I am at home because I am sick. = در خانه‌ام، چون بیمارم.
      Why do you like it? = چرا دوستش داری؟
      On Monday I have a German class. = دوشنبه کلاس آلمانی دارم.
    practice:
      - choose: I want to sleep because ___ tired.
        options: I am | am | is
        answer: I am
        why: بعد از `because` فاعل و فعل می‌آید.
      - fill: Kian has a car, ___ he can't drive.
        hint: «ولی»
        answer: (but|yet)
        why: تضاد را با `but` نشان می‌دهیم.
      - fill: My birthday is in ___.
        hint: «ژوئن»؛ به حرف اول دقت کنید
        answer: June
        exact: true
        why: نام ماه حرف بزرگ دارد.
      - choose: به جای «قربانت» در پایان پیام چه می‌نویسیم؟
        options: Best wishes | Excuse me | Good morning
        answer: Best wishes
        why: این عبارت پایان رایج پیام است.
    summary: به جای ویرگول‌های پشت سر هم، نقطه یا کلمهٔ ربط بگذارید. نام‌ها، زبان‌ها، روزها و ماه‌ها حرف بزرگ دارند.
mistakes: |
  I am Omid, I am a cook, I live in Rasht. = I am Omid. I am a cook, and I live in Rasht. = در فارسی جمله‌ها را با ویرگول پشت هم می‌آوریم.
  i speak persian. = I speak Persian. = خط فارسی حرف بزرگ ندارد.
  I like it because is easy. = I like it because it is easy. = در «چون آسان است» فاعل نمی‌آید.
flashcards: |
  but = ولی = It is sunny but cold.
  because = چون = I walk because I don't have a car.
  why = چرا = Why are you sad?
  dear = عزیز (آغاز نامه) = Dear Anna, how are you?
  best wishes = با بهترین آرزوها (پایان پیام) = Best wishes, Omid
  see you soon = به امید دیدار = Goodbye, and see you soon!
  message = پیام = Thank you for your message.
  job = شغل = Ben has a new job.
  hobby = سرگرمی = My hobby is music.
  ~favorite/favourite~ = محبوب، مورد علاقه = Green is my ~favorite/favourite~ ~color/colour~.
  town = شهر کوچک = Our town is near Rasht.
  language = زبان = How many languages do you speak?
  interesting = جالب = Your job is interesting.
  about = دربارهٔ = Please write about your family.
