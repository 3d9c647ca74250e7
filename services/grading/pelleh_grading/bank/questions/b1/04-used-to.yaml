questions:
  - topic: past-habits
    difficulty: 1
    choose: My father used to ___ a ~truck/lorry~.
    options: drive | drove | driving | drives
    answer: drive
    why: پس از `used to` فعل ساده می‌آید.
  - topic: past-habits
    difficulty: 1
    choose: Elham ___ have long hair, but now it is short.
    options: used to | uses to | is used | was use to
    answer: used to
    why: وضعیت گذشته عوض شده است.
  - topic: past-habits
    choose: ___ a school on this corner, but it closed.
    options: There used to be | There used to have | It used to have been | There was used to
    answer: There used to be
    why: برای وجود داشتن در گذشته `There used to be` می‌آید.
  - topic: past-habits
    choose: از `Dariush used to teach music` چه می‌فهمیم؟
    options: دیگر موسیقی درس نمی‌دهد | هنوز موسیقی درس می‌دهد | فقط یک بار موسیقی درس داد
    answer: دیگر موسیقی درس نمی‌دهد
    why: این ساخت از کاری می‌گوید که تمام شده است.
  - topic: negatives-questions
    choose: I ___ like olives, but now I love them.
    options: didn't use to | don't use to | wasn't use to | not used to
    answer: didn't use to
    why: منفی با `didn't` ساخته می‌شود.
  - topic: negatives-questions
    difficulty: 1
    choose: ___ your brother use to share a room with you?
    options: Did | Was | Has | Does
    answer: Did
    why: پرسش این ساخت با `Did` است.
  - topic: negatives-questions
    choose: What games ___ play as a child?
    options: did you use to | you used to | do you use to | were you used to
    answer: did you use to
    why: پس از واژهٔ پرسشی `did` و فاعل می‌آید.
  - topic: then-and-now
    choose: Nowadays we ___ our shopping online.
    options: usually do | use to do | used to do | are use to do
    answer: usually do
    why: عادت امروز با حال ساده می‌آید.
  - topic: then-and-now
    difficulty: 3
    choose: Last year I ___ Mashhad three times.
    options: visited | used to visit | use to visit | have visited
    answer: visited
    why: با تعداد دفعه‌ها گذشتهٔ ساده می‌آید.
  - topic: then-and-now
    difficulty: 3
    choose: When you called last night, I ___ dinner.
    options: used to make | was making | use to make | usually make
    answer: was making
    why: کار در آن لحظه در جریان بود و عادت نیست.
  - topic: past-habits
    difficulty: 1
    fill: We ___ to spend every summer in the countryside.
    hint: عادتی که دیگر نداریم
    answer: used
    why: در جملهٔ مثبت `used to` می‌آید.
  - topic: past-habits
    fill: This street used to ___ much quieter.
    hint: «بود»
    answer: be
    why: پس از `to` شکل سادهٔ `be` می‌آید.
  - topic: past-habits
    fill: My aunt ___ us stories every night.
    hint: عادت گذشته با فعل `tell`، در سه واژه
    answer: used to tell
    why: قصه‌گویی عادتی در گذشته بود.
  - topic: past-habits
    difficulty: 1
    fill: Farzad used ___ bite his nails.
    answer: to
    why: میان `used` و فعل، `to` لازم است.
  - topic: negatives-questions
    fill: Did people ___ to travel by horse in your hometown?
    hint: پرسش از عادت گذشته
    answer: use
    why: پس از `Did` حرف `d` می‌افتد.
  - topic: negatives-questions
    fill: Sima ___ use to drive, but now she drives everywhere.
    answer: did not
    why: قبلاً رانندگی نمی‌کرد، پس جمله منفی است.
  - topic: negatives-questions
    fill: Which team ___ you use to support?
    answer: did
    why: فعل کمکی این پرسش `did` است.
  - topic: then-and-now
    fill: Ramin used to eat meat, but now he only ___ vegetables.
    hint: شکل درست `eat` برای عادت امروز
    answer: eats
    why: عادت امروز حال ساده است.
  - topic: then-and-now
    difficulty: 3
    fill: I used to ride my bike a lot, but one day I ___ it.
    hint: شکل درست `lose`
    answer: lost
    why: اتفاق یک‌باره گذشتهٔ ساده می‌خواهد.
  - topic: past-habits
    translate: قبلاً در اهواز زندگی می‌کردیم.
    hint: با `used to`
    answer: We <used to live> in (Ahvaz|Ahwaz) (|before).
    why: دیگر آن‌جا زندگی نمی‌کنیم.
  - topic: past-habits
    translate: مادرم قبلاً پرستار بود.
    hint: با `used to`
    answer: My (mother|mom|mum) <used to (be|work as)> a nurse.
    why: شغل گذشته وضعیتی تمام‌شده است.
  - topic: past-habits
    difficulty: 3
    translate: قبلاً این‌جا یک پارک بود.
    hint: با `used to`
    answer:
      - There <used to be> a park here.
      - This (place|) <used to be> a park.
    why: «بود» به معنای وجود داشتن با `There` می‌آید.
  - topic: negatives-questions
    translate: قبلاً قهوه نمی‌خوردم.
    hint: با ساخت عادت گذشته
    answer: I <(did not use to|never used to|used not to)> (drink|have) coffee (|before).
    why: منفیِ عادت گذشته `didn't use to` است.
  - topic: negatives-questions
    translate: آیا قبلاً تنیس بازی می‌کردید؟
    hint: با ساخت عادت گذشته
    answer: <Did you use to> play tennis (|before)?
    why: پرسش با `Did` و `use to` ساخته می‌شود.
  - topic: negatives-questions
    difficulty: 3
    translate: پدرت قبلاً کجا کار می‌کرد؟
    hint: با ساخت عادت گذشته
    answer: Where <did> your (father|dad) <use to> work (|before)?
    why: فاعل میان `did` و `use to` می‌آید.
  - topic: then-and-now
    translate: من معمولاً زود می‌خوابم.
    answer:
      - I usually <(go to bed|sleep|go to sleep)> early.
      - Usually I <(go to bed|sleep|go to sleep)> early.
    why: برای عادت امروز حال ساده کافی است.
  - topic: then-and-now
    translate: آن‌ها یک بار به ژاپن رفتند.
    answer:
      - They <(went|traveled)> to Japan (once|one time).
      - They once <(went|traveled)> to Japan.
      - Once they <(went|traveled)> to Japan.
    why: یک سفر عادت نیست.
  - topic: past-habits
    write: با `used to` از کاری بنویسید که در بچگی مرتب می‌کردید.
    needs: |
      (I|we) ... used to VERB = `used to` و شکل سادهٔ فعل دربارهٔ خودتان
    min_words: 5
    answer:
      - I used to climb trees every day.
      - As a child, I used to draw animals.
    why: عادت کودکی با `used to` می‌آید.
  - topic: negatives-questions
    write: با ساخت عادت گذشته، از پدربزرگتان پرسشی دربارهٔ روزگار جوانی‌اش بپرسید. فاعل `you` باشد.
    needs: |
      did you (use|ever use) to VERB = پرسش با `did you use to` و فعل ساده
    min_words: 5
    answer:
      - Did you use to work on a farm?
      - What did you use to do after school?
    why: در پرسش `use` بدون `d` است.
  - topic: then-and-now
    difficulty: 3
    write: با `used to` و `but now` یک تغییر در زندگی‌تان را بنویسید.
    needs: |
      used to VERB = گذشته با `used to` و فعل ساده
      but now = امروز با `but now`
    min_words: 8
    answer:
      - I used to work at night, but now I work in the morning.
      - I used to hate fish, but now I love it.
    why: بخش دوم با زمان حال می‌آید.
