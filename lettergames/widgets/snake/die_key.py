"""A card that says what each face of the die means."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.core.language import tr
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font, placed, use
from lettergames.render.snake.die import paint_die

_SHORT_MEANINGS = {
    1: tr("Step straight"),
    2: tr("Step diagonally"),
    3: tr("3 letters"),
    4: tr("4 letters"),
    5: tr("5 letters"),
    6: tr("Any length"),
}
_SHORTEST_LINE, _TALLEST_LINE, _PADDING = 26, 42, 8


class DieKey(QWidget):
    """Explains the six faces. It uses spare room only, and draws nothing if there is too little."""

    def __init__(self, leap_faces: tuple[int, ...]) -> None:
        super().__init__()
        self._face, self._leap_faces, self._is_blank = 0, leap_faces, False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def show_face(self, face: int) -> None:
        if face != self._face:
            self._face = face
            self.update()

    def set_blank(self, blank: bool) -> None:
        """For a column that is too narrow for its words. It still takes up the spare room."""
        self._is_blank = blank
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = screen_theme(), min((self.height() - 2 * _PADDING) / 6, scaled(_TALLEST_LINE))
        if self._is_blank or line < scaled(_SHORTEST_LINE):
            return
        card = QRectF(self.rect()).adjusted(1, self.height() - 6 * line - 2 * _PADDING + 1, -1, -1)
        with QPainter(self) as painter, placed(painter, QPointF()):
            use(painter, theme.paper, theme.rule, 2)
            painter.drawRoundedRect(card, 16, 16)
            for face, meaning in _SHORT_MEANINGS.items():
                box = QRectF(_PADDING, card.top() + _PADDING + (face - 1) * line, card.width() - 14, line)
                if face == self._face:
                    use(painter, theme.mark_tint)
                    painter.drawRoundedRect(box, 10, 10)
                paint_die(
                    painter, face, QPointF(box.left() + line / 2 + 2, box.center().y()), line * 0.8, theme
                )
                text = tr("{meaning}, or leap", meaning=meaning) if face in self._leap_faces else meaning
                painter.setFont(font(scaled(15), bold=face == self._face))
                painter.setPen(QColor(theme.ink))
                painter.drawText(box.adjusted(line + 8, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
