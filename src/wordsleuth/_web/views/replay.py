"""The steps in which a page replays how a host dodged."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from wordsleuth._games.game import Game
from wordsleuth._games.review import ShownFamily, dodges, largest
from wordsleuth._games.summary import last_clue
from wordsleuth._web.views.board import GuessRow, row_of

_FAMILIES_SHOWN = 4
_MOST_DOTS = 60


class Answer(NamedTuple):
    """One answer that the host could have given, with its words drawn as dots."""

    family: ShownFamily
    row: GuessRow | None
    """The clue as tiles, in a word game."""
    dots: int


@dataclass(frozen=True)
class Dodge:
    """One turn of a host without a secret: its largest families, with the one that it chose."""

    number: int
    guess: str
    before: int
    kept: ShownFamily
    spoken: str
    answers: list[Answer]
    choices: int
    """How many answers it had in all."""
    words_a_dot: int
    was_miss: bool


def replay_of(game: Game) -> list[Dodge]:
    """Return a finished game's turns, as far as the last at which the host had a choice."""
    rules, steps = game.rules, []
    for index, (turn, families) in enumerate(zip(game.turns, dodges(game), strict=True)):
        kept = next(family for family in families if family.chosen)
        position = game.position.after(index)
        words_a_dot = math.ceil(families[0].size / _MOST_DOTS)
        answers = []
        for family in largest(families, _FAMILIES_SHOWN):
            clue = rules.read_clue(position, turn.guess, family.clue)
            row = None if rules.guesses_letters else row_of(position, turn.guess, clue)
            answers.append(Answer(family, row, max(1, round(family.size / words_a_dot))))
        before = sum(family.size for family in families)
        was_miss = rules.guesses_letters and not game.position.turns[index].clue
        spoken = last_clue(game.position.after(index + 1))
        facts = before, kept, spoken, answers, len(families), words_a_dot, was_miss
        steps.append(Dodge(index + 1, turn.guess, *facts))
    return [step for step in steps if step.before > 1]
