"""Choosing a guess in a game whose guesses are letters."""
