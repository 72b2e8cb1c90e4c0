"""What the worker process does for a class: making this week's set, and opening an earlier one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from lettergames.controllers.designer.sheet_tasks import make_all_requested
from lettergames.core.progress import Progress
from lettergames.core.school import Group, Pupil
from lettergames.core.snake.generator import Generated, Request
from lettergames.core.snake.printing.class_set import MOST_SHEETS
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.home.classes import StoredHandout, read_set
from lettergames.storage.words.typos import NOT_ENGLISH, typo_notes


@dataclass(frozen=True)
class GroupOrder:
    """The sheets that one group needs."""

    name: str  # empty if the class has no other group
    pupils: Sequence[Pupil]
    choices: Group
    title: str
    clues: Mapping[str, str]  # for every word as it is listed; a clue may be empty

    def requests(self, seed: int) -> list[Request]:
        choices = self.choices
        return [
            Request(
                choices.difficulty,
                (choices.size, choices.size) if choices.size else None,
                seed + number,
                spelling=tuple(self.clues),
                clues={word: clue for word, clue in self.clues.items() if clue},
                title=self.title,
                leap_always=choices.leap_always,
                signposts=choices.signposts,
                forwards_only=choices.forwards_only,
            )
            for number in range(min(len(self.pupils), MOST_SHEETS) if choices.different else 1)
        ]


@dataclass(frozen=True)
class MadeGroup:
    """A group's sheets, and what the teacher should know before printing them."""

    order: GroupOrder
    handouts: list[StoredHandout]
    weakest: Generated  # the sheet that falls furthest short of what was asked
    typos: list[str]


def make_set(orders: Sequence[GroupOrder], seed: int, progress: Progress) -> list[MadeGroup]:
    requests = [order.requests(seed + index * MOST_SHEETS) for index, order in enumerate(orders)]
    sheets = iter(make_all_requested([request for group in requests for request in group], progress))
    groups = []
    for order, asked in zip(orders, requests, strict=True):
        made = list(islice(sheets, len(asked)))
        files = [SheetFile.of(each.sheet) for each in made]
        handouts = [
            (pupil.name, file, pupil.large_print, order.name)
            for pupil, file in zip(order.pupils, cycle(files))
        ]
        weakest = max(made, key=lambda each: (len(each.left_out), not each.in_band))
        # A teacher of French has seen that note under the list, and need not confirm it every week.
        typos = [note for note in typo_notes(weakest.sheet.as_listed.values()) if note != NOT_ENGLISH]
        groups.append(MadeGroup(order, handouts, weakest, typos))
    return groups


def open_set(path: Path, progress: Progress) -> list[StoredHandout]:
    progress(0)
    return read_set(path)
