"""What the Hangman searches share: looking over the candidates and dividing them.

A node's candidates are a slice of one array. Dividing them reorders that slice in place, so every
family is a slice in turn and nothing is ever copied.
"""

from typing import Any

from numba import types
from numba.extending import intrinsic

from wordsleuth._solver.exact.hangman.space import (
    COUNT_MASK,
    KEY,
    LETTER_BITS,
    MOST_LETTERS,
    TALLY,
    Members,
    Space,
)
from wordsleuth._solver.exact.jit.cache import recall
from wordsleuth._solver.exact.jit.compiling import entry, step
from wordsleuth._solver.exact.jit.references import by_reference
from wordsleuth._solver.exact.model import NEVER, USED

NO_LETTER = -1
_SALT = 0x2545F4914F6CDD1D


def _bit_operation(emit: Any) -> Any:
    def typer(_: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, *values)

    return intrinsic(typer)


count_letters = _bit_operation(lambda builder, mask: builder.ctpop(mask))
lowest_letter = _bit_operation(lambda builder, mask: builder.cttz(mask, mask.type.__class__(1)(0)))


@step
def hashes_of(space: Space, members: Members, width: int) -> tuple[int, int]:
    """Return the hashes under which a search that tries `width` letters caches a set of words."""
    hashes, key, tally = space.hashes, width * _SALT, width * _SALT
    for word in members:
        key += hashes[word, KEY]
        tally += hashes[word, TALLY]
    return key, tally


@step
def survey(space: Space, members: Members, depth: int) -> tuple[int, int]:
    """Fill `space.sums[depth]`. Return the letters that all the words have, and only some."""
    letters, spelled, hashes, sums = space.letters, space.spelled, space.hashes, space.sums[depth]
    for letter in range(len(space.places)):
        sums[letter, KEY] = sums[letter, TALLY] = 0
    common, present = -1, 0
    for word in members:
        common &= letters[word]
        present |= letters[word]
        key, tally = hashes[word, KEY], hashes[word, TALLY]
        for slot in range(spelled.shape[1]):
            sums[spelled[word, slot], KEY] += key
            sums[spelled[word, slot], TALLY] += tally
    return common, present & ~common


@step
def holders(space: Space, depth: int, letter: int) -> int:
    """Return how many of the words surveyed at a depth have a letter."""
    return int(space.sums[depth, letter, TALLY] & COUNT_MASK)


@step
def commonest(space: Space, depth: int, letters: int) -> int:
    """Return the one of some letters that most of the surveyed words have; the first of equals."""
    best, last = 0, MOST_LETTERS - 1
    while letters:
        letter = lowest_letter(letters)
        best = max(best, holders(space, depth, letter) << LETTER_BITS | (last - letter))
        letters &= letters - 1
    return last - best % MOST_LETTERS


@step
def free_letter(space: Space, members: Members, letters: int) -> int:
    """Return one of these common letters that divides the words, or `NO_LETTER`.

    No guess is better. It costs nothing, and a strategy for all the words serves for each family.
    """
    while letters:
        letter: int = lowest_letter(letters)
        places = space.places[letter]
        for word in members:
            if places[word] != places[members[0]]:
                return letter
        letters &= letters - 1
    return NO_LETTER


@step
def gather(space: Space, members: Members, letter: int, clue: int) -> int:
    """Move the words that give a letter this clue to the front, and return their number."""
    places, size = space.places[letter], 0
    for index in range(len(members)):
        word = members[index]
        members[index] = members[size]
        members[size] = word
        size += places[word] == clue
    return size


@step
def next_family(space: Space, members: Members, letter: int, start: int) -> int:
    """Gather the family of the word at `start` there, and return where it ends."""
    return start + gather(space, members[start:], letter, space.places[letter, members[start]])


@step
def family_end(space: Space, members: Members, letter: int, start: int) -> int:
    """Return where a family that is already gathered at `start` ends."""
    places, end = space.places[letter], start + 1
    while end < len(members) and places[members[end]] == places[members[start]]:
        end += 1
    return end


@step
def _follow(
    space: Space, members: Members, width: int, settled: int, depth: int
) -> tuple[int, int]:
    if len(members) < 2:
        return 0, 0
    space.meter[USED] += 1
    key, tally = hashes_of(space, members, width)
    _, upper, letter = recall(space.cache, key, tally) if width > 1 else (0, NEVER, 0)
    letter %= MOST_LETTERS
    if upper == NEVER:
        common, risky = survey(space, members, 0)
        letter = free_letter(space, members, common & ~settled)
        if letter == NO_LETTER:
            letter, settled = commonest(space, 0, risky), common
    for word in members:
        space.paths[word, depth] = letter + 1
    total = worst = start = 0
    settled |= 1 << letter
    while start < len(members):
        miss = space.places[letter, members[start]] == 0
        end = next_family(space, members, letter, start)
        family_total, family_worst = _follow(space, members[start:end], width, settled, depth + 1)
        total += family_total + miss * (end - start)
        worst, start = max(worst, family_worst + miss), end
    return total, worst


@entry
def follow(space: Space, members: Members, width: int) -> tuple[int, int]:
    """Play a strategy through: fill `space.paths`, and return its total and worst case.

    It guesses the letter that a search of this width has cached, or else the commonest.
    """
    return _follow(by_reference(space), members, width, 0, 0)
