questions:
  - topic: form
    difficulty: 1
    choose: At eight last night, we ___ watching the news.
    options: were | was | had | are
    answer: were
    why: با `we` فعل `were` می‌آید.
  - topic: form
    difficulty: 1
    choose: I saw Pedram in the park. He was ___ a sandwich.
    options: eating | eat | ate | eats
    answer: eating
    why: پس از `was` فعل `-ing` می‌گیرد.
  - topic: form
    choose: What ___ at midnight?
    options: were they doing | they were doing | did they doing | was they doing
    answer: were they doing
    why: در پرسش، `were` پیش از فاعل می‌آید.
  - topic: form
    choose: Sorry, what did you say? I ___ listening.
    options: wasn't | didn't | weren't | hadn't
    answer: wasn't
    why: نفی این زمان با `wasn't` است.
  - topic: interruption
    choose: Azar was running when she ___ her ring.
    options: lost | was lose | loses | losing
    answer: lost
    why: اتفاق کوتاه گذشتهٔ ساده است.
  - topic: interruption
    difficulty: 3
    choose: I didn't hear the door because I ___ a shower at that moment.
    options: was taking | am taking | had taking | take
    answer: was taking
    why: دوش گرفتن در آن لحظه در جریان بود.
  - topic: interruption
    difficulty: 3
    choose: در جملهٔ `When Ali arrived, we were having tea.` کدام کار زودتر شروع شد؟
    options: چای خوردن | رسیدن علی | هر دو در یک لحظه
    answer: چای خوردن
    why: کار استمراری پیش از اتفاق شروع شده بود.
  - topic: interruption
    difficulty: 3
    choose: The teacher asked a question, and I ___ the answer.
    options: knew | was knowing | were knowing | knowing
    answer: knew
    why: دانستن حالت است و استمراری نمی‌شود.
  - topic: linking
    choose: I was leaving the house ___ it began to snow.
    options: when | that | what | where
    answer: when
    why: «که» زمانی `when` است.
  - topic: linking
    choose: ___ Dad was driving, the children were singing.
    options: While | That | What | Ago
    answer: While
    why: دو کار هم‌زمان با `while` وصل می‌شوند.
  - topic: form
    difficulty: 1
    fill: At six yesterday morning, Sanaz ___ still sleeping.
    answer: was
    why: فاعل مفرد `was` می‌گیرد.
  - topic: form
    difficulty: 1
    fill: The birds were ___ in the trees.
    hint: شکل درست `sing`
    answer: singing
    why: پس از `were` فعل `-ing` می‌گیرد.
  - topic: form
    fill: ___ you wearing a helmet when you fell?
    answer: (Were|Weren't)
    why: با `you` پرسش با `Were` شروع می‌شود.
  - topic: form
    fill: Was the computer working? No, it ___.
    answer: wasn't
    why: پاسخ کوتاه `was` را تکرار می‌کند.
  - topic: interruption
    fill: The girls ___ chess when the teacher came in.
    hint: داشتند بازی می‌کردند
    answer: were playing
    why: کار در جریان با `were` و `-ing` می‌آید.
  - topic: interruption
    fill: While he was skiing, he fell and ___ his leg.
    hint: شکل درست `break`
    answer: broke
    why: شکستن اتفاقی کوتاه است.
  - topic: interruption
    difficulty: 3
    fill: I ___ to work when I saw the accident.
    hint: شکل درست `drive` برای کارِ در جریان
    answer: was driving
    why: رانندگی زمینهٔ اتفاق است.
  - topic: linking
    fill: Nima was painting the door ___ the cat jumped on him.
    hint: که
    answer: when
    why: اتفاق کوتاه پس از `when` می‌آید.
  - topic: linking
    fill: Someone took my bag ___ I was swimming.
    hint: در مدتی که
    answer: (while|when|as)
    why: پیش از کار ادامه‌دار `while` می‌آید.
  - topic: form
    difficulty: 1
    translate: داشتم درس می‌خواندم.
    answer: I <was studying>.
    why: «داشتم» با `was` و `-ing` گفته می‌شود.
  - topic: form
    translate: بچه‌ها داشتند می‌دویدند.
    answer: (The|) (children|kids) <were running>.
    why: فاعل جمع `were` می‌گیرد.
  - topic: form
    translate: داشتید کجا می‌رفتید؟
    answer:
      - Where <were you going> (|to)?
      - Where <were you heading>?
    why: در پرسش `were` پیش از `you` می‌آید.
  - topic: interruption
    translate: داشتم تلویزیون تماشا می‌کردم که علی آمد.
    answer:
      - I <was watching> (TV|television) when Ali (came|arrived|came in).
      - When Ali (came|arrived|came in), I <was watching> (TV|television).
      - <(While|When|As)> I was watching (TV|television), Ali (came|arrived|came in).
    why: کار طولانی استمراری است و آمدن ساده.
  - topic: interruption
    difficulty: 3
    translate: وقتی بیدار شدم، داشت برف می‌آمد.
    answer:
      - When I (woke up|woke|got up), it <was snowing>.
      - It <was snowing> when I (woke up|woke|got up).
    why: برف از پیش در جریان بود.
  - topic: linking
    translate: داشتیم بازی می‌کردیم که باران شروع شد.
    answer:
      - We were playing <when> the rain (started|began).
      - We were playing <when> it (started|began) (to rain|raining).
      - <(While|When|As)> we were playing, the rain (started|began).
      - <(While|When|As)> we were playing, it (started|began) (to rain|raining).
      - It (started|began) (to rain|raining) <(while|when|as)> we were playing.
      - The rain (started|began) <(while|when|as)> we were playing.
    why: «که» اینجا `when` است.
  - topic: linking
    difficulty: 3
    translate: در مدتی که داشتم کار می‌کردم، او داشت کتاب می‌خواند.
    answer:
      - <(While|When|As)> I was working, (he|she) was reading (a book|books|).
      - (He|She) was reading (a book|books|) <(while|when|as)> I was working.
    why: دو کار هم‌زمان هر دو استمراری‌اند.
  - topic: linking
    translate: داشت می‌دوید که افتاد.
    answer:
      - (He|She) was running <when> (he|she) fell (down|over|).
      - (He|She) fell (down|over|) <(while|when|as)> (he was|she was|) running.
      - <(While|When|As)> (he|she) was running, (he|she) fell (down|over|).
    why: جملهٔ پس از `when` هم فاعل می‌خواهد.
  - topic: form
    write: با گذشتهٔ استمراری و `last night` بگویید دیشب ساعت نه داشتید چه می‌کردید.
    needs: |
      (was|were) ... VERB_ING = فعل `was` یا `were` و فعل `-ing`
      last night = عبارت `last night`
    min_words: 6
    answer:
      - I was washing the dishes at nine last night.
      - At nine last night we were having dinner.
    why: کارِ در جریان در یک ساعت معین استمراری است.
  - topic: interruption
    write: با گذشتهٔ استمراری و `when` بگویید داشتید چه می‌کردید که تلفن (`phone`) زنگ زد.
    needs: |
      (was|were) VERB_ING = کار در جریان
      when ... phone (rang|started|began|suddenly rang) = اتفاق کوتاه با `when` و گذشتهٔ `ring`
    min_words: 7
    answer:
      - I was making lunch when the phone rang.
      - When my phone rang, I was sleeping.
    why: زنگ تلفن کار در جریان را قطع کرده است.
  - topic: linking
    write: با `while` و دو فعل در گذشتهٔ استمراری بگویید شما و یکی از اعضای خانواده هم‌زمان چه می‌کردید.
    needs: |
      while = واژهٔ `while`
      (was|were) VERB_ING ... (was|were) VERB_ING = دو فعل در گذشتهٔ استمراری
    min_words: 7
    answer:
      - While I was cleaning, my brother was cooking.
      - My mother was reading while I was writing.
    why: هر دو کار ادامه داشتند.
