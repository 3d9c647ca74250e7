questions:
  - topic: meaning
    difficulty: 1
    choose: The bus ___, so we all had to walk.
    options: broke down | found out | looked up | threw away
    answer: broke down
    why: "`break down` یعنی خراب شدن."
  - topic: meaning
    choose: The bride was ill, so they ___ the wedding until June.
    options: put off | picked up | looked for | ran out of
    answer: put off
    why: "`put off` یعنی عقب انداختن."
  - topic: meaning
    choose: در `They carried on talking during the lesson` آن‌ها چه کردند؟
    options: به حرف زدن ادامه دادند | از حرف زدن دست کشیدند | حرف زدن را عقب انداختند
    answer: به حرف زدن ادامه دادند
    why: "`carry on` یعنی ادامه دادن."
  - topic: meaning
    difficulty: 3
    choose: I was surprised when I ___ that Omid had a twin.
    options: found out | looked after | gave up | put off
    answer: found out
    why: "`find out` یعنی باخبر شدن."
  - topic: particle
    difficulty: 1
    choose: Nurses look ___ people who are sick.
    options: after | up | off | away
    answer: after
    why: مراقبت کردن `look after` است.
  - topic: particle
    choose: If you don't know the spelling, look it ___ in a dictionary.
    options: up | for | after | off
    answer: up
    why: جست‌وجو در منبع `look up` است.
  - topic: particle
    difficulty: 1
    choose: Chess was too hard for me, and I gave ___ after a month.
    options: up | off | down | on
    answer: up
    why: دست کشیدن `give up` است.
  - topic: word-order
    choose: These pens don't work. Let's ___.
    options: throw them away | throw away them | them throw away | away throw them
    answer: throw them away
    why: ضمیر میان دو تکه می‌آید.
  - topic: word-order
    choose: My ring is missing. I have been ___ all day.
    options: looking for it | looking it for | looking it | for it looking
    answer: looking for it
    why: "`look for` جدا نمی‌شود."
  - topic: word-order
    difficulty: 3
    choose: Do you know my cousins? I really ___.
    options: get along with them | get them along with | get along them with | get with them along
    answer: get along with them
    why: مفعول پس از هر سه تکه می‌آید.
  - topic: meaning
    fill: I couldn't finish the exam because I ___ out of time.
    hint: «وقتم تمام شد»، با فعل عبارتی
    answer: ran
    why: گذشتهٔ `run out of` با `ran` ساخته می‌شود.
  - topic: meaning
    fill: Could you ___ up my jacket from the cleaner's on your way home?
    hint: «رفتن و گرفتن»
    answer: pick
    why: "`pick up` یعنی سر راه گرفتن."
  - topic: meaning
    difficulty: 3
    fill: Behnam has ___ up drinking cola, and he feels much better.
    hint: «کنار گذاشته است»
    answer: given
    why: شکل سوم `give` پس از `has` می‌آید.
  - topic: particle
    difficulty: 1
    fill: We need a bigger home, so we are looking ___ one.
    answer: for
    why: دنبال چیزی گشتن `look for` است.
  - topic: particle
    fill: Call the station and find ___ when the train leaves.
    answer: out
    why: کسب خبر `find out` است.
  - topic: particle
    difficulty: 1
    fill: This old computer breaks ___ every week.
    hint: «خراب می‌شود»
    answer: down
    why: خراب شدن دستگاه `break down` است.
  - topic: particle
    fill: Sorry I stopped you. Please carry ___.
    answer: on
    why: ادامه دادن `carry on` است.
  - topic: word-order
    fill: You must see the dentist. Don't put ___ any longer.
    hint: «آن را عقب نینداز»؛ ضمیر و جزء دوم فعل
    answer: it off
    why: ضمیر پیش از `off` می‌آید.
  - topic: word-order
    fill: The twins are only two, so Grandma looks ___ while I work.
    hint: «مراقب آن‌هاست»؛ ضمیر و جزء دوم فعل را به ترتیب درست بنویسید.
    answer: after them
    why: در `look after` ضمیر آخر می‌آید.
  - topic: meaning
    translate: شیرمان تمام شده است.
    hint: با `We` و فعل عبارتی
    answer: We <(have run|ran|are) out of> milk.
    why: فاعل کسی است که دیگر شیر ندارد.
  - topic: meaning
    translate: ماشینم دیروز خراب شد.
    hint: با فعل عبارتی
    answer:
      - My car <broke down> yesterday.
      - Yesterday my car <broke down>.
    why: فقط `break` گذشته می‌شود.
  - topic: meaning
    translate: آن‌ها جلسه را عقب انداختند.
    hint: با فعل عبارتی
    answer:
      - They <put (off|back)> the meeting.
      - They <put> the meeting <(off|back)>.
      - They <pushed> the meeting <back>.
      - They <pushed back> the meeting.
    why: اسم می‌تواند وسط یا آخر بیاید.
  - topic: particle
    translate: دارم دنبال عینکم می‌گردم.
    answer: I am <(looking|searching) for> my (glasses|eyeglasses|spectacles).
    why: «دنبالِ» این‌جا `for` است.
  - topic: particle
    translate: سارا مراقب پدرش است.
    hint: با `look`
    answer: (Sara|Sarah) <(looks|is looking) after> her (father|dad).
    why: مراقبت با `after` می‌آید.
  - topic: particle
    difficulty: 3
    translate: با برادرم کنار نمی‌آیم.
    hint: با `get`
    answer:
      - I (do not|cannot) <get (along|on)> (|well) with my brother.
      - My brother and I do not <get (along|on)>.
    why: «کنار آمدن با» `get along with` است.
  - topic: word-order
    translate: لطفاً آن را دور نینداز.
    answer:
      - Please do not <throw (it|that) (away|out)>.
      - Do not <throw (it|that) (away|out)>, please.
    why: ضمیر وسط فعل عبارتی می‌نشیند.
  - topic: word-order
    difficulty: 3
    translate: پدرم دنبال ما خواهد آمد.
    hint: با `pick`
    answer: My (father|dad) (will|is going to) (|come and|come to) <pick us up>.
    why: "`us` میان `pick` و `up` می‌آید."
  - topic: meaning
    write: با فعل عبارتیِ «کنار گذاشتن» (با `give`) از عادتی بنویسید که ترک کرده‌اید یا می‌خواهید ترک کنید.
    needs: |
      (give|gave|given|giving) ... up = فعل `give up`
    min_words: 5
    answer:
      - I gave up eating fast food.
      - I want to give up coffee.
    why: پس از `give up` اسم یا فعل `ing`دار می‌آید.
  - topic: particle
    write: به سفر می‌روید. با `Could you` و فعل عبارتیِ «مراقبت کردن» از همسایه بخواهید مراقب چیزی باشد.
    needs: |
      could you ... look after WORD = درخواست با `look after` و مفعول
    min_words: 6
    answer:
      - Could you look after my plants?
      - Could you please look after our bird this week?
    why: مفعول پس از `after` می‌آید.
  - topic: word-order
    write: دوستتان معنای واژه‌ای را نمی‌داند. با فعل عبارتیِ «جست‌وجو کردن» و ضمیر `it` به او پیشنهادی بدهید.
    needs: |
      (look|looking|looked) it up = فعل عبارتی با ضمیر در جای درست
    min_words: 5
    answer:
      - You can look it up online.
      - Why don't you look it up?
    why: "`it` پیش از `up` می‌آید."
