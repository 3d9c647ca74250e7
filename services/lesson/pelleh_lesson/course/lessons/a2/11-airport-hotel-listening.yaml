title: گوش دادن در فرودگاه و هتل
stage: برنامه و سفر
objective: می‌توانم شمارهٔ خروجی، ساعت و دستور اصلی یک اعلان را بفهمم و در فرودگاه و هتل پاسخ مناسب بدهم.
topics:
  airport: واژه‌ها و پرسش‌های فرودگاه
  hotel: واژه‌ها و پرسش‌های هتل
  announcements: فهمیدن اعلان و درخواست تکرار
skills: "[listening, vocabulary]"
goals: "[travel, emigration]"
builds_on: a2-09
methods:
  - kind: task
    passage: |
      Agent: May I see your passport? Window or aisle seat? = کارمند: گذرنامه‌تان را ببینم؟ صندلی کنار پنجره یا راهرو؟
      Nasim: Window, please. I have one suitcase. = نسیم: کنار پنجره، لطفاً. یک چمدان دارم.
      Agent: Here is your boarding pass. Go to gate thirty. = کارمند: این کارت پروازتان. به خروجی سی بروید.
      Nasim: Sorry, could you repeat that? = نسیم: ببخشید، می‌شود تکرار کنید؟
      Nasim, at the hotel: I have a reservation for two nights. Is breakfast included? = نسیم، در هتل: برای دو شب رزرو دارم. صبحانه هم شاملش هست؟
      Clerk: Yes. Please check out by noon. = متصدی: بله. لطفاً تا ظهر اتاق را تحویل بدهید.
    explanation: |
      با نسیم سفر کنید. در هر ایستگاه فقط چند سؤال تکراری می‌شنوید؛ اگر از پیش منتظرشان باشید، لازم نیست همهٔ واژه‌ها را بفهمید.

      **باجهٔ پذیرش:** اینجا `check in` می‌کنید. از شما `passport` می‌خواهند، دربارهٔ `luggage` (بار، نشمردنی) می‌پرسند و `boarding pass` می‌دهند. `aisle` یعنی راهرو و «آیل» خوانده می‌شود.

      **سالن انتظار:** شمارهٔ `flight` و `gate` را یادداشت کنید. `boarding` یعنی سوار شوید، `delayed` یعنی دیرتر، `~canceled/cancelled~` یعنی لغو و `on time` یعنی سر وقت. `take off` بلند شدن هواپیماست و `land` نشستن آن. در `thirteen` آخر واژه کشیده و محکم است و در `thirty` اول آن. اگر شک کردید، بگویید `Could you repeat that?` یا `Could you speak more slowly?`

      **هتل:** در `reception` بگویید `reservation` دارید. اتاق `single` یک‌نفره است و `double` دونفره. بپرسید صبحانه `included` است یا نه و کی باید `check out` کنید.
    examples: |
      Here is my passport. = بفرمایید، گذرنامه‌ام.
      An aisle seat, please. = صندلی کنار راهرو، لطفاً.
      Our flight is on time. = پرواز ما سر وقت است.
      The plane takes off at six. = هواپیما ساعت شش بلند می‌شود.
      I'd like a single room. = یک اتاق یک‌نفره می‌خواهم.
      Leave your key at reception. = کلیدتان را در پذیرش بگذارید.
    practice:
      - choose: نسیم باید به کدام خروجی برود؟
        options: ۳۰ | ۱۳ | ۳
        answer: ۳۰
        why: کارمند گفت `thirty`.
      - fill: Is dinner ___ in the price?
        hint: شامل
        answer: included
        why: این واژه یعنی در قیمت حساب شده است.
      - choose: The plane is late. It is ___.
        options: delayed | on time | single
        answer: delayed
        why: پرواز دیرشده `delayed` است.
      - translate: این بار من است.
        answer: This is my <(luggage|baggage)>.
        why: بار سفر `luggage` است.
    summary: در هر مرحله منتظر چند واژهٔ کلیدی باشید و هر عددی را که مطمئن نیستید دوباره بپرسید.
  - kind: rule
    explanation: |
      برای فهمیدن اعلان، دنبال سه چیز بگردید: **برای چه کسی است، چه شده و چه باید کرد.** در فارسی فعل آخر جمله می‌آید و عادت داریم صبر کنیم؛ در انگلیسی خبر اصلی زود می‌آید، پس از همان اول گوش بدهید.

      **چه کسی؟** پس از `passengers` (مسافران) یا `flight` (پرواز)، شماره و مقصد را می‌شنوید.

      **چه شده؟** معمولاً یکی از این‌ها: `boarding` (در حال سوار کردن)، `delayed` (با تأخیر)، `~canceled/cancelled~` (لغو)، `on time` (سر وقت)، `take off` (بلند شدن) یا `land` (نشستن). اگر دو عدد شنیدید، عددِ پس از `now` یا `new` معتبر است.

      **چه باید کرد؟** دستور پس از `please` می‌آید: رفتن به `gate` (خروجی)، نشان دادن `passport` و `boarding pass`، یا برداشتن `luggage`.

      در هتل هم سه چیز را بگیرید: نوع اتاق (`single` یا `double`)، آنچه در قیمت هست (`included`) و ساعت `check in` و `check out`. عددهای `-teen` آخرشان کشیده است و عددهای `-ty` نه. هر جا جا ماندید، بگویید `Could you repeat that more slowly?`
    examples: |
      Flight 52 is now boarding. = پرواز ۵۲ در حال سوار کردن مسافران است.
      Passengers for Doha, please go to gate nine. = مسافران دوحه، لطفاً به خروجی نه بروید.
      We will land in fifteen minutes. = پانزده دقیقهٔ دیگر فرود می‌آییم.
      Please keep your luggage with you. = لطفاً بارتان را همراه خود نگه دارید.
      Your reservation is for a double room. = رزرو شما برای اتاق دونفره است.
      You can check in after two. = بعد از ساعت دو می‌توانید اتاق را تحویل بگیرید.
    practice:
      - choose: می‌شنوید `Flight 8 is now at gate two, not gate six.` کجا می‌روید؟
        options: خروجی ۲ | خروجی ۶ | خروجی ۸
        answer: خروجی ۲
        why: عدد پس از `now` معتبر است.
      - fill: All ___ must sit down.
        hint: مسافران
        answer: passengers
        why: مسافر هواپیما `passenger` است.
      - choose: A room for one person is a ___ room.
        options: single | double | gate
        answer: single
        why: اتاق یک‌نفره `single` است.
      - fill: Could you ___ the number?
        hint: تکرار کنید
        answer: repeat
        why: برای تکرار `repeat` می‌گوییم.
    summary: در اعلان، مخاطب و خبر و دستور را پیدا کنید. دستور معمولاً پس از `please` می‌آید.
