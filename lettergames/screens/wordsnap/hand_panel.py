"""The part of the WordSnap screen that belongs to one player: the rack and its buttons."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from lettergames.core.language import tr
from lettergames.models.wordsnap.view import SnapView
from lettergames.screens.shell.screen import Handlers
from lettergames.widgets.common.controls import Button, column, restyle, rigid_row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.game.letter_pad import LetterPad
from lettergames.widgets.wordsnap.tile_rack import TileRack

_COMMANDS = {
    "shuffle": tr("Shuffle"),
    "sort": tr("Sort"),
    "recall": tr("Take back"),
    "exchange": tr("Swap"),
    "pass": tr("Pass"),
}
_GAP = 6


class HandPanel(QWidget):
    """The rack and its buttons, at a fixed height above the bottom of the window."""

    def __init__(
        self, values: Mapping[str, int], run: Callable[[str], object], go: Callable[[], object]
    ) -> None:
        super().__init__()
        self.rack, self.letters = TileRack(values), LetterPad(10, hidden=True)
        self._main = sized(Button("", go, "primary"), least_height=36)
        self._buttons = {name: Button(text, partial(run, name)) for name, text in _COMMANDS.items()}
        shuffle, sort, recall, exchange, pass_turn = self._buttons.values()
        tidy = rigid_row(shuffle, sort, recall, gap=_GAP)
        act = rigid_row(exchange, pass_turn, self._main, gap=_GAP, grow=self._main)
        self.setLayout(column(self.letters, self.rack, tidy, act, gap=_GAP))

    def show_hand(self, view: SnapView, handlers: Handlers) -> None:
        draft = view.draft
        self.rack.show_slots(view.slots, [draft.lifted] if draft and draft.lifted is not None else [])
        self.letters.setVisible(draft is not None and draft.unnamed_wild is not None)
        for command, button in self._buttons.items():
            button.setEnabled(handlers[command] is not None)

    def offer(self, text: str, *, enabled: bool = True, stands_out: bool = True) -> None:
        """What the main button says."""
        self._main.say(text)
        self._main.setEnabled(enabled)
        restyle(self._main, "primary" if stands_out else "")
