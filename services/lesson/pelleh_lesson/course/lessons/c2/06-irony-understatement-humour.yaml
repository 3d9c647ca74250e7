title: شنیدن طعنه، کم‌گویی و شوخی
stage: فراتر از واژه‌ها
objective: می‌توانم در گفتار، منظور واقعیِ طعنه، کم‌گویی و بازی با کلمات را تشخیص بدهم و پاسخی هم‌لحن بدهم.
topics:
  irony: طعنه و وارونه‌گویی
  understatement: کم‌گویی و نفیِ ضد
  wit: جناس، شوخی با خود و سربه‌سر گذاشتن
skills: [listening, speaking]
goals: [everyday, emigration, work]
builds_on: c2-04
methods:
  - kind: discovery
    passage: |
      Tom: The kitchen is under a foot of water. It is not ideal. = تام: آشپزخانه تا ساق پا زیر آب است. چندان مطلوب نیست.
      Shirin: Oh, wonderful. That is all I need. = شیرین: به‌به. همین را کم داشتم.
      Tom: So much for my plumbing skills. The landlord is none too pleased. = تام: این هم از هنر لوله‌کشی من. صاحب‌خانه هم چندان خشنود نیست.
      Shirin: You don't say! It is a bit damp, to put it mildly. = شیرین: نه بابا! خیلی ملایم بگویم، کمی نم دارد.
      Tom: I feel drained, no pun intended. Anyway, he is evicting us. = تام: حسابی تخلیه شده‌ام؛ قصد بازی با کلمات ندارم. راستی، دارد بیرونمان می‌کند.
      Shirin: What? Oh, you are pulling my leg. = شیرین: چی؟ آهان، داری سربه‌سرم می‌گذاری.
    explanation: |
      گفت‌وگو را بشنوید و هر جمله را با **واقعیت** بسنجید: آشپزخانه را آب برداشته است. هر جا حرف با واقعیت نمی‌خواند، معنای دومی در کار است.

      آیا شیرین واقعاً خوشحال است؟ نه؛ او **وارونه** می‌گوید. این طعنه است و معمولاً با صدایی کشیده و بی‌هیجان ادا می‌شود. `You don't say` یعنی «این که معلوم بود» و `So much for` یعنی «این هم از…». هم‌خانواده‌شان `Tell me about it` است: «به من می‌گویی؟ خودم کشیده‌ام».

      تام وارونه نمی‌گوید؛ **کوچک** می‌کند. `not ideal` و `a bit` اینجا یعنی فاجعه، و `none too pleased` یعنی عصبانی. `not exactly` هم همین کار را می‌کند، و `to put it mildly` یا `to say the least` خبر می‌دهد که حقیقت شدیدتر است. تعریف را هم می‌شود کوچک کرد: `no mean feat` یعنی کاری کارستان.

      چرا تام گفت `no pun intended`؟ چون `drained` هم «خسته» است و هم «تخلیه‌شده». او به ضعف خودش می‌خندد (`self-deprecating`) و دروغ آخرش را با چهرهٔ جدی (`deadpan`) می‌گوید. حرفی که ظاهرش جدی و باطنش شوخی است `tongue in cheek` نام دارد.
    examples: |
      Lovely weather, he said, wringing out his socks. = جوراب‌هایش را می‌چلاند و می‌گفت چه هوای دلپذیری.
      So much for our picnic. = این هم از پیک‌نیک ما.
      The ~apartment/flat~ is not exactly spacious. = آپارتمان را نمی‌شود گفت جادار است.
      Learning Chinese in a year is no mean feat. = یک‌ساله چینی یاد گرفتن کار کمی نیست.
      The meeting was tense, to say the least. = کمترین چیزی که می‌شود گفت این است که جلسه پرتنش بود.
      Her advice was tongue in cheek. = توصیه‌اش از سر شوخی بود.
    practice:
      - choose: خودرو پنچر شده و راننده می‌گوید `Oh, perfect.` منظورش چیست؟
        options: چه بدشانسی‌ای! | خوب شد ایستادیم. | لاستیک سالم است.
        answer: چه بدشانسی‌ای!
        why: واژه با واقعیت نمی‌خواند، پس وارونه است.
      - fill: Dad was ___ too happy about the broken vase.
        hint: یک واژهٔ چهارحرفی با `n`
        answer: none
        why: ترکیب `none too` یعنی «اصلاً نه».
      - fill: You met the king? You are pulling my ___!
        answer: leg
        why: این اصطلاح یعنی سربه‌سر گذاشتن.
      - choose: در `The calendar's days are numbered` شوخی از کجا می‌آید؟
        options: از اغراق | از دو معنای یک عبارت | از تعارف
        answer: از دو معنای یک عبارت
        why: روزهای تقویم شماره دارند و عبارت یعنی «عمرش رو به پایان است».
    summary: حرف را با موقعیت بسنجید. اگر وارونه بود طعنه است، اگر کوچک‌تر بود کم‌گویی، و اگر دو معنا داشت جناس.
  - kind: contrast
    explanation: |
      ما برای تأکید بیشتر **اغراق** می‌کنیم: «مُردم از خستگی». انگلیسی‌زبان، به‌ویژه بریتانیایی، اغلب برعکس عمل می‌کند: هرچه ماجرا بزرگ‌تر، واژه کوچک‌تر. پس `a bit of a problem` یا `not ideal` را دست‌کم نگیرید.

      **کم‌گویی** را این‌طور به فارسی برگردانید:
      - `not exactly cheap` و `none too cheap`: خیلی گران
      - `not bad at all`: عالی
      - `no mean feat`: کار بزرگ
      - `to put it mildly` و `to say the least`: تازه این کمش است

      **طعنه** را خوب می‌شناسید؛ همان «خسته نباشی!» به کسی که هیچ کاری نکرده. فقط قالب‌ها فرق دارند:
      - «همین را کم داشتم»: `That's all I need`
      - «این هم از…»: `So much for`
      - «نه بابا، غیب گفتی!»: `You don't say`
      - «به من می‌گویی؟»: `Tell me about it`، که درخواست توضیح نیست.

      **شوخی** در انگلیسی اغلب هیچ علامتی ندارد و با چهرهٔ سنگی (`deadpan`) و ظاهری جدی (`tongue in cheek`) گفته می‌شود. جناس و ایهامِ ما `pun` است و سربه‌سر گذاشتن `pull someone's leg`. شوخی با خود (`self-deprecating`) به شکسته‌نفسی می‌ماند، ولی پاسخش خنده است، نه «اختیار دارید». در نامهٔ رسمی و با غریبه‌ها از طعنه بپرهیزید.
    examples: |
      A dead battery? That's all I need. = باتری خالی شده؟ همین را کم داشتم.
      Rents are high? Tell me about it. = اجاره‌ها بالاست؟ به من می‌گویی؟
      Ice is slippery? You don't say! = یخ لیز است؟ غیب گفتی!
      We have a bit of a problem: the engine is on fire. = مشکل کوچکی داریم: موتور آتش گرفته.
      He was surprised, to put it mildly. = تعجب کرد، تازه این کمش است.
      The baker needs the dough, no pun intended. = نانوا به مایه احتیاج دارد؛ قصد ایهام ندارم.
    practice:
      - choose: استادِ کم‌حرفتان با لبخند می‌گوید `Not bad at all.` یعنی چه؟
        options: خیلی خوب است. | به‌زحمت قبول است. | باید دوباره بنویسید.
        answer: خیلی خوب است.
        why: نفیِ «بد» اینجا ستایش است.
      - fill: It is raining again. So ___ for the forecast!
        answer: much
        why: یعنی پیش‌بینی به هیچ دردی نخورد.
      - translate: او را نمی‌شود گفت نابغه است.
        hint: با `He is not` شروع کنید و `exactly` را به کار ببرید.
        answer: He is not <exactly> a genius.
        why: ترکیب `not exactly` ضد واژه را می‌رساند.
      - choose: She told the joke in a ___ voice, without a flicker of a smile.
        options: deadpan | pun | mildly
        answer: deadpan
        why: شوخی با چهره و صدای بی‌حالت `deadpan` است.
    summary: جایی که فارسی اغراق می‌کند، انگلیسی اغلب کم می‌گوید. قالب‌های طعنه را واژه‌به‌واژه معنا نکنید.
