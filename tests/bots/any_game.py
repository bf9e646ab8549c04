"""A guesser and an evil host for whatever game is installed: any_game.py [lie | vowels]."""

import sys
from pathlib import Path

from wordsleuth._rules.registry import make_rules


def clue(guess, word):
    return rules.clue_text(start, guess, rules.clue(guess, word))


for line in sys.stdin:
    command, _, rest = line.rstrip("\n").partition(" ")
    if command == "new":
        game, length, _, path = rest.split(" ", 3)
        rules = make_rules("vowels" if "vowels" in sys.argv else game)
        words = Path(path).read_text(encoding="utf-8").split()
        start = rules.start(int(length))
    elif command == "go":
        print(words[0], flush=True)
    elif command == "clue":
        guess, text = rest.split(" ", 1)
        words = [word for word in words if clue(guess, word) == text]
    elif command == "guess":
        texts = [clue(rest, word) for word in words]
        text = max(texts, key=texts.count)
        words = [word for word in words if clue(rest, word) == text]
        print(clue(rest, rest) if "lie" in sys.argv else text, flush=True)
