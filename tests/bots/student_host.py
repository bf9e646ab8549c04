"""A host with any one of the faults that students write: student_host.py honest|evil FAULT.

It shares no code with the package, so that it can also judge what the checker reports.
"""

import random
import sys
from pathlib import Path


def true_clue(game, word, guesses):
    guess = guesses[-1]
    if game == "hangman":
        return "".join(c if c in guesses else "_" for c in word)
    if game == "jotto":
        shared = sum(min(word.count(c), guess.count(c)) for c in set(guess))
        return "correct" if word == guess else str(shared)
    wrong = [i for i in range(len(word)) if word[i] != guess[i]]
    marks = ["G"] * len(word)
    for i in wrong:
        earlier = sum(guess[j] == guess[i] for j in wrong if j < i)
        marks[i] = "Y" if earlier < sum(word[j] == guess[i] for j in wrong) else "-"
    return "".join(marks)


def _jotto(count):
    return lambda w, gs: "correct" if w == gs[-1] else str(count(w, gs[-1]))


def _left_to_right(word, guesses):
    spare, marks = list(word), ""
    for letter, hidden in zip(guesses[-1], word, strict=True):
        marks += "G" if letter == hidden else "Y" if letter in spare else "-"
        if letter in spare:
            spare.remove(letter)
    return marks


def _blind_to(is_unseen):
    """Return a clue for each game that overlooks some letters of the word, unless it is guessed."""

    def clue(game, word, guesses):
        seen = "".join("#" if is_unseen(word, i) else c for i, c in enumerate(word))
        return true_clue(game, word if word == guesses[-1] else seen, guesses)

    return clue


BLIND_SPOTS = {
    "no-z": _blind_to(lambda word, i: word[i] == "z"),
    "no-j": _blind_to(lambda word, i: word[i] == "j"),
    "no-third-copy": _blind_to(lambda word, i: word[:i].count(word[i]) > 1),
}
WRONG_CLUES = {
    "first-copy-only": lambda w, gs: "".join(
        c if c in gs and w.index(c) == i else "_" for i, c in enumerate(w)
    ),
    "last-letter-only": lambda w, gs: true_clue("hangman", w, gs[-1:]),
    "counts-sets": _jotto(lambda w, g: len(set(w) & set(g))),
    "counts-each-copy": _jotto(lambda w, g: sum(c in w for c in g)),
    "anagram-wins": lambda w, gs: true_clue("jotto", w, gs).replace(str(len(w)), "correct"),
    "never-correct": lambda w, gs: true_clue("jotto", w, gs).replace("correct", str(len(w))),
    "every-copy-yellow": lambda w, gs: "".join(
        "G" if c == h else "Y" if c in w else "-" for c, h in zip(gs[-1], w, strict=True)
    ),
    "yellow-before-green": _left_to_right,
    "yellow-from-the-right": lambda w, gs: true_clue("wordle", w[::-1], [gs[-1][::-1]])[::-1],
}


class StudentHost:
    def __init__(self, style, fault=""):
        self.style, self.fault = style, fault
        self.words, self.guesses, self.lot = [], [], random.Random(1)

    def hear(self, line):
        command, _, rest = line.partition(" ")
        if command == "new":
            self.game, _, _, path = rest.split(" ", 3)
            self.start(Path(path).read_text(encoding="utf-8").split())
        assert (command, self.fault) != ("quit", "crashes-on-quit")
        return self.answer(rest) if command == "guess" else None

    def start(self, words):
        if self.fault != "keeps-words" or not self.words:
            self.words = words if self.style == "evil" else [self.lot.choice(words)]
        if self.fault != "keeps-guesses":
            self.guesses = []

    def clue(self, word):
        if self.fault in WRONG_CLUES:
            return WRONG_CLUES[self.fault](word, self.guesses)
        return BLIND_SPOTS.get(self.fault, true_clue)(self.game, word, self.guesses)

    def answer(self, guess):
        self.guesses.append(guess)
        if self.fault == "always-misses":
            return true_clue(self.game, self.words[0].replace(guess, "?"), self.guesses)
        families = {}
        for word in self.words:
            key = word.count(guess) if self.fault == "by-occurrences" else self.clue(word)
            families.setdefault(key, []).append(word)
        ordered = list(families.values())[:: -1 if self.fault == "last-tie" else 1]
        family = max(ordered, key=len)
        if self.fault == "prefers-misses":
            family = max(ordered, key=lambda words: (guess not in words[0], len(words)))
        clue = self.clue(family[0])
        if self.fault != "never-narrows":
            self.words = [word for word in family if self.clue(word) == clue]
        return clue


if __name__ == "__main__":
    host = StudentHost(*sys.argv[1:])
    for line in sys.stdin:
        if (reply := host.hear(line.rstrip("\n"))) is not None:
            print(reply, flush=True)
