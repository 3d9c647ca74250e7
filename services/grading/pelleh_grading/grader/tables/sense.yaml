# Signs that words make a clause: a subject with its verb, a question, or an order.
clause: |
  (SUBJECT|NOUN|INDEFINITE|POINTER|OWNED|WH|there|here|one|all|both|VERB_ING|NUMBER) (MID_ADVERB|ADV|) (AUX|VERB_S|VERB_PAST|VERB)
  (AUX&FIRST|WH AUX|WH WORD AUX|ADV AUX|so AUX|neither AUX|nor AUX) (SUBJECT|DET|NAME|there|NOUN)
  (VERB&FIRST&!AUX|be&FIRST|have&FIRST|please VERB|do&FIRST not VERB|FREQUENCY&FIRST VERB) WORD

# Signs that they do not.
broken: |
  (ARTICLE&!NAME|my|your|our|their|every|and|or|but|because|although|if|unless|very|whereas) $
  (ARTICLE&!NAME|my|your|our|their) (ARTICLE|OWNER|SUBJECT|AUX&!will&!can&!must|CONJUNCTION|of|to|for|with|at|from)
  (i|he|she|we|they) (i|he|she|we|they|ARTICLE|my|your|his|our|their) ~NOUN&PERSON
  (am|are|is) (am|are|was|were) ~i ~you ~he ~she ~it ~we ~they
  (can|could|should|would|must|might|may&!NAME) (can|could|should|would|must|might|will|am|is|are|was|were|has)
  (although|because|unless|whereas|if) (although|because|unless|whereas|however|but)
  (since|for|from|with|at) (since|from|with|ago|yet)
  (at|from|with|of) (i|he|she|we|they) $
  (AUX|and|but|because) (i|he|she|we|they) (i|he|she|we|they)
  (and|but|because|that|when|if) (i|he|she|we|they) $
  ^ (i|he|she|we|they) (MODAL|HAVE|BE|) (since|for|ago|yet&LAST|than) ~example ~one
