"""The tables as they are after the last migration. Times are seconds since 1970, in UTC."""

import sqlalchemy as sa
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

REVISIONS = ("0001", "0002", "0003")
"""Every migration, oldest first, so that opening a database need not import Alembic."""

metadata = sa.MetaData()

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
    sa.UniqueConstraint("player", "key", name="games_by_player"),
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
    # Null for a list that has a name.
    Column("expires_at", Double),
    Column("name", Text),
    Column("key", Text),
    # Its `Table`, of which `packed` holds the words that can be played.
    Column("editable", Text),
    Column("size", Integer),
    Column("version", Integer, nullable=False, server_default="0"),
    Index("lists_by_owner", "owner"),
)

# Those who came by a list's private link.
list_keepers = Table(
    "list_keepers",
    metadata,
    Column("player", Text, primary_key=True),
    Column("list", Text, ForeignKey("lists.id", ondelete="CASCADE"), primary_key=True),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("long_code", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("lesson", Text, nullable=False),
    # Its `RoomState`.
    Column("course", Text, nullable=False),
    # Counts what the teacher does. A pupil's move is stored only if this is still what she read.
    Column("version", Integer, nullable=False),
    # Counts all that the projector shows, so that every worker can tell when it is out of date.
    Column("changes", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
    sa.UniqueConstraint("code", name="rooms_by_code"),
)

teachers = Table(
    "teachers",
    metadata,
    Column("player", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
)

pupils = Table(
    "pupils",
    metadata,
    # Also the `player` of her games in this room.
    Column("id", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("word", Integer, nullable=False),
    Column("ballot", Text, nullable=False),
    Column("vote", Text, nullable=False),
    Column("is_removed", Boolean, nullable=False),
    # The rounds of practice that she finished before the one that her games belong to.
    Column("rounds", Integer, nullable=False, server_default="0"),
    sa.UniqueConstraint("player", "room", name="pupils_by_player"),
    Index("pupils_by_room", "room"),
)

wrong_codes = Table(
    "wrong_codes",
    metadata,
    Column("asker", Text, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
)

duels = Table(
    "duels",
    metadata,
    Column("id", Text, primary_key=True),
    # The players, in the order of their turns. One is null until she joins, or is the computer.
    Column("first", Text),
    Column("second", Text),
    Column("first_name", Text, nullable=False),
    Column("second_name", Text, nullable=False),
    Column("strength", Text),
    Column("rematch", Text),
    Column("version", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("duels_by_first", "first"),
    Index("duels_by_second", "second"),
)
