import pytest

from lettergames.storage.formats.grid_text import parse_block
from lettergames.storage.formats.sheet_file import parse_sheet


@pytest.mark.parametrize(
    "text",
    [
        "ab#\n.éf",
        "\n  A B #\r\n  _ E F\r\n\r\n",
        "```\na,b,#,\n,e,f,\n```",
        "a\tb\t#\n\te\tf\n",
        '"a","b","#"\n"","e","f"',
        "| A | B | # |\n|---|---|---|\n|   | E | F |",
    ],
)
def test_a_block_reads_the_same_from_an_editor_or_a_spreadsheet(text):
    assert parse_block(text).rows == ("AB#", " EF")


def test_a_sheet_may_come_fenced_from_a_chat():
    assert parse_sheet(f"```toml\n{SHEET}```\n") == parse_sheet(SHEET)


def test_a_mistake_in_a_block_is_named_with_its_line():
    assert parse_block("abc\nde\nfgh").remark.startswith("Line 2 has 2 squares, but line 1 has 3")
    with pytest.raises(ValueError, match='line 2, square 3 holds "7"'):
        parse_block("abc\nde7")


SHEET = '''title = "Lines"
grid = """
L A M P

E T # O
S R N D
"""
[things]
heart = ["A1"]
coin = ["B1", "D3"]

[[objective]]
kind = "collect"
thing = "coin"
count = 2

[[objective]]
kind = "category"
category = "animals"
count = 1
'''


@pytest.mark.parametrize(
    ("right", "wrong", "line", "message"),
    [
        ("title", "titel", 1, 'write "title"'),
        ("E T # O", "E T #", 5, "row 2 of the grid has 3 squares"),
        ("S R N", "S 4 N", 6, 'square B3 holds "4"'),
        ("D3", "F3", 10, "the coin in F3 is off the grid"),
        ("D3", "C2", 10, "the coin in C2 is on a wall"),
        ('thing = "coin"', 'thing = "coni"', 14, 'write "coin"'),
        ("count = 2", "count = 3", 15, "only 2 coins"),
        ("animals", "animls", 19, 'write "animals"'),
        ("count = 1", "cuont = 1", 20, 'write "count"'),
        ("count = 1", "", 17, '"count" is missing'),
    ],
)
def test_a_mistake_in_a_sheet_is_named_with_its_line(right, wrong, line, message):
    with pytest.raises(ValueError, match=f"^line {line}: ") as caught:
        parse_sheet(SHEET.replace(right, wrong))
    assert message in str(caught.value)
