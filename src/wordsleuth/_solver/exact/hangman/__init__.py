"""The search for Hangman. `kernel` is its Python face; `total` and `worst` are compiled."""