mistakes: |
  I have two luggages. = I have two bags. = «بارها» را جمع می‌بندیم، ولی `luggage` نشمردنی است.
  I have a reserve. = I have a reservation. = «رزرو» در فارسی اسم است، ولی اسم انگلیسی آن `reservation` است.
  The plane sat at five. = The plane landed at five. = در فارسی هواپیما «می‌نشیند».
flashcards: |
  flight = پرواز = It was a long flight.
  gate = خروجی پرواز = Wait at the gate.
  boarding pass = کارت پرواز = I lost my boarding pass.
  luggage = بار سفر = My luggage is heavy.
  aisle seat = صندلی کنار راهرو = He likes an aisle seat.
  passenger = مسافر = One passenger was late.
  delayed = دارای تأخیر = The train is delayed.
  ~canceled/cancelled~ = لغوشده = The trip was ~canceled/cancelled~.
  take off = بلند شدن هواپیما = We take off soon.
  land = فرود آمدن = Planes land here.
  check in = پذیرش شدن = Check in at desk four.
  check out = اتاق را تحویل دادن = We check out on Sunday.
  reservation = رزرو = I made a reservation online.
  reception = پذیرش هتل = Call reception for help.
  included = در قیمت حساب‌شده = Parking is included.
  double room = اتاق دونفره = The double room has a view.
