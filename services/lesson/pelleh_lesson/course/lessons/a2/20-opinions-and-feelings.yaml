title: موافقم! نظر و احساس
stage: تجربه‌ها و نظرها
objective: می‌توانم نظرم را با یک دلیل بگویم، مؤدبانه موافقت یا مخالفت کنم و صفت‌هایی مثل `bored` و `boring` را از هم جدا کنم.
topics:
  opinions: پرسیدن و گفتن نظر
  agreeing: موافقت و مخالفت
  ed-ing: صفت‌های `-ed` و `-ing`
skills: "[speaking, vocabulary]"
goals: "[everyday, work, study]"
builds_on: a2-12
methods:
  - kind: discovery
    passage: |
      Raha: What do you think of the new series? = رها: نظرت دربارهٔ سریال جدید چیست؟
      Max: In my opinion, it's boring. I was bored after ten minutes. = مکس: به نظر من کسل‌کننده است. بعد از ده دقیقه حوصله‌ام سر رفت.
      Raha: Sorry, I don't agree. I think it's exciting. I'm excited about the next part! = رها: ببخشید، موافق نیستم. به نظرم هیجان‌انگیز است. برای قسمت بعد هیجان دارم!
      Max: But the music is good. Do you agree? = مکس: ولی موسیقی‌اش خوب است. موافقی؟
      Raha: Yes, you're right. I agree with you. = رها: بله، حق با توست. با تو موافقم.
    explanation: |
      مکس دو واژهٔ شبیه به هم گفت. کدام دربارهٔ سریال بود و کدام دربارهٔ خودش؟ `boring` چیزی است که احساس را می‌سازد و `bored` کسی است که آن را حس می‌کند. رها هم با `exciting` و `excited` همین کار را کرد. جفت‌های `tiring` و `tired`، `interesting` و `interested`، و `surprising` و `surprised` هم همین‌طورند.

      حالا سه جمله‌ای را که `agree` دارند پیدا کنید. کنار هیچ‌کدام `am` یا `are` نیست. منفی‌اش `don't` دارد و سؤالش `do`؛ پس `agree` فعل است، مثل `like`. متضادش `disagree` است و شخص با `with` می‌آید. در عوض `right` صفت است و `are` می‌خواهد.

      رها نظر را چطور پرسید؟ با `What`، نه `How`. پاسخ‌ها با `In my opinion` و `I think` شروع شدند، و او پیش از مخالفت یک `Sorry` گذاشت تا تند نباشد. پاسخ کوتاه هم دارید: `I think so` یعنی «فکر کنم بله» و `I don't think so` یعنی «فکر نکنم».
    examples: |
      I agree. = موافقم.
      Max disagrees with Raha. = مکس با رها مخالف است.
      I think the actors are great. = به نظرم بازیگرها عالی‌اند.
      The end was surprising. = پایانش غافلگیرکننده بود.
      We were surprised. = غافلگیر شدیم.
      Is it a true story? I don't think so. = داستانش واقعی است؟ فکر نکنم.
    practice:
      - choose: Raha ___ with Max about the music.
        options: agrees | is agree | agree
        answer: agrees
        why: این واژه فعل است و `-s` می‌گیرد.
      - choose: Max has nothing to do. He feels ___.
        options: bored | boring | bore
        answer: bored
        why: احساس شخص `-ed` دارد.
      - fill: In my ___, the book is better.
        hint: نظر
        answer: (opinion|view)
        why: «به نظر من» `in my opinion` است.
      - fill: The last part was very ___.
        hint: هیجان‌انگیز
        answer: exciting
        why: علت احساس `-ing` دارد.
    summary: واژهٔ `agree` فعل است و `am` نمی‌خواهد. صفت `-ed` احساس را می‌گوید و صفت `-ing` علت آن را.
  - kind: rule
    explanation: |
      برای نظر دادن بگویید `I think` یا `In my opinion`، یک جملهٔ کامل بیاورید و با `because` دلیل بدهید. نظر دیگران را با `What do you think of ...?` بپرسید. پاسخ کوتاه `I think so` یا `I don't think so` است.

      **موافقت:** «موافقم» در فارسی صفت و «هستم» است، ولی `agree` فعل است. پس `I agree`، `she agrees`، `I don't agree` و `Do you agree?` «با» همان `with` است. «حق با شماست» می‌شود `You're right`. برای مخالفت مؤدبانه بگویید `Sorry, I disagree`.

      **احساس:** پسوند `-ing` مثل «کننده» و «انگیز» فارسی است و پسوند `-ed` مثل «شده» و «زده»:

      - `tiring` خسته‌کننده، `tired` خسته
      - `exciting` هیجان‌انگیز، `excited` هیجان‌زده
      - `boring` کسل‌کننده، `bored` بی‌حوصله و کسل
      - `surprising` تعجب‌آور، `surprised` متعجب
      - `interesting` جالب، `interested` علاقه‌مند

      آدم هم می‌تواند `boring` باشد، ولی آن وقت یعنی حوصلهٔ دیگران را سر می‌برد؛ پس دربارهٔ خودتان مراقب باشید!
    examples: |
      I think this plan is good. = به نظرم این برنامه خوب است.
      What do you think of my idea? = نظرتان دربارهٔ ایدهٔ من چیست؟
      My boss doesn't agree. = رئیسم موافق نیست.
      You're right about the price. = دربارهٔ قیمت حق با شماست.
      Long meetings are tiring. = جلسه‌های طولانی خسته‌کننده‌اند.
      The workers are tired. = کارگرها خسته‌اند.
    practice:
      - choose: ___ they agree?
        options: Do | Are | Is
        answer: Do
        why: فعل با `do` سؤالی می‌شود.
      - fill: That's an ___ question.
        hint: جالب
        answer: interesting
        why: سؤال علاقه را برمی‌انگیزد.
      - fill: Is it open? I think ___.
        hint: فکر کنم بله.
        answer: (so|it is)
        why: پاسخ کوتاه با `so` کامل می‌شود.
      - translate: ما مخالفیم.
        answer: We <(disagree|don't agree)>.
        why: مخالفت هم با فعل گفته می‌شود.
    summary: نظر را با `I think` و دلیل بگویید، با فعل `agree` موافقت کنید و احساس خودتان را با صفت `-ed` بیاورید.
mistakes: |
  I am agree. = I agree. = «موافقم» در فارسی فعل «بودن» دارد.
  I am boring in this class. = I am bored in this class. = زبان‌آموز دو صفت هم‌ریشه را یکی می‌گیرد.
  How do you think about it? = What do you think about it? = «چطور فکر می‌کنی» را واژه‌به‌واژه ترجمه کرده‌ایم.
flashcards: |
  in my opinion = به نظر من = In my opinion, it's too big.
  agree with = موافق بودن با = I agree with Dad.
  disagree = مخالف بودن = Friends sometimes disagree.
  You're right. = حق با شماست. = Yes, you're right.
  I don't think so. = فکر نکنم. = Is he in? I don't think so.
  bored = کسل، بی‌حوصله = The kids got bored.
  boring = کسل‌کننده = What a boring day!
  excited = هیجان‌زده = She's excited about the trip.
  exciting = هیجان‌انگیز = It was an exciting race.
  tiring = خسته‌کننده = Driving is tiring.
  surprised = متعجب = You look surprised.
  surprising = تعجب‌آور = That's a surprising answer.
