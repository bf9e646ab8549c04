"""Bring the catalogues up to date with the source's messages, or start one for a new language.

python tools/translations.py [CODE]
"""

import argparse
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

SOURCE = Path(__file__).parent.parent / "src" / "wordsleuth"
KEYWORDS = {"say": (1,), "Message": (1,), "say_n": (1, 2), "Plural": (1, 2)}
HEADER = "# Wordsleuth's interface. Model-translated: corrections are welcome.\n#"


def extracted() -> dict[str | tuple[str, str], list[str]]:
    """Return each message, a text or a pair of singular and plural, with the files that have it."""
    methods = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
    options = {"**.html": {"silent": "false"}}
    # Left to itself, Babel passes over folders whose names start with an underscore.
    entries = extract_from_dir(SOURCE, methods, options, KEYWORDS, directory_filter=bool)
    found: dict[str | tuple[str, str], list[str]] = {}
    for path, _, message, *_ in entries:
        found.setdefault(message, []).append(path)
    return found


def update(path: Path, messages: dict[str | tuple[str, str], list[str]]) -> int:
    """Rewrite a catalogue with these messages, and return how many lack a translation."""
    catalogue = Catalog(path.stem, header_comment=HEADER, project="Wordsleuth", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = pofile.read_po(file)
    template = Catalog(creation_date=catalogue.creation_date)
    for message, files in messages.items():
        template.add(message, locations=[(file, 0) for file in dict.fromkeys(files)])
    catalogue.update(template, no_fuzzy_matching=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return sum(not (all(each.string) and each.string) for each in catalogue if each.id)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?", help="a language, such as sv; by default, all")
    code, folder, messages = parser.parse_args().code, SOURCE / "locales", extracted()
    folder.mkdir(exist_ok=True)
    for path in [folder / f"{code}.po"] if code else sorted(folder.glob("*.po")):
        print(f"{path.name}: {update(path, messages)} of {len(messages)} messages to translate")


if __name__ == "__main__":
    main()
