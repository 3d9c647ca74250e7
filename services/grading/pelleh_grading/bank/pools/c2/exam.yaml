questions:
  - topic: c2-01
    choose: At the top of the stairs ___, holding a candle.
    options: did stand my aunt | stood my aunt | stood she my aunt | my aunt did stood
    answer: stood my aunt
    why: وارونگی مکانی `did` نمی‌خواهد.
  - topic: c2-01
    fill: So faint ___ the signals that only one telescope detected them.
    hint: شکل درست `be` در گذشته
    answer: were
    why: فعل با `the signals` مطابقت می‌کند.
  - topic: c2-01
    translate: آن شب را هرگز فراموش نخواهم کرد.
    hint: با `That night` شروع کنید.
    answer: That night <I (will|shall) never forget>.
    why: مفعولِ پیش‌آمده ضمیر اضافه نمی‌خواهد.
  - topic: c2-02
    choose: Don't call the office now; it is past seven, and everyone ___ home.
    options: needn't have gone | will have gone | dare not go | might as well have go
    answer: will have gone
    why: این فرضی مطمئن دربارهٔ کاری انجام‌شده است.
  - topic: c2-02
    fill: The museum was to ___ reopened last spring, but it is still closed.
    hint: مصدر کامل برای قرارِ عملی‌نشده
    answer: (have|have been)
    why: ساخت `was to have` می‌گوید برنامه اجرا نشد.
  - topic: c2-02
    translate: لازم نبود منتظر بمانی (ولی ماندی).
    hint: با `You needn't` شروع کنید؛ داخل پرانتز را ترجمه نکنید.
    answer: You needn't <have waited>.
    why: کار انجام شده، ولی لازم نبوده است.
  - topic: c2-03
    choose: ___ she misses the sea, she has no wish to leave the mountains.
    options: Albeit that much | Much as | For all of | Come what
    answer: Much as
    why: با فعل احساس، `Much as` یعنی «با آنکه خیلی».
  - topic: c2-03
    fill: You say the lock was faulty. Be ___ as it may, you left the door open.
    answer: that
    why: این قالب ثابت حرف قبلی را بی‌اثر می‌داند.
  - topic: c2-03
    translate: هرچه پیش آید، ادامه می‌دهیم.
    hint: با `Come` شروع کنید.
    answer: Come <what may>, we (will|shall|) (continue|carry on|go on|keep going|press on|press ahead|keep on|persevere|proceed).
    why: قالب `come what may` تغییر نمی‌کند.
  - topic: c2-04
    choose: I ___ from her tone that the answer would be no, though she never said so.
    options: implied | inferred | wreaked | fostered
    answer: inferred
    why: شنونده از نشانه نتیجه می‌گیرد.
  - topic: c2-04
    fill: That prison was ___ for its cruelty.
    hint: صفتی با `n`؛ «بدنام»
    answer: notorious
    why: شهرت بد با این صفت بیان می‌شود.
  - topic: c2-05
    choose: The team attacks brilliantly, but goalkeeping remains its ___.
    options: Pandora's box | Achilles' heel | Pyrrhic victory | part and parcel
    answer: Achilles' heel
    why: یک ضعف در میان قوت‌هاست.
  - topic: c2-05
    fill: A quick apology nipped the dispute in the ___.
    answer: bud
    why: یعنی پیش از بزرگ شدن متوقفش کرد.
  - topic: c2-05
    translate: من چم‌وخم این کار را می‌دانم.
    hint: با `I know` شروع کنید؛ جفت‌واژه‌ای با `ins` بیاورید.
    answer: I know (all|) the <ins and outs> of (this|the) (job|work|business|task|trade).
    why: این جفت‌واژه با `the` و `of` می‌آید.
  - topic: c2-06
    choose: Just after a waiter spills soup on him, a diner says, "Well, that has made my day." He is being ___.
    options: grateful | ironic | literal | modest
    answer: ironic
    why: حرفش وارونهٔ واقعیت است.
  - topic: c2-06
    fill: Losing both passports was inconvenient, to ___ it mildly.
    answer: put
    why: این عبارت کم‌گویی را علامت می‌زند.
  - topic: c2-07
    choose: تکیهٔ اصلی `geography` روی کدام هجاست؟
    options: اول | دوم | سوم | چهارم
    answer: دوم
    why: تکیه پیش از `-graphy` می‌آید.
  - topic: c2-07
    choose: در خواندن خنثای `Jane was at the station` کدام واژه با واکهٔ کوتاه‌شده و بدون ضرب گفته می‌شود؟
    options: Jane | was | station
    answer: was
    why: واژه‌های دستوری میان ضرب‌ها فشرده می‌شوند.
  - topic: c2-08
    choose: |
      "The Publisher may print a second edition and shall notify the Author of any change in price."
      What must the publisher do?
    options: Print a second edition | Report price changes | Ask the author to set the price
    answer: Report price changes
    why: تکلیف فقط با `shall` آمده است.
  - topic: c2-08
    fill: A marriage entered into under threat may be declared ___ and void.
    answer: "null"
    why: این جفت‌واژهٔ حقوقی یعنی باطل.
  - topic: c2-08
    translate: ما مسئول تأخیرها نیستیم.
    hint: از `liable` استفاده کنید.
    answer:
      - We are not <liable for> (|the|any) delays.
      - We (cannot be|will not be|shall not be|are not) held <liable for> (|the|any) delays.
    why: مسئولیت قانونی `liable for` است.
  - topic: c2-09
    choose: |
      "I never read her diary, which was in any case badly spelled and most unfair to me."
      What kind of narrator is speaking?
    options: Omniscient | Unreliable | Entirely objective
    answer: Unreliable
    why: نیمهٔ دوم جمله نیمهٔ اول را نقض می‌کند.
  - topic: c2-09
    fill: Kian looked at the wall. It was so high! How ___ he possibly climb it?
    hint: فکرِ `How can I possibly climb it?` در نقل غیرمستقیم آزاد
    answer: could
    why: فعل وجهی یک گام عقب می‌رود.
  - topic: c2-10
    choose: |
      "They have the money; we have the truth."
      Which device is this?
    options: Tricolon | Antithesis | Rhetorical question | Simile
    answer: Antithesis
    why: دو فکر مخالف در دو ساخت برابر آمده‌اند.
  - topic: c2-10
    translate: این نظریه پایه و اساس ندارد.
    hint: با `This theory` شروع کنید؛ اصطلاحی با `hold` بیاورید.
    answer: This theory <(does not hold water|holds no water|does not hold any water|does not hold up)>.
    why: استدلال سست «آب نگه نمی‌دارد».
  - topic: c2-11
    fill: Satellite images ___ the villagers' reports, confirming every detail.
    hint: فعلی با `corr` در زمان حال
    answer: corroborate
    why: شاهدی مستقل گزارش را تأیید می‌کند.
  - topic: c2-11
    translate: در مجموع، فیلم موفق است.
    hint: با `On` شروع کنید؛ عبارتِ «با سنجیدن خوب و بد» را بیاورید.
    answer: On <(balance|the whole)>, the (film|movie) (is successful|succeeds|is a success|works|is a successful one).
    why: داوری نهایی با `On balance` آغاز می‌شود.
  - topic: c2-12
    choose: ویراسته‌ترین ترجمهٔ «از صبر و شکیبایی شما تشکر و قدردانی می‌کنیم» کدام است؟
    options: We thank and appreciate your patience. | Thank you for your patience. | Thank you for your patience and forbearance.
    answer: Thank you for your patience.
    why: از هر جفت مترادف یکی کافی است.
  - topic: c2-12
    fill: The airline will ___ passengers for the lost bags.
    hint: یک فعل هم‌ریشه به‌جای `provide compensation to`
    answer: compensate
    why: فعل دقیق جای عبارت اسمی را می‌گیرد.
  - topic: c2-12
    translate: قراردادی پنج‌ساله امضا کردیم.
    hint: مدت را صفت مرکب کنید و پیش از `contract` بیاورید.
    answer: We (signed|have signed) a <five-year> contract.
    why: در صفت مرکب `year` جمع بسته نمی‌شود.
