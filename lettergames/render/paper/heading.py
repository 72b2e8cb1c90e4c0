"""The top of a printed page: its title, and the pupil's name."""

from lettergames.core.language import tr
from lettergames.core.wording import shortened
from lettergames.render.paper.text import Column, text_height, text_width

LONGEST_NAME = 120
_LONGEST_TITLE, _LONGEST_REMINDER = 300, 80
_TALLEST_TITLE, _SMALLEST_TITLE = 190, 30  # a long title shrinks, so that the grid need not
_BRAND = "LETTER SNAKE"


def write_title(column: Column, caption: str, title: str) -> None:
    _write_caption(column, caption)
    _write_large(column, shortened(title, _LONGEST_TITLE))


def write_heading(column: Column, caption: str, title: str, name: str) -> None:
    """Its height does not depend on the name, so that one layout serves a whole class."""
    title = shortened(title, _LONGEST_TITLE)
    if column.width <= column.size * 32:
        write_title(column, caption, title)
        _write_name(column, name, 2.4)
    else:
        left, right = column.part(0, 0.6), column.part(0.63, 1)
        is_long = text_height(title, column.size * 1.2, True, left.width) > column.size * 3.5
        _write_caption(left, caption)
        if not is_long:
            _write_large(left, title)
        _write_name(right, name, 2.4 if is_long else 3.2)
        column.y = max(left.y, right.y)
        if is_long:
            column.skip(0.2)
            _write_large(column, title)
    column.skip(0.4)


def write_reminder(column: Column, caption: str, title: str, name: str | None) -> None:
    """What a later page continues and, unless the name is None, whose it is."""
    left, right = column.part(0, 1 if name is None else 0.6), column.part(0.63, 1)
    _write_caption(left, caption)
    left.text(tr("{title} (continued)", title=shortened(title, _LONGEST_REMINDER)), bold=True)
    if name is not None:
        _write_name(right, name, 2.4)
    column.y = max(left.y, right.y)
    column.skip(0.8)


def _write_caption(column: Column, caption: str) -> None:
    column.text(f"{_BRAND} · {caption}" if caption else _BRAND, scale=0.85, bold=True, quiet=True)


def _write_large(column: Column, title: str) -> None:
    scales = (2, 1.6, 1.3) if column.width > column.size * 24 else (1.6, 1.3)
    fitting = (scale for scale in scales if text_width(title, column.size * scale, True) < column.width)
    size = column.size * next(fitting, 1.2)
    while size > _SMALLEST_TITLE and text_height(title, size, True, column.width) > _TALLEST_TITLE:
        size *= 0.9
    column.text(title, scale=size / column.size, bold=True)


def _write_name(column: Column, name: str, lines: float) -> None:
    name, label = shortened(name, LONGEST_NAME), tr("Name")
    top, indent = column.y, text_width(label, column.size) + column.size * 0.5
    bottom = top + column.size * lines
    column.y = bottom - column.size * 1.3
    column.text(label)
    for tenths in range(14, 1, -1) if name else ():
        height = text_height(name, column.size * tenths / 10, True, column.width - indent)
        if height <= bottom - top and (tenths <= 10 or height < column.size * 2.4):
            column.y = bottom - height
            column.text(name, scale=tenths / 10, bold=True, indent=indent)
            break
    column.y = bottom
    column.rule(start=indent)
