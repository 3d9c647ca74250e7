questions:
  - topic: should-were
    difficulty: 1
    choose: ___ you require a receipt, please ask at the desk.
    options: Should | Would | Had | Were
    answer: Should
    why: شرط ممکن و مؤدبانه با `Should` شروع می‌شود.
  - topic: should-were
    choose: ___ the factory to shut down, hundreds would lose their jobs.
    options: Were | Should | Had | Did
    answer: Were
    why: فقط `Were` با `to` و فعل، شرط فرضی می‌سازد.
  - topic: should-were
    choose: Should your child ___ unwell, keep him at home.
    options: feel | feels | felt | to feel
    answer: feel
    why: پس از `Should` و فاعل، فعل ساده می‌آید.
  - topic: had
    choose: Had the doctor arrived sooner that night, the patient ___.
    options: would have recovered | will have recovered | had recovered | has recovered
    answer: would have recovered
    why: نتیجهٔ شرط گذشته با `would have` می‌آید.
  - topic: had
    difficulty: 3
    choose: ___ the alarm, the thieves would have escaped.
    options: Had Roya not heard | Had Roya not hear | If had Roya not heard | Not had Roya heard
    answer: Had Roya not heard
    why: ترتیب درست `Had`، فاعل، `not` و قسمت سوم است.
  - topic: had
    difficulty: 1
    choose: از جملهٔ `Had we insured the shop, we would have been paid` چه می‌فهمیم؟
    options: مغازه بیمه نبود | مغازه بیمه بود | خسارت پرداخت شد
    answer: مغازه بیمه نبود
    why: شرط با `Had` خلاف واقعیتِ گذشته است.
  - topic: alternatives
    difficulty: 1
    choose: You are welcome to borrow the camera, ___ you bring it back tonight.
    options: provided | otherwise | but for | in the event of
    answer: provided
    why: واژهٔ `provided` یعنی «به شرط آنکه».
  - topic: alternatives
    choose: ___ the goalkeeper's skill, we would have lost the final.
    options: But for | Unless | Provided | Supposing
    answer: But for
    why: عبارت `but for` با اسم یعنی «اگر … نبود».
  - topic: alternatives
    choose: The bank will lend us the money on condition that we ___ a guarantor.
    options: find | will find | would find | finding
    answer: find
    why: پس از `on condition that` برای آینده فعل حال می‌آید.
  - topic: alternatives
    difficulty: 3
    choose: Luckily I had a spare key; ___ I would have slept in the car.
    options: otherwise | unless | but for | as long as
    answer: otherwise
    why: واژهٔ `otherwise` جای کل شرطِ مخالف را می‌گیرد.
  - topic: should-were
    difficulty: 1
    fill: ___ I in your position, I would sign at once.
    hint: یک واژه؛ شرط وارونه
    answer: Were
    why: فرض حال با `Were` وارونه می‌شود.
  - topic: should-were
    fill: ___ there be any delay, we will notify you.
    hint: یک واژه به معنی «چنانچه»
    answer: Should
    why: فعل سادهٔ `be` و نتیجه با `will` نشانهٔ `Should` است.
  - topic: should-were
    difficulty: 3
    fill: Were the government ___ fuel prices, fares would rise too.
    hint: شکل درست `raise` (دو واژه)
    answer: to raise
    why: پس از `Were` و فاعل، مصدر با `to` می‌آید.
  - topic: had
    difficulty: 1
    fill: ___ they consulted an engineer, the wall would not have collapsed.
    hint: یک واژه؛ بدون `if`
    answer: Had
    why: شرط گذشته با `Had` وارونه می‌شود.
  - topic: had
    fill: Had the coach ___ a different team, we might have won.
    hint: شکل درست `choose`
    answer: chosen
    why: پس از `Had` و فاعل قسمت سوم می‌آید.
  - topic: had
    difficulty: 3
    fill: Had it not ___ for a passing driver, we would have frozen.
    answer: been
    why: عبارت ثابت `Had it not been for` است.
  - topic: alternatives
    fill: I don't mind where we eat as ___ as it is quiet.
    answer: long
    why: عبارت `as long as` شرط می‌گذارد.
  - topic: alternatives
    fill: The landlord agreed on ___ that we paid in advance.
    hint: «مشروط بر اینکه»
    answer: (condition|the condition)
    why: عبارت رسمیِ شرط `on condition that` است.
  - topic: alternatives
    fill: Renew your permit this month; ___, you will be fined.
    hint: یک واژه به معنی «وگرنه»
    answer: otherwise
    why: پیامدِ انجام ندادن کار پس از `otherwise` می‌آید.
  - topic: should-were
    difficulty: 1
    translate: چنانچه به کمک نیاز داشتید، با ما تماس بگیرید.
    hint: شرط وارونه در آغاز جمله؛ `need` و `contact`
    answer: <Should you need> (any|some|) (help|assistance), (please|) contact us.
    why: «چنانچه» را با `Should` پیش از فاعل می‌گوییم.
  - topic: should-were
    translate: اگر پدرم اینجا بود، موافقت می‌کرد.
    hint: با `Were` شروع کنید؛ فرضِ زمان حال
    answer: Were my (father|dad) (|to be) here, he <would> (agree|approve).
    why: نتیجهٔ فرض حال با `would` می‌آید.
  - topic: should-were
    difficulty: 3
    translate: اگر روزی رد می‌کردند، شکایت می‌کردیم.
    hint: با `Were they` شروع کنید؛ `refuse` و `complain`
    answer: Were they (|ever) <to refuse> (|one day), we would complain.
    why: فعلِ شرط پس از `Were they` با `to` می‌آید.
  - topic: had
    translate: اگر حقیقت را می‌دانستم، آن روز می‌ماندم.
    hint: با `Had` شروع کنید؛ دربارهٔ گذشته
    answer:
      - Had I known the truth, I <would have (stayed|remained)> (that day|on that day|).
      - Had I known the truth that day, I <would have (stayed|remained)>.
    why: «می‌ماندم» اینجا گذشته است و `would have` می‌خواهد.
  - topic: had
    difficulty: 3
    translate: اگر کمکم نکرده بودی، شکست می‌خوردم.
    hint: با `Had` شروع کنید؛ `help` و `fail`
    answer: Had <you not helped> (me|), I would have failed.
    why: واژهٔ `not` جدا و پس از فاعل می‌آید.
  - topic: had
    translate: اگر پرسیده بودند، توضیح می‌دادیم.
    hint: با `Had` شروع کنید.
    answer: Had they asked (|us), we <would have explained> (|it).
    why: هر دو بخش دربارهٔ گذشته‌ای است که رخ نداده.
  - topic: alternatives
    translate: می‌آیم، به شرط آنکه تو رانندگی کنی.
    hint: با `I will` شروع کنید؛ از `provided` استفاده کنید.
    answer:
      - I will come (|along) provided that <you drive>.
      - I will come (|along) provided that <you do> the driving.
    why: پس از `provided` فعل حال می‌آید، نه `will`.
  - topic: alternatives
    translate: اگر باران نبود، برنده می‌شدیم.
    hint: با `But` شروع کنید؛ دربارهٔ مسابقهٔ دیروز
    answer: But <for> the rain, we would have won.
    why: پس از `but for` فقط اسم می‌آید.
  - topic: should-were
    write: جملهٔ پایانی یک ایمیل کاری را با `Should you` شروع کنید و در بخش دوم `please` بیاورید (دست‌کم ۸ واژه).
    needs: |
      should you (VERB|ADV VERB) ... please = شرط `Should you` با فعل ساده و درخواست با `please`
    min_words: 8
    answer:
      - Should you have further questions, please call my office.
      - Should you need more details, please let me know.
    why: این شرطِ وارونه در نامهٔ رسمی بسیار رایج است.
  - topic: had
    write: با `Had I` بگویید اگر در گذشته تصمیم دیگری گرفته بودید، آن زمان چه می‌شد (دست‌کم ۸ واژه).
    needs: |
      had I ... VERB_PP = شرط `Had I` با قسمت سوم
      (would|could|might) ... have = نتیجه با `would have`، `could have` یا `might have`
    min_words: 8
    answer:
      - Had I studied medicine, I would have become a surgeon.
      - Had I not moved, I might have kept my old job.
    why: شرط و نتیجه هر دو خلاف واقعیت گذشته‌اند.
  - topic: alternatives
    write: با `I will` پیشنهادی کاری را بپذیرید و با `provided`، `as long as` یا `on condition that` شرطی بگذارید (دست‌کم ۹ واژه).
    needs: |
      I will = پذیرش با `I will`
      (provided|as long as|on condition that) WORD WORD = عبارت شرط و یک بند پس از آن
    min_words: 9
    answer:
      - I will accept the job provided that the hours are flexible.
      - I will lead the project as long as I can choose my team.
    why: این عبارت‌ها شرطِ لازم را روشن‌تر از `if` می‌گویند.
