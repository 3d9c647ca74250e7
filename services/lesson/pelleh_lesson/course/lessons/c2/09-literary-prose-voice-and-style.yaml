title: نثر ادبی، صدا و سبک
stage: سبک و صدای شخصی
objective: می‌توانم در یک قطعهٔ داستانی بگویم صدای چه کسی را می‌شنویم و تصویر و ساخت جمله چه اثری می‌گذارند.
topics:
  voice: راوی و نقل غیرمستقیم آزاد
  imagery: تصویر، تشبیه و جان‌بخشی
  style: لحن و آهنگ جمله
skills: [reading, vocabulary]
goals: [study, everyday]
methods:
  - kind: discovery
    passage: |
      Mrs Azar folded the letter. = خانم آذر نامه را تا کرد.
      So he was not coming. Well, why should she care? She had plenty to do! = پس نمی‌آمد. خب، به او چه؟ هزار تا کار داشت!
      She polished the two glasses, and polished them again. = دو استکان را برق انداخت و باز برق انداخت.
      The samovar muttered to itself. = سماور زیر لب غر می‌زد.
      Dusk settled on the yard like ash. = غروب مثل خاکستر بر حیاط نشست.
      Somewhere a thread had begun to fray. = جایی نخی داشت می‌پوسید.
      Six o'clock. Seven. Nothing. = ساعت شش. هفت. هیچ.
    explanation: |
      سطر دوم را چه کسی می‌گوید؟ گیومه ندارد و مثل روایت، سوم‌شخص و گذشته است؛ ولی آن «خب» و آن پرسش از ذهن خانم آذر می‌آید. این **نقل غیرمستقیم آزاد** (`free indirect speech`) است: `Why should I care?` شده `Why should she care?`. به همین شیوه `will` به `would` و `can` به `could` بدل می‌شود.

      حرفش را باور می‌کنید؟ دو استکان چیز دیگری می‌گویند. اگر خودِ راوی چنین با شواهد ناسازگار باشد، او را `unreliable` می‌نامیم. راوی‌ای که ذهن همه را می‌خواند `omniscient` است.

      حالا تصویرها را ببینید. سماور مثل آدم غر می‌زند: `personification`. غروب با `like` به خاکستر مانند شده: `simile`؛ بدون `like` یا `as` می‌شد `metaphor`. خاکستر چه حسی را برمی‌انگیزد (`evoke`)؟ و نخِ پوسیده از کدام پایان پیشاپیش خبر می‌دهد (`foreshadow`)؟

      سطر آخر را بلند بخوانید. پاره‌جمله‌های بی‌فعل (`fragments`) انتظار را ضربه‌به‌ضربه می‌شمارند؛ جمله‌ای بلند با `and`های پیاپی، برعکس، حس بی‌وقفگی می‌داد. این نثر موجز (`terse`) است، نه پرآرایه (`ornate`)، و لحنش حسرت‌بار (`wistful`) است، نه رندانه (`wry`).
    examples: |
      The wind knocked at every door. = باد درِ همهٔ خانه‌ها را زد.
      Her voice was as thin as paper. = صدایش به نازکی کاغذ بود.
      Memory is a locked garden. = خاطره باغی دربسته است.
      Tomorrow he would tell them everything. = فردا همه‌چیز را به آن‌ها می‌گفت.
      A creak. A footstep. Silence. = جیرجیری. صدای پایی. سکوت.
      The smell of quince evokes her childhood. = بوی به کودکی‌اش را زنده می‌کند.
    practice:
      - choose: در `The old stairs complained` کدام آرایه هست؟
        options: simile | personification | fragment
        answer: personification
        why: گله کردن کار آدم است.
      - fill: He stared at the map. Where on earth ___ he?
        hint: فکرِ `Where am I?` در نقل غیرمستقیم آزاد
        answer: was
        why: زمان عقب می‌رود و ترتیب پرسشی می‌ماند.
      - choose: راوی می‌گوید اهل حسادت نیست و سه صفحه از ماشین همسایه بد می‌گوید. او چگونه راوی‌ای است؟
        options: omniscient | unreliable | terse
        answer: unreliable
        why: ادعایش با رفتارش نمی‌خواند.
      - translate: دریا مثل شیشه بود.
        hint: با `The sea` شروع کنید و تشبیه بسازید.
        answer: The sea (was|looked) <like> glass.
        why: تشبیه با `like` آشکار می‌شود.
    summary: بپرسید این واژه‌ها از ذهن کیست، تصویر چه حسی می‌آورد و کوتاهی یا بلندی جمله چه می‌کند.
  - kind: rule
    explanation: |
      در نثر ادبی **چگونه گفتن** بخشی از معناست. هر قطعه را در سه لایه بخوانید: صدا، تصویر و سبک. بیشتر ابزارها را از ادبیات فارسی می‌شناسید.

      **صدا.** راوی ممکن است دانای کل (`omniscient`) باشد یا نامعتمد (`unreliable`)، که جزئیاتِ روایتش حرف او را نقض می‌کند. در `free indirect speech` فکر شخصیت بدون گیومه و بدون `she thought` می‌آید. سه نشانه دارد: ضمیر سوم‌شخص می‌شود، زمان یک گام عقب می‌رود، و پرسش و تعجب سر جایش می‌ماند. فارسی در نقل معمولاً زمان را عقب نمی‌برد، پس مراقب باشید: `would` در این جمله‌ها آیندهٔ شخصیت است، نه عادت گذشته.

      **تصویر.** تشبیه (`simile`) با `like` یا `as` می‌آید، استعاره (`metaphor`) بدون آن‌ها، و جان‌بخشی (`personification`) رفتار آدمی را به چیزها می‌دهد. تصویر حسی را زنده می‌کند (`evoke`) یا از رویدادی پیشاپیش خبر می‌دهد (`foreshadow`).

      **سبک.** جمله‌های کوتاه و پاره‌جمله‌ها (`fragments`) تنش می‌سازند؛ زنجیرهٔ `and` حس انباشت و بی‌پایانی می‌دهد. نثر می‌تواند موجز (`terse`) یا پرآرایه (`ornate`) باشد و لحن، حسرت‌بار (`wistful`) یا رندانه و طنزآلود (`wry`). برای هر برداشت، واژه‌ای از متن شاهد بیاورید.
    examples: |
      The moon hung like a lantern. = ماه مثل فانوسی آویزان بود.
      How could she have been so blind? = چطور توانسته بود این‌قدر کور باشد؟
      Neither brother knew that the other was lying awake. = هیچ‌یک از دو برادر نمی‌دانست دیگری بیدار است.
      They walked and walked and the road went on and on. = رفتند و رفتند و راه همچنان ادامه داشت.
      The cracked mirror foreshadows their parting. = آینهٔ ترک‌خورده از جدایی‌شان خبر می‌دهد.
      He was a man of firm opinions, most of them his wife's. = مردی بود با عقاید استوار، که بیشترشان مال همسرش بود.
    practice:
      - choose: لحن `If only one could hear that courtyard fountain once more` کدام است؟
        options: wry | wistful | ornate
        answer: wistful
        why: جمله حسرت چیزی ازدست‌رفته را دارد.
      - fill: No, she ___ not give up, not now!
        hint: فکرِ `I will not give up` در نقل غیرمستقیم آزاد
        answer: would
        why: آیندهٔ شخصیت در روایت گذشته یک گام عقب می‌رود.
      - choose: جملهٔ `His heart was a stone` چه آرایه‌ای دارد؟
        options: metaphor | simile | personification
        answer: metaphor
        why: همانندی بدون `like` یا `as` آمده است.
      - fill: A narrator who sees into every mind is ___.
        hint: «دانای کل»
        answer: omniscient
        why: این راوی به ذهن یک نفر محدود نیست.
    summary: صدا، تصویر و سبک را جدا بررسی کنید و برای هر ادعا از خود متن شاهد بیاورید.
