"""The tables as they are after the last migration. Times are seconds since 1970, in UTC."""

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

REVISIONS = ("0001",)
"""Every migration, oldest first, so that opening a database need not import Alembic."""

metadata = MetaData()

pools = Table(
    "pools",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("packed", Text, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("record", Text, nullable=False),
    Column("likely", Text, ForeignKey("pools.digest"), nullable=False),
    Column("dictionary", Text, ForeignKey("pools.digest"), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double),
    Index("puzzles_by_owner", "owner"),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    # Makes a repeated request, a puzzle opened twice and a second import all the same game.
    Column("key", Text, nullable=False),
    Column("puzzle", Text),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("cost", Integer, nullable=False),
    # A move is stored only if this is still what its sender read, so none can count twice.
    Column("moves", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Column("likely", Text, ForeignKey("pools.digest"), nullable=False),
    Column("dictionary", Text, ForeignKey("pools.digest"), nullable=False),
    Column("choices", Text, nullable=False),
    Column("marks", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("moved_at", Double, nullable=False),
    Column("expires_at", Double),
    UniqueConstraint("player", "key", name="games_by_player"),
    Index("games_by_puzzle", "puzzle"),
)

lists = Table(
    "lists",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("alphabet", Text, nullable=False),
    Column("digest", Text, nullable=False),
    Column("packed", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("lists_by_owner", "owner"),
)
