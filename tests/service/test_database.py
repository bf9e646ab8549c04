import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from small import small_game

from wordsleuth._errors import OutOfTurn, StoreError
from wordsleuth._service.games import Games
from wordsleuth._service.local import LocalPlayer
from wordsleuth._store import database as store
from wordsleuth._store import queries, tables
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
    packers = games.packers(small_game())

    def fail_midway():
        with games.database.writing() as connection:
            queries.add_games(connection, packers)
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


@pytest.mark.parametrize(
    "url",
    [
        "nonsense",
        "mysql://x/y",
        "sqlite://",
        "sqlite://folder/games.db",
        "sqlite:///games.db?timeout=x",
        "postgresql://a:b/c",
        "postgresql:///c?port=x",
    ],
)
def test_a_bad_address_is_refused_with_the_right_form(url):
    with pytest.raises(StoreError, match="sqlite"):
        Database(url)


def test_a_sqlite_address_may_name_the_home_folder_and_any_driver(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    with closing(Database("sqlite+aiosqlite:///~/games.db")) as database:
        database.prepare()
    assert [path.name for path in tmp_path.iterdir()] == ["games.db"]


def test_every_sqlite_connection_is_durable_and_checks_its_keys(tmp_path):
    wanted = {"journal_mode": "wal", "synchronous": 2, "checkpoint_fullfsync": 1, "foreign_keys": 1}
    database = Database(f"sqlite:///{tmp_path / 'games.db'}")
    with closing(database), database.reading() as first, database.reading() as second:
        for ask in (first.exec_driver_sql, second.exec_driver_sql):
            assert {name: ask(f"PRAGMA {name}").scalar() for name in wanted} == wanted


def test_no_statement_needs_a_newer_sqlite_than_red_hat_9_has():
    sources = Path(store.__file__).parent.parent.rglob("*.py")
    assert [path for path in sources if ".returning(" in path.read_text("utf-8")] == []


def test_a_database_that_cannot_hold_every_alphabet_is_refused(postgres):
    name = postgres.create("DATABASE", "ENCODING 'SQL_ASCII' TEMPLATE template0")
    database = Database(f"{postgres.url}/{name}")
    with closing(database), pytest.raises(StoreError, match="SQL_ASCII: create it with UTF8"):
        database.prepare()


def test_postgresql_needs_no_setting_and_keeps_nothing_in_a_session(postgres):
    url = postgres.new_database() + "+-cdefault_transaction_isolation%3Dserializable"
    with closing(Database(url)) as database, database.writing() as connection:
        ask = connection.exec_driver_sql
        assert {ask("SHOW transaction_isolation").scalar() for _ in range(9)} == {"read committed"}
        assert ask("SELECT name FROM pg_prepared_statements").all() == []


def test_a_frozen_worker_loses_its_locks(postgres):
    lock = sa.select(sa.func.pg_advisory_xact_lock(1))
    with closing(Database(postgres.new_database())) as database:
        database.prepare()

        def freeze():
            with database.writing() as frozen:
                limit = frozen.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar()
                assert limit == "30s"
                frozen.execute(lock)
                frozen.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 1")
                with database.writing() as other:
                    other.execute(lock)

        with pytest.raises(StoreError):
            freeze()


def test_play_goes_on_through_an_outage_and_saving_catches_up(postgres):
    player = LocalPlayer(postgres.new_database().replace("test@", "test:hunter2@"))
    with closing(player.games.database):
        saved = player.start(small_game())
        with postgres.outage():
            player.guess(saved, "e")
        assert "not being saved" in player.problem
        assert "hunter2" not in player.problem
        player.guess(saved, "o")
        assert player.problem is None
        assert player.resume().game.position.guesses == ["e", "o"]


def test_two_terminals_on_one_game_lose_no_move():
    first, second = LocalPlayer(), LocalPlayer()
    here = first.start(small_game())
    there = second.resume("hangman")
    first.guess(here, "e")
    with pytest.raises(OutOfTurn):
        second.guess(there, "a")
    second.guess(there, "o")
    assert first.resume().game.position.guesses == ["e", "o"]
