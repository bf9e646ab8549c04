"""What differs between checking a host whose game takes words, and one whose game takes letters."""

from random import Random

from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.families import Family


class WordGuesses:
    def aimed_at(self, word: str, rules: Rules, lot: Random) -> str:
        """Return a guess that goes for `word`."""
        return word

    def wanted(self, position: Position, guess: str) -> str:
        """Return what an answer should look like."""
        return position.rules.clue_help

    def why_smaller(self, chosen: Family, families: list[Family]) -> str:
        """Return the likely cause of keeping a family that is not the largest."""
        return "Does it keep the largest, or does it pick a word at the start?"


class LetterGuesses(WordGuesses):
    def aimed_at(self, word: str, rules: Rules, lot: Random) -> str:
        return lot.choice(word + lot.choice(rules.alphabet.letters))  # now and then a stray one

    def wanted(self, position: Position, guess: str) -> str:
        return f"Expected {position.rules.pattern(position)} with any {guess} filled in."

    def why_smaller(self, chosen: Family, families: list[Family]) -> str:
        if not chosen.clue or sum(f.size if f.clue else -f.size for f in families) < 0:
            return super().why_smaller(chosen, families)
        return (
            "Does it sort them by whether or how often they have the letter, and not by where? "
            "Or does it pick a word at the start?"
        )


GUESS_KINDS = {"word": WordGuesses(), "letter": LetterGuesses()}
