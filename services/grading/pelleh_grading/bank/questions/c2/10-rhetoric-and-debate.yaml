questions:
  - topic: devices
    difficulty: 1
    choose: |
      "Every child deserves a desk. Every child deserves a teacher."
      Which device links these sentences?
    options: Antithesis | Anaphora | Tricolon | Rhetorical question
    answer: Anaphora
    why: آغاز دو جمله تکرار شده است.
  - topic: devices
    choose: |
      Complete the tricolon in parallel form.
      "We will build with care, spend with caution and ___."
    options: our leadership is brave | lead with courage | to lead courageously | leading with courage
    answer: lead with courage
    why: هر سه جزء فعل ساده، `with` و اسم دارند.
  - topic: devices
    choose: Which slogan for a health campaign is built on antithesis?
    options: Walk, run, swim. | A small step, a great reward. | Who would not like to feel well again?
    answer: A small step, a great reward.
    why: کوچک و بزرگ رو در روی هم نشسته‌اند.
  - topic: rebuttal
    difficulty: 3
    choose: حریف می‌گوید «دو مدرسه افت کرده‌اند، پس کل طرح شکست خورده است». کدام پاسخ واقعیت را می‌پذیرد و استنتاج را رد می‌کند؟
    options: Those two schools have actually improved a great deal. | True, but it does not follow that the plan has failed. | I grant you that the plan has failed in all of our schools.
    answer: True, but it does not follow that the plan has failed.
    why: عبارت `it does not follow` فقط پیوند مقدمه و نتیجه را هدف می‌گیرد.
  - topic: rebuttal
    difficulty: 1
    choose: Look closely at the dates and his explanation simply does not hold ___.
    options: air | water | fire | sand
    answer: water
    why: استدلال سست مانند ظرف سوراخ است.
  - topic: rebuttal
    choose: You are the one claiming that the bridge is unsafe, so the ___ of proof lies with you.
    options: load | burden | cargo | charge
    answer: burden
    why: اصطلاح ثابت `burden of proof` است.
  - topic: fallacies
    choose: |
      "I think we should give less homework."
      "So you want children to learn nothing at all!"
      Which fallacy is the reply?
    options: Ad hominem | Straw man | Appeal to authority
    answer: Straw man
    why: موضع حریف تحریف شده تا آسان رد شود.
  - topic: fallacies
    difficulty: 1
    choose: |
      "Why listen to her views on tax? She failed her driving test twice."
      Which fallacy is this?
    options: False dilemma | Ad hominem | Slippery slope
    answer: Ad hominem
    why: به‌جای استدلال به خودِ شخص حمله شده است.
  - topic: fallacies
    choose: |
      "You can back this stadium, or you can admit that you hate ~sports/sport~. There is no third way."
      Which fallacy is this?
    options: Red herring | False dilemma | Slippery slope
    answer: False dilemma
    why: راه‌های دیگر نادیده گرفته شده‌اند.
  - topic: fallacies
    difficulty: 3
    choose: |
      Asked about the missing funds, the mayor replies, "What we should be discussing is our wonderful flower festival."
      Which tactic is this?
    options: Straw man | Red herring | Slippery slope | Ad hominem
    answer: Red herring
    why: موضوعی نامربوط توجه را منحرف می‌کند.
  - topic: devices
    difficulty: 1
    fill: A speaker who asks "Have we not waited long enough?" is using a ___ question.
    hint: پرسشی که جواب نمی‌خواهد
    answer: rhetorical
    why: این پرسش در اصل یک ادعاست.
  - topic: devices
    fill: Judge us not by our words ___ by our deeds.
    answer: but
    why: قالب `not … but` تقابل می‌سازد.
  - topic: devices
    difficulty: 3
    fill: A series of three parallel parts, such as "for you, for me, for all", is called a ___.
    hint: اصطلاح بلاغی با `tri`
    answer: (tricolon|triad)
    why: سه جزء هم‌ساخت حس کامل بودن می‌دهند.
  - topic: rebuttal
    fill: I ___ you that the scheme is ambitious, but so was the railway.
    hint: فعلی با `g`؛ «قبول دارم»
    answer: grant
    why: با این فعل نکته‌ای را می‌پذیرید تا نکتهٔ مهم‌تری بگویید.
  - topic: rebuttal
    fill: With respect, I take ___ with the suggestion that nurses are overpaid.
    hint: یک واژه؛ «ایراد دارم»
    answer: issue
    why: در `take issue with` حرف تعریف نمی‌آید.
  - topic: rebuttal
    difficulty: 3
    fill: Crime fell after the law was passed, but it does not ___ that the law was the cause.
    hint: فعلی با `f`؛ «نتیجه شدن»
    answer: follow
    why: پشت‌سرهم بودن دو رویداد علیت را ثابت نمی‌کند.
  - topic: fallacies
    fill: To say that one late start will lead to laziness, then failure, then ruin is a slippery ___ argument.
    answer: slope
    why: برای هیچ حلقه‌ای از این زنجیره دلیل نیامده است.
  - topic: fallacies
    difficulty: 1
    fill: Nobody here holds the view you are attacking; you have built a ___ man.
    answer: straw
    why: آدمک پوشالی را آسان می‌شود زمین زد.
  - topic: fallacies
    fill: We can have both growth and fairness, so the choice you offer is a false ___.
    hint: اسمی با `d`
    answer: (dilemma|dichotomy)
    why: دو گزینه به‌دروغ ناسازگار نشان داده شده‌اند.
  - topic: devices
    translate: ما نه ترحم، بلکه عدالت می‌خواهیم.
    hint: با `We want not` شروع کنید؛ «ترحم» `pity` است.
    answer: We want not pity <but> (|rather) justice.
    why: تقابل، واژهٔ مهم‌تر را در پایان می‌گذارد.
  - topic: devices
    difficulty: 1
    translate: این طرح ساده، ارزان و عادلانه است.
    hint: با `This plan` شروع کنید؛ سه صفت بیاورید.
    answer: This plan is (simple|straightforward|easy), (|and) (cheap|inexpensive|affordable) and (fair|just|equitable).
    why: سه صفتِ پیاپی ساده‌ترین سه‌گانه است.
  - topic: devices
    translate: تا کی باید صبر کنیم؟
    hint: پرسش بلاغی را با `How long` شروع کنید.
    answer:
      - How long (must|should|shall) we (wait|be patient|keep waiting)?
      - How long (do|will) we (have|need) to (wait|be patient|keep waiting)?
      - How (much longer|long) must we (go on|keep) waiting?
      - How long are we (|supposed|expected) to (wait|keep waiting)?
    why: پیام این پرسش «دیگر صبر بس است» است.
  - topic: rebuttal
    translate: به نتیجه‌گیری شما ایراد دارم.
    hint: عبارتی با `take` و `issue` به کار ببرید.
    answer: I <take issue with> your (conclusion|conclusions).
    why: این عبارت مخالفت را متوجه حرف می‌کند.
  - topic: rebuttal
    translate: هزینه ربطی به بحث ندارد.
    hint: با `The cost` شروع کنید و `beside` را به کار ببرید.
    answer: The cost is <beside the point>.
    why: خودِ عبارت معنای منفی دارد و `not` نمی‌خواهد.
  - topic: rebuttal
    difficulty: 3
    translate: استدلال شما پایه و اساس ندارد.
    hint: با `Your argument` شروع کنید؛ اصطلاحی با `water` بیاورید.
    answer: Your argument <(does not hold water|holds no water|does not hold any water|simply does not hold water|will not hold water)>.
    why: این اصطلاح بیشتر به شکل منفی می‌آید.
  - topic: fallacies
    translate: آن پرسش یک نکتهٔ انحرافی است.
    hint: با `That question` شروع کنید؛ اصطلاحی با `red` بیاورید.
    answer: That question is (|just|merely) a <red herring>.
    why: این اصطلاح اسمِ شمردنی است و `a` می‌گیرد.
  - topic: fallacies
    difficulty: 3
    translate: این حمله به شخص است.
    hint: با `This is` شروع کنید؛ اصطلاح لاتین را پیش از `attack` بیاورید.
    answer: This is <an ad hominem> attack.
    why: پیش از `ad hominem` حرف تعریف `an` می‌آید.
  - topic: rebuttal
    write: حریف می‌گوید قطار گران است. در یک جمله با `I grant` این را دربارهٔ `trains` بپذیرید و با `but` یا `yet` پاسخ دهید.
    needs: |
      I grant ... (but|yet) = پذیرش با `I grant` و پاسخ با `but` یا `yet`
      (trains|train) = واژهٔ `trains`
    min_words: 10
    answer:
      - I grant you that trains are expensive, but pollution costs far more.
      - I grant that trains cost a lot, yet they last for decades.
    why: پذیرش محدود، پاسخ را منصفانه‌تر نشان می‌دهد.
  - topic: devices
    write: برای مدرسه‌های بهتر سه جملهٔ کوتاه بنویسید که هر سه با `We need` شروع شوند.
    needs: |
      we need ... we need ... we need = سه بار آغاز با `We need`
    min_words: 9
    answer:
      - We need books. We need teachers. We need hope.
      - We need smaller classes, we need safer buildings, and we need them now.
    why: تکرار آغازین و سه‌گانه با هم اوج می‌سازند.
  - topic: fallacies
    write: کسی می‌گوید `Either we ban phones or nobody will ever read again.` نام مغالطه را به انگلیسی بگویید و با `can` یا `could` راه سومی پیشنهاد کنید.
    needs: |
      false (dilemma|dichotomy|choice) = نام مغالطه
      (can|could) = راه سوم با `can` یا `could`
    min_words: 9
    answer:
      - That is a false dilemma, because we could simply limit screen time.
      - This is a false dilemma; people can read on their phones.
    why: یک راه سوم برای رد دوراهی کاذب کافی است.
