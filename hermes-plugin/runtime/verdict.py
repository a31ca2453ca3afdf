"""What one caller may do, at the moment of one request, call or message."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from . import hermes
from .callers import Caller
from .denial import NOTHING, Denial, resolve_denial
from .files import FileAccess
from .guest_table import READ_FILE, WRITE_FILE
from .limits import NO_LIMITS, Limits
from .own_files import OwnFiles
from .rules import EVERYWHERE, Rules, Standing

# The kinds of part, from the one that says most about a caller to the one that says least.
_MOST_TELLING = ("people", "job", "route", "chat", "others", "groups")


class Cause(NamedTuple):
    """The limit that decided. Its kind is `guest` where no setting of its own says so."""

    kind: str
    column: str


class RefusedError(Exception):
    """Its message tells the model, or the person, why."""

    def __init__(self, message: str, cause: Cause) -> None:
        super().__init__(message)
        self.cause = cause


@dataclass(frozen=True, eq=False)
class Verdict:
    caller: Caller
    # The caller's own columns, and the parts that fit it.
    columns: tuple[str, ...]
    standing: Standing
    own_files: OwnFiles
    denial: Denial
    # It covers the tools whose calls need an owner's approval.
    approval: Denial = NOTHING
    limits: Limits = NO_LIMITS
    rules: Rules | None = None
    # Hermes' config as it was read for this verdict, since each reading takes time.
    config: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_guest(self) -> bool:
        return self.standing is Standing.GUEST

    @property
    def is_confined(self) -> bool:
        """Whether the caller is under a lock or a part's limit, as an owner can be too."""
        return self.denial.locked or any("/" in column for column in self.columns)

    def owners_of(self, platform: str) -> frozenset[str]:
        if self.rules is None:
            return frozenset()
        return self.rules.owners_of(platform, hermes.sole_person(platform))

    def opens(self, tool: str) -> bool:
        """Whether the side doors that do the same as this tool are open to the caller."""
        if not self.is_guest:
            return True
        if self.denial.covers(tool) or self.approval.covers(tool):
            return False
        offered = self.caller.offered
        # Before any request shows what Hermes offers, only a lock that names the tool vouches.
        return self.denial.locked if offered is None else tool in offered

    @property
    def home_has_limits(self) -> bool:
        """Whether anybody has limits here. If not, the plugin keeps no record of a person."""
        return self.rules is not None and self.rules.has_limits

    @property
    def has_side_doors_checked(self) -> bool:
        """Folders hold the ways to files for anyone, guest or not."""
        return self.is_guest or bool(self.limits.folders)

    @cached_property
    def files(self) -> FileAccess | None:
        """None where Toolboard has no say over paths."""
        if not self.has_side_doors_checked:
            return None
        own = self.own_files.of(self.caller.identity)
        reads, writes = self.opens(READ_FILE), self.opens(WRITE_FILE)
        is_local = hermes.has_local_files(self.config)
        return FileAccess(reads, writes, is_local, self.limits.folders, own, self.denial.covers)

    @property
    def limited_columns(self) -> frozenset[str]:
        """Those with limits of their own. Every job has the limits of `all` and `cron` anyway."""
        return frozenset(column for column, _ in self._own_limits()) - {"cron", EVERYWHERE}

    @property
    def column(self) -> str:
        """The one column under which the caller is shown."""
        parts = (c for kind in _MOST_TELLING for c in self.columns if c.split("/")[1:2] == [kind])
        return next(parts, self.columns[0] if self.columns else EVERYWHERE)

    def cause_of_denying(self, tool: str) -> Cause:
        registered = {name: row for name, row in self.denial.registered.items() if name == tool}
        for column, own in self._own_limits():
            for kind, alone in (("deny", Limits(own.denied)), ("lock", Limits(locks=own.locks))):
                if resolve_denial(alone, registered).covers(tool):
                    return Cause(kind, column)
        return Cause("guest", self.column)

    def cause_of_approval(self, tool: str) -> Cause:
        requiring = (
            column
            for column, own in self._own_limits()
            if resolve_denial(Limits(own.approval), self.approval.registered).covers(tool)
        )
        return Cause("approval", next(requiring, self.column))

    def cause_of_keeping_out(self, tool: str) -> Cause:
        """Why a path was out of reach, for a door that opens with this tool."""
        with_folders = [column for column, own in self._own_limits() if own.folders]
        if with_folders and self.opens(tool):
            return Cause("folders", with_folders[-1])
        return self.cause_of_denying(tool)

    def _own_limits(self) -> list[tuple[str, Limits]]:
        if self.rules is None:
            return []
        each = ((column, self.rules.own_limits(column)) for column in (EVERYWHERE, *self.columns))
        return [(column, own) for column, own in each if own]
