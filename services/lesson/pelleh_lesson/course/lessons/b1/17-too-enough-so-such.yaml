title: خیلی، زیادی یا کافی؟
stage: دقیق‌تر گفتن و شنیدن
objective: می‌توانم با `too`، `enough`، `so`، `such`، `few` و `little` اندازه و شدت را دقیق بیان کنم.
topics:
  too-enough: کاربرد `too` و `enough`
  so-such: کاربرد `so` و `such`
  few-little: فرق `few` و `little` با و بدون `a`
skills: [grammar, vocabulary]
goals: [everyday, travel]
methods:
  - kind: contrast
    explanation: |
      «خیلی» فارسی دو کار می‌کند. در «چای خیلی داغ است، عالی است» یعنی `very` و در «خیلی داغ است، نمی‌شود خورد» یعنی `too`. پس `too` همان «زیادی» است و از **مشکل** خبر می‌دهد. پیش از اسم، `too many` یا `too much` بگویید.

      «به اندازهٔ کافی» `enough` است و جایش درست برعکس فارسی است: **پس از** صفت، مثل `big enough`، و **پیش از** اسم، مثل `enough time`. نتیجهٔ هر دو ساخت را با `to` و فعل بیاورید.

      «آن‌قدر… که» دو برابر دارد. اگر فقط صفت یا قید دارید، `so` بگذارید: `so cold that`. اگر اسم هم هست، `such`: `such a cold day that`. اسم جمع و غیرقابل‌شمارش `a` نمی‌گیرد.

      فرق «کمی» و «کم» را هم که خوب می‌شناسید. آن «ی» کوچک در انگلیسی `a` است:

      - «کمی پول دارم» `a little` و «چند دوست دارم» `a few`
      - «پول کم دارم» `little` و «دوست کم دارم» `few`

      `few` با اسم جمع و `little` با اسم غیرقابل‌شمارش می‌آید.
    examples: |
      This tea is too hot to drink. = این چای زیادی داغ است و نمی‌شود آن را خورد.
      The table is big enough for six. = میز برای شش نفر به اندازهٔ کافی بزرگ است.
      It was so cold that the river froze. = آن‌قدر سرد بود که رودخانه یخ زد.
      She is such a kind person. = او چنان آدم مهربانی است!
      I have a little money, so let's eat out. = کمی پول دارم، پس بیا بیرون غذا بخوریم.
      He is lonely because he has few friends. = تنهاست، چون دوست کم دارد.
    practice:
      - choose: I love this park. It's ___ beautiful.
        options: very | enough | such
        answer: very
        why: فقط شدت صفت را می‌گوییم.
      - fill: The rope isn't long ___ to reach the ground.
        answer: enough
        why: "`enough` پس از صفت می‌آید."
      - choose: It was ___ a funny joke that we all cried.
        options: such | so | too
        answer: such
        why: پس از صفت اسم آمده است.
      - translate: چند تخم‌مرغ لازم دارم.
        hint: با `few` یا `little`
        answer: I need <a few> eggs.
        why: تخم‌مرغ شمردنی است.
    summary: "`too` یعنی زیادی و `enough` یعنی کافی. `so` با صفت و `such` با اسم می‌آید. `a few` و `a little` مثبت‌اند و بدون `a` کمبود را می‌رسانند."
  - kind: task
    passage: |
      The first hall is too small to hold eighty guests. = تالار اول کوچک‌تر از آن است که هشتاد مهمان را جا بدهد.
      It has little light and few windows. = نور و پنجره کم دارد.
      The second is large enough, and it has enough chairs. = دومی به اندازهٔ کافی بزرگ است و صندلی کافی دارد.
      It has a few trees and a little grass too. = چند درخت و کمی چمن هم دارد.
      It is such a nice place, and so cheap, that I booked it at once. = چنان جای خوبی است و آن‌قدر ارزان است که فوری رزروش کردم.
    explanation: |
      قرار است برای جشن خانوادگی تالاری انتخاب کنید و به بقیه گزارش بدهید. هر جا را با نیازتان بسنجید: اگر از حد گذشته `too` بگویید و اگر به حد لازم رسیده `enough`.

      **ایرادها را بگویید.** `too` را پیش از صفت بگذارید و با `to` توضیح بدهید چه کاری ممکن نیست. برای اسم جمع `too many` و برای غیرقابل‌شمارش `too much` بیاورید. در تعریف و تمجید `too` نگویید، چون شنونده منتظر ایراد می‌ماند؛ آن‌جا `very` درست است.

      **کافی‌ها را تیک بزنید.** الگوی خط سوم را نگه دارید: صفت و بعد `enough`، ولی `enough` و بعد اسم.

      **موجودی را بشمارید.** برای چیزهای شمردنی `few` و برای بقیه `little` بگویید. اگر راضی هستید که مقداری هست، `a` را اضافه کنید. اگر از کمبود گله دارید، `a` را بردارید.

      **تصمیم را اعلام کنید.** شدت را با `so` و صفت، یا با `such` و گروه اسمی نشان بدهید و نتیجه را پس از `that` بیاورید. `a` فقط برای اسم مفرد شمردنی است و پس از `such` می‌نشیند.
    examples: |
      The music is too loud. = صدای موسیقی زیادی بلند است.
      There are too many steps for Grandma. = پله‌ها برای مادربزرگ زیادی است.
      We don't have enough plates. = بشقاب کافی نداریم.
      The cake was so good that nothing was left. = کیک آن‌قدر خوب بود که چیزی نماند.
      They serve such fresh food. = چه غذای تازه‌ای سرو می‌کنند!
      Hurry, we have very little time. = عجله کنید، وقتمان خیلی کم است.
    practice:
      - fill: The garden is ___ wet to sit in.
        answer: too
        why: خیسی مانع نشستن است.
      - choose: Is the kitchen ___?
        options: clean enough | enough clean | such clean
        answer: clean enough
        why: صفت پیش از `enough` است.
      - choose: Good news! There is ___ juice left.
        options: a little | a few | few
        answer: a little
        why: آب‌میوه شمردنی نیست و خبر مثبت است.
      - translate: تالار زیادی تاریک است.
        answer: The hall is <too> dark.
        why: «زیادی» یعنی بیش از حد.
    summary: ایراد را با `too`، کفایت را با `enough`، موجودی را با `few` و `little` و شدت را با `so` و `such` بگویید.
mistakes: |
  Thanks, your gift is too nice! = Thanks, your gift is very nice! = «خیلی» فارسی هم `very` است و هم `too`.
  He is not enough old. = He is not old enough. = «به اندازهٔ کافی» در فارسی پیش از صفت می‌آید.
  It was so a long day. = It was such a long day. = فارسی با اسم و بی اسم همان «آن‌قدر» را می‌آورد.
flashcards: |
  too many = بیش از حد (شمردنی) = There are too many cars here.
  too much = بیش از حد (غیرقابل‌شمارش) = I added too much salt.
  good enough = به اندازهٔ کافی خوب = This photo is good enough.
  such a = چنان، چه = It was such a surprise.
  so ... that = آن‌قدر… که = I was so happy that I sang.
  very few = تعداد خیلی کمی = Very few birds stay in winter.
  very little = مقدار خیلی کمی = She eats very little meat.
  plenty of = فراوان = We have plenty of rice.
  tight = تنگ = These jeans are too tight.
  spicy = تند (غذا) = The soup is too spicy for me.
