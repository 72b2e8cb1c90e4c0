"""Setting up a class: its name, its groups, and who is in which."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit

from lettergames.controllers.classes.classes import MOST_NAMES, Classes
from lettergames.controllers.classes.pupil_table import PupilTable
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.school import MOST_GROUPS, SchoolClass
from lettergames.core.wording import counted
from lettergames.render.theme import MEDIUM
from lettergames.screens.lists.names_card import LONGEST_CLASS_NAME, NamesCard
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.card import caution_card
from lettergames.widgets.common.controls import (
    Button,
    centred_page,
    clear,
    column,
    icon_button,
    label,
    named,
    panel,
    rigid_row,
    row,
    scrolled,
)
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.lists.tick_table import TickTable

_LONGEST_GROUP_NAME = 20


class ClassScreen(Screen):
    """Edits the chosen class. Each change is saved as it is made."""

    title = tr("Pupils and groups")
    game_name = GameId.SNAKE

    def __init__(self, shell: Shell, classes: Classes) -> None:
        super().__init__(shell)
        self._classes, self._key = classes, classes.chosen.key
        self._name = named(tr("Name of the class"), QLineEdit(self._class.name, maxLength=LONGEST_CLASS_NAME))
        self._name.editingFinished.connect(self._save_names)
        self._group_rows = column()
        self._group_names: list[QLineEdit] = []
        self._add_group = Button(tr("Add a group"), self._new_group, "flat", "plus")
        self.table = TickTable(tr("Pupils"), is_of_pupils=True)
        self.table.show_table(PupilTable(self, classes, is_setup=True))
        self._tally, self._help = label(look="heading"), label(look="quiet")
        self._remove = Button(tr("Remove a pupil"), self._ask_to_remove_pupil, "flat", "minus")
        self._arrange()
        self._list_groups()
        classes.changed.connect(self._refresh)

    def _arrange(self) -> None:
        settings = scrolled(
            column(
                label(tr("Name of the class"), "heading"),
                self._name,
                label(tr("Groups"), "heading"),
                label(tr("Each group gets a spelling list of its own."), "quiet"),
                self._group_rows,
                row(self._add_group, None),
                None,
                label(tr("Classes are kept on this computer, and sent nowhere."), "quiet"),
            )
        )
        delete = Button(tr("Delete this class…"), self._ask_to_delete)
        side = sized(panel(column(settings, delete, grow=settings)), width=380)
        add = Button(tr("Add pupils…"), self._ask_for_names, "flat", "plus")
        buttons = row(add, self._remove, None, Button(tr("Done"), self.shell.back, "primary"))
        pupils = panel(column(self._tally, self._help, self.table, buttons, grow=self.table))
        self.setLayout(centred_page(row(side, pupils, gap=MEDIUM, grow=pupils), 1150))
        self.setFocusProxy(self.table)

    def leave(self) -> None:
        self._save_names()
        super().leave()

    @property
    def _class(self) -> SchoolClass:
        return self._classes[self._key]

    def _edit(self, edit: Callable[[SchoolClass], SchoolClass]) -> None:
        self._classes.edit(self._key, edit)

    def _save_names(self) -> None:
        if name := " ".join(self._name.text().split()):
            self._classes.update(self._key, name=name)
        for index, field in enumerate(self._group_names):
            self._edit(partial(SchoolClass.with_group, index=index, name=" ".join(field.text().split())))

    def _list_groups(self) -> None:
        groups = self._class.groups
        self._group_names = []
        clear(self._group_rows)
        for index, group in enumerate(groups if len(groups) > 1 else ()):
            usual = tr("Group {number}", number=index + 1)
            field = QLineEdit(group.name, placeholderText=usual, maxLength=_LONGEST_GROUP_NAME)
            field.editingFinished.connect(self._save_names)
            self._group_names.append(named(tr("Name of group {number}", number=index + 1), field))
            name = tr("Remove group {number}", number=index + 1)
            remove = icon_button("remove", name, partial(self._ask_to_remove_group, index))
            self._group_rows.addLayout(rigid_row(field, remove, grow=field))
        self._add_group.say(tr("Add a group") if len(groups) > 1 else tr("Split into groups"))
        self._add_group.setEnabled(len(groups) < MOST_GROUPS)
        self._refresh()

    def _refresh(self) -> None:
        school_class, count = self._class, len(self._class.groups)
        pupils = counted(len(school_class.pupils), "pupil", "pupils")
        sizes = ", ".join(
            f"{school_class.group_name(n)}: {len(school_class.members(n))}" for n in range(count)
        )
        self._tally.setText(f"{pupils} ({sizes})" if count > 1 else pupils)
        ticking = tr("Tick each pupil’s group.") if count > 1 else ""
        self._help.setText(f"{ticking} {tr('Double-click a name to change it.')}".strip())
        self._remove.setEnabled(bool(school_class.pupils))

    def _new_group(self) -> None:
        self._save_names()
        self._edit(SchoolClass.with_new_group)
        self._list_groups()
        self._group_names[0 if len(self._group_names) == 2 else -1].setFocus()

    def _ask_to_remove_group(self, index: int) -> None:
        self._save_names()
        school_class = self._class
        if not school_class.members(index) and not school_class.groups[index].draft:
            self._remove_group(index)
            return
        title = tr("Remove {name}?", name=school_class.group_name(index))
        text = tr(
            "Its pupils join {name}, and its list is lost.", name=school_class.group_name(int(index == 0))
        )
        self.shell.show_card(
            caution_card(title, text, tr("Remove"), partial(self._remove_group, index), tr("Keep it"))
        )

    def _remove_group(self, index: int) -> None:
        self._group_names = []
        self._edit(lambda each: each.without_group(index))
        self._list_groups()
        self._add_group.setFocus()

    def _ask_for_names(self) -> None:
        self.shell.show_card(NamesCard(self.shell, tr("Add pupils"), tr("Add these pupils"), self._add_names))

    def _add_names(self, names: list[str]) -> None:
        if len(self._class.pupils) + len(names) > MOST_NAMES:
            self.shell.complain(tr("A class can have at most {most} pupils.", most=MOST_NAMES))
        else:
            self._edit(lambda each: each.with_names(names))
            self.table.scrollToBottom()

    def _ask_to_remove_pupil(self) -> None:
        index = self.table.currentIndex().row()
        if index < 0:
            self.shell.notify(tr("Click the pupil’s name first."))
            return
        title = tr("Remove {name}?", name=self._class.pupils[index].name)
        text = tr("They will get no more sheets with this class.")
        remove = partial(self._edit, lambda each: each.without_pupil(index))
        self.shell.show_card(caution_card(title, text, tr("Remove"), remove, tr("Cancel")))

    def _ask_to_delete(self) -> None:
        title = tr("Delete {name}?", name=self._class.name)
        text = tr(
            "Its names, its groups and its earlier sets are deleted for good. PDFs that you saved stay."
        )
        self.shell.show_card(caution_card(title, text, tr("Delete the class"), self._delete, tr("Keep it")))

    def _delete(self) -> None:
        self._classes.delete(self._key)
        self.shell.back()
