"""Numbers that no option could mean, and stored games that cannot be read."""

import json
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
import typer

from wordsleuth._cli import build_app
from wordsleuth._service.local import PLAYER, LocalPlayer
from wordsleuth._service.transfer import Export

STARTS = {"mark": "hangman none.py", "score": "jotto a b", "serve": "", "review": "wordle crane"}


def numeric_options(command, path=""):
    for name, inner in getattr(command, "commands", {}).items():
        yield from numeric_options(inner, f"{path} {name}".strip())
    for option in command.params:
        if option.type.name.startswith(("int", "float")) and option.name != "seed":
            yield path, option.opts[0]


@pytest.mark.parametrize(
    ("command", "option"), list(numeric_options(typer.main.get_command(build_app())))
)
def test_every_number_of_every_command_is_bounded(run, command, option):
    start = "" if command.startswith("classic") else STARTS.get(command, "hangman")
    for number in ("3000000000", "9" * 20, "-" + "9" * 20):
        status, output, errors = run(f"{command} {start} {option}={number}")
        assert (status, output, errors.count("\n")) == (2, "", 1)
        assert option in errors


def test_the_lengths_on_offer_are_those_that_the_game_has(run):
    assert run("play jotto --length 2")[2].endswith("11, 12.\n")
    assert "1 to 64 letters" in run("hint hangman --length 9000000")[2]


def test_a_hint_in_another_encoding_is_cleaned(run, tmp_path):
    run("play hangman --secret cat --hint", "caf\udce9", typed="cat\n")
    assert [run(command)[::2] for command in ("stats", "review")] == [(0, "")] * 2
    assert "Exported 1 game" in run("export", tmp_path / "games.json")[1]


def change(home, statement, *values):
    with closing(sqlite3.connect(home / "wordsleuth.db")) as database, database:
        database.execute(f"{statement} WHERE record LIKE '%\"dog\"%'", values)


@pytest.mark.parametrize(
    "record", ['replace(record, \'"hint": null\', \'"hint": "caf\\udce9"\')', "'{'", "'[]'"]
)
def test_an_unreadable_game_is_named_and_hides_no_other(run, home, tmp_path, record):
    for word in ("cat", "dog"):
        run(f"play hangman --secret {word}", typed=f"{word}\n")
    damaged = LocalPlayer().last().id[:8]
    change(home, f"UPDATE games SET record = {record}")
    for command, shows in ("stats", "You won"), (f"export {tmp_path}/all", "Exported 1 game"):
        status, output, errors = run(command)
        assert (status, shows in output, f"game {damaged} cannot" in errors) == (0, True, True)
    assert "The word was cat" in run("review")[1]
    assert f"game {damaged} cannot be opened" in run("review", damaged)[2]


@pytest.mark.parametrize("notes", ["{", "[1]", '{"name": 1}', b"\xff"])
def test_a_game_with_damaged_notes_still_opens(run, home, notes):
    run("play hangman --secret dog", typed="d\n")
    change(home, "UPDATE games SET choices = ?, marks = ?", notes, notes)
    assert "You won" in run("play hangman --resume", typed="dog\n")[1]


def test_an_export_is_never_held_whole(run, home):
    run("play hangman --secret dog --hint", "long " * 2000, typed="dog\n")
    with closing(sqlite3.connect(home / "wordsleuth.db")) as database, database:
        row = database.execute("SELECT * FROM games").fetchone()
        copies = ((f"id{n}", row[1], f"key{n}", *row[3:]) for n in range(4000))
        database.executemany(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", copies)
    export = Export(LocalPlayer().games, PLAYER)
    tracemalloc.start()
    try:
        size, peak = sum(map(len, export)), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < size / 3


def test_an_import_says_what_it_found(run, tmp_path, monkeypatch):
    file, daily = tmp_path / "games.json", "play hangman --date 2026-01-02"
    run("export", file)
    assert run("import", file)[1] == "That export holds no games.\n"
    run(daily, typed="e\n!\n"), run("export", file)
    for name, typed, said in ("a", "z\n", "keep that attempt"), ("b", "e\n", "Imported 1 game."):
        monkeypatch.setenv("WORDSLEUTH_HOME", str(tmp_path / name))
        run(daily, typed=typed)
        assert said in run("import", file)[1]
        assert LocalPlayer().last().game.position.guesses == [typed[0]]
    whole = file.read_bytes()
    assert json.loads(whole)["games"]
    for size in (20, 61, len(whole) // 2, len(whole) - 3):
        file.write_bytes(whole[:size])
        assert "only a part of it was saved" in run("import", file)[2]


def test_a_list_of_thousands_of_characters_is_not_played_out(run, tmp_path, monkeypatch):
    monkeypatch.delattr("wordsleuth._solver.letters.lookahead.LetterLookahead._play_out")
    words = [
        "一" + chr(0x4E01 + n) + chr(0x5E01 + n) if n % 2 else chr(0x6E01 + n) * 3
        for n in range(200)
    ]
    (file := tmp_path / "words.txt").write_text("\n".join(words), "utf-8")
    assert (
        json.loads(run("hint hangman ___ --json --words", file)[1])["ranking"][0]["guess"] == "一"
    )


def test_the_search_s_limit_is_as_the_manual_says(run):
    assert "at most --guesses 250" in run("solve wordle --guesses 251")[2]
