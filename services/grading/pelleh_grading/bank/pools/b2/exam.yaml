questions:
  - topic: b2-01
    choose: The bread wouldn't have burned if you ___ an eye on it.
    options: had kept | have kept | would keep | keep
    answer: had kept
    why: شرط خیالی گذشته با `had` می‌آید.
  - topic: b2-01
    translate: اگر پرسیده بودند، توضیح می‌دادم.
    hint: دربارهٔ گذشته؛ با `If` شروع کنید
    answer: If they <had asked> (|me), I <would have explained> (|it).
    why: نتیجهٔ خیالی گذشته `would have` می‌خواهد.
  - topic: b2-02
    fill: If Tara had taken that job, she ___ in Berlin now.
    hint: با `would` و فعل `live`
    answer: would (live|be living)
    why: نتیجه دربارهٔ حالاست.
  - topic: b2-02
    translate: کاش وقت بیشتری داشتیم.
    hint: دربارهٔ حال
    answer: (I wish|We wish|If only) we <had> more time.
    why: آرزوی حال فعل گذشته می‌گیرد.
  - topic: b2-03
    fill: I can't find my scarf. I ___ it in the taxi, but I'm not sure.
    hint: با `might` و فعل `leave`
    answer: might have left
    why: احتمال در گذشته با `might have` می‌آید.
  - topic: b2-03
    translate: حتماً کلید را گم کرده‌اند.
    hint: با فعل وجهی
    answer: They <must have lost> (the|their) key.
    why: نتیجه‌گیری قوی دربارهٔ گذشته است.
  - topic: b2-04
    choose: By the time the ambulance ___, the storm will have passed.
    options: comes | will come | came | would come
    answer: comes
    why: پس از `by the time` فعل حال می‌آید.
  - topic: b2-04
    translate: تا تابستان خانه را فروخته‌ایم.
    hint: تابستان آینده
    answer:
      - We <will have sold> (the|our) house by (the|next|) summer.
      - By (the|next|) summer we <will have sold> (the|our) house.
    why: کار پیش از زمانی در آینده تمام می‌شود.
  - topic: b2-05
    choose: The actor is reported ___ a farm last year.
    options: to have bought | to buy | that he bought | to be bought
    answer: to have bought
    why: خبر دربارهٔ گذشته است.
  - topic: b2-05
    fill: Before the wedding, she had her nails ___.
    hint: شکل درست `do`
    answer: done
    why: در سپردن کار قسمت سوم می‌آید.
  - topic: b2-06
    fill: The farm has forty hens, most of ___ lay an egg a day.
    hint: ضمیر موصولی
    answer: which
    why: برای غیر انسان پس از `of` ضمیر `which` می‌آید.
  - topic: b2-06
    translate: پدرم، که هفتاد سال دارد، هنوز کار می‌کند.
    answer: My (father|dad), <who> is seventy (years old|), (still works|is still working).
    why: توضیح اضافه دربارهٔ شخص با `who` می‌آید.
  - topic: b2-07
    choose: The librarian suggested ___ for the book online.
    options: searching | to search | me to search | search
    answer: searching
    why: فعل `suggest` مصدر نمی‌گیرد.
  - topic: b2-07
    fill: My aunt insisted ___ cooking for all twenty guests.
    answer: (on|upon)
    why: حرف اضافهٔ `insist` واژهٔ `on` است.
  - topic: b2-08
    choose: My grandparents ___ own a bookshop, but they sold it.
    options: used to | would | were used to | got used to
    answer: used to
    why: برای حالت گذشته `would` نمی‌آید.
  - topic: b2-08
    translate: یادت باشد در را قفل کنی.
    hint: با `Remember`
    answer: <Remember to lock> the door.
    why: وظیفهٔ پیش رو مصدر می‌خواهد.
  - topic: b2-09
    choose: Scientists are worried about ___ of the oceans.
    options: the future | future | a futures | futures
    answer: the future
    why: دنبالهٔ `of` اسم را مشخص می‌کند.
  - topic: b2-10
    fill: Don't be afraid of the dog; he is completely ___.
    hint: از `harm`
    answer: harmless
    why: «بی‌آزار» با `less` ساخته می‌شود.
  - topic: b2-11
    fill: Two former teachers have ___ up a language school in our street.
    hint: «راه انداخته‌اند»
    answer: (set|started|opened)
    why: راه انداختن `set up` است.
  - topic: b2-12
    choose: A Scottish friend will be away for a fortnight. How long is that?
    options: two weeks | four nights | forty days | one month
    answer: two weeks
    why: این واژهٔ بریتانیایی یعنی چهارده روز.
  - topic: b2-13
    choose: هنگام گفتن `too easy` کدام صدا دو واکه را به هم وصل می‌کند؟
    options: w | y | t | h
    answer: w
    why: پس از «او» لب‌ها گرد است.
  - topic: b2-14
    choose: In a talk on whales, you hear "Incidentally". What probably follows?
    options: a side comment | the main argument | the final summary
    answer: a side comment
    why: این واژه حاشیه را باز می‌کند.
  - topic: b2-15
    translate: متأسفانه نمی‌توانم این را بپذیرم.
    hint: با `afraid`
    answer:
      - <I am afraid> I cannot (accept|take|agree to) (this|that|it).
      - I cannot (accept|take|agree to) (this|that|it), <I am afraid>.
    why: این عبارت «نه» را نرم و روشن می‌گوید.
  - topic: b2-16
    choose: |
      Text: The festival began as a one-day market. It now lasts a week and attracts at least 5,000 people.
      Statement: The event has become longer over time.
    options: True | False | Not given
    answer: "True"
    why: یک روز به یک هفته رسیده است.
  - topic: b2-17
    fill: Hotel bookings peaked ___ 950 in August.
    answer: at
    why: نقطهٔ اوج با `at` می‌آید.
  - topic: b2-17
    choose: There has been a ___ in the use of cash.
    options: sharp decline | sharply decline | decline sharp | sharply declined
    answer: sharp decline
    why: صفت پیش از اسم می‌آید.
  - topic: b2-18
    translate: بیکاری به فقر منجر می‌شود.
    answer: Unemployment <(leads to|results in)> poverty.
    why: پیامد پس از `lead to` می‌آید.
  - topic: b2-19
    fill: We ___ to inform you that your application was unsuccessful.
    hint: فعل رسمی برای «متأسفیم»
    answer: (regret|are sorry)
    why: خبر بد اداری با این فعل شروع می‌شود.
  - topic: b2-19
    translate: می‌خواهم از این قبض شکایت کنم.
    hint: با فعل `complain`
    answer: I (want|wish|would like) to <complain about> this bill.
    why: «از» در اینجا `about` است.
  - topic: b2-20
    fill: ___ with last year's winner, this song is rather dull.
    hint: «در مقایسه»
    answer: (Compared|In comparison)
    why: مقایسه با `compared with` شروع می‌شود.
