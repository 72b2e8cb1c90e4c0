"""Letters to click, for playing without a keyboard."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent, QPalette, QPixmap, QRegion
from PySide6.QtWidgets import QGridLayout, QStyle, QStyleOptionButton, QWidget

from lettergames.core.language import tr
from lettergames.render.appearance import appearance
from lettergames.render.drawing import blank_picture
from lettergames.widgets.common.controls import Button

_AHEAD_MS = 400  # after it is first shown, the pad draws its other picture


class LetterPad(QWidget):
    """A key for each letter, and one to erase.

    It is switched on and off at every turn, and 27 buttons are slow to paint. So it shows a picture of them,
    and only the key under the pointer paints itself.
    """

    typed = Signal(str)
    erased = Signal()

    def __init__(self, columns: int, *, hidden: bool = False) -> None:
        """One that starts `hidden` makes its keys when it is first shown, so that its screen opens sooner."""
        super().__init__()
        self._columns, self._keys = columns, list[_Key]()
        self._pictures: dict[bool, QPixmap] = {}  # by whether the pad is enabled
        self._drawn_for: object = None
        self._ahead = QTimer(self, singleShot=True, interval=_AHEAD_MS)
        self._ahead.timeout.connect(self._draw_ahead)
        if hidden:
            self.hide()
        else:
            self._make_keys()

    def setVisible(self, visible: bool) -> None:
        if visible and not self._keys:
            self._make_keys()
        super().setVisible(visible)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (wanted := (self.size(), self.devicePixelRatioF(), appearance())) != self._drawn_for:
            self._drawn_for, self._pictures = wanted, {}
            self._ahead.start()
        with QPainter(self) as painter:
            for key in filter(_Key.updatesEnabled, self._keys):
                painter.setClipRegion(QRegion(self.rect()) - QRegion(key.geometry()))
            painter.drawPixmap(0, 0, self._picture(self.isEnabled()))

    def _picture(self, enabled: bool) -> QPixmap:
        if enabled not in self._pictures:
            self._pictures[enabled] = blank_picture(self.size(), self.devicePixelRatioF())
            with QPainter(self._pictures[enabled]) as painter:
                for key in self._keys:
                    key.paint_at_rest(painter, enabled)
        return self._pictures[enabled]

    def _draw_ahead(self) -> None:
        self._picture(not self.isEnabled())

    def _make_keys(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        erase = _Key(self, "", self.erased.emit, "erase")
        erase.setAccessibleName(tr("Erase"))
        erase.setToolTip(tr("Erase"))
        self._keys = [*(_Key(self, each, partial(self.typed.emit, each)) for each in ascii_uppercase), erase]
        for index, key in enumerate(self._keys):
            grid.addWidget(key, *divmod(index, self._columns), 1, 2 if key is erase else 1)


class _Key(Button):
    """A button that paints itself only while the pointer is over it."""

    def __init__(self, pad: LetterPad, text: str, action: Callable[[], object], picture: str = "") -> None:
        super().__init__(text, action, "key", picture)
        self._pad = pad
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setUpdatesEnabled(False)

    def paint_at_rest(self, painter: QPainter, enabled: bool) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.rect = self.geometry()
        option.state = QStyle.StateFlag.State_Enabled if enabled else QStyle.StateFlag.State_None
        option.palette.setCurrentColorGroup(
            QPalette.ColorGroup.Active if enabled else QPalette.ColorGroup.Disabled
        )
        painter.setFont(self.font())
        self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setUpdatesEnabled(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.setUpdatesEnabled(False)
        self._pad.update(self.geometry())
