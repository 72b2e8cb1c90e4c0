"""Labels, buttons and layouts. Whatever text they are given stays text."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from lettergames.core.wording import shortened
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import use
from lettergames.render.icons import icon
from lettergames.render.theme import MEDIUM, SMALL
from lettergames.widgets.common.reflow import Reflow
from lettergames.widgets.common.sizes import sized

Part = QWidget | QLayout | None  # None is a gap that stretches
W = TypeVar("W", bound=QWidget)
_LONGEST_CAPTION = 28
_REACH = QPoint(12, 12)  # of a shield


def label(text: str = "", look: str = "", *, wrap: bool = True) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("look", look)
    if wrap:
        made.setMinimumWidth(1)  # one long word must not widen the window
    return made


class PaintedButton(QAbstractButton):
    """The base of buttons that paint themselves. Enter presses one, as it does a push button."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Button(QPushButton):
    """A push button that calls an action, with an optional style and icon."""

    def __init__(
        self, text: str, action: Callable[[], object] | None = None, look: str = "", picture: str = ""
    ) -> None:
        super().__init__()
        self._action, self._picture = action, picture
        self.say(text)
        self.setProperty("look", look)
        self.setAutoDefault(True)  # Enter presses it
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the game
        self.restyled()
        self.clicked.connect(self._act)

    def restyled(self) -> None:
        if self._picture:
            theme = screen_theme()
            colours = {"bar": theme.on_felt, "chip": theme.accent, "primary": theme.on_accent}
            has_text = bool(self.text())
            self.setIcon(icon(self._picture, colours.get(self.property("look"), ""), before_text=has_text))
            self.setIconSize(QSize(scaled(25 if has_text else 20), scaled(20)))

    def show_picture(self, picture: str) -> None:
        self._picture = picture
        self.restyled()

    def say(self, text: str) -> None:
        self.setText(shortened(text, _LONGEST_CAPTION).replace("&", "&&"))
        self.setAccessibleName(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self.property("look") == "primary":
            # The style sheet's border is hard to tell from a filled button, so a second ring goes inside it.
            width = scaled(2)
            inset = 4 + width / 2
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                use(painter, None, screen_theme().on_accent, width)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 6, 6)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # A new card takes the focus, and a change of screen holds back painting.
        before = self.text(), self.isVisible(), QApplication.focusWidget()
        at = self.mapTo(self.window(), event.position().toPoint())
        super().mouseReleaseEvent(event)
        after = self.text(), self.isVisible(), QApplication.focusWidget()
        if self.property("look") == "primary" or after != before or not self.updatesEnabled():
            shield(self.window(), at)

    def _act(self) -> None:
        if self._action:
            self._action()


def icon_button(picture: str, name: str, action: Callable[[], object], look: str = "flat") -> Button:
    button = Button("", action, look, picture)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


def show_text(line: QLabel, text: str) -> None:
    """Set a label's text, and hide the label while it has none."""
    line.setText(text)
    line.setVisible(bool(text))


def named(name: str, widget: W) -> W:
    """The widget, with the name that screen readers and forms use."""
    widget.setAccessibleName(name)
    return widget


def choice(name: str, options: Mapping[Any, str], current: object = None) -> QComboBox:
    """A drop-down list whose `currentData()` is the key of the chosen option."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setMaxVisibleItems(14)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for key, text in options.items():
        box.addItem(text, key)
    box.setCurrentIndex(list(options).index(current) if current in options else 0)
    return box


def form(*fields: QWidget) -> QFormLayout:
    """Fields, each beside its accessible name."""
    layout = QFormLayout()
    layout.setHorizontalSpacing(MEDIUM)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for field in fields:
        name = label(field.accessibleName(), wrap=False)
        name.setContentsMargins(0, 3, 0, 3)  # a form centres a label on its field only if it is tall enough
        layout.addRow(name, field)
    return layout


def explained(control: Part, text: str) -> QBoxLayout:
    """A control with a quiet note close under it. Under a tick box, the note lines up with the words."""
    note = label(text, "quiet")
    if not isinstance(control, QCheckBox):
        return column(control, note, gap=4)
    note.setObjectName("under_tick_box")
    note.setIndent(0)
    return column(control, note, gap=0)


def restyle(widget: QWidget, look: str) -> None:
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def row(*parts: Part, gap: int = SMALL, grow: Part = None) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, grow)


def rigid_row(*parts: Part, gap: int = SMALL, grow: Part = None) -> QBoxLayout:
    """A row that never folds into a column."""
    layout = row(*parts, gap=gap, grow=grow)
    layout.setProperty("rigid", True)
    return layout


def column(*parts: Part, gap: int = SMALL, grow: Part = None) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, grow)


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, grow: Part) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout


def boxed(layout: QLayout, width: int | None = None) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        sized(widget, width=width)
    return widget


def panel(layout: QLayout, padding: int = MEDIUM) -> QFrame:
    frame = QFrame()
    frame.setProperty("look", "panel")
    inner = max(0, padding - 1)  # the border takes the rest
    layout.setContentsMargins(inner, inner, inner, inner)
    frame.setLayout(layout)
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    content = QWidget()
    frame = Reflow(content)
    content.setLayout(layout)
    return frame


def centred_page(layout: QLayout, widest: int) -> QBoxLayout:
    """A page that stops growing on a wide screen."""
    page = boxed(layout)
    sized(page, most_width=widest)
    page.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    outer = row(None, page, None, gap=0)
    outer.setStretch(1, 1000)
    return outer


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


class OneLine(QLabel):
    """A label of one line, which ends in an ellipsis when it has no room."""

    def __init__(self, look: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)


def shield(window: QWidget, at: QPoint) -> None:
    """Swallow the second half of a double click there, since the first put something new under it."""
    patch = QWidget(window)
    patch.move(at - _REACH)
    patch.resize(2 * _REACH.x(), 2 * _REACH.y())
    patch.show()
    QTimer.singleShot(QApplication.doubleClickInterval(), patch, patch.deleteLater)
