"""Counters that tell any worker when a room or a duel has changed."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from wordsleuth._service.games import Games
from wordsleuth._store import duels, rooms


class Topic(NamedTuple):
    """What a page follows: a room as its `pupil` or its `teacher` sees it, or a `duel`."""

    kind: Literal["pupil", "teacher", "duel"]
    id: str


def counters(games: Games, topics: Collection[Topic]) -> dict[Topic, int]:
    """Return a number that grows with each change, for those of `topics` that still exist."""
    duel_ids = {topic.id for topic in topics if topic.kind == "duel"}
    room_ids = {topic.id for topic in topics if topic.kind != "duel"}
    found: dict[Topic, int] = {}
    with games.database.reading() as connection:
        for row in rooms.counters(connection, room_ids) if room_ids else ():
            found |= {Topic("pupil", row.id): row.version, Topic("teacher", row.id): row.changes}
        for row in duels.counters(connection, duel_ids) if duel_ids else ():
            found[Topic("duel", row.id)] = row.version
    return found
