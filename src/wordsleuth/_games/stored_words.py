"""A game's words as one line of text, for records, exports and the database."""

import base64
import json
import zlib
from functools import lru_cache

import msgspec
import numpy as np

from wordsleuth._documents import LARGEST, checked, parse
from wordsleuth._errors import RecordError
from wordsleuth._text import quote
from wordsleuth._words.alphabet import SEPARATORS, Alphabet, cells_of, is_letter
from wordsleuth._words.lexicon import Lexicon, from_folded, own_hints, own_spellings


class _Pool(msgspec.Struct, omit_defaults=True):
    words: str
    spellings: dict[str, str]
    hints: dict[str, str]
    familiarity: str
    blocked: list[int]
    weights: list[float] | None = None


@lru_cache(maxsize=32)
def pack(words: Lexicon) -> str:
    """Return a lexicon as base64 of deflated JSON: small, and with no blocked word on show."""
    familiarity, blocked = words.familiarity.tobytes().hex(), np.flatnonzero(words.blocked).tolist()
    pool = _Pool("\n".join(words), own_spellings(words), own_hints(words), familiarity, blocked)
    pool.weights = None if words.weights is None else words.weights.tolist()
    return base64.b64encode(zlib.compress(json.dumps(msgspec.to_builtins(pool)).encode())).decode()


def unpack(packed: str, digest: str, alphabet: Alphabet, largest: int = LARGEST) -> Lexicon:
    """Return the lexicon that `pack` wrote, or raise `RecordError` unless it has this digest."""
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(base64.b64decode(packed, validate=True), largest)
        if inflater.unconsumed_tail:
            raise RecordError(f"it is over the limit of {largest:,} bytes")
        words = _lexicon(checked(parse(text), _Pool), alphabet)
    except (ValueError, IndexError, OverflowError, zlib.error) as error:
        raise RecordError(f"The word list {quote(digest[:12])} is damaged: {error}") from None
    if words.digest != digest:
        raise RecordError(f"The word list {quote(digest[:12])} does not match its hash.")
    return words


def _lexicon(pool: _Pool, alphabet: Alphabet) -> Lexicon:
    text, spellings, hints = pool.words, pool.spellings, pool.hints
    words = text.split("\n") if text else []
    familiarity = np.frombuffer(bytes.fromhex(pool.familiarity), np.uint8)
    blocked = np.zeros(len(words), bool)
    blocked[pool.blocked] = True
    if not (
        all(map(is_letter, set(text) - set(SEPARATORS + "\n")))
        and not any("A" <= character <= "Z" for character in set(text))
        and all(words)
        and len(set(words)) == len(words) == len(familiarity)
        and all(
            spelling.isprintable() and len(cells_of(alphabet, spelling)) == len(word)
            for word, spelling in spellings.items()
        )
    ):
        raise RecordError("it holds entries that are not words")
    return from_folded(
        words, alphabet, spellings=spellings, hints=hints, familiarity=familiarity, blocked=blocked
    ).weighted(pool.weights)
