"""The list from which a finished game is opened again."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.core.records import Result
from lettergames.core.wording import counted, who_wins
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.controls import Button, boxed, column, label, panel, row

_AT_A_TIME = 5


class FinishedGames(QWidget):
    """A row for each of these results whose game is still saved, the latest first."""

    def __init__(self, shell: Shell, results: Sequence[Result]) -> None:
        super().__init__()
        paths = {path.name: path for path in shell.saved_games.finished()}
        self._shell, self._rows = shell, column()
        self._waiting = [(paths[each.key], each) for each in reversed(results) if each.key in paths]
        self._more = Button("", self._show_more, "flat", "plus")
        heading = label(tr("Finished games"), "title")
        empty = label(tr("Each game that you finish is kept here, to look at and replay."), "quiet")
        self.setLayout(column(panel(column(heading, empty, self._rows, row(self._more, None)))))
        empty.setVisible(not self._waiting)
        self._show_more()

    def _show_more(self) -> None:
        for path, result in self._waiting[:_AT_A_TIME]:
            self._rows.addWidget(self._row(path, result))
        del self._waiting[:_AT_A_TIME]
        self._more.say(counted(len(self._waiting), "older game", "older games"))
        self._more.setVisible(bool(self._waiting))

    def _row(self, path: Path, result: Result) -> QWidget:
        saved = self._shell.saved_games.describe(path)
        winners = [each.name for each in (*result.people, *result.computers) if each.won]
        detail = " · ".join([saved.detail, *([who_wins(winners)] if winners else [])])
        button = Button(tr("Look again"), partial(self._shell.open_file, path))
        button.setAccessibleDescription(f"{saved.title}. {detail}")
        words = column(label(saved.title, "heading"), label(detail, "quiet"), gap=0)
        return boxed(row(words, button, grow=words))
