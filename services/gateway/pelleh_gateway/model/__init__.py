"""What a language model adds, if the operator has named one and the user has agreed."""
