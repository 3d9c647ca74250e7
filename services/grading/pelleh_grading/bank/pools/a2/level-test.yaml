questions:
  - topic: a2-01
    fill: We ___ three doors, but they were all closed.
    hint: گذشتهٔ `try`
    answer: tried
    why: حرف `y` به `ied` تبدیل می‌شود.
  - topic: a2-01
    translate: کلاس پنج دقیقه پیش تمام شد.
    answer:
      - (The|) (class|lesson) (ended|finished|was over) five minutes <ago>.
      - Five minutes <ago> (the|) (class|lesson) (ended|finished).
    why: واژهٔ `ago` پس از مدت می‌آید.
  - topic: a2-02
    difficulty: 1
    fill: After the race, the runners ___ a lot of water.
    hint: گذشتهٔ `drink`
    answer: drank
    why: این فعل بی‌قاعده است.
  - topic: a2-02
    translate: پدرم به بانک رفت.
    answer: My (father|dad) <went> to (the|a) bank.
    why: گذشتهٔ `go` می‌شود `went`.
  - topic: a2-03
    difficulty: 1
    choose: How did the thief ___ into the house?
    options: get | got | gets | getting
    answer: get
    why: پس از `did` فعل ساده می‌آید.
  - topic: a2-03
    translate: ما معلممان را ندیدیم.
    answer: We <didn't (see|meet)> our teacher.
    why: نفی گذشته با `didn't` و فعل ساده است.
  - topic: a2-04
    choose: |
      Yalda missed the bus, so she called a taxi. Before it came, her uncle drove by and took her to school.
      How did Yalda get to school?
    options: in her uncle's car | by taxi | on the next school bus
    answer: in her uncle's car
    why: عمویش پیش از رسیدن تاکسی او را برد.
  - topic: a2-04
    fill: We climbed for five hours and ___ got to the top.
    hint: سرانجام
    answer: (finally|at last|eventually|in the end)
    why: پایان ماجرا با `finally` می‌آید.
  - topic: a2-05
    difficulty: 1
    fill: How ___ cheese do we need for the pizza?
    answer: much
    why: پنیر نشمردنی است.
  - topic: a2-05
    difficulty: 3
    choose: All the furniture in these rooms ___ from Italy.
    options: comes | come | are | are coming
    answer: comes
    why: اسم نشمردنی فعل مفرد می‌گیرد.
  - topic: a2-06
    choose: Doctors say that ___ is bad for our teeth.
    options: sugar | a sugar | the sugars
    answer: sugar
    why: حرف کلی حرف تعریف ندارد.
  - topic: a2-06
    translate: خورشید داغ است.
    answer: <The sun> is hot.
    why: خورشید یگانه است و `the` می‌گیرد.
  - topic: a2-07
    translate: اتاق من از اتاق شما گرم‌تر است.
    answer: My (room|bedroom) is <(warmer|hotter) than> (your room|yours|your bedroom).
    why: «از» در مقایسه `than` است.
  - topic: a2-07
    fill: I slept well, and I feel ___ than yesterday.
    hint: بهتر
    answer: better
    why: «بهتر» بی‌قاعده است.
  - topic: a2-08
    fill: Who is the ___ runner in your school?
    hint: صفت عالی از `fast`
    answer: fastest
    why: صفت کوتاه `-est` می‌گیرد.
  - topic: a2-08
    choose: A village is not as noisy ___ a city.
    options: as | than | from | like
    answer: as
    why: صفت میان دو `as` می‌آید.
  - topic: a2-09
    translate: قصد داریم یک سگ بخریم.
    hint: با `going to`
    answer: We <are going to> (buy|get) a dog.
    why: قصد با `be going to` گفته می‌شود.
  - topic: a2-09
    choose: It's in my calendar. I ___ the bank manager at ten tomorrow.
    options: am meeting | meeting | met | am meet
    answer: am meeting
    why: قرار قطعی با حال استمراری می‌آید.
  - topic: a2-10
    fill: Your secret is safe. I ___ tell your brother.
    hint: قول برای آینده
    answer: (won't|will never)
    why: قول منفی با `won't` است.
  - topic: a2-11
    choose: |
      "Flight 61 to Vienna will leave on time, but from gate 18, not gate 8."
      What has changed?
    options: the gate | the time | the city
    answer: the gate
    why: پرواز سر وقت است و فقط خروجی عوض شده.
  - topic: a2-11
    fill: We're leaving the hotel today. What time do we have to check ___?
    answer: out
    why: تحویل دادن اتاق `check out` است.
  - topic: a2-12
    difficulty: 3
    choose: This water isn't safe. You ___ drink it.
    options: mustn't | don't have to | have to | should
    answer: mustn't
    why: نوشیدن آن ممنوع و خطرناک است.
  - topic: a2-12
    translate: برادرم مجبور است امشب کار کند.
    answer:
      - My brother <(has to|must|has got to)> work (tonight|this evening).
      - (Tonight|This evening) my brother <(has to|must|has got to)> work.
    why: سوم‌شخص مفرد `has to` می‌گیرد.
  - topic: a2-13
    fill: Hurry! The taxi ___ for us outside right now.
    hint: شکل درست `wait`
    answer: is waiting
    why: کار همین لحظه استمراری است.
  - topic: a2-13
    choose: Our cat ___ in the house.
    options: hardly ever sleeps | hardly ever doesn't sleep | is hardly ever sleep
    answer: hardly ever sleeps
    why: این قید پیش از فعل مثبت می‌آید.
  - topic: a2-14
    difficulty: 3
    translate: ما هیچ‌چیز نشنیدیم.
    answer:
      - We <didn't hear anything>.
      - We <heard nothing>.
    why: جمله فقط یک نفی می‌گیرد.
  - topic: a2-15
    choose: Sepideh is learning to drive and will ___ her test next month.
    options: take | give | make | catch
    answer: take
    why: داوطلب امتحان را `take` می‌کند.
  - topic: a2-15
    fill: I walked home in the rain and ___ a bad cold.
    hint: سرما خوردم
    answer: (caught|got)
    why: سرماخوردگی با `catch` می‌آید.
  - topic: a2-16
    translate: پسرم گلودرد دارد.
    answer:
      - My son (has|has got) <a sore throat>.
      - My son's throat (hurts|is sore).
    why: گلودرد `a sore throat` است.
  - topic: a2-17
    fill: I have never ___ a letter in English.
    hint: شکل درست `write`
    answer: written
    why: پس از `have never` قسمت سوم می‌آید.
  - topic: a2-17
    difficulty: 3
    choose: We ___ that castle when we were in Spain last May.
    options: saw | have seen | has seen | seen
    answer: saw
    why: زمان تمام‌شده گذشتهٔ ساده می‌خواهد.
  - topic: a2-18
    fill: The students ___ when the bell rang.
    hint: داشتند می‌نوشتند
    answer: were writing
    why: کارِ در جریان با `were` و `-ing` می‌آید.
  - topic: a2-19
    difficulty: 1
    fill: Don't be afraid ___ the horse. It's friendly.
    answer: of
    why: صفت `afraid` با `of` می‌آید.
  - topic: a2-19
    translate: او با دوستم ازدواج کرد.
    answer: (He|She) <(married|got married to)> (my friend|a friend of mine).
    why: فعل `marry` حرف `with` نمی‌گیرد.
  - topic: a2-20
    translate: آن‌ها با من موافق‌اند.
    answer: <They agree> with me.
    why: واژهٔ `agree` فعل است و `are` نمی‌خواهد.
  - topic: a2-21
    difficulty: 1
    choose: The news starts now. Can you ___ the television?
    options: turn on | open | open up | turn in
    answer: turn on
    why: دستگاه را `turn on` می‌کنیم.
  - topic: a2-21
    fill: I had no money, so I ___ some from Hamed.
    hint: قرض گرفتم
    answer: borrowed
    why: گیرنده `borrow` می‌کند.
  - topic: a2-22
    choose: کدام واژهٔ سه‌هجایی تکیه‌اش روی هجای اول است؟
    options: hospital | banana | computer | important
    answer: hospital
    why: سه واژهٔ دیگر تکیهٔ دوم دارند.
  - topic: a2-23
    difficulty: 1
    choose: در هتلی در لندن می‌شنوید `The lift is on your left.` سمت چپ شما چیست؟
    options: آسانسور | پله | پذیرش | رستوران
    answer: آسانسور
    why: در بریتانیا `lift` یعنی آسانسور.
  - topic: a2-24
    translate: دوست دارید با ما شام بخورید؟
    hint: دعوت مؤدبانه، با `like`
    answer: <Would you like to> (have|eat) (dinner|supper) with us?
    why: دعوت با `Would you like to` است.
