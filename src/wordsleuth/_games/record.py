"""A game as JSON that replays to the same game; docs/formats.md describes it."""

import math
import os
from collections.abc import Callable
from functools import cache, lru_cache

from wordsleuth import _documents as documents
from wordsleuth._documents import Document, checked, field, optional
from wordsleuth._errors import GameError, GameUnavailable, InputError, RecordError, WordsleuthError
from wordsleuth._games.game import Game, add_turn, legal_guess
from wordsleuth._games.stored_words import pack, unpack
from wordsleuth._players.hosts import HonestHost, Host
from wordsleuth._players.roster import HOSTS, dodging_host
from wordsleuth._rules.registry import make_rules
from wordsleuth._text import quote
from wordsleuth._words.alphabet import Alphabet, is_letter
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.pools import Pools

FORMAT, VERSION = "wordsleuth-game", 1
FindPool = Callable[[str, Alphabet], Lexicon]
"""Gives the lexicon that has some digest."""


def to_record(game: Game) -> Document:
    """Return all that resuming and reviewing a game need, with its words named by their hash."""
    rules, position, alphabet = game.rules, game.position, game.rules.alphabet
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": rules.name,
        "limit": rules.limit,
        "hard": rules.hard,
        "alphabet": {
            "language": alphabet.language,
            "letters": alphabet.letters,
            "keyboard": list(alphabet.keyboard),
            "folds": dict(alphabet.folds),
            "folds_accents": alphabet.folds_accents,
        },
        "host": game.host.name,
        "think": game.host.think,
        "secret": game.host.secret,
        "hint": game.hint,
        "opening": position.opening,
        "turns": [
            {"guess": turn.guess, "clue": rules.clue_text(position.after(index), *turn)}
            for index, turn in enumerate(position.turns)
        ],
        "gave_up": game.gave_up,
        "likely": game.pools.likely.digest,
        "dictionary": game.pools.dictionary.digest,
        "any_word": game.pools.any_word,
    }


def pools_of(game: Game) -> dict[str, Lexicon]:
    """Return the lexicons that a game's record names, by digest."""
    return {words.digest: words for words in (game.pools.likely, game.pools.dictionary)}


def from_record(record: Document, find_pool: FindPool) -> Game:
    """Return the game that a record describes, replayed turn by turn, or raise `RecordError`."""
    documents.check_format(record, FORMAT, VERSION)
    try:
        make_rules(field(record, "game", str))
    except (InputError, GameError) as error:
        raise GameUnavailable(str(error)) from None
    alphabet = _alphabet(field(record, "alphabet", dict))
    likely, dictionary = (
        find_pool(field(record, n, str), alphabet) for n in ("likely", "dictionary")
    )
    pools = _shared_pools(likely, dictionary, field(record, "any_word", bool))
    try:
        name, limit = field(record, "game", str), field(record, "limit", int)
        rules = make_rules(name, alphabet, limit, field(record, "hard", bool))
        game = Game(rules, _host(record, pools), pools, optional(record, "hint", str))
    except WordsleuthError as error:
        raise RecordError(str(error)) from None
    if (opening := field(record, "opening", str)) != game.position.opening:
        raise RecordError(f"The opening {quote(opening)} does not fit the words.")
    for number, turn in enumerate(field(record, "turns", list), 1):
        typed, clue = field(turn, "guess", str), field(turn, "clue", str)
        try:
            guess = legal_guess(game, typed)
            add_turn(game, guess, rules.read_clue(game.position, guess, clue))
        except GameError as error:
            raise GameUnavailable(str(error)) from None
        except WordsleuthError as error:
            turn = f"Turn {number}, {quote(typed)} with the clue {quote(clue)}"
            raise RecordError(f"{turn}, cannot be replayed. {error}") from None
    if field(record, "gave_up", bool):
        game.give_up()
    return game


def packed_pools(packed: Document, largest: int = documents.LARGEST) -> FindPool:
    """Return a `FindPool` for the `pools` of a document, which may unpack to `largest` bytes."""

    @cache
    def find_pool(digest: str, alphabet: Alphabet) -> Lexicon:
        nonlocal largest
        words = unpack(field(packed, digest, str), digest, alphabet, max(1, largest))
        largest -= int(words.lengths.sum()) + 4 * len(words)
        return words

    return find_pool


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game's record, words included, to a JSON file."""
    if getattr(game.host, "name", None) not in HOSTS:
        raise RecordError("Only a game with a built-in host can be saved.")
    pools = {digest: pack(words) for digest, words in pools_of(game).items()}
    documents.write(path, to_record(game) | {"pools": pools})


def load_game(path: str | os.PathLike[str]) -> Game:
    """Return the game in a file that `save_game` wrote, or raise `RecordError`."""
    try:
        record = documents.read(path)
        documents.check_format(record, FORMAT, VERSION)
        return from_record(record, packed_pools(field(record, "pools", dict)))
    except RecordError as error:
        raise RecordError(f"Cannot open the record {quote(path)}. {error}") from None


# Games on the same words then share all that has been worked out about those words.
_shared_pools = lru_cache(maxsize=128)(Pools)


def _host(record: Document, pools: Pools) -> Host:
    name, think = field(record, "host", str), field(record, "think", float)
    if not 0 <= think < math.inf:
        raise RecordError(f"A host cannot think for {think} seconds.")
    if name == HonestHost.name:
        return HonestHost(field(record, "secret", str))
    return dodging_host(name, pools.likely, think, pools.dictionary)


def _alphabet(stored: Document) -> Alphabet:
    return _checked_alphabet(
        field(stored, "language", str),
        field(stored, "letters", str),
        tuple(checked(row, "keyboard", str) for row in field(stored, "keyboard", list)),
        tuple((old, checked(new, old, str)) for old, new in field(stored, "folds", dict).items()),
        field(stored, "folds_accents", bool),
    )


@lru_cache(maxsize=64)
def _checked_alphabet(
    language: str,
    letters: str,
    keyboard: tuple[str, ...],
    folds: tuple[tuple[str, str], ...],
    folds_accents: bool,
) -> Alphabet:
    characters = "".join([letters, *keyboard, *(old + new for old, new in folds)])
    if not (letters and language.isprintable() and all(map(is_letter, characters))):
        raise RecordError(f"The alphabet {quote(letters)} holds more than letters.")
    return Alphabet(language, letters, keyboard, folds, folds_accents)
