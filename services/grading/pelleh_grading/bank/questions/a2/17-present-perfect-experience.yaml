questions:
  - topic: participles
    difficulty: 1
    choose: My grandmother ___ visited twelve countries.
    options: has | have | is | does
    answer: has
    why: سوم‌شخص مفرد `has` می‌گیرد.
  - topic: participles
    choose: We have ___ this play three times.
    options: seen | saw | see | seeing
    answer: seen
    why: پس از `have` قسمت سوم می‌آید.
  - topic: participles
    choose: Kourosh has ___ in a very small plane.
    options: flown | flew | fly | flying
    answer: flown
    why: قسمت سوم `fly` می‌شود `flown`.
  - topic: ever-never
    difficulty: 1
    choose: ___ you ever lost your passport?
    options: Have | Has | Do | Are
    answer: Have
    why: پرسش از تجربه با `Have you ever` است.
  - topic: ever-never
    choose: This is my first time on a horse. I have ___ tried it before.
    options: never | ever | not never | no
    answer: never
    why: نداشتن تجربه با `never` گفته می‌شود.
  - topic: ever-never
    choose: Has Neda ever lived alone? No, she ___.
    options: hasn't | doesn't | haven't | isn't
    answer: hasn't
    why: پاسخ کوتاه `has` را تکرار می‌کند.
  - topic: ever-never
    difficulty: 3
    choose: Have you ever ___ to Kerman?
    options: been | went | be | was
    answer: been
    why: تجربهٔ سفر با `been to` می‌آید.
  - topic: details
    difficulty: 3
    choose: I ___ my first job in 2015.
    options: started | have started | has started | am started
    answer: started
    why: با سال مشخص گذشتهٔ ساده می‌آید.
  - topic: details
    difficulty: 3
    choose: Mani has been to Greece ___.
    options: twice | last summer | a year ago | in 2020
    answer: twice
    why: حال کامل با زمان تمام‌شده نمی‌آید.
  - topic: details
    choose: می‌خواهید بدانید دوستتان در عمرش شتر دیده است یا نه. چه می‌پرسید؟
    options: Have you ever seen a camel? | Did you see a camel yesterday? | Are you seeing a camel?
    answer: Have you ever seen a camel?
    why: پرسش از کل زندگی حال کامل می‌خواهد.
  - topic: participles
    difficulty: 1
    fill: I have ___ in three different cities.
    hint: قسمت سوم `live`
    answer: lived
    why: قسمت سوم فعل باقاعده `-ed` دارد.
  - topic: participles
    fill: The kids have ___ Chinese food many times.
    hint: قسمت سوم `eat`
    answer: eaten
    why: قسمت سوم این فعل `-en` دارد.
  - topic: participles
    fill: Our school has ___ the cup twice.
    hint: قسمت سوم `win`
    answer: won
    why: حرف `i` به `o` تبدیل می‌شود.
  - topic: participles
    difficulty: 3
    fill: My uncle has ___ across the desert.
    hint: قسمت سوم `drive`
    answer: driven
    why: قسمت سوم این فعل به `-en` ختم می‌شود.
  - topic: ever-never
    difficulty: 1
    fill: Has your father ___ worked abroad?
    hint: تا حالا
    answer: ever
    why: «تا حالا» در پرسش `ever` است.
  - topic: ever-never
    fill: Have you ever made bread? No, I ___.
    answer: (haven't|never have)
    why: پاسخ کوتاه منفی `haven't` است.
  - topic: ever-never
    difficulty: 1
    fill: Tara has ___ been late for class.
    hint: هیچ‌وقت
    answer: never
    why: واژهٔ `never` پس از `has` می‌آید.
  - topic: details
    fill: I've been to Paris. I ___ there two years ago.
    hint: شکل درست `go`
    answer: went
    why: جزئیاتِ زمان‌دار گذشتهٔ ساده است.
  - topic: details
    difficulty: 3
    fill: You've met the president? When ___ you meet him?
    hint: فعل کمکی
    answer: did
    why: پرسش از زمان دقیق با گذشتهٔ ساده است.
  - topic: participles
    difficulty: 1
    translate: من این کتاب را دیده‌ام.
    answer: I <have seen> this book (before|).
    why: «دیده‌ام» می‌شود `have seen`.
  - topic: participles
    translate: او پنج داستان نوشته است.
    answer: (He|She) <has written> five stories.
    why: با «او» `has` و قسمت سوم می‌آید.
  - topic: participles
    translate: ما در یک رستوران کار کرده‌ایم.
    answer: We <have worked> (in|at|for) a restaurant (|before).
    why: تجربهٔ کاری با حال کامل گفته می‌شود.
  - topic: ever-never
    translate: تا حالا به ایتالیا رفته‌اید؟
    answer:
      - <Have you> (ever|) <(been|gone|traveled)> to Italy (|before)?
      - <Have you> (ever|) <visited> Italy (before|)?
    why: تجربهٔ سفر را با `Have you ever been to` می‌پرسیم.
  - topic: ever-never
    translate: هیچ‌وقت ماهی نخورده‌ام.
    answer:
      - I <have never (eaten|had|tried)> (|any) fish (|before).
      - I <haven't ever (eaten|had|tried)> fish.
    why: واژهٔ `never` تنها نفی جمله است.
  - topic: ever-never
    difficulty: 3
    translate: آیا او تا حالا برف دیده است؟
    answer: <Has> (he|she) (ever|) <seen> (|the) snow (|before)?
    why: در پرسش، `has` پیش از فاعل می‌آید.
  - topic: details
    translate: هفتهٔ پیش او را ملاقات کردم.
    answer:
      - I <(met|visited|saw)> (him|her) (last week|a week ago).
      - (Last week|A week ago) I <(met|visited|saw)> (him|her).
    why: با `last week` گذشتهٔ ساده می‌آید.
  - topic: details
    translate: آن‌ها سه بار به شیراز رفته‌اند.
    answer:
      - They <have (been|gone|traveled)> to Shiraz three times.
      - They <have visited> Shiraz three times.
    why: تعداد تجربه‌ها با حال کامل می‌آید.
  - topic: ever-never
    write: با `Have you ever` و یکی از فعل‌های `eat`، `try` یا `cook` دربارهٔ تجربهٔ یک غذا سؤال کنید.
    needs: |
      have you ever (eaten|tried|cooked) WORD = پرسش با قسمت سوم فعل و نام غذا
    min_words: 5
    answer:
      - Have you ever eaten Persian rice?
      - Have you ever tried fish soup?
    why: پس از `ever` قسمت سوم می‌آید.
  - topic: ever-never
    write: با `I have never` کاری را بگویید که در عمرتان نکرده‌اید.
    needs: |
      I have never VERB_PP = عبارت `I have never` و قسمت سوم فعل
    min_words: 5
    answer:
      - I have never been to Africa.
      - I've never played the piano.
    why: پس از `never` فعل دوباره منفی نمی‌شود.
  - topic: details
    write: با `been to` بگویید به کدام شهر سفر کرده‌اید و در جملهٔ دوم با گذشتهٔ `go` بگویید کی رفتید.
    needs: |
      have ... been to WORD = تجربه با `have been to`
      went = جزئیات با گذشتهٔ `go`
    min_words: 9
    answer:
      - I have been to Yazd. I went there last year.
      - I've been to Istanbul. We went in 2022.
    why: تجربه حال کامل است و زمانش گذشتهٔ ساده.