mistakes: |
  Tell me about it? Well, first the bus was late. = I know, it is awful, isn't it? = عبارت `Tell me about it` را «برایم تعریف کن» می‌فهمیم، ولی در پاسخ به گله نشانهٔ همدردی است.
  This was all I lacked! = That's all I need! = «همین را کم داشتم» واژه‌به‌واژه ترجمه شده است.
  Are you putting your head on my head? = Are you pulling my leg? = تصویرِ «سربه‌سر گذاشتن» در انگلیسی معنایی ندارد.
flashcards: |
  so much for = این هم از … = So much for an early night.
  that's all I need = همین را کم داشتم = Toothache? That's all I need.
  you don't say = نه بابا! (به طعنه) = Babies cry? You don't say.
  tell me about it = به من می‌گویی؟ خودم کشیده‌ام = Long day? Tell me about it.
  none too = نه‌چندان؛ اصلاً = The towels were none too clean.
  no mean feat = کاری کارستان = Feeding two hundred guests is no mean feat.
  to put it mildly = تازه این کمش است = It was unwise, to put it mildly.
  tongue in cheek = به‌ظاهر جدی، در اصل شوخی = The whole article is tongue in cheek.
  deadpan = با چهرهٔ بی‌حالت = His deadpan delivery fooled us all.
  self-deprecating = همراه با شوخی با خود = She opened with a self-deprecating story.
  no pun intended = قصد بازی با کلمات ندارم = The dentist knows the drill, no pun intended.
