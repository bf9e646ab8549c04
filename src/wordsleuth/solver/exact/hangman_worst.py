"""Whether a guesser can hold the misses to a number, whatever the secret.

Everything rests on one fact: fewer candidates never force more misses. So a failure comes with a
*witness*, the letters of a subset of the candidates that fails too. A guess outside those letters
leaves that subset whole, and is refuted without a search.
"""

from wordsleuth.solver.exact.cache import recall, remember
from wordsleuth.solver.exact.compiling import entry, step
from wordsleuth.solver.exact.hangman_space import KEY, MOST_LETTERS, TALLY, Members, Space
from wordsleuth.solver.exact.hangman_steps import (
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
from wordsleuth.solver.exact.lanes import by_reference
from wordsleuth.solver.exact.model import ALLOWED, USED

HOLDS, FAILS, UNKNOWN = range(3)
Verdict = tuple[int, int]
"""`HOLDS` and a letter to guess, `FAILS` and a witness, or `UNKNOWN` and 0."""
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
    """Return the letters that the clusters leave viable, a witness for the rest, and if they fail.

    A cluster of m words forces m - 1 misses. If that is all that is allowed, a letter that the
    cluster lacks costs one too many.
    """
    viable, witness = risky, 0
    for word in members:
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
def _disagreeing(space: Space, members: Members, risky: int) -> int:
    """Return the letters of a few of the words, such that each risky letter misses one of them."""
    witness = 0
    for word in members:
        if risky & ~space.letters[word]:
            risky, witness = risky & space.letters[word], witness | space.letters[word]
    return witness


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

    # Step 2. Rule out what the clusters forbid, and take a free letter if there is one.
    common, risky = survey(space, members, depth)
    viable, witness, fails = risky, 0, False
    if misses:
        viable, witness, fails = _judge_clusters(space, members, misses, common, risky)
    letter = NO_LETTER if fails else free_letter(space, members, common & ~settled)
    missed = 0
    if letter == NO_LETTER:
        settled = common
        if not misses:
            viable, witness = 0, _disagreeing(space, members, risky)

        # Step 3. Ask the cache about the miss of every letter, before searching any.
        unasked = viable
        while unasked and letter == NO_LETTER:
            other = lowest_letter(unasked)
            sums = space.sums[depth, other]
            outcome, detail = _known(space, key - sums[KEY], tally - sums[TALLY], misses - 1)
            if outcome == FAILS:
                viable, witness = viable & detail, witness | detail
            if outcome == HOLDS or size - holders(space, depth, other) <= misses:
                letter, missed = other, gather(space, members, other, 0)
            unasked &= (unasked - 1) & viable

        # Step 4. Find a letter whose miss holds. If none does, the witnesses together are ours.
        first = True
        while viable and letter == NO_LETTER:
            other = commonest(space, depth, viable)
            missed = gather(space, members, other, 0)
            if first and count_letters(viable) > _WORTH_A_PROBE:
                # A family that fails settles the node, and spares a search for each letter.
                family = members[missed:][_largest_family(space, members[missed:], other)]
                outcome, detail = _hold(space, family, misses, settled | 1 << other, depth + 1)
                if outcome == FAILS:
                    witness = detail
                    break
            first = False
            outcome, detail = _hold(space, members[:missed], misses - 1, settled, depth + 1)
            if outcome == UNKNOWN:
                return UNKNOWN, 0
            if outcome == HOLDS:
                letter = other
            else:
                viable, witness = viable & detail & ~(1 << other), witness | detail

    # Step 5. That letter's hits decide. They cost nothing, so if a family fails, every letter does.
    outcome, detail = FAILS, witness
    if letter != NO_LETTER:
        hits, settled, start = members[missed:], settled | 1 << letter, 0
        family = hits[_largest_family(space, hits, letter)]
        outcome, detail = _hold(space, family, misses, settled, depth + 1)
        while outcome == HOLDS and start < len(hits):
            end = family_end(space, hits, letter, start)
            if end - start > misses + 1:
                outcome, detail = _hold(space, hits[start:end], misses, settled, depth + 1)
            start = end
    verdict = outcome, (letter if outcome == HOLDS else detail)
    if outcome != UNKNOWN:
        _note(space, key, tally, size, misses, verdict)
    return verdict


@entry()
def hold(space: Space, members: Members, misses: int, settled: int, depth: int) -> Verdict:
    """Return whether `misses` are enough. `NO_LETTER` means that any that divides will do."""
    return _hold(by_reference(space), members, misses, settled, depth)
