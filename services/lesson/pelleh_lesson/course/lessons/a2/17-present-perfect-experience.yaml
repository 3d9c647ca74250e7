title: تا حالا رفته‌اید؟
stage: تجربه‌ها و نظرها
objective: می‌توانم با حال کامل و `ever` و `never` دربارهٔ تجربه‌های زندگی بپرسم و پاسخ بدهم.
topics:
  participles: ساختن حال کامل و قسمت سوم فعل
  ever-never: پرسش و نفی با `ever` و `never`
  details: تجربه یا رویدادِ زمان‌دار
skills: "[grammar, speaking]"
goals: "[everyday, travel, work]"
methods:
  - kind: contrast
    explanation: |
      «دیده‌ام» از دو تکه ساخته شده است: «دیده» و «ام». انگلیسی هم برای گفتن تجربه دو تکه دارد: `have` یا `has` و قسمت سوم فعل: `I have seen`. نام این ساختار حال کامل است و فعل کمکی‌اش، برخلاف فارسی، «بودن» نیست.

      قسمت سومِ فعل باقاعده همان شکل `-ed` است. این بی‌قاعده‌ها را حفظ کنید: `seen` (دیده)، `eaten` (خورده)، `written` (نوشته)، `taken` (گرفته)، `flown` (پرواز کرده)، `driven` (رانده)، `met` (ملاقات کرده) و `won` (برنده شده). «به جایی رفته‌ام و برگشته‌ام» `have been to` است.

      «تا حالا» در پرسش `ever` است: `Have you ever ...?` جوابش `Yes, I have` یا `No, I haven't` است. برای «او» `has` و `hasn't` بیاورید. «هیچ‌وقت ندیده‌ام» فقط یک نفی می‌گیرد: `I have never seen`.

      یک تفاوت مهم: در فارسی «پارسال دیده‌ام» هم شنیده می‌شود، ولی انگلیسی با زمانِ تمام‌شده، مثل `yesterday`، `last year` و `ago`، گذشتهٔ ساده می‌خواهد. تعداد دفعات، مثل `twice`، اشکالی ندارد.
    examples: |
      I have seen the sea. = دریا را دیده‌ام.
      She has worked in a bank. = او در بانک کار کرده است.
      Have you ever flown? = تا حالا پرواز کرده‌اید؟
      I have never driven a bus. = هیچ‌وقت اتوبوس نرانده‌ام.
      We have been to Tabriz twice. = دو بار به تبریز رفته‌ایم.
      I saw him last year. = پارسال او را دیدم.
    practice:
      - fill: Ali has ___ two books.
        hint: قسمت سوم `write`
        answer: written
        why: پس از `has` قسمت سوم می‌آید.
      - choose: Have you ___ tried yoga?
        options: ever | ago | yesterday
        answer: ever
        why: «تا حالا» `ever` است.
      - choose: I ___ her two days ago.
        options: met | have met | has met
        answer: met
        why: با `ago` گذشتهٔ ساده می‌آید.
      - translate: من گلف بازی کرده‌ام.
        answer: I <have played> golf.
        why: تجربه با `have` و قسمت سوم گفته می‌شود.
    summary: تجربه را با `have` یا `has` و قسمت سوم بگویید. اگر زمان دقیق را می‌گویید، گذشتهٔ ساده بیاورید.
  - kind: discovery
    passage: |
      Jo: Have you ever been to India? = جو: تا حالا به هند رفته‌ای؟
      Saeed: Yes, I have. I went there in 2019. = سعید: بله. سال ۲۰۱۹ رفتم.
      Jo: Did you see the Taj Mahal? = جو: تاج‌محل را دیدی؟
      Saeed: Yes, I did. Have you seen it? = سعید: بله. تو دیده‌ای؟
      Jo: No, I haven't. I've never flown! But my sister has visited it twice. = جو: نه. هیچ‌وقت سوار هواپیما نشده‌ام! ولی خواهرم دو بار از آن دیدن کرده است.
    explanation: |
      سؤال اول جو دربارهٔ چه زمانی است؟ تمام عمر سعید تا امروز. برای چنین سؤالی `have` جلو آمده، `ever` (تا حالا) وسط نشسته و فعل شکل تازه‌ای گرفته است که به آن قسمت سوم می‌گوییم. `been to` یعنی رفته و برگشته.

      حالا ببینید سعید کجا زمان فعل را عوض کرد. همین که سال را گفت، سراغ `went` رفت و جو هم با `did` ادامه داد. پس تجربهٔ بی‌تاریخ حال کامل است و جزئیاتِ تاریخ‌دار گذشتهٔ ساده.

      در خط آخر سه نکته پنهان است: پاسخ کوتاه `have` را تکرار می‌کند، `never` به‌تنهایی جمله را منفی می‌کند، و برای «خواهرم» `has` آمده که منفی‌اش `hasn't` است. `I've` همان `I have` است.

      قسمت سوم `visit` با گذشته‌اش فرقی ندارد، ولی `see` و `fly` شدند `seen` و `flown`. در مثال‌ها قسمت سوم `eat`، `take`، `write`، `drive`، `meet` و `win` را خودتان پیدا کنید.
    examples: |
      I've eaten Indian food. = غذای هندی خورده‌ام.
      He has taken a night train. = او سوار قطار شب شده است.
      Have you ever written a poem? = تا حالا شعر نوشته‌اید؟
      She has never driven in snow. = او هیچ‌وقت در برف رانندگی نکرده است.
      We haven't met her family. = خانواده‌اش را ندیده‌ایم.
      They have won three times. = آن‌ها سه بار برنده شده‌اند.
    practice:
      - choose: Saeed ___ been to India.
        options: has | have | is
        answer: has
        why: سوم‌شخص مفرد `has` می‌گیرد.
      - fill: Have they called before? Yes, they ___.
        answer: have
        why: پاسخ کوتاه فعل کمکی را تکرار می‌کند.
      - fill: Jo has never ___ an elephant.
        hint: قسمت سوم `see`
        answer: seen
        why: پس از `has never` قسمت سوم می‌آید.
      - choose: Her sister ___ there last spring.
        options: went | has been | has go
        answer: went
        why: زمان تمام‌شده گفته شده است.
    summary: گفت‌وگو را با `Have you ever` باز کنید و جزئیات را با گذشتهٔ ساده ادامه بدهید.
mistakes: |
  I have seen him yesterday. = I saw him yesterday. = ماضی نقلی فارسی با زمان مشخص هم می‌آید.
  I am eaten sushi. = I have eaten sushi. = «ام» در «خورده‌ام» را `am` ترجمه کرده‌ایم.
  I haven't never skied. = I have never skied. = «هیچ‌وقت» در فارسی فعل منفی می‌خواهد.
flashcards: |
  Have you ever ...? = تا حالا … کرده‌اید؟ = Have you ever slept outside?
  have been to = به جایی رفته بودن (تجربه) = I have been to Oman.
  seen = دیده (قسمت سوم `see`) = I've seen this photo.
  eaten = خورده (قسمت سوم `eat`) = We've eaten here before.
  written = نوشته (قسمت سوم `write`) = He has written to us.
  taken = گرفته (قسمت سوم `take`) = I've taken this test.
  flown = پرواز کرده (قسمت سوم `fly`) = She has flown alone.
  driven = رانده (قسمت سوم `drive`) = I've driven a van.
  won = برنده شده (قسمت سوم `win`) = He has won a prize.
  abroad = خارج از کشور = They have lived abroad.
