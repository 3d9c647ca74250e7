title: اجارهٔ خانه، بانک و فرم
stage: کار و زندگی
objective: می‌توانم شرایط اجاره را بپرسم، کارهای سادهٔ بانکی را انجام بدهم و فرم مشخصات را درست پر کنم.
topics:
  renting: اجارهٔ خانه
  bank: کارهای بانکی
  forms: پر کردن فرم
skills: [vocabulary, reading, speaking]
goals: [emigration, everyday]
builds_on: b1-13
methods:
  - kind: task
    passage: |
      Landlord: The rent is 900 a month, and bills are included. = صاحب‌خانه: اجاره ماهی ۹۰۰ است و قبض‌ها هم جزو آن است.
      Shiva: Is it furnished? And how much is the deposit? = شیوا: مبله است؟ ودیعه چقدر است؟
      Landlord: Yes. One month's rent. You pay it when you sign the lease. = صاحب‌خانه: بله. اجارهٔ یک ماه. هنگام امضای اجاره‌نامه می‌پردازید.
      Shiva, at the bank: I'd like to open an account. = شیوا، در بانک: می‌خواهم حساب باز کنم.
      Clerk: Please fill in this form in block capitals. Do you have proof of address? = کارمند: لطفاً این فرم را با حروف بزرگ پر کنید. مدرک نشانی دارید؟
    explanation: |
      هفتهٔ اول در کشوری تازه سه کار دارید که به هم وصل‌اند: خانه بگیرید، با اجاره‌نامه به بانک بروید و آن‌جا فرم پر کنید.

      **خانه.** شما `tenant` هستید و صاحب‌خانه `landlord`. چهار چیز را بپرسید: اجاره یا `rent`، ودیعهٔ برگشتنی یا `deposit`، مبله یا `furnished` بودن، و این‌که قبض‌ها `included` هستند یا جدا. در اجاره‌نامه یا `lease` ببینید چند وقت پیش از رفتن باید خبر بدهید؛ به این کار `give notice` می‌گویند.

      **بانک.** با `open an account` شروع کنید. معمولاً `proof of address` می‌خواهند، مثل اجاره‌نامه یا قبضی به نام شما. برداشت `withdraw` است، انتقال `transfer` و موجودی `balance`. حتماً بپرسید `fee` یا کارمزد دارد یا نه.

      **فرم.** `fill in` یا `fill out` یعنی پر کردن. در `first name` نام کوچک، در `surname` نام خانوادگی، در `date of birth` تاریخ تولد میلادی، در `occupation` شغل و در `marital status` وضعیت تأهل را بنویسید. آخر کار در جای `signature` امضا کنید؛ فعلش `sign` است.
    examples: |
      How much is the rent? = اجاره چقدر است؟
      Is heating included? = هزینهٔ گرمایش هم جزو آن است؟
      Tenants must give a month's notice. = مستأجران باید یک ماه زودتر خبر بدهند.
      I'd like to withdraw fifty euros. = می‌خواهم پنجاه یورو برداشت کنم.
      Is there a fee for this transfer? = این انتقال کارمزد دارد؟
      Please sign at the bottom. = لطفاً پایین برگه را امضا کنید.
    practice:
      - choose: The room has a bed and a desk. It is ___.
        options: furnished | included | signed
        answer: furnished
        why: اتاق وسایل دارد.
      - fill: I want to check my ___.
        hint: «موجودی»
        answer: (balance|account balance|bank balance)
        why: موجودی حساب `balance` است.
      - choose: شیوا کمالی در خانهٔ `Surname` چه می‌نویسد؟
        options: Kamali | Shiva | Tehran
        answer: Kamali
        why: این خانه برای نام خانوادگی است.
      - translate: صاحب‌خانه مهربان است.
        answer: The <(landlord|landlady|owner)> is (kind|nice).
        why: صاحب‌خانه `landlord` است.
    summary: پیش از امضا از اجاره، ودیعه و قبض‌ها بپرسید، به بانک مدرک نشانی ببرید و خانه‌های فرم را دقیق بخوانید.
  - kind: contrast
    explanation: |
      بعضی واژه‌های اداری را نمی‌شود یک‌به‌یک ترجمه کرد، چون خودِ رسم فرق دارد. `deposit` «رهن» نیست؛ معمولاً مبلغی در حد یکی دو ماه اجاره است که اگر خسارتی نزنید پس می‌گیرید و جای اجارهٔ ماهانه، یعنی `rent`، را نمی‌گیرد.

      مستأجر `tenant`، صاحب‌خانه `landlord` و اجاره‌نامه `lease` است. «مبله» `furnished` است و `bills included` یعنی پول قبض‌ها در اجاره حساب شده. خبر دادن پیش از تخلیه هم `give notice` است.

      در بانک، «حساب باز کردن» درست مثل فارسی `open an account` است، ولی بقیه فعل‌های ساده‌اند: «برداشت کردن» `withdraw` و «کارت‌به‌کارت» `transfer`. «موجودی» `balance` و «کارمزد» `fee` است. برای اثبات محل سکونت `proof of address` می‌خواهند.

      فرم را `fill in` یا `fill out` می‌کنند، نه `full`. «فامیلی» `surname` است؛ `family` یعنی خانواده. «شغل» `occupation` و «وضعیت تأهل» `marital status` است. `date of birth` را میلادی و مطابق گذرنامه بنویسید و ترتیب روز و ماه را از خود فرم بخوانید. `block capitals` یعنی همه با حروف بزرگ. امضا `signature` است و امضا کردن `sign`.
    examples: |
      We got our deposit back. = ودیعه‌مان را پس گرفتیم.
      The lease is for one year. = اجاره‌نامه یک‌ساله است.
      Electricity is not included. = پول برق جزو آن نیست.
      She transferred the money to my account. = پول را به حسابم انتقال داد.
      How do you spell your surname? = نام خانوادگی‌تان را چطور می‌نویسید؟
      Your signature is missing. = امضایتان جا مانده است.
    practice:
      - choose: در فرمی با الگوی `DD/MM`، تاریخ `03/08` چه روزی است؟
        options: سوم اوت | هشتم مارس | سوم مارس
        answer: سوم اوت
        why: "`DD` روز و `MM` ماه است."
      - fill: Our ___ pays us on the first of the month.
        hint: «مستأجر»
        answer: (tenant|renter)
        why: مستأجر `tenant` است.
      - choose: You can ___ cash from this machine.
        options: withdraw | sign | fill
        answer: withdraw
        why: برداشت پول `withdraw` است.
      - translate: کارمزد چقدر است؟
        answer: (How much|What) is the <(fee|charge|commission)>?
        why: کارمزد `fee` است.
    summary: "`deposit` ودیعه است نه رهن، `surname` نام خانوادگی است و تاریخ‌ها میلادی نوشته می‌شوند."
