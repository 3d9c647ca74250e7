questions:
  - topic: new-form
    difficulty: 1
    choose: Last summer my cousins ___ to Turkey.
    options: went | go | goed | going
    answer: went
    why: گذشتهٔ `go` می‌شود `went`.
  - topic: vowel-change
    difficulty: 1
    choose: I ___ your brother at the bank yesterday.
    options: saw | see | seed | sees
    answer: saw
    why: گذشتهٔ `see` می‌شود `saw`.
  - topic: new-form
    choose: Shirin ___ a new computer a week ago.
    options: bought | buyed | buys | was buy
    answer: bought
    why: فعل `buy` بی‌قاعده است.
  - topic: vowel-change
    choose: We were hungry, so we ___ two pizzas.
    options: ate | drank | eated | eats
    answer: ate
    why: پیتزا خوردنی است و گذشتهٔ `eat` می‌شود `ate`.
  - topic: no-change
    difficulty: 3
    choose: Last night Reza ___ his keys in this box.
    options: put | puts | putted | putting
    answer: put
    why: گذشتهٔ `put` تغییر نمی‌کند و `-s` نمی‌گیرد.
  - topic: no-change
    difficulty: 3
    choose: کدام جمله دربارهٔ کتاب خواندن پریسا در گذشته است؟
    options: Parisa read a book. | Parisa reads a book. | Parisa is reading a book.
    answer: Parisa read a book.
    why: نبودن `-s` با فاعل سوم‌شخص، گذشته را نشان می‌دهد.
  - topic: new-form
    choose: The last bus ___ five minutes ago.
    options: left | leaved | leaves | leave
    answer: left
    why: گذشتهٔ `leave` می‌شود `left`.
  - topic: vowel-change
    choose: My uncle ___ me this watch last year.
    options: gave | gived | gives | gaves
    answer: gave
    why: گذشتهٔ `give` برای همهٔ فاعل‌ها `gave` است.
  - topic: vowel-change
    difficulty: 1
    choose: واژهٔ `took` گذشتهٔ کدام فعل است؟
    options: take | talk | teach | tell
    answer: take
    why: صدای میانی `take` در گذشته عوض می‌شود.
  - topic: no-change
    choose: املای کدام فعل در گذشته عوض نمی‌شود؟
    options: cut | get | come | meet
    answer: cut
    why: فعل `cut` مثل `put` ثابت می‌ماند.
  - topic: vowel-change
    difficulty: 1
    fill: Twenty people ___ to our party.
    hint: گذشتهٔ `come`
    answer: came
    why: حرف `o` به `a` تبدیل می‌شود.
  - topic: vowel-change
    fill: The doctor ___ my name in her book.
    hint: گذشتهٔ `write`
    answer: wrote
    why: حرف `i` به `o` تبدیل می‌شود.
  - topic: vowel-change
    fill: Kian ___ up at ten this morning.
    hint: گذشتهٔ `get`
    answer: got
    why: حرف `e` به `o` تبدیل می‌شود.
  - topic: vowel-change
    fill: My parents ___ in Isfahan in 1995.
    hint: گذشتهٔ `meet`
    answer: met
    why: گذشتهٔ این فعل یک `e` دارد.
  - topic: new-form
    difficulty: 1
    fill: As a child, she ___ a white cat.
    hint: گذشتهٔ `have`
    answer: had
    why: گذشتهٔ `have` و `has` هر دو `had` است.
  - topic: new-form
    difficulty: 3
    fill: Our team ___ the game on Saturday.
    hint: گذشتهٔ `lose`
    answer: lost
    why: این فعل در گذشته به `t` ختم می‌شود.
  - topic: new-form
    fill: Grandma ___ this dress for me.
    hint: گذشتهٔ `make`
    answer: made
    why: حرف `k` به `d` تبدیل می‌شود.
  - topic: no-change
    difficulty: 3
    fill: Last year this coat ___ fifty dollars.
    hint: قیمتش … بود؛ فعلی که با `c` شروع می‌شود
    answer: cost
    why: این فعل در گذشته تغییر نمی‌کند.
  - topic: no-change
    fill: Neda ___ her finger with a knife yesterday.
    hint: برید
    answer: cut
    why: شکل حال و گذشتهٔ این فعل یکی است.
  - topic: new-form
    difficulty: 1
    translate: آن‌ها به پارک رفتند.
    answer: They <went> to (the|a) park.
    why: «رفتند» می‌شود `went`.
  - topic: vowel-change
    difficulty: 1
    translate: ما یک اسب دیدیم.
    answer: We <saw> (a|one) horse.
    why: «دیدیم» می‌شود `saw`.
  - topic: new-form
    translate: خواهرم یک ماشین خرید.
    answer: My sister <bought> (a|one) car.
    why: گذشتهٔ `buy` می‌شود `bought`.
  - topic: vowel-change
    translate: بچه‌ها شیر نوشیدند.
    answer: (The|) (children|kids) <(drank|had)> (some|) milk.
    why: گذشتهٔ `drink` می‌شود `drank`.
  - topic: new-form
    translate: کیفم را گم کردم.
    answer: I <lost> my (bag|handbag|purse|wallet|backpack).
    why: گذشتهٔ `lose` می‌شود `lost`.
  - topic: vowel-change
    difficulty: 3
    translate: علی یک سیب به من داد.
    answer:
      - Ali <gave> me (an|one) apple.
      - Ali <gave> (an|one) apple to me.
    why: گذشتهٔ `give` می‌شود `gave`.
  - topic: no-change
    difficulty: 3
    translate: دیروز نامهٔ شما را خواندم.
    answer:
      - I <read> your letter yesterday.
      - Yesterday I <read> your letter.
    why: املای `read` در گذشته همان است.
  - topic: vowel-change
    translate: معلم ما دیر آمد.
    answer: Our teacher <(came|arrived|came in|was)> late.
    why: گذشتهٔ `come` می‌شود `came`.
  - topic: new-form
    write: با گذشتهٔ `go` و `buy` بگویید کجا رفتید و چه خریدید.
    needs: |
      went = گذشتهٔ `go`
      bought WORD = گذشتهٔ `buy` و نام خرید
    min_words: 6
    answer:
      - I went to the market and bought eggs.
      - We went out and bought a lamp.
    why: هر دو فعل بی‌قاعده‌اند.
  - topic: vowel-change
    write: با گذشتهٔ `eat` و `drink` بگویید امروز صبح چه خوردید و چه نوشیدید.
    needs: |
      ate WORD = گذشتهٔ `eat` و نام خوراکی
      drank WORD = گذشتهٔ `drink` و نام نوشیدنی
    min_words: 6
    answer:
      - I ate bread and drank tea.
      - I ate an egg and I drank some coffee.
    why: گذشتهٔ این دو فعل `ate` و `drank` است.
  - topic: vowel-change
    write: با گذشتهٔ `see` یا `meet` و واژهٔ `last` بگویید هفتهٔ پیش چه کسی را دیدید.
    needs: |
      (saw|met) WORD = گذشتهٔ یکی از دو فعل و نام شخص
      last WORD = زمان با `last`
    min_words: 5
    answer:
      - I saw my aunt last week.
      - Last week I met a new student.
    why: با `last week` فعل گذشته لازم است.
