questions:
  - topic: c1-01
    choose: Only after the snow had melted ___ reach the village.
    options: could the rescuers | the rescuers could | the rescuers did | had the rescuers
    answer: could the rescuers
    why: پس از بند `only after` بند اصلی وارونه می‌شود.
  - topic: c1-01
    fill: Scarcely ___ the speech begun when the microphone failed.
    answer: had
    why: پس از `scarcely` ماضی بعیدِ وارونه می‌آید.
  - topic: c1-01
    translate: ما به‌ندرت چنین فرصتی پیدا می‌کنیم.
    hint: با `Seldom` شروع کنید؛ فعل `get`
    answer:
      - Seldom <do we get> such (a chance|an opportunity).
      - Seldom <do we get> (a chance|an opportunity) like (this|that).
    why: وارونگی در حال ساده `do` می‌خواهد.
  - topic: c1-02
    choose: It ___ the brakes that failed, not the steering.
    options: was | were | have been | are
    answer: was
    why: فعل پس از `it` مفرد است.
  - topic: c1-02
    fill: ___ the garden lacks is shade.
    hint: یک واژه به معنی «چیزی که»
    answer: What
    why: بند برجسته‌ساز با `What` شروع می‌شود.
  - topic: c1-02
    translate: تنها چیزی که خواستند یک عذرخواهی بود.
    hint: با `All` شروع کنید؛ `want` و `apology`
    answer: All (|that) <they wanted was> an apology.
    why: پس از `all` واژهٔ `what` نمی‌آید.
  - topic: c1-03
    choose: Exhausted after the long flight, ___.
    options: the crew went to bed | the hotel was a relief | sleep came quickly | it was time to rest
    answer: the crew went to bed
    why: فاعل بند اصلی باید همان کسی باشد که خسته است.
  - topic: c1-03
    fill: Most of the tea ___ in Gilan is sold locally.
    hint: یک واژه از فعل `grow`؛ «کشت‌شده»
    answer: grown
    why: بند موصولی مجهول به قسمت سوم کوتاه می‌شود.
  - topic: c1-03
    translate: پس از آنکه مزرعه را فروختند، مهاجرت کردند.
    hint: با `Having` شروع کنید؛ `farm` و `emigrate`
    answer: Having <sold> (the|their) farm, they emigrated.
    why: کار پیشین با `having` و قسمت سوم می‌آید.
  - topic: c1-04
    choose: ___ it not for the tourists, this café would close.
    options: Were | Had | Should | Would
    answer: Were
    why: عبارت `Were it not for` فرضی دربارهٔ اکنون است.
  - topic: c1-04
    fill: ___ your luggage be damaged, report it before leaving the airport.
    hint: یک واژه؛ شرط وارونه
    answer: Should
    why: شرط ممکن با `Should` و فعل ساده می‌آید.
  - topic: c1-04
    translate: اگر نامه را خوانده بودم، جواب می‌دادم.
    hint: با `Had` شروع کنید؛ فعل `reply`
    answer: Had I read the letter, I <would have replied> (|to it).
    why: نتیجهٔ شرط گذشته `would have` می‌خواهد.
  - topic: c1-05
    choose: The inspector demanded that the kitchen ___ at once.
    options: be cleaned | to be cleaned | being cleaned | been cleaned
    answer: be cleaned
    why: پس از `demand that` فعل التزامی می‌آید.
  - topic: c1-05
    fill: It is high time you ___ a place of your own.
    hint: شکل درست `find`
    answer: found
    why: پس از `high time` گذشتهٔ ساده می‌آید.
  - topic: c1-05
    translate: ترجیح می‌دهم اینجا سیگار نکشید.
    hint: با `I would rather you` و گذشتهٔ غیرواقعی
    answer: I would rather you <did not smoke> (|in) here.
    why: ترجیح دربارهٔ دیگری فعل گذشته می‌خواهد.
  - topic: c1-06
    choose: Kiana climbed the wall although we had begged her ___.
    options: not to | to not so | don't | not do
    answer: not to
    why: از مصدر منفی `not to` می‌ماند.
  - topic: c1-06
    fill: The symptoms resemble ___ of a common cold.
    hint: یک واژه به‌جای اسم تکراری
    answer: those
    why: جانشین اسم جمع `those` است.
  - topic: c1-07
    choose: The tomb is believed ___ robbed centuries ago.
    options: to have been | to be | having been | that it was
    answer: to have been
    why: رویداد پیشین مصدر کامل می‌خواهد.
  - topic: c1-07
    fill: A longer essay is not ___ a better one.
    hint: «لزوماً»
    answer: necessarily
    why: این قید رابطهٔ حتمی را رد می‌کند.
  - topic: c1-07
    translate: بعید است او برگردد.
    hint: با `He` شروع کنید.
    answer: He <(is unlikely|is not likely) to> (return|come back|go back).
    why: «بعید است» با `be unlikely to` بیان می‌شود.
  - topic: c1-08
    choose: The minister's ___ to resign angered the opposition.
    options: refusal | refuse | refusement | refused
    answer: refusal
    why: اسمِ `refuse` واژهٔ `refusal` است.
  - topic: c1-08
    fill: Hospitals report a steep rise ___ the number of asthma cases.
    answer: in
    why: موضوعِ تغییر با `in` می‌آید.
  - topic: c1-08
    translate: بی‌دقتی به حادثه منجر شد.
    hint: با `Carelessness` شروع کنید؛ `result` و `accident`
    answer: Carelessness <resulted in> (an|the) accident.
    why: نتیجه پس از `result in` می‌آید.
  - topic: c1-09
    choose: Untreated waste ___ a threat to the whole river.
    options: poses | draws | sheds | strikes
    answer: poses
    why: هم‌نشین `threat` فعل `pose` است.
  - topic: c1-09
    fill: Visitors are asked to refrain ___ touching the exhibits.
    answer: from
    why: فعل `refrain` با `from` می‌آید.
  - topic: c1-09
    translate: باید از مقررات پیروی کنیم.
    hint: با `We must` شروع کنید؛ فعل `comply`
    answer: We must comply <with> (the|) (regulations|rules).
    why: «از» پس از `comply` می‌شود `with`.
  - topic: c1-10
    choose: I've avoided that difficult call for weeks; it's time to ___.
    options: bite the bullet | cut corners | sit on the fence | beat around the bush
    answer: bite the bullet
    why: این اصطلاح یعنی به کار ناخوشایند تن دادن.
  - topic: c1-10
    fill: The embassy will not ___ abusive language on its premises.
    hint: برابر رسمی و یک‌واژه‌ایِ `put up with`
    answer: (tolerate|accept)
    why: در اطلاعیهٔ رسمی `tolerate` می‌آید.
  - topic: c1-11
    choose: جملهٔ `Leila painted the KITCHEN` پاسخ به کدام تصور اشتباه است؟
    options: لیلا حمام را رنگ کرده | سارا آشپزخانه را رنگ کرده | لیلا آشپزخانه را شسته
    answer: لیلا حمام را رنگ کرده
    why: تکیه روی مکان است، پس مکان اصلاح می‌شود.
  - topic: c1-11
    fill: You say he never helps, but he ___ help; he cooks every night.
    hint: فعل کمکی تأکیدی
    answer: does
    why: فعل کمکیِ تکیه‌دار نفی را رد می‌کند.
  - topic: c1-12
    choose: می‌پرسید سخنرانی چطور بود و می‌شنوید `Well, it wasn't exactly gripping`. یعنی چه؟
    options: کسل‌کننده بود | بسیار گیرا بود | دقیق نبود
    answer: کسل‌کننده بود
    why: عبارت `not exactly` عکس صفت را می‌رساند.
  - topic: c1-12
    translate: قرار بود ساعت هشت اینجا باشند.
    hint: با `They` شروع کنید؛ از `supposed` استفاده کنید.
    answer: They <were supposed to> be here (at|by) eight (o'clock|).
    why: جمله می‌رساند که سر وقت نیامده‌اند.
  - topic: c1-13
    choose: |
      Admittedly, wind farms alter the landscape. Yet the supposedly natural hills their critics defend were themselves stripped of forest long ago.
      Where does the writer stand?
    options: against the critics | against wind farms | on neither side
    answer: against the critics
    why: حرف اصلی پس از `Yet` است و `supposedly` ادعای منتقدان را زیر سؤال می‌برد.
  - topic: c1-13
    fill: As the historian rightly points ___, no such law ever existed.
    answer: out
    why: فعل `point out` نقلِ همراه با تأیید است.
  - topic: c1-14
    choose: The auditors recommend ___ all passwords every quarter.
    options: changing | to change | change | to changing
    answer: changing
    why: درست پس از `recommend` شکل `-ing` می‌آید.
  - topic: c1-14
    translate: صادرات یک‌سوم درآمد ما را تشکیل می‌دهد.
    hint: با `Exports` شروع کنید؛ فعل `account`
    answer: Exports <account for> (a third|one third|one-third) of our (income|revenue|earnings).
    why: سهم از کل با `account for` می‌آید.
  - topic: c1-15
    choose: We can waive the deposit in ___ for a firm order.
    options: return | reply | reward | turn
    answer: return
    why: «در ازای» می‌شود `in return for`.
  - topic: c1-15
    fill: You mentioned a delay. Could you elaborate ___ the reasons?
    answer: (on|upon)
    why: موضوعِ توضیح پس از `on` می‌آید.
  - topic: c1-16
    choose: Volunteering at a shelter ___ my interest in veterinary medicine.
    options: sparked | oversaw | streamlined | aligned
    answer: sparked
    why: برانگیختن علاقه `spark` است.
  - topic: c1-16
    translate: به سه زبان مسلطم.
    hint: با صفت `proficient`
    answer: I am proficient <in> three languages.
    why: صفت `proficient` برای زبان با `in` می‌آید.
