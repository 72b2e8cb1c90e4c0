"""What is written round the grid of a printed sheet."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.objectives import FromList, Objective, Visit
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.star_words import star_tip
from lettergames.core.snake.things import HEART
from lettergames.core.wording import shortened
from lettergames.render.die import paint_die
from lettergames.render.objectives import paint_objective_symbol
from lettergames.render.paper.flow import Block, headed, led_by, paragraph, rows_of
from lettergames.render.paper.heading import LONGEST_NAME
from lettergames.render.paper.text import INDENT, Column, Symbol, text_width, tick_box
from lettergames.render.theme import Theme
from lettergames.render.things import paint_thing

_MOST_BOXES = 30
_STAR = 1.2  # in text sizes
_LONGEST_NOTE, _MOST_TIPS = 1500, 6
_HANDWRITING, _HANDWRITTEN_LINE = 36, 68  # the width of a letter, and the height of a line
_WORD_LINE, _WORD_WIDTH = 70, 290  # for a word in a child's hand
_SHORT_MEANINGS = {1: tr("Step straight"), 2: tr("Step diagonally"), 6: tr("Any word")}
_RULES = tr(
    "No words are hidden here: you ink them, by writing over the faint letters. Ink a plain square to start, "
    "then roll the die each turn. A word runs straight, in any of eight directions, from your letter to the "
    "letter that its last square shows, where you then stand. Only the letters between may change, and ink "
    "never does. A step inks the faint letter. Inking a square collects what is on it. Use each word once."
)
_SHORT_RULES = tr(
    "Start on a plain square, and roll. A word runs straight from your letter to the letter in its last "
    "square: write over those between."
)


class Detail(IntEnum):
    LEAST = 0  # what a player who knows the game needs
    SOME = 1  # and the rules in short
    ALL = 2  # and the rules in full


def die_symbol(face: int, theme: Theme) -> Symbol:
    return lambda painter, at, size: paint_die(painter, face, at, size, theme)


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
    author = sheet.author and tr("By {author}.", author=shortened(sheet.author, LONGEST_NAME))
    about = " ".join(filter(None, [shortened(sheet.note, _LONGEST_NOTE), author]))
    return [
        *_die(ems, detail),
        *headed(tr("To win"), goals),
        *_stars(sheet, lists),
        *([paragraph(about, bold=sheet.is_for_spelling, after=0.2)] if about else []),
        *_hearts(sheet, detail),
        *_rules(sheet, detail),
    ]


def word_line_height(size: float) -> float:
    return max(_WORD_LINE, size * 1.9)


def word_lines(rows: int) -> Block:
    """For keeping track of inked words. Its heading takes the place of the first line."""

    def block(column: Column) -> None:
        heading, height = tr("My words"), word_line_height(column.size)
        across = max(1, int(column.width / max(_WORD_WIDTH, column.size * 8)))
        taken = text_width(heading, column.size, True) / column.width * across
        replace(column, y=column.y + height - column.size * 1.3).text(heading, bold=True)
        for row in range(rows):
            column.y += height
            for index in range(0 if row else math.ceil(taken), across):
                column.part(index / across, (index + 0.92) / across).rule()

    return block


def _die(ems: float, detail: Detail) -> list[Block]:
    def face(number: int, column: Column) -> None:
        short = _SHORT_MEANINGS.get(number, tr("{count} letters", count=number))
        column.item(die_symbol(number, column.theme), MEANINGS[number] if detail == Detail.ALL else short)

    across = int(ems / (15.5 if detail == Detail.ALL else 10))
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
    column.boxes([(tick_box, label) for label in labels], indent=column.size * INDENT)
    column.skip(0.2)


def _word_table(objective: FromList, column: Column, to_copy: bool) -> list[Block]:
    count, words = objective.count, [shortened(word, 60) for word in objective.spellings]
    stars = {text for text, word in zip(words, objective.words, strict=True) if word in objective.stars}
    text = (
        tr("Ink all of these words")
        if count == len(words)
        else tr("Ink any {count} of these words", count=count)
    )
    if len(words) == 1:
        text = tr("Ink this word")
    if to_copy:
        text = tr("{objective}. Tick what you ink, and copy every word out.", objective=text)
    if objective.has_punctuation:
        text = tr("{objective}. In the grid, write only the letters.", objective=text.rstrip("."))

    def end_of(word: str) -> float:
        star = _STAR * (word in stars)
        return column.size * (INDENT + 0.5 + star) + text_width(word, column.size, word in stars)

    width = max(map(end_of, words))
    line = max(map(len, words)) * _HANDWRITING if to_copy else 0

    def lead(column: Column) -> None:
        column.item(partial(paint_objective_symbol, objective, column.theme), text, bold=True)

    def cell(word: str, column: Column) -> None:
        if to_copy:
            column.y += max(0, _HANDWRITTEN_LINE - column.size * 1.65)
        if column.painter and word in stars:
            at = QPointF(
                column.left + min(end_of(word), column.width) - column.size * 0.9,
                column.y + column.size * 0.62,
            )
            paint_thing(column.painter, "star", at, column.size * _STAR, column.theme)
        column.item(tick_box, word, scale=1.2, bold=word in stars)
        if to_copy:
            column.skip(-0.45)
            column.rule(start=end_of(word))
            column.skip(0.45)

    across = int((column.width + column.size) / (width + line + column.size))
    return led_by(lead, rows_of([partial(cell, word) for word in words], across))


def _stars(sheet: Sheet, lists: Sequence[FromList]) -> Sequence[Block]:
    stars = list(dict.fromkeys(star for each in lists for star in each.stars))
    tips = filter(None, (star_tip(sheet, star) for star in stars[:_MOST_TIPS]))
    text = " ".join([tr_count(len(stars), "Try for your star word.", "Try for your star words."), *tips])

    def block(column: Column) -> None:
        column.item(lambda painter, at, size: paint_thing(painter, "star", at, size, column.theme), text)

    return [block] if stars else []


def _hearts(sheet: Sheet, detail: Detail) -> Sequence[Block]:
    starting = sheet.house_rules.starting_hearts
    hearts = starting + list(sheet.things.values()).count(HEART)
    texts = (
        [tr_count(starting, "You start with {count} heart.", "You start with {count} hearts.")]
        if starting
        else []
    )
    if detail == Detail.ALL:
        texts.append(
            tr(
                "Colour one in for each heart that you get. Cross it out to step to any neighbouring "
                "square, or to stay put: then you may skip that roll."
            )
        )

    def block(column: Column) -> None:
        # The ink saver's hearts are white, like those that are still to be won.
        theme = column.theme
        theme = replace(theme, red=theme.printed) if theme.red == theme.paper else theme

        def heart(hollow: bool, painter: QPainter, at: QPointF, size: float) -> None:
            paint_thing(painter, HEART, at, size, theme, hollow=hollow)

        column.skip(0.3)
        heading = tr("Hearts")
        column.part(0, 1).text(heading, scale=1.15, bold=True)
        indent = text_width(heading, column.size * 1.15, True) + column.size * 0.6
        row = [(partial(heart, number >= starting), "") for number in range(min(hearts, 2 * _MOST_BOXES))]
        column.boxes(row, indent=indent, scale=1.5)
        if texts and (detail == Detail.ALL or starting > len(row)):
            paragraph(" ".join(texts), scale=0.9)(column)

    return [block] if hearts else []


def _rules(sheet: Sheet, detail: Detail) -> Sequence[Block]:
    parts = {Detail.ALL: [_RULES], Detail.SOME: [_SHORT_RULES], Detail.LEAST: []}[detail]
    if detail == Detail.SOME and (sheet.house_rules.starting_hearts or HEART in sheet.things.values()):
        parts.append(tr("Spend a heart to take one step or none, and skip the roll if you like."))
    if sheet.house_rules.nobody_is_out:
        parts.append(tr("House rule: nobody is out. With no word, you just miss the turn."))
    elif detail:
        parts.append(tr("With no word and no heart, you are out."))
    return [paragraph(" ".join(parts), scale=0.9, after=0)] if parts else []
