"""Who this week's sheets are for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox, QWidget

from lettergames.controllers.classes.classes import describe_set
from lettergames.controllers.classes.pupil_table import PupilTable
from lettergames.controllers.classes.weekly_lists import WeeklyLists
from lettergames.core.language import tr
from lettergames.core.school import NO_CLASS, SetRecord
from lettergames.core.snake.printing.print_options import MOST_COPIES
from lettergames.render.appearance import screen_theme
from lettergames.render.snake.character import paint_mascot
from lettergames.screens.classes.class_screen import ClassScreen
from lettergames.screens.lists.names_card import new_class_card
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card, caution_card
from lettergames.widgets.common.controls import Button, boxed, choice, column, form, label, named
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.lists.tick_table import TickTable

_UseSet = Callable[[SetRecord], object]


class ClassPanel(QWidget):
    """The class, with large print for single pupils, or else a number of copies."""

    def __init__(self, shell: Shell, lists: WeeklyLists, reprint: _UseSet, reuse_words: _UseSet) -> None:
        super().__init__()
        self._shell, self._lists, self._classes, self._reprint = shell, lists, lists.classes, reprint
        self._reuse_words = reuse_words
        self._box = choice(tr("Class"), {})
        self._box.currentIndexChanged.connect(self._choose)
        self._copies = named(tr("How many"), QSpinBox(minimum=1, maximum=MOST_COPIES))
        self._copies.valueChanged.connect(self._set_copies)
        about = tr("Set up your class once, and every pupil gets a sheet with their name on it.")
        self._unnamed = boxed(column(form(self._copies), label(about, "quiet")))
        self.table = TickTable(tr("Pupils"), is_of_pupils=True)
        self.table.show_table(PupilTable(self, self._classes, is_setup=False))
        self._change = Button(tr("Pupils and groups…"), self._edit_class)
        self._earlier = Button(tr("Print an earlier set…"), self._ask_for_set)
        new = Button(tr("New class…"), self._ask_for_class, picture="plus")
        self._snake = Picture(
            lambda painter, area: paint_mascot(painter, area, screen_theme()), tr("A snake"), 0
        )
        layout = column(self._box, self._unnamed, self.table, self._change, new, self._snake, self._earlier)
        layout.setStretchFactor(self.table, 1000)
        self.setLayout(layout)
        self._classes.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        chosen = self._classes.chosen
        names = {
            **{each.key: each.name for each in self._classes.named},
            NO_CLASS: tr("Sheets without names"),
        }
        with QSignalBlocker(self._box), QSignalBlocker(self._copies):
            if [(self._box.itemData(n), self._box.itemText(n)) for n in range(self._box.count())] != [
                *names.items()
            ]:
                self._box.clear()
                for key, name in names.items():
                    self._box.addItem(name, key)
            self._box.setCurrentIndex(self._box.findData(chosen.key))
            if self._copies.value() != chosen.copies:
                self._copies.setValue(chosen.copies)
        self._unnamed.setVisible(chosen.key == NO_CLASS)
        self._snake.setVisible(chosen.key == NO_CLASS)
        self.table.setVisible(chosen.key != NO_CLASS)
        self._change.setVisible(chosen.key != NO_CLASS)
        self._earlier.setVisible(bool(chosen.sets))

    def _choose(self) -> None:
        self._lists.choose_class(self._box.currentData())

    def _set_copies(self, count: int) -> None:
        self._classes.update(NO_CLASS, copies=count)

    def _ask_for_class(self) -> None:
        self._shell.show_card(new_class_card(self._shell, self._add_class))

    def _add_class(self, name: str, names: list[str]) -> None:
        self._lists.choose_class(self._classes.add(name, names))

    def _edit_class(self) -> None:
        self._lists.put_away()
        self._shell.push(ClassScreen(self._shell, self._classes))

    def _ask_for_set(self) -> None:
        records = self._classes.chosen.sets
        box = choice(tr("Set"), dict(enumerate(map(describe_set, records))))
        box.setCurrentIndex(next((index for index, record in enumerate(records) if record.options), 0))
        text = tr("The same pupils get the same sheets, printed as they were before.")
        card = Card(tr("Print an earlier set"), text, box, width=820)
        card.answer(tr("Delete it…"), lambda: self._ask_to_delete(records[box.currentIndex()]))
        if not any(self._lists.word_counts()):
            card.answer(tr("Use its words again"), lambda: self._reuse_words(records[box.currentIndex()]))
        card.answer(tr("Cancel"))
        card.answer(tr("Open it"), lambda: self._reprint(records[box.currentIndex()]), primary=True)
        self._shell.show_card(card)

    def _ask_to_delete(self, record: SetRecord) -> None:
        delete = partial(self._classes.delete_sets, self._classes.chosen.key, [record])
        self._shell.show_card(
            caution_card(tr("Delete this set?"), describe_set(record), tr("Delete"), delete, tr("Keep it"))
        )
