"""Ranking guesses, correcting clues and searching for the best strategy."""
