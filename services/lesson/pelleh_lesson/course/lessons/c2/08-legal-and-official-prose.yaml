title: خواندن متن حقوقی و اداری
stage: فراتر از واژه‌ها
objective: می‌توانم در یک بند قرارداد یا نامهٔ رسمی مشخص کنم چه کسی، با چه شرطی، چه تکلیف یا حقی دارد.
topics:
  duties: تکلیف، اختیار و مسئولیت
  conditions: شرط‌ها و استثناها
  terms: واژه‌های ارجاعی و اصطلاح‌های رسمی
skills: [reading, vocabulary]
goals: [emigration, work]
builds_on: c2-03
methods:
  - kind: task
    passage: |
      The Tenant shall pay the rent monthly and is liable for any damage. = مستأجر مکلف است اجاره را ماهانه بپردازد و مسئول هر خسارتی است.
      Subject to clause 9, either party may terminate this lease, provided that written notice is given. = با رعایت بند ۹، هر یک از طرفین می‌تواند این اجاره‌نامه را فسخ کند، مشروط بر اینکه کتباً اطلاع دهد.
      Notwithstanding the above, no notice is required in the event of fire. = صرف‌نظر از آنچه گذشت، در صورت آتش‌سوزی اطلاع قبلی لازم نیست.
      Notice shall be deemed received two days after dispatch. = اطلاعیه دو روز پس از ارسال، دریافت‌شده تلقی می‌شود.
      The Landlord hereby waives the fee and any part thereof. = موجر بدین‌وسیله از کارمزد و هر بخشی از آن صرف‌نظر می‌کند.
    explanation: |
      اجاره‌نامه‌ای جلوی شماست و باید تا عصر امضایش کنید. هر بند را سه بار بخوانید و هر بار یک چیز بپرسید: **چه کسی باید یا می‌تواند؟ به چه شرطی؟ این واژه به چه برمی‌گردد؟**

      **بار اول، فعل‌ها.** `shall` تکلیف است، نه آینده. `may` اختیار است، نه احتمال. `shall not` و `may not` هر دو منع‌اند. ببینید چه کسی مسئول است (`liable for`)، چه کسی حق دارد (`entitled to`) و چه کسی از حقش می‌گذرد (`waive`).

      **بار دوم، شرط‌ها.** دور `provided that` (مشروط بر اینکه)، `in the event of` (در صورتِ)، `unless otherwise agreed` (مگر خلافش توافق شود) و `save` (به‌جز) خط بکشید. بندی که `subject to` دارد **تابع** بند دیگر است؛ بندی که `notwithstanding` دارد بر بند دیگر **مقدم** است.

      **بار سوم، ارجاع‌ها.** `here-` یعنی همین سند و `there-` یعنی چیزی که تازه نام برده شد: `hereby` بدین‌وسیله، `herein` در این سند، `thereof` از آن. `deemed` یعنی چنین تلقی می‌شود، حتی اگر واقعاً نباشد. `pursuant to` یعنی «به‌موجبِ» و `null and void` یعنی باطل.

      فهم زبان قرارداد جای مشورت با وکیل را نمی‌گیرد.
    examples: |
      The buyer shall pay all taxes. = خریدار مکلف است همهٔ مالیات‌ها را بپردازد.
      Members are entitled to one vote. = اعضا حق یک رأی دارند.
      All offers are subject to availability. = همهٔ پیشنهادها منوط به موجود بودن کالاست.
      No animals are admitted, save guide dogs. = ورود هیچ حیوانی مجاز نیست، به‌جز سگ راهنما.
      The goods were seized pursuant to a court order. = کالاها به‌موجب حکم دادگاه توقیف شد.
      An unsigned will is null and void. = وصیت‌نامهٔ بی‌امضا باطل است.
    practice:
      - choose: بند `The employer may pay a bonus` دربارهٔ پاداش چه می‌گوید؟
        options: الزامی است. | اختیاری است. | ممنوع است.
        answer: اختیاری است.
        why: فعل `may` اختیار می‌دهد و تکلیفی نمی‌سازد.
      - fill: The driver is liable ___ all parking fines.
        answer: for
        why: مسئولِ چیزی بودن `liable for` است.
      - fill: In the ___ of rain, the ceremony moves indoors.
        hint: «در صورتِ»
        answer: event
        why: این عبارت شرط را با اسم بیان می‌کند.
      - choose: در `the car and the keys thereof` واژهٔ آخر یعنی چه؟
        options: of the car | of this contract | over there
        answer: of the car
        why: پیشوند `there-` به اسم قبلی برمی‌گردد.
    summary: اول فعل وجهی را بیابید، بعد شرط و استثنا را، و در آخر ارجاع‌ها را به زبان ساده برگردانید.
  - kind: contrast
    explanation: |
      فارسیِ اداری هم زبان خودش را دارد: «مکلف است»، «به‌موجبِ»، «بدین‌وسیله». بیشتر عبارت‌های حقوقی انگلیسی **همتایی در همین زبان محضری** دارند؛ خطر در واژه‌های آشنایی است که معنایشان عوض شده.

      **آشناهای فریبنده**
      - `shall`: «مکلف است»، نه «خواهد».
      - `may`: «مجاز است»، نه «شاید»؛ `may not` یعنی «حق ندارد».
      - `save`: «به‌استثنای»، نه «ذخیره».
      - `subject to`: «منوط به» یا «با رعایتِ»؛ آنچه بعدش می‌آید دست بالا را دارد.
      - `notwithstanding`: «صرف‌نظر از»؛ آنچه بعدش می‌آید کنار می‌رود.

      **همتاهای محضری**
      - «مسئولِ»: `liable for`؛ «مستحقِ»: `entitled to`؛ «اسقاط حق»: `waive`
      - «مشروط بر اینکه»: `provided that`؛ «در صورتِ»: `in the event of`
      - «مگر خلاف آن تصریح شود»: `unless otherwise stated`
      - «به‌موجبِ»: `pursuant to`؛ «تلقی می‌شود»: `is deemed`
      - «باطل و بلااثر»: `null and void`

      واژه‌های مرکب را از آخر به اول باز کنید: `hereby` یعنی به‌وسیلهٔ همین سند، `herein` یعنی در همین سند، و `thereof` یعنی از همان چیزِ مذکور. در فارسی فعل را در پایان جمله می‌جویید؛ اینجا اول عبارت‌های میان ویرگول‌ها را کنار بگذارید تا فاعل و فعل به هم برسند.
    examples: |
      I hereby resign as treasurer. = بدین‌وسیله از خزانه‌داری استعفا می‌دهم.
      Candidates may not leave the hall. = داوطلبان حق ندارند از سالن خارج شوند.
      The university waived the application fee. = دانشگاه از هزینهٔ درخواست صرف‌نظر کرد.
      Prices include tax unless otherwise stated. = قیمت‌ها شامل مالیات است، مگر خلاف آن تصریح شود.
      Late entries are deemed invalid. = آثار دیررسیده نامعتبر تلقی می‌شوند.
      Goods may be returned, provided that they are unused. = کالا را می‌توان پس داد، مشروط بر اینکه استفاده نشده باشد.
    practice:
      - choose: معنای `The office opens daily, save Fridays` کدام است؟
        options: فقط جمعه‌ها باز است. | جمعه‌ها بسته است. | جمعه‌ها ارزان‌تر است.
        answer: جمعه‌ها بسته است.
        why: اینجا `save` یعنی به‌استثنای.
      - fill: The permit was issued pursuant ___ section 12.
        answer: to
        why: عبارت `pursuant to` یعنی به‌موجبِ.
      - translate: فروشنده مکلف است کالا را تحویل دهد.
        hint: با `The seller` شروع کنید؛ فعل وجهیِ قراردادها و `deliver the goods` را بیاورید.
        answer: The seller <shall> deliver the goods.
        why: «مکلف است» در قرارداد `shall` می‌شود.
      - choose: بند ۲ با `Subject to clause 6` آغاز می‌شود. هنگام تعارض، کدام مقدم است؟
        options: بند ۲ | بند ۶ | هیچ‌کدام
        answer: بند ۶
        why: بند ۲ خودش را تابع بند ۶ کرده است.
    summary: هر عبارت را به همتای محضری‌اش برگردانید و مراقب `shall`، `may` و `save` باشید که معنای روزمره‌شان را ندارند.
mistakes: |
  Tenants maybe keep pets. = Tenants may keep pets. = فعل `may` را «شاید» می‌فهمیم، ولی در قرارداد یعنی «مجاز است».
  The firm is liable of the loss. = The firm is liable for the loss. = کسرهٔ «مسئولِ» را `of` ترجمه می‌کنیم.
  By this means I declare my income. = I hereby declare my income. = «بدین‌وسیله» واژه‌به‌واژه برگردانده شده است.
flashcards: |
  hereby = بدین‌وسیله = You are hereby summoned to appear.
  herein = در این سند = The terms used herein are defined below.
  thereof = از آن، مربوط به آن = Do not copy the book or any page thereof.
  pursuant to = به‌موجبِ = We write pursuant to Article 5.
  be deemed = تلقی شدن = The building was deemed unsafe.
  waive = از حق خود گذشتن = They agreed to waive the penalty.
  liable for = قانوناً مسئولِ = Parents are liable for breakages.
  null and void = باطل و بلااثر = The election was declared null and void.
  save for = به‌استثنای = All rights are reserved, save for private study.
  unless otherwise stated = مگر خلاف آن تصریح شود = Times are local unless otherwise stated.
  either party = هر یک از طرفین = Either party may ask for a review.
