"""A sheet as a printed page, which needs nothing but a die and a pen. Units are tenths of a millimetre."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.objectives import FromList, Objective, Visit
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.things import HEART
from lettergames.core.wording import counted
from lettergames.render.die import paint_die
from lettergames.render.drawing import fit, placed
from lettergames.render.grid import CELL, grid_bounds, paint_grid
from lettergames.render.objectives import paint_objective_symbol
from lettergames.render.page_text import Column, tick_box
from lettergames.render.theme import PRINT
from lettergames.render.things import paint_thing

PAPERS = {"a4": QSizeF(2100, 2970), "letter": QSizeF(2159, 2794)}
_MARGIN = 120
_TEXT_SIZES = range(34, 5, -2)
_LARGEST_SQUARE, _COMFORTABLE_SQUARE = 190, 125
_MOST_BOXES = 30
_WORD_ROWS, _WORD_ROW_HEIGHT, _WORD_COLUMNS = 4, 75, 5


class Page:
    def __init__(self, sheet: Sheet, paper: str) -> None:
        self.size = PAPERS[paper]
        self._sheet = sheet
        self._area = QRectF(QPointF(), self.size).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        bounds = grid_bounds(sheet)
        widest = min(self._area.width() / bounds.width(), _LARGEST_SQUARE / CELL) * bounds.height()
        comfortable = min(widest, bounds.height() * _COMFORTABLE_SQUARE / CELL, self._area.height() * 0.54)
        # The text gives way until the squares are comfortable to write in; the grid takes what is left.
        for self._text_size in _TEXT_SIZES:
            room = self._area.bottom() - self._write(None, 0).y - _WORD_ROWS * _WORD_ROW_HEIGHT
            if room >= comfortable * min(1, self._text_size / 26):
                break
        self._grid_height = max(min(room, widest), comfortable / 4)

    def paint(self, painter: QPainter) -> None:
        column = self._write(painter, self._grid_height)
        while column.y + _WORD_ROW_HEIGHT <= self._area.bottom() + 1:
            column.y += _WORD_ROW_HEIGHT
            for index in range(_WORD_COLUMNS):
                column.part(index / _WORD_COLUMNS, (index + 0.92) / _WORD_COLUMNS).rule()

    def _write(self, painter: QPainter | None, grid_height: float) -> Column:
        sheet = self._sheet
        column = Column(painter, self._area.left(), self._area.top(), self._area.width(), self._text_size)
        _write_heading(column, sheet)
        if painter:
            area = QRectF(column.left, column.y, column.width, grid_height)
            with placed(painter, *fit(grid_bounds(sheet), area)):
                paint_grid(painter, sheet, PRINT)
        column.y += grid_height
        column.skip(1)
        goals, die = column.part(0, 0.58), column.part(0.62, 1)
        _write_objectives(goals, sheet)
        _write_die(die)
        _write_hearts(goals if goals.y < die.y + 2 * column.size else die, sheet)
        column.y = max(goals.y, die.y)
        _write_rules(column, sheet)
        column.text("My words", scale=1.15, bold=True)
        return column


def _write_heading(column: Column, sheet: Sheet) -> None:
    title, name = column.part(0, 0.58), column.part(0.62, 1)
    title.text("LETTER SNAKE", scale=0.8, bold=True, quiet=True)
    title.text(sheet.title, scale=2 if len(sheet.title) < 30 else 1.3, bold=True)
    name.skip(2)
    name.text("Name")
    name.rule(start=name.size * 3.2)
    column.y = max(title.y, name.y)
    if about := " ".join(filter(None, [sheet.note, sheet.author and f"By {sheet.author}."])):
        column.text(about, scale=0.9, quiet=True)
    column.skip(0.5)


def _write_objectives(column: Column, sheet: Sheet) -> None:
    column.heading("To win")
    for objective in sheet.objectives:
        text, labels = _tick_list(objective)
        column.item(partial(paint_objective_symbol, objective, PRINT), text, bold=True)
        column.boxes(tick_box, labels, indent=column.size * 2.1)
    column.skip(0.3)


def _tick_list(objective: Objective) -> tuple[str, list[str]]:
    match objective:
        case FromList(count=count, words=words):
            return f"Ink {'all' if count == len(words) else f'any {count}'} of these words", list(words)
        case Visit(squares=squares):
            return f"Visit the ringed {'squares' if len(squares) > 1 else 'square'}", list(map(str, squares))
    return objective.describe(), [""] * objective.count if objective.count <= _MOST_BOXES else ["done"]


def _write_die(column: Column) -> None:
    column.heading("Roll the die")
    for face, meaning in MEANINGS.items():
        column.item(partial(_die_symbol, face), meaning)
    column.skip(0.3)


def _die_symbol(face: int, painter: QPainter, at: QPointF, size: float) -> None:
    paint_die(painter, face, at, size, PRINT)


def _heart_symbol(painter: QPainter, at: QPointF, size: float) -> None:
    paint_thing(painter, HEART, at, size, PRINT, hollow=True)


def _write_hearts(column: Column, sheet: Sheet) -> None:
    starting = sheet.house_rules.starting_hearts
    hearts = starting + list(sheet.things.values()).count(HEART)
    if not hearts:
        return
    column.heading("Hearts")
    column.boxes(_heart_symbol, [""] * hearts, scale=1.7 if hearts <= _MOST_BOXES else 1)
    start = f"You start with {counted(starting, 'heart')}. " if starting else ""
    column.text(
        f"{start}Colour one in for each that you get. Cross it out to step to any neighbouring square, or to "
        "stay put: then you may skip that roll.",
        scale=0.85,
    )
    column.skip(0.5)


def _write_rules(column: Column, sheet: Sheet) -> None:
    stuck = "House rule: nobody is out. With no word, you just miss the turn."
    column.text(
        "Start on a plain square and ink its letter. A word runs in a straight line, in any of eight "
        "directions, from your letter to the letter that its last square shows, where you then stand. "
        "Write over the faint letters in between; ink never changes. A step inks the faint letter. "
        "Inking a square collects what is on it. Use each word once. "
        + (stuck if sheet.house_rules.nobody_is_out else "With no word and no heart, you are out."),
        scale=0.85,
        quiet=True,
    )
    column.skip(0.6)