mistakes: |
  My family is Ahmadi. = My surname is Ahmadi. = «فامیلی» در فارسی یعنی نام خانوادگی.
  Please signature here. = Please sign here. = «امضا» در فارسی هم اسم است و هم بخشی از فعل.
  I want to full this form. = I want to fill in this form. = «پر» و «پر کردن» در فارسی یک واژهٔ مشترک دارند.
flashcards: |
  landlord = صاحب‌خانه = The landlord fixed the door.
  tenant = مستأجر = The new tenant is quiet.
  deposit = ودیعه = Keep the receipt for your deposit.
  lease = اجاره‌نامه = Read the lease carefully.
  furnished = مبله = I need a furnished room.
  bills included = با احتساب قبض‌ها = It costs 600, bills included.
  give notice = از پیش خبر تخلیه دادن = We gave notice in March.
  open an account = حساب باز کردن = Students can open an account online.
  withdraw = برداشت کردن = I rarely withdraw cash.
  transfer = انتقال دادن پول = I will transfer it tonight.
  balance = موجودی = My balance is low.
  fee = کارمزد = There is no monthly fee.
  proof of address = مدرک نشانی = A gas bill is proof of address.
  occupation = شغل (در فرم) = Write your occupation here.
  marital status = وضعیت تأهل = The form asks for marital status.
  signature = امضا = I can't read this signature.
