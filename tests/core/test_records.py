import pytest

from lettergames.core.records import Finish, Result, careers, fewest_turns, streak


def result(day=1, won=True, mode="daily", stage="", turns=20, helped=False):
    return Result(f"{day}-{turns}", "snake", day, mode, stage, 1, turns, helped, (Finish("Ann", won),))


@pytest.mark.parametrize(
    ("days", "expected"), [("", 0), ("WWW", 3), ("WW-", 2), ("W--", 0), ("WLW", 1), ("WWL", 0)]
)
def test_a_streak_is_days_won_in_a_row_and_today_may_still_be_played(days, expected):
    results = [result(day, mark == "W") for day, mark in enumerate(days, 1) if mark != "-"]
    assert streak(results, today=3) == expected


def test_a_stage_keeps_its_best_win():
    results = [result(stage="zoo", turns=turns, won=turns > 5) for turns in (30, 12, 4)]
    assert (fewest_turns(results, "zoo"), fewest_turns(results, "maze")) == (12, None)


def test_the_tutorial_is_left_out_of_a_career():
    (career,) = careers([result(helped=True), result(won=False), result(mode="tutorial")], "snake")
    assert (career.played, career.won, career.won_unaided) == (2, 1, 0)
