import csv
import io

import pytest
from small import NINE

from wordsleuth._arena.play import Outcome, arena
from wordsleuth._errors import IllegalGuess, InputError, WordListError
from wordsleuth._players.guessers import GUESSERS, FirstGuesser, Guesser, make_guesser
from wordsleuth._players.hosts import EvilHost, HonestHost
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._spreadsheet import csv_bytes
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools

ILL = Lexicon(["bill", "fill", "hill", "mill"])
FIRST = FirstGuesser(Pools(ILL))


class Scripted(Guesser):
    def __init__(self, choose):
        self.script, self.asked = choose, []

    def choose(self, position):
        self.asked.append(position)
        return self.script(position)


def test_guesses_are_counted_past_the_limit_and_the_last_allowed_one_wins():
    result = arena(make_rules("wordle", limit=2), FIRST, ILL)
    assert (result.games, result.wins, result.total, result.mean) == (4, 2, 10, 2.5)
    assert (result.worst, result.histogram) == (4, {1: 1, 2: 1, 3: 1, 4: 1})
    assert result.hardest[0] == Outcome("mill", 4, False, True, tuple(ILL))


def test_the_miss_that_takes_the_last_life_loses():
    rows = arena(make_rules("hangman", limit=2), FIRST, ILL).rows
    assert [(row.cost, row.won) for row in rows] == [(0, True), (1, True), (2, False), (3, False)]


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("name", GUESSERS)
def test_walking_the_tree_equals_playing_each_secret(game, name):
    words = Lexicon([*NINE, *ILL, "cat", "bat"])
    rules, guesser = make_rules(game, limit=3), make_guesser(name, Pools(words), seed=3)
    assert arena(rules, guesser, words) == arena(rules, guesser, map(HonestHost, words))


def test_no_position_is_asked_about_twice():
    guesser = Scripted(FIRST.choose)
    arena(make_rules("wordle"), guesser, ILL)
    assert len(guesser.asked) == len(set(guesser.asked)) == 4


@pytest.mark.parametrize(("game", "cost"), [("wordle", 7), ("hangman", 6)])
def test_giving_up_is_never_cheaper_than_losing(game, cost):
    result = arena(make_rules(game), FIRST, Lexicon(["mill", "zoom"]))
    assert (result.wins, result.hardest[0].secret) == (1, "zoom")
    assert (result.rows[1].found, result.rows[1].cost) == (False, cost)


def test_a_host_without_a_secret_plays_one_game():
    (row,) = arena(make_rules("wordle"), FIRST, [EvilHost(ILL)]).rows
    assert (row.secret, row.cost) == ("mill", 4)


@pytest.mark.parametrize("given", [Pools, list, iter, lambda words: map(HonestHost, words)])
def test_secrets_may_be_given_in_any_form(given):
    rules = make_rules("wordle")
    assert arena(rules, FIRST, given(ILL)) == arena(rules, FIRST, ILL)


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        (["bill", HonestHost("mill")], InputError, "not a mixture"),
        ([EvilHost(ILL), ILL], InputError, "not a mixture"),
        ("bill", InputError, "no list of words"),
        (HonestHost("bill"), InputError, "no list of words"),
        (["bill", 4], WordListError, '"4" is not a word'),
        ([], WordListError, "No word in the list"),
    ],
)
def test_what_is_neither_secrets_nor_hosts_is_refused(given, error, message):
    with pytest.raises(error, match=message):
        arena(make_rules("wordle"), FIRST, given)


def test_progress_counts_each_game():
    told = []
    arena(make_rules("jotto"), FIRST, ILL, lambda *counts: told.append(counts))
    assert told == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_an_illegal_guess_stops_the_run():
    with pytest.raises(IllegalGuess, match=r'"bill".*already tried'):
        arena(make_rules("wordle"), Scripted(lambda _: "bill"), ILL)


def test_a_guesser_that_never_finds_the_word_is_stopped(monkeypatch):
    monkeypatch.setattr("wordsleuth._arena.play._MOST_TURNS", 20)
    guesser = Scripted(lambda position: "zzz" + chr(ord("a") + len(position.turns)))
    assert {(row.found, row.cost) for row in arena(make_rules("jotto"), guesser, ILL).rows} == {
        (False, 20)
    }


def test_secrets_that_do_not_suit_the_game_are_refused():
    with pytest.raises(WordListError, match="Wordle"):
        arena(make_rules("wordle"), FIRST, Lexicon(["yo-yo"]))


def test_no_spreadsheet_cell_is_a_formula():
    cells = ["=1+1", " +a", "-ish", "@b", "\t=c", "a;=1", "añejo", -3, True, None]
    text = csv_bytes([cells]).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["'=1+1", "' +a", "'-ish", "'@b", "\\t=c", "a;=1", "añejo", "-3", "yes", ""]
    ]
    assert '"a;=1"' in text
