"""A game as JSON that replays to the same game; docs/formats.md describes it."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from typing import Annotated

import msgspec

from wordsleuth import _documents as documents
from wordsleuth._documents import Document, Versioned, checked
from wordsleuth._errors import (
    Contradiction,
    GameError,
    GameUnavailable,
    IllegalGuess,
    InputError,
    RecordError,
    WordsleuthError,
)
from wordsleuth._games.game import Game, add_turn, legal_guess
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._players.hosts import HonestHost, Host
from wordsleuth._players.roster import HOSTS, dodging_host
from wordsleuth._rules.base import Position
from wordsleuth._rules.guard import fault
from wordsleuth._rules.position import history
from wordsleuth._rules.registry import GROUP, make_rules
from wordsleuth._text import quote, say, sentences
from wordsleuth._words.alphabet import Alphabet, is_letter
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools

FORMAT, VERSION = "wordsleuth-game", 2
FindPool = Callable[[str, Alphabet], Lexicon]
"""Gives the lexicon that has some digest."""


class _Alphabet(msgspec.Struct):
    language: str
    letters: str
    keyboard: tuple[str, ...]
    folds: dict[str, str]
    folds_accents: bool


class _Turn(msgspec.Struct):
    guess: str
    clue: str


class _Record(Versioned, kw_only=True):
    game: str
    limit: int
    hard: bool
    strict: bool = False
    alphabet: _Alphabet
    host: str
    think: Annotated[float, msgspec.Meta(ge=0, le=1e308)]
    secret: str | None = None
    chosen: bool | None = None
    hint: str | None = None
    opening: str
    turns: list[_Turn]
    gave_up: bool
    likely: str
    dictionary: str
    any_word: bool


class WithPools(Versioned):
    """A file that holds the words of its games."""

    pools: dict[str, str]


def to_record(game: Game) -> Document:
    """Return all that resuming and reviewing a game need, with its words named by their hash."""
    rules, position, alphabet = game.rules, game.position, game.rules.alphabet
    turns = [_Turn(turn.guess, rules.clue_text(at, *turn)) for at, turn in history(position)]
    if turns:
        _check_reads_back(position, turns[-1].clue)
    is_weighted = any(words.weights is not None for words in pools_of(game).values())
    record = _Record(
        FORMAT,
        VERSION if rules.strict or is_weighted else 1,  # what an earlier release can open, it may
        game=rules.name,
        limit=rules.limit,
        hard=rules.hard,
        strict=rules.strict,
        alphabet=_Alphabet(
            alphabet.language,
            alphabet.letters,
            alphabet.keyboard,
            dict(alphabet.folds),
            alphabet.folds_accents,
        ),
        host=game.host.name,
        think=game.host.think,
        secret=game.host.secret,
        chosen=game.is_chosen,
        hint=game.hint,
        opening=position.opening,
        turns=turns,
        gave_up=game.gave_up,
        likely=game.pools.likely.digest,
        dictionary=game.pools.dictionary.digest,
        any_word=game.pools.any_word,
    )
    document: Document = msgspec.to_builtins(record)
    return document


def _check_reads_back(position: Position, text: str) -> None:
    """Raise `GameError` rather than store a last clue that could never be loaded."""
    rules, (guess, clue) = position.rules, position.turns[-1]
    with suppress(InputError):
        if rules.read_clue(position.undo(), guess, text) == clue:
            return
    raise fault(rules, f"read_clue() does not turn {text!r} back into the clue {clue}")


def pools_of(game: Game) -> dict[str, Lexicon]:
    """Return the lexicons that a game's record names, by digest."""
    return {words.digest: words for words in (game.pools.likely, game.pools.dictionary)}


def from_record(document: object, find_pool: FindPool) -> Game:
    """Return the game that a record describes, replayed turn by turn, or raise `RecordError`."""
    documents.check_format(document, FORMAT, VERSION)
    record = checked(document, _Record)
    try:
        make_rules(record.game)
    except (InputError, GameError) as error:
        raise GameUnavailable(str(error)) from None
    try:
        return _replayed(record, find_pool)
    except GameError as error:
        raise GameUnavailable(str(error)) from None
    except WordsleuthError as error:
        raise RecordError(str(error)) from None


