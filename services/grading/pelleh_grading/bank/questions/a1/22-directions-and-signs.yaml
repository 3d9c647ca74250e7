questions:
  - topic: directions
    difficulty: 1
    choose: رهگذر می‌گوید `Turn right at the park`. سرِ پارک چه می‌کنید؟
    options: به راست می‌پیچم | به چپ می‌پیچم | مستقیم می‌روم
    answer: به راست می‌پیچم
    why: کلمهٔ `right` یعنی راست.
  - topic: directions
    choose: Excuse me, how do I ___ to the museum?
    options: get | cross | take
    answer: get
    why: نشانی را با `How do I get to` می‌پرسیم.
  - topic: directions
    difficulty: 3
    choose: |
      Go straight and cross the bridge. Take the second street on the left. The hotel is next to the bank.
      بعد از پل وارد کدام خیابان می‌شوید؟
    options: دومی، سمت چپ | اولی، سمت چپ | دومی، سمت راست | اولی، سمت راست
    answer: دومی، سمت چپ
    why: در متن `second` و `left` آمده است.
  - topic: imperatives
    difficulty: 1
    choose: Please ___ your books.
    options: open | opens | to open
    answer: open
    why: امر با فعل ساده ساخته می‌شود.
  - topic: imperatives
    choose: The soup is very hot. ___ eat it now.
    options: Don't | Not | Doesn't
    answer: Don't
    why: نهی با `Don't` شروع می‌شود.
  - topic: imperatives
    difficulty: 3
    choose: The film starts at seven. Don't ___ late!
    options: be | are | is
    answer: be
    why: شکل سادهٔ «بودن» `be` است.
  - topic: signs
    difficulty: 1
    choose: می‌خواهید از مترو بیرون بروید. کدام تابلو را دنبال می‌کنید؟
    options: EXIT | ENTRANCE | TICKETS
    answer: EXIT
    why: خروجی می‌شود `exit`.
  - topic: signs
    difficulty: 1
    choose: کنار خیابان تابلوی `NO PARKING` هست. یعنی چه؟
    options: پارک ممنوع | پارکینگ رایگان | ورودی پارک
    answer: پارک ممنوع
    why: کلمهٔ `NO` روی تابلو یعنی ممنوع.
  - topic: signs
    difficulty: 3
    choose: |
      CITY MUSEUM. Open Tuesday to Sunday, 9 to 5. Closed on Monday.
      کِی می‌توانید از موزه دیدن کنید؟
    options: پنجشنبه ساعت ده صبح | دوشنبه ساعت ده صبح | یکشنبه ساعت هفت عصر
    answer: پنجشنبه ساعت ده صبح
    why: موزه دوشنبه تعطیل است و ساعت پنج می‌بندد.
  - topic: signs
    choose: |
      DO NOT DRINK THIS WATER
      این تابلو چه می‌گوید؟
    options: این آب را ننوشید | در این آب شنا نکنید | آب را هدر ندهید
    answer: این آب را ننوشید
    why: عبارت `do not drink` یعنی ننوشید.
  - topic: directions
    fill: Don't turn here. Go ___.
    hint: «مستقیم»
    answer: straight (|on|ahead)
    why: مستقیم می‌شود `straight`.
  - topic: directions
    difficulty: 1
    fill: The restaurant is on your ___.
    hint: «چپ»
    answer: left
    why: چپ می‌شود `left`.
  - topic: directions
    fill: You can walk to the station. It isn't ___.
    hint: «دور»
    answer: far (|away)
    why: دور می‌شود `far`.
  - topic: imperatives
    fill: ___ run in the kitchen!
    hint: «ندو»
    answer: Do not
    why: نهی با `Don't` ساخته می‌شود.
  - topic: imperatives
    difficulty: 3
    fill: The street is wet. Please ___ careful.
    hint: «باشید»
    answer: be
    why: امرِ «بودن» `be` است.
  - topic: imperatives
    fill: ___ to this song, Sina.
    hint: «گوش بده»
    answer: Listen
    why: امر با فعل ساده و بدون فاعل می‌آید.
  - topic: signs
    fill: Don't push the door. ___ it.
    hint: «بکشید»
    answer: Pull
    why: کشیدن می‌شود `pull`.
  - topic: signs
    fill: SORRY, WE ARE ___. Please come tomorrow.
    hint: «تعطیل»
    answer: (closed|shut)
    why: تعطیل می‌شود `closed`.
  - topic: signs
    fill: NO ___ IN THIS RESTAURANT
    hint: «سیگار کشیدن»
    answer: smoking
    why: تابلوی منع سیگار `NO SMOKING` است.
  - topic: directions
    translate: ببخشید، ایستگاه کجاست؟
    answer: (Excuse me|Sorry|Pardon me), where is the <(station|stop|bus stop)>?
    why: پرسیدن نشانی را با `Excuse me` شروع می‌کنیم.
  - topic: directions
    translate: اینجا به چپ بپیچید.
    answer:
      - <(Turn|Go)> (left|to the left) here.
      - Here <turn> left.
      - <(Take|Make)> a left (|turn) here.
    wrong: |
      Turn to left here. = بعد از `turn` مستقیم `left` بیاورید.
    why: عبارت `turn left` حرف اضافه ندارد.
  - topic: directions
    difficulty: 3
    translate: بیمارستان سمت راست است.
    answer: The hospital is <(on|to)> (the|your) right (|side).
    why: «سمت راست» می‌شود `on the right`.
  - topic: imperatives
    translate: لطفاً آهسته رانندگی کن.
    answer:
      - Please <drive> slowly.
      - <Drive> slowly, please.
    why: امر فاعل ندارد و با فعل ساده می‌آید.
  - topic: imperatives
    translate: در را نبند.
    answer: <Do not> (close|shut) the door.
    why: «نـ» در نهی می‌شود `Don't`.
  - topic: imperatives
    translate: با من بیا.
    answer:
      - <Come> with me.
      - <Come> along with me.
    why: فعل امر اول جمله می‌آید.
  - topic: signs
    translate: ورودی کجاست؟
    answer: Where is the <(entrance|way in|entry)>?
    why: ورودی می‌شود `entrance`.
  - topic: signs
    translate: موزه تعطیل است.
    answer: The museum is <(closed|shut)>.
    why: صفتِ «تعطیل» `closed` است، با `d`.
  - topic: directions
    write: به یک گردشگر بگویید اول مستقیم برود و بعد به یک طرف بپیچد.
    needs: |
      (go|walk|drive) straight = مستقیم رفتن
      (turn|go) ... (left|right) = پیچیدن به چپ یا راست
    min_words: 4
    answer:
      - Go straight and turn right at the museum.
      - Walk straight. Then turn left.
    why: هر قدمِ مسیر یک جملهٔ امری است.
  - topic: imperatives
    write: بچه‌ای در خانه‌تان شلوغ می‌کند. با `please` از او بخواهید یک کار را نکند.
    needs: |
      do not VERB = نهی با `Don't` و فعل ساده
      please = کلمهٔ `please`
    min_words: 3
    answer:
      - Please don't play in the kitchen.
      - Don't use my phone, please.
    why: نهیِ مؤدبانه `Don't` و `please` دارد.
  - topic: signs
    write: برای کنار یک رودخانه تابلویی بنویسید که با `Do not` شنا کردن را ممنوع کند.
    needs: |
      do not swim = نهی از شنا کردن
    min_words: 3
    answer:
      - Do not swim here.
      - Please do not swim in this water.
    why: تابلوی منع با `Do not` و فعل ساده نوشته می‌شود.
