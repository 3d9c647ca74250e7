title: قدیم‌ها این‌طور بود
stage: از گذشته تا امروز
objective: می‌توانم با `used to` عادت‌ها و وضعیت‌های گذشته را بگویم، منفی کنم و درباره‌شان بپرسم.
topics:
  past-habits: عادت و وضعیت گذشته با `used to`
  negatives-questions: منفی و پرسش با `use to`
  then-and-now: فرق با عادت امروز و اتفاق یک‌باره
skills: [grammar, speaking]
goals: [everyday]
methods:
  - kind: rule
    explanation: |
      برای کاری که قبلاً مرتب می‌کردید و دیگر نمی‌کنید، یا وضعیتی که قبلاً بود و دیگر نیست، `used to` را با شکل سادهٔ فعل بیاورید. `I used to swim` یعنی «قبلاً شنا می‌کردم». این ساخت برای همهٔ فاعل‌ها یکی است.

      در منفی و پرسش، مثل هر فعل گذشته‌ای `did` می‌آید و `d` از آخر `used` می‌افتد:

      - منفی: `I didn't use to swim`
      - پرسش: `Did you use to swim?`

      به‌جای منفی می‌توانید `never used to` هم بگویید. برای «قبلاً این‌جا … بود» ساخت `There used to be` را به خاطر بسپارید.

      دو مرز را رعایت کنید. اول این‌که این ساخت زمان حال ندارد؛ عادت امروز را با حال ساده و `usually` بگویید. دوم این‌که برای اتفاق یک‌باره یا وقتی تعداد دفعه‌ها را می‌گویید، گذشتهٔ ساده لازم است.

      «می‌رفتم» فارسی دو معنا دارد. اگر منظورتان «داشتم می‌رفتم» است، گذشتهٔ استمراری بیاورید، و اگر «عادت داشتم بروم»، همین ساخت تازه را.
    examples: |
      I used to walk to school. = قبلاً پیاده به مدرسه می‌رفتم.
      She used to be very shy. = او قبلاً خیلی خجالتی بود.
      We didn't use to have a computer. = قبلاً کامپیوتر نداشتیم.
      Did you use to collect stamps? = قبلاً تمبر جمع می‌کردید؟
      There used to be a lake here. = قبلاً این‌جا دریاچه‌ای بود.
      Nowadays I usually take the bus. = این روزها معمولاً با اتوبوس می‌روم.
    practice:
      - fill: Hadi used to ___ glasses.
        hint: «پوشیدن، عینک زدن»
        answer: wear
        why: پس از `used to` فعل ساده می‌آید.
      - choose: Did they ___ to keep chickens?
        options: use | using | uses
        answer: use
        why: "`did` نشانهٔ گذشته را گرفته است."
      - choose: I ___ my leg once, in 2009.
        options: broke | used to break | use to break
        answer: broke
        why: اتفاق یک‌باره عادت نیست.
      - translate: قبلاً لاغر بودم.
        hint: با `used to`
        answer: I <used to be> (thin|slim|skinny).
        why: وضعیتی است که عوض شده.
    summary: "`used to` و فعل ساده یعنی «قبلاً بله، حالا نه». در منفی و پرسش `did` می‌آید و `used` به `use` تبدیل می‌شود."
  - kind: discovery
    passage: |
      Yas: Grandma, did you use to live in this village? = یاس: مادربزرگ، شما قبلاً در این روستا زندگی می‌کردید؟
      Grandma: Yes. There used to be only ten houses. = مادربزرگ: بله. آن وقت‌ها فقط ده خانه بود.
      Grandma: We didn't use to buy bread. My mother used to bake it. = مادربزرگ: نان نمی‌خریدیم. مادرم می‌پخت.
      Grandma: One day I burned all of it! = مادربزرگ: یک روز همه‌اش را سوزاندم!
      Yas: And now? = یاس: حالا چطور؟
      Grandma: Now I usually order it by phone. = مادربزرگ: حالا معمولاً تلفنی سفارش می‌دهم.
    explanation: |
      مادربزرگ هر وقت از رسمی می‌گوید که دیگر برقرار نیست، `used to` می‌آورد و پس از آن فعل را دست‌نخورده می‌گذارد. این عبارت ربطی به «استفاده کردن» ندارد؛ یعنی «قدیم‌ها این‌طور بود و حالا نیست».

      سه چیز را در گفت‌وگو پیدا کنید.

      اول، کجا `use` بدون `d` نوشته شده است؟ در پرسش یاس و در جملهٔ منفی. هر دو `did` دارند و یک نشانهٔ گذشته برای جمله بس است.

      دوم، چرا سوزاندن نان با گذشتهٔ ساده آمده است؟ چون فقط یک بار اتفاق افتاد. کاری که یک یا چند بارِ شمرده رخ داده، عادت به حساب نمی‌آید.

      سوم، عادت امروز مادربزرگ چطور بیان شده است؟ با حال ساده و `usually`. پس این ساخت فقط مال گذشته است.

      جملهٔ «فقط ده خانه بود» هم نشان می‌دهد که وضعیت‌ها را مثل عادت‌ها می‌شود با آن گفت. در فارسی همین معنا را با «قبلاً» یا «آن وقت‌ها» و فعل گذشته می‌رسانیم.
    examples: |
      We used to sleep on the roof. = قدیم‌ها روی پشت‌بام می‌خوابیدیم.
      Bread used to cost very little. = نان قبلاً خیلی ارزان بود.
      People didn't use to lock their doors. = مردم قبلاً درهایشان را قفل نمی‌کردند.
      Where did you use to play? = قدیم‌ها کجا بازی می‌کردید؟
      He never used to complain. = او قبلاً هیچ‌وقت شکایت نمی‌کرد.
      I used to sing, but I no longer do. = قبلاً آواز می‌خواندم، ولی دیگر نمی‌خوانم.
    practice:
      - fill: There used to ___ a bridge over this river.
        answer: be
        why: «وجود داشت» می‌شود `There used to be`.
      - choose: These days Grandpa ___ tea after lunch.
        options: usually drinks | uses to drink | used to drink
        answer: usually drinks
        why: عادت امروز حال ساده می‌خواهد.
      - fill: We ___ use to have electricity.
        hint: جمله را منفی کنید.
        answer: did not
        why: منفی با `didn't` ساخته می‌شود.
      - translate: قبلاً اسب داشتیم.
        hint: با `used to`
        answer: We <used to (have|own|keep)> (a horse|horses).
        why: دیگر اسب نداریم.
    summary: رسم‌ها و وضعیت‌های تمام‌شده با `used to`، اتفاق یک‌باره با گذشتهٔ ساده و عادت امروز با حال ساده می‌آید.
mistakes: |
  I use to get up early these days. = I usually get up early these days. = «عادت دارم» به ساختی برگردانده شده که فقط گذشته دارد.
  I used to played chess. = I used to play chess. = «بازی می‌کردم» گذشته است، ولی فعلِ پس از `to` ساده می‌ماند.
  As a child I was going to the park every day. = As a child I used to go to the park every day. = «می‌رفتم» هم عادت است و هم استمرار، ولی انگلیسی این دو را جدا می‌کند.
flashcards: |
  used to = قبلاً (و حالا دیگر نه) = I used to live by the sea.
  no longer = دیگر نه = She no longer works here.
  nowadays = این روزها = Nowadays everyone has a phone.
  in those days = آن روزها = Life was slower in those days.
  as a child = در بچگی = I loved trains as a child.
  habit = عادت = Reading is a good habit.
  hometown = زادگاه = My hometown used to be small.
  countryside = بیرون شهر، روستا = They used to live in the countryside.
  old-fashioned = قدیمی، ازمدافتاده = That hat looks old-fashioned.
  memory = خاطره = I have a happy memory of that day.
