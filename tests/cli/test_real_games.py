"""The commands on games that people really play."""

import json

import pytest

from wordsleuth import BestGuesser, Lexicon, Pools, Wordle, arena, load_game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players.hosts import EvilHost
from wordsleuth._words.sources import built_in, own_list

LATTE = "hint wordle crane=XXYXG limbs=GXXXX ladle=GGXXG"
RHYMES = "bill 1\nfill 1\nhill 97\nkill 1\n"


@pytest.fixture
def listed(tmp_path):
    def listed(text, name="words.txt"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return listed


def json_of(result):
    assert result[0] == 0, result[2]
    return json.loads(result[1])


def test_a_hint_offers_the_rarer_words(run):
    found = json_of(run(f"{LATTE} --json"))
    assert (found["candidates"], found["remaining"], found["others"][0]) == (["lathe"], 1, "latte")
    assert found["chances"].keys() == {"lathe", *found["others"]}
    assert "rarer words fit too: latte" in run(LATTE)[1]


@pytest.mark.parametrize("secret", ["salsa", "sushi"])
def test_the_guesser_finds_a_rarer_word_and_blames_nobody(run, secret):
    rules, typed = Wordle(), ""
    while f"Your word is {secret}" not in (said := run("guess wordle", typed=typed)[1]):
        guess = said.split("\nGuess ")[-1].split()[1]
        typed += rules.clue_text(rules.start(5), guess, rules.clue(guess, secret)) + "\n"
        assert typed.count("\n") <= 6
    assert "wrong" not in said


def test_a_hint_gives_one_answer(run):
    found = json_of(run("hint jotto fruit=1 snake=2 piano=3 --json"))
    assert found["ranking"][0]["guess"] == found["exact"]["for_mean"] == "manic"


def test_a_blocked_word_is_neither_shown_nor_taken_for_a_slip(run):
    typed = "batch=G-GGG\npitch=-GGGG\n"
    for status, said, _ in (run("hint wordle", *typed.split()), run("guess wordle", typed=typed)):
        assert (status, "one that I do not show" in said) == (0, True)
        assert not any(word in said for word in ("bitch", "wrong"))


def test_a_letter_put_in_a_taken_place_questions_the_earlier_answer(run):
    said = run("guess hangman --length 5", typed="e=4\nt=1\na=2\nl=4\ne=____e\nl=4\nb=3\n")[1]
    assert "Place 4 already holds e. Was that answer wrong?" in said
    assert "e: ____e instead of ___e_ would fit table" in said
    assert "Your word is table." in said


def test_counts_are_weights_only_on_request(run, listed):
    words = listed(RHYMES)
    even, heavy = (
        json_of(run(f"hint wordle --length 4 --json {flag} --words", words))
        for flag in ("", "--weighted")
    )
    assert set(even["chances"].values()) == {0.25}
    assert (heavy["chances"]["hill"], heavy["ranking"][0]["guess"]) == (pytest.approx(0.97), "hill")
    assert "Guess 1: hill" in run("guess wordle --length 4 --weighted --words", words)[1]
    graded = json_of(run("review wordle bill hill --json --weighted --words", words))
    assert (graded["turns"][0]["best"], graded["turns"][0]["skill"] < 50) == ("hill", True)
    played = json_of(run("arena wordle --length 4 --json --weighted --words", words))
    assert (played["mean"], played["weighted_mean"]) == (2.5, pytest.approx(1.06))
    league = run("arena wordle --length 4 --guesser best --guesser first --weighted --words", words)
    assert "best 1.060" in league[1]
    assert "--words" in run("hint wordle --weighted")[2]


def test_the_arena_uses_chances_only_for_secrets_from_elsewhere(run, listed):
    rules, pools = Wordle(), Pools.english(5)
    secrets = Lexicon(list(pools.likely)[::40])
    weighed, even = (arena(rules, BestGuesser(known), secrets) for known in (pools, pools.even))
    found = json_of(run("arena wordle --json --secrets", listed("\n".join(secrets))))
    assert found["total"] == weighed.total != even.total
    assert (
        json_of(run("arena wordle --json"))["total"]
        == arena(rules, BestGuesser(pools.even), pools).total
    )


def test_a_game_played_elsewhere_is_reviewed_and_nothing_is_saved(run, home):
    graded = json_of(run("review wordle CRANE, limbs ladle lathe latte --json"))
    assert (graded["status"], graded["secret"], graded["secret_fits"]) == ("won", "latte", True)
    assert [turn["clue"] for turn in graded["turns"]][:3] == ["--Y-G", "G----", "GG--G"]
    assert all(turn["best"] and 0 <= turn["luck"] <= 100 for turn in graded["turns"])
    assert (graded["turns"][2]["words"], graded["turns"][2]["others"][0]) == (["lathe"], "latte")
    assert not home.exists()


@pytest.mark.parametrize(
    ("game", "status"),
    [
        ("wordle crane crane moist", "won"),
        ("wordle crane sloth --secret moist", "playing"),
        ("wordle crane sloth --secret moist --guesses 2", "lost"),
        ("hangman e a t table", "won"),
        ("hangman t a b l e --secret table", "won"),
        ("jotto fruit snake manic", "won"),
    ],
)
def test_how_a_game_from_elsewhere_ended(run, game, status):
    assert json_of(run(f"review {game} --json --no-exact"))["status"] == status


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("wordle", "Give the guesses"),
        ("wordel crane", 'Unknown game "wordel"'),
        ("wordle crab crane", 'Guess 1 cannot have been played. "crab" has 4 letters, not 5.'),
        ("wordle crane sloth --secret crane", 'found before "sloth"'),
        (
            "wordle crane sloth moist --guesses 2",
            'lost before "moist". If it allowed more, use --guesses',
        ),
        ("wordle crane crabs moist --strict", "Guess 2 cannot have been played. Strict mode"),
        ("hangman e a t", "--secret"),
        ("game.json --secret crane", "keeps its own words"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(run, game, cause):
    status, _, error = run(f"review {game}")
    assert (status, cause in error) == (2, True), error


def test_an_unlisted_guess_is_graded_with_a_warning(run):
    status, _, error = run("review wordle crnae moist --no-exact")
    assert (status, "check the spelling: crnae" in error) == (0, True)


def test_each_exact_figure_of_a_review_names_its_word(run, listed):
    words, more = listed("foist\njoist\njoust\nmoist\nposit\n"), listed("jumpy\n", "more.txt")
    said = run("review wordle moist foist --words", words, "--allowed", more)[1]
    assert "moist 2.00 3 moist 2.00 jumpy 2" in " ".join(said.split())


def test_a_review_says_which_words_it_counted(run, listed, tmp_path):
    record = tmp_path / "game.json"
    run(
        "play wordle --secret hill --plain --record",
        record,
        "--words",
        listed(RHYMES),
        typed="hill\n",
    )
    assert (
        "Words counted: 4 likely secrets. The best guess is chosen from" in run("review", record)[1]
    )


def test_a_first_hint_never_names_a_chosen_secret_even_on_resuming(run):
    assert "Try" in run("play wordle --plain --seed 1", typed="?\n!\n")[1]
    assert "Try" not in run("play wordle --ask-secret --plain", typed="caret\n?\nzzzzz\n")[1]
    run("play wordle --secret trace --plain")
    assert "Try" not in run("play wordle --resume --plain", typed="?\n")[1]


@pytest.mark.parametrize("host", ["evil", "diabolical"])
def test_a_host_without_a_secret_ends_on_the_most_familiar_word(host):
    def in_order(game):
        return [word for word in game.host.words if word in ("fulls", "lulls", "sulks")]

    settings, own = Settings("wordle", host), Lexicon(["sulks", "fulls", "lulls"])
    assert in_order(game := new_game(settings))[0] == "lulls"
    position = Wordle().read_position([f"{first}ulls=-GGGG" for first in "bcdghmnp"])
    assert EvilHost(built_in().recognisable(5)).reveal(position) == "fulls"  # as stored games do
    assert game.host.reveal(position) == "lulls"
    assert in_order(new_game(settings, own_list(own))) == list(own)


def test_classic_evil_hangman_keeps_the_lists_order(run):
    first = next(word for word in built_in().recognisable(5) if "z" not in word)
    assert first in run("classic evil-hangman", typed="5\n1\nz\n")[1].split()[-3:][-1]


def test_strict_mode_in_play_is_stored(run, tmp_path):
    record = tmp_path / "game.json"
    said = run(
        "play wordle --strict --secret moist --plain --record", record, typed="crane\ncloth\n"
    )[1]
    assert "Strict mode: cloth would give crane the clue G----, not -----." in said
    assert load_game(record).rules == Wordle(strict=True)
    assert "Strict mode" in run("play wordle --resume --plain", typed="cloth\n")[1]
    assert "Wordle (strict)" in run("review --no-exact", record)[1]


def test_strict_mode_in_the_solvers_commands(run, listed):
    lists = "--length", 4, "--words", listed(RHYMES), "--allowed", listed("bfhk\n", "more.txt")
    ranked = json_of(run("hint wordle crane=--Y-G --strict --json"))
    assert {each["guess"] for each in ranked["ranking"]} <= ranked["chances"].keys()
    assert "Strict mode" in run("guess wordle --strict", typed="crane=-----\ncloth=-----\n")[1]
    words = listed("bill\nfill\nhill\nkill\nmill\npill\n", "a.txt")
    more = listed("abcd\nafhk\n", "b.txt")
    solve = "solve wordle --length 4 --json --opener abcd", "--words", words, "--allowed", more
    totals = [json_of(run(*solve, mode))["value"] for mode in ("--hard", "--strict")]
    assert totals == [18, 22]
    assert "strict mode" in run("arena wordle --strict", *lists)[1]
    assert "has no hard mode" in run("hint jotto --strict")[2]


def test_no_command_waits_for_the_compiler_unless_told_to(run, uncompiled):
    for command in ("hint jotto fruit=1 snake=2 piano=3", "review jotto fruit snake piano manic"):
        status, said, error = run(command)
        assert (status, "xact" in said, "Under way." in error) == (0, False, True)
    said = run("play hangman --host diabolical --length 9 --plain", typed="e\na\ni\n?\n?\n?\n")
    assert "merely evil" in said[2]
    with pytest.raises(pytest.fail.Exception, match="waited"):
        run("hint jotto fruit=1 snake=2 piano=3 --wait")
