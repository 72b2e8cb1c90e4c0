"""A Letter Snake sheet as a page draws it: the printed sheet, a player's ink, and the marks of a move."""

from collections.abc import Iterable
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from lettergames.controllers.game.spoken import square_name
from lettergames.core.language import tr
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.models.snake.view import SnakeView
from lettergames.models.snake.wording import draft_letters
from lettergames.remote.pictures import picture, symbol
from lettergames.render.scenery.backdrop import Backdrop, paint_backdrop
from lettergames.render.scenery.shapes import walls_of
from lettergames.render.snake.character import SnakeLook
from lettergames.render.snake.grid import (
    CELL,
    NO_MARKS,
    grid_bounds,
    paint_snake_layer,
    paint_thing_on_square,
    paint_visit_ring,
)
from lettergames.render.theme import Theme
from lettergames.storage.formats.codec import Json

_SCENERY = 3 * CELL  # beyond the grid, for a screen that is not the sheet's shape


def printed_part(sheet: Sheet, theme: Theme) -> Json:
    """The same for every player, and for the whole game."""
    area = grid_bounds(sheet, labels=False).adjusted(-_SCENERY, -_SCENERY, _SCENERY, _SCENERY)
    box = (area.left(), area.top(), area.width(), area.height())
    backdrop = Backdrop(walls_of(sheet), sheet.scene, theme, box, False)
    signed = {post.square for post in sheet.signposts}
    squares = []
    for square in filter(sheet.is_open, sheet.squares()):
        part: Json = {
            "at": square,
            "letter": sheet.shown(square),
            "name": square_name(square, sheet, None, NO_MARKS),
        }
        if thing := sheet.things.get(square):
            part["thing"] = [
                symbol(paint_thing_on_square, thing, taken, theme, sheet.scene) for taken in (False, True)
            ]
        if square in sheet.to_visit:
            part["ring"] = symbol(_paint_ring, theme)
        if square in signed:
            part["signed"] = True
        squares.append(part)
    return {
        "name": tr("Sheet"),
        "size": [sheet.width, sheet.height],
        "labels": [list(ascii_uppercase[: sheet.width]), [str(row + 1) for row in range(sheet.height)]],
        "box": box,
        "scenery": picture(lambda painter: paint_backdrop(painter, backdrop), area),
        "young": sheet.young_readers,
        "squares": squares,
    }


def ink_part(sheet: Sheet, player: Player, look: SnakeLook, theme: Theme) -> Json:
    area = grid_bounds(sheet, labels=False).adjusted(-_SCENERY, -_SCENERY, _SCENERY, _SCENERY)
    return {
        "snake": picture(lambda painter: paint_snake_layer(painter, sheet, theme, player, look), area),
        "letters": [
            [square, letter, square_name(square, sheet, player, NO_MARKS)]
            for square, letter in sheet.shown_ink(player.ink, player.words).items()
        ],
        "head": player.at if player.started else None,
    }


def marks_part(view: SnakeView) -> Json:
    refusal, hint = view.feedback.refusal, view.feedback.hint
    on_sheet = partial(_on_sheet, view.sheet)
    return {
        "reachable": list(view.reachable),
        "line": view.reading.line,
        "letters": list(draft_letters(view).items()),
        "faults": on_sheet(refusal.where if refusal else ()),
        "hinted": on_sheet([hint.where if hint else None]),
        "cursor": view.cursor,
        "marked": tr("yellow square"),
    }


def _on_sheet(sheet: Sheet, places: Iterable[object]) -> list[Square]:
    return [place for place in places if isinstance(place, Square) and sheet.contains(place)]


def _paint_ring(painter: QPainter, theme: Theme) -> None:
    paint_visit_ring(painter, QPointF(), CELL, theme)
