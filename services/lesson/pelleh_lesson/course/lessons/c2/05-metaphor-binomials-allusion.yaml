title: استعاره، جفت‌واژه و تلمیح
stage: فراتر از واژه‌ها
objective: می‌توانم استعاره‌ها و تلمیح‌های رایج را معنا کنم و جفت‌واژه‌ها را با ترتیب درست به کار ببرم.
topics:
  metaphor: استعاره‌های آب، هوا و گیاه
  binomials: جفت‌واژه‌ها با ترتیب ثابت
  allusion: تلمیح به اسطوره و ادبیات
skills: [vocabulary, reading]
goals: [study, everyday]
builds_on: c2-04
methods:
  - kind: contrast
    explanation: |
      فارسی پر از استعاره، ترکیب عطفی و تلمیح است، پس ذوقش را دارید. فقط باید به‌جای ترجمهٔ تصویر فارسی، **تصویر انگلیسی** را بردارید.

      **استعاره.** در انگلیسی پول آب است: بودجه می‌خشکد (`dry up`) و شرکت خود را روی آب نگه می‌دارد (`stay afloat`). بحران توفان است و از آن جان به در می‌برند (`weather the storm`). فکر گیاه است: ریشه می‌گیرد (`take root`)، ثمر می‌دهد (`bear fruit`) یا در غنچه چیده می‌شود (`nip in the bud`)، که همان «در نطفه خفه کردن» ماست. دو تصویر ناسازگار را در یک جمله نیامیزید.

      **جفت‌واژه.** همان‌طور که «خم و چم» نمی‌گوییم، ترتیب این‌ها هم ثابت است: `ins and outs` (چم‌وخم)، `trial and error` (آزمون و خطا)، `wear and tear` (فرسودگی)، `by and large` (روی‌هم‌رفته)، `part and parcel` (بخش جدانشدنی) و `touch and go` (نامعلوم و پرخطر).

      **تلمیح.** «چشم اسفندیار» ما `Achilles' heel` آن‌هاست. `Pyrrhic victory` پیروزی‌ای است که به بهایش نمی‌ارزد، `Pandora's box` سرچشمهٔ دردسرهای پیاپی، `catch-22` دور باطل مقررات، و `Trojan horse` خطری در لباس هدیه.
    examples: |
      Our efforts are bearing fruit. = تلاش‌هایمان دارد ثمر می‌دهد.
      The bakery weathered the storm. = نانوایی از بحران جان به در برد.
      She knows the ins and outs of the trade. = چم‌وخم این حرفه را می‌داند.
      The warranty does not cover wear and tear. = ضمانت‌نامه فرسودگی را پوشش نمی‌دهد.
      Spelling is my Achilles' heel. = املا چشم اسفندیار من است.
      The free game turned out to be a Trojan horse. = آن بازی رایگان اسب تروا از آب درآمد.
    practice:
      - fill: Nip that bad habit in the ___.
        answer: bud
        why: تصویر انگلیسی غنچه است، نه نطفه.
      - choose: I found the right dose of yeast by ___.
        options: error and trial | trial and error | test and error
        answer: trial and error
        why: واژه‌ها و ترتیبشان ثابت‌اند.
      - choose: کدام تلمیح به «دور باطل» نزدیک‌تر است؟
        options: a catch-22 | a Trojan horse | a Pyrrhic victory
        answer: a catch-22
        why: در این وضع هر شرط به شرط دیگر بسته است.
      - translate: کمک‌های مالی ته کشید.
        hint: با `The donations` شروع کنید؛ استعارهٔ خشک شدن، گذشتهٔ ساده.
        answer: The donations <dried up>.
        why: پول در انگلیسی مانند آب می‌خشکد.
    summary: تصویر را ترجمه نکنید؛ همتایش را پیدا کنید. جفت‌واژه‌ها ترتیب ثابت دارند و هر تلمیح خلاصهٔ یک داستان است.
  - kind: discovery
    passage: |
      When orders dried up, the little publisher struggled to stay afloat. = وقتی سفارش‌ها ته کشید، ناشر کوچک به‌زحمت سر پا ماند.
      For months it was touch and go. = ماه‌ها معلوم نبود دوام بیاورد یا نه.
      It was a catch-22: no loan without sales, and no sales without a loan. = دور باطل بود: بدون فروش وام نمی‌دادند و بدون وام فروشی نبود.
      It won a lawsuit, but the fees made that a Pyrrhic victory. = در دادگاه برنده شد، ولی هزینه‌ها آن برد را از باخت بدتر کرد.
      Then, by trial and error, a new idea took root. = بعد، با آزمون و خطا، فکر تازه‌ای ریشه گرفت.
      By and large, risk is part and parcel of publishing. = روی‌هم‌رفته، خطر بخش جدانشدنی کار نشر است.
    explanation: |
      در این داستان نه آبی هست و نه گیاهی، پس چه چیزی خشکید و چه چیزی ریشه گرفت؟ نویسنده کسب‌وکار را **کشتی** و فکر را **نهال** دیده است. وقتی تصویر پایه را بیابید، بقیه را حدس می‌زنید: کشتی از توفان می‌گذرد (`weather the storm`) و نهال یا میوه می‌دهد (`bear fruit`) یا در غنچه چیده می‌شود (`nip in the bud`). نویسندهٔ خوب وسط جمله از دریا به باغ نمی‌پرد.

      حالا عبارت‌هایی را پیدا کنید که `and` دارند. چهار تا هستند. بلند بخوانیدشان: ضرب‌آهنگ و تکرار صداها آن‌ها را قفل کرده است، و اگر وارونه‌شان کنید دیگر معنا نمی‌دهند. `wear and tear` (فرسودگی) و `ins and outs` (ریزه‌کاری‌ها) هم چنین‌اند.

      دو عبارت هم داستانی پشت سر دارند. `catch-22` از رمانی دربارهٔ مقرراتی متناقض آمده است، و پیروس پادشاهی بود که جنگ را برد و سپاهش را باخت. سه داستان دیگر را هم بشناسید: آشیل فقط از پاشنه آسیب می‌دید (`Achilles' heel`)، از جعبهٔ پاندورا همهٔ بلاها بیرون ریخت (`Pandora's box`)، و در اسب چوبیِ هدیه سرباز پنهان بود (`Trojan horse`).
    examples: |
      The custom took root in the north. = این رسم در شمال ریشه گرفت.
      A second job keeps the family afloat. = شغل دوم خانواده را سر پا نگه می‌دارد.
      By and large, the guests were satisfied. = روی‌هم‌رفته مهمان‌ها راضی بودند.
      The revolt was nipped in the bud. = شورش در نطفه خفه شد.
      Reopening the will would open a Pandora's box. = پیش کشیدن دوبارهٔ وصیت‌نامه هزار دردسر می‌آفریند.
      Slow service is the hotel's Achilles' heel. = خدمات کُند نقطه‌ضعف این هتل است.
    practice:
      - fill: Sleepless nights are part and ___ of being a parent.
        answer: parcel
        why: دو واژه با یک صدا شروع می‌شوند و یک معنا می‌سازند.
      - choose: معنای `It was touch and go whether we would land` کدام است؟
        options: فرود آسان بود. | فرود قطعی نبود. | فرود زودتر انجام شد.
        answer: فرود قطعی نبود.
        why: این جفت‌واژه وضعی نامعلوم و پرخطر را می‌گوید.
      - fill: With savings in the bank, we can weather the ___.
        hint: استعارهٔ بحران
        answer: storm
        why: بحران مانند توفانی است که کشتی از آن می‌گذرد.
      - choose: He won the argument and lost his best friend, a truly ___ victory.
        options: Trojan | Pyrrhic | Pandora
        answer: Pyrrhic
        why: بهای پیروزی از خودش بیشتر بوده است.
    summary: در استعاره دنبال تصویر پایه بگردید، جفت‌واژه را یک واژه حساب کنید و برای تلمیح داستانش را به یاد بیاورید.
