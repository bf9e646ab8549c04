"""Scoring guessers, and checking other people's programs."""
