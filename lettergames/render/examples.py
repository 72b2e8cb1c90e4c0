"""Small positions for the home screen and the rules, drawn by the games' own painters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.game_id import GameId
from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.snake import actions
from lettergames.core.snake.objectives import AnyWords
from lettergames.core.snake.rules import SNAKE
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.tiles import Tile
from lettergames.render.appearance import screen_theme
from lettergames.render.covers import paint_snake_cover, paint_wordsnap_cover
from lettergames.render.drawing import fit, placed
from lettergames.render.snake.die import paint_die
from lettergames.render.snake.grid import GridMarks, grid_bounds, paint_grid
from lettergames.render.wordsnap.table import paint_table_in
from lettergames.render.wordsnap.table_scene import TableScene

_SHEET = Sheet(
    tr("Example"),
    ("TLOEPRSN", "RGUD#AET", "EOTMIDKA", "DASNRTLD"),
    {
        Square.named(name): thing
        for name, thing in {"C1": "coin", "C3": "heart", "A4": "star", "H1": "coin"}.items()
    },
    (AnyWords(9),),
)
_CHAIN = (("LAMP", "E1"), ("POND", "H4"), ("DRAWN", "D4"))


def _snake(words: int, face: int, painter: QPainter, area: QRectF) -> None:
    moves: list[actions.Action] = [actions.Start(0, Square.named("B1"))]
    for word, end in _CHAIN[:words]:
        moves += [actions.Roll(len(word)), actions.Word(0, word, Square.named(end)), actions.Done(0)]
    moves += [actions.Roll(face)] if face else []
    state = History.replay(SNAKE, SnakeState.opening(_SHEET, [""]), moves, AnyWord()).state
    player = state.players[0]
    reachable = [line[-1] for line in state.word_lines(player)] if state.word_is_due(player) else []
    bounds = grid_bounds(_SHEET, labels=False).adjusted(-170 * bool(face), -16, 16, 16)
    with placed(painter, *fit(bounds, area)):
        paint_grid(painter, _SHEET, screen_theme(), player, GridMarks(reachable), labels=False)
        if face:
            paint_die(painter, face, QPointF(-100, 200), 110, screen_theme(), turn=-8)


def _table(plays: list[tuple[Place, Direction, str, str]], painter: QPainter, area: QRectF) -> None:
    tiles: dict[Place, Tile] = {}
    for play in plays:
        tiles |= Play(*play).laid
    paint_table_in(painter, area, TableScene(tiles))


_ACROSS, _DOWN, _FALLING, _RISING = Direction
_WORD = (Place(0, 0, 0, 0), _ACROSS, "WORD", "WORD")
EXAMPLES: dict[str, Callable[[QPainter, QRectF], None]] = {
    GameId.SNAKE: partial(_snake, 3, 0),
    "snake-cover": paint_snake_cover,
    "wordsnap-cover": paint_wordsnap_cover,
    "snake-rolled": partial(_snake, 0, 4),
    "snake-inked": partial(_snake, 1, 0),
    GameId.WORDSNAP: partial(
        _table,
        [
            (Place(0, 0, 0, 0), _ACROSS, "WORDS", "W?RDS"),
            (Place(4, 0, 0, 0), _FALLING, "SNAP", ".N/P"),
            (Place(1, 0, 0, 0), _DOWN, "OWL", ".WL"),
        ],
    ),
    "wordsnap-crossing": partial(
        _table, [_WORD, (Place(1, 0, -1, 0), _DOWN, "FOX", "F.X"), (Place(3, 0, 0, 0), _RISING, "DAY", ".AY")]
    ),
    "wordsnap-wilds": partial(
        _table, [(Place(0, 0, 0, 0), _ACROSS, "QUIZ", "Q?IZ"), (Place(3, 0, 0, 0), _FALLING, "ZOO", "./O")]
    ),
}
