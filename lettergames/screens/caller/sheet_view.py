"""The sheet and its words as the room sees them, and the teacher's moves on them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from lettergames.controllers.caller.caller_controller import CallerController
from lettergames.controllers.caller.demonstration import Demonstration
from lettergames.core.game import Refusal
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.wording import shortened
from lettergames.models.snake.objective_text import objective_title
from lettergames.screens.caller.cards import WordCard
from lettergames.screens.shell.screen import Screen
from lettergames.widgets.caller.word_board import WordBoard
from lettergames.widgets.common.controls import label, restyle
from lettergames.widgets.common.gesture import ARROW_STEPS
from lettergames.widgets.common.speech import announce
from lettergames.widgets.snake.sheet_grid import SheetGrid


class SheetView(QObject):
    """Makes and updates the caller's sheet and word list. The screen arranges them."""

    def __init__(self, screen: Screen, caller: CallerController, sheet: Sheet) -> None:
        super().__init__(screen)
        self._screen, self._caller = screen, caller
        self._cursor: Square | None = None
        self.grid, self.words, self.prompt = SheetGrid(sheet), WordBoard(sheet), label(look="quiet")
        self.goals = label(shortened(" · ".join(map(objective_title, sheet.objectives)), 200), "heading")
        self.grid.picked.connect(self._pick)
        self.words.picked.connect(self._pick_word)
        caller.changed.connect(self.refresh)

    @property
    def _demonstration(self) -> Demonstration:
        assert self._caller.demonstration
        return self._caller.demonstration

    def refresh(self, fault: str = "") -> None:
        shown = self._demonstration
        self.grid.show_play(shown.player, replace(shown.marks, cursor=self._cursor))
        self.words.show_play(shown.player, shown.shown_word)
        self.prompt.setText(fault or shown.prompt)
        restyle(self.prompt, "fault" if fault else "quiet")

    def takes_key(self, event: QKeyEvent) -> bool:
        """The arrows move a cursor, and Enter then picks its square."""
        if heading := ARROW_STEPS.get(Qt.Key(event.key())):
            player = self._demonstration.player
            moved = (
                self._cursor.moved(heading) if self._cursor else player.at if player.started else Square(0, 0)
            )
            self._cursor = moved if self.grid.sheet.contains(moved) else self._cursor
            self.grid.setFocus()
            self.refresh()
        elif self._cursor and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self._cursor)
        else:
            return False
        return True

    def _pick(self, square: Square) -> None:
        def pick() -> None:
            if pattern := self._demonstration.pick(square):
                self._screen.shell.show_card(WordCard(pattern, partial(self._ink, square)))

        self._cursor = None
        self._try(pick)

    def _pick_word(self, word: str) -> None:
        self._try(partial(self._demonstration.pick_word, word))

    def _ink(self, end: Square, word: str) -> None:
        shell = self._screen.shell
        judge = self._caller.judge_with(shell.judge_for(shell.preferences.settings.agreement))
        judge.check_allowed([word])
        self._demonstration.ink(word, end, judge)
        self.refresh()

    def _try(self, move: Callable[[], object]) -> None:
        try:
            move()
            self.refresh()
        except Refusal as refusal:
            self.refresh(str(refusal))
        announce(self.grid, self.prompt.text())
