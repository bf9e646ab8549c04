"""Starting a game with a program, and writing down what was said."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from wordsleuth._arena.marking.assignment import Assignment, fill
from wordsleuth._arena.marking.results import Stopped
from wordsleuth._arena.marking.running.program import Program
from wordsleuth._arena.marking.running.terminal import Patience, Reply, Terminal
from wordsleuth._arena.marking.running.word_files import OUR_FILE
from wordsleuth._arena.marking.supplies import Supply, Words, english
from wordsleuth._text import printable, some_of

_PAUSES = [(0.02, 0.25), (0.1, 1.5), (1.5, 4.0)]
"""How long a silence must last to count as waiting, at each degree of patience."""
_SHARE_FOR_A_SHORT_LIST = 0.3
"""A short list can send a correct program into a loop, so the timeout is not waited out."""
_FIRST_LINES, _LAST_LINES, _WORDS_SHOWN, _WIDTH = 8, 16, 30, 160
_ASLEEP = (
    "It went quiet, without asking for anything that we could see. The setting timeout gives it"
    " longer."
)


@dataclass
class Talk:
    """A running program, and what it has been told."""

    terminal: Terminal
    words: Words
    values: dict[str, str]
    """What stands for each placeholder."""
    given: set[str] = field(default_factory=set)
    """The names of the `values` that it has asked for."""

    @property
    def replies(self) -> list[Reply]:
        """The dialogue so far."""
        return self.terminal.replies

    @property
    def lives(self) -> int | None:
        """The lives or guesses that it was told to give, if it asked."""
        return int(self.values["lives"]) if "lives" in self.given else None

    @property
    def secret(self) -> str | None:
        """The secret that we typed, if it asked for one."""
        return self.values["secret"] if "secret" in self.given else None

    def say(self, template: str) -> Reply:
        """Type an answer, with its placeholders filled."""
        self.given.update(_placeholders(template))
        return self.terminal.type(fill(template, self.values))


class Driver:
    """Starts a program, always with the same arguments and supply of words."""

    def __init__(
        self, program: Program, assignment: Assignment, supply: Supply, arguments: str, seed: int
    ) -> None:
        self.program, self.assignment, self.supply = program, assignment, supply
        self.arguments = arguments
        self.lot = random.Random(seed)
        self.length = assignment.length or self._usual_length()
        self._pauses = list(_PAUSES)

    def _usual_length(self) -> int:
        name, lengths = self.assignment.assignment, Counter(map(len, self.supply.words))
        usual = 6 if name == "hangman" else 5
        is_scarce = lengths and lengths[usual] < 20 and "hangman" in name
        return lengths.most_common(1)[0][0] if is_scarce else usual

    def be_more_patient(self) -> None:
        """Wait longer from now on before taking a silence for a question, or raise `Stopped`."""
        if len(self._pauses) == 1:
            raise Stopped("We cannot tell its pauses from its questions.")
        del self._pauses[0]

    @contextmanager
    def start(self, words: Words, lives: int, secret: str) -> Iterator[Talk]:
        """Run the program with `words`, if they can be chosen, until its first question."""
        supply, timeout = self.supply, self.assignment.timeout
        words = words if supply.is_chosen else supply.words
        written = words or english(self.length)
        self.program.write_words(written, supply.form, keeps_own=not supply.is_ours)
        values = {"words": OUR_FILE, "secret": secret}
        values |= {"length": str(self.length), "lives": str(lives)}
        working = timeout * _SHARE_FOR_A_SHORT_LIST if supply.is_chosen else timeout
        patience = Patience(working, timeout, *self._pauses[0])
        seed = self.lot.randrange(1, 2**31)
        with self.program.start(self.arguments, values, patience, seed) as terminal:
            given = _placeholders(f"{self.assignment.command} {self.arguments}")
            talk = Talk(terminal, words, values, given)
            try:
                terminal.listen()
                yield talk
            except TimeoutError:
                raise Stopped(_ASLEEP, self.transcript(talk), is_hang=True) from None
            finally:
                self.program.seconds += terminal.seconds

    def transcript(self, talk: Talk, replies: int | None = None) -> str:
        """Return the dictionary and the dialogue, or its first `replies`, for a person to read."""
        lines = []
        if self.supply.is_ours and (words := list(dict.fromkeys(talk.words))):
            lines.append(f"Dictionary: {some_of(words, len(words), _WORDS_SHOWN)}")
        elif not self.program.calls_function:
            lines.append("Dictionary: its own")
        if self.arguments:
            lines.append(f"Arguments: {fill(self.arguments, talk.values)}")
        for reply in talk.replies[:replies]:
            if reply.typed is not None:
                lines.append(f"> {reply.typed}")
            printed = list(filter(str.strip, self.program.tidy(reply.text).splitlines()))
            if len(printed) > _FIRST_LINES + _LAST_LINES:
                printed[_FIRST_LINES:-_LAST_LINES] = ["[...]"]
            lines += [f"  {printable(line.expandtabs()[:_WIDTH].rstrip())}" for line in printed]
        return "\n".join(lines)


def _placeholders(template: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", template))
