"""Whether a guesser can hold the misses to a number, whatever the secret.

Everything rests on one fact: fewer candidates never force more misses. So a failure comes with a
*witness*, the letters of a subset of the candidates that fails too. A guess outside those letters
leaves that subset whole, and is refuted without a search.
"""

from wordsleuth._solver.exact.hangman.space import KEY, MOST_LETTERS, TALLY, Members, Space
from wordsleuth._solver.exact.hangman.steps import (
    NO_LETTER,
    commonest,
    count_letters,
    family_end,
    free_letter,
    gather,
    hashes_of,
    holders,
    lowest_letter,
    next_family,
    survey,
)
from wordsleuth._solver.exact.jit.cache import recall, remember
from wordsleuth._solver.exact.jit.compiling import entry, inlined, step
from wordsleuth._solver.exact.jit.references import by_reference
from wordsleuth._solver.exact.model import ALLOWED, USED

HOLDS, FAILS, UNKNOWN = range(3)
Verdict = tuple[int, int]
"""`HOLDS` and a letter to guess, `FAILS` and a witness, or `UNKNOWN`."""
_UNSTORED = 64 - 27
_WORTH_A_PROBE = 8


@step
def _known(space: Space, key: int, tally: int, misses: int) -> Verdict:
    """Return what the cache says of a set of words."""
    lower, upper, letter = recall(space.cache, key, tally)
    if misses >= upper:
        return HOLDS, letter & 63
    if misses < lower & 127:
        return FAILS, (letter >> 6 << 11 | lower >> 7) << _UNSTORED >> _UNSTORED
    return UNKNOWN, 0


@step
def _note(space: Space, key: int, tally: int, size: int, misses: int, verdict: Verdict) -> None:
    """Add a verdict to the cache. A witness rides in the spare bits of `lower` and `letter`."""
    lower, upper, letter = recall(space.cache, key, tally)
    outcome, detail = verdict
    if outcome == HOLDS:
        upper, letter = misses, letter & ~63 | detail
    else:
        # Only 27 bits fit. The last stands for all rarer letters: a wider witness is still true.
        witness = detail & (1 << 26) - 1 | (detail >> 26 != 0) << 26
        lower, letter = (witness & 2047) << 7 | misses + 1, witness >> 11 << 6 | letter & 63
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
        while count_letters(space.clusters[word, slot]) > misses:
            cluster = space.clusters[word, slot]
            slot += 1
            # If this word's own letter is shown, the rest of its cluster is gone. If not, the
            # rest are candidates unless their letter has been missed, and then no word has it.
            size = count_letters(cluster & risky)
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
        end = next_family(space, hits, letter, start)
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
        letter = lowest_letter(unasked)
        hits = space.sums[depth, letter]
        outcome, detail = _known(space, key - hits[KEY], tally - hits[TALLY], misses - 1)
        if outcome == HOLDS or size - holders(space, depth, letter) <= misses:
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
        letter = commonest(space, depth, viable)
        missed = gather(space, members, letter, 0)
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
    hits, settled = members[gather(space, members, letter, 0) :], settled | 1 << letter
    largest = _largest_family(space, hits, letter)
    outcome, detail = _hold(space, hits[largest], misses, settled, depth + 1)
    start = 0
    while every and outcome == HOLDS and start < len(hits):
        end = family_end(space, hits, letter, start)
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
    key, tally = hashes_of(space, members, MOST_LETTERS)
    outcome, detail = _known(space, key, tally, misses)
    if outcome != UNKNOWN or space.meter[USED] >= space.meter[ALLOWED]:
        return outcome, detail
    space.meter[USED] += 1

    # Step 2. Take a free letter, or rule out those that the clusters and the cache can.
    common, risky = survey(space, members, depth)
    viable, witness, hopeless = _judge_clusters(space, members, misses, common, risky)
    letter = NO_LETTER if hopeless else free_letter(space, members, common & ~settled)
    if letter == NO_LETTER:
        settled = common
        letter, viable, cached = _ask_cache(space, key, tally, size, misses, viable, depth)
        witness |= cached
    outcome, detail = HOLDS, letter

    # Step 3. Find a letter whose miss holds. With many to try, first hope for a family that fails.
    if letter == NO_LETTER:
        if count_letters(viable) > _WORTH_A_PROBE:
            letter = commonest(space, depth, viable)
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
