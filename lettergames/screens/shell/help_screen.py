"""The rules, the keys and the credits."""

from html import escape
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QImage, QKeySequence, QPainter
from PySide6.QtWidgets import QButtonGroup, QTextBrowser

from lettergames.controllers.help import help_html
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import placed
from lettergames.render.examples import EXAMPLES
from lettergames.render.snake.die import paint_die
from lettergames.screens.shell.commands import MENUS
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import Button, centred_page, column, row

_PAGES = {**{game.value: game.display_name for game in GameId}, "keys": tr("Keys"), "about": tr("About")}
_STYLE = """
    p, li {{ line-height: 120%; }} h1, h2 {{ color: {theme.accent}; }} h2 {{ margin-top: 22px; }}
    td {{ padding: 3px 14px 3px 0; vertical-align: middle; }} small {{ color: {theme.quiet}; }}
    pre {{ font-size: {small}px; white-space: pre-wrap; }}
"""


class _Browser(QTextBrowser):
    """Shows a help page."""

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Pictures are drawn on demand, by the painters that draw the games."""
        picture, ratio = QUrl(name).path(), self.devicePixelRatioF()
        width, height = (30, 30) if picture.isdigit() else (360, 170)
        image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter, placed(painter, QPointF()):
            if picture.isdigit():
                paint_die(painter, int(picture), QPointF(15, 15), 28, screen_theme())
            else:
                EXAMPLES[picture](painter, QRectF(0, 0, width, height))
        return image


class HelpScreen(Screen):
    """The help pages, with a tab for each."""

    title = tr("Help")

    def __init__(self, shell: Shell, page: str) -> None:
        super().__init__(shell)
        self.browser = _Browser()
        self.browser.setAccessibleName(tr("Help"))
        self._tabs = QButtonGroup(self)
        for number, name in enumerate(_PAGES.values()):
            self._tabs.addButton(Button(name), number)
            self._tabs.button(number).setCheckable(True)
        self._tabs.idToggled.connect(self._show_page)
        self.setFocusProxy(self.browser)
        self.setLayout(centred_page(column(row(*self._tabs.buttons(), None), self.browser), 860))
        self.turn_to(page)

    def turn_to(self, page: str) -> None:
        self._tabs.button(list(_PAGES).index(page)).setChecked(True)

    def restyled(self) -> None:
        self._show_page(self._tabs.checkedId(), True)

    def _show_page(self, number: int, on: bool) -> None:
        if on:
            self.browser.document().clear()  # its pictures too
            self.browser.document().setDefaultStyleSheet(
                _STYLE.format(theme=screen_theme(), small=scaled(12))
            )
            self.browser.setHtml(help_html(list(_PAGES)[number], _shortcuts()))


def _shortcuts() -> str:
    native = QKeySequence.SequenceFormat.NativeText
    return "".join(
        f"<tr><td width='30%'><b>{escape(command.shortcuts[0].toString(native))}</b></td>"
        f"<td>{escape(command.text.rstrip('…'))} &nbsp; "
        f"<small>{_PAGES.get(command.game or '', '')}</small></td></tr>"
        for commands in MENUS.values()
        for command in commands
        if command.shortcuts
    )
