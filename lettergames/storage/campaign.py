"""The campaign: named sheets in a rising order, and the stars that they give."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.language import tr
from lettergames.core.snake.stars import stars_for
from lettergames.storage.fields import Fields
from lettergames.storage.formats.sheet_file import SheetFile, read_own_sheet
from lettergames.storage.resources import resource


@dataclass(frozen=True)
class Stage:
    """One sheet of the campaign, with its targets for stars."""

    key: str  # stays the same if the order or the title changes
    file: SheetFile
    three_stars: int  # the most turns that earn them
    two_stars: int
    is_tutorial: bool = False

    def stars(self, turns: int, *, helped: bool = False) -> int:
        """For a win in this many turns. The tutorial is no race."""
        if self.is_tutorial:
            return 3
        return stars_for(turns, three_within=self.three_stars, two_within=self.two_stars, helped=helped)

    @property
    def goal(self) -> str:
        return tr(
            "Win in {three_stars} turns for three stars, or in {two_stars} for two.",
            three_stars=self.three_stars,
            two_stars=self.two_stars,
        )


def campaign() -> list[Stage]:
    return list(each_stage())


def stage_called(key: str) -> Stage | None:
    return next((stage for stage in each_stage() if stage.key == key), None)


def each_stage() -> Iterator[Stage]:
    return map(_stage, range(len(_index())))


@cache
def _index() -> list[Fields]:
    index = Fields.from_json(resource("campaign", "stages.json").read_text("utf-8"))
    return list(index.tables("stages", "stage", 1))


@cache
def _stage(number: int) -> Stage:
    fields = _index()[number]
    key = fields.get("key", str)
    file = read_own_sheet(resource("campaign", key + SHEET_SUFFIX))
    three, two = fields.get("three_stars", int), fields.get("two_stars", int)
    return Stage(key, file, three, two, fields.get("tutorial", bool, False))
