# A word of a closed class is no noun, verb or adjective, whatever the dictionary says, unless `also_open` lists it.
closed:
  ARTICLE: a an the
  OWNER: my your his her its our their
  POINTER: this that these those
  QUANTIFIER: some any no every each either neither another all both many much few several enough
  SUBJECT: i you he she it we they
  OBJECT: me you him her it us them
  OWNED: mine yours hers ours theirs
  REFLEXIVE: myself yourself himself herself itself ourselves yourselves themselves
  INDEFINITE: >-
    someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
  BE: am is are was were be been being
  HAVE: have has had
  DO: do does did
  MODAL: can could will would shall should may might must
  WH: what where when why how who whom whose which
  PREPOSITION: >-
    about above across after against along among around at before behind below beside between beyond by despite down
    during except for from in inside into near of off on onto out outside over per since than through till to toward
    under until up upon with within without as
  CONJUNCTION: and but or nor so because although though if unless whether while whereas
  OTHER: not there 's
also_open: >-
  am is are was were be been being have has had do does did much enough there so near inside outside before down up
  out off over around above below behind since though about

open:
  AUX: am is are was were have has had do does did can could will would shall should may might must
  DET: a an the my your his her its our their this that these those some any no every each another
  TAKES_NT: is are was were have has had do does did could would should might must need ought
  NEVER_OWNER: he she it that there here what where when why how who
  MAY_DOUBLE: very really so had that do is her you it no bye in on to
  THIRD: he she it
  NEGATIVE: not never no nobody nothing none nowhere neither nor hardly without
  SUBORDINATOR: because although though if unless while when after before until whenever once
  LINKER: but so because although though when while
  FREQUENCY: always usually often sometimes never rarely seldom normally generally occasionally frequently
  MID_ADVERB: >-
    always usually often sometimes never rarely seldom ever just already still also really probably only even
    definitely certainly finally recently actually almost nearly hardly all both not
  DEGREE: very really quite so too rather pretty extremely
  PARTICLE: up down off out away back on in over
  WEEKDAY: monday tuesday wednesday thursday friday saturday sunday
  WEEKDAYS: mondays tuesdays wednesdays thursdays fridays saturdays sundays weekends weekdays
  MONTH: january february march april may june july august september october november december
  SEASON: spring summer autumn fall winter
  HOUR: one 2 3 4 5 6 7 8 9 10 11 12
  DAYPART: morning afternoon evening night
  PERIOD: second minute hour day week weekend month year decade century
  PERIODS: seconds minutes hours days weeks months years decades centuries ages
  COLOR: red blue green yellow black white brown gray pink purple orange
  LANGUAGE: english persian farsi french german arabic turkish spanish italian russian chinese japanese
  FEMALE: mother mom mum sister daughter wife aunt grandmother grandma niece woman girl lady queen
  MALE: father dad brother son husband uncle grandfather grandpa nephew man boy king
  JOB: >-
    teacher student doctor nurse engineer driver pilot dentist lawyer farmer manager worker singer writer artist actor
    actress waiter waitress chef accountant architect programmer designer mechanic painter journalist scientist
    photographer musician baker tailor policeman housewife pharmacist translator shopkeeper tourist
  PERSON: >-
    friend friends people person child children parents neighbor neighbors boss cousin colleague colleagues men women
    students teachers boys girls someone somebody anyone anybody everyone everybody baby guest customer
  WORKPLACE: hospital bank hotel restaurant office factory school library company store shop cafe airport station
  UNCOUNTABLE: >-
    information advice furniture homework housework luggage baggage equipment knowledge money traffic music weather
    research evidence progress feedback software bread rice news hair
  # Nouns that stay singular after a number.
  MEASURE: hundred thousand million billion dozen percent o'clock am pm toman rial
  ADJECTIVE_FIRST: >-
    big small new old young beautiful nice good bad tall expensive cheap large interesting delicious red blue green
    yellow black white brown
  # Verbs whose clause may begin with "that" or without it.
  # Adverbs that shade a statement and leave its structure as it was.
  SHADING: only just nearly almost really also actually possibly probably definitely certainly simply truly
  REPORTING: >-
    think know say hope believe suppose guess realize admit promise hear feel notice remember forget decide agree
    suggest recommend insist claim explain expect imagine assume doubt mean wish seem appear understand find discover
    learn show prove suspect swear bet pretend deny mention see announce confirm demand propose fear dream argue
    complain worry figure conclude predict ensure confess reckon recall regret sense
    concede acknowledge imply insinuate assert allege contend
  TELLING: tell promise remind warn assure convince inform show persuade
  FEELING: >-
    sure certain glad happy sorry afraid surprised worried aware convinced confident clear obvious possible likely
    unlikely true important good lucky sad proud disappointed pleased amazed shocked strange funny relieved angry
    necessary essential positive pity shame fact idea chance feeling time way reason wonder surprising impossible
  STATIVE: know like love hate want need believe understand prefer own belong seem agree mean remember
  # Verbs with no passive, so that "he's arrived" can only be "has".
  INTRANSITIVE: >-
    be get arrive come become happen die fall live work sleep stay go travel wait seem appear disappear have decide
    start begin agree try swim laugh cry rain snow rise
  TAKES_TO: want need decide hope plan agree promise refuse learn try forget afford manage offer expect
  TAKES_ING: enjoy avoid finish mind suggest consider imagine practice deny quit
  GIVING: give send show lend offer bring sell hand teach write pass
  BUYING: buy make cook get find bake
  # Separable phrasal verbs take these; "look", "go" and their like take a preposition instead.
  SEPARABLE: >-
    turn switch put take pick give bring throw write fill hand try call wake clean tidy cut shut set let send pay
    hang lock knock blow tear ring print cross point sort figure work find carry leave drop use eat drink wash wipe
    pull push lift make break check hold kick plug warm heat cheer calm slow back mix
  PERSIAN_NAME: >-
    ali reza sara sarah maryam mina neda nima omid amir hassan hossein mohammad mahdi zahra fatemeh leila shirin roya
    parisa babak dariush kian arash navid nasrin farhad hamid saeed mehdi sina yasmin kaveh bahar darya
    tehran isfahan shiraz tabriz mashhad yazd rasht kerman ahvaz karaj kashan qom kish hamadan damavand alborz
    negar mahsa elham saman sahar samira shima shiva nazanin narges marjan mitra azadeh bita hoda ziba taraneh golnaz
    behnam behzad peyman pouya kamran majid masoud mohsen milad ehsan iman ramin siamak vahid nader kourosh armin
    urmia ardabil zanjan qazvin sanandaj kermanshah gorgan sari arak bushehr zahedan semnan gilan mazandaran
    nowruz yalda hafez saadi ferdowsi rumi
  FILLER: blah bla lorem ipsum qwerty xxx abc xyz
  # Words that the spelling lists lack.
  EXTRA_WORD: >-
    ok okay tv mr mrs ms dr oh ah uk usa km kg cm ielts toefl phd cv gps dvd atm farsi toman tomans rial rials kebab
    kabab haleem halim abgoosht kuku khoresh koobideh joojeh zereshk tahchin adasi reshteh sabzi ghormeh gheimeh fesenjan tahdig doogh sangak lavash barbari dizi chelo polo chai manteau instagram
    whatsapp youtube google selfie selfies podcast podcasts covid ad ads ins ai
    gonna wanna gotta shoulda coulda woulda

