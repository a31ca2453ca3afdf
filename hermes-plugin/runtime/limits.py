"""What the limits of one or more columns come to."""

from dataclasses import dataclass

from .names import Names


@dataclass(frozen=True)
class Listed:
    """Tools by name, and whole rows. It is false when it lists nothing."""

    tools: Names = frozenset()
    rows: Names = frozenset()
    # Rows that are listed but for some of their tools: pairs of those rows and those tools.
    rows_except: frozenset[tuple[Names, Names]] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.tools or self.rows or self.rows_except)

    def __or__(self, other: "Listed") -> "Listed":
        return Listed(
            self.tools | other.tools, self.rows | other.rows, self.rows_except | other.rows_except
        )


@dataclass(frozen=True)
class Folders:
    """One column's folders, as the user wrote them. Those for writing may be read too."""

    read: Names = frozenset()
    write: Names = frozenset()


@dataclass(frozen=True)
class Limits:
    """It is false when there is no limit at all."""

    denied: Listed = Listed()
    # A tool must be in each lock.
    locks: tuple[Listed, ...] = ()
    # The tools whose calls need an owner's approval.
    approval: Listed = Listed()
    # A path must lie within each of these.
    folders: tuple[Folders, ...] = ()
    # The chat commands that guests keep besides their usual ones. None where no column has a say.
    commands: Names | None = None

    def __bool__(self) -> bool:
        return self != NO_LIMITS

    def __and__(self, other: "Limits") -> "Limits":
        """The limits of a caller whom both of them fit."""
        lists = [each for each in (self.commands, other.commands) if each is not None]
        return Limits(
            self.denied | other.denied,
            tuple(dict.fromkeys(self.locks + other.locks)),
            self.approval | other.approval,
            tuple(dict.fromkeys(self.folders + other.folders)),
            frozenset.intersection(*lists) if lists else None,
        )


NO_LIMITS = Limits()
