"""Applies a profile's current settings to a caller, anew for each request and call."""

import logging
from collections import defaultdict
from dataclasses import dataclass

from . import hermes
from .callers import Caller
from .denial import EVERYTHING, NOTHING, Denial, resolve_denial
from .parts import Origin
from .settings import EVERYWHERE, Settings

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Verdict:
    # The caller's own, and the parts that fit it.
    columns: tuple[str, ...]
    denial: Denial


class Policy:
    def __init__(self) -> None:
        self._settings = Settings()
        self._of_profiles: defaultdict[str, Settings] = defaultdict(Settings)

    def judge(self, caller: Caller) -> Verdict:
        try:
            config = hermes.config()
            rules = self._settings.read(config)
            columns = (*caller.columns, *rules.parts_of(caller.origin))
            limits = rules.limits_of((*columns, EVERYWHERE))
            if limits is None or caller.untraced:
                return Verdict(columns, EVERYTHING)
            if not limits:
                return Verdict(columns, NOTHING)
            return Verdict(columns, resolve_denial(limits, hermes.registered_tools(), config))
        except Exception:
            log.exception("Toolboard: cannot tell what is denied; withholding every tool")
            return Verdict(caller.columns, EVERYTHING)

    def limited(self, columns: tuple[str, ...]) -> frozenset[str]:
        """Those with limits of their own. Every job has the limits of `all` and `cron` anyway."""
        rules = self._settings.read(hermes.config())
        return frozenset(each for each in columns if each != "cron" and rules.limits_of((each,)))

    def confines(self, origin: Origin, profile: str) -> bool:
        """Whether a chat is under a lock or a part's denial, here or in the profile that serves it.

        Only the bot's profile sees a message, so it answers for the other too.
        """
        try:
            in_force = [self._settings.read(hermes.config())]
            if profile:
                in_force.append(self._of_profiles[profile].read(hermes.config_of(profile)))
            for rules in in_force:
                limits = rules.limits_of((origin.platform, EVERYWHERE))
                if limits is None or limits.locks or rules.parts_of(origin):
                    return True
        except Exception:
            log.exception("Toolboard: cannot tell this chat's limits; refusing the command")
            return True
        return False
