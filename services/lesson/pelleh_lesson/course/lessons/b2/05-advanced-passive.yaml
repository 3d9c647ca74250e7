title: دادم تعمیرش کردند (مجهول پیشرفته)
stage: جمله‌های پخته‌تر
objective: می‌توانم خبری را با مجهول استمراری، کامل یا وجهی گزارش کنم و بگویم چه کاری را به دیگران سپرده‌ام.
topics:
  passive-forms: مجهول استمراری، کامل و وجهی
  causative: سپردن کار با `have something done`
  said-to: گزارش با `It is said that` و `is said to`
skills: [grammar, writing]
goals: [everyday, work, study]
methods:
  - kind: rule
    explanation: |
      هر مجهولی از `be` و قسمت سوم فعل ساخته می‌شود و زمان را فقط `be` نشان می‌دهد. اگر هم کاری را به کس دیگری بسپارید، می‌گویید `have`، بعد آن چیز، بعد قسمت سوم: `I had my watch repaired.`

      **شکل‌های تازهٔ مجهول**

      - «دارد ساخته می‌شود»: `is being built`؛ در گذشته `was being built`
      - «ساخته شده است»: `has been built`؛ پیش‌تر از آن `had been built`
      - «باید ساخته شود»: `must be built`؛ با `will`، `can` و `should` هم همین‌طور

      **سپردن کار.** در فارسی می‌گوییم «موهایم را کوتاه کردم» و همه می‌فهمند آرایشگر این کار را کرده است. در انگلیسی `I cut my hair` معمولاً یعنی خودتان قیچی را برداشته‌اید. در ساخت سپردن، `have` مثل هر فعل عادی صرف می‌شود و با `did` پرسشی می‌شود. `get` برابر خودمانی آن است. این ساخت برای اتفاق ناخوشایند هم می‌آید: `He had his bag stolen.`

      **«گفته می‌شود».** یا بگویید `It is said that he is rich` یا `He is said to be rich`. اگر خبر دربارهٔ گذشته است، `to have` و قسمت سوم بیاورید. `believed`، `thought` و `expected` هم همین الگو را دارند.
    examples: |
      The road is being repaired. = جاده دارد تعمیر می‌شود.
      Your order has been sent. = سفارش شما ارسال شده است.
      Phones must be switched off. = تلفن‌ها باید خاموش شوند.
      I had my eyes tested. = چشم‌هایم را دادم معاینه کردند.
      Where did you get this key copied? = این کلید را کجا دادی از رویش ساختند؟
      The poet is believed to have lived in Balkh. = باور بر این است که این شاعر در بلخ زندگی می‌کرده است.
    practice:
      - fill: Please wait. Your room is ___ prepared right now.
        answer: being
        why: مجهول استمراری `being` دارد.
      - choose: We went to a studio and had ___.
        options: our photo taken | taken our photo by | our photo take
        answer: our photo taken
        why: مفعول پیش از قسمت سوم می‌آید.
      - fill: Green tea is said ___ be healthy.
        answer: to
        why: پس از `is said` مصدر می‌آید.
      - fill: This medicine should ___ in a cool place.
        hint: شکل مجهول `keep`
        answer: be kept
        why: پس از فعل وجهی `be` و قسمت سوم می‌آید.
    summary: در مجهول فقط `be` را صرف کنید. کار سپرده‌شده `have something done` است و شنیده‌ها با `is said to` گزارش می‌شوند.
  - kind: discovery
    passage: |
      An old house in Kashan is being turned into a hotel. = خانه‌ای قدیمی در کاشان دارد به هتل تبدیل می‌شود.
      It is thought that a rich family built it. = گمان می‌رود خانواده‌ای ثروتمند آن را ساخته باشد.
      It is said to be two hundred years old, and a king is believed to have slept there. = می‌گویند دویست سال عمر دارد و باور بر این است که شاهی در آن خوابیده است.
      The roof has been replaced, but the pool must still be cleaned. = سقف عوض شده است، ولی حوض هنوز باید تمیز شود.
      The owner had the doors painted last week. = صاحب خانه هفتهٔ پیش داد درها را رنگ کردند.
      Now she is getting new windows made. = حالا داده است پنجره‌های نو بسازند.
      The hotel is expected to open in May. = انتظار می‌رود هتل در ماه مه باز شود.
    explanation: |
      در این خبر نام هیچ کارگری نیامده است، چون خودِ کار مهم است. `is being turned` یعنی کار ادامه دارد، `has been replaced` یعنی تمام شده و `must be cleaned` یعنی هنوز مانده است. در هر سه، شکلی از `be` پیش از قسمت سوم فعل نشسته است؛ درست مثل «شدن» در فارسی. برای گذشته کافی است `is` را `was` و `has` را `had` کنید.

      حالا بپرسید: چه کسی درها را رنگ کرد؟ صاحب خانه نه. او `had the doors painted`، یعنی «داد رنگ کردند». ببینید «درها» **میان** دو فعل آمده است؛ اگر جایش را عوض کنید، `had painted the doors` یعنی خودش رنگ کرده بود. خط بعد همین را با `get` می‌گوید. پرسش آن `Did she have them painted?` است و برای بدبیاری هم به کار می‌رود: `She had her tools stolen.`

      آیا خبرنگار از سن خانه مطمئن است؟ نه؛ پس شنیده‌ها را نقل می‌کند. دو راه را در متن پیدا کنید: `It is thought that` با یک جملهٔ کامل، و `is said to` با فعل ساده. برای شاه `to have slept` آمده، چون ماجرا مال گذشته است.
    examples: |
      Dinner is being served. = شام دارد سرو می‌شود.
      The seats had been taken. = صندلی‌ها گرفته شده بودند.
      The winner will be announced soon. = برنده به‌زودی اعلام خواهد شد.
      We have our carpets washed every spring. = هر بهار فرش‌هایمان را می‌دهیم بشویند.
      Kamran had his phone stolen. = تلفن کامران را دزدیدند.
      The lake is said to be very deep. = می‌گویند دریاچه خیلی عمیق است.
    practice:
      - choose: Shirin had her dress made. Who made it?
        options: someone else | Shirin herself | nobody
        answer: someone else
        why: کار به دیگری سپرده شده است.
      - fill: Good news! Your visa has ___ approved.
        answer: been
        why: مجهول کامل `has been` دارد.
      - fill: I need to get my shoes ___.
        hint: شکل درست `mend`
        answer: mended
        why: پس از مفعول قسمت سوم می‌آید.
      - choose: The ship is thought ___ in 1850.
        options: to have sunk | to sink | that sank
        answer: to have sunk
        why: خبر دربارهٔ گذشته است.
    summary: واژهٔ `being` کار در جریان و `been` کار تمام‌شده را نشان می‌دهد. در سپردن کار، مفعول میان `have` و قسمت سوم می‌آید.
mistakes: |
  I pulled my tooth at the dentist's. = I had my tooth pulled at the dentist's. = در فارسی «دندانم را کشیدم» می‌گوییم، هرچند دندان‌پزشک کشیده است.
  The bridge is building now. = The bridge is being built now. = «در حال ساخت است» نشانهٔ مجهول ندارد و `being` فراموش می‌شود.
  He is said that he is rich. = He is said to be rich. = «که» فارسی دو ساخت انگلیسی را با هم مخلوط می‌کند.
flashcards: |
  have something done = دادن کاری به دیگری تا انجام دهد = I had my coat cleaned.
  is said to be = گفته می‌شود که هست = She is said to be strict.
  is expected to = انتظار می‌رود که = The storm is expected to pass.
  under construction = در دست ساخت = The station is under construction.
  install = نصب کردن = We had a new heater installed.
  restore = مرمت کردن = The painting is being restored.
  replace = تعویض کردن = The battery must be replaced.
  have a car serviced = ماشین را سرویس بردن = It is wise to have a car serviced yearly.
  investigate = بررسی و تحقیق کردن = The fire is being investigated.
  pull down = خراب کردن (ساختمان) = The old school has been pulled down.
