"""The choices that decide how pages look, and the room that they leave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QLocale, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from lettergames.core.snake.printing.print_options import PrintOptions
from lettergames.core.snake.sheet import Sheet
from lettergames.render.theme import INK_SAVER, PRINT, Theme

# Paints a part at each step, so that the window can go on. A unit is a tenth of a millimetre.
Page = Callable[[QPainter], Iterator[None]]

EIGHT_POINTS, TEN_POINTS, SIXTEEN_POINTS = 28, 36, 57
_PAPERS = {"a4": QSizeF(2100, 2970), "letter": QSizeF(2159, 2794)}
_MARGIN = 110
_GUTTER = 90  # room for scissors
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "DO", "SV", "NI", "BZ")
_DARKER = {theme: replace(theme, quiet=theme.ink, printed="#5A5A5A") for theme in (PRINT, INK_SAVER)}


def local_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES else "a4"


@dataclass(frozen=True)
class LayeredPage:
    """A page whose backgrounds other pages have too. A PDF stores each background only once."""

    backgrounds: tuple[Page, ...]
    foreground: Page

    def __call__(self, painter: QPainter) -> Iterator[None]:
        for layer in (*self.backgrounds, self.foreground):
            yield from layer(painter)


@dataclass(frozen=True)
class Look(PrintOptions):
    """The options, with the colours and the room that follow from them."""

    @property
    def theme(self) -> Theme:
        theme = INK_SAVER if self.ink_saver else PRINT
        return _DARKER[theme] if self.large_print else theme

    @property
    def text_size(self) -> int:
        return SIXTEEN_POINTS if self.large_print else TEN_POINTS

    def cased(self, sheet: Sheet) -> Sheet:
        """The sheet as it is printed: in capitals, if those were asked for."""
        return replace(sheet, young_readers=False) if self.capitals and sheet.young_readers else sheet

    @property
    def whole(self) -> QRectF:
        return QRectF(QPointF(), _PAPERS[self.paper])

    @property
    def area(self) -> QRectF:
        return self.whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    @property
    def frames(self) -> list[QRectF]:
        """Where the sheets of one page go."""
        across, down = {1: (1, 1), 2: (1, 2), 4: (2, 2)}[self.per_page]
        area = self.area
        width, height = (area.width() + _GUTTER) / across, (area.height() + _GUTTER) / down
        return [
            QRectF(area.left() + x * width, area.top() + y * height, width - _GUTTER, height - _GUTTER)
            for y in range(down)
            for x in range(across)
        ]
