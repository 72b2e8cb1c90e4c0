"""Small line icons, drawn on a grid of 24 units."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer

from lettergames.render.appearance import screen_theme
from lettergames.render.drawing import blank_picture, centred, use
from lettergames.render.theme import Theme

_PATHS = {
    "back": "M14.5 5 7.5 12l7 7",
    "onwards": "m9.5 5 7 7-7 7",
    "hint": "M9.5 17.5h5M10.5 20.5h3M9.5 14.5C4 10 7.5 3.5 12 3.5s8 6.5 2.5 11z",
    "undo": "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.7 4.7 0 0 1 0 9.4H11",
    "redo": "m15 5 4.5 4.5L15 14m4-4.5H9.5a4.7 4.7 0 0 0 0 9.4H13",
    "help": "M12 3a9 9 0 1 0 .01 0M9.4 9.6a2.6 2.6 0 1 1 3.9 2.3c-.9.5-1.3 1-1.3 1.8M12 16.8v.1",
    "erase": "M9 6h11v12H9l-6-6zm3 3.5 5 5m0-5-5 5",
    "remove": "m7 7 10 10m0-10L7 17",
    "plus": "M12 6v12M6 12h12",
    "minus": "M6 12h12",
    "fit": "M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4",
    "tick": "m5.5 12.5 4.5 4.5 8.5-9.5",
    "phones": "M8 3h8q1.5 0 1.5 1.5v15q0 1.5-1.5 1.5H8q-1.5 0-1.5-1.5v-15Q6.5 3 8 3m3 14.5h2",
    "edit": "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
    "sound": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
    "muted": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5m0-5-5 5",
    # The commands on the home screen, by their names.
    "campaign": "M6 21V4m0 1h12l-3 4 3 4H6",
    "daily": "M4.5 6h15v14h-15zm0 4.5h15M8.5 3.5v4m7-4v4M9 15h.1",
    "caller": "M4.5 4.5h15v15h-15zM8.5 8.5h.1M12 12h.1m3.4 3.5h.1",
    "spelling": "m3 16 5-12 5 12M5 12h6m2 6 3 3 5.5-8",
    "my_sheets": "M4.5 4.5h15v15h-15zm5 0v15m5-15v15m-10-10h15m-15 5h15",
    "print": "M7 9V4h10v5M7 17H3.5V9h17v8H17M7 14h10v6H7z",
    "bag": "M9 8 7.5 4h9L15 8M9 8h6c6 5 6.5 12-3 12S3 13 9 8",
    "pause": "M9 6v12m6-12v12",
    "puzzle": "M4.5 6h15v14h-15zm0 4.5h15M8.5 3.5v4m7-4v4M9 15.2l2 2 4-4",
    "score_pad": "M5.5 3.5h13v17h-13zM9 8h6m-6 4h6m-6 4h3",
    "tiles": "M8.5 3.5h7l5 5v7l-5 5h-7l-5-5v-7z",
    "open": "M3.5 19V5.5h6l2 3h9V19z",
    "look_up": "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5l5 5",
    "statistics": "M6 20v-7m6 7V4m6 16V9",
    "settings": "M4 7h16M4 17h16M9 4v6m6 4v6",
    "turn": "m9 6 7 6-7 6z",
}


def paint_icon(painter: QPainter, name: str, at: QPointF, size: float, colour: str) -> None:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
        f'<path d="{_PATHS[name]}" fill="none" stroke="{colour}" stroke-width="2.2" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    QSvgRenderer(svg.encode()).render(painter, QRectF(at.x() - size / 2, at.y() - size / 2, size, size))


def command_icon(command: str) -> str:
    """The name of the icon for a command such as "daily" or "wordsnap_daily"."""
    return next((name for name in (command, command.partition("_")[2]) if name in _PATHS), "onwards")


def icon(name: str, colour: str = "", *, before_text: bool = False) -> QIcon:
    """In the theme's ink, unless a colour is given. Before text it is a quarter wider, for a gap."""
    return _icon(name, colour or screen_theme().ink, 90 if before_text else 72)


@lru_cache(maxsize=256)
def _icon(name: str, colour: str, width: int) -> QIcon:
    normal, disabled = (blank_picture(QSize(width, 72), 1) for _ in range(2))
    with QPainter(normal) as painter:
        paint_icon(painter, name, QPointF(36, 36), 72, colour)
    with QPainter(disabled) as painter:
        painter.setOpacity(0.45)
        painter.drawPixmap(0, 0, normal)
    made = QIcon(normal)
    made.addPixmap(disabled, QIcon.Mode.Disabled)
    return made


def paint_fault_badge(painter: QPainter, at: QPointF, theme: Theme) -> None:
    use(painter, theme.fault, theme.paper, 2.5)
    painter.drawEllipse(at, 15, 15)
    centred(painter, at, "!", 25, theme.on_accent, bold=True)
