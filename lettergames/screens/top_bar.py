"""The bar above every screen: the way back, the title, undo and the rules."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from lettergames.screens.screen import Screen, Shell
from lettergames.widgets.controls import Button, label, row


class TopBar(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._back = Button("Home", shell.back, "flat", "back")
        self._title = label(look="title", wrap=False)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._steps = {
            name: Button(name.capitalize(), partial(shell.run, name), "flat", name)
            for name in ("hint", "undo", "redo")
        }
        rules = Button("Rules", partial(shell.run, "rules"), "flat", "help")
        self.setLayout(row(self._back, self._title, *self._steps.values(), rules, grow=self._title))
        self.setFixedHeight(44)

    def show_screen(self, screen: Screen, depth: int) -> None:
        self._title.setText(screen.title)
        self._back.say("Home" if depth == 2 else "Back")
        self._back.setVisible(depth > 1)
        handlers = screen.handlers()
        for name, button in self._steps.items():
            button.setVisible(name in handlers)
            button.setEnabled(handlers.get(name) is not None)
