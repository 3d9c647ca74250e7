title: انگلیسی بریتانیایی و آمریکایی
stage: انگلیسیِ طبیعی‌تر
objective: می‌توانم دوازده جفت واژهٔ روزمره و سه تفاوت املایی انگلیسی بریتانیایی و آمریکایی را تشخیص بدهم و به کار ببرم.
topics:
  home-food: واژه‌های خانه، خوراک و پوشاک
  travel: واژه‌های شهر و سفر
  spelling: تفاوت‌های املا
skills: "[vocabulary, reading]"
goals: "[travel, emigration]"
builds_on: a2-08
methods:
  - kind: discovery
    passage: |
      Emma, in London: My flat is near the city centre. I take the lift and then the underground. = اِما، در لندن: آپارتمانم نزدیک مرکز شهر است. سوار آسانسور و بعد مترو می‌شوم.
      Jake, in New York: My apartment is near the shopping center. I take the elevator and then the subway. = جیک، در نیویورک: آپارتمانم نزدیک مرکز خرید است. سوار آسانسور و بعد مترو می‌شوم.
      Emma: On holiday in autumn, I buy petrol, chips, biscuits and sweets. = اِما: در تعطیلات پاییز، بنزین، سیب‌زمینی سرخ‌کرده، بیسکویت و آب‌نبات می‌خرم.
      Jake: On vacation in the fall, I buy gas, fries, cookies and candy. = جیک: در تعطیلات پاییز، بنزین، سیب‌زمینی سرخ‌کرده، بیسکویت و آب‌نبات می‌خرم.
      Emma: My favourite colour for trousers is grey. = اِما: رنگ محبوبم برای شلوار خاکستری است.
      Jake: My favorite color for pants is gray. = جیک: رنگ محبوبم برای شلوار خاکستری است.
    explanation: |
      ترجمه‌ها تقریباً یکی است، ولی جمله‌های انگلیسی نه. اِما بریتانیایی است و جیک آمریکایی. هر دو خط را زیر هم بخوانید و واژه‌هایی را که جای یکدیگر نشسته‌اند جفت کنید؛ مثلاً `flat` با `apartment` و `lift` با `elevator`. هر دو گونه درست‌اند.

      ده جفت واژهٔ متفاوت پیدا کردید؟ دو جفت دیگر هم در مثال‌ها هست، برای صف و پیاده‌رو. به `chips` دقت کنید: برای اِما سیب‌زمینی داغ است، ولی برای جیک همان چیپس پاکتی ماست.

      حالا واژه‌هایی را ببینید که فقط املایشان فرق دارد. اِما در `colour` و `favourite` چه حرفی بیشتر دارد؟ یک `u`. در `centre` دو حرف آخر جابه‌جا شده‌اند و `theatre` و `metre` هم همین‌طورند. در مثال آخر ببینید که `travelled` بریتانیایی دو `l` دارد و `traveled` آمریکایی یکی.

      لازم است هر دو را بفهمید، ولی برای نوشتن یکی را انتخاب کنید و تا آخر متن با همان بمانید.
    examples: |
      Emma is waiting in a queue. = اِما در صف منتظر است.
      Jake is waiting in line. = جیک در صف منتظر است.
      In London, people walk on the pavement. = در لندن مردم در پیاده‌رو راه می‌روند.
      In Boston, people walk on the sidewalk. = در بوستون مردم در پیاده‌رو راه می‌روند.
      Her neighbour works at a theatre. = همسایهٔ او در یک تئاتر کار می‌کند.
      She travelled by train, and he traveled by car. = او با قطار سفر کرد و دیگری با ماشین.
    practice:
      - choose: جیک به «بنزین» چه می‌گوید؟
        options: gas | petrol | fall
        answer: gas
        why: بنزین در آمریکا `gas` است.
      - fill: Emma says "sweets", and Jake says "___".
        answer: candy
        exact: true
        why: آب‌نبات در آمریکا `candy` است.
      - choose: اِما پاییز را چه می‌نامد؟
        options: autumn | fall | queue
        answer: autumn
        why: واژهٔ بریتانیایی `autumn` است.
      - choose: واژهٔ `metre` را چه کسی می‌نویسد؟
        options: اِما | جیک | هیچ‌کدام
        answer: اِما
        why: پایان `-re` بریتانیایی است.
    summary: دو گونه در چند واژهٔ روزمره و چند الگوی املایی فرق دارند. هر دو را بشناسید و با یکی بنویسید.
  - kind: rule
    explanation: |
      همان‌طور که در تهران «دانشگاه» و در کابل «پوهنتون» می‌گویند، بریتانیا و آمریکا هم برای بعضی چیزها دو واژه دارند. هیچ‌کدام غلط نیست. در جفت‌های زیر، اولی بریتانیایی است و دومی آمریکایی.

      - **خانه و لباس:** آپارتمان `flat / apartment`، آسانسور `lift / elevator`، شلوار `trousers / pants`
      - **خوراکی:** بیسکویت `biscuit / cookie`، آب‌نبات `sweets / candy`، سیب‌زمینی سرخ‌کرده `chips / fries`
      - **شهر:** مترو `underground / subway`، بنزین `petrol / gas`، پیاده‌رو `pavement / sidewalk`، صف `queue / line`
      - **تقویم:** تعطیلات `holiday / vacation`، پاییز `autumn / fall`

      املا سه قاعدهٔ اصلی دارد:

      - پایان `-our` در آمریکا `-or` است: `colour / color`، `neighbour / neighbor`، `favourite / favorite`.
      - پایان `-re` در آمریکا `-er` است: `centre / center`، `theatre / theater`.
      - حرف `l` در بریتانیا دو بار می‌آید: `travelled / traveled`.

      دو دام هم هست: `pants` در بریتانیا معمولاً یعنی لباس زیر، و `chips` در آمریکا یعنی چیپس. در یک متن، دو گونه را با هم قاطی نکنید.
    examples: |
      We rent a flat in Leeds. = در لیدز آپارتمانی اجاره کرده‌ایم.
      They rent an apartment in Texas. = آن‌ها در تگزاس آپارتمانی اجاره کرده‌اند.
      The car needs petrol. = ماشین بنزین لازم دارد.
      I'd like a burger and fries. = یک همبرگر با سیب‌زمینی سرخ‌کرده می‌خواهم.
      Have a good vacation! = تعطیلات خوش بگذرد!
      What colour is your coat? = کتتان چه رنگی است؟
    practice:
      - choose: معادل بریتانیایی `cookie` کدام است؟
        options: biscuit | chips | candy
        answer: biscuit
        why: در بریتانیا `biscuit` می‌گویند.
      - fill: The American word for "pavement" is "___".
        answer: sidewalk
        exact: true
        why: پیاده‌رو در آمریکا `sidewalk` است.
      - choose: واژهٔ `flavor` با کدام املا نوشته شده است؟
        options: آمریکایی | بریتانیایی | هر دو
        answer: آمریکایی
        why: پایان `-or` آمریکایی است.
      - choose: آمریکایی‌ها به «صف» چه می‌گویند؟
        options: line | lift | fall
        answer: line
        why: معادل `queue` در آمریکا `line` است.
    summary: واژه‌ها را جفت‌جفت یاد بگیرید. `-our`، `-re` و دو `l` نشانهٔ املای بریتانیایی‌اند.
