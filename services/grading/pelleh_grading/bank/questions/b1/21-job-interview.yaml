questions:
  - topic: experience
    difficulty: 1
    choose: For two summers I worked ___ a tour guide.
    options: as | for | by | of
    answer: as
    why: نقش شغلی با `as` می‌آید.
  - topic: experience
    choose: I ___ at this hospital since 2020, and I still enjoy it.
    options: have worked | work | worked | am working
    answer: have worked
    why: شغلی که ادامه دارد حال کامل می‌خواهد.
  - topic: experience
    choose: Do you have much ___ in marketing?
    options: experience | experiences | experienced | an experience
    answer: experience
    why: سابقه غیرقابل‌شمارش است.
  - topic: experience
    difficulty: 3
    choose: From 2015 to 2019, I ___ a small hotel. Then I changed jobs.
    options: managed | have managed | have been managing | manage
    answer: managed
    why: دورهٔ کاری تمام شده است.
  - topic: strengths
    difficulty: 1
    choose: Sepideh always does what she promises. She is very ___.
    options: reliable | available | nervous | unemployed
    answer: reliable
    why: "`reliable` یعنی قابل‌اعتماد."
  - topic: strengths
    choose: مصاحبه‌گر می‌پرسد `Why should we choose you?` کدام پاسخ مناسب‌تر است؟
    options: I learn fast and work carefully. | The others are surely better than me. | I have done nothing special, really.
    answer: I learn fast and work carefully.
    why: تعارف ممکن است واقعیت برداشت شود.
  - topic: strengths
    difficulty: 3
    choose: بهترین پاسخ به `What is your biggest weakness?` کدام است؟
    options: I forget details, so I keep lists. | I am perfect, so I don't have any. | I am often late, and I don't care.
    answer: I forget details, so I keep lists.
    why: یک ضعف واقعی همراه راه‌حل آمده است.
  - topic: the-job
    difficulty: 1
    choose: I saw your advertisement and decided to ___ for the job.
    options: apply | request | offer | join
    answer: apply
    why: درخواست کار `apply for` است.
  - topic: the-job
    choose: I am interested in ___ with children.
    options: working | work to | to work | worked
    answer: working
    why: پس از `in` فعل `ing` می‌گیرد.
  - topic: the-job
    choose: One last question. Could you tell me when ___?
    options: the training starts | does the training start | starts the training | is the training start
    answer: the training starts
    why: پرسش غیرمستقیم ترتیب خبری دارد.
  - topic: experience
    difficulty: 1
    fill: In my last job, I was responsible ___ the company website.
    answer: for
    why: "`responsible` با `for` می‌آید."
  - topic: experience
    fill: I graduated last year with a ___ in physics.
    hint: «مدرک دانشگاهی»
    answer: degree
    why: مدرک دانشگاهی `degree` است.
  - topic: experience
    difficulty: 3
    fill: At the moment, I am responsible for ___ new products.
    hint: شکل درست `test`
    answer: testing
    why: فعل پس از حرف اضافه `ing` می‌گیرد.
  - topic: strengths
    difficulty: 1
    fill: My colleagues say I am good ___ solving problems.
    answer: at
    why: مهارت با `good at` می‌آید.
  - topic: strengths
    fill: I can work mornings, evenings or weekends. I am very ___.
    hint: «انعطاف‌پذیر»
    answer: (flexible|adaptable)
    why: "`flexible` یعنی با شرایط کنار می‌آیید."
  - topic: strengths
    fill: I plan my time well and always ___ my deadlines.
    hint: فعلِ «سر موعد تحویل دادن»
    answer: (meet|hit|make)
    why: "`deadline` با فعل `meet` می‌آید."
  - topic: the-job
    fill: May I ask what the monthly ___ is?
    hint: «حقوق»
    answer: (salary|pay|wage)
    why: حقوق ماهانه `salary` است.
  - topic: the-job
    fill: Is this a full-time ___?
    hint: «سمت، جایگاه شغلی»
    answer: (position|post|job|role)
    why: "`position` واژهٔ رسمی‌تر برای شغل است."
  - topic: the-job
    fill: Why are you interested ___ our company?
    answer: in
    why: «علاقه‌مند به» با `in` می‌آید.
  - topic: experience
    translate: به‌عنوان پرستار کار می‌کنم.
    answer: I (work|am working) <as a> nurse.
    why: هم `as` لازم است و هم `a`.
  - topic: experience
    translate: مدرک تاریخ دارم.
    hint: منظور مدرک دانشگاهی است.
    answer:
      - I (have|have got|hold) a <degree in> history.
      - I (have|have got|hold) a history <degree>.
    why: رشته پس از `degree in` می‌آید.
  - topic: experience
    difficulty: 3
    translate: پنج سال سابقه دارم.
    answer: I (have|have got) (five years of|five years'|five years) (work|) <experience>.
    why: "`experience` این‌جا جمع بسته نمی‌شود."
  - topic: strengths
    translate: همکارم قابل‌اعتماد است.
    answer: My (colleague|coworker|co-worker) is <(reliable|dependable|trustworthy)>.
    why: «قابل‌اعتماد» `reliable` است.
  - topic: strengths
    translate: نقطه‌های قوت شما چیست؟
    answer: What are your <(strengths|strong points)>?
    why: «نقطهٔ قوت» یک واژه است.
  - topic: strengths
    translate: در برنامه‌ریزی ماهرم.
    hint: با `good`
    answer: I am (|very) good <at (planning|making plans|scheduling)>.
    why: پس از `good at` فعل `ing`دار می‌آید.
  - topic: the-job
    translate: برادرم برای سه شغل درخواست داد.
    answer: My brother <applied for> three (jobs|positions).
    why: شغل پس از `apply for` می‌آید.
  - topic: the-job
    translate: آیا شرکت آموزش ارائه می‌دهد؟
    answer: Does the company (offer|provide|give) (|any) <training>?
    why: آموزش شغلی `training` است.
  - topic: experience
    write: با `work as` و `responsible for` شغل و یک وظیفه‌تان را بگویید. شغل خیالی هم می‌شود.
    needs: |
      (work|worked|working) as (a|an|the|head|chief) = شغل با `work as a`
      responsible for WORD = وظیفه با `responsible for`
    min_words: 9
    answer:
      - I work as a designer. I am responsible for our website.
      - I work as a cook, and I am responsible for buying food.
    why: شغل و وظیفه تصویر روشنی از سابقه می‌دهند.
  - topic: strengths
    difficulty: 3
    write: با `I am` یک نقطهٔ قوتتان را بگویید و با `For example` شاهدی بیاورید.
    needs: |
      I am ... for example WORD = توانایی و سپس مثال
    min_words: 9
    answer:
      - I am patient. For example, I often help new workers.
      - I am good at selling. For example, I sold ten cars last month.
    why: مثال ادعا را باورپذیر می‌کند.
  - topic: the-job
    write: در پایان مصاحبه با `Could you tell me` دربارهٔ تیم (`team`) سؤالی بپرسید.
    needs: |
      could you ... tell me ... team = پرسش مؤدبانه دربارهٔ تیم
    min_words: 7
    answer:
      - Could you tell me how big the team is?
      - Could you tell me more about the team?
    why: پرسیدن علاقهٔ شما را نشان می‌دهد.
