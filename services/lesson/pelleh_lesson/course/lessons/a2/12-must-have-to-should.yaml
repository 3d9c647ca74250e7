title: باید، نباید، بهتر است
stage: برنامه و سفر
objective: می‌توانم اجبار، ممنوعیت، لازم نبودن و توصیه را با `must`، `have to` و `should` از هم جدا کنم.
topics:
  obligation: اجبار با `must` و `have to`
  negatives: تفاوت `mustn't` و `don't have to`
  advice: توصیه با `should`
skills: "[grammar, reading]"
goals: "[work, travel, emigration]"
methods:
  - kind: contrast
    explanation: |
      «باید» فارسی سه کار می‌کند. اگر توصیه است («باید بیشتر بخوابی»)، بگویید `should`. اگر اجبار است («باید ساعت هشت سر کار باشم»)، بگویید `have to`. اگر قانون نوشته یا تأکید جدی گوینده است، `must` هم می‌آید.

      ما «باید بروم» و «می‌خواهم بروم» را با یک شکل فعل می‌سازیم؛ برای همین بعد از `must` هم `to` می‌گذاریم. ولی پس از `must` و `should` فعل ساده بدون `to` می‌آید و خودشان هم `-s` نمی‌گیرند. پرسش هم ساده است: `Should I go?`

      «باید» صرف نمی‌شود، اما `have to` فعلی معمولی است: `she has to`، در گذشته `had to` و در پرسش `Do I have to ...?`

      در جملهٔ منفی معنی‌ها از هم دور می‌شوند:

      - «نباید، ممنوع است»: `mustn't` یا `must not`.
      - «بهتر است نکنی»: `shouldn't`.
      - «لازم نیست، مجبور نیستی»: `don't have to`. این یکی هرگز معنی ممنوعیت نمی‌دهد.
    examples: |
      You should sleep more. = باید بیشتر بخوابید.
      I have to be at work at eight. = باید ساعت هشت سر کار باشم.
      Drivers must stop here. = رانندگان باید اینجا توقف کنند.
      You mustn't touch that. = نباید به آن دست بزنید.
      You don't have to come. = لازم نیست بیایید.
      We had to walk. = مجبور شدیم پیاده برویم.
    practice:
      - choose: I must ___ now.
        options: leave | to leave | leaving
        answer: leave
        why: پس از `must` فعل بدون `to` می‌آید.
      - fill: Sara ___ to get up at five every day.
        hint: مجبور است
        answer: (has|has got|needs)
        why: با سوم‌شخص مفرد `has to` می‌آید.
      - choose: It's Friday, so I ___ get up early. Great!
        options: don't have to | must to | doesn't have to
        answer: don't have to
        why: اجباری در کار نیست.
      - translate: بهتر است استراحت کنید.
        hint: با فعل کمکیِ توصیه
        answer: You <should> (rest|relax|get some rest).
        why: توصیه با `should` است.
    summary: توصیه `should` است و اجبار `have to` یا `must`. `mustn't` یعنی ممنوع و `don't have to` یعنی لازم نیست.
  - kind: discovery
    passage: |
      Sign: Workers must wear a helmet. You must not smoke. = تابلو: کارگران باید کلاه ایمنی بگذارند. نباید سیگار بکشید.
      Navid: Do I have to bring my lunch? = نوید: باید ناهارم را بیاورم؟
      Kate: No, you don't have to. Lunch is free. But you should bring water. = کیت: نه، لازم نیست. ناهار رایگان است. ولی بهتر است آب بیاوری.
      Navid: Should I come by car? = نوید: بهتر است با ماشین بیایم؟
      Kate: You shouldn't. Joe drives, and he has to park far away. Yesterday he had to run! = کیت: بهتر است نیایی. جو با ماشین می‌آید و مجبور است دور پارک کند. دیروز مجبور شد بدود!
    explanation: |
      روز اول کار نوید است. دربارهٔ هر جمله بپرسید: اگر گوش نکند چه می‌شود؟ بدون کلاه راهش نمی‌دهند؛ پس `must` قانون است. بدون آب فقط تشنه می‌ماند؛ پس `should` توصیه است و `shouldn't` توصیه به نکردن.

      حالا دو جملهٔ منفی را کنار هم بگذارید. آیا نوید اجازه دارد سیگار بکشد؟ نه؛ `must not` یا `mustn't` یعنی ممنوع. آیا اجازه دارد ناهار بیاورد؟ بله؛ `don't have to` فقط می‌گوید لازم نیست.

      به شکل فعل‌ها نگاه کنید. بعد از `must` و `should` هیچ‌جا `to` نمی‌بینید و فعل ساده است. برای سؤال، `should` خودش جلو آمده، ولی `have to` از `do` کمک گرفته است.

      در خط آخر، جو به‌خاطر شرایط مجبور است. آنجا دو شکل دیگر پیدا می‌کنید: `has to` برای «او» و `had to` برای گذشته. پس برخلاف «باید» فارسی، این فعل صرف می‌شود و منفیِ سوم‌شخصش `doesn't have to` است.
    examples: |
      Visitors must sign here. = بازدیدکنندگان باید اینجا را امضا کنند.
      You should ask Kate. = بهتر است از کیت بپرسید.
      You shouldn't work so late. = بهتر است تا این‌قدر دیر کار نکنید.
      He doesn't have to wear a tie. = او مجبور نیست کراوات بزند.
      We mustn't use this door. = نباید از این در استفاده کنیم.
      Does she have to work at night? = او مجبور است شب کار کند؟
    practice:
      - choose: Danger! You ___ go in.
        options: must not | don't have to | should
        answer: must not
        why: ورود ممنوع است.
      - fill: Last week I ___ to stay late.
        hint: مجبور شدم
        answer: had
        why: گذشتهٔ اجبار `had to` است.
      - choose: Navid should ___ his boss.
        options: call | calls | to call
        answer: call
        why: پس از `should` فعل ساده می‌آید.
      - fill: ___ we have to sign this?
        hint: فعل کمکی زمان حال
        answer: Do
        why: پرسش `have to` با `do` ساخته می‌شود.
    summary: ببینید سرپیچی چه نتیجه‌ای دارد. قانون با `must`، اجبارِ شرایط با `have to` و توصیه با `should` می‌آید.
mistakes: |
  I must to go. = I must go. = «باید بروم» و «می‌خواهم بروم» در فارسی یک ساخت دارند.
  It's free, so you mustn't pay. = It's free, so you don't have to pay. = «نباید» گاهی در فارسی معنی «لازم نیست» می‌دهد.
  She have to study. = She has to study. = «باید» صرف نمی‌شود، ولی `have to` می‌شود.
flashcards: |
  must = باید (قانون، تأکید) = You must be quiet.
  mustn't = نباید (ممنوع) = You mustn't run here.
  have to = مجبور بودن = I have to cook today.
  don't have to = لازم نیست = We don't have to hurry.
  should = بهتر است، باید = You should try it.
  had to = مجبور شد = She had to sell her car.
  rule = قانون، قاعده = This is a school rule.
  uniform = لباس فرم = Nurses wear a uniform.
  helmet = کلاه ایمنی = Put on your helmet.
  seat belt = کمربند ایمنی = My seat belt is on.
