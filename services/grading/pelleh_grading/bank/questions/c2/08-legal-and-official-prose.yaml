questions:
  - topic: duties
    difficulty: 1
    choose: |
      "The Contractor shall remove all waste and may store tools on the site."
      What is the contractor obliged to do?
    options: Store tools | Remove waste | Both of these | Neither of these
    answer: Remove waste
    why: فقط `shall` تکلیف می‌آورد.
  - topic: duties
    choose: |
      "The holder of this visa may not undertake paid work."
      What does this say about paid work?
    options: It is unlikely. | It is forbidden. | It is optional. | It is hard to obtain.
    answer: It is forbidden.
    why: در متن رسمی `may not` منع است.
  - topic: duties
    choose: |
      "By accepting this payment, the passenger waives any further claim against the carrier."
      What happens if you take the money?
    options: You can claim more later. | You cannot claim more. | The carrier can claim it back.
    answer: You cannot claim more.
    why: فعل `waive` یعنی از حق خود گذشتن.
  - topic: duties
    difficulty: 3
    choose: |
      "The Agent, having been instructed by the Owner, and whether or not the Buyer so requests, shall insure the painting."
      Who must arrange the insurance?
    options: The Owner | The Agent | The Buyer | The Owner and the Buyer
    answer: The Agent
    why: با کنار گذاشتن عبارت‌های میانی، فاعلِ `shall` پیدا می‌شود.
  - topic: conditions
    difficulty: 3
    choose: |
      "4. Deposits are not refundable. 5. Notwithstanding clause 4, a student whose visa is refused shall be repaid in full."
      Negar's visa is refused. What does she get back?
    options: Nothing | Her whole deposit | Whatever the college chooses
    answer: Her whole deposit
    why: بندِ دارای `notwithstanding` بر بند ۴ مقدم است.
  - topic: conditions
    choose: |
      "The policy covers all contents of the home, save cash, provided that the doors were locked."
      A laptop and some cash are stolen from a locked home. What is covered?
    options: Only the cash | Only the laptop | The laptop and the cash | Nothing at all
    answer: Only the laptop
    why: شرط برقرار است، ولی `save` پول نقد را استثنا می‌کند.
  - topic: conditions
    difficulty: 1
    choose: |
      "We are pleased to offer you the post, subject to a medical examination."
      What is the status of the offer?
    options: It is final. | It is conditional. | It has been withdrawn.
    answer: It is conditional.
    why: پیشنهاد به نتیجهٔ معاینه منوط است.
  - topic: terms
    difficulty: 3
    choose: |
      "An applicant who does not reply within 28 days shall be deemed to have withdrawn."
      Hamid wants to go on with his application but first replies on day 35. How is he treated?
    options: As having withdrawn | As still under consideration | As having been accepted
    answer: As having withdrawn
    why: فعل `deem` وضعی را فرض می‌کند، هرچند خواستهٔ واقعی او نباشد.
  - topic: terms
    choose: |
      "The borrower shall send the bank the certificate or a copy thereof."
      A copy of what?
    options: This agreement | The certificate | The borrower's passport
    answer: The certificate
    why: واژهٔ `thereof` به اسمِ پیش از خود برمی‌گردد.
  - topic: terms
    difficulty: 1
    choose: |
      "Nothing herein limits your rights as a consumer."
      What does "herein" mean?
    options: In this country | In this document | From this day onward | In this building
    answer: In this document
    why: پیشوند `here-` به خود سند اشاره دارد.
  - topic: duties
    difficulty: 1
    fill: Full-time staff are entitled ___ twenty days of paid leave.
    answer: to
    why: حقِ چیزی را داشتن `entitled to` است.
  - topic: duties
    fill: The hotel is not ___ for valuables left in rooms.
    hint: صفت حقوقی با `l`؛ «مسئول»
    answer: liable
    why: مسئولیت قانونی با `liable` بیان می‌شود.
  - topic: duties
    difficulty: 3
    fill: The court may ___ the fee for applicants on low incomes.
    hint: فعل حقوقی با `w`؛ «صرف‌نظر کردن از»
    answer: waive
    why: این فعل هم‌آوای `wave` است، ولی املای دیگری دارد.
  - topic: conditions
    fill: Payment is due in euros unless ___ agreed.
    hint: یک واژه؛ «طور دیگری»
    answer: otherwise
    why: این قالب راه را برای توافقی متفاوت باز می‌گذارد.
  - topic: conditions
    difficulty: 1
    fill: Guests may use the pool, ___ that children are supervised.
    hint: یک واژه با `p`؛ «مشروط بر»
    answer: (provided|providing)
    why: پس از `provided that` شرط می‌آید.
  - topic: conditions
    fill: All building work is ___ to the consent of the owner.
    hint: یک واژه با `s`؛ «منوط»
    answer: subject
    why: ترکیب `subject to` کار را تابع یک شرط می‌کند.
  - topic: terms
    fill: Any alteration renders this ticket null and ___.
    answer: void
    why: این جفت‌واژه یعنی باطل و بلااثر.
  - topic: terms
    difficulty: 3
    fill: Your data is processed ___ to Article 6 of the Act.
    hint: یک واژه با `p`؛ «به‌موجب»
    answer: pursuant
    why: این عبارت مبنای قانونی کار را نام می‌برد.
  - topic: terms
    fill: I ___ certify that this is a true copy of the original.
    hint: یک واژه؛ «بدین‌وسیله»
    answer: hereby
    why: یعنی همین نوشته عملِ گواهی را انجام می‌دهد.
  - topic: duties
    difficulty: 1
    translate: کارمند مکلف است لباس فرم بپوشد.
    hint: با `The employee` شروع کنید؛ فعل وجهیِ ویژهٔ قراردادها و `uniform` را بیاورید.
    answer: The employee <shall> (|be required to) wear (a|the|) uniform.
    why: تکلیف قراردادی با `shall` نوشته می‌شود.
  - topic: duties
    translate: شما مستحق دریافت غرامت هستید.
    hint: از `entitled` و `compensation` استفاده کنید.
    answer: You are <entitled to> (|receive|get|claim) compensation.
    why: پس از `entitled to` اسم یا فعل ساده می‌آید.
  - topic: duties
    translate: مالک مسئول این بدهی است.
    hint: با `The owner` شروع کنید و `liable` را به کار ببرید.
    answer: The owner is <liable for> (this|the) debt.
    why: صفت `liable` پیش از موضوع مسئولیت `for` می‌گیرد.
  - topic: conditions
    translate: این برنامه منوط به تأیید است.
    hint: با `This plan` شروع کنید و `subject` را به کار ببرید.
    answer: This plan is <subject to> (approval|confirmation).
    wrong: |
      This plan is subjected to approval. = در معنای «منوط» خودِ `subject` صفت است و `-ed` نمی‌گیرد.
    why: «منوط به» همان `subject to` است.
  - topic: conditions
    difficulty: 3
    translate: در صورت تصادف، با پلیس تماس بگیرید.
    hint: با `In the event` شروع کنید.
    answer: In the event <of> (an accident|a crash|a collision|a car accident|accident), (please|) (call|contact|phone|ring|telephone|notify) the police.
    why: پیش از اسم، `in the event of` می‌آید.
  - topic: terms
    translate: این قرارداد باطل و بلااثر است.
    hint: جفت‌واژهٔ حقوقی را به کار ببرید.
    answer: This (contract|agreement) is <null and void> (|and of no effect).
    why: ترتیب این دو واژه ثابت است.
  - topic: terms
    translate: بدین‌وسیله نشانی خود را تأیید می‌کنم.
    hint: با `I` شروع کنید و `confirm` را به کار ببرید.
    answer:
      - I <hereby> confirm my address.
      - I confirm my address <hereby>.
    why: جای معمول `hereby` میان فاعل و فعل است.
  - topic: terms
    difficulty: 3
    translate: سکوت رضایت تلقی می‌شود.
    hint: با `Silence` شروع کنید؛ از `deem` و `consent` استفاده کنید.
    answer:
      - Silence <(is|shall be|will be) deemed> (to be|to constitute|as|) consent.
      - Silence <(is|shall be|will be) deemed> to (imply|signify|mean) consent.
    why: «تلقی می‌شود» مجهول است و `be deemed` می‌خواهد.
  - topic: duties
    write: این بند را با `must` یا `have to` به انگلیسیِ ساده بنویسید و واژهٔ `keys` را نگه دارید. `The Tenant shall surrender the keys upon departure.`
    needs: |
      (must|have to|has to) = بیان تکلیف با `must` یا `have to`
      keys = واژهٔ `keys`
    min_words: 6
    answer:
      - You must return the keys when you leave.
      - The tenant has to hand back the keys on moving out.
    why: معادل روزمرهٔ `shall` حقوقی `must` است.
  - topic: conditions
    write: برای یک کتابخانه مقرره‌ای بنویسید که با `may` اجازهٔ امانت گرفتن (`borrow`) بدهد و با `provided` شرطی بگذارد.
    needs: |
      may ... (borrow|borrowed) = اجازه با `may` و فعل `borrow`
      provided = شرط با `provided`
    min_words: 9
    answer:
      - Members may borrow five books, provided that they have no unpaid fines.
      - Provided that a deposit is paid, visitors may borrow maps.
    why: اختیار با `may` می‌آید و حد آن با `provided that`.
  - topic: terms
    write: با `hereby` یک جملهٔ رسمی بنویسید و عضویت (`membership`) خود را در باشگاهی لغو کنید.
    needs: |
      hereby = واژهٔ `hereby`
      membership = واژهٔ `membership`
    min_words: 7
    answer:
      - I hereby cancel my membership of the club.
      - I hereby give notice that my membership will end on Friday.
    why: با `hereby` خودِ نامه عمل لغو را انجام می‌دهد.
