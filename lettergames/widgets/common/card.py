"""A question or a message, laid over the window until it is answered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from lettergames.core.language import tr
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import faded
from lettergames.render.theme import LARGE, MEDIUM
from lettergames.widgets.common.controls import Button, Part, column, label, panel, row
from lettergames.widgets.common.reflow import Reflow


class Card(QWidget):
    """A panel with a title and buttons, over a dimmed window."""

    closed = Signal()

    stops_clock = True  # not so for a card that helps a player to think

    def __init__(self, title: str, *body: Part | str, width: int = 520) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title = label(title, "title")
        self.first_focus: QWidget | None = None
        self.opener: QWidget | None = None  # what had the focus before it
        self._default: Button | None = None
        self._buttons = row(None)
        parts = (label(part) if isinstance(part, str) else part for part in body)
        self._column = column(self.title, *parts, self._buttons, gap=MEDIUM)
        self._width, self._content = width, QWidget()
        self._frame = Reflow(self._content)
        self._face = panel(column(self._frame), LARGE)
        self._face.setParent(self)
        self._content.setLayout(self._column)
        self._content.installEventFilter(self)

    def answer(
        self, text: str, action: Callable[[], object] | None = None, *, primary: bool = False
    ) -> Button:
        """Add a button that closes the card and then acts. Enter presses the primary one."""
        return self.add_button(text, partial(self.close_and, action), primary=primary)

    def add(self, part: Part) -> None:
        """Add to the body, above the buttons."""
        self._column.insertLayout(self._column.count() - 1, column(part))

    def add_button(self, text: str, action: Callable[[], object], *, primary: bool = False) -> Button:
        """The primary button is always the last in the row."""
        button = Button(text, action, "primary" if primary else "")
        before = self._buttons.indexOf(self._default) if self._default and not primary else -1
        self._buttons.insertWidget(before, button)
        if primary:
            self._default = button
        return button

    def open_over(self, host: QWidget) -> None:
        from lettergames.widgets.common.speech import announce  # the home screen does not need it

        self.opener = host.window().focusWidget()
        self.setParent(host)
        host.installEventFilter(self)
        self.show()
        self._arrange()
        self.take_focus()
        announce(self, "\n".join(line.text() for line in self.findChildren(QLabel) if line.text()))

    def take_focus(self) -> None:
        (self.first_focus or self._default or self).setFocus()

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            self.closed.emit()
            self.deleteLater()

    def close_and(self, action: Callable[[], object] | None) -> None:
        self.dismiss()
        if action:
            action()

    def _arrange(self) -> None:
        if host := self.parentWidget():
            self.setGeometry(host.rect())
        face, around = self._face, 2 * (LARGE + 1)
        width = min(scaled(self._width), self.width() - MEDIUM)
        face.resize(width, min(self._frame.height_for(width - around) + around, self.height() - MEDIUM))
        face.move(self.rect().center() - face.rect().center())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == (QEvent.Type.LayoutRequest if watched is self._content else QEvent.Type.Resize):
            self._arrange()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and self._default
            and not event.isAutoRepeat()
        ):
            self._default.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded(screen_theme().scrim, 0.6))


def message_card(title: str, text: str) -> Card:
    card = Card(title, text)
    card.answer(tr("OK"), primary=True)
    return card


def question_card(
    title: str, text: str, yes: str, action: Callable[[], object], no: str = tr("Cancel")
) -> Card:
    card = Card(title, text)
    card.answer(no)
    card.answer(yes, action, primary=True)
    return card


def caution_card(title: str, text: str, yes: str, action: Callable[[], object], no: str) -> Card:
    """A question to which Enter says no, since yes would lose something."""
    card = Card(title, text)
    card.answer(yes, action)
    card.answer(no, primary=True)
    return card
