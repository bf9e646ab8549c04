"""Which games can be searched, and loading their kernels."""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

from wordsleuth._errors import InputError, WordListError
from wordsleuth._rules.base import Rules
from wordsleuth._solver.assumptions import has_usual_options, is_built_in
from wordsleuth._solver.exact import background
from wordsleuth._solver.exact.model import Kernel, Problem
from wordsleuth._solver.kinds import KINDS
from wordsleuth._text import Message, say

Notice = Callable[[str], None]

LIMITS = InputError, WordListError
"""What is raised for a problem that the search cannot take."""
COMPILING = Message(
    "Compiling the search for this computer. That happens once, and can take half a minute."
)
_NO_NUMBA = Message(
    "The exact search needs Numba, which is not installed. On an Intel Mac it needs Python 3.13 or "
    "earlier, and on Windows for ARM 3.12 or later."
)
_loading = threading.Lock()


class NotCompiled(Exception):
    """A kernel is not ready for a caller who cannot wait. The message tells a player why."""


@cache
def _has_numba() -> bool:
    return find_spec("numba") is not None


def refusal(rules: Rules) -> str | None:
    """Return why a game cannot be searched rightly, if it cannot."""
    if not _has_numba():
        return say(_NO_NUMBA)
    kind = KINDS[rules.guess_kind]
    if not isinstance(rules, kind.game):
        return say("There is no exact search for {game}.", game=rules.title)
    if changed := [name for name in kind.assumed if not is_built_in(rules, name)]:
        about = {"game": rules.title, "method": changed[0]}
        return say("There is no exact search for {game}: it has its own {method}().", **about)
    if not has_usual_options(rules):
        return say(
            "There is no exact search for {game} under its own rule of which guesses are legal.",
            game=rules.title,
        )
    return None


def load_kernel(problem: Problem, notice: Notice | None = None, wait: bool = True) -> Kernel:
    """Return the kernel for a problem. If it must be compiled, `notice` is first told so.

    Without `wait`, another process compiles it, and `NotCompiled` is raised until that is done.
    """
    from wordsleuth._solver.exact.jit.compiling import announcing, folder_for

    kind = problem.position.rules.guess_kind
    name, untold = KINDS[kind].kernel, [notice] if notice else []

    def before_compiling() -> None:
        if not wait:
            folder = folder_for(Path(__file__).parent / name.partition(".")[0])
            raise NotCompiled(background.start(kind, folder))
        if untold:
            untold.pop()(say(COMPILING))

    with _loading, announcing(before_compiling):
        kernel: Kernel = resolve_name(f"{__package__}.{name}")(problem)
    return kernel


@cache
def code_digest() -> str:
    """Return a hash of the source of the search and of the rules, the same on every system."""
    here = Path(__file__).parent
    paths = [*here.rglob("*.py"), *(here.parents[1] / "_rules").glob("*.py")]
    return hashlib.sha256("".join(sorted(p.read_text("utf-8") for p in paths)).encode()).hexdigest()
