from collections import Counter
from random import Random

import pytest

from lettergames.core.game import Impossible
from lettergames.core.wordsnap.actions import Exchange, Finish, Pass
from lettergames.core.wordsnap.bag import draw_for_first, exchange_of, mixed_bag
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import WILDS
from tests.support.games import play, refused, snap_game

MORE = "E" * 12
CAT = play("CAT")


def points(state):
    return [state.score(player) for player in state.players]


def test_the_set_has_a_hundred_tiles():
    counts = Counter(mixed_bag(Random(1)))
    assert counts.total() == 100
    assert [counts[mark] for mark in "AEQJ?/"] == [8, 10, 1, 2, 2, 2]


def test_a_play_scores_its_tiles_and_draws_back_up_to_eight():
    state = snap_game("CATSSSSSXYZQ", CAT)
    assert (points(state), state.rack, state.bag) == ([5], "SSSSSXYZ", "Q")


def test_letter_values_can_be_changed():
    assert points(snap_game(f"CAT{MORE}", CAT, values={"C": 7})) == [9]


def test_a_wild_scores_nothing_and_doubles_now_and_later():
    state = snap_game(f"C?TS{MORE}", play("CAT", "C?T"), play("CATS", "...S"))
    assert [turn.score.lines() for turn in state.turns] == [
        [("CAT (a wild doubles 4)", "8")],
        [("CATS (a wild doubles 5)", "10")],
    ]
    assert points(state) == [18]


def test_two_wilds_make_four_times():
    assert points(snap_game(f"C?/{MORE}", play("CAT", "C?/", direction="up-right"))) == [12]


def test_eight_tiles_double_the_play_but_eight_letters_do_not():
    assert points(snap_game(f"QUESTION{MORE}", play("QUESTION"))) == [34]
    through = play("QUESTION", "QUES.ION", (-4, 0, 0, 0))
    assert points(snap_game(f"TOQUESION{MORE}", play("TO", direction="down"), through)) == [2 + 17]


def test_words_side_by_side_score_every_run_and_corners_make_none():
    state = snap_game(f"ATNO{MORE}", play("AT"), play("NO", at=(0, 0, 1, 0)))
    assert state.turns[-1].score.spoken() == "NO 2. AN 2. TO 2. Total 6."


def test_a_diagonal_meets_a_word_across_at_an_elbow():
    assert points(snap_game(f"CATOP{MORE}", CAT, play("TOP", ".OP", (2, 0, 0, 0), "down-right"))) == [10]


def test_a_diagonal_from_the_middle_has_no_room_and_the_tiles_at_fault_are_named():
    with refused("no_room") as caught:
        snap_game(f"CATRM{MORE}", CAT, play("ARM", ".RM", (1, 0, 0, 0), "down-right"))
    assert caught.value.where == (Place(1, 1, 0, 1), Place(2, 0, 0, 0))


def test_the_diagonals_cross():
    first = play("CAT", direction="down-right")
    assert points(snap_game(f"CATHM{MORE}", first, play("HAM", "H.M", (0, 0, 0, 2), "up-right"))) == [13]


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([play("HAM")], "not_on_rack"),
        ([play("CAT", "C??")], "not_on_rack"),
        ([Exchange("Z", "")], "not_on_rack"),
        ([play("A")], "bad_line"),
        ([play("CAT", at=(1, 0, 0, 0))], "not_connected"),
        ([CAT, play("NO", at=(0, 0, 5, 0))], "not_connected"),
        ([CAT, play("CAT", "...")], "bad_line"),
        ([CAT, play("TS", ".S", (2, 0, 0, 0))], "bad_line"),
        ([CAT, play("CATS", "..?S")], "bad_line"),
        ([CAT, play("CUTS", "...S")], "bad_line"),
        ([CAT, play("TO", ".O", (3, 0, 0, 0), "down")], "bad_line"),
        ([play("TAC")], "not_a_word"),
        ([CAT, play("NO", at=(0, 0, 1, 0))], "not_a_word"),
        ([play("CAT", "C/T")], "diagonal_only"),
        (
            [play("CAT", "CA/", direction="down-right"), play("TO", ".O", (0, 2, 0, 2), "down")],
            "diagonal_only",
        ),
    ],
)
def test_refusals(actions, reason):
    with refused(reason):
        snap_game(f"CATSNO?/{MORE}", *actions)


def test_agreeing_to_one_word_does_not_excuse_another():
    with refused("not_a_word") as caught:
        snap_game(f"ATZO{MORE}", play("AT"), play("ZO", at=(0, 0, 1, 0), agreed=("ZO",)))
    assert caught.value.words == ("AZ",)


def test_an_exchange_draws_before_it_returns():
    state = snap_game("QZEEEEEEABC", Exchange("QZ", "ZCQ"))
    assert (state.rack, state.bag) == ("EEEEEEAB", "ZCQ")


def test_an_exchange_needs_as_many_tiles_in_the_bag():
    with refused("bag_too_small"):
        snap_game("QZEEEEEEA", exchange_of("QZ", "A"))


def test_a_bag_that_does_not_add_up_is_impossible():
    with pytest.raises(Impossible):
        snap_game("QZEEEEEEABC", Exchange("QZ", "ZZQ"))


def test_an_exchange_made_again_leads_to_the_same_bag():
    assert exchange_of("QZ", "ABCDEFGH") == exchange_of("QZ", "ABCDEFGH")
    assert exchange_of("ZQ", "ABCDEFGH").bag.replace("Q", "").replace("Z", "") == "CDEFGH"


def test_going_out_ends_the_game_and_nobody_gains_what_is_deducted():
    state = snap_game("QUESTIONZK?/EEEE", play("QUESTION"), players=2)
    assert (points(state), state.winners) == ([34, -19], (0,))


def test_a_round_of_passes_ends_the_game_only_when_the_bag_is_empty():
    assert snap_game("E" * 16, Pass(), Pass(), players=2).over
    assert not snap_game("E" * 17, Pass(), Pass(), players=2).over


def test_three_rounds_without_a_play_end_the_game_and_a_tie_is_shared():
    turns = [Exchange("E", "E")] * 6
    assert not snap_game("E" * 17, *turns[:5], players=2).over
    assert snap_game("E" * 17, *turns, players=2).winners == (0, 1)
    with refused("game_over"):
        snap_game("E" * 17, *turns, Pass(), players=2)


def test_the_table_can_finish_at_any_time_and_every_rack_is_deducted():
    bag = f"CATEEEEEQZEEEEEE{MORE}"
    state = snap_game(bag, CAT, Finish(), players=2)
    assert (points(state), state.winners, len(state.turns)) == ([5 - 8, -26], (0,), 1)
    with refused("game_over"):
        snap_game(bag, CAT, Finish(), Pass(), players=2)


@pytest.mark.parametrize("seed", range(30))
def test_the_letter_closest_to_z_goes_first_and_wilds_and_ties_draw_again(seed):
    first, drawn = draw_for_first(6, Random(seed))
    assert not any(marks[-1] in WILDS for marks in drawn)
    letters = ["".join(mark for mark in marks if mark not in WILDS) for marks in drawn]
    assert all(letters[first] > other for seat, other in enumerate(letters) if seat != first)
