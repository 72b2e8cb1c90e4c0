"""Files in the forms that people bring. A file's name says what it holds; the pupils are made up."""

import json
from pathlib import Path

import pytest

from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import ListKind

FOLDER = Path(__file__).parents[2] / "samples" / "lists"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_list(name):
    kind = ListKind[name.split("-")[0].upper()]
    reading = read_list(FOLDER / name, kind, ["login_id"] if "no-name" in name else None)
    if kind is ListKind.NAMES:
        assert reading.texts == EXPECTED[name]["expect"]
    else:
        assert sorted(reading.words) == sorted(EXPECTED[name]["expect"])


@pytest.mark.parametrize("name", ["two-classes.xls", "two-classes.ods"])
def test_the_first_sheet_that_is_not_notes_is_read_and_the_others_are_named(name):
    reading = read_list(FOLDER / name, ListKind.NAMES)
    assert reading.texts == ["Tamsin Quillby", "Odo Marlop"]
    assert "Read the sheet “4K”, and not “Read me” and “4M”." in reading.details(most=9)
