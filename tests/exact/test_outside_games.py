"""Other people's games, held to the solver that tries everything."""

import random
import zlib
from dataclasses import dataclass
from functools import partial

import numpy as np
import pytest
from exact.obvious import best_cost, best_total, random_words, small_lists
from exact.searches import MODEST, solve
from exact.test_diabolical import PATIENT, play_against_the_obvious_host
from exact.test_wordgame import check, every_goal
from outside_games import Distance, Greens, Malformed, Raises, Vowels

from wordsleuth import (
    Contradiction,
    DiabolicalHost,
    EvilHost,
    Hangman,
    InputError,
    Jotto,
    Lexicon,
    WordGame,
    Wordle,
    hint,
)
from wordsleuth._errors import GameError
from wordsleuth._players.diabolical import warm_up
from wordsleuth._solver.exact.figures import Prover
from wordsleuth._solver.exact.model import NEVER


@dataclass(frozen=True)
class Arbitrary(WordGame):
    """Its clues are drawn by lot: not symmetric, and each word has a winning one of its own."""

    name = "arbitrary"
    seed: int = 0
    kinds: int = 3
    """How many clues a wrong guess can earn."""
    scale: int = 1

    def clue(self, guess, secret):
        def lot(text):
            return zlib.adler32(f"{self.seed} {text}".encode()) * 2654435761 >> 13

        step = 0 if guess == secret else 1 + lot(guess + secret) % self.kinds
        return (lot(guess) + step) % (self.kinds + 1) * self.scale


class Tabled(Arbitrary):
    def clue_table(self, guesses, secrets):
        return np.array([[self.clue(g, s) for s in secrets] for g in guesses], np.uint64)


class Lingo(Wordle):
    def clue(self, guess, secret):
        return Greens.clue.own(self, guess, secret)


class Beginnings(Jotto):
    def clue(self, guess, secret):
        return 0 if guess == secret else 1 + (guess[0] < secret[0])


class Boastful(Greens):
    shows_shared_letters = True


