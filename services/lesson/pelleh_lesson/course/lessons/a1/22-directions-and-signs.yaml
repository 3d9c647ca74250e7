title: نشانی و تابلوها
stage: امروز، دیروز و پیام من
objective: می‌توانم نشانی بپرسم، با جملهٔ امری مسیر را بگویم و تابلوهای رایج را بخوانم.
topics:
  directions: پرسیدن و دادن نشانی
  imperatives: امر و نهی
  signs: خواندن تابلوها
skills: [reading, speaking, grammar]
goals: [travel, everyday, emigration]
builds_on: a1-18
methods:
  - kind: task
    passage: |
      Shirin: Excuse me, how do I get to the station? = شیرین: ببخشید، چطور به ایستگاه بروم؟
      Man: Go straight and turn left at the bank. Don't cross the bridge. = مرد: مستقیم بروید و سرِ بانک به چپ بپیچید. از پل رد نشوید.
      Shirin: Is it far? = شیرین: دور است؟
      Man: No. Take the second street. The station is on your right. = مرد: نه. وارد خیابان دوم شوید. ایستگاه سمت راستتان است.
    explanation: |
      در شهری غریب دنبال ایستگاه هستید. بگویید `Excuse me` و بپرسید `Where is the station?` یا `How do I get to the station?` در جواب به سه عبارت گوش بدهید: `go straight` (مستقیم برو)، `turn left` (به چپ بپیچ) و `turn right` (به راست بپیچ).

      **مسیر را دنبال کنید.** رهگذر هر جمله را با فعل ساده شروع می‌کند و `you` نمی‌گوید. این جملهٔ امری است و در نشانی دادن بی‌ادبانه نیست. اگر اولش `Don't` شنیدید، آن کار را نکنید. `first` یعنی «اول» و `second` یعنی «دوم». آخر سر می‌گوید مقصد `on the left` است یا `on your right`.

      **به ساختمان رسیدید.** از `ENTRANCE` (ورودی) وارد شوید. اگر روی در `PUSH` نوشته، هل بدهید و اگر `PULL`، بکشید. `CLOSED` یعنی تعطیل است و `OPEN` یعنی باز. تابلویی که با `NO` شروع شود چیزی را ممنوع می‌کند: `NO PARKING` (پارک ممنوع)، `NO SMOKING` (سیگار ممنوع). برای بیرون رفتن دنبال `EXIT` بگردید.

      حالا مسیر خانه‌تان تا نانوایی را بلند بگویید.
    examples: |
      Turn right. = به راست بپیچید.
      Go straight, then turn left. = مستقیم بروید، بعد به چپ بپیچید.
      Take the first street on the right. = وارد اولین خیابان سمت راست شوید.
      The museum is on your left. = موزه سمت چپتان است.
      Don't stop here. = اینجا توقف نکنید.
      How do I get to the hospital? = چطور به بیمارستان بروم؟
    practice:
      - fill: ___ left at the hotel.
        hint: «بپیچید»
        answer: (Turn|Go)
        why: پیچیدن می‌شود `turn`.
      - choose: روی در نوشته `PUSH`. چه می‌کنید؟
        options: هل می‌دهم | می‌کشم | در می‌زنم
        answer: هل می‌دهم
        why: کلمهٔ `push` یعنی هل دادن.
      - fill: The shop is ___ the right.
        hint: «سمت راست»
        answer: (on|to)
        why: سمتِ چیزی را با `on` می‌گوییم.
      - translate: مستقیم بروید.
        answer: <Go> straight (|on|ahead).
        why: امر با فعل ساده شروع می‌شود.
    summary: نشانی را با `Excuse me` بپرسید و به فعل‌های اول جمله گوش بدهید. تابلوهای `NO` یعنی ممنوع.
  - kind: rule
    explanation: |
      جملهٔ امری ساده‌ترین جملهٔ انگلیسی است: فقط فعل ساده، بدون فاعل و بدون `to`. `Wait` هم «صبر کن» است و هم «صبر کنید». برای نهی، به جای «نـ» فارسی `Don't` را اول بگذارید: `Don't wait.` با `please` هر دو مؤدبانه‌تر می‌شوند.

      امرِ «بودن» خودِ `be` است: `Be careful` (مراقب باش) و `Don't be late`.

      **نشانی** زنجیره‌ای از همین جمله‌هاست. در جواب `How do I get to the park?` از چهار الگو استفاده کنید:

      - حرکت: `Go straight` (مستقیم برو) و `Cross the street` (از خیابان رد شو)، بدون «از»
      - پیچیدن: `Turn left` یا `Turn right`، بدون «به»؛ محل پیچ با `at` می‌آید
      - انتخاب خیابان: `Take the first street` (اول) یا `the second street` (دوم)
      - مقصد: `It is on the left.`

      **تابلوها** از این هم کوتاه‌ترند و سه نوع دارند. بعضی امرند: `PUSH` (هل بدهید)، `PULL` (بکشید). بعضی با `NO` یا `DO NOT` منع می‌کنند: `NO PARKING`، `NO SMOKING`. بعضی فقط خبر می‌دهند: `ENTRANCE` (ورودی)، `EXIT` (خروجی)، `OPEN` (باز)، `CLOSED` (تعطیل).
    examples: |
      Come here. = بیا اینجا.
      Please sit here. = لطفاً اینجا بنشینید.
      Don't open the window. = پنجره را باز نکن.
      Be careful! = مراقب باش!
      Cross the street and turn right at the school. = از خیابان رد شو و سرِ مدرسه به راست بپیچ.
      Do not use this door. = از این در استفاده نکنید.
    practice:
      - choose: «نخواب» کدام است؟
        options: Don't sleep. | Not sleep. | No sleep you.
        answer: Don't sleep.
        why: نهی با `Don't` ساخته می‌شود.
      - fill: Please ___ your name here.
        hint: «بنویسید»
        answer: write
        why: امر همان فعل ساده است.
      - choose: کدام تابلو یعنی «ورودی»؟
        options: ENTRANCE | EXIT | CLOSED
        answer: ENTRANCE
        why: ورودی می‌شود `entrance`.
      - translate: گریه نکن.
        answer: <Do not> cry.
        why: پیش از فعل `Don't` می‌آید.
    summary: امر یعنی فعل ساده و نهی یعنی `Don't` با فعل ساده. نشانی‌ها و بسیاری از تابلوها با همین ساخته می‌شوند.
mistakes: |
  Turn to left. = Turn left. = «به» را در «به چپ بپیچ» ترجمه کرده‌ایم.
  Not go there. = Don't go there. = نهی فارسی فقط یک «نـ» دارد.
  Cross from the street. = Cross the street. = «از» را در «از خیابان رد شو» ترجمه کرده‌ایم.
flashcards: |
  turn = پیچیدن = Turn at the next street.
  left = چپ = The kitchen is on the left.
  right = راست؛ درست = My house is on the right.
  straight = مستقیم = Walk straight to the park.
  cross = رد شدن از = Cross the street here.
  first = اول، اولین = This is my first class.
  second = دوم، دومین = Open the second door.
  far = دور = The school isn't far.
  station = ایستگاه = The station is near our house.
  bridge = پل = This bridge is very old.
  museum = موزه = The museum opens at nine.
  entrance = ورودی = Wait at the entrance.
  exit = خروجی = The exit is behind you.
  push = هل دادن = Don't push the table.
  pull = کشیدن = Pull the door, please.
  closed = بسته، تعطیل = The bank is closed today.
  careful = مراقب = Be careful with that glass.
  no smoking = سیگار کشیدن ممنوع = No smoking in the hospital.
