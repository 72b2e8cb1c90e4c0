"""A choice of sheets, as pictures."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGridLayout, QWidget

from lettergames.render.theme import SMALL
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.widgets.common.picture import PictureButton
from lettergames.widgets.snake.thumbnails import paint_thumbnail


class SheetPicker(QWidget):
    """A grid of sheet pictures, of which one is chosen."""

    changed = Signal()

    def __init__(self, files: Sequence[SheetFile], columns: int) -> None:
        super().__init__()
        self._built_in, self._columns = len(files), columns
        self._files: list[SheetFile] = []
        self._group = QButtonGroup(self)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(SMALL)
        for file in files:
            self._append(file)
        self._group.button(0).setChecked(True)
        self._group.idToggled.connect(self._toggled)

    @property
    def chosen(self) -> SheetFile:
        return self._files[self._group.checkedId()]

    @property
    def chosen_is_own(self) -> bool:
        return self._group.checkedId() >= self._built_in

    def offer(self, file: SheetFile) -> QAbstractButton:
        """A sheet that is not built in takes the last place."""
        texts = [known.text for known in self._files]
        if file.text in texts:
            return self._group.button(texts.index(file.text))
        if len(self._files) > self._built_in:
            self._files.pop()
            old = self._group.button(self._built_in)
            self._group.removeButton(old)
            old.hide()
            old.deleteLater()
        return self._append(file)

    def choose(self, file: SheetFile) -> None:
        self.offer(file).setChecked(True)

    def _append(self, file: SheetFile) -> PictureButton:
        sheet, number = file.sheet, len(self._files)
        picture = partial(paint_thumbnail, sheet)
        button = PictureButton(picture, sheet.title, f"{sheet.width} × {sheet.height}")
        button.setCheckable(True)
        self._files.append(file)
        self._group.addButton(button, number)
        self._grid.addWidget(button, *divmod(number, self._columns))
        return button

    def _toggled(self, _number: int, on: bool) -> None:
        if on:
            self.changed.emit()
