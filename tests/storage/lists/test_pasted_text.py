import pytest

from lettergames.storage.formats.grid_text import parse_block
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.lists.typed_lists import parse_names, read_spelling
from lettergames.storage.words.typos import typo_notes


@pytest.mark.parametrize(
    "text",
    [
        "swan\nfriend\nice cream\nlamp",
        "Swan, FRIEND, ice cream and lamp.",
        "swan, friend\nice cream, lamp",
        "swan;friend;ice cream;lamp",
        "1. swan\r\n2) friend\r\n(3) ice cream\r\n4 lamp\r\n",
        "1. swan 2. friend 3. ice cream 4. lamp",
        "1.\tswan\t2.\tfriend\n3.\tice cream\t4.\tlamp",
        "a) swan\nb) friend\nc) ice cream\nd) lamp",
        "• swan\n- friend\n* ice cream\n\uf0b7\tlamp",
        "o\tswan\no\tfriend\no\tice cream\no\tlamp",
        "swan friend ice-cream lamp",
        "Week 5 spellings\n\nswan\nfriend\nice cream\nlamp",
        "Week 5 spellings - swan, friend, ice cream, lamp",
        "This week’s words: swan, friend, ice cream, lamp",
        "- swan - friend - ice cream - lamp",
        "- swan - friend\n- ice cream\n- lamp",
        "* swan * friend * ice cream * lamp",
        "Year 3 Autumn 2 - swan, friend, ice cream, lamp",
        "Week 1 swan friend\nWeek 2 ice-cream lamp",
        "Spellings for Monday\nswan\nfriend\nice cream\nlamp",
        "Words ending in -tion\nswan\nfriend\nice cream\nlamp\nPlease learn these at home.",
        "Test on Friday!\n1. swan\n2. friend\n3. ice cream\n4. lamp",
        "Learn these:\nswan\nfriend\nice cream\nlamp",
        "No,Word,Remarks\n1,swan,checked\n2,friend,\n3,ice cream,\n4,lamp,",
        "No,Word\n1,swan\n2,friend\n3,ice cream\n4,lamp",
        "swan - a white bird, quite large\nfriend: somebody you like\nice cream (noun)\nlamp = a light",
        '"swan", “friend”, ‘ice cream’, lamp\u00a0',
    ],
)
def test_a_spelling_list_reads_the_same_however_a_teacher_has_it(text):
    assert list(read_spelling(text).words) == ["SWAN", "FRIEND", "ICECREAM", "LAMP"]


@pytest.mark.parametrize(
    "heading",
    [
        "Year 3 Autumn 2",
        "Year 3, Autumn 2, Week 4",
        "Y3 Spring 1",
        "Summer 2",
        "Autumn Term",
        "Week One",
        "Year 3 Autumn 2: homophones",
        "Stage 3 Lesson 4 words ending in -tion",
        "3rd grade",
        "Class 3B",
        "Spellings for Monday 3rd March",
        "Test on Friday 12/03/2027",
        "Name: ________  Date: ________",
    ],
)
def test_a_heading_adds_no_word_and_is_named(heading):
    reading = read_spelling(f"{heading}\nswan\nspring\nyear")
    assert list(reading.words) == ["SWAN", "SPRING", "YEAR"]
    assert reading.skipped == [(1, heading, "it is a heading")]


@pytest.mark.parametrize(
    "text",
    ["spring, summer, march, may", "1 spring 2 summer\n3 march 4 may", "1. spring 2. summer 3. march 4. may"],
)
def test_seasons_and_months_can_be_spelling_words(text):
    assert list(read_spelling(text).words) == ["SPRING", "SUMMER", "MARCH", "MAY"]


def test_true_spellings_are_kept():
    reading = read_spelling("'don't'\nice cream\nCafé\nwell-known\ngirls'")
    assert reading.spellings == ["DON'T", "ICE CREAM", "CAFÉ", "WELL-KNOWN", "GIRLS'"]


def test_only_words_that_no_dictionary_has_are_doubted():
    right = "don't, I'm, won’t, o'clock, ice cream, well-known, café, Mrs, February, colour, color, girls'"
    assert typo_notes(read_spelling(f"{right}, freind, seperate, did'nt, zzxqj").spellings) == [
        "FREIND is in no dictionary. Did you mean FRIEND?",
        "SEPERATE is in no dictionary. Did you mean SEPARATE?",
        "DID'NT is in no dictionary. Check its spelling.",
        "ZZXQJ is in no dictionary. Check its spelling.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Smith, John\nLee, Ann",
        "1. Smith, John\n2. Lee, Ann",
        "Smith, John; Lee, Ann",
        "Name\nSmith, John\nLee, Ann",
        '"Smith, John"\n"Lee, Ann"',
        'Name,Age\n"Smith, John",8\n"Lee, Ann",9',
    ],
)
def test_a_name_with_the_surname_first_keeps_its_comma(text):
    assert parse_names(text) == ["Smith, John", "Lee, Ann"]
    assert parse_names("Smith, John") == ["Smith, John"]


def test_words_that_look_like_headings_are_still_words():
    assert list(read_spelling("word\nweek\nlist\nspelling\nand").words) == [
        "WORD",
        "WEEK",
        "LIST",
        "SPELLING",
        "AND",
    ]
    assert list(read_spelling("1. week 2. list 3. year").words) == ["WEEK", "LIST", "YEAR"]


def test_nothing_is_left_out_or_changed_silently():
    assert read_spelling("swan\nr2d2\nI\nSwan\ndon't").details(9) == [
        "Line 2, “r2d2”: it has something other than the letters A to Z.",
        "Line 3, “I”: a word needs at least 2 letters.",
        "Line 4, “Swan”: it is already in the list.",
        "Line 5, “don't”: inked as DONT.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nJ. Ångström\n李小龙",
        "Ann Lee, J. Ångström, 李小龙",
        "1. Ann Lee\n\n2. J. Ångström\n3) 李小龙\n",
        "Ann\tLee\nJ.\tÅngström\n李小龙\t",
        "Class 4\nNo;First name;Surname;Group\n1;Ann;Lee;Red\n2;J.;Ångström;Blue\n3;李小龙;;Red",
    ],
)
def test_names_read_the_same_however_they_are_listed(text):
    assert parse_names(text) == ["Ann Lee", "J. Ångström", "李小龙"]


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


def test_the_first_heading_can_serve_as_a_title():
    reading = read_spelling("Name: ________\nYear 4 Spellings - Week 5\nswan\nlamp\nfriend\nTest on Friday!")
    assert (reading.heading, len(reading.words)) == ("Year 4 Spellings - Week 5", 3)


@pytest.mark.parametrize("heading", ["Class 4B", "Year 3 Oak", "Mrs Patel's class", "4B", "Class list:"])
def test_the_name_of_a_class_is_no_pupil(heading):
    assert parse_names(f"{heading}\nAnn Year\nBo") == ["Ann Year", "Bo"]
