"""The main window: a stack of screens, the cards over them, and the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from lettergames.controllers.preferences import Preferences
from lettergames.controllers.results import Results
from lettergames.controllers.snake_game import SnakeGame
from lettergames.controllers.wordsnap_game import SnapGame
from lettergames.core.house import Agreement, Judge
from lettergames.render.theme import MEDIUM
from lettergames.screens.caller_screen import CallerScreen
from lettergames.screens.campaign_screen import CampaignScreen
from lettergames.screens.file_dialogs import ask_to_open
from lettergames.screens.help_screen import HelpScreen
from lettergames.screens.home_screen import HomeScreen
from lettergames.screens.library_screen import LibraryScreen
from lettergames.screens.menus import Menus
from lettergames.screens.print_screen import PrintScreen
from lettergames.screens.score_pad_screen import ScorePadScreen
from lettergames.screens.screen import Handlers, Screen, Shell
from lettergames.screens.settings_screen import SettingsScreen
from lettergames.screens.snake_modes import play_daily
from lettergames.screens.snake_screen import SnakeScreen
from lettergames.screens.snake_setup import SnakeSetup
from lettergames.screens.spelling_screen import SpellingScreen
from lettergames.screens.statistics_screen import StatisticsScreen
from lettergames.screens.tile_set_screen import TileSetScreen
from lettergames.screens.top_bar import TopBar
from lettergames.screens.word_cards import LookUpCard
from lettergames.screens.wordsnap_screen import SnapScreen
from lettergames.screens.wordsnap_setup import SnapSetup, play_tutorial
from lettergames.storage.dictionaries import agreed_lexicon, judge_with
from lettergames.storage.files import FileProblem
from lettergames.storage.game_file import GAME_SUFFIX, GameFile
from lettergames.storage.saves import SaveSlot, open_game
from lettergames.storage.sheet_file import SHEET_SUFFIX, SheetFile, read_sheet
from lettergames.widgets.card import Card, message_card
from lettergames.widgets.controls import boxed, column
from lettergames.widgets.tab_order import move_focus

_GAMES: dict[str, tuple[Callable[..., Any], Callable[..., Any]]] = {
    "snake": (SnakeGame, SnakeScreen),
    "wordsnap": (SnapGame, SnapScreen),
}


class Window(QMainWindow):
    def __init__(self, chance: Random | None = None) -> None:
        super().__init__()
        self.chance = chance or Random()
        self.preferences = Preferences(self)
        self.results = Results(self)
        self.results.problem.connect(self.complain)
        self.screens: list[Screen] = []
        self.cards: list[Card] = []
        self._stack = QStackedWidget()
        self._top_bar = TopBar(self)
        self._menus = Menus(self.menuBar(), self.run)
        layout = column(self._top_bar, self._stack)
        layout.setContentsMargins(MEDIUM, 4, MEDIUM, MEDIUM)
        self._page = boxed(layout)
        self.setCentralWidget(self._page)
        self.setMinimumSize(1008, 600)
        self.setAcceptDrops(True)
        self.push(HomeScreen(self))
        self.preferences.problem.connect(self.complain)
        self.preferences.load()

    @property
    def front(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._stack.addWidget(screen)
        screen.commands_changed.connect(self._offer_commands)
        self._show_front()

    def back(self) -> None:
        self._keep(max(len(self.screens) - 1, 1))
        self._show_front()

    def go_home(self) -> None:
        self._keep(1)
        self._show_front()

    def show_card(self, card: Card) -> None:
        self.cards.append(card)
        card.closed.connect(self._card_closed)
        card.open_over(self._page)
        self._offer_commands()

    def complain(self, message: str) -> None:
        self.show_card(message_card("That did not work", message))

    def set_up(self, game: str, sheet: SheetFile | None = None) -> None:
        self._keep(1)
        self.push(SnakeSetup(self, sheet) if game == "snake" else SnapSetup(self))

    def play(self, file: GameFile[Any, Any], slot: SaveSlot | None = None) -> None:
        game = file.codec.rules.game
        controller, screen_of = _GAMES[game]
        judge = self.judge_for(file.agreement)
        screen = screen_of(
            self, controller(file, slot or SaveSlot.new(game), judge, self.preferences, self.chance)
        )
        if file.options.mode != "trial":  # that goes back to where it came from
            self._keep(1)
        screen.begin()
        self.push(screen)
        if screen.game.state.over:
            screen.show_result()

    def judge_for(self, agreement: Agreement) -> Judge:
        try:
            lexicon = agreed_lexicon(agreement)
        except FileProblem as problem:
            self.complain(f"{problem} The standard dictionary is used instead.")
            return self.judge_for(Agreement(proper_names=agreement.proper_names))
        return judge_with(lexicon, agreement, self.preferences.settings)

    def open_file(self, path: Path) -> None:
        try:
            if path.suffix.lower() in (GAME_SUFFIX, ".json"):
                file = open_game(path).file
                self.play(file, SaveSlot.holding(path))
            else:
                self.set_up("snake", read_sheet(path))
        except FileProblem as problem:
            self.complain(str(problem))

    def is_full_screen(self) -> bool:
        return self.isFullScreen()

    def set_full_screen(self, on: bool) -> None:
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)

    def run(self, command: str) -> None:
        if handler := self._handlers().get(command):
            handler()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        move_focus(self.cards[-1] if self.cards else self._page, forwards=forwards)
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.cards and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def _handlers(self) -> Handlers:
        always: Handlers = {"quit": self.close, "full_screen": self._toggle_full_screen}
        if self.cards:
            return always
        kinds = f"Sheets and games (*{SHEET_SUFFIX} *{GAME_SUFFIX} *.pdf)"
        return {
            **always,
            "new_snake": partial(self.set_up, "snake"),
            "new_wordsnap": partial(self.set_up, "wordsnap"),
            "open": partial(ask_to_open, self, self, "Open a sheet or a game", kinds, self.open_file),
            "print": partial(self._visit, PrintScreen),
            "home": self.go_home if len(self.screens) > 1 else None,
            "settings": partial(self._visit, SettingsScreen),
            "campaign": partial(self._go_to, CampaignScreen),
            "daily": partial(play_daily, self),
            "caller": partial(self._go_to, CallerScreen),
            "statistics": partial(self._visit, StatisticsScreen),
            "spelling": partial(self._go_to, SpellingScreen),
            "my_sheets": partial(self._go_to, LibraryScreen),
            "tutorial": partial(play_tutorial, self),
            "score_pad": partial(self._go_to, ScorePadScreen),
            "tiles": partial(self._visit, TileSetScreen),
            "look_up": self._look_up,
            "rules": partial(self._help, self.front.game_name or "snake"),
            "keys": partial(self._help, "keys"),
            "about": partial(self._help, "about"),
            **self.front.handlers(),
        }

    def _visit(self, kind: type[Screen]) -> None:
        if not isinstance(self.front, kind):
            self.push(kind(self))

    def _help(self, page: str) -> None:
        if isinstance(self.front, HelpScreen):
            self.front.turn_to(page)
        else:
            self.push(HelpScreen(self, page))

    def _look_up(self) -> None:
        self.show_card(LookUpCard(self.judge_for(self.preferences.settings.agreement)))

    def _go_to(self, kind: Callable[[Shell], Screen]) -> None:
        self._keep(1)
        self.push(kind(self))

    def _toggle_full_screen(self) -> None:
        self.set_full_screen(not self.isFullScreen())

    def _keep(self, count: int) -> None:
        while len(self.screens) > count:
            screen = self.screens.pop()
            screen.leave()
            self._stack.removeWidget(screen)
            screen.deleteLater()

    def _show_front(self) -> None:
        self._stack.setCurrentWidget(self.front)
        self.setWindowTitle(self.front.title)
        self.front.arrive()
        self._offer_commands()
        if self.cards:
            self.cards[-1].take_focus()

    def _card_closed(self) -> None:
        self.cards = [card for card in self.cards if not card.isHidden()]
        self._offer_commands()
        if self.cards:
            self.cards[-1].take_focus()
        else:
            self.front.take_focus()

    def _offer_commands(self) -> None:
        for screen in self.screens:
            screen.attend(screen is self.front and not self.cards)
        self._menus.offer(self._handlers(), self.front.game_name)
        self._top_bar.show_screen(self.front, depth=len(self.screens))
