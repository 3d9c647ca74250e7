# Words of one line replace each other in every form. Those after `>` can replace those before it, but not the reverse,
# because they have other senses too.
dialect:
  noun: |
    apartment, flat
    elevator, lift
    truck, lorry
    movie, film
    cookie, biscuit
    vacation > holiday
    soccer > football
    sidewalk, pavement
    gasoline, petrol > gas
    subway, metro > underground
    pants, trousers
    sweater, jumper, pullover
    sneaker > trainer
    garbage, trash, rubbish
    trash can, garbage can, dustbin, rubbish bin > bin
    cell phone, mobile phone, cellphone > phone, mobile
    movie theater, cinema
    parking lot, car park
    highway, freeway, motorway
    railroad, railway
    drugstore, pharmacy
    gas station, petrol station
    flashlight, torch
    faucet > tap
    diaper, nappy
    eggplant, aubergine
    zucchini, courgette
    mailman, postman
    queue > line
    zip code, postcode
    closet, wardrobe
    cheque > check
    tyre > tire
    storey > story
    kerb > curb
    candy > sweets
near:
  noun: |
    child, kid
    mother, mom
    father, dad
    grandmother, grandma
    grandfather, grandpa
    bicycle, bike
    television, tv
    telephone, phone
    refrigerator, fridge
    airplane, plane
    taxi, cab
    sofa, couch
    gift > present
    exam, examination > test
    mistake, error
    advertisement, ad, advert > commercial
    photograph, photo > picture
    automobile > car
    physician > doctor
    coworker, colleague
    luggage, baggage
    carpet, rug
    shopping mall, shopping center, mall
    bookstore, bookshop
    train station, railway station
    police officer, policeman
    living room, sitting room
    supper > dinner
    trip, journey
    pupil > student
    laboratory, lab
    mathematics, math
    hamburger, burger
    stomach, tummy
    opportunity > chance
    alteration > change
  verb: |
    purchase > buy
    close, shut
    repair, fix, mend
    select > choose, pick
    attempt > try
    assist > help
    permit > allow
    require > need
    remain > stay
    occur, happen
    receive > get
    phone, telephone > call
    shout, yell
    hurry up, hurry
    postpone > put off, delay
    continue > go on
    tolerate, put up with
    discover > find out
    resemble > look like
  adjective: |
    large > big
    huge, enormous
    difficult > hard
    quick > fast
    smart, clever, intelligent
    rich, wealthy
    inexpensive > cheap
    delicious, tasty
    terrible, awful, horrible
    wonderful, fantastic
    strange, weird > odd
    correct > right
    incorrect > wrong
    entire > whole
    angry > mad
    crazy, insane
    famous, well known
    rude, impolite
    pretty > beautiful
    simple > easy
    tidy, neat
    specific, particular
  word: |
    almost, nearly
    rarely, seldom
    often, frequently
    usually, normally
    immediately, right away, at once, straight away
    completely, totally, entirely
    quickly > fast
    perhaps, maybe
    finally, at last
    lately > recently
    someday, some day
    abroad, overseas
    beneath, underneath > under
    twice, 2 times
    united states, usa
    half an hour, 30 minutes
    photos, photographs > pictures
