"""Our painters' output as SVG, so that the page looks like the app without drawing anything again."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtSvg import QSvgGenerator

from lettergames.core.profiles import Profile
from lettergames.render.players.portraits import portrait_svg

SYMBOL_BOX = QRectF(-60, -60, 120, 120)  # round a tile, a die or a square, which are 100 units wide
# Qt opens a group at each change of pen, and describes a font in every one.
_UNUSED = re.compile(r'font-family="[^>]*|<title>.*</title>|<desc>.*</desc>| vector-effect="none"')
_EMPTY_GROUP = re.compile(r"<g [^>]*>\s*</g>\s*")


@dataclass(frozen=True)
class SvgPicture:
    """An SVG file. A message names it by its key, and each device is sent it only once."""

    key: str
    svg: str = field(compare=False, repr=False)


def picture(paint: Callable[[QPainter], object], box: QRectF = SYMBOL_BOX) -> SvgPicture:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(box)
    with _OutlinePainter(generator) as painter:
        paint(painter)
    svg = _UNUSED.sub("", bytes(buffer.data().data()).decode())
    return _keyed(_EMPTY_GROUP.sub("", _EMPTY_GROUP.sub("", svg)))


@lru_cache(maxsize=512)
def symbol(paint: Callable[..., object], *details: Hashable) -> SvgPicture:
    """What a function paints round the origin, given a painter and the details."""
    return picture(lambda painter: paint(painter, *details))


@lru_cache(maxsize=128)
def portrait(profile: Profile) -> SvgPicture:
    return _keyed(portrait_svg(profile))


def _keyed(svg: str) -> SvgPicture:
    return SvgPicture(blake2b(svg.encode(), digest_size=8).hexdigest(), svg)


class _OutlinePainter(QPainter):
    """Draws text as shapes, since a browser gives an image none of the page's fonts."""

    def drawText(self, *arguments: Any) -> Any:
        at, text = arguments
        path = QPainterPath()
        path.addText(QPointF(at), self.font(), text)
        self.fillPath(path, self.pen().color())
