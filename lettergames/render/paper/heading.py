"""The top of a printed page: a banner with the title, and lines for the pupil's name and the date."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from lettergames.core.language import tr
from lettergames.core.wording import shortened
from lettergames.render.paper.text import LINE, Column, text_height, text_width
from lettergames.render.scenery.banner import banner_plaque, paint_banner

LONGEST_NAME = 120
_LONGEST_TITLE, _LONGEST_REMINDER = 300, 80
_BRAND = "LETTER SNAKE"
_NAME_LINE = 2.3  # in text sizes
_NAME_SHARE = 0.64  # of the width; the date has the rest


@dataclass(frozen=True)
class Heading:
    """A block whose height depends on neither title nor name, so that one layout serves a whole class."""

    title: str
    caption: str = ""  # in small letters above the title
    scene: str = ""
    banner: float = 230  # its height; with 0 there is only a line of text
    has_name: bool = True

    def continued(self) -> "Heading":
        """For a later page."""
        title = tr("{title} (continued)", title=shortened(self.title, _LONGEST_REMINDER))
        return replace(self, title=title, banner=0)

    def __call__(self, column: Column) -> None:
        if column.painter and self.banner:
            area = QRectF(column.left, column.y, column.width, self.banner)
            paint_banner(column.painter, area, self.scene, column.theme)
            self._write_title(column, banner_plaque(area))
        elif column.painter:
            self._write_line(column.inset(0))
        column.y += self._top(column)
        if self.has_name:
            column.skip(_NAME_LINE)
            _write_label(column.part(_NAME_SHARE, 1), tr("Date"))
        column.skip(0.65)

    def write_name(self, column: Column, name: str) -> None:
        """The line for the name, in the column where the heading began. A name is as large as fits."""
        if not self.has_name:
            return
        line = column.part(0, _NAME_SHARE - 0.02)
        line.y += self._top(column) + column.size * _NAME_LINE
        _write_label(line, tr("Name"))
        name, room = shortened(name, LONGEST_NAME), column.size * (_NAME_LINE - 0.1)
        line = column.part(0, _NAME_SHARE - 0.02).inset(
            text_width(tr("Name"), column.size) + column.size * 0.6
        )
        for scale in (tenths / 10 for tenths in range(15, 1, -1)) if name else ():
            if (height := text_height(name, column.size * scale, True, line.width)) <= room:
                line.y += self._top(column) + column.size * _NAME_LINE - height
                line.text(name, scale=scale, bold=True)
                break

    def _top(self, column: Column) -> float:
        return self.banner or column.size * 1.8

    def _write_line(self, column: Column) -> None:
        text, scale = " · ".join(filter(None, [self.caption, shortened(self.title, _LONGEST_TITLE)])), 1.4
        while text_height(text, column.size * scale, True, column.width) > self._top(column):
            scale *= 0.95
        column.text(text, scale=scale, bold=True, colour=column.colours.accent)

    def _write_title(self, column: Column, area: QRectF) -> None:
        """A long title shrinks, so that the grid need not."""
        title, width = shortened(self.title, _LONGEST_TITLE), area.width()
        caption = " · ".join(filter(None, [_BRAND, self.caption]))
        small = max(18.0, area.height() * 0.19)
        while text_width(caption, small, True) > width:
            small *= 0.95
        room = area.height() - small * LINE
        size = room / LINE * 0.95
        while text_height(title, size, True, width) > room:
            size *= 0.95
        top = area.top() + (room - text_height(title, size, True, width)) / 2
        plaque = replace(column, left=area.left(), y=top, width=width, size=small)
        plaque.text(caption, bold=True, colour=column.theme.quiet, centred=True)
        plaque.size = size
        plaque.text(title, bold=True, colour=column.colours.accent, centred=True)


def _write_label(line: Column, label: str) -> None:
    line.rule(start=text_width(label, line.size) + line.size * 0.4)
    line.skip(-1.15)
    line.text(label)
