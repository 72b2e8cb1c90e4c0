"""The bar above every screen: the way back, the title, undo and the rules."""

from functools import partial

from PySide6.QtWidgets import QFrame

from lettergames.core.language import tr
from lettergames.registry import Lazy
from lettergames.render.appearance import is_text_large
from lettergames.render.theme import MEDIUM
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import Button, OneLine, restyle, row
from lettergames.widgets.common.picture import Artwork
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.sound_controls import SoundButton


class TopBar(QFrame):
    """The front screen's title, between the buttons that every screen shares."""

    def __init__(self, shell: Shell, *, compact: bool = False) -> None:
        """A `compact` bar fits a side column: it has no title, and some buttons show only their pictures."""
        super().__init__()
        self._shell, self._compact = shell, compact
        self._back = Button(tr("Home"), shell.back, "bar", "back")
        self._title = OneLine("title")
        self._steps = {
            name: Button(text, partial(shell.run, name), "bar", name)
            for name, text in (("hint", tr("Hint")), ("undo", tr("Undo")), ("redo", tr("Redo")))
        }
        rules = Button(tr("Rules"), partial(shell.run, "rules"), "bar", "help")
        self._wordmark = sized(
            Artwork(Lazy("render.covers:paint_wordmark").load, "Letter Games", 40), height=40
        )
        sound = SoundButton(shell.preferences, "bar")
        self._phones = Button("", partial(shell.run, "phones"), "bar", "phones")
        self._phones.hide()
        layout = row(
            self._back, self._title, self._wordmark, *self._steps.values(), self._phones, sound, rules
        )
        layout.setStretchFactor(self._title, 1)
        layout.setStretchFactor(self._wordmark, 1)
        layout.setContentsMargins(MEDIUM, 0, MEDIUM, 0)
        self.setLayout(layout)
        self.setObjectName("top_bar")
        self.setMinimumHeight(46)
        undo_and_redo = [self._steps["undo"], self._steps["redo"]]
        self._shortened = [*self._steps.values(), rules] if compact else undo_and_redo
        if compact:
            layout.setProperty("rigid", True)
            layout.setContentsMargins(4, 0, 4, 0)
            layout.setSpacing(0)
        self.restyled()

    def restyled(self) -> None:
        """With large text, buttons give up their words to leave room for the title."""
        for number, button in enumerate(self._shortened):
            has_room = number < 2 and not is_text_large()
            button.setText(button.accessibleName() if has_room else "")
            button.setToolTip("" if has_room else button.accessibleName())
            button.restyled()  # an icon is wider before text

    def show_screen(self, screen: Screen, depth: int) -> None:
        self._title.setText("" if self._compact else screen.title)
        self._back.say(tr("Home") if depth == 2 else tr("Back"))
        self._back.setVisible(depth > 1)
        self._title.setVisible(depth > 1)
        self._wordmark.setVisible(depth == 1)
        self._show_phones()
        handlers = screen.handlers()
        for name, button in self._steps.items():
            is_spare = self._compact and name == "redo" and not handlers.get(name)
            button.setVisible(name in handlers and not is_spare)
            button.setEnabled(handlers.get(name) is not None)

    def _show_phones(self) -> None:
        """While the app is listening for phones, this button is lit and says so."""
        phones, button = self._shell.phones, self._phones
        button.setVisible(bool(phones and phones.screen))
        if phones and (name := phones.status) != button.accessibleName():
            button.say(name)
            button.setToolTip(name)
            if self._compact:
                button.setText(phones.short_status)
            restyle(button, "lit" if phones.host.is_on else "bar")
            button.restyled()
