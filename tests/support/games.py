"""Positions and moves, written as a player would read them."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from lettergames.core.game import Refusal
from lettergames.core.history import History
from lettergames.core.lexicon import Lexicon
from lettergames.core.snake import actions as snake
from lettergames.core.snake.rules import SNAKE
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.rules import WORDSNAP
from lettergames.core.wordsnap.state import SnapState
from lettergames.storage.formats.sheet_file import parse_sheet

SAMPLES = Path(__file__).parent.parent / "samples"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
WORDS = Lexicon(
    """AN AT NO TO ARM CAT CATS HAM LAP LIP LOT NIL PAL TOP TAP POT LAMP LIMP LAWN PAIL PLAN SWAN
    QUIZ ZOO ZOOM PLANS QUESTION""".split()  # noqa: SIM905
)
GRID = """
    L O E P S
    A G # R T
    N E T A W
    P D U L N
    S I O K E
"""
FAR_OFF = 'kind = "words"\ncount = 9'
LEAPS = {
    "objective": 'kind = "list"\nwords = ["lámp", "swan"]',
    "extra": "[house_rules]\nleap_on = [1, 2, 6]\nforwards_only = true",
}


def sheet_text(objective=FAR_OFF, things="", grid=GRID, extra=""):
    return f'title = "Test"\ngrid = """{grid}"""\n[things]\n{things}\n[[objective]]\n{objective}\n{extra}'


def snake_action(text):
    """ "roll 4", "start A1", "move B2", "heart", "LAMP D1", "done"; "1: done" is the second player's."""
    player, _, text = text.rpartition(":")
    verb, *rest = text.split()
    if verb == "roll":
        return snake.Roll(int(rest[0]))
    kinds = {
        "start": snake.Start,
        "move": snake.Step,
        "heart": snake.Heart,
        "done": snake.Done,
        "resign": snake.Resign,
    }
    squares = [Square.named(name) for name in rest]
    seat = int(player or 0)
    return kinds[verb](seat, *squares) if verb in kinds else snake.Word(seat, verb, *squares)


def snake_history(moves="", players=1, hearts=None, **sheet):
    opening = SnakeState.opening(parse_sheet(sheet_text(**sheet)), NAMES[:players], hearts)
    history = History(SNAKE, (opening,))
    for move in filter(None, moves.split(",")):
        history = history.do(snake_action(move), WORDS)
    return history


def snake_game(moves="", **setup):
    return snake_history(moves, **setup).state


def play(word, tiles=None, at=(0, 0, 0, 0), direction="across", agreed=()):
    return Play(Place(*at), Direction(direction), word, tiles or word, agreed)


def snap_history(bag, *actions, players=1, values=None):
    history = History(WORDSNAP, (SnapState.opening(NAMES[:players], bag, values),))
    for action in actions:
        history = history.do(action, WORDS)
    return history


def snap_game(bag, *actions, **setup):
    return snap_history(bag, *actions, **setup).state


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.reason == reason
    assert caught.value.message.endswith(".")
