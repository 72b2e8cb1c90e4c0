"""Importing a word list, after a look at what was read."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from lettergames.controllers.lists.list_controller import ListController, ListKind
from lettergames.controllers.lists.list_tasks import import_words
from lettergames.core.language import tr
from lettergames.screens.lists.list_editor import ListEditor
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import form, named
from lettergames.widgets.common.sizes import sized


class WordImportCard(Card):
    """Previews and imports a word list. `done` is given the name under which it was stored."""

    def __init__(self, shell: Shell, done: Callable[[str], object]) -> None:
        super().__init__(tr("Your own word list"), width=1040)
        self._shell, self._done = shell, done
        self.words = ListController(self, ListKind.WORDS)
        self.editor = sized(ListEditor(shell, self.words), least_height=420)
        self._name = named(tr("Name of the list"), QLineEdit(maxLength=60))
        self.add(self.editor)
        self.add(form(self._name))
        self.answer(tr("Cancel"))
        self._keep = self.add_button(tr("Keep this list"), self._import, primary=True)
        self.words.changed.connect(self._refresh)
        self.closed.connect(self.words.close)
        self._refresh()

    def take_focus(self) -> None:
        self.editor.take_focus()

    def _refresh(self) -> None:
        self._name.setPlaceholderText(self.words.file.stem if self.words.file else tr("My words"))
        self._keep.setEnabled(bool(self.words.count) and not self.words.is_busy)

    def _import(self) -> None:
        """This card stays under the progress, so that a failure or Cancel loses no correction."""
        name = " ".join(self._name.text().split()) or self._name.placeholderText()
        card = ProgressCard(self._shell, tr("Keeping “{name}”", name=name), self._kept)
        card.start(import_words, self.words.source, self.words.changes, name)

    def _kept(self, name: str) -> None:
        self.dismiss()
        self._done(name)
