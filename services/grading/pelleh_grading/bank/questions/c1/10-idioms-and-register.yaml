questions:
  - topic: meaning
    difficulty: 1
    choose: دوستتان دربارهٔ خرید خانه می‌گوید `I'm on the fence`. وضعش چیست؟
    options: هنوز تصمیم نگرفته | قرارداد را بسته | پولش تمام شده | از خرید پشیمان است
    answer: هنوز تصمیم نگرفته
    why: اصطلاح `on the fence` یعنی دودل.
  - topic: meaning
    choose: The lab lost all our samples, so we're ___.
    options: back to square one | under the weather | beating around the bush | on the fence
    answer: back to square one
    why: با از دست رفتن نمونه‌ها باید از اول شروع کرد.
  - topic: meaning
    choose: The balcony collapsed because the contractor had ___ to save money.
    options: cut corners | sat on the fence | beaten around the bush | been snowed under
    answer: cut corners
    why: صرفه‌جویی به قیمت کیفیت `cut corners` است.
  - topic: meaning
    difficulty: 3
    choose: از جملهٔ `The lost key was the last straw, and I moved out` چه برمی‌آید؟
    options: پیش از آن هم مشکلاتی بوده | کلید تنها مشکل گوینده بوده | گوینده کلید یدکی داشته
    answer: پیش از آن هم مشکلاتی بوده
    why: این اصطلاح آخرین مورد از یک رشته ناراحتی است.
  - topic: form
    difficulty: 1
    choose: A ticket for the final will cost you an arm and a ___.
    options: leg | foot | hand | head
    answer: leg
    why: واژه‌های اصطلاح ثابت‌اند.
  - topic: form
    choose: We've painted three rooms; shall we call it ___?
    options: a day | the day | day | days
    answer: a day
    why: حرف تعریف این اصطلاح `a` است.
  - topic: register
    choose: در ایمیلی رسمی به رئیس دانشکده، علت غیبتتان را چطور می‌نویسید؟
    options: I was unwell. | I was a bit under the weather. | I felt like death. | I was totally wiped out.
    answer: I was unwell.
    why: در نامهٔ رسمی واژهٔ مستقیم و خنثی می‌آید.
  - topic: register
    choose: کدام جمله از نظر درجهٔ رسمیت یک‌دست نیست؟
    options: We regret that it cost an arm and a leg. | We regret that the procedure proved costly. | Sorry, it cost an arm and a leg.
    answer: We regret that it cost an arm and a leg.
    why: آغاز جمله رسمی و پایانش خودمانی است.
  - topic: register
    difficulty: 1
    choose: در اطلاعیهٔ رسمی بیمارستان کدام فعل جای `put up with` را می‌گیرد؟
    options: tolerate | postpone | resolve | decline
    answer: tolerate
    why: هر دو یعنی تحمل کردن.
  - topic: register
    difficulty: 3
    choose: برای گزارش رسمی، بهترین بازنویسیِ `The board is on the fence` کدام است؟
    options: The board remains undecided. | The board is firmly opposed. | The board just can't make its mind up. | The board is overworked.
    answer: The board remains undecided.
    why: معنی حفظ شده و لحن رسمی است.
  - topic: form
    difficulty: 1
    fill: Mahsa stayed in bed because she was feeling under the ___.
    answer: weather
    why: اصطلاحِ ناخوشی `under the weather` است.
  - topic: form
    fill: Don't beat around the ___; just tell me the price.
    answer: bush
    why: حاشیه رفتن در انگلیسی دور بوته زدن است.
  - topic: form
    difficulty: 3
    fill: Last week I finally ___ the bullet and had the tooth out.
    hint: فعل اصطلاح در زمان گذشته
    answer: bit
    why: فعل اصطلاح صرف می‌شود و گذشتهٔ `bite` واژهٔ `bit` است.
  - topic: form
    fill: If the buyer pulls out, we'll be back to ___ one.
    answer: square
    why: خانهٔ اول در این اصطلاح `square one` است.
  - topic: meaning
    fill: With forty orders to ship by noon, we're completely ___ under.
    hint: «غرق کار»
    answer: snowed
    why: تصویر اصطلاح، دفن شدن زیر برف است.
  - topic: meaning
    fill: It's nine o'clock and everyone is yawning. Let's ___ it a day.
    answer: call
    why: اصطلاح `call it a day` پایان کار را اعلام می‌کند.
  - topic: register
    fill: The hearing has been ___ until March.
    hint: برابر رسمی و یک‌واژه‌ایِ `put off`
    answer: (postponed|deferred|adjourned|delayed)
    why: در متن رسمی `postpone` جای `put off` می‌نشیند.
  - topic: register
    fill: Professor Karimi has ___ our invitation.
    hint: برابر رسمی و یک‌واژه‌ایِ `turned down`
    answer: (declined|rejected|refused)
    why: رد مؤدبانهٔ دعوت `decline` است.
  - topic: register
    difficulty: 3
    fill: We aim to ___ all complaints within ten days.
    hint: برابر رسمی و یک‌واژه‌ایِ `sort out`
    answer: (resolve|settle|address)
    why: شکایت را در زبان رسمی `resolve` می‌کنیم.
  - topic: meaning
    translate: این هفته غرق کارم.
    hint: اصطلاحی با `snowed`
    answer:
      - I am <snowed under> (|with work|at work) this week.
      - This week I am <snowed under> (with work|at work|).
    why: اصطلاح با فعل `be` می‌آید.
  - topic: meaning
    difficulty: 1
    translate: برادرم هنوز دودل است.
    hint: اصطلاحی با `fence`
    answer: My brother is still (|sitting) <on the fence>.
    why: حرف اضافهٔ اصطلاح `on` است.
  - topic: meaning
    translate: ما هرگز از سر و ته کار نمی‌زنیم.
    hint: اصطلاحی با فعل `cut`
    answer: We (never|do not ever) <cut corners>.
    why: این اصطلاح مفعول دیگری نمی‌خواهد.
  - topic: form
    translate: این ساعت خیلی گران تمام شد.
    hint: با `This watch` شروع کنید؛ اصطلاحی با `arm`
    answer: This watch cost (|me|us) <an arm and a leg>.
    why: ترتیب و حرف تعریف‌ها ثابت است.
  - topic: form
    difficulty: 3
    translate: چرا داری حاشیه می‌روی؟
    hint: اصطلاحی با `bush`
    answer: Why are you <beating (around|about) the bush>?
    why: فقط فعل اصطلاح استمراری می‌شود.
  - topic: register
    translate: مصاحبه را به تعویق انداخته‌ایم.
    hint: با `We have` شروع کنید؛ فعل رسمی و یک‌واژه‌ای
    answer: We have <(postponed|deferred|delayed)> the interview.
    why: فعل `postpone` رسمی‌تر از `put off` است.
  - topic: register
    translate: این اختلاف حل شده است.
    hint: با `This dispute has` شروع کنید؛ فعل رسمی و یک‌واژه‌ای
    answer: This dispute has (|now) been <(resolved|settled)>.
    why: برای اختلاف `resolve` یا `settle` می‌آید.
  - topic: register
    translate: ما بی‌ادبی را تحمل نخواهیم کرد.
    hint: فعل رسمی و یک‌واژه‌ای با اسم `rudeness`
    answer: We (will|shall) not <tolerate> (|any) rudeness.
    why: برابر رسمیِ `put up with` فعل `tolerate` است.
  - topic: meaning
    write: به دوستتان پیام بدهید که امشب نمی‌توانید بیایید. از `can't` و یکی از دو اصطلاحِ «ناخوش» یا «غرق کار» استفاده کنید.
    needs: |
      (cannot|can not) = رد دعوت با `can't`
      (under the weather|snowed under) = اصطلاح ناخوشی یا پرکاری
    min_words: 7
    answer:
      - Sorry, I can't come tonight because I'm snowed under.
      - I'm feeling under the weather, so I can't make it.
    why: در پیام دوستانه اصطلاح طبیعی است.
  - topic: form
    write: با اصطلاحی که `arm` دارد، از خریدی بسیار گران بگویید (دست‌کم ۸ واژه).
    needs: |
      (cost|costs|costing|paid|pay|spent|spend|charged|charge|charges) ... an arm and a leg = اصطلاح کامل با فعل مناسب
    min_words: 8
    answer:
      - My new laptop cost an arm and a leg.
      - Those concert tickets cost us an arm and a leg.
    why: فقط فعل و مفعولِ اصطلاح تغییر می‌کند.
  - topic: register
    write: پیام `We have to put off the workshop` را برای مشتری رسمی کنید. فعل عبارتی را عوض کنید و `regret` یا `unfortunately` بیفزایید.
    needs: |
      (postpone|postponed|postponing|defer|deferred|reschedule|rescheduled) = فعل رسمی برای عقب انداختن
      (regret|unfortunately) = ابراز تأسف
      workshop = واژهٔ `workshop`
    min_words: 6
    answer:
      - We regret that we must postpone the workshop.
      - Unfortunately, the workshop has been postponed.
    why: فعل رسمی و ابراز تأسف لحن را یک‌دست می‌کند.
