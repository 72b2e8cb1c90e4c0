"""The cards of a printed sheet: objectives, hearts, rolls to count, and the note."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.objectives import FromList, Objective, Visit
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.things import HEART
from lettergames.core.wording import shortened
from lettergames.render.drawing import centred
from lettergames.render.paper.flow import Block, cards_of, height_of
from lettergames.render.paper.heading import LONGEST_NAME
from lettergames.render.paper.look import TEN_POINTS
from lettergames.render.paper.text import Column, Symbol, text_width, tick_box
from lettergames.render.snake.objectives import paint_objective_symbol
from lettergames.render.snake.things import paint_thing
from lettergames.storage.campaign import Stage

_MOST_BOXES, _MOST_HEARTS = 30, 60
_LONGEST_NOTE = 1500
_PICTURE = 2.5  # in text sizes
_NARROWEST_CARD, _NARROWEST_SHARED_CARD = 12, 10.5


def goal_cards(sheet: Sheet, first: list[Block], column: Column) -> list[Block]:
    """After the `first` cards, every objective but the lists of words, and the hearts to keep count of."""
    others = [each for each in sheet.objectives if not isinstance(each, FromList)]
    cells: list[Block] = [*first, *(partial(_objective, each) for each in others)]
    if heart_count(sheet):
        cells.append(partial(_hearts, sheet))
    narrowest = _NARROWEST_CARD if column.size >= TEN_POINTS else _NARROWEST_SHARED_CARD
    return cards_of(cells, int(column.ems / narrowest))


def heart_count(sheet: Sheet) -> int:
    return sheet.house_rules.starting_hearts + list(sheet.things.values()).count(HEART)


def beside_picture(objective: Objective, words: Block, column: Column) -> None:
    """An objective's picture, with a block to its right."""
    side = column.size * (_PICTURE if column.ems > 13 else _PICTURE * 0.8)
    beside = column.inset(side + column.size * 0.45)
    if column.painter:
        at = QPointF(column.left + side / 2, column.y + side / 2)
        paint_objective_symbol(objective, column.theme, column.painter, at, side, column.scene)
        beside.y += max(0, side - height_of([words], beside)) / 2
    words(beside)
    column.y = max(column.y + side, beside.y)


def _objective(objective: Objective, column: Column) -> None:
    text = shortened(objective.describe(), 200)
    labels = [""] * objective.count
    if isinstance(objective, Visit):
        text = tr_count(objective.count, "Visit the ringed square", "Visit the ringed squares")
        labels = list(map(str, objective.squares))
    boxes = [(tick_box, label) for label in (labels if objective.count <= _MOST_BOXES else [tr("done")])]

    def words(beside: Column) -> None:
        beside.text(text, bold=True)
        beside.skip(0.15)
        beside.boxes(boxes)

    beside_picture(objective, words, column)


def _hearts(sheet: Sheet, column: Column) -> None:
    starting, count = sheet.house_rules.starting_hearts, min(heart_count(sheet), _MOST_HEARTS)

    def heart(is_won: bool, painter: QPainter, at: QPointF, size: float) -> None:
        # In outline, a heart that is won would look like one that is not.
        is_shaded = is_won and column.theme.scenery == "outline"
        theme = replace(column.theme, paper=column.theme.printed) if is_shaded else column.theme
        paint_thing(painter, HEART, at, size, theme, hollow=is_shaded or not is_won)

    if starting < count:
        column.text(tr("Colour hearts you get"), bold=True)
    else:
        column.text(tr_count(starting, "You have {count} heart", "You have {count} hearts"), bold=True)
    column.skip(0.1)
    column.boxes([(partial(heart, number < starting), "") for number in range(count)], scale=1.35)


def roll_counter(stage: Stage) -> list[Block]:
    """A box for each roll that can earn two or three stars, with the stars after the last that earns them."""

    def numbered(number: int, column: Column) -> Symbol:
        def symbol(painter: QPainter, at: QPointF, size: float) -> None:
            tick_box(painter, at, size)
            centred(painter, at, str(number), size * 0.55, column.theme.printed, reader=True)

        return symbol

    def card(column: Column) -> None:
        def star(painter: QPainter, at: QPointF, size: float) -> None:
            paint_thing(painter, "star", at, size * 1.1, column.theme)

        text = tr(
            "Tick a box for each roll. Win in {three} rolls for 3 stars, or in {two} for 2. Any win earns 1.",
            three=stage.three_stars,
            two=stage.two_stars,
        )
        boxes = [(numbered(number, column), "") for number in range(1, stage.two_stars + 1)]
        column.text(text)
        column.skip(0.2)
        stars: list[tuple[Symbol, str]] = [(star, "")]
        row = [*boxes[: stage.three_stars], *stars * 3, *boxes[stage.three_stars :], *stars * 2]
        column.boxes(row, scale=1.45)

    return cards_of([card], 1)


def note_card(sheet: Sheet) -> list[Block]:
    """The note and the author, on a label of their own that is no wider than they are."""
    author = sheet.author and tr("By {author}", author=shortened(sheet.author, LONGEST_NAME))
    text = " — ".join(filter(None, [shortened(sheet.note, _LONGEST_NOTE), author]))

    def block(column: Column) -> None:
        is_greeting = len(text) < 40
        scale = 1.2 if is_greeting else 1
        spare = max(0, column.width - text_width(text, column.size * scale, is_greeting) - column.size * 3)
        label = column.inset(spare / 2, spare / 2)
        words = partial(Column.text, text=text, scale=scale, bold=is_greeting, centred=True)
        cards_of([words], 1, tinted=False)[0](label)
        column.y = label.y

    return [block] if text else []
