"""Jotto duels: two games, and a gate that lets their players guess in turn."""

import contextlib
import time
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wordsleuth._errors import InputError, NotFound, OutOfTurn
from wordsleuth._games.game import Game
from wordsleuth._games.setup import Settings, new_game
from wordsleuth._players.hosts import HonestHost
from wordsleuth._players.rivals import rival
from wordsleuth._rules.jotto import Jotto
from wordsleuth._rules.registry import make_rules
from wordsleuth._service import moves
from wordsleuth._service.games import Games
from wordsleuth._service.moves import Change
from wordsleuth._service.saved import SavedGame, id_for
from wordsleuth._service.unavailable import first_that_open
from wordsleuth._store import duels as queries
from wordsleuth._store.queries import Row
from wordsleuth._text import Message, Plural, quote, say
from wordsleuth._words.languages import ALPHABETS, built_in_language
from wordsleuth._words.meanings import meanings_of
from wordsleuth._words.sources import WordSource, in_language

DUEL_DAYS = 7
"""How long a duel outlives its last move."""
TURNS = 16
LENGTHS = range(3, 8)
TAKEN = Message("This duel has its two players already.")
OVER = Message("The duel is over.")
_NOT_AS_LONG = Plural(
    "{word} has {n} letter: choose a word of {length}.",
    "{word} has {n} letters: choose a word of {length}.",
)
_NOT_IN_LENGTHS = Plural(
    "{word} has {n} letter: choose a word of {shortest} to {longest}.",
    "{word} has {n} letters: choose a word of {shortest} to {longest}.",
)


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
        """Both sides' games; the first side's alone while the other word has yet to be chosen."""
        return [side.saved.game for side in self.sides if side.saved]

    @property
    def length(self) -> int:
        """The length of both words."""
        return self.games[0].position.length

    @property
    def language(self) -> str:
        """The code of both words' language."""
        return self.games[0].rules.alphabet.language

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

    def hunt_of(self, player: str) -> SavedGame | None:
        """Return a player's game, once the other side has chosen its word."""
        return next((side.saved for side in self.sides if side.player == player), None)

    def word_of(self, side: int, seen_by: int) -> str | None:
        """Return the word that a side chose, if the side that asks may know it."""
        hunt = self.sides[1 - side].saved
        return hunt.game.host.secret if hunt and (side == seen_by or self.is_over) else None

    def meanings(self, side: int) -> list[str]:
        """Return what the word that a side hunted means, once the duel is over."""
        word = self.word_of(1 - side, side)
        return meanings_of(word, ALPHABETS[self.language]) if word else []


def invite(
    games: Games,
    player: str,
    name: str,
    word: str,
    after: str = "",
    once: str = "",
    language: str = "en",
) -> str:
    """Return the id of a duel whose first side is free. It may be the rematch `after` another.

    If the player has sent the same `once` before, she gets that duel again.
    """
    sides = {"second": player, "first_name": "", "second_name": name}
    duel_id = _store(games, id_for(player, once), sides, [_hunt_for(word, language)])

    def offer(earlier: Duel) -> Change | None:
        is_due = earlier.is_over and not earlier.rematch
        return Change(None, _gate(earlier, rematch=duel_id)) if is_due else None

    with contextlib.suppress(NotFound):
        rematch = games.move(partial(own_duel, games, player, after), offer).rematch
        if rematch and rematch != duel_id and load(games, rematch).is_open:  # her rival came first
            call_off(games, player, duel_id)
            accept(games, player, rematch, name, word)
            return rematch
    return duel_id


def challenge_computer(
    games: Games,
    player: str,
    name: str,
    word: str,
    strength: str,
    once: str = "",
    language: str = "en",
) -> str:
    """Do as `invite` for a duel against the computer, in which the player guesses first."""
    computers = _hunt_for(word, language)
    rival(strength, computers.pools, 0)  # refuses an unknown strength
    settings = Settings(Jotto.name, length=computers.position.length, limit=TURNS)
    own = new_game(settings, _words(language))
    sides = {"first": player, "first_name": name, "second_name": "Computer", "strength": strength}
    return _store(games, id_for(player, once), sides, [own, computers])


def accept(games: Games, player: str, duel_id: str, name: str, word: str) -> None:
    """Take a duel's free side with a word of one's own. Whoever accepts guesses first."""

    def move(duel: Duel) -> Change | None:
        if duel.side_of(player) is not None:
            return None
        if not duel.is_open:
            raise NotFound(say(TAKEN))
        hunt = _on_side(duel.id, 1, _hunt_for(word, duel.language, duel.length))
        return Change(hunt, _gate(duel, first=player, first_name=name))

    games.move(partial(load, games, duel_id), move)


def load(games: Games, duel_id: str) -> Duel:
    """Return a duel, or raise `NotFound`. It holds both words: show them by `Duel.word_of`."""
    for found in games.database.read(queries.find, duel_id):
        return _duel(games, *found)
    raise NotFound(say("There is no such duel. It may have been called off, or have expired."))


