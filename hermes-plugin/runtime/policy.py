"""Applies a profile's current settings to a caller, anew for each request, call and message."""

import logging
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from . import hermes
from .callers import Caller
from .denial import EVERYTHING, NOTHING, Denial, resolve_denial
from .jobs import Maker
from .limits import NO_LIMITS, Limits
from .own_files import OwnFiles
from .parts import Origin
from .rules import EVERYWHERE, Rules, Standing
from .settings import Settings
from .verdict import Verdict

log = logging.getLogger(__name__)


class Policy:
    def __init__(self) -> None:
        self.settings = Settings()
        self.own_files = OwnFiles()
        self._of_profiles: defaultdict[str, Settings] = defaultdict(Settings)

    def rules(self, profile: str = "") -> Rules:
        """The current ones of this profile, or of another that the same gateway serves."""
        settings = self._of_profiles[profile] if profile else self.settings
        return settings.read(_config_of(profile))

    def judge(self, caller: Caller, profile: str = "") -> Verdict:
        """Never raises, since Hermes carries on unfiltered when a plugin's callback does."""
        try:
            return self._judge(caller, self.rules(profile), _config_of(profile))
        except Exception:
            log.exception("Toolboard: cannot tell what is denied; withholding every tool")
            standing = Standing.GUEST if caller.could_be_guest else Standing.OTHER
            return Verdict(caller, caller.columns, standing, self.own_files, EVERYTHING)

    def _judge(self, caller: Caller, rules: Rules, config: Mapping[str, Any]) -> Verdict:
        standing = standing_of(rules, caller.origin)
        columns = (*caller.columns, *rules.parts_of(caller.origin))
        for maker in caller.makers:
            is_guest = standing_of(rules, maker.origin) is Standing.GUEST
            standing = Standing.GUEST if is_guest else standing
            columns += _columns_of_maker(rules, maker, is_guest)
        limits = rules.limits_of((*columns, EVERYWHERE))
        if caller.untraced:
            return Verdict(caller, columns, Standing.GUEST, self.own_files, EVERYTHING, rules=rules)
        if limits is None:
            return Verdict(caller, columns, standing, self.own_files, EVERYTHING, rules=rules)
        is_own_chat = standing is Standing.OWNER and caller.origin and caller.origin.is_remote
        asked = NO_LIMITS if is_own_chat else Limits(denied=limits.approval)
        denial, approval = _denial_of(limits, config), _denial_of(asked, config)
        return Verdict(caller, columns, standing, self.own_files, denial, approval, limits, rules)


def standing_of(rules: Rules, origin: Origin | None) -> Standing:
    if origin is None:
        return Standing.OTHER
    return rules.standing_of(origin, hermes.sole_person(origin.platform))


def _config_of(profile: str) -> Mapping[str, Any]:
    return hermes.config_of(profile) if profile else hermes.config()


def _denial_of(limits: Limits, config: Mapping[str, Any]) -> Denial:
    if not limits.denied and not limits.locks:
        return NOTHING
    return resolve_denial(limits, hermes.registered_tools(), config)


def _columns_of_maker(rules: Rules, maker: Maker, is_guest: bool) -> tuple[str, ...]:
    """A job has the limits of the person who made it, as they are now.

    A job that we have no note of may be older than every limit, so only a guest's is limited.
    """
    parts = rules.parts_of(maker.origin)
    if is_guest:
        return (maker.origin.platform, *parts)
    return parts if maker.is_noted else ()
