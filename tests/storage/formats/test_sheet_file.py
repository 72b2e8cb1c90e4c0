import pytest

from lettergames.core.snake.squares import Square
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.sheet_file import built_in_sheets, parse_sheet, read_sheet
from tests.support.games import SAMPLES, sheet_text

CLEAN = sheet_text('kind = "collect"\nthing = "coin"', 'coin = ["B1", "A3"]').replace("Test", "Café")


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\n\n").encode(),
        CLEAN.replace(" ", "").encode(),
        CLEAN.replace(" ", "\t").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace('"coin"', "“coin”").encode(),
        CLEAN.replace("coin", "coins").encode(),
        CLEAN.replace("é", "e\u0301").encode(),
        CLEAN.replace('["B1", "A3"]', '"b1, a3"').encode(),
        CLEAN.upper().replace("CAFÉ", "Café").encode(),
        CLEAN.lower().replace("café", "Café").encode(),
        f"format = 1\n{CLEAN}".encode(),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_typed_and_saved(data, tmp_path):
    (tmp_path / "a.snake").write_bytes(data)
    assert read_sheet(tmp_path / "a.snake").sheet == parse_sheet(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("\0\1\2\3" * 9 + "\udcff", "not a text file"),
        ("PK\3\4", "Word, Excel or zip"),
        ("title = Lamp", "line 1 (title = Lamp) cannot be read"),
        ('title = "x"', "there is no grid"),
        (f"format = 2\n{CLEAN}", "newer release"),
        (f'titel = "x"\n{CLEAN}', 'no key "titel": write "title"'),
        (CLEAN.replace("N E T A W", "N E T A"), "row 3 of the grid has 4 squares, but the others have 5"),
        (CLEAN.replace("N E T", "N 3 T"), 'square B3 holds "3"'),
        (sheet_text(grid="\nABC\nDEF\n"), "the grid has 2 rows"),
        (CLEAN.replace("A3", "G3"), "the coin in G3 is off the grid: choose a square from A1 to E5"),
        (CLEAN.replace("A3", "C2"), "the coin in C2 is on a wall"),
        (CLEAN.replace("A3", "3A"), '"3A" is not a square'),
        (sheet_text(things='coin = ["A1"]\nstar = ["A1"]'), "A1 holds both a coin and a star"),
        (CLEAN + "count = 3", "objective 1 asks for 3, but the sheet has only 2 coins"),
        (CLEAN.replace('thing = "coin"', 'thing = "gem"'), "asks for a gem, but there is none"),
        (CLEAN.split("[[")[0], "there is no objective"),
        (CLEAN.replace("collect", "colect"), 'no kind "colect": write "collect"'),
        (sheet_text('kind = "words"'), 'objective 1: "count" is missing'),
        (sheet_text('kind = "words"\ncount = 0'), '"count" must be from 1'),
        (sheet_text('kind = "directions"\ncount = 9'), "only 8 directions"),
        (sheet_text('kind = "list"\nwords = ["a b", "ab"]\ncount = 2'), "lists only 1 word"),
        (sheet_text('kind = "visit"\nsquares = ["C2"]'), "the visit in C2 is on a wall"),
        (sheet_text('kind = "category"\ncategory = "contries"\ncount = 1'), 'write "countries"'),
        (sheet_text(grid="\n###\n###\n###\n"), "nowhere to start"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(text, message, tmp_path):
    (tmp_path / "a.snake").write_text(text, encoding="utf-8", errors="surrogateescape")
    with pytest.raises(FileProblem, match=r"a\.snake: ") as caught:
        read_sheet(tmp_path / "a.snake")
    assert message in str(caught.value)


def test_three_sheets_are_built_in():
    assert len({file.sheet.title for file in built_in_sheets()}) == 3


def test_format_1_opens_whole():
    sheet = read_sheet(SAMPLES / "format-1" / "sheet.snake").sheet
    assert (sheet.title, sheet.author, sheet.note) == ("Every Kind", "Zoë", "One of everything.")
    assert (sheet.rows[1], sheet.things[Square.named("C1")]) == ("AG#RT", "coin")
    assert (sheet.house_rules.starting_hearts, sheet.house_rules.nobody_is_out) == (1, True)
    assert [objective.describe() for objective in sheet.objectives] == [
        "Collect 2 coins",
        "Ink 1 country",
        "Ink any 1 of LAMP and ICE CREAM",
        "Ink 2 words of 4 or more letters",
        "Ink 3 words",
        "Ink 1 word with the letter M",
        "Visit E5",
        "Ink words in 2 directions",
    ]


def test_a_letter_is_not_taken_for_a_sheet_with_a_mistake(tmp_path):
    (path := tmp_path / "letter.txt").write_text("Dear parents, the trip is on Monday.")
    with pytest.raises(FileProblem, match="not a Letter Snake sheet"):
        read_sheet(path)
