"""Choosing a guess in a game whose guesses are words."""
