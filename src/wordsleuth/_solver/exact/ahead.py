"""The program that `background` runs: it compiles the kernel for one kind of guess."""

import sys

from wordsleuth._rules.registry import all_games
from wordsleuth._solver.exact.analyst import Analyst
from wordsleuth._solver.exact.model import GOALS
from wordsleuth._solver.exact.registry import refusal
from wordsleuth._words.lexicon import Lexicon

_WORDS = Lexicon(["abc", "bca", "cde"])


def compile_for(kind: str) -> None:
    """Load a tiny problem for each goal of each game whose guesses are of this kind."""
    for rules in all_games().values():
        if rules.guess_kind == kind and 3 in rules.lengths and not refusal(rules):
            for goal in GOALS:
                Analyst(rules.start(3), _WORDS, goal=goal, memory=0, notice=lambda _: None)


if __name__ == "__main__":
    compile_for(sys.argv[1])
