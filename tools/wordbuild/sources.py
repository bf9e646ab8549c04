"""Fetch, verify and unpack the pinned packages that the word data is made from."""

import hashlib
import io
import subprocess
import sys
import tarfile
import zipfile
from dataclasses import dataclass
from pathlib import Path

Files = dict[str, bytes]


class BuildError(Exception):
    """A fault in the sources or the curated lists, worded for whoever runs the build."""


@dataclass(frozen=True)
class Source:
    """A package file, the command that downloads it, and its SHA-256."""

    pattern: str
    command: tuple[str, ...]
    sha256: str


SOURCES = {
    "scowl": Source(
        "scowl_2020.12.07-2_all.deb",
        ("apt-get", "download", "scowl=2020.12.07-2"),
        "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    ),
    "wordnet": Source(
        "wordnet-base_*3.0-37_all.deb",
        ("apt-get", "download", "wordnet-base=1:3.0-37"),
        "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    ),
    "lemminflect": Source(
        "lemminflect-0.2.3-py3-none-any.whl",
        (sys.executable, "-m", "pip", "download", "--no-deps", "lemminflect==0.2.3"),
        "1cf470efa783733ca5654cc1a6ee1de774e59031e61bf6210467625e84a8cf1c",
    ),
    "cuss": Source(
        "cuss-2.2.0.tgz",
        ("npm", "pack", "cuss@2.2.0"),
        "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
    ),
    "naughty-words": Source(
        "naughty-words-1.2.0.tgz",
        ("npm", "pack", "naughty-words@1.2.0"),
        "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
    ),
    "an-array-of-english-words": Source(
        "an-array-of-english-words-2.0.0.tgz",
        ("npm", "pack", "an-array-of-english-words@2.0.0"),
        "24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a",
    ),
    "wordfreq": Source(
        "wordfreq-3.1.1-py3-none-any.whl",
        (sys.executable, "-m", "pip", "download", "--no-deps", "wordfreq==3.1.1"),
        "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473",
    ),
}


def load(source: Source, folder: Path) -> Files:
    """Return a source's files by path, downloading it into the folder if it is not there."""
    if not any(folder.glob(source.pattern)):
        _download(source, folder)
    path = min(folder.glob(source.pattern))
    content = path.read_bytes()
    digest = hashlib.sha256(content).hexdigest()
    if digest != source.sha256:
        raise BuildError(f"{path} has SHA-256 {digest}, not the pinned {source.sha256}")
    if path.suffix == ".whl":
        return unzip(content)
    return _untar(_deb_payload(content) if path.suffix == ".deb" else content)


def unzip(content: bytes) -> Files:
    """Return a zip archive's members by name."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _download(source: Source, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(source.command, cwd=folder, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        command = " ".join(source.command)
        raise BuildError(f"'{command}' failed: put {source.pattern} in {folder}") from error


def _deb_payload(content: bytes) -> bytes:
    """Return the data.tar member of a .deb, an ar archive with 60-byte member headers."""
    start = len(b"!<arch>\n")
    while True:
        header, start = content[start : start + 60], start + 60
        size = int(header[48:58])
        if header.startswith(b"data.tar"):
            return content[start : start + size]
        start += size + size % 2


def _untar(content: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return {
            member.name.removeprefix("./"): file.read()
            for member in archive
            if member.isfile() and (file := archive.extractfile(member))
        }
