"""Other people's games in the commands: working, broken, and uninstalled."""

import json
import os
import subprocess
import sys
import textwrap

import pytest
from outside_games import BROKEN, EXAMPLE, WORKING, Vowels

from wordsleuth import (
    EvilHost,
    Game,
    GameError,
    HonestHost,
    InputError,
    Lexicon,
    RecordError,
    WordGame,
    load_game,
)
from wordsleuth._rules.registry import all_games, installed, make_rules

WORDS = "ally beta cool deal else flew good hope ibex"


@pytest.fixture
def words(tmp_path):
    (path := tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))
    return path


@pytest.fixture
def write_game(site):
    """Install a game called `mine`, given the body of its class."""

    def write_game(body):
        source = "from wordsleuth import WordGame\nclass Mine(WordGame):\n"
        (site.folder / "my_game.py").write_text(source + textwrap.indent(body, "    "))
        site.install(mine="my_game:Mine")

    yield write_game
    sys.modules.pop("my_game", None)


def test_the_example_is_installed_by_pip_and_played_on_the_shipped_words(tmp_path, run_process):
    target = tmp_path / "site"
    install = [
        "pip",
        "install",
        "--quiet",
        "--no-index",
        "--no-build-isolation",
        "--no-deps",
        "--target",
    ]
    subprocess.run([sys.executable, "-m", *install, target, EXAMPLE.parent], check=True)
    env = {"PYTHONPATH": os.pathsep.join(filter(None, [str(target), os.environ.get("PYTHONPATH")]))}
    played = run_process(
        "play", "bulls-and-cows", "--secret", "horse", typed=b"shore\nhorse\n", env=env
    )
    assert b"shore earns 1B 4C." in played.stdout
    assert b"You won in 2 guesses." in played.stdout
    assert b"Bulls and Cows: 1 played, 1 won" in run_process("stats", env=env).stdout


@pytest.mark.parametrize("name", WORKING)
def test_a_game_works_in_every_command(site, run, words, name, tmp_path):
    site.install(name)
    listed = ("--words", words, "--length", 4)

    def clue(guess):
        return run("score", name, guess, "hope")[1].strip()

    typed = "beta\n?\nhope\n"
    assert "You won in 2 guesses." in run(f"play {name} --secret hope", *listed, typed=typed)[1]
    assert "Skill" in run("review")[1]
    assert json.loads(run("stats --json")[1])[name]["histogram"] == {"2": 1}
    assert "You won" in run(f"play {name} --host evil", *listed, typed=WORDS.replace(" ", "\n"))[1]
    advice = json.loads(run(f"hint {name} --json", f"cool={clue('cool')}", *listed)[1])
    assert "hope" in advice["candidates"]
    assert "cool" not in advice["candidates"]
    answers = f"cool={clue('cool')}\nhope={clue('hope')}\n"
    assert (
        "Your word is hope. It took me 2 guesses." in run("guess", name, *listed, typed=answers)[1]
    )
    solved = json.loads(run("solve --json", name, *listed, "--tree", tmp_path / "tree")[1])
    replayed = json.loads(run("arena --json", name, *listed, "--tree", tmp_path / "tree")[1])
    assert (solved["proved"], solved["value"], replayed["wins"]) == (True, replayed["total"], 9)
    assert "has no daily puzzle" in run("play --daily", name)[2]


def test_a_game_that_declares_nothing_has_plain_defaults(site, run):
    site.install("vowels")
    assert run("score vowels horse horse")[1] == "9\n"
    assert run("score vowels house horse")[1] == "2\n"
    assert (Vowels.title, Vowels().limit, Vowels(3).limit) == ("Vowels", 15, 3)
    assert Vowels.blurb == Vowels.help == Vowels.instructions


def test_a_slip_in_a_typed_clue_is_not_blamed_on_the_game(site, run):
    site.install("bulls-and-cows")
    for typed in ("1", "lots", "4B 4C", "1" * 5000 + " 1"):
        status, _, error = run("hint bulls-and-cows", f"crane={typed}")
        assert (status, "is not a clue. Answer each guess with its bulls" in error) == (2, True)
    assert "has been found" in run("hint bulls-and-cows crane=correct")[1]


@pytest.mark.parametrize("name", BROKEN)
@pytest.mark.parametrize(
    "command",
    [
        "score {} beta hope",
        "play {} --secret hope",
        "play {} --host evil",
        "guess {}",
        "hint {}",
        "solve {}",
        "arena {}",
    ],
)
def test_a_broken_game_gets_one_line_that_names_its_package(site, run, words, name, command):
    site.install(*BROKEN)
    listed = () if command.startswith("score") else ("--words", words, "--length", 4)
    status, _, error = run(command.format(name), *listed, typed="ally\nbeta\n")
    assert (status, error.count("\n")) == (2, 1)
    assert f'The game "{name}", from the package "{name}-package", does not work: ' in error
    assert run("score jotto seems horse") == (0, "2\n", "")


