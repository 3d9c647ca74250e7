title: ممکن است بفرمایید…؟
stage: شرط، احتمال و ادب
objective: می‌توانم از یک غریبه مؤدبانه درخواست کنم، غیرمستقیم سؤال بپرسم و به درخواست او پاسخ بدهم.
topics:
  requests: درخواست و اجازهٔ مؤدبانه و پاسخ به آن
  wh-questions: پرسش غیرمستقیم با واژهٔ پرسشی
  yes-no: پرسش غیرمستقیم با `if` و `whether`
skills: [speaking, grammar]
goals: [everyday, travel, work, emigration]
methods:
  - kind: task
    passage: |
      Leyla: Sorry to bother you. Could you tell me where the ticket office is? = لیلا: ببخشید مزاحم می‌شوم. ممکن است بگویید باجهٔ بلیت کجاست؟
      Man: Of course. It's behind you. = مرد: حتماً. پشت سرتان است.
      Leyla: Do you know if it takes cards? = لیلا: می‌دانید کارت قبول می‌کند یا نه؟
      Man: I'm afraid I don't know. = مرد: متأسفانه نمی‌دانم.
      Leyla: Would you mind holding this for a second? = لیلا: اشکالی ندارد یک لحظه این را نگه دارید؟
      Man: Not at all. = مرد: اصلاً اشکالی ندارد.
    explanation: |
      در ایستگاهی ناآشنا هستید و کمک می‌خواهید. با `Excuse me` شروع کنید و خواسته‌تان را به شکل پرسش بگویید: `Could you` با فعل ساده. جملهٔ امری، حتی با `please`، به گوش غریبه دستور می‌آید.

      **اطلاعات بگیرید.** اول بگویید `Could you tell me` یا `Do you know` و بعد سؤالتان را مثل جملهٔ خبری ادامه بدهید: فاعل پیش از فعل، بدون `do` و `does` و `did`. زمان و `s` سوم‌شخص به خود فعل برمی‌گردد. اگر پاسخ بله یا نه است، `if` یا `whether` را وسط بگذارید. `I wonder` هم همین ترتیب را می‌خواهد.

      **زحمت بدهید.** پس از `Would you mind` فعل `ing`دار بیاورید. برای اجازه گرفتن بگویید `Do you mind if I` یا `Could I`.

      **پاسخ بدهید.** `mind` یعنی «ناراحت شدن»، پس موافقت با آن منفی است: `Not at all`. به `Could you` با `Of course` جواب مثبت بدهید و برای رد کردن با `I'm afraid` شروع کنید. حالا نقش لیلا را بلند بخوانید و به‌جای باجه، سراغ داروخانه را بگیرید.
    examples: |
      Could you speak more slowly, please? = ممکن است لطفاً آهسته‌تر صحبت کنید؟
      Could you tell me which platform I need? = ممکن است بگویید باید به کدام سکو بروم؟
      Do you know when the last train leaves? = می‌دانید آخرین قطار کی حرکت می‌کند؟
      Do you know whether this seat is free? = می‌دانید این صندلی خالی است یا نه؟
      Would you mind moving your bag? = اشکالی ندارد کیفتان را جابه‌جا کنید؟
      Do you mind if I charge my phone here? = اشکالی ندارد گوشی‌ام را این‌جا شارژ کنم؟
    practice:
      - choose: Could you tell me where ___?
        options: the exit is | is the exit | does the exit
        answer: the exit is
        why: فاعل پیش از فعل می‌آید.
      - fill: Would you mind ___ a photo of us?
        hint: شکل درست `take`
        answer: taking
        why: پس از `mind` فعل `ing` می‌گیرد.
      - fill: Do you know ___ the café is open or not?
        answer: (if|whether)
        why: پاسخ این پرسش بله یا نه است.
      - translate: می‌دانید ساعت چند است؟
        answer: Do you know <(what time it is|what the time is|the time)>?
        why: بخش دوم ترتیب خبری دارد.
    summary: با `Could you` و `Would you mind` درخواست کنید. پس از `Do you know` جمله ترتیب خبری دارد.
  - kind: contrast
    explanation: |
      در فارسی ادب را با «شما» و «بفرمایید» نشان می‌دهیم. انگلیسی فقط یک `you` دارد و ادب را با **ساخت جمله** می‌رساند: «لطف می‌کنید…؟» می‌شود `Could you` و «اجازه هست…؟» می‌شود `Could I` یا `Do you mind if I`.

      «بی‌زحمت» نزدیک به `Would you mind` با فعل `ing`دار است. معنای دقیقش «ناراحت می‌شوید اگر…» است، پس اگر از روی عادت «بله» بگویید، درخواست را رد کرده‌اید. برای قبول بگویید `Not at all`. «شرمنده، نمی‌توانم» هم `I'm afraid I can't` است و ربطی به ترس ندارد.

      در پرسش غیرمستقیم، فارسی کمکتان می‌کند. در «می‌دانید او کجا کار می‌کند؟» بخش دوم شکل خبری دارد. انگلیسی هم همین است: `where he works`. پس از `Do you know`، `Could you tell me` و `I wonder`، جابه‌جایی فاعل و فعل را کنار بگذارید، `do` و `does` و `did` را بردارید و خود فعل را صرف کنید.

      یک فرق می‌ماند. در «می‌دانید باز است؟» فارسی رابطی لازم ندارد، ولی انگلیسی `if` یا `whether` می‌خواهد. این `if` «اگر» نیست، «آیا» است.
    examples: |
      Could I use your pen? = اجازه هست از خودکارتان استفاده کنم؟
      Would you mind turning down the music? = بی‌زحمت صدای موسیقی را کم می‌کنید؟
      I'm afraid I can't stay. = شرمنده، نمی‌توانم بمانم.
      Do you know where he works? = می‌دانید او کجا کار می‌کند؟
      Could you tell me why they left? = ممکن است بگویید چرا رفتند؟
      I wonder if she needs anything. = نمی‌دانم چیزی لازم دارد یا نه.
    practice:
      - choose: دوستتان می‌پرسد `Do you mind if I join you?` و شما موافقید. چه می‌گویید؟
        options: No, go ahead. | Yes, I do. | I'm afraid so.
        answer: No, go ahead.
        why: «نه» یعنی ناراحت نمی‌شوم.
      - fill: Do you know what this word ___?
        hint: شکل درست `mean` در زمان حال
        answer: means
        why: با حذف `does`، خود فعل `s` می‌گیرد.
      - choose: I wonder ___ ready.
        options: if they are | are they | if are they
        answer: if they are
        why: پس از `if` ترتیب خبری می‌آید.
      - translate: ممکن است این جعبه را نگه دارید؟
        hint: با `Could`
        answer: <Could you> (please|) (hold|keep) this box (please|)?
        why: درخواست را به شکل پرسش می‌گوییم.
    summary: ادب انگلیسی در ساخت جمله است. بخش دوم پرسش غیرمستقیم مثل فارسی خبری است، ولی برای «آیا» `if` لازم دارد.
mistakes: |
  Do you know where is the kitchen? = Do you know where the kitchen is? = پرسش مستقیمِ حفظ‌شده دست‌نخورده در جمله گذاشته شده است.
  Would you mind to wait? = Would you mind waiting? = فعل دوم فارسی معمولاً به مصدر با `to` برگردانده می‌شود.
  Do you know is he at home? = Do you know if he is at home? = فارسی برای «آیا» رابطی لازم ندارد.
flashcards: |
  Would you mind...? = اشکالی ندارد که…؟ = Would you mind coming back later?
  Could you tell me...? = ممکن است بگویید…؟ = Could you tell me what this is?
  I wonder = نمی‌دانم، کنجکاوم بدانم = I wonder who made this.
  whether = که آیا = Ask whether they deliver.
  not at all = اصلاً، اشکالی ندارد = Do you mind? Not at all.
  go ahead = بفرمایید = May I start? Go ahead.
  I'm afraid = متأسفانه = I'm afraid we are full.
  sorry to bother you = ببخشید مزاحم می‌شوم = Sorry to bother you, but I'm lost.
  give someone a hand = به کسی کمک کردن = Let me give you a hand with that.
  by any chance = احیاناً = Do you have a pencil by any chance?
