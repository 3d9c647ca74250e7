title: کجا کار می‌کنید؟
stage: زندگی روزمره
objective: می‌توانم با `do` و `does` در حال ساده سؤال بپرسم، جواب کوتاه بدهم و جملهٔ منفی بسازم.
topics:
  negatives: منفی با `don't` و `doesn't`
  yes-no: سؤال بله یا نه و جواب کوتاه
  wh-questions: سؤال با کلمهٔ پرسشی
skills: [grammar, speaking]
goals: [everyday, work, travel]
methods:
  - kind: rule
    explanation: |
      فعل‌های معمولی، مثل `live` و `work`، برای سؤال و منفی یک کمک‌کننده لازم دارند: `do`. با `he`، `she` و `it` شکلش `does` می‌شود. این کلمه در فارسی ترجمه ندارد و فقط نشان می‌دهد جمله سؤالی یا منفی است: `Do you work?`

      **منفی:** بین فاعل و فعل `do not` یا `does not` بگذارید. کوتاهشان `don't` و `doesn't` است: `I don't know.`

      **سؤال:** `Do` یا `Does` را اول جمله بیاورید و بعد فاعل و فعل را. جواب کوتاه هم با همان ساخته می‌شود: `Yes, I do` و `No, she doesn't`.

      **کلمهٔ پرسشی**، مثل `where` (کجا)، `what` (چه) و `when` (کِی)، پیش از همه می‌آید: `Where does he work?`

      دو نکته را فراموش نکنید. اول اینکه `does` پسوند `s` را از فعل می‌گیرد و فعل ساده می‌شود؛ حتی `has` به `have` برمی‌گردد. دوم اینکه `am`، `is` و `are` کمک لازم ندارند: `Are you busy?` ولی `Do you drive?`
    examples: |
      I don't drink coffee. = قهوه نمی‌نوشم.
      She doesn't drive. = او رانندگی نمی‌کند.
      Do you speak English? = انگلیسی صحبت می‌کنید؟
      Does he have a car? No, he doesn't. = او ماشین دارد؟ نه.
      Where do they work? = آن‌ها کجا کار می‌کنند؟
      When does the shop open? = مغازه کِی باز می‌شود؟
    practice:
      - fill: ___ Kate live here?
        hint: فعل کمکی حال ساده
        answer: Does
        why: کیت یعنی `she`.
      - choose: Tom doesn't ___ rice.
        options: eat | eats | is eat
        answer: eat
        why: بعد از `doesn't` فعل ساده است.
      - fill: Do they study? Yes, they ___.
        answer: do
        why: جواب کوتاه با همان فعل کمکی است.
      - translate: ما کار نمی‌کنیم.
        answer: We <(do not work|are not working)>.
        why: منفی با `don't` ساخته می‌شود.
    summary: سؤال و منفیِ حال ساده `do` یا `does` می‌خواهد و فعل اصلی بعد از آن ساده می‌ماند.
  - kind: task
    passage: |
      Anna: What do you do? = آنا: شغلتان چیست؟
      Kian: I am a cook. = کیان: آشپزم.
      Anna: Do you work in a hotel? = آنا: در هتل کار می‌کنید؟
      Kian: Yes, I do. = کیان: بله.
      Anna: Does your wife cook? = آنا: همسرتان آشپزی می‌کند؟
      Kian: No, she doesn't. She doesn't have time. And I don't cook at home! = کیان: نه. وقت ندارد. من هم در خانه آشپزی نمی‌کنم!
    explanation: |
      در یک مهمانی می‌خواهید سر صحبت را باز کنید. یک شروع آماده همراهتان باشد: `Do you` و بعد هر فعلی که بلدید. `Do you play tennis?` یعنی «تنیس بازی می‌کنید؟». در فارسی آهنگ صدا کافی است، ولی اینجا `do` مثل «آیا» اول می‌آید و اجباری است.

      **بیشتر بپرسید.** پیش از همان شروع، `where` (کجا)، `when` (کِی) یا `what` (چه) بگذارید. سؤال `What do you do?` یعنی «شغلتان چیست؟».

      **از یک نفرِ دیگر بپرسید.** برای همسر یا دوستِ او `does` بیاورید و دیگر به فعل `s` ندهید: `Does she work?` یا `Does he have children?` برای چند نفر همان `do` می‌آید.

      **نوبت جواب شماست.** کوتاه بگویید `Yes, I do` یا `No, I don't`. دربارهٔ دیگری بگویید `Yes, he does` یا `No, he doesn't`. برای جملهٔ کامل، `don't` یا `doesn't` را پیش از فعل ساده بگذارید.

      اگر سؤالتان فعلی جز «بودن» ندارد، مثل «خسته‌اید؟»، همان `Are you` را بگویید.
    examples: |
      Do you have children? = بچه دارید؟
      Where do you live? = کجا زندگی می‌کنید؟
      What does your father do? = پدرتان چه‌کاره است؟
      Does Omid know Ben? Yes, he does. = امید بن را می‌شناسد؟ بله.
      Sorry, I don't understand. = ببخشید، متوجه نمی‌شوم.
      My son doesn't eat meat. = پسرم گوشت نمی‌خورد.
    practice:
      - choose: از مهمان می‌پرسید «چای می‌نوشید؟». کدام درست است؟
        options: Do you drink tea? | Are you drink tea? | Does you drink tea?
        answer: Do you drink tea?
        why: با `you` و فعل معمولی `do` می‌آید.
      - fill: When ___ Kian start work?
        hint: فعل کمکی حال ساده
        answer: does
        why: کیان یک نفر است.
      - fill: I ___ know her name.
        hint: منفیِ حال ساده
        answer: do not
        why: با `I` می‌گوییم `don't`.
      - translate: آیا شما رانندگی می‌کنید؟
        answer: <Do> you drive?
        why: سؤال با `Do you` شروع می‌شود.
    summary: از طرف مقابل با `Do you` بپرسید و دربارهٔ یک نفرِ دیگر با `Does`. جواب کوتاه و منفی هم با همین‌ها ساخته می‌شود.
mistakes: |
  Where you live? = Where do you live? = سؤال فارسی فعل کمکی ندارد.
  I not know. = I don't know. = در فارسی یک «نـ» برای منفی کردن کافی است.
  Does she works? = Does she work? = پسوند سوم‌شخص دو بار آمده است؛ `does` خودش آن را دارد.
flashcards: |
  know = دانستن، شناختن = Do you know my brother?
  understand = فهمیدن = He doesn't understand Persian.
  drive = رانندگی کردن = Does your mother drive?
  walk = پیاده رفتن = We don't walk to school.
  need = لازم داشتن = Do you need a pen?
  open = باز کردن، باز شدن؛ باز = The bank doesn't open early.
  close = بستن، بسته شدن = When does the park close?
  when = کِی = When do you sleep?
  meat = گوشت = Does the cat eat meat?
  office = دفتر کار، اداره = I don't work in an office.
  word = کلمه = I don't know this word.
  What do you do? = شغلتان چیست؟ = I am a vet. What do you do?