mistakes: |
  She froze. What will he say now? = She froze. What would he say now? = فارسی زمانِ فکر را عقب نمی‌برد، ولی روایت گذشتهٔ انگلیسی می‌برد.
  Her hands were as ice. = Her hands were like ice. = «مثلِ» پیش از اسم `like` است؛ `as` صفت می‌خواهد.
  The poem says a sad feeling. = The poem evokes sadness. = «بیان کردن حس» را با `say` برمی‌گردانیم.
flashcards: |
  omniscient = دانای کل = The novel has an omniscient narrator.
  unreliable narrator = راوی نامعتمد = The butler is an unreliable narrator.
  free indirect speech = نقل غیرمستقیم آزاد = Free indirect speech blends two voices.
  simile = تشبیه = The simile compares hope to a bird.
  personification = جان‌بخشی = The poem opens with a personification of winter.
  evoke = برانگیختن، زنده کردن = These lines evoke a lost world.
  foreshadow = پیشاپیش خبر دادن از = Dark clouds foreshadow the quarrel.
  terse = موجز و خشک = Her reply was terse.
  ornate = پرآرایه = His early prose is ornate.
  wistful = حسرت‌بار = She gave the house a wistful glance.
  wry = رندانه، طنزآلود = He made a wry remark about fame.
