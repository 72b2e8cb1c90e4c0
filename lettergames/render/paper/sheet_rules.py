"""The rules on a sheet: three worked pictures and a few short sentences, or less where room is short."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from lettergames.core.language import tr
from lettergames.core.snake.die import FACES
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.things import HEART
from lettergames.core.wording import listed
from lettergames.render.drawing import fit, placed
from lettergames.render.paper.flow import Block, cards_of, led_by, paragraph, rows_of
from lettergames.render.paper.goal_cards import heart_count
from lettergames.render.paper.rule_pictures import PICTURE, Picture, RulePictures
from lettergames.render.paper.text import LINE, Column, Symbol, text_width
from lettergames.render.snake.die import paint_die
from lettergames.render.theme import Theme

_NARROWEST_CARD, _PICTURE_WIDTH, _WIDE_CARD = 11.5, 11.5, 22  # in text sizes
_FACES_IN_SHORT = {1: tr("Step straight"), 2: tr("Step diagonally"), 6: tr("Any word")}


class Detail(IntEnum):
    """How much of the rules a page has room for."""

    NONE = 0
    DIE = 1  # what the faces mean, and the house rules
    SHORT = 2  # and two sentences
    PICTURES = 3


@dataclass(frozen=True)
class RuleCard:
    """One kind of move: the faces that allow it, a picture and a few words."""

    title: str
    faces: tuple[int, ...]
    picture: Picture
    text: str

    def write(self, sheet: Sheet, column: Column) -> None:
        is_wide, size = column.ems > _WIDE_CARD, column.size
        width = min(column.width * (0.4 if is_wide else 1), size * _PICTURE_WIDTH)
        height = width * PICTURE.height() / PICTURE.width()
        words = column.inset(width + size * 0.7 if is_wide else 0)
        self._write_title(words)
        left, top = (
            (column.left, column.y) if is_wide else (column.left + (column.width - width) / 2, words.y)
        )
        if column.painter:
            with placed(column.painter, *fit(PICTURE, QRectF(left, top, width, height))):
                self.picture(RulePictures(column.painter, sheet, column.theme))
        words.y += 0 if is_wide else height + size * 0.25
        words.text(self.text)
        column.y = max(words.y, top + height)

    def _write_title(self, column: Column) -> None:
        size = column.size
        if column.painter:
            pitch = min(size * 1.3, (column.width - text_width(self.title, size * 1.1, True) - 8) / 6)
            pitch = pitch if len(self.faces) > 4 else size * 1.3
            for index, face in enumerate(reversed(self.faces)):
                at = QPointF(column.left + column.width - (index + 0.5) * pitch, column.y + size * 0.62)
                paint_die(column.painter, face, at, pitch * 0.9, column.theme)
        column.text(self.title, scale=1.1, bold=True, colour=column.colours.accent)
        column.skip(0.2)


STEP = RuleCard(
    tr("Step"),
    (1, 2),
    RulePictures.steps,
    tr("Move one square: straight for a 1, diagonally for a 2. Ink the letter you land on."),
)
WORD = RuleCard(
    tr("Word"),
    (3, 4, 5, 6),
    RulePictures.word,
    tr(
        "Ink a word of that many letters (6:\N{NO-BREAK SPACE}any) from your square. Its first and last "
        "letters must match. Write over the rest."
    ),
)
COLLECT = RuleCard(
    tr("Collect"),
    (),
    RulePictures.collect,
    tr("Ink a square to win what is on it. Then mark it on its card."),
)
VISIT = RuleCard(
    tr("Visit"), (), RulePictures.collect, tr("Ink a ringed square to visit it. Then tick it on its card.")
)
CROSS = RuleCard(tr("Cross"), (), RulePictures.crossing, tr("Words can cross where they share a letter."))
FORWARDS = RuleCard(
    tr("Forwards only"),
    (),
    RulePictures.directions,
    tr("Words go only the way of these arrows, never backwards. Steps can go any way."),
)


def leap_card(sheet: Sheet) -> RuleCard:
    text = (
        tr(
            "Or ink a list word at its number, or anywhere its first and last letters match. "
            "Write over the rest."
        )
        if sheet.has_signposts
        else tr("Or ink a list word anywhere its first and last letters match. Write over the rest.")
    )
    return RuleCard(tr("Leap"), sheet.house_rules.leap_on, RulePictures.leap, text)


def can_leap(sheet: Sheet) -> bool:
    return bool(sheet.house_rules.leap_on and sheet.listed_words)


def rule_cards(cards: list[RuleCard], sheet: Sheet, column: Column) -> list[Block]:
    across = 3 if column.ems / 3 >= _NARROWEST_CARD and column.size < 50 else 1
    return cards_of([partial(card.write, sheet) for card in cards], across, tinted=False)


def rules_blocks(sheet: Sheet, column: Column, detail: Detail) -> list[Block]:
    if detail == Detail.PICTURES:
        third = COLLECT if sheet.things else VISIT if sheet.to_visit else CROSS
        cards = rule_cards([STEP, WORD, leap_card(sheet) if can_leap(sheet) else third], sheet, column)
        return [*led_by(_write_opening, cards), paragraph(" ".join(_closing(sheet)), after=0)]
    if detail == Detail.NONE:
        return []
    sentences = _in_short(sheet) if detail == Detail.SHORT else _house_rules(sheet)
    across = int(column.ems / 9.3)
    faces = rows_of([partial(_write_face, face) for face in FACES], 6 if across >= 6 else min(across, 3))
    return [*faces, *([paragraph(" ".join(sentences), after=0)] if sentences else [])]


def die_symbol(face: int, theme: Theme) -> Symbol:
    return lambda painter, at, size: paint_die(painter, face, at, size, theme)


def _write_face(face: int, column: Column) -> None:
    text = _FACES_IN_SHORT.get(face, tr("{count} letters", count=face))
    column.item(die_symbol(face, column.theme), text, scale=1.25)


def _write_opening(column: Column) -> None:
    heading = tr("How to play")
    text = tr("To ink a square, write in it. Ink any plain letter to start, then roll a die.")
    indent, beside = text_width(heading, column.size * 1.25, True) + column.size * 0.7, column.inset(0)
    column.heading(heading)
    if indent + text_width(text, column.size) < column.width:
        beside.skip(0.24)
        beside.text(text, indent=indent)
    else:
        column.text(text)
    column.skip(LINE * 0.15)


def _in_short(sheet: Sheet) -> list[str]:
    usual = tr(
        "Ink a plain letter to start, and roll. A word keeps its first and last letters: write over the rest."
    )
    return [usual, *_leap_and_direction(sheet), *_when_stuck(sheet)]


def _closing(sheet: Sheet) -> list[str]:
    way = (
        tr("Words go only forwards, like the arrows.")
        if sheet.house_rules.forwards_only
        else tr("Words go straight, any way you like.")
    )
    return [
        tr("Go on from where you stop. Never change what you inked. Use a word only once."),
        way,
        *([tr("Ink a heart to get it.")] if HEART in sheet.things.values() else []),
        *_when_stuck(sheet),
    ]


def _house_rules(sheet: Sheet) -> list[str]:
    return [*_leap_and_direction(sheet), *([tr("Nobody is out.")] if sheet.house_rules.nobody_is_out else [])]


def _leap_and_direction(sheet: Sheet) -> Iterator[str]:
    if can_leap(sheet):
        faces = listed(sheet.house_rules.leap_on, tr("or"))
        yield tr("On a {faces} you may ink a list word anywhere that it fits.", faces=faces)
    if sheet.house_rules.forwards_only:
        yield tr("Words go right, down or diagonally right, never backwards.")


def _when_stuck(sheet: Sheet) -> Iterator[str]:
    if heart_count(sheet):
        yield tr("Cross out a heart to take an extra step or skip a roll.")
    yield (
        tr("No\N{NO-BREAK SPACE}word? Miss the turn.")
        if sheet.house_rules.nobody_is_out
        else tr("No\N{NO-BREAK SPACE}word? You are out.")
    )
