"""The pages that will be printed, one at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from lettergames.controllers.background.steps import Steps
from lettergames.core.language import tr
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import use
from lettergames.render.paper.look import Look, Page
from lettergames.render.pdf import picturing
from lettergames.render.theme import PRINT
from lettergames.widgets.common.controls import column, icon_button, label, row
from lettergames.widgets.common.picture import Picture


class PagePreview(QWidget):
    """A page is drawn in steps and then kept, since a full one takes longer than a repaint may."""

    drawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pages: Sequence[Page] = ()
        self._look, self.number = Look(), 0
        self._image = QImage()
        self._drawing: Steps | None = None
        self._wanted: tuple[Page, QSize] | None = None  # what is drawn, or being drawn
        self._picture = Picture(self._paint, tr("Preview of the page"))
        self.caption = label(wrap=False)
        self._back = icon_button("back", tr("Page before"), partial(self._turn, -1))
        self._onwards = icon_button("onwards", tr("Next page"), partial(self._turn, 1))
        turner = row(None, self._back, self.caption, self._onwards, None)
        self._back.setEnabled(False)
        self._onwards.setEnabled(False)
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
        ratio, room = self.devicePixelRatioF(), area.size().toSize() - QSize(2, 2)
        size = self._look.whole.size().toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        paper = QRectF(
            (area.width() - size.width()) // 2,
            (area.height() - size.height()) // 2,
            size.width(),
            size.height(),
        )
        if self._pages and not size.isEmpty() and self._wanted != (self.page, size * ratio):
            self._draw(self.page, size * ratio)
        use(painter, PRINT.paper, screen_theme().rule, 2)
        painter.drawRect(paper)
        painter.drawImage(paper, self._image)

    def _draw(self, page: Page, size: QSize) -> None:
        self.stop()
        self._wanted = page, size
        self._drawing = Steps(self, picturing(page, self._look, size))
        self._drawing.finished.connect(self._show)

    def stop(self) -> None:
        if self._drawing:
            self._drawing.cancel()
            self._drawing.deleteLater()
        self._drawing = self._wanted = None

    def _show(self, image: QImage) -> None:
        self._image = image
        self._picture.update()
        self.drawn.emit()
