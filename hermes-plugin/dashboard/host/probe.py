"""One GET to a configured endpoint."""

import base64
import contextlib
import http.client
import os
import re
import socket
import ssl
import threading
from pathlib import Path
from typing import Literal
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from pydantic import BaseModel, Field

from .addresses import PORTS, address_of
from .environment import Environment
from .messages import Json
from .peek import as_record, parse_json
from .place import Place

_MAX_BODY_BYTES = 64 * 1024
# Anything else that a server calls itself is dropped: it could repeat a token.
_PRODUCT = re.compile(r"[A-Za-z]{1,24}/\d{1,4}(\.\d{1,5}){0,3}")
_LOOPBACK = re.compile(r"localhost|127(\.\d{1,3}){3}|::1")


class Probe(BaseModel):
    endpoint: Literal["homeassistant", "cdp"]
    cdp_url: str | None = Field(None, alias="cdpUrl")
    origin: str
    timeout_ms: int = Field(alias="timeoutMs", gt=0, le=10_000)


def probe(place: Place, asked: Probe) -> Json:
    """An error's text can hold the URL, so only its kind is passed on."""
    environment = Environment(place)
    address = address_of(asked.endpoint, environment, asked.cdp_url)
    if address is None or address.url is None or address.origin != asked.origin:
        return {"kind": "moved"}
    try:
        path = _test_path(asked.endpoint, address.url)
        is_cdp = asked.endpoint == "cdp"
        # Hermes' client for Home Assistant takes no proxy.
        proxy = _proxy_for(address.url, environment) if is_cdp else None
        context = _trusting(environment, is_cdp) if _is_secure(address.url) else None
        seconds = asked.timeout_ms / 1000
        status, body = _get(address.url, path, address.token, seconds, proxy, context)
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


def _is_secure(url: SplitResult) -> bool:
    return PORTS[url.scheme] == PORTS["https"]


def _proxy_for(url: SplitResult, environment: Environment) -> SplitResult | None:
    """This machine is probed unasked, so never through another."""

    def value_of(kind: str) -> str:
        lower = environment.get(f"{kind}_proxy")
        return (environment.get(f"{kind.upper()}_PROXY") if lower is None else lower) or ""

    named = value_of("https" if _is_secure(url) else "http") or value_of("all")
    if not named or proxy_bypass_environment(url.netloc.rpartition("@")[2], {"no": value_of("no")}):
        return None
    proxy = urlsplit(named if "://" in named else f"http://{named}")
    is_here, proxy_is_here = (_LOOPBACK.fullmatch(each.hostname or "") for each in (url, proxy))
    return None if is_here and not proxy_is_here else proxy


def _trusting(environment: Environment, is_cdp: bool) -> ssl.SSLContext:
    """The system's certificates, and those that the variables name."""
    context = ssl.create_default_context()
    names = ["SSL_CERT_FILE", *(["REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"] if is_cdp else [])]
    folders = filter(None, environment.trimmed("SSL_CERT_DIR").split(os.pathsep))
    found = [str(file) for folder in folders for file in Path(folder).glob("*")]
    for file in [*filter(None, map(environment.get, names)), *found]:
        with contextlib.suppress(OSError):
            context.load_verify_locations(file)
    return context


def _authorization(url: SplitResult, token: str, header: str = "Authorization") -> dict[str, str]:
    if token:
        return {header: f"Bearer {token}"}
    login = unquote(f"{url.username}:{url.password or ''}").encode()
    return {header: f"Basic {base64.b64encode(login).decode()}"} if url.username else {}


def _get(
    url: SplitResult,
    path: str,
    token: str,
    seconds: float,
    proxy: SplitResult | None,
    context: ssl.SSLContext | None,
) -> tuple[int, bytes]:
    """This client follows no redirect."""
    if proxy and proxy.scheme != "http":
        raise ValueError("Only a plain HTTP proxy can be used.")
    first = proxy or url
    host, port = first.hostname or "", first.port or PORTS[first.scheme]
    connection = (
        http.client.HTTPSConnection(host, port, timeout=seconds, context=context)
        if context
        else http.client.HTTPConnection(host, port, timeout=seconds)
    )
    headers = _authorization(url, token)
    if proxy:
        login = _authorization(proxy, "", "Proxy-Authorization")
        if context:
            connection.set_tunnel(url.hostname or "", url.port or PORTS[url.scheme], login)
        else:
            server = url.netloc.rpartition("@")[2]
            path, headers = f"http://{server}{path}", headers | login
    with contextlib.closing(connection):
        connection.request("GET", path, headers=headers)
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
