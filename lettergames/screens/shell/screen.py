"""What a screen is to the window, and what the window is to a screen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from lettergames.widgets.common.reflow import Reflow

if TYPE_CHECKING:
    from lettergames.controllers.players.roster import Roster
    from lettergames.controllers.preferences import Preferences
    from lettergames.controllers.results import Results
    from lettergames.controllers.saving.save_queue import SaveQueue
    from lettergames.controllers.saving.saved_games import AnyGameFile, SavedGames, SaveSlot
    from lettergames.controllers.sheets import SheetFile
    from lettergames.core.word_judge import Agreement, Judge
    from lettergames.remote.activity import Activity
    from lettergames.screens.phones.control import PhoneControl
    from lettergames.widgets.common.card import Card

Handlers = Mapping[str, Callable[[], object] | None]


class Shell(Protocol):
    """What a screen may ask of the window."""

    save_queue: SaveQueue
    preferences: Preferences
    results: Results
    roster: Roster
    saved_games: SavedGames
    chance: Random
    cards: list[Card]
    stack: QStackedWidget
    phones: PhoneControl | None  # from the first screen that allows phones

    def push(self, screen: Screen) -> None: ...
    def next_turn(self, step: Callable[[], object]) -> None: ...
    def back(self) -> None: ...
    def go_home(self) -> None: ...
    def run(self, command: str) -> None: ...
    def show_card(self, card: Card) -> None: ...
    def complain(self, message: str) -> None: ...
    def notify(self, message: str) -> None: ...
    def is_full_screen(self) -> bool: ...
    def set_full_screen(self, on: bool) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def judge_for(self, agreement: Agreement) -> Judge: ...
    def set_up(self, game: str, sheet: SheetFile | None = None) -> None: ...
    def play(self, file: AnyGameFile, slot: SaveSlot | None = None) -> None: ...


class Screen(QWidget):
    """One page in the window's stack."""

    commands_changed = Signal()

    title = ""
    fills_window = False  # if so, it has no top bar and no margins, and offers its own way back
    game_name: str | None = None  # whose rules F1 opens
    allows_phones = False

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        # Qt restyles every child when a widget changes parent, so the screen takes its place while empty.
        self.frame = Reflow(self, shell.stack)

    def handlers(self) -> Handlers:
        """What the commands do on this screen. None turns one off for now."""
        return {}

    def phone_activity(self) -> Activity:
        """What phones join, on a screen that allows them."""
        raise NotImplementedError

    def phones_changed(self) -> None:
        """They have been switched on or off, or one has come or gone."""
        self.commands_changed.emit()

    def scenic_parts(self) -> list[QWidget]:
        """The widgets with large kept pictures, which are drawn in steps before the screen first shows."""
        return []

    def arrive(self) -> None:
        """The screen has come to the front."""
        self.take_focus()

    def take_focus(self) -> None:
        self.setFocus()

    def set_active(self, in_use: bool) -> None:
        """Tells the screen whether it is in front, with no card over it that stops a clock."""

    def would_lose(self) -> str:
        """What closing would throw away. If there is anything, the window asks first, whatever the route."""
        return ""

    def leave(self) -> None:
        """The screen is about to be closed for good."""
        from lettergames.controllers.background.jobs import Job  # multiprocessing is slow to import

        for job in self.findChildren(Job):
            job.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.shell.back()
        else:
            event.ignore()  # the frame scrolls by the arrows
