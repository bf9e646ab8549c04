import math
import random
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest

from wordsleuth._arena.play import arena
from wordsleuth._errors import Contradiction, InputError, WordListError
from wordsleuth._players.guessers import GUESSERS, make_guesser
from wordsleuth._rules.base import Position
from wordsleuth._rules.position import guess_toward
from wordsleuth._rules.registry import all_games, make_rules
from wordsleuth._solver.hints import hint
from wordsleuth._solver.letters.lookahead import LOSS, LetterLookahead, letter_choices
from wordsleuth._solver.words import choices
from wordsleuth._words.lexicon import Lexicon, from_folded
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import built_in

THINKERS = ["minimax", "expected", "entropy", "best"]
IGHT = ["light", "might", "night", "right", "sight", "tight", "fight"]


def invented(count, length, letters="abcdefgh", seed=0):
    lot = random.Random(seed)
    return Lexicon("".join(lot.choices(letters, k=length)) for _ in range(count))


def graded(levels, blocked=()):
    return from_folded(
        list(levels),
        familiarity=np.array(list(levels.values()), np.uint8),
        blocked=np.array([word in blocked for word in levels]),
    )


def split(rules, guess, words):
    families = defaultdict(list)
    for word in words:
        families[rules.clue(guess, word)].append(word)
    return families


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize(
    ("name", "measure"),
    [
        ("minimax", max),
        ("expected", lambda sizes: sum(n * n for n in sizes)),
        ("entropy", lambda sizes: sum(n * math.log(n) for n in sizes)),
    ],
)
def test_a_one_step_guesser_is_best_by_its_measure(game, name, measure):
    rules, words, more = make_rules(game), invented(90, 4), invented(60, 4, seed=1)
    position, pools = rules.start(4), Pools(words, more)
    scores = {
        guess: measure([len(family) for family in split(rules, guess, words).values()])
        for guess in rules.options(position, pools.guesses)
    }
    chosen = make_guesser(name, pools).choose(position)
    assert scores[chosen] == pytest.approx(min(scores.values()))


@pytest.mark.parametrize("game", ["jotto", "wordle"])
@pytest.mark.parametrize("seed", range(4))
def test_best_comes_within_a_guess_of_exhaustive_search(game, seed):
    rules, words = make_rules(game, limit=20), invented(16, 3, "abcdef", seed)

    @cache
    def total(left):
        if len(left) < 2:
            return len(left)
        splits = [split(rules, guess, set(left) - {guess}).values() for guess in words]
        return len(left) + min(
            sum(total(frozenset(family)) for family in families)
            for families in splits
            if max(map(len, families)) < len(left)
        )

    played = arena(rules, make_guesser("best", Pools(words)), words).total
    assert 0 <= played - total(frozenset(words)) <= 1


@pytest.mark.parametrize(("game", "length"), [("hangman", 3), ("jotto", 4), ("wordle", 4)])
def test_looking_ahead_beats_one_step(game, length):
    rules, words = make_rules(game, limit=30), invented(250, length, "aabcdeefghijklmn")
    totals = {
        name: arena(rules, make_guesser(name, Pools(words)), words).total for name in THINKERS
    }
    assert totals.pop("best") < min(totals.values())


@pytest.mark.parametrize("lives", [1, 3, 6])
def test_hangman_play_outs_equal_plain_ones(lives):
    rules, words = make_rules("hangman", limit=lives), invented(120, 4)
    order = letter_choices(rules.start(4), Pools(words), words).guesses

    def cost(left, letter, tried, misses):
        total = 0
        for clue, family in split(rules, letter, left).items():
            now = misses + (clue == 0)
            if len(family) == 1:
                total += now + LOSS * (now >= lives)
            else:
                hits = Counter(c for word in family for c in set(word) - set(tried + letter))
                total += cost(family, max(order, key=hits.__getitem__), tried + letter, now)
        return total

    judge = LetterLookahead(rules.start(4), Pools(words), words)
    assert [judge.cost(c) for c in "abcz"] == [cost(words, c, "", 0) for c in "abcz"]


