"""Scoring outside programs, and ranking several guessers on the same secrets."""

import random
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from wordsleuth._arena.matches import Matches, Notice
from wordsleuth._arena.play import ArenaResult, OnProgress, arena, lost_cost, outcome, summed_up
from wordsleuth._arena.programs.protocol import OutsideGuesser
from wordsleuth._arena.programs.run import Forfeit
from wordsleuth._arena.programs.workers import CUT_SHORT, each_in_a_worker
from wordsleuth._players.guessers import Guesser
from wordsleuth._players.hosts import HonestHost, Host
from wordsleuth._rules.base import Position
from wordsleuth._text import printable
from wordsleuth._words.lexicon import Lexicon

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
class Standing:
    """How one entrant did. Equal entrants share a `rank`."""

    name: str
    result: ArenaResult
    troubles: tuple[Trouble, ...] = ()
    refusals: Sequence[str] = ()
    misfits: Sequence[str] = ()
    """The guesses of words that the clues had ruled out, each with those before it."""
    rank: int = 1

    @property
    def forfeits(self) -> int:
        """The number of games forfeited."""
        return sum(trouble.games for trouble in self.troubles)


Entrant = tuple[str, Guesser] | OutsideGuesser


def play_all(
    matches: Matches,
    entrants: Sequence[Entrant],
    jobs: int | None,
    progress: OnProgress,
    notice: Notice,
) -> Generator[tuple[int, Standing], None, None]:
    """Yield each entrant's index and standing as it is finished. Several programs play at once.

    A program's game ends at the limit. So if one takes part, everyone's lost games cost the same.
    `notice` hears at once of a program's first timeout, since the wait may be long.
    """
    bots = {n: each for n, each in enumerate(entrants) if isinstance(each, OutsideGuesser)}
    apart = bots if len(bots) > 1 else {}
    finished = 0

    def advance(done: int, games: int) -> None:
        progress(finished * games + done, len(entrants) * games)

    for index, entrant in enumerate(entrants):
        if index in apart:
            continue
        if isinstance(entrant, OutsideGuesser):
            yield index, _Referee(entrant, matches, notice).play(advance)
        else:
            result = arena(matches.rules, entrant[1], matches.opponents, advance)
            if bots:
                cost = lost_cost(matches.rules)
                result = summed_up(r if r.won else replace(r, cost=cost) for r in result.rows)
            yield index, Standing(entrant[0], result)
        finished += 1
    if not apart:
        return
    job = partial(_play_apart, matches.loaded(), notice)
    with closing(each_in_a_worker(job, list(apart.values()), jobs)) as standings:
        for number, standing in standings:
            index = list(apart)[number]
            finished += 1
            advance(0, len(matches.opponents))
            if standing:
                yield index, standing
            else:
                notice(f"{printable(apart[index].name)} is left out. {CUT_SHORT}")


def _play_apart(matches: Matches, notice: Notice, bot: OutsideGuesser) -> Standing:
    return _Referee(bot, matches, notice).play(lambda *_: None)


def ranked(standings: Sequence[Standing]) -> list[Standing]:
    """Return the standings, best first: by most wins, then lowest total, then fewest forfeits."""
    scores = sorted(map(_score, standings))
    return [replace(e, rank=scores.index(_score(e)) + 1) for e in sorted(standings, key=_score)]


def has_program(entrants: Sequence[Entrant]) -> bool:
    """Return whether an outside program is among the entrants."""
    return any(isinstance(entrant, OutsideGuesser) for entrant in entrants)


def _score(standing: Standing) -> tuple[int, int, int]:
    return -standing.result.wins, standing.result.total, standing.forfeits


class _Referee:
    """Plays a program's games, and withdraws it when going on would only waste time."""

    def __init__(self, bot: OutsideGuesser, matches: Matches, notice: Notice) -> None:
        self._bot, self._matches, self._notice = bot, matches, notice
        self._troubles: dict[str, Trouble] = {}
        self._refusals: list[str] = []
        self._misfits: list[str] = []
        self._streak = 0
        self._has_guessed = False

    def play(self, progress: OnProgress) -> Standing:
        bot, hosts, rows = self._bot, self._matches.opponents, {}
        if isinstance(hosts, Lexicon):
            hosts = [HonestHost(hosts.spelling(secret)) for secret in hosts]
        with bot.running():
            # In the list's order, counting the games would give each secret away.
            for index in random.Random(self._matches.seed).sample(range(len(hosts)), len(hosts)):
                position, forfeit = self._play_game(hosts[index])
                secret = hosts[index].reveal(position)
                rows[index] = outcome(position, secret, str(forfeit) if forfeit else None)
                self._streak = self._streak + 1 if forfeit else 0
                if forfeit:
                    self._note(forfeit, secret, tuple(position.guesses))
                progress(len(rows), len(hosts))
        result, troubles = summed_up(rows[n] for n in sorted(rows)), tuple(self._troubles.values())
        return Standing(bot.name, result, troubles, self._refusals, self._misfits)

    def _play_game(self, host: Host) -> tuple[Position, Forfeit | None]:
        bot, position = self._bot, host.start(self._matches.rules)
        if cause := self._cause_to_withdraw():
            return position, Forfeit("withdrawn", f"It was withdrawn after {cause}.")
        pools = self._matches.pools(position.length)

        def accepts(word: str) -> bool:
            # The secret need not be listed, nor need the words that a host dodges among.
            return pools.accepts(word) or host.could_reach(
                position.play(word, position.rules.winning_clue(word))
            )

        bot.begin(position, pools)
        while position.left and not position.solved:
            try:
                guess = bot.choose(position, accepts, self._refusals)
            except Forfeit as forfeit:
                return position, forfeit
            self._has_guessed = True
            if len(guess) == position.length and not position.fits(guess):
                self._misfits.append(f"{guess}, after {' '.join(position.guesses)}")
            clue = host.answer(position, guess)
            bot.hear(position, guess, clue)
            position = position.play(guess, clue)
        bot.end(position, host.reveal(position))
        return position, None

    def _note(self, forfeit: Forfeit, secret: str, guesses: tuple[str, ...]) -> None:
        story = str(forfeit), forfeit.advice, secret, guesses, self._bot.kill()
        first = self._troubles.get(forfeit.kind, Trouble(forfeit.kind, 0, *story))
        self._troubles[forfeit.kind] = replace(first, games=first.games + 1)
        if forfeit.kind == "timeout" and not first.games:
            self._notice(f"{printable(self._bot.name)}: {forfeit} {forfeit.advice}")

    def _cause_to_withdraw(self) -> str | None:
        if not self._has_guessed and self._streak >= MOST_FALSE_STARTS:
            return f"{MOST_FALSE_STARTS} games without one legal guess"
        waits = sum(t.games for t in self._troubles.values() if t.kind in ("timeout", "deaf"))
        if waits >= MOST_WAITS:
            return f"running out of time in {MOST_WAITS} games"
        if self._streak >= MOST_FORFEITS_IN_A_ROW:
            return f"{MOST_FORFEITS_IN_A_ROW} forfeits in a row"
        return None