CLUE = "def clue(self, guess, secret): return 9 * (guess == secret)\n"
NAMED = 'name = "mine"\n' + CLUE


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise SystemExit(3)", "SystemExit: 3"),
        ("def clue(self", "SyntaxError"),
        (CLUE, "needs a name"),
        (CLUE + 'name = "My Game"', "needs a name"),
        (CLUE + 'name = "wordle"', "another game has the name"),
        ('name = "mine"', "clue"),
        (NAMED + "limit = 0", "1 or more"),
        (NAMED + "limit = 2.5", "limit"),
        (NAMED + "lengths = range(5, 100)", "lengths"),
        (NAMED + "lengths = (4, 5)", "lengths"),
        (NAMED + 'board = "pattern"', "board"),
        (NAMED + "instructions = None", "instructions"),
        (NAMED + 'example = ("cat", "horse")', "example"),
    ],
)
def test_a_class_that_will_not_do_is_left_out(write_game, body, cause):
    write_game(body)
    assert list(all_games())[:3] == ["hangman", "jotto", "wordle"]
    assert "mine" not in all_games()
    with pytest.raises(GameError, match=f'"mine-package".*{cause}'):
        make_rules("mine")
    assert list(installed().faults) == ["mine"]


@pytest.mark.parametrize("size", [3, 40])
@pytest.mark.parametrize("host", [EvilHost, lambda words: HonestHost(words[1])])
@pytest.mark.parametrize("clue", [-1, 1.0, "1", None, (1, 2), 1 << 64, 9])
def test_a_malformed_clue_is_caught_in_short_lists_and_long(clue, host, size):
    class Mine(WordGame):
        name = "mine"

        def clue(self, guess, secret):
            return 9 if guess == secret else clue

    words = Lexicon([a + b for a in "abcdefg" for b in "abcdefg"][:size])
    game = Game(Mine(), host(words), words)
    with pytest.raises(GameError, match=r"clue\('aa', 'ab'\) gave"):
        game.guess("aa")
    assert game.position.turns == ()


@pytest.mark.parametrize(
    ("method", "cause"),
    [
        ("def clue_table(self, guesses, secrets): return [[1]]", "a row for each guess"),
        (
            "def clue_table(s, g, w): return [[1] * len(w)] * len(g)",
            "clue_table() and clue() differ",
        ),
        ("def clue_text(self, position, guess, clue): return clue", "not text"),
        ("def read_clue(self, position, guess, text): return 5", "does not turn '0' back"),
        ("def describe(self, *given): return {}[0]", "describe() raised KeyError"),
    ],
)
def test_a_fault_in_an_optional_method_is_named(write_game, run, method, cause):
    write_game(NAMED + method)
    status, _, error = run("play mine --host evil", typed="crane\n")
    assert (status, error.count("\n"), cause in error) == (2, 1, True)
    assert run("stats")[0] == 0


def test_a_limit_and_lengths_are_plain_attributes(write_game, run):
    write_game(NAMED + "limit = 3\nlengths = range(7, 9)")
    start = json.loads(run("play mine --json")[1])
    assert (start["left"], start["length"]) == (3, 7)
    with pytest.raises(InputError, match="7 to 8 letters"):
        make_rules("mine").start(5)


def test_stored_games_outlive_their_package(site, run, tmp_path, monkeypatch):
    record, export = tmp_path / "game.json", tmp_path / "export.json"
    site.install("vowels")
    run("play jotto --secret horse", typed="horse\n")
    run("play vowels --secret horse", typed="house\nhorse\n")
    run("play vowels --secret horse --record", record, typed="crane\n")
    before = run("stats --json")
    site.uninstall("vowels")
    status, text, _ = run("stats")
    assert (status, "Jotto: 1 played" in text, "vowels: 1 played" in text) == (0, True, True)
    assert "Exported 3 games" in run("export", export)[1]
    assert "The word was horse." in run("review --no-exact")[1]
    with pytest.raises(RecordError, match="vowels"):
        load_game(record)
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("WORDSLEUTH_HOME", str(tmp_path / "elsewhere"))
        assert "Imported 1 game. 2 games were left out" in run("import", export)[1]
    site.install("vowels")
    assert run("stats --json") == before
    assert load_game(record).position.guesses == ["crane"]
    assert "You won in 2 guesses." in run("play vowels --resume", typed="horse\n")[1]
