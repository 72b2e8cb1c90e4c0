"""A list view whose rows are drawn by a delegate, and which can be just as tall as they are."""

from functools import partial

from PySide6.QtCore import QModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QSizePolicy

from lettergames.render.appearance import scaled

_SHORT = 12  # rows


class FittedList(QListView):
    """A list view as tall as its rows, between `shortest` and `tallest` pixels."""

    def __init__(self, name: str, *, tallest: int | None = None, shortest: int = 68) -> None:
        super().__init__()
        self._tallest, self._shortest = tallest, shortest
        self._sizes: object = None  # of the rows, when they last changed
        self.setAccessibleName(name)
        self.setProperty("look", "rows")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # until it has rows
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        if tallest:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.clicked.connect(self.choose)

    def choose(self, index: QModelIndex) -> None:
        """A row was clicked, or picked by keyboard."""

    def rows_changed(self, scroll_to: int | None) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self.model().rowCount() else Qt.FocusPolicy.NoFocus)
        if not self._rows_keep_their_sizes():
            self._lay_out_rows()
        if scroll_to is not None:
            QTimer.singleShot(0, self, partial(self._scroll_to_row, scroll_to))  # by then it has its size

    def restyled(self) -> None:
        self._sizes = None
        self.doItemsLayout()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        if not self._tallest:
            return QSize(200, scaled(60))
        height = sum(self.sizeHintForRow(number) for number in range(min(self.model().rowCount(), 20)))
        return QSize(200, min(max(height, 28), scaled(self._tallest)))

    def minimumSizeHint(self) -> QSize:
        return QSize(100, min(self.sizeHint().height(), scaled(self._shortest)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._sizes = None
            self._lay_out_rows()  # they wrap anew, as when the scroll bar appears

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if self.currentIndex().isValid():
                self.choose(self.currentIndex())
        elif event.text():
            event.ignore()  # letters belong to the game
        else:
            super().keyPressEvent(event)
            event.accept()

    def _rows_keep_their_sizes(self) -> bool:
        """If so, they need no new layout, which would repaint them all. Only a short list is checked."""
        model, before = self.model(), self._sizes
        if model.rowCount() > _SHORT:
            self._sizes = None
            return False
        self._sizes = [self.sizeHintForIndex(model.index(row, 0)) for row in range(model.rowCount())]
        return self._sizes == before

    def _lay_out_rows(self) -> None:
        self.scheduleDelayedItemsLayout()
        if self.isVisible():  # left until the list is painted, it would make Qt paint the list twice
            self.executeDelayedItemsLayout()
        self.updateGeometry()

    def _scroll_to_row(self, row: int) -> None:
        self.scrollTo(self.model().index(row, 0))
