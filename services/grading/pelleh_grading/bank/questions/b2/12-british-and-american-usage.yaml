questions:
  - topic: verbs
    difficulty: 1
    choose: کدام جمله نشان می‌دهد گوینده احتمالاً آمریکایی است؟
    options: It has gotten dark. | It is getting dark. | It was getting dark. | It gets dark early.
    answer: It has gotten dark.
    why: شکل `gotten` ویژهٔ آمریکای شمالی است.
  - topic: verbs
    choose: کدام جمله در بریتانیا عادی است، ولی ویراستار آمریکایی آن را عوض می‌کند؟
    options: The committee have voted. | The members have all voted. | The chairman has voted.
    answer: The committee have voted.
    why: اسم گروهی در آمریکا معمولاً فعل مفرد می‌گیرد.
  - topic: verbs
    choose: An American asks, "Did the mail come yet?" A British speaker would usually ask, "___ yet?"
    options: Has the post come | Does the post come | Had the post came | Is the post come
    answer: Has the post come
    why: در بریتانیا `yet` معمولاً با حال کامل می‌آید.
  - topic: verbs
    difficulty: 3
    choose: در کدام جمله حتی یک آمریکایی هم نمی‌تواند `got` را با `gotten` عوض کند و معنا را نگه دارد؟
    options: I've got blue eyes. | I've got better at chess. | I've got used to the noise.
    answer: I've got blue eyes.
    why: در معنای «داشتن» `gotten` نمی‌آید.
  - topic: phrases
    choose: A sign in Texas says "Closed Sunday through Tuesday". When does the place open again?
    options: Wednesday | Tuesday | Monday | Sunday
    answer: Wednesday
    why: واژهٔ `through` خود سه‌شنبه را هم شامل می‌شود.
  - topic: phrases
    difficulty: 1
    choose: Your New York friend says, "It's twenty after four." What time is it?
    options: 4:20 | 3:40 | 4:40 | 8:04
    answer: "4:20"
    why: در ساعت، `after` همان `past` است.
  - topic: phrases
    choose: A woman in Leeds says, "My son is in hospital." What does she mean?
    options: He is a patient. | He works as a doctor. | He is visiting a friend.
    answer: He is a patient.
    why: این عبارت بدون `the` یعنی بستری است.
  - topic: confusion
    choose: A letter from a US college gives your interview date as 05/11. When is it?
    options: May 11 | November 5 | May 5 | November 11
    answer: May 11
    why: در آمریکا ماه اول می‌آید.
  - topic: confusion
    difficulty: 3
    choose: You enter a London hotel from the street. Your room is on the second floor. How many floors do you go up?
    options: two | one | three | none
    answer: two
    why: بریتانیا مانند ایران از همکف می‌شمارد.
  - topic: confusion
    choose: A boy in California goes to a public school. Who pays for it?
    options: the government | his parents alone | a private company
    answer: the government
    why: در آمریکا این عبارت یعنی مدرسهٔ دولتی.
  - topic: verbs
    fill: The traffic has ___ much worse lately.
    hint: قسمت سوم `get` به شیوهٔ آمریکایی
    answer: gotten
    exact: true
    why: آمریکایی‌ها در معنای «شدن» `gotten` می‌گویند.
  - topic: verbs
    difficulty: 1
    fill: It's hot in here. ___ I open a window?
    hint: فعل پیشنهاد که بیشتر بریتانیایی است
    answer: Shall
    why: پیشنهاد بریتانیایی با `shall` می‌آید.
  - topic: verbs
    fill: Our team ___ won every game this year.
    hint: فعل کمکی حال کامل به شیوهٔ معمول آمریکا
    answer: has
    why: اسم گروهی در آمریکا مفرد است.
  - topic: phrases
    difficulty: 1
    fill: Do you ever work ___ the weekend?
    hint: حرف اضافهٔ دوحرفیِ رایج در آمریکا
    answer: "on"
    why: آمریکایی‌ها `on the weekend` می‌گویند.
  - topic: phrases
    fill: After the accident, Joe was in ___ hospital for a week.
    hint: به شیوهٔ معمول آمریکا
    answer: the
    why: آمریکایی‌ها برای بستری بودن هم `the` می‌آورند.
  - topic: phrases
    difficulty: 1
    fill: The British go on holiday, and Americans go on ___.
    answer: vacation
    exact: true
    why: برابر آمریکایی این عبارت `on vacation` است.
  - topic: confusion
    fill: What Americans call the first floor, the British call the ___ floor.
    answer: ground
    why: همکف در بریتانیا `ground floor` است.
  - topic: confusion
    fill: In Britain, a period of two weeks is often called a ___.
    answer: fortnight
    why: این واژه در آمریکا کم شنیده می‌شود.
  - topic: confusion
    difficulty: 3
    fill: On a British form, 10/01 is a day in the month of ___.
    answer: January
    why: در بریتانیا عدد دوم ماه است.
  - topic: verbs
    translate: مداد داری؟
    hint: به شیوهٔ بریتانیایی، بدون `do`
    answer: <Have you got> a pencil?
    why: ساخت `have got` در بریتانیا رایج است.
  - topic: verbs
    translate: آن‌ها همین الان رسیدند.
    hint: به شیوهٔ آمریکایی، با `just` و بدون فعل کمکی
    answer: They <just (arrived|got here|got there|came|got in)> (|now).
    why: آمریکایی‌ها با `just` گذشتهٔ ساده هم می‌آورند.
  - topic: verbs
    difficulty: 3
    translate: کلیدم را قبلاً پیدا کرده‌ام.
    hint: با `already` و زمانی که در بریتانیا معمول است
    answer:
      - I <have already found> my key.
      - I <have found> my key already.
    why: در بریتانیا `already` معمولاً با حال کامل می‌آید.
  - topic: phrases
    translate: آخر هفته تنیس بازی می‌کنیم.
    hint: با حرف اضافهٔ ویژهٔ بریتانیا
    answer:
      - We (play|are playing|will play|are going to play) tennis <at> (the weekend|weekends).
      - <At> (the weekend|weekends) we (play|are playing|will play|are going to play) tennis.
    why: بریتانیایی‌ها `at the weekend` می‌گویند.
  - topic: phrases
    translate: بانک از دوشنبه تا پنجشنبه باز است.
    hint: با «تا»ی آمریکایی که روز آخر را هم شامل می‌شود
    answer: The bank is open (|from) Monday <through> Thursday.
    why: این «تا» در آمریکا `through` است.
  - topic: phrases
    difficulty: 1
    translate: پدربزرگم بستری است.
    hint: به شیوهٔ بریتانیایی، با `hospital`
    answer: My (grandfather|grandpa|granddad|grandad) is <in hospital>.
    why: در بریتانیا برای بیمار `the` نمی‌آید.
  - topic: confusion
    difficulty: 3
    translate: دفتر ما در طبقهٔ همکف است.
    hint: با شماره‌گذاری آمریکایی طبقه‌ها
    answer: Our office is (|located) on the <first> floor.
    why: همکف در آمریکا طبقهٔ یک است.
  - topic: confusion
    translate: دو هفته ماندیم.
    hint: «دو هفته» را با واژهٔ ویژهٔ بریتانیا بگویید
    answer: We stayed (|there) (for|) a <fortnight>.
    why: واژهٔ `fortnight` یعنی چهارده روز.
  - topic: verbs
    write: به شیوهٔ بریتانیایی و با `Shall I` به مهمانتان پیشنهاد بدهید چای (`tea`) درست کنید یا بیاورید.
    needs: |
      Shall I VERB ... tea = پیشنهاد با `Shall I`، فعل ساده و `tea`
    min_words: 5
    answer:
      - Shall I make some tea?
      - Shall I bring you a cup of tea?
    why: پس از `shall` فعل ساده می‌آید.
  - topic: phrases
    write: برای همکار آمریکایی‌تان بنویسید چه روزهایی کار می‌کنید. میان نام دو روز، «تا»ی آمریکایی را بیاورید.
    needs: |
      (Saturday|Sunday|Monday|Tuesday|Wednesday|Thursday|Friday) through (Saturday|Sunday|Monday|Tuesday|Wednesday|Thursday|Friday) = دو روز هفته با `through`
    min_words: 5
    answer:
      - I work Saturday through Wednesday.
      - I am in the office from Sunday through Thursday.
    why: واژهٔ `through` روز آخر را هم در بر می‌گیرد.
  - topic: confusion
    difficulty: 3
    write: همکار بریتانیایی‌تان تاریخ جلسه (`meeting`) را `07/03` نوشته است. در یک جمله، با نام ماه، بنویسید جلسه کی است.
    needs: |
      meeting = واژهٔ `meeting`
      March = نام درست ماه
    min_words: 5
    answer:
      - The meeting is on 7 March.
      - Our meeting will be on March 7.
    why: بریتانیایی‌ها اول روز و بعد ماه را می‌نویسند.
