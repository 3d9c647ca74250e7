title: واژه‌ها به هم می‌چسبند
stage: شنیدن، گفتن و خواندنِ دقیق
objective: می‌توانم پیوند، حذف و تغییر صداها را در گفتار تند تشخیص دهم و شکل کامل جمله را بنویسم.
topics:
  linking: پیوند واژه‌ها و صداهای میانجی
  sound-change: افتادن و عوض شدن صداها
  reductions: شکل‌های کوتاه گفتاری
skills: [pronunciation, listening]
goals: [everyday, study]
builds_on: b2-04
methods:
  - kind: contrast
    explanation: |
      ما می‌نویسیم «دست‌بند» و می‌گوییم «دس‌بند»؛ می‌نویسیم «شنبه» و می‌گوییم «شمبه». انگلیسی‌زبان‌ها هم صداها را می‌چسبانند، می‌اندازند و عوض می‌کنند. اگر واژه‌های آشنا را در فیلم نمی‌شنوید، اغلب دلیلش همین است.

      **چسبیدن.** مثل «من‌ام»، همخوان آخر به واکهٔ بعدی می‌چسبد: `an apple`. ملاک صداست، نه املا؛ `take` به صدای `k` ختم می‌شود. ما واژه‌های واکه‌دار را اغلب با همزه شروع می‌کنیم؛ آن را بردارید.

      **میانجی.** مثل «ی» در «پایِ من»، میان دو واکه صدایی سبک می‌آید: پس از «ای» و «آی» صدای `y`، در `I agree`؛ پس از «او» و «اُو» صدای `w` با لب گرد، در `go on`.

      **افتادن.** `t` و `d` میان دو همخوان اغلب می‌افتند: `next day`. صدای `h` در `him` و `her` بی‌تکیه هم می‌افتد.

      **عوض شدن.** `n` پیش از `b` و `p` به `m` نزدیک می‌شود. در `did you` صدای «ج» و در `don't you` صدای «چ» می‌شنوید.

      **کوتاه شدن.** مثل «می‌خوام»، این‌ها گفتاری‌اند: `wanna` برای `want to`، `gotta` برای `have got to`، `dunno` برای `don't know`، `lemme` برای `let me`، `shoulda` برای `should have` و `gonna` برای `going to` پیش از فعل.
    examples: |
      Have an apple. = یک سیب بردار. (سه واژه یک‌نفس)
      Go on, I agree. = ادامه بده، موافقم. (اول میانجی لب‌گرد، بعد «ی»)
      We left the next day. = روز بعد رفتیم. (صدای «ت» می‌افتد)
      I need ten bags. = ده کیسه لازم دارم. («ن» شبیه «م»)
      Did you tell him? = به او گفتی؟ («ج» می‌آید و «ه» می‌افتد)
      It's going to snow. = قرار است برف بیاید. (در گفتار کوتاه می‌شود)
    practice:
      - choose: در `two eggs` کدام صدای میانجی می‌آید؟
        options: w | y | m
        answer: w
        why: واژهٔ اول با «او» تمام می‌شود.
      - choose: در `best man` کدام صدا معمولاً می‌افتد؟
        options: t | s | b
        answer: t
        why: این صدا میان دو همخوان است.
      - fill: You hear "I wanna stay." You write "I ___ stay."
        answer: want to
        why: در نوشتن شکل کامل را می‌آوریم.
      - choose: در `green park` صدای آخر واژهٔ اول به چه نزدیک می‌شود؟
        options: m | d | w
        answer: m
        why: لب‌ها برای `p` زودتر بسته می‌شوند.
    summary: انگلیسی هم مثل فارسیِ گفتاری صداها را می‌چسباند، می‌اندازد و عوض می‌کند. شکل‌های کوتاه را بشناسید، ولی کامل بنویسید.
  - kind: task
    passage: |
      Ben: Did you ask her about last night? = بن: دربارهٔ دیشب از او پرسیدی؟
      Shadi: No, I shoulda. I'm gonna see her in Paris. = شادی: نه، باید می‌پرسیدم. قرار است در پاریس ببینمش.
      Ben: Don't you wanna do it now? = بن: نمی‌خواهی الان بپرسی؟
      Shadi: I dunno. Lemme think about it. I gotta go. = شادی: نمی‌دانم. بگذار درباره‌اش فکر کنم. باید بروم.
    explanation: |
      این گفت‌وگو را برای اجرا آماده کنید. روی کاغذ بنویسیدش و هر جا واژه‌ای با صدای همخوان تمام و بعدی با واکه شروع می‌شود، کمانی بکشید. `think about it` را بی‌مکث و بی‌همزه، مثل یک واژه بگویید.

      **علامت دوم: پل.** میان دو واکه پل بزنید. در `do it` لب‌ها گردند، پس یک `w` سبک می‌آید، نه «و» فارسی. در `see it` یا `my aunt` لب‌ها کشیده‌اند و `y` می‌آید.

      **علامت سوم: خط‌خوردگی.** `t` و `d` را میان دو همخوان خط بزنید، مثل `last night`. پیش از واکه نگهشان دارید. `h` در `ask her` و `ask him` هم خط می‌خورد.

      **علامت چهارم: دایره.** دور صداهای عوض‌شده دایره بکشید: `did you` با «ج»، `don't you` با «چ» و `in Paris` با «م»، چون پس از `n` صدای `p` یا `b` آمده است.

      حالا سه بار بخوانید، هر بار کمی تندتر. در پایان نسخهٔ پاکنویس را بنویسید: به‌جای شکل‌های گفتاری، به ترتیب `should have`، `going to`، `want to`، `don't know`، `let me` و `have got to`. یادتان باشد `gonna` فقط پیش از فعل می‌آید، نه پیش از مقصد.
    examples: |
      Pick it up. = برش دار. (بدون مکث)
      Who is it? = کیست؟ (با میانجی لب‌گرد)
      She is my aunt. = او خالهٔ من است. (دو بار میانجی «ی»)
      Stand still, please. = لطفاً بی‌حرکت بایست. («د» می‌افتد)
      Would you call her? = می‌شود به او زنگ بزنی؟ (با «ج» و بدون «ه»)
      You should have waited. = باید صبر می‌کردی. (واژهٔ سوم ضعیف است)
    practice:
      - choose: کدام دو واژه با پیوند همخوان به واکه گفته می‌شوند؟
        options: wake up | wake them | go there
        answer: wake up
        why: صدای `k` به واکهٔ بعدی می‌چسبد.
      - fill: You hear "I dunno why." You write "I ___ why."
        answer: do not know
        why: این شکل کوتاهِ «نمی‌دانم» است.
      - choose: در `won't you` چه صدایی میان دو واژه شنیده می‌شود؟
        options: چ | ج | م
        answer: چ
        why: صدای `t` با `y` ترکیب می‌شود.
      - choose: در `he asked` کدام پل صوتی می‌آید؟
        options: y | w | t
        answer: y
        why: واژهٔ اول با «ای» تمام می‌شود.
    summary: پیوندها، میانجی‌ها، صداهای افتاده و صداهای عوض‌شده را علامت بزنید و جمله را یک‌نفس تمرین کنید.
mistakes: |
  I'm gonna the bank. = I'm going to the bank. = زبان‌آموز شکل کوتاه را مثل «می‌رم» همه‌جا می‌آورد، ولی فقط پیش از فعل درست است.
  You should of come. = You should have come. = صدای ضعیف `have` شبیه `of` شنیده و همان‌طور نوشته می‌شود.
  I wanna to leave. = I want to leave. = شکل کوتاه خودش `to` دارد، ولی برابر «می‌خوام» حفظ شده است.
flashcards: |
  gonna = شکل گفتاری `going to` = We're gonna be late.
  wanna = شکل گفتاری `want to` = Do you wanna play?
  gotta = شکل گفتاری `have got to` = I gotta run.
  dunno = شکل گفتاری `don't know` = I dunno his name.
  lemme = شکل گفتاری `let me` = Lemme see.
  shoulda = شکل گفتاری `should have` = I shoulda known.
  once in a while = هر از گاهی (یک‌نفس) = Once in a while we eat out.
  as a matter of fact = راستش، در واقع (یک‌نفس) = As a matter of fact, I like it.
  in an hour = یک ساعت دیگر (یک‌نفس) = I'll be back in an hour.
  mumble = جویده حرف زدن = Please don't mumble.
