title: حتماً رفته، باید می‌گفتی
stage: گذشته‌ای که نشد، آینده‌ای که در راه است
objective: می‌توانم با فعل‌های وجهی دربارهٔ یک اتفاق گذشته سه حدس بزنم و بگویم چه کاری باید یا نباید انجام می‌شد.
topics:
  certainty: نتیجه‌گیری با `must have` و `can't have`
  possibility: احتمال با `might have`، `may have` و `could have`
  criticism: انتقاد و پشیمانی با `should have` و `needn't have`
skills: [grammar, speaking]
goals: [everyday, work]
methods:
  - kind: discovery
    passage: |
      Nima: The cake has gone! Someone must have eaten it. = نیما: کیک نیست! حتماً کسی آن را خورده.
      Ava: Dad can't have taken it. He has been out all day. = آوا: محال است بابا برداشته باشد. تمام روز بیرون بوده.
      Nima: The cat might have jumped on the table. = نیما: شاید گربه روی میز پریده باشد.
      Ava: You should have covered it. = آوا: باید رویش را می‌پوشاندی.
      Nima: And you could have reminded me! = نیما: تو هم می‌توانستی یادم بیندازی!
      Ava: Look, it's in the fridge. We needn't have worried. = آوا: ببین، در یخچال است. بیخود نگران شدیم.
    explanation: |
      نیما و آوا ندیده‌اند چه شده و دربارهٔ گذشته حدس می‌زنند. در همهٔ جمله‌هایشان یک الگو هست: فعل وجهی، بعد `have`، بعد قسمت سوم فعل. فقط واژهٔ اول عوض می‌شود و همان میزان اطمینان را نشان می‌دهد.

      مثل کارآگاه جمله‌ها را مرتب کنید. کجا مدرک دارند که چیزی **رخ داده**؟ `must have`. کجا مدرک دارند که **رخ نداده**؟ `can't have`، که `couldn't have` هم هم‌معنای آن است. کجا فقط **احتمال** می‌دهند؟ `might have`؛ به‌جایش `may have` یا `could have` هم می‌شود گفت. «شاید نه» می‌شود `might not have`.

      سه خط آخر دیگر حدس نیستند. آیا نیما روی کیک را پوشاند؟ نه؛ `should have` یعنی کار درست انجام نشد و `shouldn't have` یعنی کار نادرست انجام شد. `could have` در اینجا یعنی «می‌توانستی و نکردی» و `needn't have` یعنی کاری کردیم که لازم نبود.

      فارسی برای حدس قید می‌آورد (حتماً، شاید)، ولی انگلیسی همین کار را به فعل وجهی می‌سپارد. اجبار واقعی در گذشته ساخت دیگری دارد: `had to`.
    examples: |
      She must have left. = حتماً رفته است.
      He can't have finished already. = محال است به این زودی تمام کرده باشد.
      They may have changed their number. = شاید شماره‌شان را عوض کرده باشند.
      Your aunt might not have heard the bell. = شاید خاله‌ات صدای زنگ را نشنیده باشد.
      I shouldn't have laughed. = نباید می‌خندیدم.
      You needn't have dressed so formally. = لازم نبود این‌قدر رسمی لباس بپوشی.
    practice:
      - choose: The grass is white. It ___ snowed in the night.
        options: must have | can't have | needn't have
        answer: must have
        why: مدرک روشنی داریم.
      - fill: You should have ___ a helmet.
        hint: شکل درست `wear`
        answer: worn
        why: پس از `have` قسمت سوم می‌آید.
      - choose: I'm not sure, but Ben ___ moved to Leeds.
        options: might have | must to have | needn't have
        answer: might have
        why: گوینده مطمئن نیست.
      - fill: She can't ___ walked here in two minutes.
        answer: have
        why: حدس دربارهٔ گذشته `have` می‌خواهد.
    summary: فعل وجهی با `have` و قسمت سوم به گذشته نگاه می‌کند؛ `must` یعنی حتماً، `can't` یعنی محال، `might` یعنی شاید و `should` یعنی باید می‌شد و نشد.
  - kind: contrast
    explanation: |
      «باید» فارسی در گذشته سه برابر انگلیسی دارد. «باید رفته باشد» حدس است: `must have gone`. «باید می‌رفت، ولی نرفت» انتقاد است: `should have gone`. «باید می‌رفت و رفت» اجبار است: `had to go`. پس اول معنا را پیدا کنید و بعد ترجمه کنید.

      بقیهٔ عبارت‌های فارسی را هم کنار برابرشان بگذارید؛ پس از همه قسمت سوم فعل می‌آید:

      - «امکان ندارد رفته باشد»: `can't have` یا `couldn't have`. برای این معنا `mustn't` را به کار نبرید.
      - «شاید رفته باشد»: `might have`، `may have` یا `could have`.
      - «شاید نرفته باشد»: `might not have` یا `may not have`.
      - «می‌توانست برود، ولی نرفت»: `could have`.
      - «نباید می‌رفت، ولی رفت»: `shouldn't have`.
      - «لازم نبود برود، ولی رفت»: `needn't have`، که بیشتر در بریتانیا شنیده می‌شود.

      در فارسی فعل اصلی با شخص عوض می‌شود، ولی اینجا `have` برای همه ثابت است و هرگز `has` نمی‌شود. در گفتار تند صدایش شبیه `of` است، اما همیشه `have` می‌نویسیم.
    examples: |
      You must have been cold. = حتماً سردت بوده.
      We should have booked a table. = باید میز رزرو می‌کردیم.
      The ~elevator/lift~ was broken, so I had to use the stairs. = آسانسور خراب بود، پس باید از پله می‌رفتم.
      Zahra couldn't have written this note. = امکان ندارد زهرا این یادداشت را نوشته باشد.
      The parcel might have gone next door. = شاید بسته به خانهٔ بغلی رفته باشد.
      He could have become a pilot, but he chose farming. = می‌توانست خلبان شود، ولی کشاورزی را انتخاب کرد.
    practice:
      - choose: «باید در را قفل می‌کردم، ولی نکردم» با کدام ساخت گفته می‌شود؟
        options: should have locked | must have locked | had to lock
        answer: should have locked
        why: کار درست انجام نشده است.
      - fill: He may have ___ asleep.
        hint: شکل درست `fall`
        answer: fallen
        why: قسمت سوم `fall` لازم است.
      - choose: The tea was free, so you ___ paid.
        options: needn't have | must have | may have
        answer: needn't have
        why: پرداخت لازم نبود.
      - translate: حتماً شوخی کرده است.
        hint: با `He must` و فعل `joke`
        answer: He <must have> (joked|been joking).
        why: حدس قوی دربارهٔ گذشته است.
    summary: «باید» را بسته به معنا `must have`، `should have` یا `had to` ترجمه کنید. مخالف `must have` در حدس، `can't have` است.
mistakes: |
  You must have told me earlier! = You should have told me earlier! = «باید می‌گفتی» انتقاد است، نه حدس.
  She must has gone. = She must have gone. = در فارسی فعل با فاعل عوض می‌شود، ولی پس از فعل وجهی همیشه `have` می‌آید.
  I should went yesterday. = I should have gone yesterday. = «باید می‌رفتم» واژه‌به‌واژه ترجمه شده است.
flashcards: |
  must have done = حتماً انجام داده = He must have done it himself.
  can't have done = محال است انجام داده باشد = A child can't have done this.
  might have done = شاید انجام داده باشد = The wind might have done the damage.
  should have done = باید انجام می‌داد = I should have done it sooner.
  needn't have done = لازم نبود انجام دهد = You needn't have done the dishes.
  there's no sign of = اثری از … نیست = There's no sign of Reza; he must have gone.
  mix up = با هم اشتباه گرفتن = I must have mixed up the dates.
  on purpose = عمداً = She can't have broken it on purpose.
  slip my mind = از یادم رفتن = It must have slipped my mind.
  jump to conclusions = زود قضاوت کردن = We shouldn't have jumped to conclusions.
