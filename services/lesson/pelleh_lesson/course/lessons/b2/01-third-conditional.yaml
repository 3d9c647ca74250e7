title: اگر می‌دانستم… (شرطی نوع سوم)
stage: گذشته‌ای که نشد، آینده‌ای که در راه است
objective: می‌توانم با شرطی نوع سوم در سه جمله بگویم اگر گذشته جور دیگری بود، چه پیش می‌آمد.
topics:
  if-clause: ساختن بخش شرط با `had` و قسمت سوم فعل
  result: ساختن نتیجه با `would have`، `could have` و `might have`
  meaning: فهمیدن واقعیت پشت جمله و فرق آن با شرطی نوع دوم
skills: [grammar, speaking]
goals: [everyday, study]
methods:
  - kind: contrast
    explanation: |
      برای خیال کردن دربارهٔ گذشته‌ای که دیگر عوض نمی‌شود، پس از `if` از `had` و قسمت سوم فعل استفاده می‌کنیم و در نتیجه از `would have` و قسمت سوم: `If I had known, I would have come.` واقعیت این است که نمی‌دانستم و نیامدم.

      در فارسی «اگر می‌دانستم، می‌آمدم» هم دربارهٔ امروز است و هم دربارهٔ پارسال. انگلیسی این دو را جدا می‌کند. پس پیش از ترجمه بپرسید: ماجرا تمام شده است؟

      - نه، دربارهٔ حالاست: `If I knew, I would tell you.`
      - بله، تمام شده: `If I had known, I would have told you.`

      «می‌آمدم» یک واژه است، ولی برابرش سه تکه دارد؛ `have` را جا نیندازید. در بخش شرط هم `would` نیاورید، حتی اگر هر دو فعل فارسی «می» داشته باشند.

      برای «می‌توانستم» `could have` و برای «شاید» `might have` بگذارید. منفی‌ها `hadn't` و `wouldn't have` هستند و نشان می‌دهند که آن کار در واقع **انجام شده** است. در پرسش، فاعل میان `would` و `have` می‌نشیند. اگر بخش شرط دوم بیاید، ویرگول لازم نیست.
    examples: |
      If I had known, I would have come. = اگر می‌دانستم، می‌آمدم.
      If you had asked, Mina would have lent you her bike. = اگر خواسته بودی، مینا دوچرخه‌اش را به تو قرض می‌داد.
      We wouldn't have ~gotten/got~ lost if we had brought a map. = اگر نقشه آورده بودیم، گم نمی‌شدیم.
      If the shop had been open, I could have bought bread. = اگر مغازه باز بود، می‌توانستم نان بخرم.
      If he hadn't hurt his knee, he might have become a runner. = اگر زانویش آسیب ندیده بود، شاید دونده می‌شد.
      What would you have said if they had refused? = اگر قبول نکرده بودند، چه می‌گفتی؟
    practice:
      - fill: If Omid ___ the sign, he would have stopped.
        hint: شکل درست `notice`
        answer: had noticed
        why: شرطِ گذشته با `had` و قسمت سوم ساخته می‌شود.
      - choose: If you had watered the roses last summer, they ___.
        options: would have lived | will live | had lived
        answer: would have lived
        why: نتیجهٔ خیالی در گذشته `would have` می‌خواهد.
      - choose: If I hadn't run, I would have missed the start. Did I run?
        options: Yes, I did. | No, I didn't. | We cannot know.
        answer: Yes, I did.
        why: شرط منفی یعنی کار در واقع انجام شده است.
      - fill: If we had had flour, we could ___ baked a cake.
        answer: have
        why: میان `could` و قسمت سوم `have` می‌آید.
    summary: اگر ماجرا تمام شده، شرط را با `had` و نتیجه را با `would have` بسازید؛ پس از هر دو قسمت سوم فعل می‌آید.
  - kind: discovery
    passage: |
      Two years ago, Leila missed her train to Yazd. = دو سال پیش لیلا از قطار یزد جا ماند.
      In the station she met Sima, who is now her business partner. = در ایستگاه با سیما آشنا شد که حالا شریک کاری اوست.
      Leila: If I had caught that train, I wouldn't have met you. = لیلا: اگر به آن قطار رسیده بودم، با تو آشنا نمی‌شدم.
      Sima: And if we hadn't talked, I might have given up my idea. = سیما: و اگر حرف نزده بودیم، شاید از فکرم دست می‌کشیدم.
      Leila: Would you have opened the bakery alone? = لیلا: تنهایی نانوایی را باز می‌کردی؟
      Sima: No, I couldn't have paid the rent. = سیما: نه، نمی‌توانستم اجاره را بدهم.
    explanation: |
      لیلا به قطار نرسید، ولی می‌گوید `If I had caught`؛ با سیما آشنا شد، ولی می‌گوید `I wouldn't have met`. او گذشته را وارونه خیال می‌کند: شرط با `had` و قسمت سوم فعل، نتیجه با `would have` و قسمت سوم. این شرطی نوع سوم است.

      حالا سه چیز را در گفت‌وگو پیدا کنید.

      - کدام کارها واقعاً رخ داده‌اند؟ همان‌هایی که در شرط منفی آمده‌اند: `hadn't talked` یعنی حرف زدند.
      - سیما کجا مطمئن نیست؟ آنجا که می‌گوید `might have`، یعنی «شاید». `could have` هم از توانستن خبر می‌دهد.
      - پرسش چطور ساخته شده؟ فقط `would` جلوی فاعل رفته است: `Would you have opened`.

      دقت کنید که پس از `if` هیچ‌جا `would` نیامد. ترجمهٔ فارسی «نمی‌شدم» و «می‌کردی» زمان را روشن نمی‌کند، ولی در انگلیسی همان `have` کوچک می‌گوید که فرصت گذشته است. اگر لیلا دربارهٔ امروز خیال می‌کرد، شرطی نوع دوم به کار می‌برد: `If I had time, I would travel.`
    examples: |
      If it had snowed, we would have gone skiing. = اگر برف آمده بود، می‌رفتیم اسکی.
      If she had applied, she would have ~gotten/got~ an interview. = اگر درخواست داده بود، به مصاحبه دعوت می‌شد.
      The soup would have been better if I had added salt. = اگر نمک زده بودم، سوپ بهتر می‌شد.
      If you hadn't warned me, I might have signed it. = اگر هشدار نداده بودی، شاید امضایش می‌کردم.
      They could have saved the tree if they had acted sooner. = اگر زودتر اقدام کرده بودند، می‌توانستند درخت را نجات دهند.
      Would he have agreed if I had explained? = اگر توضیح داده بودم، موافقت می‌کرد؟
    practice:
      - choose: If the dog ___ that night, nobody would have woken up.
        options: hadn't barked | doesn't bark | wouldn't bark
        answer: hadn't barked
        why: سگ پارس کرد و ما خلاف آن را خیال می‌کنیم.
      - fill: I would have ___ you a card if I had had your address.
        hint: شکل درست `send`
        answer: sent
        why: پس از `would have` قسمت سوم می‌آید.
      - choose: کدام عبارت یعنی «شاید قبول می‌شد»؟
        options: might have passed | would have passed | had passed
        answer: might have passed
        why: تردید را `might` می‌رساند.
      - fill: If the sea ___ warmer that day, we would have swum.
        hint: شکل درست `be`
        answer: had been
        why: دریا آن روز گرم نبود؛ شرط خیالیِ گذشته است.
    summary: شرطی نوع سوم گذشته را وارونه نشان می‌دهد. `would have` نتیجهٔ قطعی، `might have` نتیجهٔ احتمالی و `could have` توانایی را می‌رساند.