# Forms that the dictionary lacks or has wrong: lemma, class, forms.
forms: |
  be VERB be
  be VERB_S is
  be VERB_PAST was were
  be VERB_PP been
  be VERB_ING being
  run VERB_PP run
  pay VERB_PAST paid
  cost VERB_PAST cost
  lie VERB_PP lain lied
  person NOUN_PL people persons
  old ADJ_ER older elder
  little ADJ_ER less
  little ADJ_EST least
  email VERB email
  email VERB_S emails
  email VERB_PAST emailed
  email VERB_PP emailed
  email VERB_ING emailing
  text VERB text
  text VERB_S texts
  text VERB_PAST texted
  text VERB_PP texted
  text VERB_ING texting

# British spellings that the spelling list lacks.
british: >-
  learnt/learned dreamt/dreamed burnt/burned spelt/spelled smelt/smelled spilt/spilled spoilt/spoiled leapt/leaped
  leant/leaned towards/toward afterwards/afterward backwards/backward upwards/upward amongst/among whilst/while
  mum/mom mums/moms mummy/mommy maths/math ok/okay practising/practicing practised/practiced practises/practices
  ageing/aging doughnut/donut doughnuts/donuts
# British spellings of only one sense of the American word. The synonyms cover that sense.
british_in_one_sense: cheque tyre storey draught kerb philtre groyne

# Words of one line exclude each other, so one for another is a different meaning and needs no review.
contrasts: |
  red blue green yellow black white brown gray pink purple orange
  monday tuesday wednesday thursday friday saturday sunday
  january february march april may june july august september october november december
  spring summer autumn winter
  morning afternoon evening night noon
  today tomorrow yesterday tonight
  minute hour day week month year century
  mother father sister brother daughter son wife husband aunt uncle grandmother grandfather cousin parent friend
  man woman boy girl
  english persian french german arabic turkish spanish italian russian chinese japanese
  teacher student doctor nurse engineer driver pilot dentist lawyer farmer manager singer writer waiter
  cat dog bird horse cow sheep fish mouse lion
  tea coffee water milk juice bread rice meat cheese egg apple banana orange cake soup chicken
  car bus train plane taxi bicycle ship
  book pen pencil bag table chair door window key phone bed
  kitchen bedroom bathroom garden school hospital bank park library restaurant hotel airport
  head hand foot leg arm eye ear nose tooth
  breakfast lunch dinner
  always usually sometimes never
  north south east west
  eat drink sleep read write swim
  left right
  here there
  big small
  tall short
  long short
  old new
  old young
  near far
  hot cold
  good bad
  happy sad
  cheap expensive
  easy difficult
  easy hard
  fast slow
  early late
  rich poor
  clean dirty
  full empty
  hungry thirsty
  open close
  start finish
  start stop
  buy sell
  come go
  give take
  win lose
  find lose
  love hate
  like hate
  remember forget
  ask answer
  teach learn
  arrive leave
  push pull
  first last next
  more less
