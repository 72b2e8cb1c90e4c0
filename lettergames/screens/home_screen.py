"""The home screen: both games, and those that can be continued."""

from functools import partial

from PySide6.QtWidgets import QFrame

from lettergames.render.examples import EXAMPLES
from lettergames.render.theme import MEDIUM
from lettergames.screens.continue_list import ContinueList
from lettergames.screens.screen import Screen, Shell
from lettergames.widgets.controls import Button, centred_page, column, label, panel, row, scrolled
from lettergames.widgets.picture import Picture


class HomeScreen(Screen):
    title = "Letter Games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._continue = ContinueList(shell)
        self._first = Button("Play Letter Snake", partial(shell.set_up, "snake"), "primary")
        snake = _game_panel(
            "snake",
            "Letter Snake",
            "Roll the die and ink a snake of words across the sheet. For 1 to 99 players.",
            self._first,
            Button("Print a sheet", partial(shell.run, "print")),
        )
        wordsnap = _game_panel(
            "wordsnap",
            "WordSnap",
            "Snap tiles into words across, down and diagonally. For 1 to 6 players. Unofficial.",
            Button("Play WordSnap", partial(shell.set_up, "wordsnap"), "primary"),
        )
        games = row(snake, wordsnap, gap=MEDIUM)
        games.setStretch(0, 1)
        games.setStretch(1, 1)
        commands = {"Open a file…": "open", "Look up a word…": "look_up", "Settings": "settings"}
        others = row(
            None, *(Button(text, partial(shell.run, name), "flat") for text, name in commands.items()), None
        )
        page = column(None, self._continue, games, others, None, gap=MEDIUM)
        page.setStretch(2, 1000)
        self.setLayout(column(scrolled(centred_page(page, 1100))))

    def arrive(self) -> None:
        self._continue.reload()
        super().arrive()

    def take_focus(self) -> None:
        (self._continue.buttons or [self._first])[0].setFocus()


def _game_panel(picture: str, name: str, about: str, *buttons: Button) -> QFrame:
    for button in buttons:
        button.setMinimumHeight(46)
    example = Picture(EXAMPLES[picture], f"A game of {name}", 130)
    frame = panel(
        column(
            example, label(name, "title"), label(about), row(*buttons, grow=buttons[0]), gap=12, grow=example
        )
    )
    frame.setMaximumHeight(520)
    return frame
