"""Finding the messages as a translator's tools do, and the text that is not one of them."""

import gettext
import re
import runpy
from functools import cache
from pathlib import Path

TOOL = runpy.run_path(str(Path(__file__).parent.parent / "tools" / "translations.py"))
SOURCE, KEYWORDS, extracted = TOOL["SOURCE"], TOOL["KEYWORDS"], cache(TOOL["extracted"])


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
