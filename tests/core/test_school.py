import pytest
from hypothesis import given
from hypothesis import strategies as st

from lettergames.core.school import Group, Pupil, SchoolClass, first_names


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Ann Lee, Bo Ray", "Ann, Bo"),
        ("Ann Lee, Ann de Vries, Bo", "Ann L., Ann V., Bo"),
        ("Ann Lee, Ann Lamb, Ann Webb", "Ann Le., Ann La., Ann W."),
        ("Ann Smith, Ann Smithson", "Ann Smith, Ann Smithson"),
        ("Ann, Ann Lee, Ben 1, Ben 2", "Ann, Ann L., Ben 1, Ben 2"),
    ],
)
def test_first_names_have_as_much_of_a_surname_as_tells_them_apart(names, short):
    assert first_names(names.split(", ")) == short.split(", ")


@given(st.lists(st.text("ab", max_size=5).map(lambda rest: f"Ann L{rest}"), unique=True))
def test_different_pupils_never_get_the_same_short_name(names):
    assert len(set(first_names(names))) == len(names)


def test_the_pupils_of_a_removed_group_join_the_first():
    pupils = tuple(Pupil(name, group) for group, name in enumerate("ABC"))
    smaller = SchoolClass("key", "4K", pupils, tuple(map(Group, "xyz"))).without_group(1)
    assert [(pupil.name, smaller.group_name(pupil.group)) for pupil in smaller.pupils] == [
        *(("A", "x"), ("B", "x"), ("C", "z"))
    ]
