"""Rebuild the word data from pinned sources and the lists in tools/lists."""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path

from wordbuild import (
    blocklist,
    curated,
    daily,
    definitions,
    frequencies,
    hints,
    likeness,
    scowl,
    sources,
    vocabulary,
    wordnet,
)
from wordbuild.archives import text_file, zip_file
from wordbuild.forms import Forms, read_lemmas
from wordbuild.languages import build as language
from wordbuild.languages import notices
from wordbuild.languages import packages as language_packages
from wordbuild.languages.dictionaries import READERS, Packages
from wordbuild.sources import BuildError, Files

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "src" / "wordsleuth" / "_words" / "data"
NOTICES = {
    "an-array-of-english-words.txt": ("an-array-of-english-words", "package/license"),
    "WordNet.txt": ("wordnet", "usr/share/doc/wordnet-base/copyright"),
    "LemmInflect.txt": ("lemminflect", "lemminflect-0.2.3.dist-info/LICENSE"),
    "cuss.txt": ("cuss", "package/license"),
    "naughty-words.txt": ("naughty-words", "package/LICENSE"),
}
CREDITS = [
    "Wordsleuth's English word data is adapted from these works. Their licences are beside this.",
    "",
    "SCOWL 2020.12.07, by Kevin Atkinson and others: the words and their levels.",
    "an-array-of-english-words 2.0.0, by Zeke Sikelianos, from Letterpress's list: more guesses.",
    "wordfreq 3.1.1, by Robyn Speer, with data from SUBTLEX (freely available, by Marc Brysbaert",
    "  and others), OpenSubtitles and more: the frequency bands, which are CC BY-SA 4.0.",
    "WordNet 3.0, by Princeton University: the definitions, shortened, and base forms.",
    "LemmInflect 0.2.3, by Brad Jascob, from the NIH's SPECIALIST Lexicon: inflections.",
    "cuss 2.2.0, by Titus Wormer: part of the blocklist.",
    "naughty-words 1.2.0, by Shutterstock and contributors (CC BY 4.0): part of the blocklist.",
    "",
    "Many definitions, including most for the kids' list and the themes, are model-written.",
]


def zip_by_length(rows: dict[str, str], separator: str, notice: bytes = b"") -> bytes:
    """Return a zip of `word separator row` lines, with one member for each word length."""
    members = defaultdict(list)
    for word, row in rows.items():
        members[len(word)].append(word + separator + row)
    contents = {str(length): text_file(lines) for length, lines in sorted(members.items())}
    if notice:
        contents["NOTICE"] = notice
    return zip_file(contents)


def build(folder: Path) -> Files:
    """Return every data file by its path, given the folder of the source packages."""
    pinned = sources.SOURCES | language_packages.SOURCES
    packages = {name: sources.load(source, folder) for name, source in pinned.items()}
    files = english_files(packages) | notices.files(packages)
    for code in READERS:
        files |= language.files(packages, language.gather(packages, code), DATA)
    return files


def english_files(packages: Packages) -> Files:
    """Return the English data files by their paths."""
    senses = wordnet.read_senses(packages["wordnet"])
    irregulars = wordnet.read_irregulars(packages["wordnet"])
    forms = Forms(senses, read_lemmas(packages["lemminflect"]), irregulars)
    hits = blocklist.public_hits(packages["cuss"], packages["naughty-words"], senses)
    further = json.loads(packages["an-array-of-english-words"]["package/index.json"])
    words = vocabulary.build(packages["scowl"], further, forms, hits)
    zipf = frequencies.read_zipf(packages["wordfreq"], "en")
    form = likeness.forms_of(words, forms, scowl.read_variants(packages["scowl"]))
    bands = likeness.bands(words, zipf, scowl.read_names(packages["scowl"]), form)
    rows = {w: f"{entry.level} {entry.kind} {bands[w]}{form[w]}" for w, entry in words.items()}
    bands_notice = frequencies.notice(packages["wordfreq"])
    meanings = definitions.build(words, forms)
    bases = definitions.inflections(words, forms, meanings)

    files = {
        "words.zip": zip_by_length(rows, " ", bands_notice),
        "definitions.zip": zip_by_length({w: "\t".join(m) for w, m in meanings.items()}, "\t"),
        "inflections.zip": zip_by_length(bases, "\t"),
        "hints.zip": zip_by_length(hints.build(words, forms, meanings, bases), "\t"),
        "kids.txt": text_file(sorted(curated.words("kids"))),
        "notices/CREDITS.txt": text_file(CREDITS),
        "notices/SCOWL.txt": scowl.notice(packages["scowl"]),
        "notices/wordfreq.txt": bands_notice,
    }
    for game, schedule in daily.build(words, meanings, DATA / "daily").items():
        files[f"daily/{game}.txt"] = text_file(schedule)
    for name, chosen in curated.themes().items():
        files[f"themes/{name}.txt"] = text_file(sorted(chosen))
    for name, (package, path) in NOTICES.items():
        files[f"notices/{name}"] = packages[package][path]
    return files


def differences(files: Files) -> list[str]:
    """Return the paths at which the data folder differs from these files."""
    paths = (path for path in DATA.rglob("*") if path.is_file())
    present = {path.relative_to(DATA).as_posix(): path.read_bytes() for path in paths}
    return sorted(name for name in files | present if files.get(name) != present.get(name))


def main() -> int:
    """Build or check the data; return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    parser.add_argument(
        "--sources",
        type=Path,
        default=ROOT / "build" / "word-sources",
        metavar="DIR",
        help="folder of the source packages; missing ones are downloaded into it",
    )
    options = parser.parse_args()
    try:
        files = build(options.sources)
    except (BuildError, OSError) as error:
        print(f"build_words: {error}", file=sys.stderr)
        return 2
    changed = differences(files)
    for name in changed:
        if options.check:
            print(f"differs: {name}")
        elif name in files:
            (DATA / name).parent.mkdir(parents=True, exist_ok=True)
            (DATA / name).write_bytes(files[name])
            print(f"wrote {name}")
        else:
            print(f"not made by this script: {name}")
    if not changed:
        print("The word data is up to date.")
    return 1 if options.check and changed else 0


if __name__ == "__main__":
    sys.exit(main())