@pytest.mark.parametrize("name", GUESSERS)
@pytest.mark.parametrize(
    ("game", "length", "hard"),
    [
        ("hangman", 1, False),
        ("hangman", 64, False),
        ("jotto", 2, False),
        ("jotto", 12, False),
        ("wordle", 2, True),
        ("wordle", 4, True),
        ("wordle", 12, False),
    ],
)
def test_every_word_is_found_by_legal_guesses_even_past_the_limit(name, game, length, hard):
    letters = "abcdef" if length == 4 else "абвгдежзиклмнопрстуфхцчшщэюяαβγδεζηθ"
    words = invented(12 if length == 64 else 45, length, letters)
    rules = make_rules(game, words.alphabet, limit=2, hard=hard)
    result = arena(rules, make_guesser(name, Pools(words), seed=1), words)  # it checks each guess
    assert all(row.found for row in result.rows)


@pytest.mark.parametrize("name", THINKERS)
def test_a_probe_is_played_while_there_is_time_and_a_candidate_at_the_end(name):
    pools = Pools(Lexicon(IGHT), Lexicon(["forms", "learn"]))
    guesser = make_guesser(name, pools)
    assert guesser.choose(make_rules("wordle").start(5)) == "forms"
    assert guesser.choose(make_rules("wordle", limit=1).start(5)) in IGHT
    assert guesser.choose(make_rules("wordle", hard=True).read_position(["eight=-GGGG"])) in IGHT
    assert guesser.choose(make_rules("wordle", limit=1).read_position(["eight=-GGGG"])) == "forms"


@pytest.mark.parametrize("name", THINKERS)
def test_the_last_life_goes_on_a_letter_that_is_sure(name):
    words = Lexicon(["ab", "ac", "ad", "ae"])
    assert make_guesser(name, Pools(words)).choose(make_rules("hangman", limit=1).start(2)) == "a"


def test_best_gives_up_a_quick_win_to_be_sure_of_winning():
    words = Lexicon(["bill", "fill", "hill"])
    guesser = make_guesser("best", Pools(words, Lexicon(["buff"])))
    assert guesser.choose(make_rules("wordle", limit=3).start(4)) == "bill"
    assert arena(make_rules("wordle", limit=2), guesser, words).wins == 3


def test_best_keeps_out_of_a_hard_mode_trap():
    words = Lexicon([*IGHT, "eight", "wight"])
    guesser = make_guesser("best", Pools(words, Lexicon(["forms", "newly"])))
    assert arena(make_rules("wordle", hard=True, limit=4), guesser, words).wins == len(words)


@pytest.mark.parametrize("name", THINKERS)
def test_the_more_familiar_of_equal_guesses_is_played(name):
    pools = Pools(graded({"abaca": 70, "about": 10}))
    assert make_guesser(name, pools).choose(make_rules("jotto").start(5)) == "about"
    pools = Pools(Lexicon(IGHT), graded({"fromx": 80, "formz": 10}))
    assert make_guesser(name, pools).choose(make_rules("wordle").start(5)) == "formz"
    position = make_rules("hangman").read_position(["_at"])
    assert make_guesser(name, Pools(graded({"bat": 50, "cat": 10}))).choose(position) == "c"


@pytest.mark.parametrize("name", GUESSERS)
def test_a_blocked_word_is_never_played(name):
    likely = graded(dict.fromkeys(IGHT, 10), blocked=["light"])
    guesser = make_guesser(name, Pools(likely, graded({"forms": 10}, blocked=["forms"])), seed=1)
    result = arena(make_rules("wordle"), guesser, Lexicon(IGHT))
    assert not {"light", "forms"} & {guess for row in result.rows for guess in row.guesses}


@pytest.mark.parametrize("name", GUESSERS)
@pytest.mark.parametrize("game", all_games())
def test_the_search_widens_to_the_dictionary(name, game):
    guesser = make_guesser(name, Pools(Lexicon(["crane", "slate"]), Lexicon(IGHT)), seed=1)
    assert all(row.found for row in arena(make_rules(game), guesser, Lexicon(IGHT)).rows)


@pytest.mark.parametrize("name", GUESSERS)
def test_when_nothing_fits_only_hangman_goes_on(name):
    guesser = make_guesser(name, Pools(Lexicon(IGHT)))
    with pytest.raises(Contradiction):
        guesser.choose(make_rules("jotto").read_position(["light=0"]))
    position = make_rules("hangman").read_position(["wig_t"])
    if name == "first":
        with pytest.raises(Contradiction):
            guesser.choose(position)
    else:
        assert guesser.choose(position) == "h"


