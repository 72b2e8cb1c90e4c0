from statistics import mean

import pytest

from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.solver import measure
from lettergames.core.snake.solver.grid import grid_of
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.words.vocabulary import vocabulary

STAGES = campaign()
SHEETS = [stage.file.sheet for stage in STAGES]
STARTERS = [file.sheet for file in built_in_sheets()]


def test_there_are_enough_stages_and_each_is_its_own():
    assert len({stage.key for stage in STAGES}) == len({sheet.title for sheet in SHEETS}) == len(STAGES) >= 18
    assert len({type(objective) for sheet in SHEETS for objective in sheet.objectives}) == 8
    assert [stage.is_tutorial for stage in STAGES] == [True] + [False] * (len(STAGES) - 1)


@pytest.mark.parametrize("sheet", SHEETS + STARTERS, ids=lambda sheet: sheet.title)
def test_a_sheet_is_small_clean_and_explained(sheet):
    grid = grid_of(sheet.rows)
    assert max(sheet.width, sheet.height) <= 14
    assert not offences(grid, grid.letters(sheet.rows), vocabulary().hidden)
    assert sheet.note.count(".") == 1


def test_any_win_of_the_tutorial_earns_its_stars():
    assert STAGES[0].stars(40, helped=True) == 3


def test_stars_fall_as_turns_rise():
    for stage in STAGES[1:]:
        turns = (stage.three_stars, stage.three_stars + 1, stage.two_stars, stage.two_stars + 1)
        assert [stage.stars(taken) for taken in turns] == [3, 2, 2, 1]


def test_the_stages_get_harder_and_all_are_fair():
    rates = [measure(sheet, vocabulary(), 50).win_rate for sheet in SHEETS[1:]]
    assert min(rates) >= 0.5
    assert mean(rates[:6]) > mean(rates[6:-6]) > mean(rates[-6:])


def test_the_starter_sheets_are_usually_won():
    assert len(STARTERS) == 3
    assert all(measure(sheet, vocabulary(), 200).win_rate >= 0.7 for sheet in STARTERS)
