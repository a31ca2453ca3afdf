"""One GET to a configured endpoint."""

import base64
import contextlib
import http.client
import re
import socket
import ssl
import threading
from typing import Literal
from urllib.parse import SplitResult, unquote

from pydantic import BaseModel, Field

from .addresses import PORTS, address_of
from .environment import Environment
from .messages import Json
from .peek import as_record, parse_json
from .place import Place

_MAX_BODY_BYTES = 64 * 1024
# Anything else that a server calls itself is dropped: it could repeat a token.
_PRODUCT = re.compile(r"[A-Za-z]{1,24}/\d{1,4}(\.\d{1,5}){0,3}")


class Probe(BaseModel):
    endpoint: Literal["homeassistant", "cdp"]
    cdp_url: str | None = Field(None, alias="cdpUrl")
    origin: str
    timeout_ms: int = Field(alias="timeoutMs", gt=0, le=10_000)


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
    is_secure = PORTS[url.scheme] == PORTS["https"]
    connect = http.client.HTTPSConnection if is_secure else http.client.HTTPConnection
    connection = connect(url.hostname or "", url.port or PORTS[url.scheme], timeout=seconds)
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
