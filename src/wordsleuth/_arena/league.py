"""Scoring outside programs, and ranking several guessers on the same secrets."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsleuth._arena.matches import Fixtures, Notice
from wordsleuth._arena.play import (
    ArenaResult,
    Outcome,
    Progress,
    arena,
    lost_cost,
    outcome,
    summed_up,
)
from wordsleuth._arena.programs.program import Forfeit
from wordsleuth._arena.programs.protocol import OutsideGuesser
from wordsleuth._players.guessers import Guesser
from wordsleuth._players.hosts import HonestHost, Host
from wordsleuth._rules.base import Position, Rules
from wordsleuth._text import printable
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools

MOST_FALSE_STARTS = 3
MOST_WAITS = 20
MOST_FORFEITS_IN_A_ROW = 100


@dataclass(frozen=True)
class Trouble:
    """The games that a program forfeited for one kind of reason, and the story of the first."""

    kind: str
    games: int
    reason: str
    advice: str
    secret: str
    guesses: tuple[str, ...]
    stderr: tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """How one entrant did. Equal entrants share a `rank`."""

    name: str
    result: ArenaResult
    troubles: tuple[Trouble, ...] = ()
    refusals: int = 0
    first_refusal: str | None = None
    rank: int = 1

    @property
    def forfeits(self) -> int:
        """The number of games forfeited."""
        return sum(trouble.games for trouble in self.troubles)


Entrant = tuple[str, Guesser | OutsideGuesser]


def league(
    fixtures: Fixtures, entrants: Sequence[Entrant], progress: Progress, notice: Notice
) -> list[Entry]:
    """Return the entries, best first: by most wins, then lowest total, then fewest forfeits.

    A program's game ends at the limit. So if one takes part, everyone's lost games cost the same.
    `notice` hears at once of a program's first timeout, since the wait may be long.
    """
    entries: list[Entry] = []

    def advance(done: int, games: int) -> None:
        progress(len(entries) * games + done, len(entrants) * games)

    is_capped = has_program(entrants)
    for name, player in entrants:
        if isinstance(player, OutsideGuesser):
            entries.append(_play_program(fixtures, name, player, advance, notice))
        else:
            result = arena(fixtures.rules, player, fixtures.opponents, advance)
            entries.append(Entry(name, _capped(result, fixtures.rules) if is_capped else result))
    scores = sorted(map(_score, entries))
    return [replace(e, rank=scores.index(_score(e)) + 1) for e in sorted(entries, key=_score)]


def has_program(entrants: Sequence[Entrant]) -> bool:
    """Return whether an outside program is among the entrants."""
    return any(isinstance(player, OutsideGuesser) for _, player in entrants)


def _score(entry: Entry) -> tuple[int, int, int]:
    return -entry.result.wins, entry.result.total, entry.forfeits


def _capped(result: ArenaResult, rules: Rules) -> ArenaResult:
    cost = lost_cost(rules)
    return summed_up(row if row.won else replace(row, cost=cost) for row in result.rows)


class _Referee:
    """Keeps the forfeits, and withdraws a program when going on would only waste time."""

    def __init__(self, name: str, notice: Notice) -> None:
        self._name, self._notice = name, notice
        self.withdrawal: Forfeit | None = None
        self._first: dict[str, Trouble] = {}
        self._counts: Counter[str] = Counter()
        self._streak = 0
        self._has_guessed = False

    def note(self, row: Outcome, forfeit: Forfeit | None) -> None:
        self._has_guessed |= bool(row.guesses)
        self._streak = self._streak + 1 if forfeit else 0
        if forfeit is None:
            return
        story = str(forfeit), forfeit.advice, row.secret, row.guesses, forfeit.stderr
        self._first.setdefault(forfeit.kind, Trouble(forfeit.kind, 1, *story))
        self._counts[forfeit.kind] += 1
        if forfeit.kind == "timeout" and self._counts["timeout"] == 1:
            self._notice(f"{printable(self._name)}: {forfeit} {forfeit.advice}")
        if not self.withdrawal and (cause := self._cause_to_withdraw()):
            self.withdrawal = Forfeit("withdrawn", f"It was withdrawn after {cause}.")

    def _cause_to_withdraw(self) -> str | None:
        if not self._has_guessed and self._streak >= MOST_FALSE_STARTS:
            return f"{MOST_FALSE_STARTS} games without one legal guess"
        if self._counts["timeout"] + self._counts["deaf"] >= MOST_WAITS:
            return f"running out of time in {MOST_WAITS} games"
        if self._streak >= MOST_FORFEITS_IN_A_ROW:
            return f"{MOST_FORFEITS_IN_A_ROW} forfeits in a row"
        return None

    @property
    def troubles(self) -> tuple[Trouble, ...]:
        return tuple(replace(t, games=self._counts[t.kind]) for t in self._first.values())


def _play_program(
    fixtures: Fixtures, name: str, bot: OutsideGuesser, progress: Progress, notice: Notice
) -> Entry:
    rules, hosts = fixtures.rules, fixtures.opponents
    if isinstance(hosts, Lexicon):
        hosts = [HonestHost(hosts.spelling(secret)) for secret in hosts]
    # In the list's order, counting the games would give each secret away.
    order = random.Random(fixtures.seed).sample(range(len(hosts)), len(hosts))
    referee, rows = _Referee(name, notice), dict[int, Outcome]()
    with bot:
        for index in order:
            host = hosts[index]
            position, forfeit = host.start(rules), referee.withdrawal
            if forfeit is None:
                position, forfeit = _play_game(bot, host, position, fixtures.pools(position.length))
            row = outcome(position, host.reveal(position))
            rows[index] = replace(row, forfeit=str(forfeit)) if forfeit else row
            referee.note(row, forfeit)
            progress(len(rows), len(hosts))
    result = summed_up(rows[index] for index in range(len(hosts)))
    return Entry(name, result, referee.troubles, bot.refusals, bot.first_refusal)


def _play_game(
    bot: OutsideGuesser, host: Host, position: Position, pools: Pools
) -> tuple[Position, Forfeit | None]:
    def accepts(word: str) -> bool:
        # The secret need not be listed, nor need the words that a host dodges among.
        unlisted = position.play(word, position.rules.clue(word, word))
        return pools.accepts(word) or host.could_reach(unlisted)

    bot.begin(position, pools)
    while position.left and not position.solved:
        try:
            guess = bot.choose(position, accepts)
        except Forfeit as forfeit:
            return position, forfeit
        clue = host.answer(position, guess)
        bot.hear(position, guess, clue)
        position = position.play(guess, clue)
    bot.end(position, host.reveal(position))
    return position, None
