"""Buttons that are one stop for Tab, with the arrow keys moving among them."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from lettergames.render.theme import SMALL
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.scrolling import scroll_to

_ALONG = {int(Qt.Key.Key_Left): -1, int(Qt.Key.Key_Right): 1}
_BETWEEN_LINES = {int(Qt.Key.Key_Up): -1, int(Qt.Key.Key_Down): 1}


class ArrowGroup(Flow):
    """Left and Right go round, and Up and Down change line or leave. If it `picks`, moving also chooses."""

    def __init__(
        self,
        cells: Iterable[QWidget] = (),
        *,
        gap: int = SMALL,
        centred: bool = False,
        justified: bool = False,
        picks: bool = False,
    ) -> None:
        super().__init__(cells, gap=gap, centred=centred, justified=justified)
        self._picks = picks

    def fill(self, cells: Iterable[QWidget]) -> None:
        super().fill(cells)
        for cell in self.cells:
            cell.installEventFilter(self)

    def tab_stop(self) -> list[QWidget]:
        """The cell with the focus, or else a chosen one, or else the first. There may be none."""
        cells = self._usable()
        chosen: list[QWidget] = [
            cell for cell in cells if isinstance(cell, QAbstractButton) and cell.isChecked()
        ]
        return ([cell for cell in cells if cell is self.window().focusWidget()] or chosen or cells)[:1]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        cells, key = self._usable(), event.key()
        if not isinstance(watched, QWidget) or watched not in cells:
            return False
        if key in _ALONG:
            self._move_to(cells[(cells.index(watched) + _ALONG[key]) % len(cells)])
        elif key in _BETWEEN_LINES:
            self._change_line(watched, _BETWEEN_LINES[key])
        return key in _ALONG or key in _BETWEEN_LINES

    def _usable(self) -> list[QWidget]:
        return [cell for cell in self.cells if cell.isVisible() and cell.isEnabled()]

    def _change_line(self, start: QWidget, down: int) -> None:
        offsets = {cell: cell.geometry().center() - start.geometry().center() for cell in self._usable()}
        if beyond := [cell for cell, offset in offsets.items() if offset.y() * down > start.height() / 2]:
            self._move_to(min(beyond, key=lambda cell: (abs(offsets[cell].y()), abs(offsets[cell].x()))))
        else:
            self.focusNextPrevChild(down > 0)

    def _move_to(self, cell: QWidget) -> None:
        cell.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(cell)
        if self._picks and isinstance(cell, QAbstractButton):
            cell.click()
