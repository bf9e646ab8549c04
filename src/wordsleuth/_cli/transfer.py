"""`wordsleuth export` and `import`: moving your games elsewhere."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsleuth import _documents as documents
from wordsleuth._cli.outputs import check_writable
from wordsleuth._errors import RecordError
from wordsleuth._text import count, quote

File = Annotated[Path, Argument(metavar="FILE", readable=False)]


def export(file: File) -> None:
    """Write all your games, with their words, to a file.

    Example: wordsleuth export games.json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.transfer import export_games

    check_writable("The export", file, [])
    exported = export_games(LocalPlayer().games, PLAYER)
    documents.write(file, exported)
    print(f"Exported {count(len(exported['games']), 'game')} to {quote(file)}.")


def import_(file: File) -> None:
    """Add the games of an export, from a terminal or from the web app, to yours.

    Example: wordsleuth import games.json
    """
    from wordsleuth._service.local import PLAYER, LocalPlayer
    from wordsleuth._service.transfer import import_games

    try:
        export = documents.read(file)
        added = import_games(LocalPlayer().games, PLAYER, export)
    except RecordError as error:
        raise RecordError(f"Nothing was imported from {quote(file)}. {error}") from None
    known = len(export["games"]) - added
    print(f"Imported {count(added, 'game')}." + f" You already had {known:,}." * bool(known))
