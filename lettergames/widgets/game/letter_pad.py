"""Letters to click, for playing without a keyboard."""

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from lettergames.core.language import tr
from lettergames.widgets.common.controls import Button, icon_button


class LetterPad(QWidget):
    """A key for each letter, and one to erase."""

    typed = Signal(str)
    erased = Signal()

    def __init__(self, columns: int, *, hidden: bool = False) -> None:
        """One that starts `hidden` makes its keys when it is first shown, so that its screen opens sooner."""
        super().__init__()
        self._columns = columns
        if hidden:
            self.hide()
        else:
            self._make_keys()

    def setVisible(self, visible: bool) -> None:
        if visible and not self.layout():
            self._make_keys()
        super().setVisible(visible)

    def _make_keys(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        keys = [Button(letter, partial(self.typed.emit, letter), "key") for letter in ascii_uppercase]
        keys.append(icon_button("erase", tr("Erase"), self.erased.emit, "key"))
        for index, key in enumerate(keys):
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            grid.addWidget(key, *divmod(index, self._columns), 1, 2 if key is keys[-1] else 1)
