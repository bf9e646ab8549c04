"""An evil host for Hangman, Jotto and Wordle. To check it:

    wordsleuth arena hangman --host-bot "python host.py" --host evil

It never picks a word. It sorts the candidates into families by the clue that each would give,
and keeps the largest family.
"""

import sys

from clues import clue_for


def largest_family(game, candidates, guesses):
    """Return the clue that most candidates would give, and those candidates."""
    families = {}
    for word in candidates:
        families.setdefault(clue_for(game, word, guesses), []).append(word)
    clue = max(families, key=lambda clue: len(families[clue]))
    return clue, families[clue]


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
            guesses = []
        elif command == "guess":
            guesses.append(rest)
            clue, candidates = largest_family(game, candidates, guesses)
            # Without flush=True the clue would wait in a buffer, and never arrive.
            print(clue, flush=True)
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
