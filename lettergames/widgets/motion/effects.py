"""Brief effects over the window. They take no input, and go when the widget that they belong to is hidden."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lettergames.render.appearance import appearance, scaled, screen_theme
from lettergames.render.drawing import blank_picture, placed
from lettergames.render.players.celebration import badge_size, paint_badge, paint_confetti
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.picture import Paint
from lettergames.widgets.motion.motion import USUAL_MS, Curve, Motion

_READING_MS = 1300  # for which words stay after they have arrived
_CONFETTI_MS = 1600
_RISE = 48
_LEAST_ROOM = 40  # for praise that can be read


class Effect(QWidget):
    """A see-through layer over part of the window, which deletes itself when it has played."""

    def __init__(self, owner: QWidget, ms: int, stay_ms: int = 0) -> None:
        super().__init__(owner.window())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.owner, self._ms = owner, ms + stay_ms
        self.motion = Motion(self, self.advance, ms, Curve.Linear)
        owner.installEventFilter(self)
        owner.destroyed.connect(self.deleteLater)

    def play(self) -> None:
        self.motion.play()
        self.setVisible(self.owner.isVisible())
        QTimer.singleShot(self._ms, self, self.deleteLater)

    def advance(self) -> None:
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.hide()
        return False


class _Sprite(Effect):
    """A picture that is drawn once, and then moved and scaled. `path` gives its centre and its scale."""

    def __init__(
        self,
        owner: QWidget,
        paint: Paint,
        size: QSize,
        path: Callable[[float], tuple[QPointF, float]],
        ms: int = USUAL_MS,
        stay_ms: int = 0,
    ) -> None:
        super().__init__(owner, ms, stay_ms)
        self._size, self._path, ratio = size, path, owner.devicePixelRatioF()
        self._picture = blank_picture(size, ratio)
        with QPainter(self._picture) as painter, placed(painter, QPointF()):
            paint(painter, QRectF(QPointF(), size))

    def advance(self) -> None:
        centre, scale = self._path(self.motion.progress)
        area, room = QRect(QPoint(), self._size * scale), self.window().rect()
        area.moveCenter(centre.toPoint())
        area.moveLeft(max(0, min(area.left(), room.width() - area.width())))
        area.moveTop(max(0, area.top()))
        self.setGeometry(area)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(self.rect(), self._picture)


class _Confetti(Effect):
    """Paper that is thrown up from the bottom of a widget."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_confetti(painter, QRectF(self.rect()), self.motion.progress)


def rise_points(widget: QWidget, at: QPointF, text: str, colour: str = "") -> None:
    """Text such as "+24" rises from a point of the widget. Without motion it appears above the point."""
    start, ease = _in_window(widget, at), QEasingCurve(Curve.OutCubic).valueForProgress
    _show_badge(widget, text, scaled(26), colour, lambda t: (start - QPointF(0, scaled(_RISE) * ease(t)), 1))


def praise(widget: QWidget, text: str, colour: str = "", *, above: bool = False) -> None:
    """A few words near the top of the widget, or clear `above` it. They replace any earlier praise there."""
    if any(card.isVisible() for card in widget.window().findChildren(Card)):
        return  # phones can play on behind a card
    for earlier in widget.window().findChildren(Effect, "praise"):
        if earlier.owner is widget:
            earlier.hide()
    centre, size = _in_window(widget, QPointF(widget.width() / 2, scaled(44))), float(scaled(28))
    if above:
        shown = QRectF(widget.visibleRegion().boundingRect())  # a zoomed board is larger than its frame
        edge = _in_window(widget, QPointF(shown.center().x(), shown.top()))
        size *= min(1, max(edge.y(), _LEAST_ROOM) / badge_size(text, size).height())
        centre = edge - QPointF(0, badge_size(text, size).height() / 2 + 2)
    ease = QEasingCurve(Curve.OutBack).valueForProgress
    _show_badge(widget, text, size, colour, lambda t: (centre, 0.4 + 0.6 * ease(t))).setObjectName("praise")


def fly(
    paint: Paint,
    size: int,
    source: QWidget,
    start: QPointF,
    target: QWidget,
    end: QPointF | None = None,
) -> None:
    """A picture flies in an arc from a point of one widget to a point of another, or to its middle."""
    first = _in_window(source, start)
    last = _in_window(target, QRectF(target.rect()).center() if end is None else end)

    def path(progress: float) -> tuple[QPointF, float]:
        lift, along = math.sin(math.pi * progress), progress * progress * (3 - 2 * progress)
        return first + (last - first) * along - QPointF(0, size * lift), 1 + 0.35 * lift

    sprite = _Sprite(source, paint, QSize(size, size), path, USUAL_MS + 90 if appearance().motion else 1)
    sprite.motion.finished.connect(sprite.hide)
    sprite.play()


def confetti(widget: QWidget) -> None:
    """Keep the widget small: all that lies under the confetti is painted again for each frame."""
    if appearance().motion:
        effect = _Confetti(widget, _CONFETTI_MS)
        effect.setGeometry(QRect(widget.mapTo(widget.window(), QPoint()), widget.size()))
        effect.play()


def _show_badge(
    widget: QWidget, text: str, size: float, colour: str, path: Callable[[float], tuple[QPointF, float]]
) -> Effect:
    widest = widget.window().width() * 0.8
    letters = size * min(1, widest / badge_size(text, size).width())
    paint = partial(paint_badge, text=text, size=letters, colour=colour or screen_theme().gold)
    sprite = _Sprite(widget, paint, badge_size(text, letters), path, stay_ms=_READING_MS)
    sprite.play()
    return sprite


def _in_window(widget: QWidget, point: QPointF) -> QPointF:
    return widget.mapTo(widget.window(), point)
