"""The one line that says what to do next, or what is wrong."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame

from lettergames.render.appearance import scaled
from lettergames.render.theme import MEDIUM, SMALL
from lettergames.widgets.common.controls import Button, label, restyle, row
from lettergames.widgets.common.speech import announce


class PromptBar(QFrame):
    """A line of text, with an optional button such as "Allow this word"."""

    offer_taken = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.line = label(look="prompt")
        self.offer = Button("", self.offer_taken.emit)
        layout = self._layout = row(self.line, self.offer, gap=MEDIUM, grow=self.line)
        layout.setContentsMargins(MEDIUM, 2, MEDIUM // 2, 2)
        self.setLayout(layout)
        self.restyled()

    def stack_offer(self) -> None:
        """Put the button below the text, as suits a narrow column."""
        self._layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self._layout.setSpacing(SMALL)
        self._layout.setContentsMargins(12, SMALL, 12, SMALL)
        self.restyled()

    def restyled(self) -> None:
        is_stacked = self._layout.direction() == QBoxLayout.Direction.TopToBottom
        # Two lines, so that the board seldom has to move.
        self.setMinimumHeight(scaled(48 if is_stacked else 42) + 18)

    def say(self, text: str, *, fault: bool = False, offer: str = "", news: str = "") -> None:
        """`news` is what has just happened. The board shows it, so it is only spoken."""
        if news or text != self.line.text():
            announce(self, f"{news} {text}".strip(), urgent=fault)
        self.line.setText(text)
        restyle(self.line, "prompt" if len(text) < 150 else "")
        restyle(self, "fault" if fault else "panel")
        self.offer.say(offer)
        self.offer.setVisible(bool(offer))
