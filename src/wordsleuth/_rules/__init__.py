"""The games: what a guess is, which clue it earns, and how that looks and is explained."""
