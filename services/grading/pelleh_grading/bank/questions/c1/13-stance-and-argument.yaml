questions:
  - topic: stance
    difficulty: 1
    choose: |
      The so-called miracle diet supposedly melts fat overnight. Its inventor, who also sells the powder, claims that thousands have benefited.
      What is the writer's attitude to the diet?
    options: doubtful | enthusiastic | neutral | grateful
    answer: doubtful
    why: سه واژهٔ `so-called`، `supposedly` و `claims` فاصله می‌گیرند.
  - topic: stance
    choose: |
      Moradi claims that printed maps are obsolete. Chen states that their sales are stable. As Silva rightly points out, however, paper never runs out of battery.
      Whose view does the writer openly support?
    options: Silva's | Moradi's | Chen's
    answer: Silva's
    why: عبارت `rightly points out` تأیید نویسنده است.
  - topic: stance
    choose: می‌خواهید یافتهٔ پژوهشی را نقل کنید و نشان دهید قانع شده‌اید. کدام آغاز مناسب است؟
    options: The trial demonstrates that | The trial supposedly shows that | The so-called trial claims that
    answer: The trial demonstrates that
    why: فعل `demonstrate` درستی یافته را می‌پذیرد.
  - topic: structure
    choose: |
      Granted, remote work saves hours of travel, and many employees love it. Yet beginners learn their trade by overhearing experienced colleagues, and no video call can reproduce that.
      What is the writer's main point?
    options: Remote work can hold beginners back. | Remote work saves a great deal of travel. | Most employees prefer to work from home.
    answer: Remote work can hold beginners back.
    why: ادعای اصلی پس از `Yet` آمده است.
  - topic: structure
    difficulty: 1
    choose: |
      The tram line deserves funding. Admittedly, construction will disrupt trade for two years. Nevertheless, the city will enjoy cleaner air for decades.
      Which point does the writer concede to opponents?
    options: Shops will suffer for a time. | The air will become cleaner. | The line should receive funding.
    answer: Shops will suffer for a time.
    why: نکتهٔ واگذارشده پس از `Admittedly` می‌آید.
  - topic: structure
    difficulty: 3
    choose: |
      Museums, we are often told, must charge to survive. This sounds sensible until one looks at the accounts: where entry became free, income from shops and donations more than replaced ticket sales.
      What does the first sentence do?
    options: It presents a view to be challenged. | It states the writer's own conclusion. | It gives evidence for charging visitors.
    answer: It presents a view to be challenged.
    why: عبارت `we are often told` نظر را به دیگران نسبت می‌دهد.
  - topic: flaws
    choose: |
      Children who own many books get better grades. Handing every family a box of books will therefore raise grades.
      What is the weakness here?
    options: It treats correlation as causation. | It relies on a single personal story. | It concedes too much to its critics.
    answer: It treats correlation as causation.
    why: شاید عامل سومی مثل سواد والدین علت هر دو باشد.
  - topic: flaws
    difficulty: 1
    choose: |
      My grandfather never exercised and lived to be ninety-six. Clearly, the benefits of exercise have been exaggerated.
      The evidence offered is best described as:
    options: anecdotal | statistical | experimental
    answer: anecdotal
    why: تنها شاهد، یک خاطرهٔ خانوادگی است.
  - topic: flaws
    difficulty: 3
    choose: |
      The town should close its post office. After all, every service it offers is now available online.
      What does the argument assume without saying so?
    options: Residents can use the internet. | The post office is very popular. | Online services are more expensive.
    answer: Residents can use the internet.
    why: بدون این فرض، نتیجه از مقدمه به دست نمی‌آید.
  - topic: flaws
    choose: |
      We questioned two hundred people leaving the opera, and nine in ten wanted more public money for music. The nation has spoken.
      Why is the conclusion unsafe?
    options: The sample is biased. | No figures are given. | The majority was narrow.
    answer: The sample is biased.
    why: تماشاگران اپرا نمایندهٔ همهٔ مردم نیستند.
  - topic: stance
    difficulty: 1
    fill: These so-___ experts could not answer one basic question.
    answer: called
    why: نویسنده عنوان «کارشناس» را برای آن‌ها قبول ندارد.
  - topic: stance
    fill: The ___ waterproof tent leaked on the first night.
    hint: قیدی از `suppose` که تردید را برساند
    answer: supposedly
    why: این قید ادعا را به دیگران نسبت می‌دهد.
  - topic: stance
    fill: As the reviewer ___ observes, the ending is rushed; I felt the same.
    hint: قیدی به معنی «به‌درستی»
    answer: (rightly|correctly|justly|aptly|accurately)
    why: این قید موافقت نویسنده را نشان می‌دهد.
  - topic: structure
    fill: ___, the drug has side effects. Yet its benefits are far greater.
    hint: یک واژه به معنی «باید پذیرفت که»
    answer: (Admittedly|Granted|True|Certainly)
    why: نویسنده پیش از حرف اصلی، نکتهٔ مخالف را می‌پذیرد.
  - topic: structure
    fill: Only members may vote, and Ramin is not a member. It ___ that he cannot vote.
    hint: «نتیجه می‌شود»
    answer: follows
    why: عبارت `It follows that` نتیجه را معرفی می‌کند.
  - topic: structure
    difficulty: 3
    fill: Even its fiercest critics ___ that the dam has prevented floods.
    hint: فعلی به معنی «با اکراه پذیرفتن»، در زمان حال
    answer: (concede|admit|acknowledge|accept|grant)
    why: پذیرفتن نکتهٔ طرف مقابل `concede` است.
  - topic: flaws
    fill: The plan rests on the ___ that oil will stay cheap, which nobody has shown.
    hint: اسم از `assume`
    answer: assumption
    why: فرض چیزی است که بدون اثبات پذیرفته شده.
  - topic: flaws
    fill: Tall pupils read better, but this is merely a ___; they are simply older.
    hint: «همبستگی»
    answer: correlation
    why: قد علتِ خواندن نیست و فقط با آن همراه است.
  - topic: flaws
    difficulty: 3
    fill: Two newly found letters ___ the theory that the men never met.
    hint: «سست می‌کنند»
    answer: (undermine|weaken|undercut)
    why: شواهد مخالف پایهٔ نظریه را سست می‌کند.
  - topic: stance
    difficulty: 1
    translate: نویسنده مدعی است که قهوه بی‌ضرر است.
    hint: با `The author` شروع کنید؛ صفت `harmless`
    answer: The author <(claims|alleges|asserts|contends|maintains)> that coffee is harmless.
    why: با `claim` درستی حرف را تضمین نمی‌کنید.
  - topic: stance
    translate: او به‌درستی یادآور می‌شود که زمان محدود است.
    hint: با `She` شروع کنید؛ فعل عبارتی با `point`
    answer: She (rightly|correctly) <points out> that time is (limited|short).
    why: این ترکیب موافقت شما را هم می‌رساند.
  - topic: stance
    translate: این به‌اصطلاح راه‌حل شکست خورد.
    hint: با `This` شروع کنید؛ `solution` و `fail`
    answer: This <(so-called|supposed)> solution (|has) failed.
    why: واژهٔ `so-called` پیش از اسم می‌آید.
  - topic: structure
    translate: باید پذیرفت که نمونه کوچک بود.
    hint: با یک قید شروع کنید؛ اسم `sample`
    answer: <(Admittedly|Granted)>, the sample (|size) was small.
    why: یک قید کار کل «باید پذیرفت که» را می‌کند.
  - topic: structure
    difficulty: 3
    translate: نتیجه می‌شود که نظریه غلط است.
    hint: با `It` و فعل `follow` شروع کنید.
    answer: It <follows> that the theory is (wrong|false|incorrect|mistaken).
    why: این عبارت نتیجهٔ منطقی را اعلام می‌کند.
  - topic: flaws
    translate: این استدلال یک واقعیت مهم را نادیده می‌گیرد.
    hint: با `This argument` شروع کنید؛ اسم `fact`
    answer: This argument <(overlooks|ignores|disregards|neglects)> (an|one) important fact.
    why: فعل `overlook` حرف اضافه نمی‌خواهد.
  - topic: flaws
    translate: شواهد قانع‌کننده نیست.
    hint: با `evidence` و `convincing`
    answer: The <evidence is> not convincing.
    why: اسم `evidence` ناشمردنی است و فعل مفرد می‌گیرد.
  - topic: flaws
    translate: این نظرسنجی جانب‌دارانه است.
    hint: با `This survey` شروع کنید.
    answer: This survey is <(biased|one-sided)>.
    why: صفت `biased` یعنی به یک سو متمایل.
  - topic: stance
    write: آگهی‌ای می‌گوید قرصش حافظه (`memory`) را دو برابر می‌کند. آن را با `claim` یا `supposedly` طوری نقل کنید که تردیدتان پیدا باشد.
    needs: |
      (claim|claims|claimed|supposedly) = واژهٔ فاصله‌گذار
      memory = اشاره به `memory`
    min_words: 6
    answer:
      - The company claims that its pill doubles your memory.
      - This pill supposedly makes your memory twice as good.
    why: با این واژه‌ها ادعا را نقل می‌کنید بی‌آنکه بپذیرید.
  - topic: structure
    write: با `Admittedly` یک عیب زندگی در شهر را بپذیرید و با `yet`، `but`، `however` یا `nevertheless` حرف اصلی‌تان را بزنید (دست‌کم ۱۰ واژه).
    needs: |
      admittedly ... (yet|but|however|nevertheless) = پذیرش نکتهٔ مخالف و سپس چرخش
    min_words: 10
    answer:
      - Admittedly, cities are noisy, yet they offer far more jobs.
      - Admittedly, rents are high. Nevertheless, city life is worth the cost.
    why: بخش دوم موضع واقعی شماست.
  - topic: flaws
    write: کسی می‌گوید «این رستوران گران است، پس غذایش خوب است». با `This argument` و فعل `assumes` یا `overlooks` ایرادش را بنویسید.
    needs: |
      this argument ... (assumes|overlooks) WORD WORD = عبارت `This argument` با فعل نقد و ادامهٔ آن
    min_words: 7
    answer:
      - This argument assumes that a high price means high quality.
      - This argument overlooks the fact that expensive food can be bad.
    why: نقد خوب فرض ناگفته را آشکار می‌کند.
