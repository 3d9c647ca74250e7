# Mistakes that can be seen without a key, each with its repair, under its error code.
# The notation is in english/patterns.py and english/rewriting.py.

# Wrong in any context, so these are also reported in free writing.
sure:
  be_agree: |
    SUBJECT [(am|are) (agree|disagree)] => {2}
    (THIRD|NAME|PERSON) [is (agree|disagree)] => {2:VERB_S}
    SUBJECT [(am|are) not (agree|disagree)] => do not {3}
    (THIRD|NAME|PERSON) [is not (agree|disagree)] => does not {3}
    [are] you (agree|disagree) => do
    SUBJECT [(was|were) (agree|disagree)] => {2:VERB_PAST}
  age_with_have: |
    i [have NUMBER (years&LAST|years old)] => am {2} years old
    (he|she|PERSON|NAME) [has NUMBER (years&LAST|years old)] => is {2} years old
    (you|we|they) [have NUMBER years old] => are {2} years old
    (i am|he is|she is|PERSON is) NUMBER [years&LAST] => years old
  although_but: |
    ^ (although|though|even though) CLAUSE ... [(but|but&FIRST)] CLAUSE =>
  because_so: |
    ^ because CLAUSE ... [so&FIRST] CLAUSE =>
  than_as_from: |
    (BE|much|BE not) (ADJ_ER&!further&!farther&!more&!less&!better&!clearer|more ADJ&!different&!distant&!remote) [from] (OBJECT|OWNER|NAME|OWNED|POINTER) => than
  preposition_from: |
    (afraid|scared|proud|ashamed|full|jealous) [from] (DET|OBJECT|NOUN) => of
  preposition_with: |
    (BE|@get|BE not) married [with] (NAME|OBJECT|DET) => to
    (SUBJECT|NAME|PERSON|to|MODAL) @marry [with] (NAME|OBJECT|ARTICLE PERSON|OWNER PERSON) =>
  extra_preposition: |
    (@enjoy|@hate) [from] (DET|OBJECT|VERB_ING) =>
    (SUBJECT|to|MODAL) (@ask|@thank) [from] OBJECT =>
    (SUBJECT|MODAL) @use [from] (DET|OBJECT) =>
    @discuss [about] (DET|OBJECT|NOUN&!NUMBER) =>
    (@go|@come|@get|@return|@arrive) [to] (home&LAST|there&LAST|here&LAST|abroad) =>
    (SUBJECT|to|MODAL) (@help|@tell) [to] OBJECT =>
    despite [of] =>
    (under|behind|near) [of] DET =>
    @go [to] (shopping|swimming|fishing|skiing) $ =>
  preposition: |
    @depend [(of|to|from)] (DET|OBJECT|WH) => on
    BE interested [(to|for|on|at)] (DET|OBJECT|LANGUAGE) => in
    @arrive [to] (the|NAME) => at | in
    [(in|at)] WEEKDAY&LAST => on
    [(at|on)] (MONTH&LAST&!may|YEAR&LAST) => in
    [(in|on)] NUMBER o'clock => at
  missing_preposition: |
    (SUBJECT|to|FREQUENCY|AUX) @listen [] (music|OBJECT|the radio) => to
    (SUBJECT|AUX|to) @wait [] (me|him|us|them|the bus) => for
    SUBJECT @go [] (school|the park|university|bed|the cinema) => to
    (can|could|please) (you|) explain [] (me|us) => to
  since_for: |
    HAVE ... [since] (NUMBER PERIODS&LAST|a long time&LAST) => for
  present_for_duration: |
    OPENING (i|you|we|they) [(live|work|study|know|teach|wait)] ... since (YEAR|MONTH&!may|WEEKDAY|last|yesterday) => have {1:VERB_PP}
    OPENING (he|she) [(lives|works|studies|knows|teaches)] ... since (YEAR|MONTH&!may|WEEKDAY|last|yesterday) => has {1:VERB_PP}
    OPENING (i|you|we|they) [(am|are)] (VERB_ING|here) ... since (YEAR|MONTH&!may|WEEKDAY|last|yesterday) => have been
  clause_for_infinitive: |
    (i want|i wanted|i would like) [that i] VERB => to
    (we want|we wanted) [that we] VERB => to
    (they want|they wanted) [that they] VERB => to
    (he|she) (wants|wanted) [that (he|she) ANY_VERB] => to {3:VERB}
    SUBJECT (want|wants|wanted) [that you] VERB => you to
  to_after_modal: |
    (SUBJECT|NAME|PERSON) (must|can|should|could|might|may|will|would) (not|) [to] VERB =>
    MODAL&FIRST SUBJECT [to] VERB =>
    let (me|us|him|them) [to] VERB =>
  form_after_auxiliary: |
    SUBJECT MODAL (not|) [(VERB_S&!VERB|VERB_PAST&!VERB|VERB_ING&!VERB)] => {1:VERB}
    SUBJECT DO not [(VERB_S&!VERB|VERB_PAST&!VERB)] => {1:VERB}
    (DO&FIRST|WH DO|MODAL&FIRST) (i|you|he|she|we|they) [(VERB_S&!VERB&!BE|VERB_PAST&!VERB&!BE)] => {1:VERB}
    (@want|@decide|@hope|would like) to [(VERB_S&!VERB&!NOUN|VERB_PAST&!VERB&!ADJ)] => {1:VERB}
  participle: |
    SUBJECT HAVE (not|never|already|just|) [VERB_PAST&!VERB_PP&!VERB&!NOUN&!ADJ&!BE] => {1:VERB_PP}
    OPENING SUBJECT (have|has) (not|never|already|just|) [VERB&!NOUN&!ADJ&!ADV&!VERB_PP&!VERB_PAST] => {1:VERB_PP}
    (would|could|should|must|might) have [VERB_PAST&!VERB_PP&!VERB&!NOUN&!ADJ&!BE] => {1:VERB_PP}
  auxiliary: |
    ^ [DO (i|you|he|she|we|they) (can|must|should)] VERB => {3} {2}
    SUBJECT [DO not (can|will|must|should)] VERB => {3} not
    ^ [(do|does) SUBJECT have got] => {1} {2} have
  missing_to: |
    OPENING SUBJECT (DO not|) (@want|@need|@decide|would like) [] (go|be|have|eat|buy|see|learn|come|speak|know|get|become|make|do|take|meet|ask|tell|write|read|live) => to
  verb_pattern: |
    SUBJECT (@enjoy|@avoid) [to VERB] => {2:VERB_ING}
    @look forward to [(see|meet|hear|go)] => {1:VERB_ING}
    OPENING SUBJECT (DO not|) (@like|@love|@enjoy) [(VERB&!NOUN&!ADJ&!ADV&!VERB_PP&!VERB_PAST|go|read|swim)] => {1:VERB_ING}
    OPENING SUBJECT (DO not|) (@like|@love|@enjoy) [(play|watch)] (football|tv|movies|films|the|games) => {1:VERB_ING}
    you mind [to VERB] => {2:VERB_ING}
  very_with_verb: |
    SUBJECT [very (@like|@love|@enjoy|@want|@miss|@need|@hate)] => really {2}
  double_negative: |
    AUX not ANY_VERB&!BE&!@say&!@do [nobody] => anybody
    AUX not ANY_VERB&!BE [no one] ~ANY_VERB => anyone
    DO not ANY_VERB [nothing] => anything
    AUX not ANY_VERB&!BE [nowhere] => anywhere
    DO not have [no] NOUN => any
    never ANY_VERB&!BE [nothing] => anything
    SUBJECT [(do|does) not never] => never
    SUBJECT [never (do|does) not] => never
    ^ nobody [did not VERB] => {3:VERB_PAST}
  repeated_pronoun: |
    the PERSON (who|whom|that) (i|we|you|they) (saw|met|know|called|like|love|invited|helped) [(him|them|her)] (AUX|PAST_TIME|$) =>
    ^ (the|this is the) NOUN&!FEELING&!REPORTING&!PERIOD (that|which) SUBJECT (bought|read|saw|wrote|made|lost|found) [(it|them)] (AUX|PAST_TIME|$) =>
    ^ OWNER (MALE|FEMALE) [(he|she)] (is|was|VERB_S) =>
  question_without_do: |
    ^ (where|why|how|what|what time) [] (i|you|we|they) (VERB&LAST&!AUX&!VERB_PAST) $ => do
    ^ (where|why|how|what|what time) [(he|she) VERB_S&LAST&!AUX] $ => does {1} {2:VERB}
    ^ (where|why) [] (you|they) VERB&!AUX&!VERB_PAST&!MID_ADVERB (OBJECT|LANGUAGE|DET NOUN) $ => do
  question_order: |
    ^ (where|why|what|who|how old) [SUBJECT BE&!be] (from&LAST|VERB_ING&LAST|$) $ => {2} {1}
  negative_without_do: |
    OPENING (i|we|they) [(not|no)] VERB&!ADV&!ADJ&!AUX => do not
    OPENING (he|she) [(not|no) ANY_VERB&!VERB_ING&!ADV&!ADJ&!AUX] => does not {2:VERB}
  pronoun: |
    ^ [me] (am|have|like|want|live|work|was) => i
    SUBJECT (@know|@like|@love|@help|@meet|@call|@see) [he&LAST] $ => him
    SUBJECT (@know|@like|@love|@help|@meet|@call|@see) [she&LAST] $ => her
    SUBJECT (@know|@like|@love|@help|@meet|@call|@see) [they&LAST] $ => them
  tense: |
    ^ (yesterday|last night|last week|last year) (i|we|they|i&FIRST|we&FIRST|they&FIRST) [VERB&!VERB_PAST&!AUX&!ADV] => {1:VERB_PAST}
    ^ (i|we|they) [(go|eat|buy|visit|watch|play|meet)] (OBJECT|DET NOUN|to NAME|to DET NOUN|NOUN|) (yesterday|last night|last week|last year|NUMBER PERIODS ago) $ => {1:VERB_PAST}
  dropped_subject: |
    ^ [is] (DEGREE|) (cold|hot|warm|raining|snowing|sunny|cloudy|windy|late|important|difficult|easy|possible) (today|outside|now|here|to|$) => it is
    ^ [am] (ARTICLE|NUMBER|from|DEGREE) => i am
    because [is] (DEGREE|ADJ&LAST|ARTICLE) => it is
  third_person_s: |
    OPENING (he|she) (FREQUENCY|also|really|) [VERB&!VERB_PAST&!MID_ADVERB&!be&!ADV&!need&!dare] ~AUX => {1:VERB_S}
    OPENING (he|she) [need] (DET|to|NOUN) => needs
    ^ it [(have|do|rain|make|take|look|seem|depend|help)] => {1:VERB_S}
    ^ OWNER (MALE|FEMALE|friend|teacher) (FREQUENCY|) [(live|like|want|have|go|speak|do|work|teach|need|know|eat|get|make)] ~AUX => {1:VERB_S}
    ^ PERSIAN_NAME (FREQUENCY|) [(live|want|have|work|need|know)] (PREPOSITION|DET|VERB_ING) => {1:VERB_S}
  agreement: |
    OPENING i [(is|are)] => am
    OPENING (he|she|it) [(am|are)] => is
    OPENING (we|they|you) [(am|is)] => are
    OPENING (we|they|you) [was] => were
    ^ (he|she|i) [were] => was
    OPENING (i|we|they|you) (FREQUENCY|) [VERB_S&!BE&!NOUN_PL] => {1:VERB}
    (OPENING|and) (i|we|they) (FREQUENCY|) [VERB_S&!BE] => {1:VERB}
    ^ (people|the people|OWNER parents|OWNER friends|the children) [is] => are
    ^ (everyone|everybody) [are] => is
    ^ there [is] (many|several|NUMBER&!one NOUN_PL&!PERIODS&!NOUN_SG) => are
    ^ there [are] ARTICLE&!the COUNT&LAST => is
    ^ [do] (he|she) => does
    ^ [does] (i|you|we|they) => do
    ^ (the|OWNER|these|those) NOUN_PL&!NOUN_SG&!NAME&!PERIODS&!UNCOUNTABLE [is] => are
    ^ (the|OWNER|these|those) NOUN_PL&!NOUN_SG&!NAME&!PERIODS&!UNCOUNTABLE [was] => were
    ^ (the|OWNER|these|those) NOUN_PL&!NOUN_SG&PERSON [VERB_S&!BE] => {1:VERB}
    ^ (OWNER|the) (MALE|FEMALE|JOB|friend|name) [are] => is
    (^|PREPOSITION&!as|@like|@want) [this] NOUN_PL&!NOUN_SG&!PERIODS are => these
    [these] COUNT&!ADJ&!ANY_VERB (is|$) => this
    (BE|HAVE) a [(students|teachers|friends|brothers|sisters|books|cars)] $ => {1:NOUN_SG}
    every [(days|weeks|months|years|mornings|nights)] ~'s => {1:NOUN_SG}
  missing_be: |
    ^ (you|we) [] very ADJ&LAST&!ANY_VERB => are
    ^ i [] (ARTICLE JOB|from|very ADJ&!ANY_VERB&!much|ADJ&LAST&!ANY_VERB|VERB_ING&!VERB) => am
    ^ (he|she) [] (ARTICLE JOB|from|very ADJ&!ANY_VERB&!much|ADJ&LAST&!ANY_VERB|VERB_ING&!VERB) => is
    ^ they [] (from|very ADJ&!ANY_VERB&!much|ADJ&LAST&!ANY_VERB|VERB_ING&!VERB) => are
    ^ OWNER name [] NAME&LAST => is
    OPENING (i|he|she) [] born => was
    OPENING i [] going to VERB => am
    OPENING (he|she) [] going to VERB => is
  extra_be: |
    OPENING (i|we|they|you) [(am|are)] (go|live&!LAST|want|have|know|eat|speak|think|need|understand) =>
    OPENING SUBJECT [(was|were|am|is|are)] (went|came|saw|ate|took|wrote|drove|spoke|gave) =>
    OPENING (he|she) [is] VERB_S&!NOUN&!AUX =>
    OPENING (i|we|they|you) [(am|are)] (work|study|play|watch) (PREPOSITION|LANGUAGE|football|tv) =>
    OPENING (he|she|it) [is] (works|likes|lives|depends|wants|needs) WORD =>
  continuous_state: |
    OPENING (i|we|they|you) [(am|are) (knowing|believing|owning|belonging)] => {2:VERB}
  missing_article: |
    (i am|you are|he is|she is|PERSON is|NAME is|@work as|to be|am not|is not) [JOB] (at|in|and|but|because|$) => a {1}
    (i am|he is|she is|PERSON is|NAME is) [(very|) ADJECTIVE_FIRST (JOB|man|woman|boy|girl|person|friend)] ~NOUN&!ADV => a {1} {2} {3}
    SUBJECT (have|has|bought|need|want) [(ADJECTIVE_FIRST|) (car|brother|sister|dog|cat|book|pen|house|question|headache|job|ticket|bicycle|computer)] $ => a {1} {2}
    ^ (it|this|that) is [(very|) ADJECTIVE_FIRST (city|country|house|book|car|film|movie|place|idea|job|room|day)] $ => a {1} {2} {3}
  plural_after_number: |
    (@have|@buy|are|@need|@want|for|@see|with) (NUMBER&!one&!YEAR|many|several|a few) [COUNT&!MEASURE&!ADJ&!ADV&!NUMBER] (ago|PREPOSITION&!of|and|$) => {1:NOUN_PL}
    NUMBER&!one [PERIOD] ago => {1:NOUN_PL}
    BE NUMBER&!one [year] old ~NOUN => years
    one of (OWNER|the ADJ_EST) [COUNT&PERSON] ~'s ~NOUN&!ANY_VERB => {1:NOUN_PL}
    ^ NUMBER&!one&!YEAR [COUNT&!MEASURE&!ADJ&!ADV&!MONTH] $ => {1:NOUN_PL}
    how many [COUNT&!ADJ&!ADV] (do|does|did) (SUBJECT|NAME) => {1:NOUN_PL}
  uncountable: |
    (how|too|so) [many (informations|advices|furnitures|homeworks|luggages|equipments|moneys)] => much {2:NOUN_SG}
    [many (informations|advices|furnitures|homeworks|luggages|equipments|knowledges)] => a lot of {2:NOUN_SG} | much {2:NOUN_SG}
    [(informations|advices|furnitures|homeworks|luggages|baggages|equipments|knowledges)] => {1:NOUN_SG}
    [(a|an)] (advice|information|furniture|homework|luggage) ~NOUN&!ADV => some |
    (how|too|so) [many] UNCOUNTABLE ~NOUN&!ADV => much
  much_many: |
    (how|too) [much] (people|books|friends|students|children|cars) => many
  adjective_after_noun: |
    (^|SUBJECT have|SUBJECT has|BE|@buy) [ARTICLE&!the COUNT&!ADJ&!ADV&!PERIOD&!bit&!shade (ADJECTIVE_FIRST&LAST&!tall&!old)] => a {3} {2}
  double_comparative: |
    (BE|much) [more] ADJ_ER&!more&!less&!NOUN&!further (than|$) =>
    BE [more] (better|worse) (than|$) =>
    the [most] ADJ_EST&!most&!ADJ =>
  verb_last: |
    ^ (i|he|she|they) [(LANGUAGE|tea|coffee|football|ARTICLE NOUN&!ANY_VERB) ANY_VERB&LAST&!VERB_ING] $ => {2} {1}
    ^ (i|he|she|they) [(ARTICLE JOB|JOB|ADJ&!ADV) BE&LAST] $ => {2} {1}
  light_verb: |
    SUBJECT (FREQUENCY|) [@do] (a mistake|mistakes|many mistakes|a big mistake) => @make
    [@eat] a cold&LAST => @catch
    (SUBJECT|and) [@eat] a cold (PAST_TIME|and) => @catch
    [@make] OWNER homework ~ADJ ~ADJ_ER ~VERB => @do
    [@see] a dream&LAST => @have
    [@pull] (a cigarette|cigarettes) $ => @smoke
  open_for_turn_on: |
    [@open] the (tv|television|light|lights|radio) ~NOUN&!ADV => @turn on
    [@close] the (tv|television|light|lights|radio) ~NOUN&!ADV => @turn off
  say_tell: |
    SUBJECT [@say] (me|him|us|them) ~and => @tell
    SUBJECT [told] that CLAUSE => said
  borrow_lend: |
    [@borrow] (me|him|us) DET => @lend
  missing_plural: |
    ^ (they|we) are [JOB] $ => {1:NOUN_PL}
  missing_the: |
    (is|are|was) [] (best|biggest|tallest|oldest|most beautiful) COUNT&!ADV&!ADJ (in|of|$) => the
  extra_the: |
    (from|in|to) [the] (iran|tehran|shiraz|isfahan|canada|germany|france|turkey|england) $ =>
    ^ [the] most people =>
  verb_form: |
    (without|instead of|good at|interested in|HAVE been) [(VERB&!NOUN&!ADJ&!ADV&!VERB_PP&!VERB_PAST|go|read|swim|wait)] (DET|for|to|LANGUAGE|here|$) => {1:VERB_ING}
  perfect_with_finished_time: |
    ^ SUBJECT [(have|has) VERB_PP&!been&!got] (OBJECT|DET NOUN|to NAME|there|) (yesterday|last night|last week|NUMBER PERIODS ago) $ => {2:VERB_PAST}
  will_after_if: |
    ^ (if|when|as soon as) (i|we|they) [will VERB] ... SUBJECT&FIRST will => {2}
    ^ (if|when|as soon as) (he|she|it) [will VERB&!be&!help] ... SUBJECT&FIRST will => {2:VERB_S}
  indirect_question: |
    (you know|tell me) (where|when) [is (the NOUN|the NOUN NOUN|OWNER NOUN)] $ => {2} {1}
  comparative: |
    (BE|much) [more (big|small|tall|old|young|cheap|fast|easy|good|bad|hot|cold|long)] (than DET|than OBJECT|than NAME|$) => {2:ADJ_ER}
    the [most (big|small|tall|old|young|cheap|fast|easy|good|bad)] (COUNT|$) => {2:ADJ_EST}
  function_word: |
    BE [very] ADJ_ER&!ADJ&!NOUN (than|$) => much
    as ADJ [like] (OBJECT|OWNER) => as

