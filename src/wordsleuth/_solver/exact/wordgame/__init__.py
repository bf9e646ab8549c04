"""The search for the word games. `kernel` is its Python face; `search` is compiled."""
