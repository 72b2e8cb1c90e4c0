"""Asking for pupils' names: for one print, for a new class, or to add to a class."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox, QLineEdit

from lettergames.controllers.classes.classes import Classes
from lettergames.controllers.lists.list_controller import ListController, ListKind
from lettergames.core.language import tr
from lettergames.screens.lists.list_editor import ListEditor
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Part, choice, form, named
from lettergames.widgets.common.sizes import sized

LONGEST_CLASS_NAME = 40


class NamesCard(Card):
    """Shows what was read from a list of names. Only the names leave it."""

    def __init__(
        self, shell: Shell, title: str, yes: str, done: Callable[[list[str]], object], above: Part = None
    ) -> None:
        super().__init__(title, *[above] if above else [], width=1040)
        self.names = ListController(self, ListKind.NAMES)
        self.editor = sized(ListEditor(shell, self.names), least_height=420)
        first = QCheckBox(tr("First names only"))
        first.setToolTip(tr("With an initial where two are the same"))
        first.toggled.connect(self.names.use_first_names)
        self.add(self.editor)
        self._buttons.insertWidget(0, first)
        self.answer(tr("Cancel"))
        self._yes = self.answer(yes, lambda: done(self.names.texts), primary=True)
        self.may_be_empty = False
        self.names.changed.connect(self.refresh)
        self.closed.connect(self.names.close)
        self.refresh()

    def take_focus(self) -> None:
        self.editor.take_focus()

    def refresh(self) -> None:
        is_ready = self.names.count or (self.may_be_empty and not self.names.source.content)
        self._yes.setEnabled(bool(is_ready) and not self.names.is_busy)


def names_for_one_print(shell: Shell, names: Sequence[str], done: Callable[[list[str]], object]) -> NamesCard:
    """The names of a class or a group can be taken. Changing them here leaves the class as it is."""
    offers: dict[str, str] = {}
    for each in Classes.of(shell.preferences, shell.notify).named:
        offers[each.name] = "\n".join(pupil.name for pupil in each.pupils)
        for index in range(len(each.groups)) if len(each.groups) > 1 else ():
            offers[f"{each.name}: {each.group_name(index)}"] = "\n".join(p.name for p in each.members(index))
    box = choice(tr("From a class"), {"": tr("Choose…"), **{name: name for name in offers}})
    card = NamesCard(shell, tr("Pupils’ names"), tr("Use these names"), done, form(box) if offers else None)
    box.currentIndexChanged.connect(
        lambda: card.names.replace_with(offers.get(box.currentData(), ""), is_exact=True)
    )
    card.may_be_empty = True
    card.names.replace_with("\n".join(names), is_exact=True)
    return card


def new_class_card(shell: Shell, done: Callable[[str, list[str]], object]) -> NamesCard:
    name = named(
        tr("Name of the class"), QLineEdit(placeholderText=tr("My class"), maxLength=LONGEST_CLASS_NAME)
    )
    return NamesCard(
        shell, tr("New class"), tr("Keep this class"), lambda names: done(name.text(), names), form(name)
    )
