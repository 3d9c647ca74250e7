questions:
  - topic: airport
    difficulty: 1
    choose: You need a ___ to get on the plane.
    options: boarding pass | double room | reception desk | room key
    answer: boarding pass
    why: با کارت پرواز سوار هواپیما می‌شوید.
  - topic: airport
    choose: کارمند می‌پرسد `Window or aisle?` دربارهٔ چه می‌پرسد؟
    options: جای صندلی | وزن چمدان | ساعت پرواز | نوع غذا
    answer: جای صندلی
    why: صندلی یا کنار پنجره است یا کنار راهرو.
  - topic: airport
    difficulty: 3
    choose: How much ___ do you have, sir?
    options: luggage | luggages | suitcases | bag
    answer: luggage
    why: این واژه نشمردنی است و با `much` می‌آید.
  - topic: hotel
    difficulty: 1
    choose: My wife and I need one big bed. We'd like a ___ room.
    options: double | single | delayed | boarding
    answer: double
    why: اتاق دونفره `double` است.
  - topic: hotel
    choose: متصدی می‌گوید `Breakfast is not included.` یعنی چه؟
    options: پول صبحانه جداست. | صبحانه رایگان است. | صبحانه هنوز آماده نشده است.
    answer: پول صبحانه جداست.
    why: چیزی که `included` نیست، در قیمت اتاق حساب نشده است.
  - topic: hotel
    choose: It's our last day at the hotel. We pay, give back the key and ___.
    options: check out | check in | land | board
    answer: check out
    why: تحویل دادن اتاق `check out` است.
  - topic: announcements
    choose: |
      "Flight 304 to Rome is delayed. It will now leave at 4:30, not 3:15."
      When will the plane leave?
    options: at 4:30 | at 3:15 | at 3:04
    answer: at 4:30
    why: ساعت پس از `now` معتبر است.
  - topic: announcements
    difficulty: 3
    choose: |
      "We are sorry. Tonight's flight to Baku is ~canceled/cancelled~. Please go to desk 5."
      What is the news?
    options: The plane won't go. | The plane will go a little late. | The plane is ready now.
    answer: The plane won't go.
    why: پرواز لغوشده اصلاً انجام نمی‌شود.
  - topic: announcements
    choose: |
      "Passengers for Berlin, your flight is now boarding. Please have your passports ready."
      What do these people do now?
    options: get on the plane | look for a hotel | buy their tickets
    answer: get on the plane
    why: واژهٔ `boarding` یعنی وقت سوار شدن است.
  - topic: announcements
    difficulty: 1
    choose: شمارهٔ اتاق را درست نشنیدید. چه می‌گویید؟
    options: Could you repeat that? | Could you carry that for me? | Is that included?
    answer: Could you repeat that?
    why: با `repeat` درخواست تکرار می‌کنید.
  - topic: airport
    difficulty: 1
    fill: The plane to Istanbul leaves from ___ twelve.
    hint: خروجی
    answer: gate
    why: خروجی پرواز `gate` است.
  - topic: airport
    fill: Please sit down. The plane is going to take ___.
    hint: از زمین بلند شود
    answer: off
    why: بلند شدن هواپیما `take off` است.
  - topic: airport
    fill: We left Tehran at eight and ___ in Dubai at ten.
    hint: فرود آمدیم
    answer: landed
    why: فرود آمدن `land` است و اینجا گذشته می‌شود.
  - topic: hotel
    fill: Good evening. I have a ___ in the name of Karimi.
    hint: رزرو
    answer: (reservation|booking)
    why: اسمِ «رزرو» `reservation` است.
  - topic: hotel
    difficulty: 1
    fill: I'm alone, so a ___ room is fine.
    hint: یک‌نفره
    answer: single
    why: اتاق یک‌نفره `single` است.
  - topic: hotel
    difficulty: 3
    fill: You can get a city map at ___.
    hint: پذیرش هتل
    answer: (reception|the reception|the reception desk|the front desk)
    why: میز پذیرش هتل `reception` است.
  - topic: announcements
    fill: Because of snow, all flights are ___ by two hours.
    hint: دارای تأخیر
    answer: delayed
    why: تأخیر را با `delayed` اعلام می‌کنند.
  - topic: announcements
    fill: Good news! The Paris flight isn't late. It is ___ time.
    hint: سر وقت
    answer: on
    why: «سر وقت» می‌شود `on time`.
  - topic: announcements
    difficulty: 3
    fill: This is the last call for all ___ on flight 77.
    hint: مسافران
    answer: (passengers|travelers)
    why: اعلان‌ها مسافران را `passengers` خطاب می‌کنند.
  - topic: airport
    difficulty: 1
    translate: گذرنامه‌ام کجاست؟
    answer: Where is my <passport>?
    why: گذرنامه `passport` است.
  - topic: airport
    translate: این کارت پرواز شماست.
    answer: (This|Here|It) is your <boarding (pass|card)>.
    why: کارت پرواز `boarding pass` است.
  - topic: airport
    translate: یک صندلی کنار پنجره می‌خواهم.
    answer:
      - I (would like|want|need) a <window seat> (|please).
      - I (would like|want) a seat (by|next to|near|beside) the window (please|).
    why: صندلی کنار پنجره `window seat` است.
  - topic: hotel
    translate: برای سه شب یک اتاق می‌خواهم.
    answer:
      - I (would like|want|need) (a|one) room <for three nights> (|please).
      - <For three nights> I (would like|want|need) (a|one) room.
    why: مدت اقامت با `for` و اسم جمع می‌آید.
  - topic: hotel
    difficulty: 3
    translate: آیا ناهار در قیمت حساب شده است؟
    answer:
      - Is (|the) lunch <included> (|in the price)?
      - Does the price <include> lunch?
    why: برای این پرسش `included` به کار می‌رود.
  - topic: announcements
    translate: پرواز من تأخیر دارد.
    answer:
      - My (flight|plane) (is|has been) <(delayed|late)>.
      - My (flight|plane) has a <delay>.
    why: در انگلیسی پرواز `delayed` «است».
  - topic: announcements
    difficulty: 1
    translate: لطفاً به خروجی چهار بروید.
    answer:
      - Please go to <gate> (|number) four.
      - Go to <gate> (number|) four, please.
    why: پیش از `gate` و شماره‌اش حرف تعریف نمی‌آید.
  - topic: announcements
    difficulty: 3
    translate: می‌شود شماره را آهسته‌تر بگویید؟
    hint: منظور سرعت است.
    answer:
      - (Could|Can|Would) you (|please) (say|repeat) the number (|a little|a bit) <(more slowly|slower)>?
      - (Could|Can|Would) you (say|repeat) the number (a little|a bit|) <(more slowly|slower)>, please?
    why: «آهسته‌تر» می‌شود `more slowly`.
  - topic: hotel
    write: به پذیرش هتل بگویید اتاق یک‌نفره می‌خواهید یا دونفره، و با `for` بگویید برای چند شب.
    needs: |
      (a single|a double|single room|double room) = نوع اتاق
      for ... (night|nights) = تعداد شب‌ها با `for`
    min_words: 7
    answer:
      - I would like a double room for four nights.
      - Can I have a single room for one night?
    why: نوع اتاق و تعداد شب‌ها را با هم بگویید.
  - topic: airport
    write: با `Which`، `What` یا `Where` از کارمند فرودگاه خروجی پروازتان را بپرسید و مقصد را با `to` یا `for` بگویید.
    needs: |
      (which|what|where) ... gate = پرسش دربارهٔ خروجی
      (to|for) WORD = مقصد پرواز
    min_words: 5
    answer:
      - Which gate is the flight to London?
      - Where is the gate for Toronto?
    why: واژهٔ کلیدی این پرسش `gate` است.
  - topic: announcements
    write: به دوستتان پیام بدهید که پروازتان (`flight`) تأخیر دارد و با `will` بگویید کی می‌رسید.
    needs: |
      flight ... (delayed|late|delay) = خبر تأخیر پرواز
      will ... VERB = زمان رسیدن با `will`
    min_words: 7
    answer:
      - Our flight is delayed. We will land at nine.
      - Sorry, my flight is late, so I'll arrive at midnight.
    why: اول خبر را بدهید و بعد ساعت تازه را.
  - topic: announcements
    audio: Passengers for Madrid, please go to gate fourteen.
    choose: مسافران مادرید باید به کدام خروجی بروند؟
    options: چهارده | چهل | چهار
    answer: چهارده
    why: آخر `fourteen` کشیده شنیده می‌شود.
  - topic: hotel
    audio: Your room is on the third floor. Breakfast is from seven, and you check out at eleven.
    choose: مهمان ساعت چند اتاق را تحویل می‌دهد؟
    options: یازده | هفت | سه
    answer: یازده
    why: ساعت تحویل پس از `check out` آمد.
  - topic: airport
    audio: Please put your luggage here.
    fill: Please put your ___ here.
    hint: واژه‌ای را که می‌شنوید بنویسید.
    answer: luggage
    why: کارمند بار شما را می‌خواهد.
