import csv
from collections import Counter
from pathlib import Path

import pytest
from bots.student_host import BLIND_SPOTS, StudentHost, true_clue

from wordsleuth._arena.host_check import check as host_check
from wordsleuth._arena.host_check.check import check_host
from wordsleuth._arena.host_check.examiner import Examiner
from wordsleuth._arena.host_check.trials import Trial, make_trials
from wordsleuth._arena.programs.protocol import OutsideHost
from wordsleuth._arena.programs.run import Patience
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._words.sources import built_in

STUDENT = Path(__file__).with_name("student_host.py")
EITHER = [
    ("hangman", "first-copy-only"),
    ("hangman", "last-letter-only"),
    ("hangman", "always-misses"),
    ("hangman", "keeps-guesses"),
    ("jotto", "counts-sets"),
    ("jotto", "counts-each-copy"),
    ("jotto", "anagram-wins"),
    ("jotto", "never-correct"),
    ("wordle", "every-copy-yellow"),
    ("wordle", "yellow-before-green"),
    ("wordle", "yellow-from-the-right"),
    *((game, "keeps-words") for game in all_games()),
]
EVIL_ONLY = [
    ("hangman", "by-occurrences"),
    ("hangman", "prefers-misses"),
    *((game, "never-narrows") for game in all_games()),
]
ADVICE = {
    "last-letter-only": "letters that were found earlier",
    "keeps-guesses": "does new reset",
    "keeps-words": "does new reset",
    "by-occurrences": "whether or how often they have the letter",
    "prefers-misses": "Does it keep the largest",
    "never-narrows": "which an earlier answer ruled out",
}


class InThisProcess:
    """Stands in for a `Run`, since shrinking starts dozens."""

    def __init__(self, command):
        self.hear = StudentHost(*command[-2:]).hear

    def ask(self, lines, seconds):
        return [self.hear(line) for line in lines][-1]

    def finish(self, lines):
        pass

    def kill(self):
        return ()


@pytest.fixture
def check(python, monkeypatch):
    monkeypatch.setattr("wordsleuth._arena.programs.protocol.Run", InThisProcess)

    def check(game, style, fault, evil=None, games=300):
        rules, host = make_rules(game), OutsideHost(python(style, fault), Patience())
        examiner = Examiner(rules, host, style == "evil" if evil is None else evil)
        script = tuple(make_trials(rules, built_in().secrets(5), games, 0))
        return check_host(examiner, script, lambda *_: None)

    return check


@pytest.mark.parametrize(
    ("style", "game", "fault"),
    [("honest", *case) for case in EITHER] + [("evil", *case) for case in EITHER + EVIL_ONLY],
)
def test_each_fault_is_caught_and_shrunk(check, style, game, fault):
    failure = check(game, style, fault).failure
    assert len(failure.games) == (2 if fault.startswith("keeps-") else 1)
    assert sum(len(played.words) for played in failure.games) <= 5
    assert sum(len(played.guesses) for played in failure.games) <= 3
    assert failure.reproduced == failure.reruns == 3
    if fault in ADVICE:
        assert ADVICE[fault] in failure.advice
    else:
        assert failure.advice == ""

    last = failure.games[-1]
    guesses, answers, words = last.guesses, last.answers, last.words
    for turn, answer in enumerate(answers[:-1], 1):
        words = [word for word in words if true_clue(game, word, guesses[:turn]) == answer]
    sizes = Counter(true_clue(game, word, guesses) for word in words)
    right = {clue for clue in sizes if style == "honest" or sizes[clue] == max(sizes.values())}
    assert {option.clue for option in failure.families if option.right} == right
    assert answers[-1] not in right


@pytest.mark.parametrize("fault", BLIND_SPOTS)
@pytest.mark.parametrize("game", all_games())
def test_a_fault_that_only_rare_words_show_is_caught(check, game, fault):
    assert "No word fits" in check(game, "evil", fault, evil=False).failure.reason


@pytest.mark.parametrize("game", all_games())
def test_any_tie_is_accepted_and_only_an_evil_host_must_keep_the_most(check, game):
    assert check(game, "evil", "last-tie", games=30).failure is None
    assert check(game, "honest", "", games=30).failure is None
    failure = check(game, "honest", "", evil=True).failure
    assert "largest family has" in failure.reason
    assert "pick a word at the start" in failure.advice


@pytest.mark.parametrize(
    ("answer", "reason", "advice"),
    [
        ("_ O O _", None, None),
        ("2 3", "is no clue", "standard error"),
        ("-oo-", "is no clue. Expected ____ with any o filled in", ""),
        ("Guess: _oo_", "is no clue", "standard error"),
    ],
)
def test_an_answer_is_the_clue_in_full(python, monkeypatch, answer, reason, advice):
    monkeypatch.setattr(OutsideHost, "answer", lambda *_: answer)
    examiner = Examiner(make_rules("hangman"), OutsideHost(python(), Patience()), True)
    with examiner.host.running():
        failure = examiner.run((Trial(("good",), ("o",)),)).failure
    if reason is None:
        assert failure is None
    else:
        assert reason in failure.reason
        assert advice in failure.advice


