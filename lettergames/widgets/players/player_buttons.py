"""Buttons that show a player."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from lettergames.core.profiles import Profile
from lettergames.render.appearance import is_text_large, scaled, screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.icons import paint_icon
from lettergames.render.players.colours import player_colour, player_ink, player_tint
from lettergames.render.players.portraits import paint_portrait
from lettergames.widgets.common.controls import PaintedButton

_LINE = 18
_SEAT_PORTRAIT, _CHIP_PORTRAIT = 78, 48  # with large text, seats take the smaller too


class PlayerButton(PaintedButton):
    """A frame in the player's colour while it is chosen. Subclasses paint what is in it."""

    def __init__(self, profile: Profile, action: Callable[[], object], name: str = "") -> None:
        super().__init__()
        self.profile, self._action = profile, action
        self.setAccessibleName(name or profile.name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._act)

    def mark(self, chosen: bool) -> None:
        self.setCheckable(True)
        self.setChecked(chosen)

    def nextCheckState(self) -> None:
        """Only `mark` changes it."""

    def restyled(self) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = screen_theme(), QRectF(self.rect()).adjusted(2, 2, -2, -2)
        lit = self.isChecked() or (self.underMouse() and self.isEnabled())
        edge = player_ink(self.profile, theme) if lit else theme.rule
        fill = player_tint(self.profile, theme) if self.is_tinted() else theme.paper
        with QPainter(self) as painter, placed(painter, QPointF()):
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            use(painter, fill, edge, 2.5 if lit else 1.5)
            radius = min(area.height() / 2, scaled(26 if area.width() >= area.height() else 16))
            painter.drawRoundedRect(area, radius, radius)
            self.paint_face(painter, area)
            if self.hasFocus():  # two rings, so that it shows on the dark table and beside a blue player
                width = scaled(3) + 1
                for colour, inset, thickness in ((theme.paper, 0, 4), (theme.focus, 1 + width / 2, width)):
                    use(painter, None, colour, thickness)
                    ring = area.adjusted(inset, inset, -inset, -inset)
                    painter.drawRoundedRect(ring, radius - inset, radius - inset)

    def is_tinted(self) -> bool:
        return self.isChecked()

    def paint_face(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def paint_tick(self, painter: QPainter, portrait: QRectF) -> None:
        if self.isChecked():
            theme, radius = screen_theme(), min(scaled(8), 11)
            at = portrait.bottomRight() - QPointF(radius, radius) * 0.7
            use(painter, theme.accent, theme.paper, 1.5)
            painter.drawEllipse(at, radius, radius)
            paint_icon(painter, "tick", at, radius * 1.7, theme.on_accent)

    def _act(self) -> None:
        self._action()


class PlayerChip(PlayerButton):
    """A small portrait with the name beside it, and perhaps a word under the name."""

    def __init__(self, profile: Profile, action: Callable[[], object], detail: str = "") -> None:
        super().__init__(profile, action)
        self._detail = detail
        self.setAccessibleDescription(detail)

    def sizeHint(self) -> QSize:
        name = QFontMetrics(font(scaled(16), bold=True)).horizontalAdvance(self.profile.name)
        detail = QFontMetrics(font(scaled(14))).horizontalAdvance(self._detail)
        words = min(max(name, detail), scaled(130))
        if is_text_large():  # only the words grow, which leaves room for more players
            return QSize(
                _CHIP_PORTRAIT + 16 + scaled(14) + words, max(60, 12 + scaled(_LINE) * (1 + bool(detail)))
            )
        return QSize(scaled(68) + words, scaled(52))

    def paint_face(self, painter: QPainter, area: QRectF) -> None:
        side = _CHIP_PORTRAIT if is_text_large() else area.height() - 8
        portrait = QRectF(area.left() + 4, area.center().y() - side / 2, side, side)
        paint_portrait(painter, portrait, self.profile)
        self.paint_tick(painter, portrait)
        lines = [self.profile.name, *filter(None, [self._detail])]
        left, top = portrait.right() + scaled(7), area.center().y() - len(lines) * scaled(_LINE) / 2
        _paint_lines(
            painter, QRectF(left, top, area.right() - 4 - left, 0), lines, Qt.AlignmentFlag.AlignLeft
        )


class SeatButton(PlayerButton):
    """A large portrait over a name and a few short notes."""

    def __init__(
        self, profile: Profile, action: Callable[[], object], name: str, notes: Sequence[str], lines: int
    ) -> None:
        super().__init__(profile, action, name)
        self._notes, self._lines = notes, lines
        self.setAccessibleDescription(", ".join(notes))

    def sizeHint(self) -> QSize:
        top, side = self._portrait_place()
        return QSize(16 + scaled(116), 2 * top + side + scaled(6 + _LINE * (1 + self._lines)))

    def _portrait_place(self) -> tuple[int, int]:
        """The margin above it, and its size."""
        return (6, _CHIP_PORTRAIT) if is_text_large() else (scaled(10), _SEAT_PORTRAIT)

    def is_tinted(self) -> bool:
        return True

    def paint_face(self, painter: QPainter, area: QRectF) -> None:
        spare = scaled(_LINE) * (self._lines - len(self._notes)) / 2
        top, side = self._portrait_place()
        portrait = QRectF(area.left(), area.top() + top + spare, area.width(), side)
        paint_portrait(painter, portrait, self.profile)
        paint_icon(
            painter, "edit", area.topLeft() + QPointF(1, 1) * scaled(16), scaled(17), screen_theme().quiet
        )
        words = QRectF(area.left() + 4, portrait.bottom() + scaled(4), area.width() - 8, 0)
        _paint_lines(painter, words, [self.profile.name, *self._notes], Qt.AlignmentFlag.AlignHCenter)


class LookButton(PlayerButton):
    """One portrait or, without a face, one colour to choose."""

    def __init__(self, profile: Profile, action: Callable[[], object], name: str, *, face: bool) -> None:
        super().__init__(profile, action, name)
        self._face = face

    def sizeHint(self) -> QSize:
        # It holds no text, and growing would push its card's buttons out of view.
        return QSize(1, 1) * (72 if self._face else 52)

    def paint_face(self, painter: QPainter, area: QRectF) -> None:
        disc = area.adjusted(5, 5, -5, -5)
        if self._face:
            paint_portrait(painter, disc, self.profile)
        else:
            use(painter, player_colour(self.profile))
            painter.drawEllipse(disc)
        self.paint_tick(painter, disc)


def _paint_lines(painter: QPainter, top: QRectF, lines: Sequence[str], across: Qt.AlignmentFlag) -> None:
    """The first is the name."""
    theme, height = screen_theme(), scaled(_LINE)
    for number, text in enumerate(lines):
        painter.setFont(font(scaled(14)) if number else font(scaled(16), bold=True))
        painter.setPen(QColor(theme.quiet if number else theme.ink))
        short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(top.width()))
        line = QRectF(top.left(), top.top() + number * height, top.width(), height)
        painter.drawText(line, across | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, short)
