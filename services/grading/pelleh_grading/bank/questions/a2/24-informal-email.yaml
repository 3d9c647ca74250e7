questions:
  - topic: frame
    difficulty: 1
    choose: ایمیل به دوستتان دیوید را چطور شروع می‌کنید؟
    options: Hi David, | Best wishes, David | Hi dear Mr. David,
    answer: Hi David,
    why: سلام و نام کوچک کافی است.
  - topic: frame
    difficulty: 1
    choose: کدام عبارت درست پیش از نام فرستنده، در پایان ایمیل می‌آید؟
    options: See you soon, | Dear friend, | How are you today?
    answer: See you soon,
    why: این عبارت خداحافظی دوستانه است.
  - topic: frame
    choose: دوستتان را به پیک‌نیک روز شنبه دعوت می‌کنید. بهترین خط موضوع کدام است؟
    options: Picnic on Saturday | I hope you are well | Best wishes
    answer: Picnic on Saturday
    why: خط موضوع در چند واژه هدف ایمیل را می‌گوید.
  - topic: invitations
    choose: Would you like ___ with us next weekend?
    options: to stay | stay | staying | stayed
    answer: to stay
    why: پس از `would like` فعل با `to` می‌آید.
  - topic: invitations
    choose: به کنسرت دعوت شده‌اید و می‌خواهید بروید. چه می‌نویسید؟
    options: Thanks, I'd love to! | Thanks, maybe next time. | Sorry, but I can't.
    answer: Thanks, I'd love to!
    why: دعوت را روشن و بی‌تعارف بپذیرید.
  - topic: invitations
    difficulty: 3
    choose: |
      "Hi Reza, thanks for asking me. I'm sorry, but I'm working on Thursday. How about Friday? Nick"
      What does Nick want?
    options: to meet on another day | to meet on Thursday | to work with Reza on Friday
    answer: to meet on another day
    why: او با `How about` روز دیگری پیشنهاد کرده است.
  - topic: invitations
    choose: |
      "Dear Lucy, we're going to the lake on Sunday. Would you like to join us? Bring a hat. Love, Mahin"
      Why did Mahin write?
    options: to invite Lucy | to borrow a hat | to say sorry
    answer: to invite Lucy
    why: عبارت `Would you like to` نشانهٔ دعوت است.
  - topic: sentences
    difficulty: 3
    choose: در کدام خبر دربارهٔ خانهٔ تازه، جمله‌ها درست به هم وصل یا از هم جدا شده‌اند؟
    options: We moved. The house is nice. | We moved last week, the house is nice. | We moved the house it is nice.
    answer: We moved. The house is nice.
    why: میان دو جملهٔ کامل نقطه یا حرف ربط لازم است.
  - topic: sentences
    choose: ایراد `The party is at six, don't be late.` در نوشتار معیار چیست؟
    options: دو جمله فقط با ویرگول وصل شده‌اند. | حرف اضافهٔ ساعت غلط است. | فعل جملهٔ اول باید در زمان گذشته باشد.
    answer: دو جمله فقط با ویرگول وصل شده‌اند.
    why: به‌جای ویرگول نقطه بگذارید یا `so` اضافه کنید.
  - topic: sentences
    choose: I wanted to call you, ___ I lost your number.
    options: but | so | or | that
    answer: but
    why: جملهٔ دوم مانع جملهٔ اول است.
  - topic: frame
    difficulty: 1
    fill: Write soon! Best ___, Kiana
    hint: آرزوها
    answer: wishes
    why: پایان دوستانهٔ ایمیل `Best wishes` است.
  - topic: frame
    difficulty: 1
    fill: Hi Omar, thanks ___ the lovely photos.
    answer: for
    why: دلیل تشکر با `for` می‌آید.
  - topic: frame
    fill: Dear Julia, I ___ your family is well.
    hint: امیدوارم
    answer: hope
    why: احوال‌پرسی کوتاه با `I hope` است.
  - topic: invitations
    fill: ___ you like to play tennis this afternoon?
    hint: دعوت مؤدبانه
    answer: Would
    why: دعوت با `Would you like to` است.
  - topic: invitations
    fill: Can you come? Please let me ___ by Wednesday.
    answer: know
    why: «خبرم کن» `let me know` است.
  - topic: invitations
    fill: I'm busy in the morning. How ___ four o'clock?
    hint: پیشنهاد زمان دیگر
    answer: about
    why: پیشنهاد با `How about` می‌آید.
  - topic: sentences
    fill: Our street is hard to find, ___ I'm sending you a map.
    hint: حرف ربط نتیجه
    answer: (so|and so)
    why: فرستادن نقشه نتیجهٔ جملهٔ اول است.
  - topic: sentences
    fill: I'll be a little late ___ I have a meeting.
    hint: حرف ربط دلیل
    answer: (because|as|since)
    why: دلیل با `because` وصل می‌شود.
  - topic: sentences
    difficulty: 3
    fill: I have a new teacher. ___ is from Canada, and I like her.
    hint: ضمیر جاافتاده؛ به حرف بزرگ و کوچک دقت کنید.
    answer: She
    exact: true
    why: جملهٔ تازه فاعل و حرف بزرگ می‌خواهد.
  - topic: frame
    difficulty: 1
    translate: ممنون بابت نامه‌ات.
    answer: (Thanks|Thank you|Thanks a lot|Many thanks|Thank you very much) <for> (your|the) letter.
    why: «بابتِ» پس از تشکر `for` است.
  - topic: frame
    translate: امیدوارم خوشحال باشی.
    answer: I <hope> you (are|will be) happy.
    why: پس از `I hope` جملهٔ کامل می‌آید.
  - topic: invitations
    translate: دوست داری به مهمانی من بیایی؟
    hint: دعوت مؤدبانه، با `like`
    answer: <Would you like to> (come to|join) my party?
    wrong: |
      Do you like to come to my party? = دعوت با `Would` است؛ `Do you like` از علاقهٔ کلی می‌پرسد.
    why: دعوت با `Would you like to` ساخته می‌شود.
  - topic: invitations
    translate: متأسفم، ولی نمی‌توانم بمانم.
    answer:
      - (I am sorry|Sorry|I am afraid), (but|) I <can't stay>.
      - (I am sorry|Sorry|I am afraid), (but|) I <(am not able|am unable|will not be able) to stay>.
    why: ردِ مؤدبانه با عذرخواهی شروع می‌شود.
  - topic: invitations
    difficulty: 3
    translate: لطفاً فردا خبرم کن.
    answer:
      - Please <(let me know|tell me)> tomorrow.
      - <(Let me know|Tell me)> tomorrow, please.
    why: «خبرم کن» `let me know` است.
  - topic: sentences
    difficulty: 3
    translate: بیمارم، نمی‌توانم بیایم.
    hint: دو جمله را با حرف ربط وصل کنید.
    answer:
      - I am (sick|ill), <(so|and|and so)> I can't come.
      - I can't come <(because|as|since)> I am (sick|ill).
      - <(Because|As|Since)> I am (sick|ill), I can't come.
    why: ویرگول فارسی اینجا حرف ربط می‌خواهد.
  - topic: sentences
    translate: خانه‌مان کوچک است، ولی یک باغ داریم.
    answer: Our (house|home) is small, <but> we (have|have got) a (garden|yard).
    why: دو جملهٔ مخالف با `but` وصل می‌شوند.
  - topic: sentences
    difficulty: 3
    translate: من کیک درست می‌کنم، تو میوه بیاور.
    hint: دو جمله را با حرف ربط وصل کنید؛ اولی تصمیم همین لحظه است.
    answer: I will (make|bake) (a|the|) cake, <(and|so)> (you|you can|) bring (the|some|) fruit.
    why: دو جملهٔ هم‌پایه با `and` وصل می‌شوند.
  - topic: invitations
    write: ایمیل کوتاهی بنویسید که با `Hi` یا `Dear` شروع شود، دوستی را با `Would you like to` دعوت کند و روز هفته را بگوید.
    needs: |
      (hi|dear) WORD = سلام و نام
      would you like to VERB = دعوت با فعل ساده
      (Saturday|Sunday|Monday|Tuesday|Wednesday|Thursday|Friday) = روز هفته
    min_words: 10
    answer:
      - Hi Sara, would you like to have dinner with me on Thursday?
      - Dear Tom, I am free on Sunday. Would you like to visit the museum?
    why: دعوت خوب زمان روشن دارد.
  - topic: sentences
    write: دعوت دوستتان را با `sorry` و `can't` رد کنید و دلیل را با `because` به جمله وصل کنید.
    needs: |
      sorry = عذرخواهی
      (can not|cannot) = نتوانستن
      because WORD = دلیل با `because`
    min_words: 8
    answer:
      - I'm sorry, but I can't come because I have an exam.
      - Sorry, I can't join you because my son is ill.
    why: دلیل را با حرف ربط بیاورید، نه فقط با ویرگول.
  - topic: frame
    write: در پاسخ یک دعوت، با `for` تشکر کنید، با `love to` بپذیرید و با `See you` یا `Best wishes` تمام کنید.
    needs: |
      (thanks|thank you) ... for = تشکر با `for`
      (would|would really) love to = پذیرفتن دعوت
      (see you|best wishes) = پایان دوستانه
    min_words: 10
    answer:
      - Thanks for the invitation. I'd love to come. See you on Friday!
      - Hi Ali, thank you for asking me. I would love to join you. Best wishes, Sina
    why: تشکر، پاسخ روشن و خداحافظی سه بخش این ایمیل‌اند.
