title: کسی، چیزی، هیچ‌جا
stage: زندگی روزمره
objective: می‌توانم واژه‌هایی مثل `someone`، `anything` و `nowhere` را درست انتخاب کنم و جمله را فقط یک بار منفی کنم.
topics:
  some-any: واژه‌های `some-` و `any-`
  one-negative: فقط یک نفی در جمله
  every: واژه‌های `every-` و فعل مفرد
skills: "[grammar]"
goals: "[everyday, study]"
methods:
  - kind: rule
    explanation: |
      این واژه‌ها دو تکه دارند. تکهٔ دوم موضوع را می‌گوید: `-one` یا `-body` برای آدم، `-thing` برای چیز و `-where` برای جا. تکهٔ اول را نوع جمله تعیین می‌کند: `some-` در جملهٔ مثبت، و `any-` در جملهٔ منفی و بیشتر پرسش‌ها.

      پس `someone` یعنی «کسی»، `something` «چیزی» و `somewhere` «جایی». در تعارف هم `some-` رایج است: `Would you like something?`

      تکهٔ `no-` خودش منفی است: `nobody`، `nothing`، `nowhere` و `no one` که جدا نوشته می‌شود. جملهٔ انگلیسیِ معیار فقط **یک** نفی می‌پذیرد. بنابراین «هیچ‌چیز نخریدم» دو ترجمه دارد: `I didn't buy anything` یا `I bought nothing`. اگر «هیچ‌کس» فاعل باشد، فقط راه دوم باز است: `Nobody called`. پس از `never` هم `any-` بیاورید.

      تکهٔ `every-` یعنی «همه»: `everyone`، `everything` و `everywhere`. همهٔ این واژه‌ها، حتی `everyone`، فعل **مفرد** می‌گیرند و صفت بعد از آن‌ها می‌آید: `something new`.
    examples: |
      Someone is at the door. = کسی دم در است.
      I didn't buy anything. = چیزی نخریدم.
      Is anybody home? = کسی خانه هست؟
      Nobody called. = هیچ‌کس زنگ نزد.
      Let's go somewhere quiet. = بیایید به یک جای ساکت برویم.
      Everyone likes her. = همه او را دوست دارند.
    practice:
      - choose: I don't need ___.
        options: anything | nothing | anywhere
        answer: anything
        why: فعل منفی است و نفی دوم نمی‌خواهد.
      - fill: There is ___ in my shoe.
        hint: چیزی
        answer: something
        why: جمله مثبت است.
      - choose: Everybody ___ hungry.
        options: is | are | be
        answer: is
        why: این واژه فعل مفرد می‌گیرد.
      - translate: هیچ‌کس نخندید.
        answer: <(Nobody|No one)> laughed.
        why: پس از `nobody` فعل مثبت است.
    summary: در جملهٔ مثبت `some-` و در منفی و پرسش `any-` بیاورید. `no-` با فعل مثبت می‌آید.
  - kind: discovery
    passage: |
      Guard: Someone took the painting! Did you see anyone? = نگهبان: کسی تابلو را برده! کسی را دیدید؟
      Cleaner: No, I didn't see anybody, and I heard nothing. = نظافتچی: نه، هیچ‌کس را ندیدم و هیچ‌چیز نشنیدم.
      Guard: I looked everywhere. It is nowhere in this room. = نگهبان: همه‌جا را گشتم. هیچ‌جای این اتاق نیست.
      Cleaner: Nobody knows? Wait, there is something big behind the door! = نظافتچی: هیچ‌کس نمی‌داند؟ صبر کنید، چیز بزرگی پشت در است!
      Guard: That's it! Everything is fine. = نگهبان: خودش است! همه‌چیز روبه‌راه است.
    explanation: |
      معمای تابلو حل شد؛ حالا معمای زبان را حل کنید. در «هیچ‌کس را ندیدم» دو نشانهٔ نفی هست: «هیچ» و «نـ». در جملهٔ انگلیسی چندتاست؟ فقط یکی. نظافتچی یک بار فعل را منفی کرد و `anybody` آورد، و یک بار فعل را مثبت گذاشت و `nothing` آورد.

      وقتی «هیچ‌کس» اول جمله آمد چه شد؟ `Nobody knows` نه `not` دارد و نه `doesn't`. به‌جای `nobody` می‌شود `no one` هم گفت. `never` نیز همان یک نفیِ جمله به حساب می‌آید.

      نگهبان در خط اول دو بار «کسی» گفت. آنجا که خبر داد `someone` آورد و آنجا که پرسید `anyone`. با همین الگو خودتان `something` و `anything` را برای چیزها و `somewhere` و `anywhere` را برای جاها بسازید.

      دو سرنخ دیگر هم در متن هست: صفت `big` بعد از `something` آمده، و فعلِ `everything` مفرد است. `everyone` هم، برخلاف «همه آمدند»، فعل مفرد می‌گیرد.
    examples: |
      I heard something. = چیزی شنیدم.
      Did you touch anything? = به چیزی دست زدید؟
      We didn't go anywhere. = هیچ‌جا نرفتیم.
      He said nothing. = او هیچ‌چیز نگفت.
      No one has the key. = هیچ‌کس کلید ندارد.
      Everybody was surprised. = همه تعجب کردند.
    practice:
      - fill: The guard didn't find ___ in the garden.
        hint: هیچ‌کس
        answer: (anyone|anybody)
        why: با فعل منفی `any-` می‌آید.
      - choose: Nothing ___ last night.
        options: happened | didn't happen | not happened
        answer: happened
        why: فاعل خودش منفی است.
      - fill: The key is ___ in this office.
        hint: یک جایی
        answer: (somewhere|someplace)
        why: جمله مثبت و دربارهٔ مکان است.
      - choose: I saw ___.
        options: something strange | strange something | anything strange
        answer: something strange
        why: صفت پس از `something` می‌آید.
    summary: یا فعل را منفی کنید و `any-` بیاورید، یا فعل را مثبت بگذارید و `no-` بیاورید.
mistakes: |
  I didn't see nobody. = I didn't see anybody. = «هیچ‌کس را ندیدم» دو نشانهٔ نفی دارد.
  Nobody didn't help. = Nobody helped. = در فارسی پس از «هیچ‌کس» فعل منفی می‌آید.
  Everyone are here. = Everyone is here. = «همه» در فارسی فعل جمع می‌گیرد.
flashcards: |
  someone = کسی = Someone left a coat here.
  something = چیزی = I have something for you.
  somewhere = جایی = He lives somewhere near here.
  anyone = کسی (در نفی و پرسش) = Can anyone drive?
  anything = چیزی (در نفی و پرسش) = Don't say anything.
  anywhere = جایی (در نفی و پرسش) = I can't sit anywhere.
  nobody = هیچ‌کس = Nobody is perfect.
  nothing = هیچ‌چیز = Nothing is free.
  nowhere = هیچ‌جا = There is nowhere to park.
  everyone = همه = Everyone had fun.
  everything = همه‌چیز = Thanks for everything.
  everywhere = همه‌جا = There are flowers everywhere.
