"""Finding the messages as a translator's tools do, and the text that is not one of them."""

import gettext
import re
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_dir

import wordsleuth

SOURCE = Path(wordsleuth.__file__).parent
KEYWORDS = {"say": (1,), "Message": (1,), "say_n": (1, 2), "Plural": (1, 2)}


@cache
def extracted():
    """Return each message, a text or a pair of singular and plural, with where it is written."""
    methods = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
    options = {"**.html": {"silent": "false"}}
    found = {}
    # Left to itself, Babel passes over folders whose names start with an underscore.
    entries = extract_from_dir(SOURCE, methods, options, KEYWORDS, directory_filter=bool)
    for path, line, message, *_ in entries:
        found.setdefault(message, []).append(f"{path}:{line}")
    return found


class Pseudo(gettext.NullTranslations):
    """Puts ⟦ ⟧ round each message that a translator would be given."""

    def gettext(self, message):
        return f"⟦{message}⟧" if message in extracted() else message

    def ngettext(self, singular, plural, n):
        text = singular if n == 1 else plural
        return f"⟦{text}⟧" if (singular, plural) in extracted() else text


def untranslated(text, *allowed):
    """Return the words of `text` that stand outside ⟦ ⟧, less single letters and the `allowed`."""
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    known = " ".join(["wordsleuth", *allowed]).lower().split()
    return [word for word in re.findall(r"[^\W\d_]{2,}", text) if word.lower() not in known]
