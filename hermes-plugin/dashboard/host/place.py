"""Which home a request is about."""

import hashlib
import re
import socket
from dataclasses import dataclass
from pathlib import Path

from . import hermes
from .peek import peek_entries

DEFAULT_PROFILE = "default"
_PROFILE_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


@dataclass(frozen=True)
class Place:
    home: Path

    @property
    def root(self) -> Path:
        """The default profile's home."""
        return self.home.parent.parent if self.home.parent.name == "profiles" else self.home

    @property
    def profile(self) -> str:
        return DEFAULT_PROFILE if self.home == self.root else self.home.name

    @property
    def config(self) -> Path:
        return self.home / "config.yaml"

    def profiles(self) -> list["Place"]:
        """The default one first."""
        named = [
            Place(home)
            for home in peek_entries(self.root / "profiles")
            if home.name != DEFAULT_PROFILE and _PROFILE_NAME.fullmatch(home.name) and home.is_dir()
        ]
        return [Place(self.root), *named]


def locate(profile: str) -> Place | None:
    """One backend can serve every profile, and Hermes 0.20 leaves `?profile=` to each plugin."""
    own = Place(hermes.launch_home())
    name = profile.strip().lower()
    if name in ("", "current"):
        return own
    if name == DEFAULT_PROFILE:
        return Place(own.root)
    home = own.root / "profiles" / name
    return Place(home) if _PROFILE_NAME.fullmatch(name) and home.is_dir() else None


def machine() -> str:
    """Tells two connections apart whose configs have the same path."""
    return hashlib.sha256(socket.gethostname().encode()).hexdigest()[:16]