# Right in some contexts, so these only name a difference from the key.
likely:
  perfect_with_finished_time: |
    [(have|has) VERB_PP] ... PAST_TIME => {2:VERB_PAST}
    [(have|has) not VERB_PP] ... PAST_TIME => did not {3:VERB}
    PAST_TIME (SUBJECT|SUBJECT&FIRST) [(have|has) VERB_PP] => {2:VERB_PAST}
    when [(have|has) SUBJECT VERB_PP] => did {2} {3:VERB}
  present_for_duration: |
    [VERB&!AUX] ... (since|for) => have {1:VERB_PP} | have been {1:VERB_ING}
    [VERB_S] ... (since|for) => has {1:VERB_PP} | has been {1:VERB_ING}
    [(am|are)] ... (since|for) => have been
    [have] ... (since|for) => have had
  simple_for_continuous: |
    i [VERB&!AUX] => am {1:VERB_ING}
    (you|we|they|NOUN_PL) [VERB&!AUX] => are {1:VERB_ING}
    (THIRD|NOUN) [VERB_S&!AUX] => is {1:VERB_ING}
    [do SUBJECT VERB] => are {2} {3:VERB_ING}
  continuous_state: |
    [(am|are) STATIVE&VERB_ING] => {2:VERB}
    [is STATIVE&VERB_ING] => {2:VERB_S}
  age_with_have: |
    [(have|has) NUMBER (years|year) (old|)] => am {2} years old | is {2} years old | are {2} years old
  give_exam: |
    [@give] (DET|) (WORD|) (exam|exams|test|tests|ielts) => @take | @have | @sit
  light_verb: |
    [(@do|@make|@eat|@give|@take|@get|@hit|@pull|@see)] (DET|) (ADJ|) (mistake|mistakes|cold|decision|photo|photos|picture|shower|homework|exercise|party|medicine|noise|progress|effort|friends|shopping|dishes|research|attention) => @make | @do | @take | @have | @catch | @pay
    [@eat] (DET|) (tea|coffee|water|milk|juice) => @drink | @have
  very_with_verb: |
    [very ANY_VERB&!VERB_ING&!ADJ ...] $ => {2} {3} very much | {2} {3} a lot
    [very ANY_VERB&!VERB_ING ...] $ => {2} {3} very much
  although_but: |
    (although|though) ... [(but|but&FIRST)] =>
    ^ [(although|though|even though)] ... (but|but&FIRST) =>
  because_so: |
    ^ [because] ... (so|so&FIRST) =>
  ago: |
    [before (NUMBER|ARTICLE) (PERIOD|PERIODS)] => {2} {3} ago
    (NUMBER|ARTICLE) (PERIOD|PERIODS) [before] => ago
  clause_for_infinitive: |
    (TAKES_TO|@like) [(that|) SUBJECT ANY_VERB] => to {3:VERB}
  to_after_modal: |
    (MODAL|MODAL not|MODAL SUBJECT|better|@let OBJECT|@make OBJECT) [to] VERB =>
  double_negative: |
    NEGATIVE ... [nobody] => anybody | anyone
    NEGATIVE ... [nothing] => anything
    NEGATIVE ... [no] NOUN => any
    not ... [never] => ever
    [not] never =>
    (until|unless) DOER [do not] VERB =>
    (until|unless) DOER [does not VERB] => {3:VERB_S}
  repeated_pronoun: |
    NOUN (that|who|which|whom|SUBJECT) ... (ANY_VERB|PREPOSITION) [(him|her|it|them)] =>
    NOUN where ... [there] =>
    NOUN (who|which|that) [(he|she|it|they)] ANY_VERB =>
  question_without_do: |
    (^|WH|WH WORD) [] (i|you|we|they) VERB => do
    (^|WH|WH WORD) [DOER VERB_S&!BE] => does {1} {2:VERB}
    (^|WH|WH WORD) [DOER VERB_PAST&!BE] => did {1} {2:VERB}
  question_order: |
    (^|WH|WH WORD) [DOER AUX] => {2} {1}
  indirect_question: |
    WORD (WH|if|whether|WH WORD) [AUX DOER] => {2} {1}
    WORD (WH|if|whether|WH WORD) [do DOER VERB] => {2} {3}
    WORD (WH|if|whether|WH WORD) [does DOER VERB] => {2} {3:VERB_S}
    WORD (WH|if|whether|WH WORD) [did DOER VERB] => {2} {3:VERB_PAST}
  negative_without_do: |
    DOER [(not|no) ANY_VERB&!AUX] => do not {2:VERB} | does not {2:VERB} | did not {2:VERB}
  will_after_if: |
    (if|when|unless|until|before|after|soon as) DOER [will VERB] => {2} | {2:VERB_S}
  adjective_after_noun: |
    [NOUN&!DEGREE (ADJ&!ADV|ADJECTIVE_FIRST|very ADJ)] => {2} {1}
  verb_last: |
    (SUBJECT|NAME|PERSON) [WORD&!ADV&!AUX&!MID_ADVERB ... ANY_VERB&LAST] => {3} {1} {2}
  adverb_position: |
    [(FREQUENCY|already|still|just|also) (BE|MODAL|HAVE)] => {2} {1}
    [ANY_VERB&!AUX FREQUENCY] => {2} {1}
    ^ [FREQUENCY SUBJECT] => {2} {1}
  double_comparative: |
    [(more|most)] (ADJ_ER|ADJ_EST) =>
  comparative: |
    [more ADJ] => {2:ADJ_ER}
    [most ADJ] => {2:ADJ_EST}
  verb_pattern: |
    (ANY_VERB&!AUX|PREPOSITION|worth) [to VERB] => {2:VERB_ING}
    (ANY_VERB&!AUX|ANY_VERB OBJECT|ADJ) [VERB_ING] => to {1:VERB}
    [for (VERB_ING|VERB)] => to {2:VERB}
  uncountable: |
    [many] UNCOUNTABLE => much | a lot of
  loanword: |
    [(classor|kelasor|klasor)] => binder
    [(manto|manteau)] => coat
    [(cooler|kooler)] => air conditioner
    [(jeton|zheton)] => token
    [(ascensor|asansor)] => elevator | lift
    [(autobus|otobus)] => bus
    [(machine)] => car
