"""Whether a guesser can hold the misses to a number, whatever the secret.

Everything rests on one fact: fewer candidates never force more misses. So a failure comes with a
*witness*, the letters of a subset of the candidates that fails too. A guess outside those letters
leaves that subset whole, and is refuted without a search.
"""

from wordsleuth._solver.exact.hangman import steps
from wordsleuth._solver.exact.hangman.space import (
    KEY,
    LETTER_BITS,
    MOST_LETTERS,
    TALLY,
    Members,
    Space,
)
from wordsleuth._solver.exact.hangman.steps import NO_LETTER
from wordsleuth._solver.exact.jit.cache import recall, remember
from wordsleuth._solver.exact.jit.compiling import entry, inlined, step
from wordsleuth._solver.exact.jit.references import by_reference
from wordsleuth._solver.exact.model import ALLOWED, USED

HOLDS, FAILS, UNKNOWN = range(3)
Verdict = tuple[int, int]
"""`HOLDS` and a letter to guess, `FAILS` and a witness, or `UNKNOWN`."""
_WORTH_A_PROBE = 8
# The cache has no field for a witness. Its low bits ride above `lower`, the rest above `letter`.
_LOWER_BITS, _WITNESS_BITS, _LOW_WITNESS_BITS = 7, 27, 11
_RARE_LETTERS = -1 << (_WITNESS_BITS - 1)
"""These share the last bit of a stored witness: with more letters, a witness is still true."""


@step
def _widened(witness: int) -> int:
    return witness | _RARE_LETTERS if witness & _RARE_LETTERS else witness


@step
def _recall(space: Space, key: int, tally: int) -> tuple[int, int, int, int]:
    """Return bounds on the misses, a letter that meets the upper, and a witness to the lower."""
    lower, upper, letter = recall(space.cache, key, tally)
    low, high = lower >> _LOWER_BITS, letter >> LETTER_BITS
    witness = _widened(high << _LOW_WITNESS_BITS | low)
    return lower % (1 << _LOWER_BITS), upper, letter % MOST_LETTERS, witness


@step
def _known(space: Space, key: int, tally: int, misses: int) -> Verdict:
    """Return what the cache says of a set of words."""
    lower, upper, letter, witness = _recall(space, key, tally)
    if misses >= upper:
        return HOLDS, letter
    return (FAILS, witness) if misses < lower else (UNKNOWN, 0)


@step
def _note(space: Space, key: int, tally: int, size: int, misses: int, verdict: Verdict) -> None:
    """Add a verdict to what the cache knows."""
    lower, upper, letter, witness = _recall(space, key, tally)
    outcome, detail = verdict
    if outcome == HOLDS:
        upper, letter = misses, detail
    else:
        lower, witness = misses + 1, _widened(detail)
    high, low = divmod(witness % (1 << _WITNESS_BITS), 1 << _LOW_WITNESS_BITS)
    lower, letter = low << _LOWER_BITS | lower, high << LETTER_BITS | letter
    remember(space.cache, key, tally, lower, upper, letter, size)


@step
def _judge_clusters(
    space: Space, members: Members, misses: int, common: int, risky: int
) -> tuple[int, int, bool]:
    """Return the letters that clusters leave viable, a witness, and whether a free one fails too.

    A cluster of m words forces m - 1 misses. If that is all that is allowed, a letter that the
    cluster lacks costs one too many.
    """
    viable, witness = risky, 0
    for word in members:
        if not misses and viable & ~space.letters[word]:  # a word alone is such a cluster
            viable, witness = viable & space.letters[word], witness | space.letters[word]
        slot = 0
        while steps.count_letters(space.clusters[word, slot]) > misses:
            cluster = space.clusters[word, slot]
            slot += 1
            # If this word's own letter is shown, the rest of its cluster is gone. If not, the
            # rest are candidates unless their letter has been missed, and then no word has it.
            size = steps.count_letters(cluster & risky)
            if size > misses and not cluster & common:
                letters = space.letters[word] | cluster & risky
                if size > misses + 1:
                    return 0, letters, True
                if viable & ~letters:
                    viable, witness = viable & letters, witness | letters
    return viable, witness, False


@step
def _largest_family(space: Space, hits: Members, letter: int) -> slice:
    """Gather every family of a letter, and return where the largest is."""
    first = last = start = 0
    while start < len(hits):
        end = steps.next_family(space, hits, letter, start)
        if end - start > last - first:
            first, last = start, end
        start = end
    return slice(first, last)


