"""Pictures of the things on a sheet. Each has a shape of its own, so that none needs its colour."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from lettergames.core.snake.things import KNOWN_THINGS
from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import centred, placed
from lettergames.render.scenery.drawings import drawing_files, paint_drawing, paint_recoloured
from lettergames.render.theme import Theme


def paint_thing(
    painter: QPainter,
    thing: str,
    at: QPointF,
    size: float,
    theme: Theme,
    *,
    hollow: bool = False,
    scene: str = "",
) -> None:
    """Some scenes have their own picture of a thing, such as a pirate's coin on the island."""
    name = thing if thing in KNOWN_THINGS else "token"
    if f"{name}-{scene}" in drawing_files():
        name = f"{name}-{scene}"
    if hollow:
        paint_recoloured(painter, name, at, size, theme.quiet, theme.paper)
    else:
        paint_drawing(painter, name, at, size, theme)
    if thing not in KNOWN_THINGS:
        with placed(painter, at, size / 100):
            centred(painter, QPointF(), thing[:2], 52, (theme if hollow else theme.for_tiles).ink, bold=True)


def paint_stars(won: int, painter: QPainter, area: QRectF) -> None:
    for index in range(3):
        at = area.center() + QPointF((index - 1) * area.height(), 0)
        paint_thing(painter, "star", at, area.height() * 0.9, screen_theme(), hollow=index >= won)
