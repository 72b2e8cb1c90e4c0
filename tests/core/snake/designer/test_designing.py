from dataclasses import replace

import pytest

from lettergames.core.history import History
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.refill import refill
from lettergames.core.snake.objectives import AnyWords, Collect, FromList, Visit
from lettergames.core.snake.printing.class_set import class_set
from lettergames.core.snake.printing.solution import solve
from lettergames.core.snake.printing.star_words import star_tip
from lettergames.core.snake.rules import SNAKE
from lettergames.core.snake.sheet import HouseRules, InvalidSheet, Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.paper import strained

at = Square.named


def test_a_wall_or_a_smaller_grid_takes_what_was_on_the_square():
    design = Design.blank(5, 5).with_thing(at("A1"), "coin").with_thing(at("E5"), "coin")
    design = (
        design.with_objective(0, Collect(2, "coin")).with_visit(at("B1"), True).with_visit(at("C1"), True)
    )
    design = design.written({at("B1"): "#"}).resized(4, 4)
    assert design.objectives == (Collect(1, "coin"), Visit(1, (at("C1"),)))
    assert design.things == {at("A1"): "coin"}


def test_a_pasted_block_sets_the_size_of_a_blank_grid_and_grows_any_other():
    design = Design.blank().pasted(["ABC"] * 3, at("A1"))
    assert design.pasted(["XY"], at("C3")).rows == ("ABC ", "ABC ", "ABXY")
    with pytest.raises(InvalidSheet, match="need 27 × 1 squares"):
        design.pasted(["X" * 26], at("B1"))


def test_filling_keeps_what_is_locked_and_reaches_its_difficulty():
    design = Design.blank(8, 8).pasted(["HELLO#"], at("A1")).with_thing(at("C3"), "heart")
    design = design.with_thing(at("F6"), "gem").with_thing(at("B7"), "gem")
    design = replace(design, objectives=(Collect(2, "gem"), AnyWords(10)))
    filled = refill(design, "medium", vocabulary(), 1)
    assert filled.design.rows[0].startswith("HELLO#")
    assert design.things.items() <= filled.design.things.items()
    assert filled.design.sheet().objectives == design.objectives
    assert filled.in_band
    assert not filled.is_brief
    assert 0.55 <= filled.measurement.win_rate <= 0.75


def test_filling_owns_up_to_what_cannot_be_done():
    design = replace(Design.blank(3, 3), objectives=(FromList(1, ("ELEPHANT",)),))
    filled = refill(design, "easy", vocabulary(), 1)
    assert (filled.in_band, filled.unplaced, filled.measurement.win_rate) == (False, ("ELEPHANT",), 0)


def test_a_star_tip_names_only_lines_where_the_word_fits():
    def tip(*rows):
        return star_tip(Sheet("", rows, {}, (FromList(1, ("DONT",), ("DON'T",)),)), "DONT")

    assert tip("DAAAA", "D#ATA", "AAAAA") == ""
    assert tip("DAAAA", "D#ATA", "ATAAD") == "DON'T fits from E3 to B3, with a roll of 4 or 6."
    assert (
        tip("DAATA", "AAAAA", "ATAAD") == "DON'T fits in 2 places, such as A1 to D1, with a roll of 4 or 6."
    )


def test_filling_owns_up_to_a_game_that_is_over_at_once():
    design = replace(Design.blank(6, 6), objectives=(AnyWords(1),))
    assert refill(design, "easy", vocabulary(), 1).is_brief


def test_a_spelling_set_differs_and_lists_all_the_words_on_each_sheet():
    words = ("CAT", "SUN", "ITS", "RED")
    model = replace(strained(8, 8).sheet, objectives=(FromList(1, words, ("IT'S",)),))
    first, second = class_set(model, 2, "gentle", 1, vocabulary()).sheets
    assert first.rows != second.rows
    assert first.listed_words == second.listed_words == words
    assert first.spellings["ITS"] == second.spellings["ITS"] == "IT'S"
    assert [len(sheet.signposts) for sheet in (first, second)] == [4, 4]


def test_the_sheets_of_a_gentle_set_share_their_goals():
    goals = FromList(1, ("CAT", "SUN", "HAT", "RED")), AnyWords(6)
    model = replace(strained(8, 8).sheet, objectives=goals, house_rules=HouseRules(2, True, (6,)))
    sheets = class_set(model, 2, "gentle", 1, vocabulary()).sheets
    assert [[goal.count for goal in sheet.objectives] for sheet in sheets] == [[1, 6], [1, 6]]
    assert [sheet.house_rules.leap_on for sheet in sheets] == [(6,), (6,)]


def test_a_solution_passes_the_referee():
    sheet = built_in_sheets()[1].sheet
    solution = solve(sheet, vocabulary())
    state = History.replay(
        SNAKE, SnakeState.opening(sheet, [""]), solution.actions, set(vocabulary().words)
    ).state
    assert (state.winners, state.round) == ((0,), len(solution.turns))
