questions:
  - topic: c2-01
    choose: Tucked inside the dictionary ___ two letters from her grandfather.
    options: was | were | they were | did be
    answer: were
    why: فعل با فاعلِ پس از خود مطابقت می‌کند.
  - topic: c2-01
    fill: ___ was the beauty of the valley that we stayed a month.
    answer: Such
    why: بدون صفت، `Such was` می‌آید.
  - topic: c2-01
    translate: صف چنان طولانی بود که رفتیم.
    hint: با `So long` شروع کنید.
    answer: So long <was the (line|queue)> that we (left|went|went away|walked away|gave up and left).
    why: پس از `So` و صفت، وارونگی لازم است.
  - topic: c2-01
    choose: Her talent nobody doubts; her judgment ___.
    options: many question it | many question | question many it | do many question it
    answer: many question
    why: مفعولِ پیش‌آمده با ضمیر تکرار نمی‌شود.
  - topic: c2-02
    choose: I sat up all night studying, and the test was put off. I ___ so hard.
    options: can't have worked | needn't have worked | may well work | will have been working
    answer: needn't have worked
    why: کار انجام شد و لازم نبود.
  - topic: c2-02
    fill: No one is listening, so I may as ___ stop talking.
    answer: well
    why: عبارت `may as well` تسلیم به وضع موجود است.
  - topic: c2-02
    translate: لااقل از من می‌پرسیدی!
    hint: گله کنید؛ با `You might` شروع کنید.
    answer:
      - You might (at least|) <have asked> me (|first)!
      - You might <have> at least asked me (first|)!
      - You might <have asked> me at least!
    why: گله از گذشته `might have` می‌خواهد.
  - topic: c2-03
    choose: ___ its enormous budget, the film looks cheap.
    options: Much as | For all | However | Be that
    answer: For all
    why: پیش از اسم، `for all` یعنی «با همهٔ».
  - topic: c2-03
    fill: If telling the truth costs me my job, so ___ it.
    answer: be
    why: قالب `so be it` یعنی «باشد، می‌پذیرم».
  - topic: c2-03
    translate: با آنکه ثروتمند است، تنهاست.
    hint: با `Rich` شروع کنید؛ فاعل `he` است.
    answer: Rich <(as|though)> he (is|may be), he is (|still) (lonely|alone).
    why: صفت جلو می‌آید و `but` لازم نیست.
  - topic: c2-03
    fill: Sales have begun to recover, ___ slowly.
    hint: یک واژهٔ رسمی شش‌حرفی با `a`؛ «هرچند»
    answer: albeit
    why: این واژه پیش از قیدِ تنها می‌نشیند.
  - topic: c2-04
    choose: The award goes to a ___ reporter who pursued the truth for nine years.
    options: pushy | tenacious | notorious | stingy
    answer: tenacious
    why: پشتکارِ ستودنی `tenacious` است.
  - topic: c2-04
    fill: Adopting a child from abroad is ___ with legal difficulties.
    hint: صفتی با `fr`؛ «آکنده»
    answer: fraught
    why: ترکیب `fraught with` با دشواری و خطر می‌آید.
  - topic: c2-04
    translate: آن روز، روزی تاریخ‌ساز بود.
    hint: با `It was` شروع کنید؛ صفتی از `history` بسازید.
    answer: It was (a|an) <historic> day.
    why: رویداد ماندگار `historic` است، نه `historical`.
  - topic: c2-05
    choose: To get a permit you need an address, and to rent an address you need a permit. What is this?
    options: A Trojan horse | A catch-22 | An Achilles' heel | A Pyrrhic victory
    answer: A catch-22
    why: هر شرط به دیگری وابسته است.
  - topic: c2-05
    fill: Tenants need not pay for normal wear and ___.
    answer: tear
    why: این جفت‌واژه یعنی فرسودگی عادی.
  - topic: c2-05
    translate: مذاکرات ثمر نداد.
    hint: با `The negotiations` شروع کنید و `fruit` را به کار ببرید.
    answer: The negotiations <(did not bear|bore no|failed to bear|have not borne|did not bear any)> fruit.
    why: فعلِ این استعاره `bear` است.
  - topic: c2-06
    choose: A guest says of a six-hour opera, "It was not exactly brief." She found it ___.
    options: fairly short | very long | badly timed | just right
    answer: very long
    why: کم‌گویی با `not exactly` ضد صفت را می‌رساند.
  - topic: c2-06
    fill: Relax, there is no exam today; Sina is just ___ your leg.
    answer: pulling
    why: این اصطلاح یعنی سربه‌سر گذاشتن.
  - topic: c2-06
    translate: این هم از قول‌هایش!
    hint: به طعنه؛ با `So` شروع کنید.
    answer: So <much for> (his|her) promises!
    why: یعنی قول‌ها پوچ از آب درآمد.
  - topic: c2-07
    choose: در کدام جمله تکیهٔ `permit` روی هجای اول است؟
    options: We do not permit smoking. | Show me your permit. | The rules permit it.
    answer: Show me your permit.
    why: اسم تکیهٔ اول دارد.
  - topic: c2-07
    fill: In "personality", the main stress falls on the ___ syllable.
    hint: عدد ترتیبی، با شمارش از آغاز واژه
    answer: (third|3rd)
    why: تکیه پیش از `-ity` می‌نشیند.
  - topic: c2-07
    choose: در لهجهٔ `non-rhotic`، حرف `r` در کدام واژه (به‌تنهایی) تلفظ نمی‌شود؟
    options: red | farm | bring | carry
    answer: farm
    why: در این لهجه‌ها `r` فقط پیش از واکه شنیده می‌شود.
  - topic: c2-08
    choose: |
      "7. Subject to clause 8, staff may take leave at any time. 8. No leave shall be taken in March."
      Can an employee take leave in March?
    options: Yes, at any time | No | Only for one week
    answer: "No"
    why: بند ۷ تابع بند ۸ است.
  - topic: c2-08
    fill: Luggage unclaimed after ninety days is ___ to have been abandoned.
    hint: فعل حقوقی با `d`؛ «تلقی می‌شود»
    answer: deemed
    why: این فعل فرضی قانونی می‌سازد.
  - topic: c2-08
    translate: او از حقش صرف‌نظر کرد.
    hint: با `She` شروع کنید؛ فعل حقوقی با `w` را بیاورید.
    answer: She <(waived|has waived)> her (right|rights).
    why: فعل `waive` حرف اضافه نمی‌گیرد.
  - topic: c2-08
    fill: In the ___ of a dispute, the English text prevails.
    hint: اسمی با `e`؛ «در صورتِ»
    answer: event
    why: این عبارت شرط را رسمی بیان می‌کند.
  - topic: c2-09
    choose: |
      "Nora put down the phone. Oh, why had she said yes? She would never be ready by Friday!"
      Which technique presents her thoughts?
    options: Direct quotation of speech | Free indirect speech | First-person narration
    answer: Free indirect speech
    why: فکر او بی‌گیومه، در سوم‌شخص و گذشته آمده است.
  - topic: c2-09
    fill: In "the tired house sighed", giving human feelings to a building is called ___.
    hint: نام آرایه، با `p`
    answer: personification
    why: خستگی و آه از آنِ انسان است.
  - topic: c2-09
    translate: این تصویر حس تنهایی را برمی‌انگیزد.
    hint: با `This image` شروع کنید و `evoke` را به کار ببرید.
    answer: This image <evokes> (a sense of|a feeling of|the feeling of|the sense of|feelings of|) (loneliness|solitude|isolation|being alone).
    why: فعل `evoke` اثر عاطفی تصویر را می‌گوید.
  - topic: c2-10
    choose: |
      "Allow one food stall, and soon there will be fifty, then rats, then plague."
      Which fallacy is this?
    options: Ad hominem | Slippery slope | Straw man | False dilemma
    answer: Slippery slope
    why: از گامی کوچک، بی‌دلیل به فاجعه رسیده است.
  - topic: c2-10
    fill: Whether I like the man is ___ the point; the question is whether he is guilty.
    hint: حرف اضافه با `b`؛ «بی‌ربط»
    answer: beside
    why: عبارت `beside the point` یعنی خارج از بحث.
  - topic: c2-10
    translate: بار اثبات بر دوش دولت است.
    hint: با `The burden` شروع کنید و با `the government` تمام کنید.
    answer: The burden <of proof> (is on|lies with|rests with|rests on|lies on|falls on|is with|is upon|rests upon|is on the shoulders of) the government.
    why: اصطلاح ثابت `burden of proof` است.
  - topic: c2-11
    choose: The pilot's version is ___ the flight recorder, which tells quite another story.
    options: corroborated by | at odds with | taken together with | converging on
    answer: at odds with
    why: دو منبع با هم نمی‌خوانند.
  - topic: c2-11
    fill: Even the drug's inventor now ___ that it has side effects.
    hint: فعل نقل با `conc` در زمان حال؛ «اذعان می‌کند»
    answer: concedes
    why: او نکته‌ای به زیان خود را می‌پذیرد.
  - topic: c2-11
    translate: نویسنده از خطرها سرسری می‌گذرد.
    hint: با `The author` شروع کنید و `gloss` را به کار ببرید.
    answer: The author <glosses over> the (risks|dangers|hazards).
    why: این فعل کم‌توجهی به نکته‌ای ناخوشایند را نقد می‌کند.
  - topic: c2-12
    choose: کدام نشانه جای خالی را درست پر می‌کند؟ `Some came by train ___ others walked.`
    options: خط پیوند | نقطه‌ویرگول | هیچ نشانه‌ای لازم نیست
    answer: نقطه‌ویرگول
    why: دو جملهٔ مستقل و مرتبط داریم.
  - topic: c2-12
    fill: The report has ninety pages, so it is a ninety-___ report.
    answer: page
    why: اسم در صفت مرکب مفرد می‌ماند.
  - topic: c2-12
    translate: پزشک بیمار را مورد معاینه قرار داد.
    hint: در پنج واژه؛ با `The doctor` شروع کنید.
    answer: The doctor <(examined|checked)> the patient.
    why: «مورد… قرار دادن» در یک فعل جمع می‌شود.
  - topic: c2-12
    choose: میزبان به مهمانی که هدیه آورده می‌گوید «چرا زحمت کشیدید؟». ترجمهٔ طبیعی کدام است؟
    options: Why did you pull trouble? | You shouldn't have! | Why did you suffer so much?
    answer: You shouldn't have!
    why: کارکرد جمله تشکر است، نه پرسش.
