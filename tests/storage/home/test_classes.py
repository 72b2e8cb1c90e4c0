import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from lettergames.core.school import Group, Pupil
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.home.classes import CLASSES, read_set, save_set, set_path
from tests.support.fuzzing import spoiled

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(SAMPLES / "classes-1", home)


def test_the_first_format_of_classes_opens_whole():
    school = CLASSES.load()
    unnamed, named = school.classes
    assert (school.chosen, unnamed.copies, unnamed.groups) == ("4b", 24, (Group(draft="said, they"),))
    assert (named.name, named.pupils) == ("4K", (Pupil("Zoë"), Pupil("李雷", 1, True)))
    assert named.groups == (
        Group("Red", "", True, "easy", 10, False, False, False),
        Group("Blue", "cat\ndog", leap_always=True),
    )
    assert (named.sets[0].made, named.sets[0].options.word_list) == ("2027-01-04T08:30:00", "cover")


def test_the_first_format_of_a_set_opens_whole_and_is_saved_as_it_was():
    file = read_sheet(SAMPLES / "spelling" / "sheet.snake")
    handouts = read_set(set_path("a1"))
    assert handouts == [("Zoë", file, False, "Red"), ("李雷", file, True, "Blue")]
    save_set("a2", handouts)
    assert read_set(set_path("a2")) == handouts


def test_a_key_cannot_name_a_file_outside_the_folder_of_sets():
    CLASSES.path.write_text(CLASSES.path.read_text("utf-8").replace('"a1"', '"../results"'), "utf-8")
    with pytest.raises(FileProblem, match="damaged"):
        CLASSES.load()


def test_a_spoiled_file_is_read_or_refused_plainly():
    chance = Random(1)
    for path, read in (CLASSES.path, CLASSES.load), (set_path("a1"), lambda: read_set(set_path("a1"))):
        data = path.read_bytes()
        for _ in range(100):
            path.write_bytes(spoiled(data, chance))
            with suppress(FileProblem):
                assert read()
