"""Write text files and zips that are the same on every run."""

import io
import zipfile
from collections.abc import Iterable

from wordbuild.sources import Files


def text_file(lines: Iterable[str]) -> bytes:
    """Return the lines as UTF-8, each with a line feed."""
    return "".join(f"{line}\n" for line in lines).encode()


def zip_file(members: Files) -> bytes:
    """Return a zip of these members."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            info = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            info.create_system = 3  # The default depends on the platform.
            info.external_attr = 0o644 << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
