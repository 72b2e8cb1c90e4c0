"""What lies beside a Letter Snake sheet: the goals, the list, the other players and the words so far."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QFrame, QWidget

from lettergames.controllers.snake import text
from lettergames.controllers.snake.controller import SnakeController
from lettergames.controllers.snake.ending import target_text
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Objective
from lettergames.models.snake.input import Phase
from lettergames.models.snake.view import SnakeView
from lettergames.widgets.common.controls import boxed, column, label, panel, show_text
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.snake.chips import ChipList
from lettergames.widgets.snake.die_key import DieKey
from lettergames.widgets.snake.goal_cards import GoalCards
from lettergames.widgets.snake.other_sheets import MOST_SHEETS, OtherSheet, OtherSheets


class SidePanels:
    """The panels beside the sheet. `goal_chips` is a compact form of `goals`; only one is shown."""

    def __init__(self, controller: SnakeController) -> None:
        self._controller, state = controller, controller.model.state
        sheet, reader = state.sheet, state.sheet.young_readers
        self.goals, self.goal_chips = GoalCards(), ChipList(tr("Goals"), lines=(2, 2))
        self.listed = ChipList(tr("The list"), lines=(5, 12), reader=reader)
        self.words = ChipList(tr("Your words"), lines=(1, 12), reader=reader)
        self.scoreboard, self.others = (
            Scoreboard(sheet.objectives, tallest=400, shortest=150),
            OtherSheets(sheet),
        )
        self._lists_shown: object = None
        self._target = label(look="quiet")
        self._key = DieKey(sheet.house_rules.leap_on)
        self.list_panel = _titled(tr("The list"), self.listed)
        self._players = panel(column(self.scoreboard, self.others, gap=4, grow=self.others), 8)
        self._words_panel = _titled(tr("Your words"), self.words)
        self._layout = column(
            self.goals, self._target, self._players, self._words_panel, self._key, gap=6, grow=self._key
        )
        self.rest = boxed(self._layout)
        self.has_rivals = len(state.players) > 1
        self._players.setVisible(self.has_rivals)

    def set_narrow(self, narrow: bool) -> None:
        self.scoreboard.set_tight(narrow)
        self._key.set_blank(narrow)

    def put_list_back(self) -> None:
        self._layout.insertWidget(2, self.list_panel)

    def refresh(self, view: SnakeView) -> None:
        seat = self._controller.seat
        rows = text.objective_rows(view, seat)
        self.goals.show_rows(rows)
        self.goal_chips.show_rows(rows)
        if seat != self.scoreboard.marked:  # two players can have the same counts, but different compasses
            self.goals.viewport().update()
            self.goal_chips.viewport().update()
        show_text(self._target, target_text(self._controller.model))
        if (
            lists := (view.player.words, view.leap_words)
        ) != self._lists_shown:  # long ones would slow typing
            self._lists_shown = lists
            self.listed.show_rows(text.listed_rows(view))
            self.words.show_rows(text.word_rows(view))
        self.list_panel.setVisible(bool(self.listed.rows))
        self.scoreboard.show_standings(view.standings, seat)
        self.others.show_sheets(_other_sheets(view, seat))
        self.others.setVisible(bool(self.others.sheets))
        self._layout.setStretchFactor(self._players, 100 * bool(self.others.sheets))
        self._key.show_face(view.face if view.phase in (Phase.STEP, Phase.WORD) else 0)
        self._words_panel.setVisible(bool(self.words.rows))

    def counter_of(self, objective: Objective) -> tuple[QWidget, QPointF]:
        """Where the objective's picture is on show."""
        shown = self.goals if self.goals.isVisible() else self.goal_chips
        number = [row.key for row in shown.rows].index(objective)
        box = shown.visualRect(shown.model().index(number, 0))
        return shown, QPointF(box.left() + 30, min(box.center().y(), shown.height()))


def _titled(title: str, body: QWidget) -> QFrame:
    return panel(column(label(title, "caption", wrap=False), body, gap=2), 10)


def _other_sheets(view: SnakeView, seat: int) -> list[OtherSheet]:
    """The seats that follow this one, in seating order."""
    nearest = sorted(set(view.open_sheets) - {seat}, key=lambda other: (other < seat, other))[:MOST_SHEETS]
    sheets = []
    for other in sorted(nearest):
        player, profile = view.open_sheets[other], view.standings[other].profile
        caption = player.name
        if player.words:
            caption = f"{player.name}: {view.sheet.shown_word(player.words[-1].text)}"
        sheets.append(OtherSheet(other, profile, player, caption))
    return sheets
