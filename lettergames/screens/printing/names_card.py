"""Asking for the names of a class."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QPlainTextEdit

from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.storage.lists.typed_lists import parse_names
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import label, named, restyle


class NamesCard(Card):
    def __init__(self, names: Sequence[str], done: Callable[[list[str]], object]) -> None:
        box = named(tr("Names"), QPlainTextEdit("\n".join(names), tabChangesFocus=True))
        tally = label()
        about = tr("Type or paste them, one a line. Each pupil gets a sheet with their name on it.")
        super().__init__(tr("Pupils’ names"), about, box, tally)
        self._box, self._tally = box, tally
        self.first_focus = box
        box.selectAll()
        self.answer(tr("Cancel"))
        self._use = self.answer(
            tr("Use these names"), lambda: done(parse_names(box.toPlainText())), primary=True
        )
        box.textChanged.connect(self._count)
        self._count()

    def _count(self) -> None:
        try:
            text, is_usable = counted(len(parse_names(self._box.toPlainText())), "name", "names"), True
        except ValueError as error:
            text, is_usable = f"{str(error).capitalize()}.", False
        self._tally.setText(text)
        restyle(self._tally, "quiet" if is_usable else "fault")
        self._use.setEnabled(is_usable)
