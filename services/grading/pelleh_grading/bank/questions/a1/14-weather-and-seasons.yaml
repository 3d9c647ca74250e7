questions:
  - topic: dummy-it
    difficulty: 1
    choose: ___ is very hot in Ahvaz.
    options: It | He | They
    answer: It
    why: فاعلِ جملهٔ هوا `it` است.
  - topic: dummy-it
    choose: از پنجره بیرون را می‌بینید و می‌گویید «آفتابی است». کدام درست است؟
    options: It's sunny. | Is sunny. | It sunny.
    answer: It's sunny.
    why: جمله هم فاعل می‌خواهد و هم فعل.
  - topic: dummy-it
    difficulty: 3
    choose: ___ it rain in Shiraz in July?
    options: Does | Is | Do
    answer: Does
    why: فعل `rain` برای سؤال `does` می‌خواهد.
  - topic: dummy-it
    choose: It ___ in Hamadan in January.
    options: snows | snow | are snow
    answer: snows
    why: با `it` فعل `s` می‌گیرد.
  - topic: weather
    difficulty: 1
    choose: I need an umbrella. It is a ___ day.
    options: rainy | hungry | young
    answer: rainy
    why: روز بارانی چتر می‌خواهد.
  - topic: weather
    choose: جواب `What is the weather like?` کدام است؟
    options: It's cloudy. | It's Tuesday. | Yes, I do.
    answer: It's cloudy.
    why: این سؤال دربارهٔ وضع هواست.
  - topic: weather
    choose: |
      Today it is cold and windy in Toronto, but it is warm in Kish.
      هوای تورنتو چطور است؟
    options: سرد و بادی | سرد و برفی | گرم و آفتابی
    answer: سرد و بادی
    why: کلمهٔ `windy` یعنی بادی.
  - topic: months-seasons
    difficulty: 1
    choose: در ایران ماه `August` در کدام فصل است؟
    options: summer | winter | spring
    answer: summer
    why: اوت در تابستان است.
  - topic: months-seasons
    choose: Our classes finish ___ June.
    options: in | on | at
    answer: in
    why: پیش از ماه `in` می‌آید.
  - topic: months-seasons
    choose: سال میلادی با کدام ماه تمام می‌شود؟
    options: December | November | January | March
    answer: December
    why: دسامبر ماه دوازدهم است.
  - topic: dummy-it
    difficulty: 1
    fill: Is ___ cold in your city?
    answer: it
    why: در سؤال هم `it` لازم است.
  - topic: dummy-it
    fill: Today ___ very windy.
    hint: ضمیر و فعل، دو کلمه
    answer: it is
    why: پیش از صفتِ هوا `it is` می‌آید.
  - topic: dummy-it
    difficulty: 3
    fill: It ___ snow in Bushehr.
    hint: منفیِ حال ساده
    answer: does not
    why: فعل `snow` با `doesn't` منفی می‌شود.
  - topic: weather
    fill: How is the ___ in Berlin? It is rainy.
    answer: weather
    why: آب‌وهوا می‌شود `weather`.
  - topic: weather
    fill: It isn't sunny today. It is ___.
    hint: «ابری»
    answer: cloudy
    why: ابری می‌شود `cloudy`.
  - topic: weather
    fill: It ___ every week in England.
    hint: «باران می‌بارد»
    answer: rains
    why: فعل `rain` با `it` پسوند می‌گیرد.
  - topic: months-seasons
    fill: June, ___, August
    hint: ماه جاافتاده
    answer: July
    why: ماه هفتم `July` است.
  - topic: months-seasons
    difficulty: 1
    fill: In Iran, the new year starts in ___.
    hint: نام فصل
    answer: (|the) spring
    why: نوروز آغاز بهار است.
  - topic: months-seasons
    difficulty: 3
    fill: A year has twelve ___.
    answer: months
    why: ماه می‌شود `month` و بعد از عدد جمع است.
  - topic: dummy-it
    difficulty: 1
    translate: خیلی سرد است.
    answer: <(It|The weather)> is (very|so|really) cold.
    wrong: |
      Is very cold. = جمله را با `It` شروع کنید.
    why: جملهٔ انگلیسی فاعل می‌خواهد.
  - topic: dummy-it
    translate: در تهران ابری است.
    answer:
      - <(It|The weather)> is cloudy in Tehran.
      - In Tehran <(it|the weather)> is cloudy.
      - <The weather> in Tehran is cloudy.
    why: جای فاعل را `it` پر می‌کند.
  - topic: dummy-it
    translate: آیا امروز بارانی است؟
    answer:
      - <Is> (it|the weather) rainy today?
      - <Is> it raining today?
      - <Is> today (rainy|a rainy day)?
    why: در سؤال، `is` پیش از `it` می‌آید.
  - topic: weather
    difficulty: 3
    translate: زمستان‌ها برف می‌بارد.
    answer:
      - It <snows> (in|during) (|the) (winter|winters).
      - In (|the) (winter|winters) it <snows>.
      - It <snows> every winter.
    why: «برف می‌بارد» می‌شود `it snows`.
  - topic: weather
    translate: امروز هوا خوب است.
    answer:
      - <(The weather|It)> is (good|nice|fine) today.
      - Today <(the weather|it)> is (good|nice|fine).
      - <It> is a (nice|fine|lovely|beautiful) day (today|).
    why: «هوا» اینجا `the weather` یا `it` است.
  - topic: months-seasons
    translate: تولد مینا در ماه مارس است.
    answer: Mina's birthday is <in> (|the month of) March.
    why: پیش از نام ماه `in` می‌آید.
  - topic: months-seasons
    translate: پاییز زیباست.
    answer: (|The) <(Fall|Autumn)> is (beautiful|pretty|nice|lovely).
    why: پاییز می‌شود `~fall/autumn~`.
  - topic: months-seasons
    difficulty: 3
    translate: ما تابستان‌ها کار نمی‌کنیم.
    answer:
      - We do not work <(in|during)> (|the) (summer|summers).
      - <In> (|the) (summer|summers) we do not work.
    why: فصل‌ها با `in` می‌آیند.
  - topic: dummy-it
    write: با فاعل `it` و یک صفت بگویید امروز هوا چطور است.
    needs: |
      it is ... (cold|hot|warm|cool|sunny|cloudy|windy|rainy|snowy|wet|nice|good|fine|dry|foggy|humid|mild|freezing|stormy|clear|beautiful|lovely|great|bad) = جمله با `It is` و یک صفتِ هوا
    min_words: 3
    answer:
      - It is warm and sunny.
      - It is cloudy today.
    why: وضع هوا با `It is` گفته می‌شود.
  - topic: months-seasons
    write: در یک جمله بگویید تولدتان در کدام ماه میلادی است.
    needs: |
      (birthday is|was born) in (January|February|March|April|May|June|July|August|September|October|November|December) = عبارت `birthday is` یا `was born` و نام ماه با `in`
    min_words: 5
    answer:
      - My birthday is in May.
      - My birthday is in February.
    why: ماه با `in` و حرف بزرگ می‌آید.
  - topic: weather
    difficulty: 3
    write: با فعلِ `rain` یا `snow` بگویید در شهر شما در کدام فصل باران یا برف می‌بارد.
    needs: |
      it ... (rains|snows) = فاعل `it` و فعل با `s`
      in ... (spring|summer|fall|autumn|winter) = فصل با `in`
    min_words: 4
    answer:
      - It rains in winter in my city.
      - In winter it snows here.
    why: بارش با `it rains` یا `it snows` گفته می‌شود.
