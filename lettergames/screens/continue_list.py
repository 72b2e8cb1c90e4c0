"""The unfinished games on the home screen."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, listed
from lettergames.screens.screen import Shell
from lettergames.storage.files import FileProblem
from lettergames.storage.saves import OpenedGame, discard_game, last_played, open_game, unfinished_games
from lettergames.widgets.card import question_card
from lettergames.widgets.controls import Button, boxed, clear, column, icon_button, label, panel, row

_AT_FIRST, _MORE = 2, 10


class ContinueList(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._shown = shell, _AT_FIRST
        self.buttons: list[Button] = []
        self._rows = column()
        self.setLayout(column(panel(self._rows, 12)))

    def reload(self) -> None:
        clear(self._rows)
        paths = unfinished_games()
        self.buttons = []
        for path in paths[: self._shown]:
            self._rows.addWidget(self._row(path))
        if hidden := len(paths[self._shown :]):
            self._rows.addLayout(
                row(
                    Button(counted(hidden, "older game", "older games"), self._show_more, "flat", "plus"),
                    None,
                )
            )
        self.setVisible(bool(paths))

    def _row(self, path: Path) -> QWidget:
        try:
            title, detail = _describe(open_game(path))
        except FileProblem:
            title, detail = tr("A game that cannot be read"), path.name
        button = Button(
            tr("Continue"), partial(self._shell.open_file, path), "" if self.buttons else "primary"
        )
        self.buttons.append(button)
        remove = icon_button("remove", tr("Discard this game"), partial(self._ask_to_discard, path, title))
        words = column(label(title, "heading"), label(detail, "quiet"), gap=0)
        words.setContentsMargins(4, 0, 0, 0)
        return boxed(row(words, button, remove, grow=words))

    def _show_more(self) -> None:
        self._shown += _MORE
        self.reload()

    def _ask_to_discard(self, path: Path, title: str) -> None:
        text = tr("“{title}” will be gone for good.", title=title)
        self._shell.show_card(
            question_card(tr("Discard this game?"), text, tr("Discard"), partial(self._discard, path))
        )

    def _discard(self, path: Path) -> None:
        try:
            discard_game(path)
        except FileProblem as problem:
            self._shell.complain(str(problem))
        self.reload()


def _describe(game: OpenedGame) -> tuple[str, str]:
    state, title = game.history.state, game.history.rules.title
    names = listed(state.names) if len(state.names) <= 6 else counted(len(state.names), "player", "players")
    if isinstance(state, SnakeState):
        title, progress = (
            f"{title}: {state.sheet.title}",
            tr("turn {round}", round=state.round) if state.round else tr("just begun"),
        )
    else:
        progress = tr("{tiles} in the bag", tiles=counted(len(state.bag), "tile", "tiles"))
    when = last_played(game.path)
    day = "today" if when.date() == date.today() else f"{when.day} {when:%B}"
    return title, tr(
        "{names} · {progress} · {day} at {when:%H:%M}", names=names, progress=progress, day=day, when=when
    )
