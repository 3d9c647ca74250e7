title: نوشتن گزارش و طرح پیشنهادی
stage: انگلیسی حرفه‌ای و دانشگاهی
objective: می‌توانم هدف، یافته و توصیهٔ یک گزارش کوتاه را هر کدام در یک جملهٔ رسمی و دقیق بنویسم.
topics:
  purpose: بیان هدف و چیدن بخش‌ها
  findings: گزارش یافته‌ها
  proposals: توصیه و توجیه آن
skills: [writing]
goals: [work, study]
builds_on: c1-08
methods:
  - kind: task
    passage: |
      The aim of this report is to assess the staff canteen. = هدف این گزارش ارزیابی غذاخوری کارکنان است.
      It is based on a survey of eighty employees. = این گزارش بر نظرسنجی از هشتاد کارمند استوار است.
      The majority of respondents were dissatisfied with waiting times. = بیشتر پاسخ‌دهندگان از زمان انتظار ناراضی بودند.
      In light of these findings, we recommend opening a second counter. = با توجه به این یافته‌ها، باز کردن پیشخان دوم را توصیه می‌کنیم.
      This would enable staff to eat within their break. = این کار به کارکنان امکان می‌دهد در وقت استراحتشان غذا بخورند.
    explanation: |
      مدیرتان پنج دقیقه وقت دارد و می‌خواهد تصمیم بگیرد. گزارشتان را زیر سه عنوان بنویسید: مقدمه (`Introduction`)، یافته‌ها (`Findings`) و توصیه‌ها (`Recommendations`). اگر طولانی است، چکیدهٔ مدیریتی (`Executive summary`) را اول و داده‌های خام را در پیوست (`Appendix`) بگذارید.

      **مقدمه:** بگویید چرا می‌نویسید: `The aim of this report is to` یا `This report sets out to`، با فعلی مثل `assess` یا `outline`. منبع را با `is based on` بیاورید.

      **یافته‌ها:** فقط واقعیت و عدد، بدون احساس. `The majority of respondents` فعل جمع می‌گیرد و `The number of` فعل مفرد. سهم را با `account for` و نتیجهٔ بررسی را با `It was found that` بگویید.

      **توصیه‌ها:** با `In light of` به یافته‌ها وصل شوید. پس از `recommend` و `propose` شکل `-ing` یا بند `that` بیاورید. مشخص کنید چه کسی، چه کاری و تا کی.

      در طرح پیشنهادی باید قانع هم بکنید: فایده را با `would enable` و مفعول و `to` بنویسید، نشان دهید طرح شدنی (`feasible`) و مقرون‌به‌صرفه (`cost-effective`) است و سودش بر هزینه می‌چربد (`outweigh`).
    examples: |
      This report sets out to compare two suppliers. = این گزارش در پی مقایسهٔ دو تأمین‌کننده است.
      It was found that half the lamps were faulty. = معلوم شد نیمی از چراغ‌ها خراب است.
      Fuel accounts for a third of our spending. = سوخت یک‌سوم مخارج ما را تشکیل می‌دهد.
      The number of visitors has doubled. = شمار بازدیدکنندگان دو برابر شده است.
      We propose that the trial begin in May. = پیشنهاد می‌کنیم دورهٔ آزمایشی در ماه مه آغاز شود.
      The savings outweigh the risks. = صرفه‌جویی بر خطرها می‌چربد.
    practice:
      - fill: The aim of this paper is ___ outline three options.
        answer: to
        why: هدف با مصدر بیان می‌شود.
      - choose: We recommend ___ the old boilers.
        options: replacing | to replace | replace
        answer: replacing
        why: درست پس از `recommend` شکل `-ing` می‌آید.
      - fill: Students account ___ most of our customers.
        answer: for
        why: سهم را با `account for` می‌گوییم.
      - choose: جملهٔ `Six of the ten pumps failed the test` در کدام بخش می‌آید؟
        options: Findings | Introduction | Recommendations
        answer: Findings
        why: این جمله واقعیتی اندازه‌گیری‌شده است.
    summary: هدف را بگویید، یافته‌ها را بی‌طرف و با عدد بیاورید و توصیه‌ای مشخص همراه با فایده‌اش بدهید.
  - kind: contrast
    explanation: |
      گزارش اداری فارسی با «احتراماً به استحضار می‌رساند» شروع می‌شود و با «مستدعی است دستور لازم صادر فرمایید» تمام. گزارش انگلیسی هیچ‌کدام را ندارد: جملهٔ اول هدف است و جملهٔ آخر اقدامی مشخص، با مسئول و مهلت.

      **به‌جای مقدمه‌چینی** بنویسید `The aim of this report is to assess …` یا `This report sets out to …`. «بر اساسِ» می‌شود `is based on`. بخش‌ها عنوان دارند: `Executive summary` (چکیده برای مدیر)، `Introduction`، `Findings` (یافته‌ها)، `Recommendations` (توصیه‌ها) و `Appendix` (پیوست داده‌ها).

      **به‌جای «کثیری از همکاران»** عدد بدهید. «مشخص شد که» `It was found that` است و «تشکیل می‌دهد» `accounts for`. فارسی برای «تعداد» و «اکثریت» آسان‌گیر است؛ در انگلیسی `the number of users` مفرد است و `the majority of users` جمع.

      **به‌جای «اقدام مقتضی»** خودتان راه‌حل را بگویید. «با عنایت به» `In light of` است. «توصیه می‌کنیم» با `recommend` و `-ing` یا بند `that` می‌آید، نه با مصدرِ تنها. چون طرح هنوز تصویب نشده، فایده را با `would` بنویسید: `would enable us to`. سه واژه هم برای توجیه لازم دارید: `feasible` (شدنی)، `cost-effective` (مقرون‌به‌صرفه) و `outweigh` (چربیدن بر).
    examples: |
      This proposal outlines a recycling plan. = این طرح، برنامه‌ای برای بازیافت را شرح می‌دهد.
      Our figures are based on last year's sales. = ارقام ما بر اساس فروش پارسال است.
      The majority of parents support the change. = اکثر والدین از این تغییر حمایت می‌کنند.
      In light of the delays, we recommend changing carriers. = با توجه به تأخیرها، تغییر شرکت حمل را توصیه می‌کنیم.
      A van would enable us to deliver daily. = یک وانت به ما امکان می‌دهد هر روز بار تحویل دهیم.
      Solar panels are both feasible and cost-effective. = پنل خورشیدی هم شدنی است و هم مقرون‌به‌صرفه.
    practice:
      - choose: The number of accidents ___ falling.
        options: is | are | have
        answer: is
        why: هستهٔ فاعل `number` و مفرد است.
      - fill: In ___ of these results, the project should continue.
        hint: «با توجه به»
        answer: (light|view|the light)
        why: این عبارت توصیه را به یافته وصل می‌کند.
      - fill: The estimate is based ___ current prices.
        answer: (on|upon)
        why: «بر اساس» با `on` می‌آید.
      - choose: A ramp would enable wheelchair users ___ the hall.
        options: to enter | entering | enter
        answer: to enter
        why: پس از `enable` مفعول و مصدر با `to` می‌آید.
    summary: تعارف اداری را کنار بگذارید؛ با هدف شروع کنید، عدد بدهید و خودتان اقدام را مشخص کنید.
mistakes: |
  Respectfully, it is brought to your notice that sales fell. = Sales fell by a tenth in June. = «احتراماً به استحضار می‌رساند» در گزارش انگلیسی جایی ندارد.
  We recommend to buy new desks. = We recommend buying new desks. = «توصیه به خرید» مصدر با `to` را القا می‌کند.
  The benefits outweigh on the costs. = The benefits outweigh the costs. = «چربیدن بر» حرف اضافه دارد.
flashcards: |
  set out to = در پیِ کاری بودن = We set out to measure noise levels.
  executive summary = چکیدهٔ مدیریتی = Most directors read only the executive summary.
  appendix = پیوست = The tables are in the appendix.
  respondent = پاسخ‌دهنده = Each respondent was given a code.
  in light of = با توجه به = In light of the storm, we closed early.
  feasible = شدنی = A tunnel is not feasible here.
  cost-effective = مقرون‌به‌صرفه = Prevention is more cost-effective than repair.
  far outweigh = بسیار بیشتر بودن از، چربیدن بر = The gains far outweigh the effort.
  shortcoming = کاستی = Its main shortcoming is its size.
  pilot scheme = طرح آزمایشی = The pilot scheme will run for a month.
