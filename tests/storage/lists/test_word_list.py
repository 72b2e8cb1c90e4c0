import pytest

from lettergames.storage.files import FileProblem
from lettergames.storage.lists.reader import read_list_file
from lettergames.storage.lists.reading import ListKind
from lettergames.storage.words.own_lists import load_own_list, own_lists, remove_own_list
from tests.support.lists import import_list

WORDS = ["CAFE", "SWAN", "LAMP"]
PLAIN = "café\nSwan\nLAMP\n"


@pytest.fixture
def read(tmp_path):
    def read(data, name="list.txt"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_list_file(tmp_path / name, ListKind.WORDS)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end(read, encoding, line_end):
    assert read(PLAIN.replace("\n", line_end).encode(encoding)).words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "# my words\n\n  café \n// more\nswan # a bird\n\nlamp",
        "café 120\nswan 40\nlamp 7",
        "120 café\n40 swan\n7 lamp",
        "café\t120\nswan\t40\nlamp\t7",
        "café a place to eat, drink and talk\nswan bird\nlamp a light",
        "café: a place\nswan - a bird\nlamp (a light)",
        "café - a place, or its drink\nswan - a bird, white\nlamp",
        "café\nSWAN bird\nlamp",
        "Week 3 spelling words\ncafé\nswan\nlamp",
        "café 120 0.5\nswan 40 noun\nlamp 7 noun",
        "1. café\n2) swan\n3. lamp",
        "- café\n• swan\n* lamp",
        "café, swan, lamp",
        "café, swan,\nlamp",
        "café swan lamp",
        "'café', 'swan',\n'lamp',\n",
        "CAFÉ a place to eat [n -S]\nSWAN to swim about [v]\nLAMP a light [n -S]",
        "café;50\nswan;50\nlamp;25",
        "Things: café, swan, lamp",
        "café\tn.\ta place to eat\nswan\tn.\ta bird\nlamp\tn.\ta light",
        '"café"\n"swan"\n"lamp"',
    ],
)
def test_what_people_write_round_their_words(read, text):
    assert read(text).words == WORDS


@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "word,count\ncafé,3\nswan,2\nlamp,1",
        "id;kind;Word\n1;place;café\n2;bird;swan\n3;thing;lamp",
        "1,café\n2,swan\n3,lamp",
        "noun,café\nnoun,swan\nnoun,lamp",
        "English,Score\ncafé,3\nswan,2\nlamp,1",
        'café,"a place, with cake"\nswan,a bird\nlamp,a light',
        "sep=;\nWeek 3 spellings;\n;\nno;word\n1;café\n2;swan\n3;lamp",
    ],
)
def test_the_column_of_words_is_found(read, text, name):
    assert read(text, name).words == WORDS


def test_word_is_a_heading_in_a_csv_file_and_a_word_in_a_text_file(read):
    assert read("word\nswan", "list.csv").words == ["SWAN"]
    assert read("word\nswan").words == ["WORD", "SWAN"]
    assert read("word,9\nswan,4", "list.csv").words == ["WORD", "SWAN"]


def test_skipped_and_doubtful_lines_are_reported_with_their_numbers(read):
    reading = read("swan\nR2D2\na\nSwan\nice cream\ndon't\n李雷")
    assert reading.words == ["SWAN", "ICECREAM", "DONT"]
    assert reading.summary() == "Took 3 words. Left out 4 entries."
    assert reading.details(most=4) == [
        "Line 2, “R2D2”: left out, as it has something other than the letters A to Z.",
        "Line 3, “a”: left out, as a word has 2 to 26 letters.",
        "Line 4, “Swan”: left out, as it is already in the list.",
        "Line 5, “ice cream”: taken as one entry, ICECREAM.",
        "And 1 more.",
    ]


def test_a_column_that_would_have_done_as_well_is_quoted(read):
    reading = read("big\tlarge\nsmall\ttiny")
    assert (reading.summary(), reading.other_choices) == ("Took 2 words from column 1.", (1,))
    assert reading.details(most=9) == ["Left out column 2: large, tiny."]


def test_a_hunspell_dictionary_is_said_to_hold_only_stems(read):
    reading = read("3\ncafé/SM\nswan/MS\nlamp", "en.dic")
    assert reading.words == WORDS
    assert "Hunspell dictionary, which holds only stems" in reading.details(most=9)[0]


def test_an_unclosed_quotation_mark_swallows_nothing(read):
    assert read('"café\nswan\nlamp').words == WORDS


@pytest.mark.parametrize(("text", "message"), [("# nothing\n", "holds no words"), ("123\n", "Line 1")])
def test_a_list_without_words_is_refused(read, text, message):
    with pytest.raises(FileProblem, match=message):
        read(text)


def test_a_table_with_nothing_under_its_headings_holds_no_words(read):
    with pytest.raises(FileProblem, match="holds no words"):
        read("id,word,count", "list.csv")


def test_a_list_past_the_limit_is_refused(read):
    with pytest.raises(FileProblem, match="more than 1,000,000 lines or words"):
        read("ab\n" * 1_000_002)


def test_an_imported_list_is_ranked_and_never_replaces_another(tmp_path):
    (tmp_path / "Zoë & co.txt").write_text("zorbly\nswan\nthe")
    shares = []
    names = [import_list(tmp_path / "Zoë & co.txt", shares.append) for _ in range(2)]
    assert names == ["Zoë & co", "Zoë & co (2)"]
    assert load_own_list(names[0]) == ["THE", "SWAN", "ZORBLY"]
    assert shares[:2] == sorted(shares[:2])
    remove_own_list(names[0])
    assert [(own.name, own.size) for own in own_lists()] == [(names[1], 3)]


def test_a_line_break_inside_a_quoted_cell_starts_no_row(read):
    reading = read('word,meaning\nswan,"a bird\nwhite"\nlamp,a 6" light\nzoo,a park', "list.csv")
    assert reading.words == ["SWAN", "LAMP", "ZOO"]


def test_a_total_is_no_word_unless_it_is_written_as_one(read):
    assert "the table’s total" in read("word,count\nswan,2\nlamp,3\nTotal,5", "list.csv").details(9)[-1]
    assert read("swan,2\nlamp,3\ntotal,1", "list.csv").words == ["SWAN", "LAMP", "TOTAL"]
