"""`--tree` in `hint`, `guess` and `arena`."""

import json

import pytest
from voice import untranslated

GAME = "wordle --words ill.txt --allowed more.txt"
# Not the best strategy, so no other part of the program would play it.
TREES = {
    "ours": "pill\npill,mill\npill,mill,hill\npill,mill,hill,fill\npill,mill,hill,fill,bill\n",
    "selbys": """\
pill BGGG1 mill BGGG2 hill BGGG3 fill BGGG4 bill GGGG5
                                      GGGG4
                           GGGG3
                GGGG2
     GGGG1
""",
}


@pytest.fixture(autouse=True, params=TREES)
def files(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ill.txt").write_text("bill\nfill\nhill\nmill\npill\n")
    (tmp_path / "wider.txt").write_text("bill\nfill\nhill\nmill\npill\nwill\n")
    (tmp_path / "more.txt").write_text("hump\nwill\n")
    (tmp_path / "tree").write_text(TREES[request.param])


def test_a_hint_ranks_the_tree_s_guess_first(run):
    assert json.loads(run(f"hint {GAME} --tree tree --json")[1])["ranking"][0]["guess"] == "pill"
    advice = json.loads(run(f"hint {GAME} pill=-GGG --tree tree --top 2 --json")[1])
    assert [each["guess"] for each in advice["ranking"]] == ["mill", "hump"]
    assert advice["tree"] == {"guess": "mill", "mean": 2.5, "worst": 4}
    output = run(f"hint {GAME} pill=-GGG --tree tree")[1]
    assert output.endswith("plays mill, and takes 2.50 more guesses on average, or 4 at most.\n")


def test_off_the_tree_a_hint_says_so_and_is_the_usual_one(run):
    command = f"hint {GAME} bill=-GGG --no-exact --json"
    status, output, errors = run(f"{command} --tree tree")
    assert (status, json.loads(output)) == (0, json.loads(run(command)[1]) | {"tree": None})
    assert "The tree does not cover these turns" in errors


def test_the_guesser_follows_the_tree(run):
    status, output, errors = run(f"guess {GAME} --tree tree", typed="-GGG\n-GGG\nGGGG\n")
    assert (status, errors) == (0, "")
    assert all(guess in output for guess in ("1: pill", "2: mill", "3: hill", "word is hill"))


def test_the_guesser_goes_on_past_the_tree(run):
    _, output, errors = run(f"guess {GAME} --tree tree", typed="-GGG\n" * 5 + "GGGG\n")
    assert "Your word is will." in output
    assert errors.count("The tree does not cover these turns") == 1


def test_the_arena_replays_it_and_names_what_it_lacks(run):
    status, output, errors = run(f"arena {GAME} --tree tree --json")
    assert (status, json.loads(output)["total"], errors) == (0, 15, "")
    status, output, errors = run("arena wordle --words wider.txt --tree tree --json")
    assert (status, json.loads(output)["wins"]) == (0, 5)
    assert "no line for 1 of 6 secrets (will). Those games count as lost." in errors
    status, _, errors = run("arena wordle --words more.txt --allowed ill.txt --tree tree")
    assert (status, "no line for 2 of 2 secrets" in errors) == (1, True)


@pytest.mark.parametrize("command", ["hint", "guess"])
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("wider.txt", "The tree does not fit the list: it has no line for 1 of 6 secrets (will)."),
        ("more.txt", 'Line 1 of the tree breaks a rule: "pill" is not in the word list.'),
    ],
)
def test_a_tree_that_does_not_fit_is_refused(run, command, words, message):
    status, output, errors = run(f"{command} wordle --words {words} --tree tree")
    assert (status, output) == (1, "")
    assert f"{message} Give the words and rules that it was made for." in errors


def test_what_is_said_of_a_tree_passes_through_gettext(pseudo, run):
    said = [run(f"hint {game} --tree tree")[1:] for game in (GAME, "wordle --words wider.txt")]
    text = "\n".join(part for both in said for part in both)
    assert untranslated(text, "bill fill hill mill pill will hump") == []
