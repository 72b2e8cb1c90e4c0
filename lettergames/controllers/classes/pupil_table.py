"""A class's pupils as a table: each one's name, group and size of print."""

from PySide6.QtCore import QObject

from lettergames.controllers.classes.classes import Classes
from lettergames.controllers.lists.cells import Cell, CellTable
from lettergames.core.language import tr

LONGEST_NAME = 80


class PupilTable(CellTable):
    """A table model of pupils. In class set-up, names can be edited and groups ticked."""

    def __init__(self, parent: QObject, classes: Classes, *, is_setup: bool) -> None:
        super().__init__(parent)
        self._classes, self._is_setup = classes, is_setup
        classes.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._class = school_class = self._classes.chosen
        names = [school_class.group_name(index) for index in range(len(school_class.groups))]
        groups = [] if len(names) == 1 else names if self._is_setup else [tr("Group")]
        self.reshape(len(school_class.pupils), [tr("Name"), *groups, tr("Large print")])

    def cell(self, row: int, column: int) -> Cell:
        pupil = self._class.pupils[row]
        if column == 0:
            return Cell(pupil.name, is_editable=self._is_setup)
        spoken = f"{pupil.name}, {self.headings[column]}"
        if column == len(self.headings) - 1:
            return Cell(tick=pupil.large_print, spoken=spoken)
        if self._is_setup:
            return Cell(tick=pupil.group == column - 1, spoken=spoken, is_marked=pupil.group == column - 1)
        return Cell(self._class.group_name(pupil.group))

    def tick(self, row: int, column: int, on: bool) -> None:
        change = {"large_print": on} if column == len(self.headings) - 1 else {"group": column - 1}
        self._classes.edit(self._class.key, lambda each: each.with_pupil(row, **change))

    def edit(self, row: int, column: int, text: str) -> None:
        if text:
            self._classes.edit(self._class.key, lambda each: each.with_pupil(row, name=text[:LONGEST_NAME]))
