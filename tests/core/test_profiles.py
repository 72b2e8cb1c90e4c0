from hypothesis import given
from hypothesis import strategies as st

from lettergames.core.profiles import COLOURS, COMPUTERS, Profile, seat_profiles

KNOWN = (Profile("Ann", "yellow", "owl", former_names=("Annie",)), Profile("Bo", "yellow", "pig"))
SEATS = st.tuples(st.sampled_from(["Ann", "Bo", "Annie", "Cy", ""]), st.integers(0, 5))


@given(st.lists(SEATS, min_size=1, max_size=12))
def test_no_colour_is_repeated_until_all_are_in_use(seats):
    names, levels = zip(*seats, strict=True)
    profiles = seat_profiles(names, levels, KNOWN)
    assert len({each.colour for each in profiles}) == min(len(seats), len(COLOURS))
    assert [(each.name, each.level) for each in profiles] == seats


def test_a_person_keeps_their_colour_before_a_computer_and_under_a_former_name():
    robot, annie = seat_profiles(["Robot", "Annie"], [1, 0], KNOWN)
    assert (annie.colour, annie.portrait) == (COMPUTERS[1].colour, "owl")
    assert robot.portrait == "pip"
