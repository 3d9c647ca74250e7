title: خانوادهٔ من
stage: من و اطرافیانم
objective: می‌توانم اعضای خانواده را نام ببرم و با `my`، `his`، `her` و `'s` بگویم هر کس یا هر چیز مال کیست.
topics:
  family: اعضای خانواده
  possessives: صفت‌های ملکی
  apostrophe-s: مالکیت با `'s`
skills: [vocabulary, grammar]
goals: [everyday, emigration]
methods:
  - kind: discovery
    passage: |
      I am Leila. Here is my family. = من لیلا هستم. این خانوادهٔ من است.
      My father is a cook. His name is Javad. = پدرم آشپز است. اسمش جواد است.
      My mother is a nurse. Her name is Mahin. = مادرم پرستار است. اسمش مهین است.
      Kian is my brother. Kian's wife is Anna. = کیان برادرم است. همسر کیان آناست.
      Their son is two. Our house is big. = پسرشان دوساله است. خانهٔ ما بزرگ است.
      Is your family big? = خانوادهٔ شما بزرگ است؟
    explanation: |
      لیلا خانواده‌اش را معرفی می‌کند. ببینید «پدرم» را چطور گفت: `my father`. صاحب **اول** آمده است، درست برعکس فارسی. همین را در `your family` (خانواده‌تان)، `our house` (خانه‌مان) و `their son` (پسرشان) هم می‌بینید.

      در ترجمه دو بار «اسمش» داریم، ولی در انگلیسی یک بار `his name` آمده و یک بار `her name`. چرا؟ اولی اسم پدر است و دومی اسم مادر. پس اگر **صاحب** مرد باشد `his` می‌گوییم و اگر زن باشد `her`. مهم نیست بعدش چه بیاید: همسرِ کیان می‌شود `his wife`، چون کیان مرد است.

      حالا `Kian's wife` را پیدا کنید. وقتی نام صاحب را می‌گوییم، `'s` به آخر آن می‌چسبد و کار کسرهٔ فارسی را می‌کند. اینجا هم صاحب اول است. با دو کلمه هم همین‌طور است: `my brother's wife` یعنی «زنِ برادرم». فعل را کلمهٔ آخر تعیین می‌کند، نه صاحب.
    examples: |
      My sister is here. = خواهرم اینجاست.
      His daughter is five. = دخترِ او (مرد) پنج‌ساله است.
      Her husband is German. = شوهرش آلمانی است.
      Our parents are tired. = پدر و مادرمان خسته‌اند.
      Tom's bag is red. = کیف تام قرمز است.
      Who is Javad's son? = پسر جواد کیست؟
    practice:
      - choose: Leila is here with ___ father, Javad.
        options: her | his | she
        answer: her
        why: صاحب، یعنی لیلا، زن است.
      - fill: Mahin is Leila's ___.
        hint: «مادر»
        answer: (mother|mom|mum)
        why: مادر می‌شود `mother`.
      - fill: Anna is ___ wife.
        hint: «ـِ کیان»، با نام `Kian`
        answer: Kian's
        why: به نام صاحب `'s` می‌چسبد.
      - translate: خانهٔ آن‌ها
        answer: <their> (house|home)
        why: صفت ملکی پیش از اسم می‌آید.
    summary: صاحب همیشه اول می‌آید. برای صاحبِ مرد `his`، برای صاحبِ زن `her` و بعد از نام صاحب `'s` بگذارید.
  - kind: contrast
    explanation: |
      فارسی اول چیز را می‌گوید و بعد صاحبش را: «کتابِ من»، «کتابِ سارا». انگلیسی آینهٔ آن است: `my book` و `Sara's book`. پس هنگام ترجمه، عبارت فارسی را از آخر به اول بخوانید.

      به جای پسوندهای فارسی یک کلمهٔ جدا پیش از اسم می‌آید:

      - «ـَم»: `my`
      - «ـَت» و «ـِتان»: `your`
      - «ـَش»: `his` برای صاحبِ مرد و `her` برای صاحبِ زن
      - «ـِمان»: `our`
      - «ـِشان»: `their`

      در فارسی «من» هم فاعل است و هم صاحب، ولی `I` و `my` را نمی‌شود جای هم گذاشت. با اسم جمع هم شکل این کلمه‌ها عوض نمی‌شود: `my books`.

      کسرهٔ فارسی به چیز می‌چسبد، اما `'s` به **صاحب**. «اسمِ مادرِ من» را از آخر بخوانید: من، مادر، اسم. می‌شود `my mother's name`.

      یک خبر خوب: عمو و دایی هر دو `uncle` هستند و عمه و خاله هر دو `aunt`. در عوض «همسر» دو کلمه دارد: `husband` برای شوهر و `wife` برای زن.
    examples: |
      my book = کتابم
      your brother = برادرت
      his sister and her son = خواهرِ آن مرد و پسرِ آن زن
      Their uncle is a pilot. = عمویشان خلبان است.
      Sara's children are young. = بچه‌های سارا کم‌سن‌اند.
      My mother's name is Zari. = اسم مادرم زری است.
    practice:
      - choose: «سگِ بن» کدام است؟
        options: Ben's dog | dog's Ben | dog Ben
        answer: Ben's dog
        why: اول صاحب با `'s` می‌آید.
      - fill: ___ teacher is English.
        hint: «معلممان»
        answer: Our
        why: «ـِمان» می‌شود `our`.
      - fill: Omid and ___ aunt are here.
        hint: خالهٔ خودِ آقا امید
        answer: his
        why: صاحب مرد است.
      - translate: کلاهت
        answer: <your> (hat|cap)
        why: «ـَت» می‌شود `your` و اول می‌آید.
    summary: عبارت ملکی فارسی را از آخر به اول ترجمه کنید. «ـَش» بسته به صاحب `his` یا `her` است.
mistakes: |
  brother my = my brother = در «برادرِ من» صاحب آخر می‌آید.
  Maryam and his husband = Maryam and her husband = «ـَش» جنسیت ندارد؛ در انگلیسی جنسیتِ صاحب مهم است.
  the bag's Omid = Omid's bag = ترتیب «کیفِ امید» به انگلیسی منتقل شده است.
flashcards: |
  family = خانواده = My family is from Rasht.
  father = پدر = Her father is sixty.
  mother = مادر = His mother is kind.
  parents = پدر و مادر = My parents are teachers.
  brother = برادر = Is your brother married?
  sister = خواهر = Kate's sister is a vet.
  son = پسر (فرزند) = Our son is ten.
  daughter = دختر (فرزند) = Their daughter is a student.
  husband = شوهر = My husband is late.
  wife = زن، همسر = His wife is Canadian.
  uncle = عمو، دایی = My uncle is rich.
  aunt = عمه، خاله = Her aunt is an artist.
  grandmother = مادربزرگ = My grandmother is eighty.
  grandfather = پدربزرگ = Sam's grandfather is a farmer.
  house = خانه = Your house is very big.
  who = چه کسی = Who is she?
  what = چه، چه چیزی = What is your name?
