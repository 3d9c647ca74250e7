title: هم‌معناها و بار معنایی
stage: ظرافت‌های دستور و معنا
objective: می‌توانم از میان چند واژهٔ نزدیک به هم، آن را که بار و معنای دقیقش به موقعیت می‌خورد انتخاب کنم.
topics:
  connotation: بار مثبت و منفی صفت‌ها
  precision: یک واژهٔ فارسی، دو واژهٔ انگلیسی
  company: همنشین‌های خوشایند و ناخوشایند
skills: [vocabulary, writing]
goals: [study, work, everyday]
methods:
  - kind: discovery
    passage: |
      Her friend says: Roya is thrifty, tenacious and assertive. = دوستش می‌گوید: رؤیا صرفه‌جو، پیگیر و قاطع است.
      Her rival says: Roya is stingy, obstinate and pushy. = رقیبش می‌گوید: رؤیا خسیس، لجباز و سمج است.
      Her friend says: She is renowned for her childlike delight in new ideas. = دوستش می‌گوید: به شوق معصومانه‌اش برای فکرهای نو شهره است.
      Her rival says: She is notorious for her childish sulks. = رقیبش می‌گوید: به قهرهای بچگانه‌اش بدنام است.
      Her friend says: She fosters a culture conducive to debate. = دوستش می‌گوید: فضایی مساعد بحث را پرورش می‌دهد.
      Her rival says: Gossip is rife, and every meeting is fraught with tension. = رقیبش می‌گوید: بدگویی بیداد می‌کند و هر جلسه آکنده از تنش است.
      A disinterested observer would infer that both are exaggerating. = ناظری بی‌طرف نتیجه می‌گیرد که هر دو اغراق می‌کنند.
    explanation: |
      دوست و رقیب از **یک آدم و یک رفتار** حرف می‌زنند. پس چه چیزی فرق کرده است؟ داوری‌ای که در دل واژه پنهان است، یعنی بار معنایی.

      صفت‌ها را دوبه‌دو کنار هم بگذارید: `thrifty` و `stingy` هر دو کم خرج می‌کنند، `tenacious` و `obstinate` هر دو کوتاه نمی‌آیند، و `assertive` و `pushy` هر دو خواسته‌شان را می‌گویند. اولی همیشه تحسین است و دومی سرزنش.

      حالا به همسایه‌های واژه‌ها نگاه کنید. کنار `rife` و `fraught with` چه آمده؟ بدگویی و تنش. کنار `foster` و `conducive to` چطور؟ چیزی مطلوب. بعضی واژه‌ها تقریباً فقط با خبر بد یا فقط با خبر خوب می‌آیند؛ `wreak havoc` هم از دستهٔ اول است.

      سرانجام، ناظرِ سطر آخر بی‌علاقه (`uninterested`) نیست؛ نفعی در دعوا ندارد. او نتیجه می‌گیرد (`infer`)، در حالی که گوینده تلویحاً می‌رساند (`imply`). دو جفت دیگر را هم با همین دقت ببینید: `economic` مربوط به اقتصاد است و `economical` کم‌خرج؛ `historic` تاریخ‌ساز است و `historical` مربوط به گذشته. در فارسی هر جفت یک واژه بیشتر ندارد.
    examples: |
      My thrifty aunt mends her own coats. = خالهٔ صرفه‌جویم پالتوهایش را خودش رفو می‌کند.
      The road is notorious for accidents. = این جاده به تصادف‌هایش بدنام است.
      Her silence implied consent. = سکوتش تلویحاً به معنای رضایت بود.
      Buying in bulk is more economical. = عمده خریدن به‌صرفه‌تر است.
      The first moon landing was a historic event. = نخستین فرود بر ماه رویدادی تاریخ‌ساز بود.
      Locusts wreaked havoc on the crops. = ملخ‌ها محصول را به ویرانی کشیدند.
    practice:
      - choose: We owe the discovery to a ___ scientist who never gave up.
        options: tenacious | pushy | stingy
        answer: tenacious
        why: جمله ستایش است و از پشتکار می‌گوید.
      - fill: The crossing was fraught ___ peril.
        answer: with
        why: صفت `fraught` با `with` و چیزی ناخوشایند می‌آید.
      - choose: From the wet floor, I ___ that the roof leaked.
        options: implied | inferred | fostered
        answer: inferred
        why: از نشانه نتیجه گرفته‌ام.
      - translate: خسیس نباش.
        answer: Don't be (so|) <(stingy|mean|miserly|cheap)>.
        why: برای سرزنش، واژه‌ای با بار منفی لازم است.
    summary: دو واژه ممکن است یک چیز را توصیف کنند و دو داوری مخالف داشته باشند. هر واژه را با بار و همنشین‌هایش به خاطر بسپارید.
  - kind: rule
    explanation: |
      فرهنگ دوزبانه چند «معادل» را کنار هم ردیف می‌کند، ولی آن‌ها جای هم نمی‌نشینند. پیش از انتخاب سه چیز بپرسید: **بارش چیست، دقیقاً چه می‌گوید و با چه می‌آید؟**

      **۱. بار.** در هر جفت، اولی تعریف است و دومی ایراد:
      - `thrifty` (صرفه‌جو) و `stingy` (خسیس)
      - `tenacious` (پیگیر) و `obstinate` (لجباز)
      - `assertive` (قاطع) و `pushy` (سمج)
      - `renowned` (نامدار) و `notorious` (بدنام)
      - `childlike` (معصومانه) و `childish` (بچگانه)

      **۲. دقت.** «اقتصادی» اگر به علم یا وضع اقتصاد برگردد `economic` است و اگر یعنی به‌صرفه، `economical`. «تاریخی» اگر یعنی سرنوشت‌ساز `historic` است و اگر یعنی دربارهٔ گذشته، `historical`. در نثر دقیق `disinterested` بی‌طرف است و `uninterested` بی‌علاقه. گوینده `imply` می‌کند، یعنی غیرمستقیم می‌رساند، و شنونده `infer` می‌کند، یعنی نتیجه می‌گیرد.

      **۳. همنشین.** «رایج» در فارسی خنثی است، ولی `rife` برای فساد و شایعه و بیماری است. `fraught with` خطر و دشواری می‌خواهد و `wreak` ویرانی (`havoc`). در برابر، `foster` (پروراندن) و `conducive to` (مساعدِ) معمولاً با چیزهای مطلوب می‌آیند.
    examples: |
      Kashan is renowned for its rose water. = کاشان به گلابش شهره است.
      The obstinate child refused to wear a coat. = بچهٔ لجباز حاضر نشد پالتو بپوشد.
      She writes historical novels. = او رمان تاریخی می‌نویسد.
      Economic growth has slowed. = رشد اقتصادی کند شده است.
      Disease was rife in the camp. = بیماری در اردوگاه بیداد می‌کرد.
      Travel fosters tolerance. = سفر مدارا را پرورش می‌دهد.
    practice:
      - choose: Slamming the door because you lost is simply ___.
        options: childlike | childish | assertive
        answer: childish
        why: رفتار ناپخته را سرزنش می‌کنیم.
      - fill: Mutual trust is conducive ___ good teamwork.
        answer: to
        why: صفت `conducive` با `to` می‌آید.
      - choose: He yawned all through the tour, plainly ___ in pottery.
        options: uninterested | obstinate | economical
        answer: uninterested
        why: خمیازه نشانهٔ بی‌علاقگی است.
      - fill: A small heater is more ___ to run.
        hint: صفتی از `economy`؛ «کم‌خرج»
        answer: economical
        why: معنای به‌صرفه با پسوند بلندتر می‌آید.
    summary: بار، معنای دقیق و همنشین را بسنجید. اگر یکی از این سه نخواند، واژه «تقریباً درست» است، نه درست.
