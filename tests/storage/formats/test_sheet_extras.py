"""The optional keys for scenes, house rules and spelling sheets."""

from dataclasses import replace

import pytest

from lettergames.core.snake.actions import Word
from lettergames.core.snake.arrangement import Signpost
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.squares import Square
from lettergames.core.snake.written import square_letters, two_square_note
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.formats.sheet_file import parse_sheet, read_sheet
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.home.library import _draft_text, read_draft
from tests.support.games import SAMPLES

at = Square.named
TEXT = (SAMPLES / "spelling" / "sheet.snake").read_text(encoding="utf-8")
SHEET = parse_sheet(TEXT)


def test_the_sample_opens_whole_and_is_written_back_as_it_was():
    assert (SHEET.scene, SHEET.young_readers, SHEET.clues) == ("school", True, {"ANO": "year"})
    assert SHEET.house_rules == HouseRules(leap_on=(1, 2, 6), forwards_only=True)
    assert SHEET.as_listed == {"ANO": "año", "ETE": "été", "NOEL": "Noël"}
    assert (SHEET.printed(at("A2")), SHEET.shown(at("A2"))) == ("E", "é")
    assert SHEET.signposts[2] == Signpost(3, at("D1"), (0, 1))
    assert sheet_text(SHEET) == TEXT


def test_a_saved_leap_opens_and_shows_its_accent():
    file = read_game(SAMPLES / "spelling" / "snake.lgame")
    (player,) = file.resume().state.players
    assert Word(0, "ANO", at("C1"), start=at("A1")) in file.actions
    assert '"from": "A1"' in file.text()
    assert SHEET.shown_ink(player.ink, player.words)[at("B1")] == "ñ"


def test_an_unfinished_design_keeps_all_of_it(tmp_path):
    (path := tmp_path / "draft.json").write_text(_draft_text(Design.of(SHEET)), encoding="utf-8")
    assert read_draft(path).sheet() == SHEET


def test_a_sheet_that_uses_none_of_them_is_written_without_them():
    text = sheet_text(read_sheet(SAMPLES / "format-1" / "sheet.snake").sheet)
    assert not any(key in text for key in ("scene", "young", "signposts", "leap", "forwards", "arrangement"))


def test_an_arrangement_that_an_edit_has_spoiled_is_worked_out_again():
    sheet = parse_sheet(TEXT.replace('ano = ["A1", "C1"]', 'ano = ["Z9", "B1"]'))
    assert sheet.arrangement == SHEET.arrangement == replace(SHEET, planned=()).arrangement


@pytest.mark.parametrize("faces", ["[6, 2, 1, 1]", '["1", "2", "6"]', '"1, 2, 6"'])
def test_faces_may_be_written_loosely(faces):
    assert parse_sheet(TEXT.replace("[1, 2, 6]", faces)) == SHEET


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("[1, 2, 6]", "[1, 7]", 'line 14: .*"leap_on" must be from 1 to 6, not 7'),
        ("[1, 2, 6]", "[true]", '"leap_on" must be a whole number'),
        ("[1, 2, 6]", "6", '"leap_on" must be a list'),
        ('["A1", "C1"]', '["A1"]', '"ano" needs its first and last square'),
        ('"year"', "12", '"ano" must be text'),
        ('"school"', "3", 'line 3: "scene" must be text'),
    ],
)
def test_a_mistake_is_named(good, bad, message):
    with pytest.raises(ValueError, match=message):
        parse_sheet(TEXT.replace(good, bad))


def test_a_list_all_in_capitals_has_no_capitals_of_its_own():
    sheet = parse_sheet(TEXT.replace('"año", "été", "Noël"', '"AÑO", "ÉTÉ", "NOËL"'))
    assert list(sheet.as_listed.values()) == ["año", "été", "noël"]


def test_some_letters_take_two_squares_and_some_marks_none():
    assert "|".join(square_letters("Œuf d'Straße")) == "O|e|u|f|d|S|t|r|a|s|s|e"
    assert two_square_note(["Fuß", "Œuf", "été"]) == "Use two squares to write ß as ss and œ as oe."
