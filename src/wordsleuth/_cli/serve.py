"""`wordsleuth serve`."""

import contextlib
import enum
import ipaddress
import json
import os
import socket
import sys
from dataclasses import asdict
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from wordsleuth._errors import InputError
from wordsleuth._text import quote

_OPEN_FILES = 10_240
"""The most that macOS allows."""
_WINDOWS_LOOP = "wordsleuth._web.http.windows_loop:new_loop"


class Switch(enum.StrEnum):
    """The value of an option that is on or off."""

    on = "on"
    off = "off"


def serve(
    bind: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen: 0.0.0.0 lets the network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="0 takes any free one.")
    ] = 8000,
    workers: Annotated[int, Option(min=1, max=256, metavar="N", help="Server processes.")] = 1,
    rate_limit: Annotated[Switch, Option(help="Switch it off for load tests.")] = Switch.on,
    proxy: Annotated[
        list[str] | None,
        Option(metavar="ADDRESS", help="A proxy, or network, whose forwarded headers count."),
    ] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="Where players reach the server, for links.")
    ] = None,
) -> None:
    """Run the web app.

    Example: wordsleuth serve --bind 0.0.0.0 --port 8000
    """
    import uvicorn

    from wordsleuth._store.database import Database
    from wordsleuth._web.config import CONFIG_VARIABLE, Config
    from wordsleuth._web.http.addresses import reachable

    config = Config(None, rate_limit is Switch.on, public_url and _origin(public_url), bind)
    proxies = [_network(text) for text in proxy or ()]
    port = _free(bind, port)
    database = Database()
    database.prepare()
    database.close()
    addresses = [config.public_url] if config.public_url else reachable(bind, port)
    print(f"Wordsleuth is at {' and '.join(addresses)} (Ctrl+C stops it).", flush=True)
    os.environ[CONFIG_VARIABLE] = json.dumps(asdict(config))
    _allow_many_connections()
    uvicorn.run(
        "wordsleuth._web.app:worker_app",
        factory=True,
        # A lone worker would take :: to mean IPv6 only.
        host="" if (bind, workers) == ("::", 1) else bind,
        port=port,
        workers=workers,
        loop=_WINDOWS_LOOP if (sys.platform, workers) == ("win32", 1) else "auto",
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=60,  # a busy machine must not have its workers killed
    )


def _allow_many_connections() -> None:
    """Raise the limit of open files: a browser takes up to six, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url.rstrip("/"))
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or any(parts[2:]):
        raise InputError(f"--public-url should be like https://words.example, not {quote(url)}.")
    return parts.geturl()


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text, strict=False))
    except ValueError:
        raise InputError(
            f"--proxy should be an IP address or network, not {quote(text)}."
        ) from None


def _free(bind: str, port: int) -> int:
    """Return the port, having checked that it can be listened on."""
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        with socket.create_server((bind, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except (OSError, TypeError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise InputError(f"Cannot listen on {quote(bind)}, port {port}: {reason}.") from None
