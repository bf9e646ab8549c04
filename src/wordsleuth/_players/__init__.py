"""Hosts, who answer guesses, and guessers, who make them."""
