"""Jotto duels: two games, and a gate that lets their players guess in turn."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wordsleuth._errors import InputError, NotFound, OutOfTurn
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players.hosts import HonestHost
from wordsleuth._players.rivals import rival
from wordsleuth._rules.jotto import Jotto
from wordsleuth._service import seats
from wordsleuth._service.games import Games
from wordsleuth._service.saved import SavedGame, is_id
from wordsleuth._store import duels as queries
from wordsleuth._store import tables
from wordsleuth._store.queries import Row
from wordsleuth._text import count, quote
from wordsleuth._words.meanings import definitions
from wordsleuth._words.sources import built_in

DUEL_DAYS = 7
"""How long a duel outlives its last move."""
TURNS = 16
LENGTHS = range(3, 8)
COMPUTER = "Computer"
TAKEN = "This duel has its two players already."


@dataclass(frozen=True)
class Side:
    """One of a duel's two sides."""

    player: str | None
    name: str
    saved: SavedGame | None
    """Its hunt for the other side's word, once that has been chosen."""

    @property
    def turns(self) -> int:
        """How many guesses it has made."""
        return len(self.saved.game.position.turns) if self.saved else 0


@dataclass(frozen=True)
class Duel:
    """A duel as it was last read. A side is 0 if it guesses first, else 1."""

    id: str
    sides: tuple[Side, Side]
    strength: str | None
    """How well the computer plays the second side, if it does."""
    rematch: str | None
    version: int

    @property
    def games(self) -> list[Game]:
        """Both sides' games; the first side's alone while that seat is free."""
        return [side.saved.game for side in self.sides if side.saved]

    @property
    def length(self) -> int:
        """The length of both words."""
        return self.games[0].position.length

    @property
    def is_open(self) -> bool:
        """Whether the invitation has yet to be accepted."""
        return self.sides[0].player is None

    @property
    def is_over(self) -> bool:
        """Whether someone gave up, or a game has ended and both have had as many turns."""
        is_even = self.sides[0].turns == self.sides[1].turns
        return any(game.gave_up or (game.is_over and is_even) for game in self.games)

    @property
    def to_move(self) -> int | None:
        """The side whose turn it is, if anyone's."""
        return None if self.is_open or self.is_over else self.sides[0].turns - self.sides[1].turns

    @property
    def awaits_computer(self) -> bool:
        """Whether it is the computer's turn."""
        return self.strength is not None and self.to_move == 1

    def outcome(self, side: int) -> Literal["won", "lost", "drawn"] | None:
        """Return how the duel ended for a side, once it has."""
        if not self.is_over:
            return None
        scores = [game.position.solved - game.gave_up for game in self.games]
        own, other = scores[side], scores[1 - side]
        return "drawn" if own == other else "won" if own > other else "lost"

    def side_of(self, player: str) -> int | None:
        """Return the side that a player is on, if any."""
        return next((index for index in (0, 1) if self.sides[index].player == player), None)

    def word_of(self, side: int, seen_by: int) -> str | None:
        """Return the word that a side chose, if the side that asks may know it."""
        hunt = self.sides[1 - side].saved
        return hunt.game.host.secret if hunt and (side == seen_by or self.is_over) else None

    def meanings(self, side: int) -> list[str]:
        """Return what the word that a side hunted means, once the duel is over."""
        return definitions(self.word_of(1 - side, side) or "") if self.is_over else []


def invite(games: Games, player: str, name: str, word: str, after: str = "", once: str = "") -> str:
    """Return the id of a duel whose first seat is free. It may be the rematch `after` another.

    If the player has sent the same `once` before, she gets that duel again.
    """
    sides = {"second": player, "first_name": "", "second_name": name}
    duel_id = _store(games, seats.id_for(player, once), sides, [_hunt_for(word)])
    with contextlib.suppress(NotFound):
        while (earlier := seated(games, player, after)[0]).is_over and not earlier.rematch:
            with games.database.writing() as connection:
                queries.change(connection, after, earlier.version, rematch=duel_id)
    return duel_id


def challenge_computer(
    games: Games, player: str, name: str, word: str, strength: str, once: str = ""
) -> str:
    """Do as `invite` for a duel against the computer, in which the player guesses first."""
    computers = _hunt_for(word)
    rival(strength, computers.pools, 0)  # refuses an unknown strength
    own = new_game(Settings(Jotto.name, length=computers.position.length, limit=TURNS))
    sides = {"first": player, "first_name": name, "second_name": COMPUTER, "strength": strength}
    return _store(games, seats.id_for(player, once), sides, [own, computers])


def accept(games: Games, player: str, duel_id: str, name: str, word: str) -> None:
    """Take a duel's free seat with a word of one's own. Whoever accepts guesses first."""
    while (duel := load(games, duel_id)).side_of(player) is None:
        if not duel.is_open:
            raise NotFound(TAKEN)
        hunt = _seated(duel.id, 1, _hunt_for(word, duel.length))
        seats.commit(games, hunt, _gate(duel, first=player, first_name=name))


