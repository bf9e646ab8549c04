"""Opening the database, keeping its tables up to date, and transactions."""

import contextlib
import math
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from wordsleuth._errors import StoreError
from wordsleuth._folders import data_folder
from wordsleuth._store.batches import Batches
from wordsleuth._store.tables import REVISIONS
from wordsleuth._text import Message, quote, say

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Statements = Callable[Concatenate[sa.Connection, _P], _T]
_PATIENCE = 30
"""Seconds to wait for another process's transaction."""
# A SQLite transaction that starts as a reader cannot wait to become a writer.
_BEGIN_SQLITE = "BEGIN IMMEDIATE"
# The statements rely on this level, whatever the server's default. The time-out frees the rows of
# a worker that froze or lost its network, for which everyone else would wait for hours.
_BEGIN_POSTGRESQL = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; "
    f"SET LOCAL idle_in_transaction_session_timeout = '{_PATIENCE}s'"
)
_TRUSTED_FOR = 0.25
"""Seconds for which a connection that has just worked is taken to work."""
_SERIALIZATION_FAILURE = "40001"
_MIGRATION_LOCK = 0x776F7264
_LARGEST_TO_CHECK = 64_000_000
_UNUSABLE = Message('Cannot use the database "{name}": {found}.')
_DAMAGED = Message('The database "{name}" is damaged: {found}.')
_NOT_UTF8 = Message('The database "{name}" has the encoding {found}: create it with UTF8.')
_NEWER = Message(
    'The database "{name}" is from a newer release (revision {found}): upgrade Wordsleuth.'
)
_alembic_is_global = threading.Lock()


def default_url() -> str:
    """Return `WORDSLEUTH_DATABASE_URL`, else the address of a file in the user's data folder."""
    file = sa.URL.create("sqlite", database=str(data_folder() / "wordsleuth.db"))
    return os.environ.get("WORDSLEUTH_DATABASE_URL") or file.render_as_string()


class Database:
    """A database that is made or migrated on first use. Every failure is a `StoreError`."""

    def __init__(self, url: str | None = None) -> None:
        """Take an SQLAlchemy address for SQLite or PostgreSQL; nothing connects yet."""
        try:
            address = sa.make_url(url or default_url())
            self.is_sqlite = address.get_backend_name() == "sqlite"
            if self.is_sqlite and address.database and address.database.startswith("~/"):
                address = address.set(database=str(Path(address.database).expanduser()))
            self._engine = _sqlite(address) if self.is_sqlite else _postgresql(address)
        except (ArgumentError, ValueError):
            examples = {"file": "sqlite:///games.db", "server": "postgresql://user@host:5432/name"}
            advice = say("The database address should be like {file} or {server}.", **examples)
            raise StoreError(advice) from None  # it does not quote one that may hold a password
        is_path = self.is_sqlite and "uri" not in address.query
        self._file = Path(address.database or "") if is_path else None
        self.name = str(self._file or address.set(query={}).render_as_string(hide_password=True))
        self._is_ready = False
        self._preparing = threading.Lock()
        # SQLite has one writer. Queueing here is fair and prompt; its own wait is sleep and retry.
        self._one_writer = threading.Lock() if self.is_sqlite else contextlib.nullcontext()
        self.batches = Batches(self.writing)

    @contextlib.contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Give a connection for queries, each of which sees all that was committed before it."""
        self.prepare()
        with self._connection() as connection:
            yield connection

    @contextlib.contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Give a transaction, which is committed unless the block raises. Never nest two."""
        self.prepare()
        with self._transaction() as connection:
            yield connection

    def read(self, query: _Statements[_P, _T], *given: _P.args, **named: _P.kwargs) -> _T:
        """Return the result of a query, which is given a connection for `reading`."""
        with self.reading() as connection:
            return query(connection, *given, **named)

    def write(self, statements: _Statements[_P, _T], *given: _P.args, **named: _P.kwargs) -> _T:
        """Return the result of some statements, which are given a transaction of their own."""
        with self.writing() as connection:
            return statements(connection, *given, **named)

    def write_one(
        self, statement: _Statements[_P, bool], *given: _P.args, **named: _P.kwargs
    ) -> bool:
        """Return whether a lone conditional statement held. It takes one trip, not three."""
        self.prepare()
        with self._one_writer, self._connection() as connection:
            try:
                return statement(connection, *given, **named)
            except sa.exc.OperationalError as error:
                # So a server whose default level is stricter says that another came first.
                if getattr(error.orig, "sqlstate", None) != _SERIALIZATION_FAILURE:
                    raise
                return False

    def prepare(self) -> None:
        """Make or migrate the tables if need be. A damaged or newer database is left untouched."""
        if self._is_ready:
            return
        with self._preparing:
            with self._connection() as connection:
                self._check(connection)
                is_current = self._revision(connection) == REVISIONS[-1]
                if self.is_sqlite:
                    _use_write_ahead_log(connection)
            if not is_current:
                self._migrate()
            self._is_ready = True

    def ping(self) -> None:
        """Raise `StoreError` unless the database answers."""
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").all()

    def close(self) -> None:
        """Close every idle connection."""
        self._engine.dispose()

    @contextlib.contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        try:
            if self._file and not self._is_ready:
                self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._engine.connect() as connection:
                yield connection
        except (SQLAlchemyError, OSError) as error:
            cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            reason = str(cause).strip().partition("\n")[0]
            raise self._error(_UNUSABLE, reason) from error

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self._one_writer, self._connection() as connection:
            connection.exec_driver_sql(_BEGIN_SQLITE if self.is_sqlite else _BEGIN_POSTGRESQL)
            yield connection
            connection.commit()

    def _error(self, message: Message, found: object) -> StoreError:
        return StoreError(say(message, name=self.name, found=found))

    def _check(self, connection: sa.Connection) -> None:
        if not self.is_sqlite:
            if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
                raise self._error(_NOT_UTF8, encoding)
        elif self._file and self._file.stat().st_size < _LARGEST_TO_CHECK:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
            if verdict != "ok":
                raise self._error(_DAMAGED, quote(verdict))

    def _revision(self, connection: sa.Connection) -> str | None:
        if not sa.inspect(connection).has_table("alembic_version"):
            return None
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found not in REVISIONS:
            raise self._error(_NEWER, quote(found))
        return str(found)

    def _migrate(self) -> None:
        from alembic import command, config

        settings = config.Config()
        settings.set_main_option("script_location", "wordsleuth._store:migrations")
        with _alembic_is_global, self._transaction() as connection:
            if not self.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            self._revision(connection)  # another release may have got the lock first
            settings.attributes["connection"] = connection
            command.upgrade(settings, REVISIONS[-1])


