"""An address that other people's devices can reach, and its QR code."""

import ipaddress
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from wordsleuth._web.http.addresses import EVERY_NETWORK, reachable
from wordsleuth._web.http.visit import Visitor


class Reach(NamedTuple):
    """Where others find this server."""

    origin: str
    others: tuple[str, ...] = ()
    """Its addresses on this machine's other networks."""
    obstacle: str = ""
    """Why no other device can reach it: `loopback` or `offline`."""
    port: int = 0

    def qr_code(self, path: str) -> Markup:
        """Return the QR code of a page as SVG."""
        return _qr_code(self.origin + path)


def reach(visit: Visitor) -> Reach:
    """Return where to send others. Someone at the server's own keyboard says just `localhost`."""
    own, bind = visit.address(""), visit.config.bind
    if visit.config.public_url or not _is_local(own):
        return Reach(own)
    port = (visit.request.scope.get("server") or ("", 80))[1]
    if shared := [origin for origin in reachable(bind, port) if not _is_local(origin)]:
        return Reach(shared[0], tuple(shared[1:]))
    return Reach(own, obstacle="offline" if bind in EVERY_NETWORK else "loopback", port=port)


def _is_local(origin: str) -> bool:
    try:
        if (host := urlsplit(origin).hostname or "").rpartition(".")[2] == "localhost":
            return True
        return (address := ipaddress.ip_address(host)).is_loopback or address.is_unspecified
    except ValueError:
        return False


@lru_cache(maxsize=128)
def _qr_code(address: str) -> Markup:
    # Always dark on white with its quiet border: some cameras read nothing else.
    code = segno.make(address[:500], micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
