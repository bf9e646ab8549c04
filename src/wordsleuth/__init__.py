"""Play, teach and solve Hangman, Jotto and Wordle."""
