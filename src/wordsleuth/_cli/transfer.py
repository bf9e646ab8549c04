"""`wordsleuth export` and `import`: moving your games elsewhere."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsleuth import _documents as documents
from wordsleuth._cli.outputs import check_writable
from wordsleuth._errors import RecordError
from wordsleuth._text import quote, say, say_n, sentences

File = Annotated[Path, Argument(metavar="FILE", readable=False)]


def export(file: File) -> None:
    """Write all your games, with their words, to a file.

    Example: wordsleuth export games.json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.transfer import export_games

    check_writable("export", file, [])
    exported = export_games(LocalPlayer().games, PLAYER)
    documents.write(file, exported)
    size, name = len(exported["games"]), quote(file)
    print(say_n("Exported {n} game to {file}.", "Exported {n} games to {file}.", size, file=name))


def import_(file: File) -> None:
    """Add the games of an export, from a terminal or from the web app, to yours.

    Example: wordsleuth import games.json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.transfer import import_games, left_out

    try:
        export = documents.read(file)
        added, unavailable = import_games(LocalPlayer().games, PLAYER, export)
    except RecordError as error:
        failure = say("Nothing was imported from {file}.", file=quote(file))
        raise RecordError(sentences(failure, error)) from None
    known = len(export["games"]) - added - unavailable
    imported = say_n("Imported {n} game.", "Imported {n} games.", added)
    had = known and say_n("You already had {n}.", "You already had {n}.", known)
    print(sentences(imported, had, left_out(unavailable)))
