questions:
  - topic: irony
    difficulty: 1
    choose: دوستتان پنجاه دقیقه دیر می‌رسد و میزبان می‌گوید `So glad you could fit us in.` میزبان چه می‌کند؟
    options: صمیمانه تشکر می‌کند. | طعنه می‌زند. | از تنگی جا عذر می‌خواهد.
    answer: طعنه می‌زند.
    why: تشکر با تأخیر طولانی نمی‌خواند.
  - topic: irony
    choose: |
      "Parking here is a nightmare."
      "Tell me about it."
      What does the second speaker mean?
    options: I know that only too well. | Please give me all the details. | I find that hard to believe.
    answer: I know that only too well.
    why: این پاسخ یعنی «خودم هم گرفتارش هستم».
  - topic: irony
    choose: |
      "Experts have found that tired people make more mistakes."
      "You don't say."
      How does the listener regard the finding?
    options: As a secret | As obvious | As false | As offensive
    answer: As obvious
    why: این عبارت به طعنه یعنی «غیب گفتی».
  - topic: understatement
    difficulty: 1
    choose: کوهنوردی از شبی با دمای سی درجه زیر صفر می‌گوید `It was a bit fresh.` منظورش چیست؟
    options: هوا دلپذیر بود. | سرما وحشتناک بود. | هوا کمی خنک‌تر از معمول بود.
    answer: سرما وحشتناک بود.
    why: او وضعی سخت را عمداً کوچک می‌گوید.
  - topic: understatement
    choose: A reviewer writes, "The plot is not exactly gripping." The plot is ___.
    options: boring | nearly thrilling | inaccurate | hard to follow
    answer: boring
    why: ترکیب `not exactly` ضد صفت را می‌رساند.
  - topic: understatement
    difficulty: 3
    choose: Your supervisor says, "Finishing in three years is no mean feat." She is ___.
    options: warning you against cruelty | praising you | calling your work average | doubting you
    answer: praising you
    why: این عبارت یعنی «کار کمی نیست».
  - topic: understatement
    difficulty: 3
    choose: سامانهٔ پرداخت یک روز کامل از کار افتاده و مدیر بریتانیایی می‌گوید `This is not ideal.` بهترین پاسخ کدام است؟
    options: Well, nothing is perfect. | I'm sorry. I'll fix it now. | Thanks, I'm glad it is acceptable.
    answer: I'm sorry. I'll fix it now.
    why: این کم‌گویی یعنی وضع بسیار بد است.
  - topic: wit
    choose: |
      "I gave up my job at the bank because I lost interest."
      Which word carries the pun?
    options: job | interest | gave | because
    answer: interest
    why: این واژه هم «علاقه» است و هم «بهرهٔ بانکی».
  - topic: wit
    choose: Which of these remarks by a wedding speaker is self-deprecating?
    options: The groom has never once been on time in his life. | I was chosen because everyone else said no. | This is the finest hall in town.
    answer: I was chosen because everyone else said no.
    why: گوینده خودش را دست می‌اندازد.
  - topic: wit
    difficulty: 1
    choose: A columnist's proposal to ban Mondays is "tongue in cheek". It is ___.
    options: badly pronounced | not meant seriously | deeply insulting to workers | kept secret
    answer: not meant seriously
    why: ظاهر حرف جدی است و باطنش شوخی.
  - topic: irony
    difficulty: 1
    fill: The new printer has jammed already. So much ___ modern technology!
    answer: for
    why: قالب `So much for` یعنی «این هم از».
  - topic: irony
    fill: First the flu, and now a tax inspection. That's ___ I need!
    hint: یک واژه؛ «همین را کم داشتم»
    answer: (all|just what)
    why: این جمله وارونه است؛ اصلاً به آن نیاز ندارم.
  - topic: irony
    fill: So the desert is dry? You don't ___!
    hint: «غیب گفتی!»
    answer: say
    why: این قالب به حرف بدیهی طعنه می‌زند.
  - topic: understatement
    fill: After the flood, the road was bumpy, to put it ___.
    hint: قیدی با `m`
    answer: mildly
    why: این عبارت خبر می‌دهد که واقعیت بدتر بوده است.
  - topic: understatement
    difficulty: 1
    fill: Wearing slippers to the interview was unusual, to say the ___.
    answer: least
    why: عبارت `to say the least` نشانهٔ کم‌گویی است.
  - topic: understatement
    difficulty: 3
    fill: Climbing Damavand at seventy is no ___ feat.
    hint: صفتی چهارحرفی با `m`
    answer: mean
    why: اینجا `mean` یعنی ناچیز و نفی‌اش ستایش است.
  - topic: wit
    fill: The electrician was shocked by the bill, no ___ intended.
    hint: «بازی با کلمات»
    answer: pun
    why: واژهٔ `shocked` هم «برق‌گرفته» است و هم «بهت‌زده».
  - topic: wit
    fill: Don't be offended; Arash said it with his tongue in his ___.
    answer: cheek
    why: این اصطلاح یعنی حرفش جدی نبود.
  - topic: wit
    difficulty: 3
    fill: Her jokes are always self-___; she is her own main target.
    hint: نیمهٔ دوم صفت، با `dep`
    answer: (deprecating|deprecatory|depreciating)
    why: شوخی با خود `self-deprecating` است.
  - topic: irony
    translate: این هم از رژیم من!
    hint: با `So` شروع کنید.
    answer: So <much for> (my|the) diet!
    why: این قالب از برنامه‌ای می‌گوید که بر باد رفته است.
  - topic: irony
    difficulty: 1
    translate: عالی شد، دیرمان هم شد!
    hint: به طعنه؛ با `Great, now we` شروع کنید و `late` را به کار ببرید.
    answer: Great, now we (are|are also|are running|will be|are going to be) late (too|as well|to boot|on top of everything|)!
    why: واژهٔ مثبت کنار خبر بد طعنه می‌سازد.
  - topic: irony
    translate: مهمان بیشتر؟ همین را کم داشتیم!
    hint: با `More guests? That is` شروع کنید.
    answer: More guests? That is <(all|just what) we (need|needed)>!
    why: انگلیسی به‌جای «کم داشتن» فعل `need` را می‌آورد.
  - topic: understatement
    translate: این صندلی را نمی‌شود گفت راحت است.
    hint: با `This chair` شروع کنید و با `exactly` کم‌گویی کنید.
    answer: This chair is <not exactly> (comfortable|comfy).
    why: یعنی در واقع خیلی ناراحت است.
  - topic: understatement
    difficulty: 3
    translate: مادرم چندان خشنود نبود.
    hint: با `My mother was` شروع کنید و `none` را به کار ببرید.
    answer: My mother was <none too> (pleased|happy|glad|satisfied|delighted|thrilled|impressed).
    why: ترکیب `none too` پیش از صفت می‌آید و نفی دیگری نمی‌خواهد.
  - topic: understatement
    translate: یک مشکل کوچولو پیش آمده است.
    hint: با `There has been a bit` شروع کنید.
    answer: There has been a bit <of (a problem|an issue|a hitch|a snag|a hiccup|a mishap|a glitch|trouble)>.
    why: پیش از اسم شمردنی `a bit of a` می‌آید.
  - topic: wit
    translate: فقط داشتم سربه‌سرت می‌گذاشتم.
    hint: با `I was` شروع کنید؛ اصطلاحی با `leg` بیاورید.
    answer: I was (only|just|merely|simply) <pulling your leg>.
    why: در این اصطلاح `leg` همیشه مفرد است.
  - topic: wit
    difficulty: 3
    translate: با لحنی خشک و بی‌حالت جواب داد.
    hint: با `He answered in a` شروع کنید؛ صفتِ ویژهٔ شوخیِ بی‌لبخند را بیاورید.
    answer: He answered in a (|dry|flat|dry and) <deadpan> (tone|voice|manner|way|tone of voice).
    why: صفت `deadpan` جدی‌نماییِ عمدی را می‌رساند.
  - topic: understatement
    write: پروازتان (`flight`) یازده ساعت تأخیر داشته است. آن را در یک جمله کم‌گویانه با `not exactly`، `a bit` یا `none too` توصیف کنید.
    needs: |
      flight = واژهٔ `flight`
      (not exactly|a bit|none too) = یکی از سه قالب کم‌گویی
    min_words: 5
    answer:
      - My flight was not exactly punctual.
      - The flight was a bit late, to say the least.
    why: فاصلهٔ میان واژهٔ کوچک و واقعیت بزرگ، طنز می‌سازد.
  - topic: irony
    write: قرار بود آخر هفته (`weekend`) استراحت کنید، ولی شما را سر کار خواسته‌اند. با `So much for` واکنش نشان دهید.
    needs: |
      so much for ... weekend = قالب `So much for` و سپس `weekend`
    min_words: 5
    answer:
      - So much for my quiet weekend!
      - I have to work, so much for a relaxing weekend.
    why: پس از این قالب، چیزِ بربادرفته می‌آید.
  - topic: wit
    write: دوستتان می‌گوید یک زرافه (`giraffe`) خریده است. حرفش را با تعجب تکرار کنید و با اصطلاحی که `leg` دارد بگویید سربه‌سرتان می‌گذارد.
    needs: |
      giraffe = واژهٔ `giraffe`
      (pulling|pull) my leg = اصطلاح سربه‌سر گذاشتن
    min_words: 6
    answer:
      - A giraffe? You are pulling my leg!
      - You bought a giraffe? Stop pulling my leg.
    why: با این اصطلاح نشان می‌دهید شوخی را گرفته‌اید.
  - topic: irony
    audio: Well done, Peter. You have deleted the only copy. I really cannot thank you enough.
    choose: گوینده به پیتر چه حسی دارد؟
    options: قدردانی | خشم | دلسوزی | حسادت
    answer: خشم
    why: پاک کردن تنها نسخه جای تشکر ندارد.
  - topic: understatement
    audio: The roof came off and the garage collapsed, so it has not been the best of weeks.
    choose: هفتهٔ گوینده در واقع چگونه بوده است؟
    options: فاجعه‌بار | معمولی | خوب، ولی نه عالی
    answer: فاجعه‌بار
    why: عبارت `not the best` کنار آن خسارت‌ها کم‌گویی است.
  - topic: wit
    difficulty: 3
    audio: I am a very gifted cook. Even the smoke alarm cheers me on.
    choose: گوینده دربارهٔ آشپزی‌اش چه می‌گوید؟
    options: به آن می‌بالد. | غذا را می‌سوزاند. | در آشپزخانه موسیقی گوش می‌کند.
    answer: غذا را می‌سوزاند.
    why: صدای هشدار دود را به‌شوخی تشویق نامیده است.
