"""Checking outside hosts, and showing how each did."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from typer import Exit

from wordsleuth._arena.host_check.check import Failure, HostReport, check_host
from wordsleuth._arena.host_check.examiner import Examiner, Fault, Played
from wordsleuth._arena.programs.protocol import new_line
from wordsleuth._cli.arena.forfeits import print_fault
from wordsleuth._cli.arena.progress import progress_bar
from wordsleuth._cli.layout import print_json, print_table, print_wrapped
from wordsleuth._rules.base import Rules
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._text import count, listing, printable, some_of
from wordsleuth._words.lexicon import Lexicon

_COLUMNS = ("host", "passed", "reason", "advice", "stderr")
_WORDS_SHOWN = 40
_FAMILIES_SHOWN = 8


def check(
    examiners: Sequence[Examiner],
    words: Lexicon,
    games: int,
    seed: int,
    title: str,
    csv: Path | None,
    json: bool,
) -> None:
    """Write each host's report as it is finished, and exit with status 1 if any failed."""
    reports, is_class = list[HostReport](), len(examiners) > 1
    for examiner in examiners:
        with progress_bar(examiner.host.name) as progress:
            reports.append(check_host(examiner, words, games, seed, progress))
        if not json:
            _print_report(reports[-1], examiner, title)
            print(end="\n" * is_class, flush=True)
    if csv:
        csv.write_bytes(csv_bytes([_COLUMNS, *map(_row, reports)]))
    if json:
        documents = list(map(_report_as_json, reports))
        print_json({"hosts": documents} if is_class else documents[0])
    elif is_class:
        _print_class(reports)
    if any(report.failure for report in reports):
        raise Exit(1)


def _row(report: HostReport) -> tuple[object, ...]:
    if not report.failure:
        return report.host, True, None, None, None
    fault = report.failure.fault
    return report.host, False, fault.reason, fault.advice, " | ".join(fault.stderr)


def _print_class(reports: Sequence[HostReport]) -> None:
    passed = sum(not report.failure for report in reports)
    print(f"{passed:,} of {count(len(reports), 'host')} passed.\n")
    rows = [("failed" if report.failure else "passed", report.host) for report in reports]
    print_table([("result", "host"), *rows], "<<")


def _print_report(report: HostReport, examiner: Examiner, title: str) -> None:
    print_wrapped(f"{title}: host {report.host} {'failed' if report.failure else 'passed'}.")
    checked = f"{count(report.answers, 'answer')} in {count(report.games, 'game')}"
    if report.failure:
        _print_failure(report.failure, examiner.rules)
    elif examiner.evil:
        print_wrapped(f"Every answer kept a largest family: {checked}. Any tie is accepted.")
    else:
        print_wrapped(f"Every answer fitted some word: {checked}.")
        print_wrapped("To check that it also dodges, add --host evil.")


def _report_as_json(report: HostReport) -> dict[str, object]:
    failure = report.failure and _failure_as_json(report.failure)
    return vars(report) | {"passed": not failure, "failure": failure}


def _failure_as_json(failure: Failure) -> dict[str, object]:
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
    print_fault(fault.reason, fault.advice, fault.stderr)
    if not fault.is_forfeit:
        _print_right_answers(fault)
    if failure.reproduced < failure.reruns:
        again = f"{failure.reproduced} of {count(failure.reruns, 'time')}"
        print()
        print_wrapped(f"Run again, it failed {again}: it depends on chance or on timing.")


def _print_right_answers(fault: Fault) -> None:
    right = _right(fault)
    if len(right) > _FAMILIES_SHOWN:
        right[_FAMILIES_SHOWN:] = [f"{len(right) - _FAMILIES_SHOWN:,} more"]
    print_wrapped(f"The right answer is {listing(right, 'or')}.", "  ")
    if len(fault.options) > 1:
        rows = [(o.clue, some_of(o.words, len(o.words), _FAMILIES_SHOWN)) for o in fault.options]
        print()
        print_table([("answer", "keeps"), *rows[:_FAMILIES_SHOWN]], "<<")


def _print_conversation(game: Played, rules: Rules, word_file: str) -> None:
    print(f"  > {new_line(rules.start(len(game.trial.words[0])), word_file)}")
    for turn, guess in enumerate(game.trial.guesses):
        print(f"  > guess {guess}")
        if turn < len(game.answers):
            print(f"    {printable(game.answers[turn])}")
    if not game.fault:
        print("  > end")
