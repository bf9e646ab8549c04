"""Counters that tell any worker when a room or a duel has changed."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import sqlalchemy as sa

from wordsleuth._store.tables import duels, rooms

_COUNTERS = {"pupil": rooms.c.version, "teacher": rooms.c.changes, "duel": duels.c.version}


class Topic(NamedTuple):
    """What a page follows: a room as its `pupil` or its `teacher` sees it, or a `duel`."""

    kind: Literal["pupil", "teacher", "duel"]
    id: str


def counters(connection: sa.Connection, topics: Collection[Topic]) -> dict[Topic, int]:
    """Return a number that grows with each change, for those of `topics` that still exist."""
    found: dict[Topic, int] = {}
    for kind in {topic.kind for topic in topics}:
        ids, wanted = _COUNTERS[kind].table.c.id, [each.id for each in topics if each.kind == kind]
        query = sa.select(ids, _COUNTERS[kind]).where(ids.in_(wanted))
        found |= {Topic(kind, row[0]): row[1] for row in connection.execute(query)}
    return found
