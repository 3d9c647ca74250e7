questions:
  - topic: structure
    difficulty: 1
    choose: A lecturer says, "To sum up, bees are in danger." Which part of the talk is this?
    options: the end | the opening | an example | a side story
    answer: the end
    why: جمع‌بندی در پایان می‌آید.
  - topic: structure
    choose: We have covered the history of tea. Now let's ___ its effects on health.
    options: move on to | begin by | sum up to | bear in
    answer: move on to
    why: سخنران به بخش بعد می‌رود.
  - topic: structure
    choose: You hear, "So much for wind. That brings me to solar power." What will come next?
    options: energy from the sun | more details about wind | questions from the class
    answer: energy from the sun
    why: موضوع تازه پس از `brings me to` می‌آید.
  - topic: structure
    difficulty: 3
    choose: You hear, "I'll focus on treatment, but I'll begin by listing the causes." What is the main subject?
    options: treatment | the causes | making lists
    answer: treatment
    why: موضوع اصلی پس از `focus on` است، نه آنچه اول گفته می‌شود.
  - topic: support
    difficulty: 1
    choose: Many fruits, ___ oranges and lemons, contain vitamin C.
    options: for instance | in other words | or rather | to sum up
    answer: for instance
    why: این‌ها دو نمونه از میوه‌ها هستند.
  - topic: support
    choose: The drug had no effect. ___, it didn't work.
    options: In other words | For instance | Incidentally | By the way
    answer: In other words
    why: جملهٔ دوم همان معنا را تکرار می‌کند.
  - topic: support
    choose: کدام جملهٔ استاد کمتر از همه ارزش یادداشت دارد؟
    options: Incidentally, I own one. | Bear in mind that it burns. | The key point is its weight.
    answer: Incidentally, I own one.
    why: این جمله حاشیه است.
  - topic: key-points
    choose: You hear, "The essay is due on the 13th, or rather the 14th, as the 13th is a holiday." When is it due?
    options: the 14th | the 12th | the 13th
    answer: the 14th
    why: پس از `or rather` گفتهٔ درست می‌آید.
  - topic: key-points
    difficulty: 3
    choose: You hear, "Take Japan, for instance. Its trains are fast. But the key point is that they are on time." What matters most?
    options: running to schedule | moving at high speed | being made in Japan
    answer: running to schedule
    why: نکتهٔ اصلی وقت‌شناسی قطارهاست.
  - topic: key-points
    choose: Why does a speaker say, "Bear in mind that these figures are old"?
    options: to give a warning | to change the subject | to finish the talk
    answer: to give a warning
    why: شنونده باید این نکته را در نظر داشته باشد.
  - topic: structure
    difficulty: 1
    fill: This morning's lecture will ___ on memory.
    hint: «تمرکز کردن»
    answer: (focus|concentrate)
    why: موضوع اصلی با `focus on` اعلام می‌شود.
  - topic: structure
    fill: I'd like to begin by ___ you a short video.
    hint: شکل درست `show`
    answer: showing
    why: پس از `by` فعل `ing` می‌گیرد.
  - topic: structure
    fill: And that ___ me to my second question.
    hint: «می‌رساند»
    answer: (brings|leads|takes)
    why: این عبارت دو بخش را به هم وصل می‌کند.
  - topic: support
    difficulty: 1
    fill: Some animals change ~color/colour~. Take the octopus, for ___.
    answer: (instance|example)
    why: سخنران نمونه می‌آورد.
  - topic: support
    fill: The land is dry. In ___ words, little grows there.
    answer: other
    why: در این عبارت `another` نمی‌آید.
  - topic: support
    difficulty: 3
    fill: That's a funny story, isn't it? ___, let's get back to the topic.
    hint: یک واژه به معنای «بگذریم»
    answer: (Anyway|Anyhow)
    why: این واژه حاشیه را می‌بندد.
  - topic: key-points
    fill: Please bear in ___ that only ten people were tested.
    answer: mind
    why: این عبارت یعنی در نظر داشته باشید.
  - topic: key-points
    fill: The bones were found in Kenya, or ___, just across the border.
    hint: واژهٔ اصلاح گفته
    answer: rather
    why: سخنران حرفش را دقیق‌تر می‌کند.
  - topic: key-points
    fill: Forget the details. The ___ point is that the ice is melting.
    hint: «اصلی»
    answer: (key|main|central|important|essential)
    why: این عبارت مهم‌ترین نکته را اعلام می‌کند.
  - topic: structure
    translate: برویم سراغ نتایج.
    hint: با `Let's move`
    answer: Let's <move (on to|onto|to)> the (results|findings).
    why: تغییر موضوع با `move on to` اعلام می‌شود.
  - topic: structure
    difficulty: 3
    translate: با پرسیدن یک سؤال شروع می‌کنم.
    hint: با `I` شروع کنید
    answer: I (will|am going to|) (begin|start) <by asking> (|you) (a|one) question.
    why: پس از `begin by` فعل `ing` می‌گیرد.
  - topic: structure
    translate: خلاصه اینکه به زمان بیشتری نیاز داریم.
    hint: با `sum`
    answer: <(To sum up|To sum it up|In sum|Summing up)>, we need more time.
    why: جمع‌بندی با `To sum up` می‌آید.
  - topic: support
    translate: به بیان دیگر، رایگان است.
    answer: <(In other words|To put it another way|Put another way|To put it differently|That is to say)>, (it|this|that) is free (|of charge).
    why: واژهٔ `words` در این عبارت جمع است.
  - topic: support
    difficulty: 1
    translate: مثلاً هند را در نظر بگیرید.
    hint: با `take`
    answer:
      - Take India, <for (instance|example)>.
      - <For (instance|example)>, take India.
      - Take, <for (instance|example)>, India.
      - Take India as an example.
    why: این الگو نمونه را معرفی می‌کند.
  - topic: support
    translate: راستی، کتابخانه امروز باز است.
    answer: <(Incidentally|By the way)>, the library is open today.
    why: حاشیه با این عبارت شروع می‌شود.
  - topic: key-points
    translate: نکتهٔ اصلی این است که آب محدود است.
    answer: The <(key|main) point> is that water is (limited|scarce).
    why: پس از این عبارت مهم‌ترین حرف می‌آید.
  - topic: key-points
    difficulty: 3
    translate: در نظر داشته باشید که امتحان سخت است.
    hint: با واژهٔ `mind`
    answer: <(Bear|Keep) in mind> that the (exam|test) is (hard|difficult|tough).
    why: این عبارت توجه شنونده را جلب می‌کند.
  - topic: structure
    write: سخنرانی‌ای دربارهٔ آلودگی (`pollution`) را آغاز کنید. موضوع را با `focus on` و گام اول را با `begin by` بگویید.
    needs: |
      (focus|focuses|focusing) on = اعلام موضوع با `focus on`
      begin by VERB_ING = گام اول با `begin by` و فعل `ing`دار
      pollution = واژهٔ `pollution`
    min_words: 10
    answer:
      - Today I will focus on pollution. I will begin by describing its causes.
      - My talk will focus on air pollution, and I will begin by giving some facts.
    why: شنونده از آغاز نقشهٔ راه را می‌گیرد.
  - topic: support
    write: بنویسید بعضی ورزش‌ها (`sports`) خطرناک‌اند و با `for instance` نمونه‌ای بیاورید.
    needs: |
      sports = واژهٔ `sports`
      for instance = نمونه با `for instance`
    min_words: 7
    answer:
      - Some sports are dangerous. Take boxing, for instance.
      - Some sports, for instance climbing, can be dangerous.
    why: مثال حرف کلی را روشن می‌کند.
  - topic: key-points
    write: در پایان سخنرانی‌تان دربارهٔ ورزش (`exercise`)، مهم‌ترین نکته را با `The key point is` بگویید.
    needs: |
      The key point is = عبارت `The key point is`
      (exercise|exercising) = واژهٔ `exercise`
    min_words: 8
    answer:
      - The key point is that exercise protects your heart.
      - The key point is to get some exercise every day.
    why: این عبارت به شنونده می‌گوید چه چیزی را یادداشت کند.
  - topic: structure
    audio: We've looked at how volcanoes form. I'll leave their dangers until next week. Now let's move on to their benefits.
    choose: سخنران بلافاصله دربارهٔ چه چیزِ آتشفشان‌ها حرف می‌زند؟
    options: فایده‌ها | خطرها | شکل‌گیری
    answer: فایده‌ها
    why: موضوع بعدی پس از `move on to` آمد.
  - topic: support
    audio: Camels can go for days without drinking. Incidentally, I rode one last summer. Anyway, their bodies lose very little water.
    choose: کدام بخش این سخنرانی دربارهٔ شتر حاشیه بود؟
    options: شترسواری در تابستان | چند روز آب نخوردن | کم از دست دادن آب بدن
    answer: شترسواری در تابستان
    why: این بخش میان `Incidentally` و `Anyway` آمد.
  - topic: key-points
    audio: We interviewed sixty teachers, or rather eighty, in twenty schools.
    choose: پژوهشگران با چند معلم مصاحبه کردند؟
    options: هشتاد | شصت | بیست | هجده
    answer: هشتاد
    why: سخنران عدد اول را اصلاح کرد.
