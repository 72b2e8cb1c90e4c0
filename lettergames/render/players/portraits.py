"""A player's portrait: a face from `resources/portraits` on a disc of their colour."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from lettergames.core.profiles import Profile
from lettergames.render.players.colours import player_colour
from lettergames.storage.resources import resource


@lru_cache(maxsize=256)
def portrait_svg(profile: Profile) -> str:
    opening, face = _face(profile.portrait).split("\n", 1)
    return f'{opening}<circle r="49.5" fill="{player_colour(profile)}"/>{face}'


def paint_portrait(painter: QPainter, area: QRectF, profile: Profile, zoom: float = 1) -> None:
    """As large as fits, in the middle of the area. An animation can `zoom` it without drawing it anew."""
    side = min(area.width(), area.height())
    reach = QPointF(side, side) * zoom / 2
    square = QRectF(area.center() - reach, area.center() + reach)
    if painter.paintEngine().type() != QPaintEngine.Type.Raster:  # on paper it stays a vector drawing
        QSvgRenderer(portrait_svg(profile).encode()).render(painter, square)
        return
    picture = _drawn(portrait_svg(profile), max(1, round(side * abs(painter.deviceTransform().m11()))))
    painter.drawPixmap(square, picture, QRectF(picture.rect()))


@cache
def _face(portrait: str) -> str:
    return resource("portraits", f"{portrait}.svg").read_text("utf-8")


@lru_cache(maxsize=256)
def _drawn(svg: str, pixels: int) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return picture
