"""The unfinished games on the home screen."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from lettergames.controllers.saving.game_save import unsaved_games
from lettergames.controllers.when import when
from lettergames.core.language import tr
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, listed
from lettergames.screens.shell.screen import Shell
from lettergames.storage.files import FileProblem, NewerFile
from lettergames.storage.formats.game_file import GameFile
from lettergames.storage.home.saves import discard_game, glance_at, unfinished_games
from lettergames.widgets.common.card import question_card
from lettergames.widgets.common.controls import Button, boxed, clear, column, icon_button, label, panel, row

_AT_FIRST, _MORE = 2, 10
_MOST_NAMES = 6


class ContinueList(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._shown = shell, _AT_FIRST
        self._paths: list[Path] = []
        self.buttons: list[Button] = []
        self._rows = column()
        self._more = Button("", self._show_more, "flat", "plus")
        self._footer = boxed(row(self._more, None))
        self._filler = QTimer(self, singleShot=True)  # a row at a time, so that a long list holds nothing up
        self._filler.timeout.connect(self._add_row)
        self.setLayout(column(panel(column(self._rows, self._footer), 12)))

    def reload(self, shown: int = _AT_FIRST) -> None:
        clear(self._rows)
        unsaved = unsaved_games(self._shell.save_queue)
        paths = dict.fromkeys([*unsaved, *unfinished_games()])
        self._paths = [path for path in paths if path not in unsaved or not unsaved[path].over]
        self.buttons = []
        self._show(shown)
        for _ in range(_AT_FIRST):
            self._add_row()
        self.setVisible(bool(self._paths))

    def _show(self, count: int) -> None:
        self._shown, hidden = count, len(self._paths[count:])
        self._more.say(counted(hidden, "older game", "older games"))
        self._footer.setVisible(bool(hidden))

    def _show_more(self) -> None:
        self._show(self._shown + _MORE)
        self._add_row()
        if self._footer.isHidden():
            self.buttons[-1].setFocus()

    def _add_row(self) -> None:
        if len(self.buttons) < min(self._shown, len(self._paths)):
            self._rows.addWidget(self._row(self._paths[len(self.buttons)]))
            self._filler.start()

    def _row(self, path: Path) -> QWidget:
        title, detail = self._words_for(path)
        button = Button(
            tr("Continue"), partial(self._shell.open_file, path), "" if self.buttons else "primary"
        )
        button.setAccessibleDescription(f"{title}. {detail}")
        self.buttons.append(button)
        remove = icon_button("remove", tr("Discard this game"), partial(self._ask_to_discard, path, title))
        words = column(label(title, "heading"), label(detail, "quiet"), gap=0)
        words.setContentsMargins(4, 0, 0, 0)
        return boxed(row(words, button, remove, grow=words))

    def _words_for(self, path: Path) -> tuple[str, str]:
        if unsaved := unsaved_games(self._shell.save_queue).get(path):
            return _describe(unsaved.file, unsaved.file.turns, tr("not saved yet"))
        try:
            glance = glance_at(path)
        except NewerFile:
            return tr("A game from a newer release of Letter Games"), path.name
        except FileProblem:
            return tr("A game that cannot be read in full"), path.name
        return _describe(glance.start, glance.turns, when(glance.played))

    def _ask_to_discard(self, path: Path, title: str) -> None:
        text = tr("“{title}” will be gone for good.", title=title)
        self._shell.show_card(
            question_card(tr("Discard this game?"), text, tr("Discard"), partial(self._discard, path))
        )

    def _discard(self, path: Path) -> None:
        if unsaved := unsaved_games(self._shell.save_queue).get(path):
            del self._shell.save_queue.waiting[unsaved.slot]
        try:
            discard_game(path)
        except FileProblem as problem:
            self._shell.complain(str(problem))
        self.reload(self._shown)


def _describe(file: GameFile[Any, Any], turns: int, played: str) -> tuple[str, str]:
    state, title = file.opening, file.codec.rules.title
    if isinstance(state, SnakeState):
        title = f"{title}: {state.sheet.title}"
    count = len(state.names)
    names = listed(state.names) if count <= _MOST_NAMES else counted(count, "player", "players")
    progress = tr("turn {number}", number=turns) if turns else tr("just begun")
    return title, f"{names} · {progress} · {played}"
