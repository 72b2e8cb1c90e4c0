"""The unfinished games on the home screen."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QWidget

from lettergames.controllers.files import attempt
from lettergames.controllers.saving.saved_games import GameRow
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.registry import GAMES
from lettergames.render.theme import MEDIUM
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.controls import Button, boxed, clear, column, icon_button, label, panel, row
from lettergames.widgets.common.picture import Artwork

_AT_FIRST, _MORE = 2, 10


class ContinueList(QWidget):
    """A panel for each unfinished game, two to a row, the latest first."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._shown = shell, _AT_FIRST
        self._paths: list[Path] = []
        self.buttons: list[Button] = []
        self._rows = column()
        self._pair: QBoxLayout | None = None
        self._last_game: GameId | None = None
        self._more = Button("", self._show_more, "flat", "plus")
        self._footer = boxed(row(None, self._more))
        self._filler = QTimer(self, singleShot=True)  # a row at a time, so that a long list holds nothing up
        self._filler.timeout.connect(self._add_row)
        self.setLayout(column(self._rows, self._footer, gap=0))
        shell.roster.renamed.connect(self.reload)

    def reload(self, shown: int = _AT_FIRST) -> None:
        clear(self._rows)
        self._paths = self._shell.saved_games.unfinished()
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
            if not self._pair or len(self.buttons) % 2 == 0:
                self._pair = row(gap=MEDIUM)
                self._rows.addLayout(self._pair)
            path = self._paths[len(self.buttons)]
            saved = self._shell.saved_games.describe(path)
            # One of each game: put each above its own game's card.
            goes_first = saved.game == next(iter(GAMES)) and saved.game != self._last_game
            self._pair.insertWidget(0 if goes_first else -1, self._row(path, saved), 1)
            self._last_game = saved.game
            self._filler.start()

    def _row(self, path: Path, saved: GameRow) -> QWidget:
        title, detail = saved.title, saved.detail
        button = Button(
            tr("Continue"), partial(self._shell.open_file, path), "" if self.buttons else "primary"
        )
        button.setAccessibleDescription(f"{title}. {detail}")
        self.buttons.append(button)
        remove = icon_button("remove", tr("Delete this game"), partial(self._ask_to_discard, path, title))
        words = column(label(title, "heading"), label(detail, "quiet"), gap=0)
        parts = row(words, button, remove, grow=words)
        if saved.game:
            emblem = Artwork(GAMES[saved.game].emblem.load, saved.game.display_name, 40)
            emblem.setFixedSize(52, 44)
            parts.insertWidget(0, emblem)
        return panel(parts, 10)

    def _ask_to_discard(self, path: Path, title: str) -> None:
        from lettergames.widgets.common.card import question_card

        text = tr("“{title}” will be gone for good.", title=title)
        self._shell.show_card(
            question_card(
                tr("Delete this game?"), text, tr("Delete"), partial(self._discard, path), tr("Keep it")
            )
        )

    def _discard(self, path: Path) -> None:
        attempt(partial(self._shell.saved_games.discard, path), self._shell.complain)
        self.reload(self._shown)
