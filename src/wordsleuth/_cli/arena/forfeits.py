"""Telling what went wrong with a program."""

from collections.abc import Sequence

from wordsleuth._arena.league import Entry, Trouble
from wordsleuth._cli.layout import print_wrapped
from wordsleuth._text import count


def print_troubles(entry: Entry) -> None:
    """Write a paragraph for each kind of forfeit, and one on any refused guesses."""
    for trouble in entry.troubles:
        games = count(trouble.games, "game")
        if trouble.kind == "withdrawn":
            print_wrapped(f"{trouble.reason} That forfeited {games} more.", "  ")
            continue
        print()
        print_wrapped(f"{entry.name} forfeited {games}{_example(trouble)}")
        print_fault(trouble.reason, trouble.advice, trouble.stderr)
    if entry.refusals and all(trouble.kind != "refused" for trouble in entry.troubles):
        print()
        refused = count(entry.refusals, "refused guess", "refused guesses")
        print_wrapped(f"{entry.name} made {refused}, at no cost. The first: {entry.first_refusal}")


def _example(trouble: Trouble) -> str:
    after = f", after {' '.join(trouble.guesses)}" * bool(trouble.guesses)
    return f"{', the first' * (trouble.games > 1)} on the secret {trouble.secret}{after}:"


def print_fault(reason: str, advice: str, stderr: Sequence[str]) -> None:
    """Write what a program did wrong, what may help, and its last words."""
    for line in filter(None, [reason, advice]):
        print_wrapped(line, "  ")
    if stderr:
        print("  The end of its standard error:", *(f"  | {line}" for line in stderr), sep="\n")
