"""The standings at the end of a game, for a place beside the finished sheet or table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.wording import counted
from lettergames.models.ending import Placing
from lettergames.render.appearance import is_text_large, screen_theme
from lettergames.render.drawing import placed, use
from lettergames.render.players.celebration import paint_crown
from lettergames.render.players.colours import player_colour, player_tint
from lettergames.render.players.portraits import paint_portrait
from lettergames.render.theme import SMALL
from lettergames.widgets.common.controls import Button, Part, column, label, rigid_row, scrolled
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.speech import announce
from lettergames.widgets.game.board import BoardWidget
from lettergames.widgets.motion.effects import confetti
from lettergames.widgets.players.portrait import Portrait

_MOST_LINES, _MOST_WINNERS = 12, 3
_HOLD_MS = 1000


class EndingPanel(QFrame):
    """A headline, the standings with each player's best moment, and what to do next."""

    def __init__(self, title: str, placings: Sequence[Placing], reason: str = "") -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.setAccessibleName(title)
        self.title = label(title, "title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        why = label(reason, "quiet")
        why.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._primary: Button | None = None
        self._notes, self._buttons, self._main = column(), Flow(gap=4, justified=True), column()
        standings = column(gap=4)
        for each in placings[:_MOST_LINES]:
            standings.addWidget(_Line(each, ranked=len(placings) > 1))
        if others := len(placings[_MOST_LINES:]):
            standings.addWidget(label(counted(others, "more player", "more players"), "quiet"))
        winners = [each.player for each in placings if each.winner]
        faces = _Winners(winners[:_MOST_WINNERS] or [placings[0].player], crowned=bool(winners))
        self._scrolling, self._fixed = column(), column()
        body = self._body = scrolled(
            column(
                faces, self.title, *([why] if reason else []), standings, self._notes, None, self._scrolling
            )
        )
        layout = column(body, self._fixed, self._main, grow=body)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        self.restyled()

    def restyled(self) -> None:
        """With large text the secondary buttons scroll too, or they would leave no room for the standings."""
        (self._scrolling if is_text_large() else self._fixed).addWidget(self._buttons)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._body.keyPressEvent(event)  # the main button, which has the keyboard, is outside it
        else:
            super().keyPressEvent(event)

    def add(self, part: Part | str) -> None:
        """Below the standings."""
        self._notes.addLayout(column(label(part) if isinstance(part, str) else part))

    def add_button(self, text: str, action: Callable[[], object], *, primary: bool = False) -> Button:
        button = Button(text, action, "primary" if primary else "")
        if primary:
            self._primary = sized(button, least_height=48)
            self._main.addWidget(button)
        else:
            self._buttons.fill([*self._buttons.cells, button])
        return button

    def present(self, *, celebrate: bool, take_keyboard: bool) -> None:
        """The main button takes the keyboard only after a moment, so that a stray Enter misses it."""
        announce(self, "\n".join(line.text() for line in self.findChildren(QLabel) if line.text()))
        if take_keyboard:
            QTimer.singleShot(_HOLD_MS, self, self.take_focus)
        if celebrate:
            QTimer.singleShot(50, self, self._celebrate)  # by then it has its size

    def _celebrate(self) -> None:
        confetti(self)

    def take_focus(self) -> None:
        if self._primary and self.isVisible() and isinstance(self.window().focusWidget(), BoardWidget):
            self._primary.setFocus()


class _Winners(QWidget):
    """Large portraits, side by side."""

    def __init__(self, players: Sequence[Profile], *, crowned: bool) -> None:
        super().__init__()
        self._players, self._crowned = players, crowned
        self.setFixedHeight(116 if crowned else 92)

    def paintEvent(self, event: QPaintEvent) -> None:
        side = 92
        with QPainter(self) as painter:
            for number, player in enumerate(self._players):
                x = self.width() / 2 + (number - (len(self._players) - 1) / 2) * (side + 8)
                paint_portrait(painter, QRectF(x - side / 2, self.height() - side, side, side), player)
                if self._crowned:
                    paint_crown(painter, QPointF(x, 20), 46)


class _Line(QWidget):
    """One player's place, score and best moment. A winner's is in their colour."""

    def __init__(self, placing: Placing, *, ranked: bool) -> None:
        super().__init__()
        player = placing.player
        self._player, self._winner = player, placing.winner
        name = tr("{place}. {name}", place=placing.place, name=player.name) if ranked else player.name
        self._title, self._score = label(name, "heading"), label(placing.score, "heading", wrap=False)
        self._top = rigid_row(self._title, self._score, grow=self._title)
        words = column(self._top, gap=0)
        if placing.best_moment:
            words.addWidget(label(placing.best_moment, "quiet"))
        layout = rigid_row(Portrait(player, 40), words, gap=10, grow=words)
        layout.setContentsMargins(8, 5, 12, 5)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The score goes under a name that would otherwise have to wrap."""
        name = self._title.fontMetrics().size(0, self._title.text()).width()
        fits = name + SMALL + self._score.sizeHint().width() < self._top.geometry().width()
        self._top.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)
        self._top.setSpacing(SMALL if fits else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._winner:
            with QPainter(self) as painter, placed(painter, QPointF()):
                use(painter, player_tint(self._player, screen_theme()), player_colour(self._player), 2)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
