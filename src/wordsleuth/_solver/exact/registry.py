"""Which kernel searches which game."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

from wordsleuth._errors import InputError
from wordsleuth._rules.hangman import Hangman
from wordsleuth._rules.word_game import WordGame
from wordsleuth._solver.exact.model import Kernel, Problem

Notice = Callable[[str], None]

KERNELS: dict[type, str] = {
    Hangman: "hangman.kernel:HangmanKernel",
    WordGame: "wordgame.kernel:WordKernel",
}
COMPILING = "Compiling the search for this computer. That happens once, and can take half a minute."

_loading = threading.Lock()


def load_kernel(problem: Problem, notice: Notice | None = None) -> Kernel:
    """Return the kernel for a problem. If it must be compiled, `notice` is first told so."""
    from wordsleuth._solver.exact.jit.compiling import announcing

    rules = problem.position.rules
    known = [KERNELS[kind] for kind in type(rules).__mro__ if kind in KERNELS]
    if not known:
        raise InputError(f"There is no exact search for {rules.title}.")
    module, _, name = known[0].partition(":")
    untold = [notice] if notice else []
    with _loading, announcing(lambda: untold.pop()(COMPILING) if untold else None):
        kernel: Kernel = getattr(import_module(f"{__package__}.{module}"), name)(problem)
    return kernel


@cache
def code_digest() -> str:
    """Return a hash of the source of the search and of the rules, the same on every system."""
    here = Path(__file__).parent
    paths = [*here.rglob("*.py"), *(here.parents[1] / "_rules").glob("*.py")]
    return hashlib.sha256("".join(sorted(p.read_text("utf-8") for p in paths)).encode()).hexdigest()
