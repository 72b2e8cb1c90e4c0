"""What is written round the grid of a printed sheet."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.objectives import FromList, Objective, Visit
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.things import HEART
from lettergames.core.wording import counted
from lettergames.render.die import paint_die
from lettergames.render.objectives import paint_objective_symbol
from lettergames.render.paper.flow import Block, headed, led_by, paragraph, rows_of
from lettergames.render.paper.text import INDENT, Column, Symbol, shortened, text_height, text_width, tick_box
from lettergames.render.theme import Theme
from lettergames.render.things import paint_thing

_MOST_BOXES = 30
_LONGEST_TITLE, _LONGEST_NAME, _LONGEST_NOTE = 300, 120, 1500
_HANDWRITING, _HANDWRITTEN_LINE = 36, 68  # the width of a letter, and the height of a line
_SHORT_MEANINGS = {1: tr("Step straight"), 2: tr("Step diagonally"), 6: tr("Any word")}
_RULES = tr(
    "Start on a plain square and ink its letter. A word runs in a straight line, in any of "
    "eight directions, from your letter to the letter that its last square shows, where you"
    " then stand. Write over the faint letters in between; ink never changes. A step inks "
    "the faint letter. Inking a square collects what is on it. Use each word once."
)


class Detail(IntEnum):
    LEAST = 0  # what a player who knows the game needs
    SOME = 1  # and what the die and the hearts mean
    ALL = 2  # and the rules, and lines for words


def die_symbol(face: int, theme: Theme) -> Symbol:
    return lambda painter, at, size: paint_die(painter, face, at, size, theme)


def write_title(column: Column, above: str, title: str) -> None:
    column.text(above, scale=0.85, bold=True, quiet=True)
    title = shortened(title, _LONGEST_TITLE)
    scales = (2, 1.6, 1.3) if column.width > column.size * 24 else (1.6, 1.3)
    fitting = (scale for scale in scales if text_width(title, column.size * scale, True) < column.width)
    column.text(title, scale=next(fitting, 1.2), bold=True)


def write_heading(column: Column, sheet: Sheet, caption: str, name: str) -> None:
    """Its height does not depend on the name, so that one layout serves a whole class."""
    is_wide = column.width > column.size * 32
    title = column.part(0, 0.6) if is_wide else column
    write_title(title, f"LETTER SNAKE · {caption}" if caption else "LETTER SNAKE", sheet.title)
    line = column.part(0.63, 1) if is_wide else column
    _write_name(line, shortened(name, _LONGEST_NAME), 3.2 if is_wide else 2.4)
    column.y = max(title.y, line.y)
    column.skip(0.4)


def _write_name(column: Column, name: str, lines: float) -> None:
    top, indent = column.y, column.size * 3.1
    bottom = top + column.size * lines
    column.y = bottom - column.size * 1.3
    column.text(tr("Name"))
    for tenths in range(14, 1, -1) if name else ():
        height = text_height(name, column.size * tenths / 10, True, column.width - indent)
        if height <= bottom - top and (tenths <= 10 or height < column.size * 2.4):
            column.y = bottom - height
            column.text(name, scale=tenths / 10, bold=True, indent=indent)
            break
    column.y = bottom
    column.rule(start=indent)


def sheet_blocks(sheet: Sheet, column: Column, detail: Detail) -> list[Block]:
    """Everything but the heading, for a column of this width."""
    ems = column.width / column.size
    lists = [each for each in sheet.objectives if isinstance(each, FromList)]
    cells: list[Block] = [partial(_objective, each) for each in sheet.objectives if each not in lists]
    goals = rows_of(cells, min(len(cells), int(ems / 16)))
    for objective in lists:
        # Words that a longer list repeats are copied out there.
        to_copy = sheet.is_for_spelling and not any(set(objective.words) < set(o.words) for o in lists)
        goals += _word_table(objective, column, to_copy)
    author = sheet.author and tr("By {author}.", author=shortened(sheet.author, _LONGEST_NAME))
    about = " ".join(filter(None, [shortened(sheet.note, _LONGEST_NOTE), author]))
    return [
        *_die(ems, detail),
        *headed(tr("To win"), goals),
        *([paragraph(about, bold=sheet.is_for_spelling, after=0.2)] if about else []),
        *_hearts(sheet, detail),
        *_rules(sheet, detail),
    ]


def _die(ems: float, detail: Detail) -> list[Block]:
    def face(number: int, column: Column) -> None:
        short = _SHORT_MEANINGS.get(number, tr("{number} letters", number=number))
        column.item(die_symbol(number, column.theme), MEANINGS[number] if detail else short)

    across = int(ems / (15.5 if detail else 10))
    return rows_of([partial(face, number) for number in MEANINGS], 6 if across >= 6 else min(across, 3))


def _objective(objective: Objective, column: Column) -> None:
    text, labels = (
        objective.describe(),
        [""] * objective.count if objective.count <= _MOST_BOXES else [tr("done")],
    )
    if isinstance(objective, Visit):
        text = tr("Visit the ringed squares") if objective.count > 1 else tr("Visit the ringed square")
        labels = list(map(str, objective.squares)) if objective.count <= _MOST_BOXES else labels
    column.item(partial(paint_objective_symbol, objective, column.theme), shortened(text, 200), bold=True)
    column.boxes(tick_box, labels, indent=column.size * INDENT)
    column.skip(0.2)


def _word_table(objective: FromList, column: Column, to_copy: bool) -> list[Block]:
    count, words = objective.count, [shortened(word, 60) for word in objective.words]
    text = (
        tr("Ink all of these words")
        if count == len(words)
        else tr("Ink any {count} of these words", count=count)
    )
    if len(words) == 1:
        text = tr("Ink this word")
    if to_copy:
        text = tr("{text}. Tick what you ink, and copy every word out.", text=text)
    width = column.size * (INDENT + 0.5) + max(text_width(word, column.size) for word in words)
    line = max(map(len, words)) * _HANDWRITING if to_copy else 0

    def lead(column: Column) -> None:
        column.item(partial(paint_objective_symbol, objective, column.theme), text, bold=True)

    def cell(word: str, column: Column) -> None:
        if to_copy:
            column.y += max(0, _HANDWRITTEN_LINE - column.size * 1.65)
        column.item(tick_box, word, scale=1.2)
        if to_copy:
            column.skip(-0.45)
            column.rule(start=column.size * (INDENT + 0.5) + text_width(word, column.size))
            column.skip(0.45)

    across = int((column.width + column.size) / (width + line + column.size))
    return led_by(lead, rows_of([partial(cell, word) for word in words], across))


def _hearts(sheet: Sheet, detail: Detail) -> Sequence[Block]:
    starting = sheet.house_rules.starting_hearts
    hearts = starting + list(sheet.things.values()).count(HEART)
    start = tr("You start with {hearts}. ", hearts=counted(starting, "heart", "hearts")) if starting else ""
    use = tr(
        "Colour one in for each heart that you get. Cross it out to step to any neighbouring "
        "square, or to stay put: then you may skip that roll."
    )

    def block(column: Column) -> None:
        def heart(painter: QPainter, at: QPointF, size: float) -> None:
            paint_thing(painter, HEART, at, size, column.theme, hollow=True)

        column.skip(0.3)
        label, indent = column.part(0, 1), column.size * 4.2
        label.text(tr("Hearts"), scale=1.15, bold=True)
        column.boxes(heart, [""] * min(hearts, 2 * _MOST_BOXES), indent=indent, scale=1.5)
        if text := start + (use if detail else ""):
            paragraph(text, scale=0.9)(column)

    return [block] if hearts else []


def _rules(sheet: Sheet, detail: Detail) -> Sequence[Block]:
    parts = [_RULES] if detail == Detail.ALL else []
    if sheet.house_rules.nobody_is_out:
        parts.append(tr("House rule: nobody is out. With no word, you just miss the turn."))
    elif detail:
        parts.append(tr("With no word and no heart, you are out."))
    return [paragraph(" ".join(parts), scale=0.9, after=0)] if parts else []
