"""The settings: appearance, the family setting, house words, banned words and your own lists."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QListWidget, QWidget

from lettergames.controllers.files import attempt
from lettergames.controllers.word_lists import add_house_words, list_sizes, remove_lists
from lettergames.core.language import tr
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.wording import listed
from lettergames.render.theme import MEDIUM
from lettergames.screens.lists.word_import import WordImportCard
from lettergames.screens.settings.appearance_panel import AppearancePanel
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.card import question_card
from lettergames.widgets.common.controls import (
    Button,
    centred_page,
    choice,
    column,
    explained,
    form,
    label,
    panel,
    row,
)
from lettergames.widgets.common.sizes import sized

_DIALECT_NAMES = {
    "": tr("Same as my computer"),
    "british": tr("British (colour)"),
    "american": tr("American (color)"),
}


class _Collection(QWidget):
    """A list with buttons that act on what is selected in it."""

    def __init__(
        self, name: str, about: str, adder: QLayout, actions: dict[str, Callable[[list[str]], object]]
    ) -> None:
        super().__init__()
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setAccessibleName(name)
        self._buttons = [Button(text, partial(self._act, action)) for text, action in actions.items()]
        self.list.itemSelectionChanged.connect(self._enable)
        parts = label(name, "heading"), label(about, "quiet"), adder, self.list, row(*self._buttons, None)
        self.setLayout(column(panel(column(*parts))))
        sized(self, least_width=250)

    def show_items(self, items: Iterable[str]) -> None:
        self.list.clear()
        self.list.addItems(list(items))
        self._enable()

    def _enable(self) -> None:
        for button in self._buttons:
            button.setEnabled(bool(self.list.selectedItems()))

    def _act(self, action: Callable[[list[str]], object]) -> None:
        action([item.text() for item in self.list.selectedItems()])


class SettingsScreen(Screen):
    """All the settings on one page."""

    title = tr("Settings")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        preferences = shell.preferences
        self._family = QCheckBox(tr("Family setting: no rude or hurtful words"))
        self._family.setChecked(preferences.settings.family)
        self._family.toggled.connect(self._set_family)
        self._warn = QCheckBox(tr("Letter Snake: warn me if my snake might get stuck"))
        self._warn.setChecked(preferences.settings.warn)
        self._warn.toggled.connect(self._set_warn)
        self._dialect = sized(
            choice(tr("Spelling"), _DIALECT_NAMES, preferences.settings.dialect), least_width=210
        )
        self._dialect.currentIndexChanged.connect(self._set_dialect)
        self.house = _Collection(
            tr("House words"),
            tr("Your family’s words count in every game."),
            self._adder(tr("Add a house word"), tr("Add"), self._allow),
            {tr("Remove"): preferences.forget, tr("Ban"): preferences.ban},
        )
        self.banned = _Collection(
            tr("Banned words"),
            tr("Nobody may play these, not even the computer."),
            self._adder(tr("Ban a word"), tr("Add"), preferences.ban),
            {tr("Remove"): preferences.forget},
        )
        self.lists = _Collection(
            tr("Your own lists"),
            tr("Play with a list in place of the dictionary."),
            row(Button(tr("Import a list…"), self._import)),
            {tr("Remove"): self._ask_to_remove_lists},
        )
        about_spelling = label(
            tr("The computer and the hints spell this way. You may play either spelling."), "quiet"
        )
        family = panel(
            column(
                label(tr("Words and hints"), "heading"),
                explained(
                    self._family,
                    tr("A word that also has a harmless meaning still counts. The computer never plays one."),
                ),
                explained(
                    self._warn,
                    tr("You are asked first when a move would leave few words for your next roll."),
                ),
                row(form(self._dialect), about_spelling, gap=MEDIUM, grow=about_spelling),
            )
        )
        collections = row(self.house, self.banned, self.lists, gap=MEDIUM)
        for index in range(3):
            collections.setStretch(index, 1)
        looks = AppearancePanel(preferences)
        self.setLayout(centred_page(column(looks, family, collections, gap=MEDIUM, grow=collections), 1180))
        self.setFocusProxy(looks)
        preferences.changed.connect(self._refresh)
        self._refresh()

    def _adder(self, name: str, caption: str, action: Callable[[list[str]], object]) -> QLayout:
        entry = QLineEdit(placeholderText=name)
        entry.setAccessibleName(name)
        button = Button(caption, partial(self._add, entry, action))
        entry.returnPressed.connect(button.click)
        return row(entry, button)

    def _add(self, entry: QLineEdit, action: Callable[[list[str]], object]) -> None:
        words = [fold(part.strip()) for part in entry.text().split(",") if part.strip()]
        if odd := [word for word in words if len(word) < 2 or not is_spelled(word)]:
            self.shell.complain(
                tr("{odd} cannot be a word. Use two or more letters, from A to Z.", odd=listed(odd))
            )
        else:
            action(words)
            entry.clear()

    def _allow(self, words: list[str]) -> None:
        if not add_house_words(self.shell.preferences, words):
            self.shell.complain(tr("The family setting does not allow that word."))

    def _refresh(self, _imported: str = "") -> None:
        settings = self.shell.preferences.settings
        self.house.show_items(sorted(settings.house_words))
        self.banned.show_items(sorted(settings.banned))
        self.lists.show_items(list_sizes())

    def _set_family(self, on: bool) -> None:
        self.shell.preferences.update(family=on)

    def _set_dialect(self) -> None:
        self.shell.preferences.update(dialect=self._dialect.currentData())

    def _set_warn(self, on: bool) -> None:
        self.shell.preferences.update(warn=on)

    def _import(self) -> None:
        self.shell.show_card(WordImportCard(self.shell, self._refresh))

    def _ask_to_remove_lists(self, names: list[str]) -> None:
        text = tr("Your file stays where it is. Unfinished games go on with the standard dictionary.")
        self.shell.show_card(
            question_card(
                tr("Remove {names}?", names=listed(names)),
                text,
                tr("Remove"),
                partial(self._remove_lists, names),
            )
        )

    def _remove_lists(self, names: list[str]) -> None:
        attempt(partial(remove_lists, names), self.shell.complain)
        self._refresh()
