questions:
  - topic: ed-forms
    difficulty: 1
    choose: Yesterday my father ___ his car.
    options: washed | washes | washing | is washing
    answer: washed
    why: کار دیروز با فعل گذشته گفته می‌شود.
  - topic: ed-forms
    choose: Leila ___ French when she was a child.
    options: studied | studyed | studies | studying
    answer: studied
    why: در گذشتهٔ `study`، حرف `y` به `ied` تبدیل می‌شود.
  - topic: ed-forms
    difficulty: 3
    choose: Last Monday we ___ our grandparents.
    options: visited | were visited to | was visit | visits
    answer: visited
    why: گذشتهٔ ساده فعل کمکی نمی‌خواهد.
  - topic: past-time
    difficulty: 1
    choose: The ~store/shop~ opened three years ___.
    options: ago | last | yesterday
    answer: ago
    why: پس از مدت زمان `ago` می‌آید.
  - topic: past-time
    choose: I talked to Sam ___ weekend.
    options: last | ago | yesterday | at last
    answer: last
    why: «آخر هفتهٔ پیش» می‌شود `last weekend`.
  - topic: past-time
    choose: The game finished ___.
    options: ten minutes ago | ago ten minutes | last ten minutes ago
    answer: ten minutes ago
    why: جای `ago` بعد از مدت است.
  - topic: ed-sounds
    choose: در کدام فعل، پسوند گذشته یک بخش (هجا) اضافه می‌کند؟
    options: waited | looked | opened | helped
    answer: waited
    why: فعل `wait` به صدای «ت» ختم می‌شود.
  - topic: ed-sounds
    difficulty: 3
    choose: پسوند کدام فعل فقط صدای «ت» می‌دهد؟
    options: watched | called | needed | cleaned
    answer: watched
    why: پس از «چ»، پسوند «ت» خوانده می‌شود.
  - topic: ed-sounds
    difficulty: 3
    choose: پسوند کدام فعل فقط صدای «د» می‌دهد و بخش اضافه ندارد؟
    options: loved | asked | started | stopped
    answer: loved
    why: پس از صدای «و»، پسوند «د» خوانده می‌شود.
  - topic: ed-sounds
    choose: فعل `worked` چند بخش (هجا) دارد؟
    options: یک | دو | سه
    answer: یک
    why: پسوند در اینجا فقط یک «ت» به آخر فعل اضافه می‌کند.
  - topic: ed-forms
    difficulty: 1
    fill: Sara ___ me with my homework.
    hint: گذشتهٔ `help`
    answer: helped
    why: به این فعل فقط `-ed` اضافه می‌شود.
  - topic: ed-forms
    difficulty: 1
    fill: The children ___ the cake.
    hint: گذشتهٔ `like`
    answer: liked
    why: فعلی که به `e` ختم شود فقط `d` می‌گیرد.
  - topic: ed-forms
    difficulty: 3
    fill: The rain ___ at noon.
    hint: گذشتهٔ `stop`
    answer: stopped
    why: حرف آخر این فعل کوتاه دو بار نوشته می‌شود.
  - topic: ed-forms
    fill: A young man ___ my bags.
    hint: گذشتهٔ `carry`
    answer: carried
    why: پس از حرف بی‌صدا، `y` به `ied` تبدیل می‌شود.
  - topic: ed-forms
    fill: The boys ___ tennis after school.
    hint: گذشتهٔ `play`
    answer: played
    why: پیش از `y` حرف صدادار است، پس تغییر نمی‌کند.
  - topic: ed-forms
    difficulty: 3
    fill: Hamid ___ his phone in the street.
    hint: گذشتهٔ `drop`
    answer: dropped
    why: حرف `p` دو بار نوشته می‌شود.
  - topic: past-time
    fill: We moved here six months ___.
    hint: پیش
    answer: ago
    why: «پیش» بعد از مدت زمان `ago` است.
  - topic: past-time
    fill: It snowed a lot ___ winter.
    hint: زمستانِ گذشته
    answer: last
    why: پیش از نام فصل `last` می‌آید.
  - topic: past-time
    difficulty: 1
    fill: Today is Tuesday. ___ was Monday.
    answer: Yesterday
    why: روز پیش از امروز `yesterday` است.
  - topic: ed-forms
    difficulty: 1
    translate: من پنجره را باز کردم.
    answer: I <opened> the window.
    why: گذشتهٔ `open` می‌شود `opened`.
  - topic: ed-forms
    translate: او به مادرش کمک کرد.
    answer:
      - He <helped> his (mother|mom|mum).
      - She <helped> her (mother|mom|mum).
    why: گذشته برای سوم‌شخص هم فقط `-ed` می‌گیرد.
  - topic: ed-forms
    translate: آن‌ها ما را دعوت کردند.
    answer: They <invited> us.
    why: فعل `invite` فقط `d` می‌گیرد.
  - topic: ed-forms
    translate: ما در پارک بازی کردیم.
    answer: We <played> (in|at) (the|a) park.
    why: گذشتهٔ `play` می‌شود `played`.
  - topic: past-time
    translate: دیشب تلویزیون تماشا کردم.
    answer:
      - I <watched> (TV|television|the TV|the television) (last night|yesterday evening).
      - (Last night|Yesterday evening) I <watched> (TV|television|the TV|the television).
    why: «دیشب» `last night` است و فعل گذشته می‌خواهد.
  - topic: past-time
    difficulty: 3
    translate: قطار دو ساعت پیش رسید.
    answer:
      - The train (arrived|came) two hours <ago>.
      - Two hours <ago> the train (arrived|came).
    why: واژهٔ `ago` پس از مدت می‌آید.
  - topic: past-time
    translate: مریم دیروز شام پخت.
    answer:
      - Maryam <(cooked|made)> (dinner|supper) yesterday.
      - Yesterday Maryam <(cooked|made)> (dinner|supper).
    why: با `yesterday` فعل گذشته می‌آید.
  - topic: past-time
    difficulty: 3
    translate: هفتهٔ پیش اتاقم را تمیز کردم.
    answer:
      - I <(cleaned|tidied)> my (room|bedroom) (last week|a week ago).
      - (Last week|A week ago) I <(cleaned|tidied)> my (room|bedroom).
    why: پیش از `last week` حرف اضافه نمی‌آید.
  - topic: ed-forms
    write: با `I` و گذشتهٔ `watch` یا `visit` در دست‌کم پنج واژه بگویید دیروز (`yesterday`) چه کردید.
    needs: |
      I ... (watched|visited) = فاعل `I` و گذشتهٔ یکی از دو فعل
      yesterday = واژهٔ `yesterday`
    min_words: 5
    answer:
      - I visited my uncle yesterday.
      - Yesterday I watched a good game.
    why: هر دو فعل با `-ed` گذشته می‌شوند.
  - topic: past-time
    write: با گذشتهٔ `start` و واژهٔ `ago` بگویید کار یا کلاستان را چند وقت پیش شروع کردید.
    needs: |
      started = گذشتهٔ `start`
      (day|days|week|weeks|month|months|year|years|hour|hours|minutes|time) ago = مدت زمان و سپس `ago`
    min_words: 5
    answer:
      - I started my job two years ago.
      - My class started a month ago.
    why: اول مدت را بگویید و بعد `ago` را.
  - topic: past-time
    write: با گذشتهٔ `stay` و واژهٔ `last` بگویید در سفر تابستان یا سال گذشته کجا ماندید.
    needs: |
      stayed = گذشتهٔ `stay`
      last (summer|year) = عبارت `last summer` یا `last year`
    min_words: 5
    answer:
      - Last summer we stayed in a village.
      - I stayed with my aunt last year.
    why: فعل `stay` بدون تغییر املا `-ed` می‌گیرد.
  - topic: ed-sounds
    audio: We needed more chairs.
    fill: We ___ more chairs.
    hint: فعلی را که می‌شنوید بنویسید.
    answer: needed
    why: بخش اضافهٔ «اید» نشانهٔ گذشته است.
  - topic: ed-sounds
    audio: They waited outside.
    choose: دربارهٔ منتظر ماندن، کدام شکل فعل را شنیدید؟
    options: waited | wait | waiting
    answer: waited
    why: فعل دوبخشی بود و به «د» ختم شد.
  - topic: past-time
    audio: My sister finished school four years ago.
    choose: خواهر گوینده کی مدرسه را تمام کرد؟
    options: چهار سال پیش | چهار ماه پیش | پارسال
    answer: چهار سال پیش
    why: گوینده گفت `four years ago`.
