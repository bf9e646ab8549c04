"""The first release's checkpoints and trees."""

import shutil

import pytest
from promises.release import RELEASE, assert_as_before

from wordsleuth import Hangman, Jotto, Lexicon, Wordle, solve

FOLDER = RELEASE / "searches"
WORDS = FOLDER / "words.txt"
# For each: the search as arguments of `solve` and of the command, and its proved value.
SEARCHES = {
    "hangman": ({"game": Hangman()}, "hangman", 99),
    "hangman-opener": (
        {"game": Hangman(), "opener": "t", "goal": "worst"},
        "hangman --opener t --goal worst",
        6,
    ),
    "jotto": ({"game": Jotto()}, "jotto", 174),
    "jotto-opener": ({"game": Jotto(), "opener": "crane"}, "jotto --opener crane", 185),
    "wordle": ({"game": Wordle()}, "wordle", 131),
    "wordle-hard": ({"game": Wordle(hard=True)}, "wordle --hard", 133),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_an_unfinished_checkpoint_resumes_to_the_proved_value(tmp_path, name):
    options, _, value = SEARCHES[name]
    shutil.copy(FOLDER / f"{name}.unfinished.cache", tmp_path)
    path = shutil.copy(FOLDER / f"{name}.unfinished", tmp_path)
    search = {"secrets": Lexicon.load(WORDS), "checkpoint": path, "jobs": 1, "memory": 1, **options}
    saved = solve(**search, nodes=0)
    assert_as_before(f"checkpoint {name}", [saved.lower_bound, saved.value, saved.nodes])
    found = solve(**search)
    assert (found.value, found.proved, len(found.tree)) == (value, True, found.secrets)


@pytest.mark.parametrize("name", SEARCHES)
def test_a_finished_checkpoint_needs_no_more_search(run_json, tmp_path, name):
    _, arguments, value = SEARCHES[name]
    path = shutil.copy(FOLDER / f"{name}.finished", tmp_path)
    found = run_json(f"solve {arguments} --jobs 1 --words", WORDS, "--checkpoint", path)
    assert (found["value"], found["proved"]) == (value, True)
    del found["seconds"]
    assert_as_before(f"finished checkpoint {name}", found)


@pytest.mark.parametrize("name", SEARCHES)
def test_a_tree_scores_as_before(run_json, name):
    options, _, value = SEARCHES[name]
    rules = options["game"]
    hard = ["--hard"] if rules.hard else []
    score = run_json(f"arena {rules.name} --words", WORDS, "--tree", FOLDER / f"{name}.tree", *hard)
    assert score[options.get("goal", "total")] == value
    assert_as_before(f"tree {name}", score)
