"""A rack from which tiles can also be picked by the arrow keys and Space."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import paint_focus
from lettergames.widgets.wordsnap.tile_rack import TileRack

_STEPS = {int(Qt.Key.Key_Left): -1, int(Qt.Key.Key_Right): 1}


class PickingRack(TileRack):
    """While it has the focus, a frame shows the tile that Space would click."""

    def __init__(self, values: Mapping[str, int]) -> None:
        super().__init__(values)
        self._at = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focused_cell(self) -> int | None:
        return self._at

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.slots and event.key() in _STEPS:
            self._at = (self._at + _STEPS[event.key()]) % len(self.slots)
            self.update()
            self.tell_focus()
        elif self.slots and event.key() == Qt.Key.Key_Space:
            self.clicked.emit(self._at)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            half = self.tile_width / 2 + 7
            frame = QRectF(self.position_of(self._at).x() - half, 0, 2 * half, self.height())
            with QPainter(self) as painter:
                paint_focus(painter, frame, screen_theme())
