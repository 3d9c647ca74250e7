title: مقالهٔ استدلالی
stage: نوشتن و گفتن برای آزمون و زندگی
objective: می‌توانم برای بخش دوم نوشتار آیلتس موضعی روشن، یک دلیل با مثال و یک نتیجه بنویسم و آن‌ها را با رابط درست پیوند دهم.
topics:
  structure: موضع، جملهٔ اصلی بند و نتیجه‌گیری
  contrast: رابط‌های تضاد و سنجیدن دو طرف
  reasoning: رابط‌های افزودن، علت و نتیجه
skills: [writing, grammar]
goals: [study, emigration]
builds_on: b2-10
methods:
  - kind: contrast
    explanation: |
      انشای فارسی اغلب با مقدمه‌ای کلی یا بیتی شعر شروع می‌شود و نظر نویسنده آخر می‌آید. خوانندهٔ مقالهٔ انگلیسی **موضع** شما را در همان مقدمه می‌خواهد: `I would argue that`. سپس هر بند یک فکر دارد که در جملهٔ اولش می‌آید و با دلیل و مثال پشتیبانی می‌شود. بند آخر، با `In conclusion`، فکر تازه‌ای نمی‌آورد.

      ما جمله‌ها را با «و» و ویرگول زنجیر می‌کنیم. در انگلیسی نوع رابط تعیین می‌کند پس از آن چه بیاید:

      - **آغاز جملهٔ تازه، با ویرگول پس از آن:** «افزون بر این» `Moreover` یا `Furthermore`؛ «در نتیجه» `Consequently`، `Therefore` یا `As a result`؛ «با این همه» `Nevertheless`؛ «از سوی دیگر» `On the other hand`
      - **میان دو جمله‌واره:** «در حالی که» `whereas`
      - **پیش از اسم:** «به دلیلِ» `due to`؛ «منجر شدن به» `lead to`

      دو دام را بشناسید. «از طرف دیگر» در فارسی گاهی فقط یعنی «همچنین»، ولی `On the other hand` همیشه تضاد است. «در حالی که… ولی» هم در انگلیسی فقط یک رابط می‌گیرد.

      برای سنجیدن دو طرف، «عیب» را `drawback` و «چربیدن بر» را `outweigh` بگویید.
    examples: |
      I would argue that museums should be free. = به باور من موزه‌ها باید رایگان باشند.
      Trains are safe. Moreover, they are clean. = قطار امن است. افزون بر این، پاک است.
      Cities offer jobs, whereas villages offer peace. = شهر کار دارد، در حالی که روستا آرامش دارد.
      Fuel is cheap. Consequently, people waste it. = سوخت ارزان است. در نتیجه مردم هدرش می‌دهند.
      Many farms have closed due to a lack of water. = مزرعه‌های بسیاری به دلیل کم‌آبی تعطیل شده‌اند.
      In conclusion, the benefits outweigh the drawbacks. = در پایان، فایده‌ها بر عیب‌ها می‌چربد.
    practice:
      - choose: Reading is fun. ___, it improves your spelling.
        options: Furthermore | On the other hand | Whereas
        answer: Furthermore
        why: دلیل دوم هم‌جهت با اولی است.
      - fill: Stress can lead ___ illness.
        answer: to
        why: «منجر شدن به» `lead to` است.
      - choose: موضع نویسنده نخستین بار کجا می‌آید؟
        options: در مقدمه | در جملهٔ آخر | در مثال‌ها
        answer: در مقدمه
        why: خواننده از آغاز باید جهت مقاله را بداند.
      - choose: The match was stopped ___ heavy rain.
        options: due to | whereas | therefore
        answer: due to
        why: پس از جای خالی اسم آمده است.
    summary: موضع را اول بگویید، به هر بند یک فکر بدهید و رابط را هم با معنا و هم با ساخت جمله جور کنید.
  - kind: discovery
    passage: |
      Some people want to ban homework, whereas others value it. I would argue that it should be limited. = بعضی می‌خواهند تکلیف را ممنوع کنند، در حالی که دیگران برایش ارزش قائل‌اند. به باور من باید محدود شود.
      The main drawback of homework is lost rest. Many children go to bed late due to long tasks. Consequently, they learn less. = عیب اصلی تکلیف از دست رفتن استراحت است. بسیاری به دلیل تکلیف طولانی دیر می‌خوابند. در نتیجه کمتر یاد می‌گیرند.
      Moreover, it can lead to arguments at home. = افزون بر این، ممکن است به بگومگو در خانه بینجامد.
      On the other hand, it builds good habits. Nevertheless, twenty minutes is enough for this. = از سوی دیگر، عادت‌های خوب می‌سازد. با این همه، بیست دقیقه برای این کار کافی است.
      In conclusion, the costs of heavy homework outweigh its benefits. = در پایان، هزینهٔ تکلیف سنگین بر فایده‌اش می‌چربد.
    explanation: |
      این مقالهٔ کوچک را کالبدشکافی کنید. نظر نویسنده را کجا فهمیدید؟ در مقدمه، با `I would argue that`. بعد دلیل‌هایش را آورد، نظر مقابل را سنجید و با `In conclusion` همان موضع را، بدون فکر تازه، دوباره گفت. مقالهٔ آیلتس همین استخوان‌بندی را در دست‌کم ۲۵۰ واژه دارد.

      جملهٔ اول خط دوم را ببینید: موضوع کل بند را اعلام می‌کند و بقیه پشتیبان آن‌اند.

      حالا کنار هر رابط یک علامت بگذارید. **جمع** برای `Moreover`، که هم‌معنای `Furthermore` است. **پیکان** برای `Consequently`، که می‌توانست `Therefore` یا `As a result` باشد. **دوراهی** برای `whereas` و `On the other hand`. و **دوربرگردان** برای `Nevertheless`، که می‌گوید «این درست، ولی باز هم».

      به نقطه‌ها نگاه کنید. رابط‌های با حرف بزرگ پس از نقطه آمده‌اند و بعدشان ویرگول است؛ ویرگولِ تنها پیش از آن‌ها کافی نیست. فقط `whereas` دو جمله را یکی کرده است، آن هم بدون `but`. پس از `due to` و `lead to` چه آمده؟ اسم، نه جمله. `outweigh` هم مفعولش را بی‌حرف اضافه گرفته است.
    examples: |
      One drawback of tourism is noise. = یکی از عیب‌های گردشگری سروصداست.
      Books are cheap. Furthermore, they last. = کتاب ارزان است. به‌علاوه، ماندگار است.
      Few people cycle. As a result, the roads are full. = افراد کمی دوچرخه سوار می‌شوند. در نتیجه خیابان‌ها شلوغ است.
      The plan is costly. Nevertheless, it is necessary. = طرح پرهزینه است. با این همه، لازم است.
      Poor diets lead to heart disease. = تغذیهٔ بد به بیماری قلبی می‌انجامد.
      Adults learn rules, whereas children copy sounds. = بزرگسالان قاعده یاد می‌گیرند، در حالی که کودکان صداها را تقلید می‌کنند.
    practice:
      - choose: He trained hard. ___, he lost.
        options: Nevertheless | Therefore | Moreover
        answer: Nevertheless
        why: نتیجه خلاف انتظار است.
      - fill: In ___, both sides have a point.
        hint: آغاز بند پایانی
        answer: (conclusion|summary)
        why: این عبارت پایان مقاله را اعلام می‌کند.
      - choose: Cats like being alone, ___ dogs need company.
        options: whereas | due to | moreover
        answer: whereas
        why: دو چیز در یک جمله مقابل هم قرار گرفته‌اند.
      - fill: The river dried up. As a ___, the fish died.
        answer: (result|consequence)
        why: جملهٔ دوم نتیجهٔ اولی است.
    summary: مقدمه موضع را می‌گوید، بندها از آن دفاع می‌کنند و پایان آن را بازمی‌گوید. هر رابط یک رابطهٔ منطقی را نشان می‌دهد.
mistakes: |
  It is cheap. On the other hand, it is fast. = It is cheap. Moreover, it is fast. = «از طرف دیگر» در فارسی برای افزودن هم می‌آید.
  We left due to it was late. = We left because it was late. = «به دلیل اینکه» جمله می‌گیرد، ولی `due to` اسم می‌خواهد.
  Whereas I like tea, but he likes milk. = Whereas I like tea, he likes milk. = فارسی دو رابط را با هم می‌آورد.
flashcards: |
  I would argue that = به باور من = I would argue that exams are useful.
  moreover = افزون بر این = Moreover, it saves time.
  furthermore = به‌علاوه = Furthermore, nobody was asked.
  whereas = در حالی که (تضاد) = I walk, whereas she drives.
  nevertheless = با این همه = Nevertheless, we must try.
  consequently = در نتیجه = Consequently, prices rose.
  due to = به دلیلِ = The delay was due to fog.
  lead to = منجر شدن به = Small errors lead to big losses.
  drawback = عیب، نقطه‌ضعف = The only drawback is the price.
  outweigh = چربیدن بر = The gains outweigh the losses.
