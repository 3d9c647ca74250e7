# Signs that words make a clause: a subject with its verb, a question, or an order.
clause: |
  (SUBJECT|NOUN|INDEFINITE|POINTER|OWNED|WH|there|here|one|all|both|VERB_ING|NUMBER|some|many|most) (MID_ADVERB|ADV|) (MID_ADVERB|ever|no longer|) (AUX|VERB_S|VERB_PAST|VERB)
  (AUX&FIRST|WH AUX|WH WORD AUX|ADV AUX|so AUX|neither AUX|nor AUX) (SUBJECT|DET|NAME|there|NOUN)
  (ADJ|VERB_PP) AUX (DET|not)
  (what&FIRST ARTICLE WORD|ADJ&FIRST to VERB WORD|no&FIRST VERB_ING|see you|so much for)
  (thanks WORD|thank you|WORD please|WORD please&FIRST)
  (NOUN|VERB_ING) (AUX&FIRST|VERB_S&FIRST|VERB_PAST&FIRST) WORD
  (VERB&FIRST&!AUX|be&FIRST|have&FIRST|please VERB|kindly VERB|do&FIRST not VERB|FREQUENCY&FIRST VERB) WORD

# Signs that they do not.
broken: |
  (ARTICLE&!NAME|my|your|our|their|every|and|or|but|because|although|if|unless|very|whereas) $
  (ARTICLE&!NAME|my|your|our|their) (ARTICLE|OWNER|SUBJECT|AUX&!will&!can&!must|CONJUNCTION&!while&!so|of|to|for|with|at|from)
  (i|he|she|we|they) (i|he|she|we|they|ARTICLE|my|your|his|our|their) ~NOUN&PERSON
  ^ SUBJECT (AUX|AUX not|) (ANY_VERB|ANY_VERB here) (for|from|with|at|of) $
  ^ SUBJECT HAVE VERB_PP (here|there|) since $
  (my|your|our|their|the|a) (i|you|he|she|it|we|they|me|him|us|them)
  (my|your|our|their|the|a) (in|on|by|about|when|that|is|are|was|were) ~NOUN
  BE (and|or) ADJ
  (of|at|from|with|to) (i|he|she|we|they)
  (i|he|she|we|they) (it|him|them|me|her) ANY_VERB&!VERB_ING
  (am|are|is) (am|are|was|were) ~i ~you ~he ~she ~it ~we ~they
  (can|could|should|would|must|might|may&!NAME) (can|could|should|would|must|might|will|am|is|are|was|were|has)
  (although|because|unless|whereas|if) (although|because|unless|whereas|however|but)
  (since|for|from|with|at) (since|from|with|ago|yet)
  (AUX|and|but|because) (i|he|she|we|they) (i|he|she|we|they)
  (and|but|because|that|when|if) (i|he|she|we|they) $
  ^ (i|he|she|we|they) (MODAL|HAVE|BE|) (since|for|ago|yet&LAST|than) ~example ~one
