"""A board between two columns of panels. Where that would squeeze it, they share one column."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from lettergames.render.theme import MEDIUM
from lettergames.widgets.common.controls import boxed, column, rigid_row, scrolled
from lettergames.widgets.common.sizes import rescale, sized

_LEAST_SHARE = 0.4  # of the width, for the board


class Flanked(QWidget):
    """Lays out a board with a column of panels on each side."""

    cramped = Signal(bool)

    def __init__(self, left: QLayout, board: QWidget, right: QLayout, side: int, ending: QWidget) -> None:
        super().__init__()
        self._ending = ending
        self._panels = boxed(left)
        self._on_the_left, self._on_the_right = column(self._panels), column(right, None)
        self._left, self._right = (
            sized(scrolled(panels), side=side) for panels in (self._on_the_left, self._on_the_right)
        )
        self.setLayout(rigid_row(self._left, board, self._right, ending, gap=MEDIUM))

    def show_ending(self, shown: bool) -> None:
        """The ending takes the place of the right column."""
        self._right.setVisible(not shown)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * self._right.maximumWidth(), super().minimumSizeHint().height())

    def restyled(self) -> None:
        rescale(self._left)
        rescale(self._right)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        right = (self._ending if self._right.isHidden() else self._right).maximumWidth()
        cramped = self.width() - self._left.maximumWidth() - right - 2 * MEDIUM < self.width() * _LEAST_SHARE
        if cramped != self._left.isHidden():
            self._left.setVisible(not cramped)
            if cramped:
                self._on_the_right.insertWidget(1, self._panels, 100)
            else:
                self._on_the_left.addWidget(self._panels)
            self.cramped.emit(cramped)
