"""Where the Letter Snake screen's parts go: in two columns beside the sheet, or fewer with large text."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from lettergames.render.appearance import scaled
from lettergames.screens.snake.side_panels import SidePanels
from lettergames.screens.snake.turn_panel import TurnControls
from lettergames.widgets.common.controls import boxed, column, panel, rigid_row, scrolled
from lettergames.widgets.common.sizes import rescale, side_width, sized
from lettergames.widgets.game.prompt_bar import PromptBar
from lettergames.widgets.snake.mascot import Mascot

_LEFT, _RIVALS, _RIGHT, _ENDING, _GAP = 272, 200, 300, 350, 10
_LEAST_SHARE, _LEAST_BESIDE_RIVALS = 0.46, 0.36  # of the width, for the sheet
_LEAST_HEIGHT = 590  # of a window that has room for all of the right column


class GameLayout(QWidget):
    """Arranges the game screen. When it is cramped, all but the die, goals, word and hearts scrolls.

    The rivals then keep a narrow column of their own, if the sheet can spare the width.
    """

    def __init__(
        self,
        parent: QWidget,
        sheet: QWidget,
        turn: TurnControls,
        side: SidePanels,
        prompt: PromptBar,
        ending: QWidget,
    ) -> None:
        super().__init__(parent)
        self._turn, self._side, self._prompt, self._ending = turn, side, prompt, ending
        self.mascot, self._is_cramped, self._has_left = Mascot(), False, True
        self._sheet = sheet
        self._left_column, self._overflow_column = column(side.rest), column()
        self._left, self._overflow = (
            sized(scrolled(self._left_column), side=_LEFT),
            scrolled(self._overflow_column),
        )
        self._overflow.setMinimumHeight(40)
        self._controls = column(
            turn.faces, turn.slots, turn.pad, turn.main, turn.heart_row, turn.way_out, gap=6
        )
        self._right_column = column(
            turn.banner,
            side.goal_chips,
            prompt,
            self.mascot,
            panel(self._controls, 10),
            self._overflow,
            gap=6,
        )
        for grows in (self.mascot, self._overflow):
            self._right_column.setStretchFactor(grows, 1)
        self._right = sized(boxed(self._right_column), side=_RIGHT)
        self._beside = rigid_row(self._left, sheet, grow=sheet, gap=_GAP)
        self._middle = column(self._beside, grow=self._beside, gap=6)
        sized(ending, side=_ENDING)
        self.setLayout(rigid_row(self._middle, self._right, ending, gap=_GAP, grow=self._middle))
        prompt.stack_offer()
        side.put_list_back()
        self._show_parts()

    def show_ending(self, shown: bool) -> None:
        """The ending takes the place of the right column."""
        if shown != self._right.isHidden():
            self._right.setVisible(not shown)
            self._prompt.setVisible(not shown)
            if self.testAttribute(Qt.WidgetAttribute.WA_Resized):  # or its first size will arrange it
                self._arrange()

    def show_room(self, room: QWidget, shown: bool) -> None:
        """With every player on a phone, the room takes the place of the sheet and the left column."""
        if shown != self._sheet.isHidden():
            self._beside.insertWidget(0, room, 1)
            room.setVisible(shown)
            self._sheet.setHidden(shown)
            self._show_parts()

    def minimumSizeHint(self) -> QSize:
        return QSize(2 * self._right.maximumWidth(), super().minimumSizeHint().height())

    def restyled(self) -> None:
        for part in (self._left, self._right, self._ending):
            rescale(part)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        right = (self._ending if self._right.isHidden() else self._right).maximumWidth()
        spare, width = self.width() - right - 2 * _GAP, self.width()
        is_low = self.window().height() < scaled(_LEAST_HEIGHT)
        is_cramped = is_low or spare - side_width(_LEFT) < width * _LEAST_SHARE
        fits_rivals = self._side.has_rivals and spare - side_width(_RIVALS) >= width * _LEAST_BESIDE_RIVALS
        if (wanted := (is_cramped, not is_cramped or fits_rivals)) == (self._is_cramped, self._has_left):
            return
        self._is_cramped, self._has_left = wanted
        turn, side = self._turn, self._side
        if self._is_cramped:
            self._middle.addWidget(self._prompt)
            for part in (side.list_panel, turn.way_out, turn.pad):
                self._overflow_column.addWidget(part)
        else:
            self._right_column.insertWidget(2, self._prompt)
            self._controls.insertWidget(2, turn.pad)
            self._controls.addWidget(turn.way_out)
            side.put_list_back()
        (self._left_column if self._has_left else self._overflow_column).addWidget(side.rest)
        sized(self._left, side=_RIVALS if is_cramped else _LEFT)
        side.set_narrow(is_cramped)
        self._show_parts()

    def _show_parts(self) -> None:
        self._left.setHidden(not self._has_left or self._sheet.isHidden())
        part: QWidget
        for part in (self.mascot, self._side.goals):
            part.setHidden(self._is_cramped or self._sheet.isHidden())
        for part in (self._overflow, self._side.goal_chips):
            part.setHidden(not self._is_cramped)
