"""A guesser for Hangman, Jotto and Wordle. To score it:

    wordsleuth arena wordle --bot "python guesser.py"

It keeps the words that fit every clue so far, and goes for one of them. Can you choose better?
"""

import sys
from collections import Counter

from clues import clue_for


def choose(game, candidates, tried):
    """Return the next guess."""
    if game == "hangman":
        # The untried letter that most candidates have.
        letters = Counter(letter for word in candidates for letter in sorted(set(word)))
        untried = [letter for letter in letters if letter not in tried]
        return max(untried, key=letters.get, default="")
    return candidates[0] if candidates else ""


def main():
    sys.stdin.reconfigure(encoding="utf-8")
    sys.stdout.reconfigure(encoding="utf-8")
    for line in sys.stdin:
        command, _, rest = line.rstrip("\n").partition(" ")
        if command == "new":
            # The path is the rest of the line, and may hold spaces.
            game, _length, _limit, path = rest.split(" ", 3)
            with open(path, encoding="utf-8") as file:
                candidates = file.read().split()
            tried = []
        elif command == "go":
            # Without flush=True the guess would wait in a buffer, and never arrive.
            print(choose(game, candidates, tried), flush=True)
        elif command == "clue":
            guess, clue = rest.split()
            tried.append(guess)
            candidates = [word for word in candidates if clue_for(game, word, tried) == clue]
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
