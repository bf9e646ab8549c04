"""An address that other people's devices can reach, and its QR code."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache

import segno
from markupsafe import Markup

from wordsleuth._web.http.addresses import reachable
from wordsleuth._web.http.visit import Visitor


@dataclass(frozen=True)
class Reach:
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
    host = own.partition("://")[2]
    if visit.config.public_url or not _is_local(host):
        return Reach(own)
    port = (visit.request.scope.get("server") or ("", 80))[1]
    shared = [a for a in reachable(bind, port) if not _is_local(a.partition("://")[2])]
    if shared:
        return Reach(shared[0], tuple(shared[1:]))
    return Reach(
        own, obstacle="offline" if bind in ("0.0.0.0", "::", "") else "loopback", port=port
    )


def _is_local(host_and_port: str) -> bool:
    is_bracketed = host_and_port.startswith("[")
    host = host_and_port[1:].partition("]")[0] if is_bracketed else host_and_port.partition(":")[0]
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower().rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


@lru_cache(maxsize=128)
def _qr_code(address: str) -> Markup:
    # Always dark on white with its quiet border: some cameras read nothing else.
    code = segno.make(address[:500], micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