def load(games: Games, duel_id: str) -> Duel:
    """Return a duel, or raise `NotFound`. It holds both words: show them by `Duel.word_of`."""
    with games.database.reading() as connection:
        row = queries.duel(connection, duel_id, time.time()) if is_id(duel_id) else None
        rows = queries.games_of(connection, duel_id) if row else ()
    if row is None or not rows:
        raise NotFound("There is no such duel. It may have been called off, or have expired.")
    return _duel(games, row, rows)


def duels_of(games: Games, player: str, most: int = 8) -> list[Duel]:
    """Return a player's duels, the latest move first."""
    with games.database.reading() as connection:
        rows = queries.duels_of(connection, player, time.time(), most)
        found = [(row, queries.games_of(connection, row.id)) for row in rows]
    return [_duel(games, row, hunts) for row, hunts in found if hunts]


def seated(games: Games, player: str, duel_id: str) -> tuple[Duel, int]:
    """Return a duel and a player's side in it, or raise `NotFound`."""
    duel = load(games, duel_id)
    if (side := duel.side_of(player)) is None:
        raise NotFound("You are not playing in this duel.")
    return duel, side


def guess(games: Games, player: str, duel_id: str, text: str, turn: int) -> Duel:
    """Play a guess as `Games.guess` does, if it is the player's turn, and return the duel."""
    while True:
        duel, side = seated(games, player, duel_id)
        saved = duel.sides[side].saved
        if saved and seats.is_repeat(games, saved, text, turn):
            return duel
        if saved is None or duel.to_move != side:
            raise OutOfTurn("The duel is over." if duel.is_over else "It is not your turn yet.")
        saved.game.guess(text)
        if seats.commit(games, saved, _gate(duel)):
            return duel


def play_computer(games: Games, duel_id: str) -> Duel:
    """Make the computer's guess if one is due, and return the duel. It may think for a second."""
    while (duel := load(games, duel_id)).awaits_computer:
        saved = duel.sides[1].saved
        assert saved
        guesser = rival(str(duel.strength), saved.game.pools, int(duel.id, 16))
        saved.game.guess(guesser.choose(saved.game.position))
        seats.commit(games, saved, _gate(duel))
    return duel


def give_up(games: Games, player: str, duel_id: str) -> None:
    """Lose a duel, which ends it for both."""
    while True:
        duel, side = seated(games, player, duel_id)
        if not (saved := duel.sides[side].saved) or duel.is_over or saved.game.is_over:
            return
        saved.game.give_up()
        if seats.commit(games, saved, _gate(duel)):
            return


def call_off(games: Games, player: str, duel_id: str) -> bool:
    """Delete a player's invitation. Return False if it has been accepted."""
    duel, _ = seated(games, player, duel_id)
    with games.database.writing() as connection:
        return queries.delete_invitation(connection, duel.id)


def mark(games: Games, player: str, duel_id: str, letter: str, mark: str) -> None:
    """Mark a letter on a player's scratchpad, as `Games.mark` does. It takes no turn."""
    duel, side = seated(games, player, duel_id)
    if saved := duel.sides[side].saved:
        games.mark(saved, letter, mark)


def _hunt_for(word: str, length: int | None = None) -> Game:
    """Return a game whose secret is a person's `word`, or raise `InputError` if it will not do."""
    rules = Jotto(TURNS)
    if not word.strip():
        raise InputError("Type the word that your rival must find.")
    size = len(rules.alphabet.fold(word.strip()))
    if size not in ([length] if length else LENGTHS):
        wanted = length or f"{LENGTHS[0]} to {LENGTHS[-1]}"
        raise InputError(f"{quote(word)} has {count(size, 'letter')}: choose a word of {wanted}.")
    secret, pools = rules.read_secret(word), built_in().pools(size, wide=True)
    if not pools.accepts(secret):
        raise InputError(f"{quote(word)} is not in the dictionary. Choose another word.")
    if secret not in pools.guesses:
        raise InputError(f"{quote(word)} is not a word to show to others. Choose another word.")
    return Game(rules, HonestHost(secret), pools)


def _seated(duel_id: str, side: int, game: Game) -> SavedGame:
    return SavedGame(game, f"{duel_id}-{side}", duel_id, duel_id)


def _store(games: Games, duel_id: str, sides: dict[str, str], hunts: list[Game]) -> str:
    row = {"id": duel_id, "version": 0, "expires_at": _expiry(), **sides}
    for game in hunts:
        games.pack_ahead(game)
    with games.database.writing() as connection:
        connection.execute(games.database.insert_new(tables.duels), row)
        for side, game in enumerate(hunts):
            games.insert(connection, _seated(duel_id, side, game))
    return duel_id


def _duel(games: Games, row: Row, hunts: Sequence[Row]) -> Duel:
    by_seat = {hunt.player: games.saved_game(hunt) for hunt in hunts}
    first = Side(row.first, row.first_name, by_seat.get(f"{row.id}-0"))
    # A seat taken between the two queries counts as still free.
    second = Side(row.second, row.second_name, row.first and by_seat.get(f"{row.id}-1"))
    return Duel(row.id, (first, second), row.strength, row.rematch, row.version)


def _gate(duel: Duel, **values: object) -> seats.Gate:
    values["expires_at"] = _expiry()
    return lambda connection: queries.change(connection, duel.id, duel.version, **values)


def _expiry() -> float:
    return time.time() + DUEL_DAYS * 24 * 60 * 60
