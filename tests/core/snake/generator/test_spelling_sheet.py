from dataclasses import replace
from functools import cache
from random import Random

import pytest

from lettergames.core.snake.actions import Done, Roll, Start, Word
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.refill import refill
from lettergames.core.snake.generator import BANDS, Request, generate
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.generator.spelling_sheet import fewest_places
from lettergames.core.snake.objectives import FromList
from lettergames.core.snake.rules import apply
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.solver import advise, plan_turn
from lettergames.core.snake.solver.grid import grid_of
from lettergames.core.snake.solver.problems import cautions
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.spelling import LISTS, child_figures

KNOWN = frozenset(vocabulary().words)


@cache
def made(name, difficulty="gentle", **options):
    return generate(Request(difficulty, None, 1, spelling=LISTS[name], **options), vocabulary())


def spells(rows, banned):
    grid = grid_of(rows)
    return offences(grid, grid.letters(rows), frozenset(banned))


def started(sheet):
    return apply(SnakeState.opening(sheet, ["Ann"]), Start(0, sheet.arrangement[0].start), KNOWN)


@pytest.mark.parametrize("name", LISTS)
def test_the_whole_arrangement_can_be_inked_and_every_word_has_other_places(name):
    sheet = made(name).sheet
    assert tuple(sheet.as_listed.values()) == LISTS[name]
    assert len(LISTS[name]) / 2 < sheet.objectives[0].count
    assert sheet.arrangement == sheet.planned
    assert len({signpost.square for signpost in sheet.signposts}) == len(LISTS[name])
    assert fewest_places(sheet) >= 3
    assert not spells(sheet.rows, vocabulary().never_spelled)
    assert parse_sheet(sheet_text(sheet)) == sheet
    state = started(replace(sheet, objectives=(replace(sheet.objectives[0], count=len(LISTS[name])),)))
    for place in sheet.arrangement:
        for action in (Roll(1), Word(0, place.word, place.end, start=place.start), Done(0)):
            state = apply(state, action, ())
    assert state.winners == (0,)


def test_a_child_inks_most_of_twelve_long_words():
    sheet = made("long").sheet
    inked, rarest = child_figures(sheet, 100)
    assert (sheet.width, sheet.height) == (14, 14)
    assert inked >= 8
    assert rarest >= 0.4


def test_short_words_get_a_small_grid():
    assert (made("five").sheet.width, made("short").sheet.width) == (6, 10)


def test_a_gentle_sheet_has_every_help_unless_it_is_turned_off():
    usual = made("five").sheet
    assert usual.house_rules == HouseRules(2, True, (1, 2, 6), True)
    assert (usual.young_readers, usual.has_signposts, bool(usual.scene)) == (True, True, True)
    other = made("five", leap_always=True, signposts=False, forwards_only=False, lower_case=False).sheet
    assert other.house_rules == HouseRules(2, True, (1, 2, 3, 4, 5, 6), False)
    assert (other.young_readers, other.signposts) == (False, ())


def test_a_harder_sheet_keeps_its_leaps_and_its_band():
    hard = made("short", "hard")
    assert hard.sheet.house_rules.leap_on == (1, 2, 6)
    assert not (hard.sheet.house_rules.nobody_is_out or hard.sheet.has_signposts)
    assert BANDS["hard"].holds_rate(hard.measurement)


@pytest.mark.parametrize("name", ["French", "Spanish", "long"])
def test_the_key_and_the_grid_show_accents_and_capitals_as_listed(name):
    sheet = made(name).sheet
    key = sheet.shown_ink({}, sheet.arrangement)
    for place, text in zip(sheet.arrangement, LISTS[name], strict=True):
        assert "".join(key[square] for square in place.squares) == text.replace("œ", "oe")
        assert sheet.shown(place.start) + sheet.shown(place.end) == (text[0] + text[-1]).lower()
    assert sheet.two_square_note == ("Use two squares to write œ as oe." if name == "French" else "")


def test_no_grid_spells_a_word_without_its_accent():
    plain = replace(vocabulary(), never_spelled=frozenset())
    for seed in range(6):
        request = Request("gentle", None, seed, spelling=("año", "ala", "oso", "uno", "nena", "ojo"))
        assert not spells(generate(request, plain).sheet.rows, {"ANO"})


def test_clues_are_kept_and_a_word_with_the_same_letters_is_named():
    request = Request("gentle", spelling=("él", "el", "Él", "año"), clues={"año": " a  year"}, title="Week 3")
    generated = generate(request, vocabulary())
    assert (generated.sheet.title, generated.sheet.clues) == ("Week 3", {"ANO": "a year"})
    assert generated.left_out == {"EL": "in the grid it has the same letters as ÉL"}


def test_hints_ink_a_word_on_every_leap_and_finish_the_list():
    state = started(made("long").sheet)
    while not state.over:
        state = apply(state, advise(state, 0, vocabulary()) if state.waiting_for else Roll(2), KNOWN)
    assert state.round == state.sheet.objectives[0].count


@pytest.mark.parametrize("level", range(1, 6))
def test_every_rival_leaps(level):
    state = apply(started(made("long").sheet), Roll(1), KNOWN)
    actions = plan_turn(state, 0, vocabulary(), level, Random(0))
    assert [action.word in state.sheet.as_listed for action in actions if isinstance(action, Word)] == [True]


def test_filling_a_design_with_leaps_arranges_its_words_round_what_is_locked():
    design = Design.blank(9, 9).pasted(["HELLO#"], Square(0, 0))
    goal = FromList(3, ("ECOLE", "CHAT", "MAISON", "ETE")).spelled_as(["école", "chat", "maison", "été"])
    design = replace(design, objectives=(goal,), house_rules=HouseRules(leap_on=(6,), forwards_only=True))
    sheet = refill(design, "gentle", vocabulary(), 1).design.sheet()
    assert sheet.rows[0].startswith("HELLO#")
    assert (sheet.house_rules.leap_on, sheet.house_rules.forwards_only) == ((6,), True)
    assert len(sheet.arrangement) == 4


def test_words_that_cannot_fit_at_once_are_pointed_out():
    goal = FromList(1, ("CAT", "COT"))
    sheet = Sheet("", ("CXT", "XXX", "XXX"), {}, (goal,), HouseRules(leap_on=(6,)))
    assert [place.word for place in sheet.arrangement] == ["CAT"]
    assert "no room was found for COT" in cautions(sheet, vocabulary())[goal]