def duels_of(games: Games, player: str, most: int = 8, skip: int = 0) -> list[Duel]:
    """Return a player's duels, the latest move first."""
    read = partial(games.database.read, queries.find, "", player)
    return first_that_open(most, read, lambda found: _duel(games, *found), skip)


def own_duel(games: Games, player: str, duel_id: str) -> Duel:
    """Return a duel, or raise `NotFound` unless a player is in it."""
    if (duel := load(games, duel_id)).side_of(player) is None:
        raise NotFound(say("You are not playing in this duel."))
    return duel


def guess(games: Games, player: str, duel_id: str, text: str, turn: int) -> Duel:
    """Play a guess as `Games.guess` does, if it is the player's turn, and return the duel."""

    def move(duel: Duel) -> Change | None:
        saved, is_early = duel.hunt_of(player), duel.to_move != duel.side_of(player)
        if saved is None or (is_early and not moves.is_repeat(saved, text, turn)):
            raise OutOfTurn(say(OVER) if duel.is_over else say("It is not your turn yet."))
        return moves.guess(saved, _gate(duel), text=text, turn=turn)

    return games.move(partial(own_duel, games, player, duel_id), move)


def play_computer(games: Games, duel_id: str) -> Duel:
    """Make the computer's guess if one is due, and return the duel. It may think for a second."""

    def move(duel: Duel) -> Change | None:
        if not (duel.awaits_computer and (saved := duel.sides[1].saved)):
            return None
        guesser = rival(str(duel.strength), saved.game.pools, int(duel.id, 16))
        saved.game.guess(guesser.choose(saved.game.position))
        return Change(saved, _gate(duel))

    return games.move(partial(load, games, duel_id), move)


def give_up(games: Games, player: str, duel_id: str) -> None:
    """Lose a duel, which ends it for both."""

    def move(duel: Duel) -> Change | None:
        saved, gate = duel.hunt_of(player), _gate(duel)
        return moves.give_up(saved, gate) if saved and not duel.is_over else None

    games.move(partial(own_duel, games, player, duel_id), move)


def call_off(games: Games, player: str, duel_id: str) -> bool:
    """Delete a player's invitation. Return False if it has been accepted."""
    return games.database.write(queries.delete_invitation, own_duel(games, player, duel_id).id)


def mark(games: Games, player: str, duel_id: str, letter: str, mark: str) -> None:
    """Mark a letter on a player's scratchpad, as `Games.mark` does. It takes no turn."""
    if saved := own_duel(games, player, duel_id).hunt_of(player):
        games.mark(saved, letter, mark)


def _words(language: str) -> WordSource:
    return in_language(ALPHABETS[built_in_language(language)])


def _hunt_for(word: str, language: str, length: int | None = None) -> Game:
    """Return a game whose secret is a person's `word`, or raise `InputError` if it will not do."""
    source = _words(language)
    rules = make_rules(Jotto.name, source.alphabet, TURNS)
    size = len(rules.alphabet.fold(word.strip()))
    about = {"word": quote(word), "length": length, "shortest": LENGTHS[0], "longest": LENGTHS[-1]}
    if not size:
        raise InputError(say("Type the word that your rival must find."))
    if size not in ([length] if length else LENGTHS):
        raise InputError((_NOT_AS_LONG if length else _NOT_IN_LENGTHS)(size, **about))
    secret, pools = rules.read_secret(word), source.pools(size, wide=True)
    if not pools.accepts(secret):
        raise InputError(say("{word} is not in the dictionary. Choose another word.", **about))
    if secret not in pools.guesses:
        raise InputError(
            say("{word} is not a word to show to others. Choose another word.", **about)
        )
    # Accents that she typed tell `côte` from `côté`; without any, the dictionary supplies them.
    typed = unicodedata.normalize("NFC", word.strip().lower())
    return Game(
        rules, HonestHost(pools.guesses.spelling(secret) if typed == secret else typed), pools
    )


def _on_side(duel_id: str, side: int, game: Game) -> SavedGame:
    return SavedGame(game, f"{duel_id}-{side}", duel_id, duel_id)


def _store(games: Games, duel_id: str, sides: dict[str, str], hunts: list[Game]) -> str:
    rows = [games.row(_on_side(duel_id, side, game)) for side, game in enumerate(hunts)]
    row = {"id": duel_id, "expires_at": _expiry(), **sides}
    games.database.write(queries.add, row, games.packers(*hunts), rows)
    return duel_id


def _duel(games: Games, row: Row, hunts: Sequence[Row]) -> Duel:
    by_side = {hunt.player: games.saved_game(hunt) for hunt in hunts}
    first = Side(row.first, row.first_name, by_side.get(f"{row.id}-0"))
    # A side taken between the two queries counts as still free.
    second = Side(row.second, row.second_name, row.first and by_side.get(f"{row.id}-1"))
    return Duel(row.id, (first, second), row.strength, row.rematch, row.version)


def _gate(duel: Duel, **values: object) -> moves.Gate:
    values["expires_at"] = _expiry()
    return lambda connection: queries.change(connection, duel.id, duel.version, values)


def _expiry() -> float:
    return time.time() + DUEL_DAYS * 24 * 60 * 60
