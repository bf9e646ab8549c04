import sqlite3
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from postgres import Postgres
from small import small_game

from wordsleuth._errors import OutOfTurn, StoreError
from wordsleuth._service.games import Games
from wordsleuth._service.local import LocalPlayer
from wordsleuth._store import tables
from wordsleuth._store.database import Database


def test_the_migrations_make_the_tables(games):
    with games.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    settings = Config()
    settings.set_main_option("script_location", "wordsleuth._store:migrations")
    revisions = [
        script.revision for script in ScriptDirectory.from_config(settings).walk_revisions()
    ]
    assert tuple(reversed(revisions)) == tables.REVISIONS


def test_several_processes_may_migrate_at_once(database_url):
    script = (
        "import sys, alembic.command; from wordsleuth._store.database import Database;"
        "print(flush=True); input(); Database(sys.argv[1]).prepare()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    starts = [
        subprocess.Popen([sys.executable, "-c", script, database_url], **pipes) for _ in range(3)
    ]
    for process in starts:
        process.stdout.readline()
    for process in starts:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in starts:
        process.communicate(timeout=60)
    assert [process.returncode for process in starts] == [0, 0, 0]


def test_a_failed_transaction_leaves_nothing(games):
    def fail_midway():
        with games.database.writing() as connection:
            games.store_pools(connection, small_game())
            raise KeyError

    with pytest.raises(KeyError):
        fail_midway()
    with games.database.reading() as connection:
        assert connection.execute(tables.pools.select()).all() == []


def newer(path):
    connection = sqlite3.connect(path)
    with connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    connection.close()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (newer, "newer release"),
        (lambda path: path.write_bytes(b"not a database" * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "malformed|damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_reported_and_left_untouched(tmp_path, damage, message):
    path = tmp_path / "games.db"
    database = Database(f"sqlite:///{path}")
    database.prepare()
    database.close()
    damage(path)
    before = path.read_bytes()
    database = Database(f"sqlite:///{path}")
    with pytest.raises(StoreError, match=message):
        Games(database).start("ann", small_game())
    database.close()
    assert path.read_bytes() == before


@pytest.mark.parametrize("url", ["nonsense", "mysql://x/y", "sqlite://", "postgresql://a:b/c"])
def test_a_bad_address_is_named(url):
    with pytest.raises(StoreError):
        Database(url)


def test_play_goes_on_through_an_outage_and_saving_catches_up():
    server = Postgres()
    server.start()
    player = LocalPlayer(server.new_database().replace("test@", "test:hunter2@"))
    try:
        saved = player.start(small_game())
        server.stop()
        player.guess(saved, "e")
        assert "not being saved" in player.problem
        assert "hunter2" not in player.problem
        server.start()
        player.guess(saved, "o")
        assert player.problem is None
        assert player.resume().game.position.guesses == ["e", "o"]
    finally:
        player.games.database.close()
        server.remove()


def test_two_terminals_on_one_game_lose_no_move():
    first, second = LocalPlayer(), LocalPlayer()
    here = first.start(small_game())
    there = second.resume("hangman")
    first.guess(here, "e")
    with pytest.raises(OutOfTurn):
        second.guess(there, "a")
    second.guess(there, "o")
    assert first.resume().game.position.guesses == ["e", "o"]
