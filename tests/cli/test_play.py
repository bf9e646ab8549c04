import json
from datetime import date, timedelta

import pytest
from small import NINE

from wordsleuth._games.daily import Daily


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(NINE))
    return path


@pytest.fixture
def events(run):
    def events(arguments, *more, typed=""):
        status, out, err = run(f"play {arguments}", *more, "--json", typed=typed)
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return events


def test_a_word_game_drops_the_articles_of_a_list(run, tmp_path):
    (words := tmp_path / "fr.txt").write_text("le chien\n", "utf-8")
    assert "You won" in run("play wordle --language fr --words", words, typed="chien\n")[1]
    assert "1 word fits: chien" in run("hint jotto --language fr --words", words)[1]
    assert '"wins": 1' in run("arena wordle --json --language fr --words", words)[1]


def test_hints_give_more_away_each_time_and_a_game_is_reviewed_by_its_short_id(run):
    typed = "?\n?\n!\n"
    first, second = run("play jotto --seed 1", typed=typed)[1].split("Guess: ?")[1:]
    assert (" Try " in first, " Try " in second, " more" in second) == (True, False, True)
    short_id = run("stats")[1].splitlines()[-1].split()[0]
    assert "You gave up." in run("review --no-exact", short_id)[1]
    assert run("review 0123456789")[2] == 'wordsleuth: There is no game "0123456789".\n'


def test_events(events, words):
    assert events("hangman --host evil --lives 2 --words", words, typed="e\ne\no\nd\n") == [
        {"event": "start", "game": "hangman", "length": 4, "pattern": "____", "left": 2},
        {"event": "turn", "guess": "e", "clue": "____", "left": 1, "remaining": 3},
        {"event": "refused", "guess": "e", "reason": "You have already tried e."},
        {"event": "turn", "guess": "o", "clue": "_oo_", "left": 1, "remaining": 2},
        {"event": "turn", "guess": "d", "clue": "_oo_", "left": 0, "remaining": 1},
        {"event": "end", "won": False, "secret": "cool"},
    ]


def test_an_own_list_accepts_any_dictionary_word(events, words):
    _, turn = events("wordle --length 4 --secret cool --words", words, typed="look\n")
    assert (turn["clue"], turn["remaining"]) == ("YGG-", 1)


def test_hints_cost_nothing_and_the_meaning_hides_the_word(events):
    _, advice, meaning, end = events(
        "hangman --secret tiger --hint", "Tigers: a TIGER", typed="?\n??\n!\n"
    )
    assert "tiger" in advice["candidates"]
    assert meaning == {"event": "meaning", "meaning": "...: a ..."}
    assert end == {"event": "end", "won": False, "secret": "tiger"}


def test_a_hint_is_text_whatever_it_holds(run):
    _, out, _ = run("play hangman --secret ox --hint", "\x1b[2J[bold]", typed="??\n\x1b]0;x\n!\n")
    assert "\x1b" not in out
    assert "[bold]" in out


def test_a_piped_secret_is_not_echoed(run):
    _, out, _ = run("play jotto --ask-secret", typed="horse\nseems\n")
    assert "seems has 2 letters in common" in out
    assert "horse" not in out


def test_without_a_terminal_the_bare_command_plays_hangman(run):
    assert run("", typed="!\n")[1].startswith("Hangman: ")


def test_no_output_overwrites_a_word_list_or_the_database(run, words, home):
    assert run("play hangman --words", words, "--record", words)[0] == 2
    assert words.read_text().split() == NINE
    run("play hangman")
    assert "overwrite the database" in run("export", home / "wordsleuth.db")[2]


def test_a_column_for_the_words_lets_a_plain_list_be_allowed(events, words, tmp_path):
    (tmp_path / "table.csv").write_text("id,word\n1,zork\n")
    table = ("--words", tmp_path / "table.csv", "--column", "2")
    assert (
        events("jotto --length 4", *table, "--allowed", words, typed="!\n")[1]["secret"] == "zork"
    )


def test_accents_can_count_in_english(events):
    turns = events("hangman --secret café --accents", typed="e\né\n")[1:]
    assert [turn["clue"] for turn in turns] == ["____", "___é"]


@pytest.mark.parametrize(
    ("secret", "hit", "miss"), [("кошка", "к", "ж"), ("Αθήνα", "η", "ω"), ("שלום", "ל", "ג")]
)
def test_a_secret_in_another_script_can_be_missed(events, secret, hit, miss):
    _, *turns, advice = events("hangman --secret", secret, typed=f"{hit}\n{miss}\n?\n")
    assert [turn["left"] for turn in turns] == [6, 5]
    assert advice["remaining"] == 0


