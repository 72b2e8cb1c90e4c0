"""Everything that is printed in one go, put in order."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.core.snake.solution import Solution
from lettergames.core.wording import shortened
from lettergames.render.drawing import use
from lettergames.render.paper.cover_page import BOOKLET_TITLE, cover
from lettergames.render.paper.look import PER_PAGE, Look, Page
from lettergames.render.paper.rules_page import rules_pages
from lettergames.render.paper.sheet_page import SheetPage, TooSmall
from lettergames.render.paper.solution_page import solution_pages
from lettergames.render.paper.text import can_be_printed
from lettergames.storage.campaign import Stage
from lettergames.storage.formats.sheet_file import SheetFile

_Handout = tuple[SheetPage, str]  # and the pupil's name


@dataclass(frozen=True)
class Order:
    files: Sequence[SheetFile]
    look: Look
    copies: int = 1  # of each sheet, or of the booklet; there is always one for every name
    names: Sequence[str] = ()
    is_set: bool = False  # each pupil gets one of the sheets
    booklet: Sequence[Stage] = ()  # the stages that the files belong to
    rules: bool = False
    solutions: Sequence[Solution | None] = ()  # in the order of the files

    @property
    def title(self) -> str:
        return BOOKLET_TITLE if self.booklet else self.files[0].sheet.title

    def caption(self, index: int) -> str:
        """What tells a sheet from the others, and pairs it with its solution."""
        if self.booklet:
            stage = self.booklet[index]
            return tr(
                "No. {number} · 3 stars in {three_stars} rolls, 2 in {two_stars}",
                number=index + 1,
                three_stars=stage.three_stars,
                two_stars=stage.two_stars,
            )
        return tr("No. {number}", number=index + 1) if self.is_set else ""

    def warnings(self) -> list[str]:
        sheets = [file.sheet for file in self.files]
        texts = dict.fromkeys([*self.names, *(text for s in sheets for text in (s.title, s.author, s.note))])
        return [
            tr(
                "“{title}” has no solution page, since the computer never won it.",
                title=shortened(sheet.title, 40),
            )
            for sheet, solution in zip(sheets, self.solutions, strict=False)
            if solution is None
        ] + [
            tr("This computer has no font for some letters of “{text}”.", text=shortened(text, 40))
            for text in texts
            if text and not can_be_printed(text)
        ]


class Layouts:
    """Remembers how each sheet was laid out, since most options change nothing about that."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, Look, str], SheetPage | str] = {}

    def of(self, order: Order, index: int) -> SheetPage:
        file, caption = order.files[index], order.caption(index)
        key = file.text, order.look, caption
        if key not in self._made:
            try:
                self._made[key] = SheetPage(file.sheet, order.look, caption)
            except TooSmall as why:
                self._made[key] = str(why)
        if isinstance(made := self._made[key], str):
            raise TooSmall(made)
        return made

    def trying(self, order: Order) -> Generator[float, None, list[int]]:
        """Lays out a sheet at each step, and returns how many can share a page."""
        allowed = []
        for per_page in PER_PAGE:
            shared = replace(order, look=replace(order.look, per_page=per_page))
            with suppress(TooSmall):
                for index in range(len(order.files)):
                    yield 0
                    self.of(shared, index)
                allowed.append(per_page)
        return allowed


class Printout:
    """Raises TooSmall if a sheet does not fit as many to a page as were ordered."""

    def __init__(self, order: Order, layouts: Layouts | None = None) -> None:
        self.order = order
        look, layouts = order.look, layouts or Layouts()
        self.sheets = [layouts.of(order, index) for index in range(len(order.files))]
        front = cover(order.booklet, look) if order.booklet else None
        rules = rules_pages(look) if order.rules else []
        names = [*order.names, *[""] * (order.copies - len(order.names))]
        self.pages: list[Page] = []
        if front:
            for name in names:
                self.pages += front.pages(name) + rules
                self.pages += self._dealt([(sheet, name) for sheet in self.sheets])
        elif order.is_set:
            pupils = zip(cycle(self.sheets), [*order.names, *[""] * (len(self.sheets) - len(order.names))])
            self.pages += self._dealt([pair for pair in pupils for _ in range(order.copies)])
        else:
            self.pages += self._dealt([(sheet, name) for sheet in self.sheets for name in names])
        self.first_rules = len(front.pages()) if front else len(self.pages)
        if not order.booklet:
            self.pages += rules
        self.first_solution = len(self.pages)
        for index, solution in enumerate(order.solutions):
            if solution:
                self.pages += solution_pages(order.files[index].sheet, solution, look, order.caption(index))

    def _dealt(self, handouts: Sequence[_Handout]) -> Iterator[Page]:
        look = self.order.look
        for start in range(0, len(handouts), look.per_page):
            yield partial(_paint, look, handouts[start : start + look.per_page])
            sheet, name = handouts[start]
            yield from sheet.further.pages(name) if sheet.further else ()


def _paint(look: Look, handouts: Sequence[_Handout], painter: QPainter) -> Iterator[None]:
    for (sheet, name), frame in zip(handouts, look.frames, strict=False):
        yield from sheet.paint(painter, frame.topLeft(), name)
    area, middle = look.area, look.area.center()
    cuts = [
        QLineF(area.left(), middle.y(), area.right(), middle.y()),
        QLineF(middle.x(), area.top(), middle.x(), area.bottom()),
    ]
    use(painter, None, look.theme.rule, 2, dashed=True)
    for cut in cuts[: look.per_page // 2]:
        painter.drawLine(cut)