def test_a_class_is_checked_at_once(run, arena, python, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a b.py").write_text("1 / 0")
    Path("c.py").write_text(STUDENT.read_text())
    options = f"hangman --sample 2 --host evil --timeout 60 --csv marks.csv --words {words.name}"
    status, output, _ = run(f"arena {options} --host-bot", f"{python()} *.py evil")
    assert status == 1
    assert "ZeroDivisionError" in output
    assert "1 of 2 hosts passed." in output
    failed, passed = csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines())
    assert (failed["passed"], passed["passed"], passed["reason"]) == ("no", "yes", "")
    assert "a b.py" in failed["host"]
    assert "exited with status 1" in failed["reason"]

    hosts = python("a b.py"), python("c.py", "evil")
    result = arena("hangman --sample 2 --host-bot", hosts[0], "--host-bot", hosts[1], status=1)
    assert [(h["host"], h["passed"]) for h in result["hosts"]] == [
        (hosts[0], False),
        (hosts[1], True),
    ]


def test_a_failure_is_shown_as_a_conversation_with_the_right_answer(run, python, words):
    words.write_text("good\n")
    host = python(STUDENT, "evil", "first-copy-only")
    status, output, _ = run("arena hangman --timeout 60 --words", words, "--host-bot", host)
    assert status == 1
    assert "Put in words.txt, one a line: good\n" in output
    assert "  > new hangman 4 6 words.txt\n  > guess o\n    _o__\n" in output
    assert 'No word fits its answer "_o__".\n  The right answer is _oo_.' in output


def test_a_failure_that_needs_an_earlier_game(arena, python, words):
    words.write_text("ox\nif\n")
    host = python(STUDENT, "evil", "keeps-words")
    result = arena("wordle --length 2 --host evil --host-bot", host, status=1)
    failure, (earlier,) = result["failure"], result["failure"]["earlier_games"]
    assert not result["passed"]
    assert sorted(earlier["words"] + failure["words"]) == ["if", "ox"]
    assert failure["right"] == [true_clue("wordle", failure["words"][0], failure["guesses"])]


def test_a_host_that_fails_by_chance_is_not_said_to_keep_state(python, monkeypatch):
    answers = iter(["__", "o_", "o_", "__", "o_", "__", "o_"])  # only o_ is right
    monkeypatch.setattr(
        OutsideHost, "answer", lambda _, guess: "_x" if guess == "x" else next(answers)
    )
    script = Trial(("ox",), ("x",)), Trial(("ox",), ("o",))
    monkeypatch.setattr(host_check, "_SHRINKING_SECONDS", -1)
    examiner = Examiner(make_rules("hangman"), OutsideHost(python(), Patience()), True)
    failure = check_host(examiner, script, lambda *_: None).failure
    assert (len(failure.games), failure.advice, failure.reproduced) == (1, "", 1)


@pytest.mark.parametrize("fault", ["counts-sets", "anagram-wins"])
def test_a_list_without_repeats_or_anagrams_hides_no_fault(arena, python, words, fault):
    words.write_text("crane\nmould\nfight\n")
    assert arena("jotto --host-bot", python(STUDENT, "honest", fault), status=1)["failure"]


def test_a_crash_on_quit_fails_but_a_host_may_wait_for_the_end_of_its_input(arena, python):
    crasher = python(STUDENT, "evil", "crashes-on-quit")
    failure = arena("jotto --sample 2 --host-bot", crasher, status=1)["failure"]
    assert "after the last end and quit" in failure["reason"]
    assert arena("jotto --sample 2 --host-bot", python(STUDENT, "evil"))["passed"]


def test_a_host_that_crashes_fails(arena, python):
    failure = arena("jotto --host-bot", python("-c", "1 / 0"), status=1)["failure"]
    assert (len(failure["words"]), len(failure["guesses"]), failure["reproduced"]) == (1, 1, 1)
    assert "exited with status 1" in failure["reason"]
    assert failure["stderr"][-1].startswith("ZeroDivisionError")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--host diabolical", 'cannot check a host as "diabolical"'),
        ("--guesser first", "leave out --guesser"),
        ("--plot out.png", "leave out --plot"),
    ],
)
def test_what_cannot_be_checked_is_refused(run, python, options, message):
    status, output, errors = run(f"arena hangman {options} --host-bot", python())
    assert (status, output) == (2, "")
    assert message in errors
