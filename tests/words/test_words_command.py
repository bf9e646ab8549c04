import json
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


def test_it_shows_what_was_understood(run):
    assert run("words --language de", SAMPLES / "excel-de.csv") == (
        0,
        "Käfer  hat sechs Beine\nMöwe   lebt am Meer\n\n"
        'Skipped line 1: "Tiere Klasse 3". It stands above the header.\n'
        '2 words, 2 hints, 1 skipped (CSV with semicolons, cp1252, column "Wort").\n',
        "",
    )


def test_json_lists_the_skipped_entries(run):
    skipped = json.loads(run("words --json", SAMPLES / "typed.txt")[1])["skipped"]
    assert skipped == [
        {"line": 1, "text": "Week 12 spelling:", "reason": "It is a title."},
        {"line": 8, "text": "friend", "reason": "It repeats line 4."},
    ]


def test_control_characters_never_reach_the_terminal(run, tmp_path):
    (path := tmp_path / "list.txt").write_text(
        "Word\t\x1b[2J\nd\x1b[2Jog\tx\ncat\ta\x1b]0;x\x07b\n"
    )
    for options in ("", "--json", "--column nothing"):
        _, output, errors = run(f"words {options}", path)
        assert (output + errors).replace("\n", "").isprintable()
        assert "u001b" in output or "x1b" in output + errors


def test_other_commands_count_the_skipped_entries_in_one_line(run):
    path = SAMPLES / "typed.txt"
    errors = run("classic hangman --language fr --words", path)[2]
    assert errors.startswith("Skipped 2 entries. For details: wordsleuth words ")
    assert errors.endswith(" --language fr\n")
    assert errors.count("\n") == 1
    assert run("classic hangman --words", SAMPLES / "one-line.txt")[2] == ""


def test_without_a_file_it_describes_what_there_is(run, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDSLEUTH_DICTIONARIES", str(tmp_path))
    (tmp_path / "polish").write_text("kot\n")
    lists = json.loads(run("words --json")[1])
    assert lists["languages"]["pl"]["dictionaries"] == [str(tmp_path / "polish")]
    output = run("words")[1]
    assert f"animals ({lists['themes']['animals']})" in output
    assert "Swedish     no dictionary installed" in output
    assert f"Spanish     built in, {lists['languages']['es']['secrets']:,} secrets" in output


def test_it_lists_the_secrets_of_a_built_in_language(run):
    assert {"Giraffe", "groß"} <= set(run("words --language de")[1].split())


def test_it_lists_a_theme(run):
    assert "tiger" in run("words --theme animals")[1].split()
    assert run("words a.txt --theme animals")[0] == 2
