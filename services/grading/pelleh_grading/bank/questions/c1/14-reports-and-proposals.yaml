questions:
  - topic: purpose
    difficulty: 1
    choose: گزارشی دربارهٔ پارکینگ شرکت می‌نویسید. بهترین جملهٔ آغاز کدام است؟
    options: This report assesses staff parking. | Respectfully, I kiss your hands and begin. | Parking here is a total nightmare!
    answer: This report assesses staff parking.
    why: گزارش انگلیسی مستقیم با هدف شروع می‌شود.
  - topic: purpose
    choose: مدیری فقط وقت دارد نتیجه و توصیه‌های اصلی را در نیم صفحه بخواند. سراغ کدام بخش می‌رود؟
    options: Executive summary | Appendix | Detailed findings | Table of contents
    answer: Executive summary
    why: چکیدهٔ مدیریتی کل گزارش را فشرده می‌کند.
  - topic: purpose
    choose: دوازده صفحه جدول دادهٔ خام را کجای گزارش می‌گذارید؟
    options: Appendix | Introduction | Recommendations | Executive summary
    answer: Appendix
    why: جزئیات حجیم در پیوست می‌آید.
  - topic: findings
    choose: The number of late deliveries ___ risen since January.
    options: has | have | are | is
    answer: has
    why: عبارت `the number of` فعل مفرد می‌گیرد.
  - topic: findings
    difficulty: 1
    choose: کدام جمله برای بخش یافته‌های گزارش کتابخانه مناسب است؟
    options: Two in three users found it noisy. | Honestly, the noise drives everyone mad. | The library should buy thicker doors.
    answer: Two in three users found it noisy.
    why: یافته واقعیتی بی‌طرف است، نه احساس یا توصیه.
  - topic: findings
    difficulty: 3
    choose: Online orders now ___ for nearly half of all revenue.
    options: account | amount | consist | result
    answer: account
    why: سهم از کل را با `account for` می‌گوییم.
  - topic: proposals
    choose: The committee recommends ___ the opening hours.
    options: extending | to extend | extend | for extending
    answer: extending
    why: درست پس از `recommend` شکل `-ing` می‌آید.
  - topic: proposals
    choose: کدام توصیه آن‌قدر مشخص است که بتوان اجرایش را پیگیری کرد؟
    options: IT should replace ten laptops by June. | Appropriate measures should be taken soon. | Things ought to be improved where possible.
    answer: IT should replace ten laptops by June.
    why: مسئول، کار و مهلت هر سه معلوم است.
  - topic: proposals
    difficulty: 3
    choose: نویسندهٔ طرح نتیجه گرفته است `The drawbacks are outweighed by the benefits`. نظرش چیست؟
    options: طرح می‌ارزد | طرح نمی‌ارزد | سود و زیان برابر است
    answer: طرح می‌ارزد
    why: جمله مجهول است و کفهٔ فایده‌ها سنگین‌تر است.
  - topic: proposals
    choose: We have the staff, the money and the time, so the plan is entirely ___.
    options: feasible | flawed | tentative | anecdotal
    answer: feasible
    why: طرحی که امکاناتش فراهم است شدنی است.
  - topic: purpose
    difficulty: 1
    fill: The ___ of this report is to review fire safety.
    hint: «هدف»
    answer: (aim|purpose|objective|goal)
    why: جملهٔ اول هدف را اعلام می‌کند.
  - topic: purpose
    fill: This proposal sets ___ to show how waste can be halved.
    answer: out
    why: عبارت `set out to` یعنی در پی کاری بودن.
  - topic: purpose
    fill: The conclusions are ___ on interviews with thirty nurses.
    hint: «استوار است بر»
    answer: (based|founded|built)
    why: منبع داده با `based on` معرفی می‌شود.
  - topic: findings
    fill: The majority of tenants ___ unhappy when we surveyed them.
    hint: شکل درست `be`
    answer: were
    why: عبارت `the majority of` با اسم جمع، فعل جمع می‌گیرد.
  - topic: findings
    fill: It was ___ that most faults occurred at night.
    hint: از فعل `find`
    answer: found
    why: مجهول، یافته را غیرشخصی بیان می‌کند.
  - topic: findings
    difficulty: 3
    fill: Only one ___ left the last question blank.
    hint: «پاسخ‌دهنده» به نظرسنجی
    answer: (respondent|participant)
    why: کسی که به نظرسنجی پاسخ می‌دهد `respondent` است.
  - topic: proposals
    fill: In ___ of the complaints, we propose a new booking system.
    hint: «با توجه به»
    answer: (light|the light|view)
    why: این عبارت دلیلِ پیشنهاد را می‌آورد.
  - topic: proposals
    difficulty: 1
    fill: A shared calendar would enable teams ___ plan ahead.
    answer: to
    why: پس از مفعولِ `enable` مصدر با `to` می‌آید.
  - topic: proposals
    fill: Leasing is more cost-___ than buying, as it saves a fifth of the budget.
    hint: «مقرون‌به‌صرفه»
    answer: (effective|efficient)
    why: صفت `cost-effective` یعنی به هزینه‌اش می‌ارزد.
  - topic: purpose
    translate: هدف این گزارش ارزیابی خطرهاست.
    hint: با `The aim` شروع کنید؛ `assess` و `risks`
    answer: The aim of this report <is to assess> (the|) risks.
    why: هدف با `is to` و فعل ساده می‌آید.
  - topic: purpose
    difficulty: 1
    translate: این گزارش بر اساس بیست مصاحبه است.
    hint: با `This report` شروع کنید.
    answer:
      - This report <is based (on|upon)> twenty interviews.
      - This report <(draws|rests) (on|upon)> twenty interviews.
    why: عبارت `based on` فعل `be` می‌خواهد.
  - topic: findings
    translate: اکثر پاسخ‌دهندگان راضی بودند.
    hint: با `The majority` شروع کنید.
    answer: The majority of (|the) respondents <were> (satisfied|happy|pleased|content).
    why: فعل با اسم جمع هماهنگ می‌شود.
  - topic: findings
    difficulty: 3
    translate: اجاره نیمی از بودجه را تشکیل می‌دهد.
    hint: با فعل `account`
    answer: (Rent|The rent) <accounts for> half (of|) the budget.
    why: سهم پس از `accounts for` می‌آید.
  - topic: findings
    translate: تعداد شکایت‌ها کاهش یافته است.
    hint: با `The number` شروع کنید؛ حال کامل
    answer: The number of complaints <has> (fallen|decreased|declined|dropped|gone down|been reduced).
    why: فاعل `number` است و فعل مفرد می‌گیرد.
  - topic: proposals
    translate: استخدام دو مهندس را توصیه می‌کنیم.
    hint: با `We recommend` شروع کنید؛ بدون بند `that`
    answer: We recommend <(hiring|employing|recruiting|taking on)> two engineers.
    why: فعل پس از `recommend` شکل `-ing` می‌گیرد.
  - topic: proposals
    translate: این به ما امکان می‌دهد در وقت صرفه‌جویی کنیم.
    hint: با `This would` شروع کنید.
    answer: This would <(enable|allow) us to> save time.
    why: فایدهٔ طرحِ تصویب‌نشده با `would` بیان می‌شود.
  - topic: proposals
    difficulty: 3
    translate: مزایا بر معایب می‌چربد.
    hint: با `The advantages` شروع کنید؛ فعل یک‌واژه‌ای
    answer: The advantages <outweigh> the (disadvantages|drawbacks|downsides).
    why: فعل `outweigh` حرف اضافه نمی‌گیرد.
  - topic: purpose
    write: جملهٔ اول گزارشی دربارهٔ حمل‌ونقل عمومی را با `The aim of this report` بنویسید و `transport` یا `transportation` را در آن بیاورید.
    needs: |
      the aim of this report is to (VERB|ADV VERB) = بیان هدف با مصدر
      (transport|transportation) = موضوع گزارش
    min_words: 10
    answer:
      - The aim of this report is to assess public transport in Qom.
      - The aim of this report is to identify gaps in public transportation.
    why: خواننده از جملهٔ اول موضوع و هدف را می‌فهمد.
  - topic: findings
    write: هشتاد نفر از صد دانشجو کلاس صبح (`morning`) را ترجیح داده‌اند. این یافته را با `The majority of` گزارش کنید.
    needs: |
      (the majority of ... morning|morning ... the majority of) = عبارت `The majority of` و یافته دربارهٔ `morning`
    min_words: 7
    answer:
      - The majority of students preferred morning classes.
      - The majority of respondents said they would rather study in the morning.
    why: یافته بی‌طرف و بدون نظر شخصی بیان می‌شود.
  - topic: proposals
    write: با `We recommend` و فعل `-ing` تغییری برای محل کارتان پیشنهاد کنید و فایده‌اش را با `would` بگویید (دست‌کم ۱۰ واژه).
    needs: |
      we recommend (VERB_ING|not VERB_ING|ADV VERB_ING) = توصیه با شکل `-ing`
      would = فایده با `would`
    min_words: 10
    answer:
      - We recommend introducing flexible hours, which would reduce lateness considerably.
      - We recommend buying a scanner. This would enable us to save paper.
    why: توصیه همراه با فایده قانع‌کننده‌تر است.
