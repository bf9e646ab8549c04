"""Playing a guesser against many secrets."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np

from wordsleuth._errors import Contradiction, IllegalGuess, InputError
from wordsleuth._players.guessers import Guesser
from wordsleuth._players.hosts import Host
from wordsleuth._rules.base import Position, Rules
from wordsleuth._rules.playable import require_playable, with_letters_of
from wordsleuth._rules.position import is_won
from wordsleuth._solver.splits import grouped
from wordsleuth._text import quote
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools, Words, as_lexicon

OnProgress = Callable[[int, int], None]
"""Is told the number of games finished, and the number in all."""

_HARDEST = 10
_MOST_TURNS = 1000
"""After so many turns a guesser has given up, so that no game runs for ever."""


@dataclass(frozen=True)
class Outcome:
    """One game, played on past the limit until the word is found or the guesser gives up."""

    secret: str
    cost: int
    """Misses in Hangman, else guesses. Giving up costs at least as much as the quickest loss."""
    won: bool
    """Whether the word was found within the limit."""
    found: bool
    guesses: tuple[str, ...]
    forfeit: str | None = None
    """Why an outside program forfeited the game, if it did."""


@dataclass(frozen=True)
class ArenaResult:
    """How a guesser did: the `total`, `mean` and `worst` cost, and a row for each game."""

    games: int
    wins: int
    total: int
    mean: float
    worst: int
    histogram: dict[int, int]
    """The number of games by their cost, lowest first."""
    hardest: tuple[Outcome, ...]
    rows: tuple[Outcome, ...]


def summed_up(outcomes: Iterable[Outcome]) -> ArenaResult:
    """Return the summary of one or more games."""
    rows = tuple(outcomes)
    costs = [row.cost for row in rows]
    return ArenaResult(
        games=len(rows),
        wins=sum(row.won for row in rows),
        total=sum(costs),
        mean=sum(costs) / len(rows),
        worst=max(costs),
        histogram=dict(sorted(Counter(costs).items())),
        hardest=tuple(sorted(rows, key=lambda row: (row.found, -row.cost))[:_HARDEST]),
        rows=rows,
    )


def arena(
    rules: Rules,
    guesser: Guesser,
    secrets: Words | Iterable[Host],
    progress: OnProgress | None = None,
) -> ArenaResult:
    """Return how `guesser` does against each of some secrets, or in one game with each host.

    Secrets that have earned the same clues share a position, and the guesser is asked about it
    once. The guesser need not know them; those that do not suit the game are left out.
    """
    played: Iterable[tuple[int, Outcome]]
    given = secrets if isinstance(secrets, Pools | Lexicon | str | Host) else list(secrets)
    if isinstance(given, list) and (hosts := [each for each in given if isinstance(each, Host)]):
        if len(hosts) < len(given):
            raise InputError("The arena takes secrets or hosts, but not a mixture of the two.")
        games, played = len(hosts), enumerate(_against(host, rules, guesser) for host in hosts)
    else:
        rules = with_letters_of(rules, words := as_lexicon(cast(Words, given), rules.alphabet))
        words = require_playable(rules, words)
        games, played = len(words), _walk(rules, guesser, words)
    rows: dict[int, Outcome] = {}
    for index, row in played:
        rows[index] = row
        if progress:
            progress(len(rows), games)
    return summed_up(rows[index] for index in range(games))


def outcome(position: Position, secret: str, forfeit: str | None = None) -> Outcome:
    """Return the row for a game that ended at `position`, solved or given up."""
    cost = position.cost if position.solved else max(position.cost, lost_cost(position.rules))
    guesses = tuple(position.guesses)
    return Outcome(secret, cost, is_won(position), position.solved, guesses, forfeit)


def lost_cost(rules: Rules) -> int:
    """Return the cost of the quickest loss, which is one more than that of the slowest win."""
    return rules.limit + rules.unit.is_spent_on_win


def _walk(rules: Rules, guesser: Guesser, secrets: Lexicon) -> Iterator[tuple[int, Outcome]]:
    """Yield each secret's index and game, going depth first through the tree of positions."""
    by_opening: dict[str, list[int]] = {}
    for index, secret in enumerate(secrets):
        by_opening.setdefault(rules.opening(secret), []).append(index)
    stack = [(Position(rules, opening), np.array(own)) for opening, own in by_opening.items()]
    while stack:
        position, indexes = stack.pop()
        if (guess := _next_guess(guesser, position)) is None:
            for index in indexes.tolist():
                yield index, outcome(position, secrets.spelling(secrets[index]))
            continue
        families = [indexes]
        if len(indexes) > 1:
            families = grouped(rules.clues(guess, secrets.take(indexes)), indexes)
        for family in families:
            stack.append((position.play(guess, rules.clue(guess, secrets[family[0]])), family))


def _against(host: Host, rules: Rules, guesser: Guesser) -> Outcome:
    position = host.start(rules)
    while (guess := _next_guess(guesser, position)) is not None:
        position = position.play(guess, host.answer(position, guess))
    return outcome(position, host.reveal(position))


def _next_guess(guesser: Guesser, position: Position) -> str | None:
    """Return the guesser's move, or None if the word is found or it gives up."""
    if position.solved or len(position.turns) >= _MOST_TURNS:
        return None
    try:
        guess = guesser.choose(position)
    except Contradiction:
        return None
    try:
        return position.rules.read_guess(position, guess, lambda _: True)
    except IllegalGuess as error:
        raise IllegalGuess(f"The guesser played {quote(guess)}: {error}") from None
