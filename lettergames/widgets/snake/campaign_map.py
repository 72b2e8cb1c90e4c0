"""The campaign as a map: a road that winds from island to island, and a player who travels it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from lettergames.core.profiles import Profile
from lettergames.core.wording import counted
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.kept import paint_kept
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.campaign_map import Sea, paint_island, paint_sea
from lettergames.widgets.common.gesture import ARROW_STEPS
from lettergames.widgets.motion.motion import Curve, Motion
from lettergames.widgets.players.portrait import Portrait

_NARROWEST, _SHORTEST, _MOST_ACROSS, _MARGIN = 150, 128, 5, 14


@dataclass(frozen=True)
class MapStop:
    """One sheet on the map."""

    title: str
    scene: str
    stars: int


class CampaignMap(QWidget):
    """The player stands at the chosen island, and the road is in their colour up to their last win."""

    chosen = Signal(int)
    entered = Signal()  # by Enter, or by a click on the island that is chosen already

    def __init__(self, places: Sequence[MapStop], player: Profile, current: int) -> None:
        super().__init__()
        self.current, self._colour = current, player_colour(player)
        self._reached = max((number + 1 for number, place in enumerate(places) if place.stars), default=0)
        self.islands = [_Island(self, number, place) for number, place in enumerate(places)]
        for number, island in enumerate(self.islands):
            island.clicked.connect(partial(self._clicked, number))
        self._traveller, self._set_out_from = Portrait(player, 44), QPoint()
        self._traveller.setParent(self)
        self._traveller.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._journey = Motion(self, self._move_traveller, curve=Curve.InOutQuad)

    def choose(self, number: int) -> None:
        if number != self.current:
            self.islands[self.current].update()
            self.current, self._set_out_from = number, self._traveller.pos()
            self.islands[number].update()
            self._journey.play()
            self.chosen.emit(number)

    def island_beside(self, number: int, right: int, down: int) -> "_Island":
        """The nearest one that way, or the same one at the edge of the map."""
        box = self.islands[number].geometry()
        beyond = box.center() + QPoint(right * box.width(), down * box.height())
        return next((each for each in self.islands if each.geometry().contains(beyond)), self.islands[number])

    def neighbours(self) -> list[int]:
        """The islands that an arrow key can lead to."""
        return [self.islands.index(self.island_beside(self.current, *step)) for step in ARROW_STEPS.values()]

    def minimumSizeHint(self) -> QSize:
        height = math.ceil(len(self.islands) / self._across) * (_SHORTEST + scaled(_SHORTEST)) // 2
        return QSize(scaled(_NARROWEST), height + 2 * _MARGIN)

    def restyled(self) -> None:
        across, room = self._across, self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        size = QSize(room.width() // across, room.height() // math.ceil(len(self.islands) / across))
        for number, island in enumerate(self.islands):
            row, column = divmod(number, across)
            column = across - 1 - column if row % 2 else column
            island.setGeometry(
                QRect(room.topLeft() + QPoint(column * size.width(), row * size.height()), size)
            )
        self._move_traveller()
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyled()

    def paintEvent(self, event: QPaintEvent) -> None:
        stops = tuple((each.x() + each.width() / 2, each.y() + each.height() * 0.42) for each in self.islands)
        reach = self.islands[0].width() * 0.62
        sea = Sea(self.width(), self.height(), stops, reach, self._reached, self._colour, screen_theme())
        with QPainter(self) as painter:
            paint_kept(painter, paint_sea, sea, QRectF(self.rect()))

    @property
    def _across(self) -> int:
        return max(1, min(_MOST_ACROSS, self.width() // scaled(_NARROWEST)))

    def _clicked(self, number: int) -> None:
        if number == self.current:
            self.entered.emit()
        else:
            self.choose(number)

    def _move_traveller(self) -> None:
        box, side = self.islands[self.current].geometry(), self._traveller.width()
        end = QPoint(box.center().x() + min(box.height() // 4, box.width() // 2 - side), box.top() + 2)
        self._traveller.move(self._set_out_from + (end - self._set_out_from) * self._journey.progress)


class _Island(QAbstractButton):
    """A sheet's scene, with its number, its title and its stars."""

    def __init__(self, parent: CampaignMap, number: int, place: MapStop) -> None:
        super().__init__(parent)
        self._map, self._number, self._place = parent, number, place
        self.setAccessibleName(f"{number + 1}. {place.title}")
        self.setAccessibleDescription(counted(place.stars, "star", "stars"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.OtherFocusReason:
            self._map.choose(self._number)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            self._map.island_beside(self._number, *ARROW_STEPS[Qt.Key(event.key())]).setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        place, is_chosen = self._place, self._number == self._map.current
        with QPainter(self) as painter:
            area = QRectF(self.rect())
            paint_island(
                painter, area, self.accessibleName(), place.scene, place.stars, is_chosen, self.hasFocus()
            )
