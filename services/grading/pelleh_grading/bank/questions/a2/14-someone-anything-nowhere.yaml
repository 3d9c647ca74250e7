questions:
  - topic: some-any
    difficulty: 1
    choose: Listen! ___ is singing in the street.
    options: Someone | Anyone | Somewhere | Anything
    answer: Someone
    why: جمله مثبت و دربارهٔ یک آدم است.
  - topic: some-any
    choose: It's very dark. I can't see ___.
    options: anything | nothing | nobody | nowhere
    answer: anything
    why: با فعل منفی `any-` می‌آید.
  - topic: some-any
    choose: Did you go ___ last summer?
    options: anywhere | anything | anyone | everything
    answer: anywhere
    why: رفتن به یک «جا» است.
  - topic: some-any
    difficulty: 3
    choose: I'm thirsty. I want ___.
    options: something cold | cold something | a cold something | cold anything
    answer: something cold
    why: صفت پس از `something` می‌آید.
  - topic: one-negative
    difficulty: 1
    choose: The box is empty. There is ___ in it.
    options: nothing | anything | something | everything
    answer: nothing
    why: فعل مثبت است و نفی را `nothing` می‌رساند.
  - topic: one-negative
    choose: I asked a question, but nobody ___.
    options: answered | didn't answer | not answered | don't answer
    answer: answered
    why: پس از `nobody` فعل مثبت است.
  - topic: one-negative
    choose: ترجمهٔ معیار «با هیچ‌کس حرف نزدم» کدام است؟
    options: I didn't talk to anyone. | I didn't talk to no one. | I talked to anyone.
    answer: I didn't talk to anyone.
    why: جمله دقیقاً یک نفی لازم دارد.
  - topic: one-negative
    difficulty: 3
    choose: My cat never eats ___ in the morning.
    options: anything | nothing | nowhere | nobody
    answer: anything
    why: واژهٔ `never` جمله را منفی کرده است.
  - topic: every
    choose: Everyone in my family ___ two languages.
    options: speaks | speak | are speaking | speaking
    answer: speaks
    why: واژهٔ `everyone` فعل مفرد می‌گیرد.
  - topic: every
    difficulty: 1
    choose: After the party, there were cups and plates ___.
    options: everywhere | everyone | everything | anything
    answer: everywhere
    why: منظور «همه‌جا» است.
  - topic: some-any
    difficulty: 1
    fill: Come here. I want to show you ___.
    hint: چیزی
    answer: something
    why: در جملهٔ مثبت `some-` می‌آید.
  - topic: some-any
    fill: I left my umbrella ___, but I don't remember the place.
    hint: یک جایی
    answer: (somewhere|someplace)
    why: مکان نامعلوم در جملهٔ مثبت `somewhere` است.
  - topic: some-any
    fill: Does ___ here speak Persian?
    hint: کسی
    answer: (anyone|anybody|someone|somebody)
    why: در پرسش معمولاً `anyone` می‌آید.
  - topic: one-negative
    fill: We couldn't find the dog ___.
    hint: هیچ‌جا
    answer: (anywhere|anyplace)
    why: فعل منفی است، پس `nowhere` نمی‌آید.
  - topic: one-negative
    fill: The house is very old, and ___ lives there now.
    hint: هیچ‌کس
    answer: (nobody|no one)
    why: فاعل منفی `nobody` یا `no one` است.
  - topic: one-negative
    fill: Mehdi didn't bring ___ to the picnic.
    hint: هیچ‌چیز
    answer: anything
    why: نفی را `didn't` رسانده است.
  - topic: one-negative
    difficulty: 3
    fill: All the hotels were full. We had ___ to sleep.
    hint: هیچ‌جا
    answer: (nowhere|no place)
    why: فعل مثبت است، پس واژهٔ منفی لازم داریم.
  - topic: every
    fill: Everything in this ~store/shop~ ___ cheap today.
    hint: شکل درست `be` در زمان حال
    answer: is
    why: واژهٔ `everything` مفرد است.
  - topic: every
    difficulty: 1
    fill: Good morning, ___! Please sit down.
    hint: همگی
    answer: (everyone|everybody|all)
    why: «همه» برای آدم‌ها `everyone` است.
  - topic: some-any
    difficulty: 1
    translate: من چیزی پیدا کردم.
    answer: I (found|have found) <something>.
    why: جمله مثبت است.
  - topic: some-any
    translate: کسی دوچرخه‌ام را برداشت.
    answer: <(Someone|Somebody)> (took|has taken|picked up|stole) my (bike|bicycle).
    why: آدم نامعلوم در جملهٔ مثبت `someone` است.
  - topic: some-any
    translate: آیا چیزی خوردید؟
    answer:
      - (Did you eat|Did you have|Have you eaten|Have you had) <(anything|something)>?
      - (Did you have|Have you had) <(anything|something)> to eat?
    why: در پرسش معمولاً `anything` می‌آید.
  - topic: one-negative
    translate: هیچ‌کس نیامد.
    answer:
      - <(Nobody|No one) came>.
      - <(Nobody|No one) has come>.
      - <(Nobody|No one) (showed|turned)> up.
    wrong: |
      Nobody didn't come. = واژهٔ `nobody` خودش منفی است.
    why: پس از فاعل منفی، فعل مثبت می‌ماند.
  - topic: one-negative
    difficulty: 3
    translate: من هیچ‌کس را نمی‌شناسم.
    answer:
      - I <don't know (anyone|anybody)>.
      - I <know (nobody|no one)>.
    why: فقط یکی از دو بخش را منفی کنید.
  - topic: one-negative
    difficulty: 3
    translate: او هیچ‌چیز ننوشت.
    answer:
      - (He|She) <didn't write anything>.
      - (He|She) <wrote nothing>.
    why: جملهٔ انگلیسی یک نفی دارد.
  - topic: every
    translate: همه‌چیز آماده است.
    answer: <Everything is> ready.
    why: «همه‌چیز» `everything` است و فعل مفرد دارد.
  - topic: every
    difficulty: 3
    translate: همه خوشحال‌اند.
    hint: با واژه‌ای که با `every` شروع می‌شود
    answer: <(Everyone|Everybody) is> (happy|glad|pleased).
    why: برخلاف فارسی، فعل مفرد است.
  - topic: one-negative
    write: با `didn't` و یک واژهٔ `any-` بگویید دیروز (`yesterday`) چیزی نخریدید، کسی را ندیدید یا جایی نرفتید.
    needs: |
      did not VERB ... (anything|anyone|anybody|anywhere) = فعل منفی و واژهٔ `any-`
      yesterday = واژهٔ `yesterday`
    min_words: 5
    answer:
      - I didn't meet anyone yesterday.
      - Yesterday I didn't go anywhere.
    why: پس از فعل منفی `any-` می‌آید.
  - topic: every
    write: با `Everyone` یا `Everybody` و فعل `like` یا `love` بگویید همه در خانواده‌تان چه چیزی را دوست دارند.
    needs: |
      (everyone|everybody) ... (likes|loves) WORD = فاعل `Everyone` با فعل مفرد و مفعول
    min_words: 4
    answer:
      - Everyone in my family loves rice.
      - Everybody likes old songs.
    why: این فاعل فعل سوم‌شخص مفرد می‌گیرد.
  - topic: some-any
    write: با `go`، واژهٔ `somewhere` و یک صفت بگویید دوست دارید به چه جور جایی سفر کنید.
    needs: |
      go ... somewhere ... ADJ = فعل `go` و `somewhere` با صفتی پس از آن
    min_words: 5
    answer:
      - I want to go somewhere warm.
      - I would like to go somewhere beautiful.
    why: صفت پس از `somewhere` می‌آید.
