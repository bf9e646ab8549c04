"""The protocol: an outside program as the guesser, or as the host."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordsleuth._arena.programs.commands import read_command
from wordsleuth._arena.programs.run import Forfeit, Patience, Run
from wordsleuth._arena.programs.signals import exiting_on_signals, undisturbed
from wordsleuth._errors import IllegalGuess
from wordsleuth._rules.base import Position
from wordsleuth._words.lexicon import without_phrases
from wordsleuth._words.pools import Pools

_TRIES = 10
"""How many guesses in a row may be refused."""


def new_line(position: Position, word_file: object) -> str:
    """Return the line that starts a game."""
    return f"new {position.rules.name} {position.length} {position.rules.limit} {word_file}"


class _Program:
    """It is started when first asked, and afresh after each `kill`, which must follow a forfeit."""

    def __init__(self, command: str, patience: Patience) -> None:
        """Take the command as typed; raise `InputError` if there is no such program."""
        self.name, self._command, self._patience = command, read_command(command), patience
        self._run: Run | None = None
        self._unsent: list[str] = []
        """Lines that take no reply. They go out with the next question."""

    @contextmanager
    def running(self) -> Iterator[None]:
        """Let it play within a block. Then it hears `quit`, and it and its word files go."""
        with exiting_on_signals():
            self._folder = tempfile.TemporaryDirectory(
                "", "wordsleuth-", ignore_cleanup_errors=True
            )
            try:
                yield
                with suppress(Forfeit):
                    self.quit()
            finally:
                with undisturbed():
                    self.kill()
                    self._folder.cleanup()

    def quit(self) -> None:
        """Tell it that there are no more games, and end it. Raises `Forfeit` if it crashes."""
        if self._run:
            self._run.finish([*self._unsent, "quit"])
            self.kill()

    def kill(self) -> tuple[str, ...]:
        """End the process at once; return the last lines of its standard error."""
        with undisturbed():
            run, self._run, self._unsent = self._run, None, []
            return run.kill() if run else ()

    def _ask(self, question: str) -> str:
        lines, self._unsent, seconds = [*self._unsent, question], [], self._patience.timeout
        if not self._run:
            seconds += self._patience.startup
            with undisturbed():  # until there is a handle to end it by
                self._run = Run(self._command)
        return self._run.ask(lines, seconds)

    def _word_file(self, name: str, words: Callable[[], Iterable[str]]) -> Path:
        """Return a file of words. It is written once, since Windows may lock one that is open."""
        if not (path := Path(self._folder.name, name)).exists():
            path.parent.mkdir(mode=0o700, exist_ok=True)
            path.write_bytes("".join(f"{word}\n" for word in words()).encode())
        return path

    def _begin(self, position: Position, word_file: Path) -> None:
        if self._run:
            self._run.error_bytes = 0
        self._unsent.append(new_line(position, word_file))


class OutsideGuesser(_Program):
    """A program that guesses. Unlike a strategy, it plays one game at a time, from start to end."""

    def begin(self, position: Position, pools: Pools) -> None:
        """Start a game. The word file depends on the length alone, so it tells nothing more."""
        name = f"words-{position.length}.txt"
        self._word_file(f"{name}.allowed", lambda: without_phrases(pools.guesses))
        self._begin(position, self._word_file(name, lambda: without_phrases(pools.likely)))

    def choose(
        self, position: Position, accepts: Callable[[str], bool], refusals: list[str]
    ) -> str:
        """Return its next legal guess, or raise `Forfeit`; add each refusal to `refusals`."""
        for _ in range(_TRIES):
            try:
                return position.rules.read_guess(position, self._ask("go"), accepts)
            except IllegalGuess as refusal:
                refusals.append(str(refusal))
        first = refusals[-_TRIES]
        raise Forfeit("refused", f"{_TRIES} guesses in a row were refused. The first: {first}")

    def hear(self, position: Position, guess: str, clue: int) -> None:
        """Tell it the clue for a guess made at `position`."""
        self._unsent.append(f"clue {guess} {position.rules.clue_text(position, guess, clue)}")

    def end(self, position: Position, secret: str) -> None:
        """Tell it how the game ended."""
        result = "won" if position.solved else "lost"
        self._unsent.append(f"end {result} {position.rules.alphabet.fold(secret)}")


class OutsideHost(_Program):
    """A program that answers guesses."""

    def begin(self, position: Position, words: tuple[str, ...]) -> None:
        """Start a game. Each list has a path of its own, since a program may remember files."""
        self._begin(position, self._word_file(f"words-{abs(hash(words))}.txt", lambda: words))

    def answer(self, guess: str) -> str:
        """Return its reply as it wrote it, or raise `Forfeit`."""
        return self._ask(f"guess {guess}")

    def end(self) -> None:
        """Tell it that the game is over."""
        self._unsent.append("end")
