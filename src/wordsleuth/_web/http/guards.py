"""What every request passes through: who asks, from which site, how often and how much."""

import hashlib
import re
import secrets
from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar
from urllib.parse import urlsplit

from fastapi import HTTPException, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from wordsleuth._text import Message, say, speaking
from wordsleuth._web.config import BODY_LIMIT, DAY, Config
from wordsleuth._web.http.locales import locale_of
from wordsleuth._web.http.problems import problem
from wordsleuth._web.http.rates import ADDRESS_RATE, PLAYER_RATE, RateLimit

COOKIE = "wordsleuth"
COOKIE_AGE = 400 * DAY
"""The longest that browsers allow. Each visit to the first page renews it."""

_TOKEN = re.compile(rf"(?:^|;)\s*{COOKIE}=([\w-]{{43}})\s*(?:;|$)", re.ASCII)
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    b"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_PLAYER_TOO_OFTEN = Message("Too many requests: the limit is {rate} a second for each player.")
_ADDRESS_TOO_OFTEN = Message("Too many requests: the limit is {rate} a second for each address.")
_Endpoint = TypeVar("_Endpoint", bound=Callable[..., object])


def body_limit(size: int) -> Callable[[_Endpoint], _Endpoint]:
    """Let a route take a body of `size` bytes. It goes just below the route's decorator."""

    def mark(endpoint: _Endpoint) -> _Endpoint:
        vars(endpoint)["body_limit"] = size
        return endpoint

    return mark


def player_of(token: str) -> str:
    """Return the player of a cookie: its hash, so that the database gives away no one's cookie."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Guards:
    """Middleware that refuses what it must, names the player and adds the security headers."""

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self.app, self.config = app, config
        self._players, self._addresses = RateLimit(PLAYER_RATE), RateLimit(ADDRESS_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["method"] == "HEAD":  # the server leaves out the body
            scope = {**scope, "method": "GET"}
        if scope["path"].startswith("/static/"):
            return await self.app(scope, receive, _adding(send, _HEADERS))
        with speaking(locale_of(request := Request(scope))):
            return await self._answer(request, receive, send)

    async def _answer(self, request: Request, receive: Receive, send: Send) -> None:
        scope = request.scope
        # Back must be able to show the reply to an upload, which cannot be asked for again.
        is_upload = request.headers.get("content-type", "").startswith("multipart/")
        caching = b"private, no-cache" if is_upload else b"no-store"
        headers = [*_HEADERS, (b"cache-control", caching)]
        found = _TOKEN.search(request.headers.get("cookie", ""))
        token = found[1] if found else secrets.token_urlsafe(32)
        scope["player"], scope["is_new"] = player_of(token), not found
        if refusal := self._cross_site(request) or self._too_often(request):
            # No cookie here: another site's post comes without the player's, and would replace it.
            response = problem(request, refusal.status_code, refusal.detail, refusal.headers)
            return await response(scope, receive, _adding(send, headers))
        if not found or scope["path"] == "/":
            secure = "; Secure" if scope["scheme"] == "https" else ""
            cookie = f"{COOKIE}={token}; Max-Age={COOKIE_AGE}; Path=/; HttpOnly; SameSite=Lax"
            headers.append((b"set-cookie", (cookie + secure).encode()))
        return await self.app(scope, _limited(request, receive), _adding(send, headers))

    def _cross_site(self, request: Request) -> HTTPException | None:
        if request.method in ("GET", "OPTIONS"):
            return None
        # Browsers send Sec-Fetch-Site over TLS alone, and Origin always. Programs send neither.
        if site := request.headers.get("sec-fetch-site"):
            is_own = site in ("same-origin", "none")
        else:
            origin = request.headers.get("origin")
            own = request.headers.get("host"), urlsplit(self.config.public_url or "").netloc or None
            is_own = origin is None or origin.partition("://")[2] in own
        return None if is_own else HTTPException(403, say("Another site cannot play for you."))

    def _too_often(self, request: Request) -> HTTPException | None:
        if not self.config.rate_limit:
            return None
        # The player comes first, so that one who floods does not use up the school's share.
        if not request.scope["is_new"] and not self._players.allows(request.scope["player"]):
            message, limit = _PLAYER_TOO_OFTEN, self._players
        elif not self._addresses.allows(request.client.host if request.client else ""):
            message, limit = _ADDRESS_TOO_OFTEN, self._addresses
        else:
            return None
        return HTTPException(429, say(message, rate=limit.rate.per_second), {"Retry-After": "1"})


def _adding(send: Send, headers: list[tuple[bytes, bytes]]) -> Send:
    async def sending(message: MutableMapping[str, Any]) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        await send(message)

    return sending


def _limited(request: Request, receive: Receive) -> Receive:
    """Return `receive` under the route's body limit, which is known once the body is asked for."""
    size = 0

    async def receiving() -> MutableMapping[str, Any]:
        nonlocal size
        limit = getattr(request.scope.get("endpoint"), "body_limit", BODY_LIMIT)
        declared = request.headers.get("content-length", "")
        if not declared.isdecimal() or int(declared) <= limit:
            message = await receive()
            size += len(message.get("body", b""))
            if size <= limit:
                return message
        shown = f"{limit // 1_000_000} MB" if limit >= 1_000_000 else f"{limit // 1024} KB"
        raise HTTPException(413, say("What was sent is over the limit of {size}.", size=shown))

    return receiving
