questions:
  - topic: structure
    choose: موضوع مقاله این است که آیا دانشگاه باید رایگان باشد. کدام جمله موضع روشنی دارد؟
    options: I would argue that the state should pay. | Since ancient times, people have loved learning. | There are many universities in the world.
    answer: I would argue that the state should pay.
    why: فقط این جمله به پرسش پاسخ می‌دهد.
  - topic: structure
    difficulty: 1
    choose: کدام کار در بند نتیجه‌گیری جا ندارد؟
    options: آوردن دلیل تازه | بازگفتن موضع | خلاصه کردن دلیل‌ها
    answer: آوردن دلیل تازه
    why: پایان مقاله فقط جمع‌بندی می‌کند.
  - topic: structure
    difficulty: 3
    choose: A paragraph explains that home workers spend nothing on travel, lunches or office clothes. Which sentence should open it?
    options: Working from home saves money. | My cousin works from home on Mondays. | Bus tickets cost two dollars.
    answer: Working from home saves money.
    why: جملهٔ اول فکر اصلی کل بند را می‌گوید.
  - topic: contrast
    choose: Private cars carry a few people, ___ a train carries hundreds.
    options: whereas | therefore | due to | furthermore
    answer: whereas
    why: دو چیز مقابل هم گذاشته شده‌اند.
  - topic: contrast
    choose: Everyone knows that sugar is harmful. ___, sales keep rising.
    options: Nevertheless | Consequently | Whereas | Due to
    answer: Nevertheless
    why: جملهٔ دوم خلاف انتظار است.
  - topic: contrast
    difficulty: 3
    choose: Living abroad is exciting. On the other hand, ___.
    options: it can be lonely | it is also great fun | you make lovely friends
    answer: it can be lonely
    why: این رابط طرف مقابل را می‌آورد.
  - topic: contrast
    choose: A writer says that the risks of the dam outweigh its benefits. What is her position?
    options: She is against it. | She supports building it. | She finds both sides equal.
    answer: She is against it.
    why: به نظر او خطرها سنگین‌ترند.
  - topic: reasoning
    difficulty: 1
    choose: Solar power is clean. ___, it is getting cheaper every year.
    options: Moreover | Whereas | Due to | Despite
    answer: Moreover
    why: مزیت دوم افزوده می‌شود.
  - topic: reasoning
    choose: Young doctors are paid badly. ___, many of them leave the country.
    options: Consequently | Nevertheless | Whereas | On the other hand
    answer: Consequently
    why: رفتن نتیجهٔ دستمزد کم است.
  - topic: reasoning
    difficulty: 3
    choose: The marathon was called off due to ___.
    options: air pollution | the air was dirty | that it was polluted | of pollution
    answer: air pollution
    why: پس از `due to` اسم می‌آید.
  - topic: structure
    fill: I would ___ that zoos do more good than harm.
    hint: فعل اعلام موضع، «استدلال کردن»
    answer: argue
    why: این عبارت موضع نویسنده را می‌گوید.
  - topic: structure
    difficulty: 1
    fill: ___ conclusion, cities need more trees.
    answer: In
    why: بند پایانی با `In conclusion` شروع می‌شود.
  - topic: structure
    fill: The main ___ of electric cars is their high price.
    hint: «عیب»
    answer: (drawback|disadvantage|downside|weakness)
    why: این جمله موضوع بندِ عیب‌ها را اعلام می‌کند.
  - topic: contrast
    difficulty: 1
    fill: Fame brings money. On the other ___, it destroys private life.
    answer: hand
    why: این عبارت طرف دیگر ماجرا را می‌آورد.
  - topic: contrast
    fill: The north of the country is wet, ___ the south is dry.
    hint: «در حالی که»
    answer: (whereas|while|whilst)
    why: دو واقعیت در یک جمله مقایسه می‌شوند.
  - topic: contrast
    difficulty: 3
    fill: I support the law because its advantages clearly ___ its disadvantages.
    hint: «می‌چربند بر»؛ یک واژه
    answer: outweigh
    why: این فعل حرف اضافه نمی‌گیرد.
  - topic: reasoning
    fill: Cutting down forests can ___ to floods.
    hint: «منجر شدن»
    answer: lead
    why: نتیجه پس از `lead to` می‌آید.
  - topic: reasoning
    fill: Many shops have failed ___ to high rents.
    hint: «به دلیلِ»
    answer: (due|owing)
    why: علت با `due to` و اسم می‌آید.
  - topic: reasoning
    fill: Team sports keep children fit. ___, they teach them to share.
    hint: «افزون بر این»؛ رابط رسمی
    answer: (Moreover|Furthermore|In addition|Additionally|Besides|What is more)
    why: دلیل دوم هم‌جهت با اولی است.
  - topic: structure
    translate: به باور من، آموزش باید رایگان باشد.
    hint: با `argue`
    answer: I <(would argue|argue)> that education (should|must|ought to) be free.
    why: موضع با این عبارت روشن می‌شود.
  - topic: structure
    difficulty: 1
    translate: در پایان، ما به قوانین بهتری نیاز داریم.
    hint: آغاز بند نتیجه‌گیری
    answer: <(In conclusion|To conclude|To sum up|In summary)>, we need better (laws|rules|regulations).
    why: این عبارت جمع‌بندی را اعلام می‌کند.
  - topic: contrast
    translate: اتوبوس‌ها ارزان‌اند، در حالی که تاکسی‌ها گران‌اند.
    answer:
      - (Buses|The buses) are (cheap|inexpensive), <(whereas|while|whilst)> (|the) (taxis|cabs) are expensive.
      - <(Whereas|While|Whilst)> (|the) (taxis|cabs) are expensive, (|the) buses are (cheap|inexpensive).
      - <(Whereas|While|Whilst)> (|the) buses are (cheap|inexpensive), (|the) (taxis|cabs) are expensive.
    why: یک رابط برای تضاد کافی است.
  - topic: contrast
    translate: با این همه، بسیاری از مردم مخالف‌اند.
    hint: با یک رابط رسمی و فعل `disagree`
    answer: <(Nevertheless|However|Nonetheless|Even so)>, (many|a lot of) people (|still) disagree.
    why: رابط اول جمله می‌آید و ویرگول می‌گیرد.
  - topic: contrast
    difficulty: 3
    translate: فایده‌ها بر خطرها می‌چربند.
    answer: (The|) (benefits|advantages) <outweigh> (the|) (risks|dangers).
    why: «بر» ترجمه نمی‌شود.
  - topic: reasoning
    translate: فقر به جرم منجر می‌شود.
    answer: Poverty <(leads to|results in)> crime.
    why: پس از `lead to` اسم می‌آید.
  - topic: reasoning
    translate: در نتیجه، اجاره‌ها بالا رفت.
    answer: <(Consequently|As a result|Therefore|As a consequence|Thus)>, (|the) (rents|rent) (rose|increased|went up|have risen|have gone up).
    why: این رابط‌ها پیامد را معرفی می‌کنند.
  - topic: reasoning
    translate: جاده به دلیل برف بسته بود.
    hint: با `due`
    answer:
      - The road was (closed|blocked) <due to> (|the) snow.
      - <Due to> (the|) snow, the road was (closed|blocked).
    why: پس از `due to` اسم می‌آید.
  - topic: structure
    write: آیا کودکان (`children`) باید تلفن همراه داشته باشند؟ موضعتان را با `I would argue that` و یک دلیل با `because` بنویسید.
    needs: |
      I would argue = اعلام موضع با `I would argue`
      children = واژهٔ `children`
      because = دلیل با `because`
    min_words: 12
    answer:
      - I would argue that children should not have phones because they need to play outside.
      - I would argue that children need phones because parents must be able to reach them.
    why: موضع روشن همراه دلیل، مقدمه را می‌سازد.
  - topic: contrast
    write: کلاس اینترنتی (`online`) و کلاس حضوری را در یک جمله با `whereas` مقایسه کنید.
    needs: |
      online = واژهٔ `online`
      whereas WORD WORD = رابط `whereas` و یک جمله‌واره
    min_words: 9
    answer:
      - Online classes save time, whereas normal classes are more social.
      - In a classroom you meet people, whereas online you study alone.
    why: این رابط دو طرف را در یک جمله می‌گذارد.
  - topic: reasoning
    difficulty: 3
    write: دربارهٔ ترافیک (`traffic`) سه جمله بنویسید؛ یک مشکل، پیامد آن با `Consequently` یا `As a result`، و نکته‌ای دیگر با `Moreover` یا `Furthermore`.
    needs: |
      traffic = واژهٔ `traffic`
      (Consequently|As a result) = رابط نتیجه
      (Moreover|Furthermore) = رابط افزودن
    min_words: 14
    answer:
      - Traffic is heavy in our city. Consequently, people arrive late. Moreover, the air is dirty.
      - There is too much traffic. As a result, we waste hours. Furthermore, accidents are common.
    why: هر رابط نقش جملهٔ بعد را نشان می‌دهد.
