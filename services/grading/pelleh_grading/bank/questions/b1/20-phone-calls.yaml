questions:
  - topic: phrases
    difficulty: 1
    choose: به دفتری زنگ زده‌اید. طبیعی‌ترین معرفی کدام است؟
    options: This is Omid Rahimi. | Here Omid Rahimi. | That is Omid Rahimi. | There is Omid Rahimi.
    answer: This is Omid Rahimi.
    why: پشت تلفن با `This is` معرفی می‌کنیم.
  - topic: phrases
    choose: منشی می‌گوید `I'll put you through to Sales`. چه باید بکنید؟
    options: پشت خط بمانید | قطع کنید و بعد زنگ بزنید | پیغامتان را بگویید
    answer: پشت خط بمانید
    why: او دارد تماس را وصل می‌کند.
  - topic: phrases
    choose: Ms. Ward is in a meeting. Can she call you ___ in an hour?
    options: back | through | off | to
    answer: back
    why: پاسخ دادن به تماس `call back` است.
  - topic: phrases
    difficulty: 3
    choose: شما خانم نوری هستید. تماس‌گیرنده می‌پرسد `Is that Ms. Nouri?` چه می‌گویید؟
    options: Speaking. | Talking. | I am myself. | Hold on.
    answer: Speaking.
    why: "`Speaking` یعنی «خودم هستم»."
  - topic: appointments
    difficulty: 1
    choose: My tooth hurts. I need to ___ an appointment.
    options: make | do | put | catch
    answer: make
    why: وقت گرفتن با `make` می‌آید.
  - topic: appointments
    choose: I still want to see the lawyer, but on another day. Can we ___?
    options: reschedule | hang up | hold on | put through
    answer: reschedule
    why: "`reschedule` یعنی وقت را جابه‌جا کردن."
  - topic: appointments
    choose: دوستتان پیغام گذاشته است `I can't make it on Friday`. منظورش چیست؟
    options: جمعه نمی‌تواند بیاید | جمعه نمی‌تواند چیزی بسازد | جمعه زودتر می‌رسد
    answer: جمعه نمی‌تواند بیاید
    why: "`make it` یعنی به قرار رسیدن."
  - topic: details
    difficulty: 1
    choose: شمارهٔ `five, double eight, oh, one` کدام است؟
    options: 58801 | 55801 | 58001 | 52801
    answer: "58801"
    why: "`double eight` دو تا هشت و `oh` صفر است."
  - topic: details
    choose: The clerk says, "Come at nine. Actually, the doctor starts at ten, so come at half past ten." When should you come?
    options: 10:30 | 9:00 | 10:00 | 9:30
    answer: "10:30"
    why: حرف آخر گوینده معتبر است.
  - topic: details
    difficulty: 3
    choose: The message says, "Your car will be ready at a quarter to five." What time is that?
    options: 4:45 | 5:15 | 5:45 | 4:15
    answer: "4:45"
    why: "`to` یعنی مانده به آن ساعت."
  - topic: phrases
    difficulty: 1
    fill: Please hold ___ for a moment while I find a pen.
    answer: on
    why: "`hold on` یعنی منتظر بمانید."
  - topic: phrases
    fill: He's out? Then could I ___ a message for him?
    hint: «گذاشتن»
    answer: leave
    why: پیغام را با `leave` می‌گذاریم.
  - topic: phrases
    fill: I was still talking when she ___ up.
    hint: «قطع کرد»
    answer: hung
    why: گذشتهٔ `hang up` با `hung` ساخته می‌شود.
  - topic: appointments
    fill: I'm afraid Dr. Moradi isn't ___ until next week.
    hint: «در دسترس، دارای وقت آزاد»
    answer: (available|free)
    why: "`available` یعنی وقت دارد."
  - topic: appointments
    difficulty: 3
    fill: We have a table at eight. Would that ___ you?
    hint: «مناسب بودن برای»
    answer: (suit|work for|be good for|be OK for)
    why: "`suit` حرف اضافه نمی‌گیرد."
  - topic: appointments
    difficulty: 1
    fill: I feel fine now, so I want to ___ my visit to the doctor.
    hint: «لغو کردن»
    answer: (cancel|call off)
    why: لغو کردن `cancel` است.
  - topic: details
    fill: The caller says, "We open at two. Sorry, I mean an hour later." They open at ___ o'clock.
    answer: (three|3)
    why: پس از `I mean` اطلاعات درست می‌آید.
  - topic: details
    fill: We say the number 377 on the phone as "three, ___ seven".
    hint: واژه‌ای برای دو رقم یکسان
    answer: double
    why: رقم تکراری با `double` گفته می‌شود.
  - topic: details
    fill: I'm calling to ___ your booking for May 3. Is that date still right?
    hint: «تأیید کردن»
    answer: confirm
    why: "`confirm` یعنی قطعی کردن اطلاعات."
  - topic: phrases
    translate: ممکن است با مدیر صحبت کنم؟
    answer: (Could|Can|May) I (|please) <(speak|talk) (to|with)> the (manager|director|boss) (|please)?
    why: این عبارت معمول برای خواستن کسی است.
  - topic: phrases
    translate: فردا دوباره زنگ خواهم زد.
    answer:
      - I will <(call|phone|ring)> (|you) (back|again) tomorrow.
      - Tomorrow I will <(call|phone|ring)> (you|) (back|again).
    why: دوباره زنگ زدن `call back` است.
  - topic: phrases
    translate: دیروز یک پیغام گذاشتم.
    answer:
      - I <left> a message yesterday.
      - Yesterday I <left> a message.
    why: «گذاشتم» این‌جا `left` است.
  - topic: appointments
    translate: می‌خواهم برای دوشنبه وقت بگیرم.
    answer: I (would like|want) to <(make|book|get|schedule) an appointment> (for|on) Monday.
    why: «وقت» این‌جا `appointment` است.
  - topic: appointments
    difficulty: 3
    translate: باید وقتم را لغو کنم.
    hint: منظور وقت پزشک است.
    answer: I (have to|must|need to|should) <cancel my> (doctor's|) <appointment>.
    why: وقت پزشک `time` نیست.
  - topic: appointments
    translate: آیا وکیل امروز در دسترس است؟
    answer: Is the (lawyer|attorney) <(available|free)> today?
    why: «در دسترس» `available` است.
  - topic: details
    translate: ممکن است تاریخ را تکرار کنید؟
    answer:
      - (Could|Can|Would) you (|please) <repeat> the date (|please)?
      - (Could|Can|Would) you (please|) <say> the date again (please|)?
      - Would you mind <repeating> the date?
    why: درخواست تکرار در تلفن کاملاً عادی است.
  - topic: details
    translate: ببخشید، آدرس را درست نشنیدم.
    hint: با `catch`
    answer: (Sorry|I am sorry|Excuse me), I <did not> (quite|) <catch> the address (|correctly|properly).
    why: "`catch` یعنی درست شنیدن."
  - topic: phrases
    write: تماس را شروع کنید. به شیوهٔ تلفنی خودتان را معرفی کنید و بخواهید با آقای `Brown` صحبت کنید.
    needs: |
      (this is|it is|my name is|speaking) = معرفی تلفنی
      (speak|talk|is Mr|through to) ... Brown = درخواست صحبت با او
    min_words: 8
    answer:
      - Hello, this is Sara. Could I speak to Mr. Brown?
      - This is Ali Naderi. May I talk to Mr. Brown, please?
    why: اول معرفی می‌آید و بعد درخواست.
  - topic: appointments
    difficulty: 3
    write: سه‌شنبه نمی‌توانید به وقتتان برسید. این را با `can't` بگویید و روز دیگری از هفته را پیشنهاد کنید.
    needs: |
      (cannot|can not) = گفتن این‌که نمی‌توانید
      (Monday|Wednesday|Thursday|Friday|Saturday|Sunday) = نام روز پیشنهادی
    min_words: 8
    answer:
      - I can't make it on Tuesday. Could we reschedule for Friday?
      - Sorry, I can't come on Tuesday. Is Monday available?
    why: همراه عذرخواهی، وقت تازه‌ای پیشنهاد بدهید.
  - topic: details
    write: ساعت قرار را نشنیدید. عذرخواهی کنید و با `Could you` بخواهید آن را تکرار کنند.
    needs: |
      (sorry|excuse me|pardon|I am afraid|apologize) = عذرخواهی
      could you ... (repeat|again|once more|one more time) = درخواست تکرار
    min_words: 5
    answer:
      - Sorry, could you repeat the time?
      - I'm sorry, I didn't catch that. Could you say it again?
    why: پرسیدن دوباره بهتر از حدس زدن است.
  - topic: details
    audio: Hello, this is the eye clinic. We can't see you on Monday, so we have moved your appointment to Wednesday at eleven.
    choose: وقت تازهٔ چشم‌پزشکی کی است؟
    options: چهارشنبه ساعت یازده | دوشنبه ساعت یازده | چهارشنبه ساعت هفت | دوشنبه ساعت هفت
    answer: چهارشنبه ساعت یازده
    why: وقت تازه پس از `moved to` می‌آید.
  - topic: details
    audio: Please call me back on six, oh, double three, nine.
    choose: گوینده برای تماس دوباره چه شماره‌ای می‌دهد؟
    options: 60339 | 60399 | 66039 | 60239
    answer: "60339"
    why: "`double three` یعنی دو تا سه."
  - topic: phrases
    audio: I'm afraid Mr. Lee is away today. Could you try again tomorrow morning?
    choose: منشی آقای لی از شما چه می‌خواهد؟
    options: فردا صبح زنگ بزنید | پشت خط منتظر بمانید | امروز عصر به دفتر بروید
    answer: فردا صبح زنگ بزنید
    why: "`try again` این‌جا یعنی دوباره تماس بگیرید."
