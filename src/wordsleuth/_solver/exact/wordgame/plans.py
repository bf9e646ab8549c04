"""How a narrow search picks its guesses, by effort and by the size of the family.

It *lists* the guesses with the best ranks, keeps those that look best at a second look,
*races* them by a greedy search, and searches the first *width* in full. A stage is skipped when the
next takes as many. The figures come from trials on English lists.
"""

import numpy as np

from wordsleuth._solver.exact.model import Goal
from wordsleuth._solver.exact.wordgame.scan import FEW_CLUES
from wordsleuth._solver.exact.wordgame.space import EXHAUSTIVE, GREEDY, Ints, Records

EFFORTS = 12

_SIZES = (6, 15, 40, 110)


def widens_fast(branching: int, goal: Goal) -> bool:
    """Return whether ranking the guesses is most of the work, which small steps would repeat."""
    return branching > FEW_CLUES and goal == "total"


def plans(size: int, guesses: int, branching: int, goal: Goal) -> Records:
    """Return `Space.plans`."""
    sizes = np.log(np.arange(size + 1) + 0.01)
    efforts = np.arange(-1, EFFORTS)[:, None]

    def curve(starts: tuple[float, ...], growth: float) -> Ints:
        counts = np.interp(sizes, np.log(_SIZES), starts) * growth**efforts
        rounded: Ints = np.clip(counts.round(), 1, guesses).astype(np.int32)
        return rounded

    if branching > FEW_CLUES:
        # The tree is shallow and the ranks are good, so width is all that helps.
        listed = raced = width = curve((1, 1, 1, 1), 8.0 if widens_fast(branching, goal) else 2.0)
    elif goal == "worst":
        listed = curve((30, 30, 30, 30), 2.2)
        raced = width = curve((1, 1, 1, 1), 2.0)
    else:
        # Small families are all but solved by a guess or two; the gains lie further up.
        listed, raced = curve((6, 10, 10, 12), 2.2), curve((0.5, 0.7, 1.2, 2.8), 2.2)
        width = curve((0.7, 0.9, 0.9, 0.9), 1.45)
    table = np.empty(width.shape, [("listed", "i4"), ("raced", "i4"), ("width", "i4")])
    table["listed"], table["raced"], table["width"] = listed, np.maximum(raced, width), width
    table["raced"][GREEDY], table[EXHAUSTIVE] = 1, guesses
    return table