mistakes: |
  Our professor is notorious for her kindness. = Our professor is renowned for her kindness. = هر دو را «معروف» یاد گرفته‌ایم، ولی `notorious` یعنی بدنام.
  This fridge is very economic. = This fridge is very economical. = «اقتصادی» در فارسی معنای کم‌مصرف هم می‌دهد.
  Hospitality is rife in our village. = Hospitality is common in our village. = «رایج» خنثی است، ولی `rife` برای چیزهای بد می‌آید.
flashcards: |
  thrifty = صرفه‌جو (مثبت) = A thrifty cook wastes nothing.
  stingy = خسیس = He is too stingy to leave a tip.
  tenacious = پیگیر، سرسخت (مثبت) = She is a tenacious defender.
  obstinate = لجباز = An obstinate man never admits a mistake.
  assertive = قاطع (مثبت) = Be assertive without being rude.
  pushy = سمج، زورگو = I dislike pushy salespeople.
  renowned = نامدار = A renowned surgeon will operate.
  notorious = بدنام = The pass was home to a notorious bandit.
  childlike = معصومانه، کودک‌وار = He has a childlike faith in people.
  disinterested = بی‌طرف، بی‌غرض = Seek disinterested advice before you invest.
  economical = به‌صرفه = Trains are an economical way to travel.
  rife = شایع (دربارهٔ چیز بد) = Cheating was rife.
  fraught with = آکنده از (خطر، دشواری) = The talks were fraught with difficulty.
  wreak havoc = ویرانی به بار آوردن = Frost can wreak havoc in an orchard.
  conducive to = مساعدِ = Fresh air is conducive to health.
