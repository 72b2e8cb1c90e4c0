"""The small drawings in resources/drawings. Each is an SVG group, 100 units wide around its origin."""

import re
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from lettergames.render.drawing import placed
from lettergames.render.scenery.colours import OUTLINE, WHITE
from lettergames.render.theme import Theme
from lettergames.storage.resources import resource

_COLOUR = re.compile(r"#[0-9A-F]{6}")
# Spots and stripes that have only a colour get a thin line when the colours go.
_DETAIL = re.compile(r'class="detail" stroke="[^"]+"( stroke-width="[^"]+")?')


def paint_drawing(
    painter: QPainter, name: str, at: QPointF, size: float, theme: Theme, *, flipped: bool = False
) -> None:
    """In the theme's manner: in colour, or in outline for colouring in."""
    fill = WHITE if theme.scenery == "outline" else None
    paint_recoloured(painter, name, at, size, OUTLINE, fill, flipped=flipped)


def paint_recoloured(
    painter: QPainter,
    name: str,
    at: QPointF,
    size: float,
    line: str,
    fill: str | None,
    *,
    flipped: bool = False,
) -> None:
    """With another outline and, unless `fill` is None, one colour in place of all the others."""
    renderer = _renderer(drawing_files()[name], line, fill)
    with placed(painter, at, size / 100):
        painter.scale(-1 if flipped else 1, 1)
        renderer.render(painter, name, renderer.boundsOnElement(name))


def load_drawings() -> Iterator[object]:
    """Parse them ahead of their first use, a file at each step."""
    return (_renderer(text, OUTLINE, None) for text in set(drawing_files().values()))


@cache
def drawing_files() -> dict[str, str]:
    """The text of the file that holds each drawing, by the drawing's name."""
    texts = (path.read_text("utf-8") for path in sorted(resource("drawings").glob("*.svg")))
    return {name: text for text in texts for name in re.findall(r'<g id="([^"]+)"', text)}


@cache
def _renderer(text: str, line: str, fill: str | None) -> QSvgRenderer:
    if fill:
        text = _DETAIL.sub(f'stroke="{OUTLINE}" stroke-width="1.2"', text)
    recoloured = _COLOUR.sub(lambda found: line if found[0] == OUTLINE else fill or found[0], text)
    return QSvgRenderer(recoloured.encode())