mistakes: |
  If I would have seen you, I would have waved. = If I had seen you, I would have waved. = در فارسی هر دو فعل یک شکل دارند، ولی در بخش شرط `would` نمی‌آید.
  If I knew yesterday, I came. = If I had known yesterday, I would have come. = «می‌آمدم» در اینجا گذشتهٔ واقعی نیست و `would have` می‌خواهد.
  She would have went. = She would have gone. = فارسی در اینجا فعل گذشته دارد، ولی پس از `have` قسمت سوم لازم است.
flashcards: |
  would have done = انجام می‌داد (ولی نداد) = I would have done the same.
  if I had known = اگر خبر داشتم = If I had known, I would have baked more.
  miss an opportunity = فرصتی را از دست دادن = We missed an opportunity last spring.
  by chance = اتفاقی = We found the village by chance.
  turn out = از آب درآمدن = Everything turned out well.
  turning point = نقطهٔ عطف = That trip was a turning point.
  looking back = حالا که به گذشته نگاه می‌کنم = Looking back, I was lucky.
  sleep through an alarm = با زنگ ساعت بیدار نشدن، خواب ماندن = If you sleep through an alarm, you oversleep.
  just in time = درست به‌موقع = The doctor came just in time.
  make a difference = تأثیر داشتن = One more day would have made a difference.
