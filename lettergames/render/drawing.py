"""The typefaces, and the strokes that every painter uses.

Painters work in their own units with pixel-sized fonts, so one transform suits screen and paper.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
)

from lettergames.render.appearance import scaled
from lettergames.render.theme import Theme
from lettergames.storage.resources import resource

Colour = str | QColor
Point = tuple[float, float]


@cache
def font_family(*, reader: bool = False) -> str:
    """The app's own typeface or, with `reader`, the one for young readers. Each is loaded on first use."""
    folder = resource("fonts") / "andika" if reader else resource("fonts")
    families = [
        family
        for path in sorted(folder.glob("*.ttf"))
        for family in QFontDatabase.applicationFontFamilies(
            QFontDatabase.addApplicationFontFromData(path.read_bytes())
        )
    ]
    return families[0]


@lru_cache(maxsize=128)
def font(size: float, *, bold: bool = False, reader: bool = False) -> QFont:
    """It is shared, so copy it before changing it."""
    chosen = QFont(font_family(reader=reader))
    if reader:
        chosen.setFeature(QFont.Tag("liga"), 0)  # a child must see the f and the i of "fish"
    chosen.setPixelSize(max(1, round(size)))
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return chosen


def blank_picture(size: QSize, pixel_ratio: float) -> QPixmap:
    picture = QPixmap(size.expandedTo(QSize(1, 1)) * pixel_ratio)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def faded(colour: Colour, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: Colour | None, width: float = 1, *, dashed: bool = False) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    result = QPen(
        QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )
    if dashed:
        result.setDashPattern([1.5, 2.2])
    return result


def use(
    painter: QPainter,
    fill: Colour | None,
    line: Colour | None = None,
    width: float = 1,
    *,
    dashed: bool = False,
) -> None:
    painter.setBrush(QBrush(fill) if isinstance(fill, QColor) else _shared_brush(fill))
    make_pen = pen if isinstance(line, QColor) else _shared_pen  # a QColor cannot be a key
    painter.setPen(make_pen(line, width, dashed=dashed))


@lru_cache(maxsize=256)
def _shared_brush(colour: str | None) -> QBrush:
    return QBrush() if colour is None else QBrush(QColor(colour))


_shared_pen = lru_cache(maxsize=256)(pen)


@contextmanager
def placed(painter: QPainter, at: QPointF, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Draw around another origin, and leave the painter as it was."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
    painter.translate(at)
    painter.scale(scale, scale)
    painter.rotate(turn)
    try:
        yield
    finally:
        painter.restore()


def fit(content: QRectF, into: QRectF, largest: float = 1000) -> tuple[QPointF, float]:
    """The origin and scale that centre some content in an area."""
    scale = max(0.001, min(into.width() / content.width(), into.height() / content.height(), largest))
    return into.center() - content.center() * scale, scale


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def outline(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(points))
    path.closeSubpath()
    return path


def paint_arrow(painter: QPainter, line: QLineF, colour: Colour, width: float) -> None:
    with placed(painter, line.p2(), turn=-line.angle()):
        use(painter, colour, colour, width)
        painter.drawLine(QPointF(-line.length(), 0), QPointF())
        painter.drawPolygon(polygon([(0, 0), (-1.7 * width, 1.1 * width), (-1.7 * width, -1.1 * width)]))


def paint_rules(painter: QPainter, lines: list[QLineF], colour: Colour, width: float) -> None:
    """Level and upright lines. On a screen they take whole pixels, which is sharper and far quicker."""
    pixels = width * painter.deviceTransform().m11()
    painter.save()
    stroke = pen(colour, width)
    if painter.paintEngine().type() == QPaintEngine.Type.Raster and pixels >= 0.4:
        stroke = QPen(faded(colour, min(pixels + 0.3, 1)), round(pixels) if pixels >= 1.5 else 0)
        stroke.setCosmetic(True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(stroke)
    painter.drawLines(lines)
    painter.restore()


def paint_felt(painter: QPainter, area: QRectF, theme: Theme) -> None:
    with placed(painter, QPointF()):
        use(painter, theme.felt, theme.rule if theme.felt == theme.desk else None, 2)
        painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 14, 14)


def paint_focus(painter: QPainter, area: QRectF, theme: Theme) -> None:
    """Two rings, so that one of them shows on the dark table too."""
    with placed(painter, QPointF()):
        for colour, inset in ((theme.paper, 5), (theme.focus, 2)):
            use(painter, None, colour, 4)
            painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), 16 - inset, 16 - inset)


def paint_cover(painter: QPainter, area: QRectF, text: str, theme: Theme) -> None:
    paint_felt(painter, area, theme)
    with placed(painter, QPointF()):
        painter.setFont(font(scaled(32), bold=True))
        painter.setPen(QColor(theme.on_felt))
        painter.drawText(
            area.adjusted(24, 0, -24, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text
        )


@cache
def lettering(text: str, size: float, bold: bool, reader: bool) -> tuple[QFont, QPointF]:
    """The font, and where the text starts from its middle."""
    chosen = font(size, bold=bold, reader=reader)
    metrics = QFontMetricsF(chosen)
    return chosen, QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2)


def centred(
    painter: QPainter,
    at: QPointF,
    text: str,
    size: float,
    colour: Colour,
    *,
    bold: bool = False,
    reader: bool = False,
) -> None:
    """A letter or a number, centred by the height of its capitals."""
    chosen, offset = lettering(text, size, bold, reader)
    painter.setFont(chosen)
    painter.setPen(QColor(colour))
    painter.drawText(at + offset, text)
