title: وجه التزامی و گذشتهٔ غیرواقعی
stage: دقت و سبک
objective: می‌توانم توصیهٔ رسمی را با فعل التزامی و ترجیح یا انتقاد را با گذشتهٔ غیرواقعی بیان کنم.
topics:
  subjunctive: فعل ساده پس از `recommend` و `essential`
  rather: ترجیح با `would rather`
  time-as-if: گذشتهٔ غیرواقعی با `high time` و `as if`
skills: [grammar, writing]
goals: [work, study]
methods:
  - kind: contrast
    explanation: |
      فارسی در «پیشنهاد می‌کنم **برود**»، «ترجیح می‌دهم **برود**» و «وقتش است **برود**» یک شکل فعل دارد. انگلیسی برای اولی فعل ساده (`he go`) و برای دو تای دیگر فعل گذشته (`he went`) می‌آورد، بی‌آنکه حرف از گذشته باشد.

      **توصیه و الزام:** پس از `suggest`، `recommend`، `insist`، `demand`، `propose` و صفت‌هایی مثل `essential`، `vital` و `imperative`، فعلِ بند `that` ساده می‌ماند: نه `-s` می‌گیرد و نه گذشته می‌شود. منفی‌اش `not go` و مجهولش `be sent` است. در بریتانیا `should go` هم بسیار رایج است. اگر `insist` به معنی «ادعا کردن» باشد، زمان عادی می‌آید.

      **ترجیح:** اگر خودتان کار را می‌کنید، بگویید `I would rather stay`، بدون `to`؛ منفی‌اش `would rather not stay` است. اگر دیگری می‌کند، گذشته بیاورید: `I would rather you stayed`. برای کاری که گذشته است، یک پله عقب‌تر بروید: `you had stayed`.

      **«دیگر وقتش است»:** پس از `It is high time` و فاعل، گذشتهٔ ساده می‌آید.

      **«انگار»:** پس از `as if` و `as though`، اگر می‌دانیم واقعیت ندارد، برای حال گذشته (یا `were`) و برای پیش‌تر ماضی بعید می‌آوریم.
    examples: |
      I suggest that he go by train. = پیشنهاد می‌کنم با قطار برود.
      It is vital that the door be locked. = حیاتی است که در قفل باشد.
      They asked that we not take photos. = خواستند که عکس نگیریم.
      I would rather you stayed. = ترجیح می‌دهم بمانی.
      It is high time we bought a new fridge. = دیگر وقتش است یخچال نو بخریم.
      He talks as if he were the boss. = طوری حرف می‌زند که انگار رئیس است.
    practice:
      - choose: The vet recommended that the horse ___ for a week.
        options: rest | to rest | resting
        answer: rest
        why: پس از `recommend that` فعل ساده می‌آید.
      - fill: I would rather you ___ me after six.
        hint: شکل درست `ring`
        answer: rang
        why: ترجیح دربارهٔ دیگری فعل گذشته می‌خواهد.
      - fill: It is high time the children ___ to bed.
        hint: شکل درست `go`
        answer: went
        why: پس از `high time` گذشتهٔ ساده می‌آید.
      - choose: She stared as though she ___ a ghost.
        options: had seen | has seen | sees
        answer: had seen
        why: رویداد خیالیِ پیشین با ماضی بعید می‌آید.
    summary: توصیهٔ رسمی فعل ساده می‌خواهد. `would rather` با فاعل دیگر، `high time` و `as if` خیالی فعل گذشته می‌خواهند.
  - kind: task
    passage: |
      Chair: I propose that the ~elevator/lift~ be replaced. = مدیر: پیشنهاد می‌کنم آسانسور عوض شود.
      Azadeh: Yes, it is high time we did something. = آزاده: بله، دیگر وقتش است کاری بکنیم.
      Leo: I would rather we repaired it. = لئو: من ترجیح می‌دهم تعمیرش کنیم.
      Azadeh: You speak as though it were new! = آزاده: طوری حرف می‌زنید که انگار نو است!
      Chair: Either way, it is essential that nobody use it. = مدیر: در هر حال ضروری است که کسی از آن استفاده نکند.
    explanation: |
      در جلسهٔ ساختمان نشسته‌اید و سه کار دارید: پیشنهادی رسمی بدهید، ترجیحتان را بگویید و از تأخیر گله کنید. برای پیشنهاد رسمی فعل ساده لازم دارید و برای دو کار دیگر فعل گذشته.

      **پیشنهاد را برای صورت‌جلسه بگویید.** با `I propose that`، `We recommend that`، `We demand that` یا `It is essential that` شروع کنید و فعل را همان‌طور که در فرهنگ لغت است بیاورید: `he pay`، `it be replaced`، `they not park`. گذاشتن `should` پیش از آن هم درست است. `suggest` و `insist` نیز همین‌طورند، مگر وقتی `insist` از واقعیتی خبر بدهد.

      **نرم مخالفت کنید.** `I would rather wait` و `I would rather not vote` دربارهٔ خودتان است. همین که فاعل تازه‌ای بیاید، فعل گذشته می‌شود: `I would rather you didn't park here`. اگر کار از کار گذشته، بگویید `I would rather you had asked`.

      **گله کنید.** `It is high time` با فاعل و فعل گذشته یعنی تا همین حالا هم دیر شده است. با `as if` یا `as though` نشان دهید چیزی واقعیت ندارد: برای حال فعل گذشته، و برای پیش از آن `had` با قسمت سوم.
    examples: |
      We demand that the builder pay for the damage. = خواستار آنیم که سازنده خسارت را بپردازد.
      It is imperative that residents not block the exit. = الزامی است که ساکنان راه خروج را نبندند.
      I would rather not vote today. = ترجیح می‌دهم امروز رأی ندهم.
      I would rather you had asked me first. = ترجیح می‌دادم اول از من پرسیده بودید.
      It is about time they cleaned the stairs. = دیگر وقتش است پله‌ها را تمیز کنند.
      They act as if they had never heard the rule. = طوری رفتار می‌کنند که انگار هرگز این قانون را نشنیده‌اند.
    practice:
      - choose: We insist that the bill ___ shared equally.
        options: be | being | to be
        answer: be
        why: مجهول التزامی با `be` ساخته می‌شود.
      - choose: I'd rather you ___ the drums at night.
        options: didn't play | not to play | won't play
        answer: didn't play
        why: با فاعل تازه، گذشتهٔ منفی می‌آید.
      - fill: It is high time someone ___ to the caretaker.
        hint: شکل درست `speak`
        answer: spoke
        why: گله از تأخیر با گذشتهٔ ساده بیان می‌شود.
      - translate: ترجیح می‌دهم صبر کنم.
        hint: با `rather`
        answer: I would rather <wait>.
        why: وقتی فاعل یکی است، فعل ساده و بدون `to` می‌آید.
    summary: در پیشنهاد رسمی فعل را صرف نکنید. برای ترجیح دربارهٔ دیگران و گله از تأخیر، فعل را یک زمان عقب ببرید.
mistakes: |
  I suggested him to leave. = I suggested that he leave. = «به او پیشنهاد کردم» زبان‌آموز را به الگوی مفعول و مصدر می‌کشاند.
  I would rather to walk. = I would rather walk. = «ترجیح می‌دهم» با الگوی `prefer to` قاطی می‌شود.
  It is high time we go home. = It is high time we went home. = «برویم» در فارسی گذشته نیست.
flashcards: |
  it is high time = دیگر وقتش است = It is high time you had a break.
  as though = انگار که = He spends as though he were a prince.
  would sooner = ترجیح دادن = I would sooner walk than wait.
  it is imperative that = الزامی است که = It is imperative that she be warned.
  stipulate = شرط و تصریح کردن = The lease stipulates that rent be paid monthly.
  so be it = باشد، هر چه بادا باد = If we must start again, so be it.
  come what may = هر چه پیش آید = We will finish, come what may.
  if need be = اگر لازم باشد = I will stay all night if need be.
  long overdue = آنچه باید خیلی پیش‌تر انجام می‌شد = The reform is long overdue.
  adamant = مُصر، سفت‌وسخت = She was adamant that he attend.
