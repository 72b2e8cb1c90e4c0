"""A picture of a finished daily sheet, to send to a friend. It shows the snake, and none of the letters."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.render.drawing import font, placed
from lettergames.render.scenery.backdrop import Backdrop, paint_backdrop
from lettergames.render.scenery.banner import paint_banner
from lettergames.render.scenery.shapes import walls_of
from lettergames.render.snake.character import SnakeLook, paint_body, paint_head, skin
from lettergames.render.snake.grid import centre_of, fit_with_scenery
from lettergames.render.theme import LIGHT

_WIDTH, _HEIGHT = 900, 1000
_BANNER, _SHEET = QRectF(20, 20, 860, 130), QRectF(20, 166, 860, 670)
_LINES = ((QRectF(20, 850, 860, 70), 52), (QRectF(20, 920, 860, 50), 32))  # each with its size of letters


def daily_picture(sheet: Sheet, player: Player, look: SnakeLook, title: str, lines: Sequence[str]) -> QImage:
    """The two `lines` go under the sheet."""
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(LIGHT.desk)
    with QPainter(image) as painter:
        _write(painter, paint_banner(painter, _BANNER, sheet.scene, LIGHT), title, 32)
        _paint_snake(painter, sheet, player, look)
        for text, (box, size) in zip(lines, _LINES, strict=True):
            _write(painter, box, text, size)
    return image


def _paint_snake(painter: QPainter, sheet: Sheet, player: Player, look: SnakeLook) -> None:
    origin, scale = fit_with_scenery(sheet, _SHEET, LIGHT, labels=False)
    area = QRectF((_SHEET.topLeft() - origin) / scale, _SHEET.size() / scale)
    stretches = [QLineF(centre_of(start), centre_of(end)) for start, end in pairwise(player.trail)]
    with placed(painter, origin, scale):
        box = (area.left(), area.top(), area.width(), area.height())
        paint_backdrop(painter, Backdrop(walls_of(sheet), sheet.scene, LIGHT, box, labels=False))
        paint_body(painter, stretches, skin(look, LIGHT), None)
        paint_head(painter, centre_of(player.at), -stretches[-1].angle() if stretches else -90, look, LIGHT)


def _write(painter: QPainter, box: QRectF, text: str, size: int) -> None:
    painter.setFont(font(size, bold=True))
    painter.setPen(QColor(LIGHT.ink))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)