def _replayed(record: _Record, find_pool: FindPool) -> Game:
    stored = record.alphabet
    folds = tuple(stored.folds.items())
    alphabet = _sound(
        Alphabet(stored.language, stored.letters, stored.keyboard, folds, stored.folds_accents)
    )
    likely, dictionary = (find_pool(each, alphabet) for each in (record.likely, record.dictionary))
    rules = make_rules(record.game, alphabet, record.limit, record.hard, record.strict)
    if record.host == HonestHost.name:
        host: Host = HonestHost(record.secret or "")
    else:
        host = dodging_host(record.host, likely, record.think, dictionary)
    game = Game(rules, host, _shared_pools(likely, dictionary, record.any_word), record.hint)
    is_unlisted = record.secret is not None and record.secret not in likely
    game.is_chosen = is_unlisted if record.chosen is None else record.chosen  # at first not stored
    if record.opening != game.position.opening:
        raise RecordError(f"The opening {quote(record.opening)} does not fit the words.")
    for number, turn in enumerate(record.turns, 1):
        try:
            guess = legal_guess(game, turn.guess)
            add_turn(game, guess, rules.read_clue(game.position, guess, turn.clue))
        except (InputError, IllegalGuess, Contradiction) as error:
            named = f"Turn {number}, {quote(turn.guess)} with the clue {quote(turn.clue)}"
            raise RecordError(f"{named}, cannot be replayed. {error}") from None
    if record.gave_up:
        game.give_up()
    return game


def packed_pools(packed: dict[str, str], largest: int = documents.LARGEST) -> FindPool:
    """Return a `FindPool` for the `pools` of a document, which may unpack to `largest` bytes."""

    @cache
    def find_pool(digest: str, alphabet: Alphabet) -> Lexicon:
        nonlocal largest
        if digest not in packed:
            raise RecordError(f"The word list {quote(digest[:12])} is missing.")
        words = unpack(packed[digest], digest, alphabet, max(1, largest))
        largest -= int(words.lengths.sum()) + 4 * len(words)
        return words

    return find_pool


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game's record, words included, or raise `RecordError` if it would not load again."""
    if getattr(game.host, "name", None) not in HOSTS:
        raise RecordError("Only a game with a built-in host can be saved.")
    pools = pools_of(game)
    if not _loads_as_itself(game, pools):
        raise RecordError(
            f"A game of {type(game.rules).__name__} would not load again. To be saved, it needs "
            f"a name of its own, and a package that declares it in the entry point group {GROUP}."
        )
    packed = {digest: pack(words) for digest, words in pools.items()}
    documents.write(path, to_record(game) | {"pools": packed})


def _loads_as_itself(game: Game, pools: dict[str, Lexicon]) -> bool:
    """A record names its game, so a subclass must play just as the class with that name does."""
    with suppress(WordsleuthError):
        own, named = type(game.rules), type(make_rules(getattr(game.rules, "name", "")))
        if own is named:
            return True
        loaded = from_record(to_record(game), lambda digest, _: pools[digest])
        is_same_rule = own.clue is named.clue and own.cost is named.cost
        return is_same_rule and loaded.position.turns == game.position.turns
    return False


def load_game(path: str | os.PathLike[str]) -> Game:
    """Return the game in a file that `save_game` wrote, or raise `RecordError`."""
    try:
        record = documents.read(path)
        documents.check_format(record, FORMAT, VERSION)
        return from_record(record, packed_pools(checked(record, WithPools).pools))
    except RecordError as error:
        failure = say("Cannot open the record {file}.", file=quote(path))
        raise RecordError(sentences(failure, error)) from None


# Games on the same words then share all that has been worked out about those words.
_shared_pools = lru_cache(maxsize=128)(Pools)


@lru_cache(maxsize=64)
def _sound(alphabet: Alphabet) -> Alphabet:
    """Return an alphabet, or an equal one that has been used before, if it holds only letters."""
    characters = "".join([alphabet.letters, *alphabet.keyboard, *map("".join, alphabet.folds)])
    if alphabet.letters and alphabet.language.isprintable() and all(map(is_letter, characters)):
        return alphabet
    raise RecordError(f"The alphabet {quote(alphabet.letters)} holds more than letters.")
