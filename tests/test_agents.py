"""The Gymnasium environment."""

import runpy
import sys
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from outside_games import WORKING

from wordsleuth import InputError

WORDS = ["ally", "beta", "cool", "deal", "flew", "good", "hope", "ibex", "mood", "tool"]
GAMES = ["hangman", "jotto", "wordle", *WORKING]
pytestmark = pytest.mark.filterwarnings("error")


def make(game="wordle", **options):
    options = {"words": WORDS, "length": 4} | options
    return gymnasium.make("wordsleuth.agents:Wordsleuth-v0", game=game, **options)


def episode(env, seed, guesses):
    steps = [env.reset(seed=seed)]
    for guess in guesses:
        steps.append(env.step(guess))
        if "secret" in steps[-1][-1]:
            return steps
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("host", ["honest", "evil"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_passes_the_check_repeats_by_seed_and_keeps_its_secret(game, host, site):
    site.install(*WORKING)
    check_env(make(game, host=host, render_mode="ansi").unwrapped)
    guesses = "olaetdmcbfwghpixy" if game == "hangman" else WORDS
    # With no dictionary, grading a guess is quick even where the clue is slow.
    env, twin = (make(game, host=host, skill=True, language="es") for _ in range(2))
    secrets = set()
    for seed in range(6):
        *before, last = steps = episode(env, seed, guesses)
        assert steps == episode(twin, seed, guesses)
        secret = last[-1]["secret"]
        assert secret not in repr(before)
        assert secret in last[0]
        assert last[1:4] == (float("You won" in last[0]), True, False)
        secrets.add(secret)
    assert len(secrets) > 1 or host == "evil"


def test_the_built_in_words_need_no_options():
    check_env(gymnasium.make("wordsleuth.agents:Wordsleuth-v0").unwrapped)


def test_a_game_step_by_step():
    env = make(skill=True)
    observation, info = env.reset(options={"secret": "mood"})
    assert observation.endswith("The word has 4 letters.\n6 guesses left")
    assert info == {"remaining": 10}
    observation, *rest = env.step(" COOL\n")
    assert observation.endswith("cool: -GG-\n5 guesses left")
    assert rest[:3] == [0, False, False]
    assert rest[3].items() > {"remaining": 2, "refused": False, "fitted": True}.items()
    assert env.step("ally")[4] == {"remaining": 2, "refused": False, "fitted": False, "skill": 0}
    _, reward, terminated, _, info = env.step("mood")
    assert (reward, terminated, info["secret"], info["cost"]) == (1, True, "mood", 3)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step("good")


def test_a_letter_fits_if_a_word_that_is_left_has_it():
    env = make("hangman")
    env.reset(options={"secret": "mood"})
    assert [env.step(letter)[4]["fitted"] for letter in "oac"] == [True, False, True]


def test_refusals_cost_no_turn_and_only_a_run_of_them_truncates():
    env = make(patience=3)
    env.reset(options={"secret": "mood"})
    observation, reward, terminated, truncated, info = env.step("zzzz")
    assert observation.endswith('6 guesses left\nRefused: "zzzz" is not in the word list.')
    assert (reward, terminated, truncated, info["refused"]) == (0, False, False, True)
    steps = [env.step(guess) for guess in ["", "cool", "cool", "猫\x1b" * 9999, "a b"]]
    assert [step[3] for step in steps] == [False, False, False, False, True]
    assert all(len(step[0]) < 1000 and "\x1b" not in step[0] for step in steps)
    assert (steps[-1][2], steps[-1][4]["secret"], steps[-1][4]["cost"]) == (False, "mood", 1)


def test_a_file_of_words_in_another_language(tmp_path):
    (path := tmp_path / "words.txt").write_text("niño\n", "utf-8")
    env = make(words=path, language="es")
    env.reset()
    assert env.step("NIÑO")[1] == 1


def test_several_games_run_side_by_side():
    games = gymnasium.vector.SyncVectorEnv([make, make])
    games.reset(seed=0)
    observations, _, _, _, infos = games.step(("deal", "zzzz"))
    assert ("deal: " in observations[0], infos["refused"].tolist()) == (True, [False, True])


@pytest.mark.parametrize(
    "options",
    [{"game": "chess"}, {"host": "kind"}, {"patience": 0}, {"game": "jotto", "hard": True}],
)
def test_a_bad_option_is_refused_at_once(options):
    with pytest.raises(InputError):
        make(**options)


def test_the_example_agent_wins(monkeypatch, capsys):
    examples = Path(__file__).parents[1] / "examples"
    monkeypatch.setattr(sys, "argv", ["agent.py", str(examples / "five-letters.txt")])
    runpy.run_path(str(examples / "agent.py"))
    assert capsys.readouterr().out.endswith("Won 100 of 100 games.\n")
