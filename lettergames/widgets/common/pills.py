"""A few choices that are all in view, of which one is on."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal

from lettergames.widgets.common.arrow_group import ArrowGroup
from lettergames.widgets.common.controls import Button


class Pills(ArrowGroup):
    """A button for each option. `chosen` is the key of the one that is on."""

    changed = Signal()

    def __init__(
        self, name: str, options: Mapping[Any, str], chosen: object = None, *, justified: bool = False
    ) -> None:
        super().__init__(gap=6, justified=justified)
        self.setAccessibleName(name)
        self.buttons = {key: Button(text, partial(self.choose, key)) for key, text in options.items()}
        for button in self.buttons.values():
            button.setCheckable(True)
        self.fill(self.buttons.values())
        self.chosen: Any = None
        self.choose(chosen if chosen in options else next(iter(options)))

    def choose(self, key: object) -> None:
        self.chosen = key
        for each, button in self.buttons.items():
            button.setChecked(each == key)
        self.changed.emit()
