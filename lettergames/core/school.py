"""Classes, their groups and their pupils."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Self

from lettergames.core.language import tr
from lettergames.core.snake.printing.print_options import PrintOptions

MOST_GROUPS = 8
NO_CLASS = ""  # the key under which the choices for sheets without names are kept


@dataclass(frozen=True)
class Pupil:
    """A name to print, and nothing else about the child but their group and the size of print."""

    name: str
    group: int = 0  # an index into the class's groups
    large_print: bool = False


@dataclass(frozen=True)
class Group:
    """Pupils who share a spelling list, and how their sheets are made."""

    name: str = ""
    draft: str = ""  # the list as typed, until it has been printed
    different: bool = False  # a sheet of their own for each pupil
    difficulty: str = "gentle"
    size: int = 0  # 0 leaves it to the generator
    leap_always: bool = False
    signposts: bool = True
    forwards_only: bool = True


@dataclass(frozen=True)
class SetRecord:
    """What a list of earlier sets shows of one. Its sheets are in a file of their own."""

    key: str
    made: str  # an ISO date and time
    words: str  # the first few
    sheets: int
    options: PrintOptions | None = None  # as last printed; None if it never was


@dataclass(frozen=True)
class SchoolClass:
    """A class that is set up once and printed for every week."""

    key: str
    name: str = ""
    pupils: tuple[Pupil, ...] = ()
    groups: tuple[Group, ...] = (Group(),)
    copies: int = 30  # for NO_CLASS
    sets: tuple[SetRecord, ...] = ()  # the latest first

    def group_name(self, index: int) -> str:
        return self.groups[index].name or tr("Group {number}", number=index + 1)

    def members(self, group: int) -> list[Pupil]:
        if self.key == NO_CLASS:
            return [Pupil("")] * self.copies
        return [pupil for pupil in self.pupils if pupil.group == group]

    def with_group(self, index: int, **changes: Any) -> Self:
        groups = (replace(group, **changes) if n == index else group for n, group in enumerate(self.groups))
        return replace(self, groups=tuple(groups))

    def with_pupil(self, index: int, **changes: Any) -> Self:
        pupils = (replace(pupil, **changes) if n == index else pupil for n, pupil in enumerate(self.pupils))
        return replace(self, pupils=tuple(pupils))

    def with_new_group(self) -> Self:
        return replace(self, groups=(*self.groups, replace(self.groups[-1], name="", draft="")))

    def without_group(self, index: int) -> Self:
        """Its pupils join the first group that is left."""
        pupils = (
            replace(pupil, group=0 if pupil.group == index else pupil.group - (pupil.group > index))
            for pupil in self.pupils
        )
        groups = self.groups[:index] + self.groups[index + 1 :]
        return replace(self, pupils=tuple(pupils), groups=groups or (Group(),))

    def with_names(self, names: Sequence[str]) -> Self:
        return replace(self, pupils=(*self.pupils, *map(Pupil, names)))

    def without_pupil(self, index: int) -> Self:
        return replace(self, pupils=self.pupils[:index] + self.pupils[index + 1 :])


def first_names(names: Sequence[str], forenames: Sequence[str] = ()) -> list[str]:
    """First names only. Pupils who share one also get as much of their surname as tells them apart.

    A first name is the first word, unless the pupil's forename is known.
    """
    forms = [_shortest_first(*pupil) for pupil in zip_longest(names, forenames, fillvalue="")]
    users = Counter(form.casefold() for each in dict.fromkeys(forms) for form in set(each))
    return [next((form for form in each if users[form.casefold()] == 1), each[-1]) for each in forms]


def _shortest_first(name: str, forename: str) -> tuple[str, ...]:
    """Such as "Ann", "Ann L.", "Ann Le.", "Ann Lee"."""
    first = forename or name.partition(" ")[0]
    rest = name.removeprefix(first).split()
    surname = rest[-1].rstrip(".") if rest else ""
    return first, *(f"{first} {surname[:count]}." for count in range(1, min(len(surname), 4))), name
