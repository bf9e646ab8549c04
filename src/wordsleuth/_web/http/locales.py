"""The language in which a request is answered."""

import re

from fastapi import Request

from wordsleuth._locales import ENGLISH, first_spoken

FOR_PROGRAMS = ("/api/", "/healthz", "/openapi.json")
"""The paths that answer in JSON, and always in English."""
_WISH = re.compile(r"([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def locale_of(request: Request) -> str:
    """Return the language that the visitor has chosen, or else the one that her browser prefers."""
    if request.scope["path"].startswith(FOR_PROGRAMS):
        return ENGLISH
    wishes = _WISH.findall(request.headers.get("accept-language", "")[:500])
    ranked = sorted(((float(q or 1), name) for name, q in wishes), key=lambda wish: -wish[0])
    return first_spoken([request.cookies.get("speech", ""), *(name for q, name in ranked if q)])
