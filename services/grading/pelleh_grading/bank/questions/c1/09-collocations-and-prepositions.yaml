questions:
  - topic: verb-noun
    difficulty: 1
    choose: Rising sea levels ___ a serious threat to island nations.
    options: pose | put | draw | strike
    answer: pose
    why: هم‌نشین `threat` فعل `pose` است.
  - topic: verb-noun
    choose: What conclusions can we ___ from this experiment?
    options: draw | pull | shed | catch
    answer: draw
    why: نتیجه را در انگلیسی `draw` می‌کنیم.
  - topic: verb-noun
    choose: The recording may ___ light on the cause of the crash.
    options: shed | pose | pour | raise
    answer: shed
    why: عبارت `shed light on` یعنی موضوعی را روشن کردن.
  - topic: adverb-adjective
    difficulty: 1
    choose: It is ___ unlikely that the two events are linked.
    options: highly | bitterly | heavily | vitally
    answer: highly
    why: تقویت‌کنندهٔ رایج `unlikely` قید `highly` است.
  - topic: adverb-adjective
    choose: Saman was ___ disappointed to miss the final by one point.
    options: bitterly | mutually | vitally | widely
    answer: bitterly
    why: سرخوردگی شدید با `bitterly` بیان می‌شود.
  - topic: adverb-adjective
    difficulty: 3
    choose: مدیری می‌گوید `Growth and fairness are not mutually exclusive`. منظورش چیست؟
    options: می‌توان هر دو را با هم داشت | باید یکی را فدای دیگری کرد | هیچ‌کدام به‌تنهایی ارزشی ندارد
    answer: می‌توان هر دو را با هم داشت
    why: عبارت `mutually exclusive` یعنی جمع‌نشدنی و اینجا نفی شده است.
  - topic: adverb-adjective
    choose: As the only beginner, I was ___ aware of every slip I made.
    options: acutely | heavily | mutually | thickly
    answer: acutely
    why: آگاهی شدید را با `acutely aware` می‌گوییم.
  - topic: prepositions
    difficulty: 1
    choose: Residents over sixty are eligible ___ a free bus pass.
    options: for | of | with | at
    answer: for
    why: پیش از اسم، `eligible` با `for` می‌آید.
  - topic: prepositions
    choose: The new building deprives our garden ___ sunlight.
    options: of | from | off | to
    answer: of
    why: برخلاف «از» فارسی، `deprive` با `of` می‌آید.
  - topic: prepositions
    difficulty: 3
    choose: Jurors must refrain ___ the case online.
    options: from discussing | to discuss | of discussing | from discuss
    answer: from discussing
    why: پس از `refrain from` شکل `-ing` می‌آید.
  - topic: verb-noun
    fill: A good host must ___ a balance between talking and listening.
    hint: فعل هم‌نشین، به معنی «برقرار کردن»
    answer: (strike|find|achieve|maintain|keep)
    why: هم‌نشین ویژهٔ `balance` فعل `strike` است.
  - topic: verb-noun
    difficulty: 1
    fill: She ran across the country to ___ awareness of autism.
    hint: «بالا بردن»
    answer: (raise|increase|heighten|boost)
    why: عبارت رایج `raise awareness` است.
  - topic: verb-noun
    fill: Your application does not ___ our criteria.
    hint: «برآورده کردن»
    answer: (meet|satisfy|fulfill|fulfil|match|fit)
    why: معیار را معمولاً `meet` می‌کنیم.
  - topic: adverb-adjective
    difficulty: 3
    fill: You cannot have both; the two options are ___ exclusive.
    answer: mutually
    why: عبارت `mutually exclusive` یعنی جمع‌نشدنی.
  - topic: adverb-adjective
    fill: It is ___ important to keep the wound clean.
    hint: قیدی از ریشه‌ای به معنی «حیاتی»
    answer: (vitally|critically|crucially)
    why: قید `vitally` هم‌نشین `important` است.
  - topic: prepositions
    difficulty: 1
    fill: Restaurants that fail to comply ___ the rules will be closed.
    answer: with
    why: فعل `comply` با `with` می‌آید.
  - topic: prepositions
    fill: Tall runners are more prone ___ knee injuries.
    answer: to
    why: صفت `prone` با `to` می‌آید.
  - topic: prepositions
    fill: Experts attribute the drop in crime ___ better lighting.
    answer: to
    why: علت در `attribute … to` پس از `to` می‌آید.
  - topic: prepositions
    difficulty: 3
    fill: Constant criticism is detrimental ___ a child's confidence.
    answer: to
    why: با اینکه در فارسی «برای» می‌گوییم، اینجا `to` می‌آید.
  - topic: verb-noun
    translate: این ویروس تهدیدی جدی به شمار می‌آید.
    hint: با `This virus` شروع کنید؛ فعل هم‌نشین `threat`، نه `be`
    answer: This virus <(poses|presents|represents|constitutes)> a (serious|grave) threat.
    why: فعل رایج با `threat` واژهٔ `pose` است.
  - topic: verb-noun
    translate: نتیجهٔ اشتباهی گرفتند.
    hint: با `They` شروع کنید؛ `wrong conclusion`
    answer: They <(drew|reached|came to|arrived at)> (the|a) wrong conclusion.
    why: گذشتهٔ `draw` می‌شود `drew`.
  - topic: verb-noun
    difficulty: 3
    translate: این اسناد گذشتهٔ او را روشن می‌کند.
    hint: با `These documents` شروع کنید؛ عبارتی با `light`
    answer: These documents <(shed|throw|cast) light on> (his|her) past.
    why: موضوعِ روشن‌شده پس از `on` می‌آید.
  - topic: adverb-adjective
    difficulty: 1
    translate: ما عمیقاً نگرانیم.
    hint: با صفت `concerned`
    answer: We are <(deeply|profoundly|gravely)> concerned.
    why: هم‌نشین رایج `concerned` قید `deeply` است.
  - topic: adverb-adjective
    translate: پدر و مادرم سخت سرخورده شدند.
    hint: صفت `disappointed` با قیدی قوی‌تر از `very`
    answer: My parents were <(bitterly|deeply|sorely|terribly|extremely|profoundly)> disappointed.
    why: قید `bitterly` تلخی سرخوردگی را می‌رساند.
  - topic: prepositions
    translate: لطفاً از سیگار کشیدن خودداری کنید.
    hint: با فعل `refrain`
    answer: Please refrain <from smoking>.
    why: پس از `from` فعل `-ing` می‌گیرد.
  - topic: prepositions
    translate: آن‌ها او را از آزادی‌اش محروم کردند.
    hint: با فعل `deprive`
    answer:
      - They deprived him <of> (his|) (freedom|liberty).
      - They deprived her <of> (her|) (freedom|liberty).
    why: الگوی درست `deprive someone of something` است.
  - topic: prepositions
    translate: آیا من واجد شرایط این بورسیه هستم؟
    hint: با `eligible` و `scholarship`
    answer: Am I eligible <for> (this|the) scholarship?
    why: چیزی که حقش را داریم پس از `for` می‌آید.
  - topic: verb-noun
    write: با فعل `pose` و اسم `threat` بگویید چه چیزی محیط زیست را تهدید می‌کند؛ حرف اضافه را هم بیاورید (دست‌کم ۷ واژه).
    needs: |
      (pose|poses|posed|posing) ... threat to = عبارت `pose a threat to`
    min_words: 7
    answer:
      - Illegal logging poses a serious threat to our forests.
      - Dust storms pose a growing threat to farmland.
    why: چیزِ در خطر پس از `to` می‌آید.
  - topic: adverb-adjective
    write: با `I was` و صفت `disappointed` و یکی از قیدهای `bitterly` یا `deeply` خاطره‌ای بنویسید (دست‌کم ۸ واژه).
    needs: |
      I was ... (bitterly|deeply) disappointed = قید هم‌نشین پیش از `disappointed`
    min_words: 8
    answer:
      - I was bitterly disappointed when our trip fell through.
      - I was deeply disappointed with my first exam result.
    why: قید هم‌نشین از `very` گویاتر است.
  - topic: prepositions
    write: با `I attribute` بگویید پیشرفتتان در انگلیسی را به چه چیزی نسبت می‌دهید (دست‌کم ۷ واژه).
    needs: |
      I attribute WORD ... to WORD = فعل `attribute` با مفعول و حرف اضافهٔ `to`
    min_words: 7
    answer:
      - I attribute my progress to reading every day.
      - I attribute my fluency to a patient teacher.
    why: نتیجه پیش از `to` و علت پس از آن می‌آید.