mistakes: |
  My favourite color is red. = My favorite color is red. = از منابع گوناگون یاد گرفته‌ایم و دو املا را قاطی می‌کنیم.
  My car needs benzine. = My car needs gas. = «بنزین» فارسی از انگلیسی نیامده است.
  Take the ascenseur. = Take the elevator. = «آسانسور» واژه‌ای فرانسوی است.
flashcards: |
  flat (UK), apartment (US) = آپارتمان = Our flat has two rooms.
  lift (UK), elevator (US) = آسانسور = The elevator is full.
  trousers (UK), pants (US) = شلوار = These trousers are long.
  biscuit (UK), cookie (US) = بیسکویت = Have a biscuit.
  sweets (UK), candy (US) = آب‌نبات و شکلات = Kids love candy.
  chips (UK), fries (US) = سیب‌زمینی سرخ‌کرده = We had fish and chips.
  underground (UK), subway (US) = مترو = The subway is fast.
  petrol (UK), gas (US) = بنزین = We stopped for gas.
  pavement (UK), sidewalk (US) = پیاده‌رو = Stay on the sidewalk.
  queue (UK), line (US) = صف = Join the queue.
  holiday (UK), vacation (US) = تعطیلات = I need a holiday.
  autumn (UK), fall (US) = پاییز = School starts in the fall.
