"""Which language to speak. A language has a catalogue, `locales/CODE.po`."""

import gettext
import io
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).parent / "locales"
ENGLISH = "en_GB"


@cache
def translated() -> tuple[str, ...]:
    """Return the codes of the languages that can be spoken, English first."""
    return "en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """Return a language's translations. They are compiled here, so an edit needs no build step."""
    if not (path := CATALOGUES / f"{locale}.po").exists():
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    with path.open("rb") as file:
        mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(file))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def first_spoken(wanted: Iterable[str]) -> str:
    """Return the locale to speak to someone who wants one of these, such as `de-CH` or `pt_BR`."""
    codes = (re.split(r"[-_.@]", name.strip().lower())[0] for name in wanted)
    code = next((code for code in codes if code in translated()), "en")
    return ENGLISH if code == "en" else code


def system_locales(category: str = "LC_MESSAGES") -> list[str]:
    """Return the user's locales for messages or for numbers (`LC_NUMERIC`), the preferred first."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        ask = "GetUserDefaultUILanguage" if category == "LC_MESSAGES" else "GetUserDefaultLCID"
        name = locale.windows_locale.get(getattr(ctypes.windll.kernel32, ask)(), "")
    preferred = os.environ.get("LANGUAGE", "") if category == "LC_MESSAGES" and name != "C" else ""
    return [*filter(None, preferred.split(":")), re.split(r"[.@]", name)[0]]
