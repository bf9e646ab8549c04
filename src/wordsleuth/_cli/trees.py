"""The option `--tree`, for the commands that follow a strategy."""

from pathlib import Path
from typing import Annotated

from typer import Option

from wordsleuth._arena.matches import guessable
from wordsleuth._cli.options import notice
from wordsleuth._cli.word_options import WordOptions
from wordsleuth._errors import Contradiction
from wordsleuth._players.tree import TreeGuesser
from wordsleuth._players.tree_files import read_tree
from wordsleuth._rules.base import Rules
from wordsleuth._text import printable
from wordsleuth._words.lexicon import Lexicon
from wordsleuth._words.sources import WordSource

TreeFile = Annotated[
    Path | None, Option(metavar="FILE", help="Follow the strategy in a tree file.", readable=False)
]


def load_tree(
    path: Path, rules: Rules, source: WordSource, options: WordOptions, own: Lexicon | None = None
) -> TreeGuesser:
    """Return a file's strategy, which may guess the words of `source` and the user's `own`."""
    lines = read_tree(path, rules.alphabet, options.encoding)
    return TreeGuesser(lines, rules, guessable(source, own))


def check_entrant(name: str, tree: TreeGuesser, secrets: Lexicon) -> None:
    """Warn of the secrets that a tree will lose in the arena; refuse it if it has none of them."""
    if fault := tree.misfit(secrets):
        if not any(word in secrets for word in tree.secrets):
            raise Contradiction(f"{printable(name)}: {fault}")
        notice(f"{printable(name)}: {fault} Those games count as lost.")
