questions:
  - topic: pronouns
    difficulty: 1
    choose: My grandfather, ___ is eighty-five, still goes climbing.
    options: who | that | which | whose
    answer: who
    why: توضیح اضافه دربارهٔ شخص با `who` می‌آید.
  - topic: pronouns
    choose: Persepolis, ___ attracts many tourists, is near Shiraz.
    options: which | where | that | who
    answer: which
    why: این بخش فاعل می‌خواهد، پس `where` درست نیست.
  - topic: pronouns
    choose: Emma, ___ flight was delayed, missed the opening speech.
    options: whose | who her | which | whom
    answer: whose
    why: «که پروازش» با `whose` گفته می‌شود.
  - topic: pronouns
    difficulty: 1
    choose: We spent a week in Masuleh, ___ my uncle has a cottage.
    options: where | which | that | whose
    answer: where
    why: معنا «که در آنجا» است.
  - topic: extra-info
    difficulty: 3
    choose: The passengers, who had tickets, got on. Who had tickets?
    options: all the passengers | only some of the passengers | none of the passengers
    answer: all the passengers
    why: ویرگول‌ها نشان می‌دهند توضیح دربارهٔ همه است.
  - topic: extra-info
    choose: My new laptop, ___ online, has already broken.
    options: which I bought | which I bought it | that I bought | what I bought
    answer: which I bought
    why: ضمیر `which` جای مفعول را گرفته است.
  - topic: extra-info
    choose: بخش پس از کدام عبارت حتماً توضیح اضافه است و ویرگول می‌خواهد؟
    options: the Pacific Ocean | any student in the class | a kind of machine | people
    answer: the Pacific Ocean
    why: نام خاص خودش معلوم است و به تعریف نیاز ندارد.
  - topic: comment
    choose: Arash forgot my birthday, ___ really upset me.
    options: which | what | who | it
    answer: which
    why: ضمیر به کل اتفاق برمی‌گردد.
  - topic: comment
    difficulty: 3
    choose: The company employs fifty engineers, many of ___ work from home.
    options: whom | who | whose | that
    answer: whom
    why: پس از `of` برای آدم‌ها `whom` می‌آید.
  - topic: comment
    choose: The shops close at five, which ___ that we must hurry.
    options: means | mean | it means | meaning
    answer: means
    why: وقتی `which` به کل جمله برگردد، فعل مفرد است.
  - topic: pronouns
    difficulty: 1
    fill: Saffron, ___ comes from a flower, is very expensive.
    answer: which
    why: توضیح دربارهٔ یک چیز است.
  - topic: pronouns
    fill: The Wilsons, ___ daughter teaches me English, are moving away.
    answer: whose
    why: دختر به آن خانواده تعلق دارد.
  - topic: pronouns
    fill: She often talks about Hamburg, ___ she spent her childhood.
    answer: (where|in which)
    why: «که در آنجا» برابر `where` است.
  - topic: extra-info
    difficulty: 1
    fill: Mrs Azadi, ___ lives next door, has three parrots.
    answer: who
    why: میان دو ویرگول `that` نمی‌آید.
  - topic: extra-info
    fill: My only watch, ___ my father gave me, has stopped.
    answer: which
    why: در توضیح اضافه ضمیر موصولی حذف نمی‌شود.
  - topic: extra-info
    difficulty: 3
    fill: Venice, ___ I have always wanted to visit, is built on water.
    answer: which
    why: فعل `visit` مفعول می‌خواهد، پس `where` نمی‌آید.
  - topic: comment
    difficulty: 1
    fill: It snowed in May, ___ was very unusual.
    answer: which
    why: دربارهٔ کل اتفاق نظر می‌دهیم.
  - topic: comment
    fill: He showed me twenty paintings, some of ___ were his own.
    hint: ضمیر موصولی
    answer: which
    why: برای چیزها پس از `of` ضمیر `which` می‌آید.
  - topic: comment
    fill: I asked two police officers, both of ___ were very helpful.
    hint: ضمیر موصولی
    answer: whom
    why: برای آدم‌ها پس از `of` ضمیر `whom` می‌آید.
  - topic: pronouns
    difficulty: 1
    translate: مادرم، که معلم است، چای دوست دارد.
    answer: My (mother|mum|mom), <who> is a teacher, (likes|loves) tea.
    why: توضیح دربارهٔ شخص `who` می‌گیرد.
  - topic: pronouns
    translate: رضا، که خواهرش پزشک است، به ما کمک کرد.
    answer: Reza, <whose> sister is a (doctor|physician), helped us.
    why: «که خواهرش» می‌شود `whose sister`.
  - topic: pronouns
    translate: به تبریز رفتیم، جایی که پدرم به دنیا آمد.
    answer: We (went|travelled) to Tabriz, <where> my (father|dad) was born.
    why: برای مکان `where` می‌آید.
  - topic: extra-info
    translate: تهران، که پایتخت است، خیلی بزرگ است.
    answer: Tehran, <which> is the capital (|city), is (very big|very large|really big|huge).
    why: نام خاص توضیح اضافه می‌گیرد و `that` نمی‌پذیرد.
  - topic: extra-info
    difficulty: 3
    translate: ماشینم، که آن را پارسال خریدم، سفید است.
    answer: My car, <which I (bought|got|purchased)> last year, is white.
    wrong: |
      My car, which I bought it last year, is white. = «آن را» در انگلیسی تکرار نمی‌شود.
    why: ضمیر موصولی جای «آن را» می‌نشیند.
  - topic: extra-info
    translate: این سارا است، که با من کار می‌کند.
    answer: This is (Sara|Sarah), <who> (works|is working) with me.
    why: سارا معلوم است و بقیه توضیح اضافه است.
  - topic: comment
    translate: آن‌ها دیر رسیدند، که مرا عصبانی کرد.
    hint: با ضمیر موصولی
    answer: They (arrived|were|came) late, <which> (made me angry|annoyed me|angered me|made me mad).
    why: «که» به کل جمله برمی‌گردد.
  - topic: comment
    difficulty: 3
    translate: دو برادر دارم که هر دویشان مهندس‌اند.
    hint: با `both of`
    answer: I (have|have got) two brothers, both of <whom> (are|work as) engineers.
    why: پس از `both of` برای آدم‌ها `whom` می‌آید.
  - topic: pronouns
    write: با `My best friend` شروع کنید و با `who` یا `whose` توضیحی اضافه دربارهٔ او در میان جمله بیاورید.
    needs: |
      My best friend ... (who|whose) = عبارت `My best friend` و سپس `who` یا `whose`
    min_words: 9
    answer:
      - My best friend, who lives in Ahvaz, is a photographer.
      - My best friend, whose name is Taraneh, loves cooking.
    why: توضیح اضافه درست پس از اسم می‌آید.
  - topic: extra-info
    write: ایران (`Iran`) را در یک جمله معرفی کنید و بلافاصله پس از نامش با `which` یا `where` توضیحی بیفزایید.
    needs: |
      Iran (which|where) = نام `Iran` و بلافاصله `which` یا `where`
    min_words: 8
    answer:
      - Iran, which is in Asia, has a long history.
      - Iran, where I was born, has many mountains.
    why: پس از نام خاص ویرگول و ضمیر موصولی می‌آید.
  - topic: comment
    difficulty: 3
    write: بنویسید قطارتان (`train`) تأخیر داشت و در همان جمله با `which` نظرتان یا نتیجهٔ آن را بگویید.
    needs: |
      train ... which (was|is|I|VERB_PAST|VERB_S|ADV VERB_PAST|ADV VERB_S) = واژهٔ `train` و سپس `which` با فعل
    min_words: 7
    answer:
      - My train was late, which was very annoying.
      - The train was delayed, which meant that I missed my class.
    why: ضمیر `which` کل اتفاق را فاعل بخش دوم می‌کند.