def _sqlite(address: sa.URL) -> sa.Engine:
    if address.database in (None, "", ":memory:"):
        raise StoreError(say("A SQLite address needs a file: sqlite:///games.db."))
    # With no isolation level the driver starts no transaction of its own.
    arguments = {"timeout": _PATIENCE, "isolation_level": None}
    engine = sa.create_engine(
        address.set(drivername="sqlite"), connect_args=arguments, pool_size=8, max_overflow=-1
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain flush lets the drive reorder writes, so a power cut could do damage.
        connection.execute("PRAGMA checkpoint_fullfsync = ON")

    return engine


def _use_write_ahead_log(connection: sa.Connection) -> None:
    """Changing the journal mode ignores the busy timeout, so wait for other processes here."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except sa.exc.OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _postgresql(address: sa.URL) -> sa.Engine:
    if address.get_backend_name() not in ("postgresql", "postgres"):
        kind = quote(address.drivername)
        raise StoreError(say("{kind} is not supported: use sqlite or postgresql.", kind=kind))
    # Without these, a server that vanishes from the network would hang requests for minutes.
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
    try:
        engine = sa.create_engine(
            address.set(drivername="postgresql+psycopg", query=timeouts | dict(address.query)),
            # Prepared statements belong to a session, which a pooler swaps between transactions.
            connect_args={"client_encoding": "UTF8", "prepare_threshold": None},
            isolation_level="AUTOCOMMIT",
            pool_size=10,
            max_overflow=0,
            pool_timeout=_PATIENCE,
            pool_use_lifo=True,
        )
    except ImportError:
        advice = say('PostgreSQL needs the extra "postgres": pip install ".[postgres]".')
        raise StoreError(advice) from None

    @sa.event.listens_for(engine, "checkin")
    def note_use(_: Any, record: Any) -> None:
        record.info["used_at"] = time.monotonic()

    @sa.event.listens_for(engine, "checkout")
    def check_if_idle(connection: Any, record: Any, _: Any) -> None:
        """To test every connection, as `pool_pre_ping` does, is a third of a move's trips."""
        if time.monotonic() - record.info.get("used_at", math.inf) > _TRUSTED_FOR:
            try:
                connection.execute("")
            except engine.dialect.loaded_dbapi.Error as error:
                raise sa.exc.InvalidatePoolError from error

    return engine
