title: اگر جای شما بودم
stage: شرط، احتمال و ادب
objective: می‌توانم با شرطی نوع دوم از موقعیت‌های خیالی حرف بزنم و با `If I were you` پیشنهاد بدهم.
topics:
  form: گذشتهٔ ساده در شرط و `would` در نتیجه
  advice: پیشنهاد و پرسش خیالی
  real-or-unreal: شرط واقعی یا خیالی
skills: [grammar, speaking]
goals: [everyday, study]
methods:
  - kind: contrast
    explanation: |
      در «اگر پول **داشتم**، خانه **می‌خریدم**» فعل‌ها گذشته‌اند، ولی حرف از امروز است: الان پول ندارم. انگلیسی هم برای خیال سراغ گذشته می‌رود. شرط را با گذشتهٔ ساده و نتیجه را با `would` و فعل ساده بگویید: `If I had money, I would buy a house`.

      فرق دو زبان این‌جاست: فارسی می‌تواند هر دو فعل را یک‌شکل بیاورد، مثل «اگر می‌آمد، می‌دید». انگلیسی دو شکل جدا می‌خواهد و `would` را فقط در نتیجه می‌گذارد.

      برای انتخاب ساخت، به فارسیِ جمله گوش بدهید:

      - «اگر داشته باشم، می‌خرم» واقعاً ممکن است: حال ساده و `will`.
      - «اگر داشتم، می‌خریدم» خیال است: گذشتهٔ ساده و `would`.

      «می‌توانستم» در نتیجه `could` می‌شود و منفیِ نتیجه `wouldn't` است. در شرط خیالی، `were` با همهٔ فاعل‌ها می‌آید، هرچند در گفتار `was` را هم می‌شنوید. «اگر جای شما بودم» واژه‌ای برای «جا» لازم ندارد: `If I were you`. «چه کار می‌کردید اگر…» هم می‌شود `What would you do if`.
    examples: |
      If I had money, I would buy a house. = اگر پول داشتم، خانه می‌خریدم.
      If she lived closer, we would meet more often. = اگر نزدیک‌تر زندگی می‌کرد، بیشتر همدیگر را می‌دیدیم.
      If I were you, I would ~apologize/apologise~. = اگر جای شما بودم، عذرخواهی می‌کردم.
      If he spoke German, he could work in Berlin. = اگر آلمانی بلد بود، می‌توانست در برلین کار کند.
      I wouldn't ask if it weren't important. = اگر مهم نبود، نمی‌پرسیدم.
      What would you do if you saw a snake? = اگر مار می‌دیدید چه می‌کردید؟
    practice:
      - fill: If we ___ a garden, we would grow roses.
        hint: شکل درست `have`
        answer: had
        why: شرط خیالی گذشتهٔ ساده است.
      - choose: If Ali ate less, he ___ better.
        options: would feel | will feel | feels
        answer: would feel
        why: نتیجهٔ خیالی `would` می‌گیرد.
      - choose: If you ___ me tonight, I will answer.
        options: call | called | would call
        answer: call
        why: "`will` نشان می‌دهد که شرط واقعی است."
      - translate: اگر جای تو بودم، می‌ماندم.
        answer:
          - If I (were|was) you, I <would stay>.
          - I <would stay> if I (were|was) you.
        why: پیشنهاد با `would` می‌آید.
    summary: «اگر داشتم، می‌خریدم» یعنی `if` با گذشتهٔ ساده و نتیجه با `would`. برای پیشنهاد بگویید `If I were you`.
  - kind: discovery
    passage: |
      Tina: What would you do if you had a year off? = تینا: اگر یک سال مرخصی داشتی چه می‌کردی؟
      Amir: I would sail around the world. But I only have a week. = امیر: با قایق دور دنیا می‌گشتم. ولی فقط یک هفته دارم.
      Tina: If I were you, I would go to Qeshm. = تینا: اگر جای تو بودم، به قشم می‌رفتم.
      Amir: Good idea. If I find a cheap ticket, I will go. = امیر: فکر خوبی است. اگر بلیت ارزان پیدا کنم، می‌روم.
      Tina: If I didn't have exams, I could come too. = تینا: اگر امتحان نداشتم، من هم می‌توانستم بیایم.
    explanation: |
      آیا امیر یک سال مرخصی دارد؟ نه. پس `had` در پرسش تینا گذشته را نشان نمی‌دهد؛ نشان می‌دهد که حرف از **خیال** است. پاسخ امیر هم با `would` و فعل ساده آمده، چون سفر دور دنیا فقط در ذهن اوست.

      حالا جملهٔ بلیت را پیدا کنید. چرا امیر ناگهان `find` و `will` می‌گوید؟ چون پیدا کردن بلیت واقعاً ممکن است. هر دو نوع شرط می‌توانند دربارهٔ امروز یا آینده باشند؛ فرقشان در فاصله از واقعیت است. جفت‌ها را به هم نزنید: حال با `will` و گذشته با `would`.

      جملهٔ آخر را وارونه بخوانید: تینا امتحان **دارد** و **نمی‌تواند** بیاید. شرط خیالی عکس واقعیت را می‌گوید و `could` در آن یعنی «می‌توانستم».

      یک چیز عجیب هم هست: `I were`. در دنیای خیال، `were` با همهٔ فاعل‌ها می‌آید و `If I were you` راه دوستانهٔ پیشنهاد دادن است. در پایان نگاه کنید که در هیچ خطی `would` داخل بخش شرط نیامده است.
    examples: |
      If I could fly, I would visit you every day. = اگر می‌توانستم پرواز کنم، هر روز به دیدنت می‌آمدم.
      If the city were smaller, life would be easier. = اگر شهر کوچک‌تر بود، زندگی آسان‌تر بود.
      If I were you, I wouldn't lend him the car. = اگر جای تو بودم، ماشین را به او قرض نمی‌دادم.
      Where would you go if you had a boat? = اگر قایق داشتی کجا می‌رفتی؟
      We could hear the birds if the road weren't so noisy. = اگر خیابان این‌قدر پرسروصدا نبود، می‌توانستیم صدای پرنده‌ها را بشنویم.
      She would be bored if she didn't work. = اگر کار نمی‌کرد، حوصله‌اش سر می‌رفت.
    practice:
      - choose: If animals ___ talk, what would they say?
        options: could | can | will
        answer: could
        why: حرف زدن حیوان‌ها خیال است.
      - fill: If I were a bird, I ___ live by the sea.
        hint: فعل کمکیِ نتیجهٔ خیالی
        answer: would
        why: نتیجهٔ خیالی با `would` است.
      - fill: If Amir ___ a big prize, he would stop working.
        hint: شکل درست `win`
        answer: won
        why: خیال با فعل گذشته می‌آید.
      - translate: اگر می‌توانستم، می‌آمدم.
        hint: دربارهٔ امروز
        answer:
          - If I <could>, I <would> come.
          - I <would> come if I <could>.
        why: در واقعیت نمی‌توانم بیایم.
    summary: فعل گذشته پس از `if` فاصله از واقعیت را نشان می‌دهد و نتیجه‌اش با `would` یا `could` می‌آید.
mistakes: |
  If I would know, I would tell you. = If I knew, I would tell you. = در «اگر می‌دانستم، می‌گفتم» هر دو فعل فارسی یک‌شکل‌اند.
  If I had a car, I drove to work. = If I had a car, I would drive to work. = فعل نتیجه در فارسی گذشته است و `would` جا می‌افتد.
  If I were your place, I would go. = If I were you, I would go. = «جای شما» واژه‌به‌واژه ترجمه شده است.
flashcards: |
  if I were you = اگر جای شما بودم = If I were you, I would rest.
  imagine = تصور کردن = Imagine a world without cars.
  afford = از پس هزینه برآمدن = I would go if I could afford it.
  millionaire = میلیونر = If she were a millionaire, she would build a school.
  dream job = شغل رؤیایی = What would your dream job be?
  charity = خیریه = I would give half to charity.
  take a risk = خطر کردن = I wouldn't take a risk like that.
  invisible = نامرئی = It would be fun to be invisible.
  quit = ترک کردن، دست کشیدن = He would quit if he could.
  spare time = وقت آزاد = I would paint if I had more spare time.
