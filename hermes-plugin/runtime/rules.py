"""One reading of the plugin's settings: which limits fit a caller, and who is a guest."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property, lru_cache, reduce
from operator import and_

from .limits import NO_LIMITS, Limits
from .names import Names
from .parts import Origin, fitting, is_direct_message, known_person

EVERYWHERE = "all"
REMEMBERED_CALLERS = 512


class Standing(Enum):
    """What a caller is to the agent."""

    # An owner in a direct message, or whoever sits at this machine.
    OWNER = "owner"
    # Someone who comes from outside and is under a lock, or under any limit of a part.
    GUEST = "guest"
    OTHER = "other"


class Rules:
    """It remembers its answers, as most callers come again."""

    def __init__(
        self,
        limits: Mapping[str, Limits | None],
        owners: Mapping[str, Names],
        people: Mapping[str, Names],
    ) -> None:
        """`limits` has each column's own, or None where they cannot be read.

        `owners` goes by platform, and `people` by the key of each list, such as
        `telegram/people/family`.
        """
        self._limits = limits
        self._owners = owners
        self._people = people
        self._parts = sorted(
            column for column, own in limits.items() if "/" in column and own != NO_LIMITS
        )
        self.limits_of = lru_cache(REMEMBERED_CALLERS)(self._limits_of)
        self.parts_of = lru_cache(REMEMBERED_CALLERS)(self._parts_of)

    @cached_property
    def has_limits(self) -> bool:
        """Whether anybody would get more without the plugin. An empty denial is no limit."""
        return bool(self._people) or any(own != NO_LIMITS for own in self._limits.values())

    def own_limits(self, column: str) -> Limits | None:
        return self._limits.get(column, NO_LIMITS)

    def owners_of(self, platform: str, sole_person: str = "") -> Names:
        """`sole_person` is the one person in the platform's allow-list, if it has just one."""
        named = self._owners.get(platform) or frozenset(filter(None, [sole_person]))
        return frozenset(user for user in named if not self._lists_of(platform, user))

    def standing_of(self, origin: Origin, sole_person: str = "") -> Standing:
        if not origin.is_remote:
            return Standing.OWNER if origin.is_at_this_machine else Standing.OTHER
        is_owner = origin.user in self.owners_of(origin.platform, sole_person)
        if is_owner and is_direct_message(origin):
            return Standing.OWNER
        limits = self.limits_of((origin.platform, EVERYWHERE))
        is_guest = limits is None or limits.locks or self.parts_of(origin)
        return Standing.GUEST if is_guest else Standing.OTHER

    def _lists_of(self, platform: str, user: str) -> list[str]:
        """The lists that hold this person. Someone who is not known could be in any."""
        return [
            key
            for key, members in self._people.items()
            if key.startswith(f"{platform}/") and (not user or user in members)
        ]

    def _parts_of(self, origin: Origin | None) -> tuple[str, ...]:
        """The parts that fit and have a limit, and the caller's list of people."""
        if origin is None:
            return ()
        person = known_person(origin)
        lists = self._lists_of(origin.platform, person)
        if lists:
            # A list with no lock of its own has the limits of everyone else, so that naming
            # someone gives them nothing.
            counts_as_other = not person or not all(map(self._has_lock, lists))
        else:
            counts_as_other = person not in self._owners.get(origin.platform, ())
        return tuple(sorted([*fitting(self._parts, origin, counts_as_other), *lists]))

    def _has_lock(self, column: str) -> bool:
        own = self.own_limits(column)
        return own is not None and bool(own.locks)

    def _limits_of(self, columns: tuple[str, ...]) -> Limits | None:
        """All the limits of these columns together, or None if some cannot be read."""
        own = [self.own_limits(column) for column in columns]
        readable = [each for each in own if each is not None]
        return reduce(and_, readable, NO_LIMITS) if len(readable) == len(own) else None
