"""The choices that decide how pages look, and the room that they leave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QLocale, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from lettergames.core.snake.print_options import PrintOptions
from lettergames.render.theme import INK_SAVER, PRINT, Theme

Page = Callable[[QPainter], Iterator[None]]  # paints a part at each step, so that the window can go on

_PAPERS = {"a4": QSizeF(2100, 2970), "letter": QSizeF(2159, 2794)}
_MARGIN = 120
_GUTTER = 100  # room for scissors
_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "DO", "SV", "NI", "BZ")


def local_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES else "a4"


@dataclass(frozen=True)
class Look(PrintOptions):
    """The options, with the colours and the room that follow from them."""

    @property
    def theme(self) -> Theme:
        theme = INK_SAVER if self.ink_saver else PRINT
        return replace(theme, quiet=theme.ink, printed="#5A5A5A") if self.large_print else theme

    @property
    def text_size(self) -> int:
        """For pages with room to spare: 10 points, or 16."""
        return 57 if self.large_print else 36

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
