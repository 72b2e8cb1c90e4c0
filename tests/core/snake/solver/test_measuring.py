import pytest

from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.solver import measure
from lettergames.core.snake.squares import Square
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.words.categories import find_category
from lettergames.storage.words.vocabulary import vocabulary

WALLED = ("STSTS", "TSTST", "STS##", "TST#S")
CUT_OFF = Square.named("E4")


def test_the_same_seed_gives_the_same_figures():
    sheet = built_in_sheets()[1].sheet
    first, again, other = (measure(sheet, vocabulary(), 200, seed) for seed in (1, 1, 2))
    assert first == again != other
    assert (first.games, first.problems) == (200, ())


def test_progress_rises_to_the_end_and_can_cancel():
    sheet, shares = built_in_sheets()[0].sheet, []
    measure(sheet, vocabulary(), 400, progress=shares.append)
    assert len(shares) > 3
    assert shares == sorted(shares)
    assert shares[-1] == 1
    with pytest.raises(ZeroDivisionError):
        measure(sheet, vocabulary(), progress=lambda share: 1 / 0)


@pytest.mark.parametrize(
    ("objective", "reason"),
    [
        (kinds.Collect(1, "gem"), "cannot be met: walls cut off E4"),
        (kinds.Visit(1, (CUT_OFF,)), "cannot be met: walls cut off E4"),
        (kinds.LongWords(1, 6), "the longest line has 5 squares"),
        (kinds.FromList(2, ("SITS", "ELEPHANT")), "too few for ELEPHANT"),
        (kinds.FromList(2, ("TEST", "QUIZ")), "first and last letters of QUIZ"),
        (kinds.InCategory(1, find_category("countries")), "no country fits"),
        (kinds.WithLetter(50, "Z"), "between the printed letters"),
        (kinds.AnyWords(9_999), "between the printed letters"),
        (kinds.AnyWords(100), "was not met in 20 games"),
    ],
)
def test_an_objective_that_cannot_be_met_is_named_with_the_reason(objective, reason):
    sheet = Sheet("Walled", WALLED, {CUT_OFF: "gem"}, (kinds.AnyWords(1), objective))
    measured = measure(sheet, vocabulary(), 20)
    (problem,) = measured.problems
    assert objective.describe() in problem
    assert reason in problem
    assert (measured.win_rate, measured.median_turns) == (0, None)


def test_games_end_even_if_nobody_is_out():
    corridor = Sheet("Corridor", ("###", "STS", "###"), {}, (kinds.Directions(3),), HouseRules(0, True))
    assert "room for words in 2 directions" in measure(corridor, vocabulary(), 5).problems[0]
