"""Everything that is printed in one go, as pages."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from lettergames.core.language import tr
from lettergames.render.drawing import use
from lettergames.render.paper.cover_page import cover
from lettergames.render.paper.key_page import key_pages
from lettergames.render.paper.look import EIGHT_POINTS, SIXTEEN_POINTS, LayeredPage, Look, Page
from lettergames.render.paper.order import Handout, Order
from lettergames.render.paper.rules_page import rules_pages
from lettergames.render.paper.sheet_layout import TooSmall
from lettergames.render.paper.sheet_page import SheetPage
from lettergames.render.paper.solution_page import solution_pages
from lettergames.render.paper.text import can_be_printed

_Named = tuple[SheetPage, str]  # and the pupil's name


class Layouts:
    """Remembers how each sheet was laid out, since most options change nothing about that."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, Look, str], SheetPage | str] = {}

    def of(self, order: Order, handout: Handout) -> SheetPage:
        look = replace(order.look_of(handout), rules=False, key=False, sample_game=False)
        index = order.index_of(handout.file)
        caption, stage = order.caption(index), order.booklet[index] if order.booklet else None
        key = handout.file.text, look, caption
        if key not in self._made:
            try:
                self._made[key] = SheetPage(handout.file.sheet, look, caption, stage)
            except TooSmall as why:
                self._made[key] = str(why)
        if isinstance(made := self._made[key], str):
            raise TooSmall(made)
        return made

    def fitting(self, order: Order, per_page: int) -> Generator[float, None, bool]:
        """Lays out a sheet at each step, and returns whether so many can share a page."""
        shared = replace(order, look=replace(order.look, per_page=per_page))
        try:
            for handout in order.pupils or [Handout("", file) for file in order.files]:
                yield 0
                self.of(shared, handout)
        except TooSmall:
            return False
        return True


class Printout:
    """The pages of an order. Raises TooSmall if a sheet does not fit as many to a page as were ordered."""

    def __init__(self, order: Order, layouts: Layouts | None = None) -> None:
        self.order, self._layouts = order, layouts or Layouts()
        self.sheets: set[SheetPage] = set()
        self._backgrounds: dict[tuple[SheetPage, int], Page] = {}
        look = order.look
        front = cover(order.booklet, look) if order.booklet else None
        rules = rules_pages(look, [file.sheet for file in order.files]) if look.rules else []
        self.pages: list[Page] = []
        if front:
            for name in order.owners:
                self.pages += front.pages(name if can_be_printed(name) else "") + rules
                self.pages += self._dealt([Handout(name, file) for file in order.files])
        else:
            self.pages += self._dealt(order.handouts)
        self.first_rules = len(front.pages()) if front else len(self.pages)
        if not order.booklet:
            self.pages += rules
        self.first_answers = len(self.pages)
        if keys := order.keys():
            self.pages += key_pages(keys, look)
        for index, solution in enumerate(order.solutions if look.sample_game else ()):
            if solution:
                self.pages += solution_pages(order.files[index].sheet, solution, look, order.caption(index))

    def remarks(self) -> Iterator[str]:
        """What the layout had to give up, or asks of the printer."""
        more = {len(sheet.further.pages()) if sheet.further else 0 for sheet in self.sheets}
        if more == {1} and not self.order.booklet:
            yield tr("Each sheet has two pages: you can print on both sides.")
        elif any(more):
            yield tr("Some sheets have more than one page. Print on one side, so that no two pupils share.")
        if sizes := [
            sheet.text_size for sheet in self.sheets if sheet.is_large and sheet.text_size < SIXTEEN_POINTS
        ]:
            yield tr(
                "To keep the grid large, the text beside it is {size} point.",
                size=round(min(sizes) * 72 / 254),
            )
        if (size := min(sheet.text_size for sheet in self.sheets)) < EIGHT_POINTS:
            yield tr(
                "The text is only {size} point, which is hard for a child to read. Try fewer to a page.",
                size=round(size * 72 / 254),
            )
        if any(sheet.lacks_lines for sheet in self.sheets):
            yield tr("There is no room for lines to write the words on. One sheet to a page has them.")
        if not self.order.look.rules and not all(sheet.has_rules for sheet in self.sheets):
            yield tr("There is no room for the rules on the sheet. “Page of rules” adds them.")

    def _dealt(self, handouts: Sequence[Handout]) -> Iterator[Page]:
        """A pupil with large print has a page alone, and the others go on sharing theirs."""
        waiting: dict[Look, list[_Named]] = {}
        for handout in handouts:
            look, sheet = self.order.look_of(handout), self._layouts.of(self.order, handout)
            self.sheets.add(sheet)
            waiting.setdefault(look, []).append((sheet, handout.printed_name))
            if len(waiting[look]) == look.per_page:
                yield self._page(look, waiting.pop(look))
                yield from sheet.further.pages(handout.printed_name) if sheet.further else ()
        yield from (self._page(look, sheets) for look, sheets in waiting.items())

    def _page(self, look: Look, sheets: Sequence[_Named]) -> Page:
        """Copies of a sheet in the same place on their pages share one background."""
        backgrounds = tuple(
            self._backgrounds.setdefault((sheet, place), partial(sheet.paint, frame.topLeft()))
            for place, ((sheet, _), frame) in enumerate(zip(sheets, look.frames, strict=False))
        )
        return LayeredPage(backgrounds, partial(_paint_names_and_cuts, look, sheets))


def _paint_names_and_cuts(look: Look, sheets: Sequence[_Named], painter: QPainter) -> Iterator[None]:
    for (sheet, name), frame in zip(sheets, look.frames, strict=False):
        sheet.write_name(frame.topLeft(), painter, name)
    yield
    area, middle = look.area, look.area.center()
    cuts = [
        QLineF(area.left(), middle.y(), area.right(), middle.y()),
        QLineF(middle.x(), area.top(), middle.x(), area.bottom()),
    ]
    use(painter, None, look.theme.rule, 2, dashed=True)
    for cut in cuts[: look.per_page // 2]:
        painter.drawLine(cut)
