"""Applies a profile's current settings to a caller, anew for each request, call and message."""

import logging
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from . import hermes
from .callers import Caller
from .denial import EVERYTHING, NOTHING, Denial, resolve_denial
from .jobs import Maker
from .limits import Limits, Listed
from .own_files import OwnFiles
from .parts import Origin, is_direct_message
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
        return self._settings_of(profile).read(_config_of(profile))

    def _settings_of(self, profile: str) -> Settings:
        return self._of_profiles[profile] if profile else self.settings

    def judge(self, caller: Caller, profile: str = "") -> Verdict:
        """Never raises, since Hermes carries on unfiltered when a plugin's callback does."""
        try:
            config = _config_of(profile)
            return self._judge(caller, self._settings_of(profile).read(config), config)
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
        denial = _denial_of(limits, config)
        approval = NOTHING if is_own_chat else _approval_of(limits.approval)
        return Verdict(
            caller, columns, standing, self.own_files, denial, approval, limits, rules, config
        )


def standing_of(rules: Rules, origin: Origin | None) -> Standing:
    if origin is None:
        return Standing.OTHER
    # Only in a direct message does it matter who the owners are.
    is_direct = is_direct_message(origin)
    return rules.standing_of(origin, hermes.sole_person(origin.platform) if is_direct else "")


def _config_of(profile: str) -> Mapping[str, Any]:
    return hermes.config_of(profile) if profile else hermes.config()


def _denial_of(limits: Limits, config: Mapping[str, Any]) -> Denial:
    if not limits.denied and not limits.locks:
        return NOTHING
    return resolve_denial(limits, hermes.registered_tools(), config)


def _approval_of(listed: Listed) -> Denial:
    """A tool needs approval under the same names by which it would be denied."""
    if not listed:
        return NOTHING
    return resolve_denial(Limits(denied=listed), hermes.registered_tools() if listed.rows else {})


def _columns_of_maker(rules: Rules, maker: Maker, is_guest: bool) -> tuple[str, ...]:
    """A job has the limits of the person who made it, as they are now.

    A job that we have no note of may be older than every limit, so only a guest's is limited.
    """
    parts = rules.parts_of(maker.origin)
    if is_guest:
        return (maker.origin.platform, *parts)
    return parts if maker.is_noted else ()
