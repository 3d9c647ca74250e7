title: در مطب و داروخانه
stage: زندگی روزمره
objective: می‌توانم وقت دکتر بگیرم، ناراحتی‌ام را توضیح بدهم و دستور مصرف دارو را بفهمم.
topics:
  symptoms: گفتن درد و نشانه‌ها
  visit: وقت گرفتن و گفت‌وگو با پزشک
  pharmacy: نسخه و دستور مصرف دارو
skills: "[speaking, vocabulary]"
goals: "[everyday, travel, emigration]"
builds_on: a2-12
methods:
  - kind: task
    passage: |
      Laleh: I'd like to make an appointment, please. = لاله: می‌خواهم وقت بگیرم، لطفاً.
      Doctor: Come in. What's the matter? = پزشک: بفرمایید. مشکل چیست؟
      Laleh: I have a sore throat and a fever, and my back hurts. = لاله: گلودرد و تب دارم و کمرم درد می‌کند.
      Doctor: When did it start? Are you allergic to anything? = پزشک: کی شروع شد؟ به چیزی حساسیت دارید؟
      Laleh: On Sunday. No, I'm not. = لاله: یکشنبه. نه، ندارم.
      Doctor: Here is your prescription. Take one tablet twice a day, after meals. = پزشک: این نسخه‌تان. روزی دو بار، بعد از غذا یک قرص بخورید.
    explanation: |
      نقش لاله را با صدای بلند بازی کنید. برای یک ویزیت چهار کار لازم است: وقت بگیرید، مشکل را بگویید، به سؤال‌ها جواب بدهید و دستور دارو را بفهمید.

      **وقت بگیرید.** نوبت پزشک `appointment` است و با `make` می‌آید.

      **مشکل را بگویید.** در پاسخ `What's the matter?` با `I have a` شروع کنید و ادامه بدهید: `headache` (سردرد)، `toothache` (دندان‌درد)، `cough` (سرفه)، `fever` (تب) یا `sore throat` (گلودرد). یا به عضو اشاره کنید و `hurts` بگویید. برای سرگیجه بگویید `I feel dizzy`.

      **جواب بدهید.** پزشک زمان شروع و حساسیت را می‌پرسد. پاسخ دومی را از پیش آماده کنید: `I'm allergic to` و نام آن چیز.

      **به داروخانه بروید.** در `pharmacy` نسخه (`prescription`) را بدهید یا بپرسید `Do you have anything for a cough?` با `How often` تعداد دفعات را بپرسید و پاسخ را تکرار کنید تا مطمئن شوید: چند `tablet`، چند بار در روز، پیش از غذا یا پس از آن.
    examples: |
      I have a headache. = سردرد دارم.
      My knee hurts. = زانویم درد می‌کند.
      I feel dizzy. = سرم گیج می‌رود.
      I'm allergic to nuts. = به آجیل حساسیت دارم.
      Do you have anything for a cough? = چیزی برای سرفه دارید؟
      How often should I take it? = هر چند وقت یک بار باید مصرفش کنم؟
    practice:
      - choose: I ___ a toothache.
        options: have | am | hurt
        answer: have
        why: نام درد با `have` می‌آید.
      - fill: My ear ___.
        hint: درد می‌کند
        answer: (hurts|aches|is hurting)
        why: فاعل مفرد است و فعل `-s` می‌گیرد.
      - choose: لاله روزی چند قرص می‌خورد؟
        options: دو | یک | سه
        answer: دو
        why: روزی دو بار و هر بار یک قرص.
      - fill: Can I make an ___ for Monday?
        hint: نوبت
        answer: appointment
        why: نوبت پزشک `appointment` است.
    summary: مشکل را با `I have a` یا `hurts` بگویید، حساسیتتان را اعلام کنید و دستور دارو را تکرار کنید.
  - kind: rule
    explanation: |
      بیشتر ناراحتی‌ها را با سه الگو می‌توانید بگویید: `have` با نام ناراحتی، نام عضو با `hurt`، و `feel` با صفت. «درد می‌کند» یک واژه است و «کردن» آن ترجمه نمی‌شود.

      - **الگوی اول:** برخلاف «تب دارم»، `a` لازم است: `a fever`، `a cough`، `a sore throat`. پسوند `-ache` («ایک») یعنی درد: `a headache`، `a toothache`.
      - **الگوی دوم:** عضو با `my` می‌آید. مفرد `hurts` می‌گیرد و جمع `hurt`.
      - **الگوی سوم:** `feel dizzy` (سرگیجه داشتن) و `feel better`. حساسیت هم صفت است و فعل «بودن» می‌خواهد: `be allergic to`.

      سه اسم را از هم جدا نگه دارید: `appointment` نوبت است، `prescription` نسخه و `pharmacy` داروخانه. پزشک با `What's the matter?` مشکل را می‌پرسد و با `When did it start?` زمانش را. دارو را با `something for` یا `anything for` و نام ناراحتی بخواهید.

      دستور دارو ترتیب ثابتی دارد: `take`، تعداد قرص (`tablet`)، دفعات (`three times a day`) و زمان (`before meals` یا `after meals`).
    examples: |
      She has a fever. = او تب دارد.
      My feet hurt. = پاهایم درد می‌کند.
      Do you feel better today? = امروز حالتان بهتر است؟
      I have an appointment at four. = ساعت چهار نوبت دارم.
      I need something for a sore throat. = چیزی برای گلودرد لازم دارم.
      Take two tablets before meals. = پیش از غذا دو قرص بخورید.
    practice:
      - choose: Her hands ___.
        options: hurt | hurts | do pain
        answer: hurt
        why: فاعل جمع است.
      - fill: He is allergic ___ milk.
        answer: to
        why: این صفت با `to` می‌آید.
      - choose: The doctor writes a ___.
        options: prescription | pharmacy | fever
        answer: prescription
        why: پزشک نسخه می‌نویسد.
      - translate: سرفه دارم.
        answer: I (have|have got) <a cough>.
        why: پیش از نام ناراحتی `a` می‌آید.
    summary: سه الگوی `have a`، `hurt` و `feel` برای گفتن نشانه‌ها کافی‌اند. دستور دارو با `take` شروع می‌شود.
mistakes: |
  My head does pain. = My head hurts. = «درد می‌کند» را تکه‌تکه ترجمه کرده‌ایم.
  I have fever and cough. = I have a fever and a cough. = در «تب دارم» چیزی پیش از اسم نمی‌آید.
  I want to take a time from the doctor. = I want to make an appointment with the doctor. = ترجمهٔ واژه‌به‌واژهٔ «وقت گرفتن» است.
flashcards: |
  make an appointment = وقت گرفتن = Call and make an appointment.
  What's the matter? = مشکل چیست؟ = You look sad. What's the matter?
  headache = سردرد = Noise gives me a headache.
  toothache = دندان‌درد = A toothache kept me awake.
  sore throat = گلودرد = Tea helps a sore throat.
  fever = تب = The baby has a high fever.
  cough = سرفه = That is a bad cough.
  hurt = درد کردن = Where does it hurt?
  dizzy = دچار سرگیجه = I was dizzy on the boat.
  allergic to = دارای حساسیت به = Are you allergic to dust?
  prescription = نسخه = The doctor signed the prescription.
  pharmacy = داروخانه = The pharmacy closes at ten.
  tablet = قرص = Take the tablet with water.
  after meals = بعد از غذا = Drink it after meals.
