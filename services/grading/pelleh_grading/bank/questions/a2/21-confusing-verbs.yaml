questions:
  - topic: borrow-lend
    difficulty: 1
    choose: It's raining. May I ___ your umbrella?
    options: borrow | lend | tell | turn
    answer: borrow
    why: گوینده چتر را می‌گیرد.
  - topic: borrow-lend
    choose: Could you ___ me ten dollars until Friday?
    options: lend | borrow | say | borrow from
    answer: lend
    why: طرف مقابل پول را می‌دهد.
  - topic: borrow-lend
    difficulty: 3
    choose: Sam lent a camera to Bita. Whose camera is it?
    options: Sam's | Bita's | the shop's
    answer: Sam's
    why: قرض‌دهنده صاحب وسیله است.
  - topic: say-tell
    difficulty: 1
    choose: Can you ___ me the way to the station?
    options: tell | say | said | talk
    answer: tell
    why: پیش از شنونده `tell` می‌آید.
  - topic: say-tell
    choose: The doctor ___ that I was fine.
    options: said | told | said me | told to me
    answer: said
    why: بدون نام شنونده `say` می‌آید.
  - topic: say-tell
    difficulty: 3
    choose: Golnaz ___ about her new job.
    options: told us | said us | told to us | said
    answer: told us
    why: پس از `tell` شنونده بدون `to` می‌آید.
  - topic: say-tell
    choose: You broke her toy. Go and ___ sorry.
    options: say | tell | lend | turn
    answer: say
    why: عذرخواهی با `say` می‌آید.
  - topic: turn
    difficulty: 1
    choose: It's dark in here. Please ___ the light.
    options: turn on | open | turn off | close
    answer: turn on
    why: چراغ را `turn on` می‌کنیم.
  - topic: turn
    choose: I can't hear the radio. Can you turn it ___ a little?
    options: up | down | off | open
    answer: up
    why: زیاد کردن صدا `turn up` است.
  - topic: turn
    difficulty: 3
    choose: Nobody is watching the TV, so I'll ___.
    options: turn it off | turn off it | close it | close it off
    answer: turn it off
    why: ضمیر میان `turn` و `off` می‌آید.
  - topic: borrow-lend
    difficulty: 1
    fill: You can ___ five books from the library.
    hint: امانت بگیرید
    answer: (borrow|take out|check out)
    why: امانت گرفتن `borrow` است.
  - topic: borrow-lend
    difficulty: 3
    fill: Last week my uncle ___ me his car.
    hint: قرض داد
    answer: (lent|loaned)
    why: گذشتهٔ `lend` می‌شود `lent`.
  - topic: borrow-lend
    fill: This isn't my dress. I borrowed it ___ my cousin.
    answer: (from|off)
    why: صاحب وسیله پس از `from` می‌آید.
  - topic: say-tell
    fill: How do you ___ this word in English?
    hint: یکی از دو فعلِ «گفتن»
    answer: say
    why: پس از فعل، خود واژه آمده است.
  - topic: say-tell
    fill: Yesterday Grandma ___ the children a long story.
    hint: گفت
    answer: told
    why: قصه و شنونده با `tell` می‌آیند.
  - topic: say-tell
    fill: Please say hello ___ your family.
    answer: to
    why: پس از `say` شنونده `to` می‌خواهد.
  - topic: turn
    difficulty: 1
    fill: Please turn ___ your phones before the exam.
    hint: خاموش کنید
    answer: off
    why: خاموش کردن `turn off` است.
  - topic: turn
    fill: The baby is asleep. Turn the music ___.
    hint: کم کن
    answer: down
    why: کم کردن صدا `turn down` است.
  - topic: turn
    fill: First, ___ the water and wash your hands.
    hint: آب را باز کنید.
    answer: (turn on|run)
    why: شیر آب هم با `turn on` باز می‌شود.
  - topic: borrow-lend
    translate: یک دوچرخه قرض گرفتم.
    answer: I <(borrowed|have borrowed)> (a|one) (bike|bicycle).
    why: گیرنده `borrow` می‌کند.
  - topic: borrow-lend
    difficulty: 3
    translate: او کتش را به من قرض داد.
    answer:
      - (He|She) <(lent|loaned)> me (his|her) (coat|jacket).
      - (He|She) <(lent|loaned)> (his|her) (coat|jacket) to me.
    why: دهنده `lend` می‌کند و گذشته‌اش `lent` است.
  - topic: borrow-lend
    translate: می‌توانم تلفنتان را قرض بگیرم؟
    answer:
      - (Can|Could|May) I <borrow> your (phone|telephone|cell phone|mobile|mobile phone) (|please)?
      - (Can|Could|May) I please <borrow> your (phone|telephone|cell phone|mobile|mobile phone)?
    why: با فاعل `I` فعل `borrow` می‌آید.
  - topic: say-tell
    difficulty: 1
    translate: حقیقت را به من بگو.
    answer:
      - <Tell> me the truth.
      - <Tell> the truth to me.
      - Please <tell> me the truth.
    why: حقیقت با `tell` می‌آید.
  - topic: say-tell
    translate: او چه گفت؟
    answer: What did (he|she) <say>?
    why: شنونده‌ای نام برده نشده است.
  - topic: say-tell
    difficulty: 3
    translate: به مادرم نگفتم.
    answer: I <(didn't tell|haven't told)> my (mother|mom|mum).
    why: شنونده مستقیم پس از `tell` می‌آید.
  - topic: turn
    translate: رادیو را روشن کردم.
    answer:
      - I <(turned|switched|put) on> the radio.
      - I <(turned|switched|put)> the radio <on>.
    why: دستگاه را `turn on` می‌کنیم.
  - topic: turn
    translate: چراغ‌ها را خاموش کنید.
    answer:
      - (|Please) <(Turn off|Switch off|Turn out)> the (lights|lamps).
      - (Please|) <(Turn|Switch)> the (lights|lamps) <(off|out)>.
      - (Please|) <Put> the (lights|lamps) <out>.
      - (Please|) <Put out> the (lights|lamps).
    why: خاموش کردن `turn off` است.
  - topic: borrow-lend
    write: با `Can you` یا `Could you` و فعل درستِ این درس از هم‌کلاسی‌تان بخواهید چیزی به شما قرض بدهد.
    needs: |
      (can|could) you ... lend ... me = درخواست با فعلِ «قرض دادن» و `me`
    min_words: 5
    answer:
      - Can you lend me your dictionary?
      - Could you please lend your ruler to me?
    why: وقتی فاعل دهنده است، `lend` می‌آید.
  - topic: say-tell
    write: با فعل درستِ «گفتن» و `me` از کسی بخواهید نشانی‌اش (`address`) را به شما بگوید.
    needs: |
      tell me ... address = فعل درست پیش از `me` و واژهٔ `address`
    min_words: 4
    answer:
      - Please tell me your address.
      - Can you tell me your new address?
    why: پیش از `me` فعل `tell` می‌آید.
  - topic: turn
    write: با فعل `turn` و واژهٔ `before` بگویید پیش از خواب چه دستگاهی را خاموش می‌کنید.
    needs: |
      (turn|turned) ... off = خاموش کردن با `turn`
      before WORD = زمان با `before`
    min_words: 6
    answer:
      - I turn off my computer before bed.
      - Before I sleep, I turn the TV off.
    why: نام دستگاه پیش یا پس از `off` می‌آید.
