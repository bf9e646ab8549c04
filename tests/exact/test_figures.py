import json
import random
import subprocess
import sys

import pytest
from exact.obvious import best_cost, small_lists
from exact.obvious_hangman import obvious, price, random_list

from wordsleuth import Lexicon, hint, review
from wordsleuth._games.record import save_game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._rules.registry import make_rules
from wordsleuth._solver.exact import figures
from wordsleuth._solver.exact.figures import ExactBest, ExactCost
from wordsleuth._solver.exact.model import NEVER
from wordsleuth._solver.exact.registry import COMPILING
from wordsleuth._words.pools import Pools
from wordsleuth._words.sources import own_list

TRAP = Lexicon(["abbc", "abcb", "abcc", "dddd", "eeee"])
RHYMES = Lexicon(["bill", "fill", "hill", "kill"])


def test_a_hangman_hint_has_the_obvious_solvers_figures():
    for seed in range(40):
        words = random_list(seed)
        advice = hint(make_rules("hangman").start(len(words[0])), Lexicon(words), 3, exact=True)
        if len(words) == 1:
            assert advice.exact is None
            continue
        best, total, worst = advice.exact, obvious(words, "total"), obvious(words, "worst")
        assert (best.mean, best.worst) == (total / len(words), worst)
        assert price(best.for_mean, words, "total") == total
        assert price(best.for_worst, words, "worst") == worst
        for ranked in advice.ranking:
            total, worst = (price(ranked.guess, words, goal) for goal in ("total", "worst"))
            assert ranked.exact == ExactCost(total / len(words), worst)


@pytest.mark.parametrize(("game", "hard"), [("jotto", False), ("wordle", False), ("wordle", True)])
def test_a_word_game_hint_has_the_obvious_solvers_figures(game, hard):
    for seed in range(15):
        secrets, more = small_lists(seed, secrets=(8, 14), length=3)
        rules, lot = make_rules(game, limit=3 + seed % 3, hard=hard), random.Random(seed)
        guess, secret = lot.sample(list(secrets), 2)
        position = rules.start(3).play(guess, rules.clue(guess, secret))
        advice = hint(position, Pools(secrets, more), 3, exact=True)
        if advice.remaining == 1:
            continue
        for guess, found in [(None, advice.exact), *((r.guess, r.exact) for r in advice.ranking)]:
            total, worst = (
                best_cost(position, secrets, more, g, guess) for g in ("total", "worst")
            )
            expected = (None, None) if worst == NEVER else (total / advice.remaining, worst)
            assert (found.mean, found.worst) == expected


def test_a_position_that_can_be_lost_has_no_cost():
    advice = hint(make_rules("wordle", limit=3).start(4), RHYMES, exact=True)
    assert advice.exact == ExactBest(None, None, None, None)
    assert advice.ranking[0].exact == ExactCost(None, None)


def test_what_the_nodes_do_not_prove_is_left_out(monkeypatch):
    words = max(map(random_list, range(40)), key=len)
    position = make_rules("hangman").start(len(words[0]))
    full, counts = hint(position, Lexicon(words), exact=True), set()
    for nodes in (0, 10, 100, 200, 400, 800, 1600, 3200):
        monkeypatch.setattr(figures, "_NODES", nodes)
        advice = hint(position, Lexicon(words), exact=True)
        assert advice.exact is None or advice.exact.mean == full.exact.mean
        assert all(
            r.exact in (None, f.exact) for r, f in zip(advice.ranking, full.ranking, strict=True)
        )
        counts.add(sum(r.exact is not None for r in advice.ranking))
    assert 0 in counts
    assert len(counts) > 1


def played(*guesses):
    game = new_game(Settings("hangman", secret="eeee"), own_list(TRAP))
    for guess in guesses:
        game.guess(guess)
    return game


def test_a_review_prices_each_turn_beside_the_best():
    first, second, third = review(played("z", "dddd", "a"), exact=True).turns
    assert (first.exact, first.exact_best.mean, first.exact_best.worst) == (
        ExactCost(1.6, 3),
        0.6,
        2,
    )
    assert (second.exact, second.exact_best) == (None, first.exact_best)  # only letters are priced
    assert (third.exact, third.exact_best.worst) == (ExactCost(0.25, 1), 1)
    assert review(played("z")).turns[0].exact_best is None


def test_the_notice_reaches_the_caller(monkeypatch):
    told, analyst = [], figures.Analyst
    monkeypatch.setattr(figures, "Analyst", lambda *given: given[-2](COMPILING) or analyst(*given))
    hint(played().position, TRAP, exact=True, notice=told.append)
    review(played("a"), exact=True, notice=told.append)
    assert told == [COMPILING] * 2


def test_the_commands_mark_what_is_exact(run, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(TRAP))
    _, out, _ = run("hint hangman ____ --top 2 --words", words)
    assert "Exact" in out
    assert "0.60 more misses on average" in " ".join(out.split())
    found = json.loads(run("hint hangman ____ --json --words", words)[1])
    assert (found["exact"]["worst"], found["ranking"][0]["exact"]) == (2, {"mean": 0.6, "worst": 2})
    assert "xact" not in run("hint hangman ____ --no-exact --words", words)[1]
    save_game(played("z", "a"), record := tmp_path / "game.json")
    assert "1.60" in run("review", record)[1]
    turn = json.loads(run("review --json", record)[1])["turns"][0]
    assert (turn["exact"], turn["exact_best"]["mean"]) == ({"mean": 1.6, "worst": 3}, 0.6)


def test_a_hint_with_many_words_left_does_not_load_numba():
    script = """if True:
        import atexit, sys
        from wordsleuth._cli import main
        atexit.register(lambda: print("numba" in sys.modules))
        main(["hint", "hangman", "______"])
    """
    assert subprocess.check_output([sys.executable, "-c", script]).split()[-1] == b"False"


@pytest.mark.parametrize("top", [1, 10])
def test_the_proved_best_guess_ranks_first(top):
    pools, rules, moved = Pools(Pools.english(5).likely.weighted(None)), make_rules("jotto"), 0
    for secret in list(pools.likely)[::200]:
        clues = [f"{guess}={rules.clue(guess, secret)}" for guess in ("fruit", "snake", "piano")]
        position = rules.read_position(clues)
        advice = hint(position, pools, top, exact=True)
        if advice.exact:
            first = advice.ranking[0]
            assert (first.guess, first.exact.mean) == (advice.exact.for_mean, advice.exact.mean)
            assert len(advice.ranking) == top
            moved += first.guess != hint(position, pools).ranking[0].guess
    assert moved


def test_a_proof_that_the_weights_belie_is_left_out():
    pools = Pools(RHYMES, ["bfhk"])
    assert hint(make_rules("wordle").start(4), pools, exact=True).exact.for_mean == "bfhk"
    heavy = Pools(RHYMES.weighted([1, 1, 100, 1]), ["bfhk"])
    advice = hint(make_rules("wordle").start(4), heavy, exact=True)
    assert (advice.ranking[0].guess, advice.exact) == ("hill", None)
