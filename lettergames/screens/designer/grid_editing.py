"""Turning clicks, strokes, keys and pasted text into changes to a design."""

from functools import reduce

from PySide6.QtCore import QObject, Signal

from lettergames.controllers.designer.design_session import DesignSession
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY, Design
from lettergames.core.snake.sheet import WALL
from lettergames.core.snake.squares import Square
from lettergames.core.snake.written import square_letters
from lettergames.core.spelling import fold, is_spelled
from lettergames.render.snake.design import LETTERS, LOCKS, RINGS, RUBBER, WALLS
from lettergames.screens.designer.side_panel import SidePanel
from lettergames.screens.designer.verdict import sentence
from lettergames.widgets.designer.design_grid import DesignGrid
from lettergames.widgets.designer.tool_box import ToolBox


class GridEditing(QObject):
    """Applies the chosen tool to the squares that the grid reports."""

    refused = Signal(str)

    def __init__(self, session: DesignSession, grid: DesignGrid, tools: ToolBox, side: SidePanel) -> None:
        super().__init__(grid)
        self._session, self._grid, self._tools, self._side = session, grid, tools, side
        self._stroke, self._is_adding = object(), True
        grid.pressed.connect(self._begin_stroke)
        grid.dragged.connect(self._apply)
        grid.typed.connect(self._type)
        grid.rubbed.connect(self._rub_out)

    def paste(self, text: str) -> None:
        try:
            remark = self._session.paste(text, self._grid.at)
        except (ValueError, RecursionError) as mistake:
            self.refused.emit(tr("Nothing was pasted. {reason}", reason=sentence(mistake)))
        else:
            if remark:
                self.refused.emit(remark)

    def _begin_stroke(self, square: Square) -> None:
        """The first square decides whether the whole stroke adds or takes away."""
        design, tool = self._session.design, self._tools.tool
        has = {
            WALLS: not design.is_open(square),
            RINGS: square in design.to_visit,
            LOCKS: square in design.locked,
        }
        self._stroke, self._is_adding = object(), not has.get(tool, design.things.get(square) == tool)
        self._apply(square)

    def _apply(self, square: Square) -> None:
        squares = self._session.design.mirrored(square, self._grid.mirror)
        self._session.change(lambda design: reduce(self._used_on, squares, design), self._stroke)

    def _used_on(self, design: Design, square: Square) -> Design:
        tool, adding = self._tools.tool, self._is_adding
        if tool == LETTERS:
            return design
        if tool == WALLS:
            is_wall = not design.is_open(square)
            return design if is_wall == adding else design.written({square: WALL if adding else EMPTY})
        if tool == RINGS:
            return design.with_visit(square, adding, self._side.ringing)
        if tool == LOCKS:
            return design.with_lock(square, adding)
        if tool == RUBBER:
            return design.erased(square)
        if adding or design.things.get(square) == tool:
            return design.with_thing(square, tool if adding else None)
        return design

    def _type(self, text: str) -> None:
        marks = {WALL: WALL, ".": EMPTY}.get(text) or fold(text)
        if marks not in (WALL, EMPTY) and not is_spelled(marks):
            self.refused.emit(
                tr("“{text}” cannot go in a square: type a letter from A to Z, or # for a wall.", text=text)
            )
            return
        for mark in marks if marks in (WALL, EMPTY) else map(str.upper, square_letters(text)):
            self._write(self._grid.at, mark)
            self._grid.advance(1)

    def _write(self, square: Square, mark: str) -> None:
        self._session.change(lambda design: design.written({square: mark}))

    def _rub_out(self, square: Square) -> None:
        """The letter goes first, so that correcting a typo does not remove the coin on its square."""
        if self._session.design.printed(square) == EMPTY:
            self._session.change(lambda design: design.erased(square))
        else:
            self._write(square, EMPTY)
