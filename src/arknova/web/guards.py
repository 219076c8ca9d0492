"""What every request passes before a route sees it, and what every answer carries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arknova.tables import Limits, TableError
from arknova.tables.errors import Forbidden, TooLarge, TooSlow
from arknova.web.addresses import Site

log = logging.getLogger("arknova.web")

COOKIE = "arknova_visitor"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
UPLOAD_PATHS = ("/import", "/position")

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # With "no-referrer", browsers would send our own forms with "Origin: null".
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


@dataclass
class Guards:
    """ASGI middleware. `refusal` and `crash` word the answers."""

    app: ASGIApp
    site: Site
    limits: Limits
    refusal: Callable[..., Response]
    crash: Callable[[Request], Awaitable[Response]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        request, started = Request(scope, receive), False
        scope["state"] = state = dict(scope.get("state", ()))

        async def guarded_send(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = [*message.get("headers", ()), *HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                for name, value in state.get("cookies", {}).items():
                    headers.append((b"set-cookie", _cookie(name, value, scope["scheme"])))
                message = {**message, "headers": headers}
            await send(message)

        try:
            if not self.site.answers_to(request.headers.get("host", "")):
                # Not as a page: its style sheets would be refused too.
                answer = self.refusal(request, Forbidden("foreign_host"), plain=True)
                return await answer(scope, receive, guarded_send)
            if scope["method"] not in ("GET", "HEAD"):
                self._require_own_site(request.headers)
                receive = await self._whole_body(request)
            return await self.app(scope, receive, guarded_send)
        except ClientDisconnect:
            return None
        except TableError as error:
            answer = self.refusal(request, error)
        except Exception:
            if started:
                raise
            log.exception("%s %r failed", scope["method"], scope["path"])
            answer = await self.crash(request)
        return await answer(scope, receive, guarded_send)

    def _require_own_site(self, headers: Headers) -> None:
        """Browsers say where a request comes from. Programs say nothing, and send no cookie."""
        if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            raise Forbidden("foreign_site")
        host = headers["host"]
        own = (None, f"http://{host}", f"https://{host}", self.site.public_url)
        if headers.get("origin") not in own:
            raise Forbidden("foreign_site")

    async def _whole_body(self, request: Request) -> Receive:
        is_upload = request.scope["path"].endswith(UPLOAD_PATHS)
        limit = self.limits.file_bytes if is_upload else self.limits.body_bytes
        too_large = TooLarge("too_large", kilobytes=limit // 1024)
        declared = request.headers.get("content-length", "")
        if declared.isdecimal() and (len(declared) > 12 or int(declared) > limit):
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(self.limits.body_seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large
        except TimeoutError:
            raise TooSlow("too_slow", seconds=round(self.limits.body_seconds)) from None
        waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive() -> Message:
            return waiting.pop() if waiting else await request.receive()

        return receive


def set_cookie(request: Request, name: str, secret: str) -> None:
    """Have the answer, whatever it is, set a cookie that no script can read. "" removes it."""
    request.scope["state"].setdefault("cookies", {})[name] = secret


def _cookie(name: str, secret: str, scheme: str) -> bytes:
    secure = "; Secure" if scheme == "https" else ""
    life = f"Max-Age={COOKIE_SECONDS if secret else 0}"
    return f"{name}={secret}; {life}; Path=/; HttpOnly; SameSite=Lax{secure}".encode()