mistakes: |
  We strangled the problem in the embryo. = We nipped the problem in the bud. = «در نطفه خفه کردن» واژه‌به‌واژه ترجمه شده است.
  I learned it by test and error. = I learned it by trial and error. = «آزمون» را `test` می‌دانیم، ولی جفت‌واژه مترادف نمی‌پذیرد.
  Our plan gave fruit. = Our plan bore fruit. = «ثمر دادن» ما را به سوی `give` می‌برد؛ فعل درست `bear, bore, borne` است.
flashcards: |
  stay afloat = ورشکست نشدن، سر پا ماندن = Many farms barely stay afloat.
  weather the storm = از بحران جان به در بردن = Only two banks will weather the storm.
  take root = ریشه گرفتن = Reform needs time to take root.
  bear fruit = ثمر دادن = The talks have borne fruit.
  nip in the bud = در نطفه خفه کردن = Nip the quarrel in the bud.
  ins and outs = چم‌وخم = He explained the ins and outs of the visa.
  trial and error = آزمون و خطا = Cooking is largely trial and error.
  part and parcel = بخش جدانشدنی = Travel is part and parcel of her work.
  touch and go = نامعلوم و پرخطر = The rescue was touch and go.
  Achilles' heel = چشم اسفندیار، نقطه‌ضعف = Pride was his Achilles' heel.
  Pyrrhic victory = پیروزی‌ای که به بهایش نمی‌ارزد = The price war ended in a Pyrrhic victory.
  Pandora's box = سرچشمهٔ دردسرهای پیاپی = The inquiry opened a Pandora's box.
  catch-22 = دور باطل = Tenants are caught in a catch-22.
  Trojan horse = خطر پنهان در ظاهری بی‌آزار = Critics call the bill a Trojan horse.
