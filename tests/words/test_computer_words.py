"""What the computer may write: nothing unfit for a classroom, and nothing in the other spelling."""

from random import Random

import pytest

from lettergames.core.snake.actions import Word
from lettergames.core.snake.generator import Request, generate
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.printing.solution import solve
from lettergames.core.snake.solver.grid import grid_of
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.opponents import play_out
from lettergames.models.hint import clue
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.resources import resource
from lettergames.storage.words.definitions import senses
from lettergames.storage.words.dialects import AMERICAN, BRITISH, NEUTRAL, dialect_for
from lettergames.storage.words.dictionaries import dictionary, never_spelled, not_for_children
from lettergames.storage.words.repertoire import repertoire
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.games import snap_game

NONE = frozenset()
BUILT_IN = [path for folder in ("sheets", "campaign") for path in sorted(resource(folder).glob("*.snake"))]


def spelled_by(sheet):
    grid = grid_of(sheet.rows)
    letters = grid.letters(sheet.rows)
    return ["".join(letters[cell] for cell in run) for run in offences(grid, letters, never_spelled())]


def test_players_may_use_what_the_computer_keeps_from_children():
    adult = {"BRA", "DRUGS", "STAB", "STABBED", "BOMB", "BOMBS", "BEER", "KILLED", "STUPID"}
    assert adult <= not_for_children() & set(dictionary("everyday", False))
    assert {"FCK", "NOB", "GIT", *adult} <= never_spelled()
    assert not_for_children().isdisjoint(["STRIPE", "WEED", "WING", "DIET", "SKILL", "BRAVE", "HELLO"])


@pytest.mark.parametrize("dialect", [NEUTRAL, BRITISH, AMERICAN])
def test_letter_snake_knows_only_words_for_children(dialect):
    assert not_for_children().isdisjoint(vocabulary(dialect).words)


@pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
def test_a_built_in_grid_spells_nothing_rude(path):
    assert spelled_by(read_sheet(path).sheet) == []


@pytest.mark.parametrize("seed", range(3))
def test_a_spelling_sheet_keeps_the_teachers_words_and_adds_none_like_them(seed):
    listed = ("bomb", "lamb", "comb", "thumb", "colour", "climb")
    sheet = generate(Request("gentle", seed=seed, spelling=listed), vocabulary()).sheet
    assert set(sheet.listed_words) == set(map(str.upper, listed))
    assert spelled_by(sheet) == []
    inked = {action.word for action in solve(sheet, vocabulary()).actions if isinstance(action, Word)}
    assert vocabulary().avoided.isdisjoint(inked.difference(sheet.listed_words))


@pytest.mark.parametrize("level", [1, 2])
def test_the_lower_levels_of_wordsnap_make_only_words_for_children(level):
    words = repertoire(Agreement(), NONE, NONE)
    assert "BOMB" in words.words
    for rack in ("BOMBVVVV", "DRUGVVVV", "KILLVVVV"):
        _, state = next(play_out(snap_game(rack + mixed_bag(Random(1))[:8]), [level], words, Random(0)))
        made = {scored.word for turn in state.turns if turn.score for scored in turn.score.words}
        assert not_for_children().isdisjoint(made)


def test_a_hint_passes_over_a_meaning_with_an_adult_word():
    assert "wine" in senses("MERLOT")[0]
    assert clue("MERLOT") is None
    assert clue("SWAN") == "a large white water bird with a long neck"


@pytest.mark.parametrize(
    ("dialect", "expected"),
    [(BRITISH, "COLOUR GREY CENTRE REALISE MUM"), (AMERICAN, "COLOR GRAY CENTER REALIZE MOM"), (NEUTRAL, "")],
)
def test_the_computer_spells_one_way(dialect, expected):
    both = {"COLOUR", "GREY", "CENTRE", "REALISE", "MUM", "COLOR", "GRAY", "CENTER", "REALIZE", "MOM"}
    assert both.intersection(vocabulary(dialect).words) == set(expected.split())
    assert both.intersection(repertoire(Agreement(), NONE, NONE, dialect).words) == set(expected.split())


@pytest.mark.parametrize(
    ("setting", "country", "expected"),
    [
        ("", "US", AMERICAN),
        ("", "GB", BRITISH),
        ("", "AU", BRITISH),
        ("", "CA", NEUTRAL),
        (BRITISH, "US", BRITISH),
    ],
)
def test_the_locale_decides_until_a_spelling_is_chosen(setting, country, expected):
    assert dialect_for(setting, country) == expected
