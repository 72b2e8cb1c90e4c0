"""The part of the WordSnap screen that everyone may read: the scores, the bag, the clock and the turns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from lettergames.controllers.rows import Row
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.text import turn_rows
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.models.wordsnap.tutorial import STEPS, SnapLesson
from lettergames.models.wordsnap.view import SnapView
from lettergames.models.wordsnap.wording import bag_text
from lettergames.render.appearance import scaled
from lettergames.screens.shell.screen import Handlers
from lettergames.widgets.common.controls import (
    Button,
    boxed,
    column,
    icon_button,
    label,
    named,
    panel,
    rigid_row,
    scrolled,
)
from lettergames.widgets.common.row_list import RowList
from lettergames.widgets.game.scoreboard import Scoreboard
from lettergames.widgets.motion.egg_timer import EggTimer

_TEXT_BELOW, _FIXED_BELOW = (
    300,
    170,
)  # the height of the rest of the column: what grows with the text, and what does not


class StatusPanel(QWidget):
    """The scores, the bag and the turns. It shrinks and scrolls to make room for the rack."""

    def __init__(self, controller: SnapController, run: Callable[[str], object]) -> None:
        super().__init__()
        self._controller, model = controller, controller.model
        self.scoreboard = Scoreboard(tallest=330, shortest=330)
        self.turns = RowList(tr("Turns"), tr("Words are listed here. Click one to find it on the table."))
        self.heading, self.goal = label(look="title"), label(look="prompt")
        self._progress = named(tr("Progress"), QProgressBar(textVisible=False))
        self.bag, self.timer = (
            Button("", partial(run, "unseen"), "flat", "bag"),
            EggTimer(controller.clock, 42),
        )
        self.bag.setToolTip(tr("Which tiles are left?"))
        self._buttons = {
            "pause": icon_button("pause", tr("Stop the clock"), partial(run, "pause")),
            "unseen": self.bag,
            "finish": Button(tr("Finish now…"), partial(run, "finish"), "flat"),
        }
        tools = boxed(rigid_row(self.bag, None, self._buttons["finish"], gap=0))
        self.clock = panel(rigid_row(self.timer, self._buttons["pause"], gap=0), 6)  # for the screen to place
        self._top_column, self._strip_column = (
            column(self.heading, self.scoreboard, self.goal, self._progress, gap=6),
            column(),
        )
        top = self._top = panel(self._top_column, 10)
        self._strip_column.setContentsMargins(4, 3, 0, 3)
        self.strip = boxed(self._strip_column)  # for the screen to place above the table
        self.strip.hide()
        self.has_strip = False
        turns = panel(column(self.turns), 6)
        parts = column(top, turns, gap=6, grow=turns)
        page = scrolled(parts)
        page.setMinimumHeight(1)
        self.setLayout(column(page, tools, gap=2))
        for part in (self.scoreboard, tools):  # a puzzle has one turn, and no bag
            part.setVisible(not model.state.is_puzzle)
        self.heading.setVisible(model.state.is_puzzle)
        if model.state.is_puzzle and not model.lessons:
            self.heading.setText(tr("Today’s puzzle") if model.options.mode == Mode.DAILY else tr("A puzzle"))
            turns.hide()
            parts.addStretch(1)

    def suit(self, window_height: int) -> None:
        """If the rack and a score's sum could push the scores out of view, they go to the strip."""
        state = self._controller.model.state
        rows = len(state.players) * (scaled(21) + 31)  # about the height of each, in the column
        in_strip = not state.is_puzzle and window_height < scaled(_TEXT_BELOW) + _FIXED_BELOW + rows
        if in_strip != self.has_strip:
            self.has_strip = in_strip
            if in_strip:
                self._strip_column.addWidget(self.scoreboard)
            else:
                self._top_column.insertWidget(1, self.scoreboard)
            self.scoreboard.set_tight(in_strip, across=in_strip)
            self._show_top()

    def _show_top(self) -> None:
        self._top.setVisible(not self.has_strip or bool(self.goal.text()))

    def show_status(self, view: SnapView, handlers: Handlers, shown_turn: int | None) -> None:
        controller = self._controller
        # The next player is not called up while the last one's rack is still on the screen.
        looking = controller.seeing_new_tiles
        marked = view.to_move if looking is None else looking
        self.scoreboard.show_standings(view.standings, None if view.over else marked)
        self.bag.say(bag_text(view))
        self.clock.setVisible(bool(controller.clock.limit) and (looking is None or controller.clock.running))
        for command, button in self._buttons.items():
            button.setEnabled(handlers[command] is not None)
        if view.lesson:
            self._show_lesson(view.lesson, done=view.over)
        else:
            self.turns.show_rows(turn_rows(view.turns, controller.model.profiles, shown_turn))
            self.goal.setText(controller.target.text)
            points = 0 if view.is_puzzle else controller.target.points
            self._progress.setRange(0, max(points, 1))
            self._progress.setValue(min(max(view.standings[0].score, 0), max(points, 1)))
            self._progress.setVisible(points > 0)
        self.goal.setVisible(bool(self.goal.text()))
        self._show_top()

    def _show_lesson(self, lesson: SnapLesson, *, done: bool) -> None:
        self.heading.setText(tr("Step {n} of {count}", n=lesson.number, count=len(STEPS)))
        self.goal.setText(lesson.step.idea)
        self._progress.hide()
        self.turns.setAccessibleName(tr("Steps"))
        self.turns.show_rows(
            [
                Row(
                    step.title,
                    value=tr("done") * (number < lesson.number + done),
                    current=number == lesson.number,
                )
                for number, step in enumerate(STEPS, 1)
            ]
        )
