"""Showing how an outside host did in its check."""

from dataclasses import asdict

from typer import Exit

from wordsleuth._cli.arena_league import print_forfeit
from wordsleuth._cli.layout import print_json, print_table, print_wrapped, some_of
from wordsleuth._games.host_check import Failure, HostReport
from wordsleuth._games.host_trials import Examiner, Fault, Played
from wordsleuth._players.outside import new_line
from wordsleuth._rules.base import Rules
from wordsleuth._text import count, listing, printable

_WORDS_SHOWN = 40
_FAMILIES_SHOWN = 8


def show(report: HostReport, examiner: Examiner, game: str, json: bool) -> None:
    """Write the report, and exit with status 1 if the host failed."""
    failure = report.failure
    if json:
        counts = {"passed": not failure, "games": report.games, "answers": report.answers}
        print_json(counts | {"failure": failure and _as_json(failure)})
    elif failure:
        print_wrapped(f"{game}: host {examiner.host.name} failed.")
        _print_failure(failure, examiner.rules)
    else:
        checked = "kept a largest family" if examiner.evil else "fitted some word"
        print_wrapped(f"{game}: host {examiner.host.name} passed.")
        answers, games = count(report.answers, "answer"), count(report.games, "game")
        print_wrapped(f"Every answer {checked}: {answers} in {games}.")
    if failure:
        raise Exit(1)


def _as_json(failure: Failure) -> dict[str, object]:
    *earlier, last = (asdict(game.trial) | {"answers": game.answers} for game in failure.games)
    fault = failure.fault
    return last | {
        "reason": fault.reason,
        "right": _right(fault),
        "families": [asdict(option) for option in fault.options],
        "earlier_games": earlier,
        "reruns": failure.reruns,
        "reproduced": failure.reproduced,
        "advice": fault.advice,
        "stderr": fault.stderr,
    }


def _right(fault: Fault) -> list[str]:
    return [option.clue for option in fault.options if option.right]


def _print_failure(failure: Failure, rules: Rules) -> None:
    several, fault = len(failure.games) > 1, failure.fault
    files = [f"words{number if several else ''}.txt" for number in range(1, len(failure.games) + 1)]
    print()
    for name, game in zip(files, failure.games, strict=True):
        words = game.trial.words
        print_wrapped(f"Put in {name}, one a line: {some_of(words, len(words), _WORDS_SHOWN)}")
    if any(len(game.trial.words) > _WORDS_SHOWN for game in failure.games):
        print("--json lists every word.")
    print("Then start it, and type the lines marked >")
    for name, game in zip(files, failure.games, strict=True):
        _print_conversation(game, rules, name)
    print()
    print_forfeit(fault.reason, fault.advice, fault.stderr)
    right = _right(fault)
    if len(right) > _FAMILIES_SHOWN:
        right[_FAMILIES_SHOWN:] = [f"{len(right) - _FAMILIES_SHOWN:,} more"]
    print_wrapped(f"The right answer is {listing(right, 'or')}.", "  ")
    print()
    families = [(o.clue, some_of(o.words, len(o.words), _FAMILIES_SHOWN)) for o in fault.options]
    print_table([("answer", "keeps"), *families[:_FAMILIES_SHOWN]], "<<")
    print()
    print_wrapped(_certainty(failure))


def _print_conversation(game: Played, rules: Rules, word_file: str) -> None:
    print(f"  > {new_line(rules.start(len(game.trial.words[0])), word_file)}")
    for turn, guess in enumerate(game.trial.guesses):
        print(f"  > guess {guess}")
        if turn < len(game.answers):
            print(f"    {printable(game.answers[turn])}")
    if not game.fault:
        print("  > end")


def _certainty(failure: Failure) -> str:
    if failure.reproduced < failure.reruns:
        return (
            f"Run again, it failed {failure.reproduced} of {count(failure.reruns, 'time')}: "
            "it depends on chance or on timing."
        )
    state = " It took more than one game: does new reset everything?" * (len(failure.games) > 1)
    return f"Run again from the start, it failed again.{state}"
