"""The part of the WordSnap screen that everyone may read: the scores, the bag, the clock and the turns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.text import turn_rows
from lettergames.core.language import tr
from lettergames.models.wordsnap.tutorial import STEPS
from lettergames.models.wordsnap.view import SnapView
from lettergames.models.wordsnap.wording import bag_text
from lettergames.screens.shell.screen import Handlers
from lettergames.widgets.common.controls import Button, column, label, named, panel, row, scrolled
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.motion.egg_timer import EggTimer


class StatusPanel(QWidget):
    """It gives up its height to the prompt and the rack, and scrolls when there is too little."""

    def __init__(self, controller: SnapController, run: Callable[[str], object]) -> None:
        super().__init__()
        self._controller, state = controller, controller.model.state
        self.scoreboard = Scoreboard(tallest=300, shortest=300)
        self.turns = RowList(tr("Turns"), tr("Words are listed here. Click one to find it on the table."))
        self.goal, self._progress = (
            label(look="heading"),
            named(tr("Progress"), QProgressBar(textVisible=False)),
        )
        self.bag = Button("", partial(run, "unseen"), "flat", "tiles")
        self.bag.setToolTip(tr("Which tiles are left?"))
        self._buttons = {
            "unseen": self.bag,
            "finish": Button(tr("Finish now…"), partial(run, "finish"), "flat", "campaign"),
            "pause": Button(tr("Pause"), partial(run, "pause")),
        }
        self.timer = EggTimer(controller.clock, 44)
        self.clock_row = panel(row(self.timer, None, self._buttons["pause"]), 6)
        scores = panel(column(self.scoreboard, self.goal, self._progress, gap=4), 8)
        turns = panel(column(row(self.bag, None, self._buttons["finish"], gap=0), self.turns, gap=0), 6)
        parts = column(scores, turns, gap=6, grow=turns)
        if state.is_puzzle:  # it has one turn, and no bag to speak of
            turns.hide()
            parts.addStretch(1)
        self.setLayout(column(scrolled(parts), self.clock_row, gap=6))
        self.clock_row.setVisible(controller.has_clock)

    def show_status(self, view: SnapView, handlers: Handlers, shown_turn: int | None) -> None:
        self.scoreboard.show_standings(view.standings, None if view.over else view.to_move)
        self.turns.show_rows(turn_rows(view.turns, self._controller.model.profiles, shown_turn))
        self.bag.say(bag_text(view))
        self.timer.setVisible(bool(self._controller.clock.limit))
        for command, button in self._buttons.items():
            button.setEnabled(handlers[command] is not None)
        if lesson := view.lesson:
            self.scoreboard.hide()
            text = tr(
                "Step {n} of {count}: {title}", n=lesson.number, count=len(STEPS), title=lesson.step.title
            )
            self._show_goal(text, lesson.number - 1 + view.over, len(STEPS))
        else:
            target = self._controller.target
            self._show_goal(target.text, view.standings[0].score, target.points)

    def _show_goal(self, text: str, done: int, whole: int) -> None:
        self.goal.setText(text)
        self._progress.setRange(0, max(whole, 1))
        self._progress.setValue(min(max(done, 0), max(whole, 1)))
        self.goal.setVisible(bool(text))
        self._progress.setVisible(whole > 0)
