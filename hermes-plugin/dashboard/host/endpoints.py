"""The configured endpoints, and one GET to each. The panel never sees an address's secrets."""

import base64
import contextlib
import http.client
import re
import socket
import ssl
import threading
from dataclasses import dataclass
from typing import Literal
from urllib.parse import SplitResult, unquote, urlsplit

from pydantic import BaseModel, Field

from .environment import Environment
from .messages import Json
from .peek import as_record, parse_json
from .place import Place

ENDPOINTS = ("homeassistant", "cdp")

_PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443}
_MAX_BODY_BYTES = 64 * 1024
# Anything else that a server calls itself is dropped: it could repeat a token.
_PRODUCT = re.compile(r"[A-Za-z]{1,24}/\d{1,4}(\.\d{1,5}){0,3}")
# With a `/`, `?` or `#` in its password, `user:password@host` would parse as the host `user`.
_CUT_PASSWORD = re.compile(r"[^:]+://[^/?#]*:[^/?#]*[/?#][^@=]*@")


class Probe(BaseModel):
    endpoint: Literal["homeassistant", "cdp"]
    cdp_url: str | None = Field(None, alias="cdpUrl")
    origin: str
    timeout_ms: int = Field(alias="timeoutMs", gt=0, le=10_000)


@dataclass(frozen=True)
class Address:
    url: SplitResult | None
    stamp: str
    token: str = ""

    @property
    def origin(self) -> str | None:
        if self.url is None:
            return None
        scheme, host, port = self.url.scheme, self.url.hostname or "", self.url.port
        origin = f"{scheme}://[{host}]" if ":" in host else f"{scheme}://{host}"
        return origin if port in (None, _PORTS[scheme]) else f"{origin}:{port}"


def address_of(endpoint: str, environment: Environment, cdp_url: str | None) -> Address | None:
    if endpoint == "homeassistant":
        text, token = environment.trimmed("HASS_URL"), environment.trimmed("HASS_TOKEN")
        url = _parse(text, "http", "https")
        return Address(url, environment.stamp, token) if text and token else None
    variable = environment.trimmed("BROWSER_CDP_URL")
    text = variable or cdp_url or ""
    return Address(_parse(text, *_PORTS), environment.stamp if variable else "") if text else None


def _parse(text: str, *schemes: str) -> SplitResult | None:
    try:
        url = urlsplit(text)
        is_usable = url.scheme in schemes and url.hostname and url.port != 0
    except ValueError:
        return None
    return url if is_usable and not _CUT_PASSWORD.match(text) else None


def probe(place: Place, asked: Probe) -> Json:
    """An error's text can hold the URL, so only its kind is passed on."""
    address = address_of(asked.endpoint, Environment(place), asked.cdp_url)
    if address is None or address.url is None or address.origin != asked.origin:
        return {"kind": "moved"}
    try:
        path = _test_path(asked.endpoint, address.url)
        status, body = _get(address.url, path, address.token, asked.timeout_ms / 1000)
    except TimeoutError:
        return {"kind": "timed-out"}
    except ssl.SSLError:
        return {"kind": "untrusted"}
    except (OSError, ValueError, http.client.HTTPException):
        return {"kind": "unreachable"}
    return _judge(asked.endpoint, address.url, status, as_record(parse_json(body)))


def _is_socket(url: SplitResult) -> bool:
    """Hermes connects to such an address as it is, without asking for the version first."""
    has_more = url.path not in ("", "/") or bool(url.query)
    return "/devtools/browser/" in url.path or (url.scheme.startswith("ws") and has_more)


def _test_path(endpoint: str, url: SplitResult) -> str:
    base = "" if _is_socket(url) else url.path.rstrip("/")
    version = re.sub(r"(?i)/json/version$", "", base) + "/json/version"
    path = f"{base}/api/" if endpoint == "homeassistant" else version
    return f"{path}?{url.query}" if url.query else path


def _authorization(url: SplitResult, token: str) -> dict[str, str]:
    if token:
        return {"Authorization": f"Bearer {token}"}
    login = unquote(f"{url.username}:{url.password or ''}").encode()
    return {"Authorization": f"Basic {base64.b64encode(login).decode()}"} if url.username else {}


def _get(url: SplitResult, path: str, token: str, seconds: float) -> tuple[int, bytes]:
    """This client follows no redirect and uses no proxy."""
    is_secure = _PORTS[url.scheme] == _PORTS["https"]
    connect = http.client.HTTPSConnection if is_secure else http.client.HTTPConnection
    connection = connect(url.hostname or "", url.port or _PORTS[url.scheme], timeout=seconds)
    with contextlib.closing(connection):
        connection.request("GET", path, headers=_authorization(url, token))
        # The socket's own timeout starts again with each byte.
        expired = threading.Event()
        deadline = threading.Timer(seconds, _cut_off, [connection.sock, expired])
        deadline.start()
        try:
            with connection.getresponse() as reply:
                return reply.status, reply.read(_MAX_BODY_BYTES) if reply.status == 200 else b""
        finally:
            deadline.cancel()
            if expired.is_set():
                raise TimeoutError


def _cut_off(connection: socket.socket, expired: threading.Event) -> None:
    expired.set()
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def _judge(endpoint: str, url: SplitResult, status: int, body: Json) -> Json:
    if status in (401, 403):
        return {"kind": "rejected", "status": status}
    if 300 <= status < 400:
        return {"kind": "redirected", "status": status}
    if endpoint == "homeassistant":
        answers = body.get("message")
    else:
        product = body.get("Browser")
        if isinstance(product, str) and _PRODUCT.fullmatch(product):
            return {"kind": "answers", "product": product}
        answers = product or body.get("webSocketDebuggerUrl")
    if answers:
        return {"kind": "answers"}
    is_open = endpoint == "cdp" and _is_socket(url)
    return {"kind": "inconclusive" if is_open else "unexpected", "status": status}
