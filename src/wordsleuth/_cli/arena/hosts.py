"""Checking outside hosts, and showing how each did."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import zip_longest
from pathlib import Path

from typer import Exit

from wordsleuth._arena.host_check.check import check_hosts
from wordsleuth._arena.host_check.examiner import Examiner, Failure, HostReport
from wordsleuth._arena.host_check.trials import Script
from wordsleuth._arena.programs.protocol import new_line
from wordsleuth._cli.arena.forfeits import print_fault
from wordsleuth._cli.arena.progress import collect
from wordsleuth._cli.layout import print_json, print_table, print_wrapped
from wordsleuth._rules.base import Rules
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._text import count, listing, printable, some_of

_COLUMNS = ("host", "passed", "reason", "advice", "stderr")
_WORDS_SHOWN = 40
_FAMILIES_SHOWN = 8


def check(
    examiners: Sequence[Examiner],
    script: Script,
    jobs: int | None,
    title: str,
    csv: Path | None,
    json: bool,
) -> None:
    """Write each host's report, and exit with status 1 if any failed."""
    is_class = len(examiners) > 1

    def show(reports: list[HostReport]) -> None:
        if csv:
            csv.write_bytes(csv_bytes([_COLUMNS, *map(_row, reports)]))
        if json:
            documents = list(map(_report_as_json, reports))
            print_json({"hosts": documents} if is_class else documents[0])
            return
        for report in reports:
            _print_report(report, examiners[0], title)
            print(end="\n" if is_class else "")
        if is_class:
            _print_class(reports)

    label = "Checking" if is_class else examiners[0].host.name
    reports = collect(label, partial(check_hosts, examiners, script, jobs), len(examiners), show)
    if any(report.failure for report in reports):
        raise Exit(1)


def _row(report: HostReport) -> tuple[object, ...]:
    if failure := report.failure:
        return report.host, False, failure.reason, failure.advice, " | ".join(failure.stderr)
    return report.host, True, None, None, None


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
    fields = asdict(failure)
    *earlier, last = fields.pop("games")
    del fields["is_forfeit"]
    return {**last, **fields, "right": _right(failure), "earlier_games": earlier}


def _right(failure: Failure) -> list[str]:
    return [family.clue for family in failure.families if family.right]


def _print_failure(failure: Failure, rules: Rules) -> None:
    games = failure.games
    files = {f"words{n if len(games) > 1 else ''}.txt": game for n, game in enumerate(games, 1)}
    print()
    for name, game in files.items():
        words = some_of(game.words, len(game.words), _WORDS_SHOWN)
        print_wrapped(f"Put in {name}, one a line: {words}")
    if any(len(game.words) > _WORDS_SHOWN for game in games):
        print("--json lists every word.")
    print("Then start it, and type the lines marked >")
    for name, game in files.items():
        print(f"  > {new_line(rules.start(len(game.words[0])), name)}")
        for guess, answer in zip_longest(game.guesses, game.answers):
            print(f"  > guess {guess}")
            if answer is not None:
                print(f"    {printable(answer)}")
        print("" if game is games[-1] else "  > end")
    print_fault(failure.reason, failure.advice, failure.stderr)
    if not failure.is_forfeit:
        _print_right_answers(failure)
    if failure.reproduced < failure.reruns:
        again = f"{failure.reproduced} of {count(failure.reruns, 'time')}"
        print()
        print_wrapped(f"Run again, it failed {again}: it depends on chance or on timing.")


def _print_right_answers(failure: Failure) -> None:
    right = _right(failure)
    if len(right) > _FAMILIES_SHOWN:
        right[_FAMILIES_SHOWN:] = [f"{len(right) - _FAMILIES_SHOWN:,} more"]
    print_wrapped(f"The right answer is {listing(right, 'or')}.", "  ")
    if len(shown := failure.families[:_FAMILIES_SHOWN]) > 1:
        rows = [(f.clue, some_of(f.words, len(f.words), _FAMILIES_SHOWN)) for f in shown]
        print()
        print_table([("answer", "keeps"), *rows], "<<")
