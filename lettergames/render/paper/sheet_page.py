"""A sheet as a printed page, or a part of one, which needs nothing but a die and a pen."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.snake.sheet import Sheet
from lettergames.render.drawing import placed
from lettergames.render.paper.flow import PageFlow, height_of, writing
from lettergames.render.paper.look import Look
from lettergames.render.paper.sheet_layout import CLEARLY_LARGE, GAP, laid_out
from lettergames.render.paper.sheet_rules import Detail
from lettergames.render.paper.text import Column
from lettergames.render.snake.grid import CELL, paint_grid
from lettergames.storage.campaign import Stage


class SheetPage:
    """Paints a sheet where its layout says. What the page cannot hold goes on `further` pages."""

    def __init__(self, sheet: Sheet, look: Look, caption: str = "", stage: Stage | None = None) -> None:
        self._sheet, self._look, self.is_large = look.cased(sheet), look, look.large_print
        self._layout, plan = laid_out(self._sheet, look, caption, stage)
        self._plan = plan
        later = self._layout.heading.continued()
        sizes = CLEARLY_LARGE if look.large_print else (look.text_size,)  # the largest that adds no page
        flows = [PageFlow(plan.rest, look, size, later, later) for size in sizes if plan.rest]
        self.further = min(flows, key=lambda flow: len(flow.pages()), default=None)

    @property
    def square(self) -> float:
        return self._plan.square

    @property
    def text_size(self) -> int:
        return self._plan.contents.size

    @property
    def lacks_lines(self) -> bool:
        """Whether a shared page had no room for lines to write the listed words on."""
        return self._layout.wants_lines and not self._plan.contents.practice and not self.further

    @property
    def has_rules(self) -> bool:
        """Whether a new player could start from this sheet, its further pages included."""
        return self._plan.contents.rules != Detail.DIE

    def paint(self, corner: QPointF, painter: QPainter) -> Iterator[None]:
        plan, layout = self._plan, self._layout
        with placed(painter, corner):
            yield from writing(plan.top, self._column(painter, 0, 0, layout.frame.width()))
            scale = plan.square / CELL
            origin = plan.scene.center() - layout.bounds.center() * scale
            with placed(painter, origin, scale):
                surround = QRectF((plan.scene.topLeft() - origin) / scale, plan.scene.size() / scale)
                paint_grid(painter, self._sheet, self._look.theme, surround=surround)
            yield
            yield from writing(plan.side, self._side(painter), plan.side_spacing)
            top = plan.scene.bottom() + plan.contents.size * 0.5
            yield from writing(plan.under, self._column(painter, 0, top, plan.scene.width()))
            foot = self._column(painter, 0, 0, layout.frame.width())
            foot.y = layout.frame.height() - height_of(plan.foot, foot)
            yield from writing(plan.foot, foot)

    def write_name(self, corner: QPointF, painter: QPainter, name: str) -> None:
        whole = self._column(painter, 0, 0, self._layout.frame.width())
        with placed(painter, corner):
            self._layout.heading.write_name(whole if self._plan.top else self._side(painter), name)

    def _side(self, painter: QPainter) -> Column:
        return self._column(
            painter, self._plan.scene.right() + GAP, self._plan.scene.top(), self._plan.side_width
        )

    def _column(self, painter: QPainter, left: float, top: float, width: float) -> Column:
        return replace(
            self._layout.column(self._plan.contents.size, width), painter=painter, left=left, y=top
        )
