"""The steps in which a page replays how a host dodged."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wordsleuth._games.game import Game
from wordsleuth._games.review import ShownFamily, dodges, largest
from wordsleuth._rules.base import Position, Turn
from wordsleuth._rules.position import history

_FAMILIES_SHOWN = 4
_MOST_DOTS = 60


class Dodge(NamedTuple):
    """A turn of a host without a secret, with the families that it chose among, largest first."""

    position: Position
    turn: Turn
    families: tuple[ShownFamily, ...]
    candidates: int
    kept: ShownFamily

    @property
    def words_a_dot(self) -> int:
        return math.ceil(self.families[0].size / _MOST_DOTS)

    def answers(self) -> Iterator[tuple[ShownFamily, int, int]]:
        """Yield the families to draw, each with its clue and its number of dots."""
        rules = self.position.rules
        for family in largest(self.families, _FAMILIES_SHOWN):
            clue = rules.clue(self.turn.guess, rules.alphabet.fold(family.words[0]))
            yield family, clue, max(1, round(family.size / self.words_a_dot))


def replay_of(game: Game) -> Iterator[Dodge]:
    """Yield a finished game's turns, as far as the last at which the host had a choice."""
    for (position, turn), families in zip(history(game.position), dodges(game), strict=True):
        if (candidates := sum(family.size for family in families)) > 1:
            kept = next(family for family in families if family.chosen)
            yield Dodge(position, turn, families, candidates, kept)
