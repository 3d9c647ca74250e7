questions:
  - topic: auxiliary
    difficulty: 1
    choose: Nobody expected Golnaz to win, but she ___.
    options: did | was | had | so
    answer: did
    why: واژهٔ `did` جای `won` را می‌گیرد.
  - topic: auxiliary
    choose: I wanted to open the parcel, but Yasmin told me ___.
    options: not to | don't | to don't | not so
    answer: not to
    why: مصدر منفیِ کوتاه‌شده `not to` است.
  - topic: auxiliary
    difficulty: 3
    choose: Nobody invited me, so I didn't go. If they had, I ___.
    options: would have | will have | had | did
    answer: would have
    why: کوتاه‌شدهٔ `would have gone` تا `have` می‌ماند.
  - topic: auxiliary
    choose: Sina has never flown, and neither ___ his parents.
    options: have | has | do | haven't
    answer: have
    why: فعل کمکی با فاعل جمعِ تازه هماهنگ می‌شود.
  - topic: so-not
    difficulty: 1
    choose: Is the pharmacy still open? I'm afraid ___; it closed at nine.
    options: not | so | no | none
    answer: not
    why: جملهٔ منفی با `not` جایگزین می‌شود.
  - topic: so-not
    choose: Members who wish to resign must ___ in writing.
    options: do so | make so | be so | so do
    answer: do so
    why: جانشین رسمیِ یک عمل `do so` است.
  - topic: so-not
    choose: دوستتان می‌پرسد `Has the flight been delayed?` و شما امیدوارید تأخیر نداشته باشد. چه می‌گویید؟
    options: I really hope not. | I really don't hope so. | I really hope no. | I really hope so.
    answer: I really hope not.
    why: خودِ `hope` منفی نمی‌شود؛ `not` پس از آن می‌آید.
  - topic: nouns
    choose: The economy of Norway is smaller than ___ of Germany.
    options: that | those | one | this
    answer: that
    why: جانشین اسم مفرد در مقایسه `that` است.
  - topic: nouns
    difficulty: 1
    choose: Throw away the soft tomatoes and keep all the firm ___.
    options: ones | one | those | them
    answer: ones
    why: پس از صفت، جانشین اسم جمع `ones` است.
  - topic: nouns
    difficulty: 3
    choose: The needs of older patients differ from ___ of children.
    options: those | that | these | ones
    answer: those
    why: اسمِ حذف‌شده `needs` و جمع است.
  - topic: auxiliary
    difficulty: 1
    fill: I don't play the santur now, but I used ___.
    answer: to
    why: فعل حذف می‌شود ولی `to` می‌ماند.
  - topic: auxiliary
    fill: I rarely read poetry, but my sister often ___.
    hint: فعل کمکی
    answer: does
    why: حال سادهٔ سوم‌شخص با `does` جایگزین می‌شود.
  - topic: auxiliary
    difficulty: 3
    fill: Did Elham see us yesterday? She must ___, because she waved.
    hint: یک واژه
    answer: have
    why: از `must have seen` فقط فعل اصلی حذف می‌شود.
  - topic: so-not
    difficulty: 1
    fill: Will the shops be open on Friday? I don't think ___.
    hint: یک واژه
    answer: so
    why: واژهٔ `so` جای کل جمله را می‌گیرد.
  - topic: so-not
    fill: Have you paid the fee? If ___, please pay it today.
    hint: یک واژه
    answer: not
    why: عبارت `If not` یعنی «اگر نپرداخته‌اید».
  - topic: so-not
    difficulty: 3
    fill: She exposed the fraud and, in ___ so, risked her career.
    answer: doing
    why: پس از حرف اضافه، `do so` شکل `-ing` می‌گیرد.
  - topic: nouns
    fill: The density of ice is lower than ___ of water.
    hint: یک واژه به‌جای اسم تکراری
    answer: that
    why: اسم مفرد پیش از `of` با `that` جایگزین می‌شود.
  - topic: nouns
    fill: Our prices are lower than ___ of any supermarket.
    hint: یک واژه به‌جای اسم تکراری
    answer: those
    why: اسم جمع پیش از `of` با `those` جایگزین می‌شود.
  - topic: nouns
    fill: We could rent or buy. The former is easier, but the ___ is cheaper in the end.
    hint: «دومی» در سبک رسمی
    answer: latter
    why: جفتِ `the former` عبارت `the latter` است.
  - topic: auxiliary
    translate: نرفتم، ولی می‌خواستم.
    hint: با `I didn't` شروع کنید و فعل «رفتن» را تکرار نکنید.
    answer: I did not go, (but|though|although) I (|had) <wanted to>.
    why: برخلاف فارسی، پس از `wanted` باید `to` بماند.
  - topic: auxiliary
    translate: من رانندگی نمی‌کنم، ولی همسرم می‌کند.
    hint: جمله را با فعل کمکی تمام کنید.
    answer: I do not drive, but my (wife|husband|spouse|partner) <does>.
    why: فعل کمکی با فاعل سوم‌شخص هماهنگ می‌شود.
  - topic: auxiliary
    difficulty: 3
    translate: عذرخواهی نکردم، ولی باید می‌کردم.
    hint: با `apologize` و `should`؛ فعل را تکرار نکنید.
    answer: I did not apologize, but I <should have> (|done|done so).
    why: «باید می‌کردم» به `should have` کوتاه می‌شود.
  - topic: auxiliary
    translate: سارا خسته بود و من هم همین‌طور.
    hint: بخش دوم را با `and so` بسازید.
    answer: (Sara|Sarah) was (tired|exhausted), and so <was I>.
    why: پس از `so` فعل پیش از فاعل می‌آید.
  - topic: so-not
    difficulty: 1
    translate: گران است؟ امیدوارم نه.
    hint: با `Is it` شروع کنید؛ پاسخ را کوتاه بنویسید.
    answer: Is it (expensive|costly|pricey)? I <hope not>.
    why: «نه» پس از `hope` می‌شود `not`.
  - topic: so-not
    translate: موافقید؟ اگر چنین است، اینجا را امضا کنید.
    hint: با `Do you` شروع کنید؛ شرط را در دو واژه بگویید.
    answer: Do you agree? <If so>, (please|) sign here.
    why: واژهٔ `so` جای `you agree` نشسته است.
  - topic: nouns
    translate: جمعیت تهران از شیراز بیشتر است.
    hint: با `The population of` شروع کنید و برای اسم تکراری جانشین بیاورید.
    answer:
      - The population of Tehran is (larger|bigger|greater|higher|more) than <that of> Shiraz.
      - The population of Tehran exceeds <that of> Shiraz.
    why: جمعیت باید با جمعیت مقایسه شود، نه با شهر.
  - topic: nouns
    translate: این صندلی‌ها از قدیمی‌ها بهترند.
    hint: واژهٔ `chairs` را فقط یک بار بیاورید.
    answer: These chairs are better than the (old|older) <ones>.
    why: صفت انگلیسی جمع بسته نمی‌شود و `ones` می‌خواهد.
  - topic: auxiliary
    write: دعوت به شام را رد کنید. با `I would love to` شروع کنید و بدون تکرار فعل، با `but` دلیلتان را بگویید.
    needs: |
      I would love to (but|ADV but) = عبارت `I would love to` بدون تکرار فعل، سپس `but`
    min_words: 8
    answer:
      - I would love to, but I am working late.
      - I would love to, but my parents are visiting.
    why: واژهٔ `to` به‌تنهایی جای کل دعوت را می‌گیرد.
  - topic: nouns
    write: آب‌وهوای (`climate` یا `weather`) دو شهر را در یک جمله با `than that of` مقایسه کنید.
    needs: |
      (climate|weather) ... than that of = اسمِ آب‌وهوا و سپس `than that of`
    min_words: 9
    answer:
      - The climate of Tabriz is colder than that of Ahvaz.
      - Toronto's weather is much harsher than that of Vancouver.
    why: واژهٔ `that` جلوی تکرار اسم را می‌گیرد.
  - topic: so-not
    write: از همکارتان با `Have you` بپرسید کاری را انجام داده یا نه؛ سپس با `If so` یا `If not` درخواستی بکنید.
    needs: |
      have you ... VERB_PP = پرسش با `Have you`
      if (so|not) = ادامه با `If so` یا `If not`
    min_words: 9
    answer:
      - Have you finished the slides? If so, please send them.
      - Have you called the client? If not, please do it today.
    why: این دو عبارت جای یک بند شرطی کامل را می‌گیرند.
