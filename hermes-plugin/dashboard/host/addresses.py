"""The configured endpoints' addresses. The panel sees only their origins."""

import re
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

from .environment import Environment

ENDPOINTS = ("homeassistant", "cdp")
PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443}

# A login with a `/`, `?` or `#` in it, whose start would be taken for the host, and shown.
_CUT_LOGIN = re.compile(r"[^:]+://(?:[^/?#]*:[^/?#]*|[^/?#.]*)[/?#][^@=]*@")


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
        return origin if port in (None, PORTS[scheme]) else f"{origin}:{port}"


def address_of(endpoint: str, environment: Environment, cdp_url: str | None) -> Address | None:
    if endpoint == "homeassistant":
        text, token = environment.trimmed("HASS_URL"), environment.trimmed("HASS_TOKEN")
        url = _parse(text, "http", "https")
        return Address(url, environment.stamp, token) if text and token else None
    variable = environment.trimmed("BROWSER_CDP_URL")
    text = variable or cdp_url or ""
    return Address(_parse(text, *PORTS), environment.stamp if variable else "") if text else None


def _parse(text: str, *schemes: str) -> SplitResult | None:
    try:
        url = urlsplit(text)
        is_usable = url.scheme in schemes and url.hostname and url.port != 0
    except ValueError:
        return None
    return url if is_usable and not _CUT_LOGIN.match(text) else None
