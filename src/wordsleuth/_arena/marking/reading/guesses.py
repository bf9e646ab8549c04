"""Finding the word that a Jotto guesser guesses."""

import re

from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.text import last_line, lines_of, shape_of, words_of
from wordsleuth._arena.marking.running.terminal import Reply

_GIVES_UP = re.compile(
    r"give up|no (more |possible |matching |such )?(words?|candidates?|match)|mistake|cheat|stump"
    r"|(n't|not|cannot) (know|find|think|guess|in my)|out of (words|ideas|guesses)|you win"
    r"|inconsist"
)
_INTRODUCES_GUESS = re.compile(r"guess|word|\bis\b|try")

Shape = tuple[str, ...]


class GuessReader:
    """Reads one program's guesses, and learns which line they stand in."""

    def __init__(self, hint: str | None, wording: frozenset[str]) -> None:
        """`wording` is what it says of its own, which a long list has among its words."""
        self._hint, self._wording = hint, wording
        self._shape: Shape | None = None

    def read(self, text: str, listed: frozenset[str], length: int) -> list[str]:
        """Return the word that it guesses. If that is unclear, the likeliest comes last."""
        lines = self.lines(text, listed, length)
        usual = [(shape, word) for shape, word in lines if shape == self._shape]
        if (
            not usual
            and self._shape is not None
            and not questions.asks_for_move(text, "jotto-guess")
        ):
            return []
        lines = usual or [(shape, word) for shape, word in lines if "gue" in shape] or lines
        if lines and self._shape is None:
            self._shape = lines[-1][0]
        return list(dict.fromkeys(word for _, word in reversed(lines)))[::-1]

    def lines(self, text: str, listed: frozenset[str], length: int) -> list[tuple[Shape, str]]:
        """Return the shape and the word of each line with one that could be a guess."""
        found = []
        for line in lines_of(text, self._hint):
            words = [w for w in words_of(line) if len(w) == length and (w in listed or not listed)]
            if self._wording:
                is_last = (
                    words and words[-1] == words_of(line)[-1] and _INTRODUCES_GUESS.search(line)
                )
                others = [word for word in words if word not in self._wording]
                words = (
                    words[-1:]
                    if is_last and (words[-1] in others or (self._shape and not others))
                    else others
                )
            if len(set(words)) == 1:
                before, _, after = line.rpartition(words[0])
                found.append((shape_of(f"{before} {after}"), words[0]))
        return found


def gives_up(text: str) -> bool:
    """Return whether a guesser says that it knows no word that fits."""
    return bool(_GIVES_UP.search(text.lower()))


def asks_if_right(reply: Reply) -> bool:
    """Return whether a guesser asks for a yes or no, and not for a count."""
    if reply.has_ended or questions.offers_another_game(reply.text):
        return False
    asks_for_count = re.search(r"how many|(number|\d)[^?]*$", last_line(reply.text))
    return questions.asks_yes_or_no(reply.text) and not asks_for_count
