import json

import pytest

from lettergames.cli import main
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.resources import resource

COIN_HUNT = str(resource("sheets", "1-coin-hunt.snake"))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_check_agrees_with_what_new_said(folder, capsys):
    flags = "--size 9x8 --difficulty hard --seed 0"
    assert main(f"sheet new {flags} -o new.snake".split()) == 0
    said = capsys.readouterr().out
    sheet = read_sheet(folder / "new.snake").sheet
    assert (sheet.width, sheet.height) == (9, 8)
    assert main(["sheet", "check", "new.snake", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["ok"]
    assert f"{answer['win_rate']:.1%} of 1,000 games, typically in {answer['median_turns']} turns" in said


def test_a_sheet_asks_for_the_category(folder):
    assert (
        main(["sheet", "new", "--category", "Animals", "--difficulty", "gentle", "--seed", "1", "-o", "a"])
        == 0
    )
    assert [category.name for category in read_sheet(folder / "a").sheet.categories] == ["animals"]


def test_a_teachers_list_makes_a_gentle_sheet_and_what_is_left_out_is_named(folder, capsys):
    words = ["ICE CREAM", "DON’T", "said", "There", "I", "encyclopaedias", "tree", "rset"]
    (folder / "week.txt").write_text("".join(f"{n}. {w}\r\n" for n, w in enumerate(words, 1)), "cp1252")
    assert (
        main(["sheet", "new", "--spelling", "week.txt", "--size", "10", "--seed", "1", "-o", "a.snake"]) == 0
    )
    sheet = read_sheet(folder / "a.snake").sheet
    assert sheet.listed_words == ("ICECREAM", "DONT", "SAID", "THERE", "TREE", "RSET")
    assert sheet.objectives[0].spellings[:2] == ("ICE CREAM", "DON’T")
    assert sheet.house_rules.nobody_is_out
    notes = capsys.readouterr().err
    assert "RSET is in no dictionary. Did you mean REST?" in notes
    assert "ENCYCLOPAEDIAS is left out" in notes
    assert "Line 5, “I”: left out, as a word has 2 to 26 letters." in notes


def test_a_spelling_file_is_read_as_the_spelling_screen_reads_it(folder):
    (folder / "week.txt").write_text("Week 4 spellings\nice cream\nhot dog\n1. said 2. there")
    assert (
        main(["sheet", "new", "--spelling", "week.txt", "--size", "8", "--seed", "1", "-o", "a.snake"]) == 0
    )
    assert read_sheet(folder / "a.snake").sheet.listed_words == ("ICECREAM", "HOTDOG", "SAID", "THERE")


def test_a_sheet_that_cannot_be_won_is_a_no(folder, capsys):
    text = 'grid = "SET\\nTES\\nSET"\n[[objective]]\nkind = "length"\nat_least = 4\ncount = 1'
    (folder / "tiny.snake").write_text(text)
    assert main(["sheet", "check", "tiny.snake", "--json"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert (answer["ok"], answer["win_rate"]) == (False, 0)
    assert "longest line has 3 squares" in answer["problems"][0]


def test_a_played_game_is_legal_finished_and_repeatable(folder, capsys):
    for name in ("a.lgame", "b.lgame"):
        flags = ["--sheet", COIN_HUNT, "--level", "1", "--level", "5", "--seed", "7", "-o", name]
        assert main(["game", "play", "snake", *flags]) == 0
    assert (folder / "a.lgame").read_bytes() == (folder / "b.lgame").read_bytes()
    capsys.readouterr()
    assert main(["game", "check", "a.lgame", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["over"]
    assert len(answer["players"]) == 2


def test_players_keep_to_a_word_list_and_the_game_can_be_refereed_without_it(folder):
    letters = "ADELNPRST"
    words = [first + "Q" * between + last for first in letters for last in letters for between in (1, 2, 3)]
    (folder / "ours.txt").write_text("\n".join(words))
    flags = ["--sheet", COIN_HUNT, "--words", "ours.txt", "--seed", "1", "-o", "a.lgame"]
    assert main(["game", "play", "snake", *flags]) == 0
    actions = json.loads((folder / "a.lgame").read_bytes())["actions"]
    inked = {action["word"] for action in actions if action["type"] == "word"}
    assert inked
    assert inked <= set(words)
    assert main(["game", "check", "a.lgame"]) == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("sheet new --size 5x5 -o out", "6x6 to 16x16"),
        ("sheet new --category animls -o out", 'write "animals"'),
        ("sheet new --spelling missing.txt -o out", "no such file"),
        ("sheet new --spelling long.txt --size 6x6 -o out", "ELEPHANT"),
        ("sheet new --spelling long.txt -o long.txt", "one of the files to be read"),
        ("sheet check long.txt", "long.txt: it is not a Letter Snake sheet"),
        ("game play snake --level 6 -o out", "1 to 5"),
        ("game play snake --words long.txt -o long.txt", "another name"),
        ("game play snake -o out" + " --level 1" * 100, "1 to 99 players"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_call_gets_one_plain_message_and_writes_nothing(folder, capsys, call, message):
    (folder / "long.txt").write_text("elephant")
    assert main(call.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not (folder / "out").exists()
    assert (folder / "long.txt").read_text() == "elephant"


def test_the_spelling_flags_reach_the_sheet(folder):
    (folder / "week.txt").write_text("año\nniño\nsol\nmar\npan", "utf-8")
    flags = "--leap-always --no-signposts --no-forwards-only --capitals --title Sol"
    assert main(f"sheet new --spelling week.txt {flags} -o a.snake".split()) == 0
    sheet = read_sheet(folder / "a.snake").sheet
    assert (sheet.title, sheet.young_readers, sheet.has_signposts) == ("Sol", False, False)
    assert (sheet.house_rules.leap_on, sheet.house_rules.forwards_only) == ((1, 2, 3, 4, 5, 6), False)
    assert main(["sheet", "new", "--signposts", "-o", "b.snake"]) == 2


def test_ctrl_c_stops_quietly_and_writes_nothing(folder, capsys, monkeypatch):
    def interrupt(share):
        raise KeyboardInterrupt

    monkeypatch.setattr("lettergames.cli.sheet_making.no_progress", interrupt)
    assert main(["sheet", "new", "-o", "a.snake"]) == 130
    assert capsys.readouterr() == ("", "")
    assert not (folder / "a.snake").exists()
