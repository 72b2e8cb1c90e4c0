"""Agreeing on the words before a game."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from lettergames.controllers.word_lists import list_sizes
from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.core.word_judge import DICTIONARIES, Agreement
from lettergames.core.wording import counted
from lettergames.screens.lists.word_import import WordImportCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.controls import Button, column, label, row

_ABOUT = {
    "everyday": tr("Only words that most people know."),
    "standard": tr("The words of a good home dictionary."),
    "extended": tr("Rare and old words too."),
}


class WordChoice(QWidget):
    """The controls that choose a game's dictionary or word list."""

    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._choices: list[tuple[Agreement, str]] = []
        self._source, self._about = QComboBox(), label(look="quiet")
        self._source.setAccessibleName(tr("Dictionary"))
        self._source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._names = QCheckBox(tr("Proper names count"))
        own = Button(tr("Use your own list…"), self._import, "flat", "plus")
        self.setLayout(column(self._source, self._about, self._names, row(own, None)))
        self._source.currentIndexChanged.connect(self._describe)
        self._source.activated.connect(self.changed)
        self._names.clicked.connect(self.changed)
        self._show(shell.preferences.settings.agreement)

    @property
    def agreement(self) -> Agreement:
        source = self._choices[self._source.currentIndex()][0]
        return Agreement(source.dictionary, self._names.isChecked(), source.word_list)

    def reload(self) -> None:
        self._show(self.agreement)

    def _show(self, agreement: Agreement) -> None:
        self._choices = [(Agreement(name), _ABOUT[name]) for name in DICTIONARIES]
        self._choices += [
            (
                Agreement(word_list=name),
                tr("Your list of {words}.", words=counted(size, "word", "words")),
            )
            for name, size in list_sizes().items()
        ]
        sources = [source for source, _ in self._choices]
        self._source.clear()
        self._source.addItems(
            [
                source.word_list or tr("{term} dictionary", term=term(source.dictionary).capitalize())
                for source in sources
            ]
        )
        wanted = Agreement(agreement.dictionary, word_list=agreement.word_list)
        self._source.setCurrentIndex(sources.index(wanted if wanted in sources else Agreement()))
        self._names.setChecked(agreement.proper_names)

    def _describe(self, index: int) -> None:
        self._about.setText(self._choices[index][1] if index >= 0 else "")

    def _import(self) -> None:
        self._shell.show_card(WordImportCard(self._shell, self._imported))

    def _imported(self, name: str) -> None:
        self._show(Agreement(proper_names=self._names.isChecked(), word_list=name))
        self.changed.emit()
