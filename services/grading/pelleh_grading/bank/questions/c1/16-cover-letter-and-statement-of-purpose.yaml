questions:
  - topic: frame
    difficulty: 1
    choose: برای آگهی استخدام داروساز نامه می‌نویسید. جملهٔ اول کدام باشد؟
    options: I am writing to apply for the pharmacist post. | I hope your respected family is in perfect health. | Hi there, I hear you guys need a pharmacist.
    answer: I am writing to apply for the pharmacist post.
    why: جملهٔ اول درخواست و سمت را مشخص می‌کند.
  - topic: frame
    choose: I look forward to ___ my application with you.
    options: discussing | discuss | discussed | be discussing
    answer: discussing
    why: پس از `look forward to` شکل `-ing` می‌آید.
  - topic: frame
    choose: کدام پایان برای نامهٔ درخواست کار هم مؤدبانه است و هم مطمئن؟
    options: I would welcome an interview. | I beg you not to reject my humble request. | You would be foolish not to hire me.
    answer: I would welcome an interview.
    why: این جمله نه التماس است و نه خودستایی.
  - topic: evidence
    difficulty: 1
    choose: می‌خواهید توان مدیریتی‌تان را نشان دهید. کدام جمله قانع‌کننده‌تر است؟
    options: I led nine staff and halved delays. | I am an extremely talented born leader. | Everyone says my management is perfect.
    answer: I led nine staff and halved delays.
    why: کار و نتیجهٔ سنجیدنی از صفت قوی‌تر است.
  - topic: evidence
    choose: I ___ from Ferdowsi University in 2020 with a degree in chemistry.
    options: graduated | am graduated | have graduated | was graduate
    answer: graduated
    why: با زمان مشخصِ گذشته، گذشتهٔ ساده و بدون `be` می‌آید.
  - topic: evidence
    difficulty: 3
    choose: By removing three unnecessary approval stages, I ___ the purchasing process.
    options: streamlined | sparked | pursued | overlooked
    answer: streamlined
    why: حذف مراحل زائد یعنی کارآمد کردن فرایند.
  - topic: evidence
    choose: During my degree I carried out ___ on battery design.
    options: extensive research | many researches | an extensive research | several research
    answer: extensive research
    why: اسم `research` ناشمردنی است.
  - topic: fit
    choose: کدام جمله نشان می‌دهد دربارهٔ همین دانشکده تحقیق کرده‌اید؟
    options: I am drawn to your coral reef laboratory. | Yours is a most famous and glorious university. | I have always dreamed of studying abroad.
    answer: I am drawn to your coral reef laboratory.
    why: فقط این جمله به ویژگی مشخصی اشاره می‌کند.
  - topic: fit
    choose: On completing the course, I plan to ___ a career in public health.
    options: pursue | persuade | oversee | align
    answer: pursue
    why: هم‌نشین `career` فعل `pursue` است.
  - topic: fit
    difficulty: 3
    choose: داوری کنار جملهٔ `Since childhood I have loved science` نوشته است «کلیشه». بهترین جایگزین کدام است؟
    options: Testing our well water drew me to chemistry. | I have adored science since the day I was born. | Science is very important for all of humanity.
    answer: Testing our well water drew me to chemistry.
    why: تجربه‌ای مشخص سرچشمهٔ علاقه را باورپذیر می‌کند.
  - topic: frame
    difficulty: 1
    fill: I wish to apply ___ the post of site engineer.
    answer: for
    why: شغل پس از `apply for` می‌آید.
  - topic: frame
    fill: I am applying ___ your university because of its strength in linguistics.
    answer: to
    why: مؤسسه پس از `apply to` می‌آید.
  - topic: frame
    fill: I would ___ the opportunity to present my portfolio.
    hint: «استقبال کردن»
    answer: (welcome|appreciate|value|relish)
    why: این عبارت درخواست مؤدبانهٔ مصاحبه است.
  - topic: evidence
    fill: I have a proven track ___ of winning new clients.
    answer: record
    why: سابقهٔ عملکرد `track record` است.
  - topic: evidence
    difficulty: 3
    fill: From 2019 to 2022 I ___ the construction of two clinics.
    hint: شکل درست `oversee`
    answer: oversaw
    why: دوره تمام شده و گذشتهٔ این فعل بی‌قاعده است.
  - topic: evidence
    fill: I am proficient ___ both German and French.
    answer: in
    why: «مسلط به» زبان با `in` می‌آید.
  - topic: fit
    fill: A summer on an archaeological dig ___ my interest in conservation.
    hint: «برانگیخت»؛ فعلی که معنی جرقه هم دارد
    answer: (sparked|ignited|kindled)
    why: آغاز علاقه را با `spark` بیان می‌کنیم.
  - topic: fit
    difficulty: 1
    fill: The course content aligns closely ___ my professional goals.
    answer: with
    why: فعل `align` با `with` می‌آید.
  - topic: fit
    fill: I am particularly ___ to your emphasis on fieldwork.
    hint: شکل درست `draw`
    answer: drawn
    why: عبارت `be drawn to` مجهول است.
  - topic: frame
    translate: این نامه را برای درخواست سمت حسابدار می‌نویسم.
    hint: با `I am writing to` شروع کنید؛ `position` و `accountant`
    answer: I am writing to <apply for> the (position of accountant|accountant position|position of an accountant).
    why: سمت پس از `apply for` می‌آید.
  - topic: frame
    difficulty: 1
    translate: مشتاق پیوستن به تیم شما هستم.
    hint: با `I look` شروع کنید.
    answer: I look forward to <(joining|becoming part of)> your team.
    why: این `to` حرف اضافه است و `-ing` می‌خواهد.
  - topic: evidence
    translate: هزینه‌ها را ده درصد کاهش دادم.
    hint: با `I reduced` شروع کنید.
    answer: I reduced (|the) (costs|expenses) <by> ten (percent|per cent).
    why: مقدار تغییر در انگلیسی `by` می‌خواهد.
  - topic: evidence
    difficulty: 3
    translate: از سال ۲۰۲۰ این تیم را هدایت می‌کنم.
    hint: با `I` شروع کنید؛ فعل `lead`
    answer: I <have (led|been leading)> (this|the) team since 2020.
    why: کاری که ادامه دارد حال کامل می‌خواهد.
  - topic: evidence
    translate: در بازاریابی سابقهٔ گسترده‌ای دارم.
    hint: با `I have extensive` شروع کنید.
    answer:
      - I have extensive <(experience|work experience)> (in|of|with) marketing.
      - I have extensive marketing <experience>.
    why: واژهٔ `experience` به معنی سابقه ناشمردنی است.
  - topic: fit
    translate: این پروژه علاقه‌ام را به اقتصاد برانگیخت.
    hint: با فعل `spark`
    answer: This project sparked my <interest in> (economics|the economy).
    why: «علاقه به» با `in` می‌آید.
  - topic: fit
    translate: قصد دارم حرفه‌ای را در روزنامه‌نگاری دنبال کنم.
    hint: با `I intend` شروع کنید؛ `career` و `journalism`
    answer:
      - I intend to <(pursue|follow)> a career in journalism.
      - I intend to <(pursue|follow)> a journalism career.
    why: ترکیب رایج `pursue a career in` است.
  - topic: fit
    translate: ارزش‌های شما با ارزش‌های من همسوست.
    hint: با `Your values` شروع کنید؛ فعل `align`
    answer: Your values <(align|are aligned) with> (mine|my own|my values|my own values).
    why: همسویی با `align with` بیان می‌شود.
  - topic: frame
    write: جملهٔ اول نامهٔ درخواست برای شغل دلخواهتان را با `I am writing to` و فعل `apply` بنویسید (دست‌کم ۹ واژه).
    needs: |
      I am writing to apply for WORD = عبارت آغاز با حرف اضافهٔ درست و نام شغل
    min_words: 9
    answer:
      - I am writing to apply for the role of senior nurse.
      - I am writing to apply for the teaching post at your school.
    why: خواننده فوراً می‌فهمد نامه دربارهٔ کدام سمت است.
  - topic: evidence
    write: یک دستاورد واقعی یا فرضی را با `I` و گذشتهٔ ساده بنویسید و مقدار تغییر را با `by` و عدد بیاورید (دست‌کم ۷ واژه).
    needs: |
      I ... VERB_PAST = فاعل `I` با فعل گذشته
      by ... (NUMBER|half|third|quarter|fifth) = مقدار تغییر با `by` و عدد
    min_words: 7
    answer:
      - I increased online sales by thirty percent.
      - Last year I reduced waiting times by 15 minutes.
    why: عدد، ادعا را به شاهد تبدیل می‌کند.
  - topic: fit
    write: برای انگیزه‌نامه با `sparked my interest` بنویسید کدام تجربه شما را به چه رشته‌ای علاقه‌مند کرد (دست‌کم ۸ واژه).
    needs: |
      WORD sparked my interest in WORD = تجربه، عبارت `sparked my interest in` و نام رشته
    min_words: 8
    answer:
      - Repairing old radios sparked my interest in electronics.
      - Caring for my grandfather sparked my interest in nursing.
    why: تجربهٔ مشخص از ادعای عشق همیشگی قانع‌کننده‌تر است.