def test_a_blank_with_no_letter_left_is_a_contradiction():
    position = make_rules("hangman").read_position(["a_"], "bcdefghijklmnopqrstuvwxyz")
    with pytest.raises(Contradiction):
        make_guesser("best", Pools(Lexicon(["at"]))).choose(position)


def test_a_word_outside_the_alphabet_is_named():
    position = make_rules("hangman").read_position(["a_"])
    with pytest.raises(WordListError, match='"aж"'):
        make_guesser("best", Pools(Lexicon(["aж"]))).choose(position)


def test_phrases_are_told_apart_by_their_shape():
    words = Lexicon(["ice cream", "big dream", "yo-yo", "ice-cream", "chocolate"])
    guesser = make_guesser("best", Pools(words))
    assert guesser.choose(Position(make_rules("hangman"), "__-__")) in "yo"
    assert arena(make_rules("hangman"), guesser, words).total <= 1


@pytest.mark.parametrize("name", GUESSERS)
@pytest.mark.parametrize("game", all_games())
def test_a_guess_depends_on_the_position_alone_in_any_thread(name, game):
    rules, words = make_rules(game), invented(80, 4)
    opener = guess_toward(rules.start(4), words[0])
    positions = [rules.start(4).play(opener, clue) for clue in split(rules, opener, words)]
    positions = [rules.start(4), *(each for each in positions if not each.solved)]
    alone = [make_guesser(name, Pools(Lexicon(words)), 7).choose(each) for each in positions]
    with ThreadPoolExecutor(4) as threads:
        together = threads.map(make_guesser(name, Pools(words), 7).choose, positions[::-1] * 2)
    assert list(together) == alone[::-1] * 2


def test_the_seed_changes_what_random_plays():
    start, pools = make_rules("jotto").start(5), built_in().pools(5)
    assert len({make_guesser("random", pools, seed).choose(start) for seed in range(5)}) > 1


@pytest.mark.parametrize("name", THINKERS)
def test_a_list_too_long_for_one_table_is_screened_in_blocks(name, monkeypatch):
    rules, words = make_rules("wordle"), invented(300, 4, "aabcdeefghijklmn")
    whole = arena(rules, make_guesser(name, Pools(words)), words).total
    monkeypatch.setattr(choices, "_MOST_BYTES", 20_000)
    monkeypatch.setattr(choices, "_BLOCK", 70)
    assert choices.word_choices(rules.start(4), Pools(words), words).table.nbytes <= 20_000
    assert (choices.clue_columns(rules, words, words) == rules.clue_table(words, words).T).all()
    assert arena(rules, make_guesser(name, Pools(words)), words).total < 1.03 * whole
    assert make_guesser(name, Pools(words)).choose(make_rules("wordle", limit=1).start(4)) in words


def test_an_unknown_guesser_is_quoted():
    with pytest.raises(InputError, match=r'"clever".*entropy'):
        make_guesser("clever", Pools(Lexicon(IGHT)))


def test_best_plays_an_obscure_word_only_when_it_is_clearly_better():
    def opener(probes):
        return make_guesser("best", Pools(Lexicon(IGHT[:6]), graded(probes))).choose(start)

    start = make_rules("wordle").start(5)
    # lmnrs tells all six words apart; lmnrx leaves a pair, which is one guess more in all.
    assert opener({"lmnrx": 35, "lmnrs": 50}) == "lmnrs"
    assert opener({"lmnrx": 35, "lmnrs": 80}) == "lmnrx"
    assert opener({"lmxxx": 35, "lmnrs": 80}) == "lmnrs"


def test_a_plain_lexicon_or_the_english_words_will_do_for_pools():
    start = make_rules("jotto").start(5)
    assert make_guesser("first", Lexicon(IGHT)).choose(start) == "light"
    assert hint(start, Lexicon(IGHT)).remaining == len(IGHT)
    assert "tiger" in hint(start, Pools.english(5, theme="animals"), 0).candidates
    with pytest.raises(WordListError, match="40 letters"):
        Pools.english(40)
