"""The main window: a stack of screens, the cards over them, and the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget
from shiboken6 import isValid

from lettergames.controllers.files import attempt, expect_a_file
from lettergames.controllers.players.roster import Roster
from lettergames.controllers.preferences import Preferences
from lettergames.controllers.results import Results
from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.controllers.saving.saved_games import AnyGameFile, SavedGames, SaveSlot
from lettergames.core.file_kinds import GAME_SUFFIX, SHEET_SUFFIX
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.word_judge import Agreement, Judge
from lettergames.registry import GAMES
from lettergames.render.theme import MEDIUM
from lettergames.screens.shell import routes
from lettergames.screens.shell.home_screen import HomeScreen
from lettergames.screens.shell.menus import Menus
from lettergames.screens.shell.screen import Handlers, Screen
from lettergames.screens.shell.screen_change import ScreenChange
from lettergames.screens.shell.top_bar import TopBar
from lettergames.widgets.common.card import Card, caution_card, message_card
from lettergames.widgets.common.controls import boxed, column
from lettergames.widgets.common.style import Styler
from lettergames.widgets.common.tab_order import move_focus

if TYPE_CHECKING:
    from lettergames.controllers.sheets import SheetFile
    from lettergames.screens.phones.control import PhoneControl


class Window(QMainWindow):
    """Holds the screens and the controllers that outlive them."""

    def __init__(self, chance: Random | None = None) -> None:
        super().__init__()
        self.chance = chance or Random()
        self.save_queue = SaveQueue(self)
        self.save_queue.problem.connect(self.notify)
        self.preferences = Preferences(self.save_queue)
        trouble = self.preferences.load()  # first, since the theme is needed before there is a screen
        Styler(self, self.preferences)
        self.results = Results(self.preferences)
        self.results.problem.connect(self.notify)
        self.saved_games = SavedGames(self.preferences)
        self.roster = Roster(self.preferences, self.results, self.saved_games.has_player)
        self.screens: list[Screen] = []
        self._closed: list[Screen] = []  # but still in the stack
        self.cards: list[Card] = []
        self.phones: PhoneControl | None = None
        self._may_lose_work = False
        self.stack = QStackedWidget()
        self._top_bar = TopBar(self)
        self._menus = Menus(self.menuBar(), self.run, self.preferences)
        self._margins = column(self.stack)
        self._page = boxed(column(self._top_bar, self._margins, gap=0, grow=self._margins))
        self.setCentralWidget(self._page)
        self._change = ScreenChange(self._page)
        self.setMinimumSize(1008, 600)
        self.setAcceptDrops(True)
        self.push(HomeScreen(self))
        if trouble:
            self.notify(trouble)

    @property
    def front(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen, *first: Callable[[], object]) -> None:
        """The screen shows a moment later. Each of `first` gets a turn of the event loop before that."""
        self._change.finish()
        self.screens.append(screen)
        self.stack.addWidget(screen.frame)
        screen.commands_changed.connect(self._offer_commands)
        self._bring_phones_along()
        self._change.start(*first, self._show_front, self._draw_ahead)

    def next_turn(self, step: Callable[[], object]) -> None:
        """Go on with a change of screen in the next turn of the event loop, and before any key or click."""
        self._change.start(step)

    def back(self) -> None:
        self._close_screens(max(len(self.screens) - 1, 1), self._uncover)

    def go_home(self) -> None:
        self._close_screens(1, self._uncover)

    def show_card(self, card: Card) -> None:
        self._change.hold_painting()
        self.cards.append(card)
        card.closed.connect(self._card_closed)
        card.open_over(self._page)
        self._offer_commands()

    def dismiss_cards(self) -> None:
        for card in self.cards[::-1]:
            card.dismiss()

    def complain(self, message: str) -> None:
        self.show_card(message_card(tr("That did not work"), message))

    def notify(self, message: str) -> None:
        self.show_card(message_card(tr("Just so you know"), message))

    def set_up(self, game: str, sheet: "SheetFile | None" = None) -> None:
        screen, arguments = GAMES[GameId(game)].setup_screen.load(), [sheet] if sheet else []
        self._close_screens(1, lambda: self.push(screen(self, *arguments)))

    def play(self, file: AnyGameFile, slot: SaveSlot | None = None) -> None:
        is_trial = file.options.mode == Mode.TRIAL  # Back then returns to the designer
        self._close_screens(len(self.screens) if is_trial else 1, partial(self._open_game, file, slot))

    def _open_game(self, file: AnyGameFile, slot: SaveSlot | None) -> None:
        game = GameId(file.codec.rules.game)
        entry, judge = GAMES[game], self.judge_for(file.agreement)
        model = entry.model.load()(file, judge)
        controller = entry.controller.load()(model, slot or SaveSlot.new(game), self)
        screen = entry.game_screen.load()(self, controller)
        screen.begin()
        self.push(screen, *[screen.show_result] if model.state.over else [])

    def judge_for(self, agreement: Agreement) -> Judge:
        from lettergames.controllers.word_lists import judge_for

        return judge_for(agreement, self.preferences.settings, self.notify)

    def open_file(self, path: Path) -> None:
        from lettergames.screens.shell.opening import open_file

        attempt(partial(open_file, self, path, self._change), self.complain)

    def is_full_screen(self) -> bool:
        return self.isFullScreen()

    def set_full_screen(self, on: bool) -> None:
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(self.windowState() | full if on else self.windowState() & ~full)

    def run(self, command: str) -> None:
        if handler := self._handlers().get(command):
            handler()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_lose_work and (loss := self._lost_by_quitting()):
            event.ignore()
            self._ask_before_losing_work(loss)
            return
        if self.phones:
            self.phones.follow(None)
        for screen in self.screens:
            screen.leave()

    def _lost_by_quitting(self) -> str:
        if self.save_queue.save_everything():
            return _loss_of(self.screens)
        return tr(
            "Make room on the disk, or use File > Save a Copy. If you quit now, the latest changes are lost."
        )

    def _ask_before_losing_work(self, text: str) -> None:
        self.dismiss_cards()
        title = tr("Not everything is saved")
        self.show_card(caution_card(title, text, tr("Quit anyway"), self._quit_anyway, tr("Keep it open")))

    def _quit_anyway(self) -> None:
        self._may_lose_work = True
        self.close()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        move_focus(self.cards[-1] if self.cards else self._page, forwards=forwards)
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if not self.cards and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()
            expect_a_file()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def _handlers(self) -> Handlers:
        always: Handlers = {"quit": self.close, "full_screen": self._toggle_full_screen}
        if self.cards:
            return always
        return {
            **always,
            **{command: partial(self._visit, command) for command in routes.OVER_THE_GAME},
            **{command: partial(self._go_to, command) for command in routes.FROM_HOME},
            **{command: partial(self._start, command) for command in routes.READY_GAMES},
            **{f"new_{game}": partial(self.set_up, game) for game in GAMES},
            "open": self._ask_to_open,
            "home": self.go_home if len(self.screens) > 1 else None,
            "look_up": self._look_up,
            "phones": self.phones.show_card if self.phones and self.phones.screen else None,
            "rules": partial(self._help, self.front.game_name or GameId.SNAKE),
            "keys": partial(self._help, "keys"),
            "about": partial(self._help, "about"),
            **self.front.handlers(),
        }

    def _ask_to_open(self) -> None:
        from lettergames.screens.shell.file_dialogs import ask_to_open

        kinds = tr("Sheets and games ({patterns})", patterns=f"*{SHEET_SUFFIX} *{GAME_SUFFIX} *.pdf")
        ask_to_open(self, self, tr("Open a sheet or a game"), kinds, self.open_file)

    def _start(self, command: str) -> None:
        routes.READY_GAMES[command].load()(self)

    def _visit(self, command: str) -> None:
        kind = routes.OVER_THE_GAME[command].load()
        if not isinstance(self.front, kind):
            self.push(kind(self))

    def _help(self, page: str) -> None:
        from lettergames.screens.shell.help_screen import HelpScreen

        if isinstance(self.front, HelpScreen):
            self.front.turn_to(page)
        else:
            self.push(HelpScreen(self, page))

    def _look_up(self) -> None:
        from lettergames.screens.game.word_cards import free_look_up_card

        self.show_card(free_look_up_card(self, self.front.game_name))

    def _go_to(self, command: str) -> None:
        self._close_screens(1, lambda: self.push(routes.FROM_HOME[command].load()(self)))

    def _toggle_full_screen(self) -> None:
        self.set_full_screen(not self.isFullScreen())

    def _close_screens(self, keep: int, then: Callable[[], object]) -> None:
        """Every way out of a screen but quitting comes here, so each asks before work is lost."""
        close = partial(self._close_and, keep, then)
        if loss := _loss_of(self.screens[keep:]):
            self.show_card(caution_card(tr("Leave this screen?"), loss, tr("Leave"), close, tr("Stay here")))
        else:
            close()

    def _close_and(self, keep: int, then: Callable[[], object]) -> None:
        self._change.finish()
        while len(self.screens) > keep:
            screen = self.screens.pop()
            screen.leave()
            self._closed.append(screen)
        try:
            then()
        except Exception:
            self._uncover()  # a closed screen must not stay in view
            raise

    def _uncover(self) -> None:
        """A screen that is already built is quick to show, so only its painting waits."""
        self._change.hold_painting()
        self._bring_phones_along()
        self._show_front()

    def _show_front(self) -> None:
        is_bare = self.front.fills_window
        self._top_bar.setVisible(not is_bare)
        self._margins.setContentsMargins(QMargins() if is_bare else QMargins(MEDIUM, 12, MEDIUM, 12))
        self.stack.setCurrentWidget(self.front.frame)
        while self._closed:  # only now, or the stack would first show the screen under them
            self.stack.removeWidget(frame := self._closed.pop().frame)
            frame.deleteLater()
        self.setWindowTitle(self.front.title)
        self.front.arrive()
        self._offer_commands()
        if self.cards:
            self.cards[-1].take_focus()

    def _draw_ahead(self) -> None:
        if parts := self.front.scenic_parts():
            from lettergames.render.kept import drawing_ahead  # the home screen does not need it

            self._change.work_through(drawing_ahead(parts))

    def _bring_phones_along(self) -> None:
        screen = next((screen for screen in reversed(self.screens) if screen.allows_phones), None)
        if screen and not self.phones:
            from lettergames.screens.phones.control import PhoneControl

            self.phones = PhoneControl(self)
        if self.phones:
            self.phones.follow(screen)

    def _card_closed(self) -> None:
        self._change.hold_painting()
        opener = next((card.opener for card in self.cards if card.isHidden()), None)
        self.cards = [card for card in self.cards if not card.isHidden()]
        self._offer_commands()
        in_front = self.cards[-1] if self.cards else self._page
        is_there = opener and isValid(opener) and in_front.isAncestorOf(opener)
        if opener and is_there and opener.isVisible() and opener.isEnabled():
            opener.setFocus()
        elif self.cards:
            self.cards[-1].take_focus()
        else:
            self.front.take_focus()

    def _offer_commands(self) -> None:
        for screen in self.screens:
            screen.set_active(screen is self.front and not any(card.stops_clock for card in self.cards))
        self._menus.offer(self._handlers(), self.front.game_name)
        self._top_bar.show_screen(self.front, depth=len(self.screens))


def _loss_of(screens: list[Screen]) -> str:
    return " ".join(filter(None, (screen.would_lose() for screen in screens)))
