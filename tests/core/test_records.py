from dataclasses import replace

import pytest

from lettergames.core.modes import Mode
from lettergames.core.records import (
    PlayerResult,
    Result,
    careers,
    fewest_turns,
    record_before,
    results_of,
    rivalries,
    streak,
    with_result,
)


def result(day=1, won=True, mode=Mode.DAILY, stage="", turns=20, helped=False, score=0, name="Ann"):
    people = (PlayerResult(name, won, score, "WORD", score),)
    return Result(f"{day}-{turns}", "snake", day, mode, stage, 1, turns, helped, people)


def match(winner, *others, computers=()):
    people = (PlayerResult(winner, True), *(PlayerResult(name, False) for name in others))
    return replace(result(mode=Mode.FREE), seats=3, people=people, computers=computers)


@pytest.mark.parametrize(
    ("days", "expected"), [("", 0), ("WWW", 3), ("WW-", 2), ("W--", 0), ("WLW", 1), ("WWL", 2), ("WL-", 0)]
)
def test_a_streak_is_days_won_in_a_row_and_today_may_still_be_won(days, expected):
    results = [result(day, mark == "W") for day, mark in enumerate(days, 1) if mark != "-"]
    assert streak(results, today=3) == expected


def test_a_streak_is_one_players_in_one_game_and_any_win_counts():
    results = [result(2), result(3), result(3, won=False), result(3, name="Bo")]
    assert [streak(results_of(results, name), 3) for name in ("Ann", "Bo", "Cy")] == [2, 1, 0]
    assert streak(results, 3, "wordsnap") == 0


def test_a_stage_keeps_its_best_win():
    results = [result(stage="zoo", turns=turns, won=turns > 5) for turns in (30, 12, 4)]
    assert (fewest_turns(results, "zoo"), fewest_turns(results, "maze")) == (12, None)


def test_careers_keep_modes_apart_and_leave_out_the_tutorial():
    speed = [result(mode=Mode.SPEED, stage=seconds) for seconds in ("180", "300")]
    figures = careers([result(), result(won=False), *speed, result(mode=Mode.TUTORIAL)], "snake")
    assert [(each.kind.mode, each.played, each.won) for each in figures] == [
        (Mode.DAILY, 2, 1),
        (Mode.SPEED, 1, 1),
        (Mode.SPEED, 1, 1),
    ]


def test_a_game_with_help_counts_but_sets_no_record():
    results = [result(1, score=10), result(2, score=50, helped=True)]
    (career,) = careers(results, "snake")
    assert (career.played, career.average_score, career.best_score, career.best_points) == (2, 30, 10, 10)
    assert record_before(results, result(3)) == 10


def test_finishing_again_after_an_undo_can_only_help_a_lone_player():
    win, loss, helped_win = result(), result(won=False), result(helped=True)
    assert with_result([win], helped_win) == [win]
    assert with_result([loss], helped_win) == [helped_win]


def test_a_winner_beats_everyone_who_did_not_win():
    results = [
        match("Ann", "Bo", "Cy"),
        match("Bo", "Ann", "Cy"),
        match("Ann", computers=(PlayerResult("Bo", False),)),
    ]
    found = [
        (each.name, each.is_computer, each.wins, each.losses) for each in rivalries(results, "Ann", "snake")
    ]
    assert found == [("Bo", False, 1, 1), ("Cy", False, 1, 0), ("Bo", True, 1, 0)]


def test_in_wordsnap_second_place_beats_third_even_when_a_computer_wins():
    people = (PlayerResult("Ann", False, 40), PlayerResult("Bo", False, 30), PlayerResult("Cy", False, 40))
    game = replace(result(), game="wordsnap", people=people, computers=(PlayerResult("Pip", True, 50),))
    assert rivalries([game], "Ann", "wordsnap") == [("Bo", False, 1, 0), ("Pip", True, 0, 1)]


def test_any_word_keeps_a_wordsnap_streak_going_but_a_pass_does_not():
    played = [replace(result(day, won=False), game="wordsnap") for day in (1, 2, 3)]
    assert streak(played, 3, "wordsnap") == 3
    played[1] = replace(played[1], people=(PlayerResult("Ann", False),))
    assert streak(played, 3, "wordsnap") == 1
