"""Cells of one size, in as many columns as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lettergames.render.appearance import scaled


class WrappingGrid(QWidget):
    """A grid whose number of columns follows its width."""

    def __init__(self, cells: Sequence[QWidget], narrowest: int, most_across: int) -> None:
        super().__init__()
        self._cells, self._narrowest, self._most, self._across = cells, narrowest, most_across, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._arrange(most_across)

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(self._narrowest), super().minimumSizeHint().height())

    def restyled(self) -> None:
        self._arrange(max(1, min(self._most, self.width() // scaled(self._narrowest))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyled()

    def _arrange(self, across: int) -> None:
        if across != self._across:
            self._across = across
            for number, cell in enumerate(self._cells):
                self._grid.removeWidget(cell)
                self._grid.addWidget(cell, *divmod(number, across))
            for column in range(self._most):
                self._grid.setColumnStretch(column, int(column < across))