def test_a_closed_stream_is_no_crash(run, monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    assert run("score jotto seems horse")[0] == 0


def test_a_seed_repeats_the_secret(events):
    secrets = [events(f"hangman --seed {seed}", typed="!\n")[-1]["secret"] for seed in (1, 1, 2)]
    assert secrets[0] == secrets[1] != secrets[2]


def test_a_game_resumes_after_its_word_file_has_gone(events, run, words):
    events("hangman --host evil --words", words, typed="e\n")
    events("jotto", typed="crane\n")
    words.unlink()
    assert "keeps its own words" in run("play hangman --resume --words", words)[2]
    assert events("--resume", typed="")[0]["turns"][0]["guess"] == "crane"
    start, turn, _ = events("hangman --resume", typed="o\n!\n")
    assert (start["left"], start["turns"]) == (5, [{"guess": "e", "clue": "____"}])
    assert (turn["clue"], turn["remaining"]) == ("_oo_", 2)
    assert run("play hangman --resume")[::2] == (
        2,
        "wordsleuth: There is no unfinished game of hangman to resume.\n",
    )


def test_the_daily_puzzle_is_played_once_and_shared_by_its_number(events, run):
    secret = Daily("wordle", 32).new_game().host.secret
    status, out, _ = run("play wordle --date 2026-02-01", typed=secret + "\n")
    assert (status, out.splitlines()[-2:]) == (0, ["Wordsleuth Wordle #32 1/6 guesses", "🟩" * 5])
    start, end = events("wordle --daily --date 2026-02-01", typed="crane\n")
    assert (start["puzzle"], end["won"]) == (32, True)


def test_review_finds_a_record_the_last_game_and_a_game_by_its_id(events, run, words, tmp_path):
    record = tmp_path / "game.json"
    events("hangman --host evil --lives 2 --record", record, "--words", words, typed="e\no\nd\n")
    game_id = run("stats")[1].splitlines()[-1].split()[0]
    reviews = [json.loads(run("review --json", *which)[1]) for which in ([record], [], [game_id])]
    assert reviews[0] == reviews[1] == reviews[2]
    turns = [(t["guess"], t["clue"], t["before"], t["after"]) for t in reviews[0]["turns"]]
    assert turns == [("e", "____", 9, 3), ("o", "_oo_", 3, 2), ("d", "_oo_", 2, 1)]
    out = run("review")[1]
    assert "chose  ____  3  ally, cool, good" in out
    assert "cool fits every answer" in out


def test_statistics_survive_export_and_import(events, run, tmp_path, monkeypatch):
    for typed in ("!\n", "horse\n", "seems\nhorse\n", "seems\n"):
        events("jotto --secret horse", typed=typed)
    statistics = json.loads(run("stats --json")[1])
    assert statistics["jotto"] == {
        "played": 3,
        "won": 2,
        "streak": 2,
        "best_streak": 2,
        "histogram": {"1": 1, "2": 1},
    }
    assert "Exported 4 games" in run("export", tmp_path / "games.json")[1]
    monkeypatch.setenv("WORDSLEUTH_HOME", str(tmp_path / "a home? with 100% odd #name"))
    assert run("import", tmp_path / "games.json")[1] == "Imported 4 games.\n"
    assert run("import", tmp_path / "games.json")[1] == "Imported 0 games. You already had 4.\n"
    assert json.loads(run("stats --json")[1]) == statistics
    assert (tmp_path / "a home? with 100% odd #name" / "wordsleuth.db").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play", "Name a game"),
        ("plya hangman", "plya"),
        ("play chess", '"chess"'),
        ("play hangman --colour", "--colour"),
        ("play hangman --guesses 3", "takes --lives"),
        ("play jotto --lives 3", "takes --guesses"),
        ("play hangman --length 40", "has 40 letters"),
        ("play hangman --think inf", "inf"),
        ("play hangman --lives 99999999999999999999", "at most"),
        ("play hangman --theme gossip", '"gossip"'),
        ("play hangman --daily --secret cool", "same for all"),
        ("play hangman --date 2026-02-30", '"2026-02-30" is not a date'),
        ("play hangman --date 2025-12-31", "the first is"),
        (f"play hangman --date {date.today() + timedelta(2)}", "not out yet"),
        ("play hangman --ask-secret", "No secret"),
        ("play hangman --record no/such/folder.json", "no/such/folder.json"),
        ("play hangman --host evil --hint furry", "no secret"),
        ("review", "No game"),
        ("review nothing.json", "nothing.json"),
        ("review 0123456789abcdef", "no game"),
        ("import nothing.json", "Nothing was imported"),
        ("export no/such/folder.json", "no/such/folder.json"),
        ("score jotto four horse", "4 letters, not 5"),
    ],
    ids=lambda value: value.rstrip("0123456789-"),
)
def test_bad_usage_gets_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("game", ["hangman", "wordle --length 4"])
def test_a_list_is_played_through_across_runs_unless_there_is_a_seed(run, words, game):
    def secrets(games, *more):
        ends = (run(f"play {game} --json --words", words, *more, typed="!\n") for _ in range(games))
        return [json.loads(output.splitlines()[-1])["secret"] for _, output, _ in ends]

    assert sorted(secrets(len(NINE))) == sorted(secrets(len(NINE))) == sorted(NINE)
    assert len(set(secrets(3, "--seed", 1))) == 1


def test_a_wrong_whole_word_is_listed(run):
    assert "Wrong words: dog" in run("play hangman --secret cat", typed="dog\n")[1]


@pytest.mark.parametrize(("asked", "is_helped"), [("?\n", True), ("??\n", True), ("", False)])
def test_a_daily_result_says_whether_it_had_hints(run, asked, is_helped):
    daily = "play wordle --date 2026-01-01"
    run(daily, typed=asked)
    assert ("1/6 guesses, with hints" in run(daily, typed="delta\n")[1]) == is_helped


@pytest.mark.parametrize(
    ("secret", "hint", "shown"),
    [
        ("ear", "You hear with it, near your eye", "You hear with it, near your eye"),
        ("Zoë", "(ZOE) is zoe's name", "(...) is ...'s name"),
        ("ice cream", "Cold cream: ice-cream, icecream", "Cold cream: ..., ..."),
    ],
)
def test_a_person_s_hint_is_shown_as_written_less_the_secret(run, secret, hint, shown):
    assert (
        f"Meaning: {shown}\n"
        in run("play hangman --secret", secret, "--hint", hint, typed="??\n")[1]
    )
