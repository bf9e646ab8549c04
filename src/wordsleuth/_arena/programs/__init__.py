"""Other people's programs as guessers and hosts."""
