title: پنج سال است که این‌جا هستم
stage: از گذشته تا امروز
objective: می‌توانم با حال کامل و `for` یا `since` بپرسم و بگویم وضعیتی از کی تا امروز ادامه دارد.
topics:
  for-since: انتخاب `for` یا `since`
  duration: حال کامل برای وضعیتی که هنوز ادامه دارد
  how-long: پرسیدن با `How long`
skills: [grammar, speaking]
goals: [everyday, work, emigration]
methods:
  - kind: contrast
    explanation: |
      در فارسی می‌گوییم «پنج سال است که این‌جا زندگی **می‌کنم**» و فعل را در زمان حال می‌آوریم. انگلیسی برای وضعیتی که در گذشته شروع شده و هنوز ادامه دارد **حال کامل** می‌خواهد، یعنی `have` یا `has` با شکل سوم فعل: `I have lived here for five years`.

      سه قالب فارسی را با انگلیسی کنار هم بگذارید:

      - «دو ماه است که…» طول مدت را می‌گوید و برابرش `for` است: `for two months`.
      - «از دوشنبه تا حالا» نقطهٔ شروع را می‌گوید و برابرش `since` است، نه `from`. «از وقتی که» هم همین است و فعل پس از آن گذشتهٔ ساده می‌شود: `since I left school`.
      - «چند وقت است که…؟» می‌شود `How long have you` و سپس شکل سوم فعل.

      پس «هستم»، «دارم» و «می‌شناسم» در این جمله‌ها به `have been`، `have had` و `have known` تبدیل می‌شوند. جملهٔ منفی آسان‌تر است، چون فارسی هم «ندیده‌ام» می‌گوید: `I haven't seen`. برای «خیلی وقت است» بگویید `for a long time` یا `for ages`.
    examples: |
      I have lived here for five years. = پنج سال است که این‌جا زندگی می‌کنم.
      She has been sick since Monday. = او از دوشنبه بیمار است.
      We have had this sofa for a long time. = خیلی وقت است که این مبل را داریم.
      How long have you known Kaveh? = چند وقت است کاوه را می‌شناسید؟
      I haven't seen the sea for ages. = مدت‌هاست دریا را ندیده‌ام.
      He has worked on the farm since he left school. = از وقتی مدرسه را تمام کرده در مزرعه کار می‌کند.
    practice:
      - choose: The lights have been on ___ midnight.
        options: since | for | from
        answer: since
        why: نیمه‌شب نقطهٔ شروع است.
      - fill: I ___ this watch for nine years, and it still works.
        hint: شکل درست `have`
        answer: have had
        why: داشتن ساعت هنوز ادامه دارد.
      - fill: How long ___ Mina been a pilot?
        answer: has
        why: با سوم‌شخص مفرد `has` می‌آید.
      - translate: یک ساعت است که این‌جا هستیم.
        answer: We <have been> here for (an|one) hour.
        why: «هستیم» همراه مدت می‌شود `have been`.
    summary: «… است که» و «از … تا حالا» در انگلیسی حال کامل می‌خواهند. مدت با `for` و نقطهٔ شروع با `since` می‌آید.
  - kind: discovery
    passage: |
      Nora: How long have you had this bakery? = نورا: چند وقت است این نانوایی را دارید؟
      Hamid: I have had it since 2015. = حمید: از سال ۲۰۱۵ آن را دارم.
      Nora: And your assistant? = نورا: دستیارتان چطور؟
      Hamid: He has been with me for six years. I have known him since he was a boy. = حمید: شش سال است با من است. از وقتی پسربچه بود او را می‌شناسم.
      Nora: You look tired. = نورا: خسته به نظر می‌رسید.
      Hamid: I haven't had a day off for ages! = حمید: مدت‌هاست یک روز هم مرخصی نداشته‌ام!
    explanation: |
      حمید هنوز نانوایی را دارد، ولی نمی‌گوید `I have it`؛ می‌گوید `I have had it`. وقتی می‌گوییم چیزی از کی تا امروز ادامه دارد، `have` یا `has` را با شکل سوم فعل می‌آوریم. این همان حال کامل است که پیش‌تر برای تجربه‌ها یاد گرفتید.

      حالا کارآگاه شوید. پس از `since` چه آمده است؟ یک سال مشخص، و جملهٔ «پسربچه بود» با فعل گذشتهٔ ساده. هر دو را می‌توانید مثل یک نقطه روی تقویم نشان بدهید. پس از `for` چه آمده است؟ «شش سال» و «مدت‌ها». این‌ها نقطه نیستند؛ فاصله‌ای‌اند که می‌شود اندازه گرفت.

      به پرسش نورا هم نگاه کنید: اول `How long`، بعد `have` یا `has`، بعد فاعل و در پایان شکل سوم فعل. در جملهٔ آخر هم می‌بینید که برای کاری که مدتی است انجام نشده، فقط فعل کمکی منفی می‌شود.

      ترجمه‌ها را دوباره بخوانید: «دارم»، «است»، «می‌شناسم». فارسی زمان حال می‌آورد و همین ما را به اشتباه می‌اندازد.
    examples: |
      They have been married for ten years. = ده سال است که زن و شوهرند.
      I have been awake since five. = از ساعت پنج بیدارم.
      How long has the road been closed? = چند وقت است جاده بسته است؟
      This land has belonged to us since 1990. = این زمین از سال ۱۹۹۰ مال ماست.
      It hasn't snowed for two winters. = دو زمستان است که برف نیامده.
      Roya has loved horses since she was six. = رویا از شش‌سالگی عاشق اسب است.
    practice:
      - choose: The cat has been under the bed ___ twenty minutes.
        options: for | since | from
        answer: for
        why: بیست دقیقه طول مدت است.
      - fill: We have been friends since we ___ at university.
        hint: شکل درست `meet`
        answer: met
        why: نقطهٔ شروع با گذشتهٔ ساده می‌آید.
      - fill: How long have they ___ about the problem?
        hint: شکل درست `know`
        answer: known
        why: پس از `have` شکل سوم لازم است.
      - translate: از صبح خسته‌ام.
        answer: I <have (been|felt)> tired since (this|the|) morning.
        why: خستگی از صبح تا حالا ادامه دارد.
    summary: با `How long have you` بپرسید و با حال کامل پاسخ بدهید. `since` نقطه را نشان می‌دهد و `for` فاصله را.
mistakes: |
  I live here since 2019. = I have lived here since 2019. = فارسی برای مدت زمان حال می‌آورد، ولی انگلیسی حال کامل می‌خواهد.
  She has been away since three days. = She has been away for three days. = «سه روز» مدت است، نه نقطهٔ شروع.
  How long do you know him? = How long have you known him? = «می‌شناسید» واژه‌به‌واژه ترجمه شده است.
flashcards: |
  since then = از آن وقت تا حالا = I moved in May and have been happy since then.
  for ages = مدت‌هاست = We haven't danced for ages.
  for a long time = مدت زیادی = That tree has been there for a long time.
  for a while = مدتی = The baby has been quiet for a while.
  ever since = از همان وقت تا حالا = We met in 2010 and have been friends ever since.
  have belonged to = از گذشته تا حالا مال کسی بودن = These rings have belonged to my aunt for years.
  childhood = کودکی = I have liked maps since childhood.
  decade = دهه = She has been a judge for a decade.
  unemployed = بیکار = He has been unemployed since June.
  keep in touch = در تماس ماندن = We have kept in touch for years.
