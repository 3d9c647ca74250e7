title: یک ایمیل دوستانه
stage: انگلیسیِ طبیعی‌تر
objective: می‌توانم در ایمیلی کوتاه و دوستانه کسی را دعوت کنم یا به دعوتش پاسخ بدهم و جمله‌ها را درست از هم جدا کنم.
topics:
  frame: آغاز و پایان ایمیل
  invitations: دعوت کردن، پذیرفتن و رد کردن
  sentences: جدا کردن و پیوند دادن جمله‌ها
skills: "[writing, reading]"
goals: "[everyday, study]"
builds_on: a2-12
methods:
  - kind: task
    passage: |
      Hi Anna, = سلام آنا،
      How are you? I hope you are well. = چطوری؟ امیدوارم خوب باشی.
      We're having a Nowruz dinner on Friday at seven. Would you like to come? = جمعه ساعت هفت شام نوروز داریم. دوست داری بیایی؟
      There will be a lot of food, so come hungry! Let me know. = غذا زیاد است، پس گرسنه بیا! خبرم کن.
      Best wishes, Taraneh = با بهترین آرزوها، ترانه
    explanation: |
      می‌خواهید دوستی را دعوت کنید. ایمیلتان چهار بخش دارد: سلام، دعوت با روز و ساعت، درخواست پاسخ و خداحافظی. در خط موضوع (`subject`) هم چند واژه بنویسید، مثل `Dinner on Friday`.

      **شروع کنید.** `Hi` یا `Dear`، نام کوچک و ویرگول. بعد یک جمله مثل `I hope you are well` یا `Thanks for your message` کافی است.

      **دعوت کنید.** پس از `Would you like to` فعل ساده بیاورید. برای پیشنهاد زمان بنویسید `How about Sunday?` و با `Let me know` پاسخ بخواهید.

      **تمام کنید.** `See you soon` یا `Best wishes` و نامتان.

      **پاسخ بدهید.** اگر شما دعوت شده‌اید، با `I'd love to` بپذیرید یا با `I'm sorry, but I can't` و یک دلیل رد کنید. ردِ تعارفی را جدی می‌گیرند.

      **بازخوانی کنید.** هر جا دو جملهٔ کامل فقط با ویرگول به هم چسبیده‌اند، نقطه بگذارید و با حرف بزرگ ادامه بدهید، یا `and`، `but`، `so` یا `because` اضافه کنید.
    examples: |
      Thanks for your message. = ممنون از پیامت.
      Would you like to have lunch with us? = دوست داری با ما ناهار بخوری؟
      I'd love to come. = خیلی دوست دارم بیایم.
      I'm sorry, but I can't. I have a class. = متأسفم، ولی نمی‌توانم. کلاس دارم.
      How about Sunday? = یکشنبه چطور است؟
      See you soon. = به‌زودی می‌بینمت.
    practice:
      - fill: Would you like ___ join us?
        answer: to
        why: پس از `would like` فعل با `to` می‌آید.
      - choose: ترانه با کدام عبارت پاسخ خواسته است؟
        options: Let me know. | Best wishes. | How are you?
        answer: Let me know.
        why: این عبارت یعنی «خبرم کن».
      - choose: I have a car, ___ I can drive you home.
        options: so | but | because
        answer: so
        why: جملهٔ دوم نتیجهٔ اولی است.
      - fill: I ___ you are fine.
        hint: امیدوارم
        answer: hope
        why: «امیدوارم» `I hope` است.
    summary: سلام کنید، با روز و ساعت دعوت کنید، پاسخ بخواهید و خداحافظی کنید. پیش از فرستادن، نقطه‌ها را بررسی کنید.
  - kind: contrast
    explanation: |
      پیام دوستانهٔ فارسی می‌تواند یک نفس با ویرگول جلو برود: «فردا خانه‌ام، بیا، خوشحال می‌شوم». در انگلیسی ویرگول به‌تنهایی دو جملهٔ کامل را نگه نمی‌دارد. یا نقطه و حرف بزرگ لازم است، یا حرف ربطی مثل `and`، `but`، `so` و `because`.

      **احوال‌پرسی کوتاه‌تر است.** به‌جای پرسیدن حال تک‌تک خانواده، پس از `Hi Sam,` یا `Dear Sam,` فقط بنویسید `I hope you are well` یا `Thanks for your message`. موضوع ایمیل هم در خط `subject` می‌آید.

      **دعوت دقیق‌تر است.** «دوست داری بیایی؟» را با `Do you like` ترجمه نکنید؛ آن از علاقهٔ کلی می‌پرسد. بنویسید `Would you like to come?` و زمان را بگویید. «شنبه چطور؟» `How about Saturday?` است و «خبرم کن» `Let me know`.

      **تعارف در کار نیست.** اگر بنویسید «مزاحم نمی‌شوم»، معمولاً دوباره اصرار نمی‌کنند. «با کمال میل» `I'd love to` است و ردِ مؤدبانه `I'm sorry, but I can't`.

      **«قربانت» ترجمه نمی‌شود.** با `Best wishes` یا `See you soon` تمام کنید.
    examples: |
      I'm at home tomorrow. Come and see me. = فردا خانه‌ام، بیا دیدنم.
      It's my birthday, and I'm having a party. = تولدم است، مهمانی می‌گیرم.
      Would you like to go for a walk? = دوست داری برویم قدم بزنیم؟
      Thank you for the invitation. = ممنون از دعوتت.
      I can't come because I'm working. = نمی‌توانم بیایم، سر کارم.
      Please let me know by Tuesday. = لطفاً تا سه‌شنبه خبرم کن.
    practice:
      - choose: ___ you like to see my new home tomorrow?
        options: Would | Do | Are
        answer: Would
        why: دعوت با `Would` است.
      - choose: جای «قربانت» چه می‌نویسید؟
        options: Best wishes | Dear Sam | How about
        answer: Best wishes
        why: این عبارت پایان دوستانهٔ ایمیل است.
      - fill: I like parties, ___ I'm busy tonight.
        hint: ولی
        answer: but
        why: دو جملهٔ کامل حرف ربط می‌خواهند.
      - translate: دوشنبه چطور است؟
        hint: پیشنهاد زمان
        answer: <(How|What) about> Monday?
        why: پیشنهاد با `How about` می‌آید.
    summary: ایمیل انگلیسی کوتاه و بی‌تعارف است و هر جمله‌اش با نقطه یا حرف ربط از بعدی جدا می‌شود.
mistakes: |
  I am fine, I have a new job, it is great. = I am fine. I have a new job, and it is great. = در فارسی جمله‌ها را راحت با ویرگول ردیف می‌کنیم.
  Do you like to come tonight? = Would you like to come tonight? = «دوست داری» در فارسی هم علاقه است و هم دعوت.
  Hi dear Anna, = Hi Anna, = ترجمهٔ «سلام آنای عزیز» است؛ یکی از دو واژه کافی است.
flashcards: |
  invitation = دعوت، دعوت‌نامه = I got your invitation.
  Would you like to ...? = دوست دارید …؟ (دعوت) = Would you like to dance?
  I'd love to. = با کمال میل. = Dinner? I'd love to.
  How about ...? = … چطور است؟ = How about noon?
  Let me know. = خبرم کن. = Need help? Let me know.
  I hope you are well. = امیدوارم خوب باشی. = Hi Tim, I hope you are well.
  Thanks for ... = ممنون بابتِ … = Thanks for the gift.
  Best wishes = با بهترین آرزوها = Best wishes, Ali
  subject line = خط موضوع ایمیل = Keep the subject line short.
  Maybe next time. = شاید دفعهٔ بعد. = I'm away then. Maybe next time.
