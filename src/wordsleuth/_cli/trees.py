"""The option `--tree`, for the commands that follow a strategy."""

from pathlib import Path
from typing import Annotated

from typer import Option

from wordsleuth._arena.matches import common_length, guessable
from wordsleuth._cli.options import notice
from wordsleuth._cli.word_options import WordOptions
from wordsleuth._errors import Contradiction
from wordsleuth._players.guessers import Guesser
from wordsleuth._players.tree import OFF_THE_TREE, TreeFirst, TreeGuesser, TreeMove
from wordsleuth._players.tree_files import read_tree
from wordsleuth._rules.base import Position, Rules
from wordsleuth._text import printable, say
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


def length_to_play(tree: TreeGuesser | None, length: int | None) -> int | None:
    """Return the length that was asked for, or else that of all a tree's words."""
    return common_length([tree.secrets]) if tree and length is None else length


def next_move(tree: TreeGuesser, position: Position, source: WordSource) -> TreeMove | None:
    """Return what a tree that fits the list plays. Tell the user if the game has left it."""
    tree.check_fit(position, source.secrets(position.length))
    if not (move := tree.move(position)) and not position.solved:
        notice(say(OFF_THE_TREE))
    return move


def tree_first(tree: TreeGuesser, other: Guesser, start: Position, source: WordSource) -> Guesser:
    """Return a guesser that follows a tree, which must fit the list, as far as it goes."""
    tree.check_fit(start, source.secrets(start.length))
    return TreeFirst(tree, other, notice)


def check_entrant(name: str, tree: TreeGuesser, secrets: Lexicon) -> None:
    """Warn of the secrets that a tree will lose in the arena; refuse it if it has none of them."""
    if fault := tree.misfit(secrets):
        if not any(word in secrets for word in tree.secrets):
            raise Contradiction(f"{printable(name)}: {fault}")
        notice(f"{printable(name)}: {fault} Those games count as lost.")
