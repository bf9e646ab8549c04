"""Telling whether a game is over, who the program says has won, and which word it names."""

import re
from collections.abc import Callable, Container
from enum import Enum, auto

from wordsleuth._arena.marking.assignment import Assignment
from wordsleuth._arena.marking.reading import questions
from wordsleuth._arena.marking.reading.text import last_line, lines_of, shape_of, words_of
from wordsleuth._arena.marking.running.terminal import Reply

_YOU = r"(?<!if )(?<!or )(?<!and )\byou(?:'ve| have)? "
_WIN = re.compile(rf"{_YOU}(?:win|won)\b(?!'|\W*\d)|{_YOU}beat me")
_PRAISE = re.compile(
    rf"congrat|victory|{_YOU}(?:guessed|got|found) (?:it|the secret|(?:the|my|\w+'s) word)"
)
_LOSS = re.compile(
    rf"{_YOU}(?:lose|lost)(?: the game| this|\s*(?:[^\w\s]|$)(?!\s*\d))|better luck"
    rf"|\bi (?:win|won)\b(?!'|\W*\d)|{_YOU}(?:ran|run) out of"
    r"|you(?:'re| are| were|'ve been| have been) (?:hanged|dead)"
)
_END = re.compile(
    r"game over|out of (?:guesses|lives|tries|turns|attempts|chances)|thanks for playing"
)
_NAMING = re.compile(
    r"\b(?:word|answer|secret|it)\s*(?:was|is|=|:)(?: indeed| actually)?\W*$|thinking of\W*$"
)


class State(Enum):
    """Whether a game goes on."""

    ON = auto()
    UNSURE = auto()
    OVER = auto()


class Ending:
    """The lines of a reply that its game has not printed before."""

    def __init__(self, text: str, earlier: list[str], words: frozenset[str]) -> None:
        """`words` are those that the program could be hiding."""
        self._words = words
        before = {line for each in earlier for line in lines_of(each)}
        seen = {shape_of(line, words) for line in before} - {()}
        # A line of one word, such as `Nope`, has no shape if that word could be the secret.
        self.lines = [
            line
            for line in lines_of(text)
            if line not in before and shape_of(line, words) not in seen
        ]

    @property
    def shapes(self) -> set[tuple[str, ...]]:
        """Its worded lines, in a form that compares between games."""
        return {shape_of(line, self._words) for line in self.lines} - {()}

    @property
    def says_won(self) -> bool:
        """Whether it tells the player that they have won."""
        return self._has(_WIN) or (self._has(_PRAISE) and not self.says_lost)

    @property
    def says_lost(self) -> bool:
        """Whether it tells the player that they have lost."""
        return self._has(_LOSS)

    @property
    def is_final(self) -> bool:
        """Whether it gives a verdict that could not be about one guess."""
        return self._has(_WIN) or self._has(_LOSS) or self._has(re.compile("game over"))

    @property
    def sounds_final(self) -> bool:
        """Whether it gives any verdict."""
        return self.is_final or self._has(_PRAISE) or self._has(_END)

    def named(
        self, lengths: Container[int], wording: Container[str], is_credible: Callable[[str], bool]
    ) -> list[str]:
        """Return the word that it gives as the secret or, if that is unclear, all that could be.

        A word that is not introduced as the secret counts only if that `is_credible`.
        """
        introduced, listed = list[str](), list[str]()
        for line in self.lines:
            found = re.finditer(r"(?<!\w)(?<!\w')[a-z]+(?!\w)", line)
            words = [each for each in found if len(each[0]) in lengths and each[0] not in wording]
            introduced += [each[0] for each in words if _NAMING.search(line, 0, each.start())]
            known = {each[0] for each in words if each[0] in self._words}
            if len(known) == 1:  # several are a list of the words left
                listed += filter(is_credible, known)
        return introduced[:1] or listed

    def _has(self, phrase: re.Pattern[str]) -> bool:
        return any(phrase.search(line) for line in self.lines)


def state_after(
    reply: Reply, ending: Ending, names_word: bool, prompts: list[str], assignment: Assignment
) -> State:
    """Return whether the game goes on, given the `prompts` at which it has taken guesses."""
    over, guess = assignment.prompts.over, assignment.prompts.guess
    if reply.has_ended or (over and lines_of(reply.text, over)):
        return State.OVER
    if guess and not lines_of(reply.text, guess) and (ending.sounds_final or names_word):
        return State.OVER
    is_new_question = last_line(reply.text) in ending.lines
    if ending.is_final or (is_new_question and questions.offers_another_game(reply.text)):
        return State.OVER
    asks_for_move = (
        bool(guess and lines_of(reply.text, guess))
        or any(_is_alike(last_line(reply.text), prompt) for prompt in prompts)
        or questions.asks_for_move(reply.text, assignment.assignment)
    )
    if ending.sounds_final or names_word:
        return State.UNSURE if asks_for_move else State.OVER
    if asks_for_move:
        return State.ON
    return State.UNSURE


def _is_alike(line: str, prompt: str) -> bool:
    one, other = set(shape_of(line)), set(shape_of(prompt))
    is_mostly_shared = len(one & other) >= 0.6 * max(len(one), len(other))
    same_label = ":" in line and words_of(line.partition(":")[0]) == words_of(
        prompt.partition(":")[0]
    )
    return is_mostly_shared or same_label
