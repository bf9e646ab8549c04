"""The protocol: an outside program in the guesser's seat, or the host's."""

import tempfile
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from wordsleuth._arena.programs.commands import read_command
from wordsleuth._arena.programs.program import Forfeit, Patience, Program
from wordsleuth._arena.programs.signals import exiting_on_signals, undisturbed
from wordsleuth._errors import IllegalGuess
from wordsleuth._rules.base import Position
from wordsleuth._words.lexicon import without_phrases
from wordsleuth._words.pools import Pools

MOST_REFUSALS = 10
"""In a row."""


def new_line(position: Position, word_file: object) -> str:
    """Return the line that starts a game."""
    return f"new {position.rules.name} {position.length} {position.rules.limit} {word_file}"


class _Outsider:
    """A program and its word files, which last as long as a `with` block."""

    def __init__(self, command: str, patience: Patience) -> None:
        """Take the command as typed; raise `InputError` if there is no such program."""
        self.name = command
        self._program = Program(read_command(command), patience)

    def __enter__(self) -> Self:
        self._cleanup = ExitStack()
        self._cleanup.enter_context(exiting_on_signals())
        self._folder = tempfile.TemporaryDirectory(prefix="wordsleuth-", ignore_cleanup_errors=True)
        self._cleanup.callback(self._remove)
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        with self._cleanup:
            if error is None:
                self._program.quit()

    def _remove(self) -> None:
        with undisturbed():
            self._program.kill()
            self._folder.cleanup()

    def _word_file(self, name: str, words: Callable[[], Iterable[str]]) -> Path:
        """Return a file of words. It is written once, since Windows may lock one that is open."""
        if not (path := Path(self._folder.name, name)).exists():
            path.parent.mkdir(mode=0o700, exist_ok=True)
            path.write_bytes("".join(f"{word}\n" for word in words()).encode())
        return path

    def _begin(self, position: Position, word_file: Path) -> None:
        self._program.new_game()
        self._program.tell(new_line(position, word_file))


class OutsideGuesser(_Outsider):
    """A program that guesses. Unlike a strategy, it plays one game at a time, from start to end."""

    def __init__(self, command: str, patience: Patience) -> None:
        super().__init__(command, patience)
        self.refusals = 0
        self.first_refusal: str | None = None

    def begin(self, position: Position, pools: Pools) -> None:
        """Start a game. The word file depends on the length alone, so it tells nothing more."""
        name = f"words-{position.length}.txt"
        self._word_file(f"{name}.allowed", lambda: without_phrases(pools.guesses))
        self._begin(position, self._word_file(name, lambda: without_phrases(pools.likely)))

    def choose(self, position: Position, accepts: Callable[[str], bool]) -> str:
        """Return its next legal guess, or raise `Forfeit`; `accepts` knows the words."""
        reasons = []
        for _ in range(MOST_REFUSALS):
            try:
                return position.rules.read_guess(position, self._program.ask("go"), accepts)
            except IllegalGuess as refusal:
                reasons.append(str(refusal))
                self.refusals += 1
                self.first_refusal = self.first_refusal or reasons[0]
        reason = f"{MOST_REFUSALS} guesses in a row were refused. The first: {reasons[0]}"
        raise self._program.dismiss(Forfeit("refused", reason))

    def hear(self, position: Position, guess: str, clue: int) -> None:
        """Tell it the clue for a guess made at `position`."""
        self._program.tell(f"clue {guess} {position.rules.clue_text(position, guess, clue)}")

    def end(self, position: Position, secret: str) -> None:
        """Tell it how the game ended."""
        result = "won" if position.solved else "lost"
        self._program.tell(f"end {result} {position.rules.alphabet.fold(secret)}")


class OutsideHost(_Outsider):
    """A program that answers guesses."""

    def __init__(self, command: str, patience: Patience) -> None:
        super().__init__(command, patience)
        self._lists: dict[tuple[str, ...], int] = {}

    def begin(self, position: Position, words: tuple[str, ...]) -> None:
        """Start a game. Each list has a path of its own, since a program may remember files."""
        number = self._lists.setdefault(words, len(self._lists) + 1)
        self._begin(position, self._word_file(f"words-{number}.txt", lambda: words))

    def answer(self, guess: str) -> str:
        """Return its reply as it wrote it, or raise `Forfeit`."""
        return self._program.ask(f"guess {guess}")

    def end(self) -> None:
        """Tell it that the game is over."""
        self._program.tell("end")

    def forget(self) -> tuple[str, ...]:
        """End the process, so that the next game has a new one; return its last error lines."""
        return self._program.kill()
