"""Telling what went wrong with a program."""

from collections.abc import Sequence

from wordsleuth._arena.league import Standing
from wordsleuth._cli.layout import print_wrapped
from wordsleuth._text import count


def print_troubles(standing: Standing) -> None:
    """Write a paragraph for each kind of forfeit, and on refused and ruled-out guesses."""
    for trouble in standing.troubles:
        games = count(trouble.games, "game")
        if trouble.kind == "withdrawn":
            print_wrapped(f"{trouble.reason} That forfeited {games} more.", "  ")
            continue
        print()
        print_wrapped(f"{standing.name} forfeited {games}. The first secret: {trouble.secret}.")
        if trouble.guesses:
            print_wrapped(f"It had guessed {' '.join(trouble.guesses)}.", "  ")
        print_fault(trouble.reason, trouble.advice, trouble.stderr)
    if (refusals := standing.refusals) and all(t.kind != "refused" for t in standing.troubles):
        print()
        refused, first = count(len(refusals), "refused guess", "refused guesses"), refusals[0]
        print_wrapped(f"{standing.name} made {refused}, at no cost. The first: {first}")
    if misfits := standing.misfits:
        print()
        print_wrapped(
            f"{standing.name} guessed {count(len(misfits), 'word')} that its clues had ruled out, "
            f"which is a mistake unless it means to. The first: {misfits[0]}."
        )


def print_fault(reason: str, advice: str, stderr: Sequence[str]) -> None:
    """Write what a program did wrong, what may help, and its last words."""
    for line in filter(None, [reason, advice]):
        print_wrapped(line, "  ")
    if stderr:
        print("  The end of its standard error:", *(f"  | {line}" for line in stderr), sep="\n")
