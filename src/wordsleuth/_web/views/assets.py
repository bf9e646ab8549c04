"""Styles and scripts, served from memory: no request names a file."""

import gzip
import hashlib
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

# Not from `mimetypes`: on Windows that reads the registry, where .js may be plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {
    path.name: path.read_bytes()
    for path in sorted((Path(__file__).parent.parent / "static").iterdir())
    if path.suffix in _TYPES
}
_COMPRESSED = {name: gzip.compress(content) for name, content in _FILES.items()}
_VERSION = hashlib.sha256(b"".join(_FILES.values())).hexdigest()[:10]

router = APIRouter()


def static(name: str) -> str:
    """Return the address of a file in static/. It changes whenever any of them does."""
    return f"/static/{_VERSION}/{name}"


@router.get("/static/{version}/{name}")
async def asset(request: Request, version: str, name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    cache = "max-age=31536000, immutable" if version == _VERSION else "no-store"
    headers, content = {"Cache-Control": cache, "Vary": "Accept-Encoding"}, _FILES[name]
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"], content = "gzip", _COMPRESSED[name]
    return Response(content, headers=headers, media_type=_TYPES[Path(name).suffix])


@router.get("/favicon.ico")
async def icon(request: Request) -> Response:
    return await asset(request, "", "icon.svg")
