"""The bar above every screen: the way back, the title, undo and the rules."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import Button, OneLine, row
from lettergames.widgets.players.sound_controls import SoundButton


class TopBar(QWidget):
    """The front screen's title, between the buttons that every screen shares."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._back = Button(tr("Home"), shell.back, "flat", "back")
        self._title = OneLine("title")
        self._steps = {
            name: Button(text, partial(shell.run, name), "flat", name)
            for name, text in (("hint", tr("Hint")), ("undo", tr("Undo")), ("redo", tr("Redo")))
        }
        rules = Button(tr("Rules"), partial(shell.run, "rules"), "flat", "help")
        self.setLayout(
            row(
                self._back,
                self._title,
                *self._steps.values(),
                SoundButton(shell.preferences),
                rules,
                grow=self._title,
            )
        )
        self.setMinimumHeight(44)

    def show_screen(self, screen: Screen, depth: int) -> None:
        self._title.setText(screen.title)
        self._back.say(tr("Home") if depth == 2 else tr("Back"))
        self._back.setVisible(depth > 1)
        handlers = screen.handlers()
        for name, button in self._steps.items():
            button.setVisible(name in handlers)
            button.setEnabled(handlers.get(name) is not None)
