import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from exact.obvious import best_cost, small_lists
from exact.obvious_hangman import split

from wordsleuth._games.record import load_game, save_game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players import diabolical
from wordsleuth._players.diabolical import DiabolicalHost, warm_up
from wordsleuth._players.hosts import EvilHost, HonestHost
from wordsleuth._players.roster import dodging_host
from wordsleuth._readers.choosing import with_dictionary
from wordsleuth._rules.families import families
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.registry import make_rules
from wordsleuth._solver.exact.analyst import Analyst
from wordsleuth._solver.exact.model import NEVER
from wordsleuth._solver.exact.registry import COMPILING
from wordsleuth._words.lexicon import Lexicon

PATIENT = 600.0
TRAP = Lexicon(["abbc", "abcb", "abcc", "dddd", "eeee"])


@cache
def misses(words):
    """The most misses that a host can force. Here the guesser may try whole words too."""
    if len(words) == 1:
        return 0
    costs = [1 + misses(words - {word}) for word in words if len(words) < 6]
    for letter in set("".join(words)):
        if len(parts := split(letter, words)) > 1:
            costs.append(max((not clue) + misses(frozenset(part)) for clue, part in parts.items()))
    return min(costs)


def outcome(position, secrets, guesses):
    """What the whole game costs against the best guesser; NEVER if even that one loses."""
    if position.solved:
        return position.cost
    if isinstance(position.rules, Hangman):
        rest = misses(frozenset(filter(position.fits, secrets)))
        return position.cost + rest if rest < position.left else NEVER
    return min(NEVER, position.cost + best_cost(position, secrets, guesses, "worst"))


def obvious_answer(position, guess, secrets, guesses):
    clues = [family.clue for family in families(position, guess, position.candidates(secrets))]
    return max(clues, key=lambda clue: outcome(position.play(guess, clue), secrets, guesses))


def play_against_the_obvious_host(rules, seed):
    """Return how many answers differed from the evil host's."""
    secrets, guesses = small_lists(seed, secrets=(8, 20), extra=(0, 3), length=2 + seed % 3)
    lot, surprises = random.Random(seed), 0
    position = EvilHost(secrets).start(rules)
    while position.left and not position.solved:
        options = list(rules.options(position, secrets.union(guesses)))
        if rules.guess_kind == "letter":
            words = [word for word in position.candidates(secrets) if word not in position.guesses]
            options = [*(c for c in options if c in "".join(secrets) + "z"), lot.choice(words)]
        guess, host = lot.choice(options), DiabolicalHost(secrets, PATIENT, guesses)
        clue = host.answer(position, guess)
        assert clue == obvious_answer(position, guess, secrets, guesses), (position, guess, seed)
        assert host.proved
        surprises += clue != EvilHost(secrets).answer(position, guess)
        position = position.play(guess, clue)
    return surprises


@pytest.mark.parametrize(
    ("game", "hard"), [("hangman", False), ("jotto", False), ("wordle", False), ("wordle", True)]
)
def test_every_answer_is_that_of_an_obvious_minimax(game, hard):
    rules = [make_rules(game, limit=2 + seed % 4, hard=hard) for seed in range(60)]
    assert sum(map(play_against_the_obvious_host, rules, range(60))) > 0


@pytest.mark.parametrize("game", ["hangman", "wordle"])
def test_a_list_too_large_to_share_is_searched_move_by_move(game, monkeypatch):
    monkeypatch.setattr(diabolical, "_shared", lambda *_: (None, 1))
    for seed in range(15):
        play_against_the_obvious_host(make_rules(game, limit=4), seed)


def fewest_misses(host, position):
    if len(position.candidates(host.words)) == 1:
        return position.cost
    letters = [letter for letter in "abcde" if letter not in position.guesses]
    return min(fewest_misses(host, position.play(c, host.answer(position, c))) for c in letters)


def test_it_forces_two_misses_where_the_evil_host_forces_none():
    start = Hangman().start(4)
    assert fewest_misses(dodging_host("evil", TRAP), start) == 0
    assert fewest_misses(dodging_host("diabolical", TRAP, PATIENT), start) == 2


def test_with_no_time_it_is_evil_and_claims_no_proof():
    start, host = Hangman().start(4), DiabolicalHost(TRAP, think=0)
    assert host.answer(start, "a") == EvilHost(TRAP).answer(start, "a")
    assert not host.proved


def test_past_the_limit_on_letters_it_says_so_and_plays_on():
    words = Lexicon([chr(0x4E00 + n) + chr(0x4E00 + n % 3) for n in range(70)])
    host, told = DiabolicalHost(words, PATIENT), []
    position = host.start(Hangman(alphabet=words.alphabet))
    warm_up(host, position, told.append)
    assert "64 different letters" in " ".join(told)
    guess = chr(0x4E00)
    position = position.play(guess, host.answer(position, guess))
    assert not host.proved
    host.answer(position, chr(0x4E01))
    assert host.proved


def test_games_share_one_analyst_and_the_shelf_stays_small():
    diabolical.shelf.clear()
    start, together = Hangman().start(4), threading.Barrier(4)

    def prepared(_):
        together.wait()
        return warm_up(DiabolicalHost(Lexicon(list(TRAP))), start, print)

    with ThreadPoolExecutor(4) as threads:
        first, *others = threads.map(prepared, range(4))
    assert all(other is first for other in others)
    for lives in range(7, 40):
        warm_up(DiabolicalHost(TRAP), Hangman(lives).start(4), print)
    assert warm_up(DiabolicalHost(TRAP), start, print) is not first


def test_a_saved_game_keeps_its_host_and_the_words_that_may_be_guessed(tmp_path):
    game = new_game(Settings("wordle", "diabolical", 4, think=0.5), with_dictionary(TRAP))
    game.guess("cabs")
    save_game(game, tmp_path / "game.json")
    for host in (game.host, load_game(tmp_path / "game.json").host):
        assert (type(host), host.think) == (DiabolicalHost, 0.5)
        assert "cabs" in host.dictionary


def test_warming_up_tells_of_compiling_first(monkeypatch):
    told = []
    diabolical.shelf.clear()

    def compiling(*given, notice, **options):
        if not told:  # as a kernel is compiled but once
            notice(COMPILING)
        return Analyst(*given, **options)

    monkeypatch.setattr(diabolical, "Analyst", compiling)
    for host in (HonestHost("abbc"), EvilHost(TRAP), DiabolicalHost(TRAP), DiabolicalHost(TRAP)):
        warm_up(host, Hangman().start(4), told.append)
    assert told == [COMPILING]


def test_numba_loads_only_when_the_host_must_think():
    script = """if True:
        import sys
        from wordsleuth._games.setup import Settings, new_game
        from wordsleuth._players.diabolical import warm_up
        game = new_game(Settings(host="evil", length=5))
        warm_up(game.host, game.position, print)
        game.guess("e")
        new_game(Settings(host="diabolical", length=5))
        sys.exit("numba" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_commands_play_it(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(TRAP))
    options = "--host diabolical --think 600 --words"
    _, out, _ = run(f"play hangman --json --lives 2 {options}", words, typed="a\nd\n")
    assert out.splitlines()[-1] == '{"event": "end", "won": false, "secret": "eeee"}'
    _, out, _ = run(f"classic evil-hangman {options}", words, typed="4\n2\na\nd\n")
    assert 'You lose!  The word was "eeee"' in out
