"""The search for Jotto and Wordle. `kernel` is its Python face; `search` is compiled."""
