import unicodedata
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lettergames.core.snake.objectives import Collect
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.squares import Square
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.formats.sheet_writer import sheet_text

ODD = Sheet(
    "Odd",
    ("AB#", "DEF", "GHI"),
    {Square(0, 1): "crème brûlée", Square(1, 1): "a.b"},
    (Collect(1, "crème brûlée"),),
    HouseRules(2, True),
)


def test_every_kind_of_objective_reads_back_equal():
    for stage in campaign():
        assert parse_sheet(sheet_text(stage.file.sheet)) == stage.file.sheet


@given(st.text())
@example('"""\\ # [x] = \'')
@example("“Zoë’s” 蛇 🐍")
@example("a\x00\x1a\x7f\ufeff\u200bb\r\n\tc")
def test_any_prose_reads_back_as_the_reader_tidies_it(text):
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    read = parse_sheet(sheet_text(replace(ODD, title=text, author=text, note=text)))
    assert read == replace(ODD, title=tidy or "Untitled sheet", author=tidy, note=tidy)


def test_a_list_keeps_its_true_spellings_and_its_stars():
    head = 'grid = """\nABC\nDEF\nGHI\n"""\n[[objective]]\nkind = "list"\n'
    head += 'words = ["don\'t", "Ice  cream", "café", "lamp", "dont"]\n'
    sheet = parse_sheet(head + 'stars = ["ice cream"]')
    (listed,) = sheet.objectives
    assert listed.words == ("DONT", "ICECREAM", "CAFE", "LAMP")
    assert listed.spellings == ("DON'T", "ICE CREAM", "CAFÉ", "LAMP")
    assert listed.stars == ("ICECREAM",)
    assert parse_sheet(sheet_text(sheet)) == sheet
    with pytest.raises(ValueError, match="the star word SWAN is not among"):
        parse_sheet(head + 'stars = ["swan"]')
