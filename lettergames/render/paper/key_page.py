"""Answer keys: each sheet as one picture with its words in place, several to a page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from lettergames.core.language import tr
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import shortened
from lettergames.render.drawing import fit, placed
from lettergames.render.paper.flow import Block, height_of, paragraph, rows_of, unnamed_pages, write
from lettergames.render.paper.heading import Heading
from lettergames.render.paper.look import TEN_POINTS, Look, Page
from lettergames.render.paper.text import LINE, Column, text_height
from lettergames.render.snake.grid import CELL, grid_bounds, paint_grid

_BANNER = 170
_LARGEST_SQUARE = 150
_LONGEST_LABEL, _LONGEST_WORD = 400, 24
_LIST_WIDTH = 0.28  # as a share of a small key's width


@dataclass(frozen=True)
class Key:
    """A sheet's answers: its arrangement of listed words or, if there is a `winner`, that player's snake."""

    sheet: Sheet
    label: str  # whose sheet it is
    winner: Player | None = None


def has_arrangement(sheet: Sheet) -> bool:
    """Whether the sheet's key is its arrangement. If not, the computer has to win a game on it."""
    return sheet.is_for_spelling and bool(sheet.arrangement)


def key_pages(keys: Sequence[Key], look: Look) -> list[Page]:
    look = replace(look, large_print=False)  # they are for the teacher
    titles = {key.sheet.title for key in keys}
    title = keys[0].sheet.title if len(titles) == 1 else tr("Answers")
    heading = Heading(title, tr("ANSWER KEY"), keys[0].sheet.scene, _BANNER)
    opening = paragraph(tr("This is one way to do it. Other places for the words are just as good."))
    room = look.area.height() - _BANNER - TEN_POINTS * 2.6
    if len(keys) == 1:
        return unnamed_pages([opening, *_one_key(keys[0], room, look)], look, TEN_POINTS, heading)
    rows = 3 if len(keys) > 4 and all(max(key.sheet.width, key.sheet.height) <= 16 for key in keys) else 2
    across = 1 if len(keys) == 2 else 2
    cells: list[Block] = [partial(_write_small_key, key, room / rows, look) for key in keys]
    return unnamed_pages([opening, *rows_of(cells, across)], look, TEN_POINTS, heading)


def paint_answers(key: Key, look: Look, height: float, column: Column) -> None:
    """The grid, without its scenery, in at most this height."""
    sheet = replace(look.cased(key.sheet), scene="")
    bounds = grid_bounds(sheet).adjusted(-8, -8, 20, 20)  # the snake's tongue may stick out
    scale = min(column.width / bounds.width(), height / bounds.height(), _LARGEST_SQUARE / CELL)
    area = QRectF(column.left, column.y, column.width, bounds.height() * scale)
    if column.painter:
        with placed(column.painter, *fit(bounds, area)):
            paint_grid(
                column.painter, sheet, column.theme, key.winner, surround=bounds, answers=not key.winner
            )
    column.y = area.bottom() + column.size * 0.5


def _answers(key: Key, look: Look) -> list[str]:
    """Each word, with the square where it starts."""
    sheet = look.cased(key.sheet)
    if key.winner:
        return [f"{word.squares[0]} {sheet.shown_word(word.text)}" for word in key.winner.words]
    starts = {place.word: str(place.start) for place in sheet.arrangement}
    return [
        f"{number}. {shortened(sheet.shown_word(word), _LONGEST_WORD)} ({starts.get(word, tr('no room'))})"
        for number, word in enumerate(sheet.as_listed, 1)
    ]


def _one_key(key: Key, room: float, look: Look) -> list[Block]:
    answers = [paragraph(text, after=0.2) for text in _answers(key, look)]
    return [partial(paint_answers, key, look, room * 0.76), *rows_of(answers, 3)]


def _write_small_key(key: Key, height: float, look: Look, column: Column) -> None:
    bottom, label = column.y + height, shortened(key.label, _LONGEST_LABEL)
    scale = 1.0
    while text_height(label, column.size * scale, True, column.width) > height * 0.14:
        scale *= 0.92
    column.text(label, bold=True, scale=scale)
    column.skip(0.15)
    room, words = bottom - column.y - column.size * 0.6, column.part(1 - _LIST_WIDTH + 0.015, 1)
    below = [
        paragraph(
            " · ".join(text.replace(" ", "\N{NO-BREAK SPACE}") for text in _answers(key, look)), scale=0.8
        )
    ]
    if (rest := room - height_of(below, column)) > column.width * 0.8:  # a tall key has its words below
        paint_answers(key, look, rest, column)
        write(below, column)
        column.y = bottom
        return
    paint_answers(key, look, room, column.part(0, 1 - _LIST_WIDTH))
    words.size = 26 if column.width < 1000 else 32
    for text in _answers(key, look):
        if words.y + text_height(text, words.size, False, words.width) > bottom - words.size * LINE:
            words.text("…")
            break
        words.text(text)
    column.y = bottom
