title: برنامه‌تان چیست؟
stage: برنامه و سفر
objective: می‌توانم قصدم را با `going to` و قرارهای قطعی‌ام را با حال استمراری بگویم و از برنامهٔ دیگران بپرسم.
topics:
  plans: قصد و پیش‌بینیِ با نشانه با `going to`
  asking: پرسش و نفی برنامه‌ها
  arrangements: قرارهای قطعی و واژه‌های زمان آینده
skills: "[grammar, speaking]"
goals: "[everyday, work, travel]"
methods:
  - kind: contrast
    explanation: |
      در فارسی برای آینده اغلب همان زمان حال را به کار می‌بریم: «فردا خانه را رنگ می‌کنم». در انگلیسی، برای تصمیمی که از قبل گرفته‌اید بگویید `am`، `is` یا `are`، بعد `going to` و فعل ساده. نزدیک‌ترین معادلش «قصد دارم» است و ربطی به «رفتن» ندارد.

      منفی و پرسش را همان فعل `be` می‌سازد و `do` لازم نیست: `I'm not going to wait` و `Are you going to wait?`

      وقتی با دیدن ابرها می‌گوییم «می‌خواهد باران بیاید»، باز همین ساختار را لازم داریم، نه `want` را؛ یعنی نشانه‌ای می‌بینیم و پیش‌بینی می‌کنیم.

      برای «قرار است»، وقتی زمان را با کسی هماهنگ کرده‌اید یا بلیت دارید، حال استمراری هم رایج است: `I'm seeing the dentist tomorrow`. واژهٔ زمان نشان می‌دهد که منظور آینده است: `tonight` (امشب)، `tomorrow` (فردا)، `next week` (هفتهٔ بعد) و `in two days` (دو روز دیگر). پیش از `next` و `tomorrow` حرف اضافه نگذارید.
    examples: |
      I'm going to paint the house. = قصد دارم خانه را رنگ کنم.
      She isn't going to wait. = او قصد ندارد صبر کند.
      Are you going to join us? = قصد دارید به ما ملحق شوید؟
      The baby is going to cry. = بچه الان است که گریه کند.
      I'm seeing the dentist tomorrow. = فردا وقت دندان‌پزشکی دارم.
      They're moving in two days. = قرار است دو روز دیگر اسباب‌کشی کنند.
    practice:
      - fill: He ___ going to save money.
        hint: شکل درست `be` در زمان حال
        answer: is
        why: پیش از `going to` فعل `be` لازم است.
      - choose: We're going to ___ early.
        options: leave | leaving | left
        answer: leave
        why: پس از `going to` فعل ساده می‌آید.
      - choose: I'm starting work ___ Monday.
        options: next | in next | ago
        answer: next
        why: واژهٔ `next` حرف اضافه نمی‌خواهد.
      - translate: قصد دارم بخوابم.
        hint: با `going to`
        answer: I am <going to> (sleep|go to bed|go to sleep).
        why: «قصد دارم» می‌شود `I am going to`.
    summary: قصد قبلی و پیش‌بینیِ با نشانه `be going to` می‌خواهد. قرار هماهنگ‌شده را می‌توان با حال استمراری گفت.
  - kind: task
    passage: |
      Leo: What are you doing on Saturday? = لئو: شنبه چه برنامه‌ای داری؟
      Sima: I'm having lunch with my boss at one. = سیما: ساعت یک با رئیسم قرار ناهار دارم.
      Leo: Are you going to work after that? = لئو: بعدش قصد داری کار کنی؟
      Sima: No, I'm not. I'm going to relax. Let's meet at five. = سیما: نه. قصد دارم استراحت کنم. بیا ساعت پنج همدیگر را ببینیم.
    explanation: |
      تقویم هفتهٔ بعدتان را باز کنید؛ می‌خواهید با دوستی یک وقت خالی پیدا کنید. قرارهایی را که ساعت دارند با خودکار بنویسید و قصدهایتان را با مداد. خودکاری‌ها را با حال استمراری بگویید و مدادی‌ها را با `be going to` و فعل ساده.

      **اول بپرسید.** `What are you doing on Saturday?` سؤال از آینده است، چون روزش را گفته‌اید. دربارهٔ قصد هم `is` یا `are` را پیش از فاعل بیاورید: `Is he going to come?`

      **بعد جواب بدهید.** حال سادهٔ فارسی («ناهار می‌خورم») را عیناً ترجمه نکنید. برای کاری که قصدش را ندارید، `not` را پس از `be` بگذارید.

      **زمان را روشن کنید:** `tonight`، `tomorrow` و `next month` بدون حرف اضافه می‌آیند. «یک ساعت دیگر» `in an hour` است.

      **آخر سر به آسمان نگاه کنید.** اگر نشانهٔ اتفاقی را می‌بینید، آن را هم با `going to` پیش‌بینی کنید.
    examples: |
      We're going to have a picnic. = قصد داریم به پیک‌نیک برویم.
      I'm playing tennis with Leo tonight. = امشب با لئو قرار تنیس دارم.
      Is he going to come? = قصد دارد بیاید؟
      I'm not going to book a table. = قصد ندارم میز رزرو کنم.
      My aunt is arriving in an hour. = خاله‌ام یک ساعت دیگر می‌رسد.
      The sky is clear. It's going to be a nice day. = آسمان صاف است. روز خوبی در پیش است.
    practice:
      - fill: I'm ___ Sima at the gym at six.
        hint: شکل درست `meet` برای قرار قطعی؛ یک واژه
        answer: meeting
        why: قرار قطعی با حال استمراری می‌آید.
      - choose: ___ they going to stay?
        options: Are | Do | Is
        answer: Are
        why: پرسش را فعل `be` می‌سازد.
      - fill: Leo is going ___ cook.
        answer: to
        why: میان `going` و فعل `to` لازم است.
      - choose: The class is starting ___ ten minutes.
        options: in | next | on
        answer: in
        why: «ده دقیقهٔ دیگر» با `in` می‌آید.
    summary: قرارهای تقویم را با حال استمراری و قصدها را با `be going to` بگویید و زمان را اضافه کنید.
mistakes: |
  I going to study. = I am going to study. = «قصد دارم» فعل «بودن» ندارد و `am` جا می‌افتد.
  Look, it wants to rain. = Look, it is going to rain. = «می‌خواهد باران بیاید» را واژه‌به‌واژه ترجمه کرده‌ایم.
  We are leaving two days other. = We are leaving in two days. = «دو روز دیگر» با `in` گفته می‌شود.
flashcards: |
  be going to = قصد داشتن = I'm going to learn to swim.
  tonight = امشب = We're eating out tonight.
  next week = هفتهٔ بعد = She's coming next week.
  in two days = دو روز دیگر = I'm leaving in two days.
  the day after tomorrow = پس‌فردا = He's flying the day after tomorrow.
  book a table = میز رزرو کردن = Let's book a table for four.
  save money = پول پس‌انداز کردن = I need to save money.
  relax = استراحت کردن = Sit down and relax.
  join = ملحق شدن، عضو شدن = I'm going to join a club.
  cloud = ابر = There isn't a cloud in the sky.
