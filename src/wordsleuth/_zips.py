"""Opening other people's zip archives, so that what they declare bounds what they unpack to."""

import zipfile
import zlib

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)
"""What a damaged or protected archive raises."""


def member_sizes(archive: zipfile.ZipFile) -> list[int]:
    """Return the most that each member unpacks to, or raise one of `ZIP_ERRORS`."""
    members = archive.infolist()
    # Only these methods stop at the size that a member declares.
    if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise zipfile.BadZipFile("unusual compression")
    return [member.file_size for member in members]
