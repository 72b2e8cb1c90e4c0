"""A frame that keeps everything within reach when the text is large or the window is small."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QLayout, QScrollArea, QWidget

from lettergames.core.language import tr
from lettergames.widgets.common.scrolling import frames_around
from lettergames.widgets.common.sizes import free_width, rescale

_GAP = 4  # before the scroll bar


class Reflow(QScrollArea):
    """Rows that are too wide fold into columns, and what is then too tall scrolls."""

    def __init__(self, content: QWidget, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._content = content
        self._folded_for: int | None = None  # the width at which rows were folded
        content.setObjectName("scrolled")
        self.setAccessibleName(tr("Page"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def restyled(self) -> None:
        self._unfold()

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        whole = self._least(self.maximumViewportSize().width()).height()
        # A page that scrolls as a whole need not scroll in its parts as well.
        return QSize(60, whole if self._is_in_a_fold() else min(whole, 4 * self.fontMetrics().height()))

    def _is_in_a_fold(self) -> bool:
        frame = next(frames_around(self), None)
        return isinstance(frame, Reflow) and frame._folded_for is not None

    def height_for(self, width: int) -> int:
        """What the content would like, at this width."""
        self._fold_to(width)
        return max(self._content.heightForWidth(width), 0) or self._content.sizeHint().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def _arrange(self) -> None:
        room, bar = self.maximumViewportSize(), self.verticalScrollBar().sizeHint().width()
        self._fold_to(room.width())
        least = self._least(room.width())
        if least.height() > room.height():
            room.setWidth(room.width() - bar - _GAP)
            least = self._least(room.width())
        if least.width() > room.width():
            room.setHeight(room.height() - bar)
        self._content.resize(least.expandedTo(room))

    def _least(self, width: int) -> QSize:
        least, layout = self._content.minimumSizeHint(), self._content.layout()
        if layout and layout.hasHeightForWidth():
            least.setHeight(max(least.height(), layout.minimumHeightForWidth(max(width, least.width()))))
        return least

    def _fold_to(self, width: int) -> None:
        if self._folded_for not in (None, width):
            self._unfold()
        room = width - self.verticalScrollBar().sizeHint().width() - _GAP
        while (layout := self._content.layout()) and layout.minimumSize().width() > room:
            if not _fold_widest(layout, room):
                break
            self._folded_for = width
            self._forget_sizes()

    def _unfold(self) -> None:
        if self._folded_for is not None:
            self._folded_for = None
            for layout in self._layouts():
                if layout.property("folded"):
                    _set_folded(layout, False)
            self._forget_sizes()

    def _layouts(self) -> Iterator[QLayout]:
        return _within(layout) if (layout := self._content.layout()) else iter(())

    def _forget_sizes(self) -> None:
        for inner in self._content.findChildren(Reflow):
            inner.updateGeometry()
        for layout in self._layouts():
            layout.invalidate()
            if owner := layout.parentWidget():
                owner.updateGeometry()


def _inner(layout: QLayout) -> Iterator[QLayout]:
    for part in parts_of(layout):
        if inner := part if isinstance(part, QLayout) else part.layout():
            yield inner


def _within(layout: QLayout) -> Iterator[QLayout]:
    yield layout
    for inner in _inner(layout):
        yield from _within(inner)


def _fold_widest(layout: QLayout, room: int) -> bool:
    """Fold the outermost row that is too wide, and say whether there was one."""
    is_row = isinstance(layout, QBoxLayout) and layout.direction() == QBoxLayout.Direction.LeftToRight
    if (is_row or isinstance(layout, QFormLayout)) and _may_fold(layout):
        _set_folded(layout, True)
        return True
    room -= layout.contentsMargins().left() + layout.contentsMargins().right() + 2
    return any(_fold_widest(inner, room) for inner in _inner(layout) if inner.minimumSize().width() > room)


def _may_fold(layout: QLayout) -> bool:
    return not layout.property("folded") and not layout.property("rigid") and len(parts_of(layout)) > 1


def _set_folded(layout: QLayout, folded: bool) -> None:
    layout.setProperty("folded", folded)
    if isinstance(layout, QBoxLayout):
        layout.setDirection(QBoxLayout.Direction.TopToBottom if folded else QBoxLayout.Direction.LeftToRight)
    elif isinstance(layout, QFormLayout):
        policies = QFormLayout.RowWrapPolicy
        layout.setRowWrapPolicy(policies.WrapAllRows if folded else policies.DontWrapRows)
    for part in parts_of(layout):
        if isinstance(part, QWidget):
            (free_width if folded else rescale)(part)


def parts_of(layout: QLayout) -> list[QLayout | QWidget]:
    """In order. It avoids `itemAt`, whose wrappers outlive their items and get mistaken for newer objects."""
    owner = layout.parentWidget()
    children = (*layout.children(), *(owner.children() if owner else ()))
    places = {layout.indexOf(child): child for child in children if isinstance(child, QLayout | QWidget)}
    return [places[index] for index in sorted(places) if index >= 0]
