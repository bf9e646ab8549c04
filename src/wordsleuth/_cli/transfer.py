"""`wordsleuth export` and `import`: moving your games elsewhere."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsleuth import _documents as documents
from wordsleuth._cli.options import notice
from wordsleuth._cli.outputs import check_writable
from wordsleuth._errors import RecordError
from wordsleuth._text import quote, say, say_n, sentences

File = Annotated[Path, Argument(metavar="FILE", readable=False)]


def export(file: File) -> None:
    """Write all your games, with their words, to a file.

    Example: wordsleuth export games.json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.transfer import Export

    check_writable("export", file, [])
    documents.write_parts(file, exported := Export(LocalPlayer().games, PLAYER))
    for error in exported.damaged:
        notice(str(error))
    size, name = exported.size, quote(file)
    print(say_n("Exported {n} game to {file}.", "Exported {n} games to {file}.", size, file=name))


def import_(file: File) -> None:
    """Add the games of an export, from a terminal or from the web app, to yours.

    Example: wordsleuth import games.json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.transfer import import_games

    try:
        imported = import_games(LocalPlayer().games, PLAYER, documents.read(file))
    except RecordError as error:
        failure = say("Nothing was imported from {file}.", file=quote(file))
        raise RecordError(sentences(failure, error)) from None
    print(imported.report)
