import shutil

import pytest

from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.objectives import Collect, FromList, Visit
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.squares import Square
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.home.library import LibrarySlot, add_to_library, design_of, library_slots
from tests.support.games import SAMPLES

CORNERS = frozenset({Square(0, 0), Square(3, 0)})


@pytest.fixture
def library(home):
    shutil.copytree(SAMPLES / "format-1" / "library", home)
    return library_slots()


def test_format_1_opens_whole_with_unsaved_work_first(library):
    unsaved, finished = library
    objectives = Collect(1, "gem"), FromList(1, ()), Visit(0, ()), Visit(1, (Square(0, 2),))
    rows, things = ("LAMP", "  # ", "    "), {Square(1, 1): "coin"}
    assert unsaved.draft() == Design(
        "Half done", rows, things, objectives, HouseRules(1, True), "Zoë", "", CORNERS
    )
    assert design_of(finished.saved()).locked == CORNERS


def test_a_draft_and_a_saved_design_come_back_as_they_were(library):
    finished = Design.of(read_sheet(SAMPLES / "format-1" / "sheet.snake").sheet, CORNERS)
    place = LibrarySlot.new()
    for design in (library[0].draft(), finished):
        place.keep_draft(design)
        assert place.draft() == design
    place.save(finished)
    assert (design_of(place.saved()), place.draft()) == (finished, None)


def test_a_sheet_is_not_added_twice(library):
    assert add_to_library(library[1].saved().sheet) == library[1]
    assert library_slots() == library


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"format": 1', '"format": 2', "newer release"),
        ("..#.", "..#", "row 2"),
        ("B2", "C2", "C2 is on a wall"),
    ],
)
def test_a_draft_that_cannot_be_used_says_why(library, right, wrong, message):
    path = library[0].draft_path
    path.write_text(path.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(FileProblem, match=message):
        library[0].draft()