def arbitrary(limit, seed):
    lot = random.Random(seed)
    kinds = lot.choice([1, 2, 2, 3, 5, 13, 14, 1000])
    scale = lot.choice([1, 1, 300, 70_000, (2**64 - 1) // kinds])
    return lot.choice([Arbitrary, Tabled])(limit, seed=seed, kinds=kinds, scale=scale)


GAMES = {"arbitrary": arbitrary} | {
    kind.__name__: partial(lambda kind, limit, _: kind(limit), kind)
    for kind in (Vowels, Distance, Greens, Lingo, Beginnings, Boastful)
}
every_game = pytest.mark.parametrize("game", GAMES)


def seeds(game, count):
    return range(count * (6 if game == "arbitrary" else 1))


@every_game
@every_goal
def test_small_lists_agree_with_the_obvious_solver(game, goal):
    solved = 0
    for seed in seeds(game, 30):
        lot = random.Random(seed)
        secrets, guesses = small_lists(seed, secrets=(3, 10), length=3 + seed % 2)
        position = GAMES[game](lot.choice([2, 3, 4, 5, 11]), seed).start(len(secrets[0]))
        if seed % 3 == 0:
            guess = "".join(lot.choices("abcxyz", k=position.length))
            position = position.play(guess, position.rules.clue(guess, secrets[0]))
        if position.solved:
            continue
        legal = position.rules.options(position, secrets.union(guesses))
        opener = lot.choice([None, None, lot.choice(list(legal))])
        truth = best_cost(position, secrets, guesses, goal, opener)
        check(position, secrets, guesses, goal, truth, opener=opener, nodes=seed % 5, memory=0)
        solved += bool(check(position, secrets, guesses, goal, truth, opener=opener))
    assert solved > 5


@pytest.mark.parametrize(
    ("kind", "kinds", "scale", "size", "extra"),
    [
        (Tabled, 4, 1, 24, 6),
        (Arbitrary, 9, 2**60, 30, 140),
        (Arbitrary, 700, 2**50, 330, 0),  # more families than a byte holds
        (Arbitrary, 2**40, 1, 270, 3),
    ],
)
def test_longer_lists_agree_with_a_plain_search(kind, kinds, scale, size, extra):
    rules, words = kind(kinds=kinds, scale=scale), random_words(4, "abcdefghij", size + extra)
    secrets, guesses = Lexicon(words[:size]), Lexicon(words[size:])
    check(rules.start(4), secrets, guesses, "total", best_total(rules, secrets, guesses))


def test_only_a_late_guess_makes_more_families_than_a_byte_holds():
    words = random_words(4, "abcdefghij", 300)

    class Oracle(WordGame):
        name = "oracle"

        def clue(self, guess, secret):
            told = words.index(secret) % (300 if guess == words[-1] else 200)
            return 0 if guess == secret else 1 + told

    assert solve(Oracle(), words).value == 2 * 300 - 1
    assert solve(Oracle(), words, opener=words[0]).value == 2 * 300 - 1 + 99


@every_goal
def test_words_that_no_guess_tells_apart_are_known_to_take_a_guess_each(goal):
    alike = [f"a{word}" for word in random_words(3, "bcdfg", 40)]
    words = [*alike, *random_words(4, "bceiou", 30)]
    with pytest.raises(Contradiction, match="that is proved"):
        solve(Vowels(39), words, goal=goal, nodes=10)
    assert solve(Vowels(40), alike, goal="worst", nodes=1000).lower_bound == 40


@every_game
def test_a_hint_has_the_obvious_solvers_figures(game):
    for seed in seeds(game, 4):
        secrets, _ = small_lists(seed, secrets=(4, 8), length=4)
        position = GAMES[game](4, seed).start(4)
        found = hint(position, secrets, top=2, exact=True)
        for guess, exact in [(None, found.exact), *((g.guess, g.exact) for g in found.ranking)]:
            total, worst = (
                best_cost(position, secrets, secrets, goal, guess) for goal in ("total", "worst")
            )
            truth = (None, None) if worst == NEVER else (total / len(secrets), worst)
            assert (exact.mean, exact.worst) == truth


@pytest.mark.parametrize("game", [game for game in GAMES if game != "Distance"])
def test_the_diabolical_host_answers_as_an_obvious_minimax(game):
    for seed in seeds(game, 6):
        play_against_the_obvious_host(GAMES[game](2 + seed % 3, seed), seed)


class Blind(Hangman):
    def clue(self, guess, secret):
        return 0 if guess == "a" else super().clue(guess, secret)


class Dear(Jotto):
    def cost(self, guess, clue):
        return 1 + (clue == 0)


class Alphabetical(Wordle):
    def options(self, position, words):
        words = super().options(position, words)
        return words.where(np.array([word > max(position.guesses, default="") for word in words]))


class Consistent(Greens):
    has_hard_mode = True

    def options(self, position, words):
        return position.candidates(words) if self.hard else super().options(position, words)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (Blind(), r"its own clue\(\)"),
        (Dear(), r"its own cost\(\)"),
        (Lingo(hard=True), "which guesses are legal"),
        (Alphabetical(), "which guesses are legal"),
        (Alphabetical(hard=True), "which guesses are legal"),
        (Consistent(hard=True), "which guesses are legal"),
    ],
)
def test_what_cannot_be_searched_is_refused_and_play_goes_on_without_proofs(rules, cause):
    with pytest.raises(InputError, match=cause):
        solve(rules, MODEST)
    position, host, told = rules.start(4), DiabolicalHost(MODEST, PATIENT), []
    found = hint(position, MODEST, exact=True)
    guess = found.ranking[0].guess
    assert found.exact is None
    warm_up(host, position, told.append)
    assert told[0].startswith("There is no exact search")
    assert host.answer(position, guess) == EvilHost(MODEST).answer(position, guess)
    assert not host.proved


def test_a_game_with_a_hard_mode_of_its_own_is_solved_outside_it():
    assert solve(Consistent(), MODEST, nodes=0).value == solve(Greens(), MODEST, nodes=0).value


class Brittle(Vowels):
    """Only the search, which scores every pair, meets its fault."""

    def clue(self, guess, secret):
        return 1 // (guess != "zzzz") + super().clue(guess, secret)


@pytest.mark.parametrize("rules", [Raises(), Malformed(), Brittle()])
def test_a_games_own_fault_is_never_taken_for_a_limit_of_the_search(rules):
    position, words = rules.start(4), MODEST.union(Lexicon(["zzzz"]))
    for ask in (
        lambda: solve(position, MODEST, words),
        lambda: Prover(None, True).figures(position, MODEST, words, []),
        lambda: DiabolicalHost(MODEST, PATIENT, words).answer(position, MODEST[0]),
    ):
        with pytest.raises(GameError):
            ask()


def test_a_checkpoint_is_resumed_under_its_own_version_of_the_rule_alone(tmp_path):
    search = partial(solve, secrets=random_words(4, "abcdef", 22), checkpoint=tmp_path / "saved")
    assert not search(Arbitrary(), nodes=0).proved
    with pytest.raises(InputError, match="other words, rules"):
        search(Arbitrary(seed=1))
    found = search(Arbitrary())
    assert (found.value, found.proved) == (search(Arbitrary(), checkpoint=None).value, True)


def test_a_long_wait_for_the_table_is_told_first_and_can_be_interrupted():
    class Interrupted(Vowels):
        def clue(self, guess, secret):
            assert "1,210,000 clues" in told[0]
            raise KeyboardInterrupt

    told = []
    with pytest.raises(KeyboardInterrupt):
        solve(Interrupted(), random_words(4, "abcdefgh", 1100), notice=told.append)
    assert solve(Jotto(), MODEST, nodes=0).value  # the loader's lock is free again
