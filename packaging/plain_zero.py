"""Takes the slash out of the zero of the app's typeface, since children read "10" as "18".

Run it on new copies of the fonts in resources/fonts. It needs fontTools, and changes a font only once.
"""

from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "resources" / "fonts"


def remove_slash(path: Path) -> None:
    """The zero has a hole on each side of its slash. They become one: a smaller copy of its outline."""
    font = TTFont(path, recalcTimestamp=False)
    glyphs = font["glyf"]
    zero = glyphs["zero"]
    if zero.numberOfContours != 3:
        return
    strokes = RecordingPen()
    zero.draw(strokes, glyphs)
    outside = strokes.value[: strokes.value.index(("closePath", ())) + 1]
    xs, ys = zip(*zero.coordinates[zero.endPtsOfContours[0] + 1 :], strict=True)
    across = (max(xs) - min(xs)) / (zero.xMax - zero.xMin)
    down = (max(ys) - min(ys)) / (zero.yMax - zero.yMin)
    pen = TTGlyphPen(None)
    # Mirrored, so that it runs the other way round and makes a hole.
    hole = TransformPen(pen, (-across, 0, 0, down, max(xs) + across * zero.xMin, min(ys) - down * zero.yMin))
    for target in (pen, hole):
        for stroke, points in outside:
            getattr(target, stroke)(*points)
    glyphs["zero"] = pen.glyph()
    font.save(path)


if __name__ == "__main__":
    for each in sorted(FONTS.glob("*.ttf")):
        remove_slash(each)
