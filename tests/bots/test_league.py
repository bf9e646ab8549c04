import csv

import pytest

ILLS = "\n".join(f"{letter}ills" for letter in "bdfghkmpstw")


def column(result, name):
    return [row[name] for row in result["league"]]


def test_a_program_and_a_built_in_guesser_that_play_alike_score_alike(arena, unruly, words):
    words.write_text(ILLS)
    result = arena("wordle --guesser first --bot", unruly())
    assert column(result, "rank") == [1, 1]
    assert column(result, "total") == [1 + 2 + 3 + 4 + 5 + 6 + 5 * 7] * 2
    assert arena("wordle --guesser first")["total"] == sum(range(12))


def test_built_in_guessers_alone_are_counted_to_the_end(arena, words):
    words.write_text(ILLS)
    assert column(arena("wordle --guesser first --guesser minimax"), "total") == [66, 66]


def test_forfeiting_a_game_is_never_better_than_losing_it(arena, unruly, words, tmp_path):
    words.write_text(ILLS)
    (tmp_path / "hard.txt").write_text("wills")
    quitter, trier = unruly("crash"), unruly()
    result = arena("wordle --bot", quitter, "--bot", trier, "--secrets", tmp_path / "hard.txt")
    assert column(result, "guesser") == [trier, quitter]
    assert (column(result, "rank"), column(result, "total")) == ([1, 2], [7, 7])


def test_all_entrants_play_the_same_sample(arena, unruly, words):
    words.write_text(ILLS)
    result = arena("wordle --sample 4 --guesser first --guesser entropy --bot", unruly())
    played = {frozenset(row["secret"] for row in rows) for rows in column(result, "hardest")}
    assert [len(secrets) for secrets in played] == [4]


def test_the_table_as_text_csv_and_picture(run, unruly, words, tmp_path):
    table, picture, bot = tmp_path / "league.csv", tmp_path / "league.svg", unruly("crash")
    status, output, _ = run(
        "arena wordle --timeout 60 --guesser first --words",
        *(words, "--bot", bot, "--csv", table, "--plot", picture),
    )
    assert status == 0
    assert ["1", "first", "3", "3", "5", "1.667", "2", "0"] in map(str.split, output.splitlines())
    assert list(csv.reader(table.read_text("utf-8-sig").splitlines())) == [
        ["rank", "guesser", "games", "wins", "total", "mean", "worst", "forfeits"],
        ["1", "first", "3", "3", "5", "1.667", "2", "0"],
        ["2", bot, "3", "0", "21", "7.0", "7", "3"],
    ]
    assert "1.667, won 3 of 3" in picture.read_text()


def test_one_program_gets_a_row_a_game_with_its_forfeits(arena, unruly, tmp_path):
    arena("wordle --bot", unruly("exit", 1), "--csv", tmp_path / "games.csv")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines()))
    assert [row["secret"] for row in rows] == ["crane", "slate", "speed"]
    assert sorted(row["forfeit"][:9] for row in rows) == ["", "", "It exited"]


@pytest.fixture
def tree(tmp_path):
    def tree(*lines):
        (tmp_path / "tree.txt").write_text("\n".join(lines))
        return tmp_path / "tree.txt"

    return tree


def test_a_tree_is_replayed(arena, tree):
    whole = tree("slate,crane", "slate", "slate,speed")
    assert arena("wordle --tree", whole)["histogram"] == {"1": 1, "2": 2}
    assert column(arena("wordle --guesser first --tree", whole), "total") == [5, 5]


def test_a_hangman_tree_is_replayed(arena, tree):
    assert arena("hangman --tree", tree("c,crane", "c,l,slate", "c,l,speed"))["total"] == 3


def test_a_tree_sets_the_length_and_loses_the_secrets_that_it_lacks(arena, tree, words):
    words.write_text("crane\ncat\ndog\n")
    assert arena("wordle --tree", tree("cat"))["histogram"] == {"1": 1, "7": 1}


@pytest.mark.parametrize(
    ("lines", "status", "message"),
    [
        (["crane", "slate", "speed"], 1, "The tree peeks at the secret"),
        (["zzzzz,crane"], 1, '"zzzzz" is not in the word list'),
        (["crane,,slate"], 2, "Line 1 of the tree"),
        ([], 2, "The tree has no lines"),
    ],
)
def test_a_bad_tree(run, tree, words, lines, status, message):
    result = run("arena wordle --json --words", words, "--tree", tree(*lines))
    assert result[:2] == (status, "")
    assert message in result[2]
