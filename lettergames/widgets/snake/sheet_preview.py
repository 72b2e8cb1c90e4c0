"""A picture of the chosen sheet, which is ready before it is asked for if the choice can be foreseen."""

from collections.abc import Callable, Generator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.controllers.background.steps import Steps
from lettergames.core.language import tr
from lettergames.core.snake.sheet import Layout
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import blank_picture, placed, use
from lettergames.render.snake.grid import painting_grid_in
from lettergames.render.theme import Theme
from lettergames.widgets.motion.motion import USUAL_MS

_SLICE_MS = 1  # so that the frames of an animation can come between
_Form = tuple[QSize, float, Theme]


class SheetPreview(QWidget):
    """Shows one of some sheets. A sheet takes longer to draw than a frame lasts, so it is drawn in steps."""

    def __init__(self, sheets: Sequence[Layout], likely_next: Callable[[], Sequence[int]]) -> None:
        super().__init__()
        self._sheets, self._likely_next, self._shown = sheets, likely_next, 0
        self._pause = QTimer(self, singleShot=True, interval=USUAL_MS + 50)
        self._pause.timeout.connect(self._draw)
        self._pictures: dict[int, tuple[_Form, QPixmap]] = {}
        self._drawing: Steps | None = None
        self.setAccessibleName(tr("The sheet"))
        self.setMinimumHeight(150)
        self.setMaximumHeight(300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_sheet(self, number: int) -> None:
        """The likely next ones are drawn after a pause, in which the move to this one can be animated."""
        self._shown = number
        self._pictures = {each: kept for each, kept in self._pictures.items() if each in self._wanted}
        self._pause.start()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if kept := self._pictures.get(self._shown):
                painter.drawPixmap(self.rect(), kept[1])
            else:
                with placed(painter, QPointF()):
                    use(painter, screen_theme().desk)
                    painter.drawRoundedRect(self.rect(), 8, 8)
        self._draw()

    def _draw(self) -> None:
        if not self._drawing and self.isVisible() and self._undrawn() is not None:
            self._drawing = Steps(self, self._draw_all(), _SLICE_MS)
            self._drawing.finished.connect(self._stop)

    @property
    def _form(self) -> _Form:
        return self.size(), self.devicePixelRatioF(), screen_theme()

    @property
    def _wanted(self) -> list[int]:
        return [self._shown, *self._likely_next()]

    def _undrawn(self) -> int | None:
        drawn = [number for number, (form, _) in self._pictures.items() if form == self._form]
        due = [self._shown] if self._pause.isActive() else self._wanted
        return next((number for number in due if number not in drawn), None)

    def _draw_all(self) -> Generator[float, None, None]:
        while (number := self._undrawn()) is not None:
            size, ratio, theme = form = self._form
            picture = blank_picture(size, ratio)
            with QPainter(picture) as painter:
                yield from painting_grid_in(painter, QRectF(QPointF(), size), self._sheets[number], theme)
            self._pictures[number] = form, picture
            if number == self._shown:
                self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _stop(self) -> None:
        if self._drawing:
            self._drawing.cancel()
            self._drawing.deleteLater()
            self._drawing = None
