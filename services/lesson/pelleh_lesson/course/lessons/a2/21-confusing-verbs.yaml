title: قرض دادن یا گرفتن؟ فعل‌های گیج‌کننده
stage: انگلیسیِ طبیعی‌تر
objective: می‌توانم میان `borrow` و `lend`، میان `say` و `tell` و میان `open` و `turn on` درست انتخاب کنم.
topics:
  borrow-lend: قرض گرفتن و قرض دادن
  say-tell: دو فعل برای «گفتن»
  turn: روشن، خاموش، کم و زیاد کردن
skills: "[vocabulary, speaking]"
goals: "[everyday, work]"
builds_on: a2-12
methods:
  - kind: rule
    explanation: |
      برای هر کدام از این سه جفت فقط یک سؤال بپرسید: وسیله به کدام طرف می‌رود؟ شنونده را نام می‌برم؟ چیزی واقعاً باز می‌شود یا فقط به کار می‌افتد؟

      **قرض.** فارسی یک «قرض» دارد با «گرفتن» و «دادن»؛ انگلیسی دو فعل جدا. گیرنده `borrow` می‌کند و صاحب وسیله با `from` می‌آید. دهنده `lend` می‌کند (گذشته: `lent`): `lend me a pen` یا `lend a pen to me`. پس دادن `give back` است.

      **گفتن.** بعد از `tell` (گذشته: `told`) شنونده بدون `to` می‌آید: `tell me`. بعد از `say` (گذشته: `said`) خود حرف می‌آید و اگر شنونده را بخواهید، `to` لازم است. چند ترکیب ثابت‌اند: `tell a story`، `tell the truth` و `tell a lie`؛ ولی `say hello` و `say sorry`.

      **دستگاه.** `open` و `close` برای در و کتاب و جعبه‌اند. چراغ، تلویزیون و شیر آب را `turn on` و `turn off` می‌کنیم. صدا را با `turn up` زیاد و با `turn down` کم کنید. ضمیر وسط می‌نشیند: `turn it off`.
    examples: |
      Can I borrow your pen? = می‌شود خودکارتان را قرض بگیرم؟
      She lent me her notes. = او جزوه‌اش را به من قرض داد.
      Tell me your name. = اسمتان را به من بگویید.
      He said goodbye to us. = او با ما خداحافظی کرد.
      Turn on the TV. = تلویزیون را روشن کن.
      It's loud. Turn it down. = صدایش بلند است. کمش کن.
    practice:
      - choose: Can you ___ me a pencil?
        options: lend | borrow | say
        answer: lend
        why: طرف مقابل دهنده است.
      - fill: She ___ us the news.
        hint: گفت
        answer: told
        why: شنونده مستقیم پس از فعل آمده است.
      - choose: Please ___ the computer.
        options: turn off | tell off | turn of
        answer: turn off
        why: خاموش کردن `turn off` است.
      - translate: سلام بگو.
        answer: <Say> (hello|hi).
        why: سلام با `say` می‌آید.
    summary: گیرنده `borrow` و دهنده `lend` می‌کند. `tell` شنونده می‌خواهد. دستگاه را `turn on` و `turn off` می‌کنیم.
  - kind: task
    passage: |
      Pooya: Can I borrow your heater? Or can you lend me a blanket? = پویا: می‌شود بخاری‌تان را قرض بگیرم؟ یا می‌توانید یک پتو به من قرض بدهید؟
      Mrs. Hill: Take the heater. Turn it on here, and turn it off at night. = خانم هیل: بخاری را ببرید. از اینجا روشنش کنید و شب خاموشش کنید.
      Pooya: Sorry, what did you say? Please tell me again. = پویا: ببخشید، چه گفتید؟ لطفاً دوباره به من بگویید.
      Mrs. Hill: I said, "Turn it off at night." And give it back on Monday. = خانم هیل: گفتم «شب خاموشش کنید». دوشنبه هم پسش بدهید.
    explanation: |
      خانه سرد است و باید از همسایه بخاری بگیرید. سه کار دارید: درخواست کنید، طرز کارش را بفهمید و بعد ماجرا را برای خانواده تعریف کنید.

      **درخواست کنید.** دو جملهٔ آماده را حفظ کنید: `Can I borrow` برای وقتی که فاعل خودتانید و `Can you lend me` برای وقتی که فاعل همسایه است. قول بدهید که آن را `give back` می‌کنید.

      **طرز کار را بفهمید.** `turn on` روشن می‌کند، `turn off` خاموش، `turn up` زیاد و `turn down` کم. `it` همیشه میان دو واژه می‌آید. حتی اگر در خانه می‌گویید «تلویزیون را باز کن» یا «آب را ببند»، اینجا `open` و `close` نگویید.

      **تعریف کنید.** یا بگویید `I borrowed it from her` یا `She lent it to me`. حرف او را با `She said` نقل کنید، و اگر خودتان را هم نام می‌برید، با `She told me`. قصه (`a story`)، حقیقت (`the truth`) و دروغ (`a lie`) همیشه با `tell` می‌آیند و `hello` و `sorry` با `say`.
    examples: |
      I borrowed a heater from Mrs. Hill. = از خانم هیل یک بخاری قرض گرفتم.
      She lent it to me for a week. = آن را یک هفته به من قرض داد.
      She said it was old. = گفت که قدیمی است.
      She told me a funny story. = داستان بامزه‌ای برایم گفت.
      I'm cold. Turn it up. = سردم است. زیادش کن.
      We turned off the heater at ten. = ساعت ده بخاری را خاموش کردیم.
    practice:
      - fill: Can I ___ your ladder?
        hint: قرض بگیرم
        answer: borrow
        why: شما گیرنده‌اید.
      - choose: Pooya ___ thank you.
        options: said | told | lent
        answer: said
        why: پس از فعل، خود حرف آمده است.
      - choose: The lamp is on. Please ___.
        options: turn it off | turn off it | close it
        answer: turn it off
        why: ضمیر میان دو واژه می‌آید.
      - fill: I'll give it ___ tomorrow.
        hint: پس می‌دهم
        answer: back
        why: پس دادن `give back` است.
    summary: با `Can I borrow` یا `Can you lend me` درخواست کنید و حرف دیگران را با `said` یا `told me` نقل کنید.
mistakes: |
  Can you borrow me your book? = Can you lend me your book? = در فارسی هر دو فعل با «قرض» ساخته می‌شوند.
  He said me the answer. = He told me the answer. = فارسی برای هر دو فعل «گفتن» دارد.
  Open the TV. = Turn on the TV. = در گفتار گاهی دستگاه را «باز» می‌کنیم.
flashcards: |
  borrow = قرض گرفتن = I never borrow money.
  lend = قرض دادن = Banks lend money.
  lent = قرض داد = Who lent you that hat?
  give back = پس دادن = Give back my book!
  said = گفت (گذشتهٔ `say`) = She said yes.
  told = به کسی گفت (گذشتهٔ `tell`) = I told him everything.
  tell the truth = راست گفتن = Children should tell the truth.
  turn on = روشن کردن = Turn on the fan.
  turn off = خاموش کردن = Turn off the engine.
  turn the volume up = صدا را زیاد کردن = Turn the volume up a little.
  turn the volume down = صدا را کم کردن = Turn the volume down at night.
