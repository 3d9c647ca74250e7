title: الان دارم چه می‌کنم؟
stage: امروز، دیروز و پیام من
objective: می‌توانم با حال استمراری بگویم و بپرسم همین حالا چه کاری در جریان است و آن را از عادت جدا کنم.
topics:
  form: ساختن `be` و فعلِ `ing`دار
  negatives-questions: منفی و سؤال
  now-or-habit: الان یا همیشه
skills: [grammar, speaking]
goals: [everyday, work]
methods:
  - kind: contrast
    explanation: |
      «باران می‌بارد» در فارسی هم یعنی «معمولاً» و هم «همین حالا». انگلیسی این دو را جدا می‌کند: `It rains` برای همیشه است و `It is raining` برای الان. یک آزمایش ساده: اگر می‌توانید «دارم، داری، دارد» را به جمله اضافه کنید، شکل دوم را لازم دارید که **حال استمراری** نام دارد.

      مثل «دارم می‌خوانم»، این زمان هم دو تکه است: `am`، `is` یا `are` و بعد فعل با `ing`. می‌شود `I am reading`. هیچ تکه‌ای را نیندازید و «دارم» را `have` ترجمه نکنید.

      دو نکتهٔ املایی:

      - حرف `e` ناخوانا در آخر فعل می‌افتد: `write` می‌شود `writing`.
      - در فعل‌های کوتاهی مثل `sit`، `run` و `swim` حرف آخر دو تا می‌شود: `sitting`.

      «ندارم می‌خوانم» در فارسی نداریم، ولی انگلیسی این زمان را راحت منفی می‌کند: `I am not reading.` سؤال هم مثل همیشهٔ فعل `be` است و `do` نمی‌خواهد: `Are you reading?` و `What are you doing?`

      `now` و `Look!` نشانهٔ الان‌اند و `every day` و `usually` نشانهٔ عادت.
    examples: |
      I am cooking. = دارم آشپزی می‌کنم.
      Look! It is raining. = نگاه کن! دارد باران می‌بارد.
      They are sitting in the garden. = در باغچه نشسته‌اند.
      She isn't working now. = او الان کار نمی‌کند.
      Are you listening? = داری گوش می‌دهی؟
      I usually walk, but today I am driving. = معمولاً پیاده می‌روم، ولی امروز دارم رانندگی می‌کنم.
    practice:
      - fill: Ben ___ eating an apple now.
        hint: شکل درست `be`
        answer: is
        why: تکهٔ اول با فاعل هماهنگ می‌شود.
      - choose: «دارم می‌آیم» کدام است؟
        options: I am coming. | I have come. | I coming.
        answer: I am coming.
        why: هم `am` لازم است و هم `ing`.
      - fill: The dogs are ___.
        hint: شکل درست `run`
        answer: running
        why: حرف آخر `run` دو تا می‌شود.
      - translate: داریم بازی می‌کنیم.
        answer: We <are playing>.
        why: «داریم» نشانهٔ حال استمراری است.
    summary: هر جا «دارم …» معنی می‌دهد، `be` و فعلِ `ing`دار بیاورید. عادت‌ها با حال ساده می‌مانند.
  - kind: discovery
    passage: |
      Anna: Hi, Kian! What are you doing? = آنا: سلام کیان! چه کار می‌کنی؟
      Kian: I am making dinner. = کیان: دارم شام درست می‌کنم.
      Anna: But Dara usually makes dinner! Is he sleeping? = آنا: ولی معمولاً دارا شام درست می‌کند! خواب است؟
      Kian: No, he isn't. He is swimming with his friends. = کیان: نه. دارد با دوستانش شنا می‌کند.
      Anna: And the children? = آنا: بچه‌ها چطور؟
      Kian: They aren't studying now. Listen! They are singing. = کیان: الان درس نمی‌خوانند. گوش کن! دارند آواز می‌خوانند.
    explanation: |
      آنا تلفن زده و می‌خواهد بداند **همین لحظه** در خانه چه خبر است. فعل‌های گفت‌وگو را نگاه کنید: بیشترشان به `ing` ختم می‌شوند. پیش از هر کدام چه آمده؟ `am`، `is` یا `are`. این دو با هم یعنی کار در جریان است و نامش «حال استمراری» است.

      یک فعل با بقیه فرق دارد: `usually makes`. آنا اینجا از الان حرف نمی‌زند، از عادت دارا می‌گوید. پس `usually` و `every day` حال ساده می‌خواهند، ولی `now`، `Listen!` و `Look!` حال استمراری. در ترجمهٔ فارسی هر دو «می» دارند و باید به موقعیت نگاه کنید.

      سؤال و منفی را پیدا کنید. اثری از `do` هست؟ نه. در `Is he sleeping?` فعل `be` جلو رفته و در `aren't studying` همان فعل `not` گرفته است. جواب کوتاه هم با `be` است.

      آخر، املا را مقایسه کنید. `make` در `making` حرف `e` را از دست داده، مثل `write` و `dance`. اما `swim` در `swimming` یک `m` اضافه گرفته؛ حرف آخر `sit` و `run` هم دو تا می‌شود.
    examples: |
      He is reading. = او دارد کتاب می‌خواند.
      We are waiting for the bus. = منتظر اتوبوس هستیم.
      Kate is wearing a red dress. = کیت پیراهن قرمز پوشیده است.
      I am not watching TV. = الان تلویزیون تماشا نمی‌کنم.
      Is the baby sleeping? Yes, she is. = نوزاد خواب است؟ بله.
      Where are they going? = دارند کجا می‌روند؟
    practice:
      - choose: Listen! Anna ___.
        options: is talking | talks | talking
        answer: is talking
        why: کار همین حالا در جریان است.
      - fill: Kian is ___ a cake.
        hint: شکل درست `make`
        answer: making
        why: حرف `e` پیش از `ing` می‌افتد.
      - fill: ___ they singing?
        hint: شکل درست `be` در زمان حال
        answer: Are
        why: سؤال با فعل `be` شروع می‌شود.
      - choose: Dara ___ every week.
        options: swims | swimming | is swim
        answer: swims
        why: عادت با حال ساده می‌آید.
    summary: برای کارِ همین لحظه `be` و `ing` با هم می‌آیند. سؤال و منفی با همان `be` ساخته می‌شود.
mistakes: |
  Look, it rains. = Look, it is raining. = «می‌بارد» در فارسی هم عادت است و هم الان.
  I going to the park now. = I am going to the park now. = فعل فارسی یک کلمه است و `am` جا می‌ماند.
  Do you working now? = Are you working now? = قاعدهٔ `do` مال حال ساده است.
flashcards: |
  now = الان = Sam is sleeping now.
  usually = معمولاً = I usually drink tea.
  look = نگاه کردن = Look at that ship!
  listen = گوش دادن = He is listening to music.
  talk = حرف زدن = Leila is talking to her mother.
  make = درست کردن = We are making a salad.
  wear = به تن داشتن = I am wearing a jacket.
  clean = تمیز کردن؛ تمیز = Tom is cleaning his room.
  cry = گریه کردن = The child is crying.
  baby = نوزاد = The baby is drinking milk.
  letter = نامه؛ حرف الفبا = She is reading a letter.
  What are you doing? = داری چه کار می‌کنی؟ = Hi, Ben! What are you doing?
