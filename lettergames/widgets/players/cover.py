"""The cover that hides a game while the laptop is passed on."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.players.colours import player_colour, player_ink, player_tint
from lettergames.render.players.portraits import paint_portrait
from lettergames.widgets.common.controls import shield
from lettergames.widgets.motion.motion import Curve, Motion

News = Sequence[tuple[Profile, str]]
_LARGEST_PORTRAIT, _SMALLEST_PORTRAIT = 260, 72
_NAME, _LINE, _MARGIN = 60, 40, 16


class Cover(QAbstractButton):
    """Fills the widget that it is given. A click anywhere emits `clicked`; the keys stay with the screen."""

    def __init__(self, covered: QWidget) -> None:
        super().__init__(covered)
        self.player = Profile("")
        self.news: News = ()
        self.greeting = ""
        self._arrival = Motion(self, self._redraw_portrait, curve=Curve.OutBack)
        self._portrait = QRectF()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setGeometry(covered.rect())
        covered.installEventFilter(self)
        self.hide()

    def show_for(self, player: Profile, news: News = (), *, is_last_turn: bool = False) -> None:
        """`news` is a sentence about each of the others. Call `hide` to lift the cover."""
        is_new = self.isHidden() or player != self.player
        greeting = tr("Last turn, {name}!") if is_last_turn else tr("Your turn, {name}!")
        greeting = greeting.format(name=player.name)
        if is_new or (news, greeting) != (self.news, self.greeting):
            self.player, self.news, self.greeting = player, news, greeting
            self.setAccessibleName(tr("Start {name}’s turn", name=player.name))
            self.setAccessibleDescription(" ".join(sentence for _, sentence in news))
            self.raise_()
            self.show()
            self.update()
        if is_new:
            self._arrival.play()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click of the two made the last player's move, so the second must not lift the cover."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = self.mapTo(self.window(), event.position().toPoint())
        super().mouseReleaseEvent(event)
        shield(self.window(), at)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = screen_theme(), QRectF(self.rect())
        with QPainter(self) as painter, placed(painter, QPointF()):
            painter.fillRect(area, QColor(theme.desk))
            use(painter, player_tint(self.player, theme), player_colour(self.player), 6)
            painter.drawRoundedRect(area.adjusted(3, 3, -3, -3), 14, 14)
            self._paint_contents(painter, area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))

    def _paint_contents(self, painter: QPainter, area: QRectF) -> None:
        """As room runs short, the portrait shrinks, and then the oldest news goes."""
        theme, line = screen_theme(), scaled(_LINE)
        room = area.height() - scaled(_NAME) - line
        count = min(len(self.news), max(0, int((room - _SMALLEST_PORTRAIT) // line)))
        side = max(0, min(room - count * line, scaled(_LARGEST_PORTRAIT), area.width()))
        top = area.top() + (room - count * line - side) / 2
        self._portrait = QRectF(area.center().x() - side / 2, top, side, side)
        paint_portrait(painter, self._portrait, self.player, self._arrival.between(0.6, 1))
        box = QRectF(area.left(), top + side, area.width(), scaled(_NAME))
        _write(painter, box, self.greeting, 40, player_ink(self.player, theme), bold=True)
        box = QRectF(area.left(), box.bottom(), area.width(), line)
        for player, sentence in self.news[len(self.news) - count :]:
            face = QRectF(0, box.top() + 3, line - 6, line - 6)
            words = _write(painter, box.adjusted(line, 0, 0, 0), sentence, 19, theme.ink)
            face.moveRight(words.left() - 8)
            paint_portrait(painter, face, player)
            box.translate(0, line)
        _write(painter, box, tr("Click here, or press Space"), 16, theme.quiet)

    def _redraw_portrait(self) -> None:
        reach = self._portrait.width() / 10  # it grows a little too large before it settles
        self.update(self._portrait.adjusted(-reach, -reach, reach, reach).toRect())


def _write(
    painter: QPainter, box: QRectF, text: str, size: int, colour: str, *, bold: bool = False
) -> QRectF:
    """One line in the middle of the box, smaller if it has to be. Returns the room that it took."""
    painter.setFont(font(scaled(size), bold=bold))
    share = box.width() / (painter.fontMetrics().horizontalAdvance(text) + 4)
    painter.setFont(font(int(scaled(size) * min(1, max(share, 0.6))), bold=bold))
    painter.setPen(QColor(colour))
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, short)
    return painter.boundingRect(box, Qt.AlignmentFlag.AlignCenter, short)
