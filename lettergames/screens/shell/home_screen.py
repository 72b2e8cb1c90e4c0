"""The home screen: both games, and those that can be continued."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout

from lettergames.core.language import tr
from lettergames.render.examples import EXAMPLES
from lettergames.render.theme import MEDIUM
from lettergames.screens.shell.continue_list import ContinueList
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.storage.home.folder import draft_files
from lettergames.widgets.common.controls import Button, centred_page, column, label, panel, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized

_SNAKE = {
    "campaign": tr("Campaign"),
    "daily": tr("Daily sheet"),
    "caller": tr("Caller"),
    "spelling": tr("Spelling sheet"),
    "my_sheets": tr("My sheets"),
    "print": tr("Print a sheet"),
}
_WORDSNAP = {"score_pad": tr("Score pad"), "tiles": tr("Your tiles")}
_OTHERS = {
    "open": tr("Open a file…"),
    "look_up": tr("Look up a word…"),
    "statistics": tr("Statistics"),
    "settings": tr("Settings"),
}


class HomeScreen(Screen):
    title = "Letter Games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._continue = ContinueList(shell)
        self._starters: list[Button] = []
        games = row(gap=MEDIUM)
        games.addWidget(
            self._game(
                "snake", "Letter Snake", tr("Roll the die and ink a snake of words. 1 to 99 players."), _SNAKE
            ),
            1,
        )
        games.addWidget(
            self._game(
                "wordsnap",
                "WordSnap",
                tr("A crossword that also snaps diagonally. 1 to 6 players."),
                _WORDSNAP,
            ),
            1,
        )
        others = row(
            None, *(Button(text, partial(shell.run, name), "flat") for name, text in _OTHERS.items()), None
        )
        self._design = Button(tr("Your unsaved design"), partial(shell.run, "my_sheets"))
        others.insertWidget(1, self._design)
        page = column(None, self._continue, games, others, None, gap=12)
        page.setStretch(2, 1000)
        self.setLayout(centred_page(page, 1100))

    def arrive(self) -> None:
        self._continue.reload()
        self._design.setVisible(bool(draft_files()))
        super().arrive()

    def take_focus(self) -> None:
        (self._continue.buttons or self._starters)[0].setFocus()

    def _game(self, game: str, name: str, about: str, commands: Mapping[str, str]) -> QFrame:
        self._starters.append(
            Button(tr("Play {name}", name=name), partial(self.shell.set_up, game), "primary")
        )
        sized(self._starters[-1], least_height=46)
        learn = Button(tr("Learn to play"), partial(self.shell.run, f"{game}_tutorial"))
        sized(learn, least_height=46)
        buttons = QGridLayout()
        buttons.setSpacing(6)
        for number, (command, text) in enumerate(commands.items()):
            buttons.addWidget(
                Button(text, partial(self.shell.run, command)), *divmod(number, len(commands) // 2)
            )
        start = row(self._starters[-1], learn, gap=6, grow=self._starters[-1])
        example = Picture(EXAMPLES[game], tr("A game of {name}", name=name), 90)
        words = column(label(name, "title"), label(about), gap=0)
        frame = panel(column(example, words, start, buttons, gap=10, grow=example))
        sized(frame, most_height=560)
        return frame
