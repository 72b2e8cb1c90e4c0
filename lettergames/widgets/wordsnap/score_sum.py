"""How a play's score adds up: a line for each word, then the bonus, then the total."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.core.wordsnap.scoring import Score, ScoreLine
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import font, use

_LINE, _TEXT, _POINTS_WIDTH, _MARGIN = 22, 16, 44, 12


class ScoreSum(QWidget):
    """A small sum, with the points in a column on the right. It is hidden when there is no score."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[ScoreLine] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_score(self, score: Score | None) -> None:
        lines = score.lines() if score else []
        if lines != self.lines:
            self.lines = lines
            self.setAccessibleName(score.spoken() if score else "")
            self.setVisible(bool(lines))
            self.updateGeometry()
            self.update()

    def restyled(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(scaled(280), scaled(_LINE) * len(self.lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height, middle = screen_theme(), scaled(_LINE), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            for number, (text, points) in enumerate(self.lines):
                line = QRectF(_MARGIN, number * height, self.width() - 2 * _MARGIN, height)
                is_last = number == len(self.lines) - 1
                if is_last and number:
                    use(painter, None, theme.edge)
                    painter.drawLine(QLineF(line.topLeft(), line.topRight()))
                painter.setFont(font(scaled(_TEXT), bold=is_last))
                painter.setPen(QColor(theme.ink))
                room = round(line.width()) - scaled(_POINTS_WIDTH)
                painter.drawText(
                    line, middle, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
                )
                painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, points)