@step
def _ask_cache(
    space: Space, key: int, tally: int, size: int, misses: int, viable: int, depth: int
) -> tuple[int, int, int]:
    """Return a letter whose miss is known to hold, or else those left viable and a witness."""
    unasked, witness = viable, 0
    while unasked:
        letter = steps.lowest_letter(unasked)
        hits = space.sums[depth, letter]
        outcome, detail = _known(space, key - hits[KEY], tally - hits[TALLY], misses - 1)
        if outcome == HOLDS or size - steps.holders(space, depth, letter) <= misses:
            return letter, viable, witness
        if outcome == FAILS:
            viable, witness = viable & detail, witness | detail
        unasked &= (unasked - 1) & viable
    return NO_LETTER, viable, witness


@inlined
def _try_misses(
    space: Space, members: Members, misses: int, viable: int, witness: int, settled: int, depth: int
) -> Verdict:
    """Return a viable letter whose miss holds. If all fail, their witnesses together are ours."""
    while viable:
        letter = steps.commonest(space, depth, viable)
        missed = steps.gather(space, members, letter, 0)
        outcome, detail = _hold(space, members[:missed], misses - 1, settled, depth + 1)
        if outcome != FAILS:
            return outcome, letter
        viable, witness = viable & detail & ~(1 << letter), witness | detail
    return FAILS, witness


@inlined
def _try_hits(
    space: Space, members: Members, misses: int, letter: int, every: bool, settled: int, depth: int
) -> Verdict:
    """Return whether a letter's largest family of hits holds, or `every` one.

    A hit costs nothing. So if a family fails, the words that contain it fail with any letter.
    """
    hits, settled = members[steps.gather(space, members, letter, 0) :], settled | 1 << letter
    largest = _largest_family(space, hits, letter)
    outcome, detail = _hold(space, hits[largest], misses, settled, depth + 1)
    start = 0
    while every and outcome == HOLDS and start < len(hits):
        end = steps.family_end(space, hits, letter, start)
        if start != largest.start:
            outcome, detail = _hold(space, hits[start:end], misses, settled, depth + 1)
        start = end
    return outcome, letter if outcome == HOLDS else detail


@step
def _hold(space: Space, members: Members, misses: int, settled: int, depth: int) -> Verdict:
    """Decide a node. The `settled` letters are in the same places in every word."""
    # Step 1. Any letter that divides the words is rid of one at least, for one miss at most.
    size = len(members)
    if size <= misses + 1:
        return HOLDS, NO_LETTER
    key, tally = steps.hashes_of(space, members, MOST_LETTERS)
    outcome, detail = _known(space, key, tally, misses)
    if outcome != UNKNOWN or space.meter[USED] >= space.meter[ALLOWED]:
        return outcome, detail
    space.meter[USED] += 1

    # Step 2. Take a free letter, or rule out those that the clusters and the cache can.
    common, risky = steps.survey(space, members, depth)
    viable, witness, hopeless = _judge_clusters(space, members, misses, common, risky)
    letter = NO_LETTER if hopeless else steps.free_letter(space, members, common & ~settled)
    if letter == NO_LETTER:
        settled = common
        letter, viable, cached = _ask_cache(space, key, tally, size, misses, viable, depth)
        witness |= cached
    outcome, detail = HOLDS, letter

    # Step 3. Find a letter whose miss holds. With many to try, first hope for a family that fails.
    if letter == NO_LETTER:
        if steps.count_letters(viable) > _WORTH_A_PROBE:
            letter = steps.commonest(space, depth, viable)
            outcome, detail = _try_hits(space, members, misses, letter, False, settled, depth)
        if outcome == HOLDS:
            outcome, detail = _try_misses(space, members, misses, viable, witness, settled, depth)

    # Step 4. That letter's hits decide the node, whichever way they go.
    if outcome == HOLDS:
        outcome, detail = _try_hits(space, members, misses, detail, True, settled, depth)
    if outcome != UNKNOWN:
        _note(space, key, tally, size, misses, (outcome, detail))
    return outcome, detail


@entry
def hold(space: Space, members: Members, misses: int) -> Verdict:
    """Return whether `misses` are enough. `NO_LETTER` means that any that divides will do."""
    return _hold(by_reference(space), members, misses, 0, 0)
