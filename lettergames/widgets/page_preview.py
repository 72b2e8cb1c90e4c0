"""The pages that will be printed, one at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import fit, placed, use
from lettergames.render.paper.look import Look, Page
from lettergames.render.theme import PRINT
from lettergames.widgets.controls import column, icon_button, label, row
from lettergames.widgets.picture import Picture


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._pages: Sequence[Page] = ()
        self._look, self.number = Look(), 0
        self._picture = Picture(self._paint, tr("Preview of the page"))
        self.caption = label(wrap=False)
        self._back = icon_button("back", tr("Page before"), partial(self._turn, -1))
        self._onwards = icon_button("onwards", tr("Next page"), partial(self._turn, 1))
        turner = row(None, self._back, self.caption, self._onwards, None)
        self.setLayout(column(self._picture, turner, gap=4, grow=self._picture))

    @property
    def page(self) -> Page:
        return self._pages[self.number]

    def show_pages(self, pages: Sequence[Page], look: Look) -> None:
        self._pages, self._look = pages, look
        self._turn(0)

    def turn_to(self, number: int) -> None:
        self.number = max(0, min(len(self._pages) - 1, number))
        self.caption.setText(
            tr("Page {number:,} of {count:,}", number=self.number + 1, count=len(self._pages))
        )
        self._back.setEnabled(self.number > 0)
        self._onwards.setEnabled(self.number < len(self._pages) - 1)
        self._picture.update()

    def _turn(self, pages: int) -> None:
        self.turn_to(self.number + pages)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        with placed(painter, *fit(self._look.whole, area.adjusted(1, 1, -1, -1))):
            use(painter, PRINT.paper, screen_theme().rule, 5)
            painter.drawRect(self._look.whole)
            self.page(painter)
