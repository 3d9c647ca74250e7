questions:
  - topic: renting
    difficulty: 1
    choose: The person who owns my home and receives my rent is my ___.
    options: landlord | tenant | clerk | guest
    answer: landlord
    why: صاحب‌خانه اجاره را می‌گیرد.
  - topic: renting
    choose: If nothing is damaged, you will get your ___ back when you move out.
    options: deposit | rent | fee | notice
    answer: deposit
    why: ودیعه برگشتنی است.
  - topic: renting
    difficulty: 3
    choose: |
      Room to rent: $500 a month. Water and gas included. Internet is $30 extra. Deposit: $500.

      After you move in, what do you pay each month if you want internet?
    options: $530 | $500 | $1,030 | $470
    answer: $530
    why: فقط اینترنت جداست و ودیعه ماهانه نیست.
  - topic: renting
    choose: در اجاره‌نامه آمده است `You must give two months' notice`. یعنی چه؟
    options: دو ماه پیش از رفتن خبر بدهید | اجارهٔ دو ماه را از پیش بپردازید | هر دو ماه قرارداد را تمدید کنید
    answer: دو ماه پیش از رفتن خبر بدهید
    why: "`notice` خبر دادن از پیش است."
  - topic: bank
    difficulty: 1
    choose: I'm new in this country, and I need to ___ a bank account.
    options: open | rent | sign | withdraw
    answer: open
    why: حساب را با `open` باز می‌کنیم.
  - topic: bank
    choose: کارمند بانک `proof of address` می‌خواهد. کدام را نشان می‌دهید؟
    options: قبض برق به نام خودتان | عکسی از نمای ساختمان | بلیت هواپیمای ورودتان
    answer: قبض برق به نام خودتان
    why: مدرک باید نام و نشانی شما را داشته باشد.
  - topic: bank
    choose: I had $200 and spent $50, so my ___ is now $150.
    options: balance | fee | lease | transfer
    answer: balance
    why: پول مانده در حساب `balance` است.
  - topic: forms
    difficulty: 1
    choose: در خانهٔ `Occupation` کدام را می‌نویسید؟
    options: Dentist | Married | Iranian | Female
    answer: Dentist
    why: این خانه شغل را می‌پرسد.
  - topic: forms
    choose: در خانهٔ `Marital status` کدام پاسخ جا دارد؟
    options: Single | Student | Healthy | Tabriz
    answer: Single
    why: این خانه وضعیت تأهل را می‌پرسد.
  - topic: forms
    difficulty: 3
    choose: بالای فرم نوشته‌اند `Use block capitals`. چطور باید بنویسید؟
    options: همه با حروف بزرگ | فقط حرف اول بزرگ | با خط پیوسته و شکسته
    answer: همه با حروف بزرگ
    why: "`block capitals` یعنی حروف بزرگ و جدا."
  - topic: renting
    fill: We don't need to buy beds, because the house is ___.
    hint: «مبله»
    answer: (furnished|fully furnished)
    why: خانهٔ مبله وسایل دارد.
  - topic: renting
    difficulty: 1
    fill: The last ___ lived here for three years and always paid on time.
    hint: «مستأجر»
    answer: (tenant|renter|tenants)
    why: مستأجر `tenant` است.
  - topic: renting
    fill: Our ___ ends in August, so we must sign a new one.
    hint: «اجاره‌نامه»
    answer: (lease|contract|rental agreement|tenancy agreement|rental contract)
    why: قرارداد اجاره `lease` است.
  - topic: bank
    fill: You can ___ up to 300 dollars in cash each day.
    hint: «برداشت کردن»
    answer: (withdraw|take out)
    why: برداشت از حساب `withdraw` است.
  - topic: bank
    fill: The bank charges a small ___ when you use your card abroad.
    hint: «کارمزد»
    answer: (fee|commission)
    why: هزینهٔ خدمات بانک `fee` است.
  - topic: bank
    difficulty: 3
    fill: Along with your passport, bring ___ of address.
    hint: «مدرک، اثبات»
    answer: (proof|a proof|your proof)
    why: این عبارت ثابت `proof of address` است.
  - topic: forms
    difficulty: 1
    fill: "Date of ___: May 12, 1994"
    hint: «تولد»
    answer: birth
    why: تاریخ تولد `date of birth` است.
  - topic: forms
    fill: Every visitor has to fill ___ a short form.
    answer: (in|out)
    why: هر دو شکل `fill in` و `fill out` درست‌اند.
  - topic: forms
    fill: We can't accept the form without your ___.
    hint: «امضا»
    answer: signature
    why: پس از `your` اسم لازم است.
  - topic: renting
    translate: ودیعه را دیروز پرداختم.
    answer:
      - I paid the (|security) <deposit> yesterday.
      - Yesterday I paid the (|security) <deposit>.
    why: ودیعه `deposit` است.
  - topic: renting
    translate: صاحب‌خانهٔ ما طبقهٔ بالا زندگی می‌کند.
    answer: Our <(landlord|landlady)> lives (upstairs|on the floor above|on the upper floor|above us).
    why: صاحب‌خانه `landlord` است.
  - topic: renting
    difficulty: 3
    translate: آیا آب جزو اجاره است؟
    answer:
      - Is (|the) water (|bill) <included in> the rent?
      - Does the rent <include> (the|) water (bill|)?
      - Is (the|) water <part of> the rent?
    why: «جزو چیزی بودن» `included in` است.
  - topic: bank
    translate: می‌خواهم صد دلار انتقال بدهم.
    answer: I (want|would like) to <transfer> (a hundred|one hundred) dollars.
    why: انتقال پول `transfer` است.
  - topic: bank
    translate: همسرم یک حساب باز کرد.
    answer:
      - My (wife|husband|spouse|partner) <opened> (an|a bank) <account>.
      - My (wife|husband|spouse|partner) has <opened> (an|a bank) <account>.
    why: پیش از `account` حرف تعریف `an` می‌آید.
  - topic: bank
    translate: موجودی من چقدر است؟
    answer: (What|How much) is my (account|bank|) <balance>?
    why: موجودی `balance` است.
  - topic: forms
    translate: نام خانوادگی مادرم صدری است.
    answer: My (mother's|mom's|mum's) <(surname|last name|family name)> is Sadri.
    why: "`family` به‌تنهایی یعنی خانواده."
  - topic: forms
    translate: کجا را باید امضا کنم؟
    answer: Where (should I|do I|must I|do I have to|do I need to|shall I) <sign>?
    why: فعلِ امضا کردن `sign` است.
  - topic: renting
    write: از صاحب‌خانه دو سؤال بپرسید، یکی دربارهٔ مبلغ ودیعه و یکی دربارهٔ مبله بودن خانه.
    needs: |
      (how much|how big|how large|what) ... deposit = پرسش از مبلغ ودیعه
      (furnished|furniture) = پرسش از مبله بودن
    min_words: 8
    answer:
      - Is the house furnished? How much is your deposit?
      - Could you tell me how much the deposit is? Is the place furnished?
    why: این دو را پیش از امضا بپرسید.
  - topic: bank
    write: به کارمند بانک بگویید می‌خواهید حساب باز کنید و بپرسید کارمزد دارد یا نه.
    needs: |
      open ... account = درخواست باز کردن حساب
      (fee|fees|charge|charges|free|cost|costs|pay) = پرسش از کارمزد
    min_words: 9
    answer:
      - I want to open an account. Is there a monthly fee?
      - Can I open a student account? Are there any fees?
    why: کارمزد را از همان اول بپرسید.
  - topic: forms
    write: با واژه‌های فرم، یعنی `surname` و `occupation`، نام خانوادگی و شغل یک شخص خیالی را در دو جمله بنویسید.
    needs: |
      surname is WORD = نام خانوادگی
      (occupation is WORD|WORD by occupation) = شغل
    min_words: 8
    answer:
      - Her surname is Bahrami. Her occupation is teacher.
      - His surname is Tavakoli. His occupation is farming.
    why: این دو خانه در بیشتر فرم‌ها هست.
