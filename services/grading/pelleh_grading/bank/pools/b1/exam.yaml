questions:
  - topic: b1-01
    choose: Dr. Farahani has taught here ___ over twenty years.
    options: for | since | from | during
    answer: for
    why: بیست سال طول مدت است.
  - topic: b1-01
    translate: از هفتهٔ پیش بیمارم.
    answer:
      - I <have been> (sick|ill|unwell) since last week.
      - Since last week I <have been> (sick|ill|unwell).
    why: بیماری هنوز ادامه دارد.
  - topic: b1-02
    fill: Our team ___ the cup three years ago.
    hint: شکل درست `win`
    answer: won
    why: با `ago` گذشتهٔ ساده می‌آید.
  - topic: b1-03
    translate: دو ساعت است که داریم حرف می‌زنیم.
    answer: We <have been (talking|speaking|chatting)> for two hours (|now).
    why: مدت فعالیت با حال کامل استمراری می‌آید.
  - topic: b1-04
    fill: Before the dam was built, this valley ___ to be full of farms.
    hint: وضعیتی که دیگر نیست
    answer: used
    why: وضعیت گذشته با `used to` می‌آید.
  - topic: b1-05
    choose: Don't get off until the bus ___ completely.
    options: stops | will stop | doesn't stop | stopped
    answer: stops
    why: پس از `until` حال سادهٔ مثبت می‌آید.
  - topic: b1-05
    fill: You won't get better ___ you take your pills.
    hint: «مگر این‌که»
    answer: unless
    why: تنها راه با `unless` بیان می‌شود.
  - topic: b1-06
    translate: اگر دوربین داشتم، عکس می‌گرفتم.
    hint: خیال دربارهٔ همین الان
    answer:
      - If I <had> a camera, I <would take> (a photo|a picture|photos|pictures|a photograph).
      - I <would take> (a photo|a picture|photos|pictures|a photograph) if I <had> a camera.
    why: خیال با گذشته و `would` می‌آید.
  - topic: b1-07
    choose: This bill ___ be right. We only had two teas, and it says ninety dollars!
    options: can't | must | might | could
    answer: can't
    why: مبلغ با سفارش نمی‌خواند.
  - topic: b1-08
    choose: I wonder what time ___ tonight.
    options: the sun sets | does the sun set | sets the sun | is the sun set
    answer: the sun sets
    why: پس از `I wonder` ترتیب خبری می‌آید.
  - topic: b1-09
    translate: غذایی که سفارش دادی آماده است.
    answer: The (food|meal|dish) (that|which|) you <ordered> is ready.
    why: پس از فعل ضمیر نمی‌آید.
  - topic: b1-09
    fill: The author ___ novel won the prize is only twenty.
    hint: واژهٔ موصولی
    answer: whose
    why: رمان مال نویسنده است.
  - topic: b1-10
    fill: Despite ___ the first game, they became champions.
    hint: شکل درست `lose`
    answer: (losing|having lost)
    why: فعل پس از `despite` با `ing` می‌آید.
  - topic: b1-11
    choose: The airline refused ___ our money back.
    options: to give | giving | give | that it gives
    answer: to give
    why: "`refuse` مصدر با `to` می‌گیرد."
  - topic: b1-11
    translate: معلم از ما خواست ساکت باشیم.
    answer: The teacher (asked|wanted|told) <us to> (be|keep|stay) (quiet|silent).
    why: شخص مفعولی و سپس `to` می‌آید.
  - topic: b1-12
    choose: |
      Old phones should not be thrown away. They contain useful metals, and their batteries can poison the soil. Many shops will take them back for free.

      What is the writer's purpose?
    options: To encourage recycling | To sell a new phone | To compare two shops | To explain how batteries work
    answer: To encourage recycling
    why: همهٔ جمله‌ها از دور نینداختن گوشی می‌گویند.
  - topic: b1-13
    choose: Millions of messages ___ every minute.
    options: are sent | send | is sent | are sending
    answer: are sent
    why: فاعل جمع است و کار روی آن انجام می‌شود.
  - topic: b1-13
    translate: این مدرسه پارسال ساخته شد.
    answer:
      - This school <was (built|constructed)> last year.
      - Last year this school <was (built|constructed)>.
    why: مجهول گذشته با `was` است.
  - topic: b1-14
    fill: The cake was black because I ___ to turn off the oven.
    hint: گذشتهٔ کامل از `forget`
    answer: had forgotten
    why: فراموشی پیش از سوختن بود.
  - topic: b1-15
    translate: پدرم گفت که سرش شلوغ است.
    hint: زمان را یک قدم عقب ببرید.
    answer:
      - My (father|dad) said that he <was> busy.
      - My (father|dad) told me that he <was> busy.
    why: حال ساده در نقل گذشته می‌شود.
  - topic: b1-15
    choose: The librarian told us ___ food inside.
    options: not to bring | don't bring | not bring | that not bring
    answer: not to bring
    why: دستور منفی با `not to` نقل می‌شود.
  - topic: b1-16
    fill: The pool is closed, so the race has been put ___ until Monday.
    hint: «عقب افتاده است»
    answer: (off|back)
    why: عقب انداختن `put off` است.
  - topic: b1-17
    choose: The print was ___ small that I needed my glasses.
    options: so | such | too | enough
    answer: so
    why: صفت تنها با `so` و `that` می‌آید.
  - topic: b1-18
    choose: The builder sent an ___ for two thousand dollars.
    options: invoice | agency | elastic | entrance
    answer: invoice
    why: فاکتور `invoice` است.
  - topic: b1-19
    fill: Nasim has finished her course, ___ she?
    hint: دنبالهٔ تأییدی معمول
    answer: hasn't
    why: فعل کمکی به شکل منفی تکرار می‌شود.
  - topic: b1-20
    translate: یکشنبه برای من مناسب است.
    hint: با `suit`
    answer: Sunday <suits> me (|fine|well).
    why: "`suit` حرف اضافه نمی‌گیرد."
  - topic: b1-21
    fill: Over a hundred nurses applied ___ the position.
    answer: for
    why: شغل پس از `apply for` می‌آید.
  - topic: b1-22
    translate: مستأجر فرم را امضا کرد.
    answer: The <(tenant|renter)> signed the form.
    why: مستأجر `tenant` است.
  - topic: b1-23
    choose: We would be ___ if you could return the keys by noon.
    options: grateful | attached | sincerely | regarding
    answer: grateful
    why: این قالبِ درخواست رسمی است.
  - topic: b1-24
    fill: Solar power is clean. In ___, it is getting cheaper.
    hint: «علاوه بر این»
    answer: addition
    why: دلیل دوم با `In addition` می‌آید.
