"""Office files and decks, which are zip archives: their kind, and unpacking within limits."""

import io
import zipfile

from wordsleuth._errors import WordListError
from wordsleuth._readers.reading import Entries, ListFile
from wordsleuth._text import Message, say
from wordsleuth._zips import ZIP_ERRORS, member_sizes

_OTHER_ARCHIVES = {
    "index/document.iwa": Message("It is a Numbers or Pages file: export it as .xlsx or text."),
    "xl/workbook.bin": Message("It is a binary workbook: save it as .xlsx."),
}
_ARCHIVE = Message("It is a zip archive, not a spreadsheet or a text document: unpack it first.")


def read_archive(data: bytes, file: ListFile) -> Entries:
    """Return the entries of a spreadsheet, a text document or a deck of cards."""
    from wordsleuth._readers import decks, documents, workbooks

    members = _unpack(data, file)
    names, media_type = {name.lower() for name in members}, members.get("mimetype", b"")
    for name, advice in _OTHER_ARCHIVES.items():
        if name in names:
            raise file.error(say(advice))
    if "xl/workbook.xml" in names or b"opendocument.spreadsheet" in media_type:
        kind = "xlsx" if "xl/workbook.xml" in names else "ods"
        return workbooks.read_workbook(kind, members, _packed(members), file)
    if "word/document.xml" in names:
        return documents.read_docx(members, _packed(members), file)
    if b"opendocument.text" in media_type:
        content = members.get("content.xml", b"").decode(errors="replace")
        return documents.read_markup("odt", content, file)
    if not members.keys().isdisjoint(decks.COLLECTIONS):
        return decks.read_deck(members, file)
    raise file.error(say(_ARCHIVE))


def _unpack(data: bytes, file: ListFile) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            file.check_size(sum(member_sizes(archive)), is_unpacked=True)
            return {m.filename: archive.open(m).read(m.file_size) for m in archive.infolist()}
    except WordListError:
        raise
    except ZIP_ERRORS:
        raise file.error(say("It is a damaged or protected Office file or zip archive.")) from None


def _packed(members: dict[str, bytes]) -> io.BytesIO:
    """Return an archive that holds exactly what was measured, for a library to read."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            if name:
                archive.writestr(name, content)
    packed.seek(0)
    return packed
