"""Widgets side by side at their own sizes, in as many lines as they need."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.render.theme import SMALL


class Flow(QWidget):
    """Wraps its cells as a paragraph wraps words. If `justified`, they widen to fill each line."""

    def __init__(
        self,
        cells: Iterable[QWidget] = (),
        *,
        gap: int = SMALL,
        centred: bool = False,
        justified: bool = False,
    ) -> None:
        super().__init__()
        self.cells: list[QWidget] = []
        self._gap, self._centred, self._justified = gap, centred, justified
        # Qt asks for the size dozens of times as a screen is laid out, so the answers are kept.
        self._measured: list[QSize] | None = None
        self._places_by_width: dict[int, list[QRect]] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.fill(cells)

    def fill(self, cells: Iterable[QWidget]) -> None:
        """Earlier cells that are not among these are deleted."""
        cells = list(cells)
        for old in set(self.cells).difference(cells):
            old.hide()
            old.deleteLater()
        kept = [cell for cell in self.cells if cell in cells]
        keeps_order = cells[: len(kept)] == kept
        for cell in cells:
            if cell.parentWidget() is not self:
                cell.setParent(self)
                cell.show()
            if not keeps_order:
                cell.raise_()  # Tab follows the order of the children
        self.cells = cells
        self.restyled()

    def restyled(self) -> None:
        self._forget()
        self._arrange()
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(size.width() + self._gap for size in self._sizes())
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        widest = max((size.width() for size in self._sizes()), default=0)
        return QSize(widest, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize:
            self._places_by_width.clear()  # or dragging the window's edge would keep every width
            self._arrange()
        elif kind == QEvent.Type.StyleChange:
            self._forget()
        elif kind in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            # While it is hidden, Qt does not say when a cell changes its size.
            if self._measure() == self._measured:
                self._arrange()
            else:
                self.restyled()
        return super().event(event)

    def _forget(self) -> None:
        self._measured, self._places_by_width = None, {}

    def _measure(self) -> list[QSize]:
        return list(map(_size_of, self.cells))

    def _sizes(self) -> list[QSize]:
        if self._measured is None:
            self._measured = self._measure()
        return self._measured

    def _arrange(self) -> None:
        for cell, place in zip(self.cells, self._places(self.width()), strict=True):
            cell.setGeometry(place)

    def _lines(self, width: int, most_across: int) -> list[list[QRect]]:
        lines: list[list[QRect]] = []
        x = width
        for size in self._sizes():
            if x + size.width() > width or not lines or len(lines[-1]) == most_across:
                lines.append([])
                x = 0
            lines[-1].append(QRect(QPoint(x, 0), size))
            x += size.width() + self._gap
        return lines

    def _places(self, width: int) -> list[QRect]:
        if width not in self._places_by_width:
            self._places_by_width[width] = self._place(width)
        return self._places_by_width[width]

    def _place(self, width: int) -> list[QRect]:
        lines = self._lines(width, len(self.cells))
        if self._justified and lines:
            even = self._lines(width, ceil(len(self.cells) / len(lines)))
            lines = [self._widened(line, width) for line in min(even, lines, key=len)]
        places, y = [], 0
        for line in lines:
            height, spare = max(place.height() for place in line), max(0, width - line[-1].right() - 1)
            places += [p.translated(self._centred * spare // 2, y + (height - p.height()) // 2) for p in line]
            y += height + self._gap
        return places

    def _widened(self, line: list[QRect], width: int) -> list[QRect]:
        """Equal widths if the widest cell allows it, or else an equal share of what is spare."""
        count, pitch = len(line), (width + self._gap) // len(line)
        if all(place.width() <= pitch - self._gap for place in line):
            return [QRect(n * pitch, 0, pitch - self._gap, place.height()) for n, place in enumerate(line)]
        extra = max(0, width - line[-1].right() - 1) // count
        return [place.adjusted(n * extra, 0, (n + 1) * extra, 0) for n, place in enumerate(line)]


def _size_of(cell: QWidget) -> QSize:
    return cell.sizeHint().expandedTo(cell.minimumSize()).boundedTo(cell.maximumSize())
