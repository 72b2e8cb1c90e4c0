"""Where a list is typed, pasted or opened, above the table of what was read from it."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QProgressBar, QWidget

from lettergames.controllers.lists.list_controller import ListController, ListKind
from lettergames.core.language import tr
from lettergames.screens.shell.file_dialogs import ask_to_open
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.controls import Button, OneLine, choice, column, label, named, row, show_text
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.lists.tick_table import TickTable

_FILE_KINDS = tr("Lists (*.txt *.csv *.tsv *.md *.dic *.xlsx *.xls *.ods)")
_HINTS = {
    ListKind.SPELLING: tr(
        "Paste or type the words, one a line or with commas.\n"
        "For a clue, put a dash after the word: harbour - a safe place for boats"
    ),
    ListKind.WORDS: tr("Paste or type the words, one a line or with commas."),
    ListKind.NAMES: tr("Paste or type the names, one a line, or open the list from your school’s system."),
}
_LONGEST_IN_BOX = 20_000  # characters: laying out more would hold up the window


class _Box(QPlainTextEdit):
    """Hands a dropped file, or a very long text, to its editor."""

    def __init__(self, editor: "ListEditor") -> None:
        super().__init__(tabChangesFocus=True)
        self._editor = editor

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self._editor.open(Path(files[0]))
        elif len(source.text()) > _LONGEST_IN_BOX:
            self._editor.open(f"{self.toPlainText()}\n{source.text()}".lstrip("\n"))
        else:
            super().insertFromMimeData(source)


class ListEditor(QWidget):
    """A text box for a list. When a file is opened, the file's name replaces the box."""

    def __init__(self, shell: Shell, controller: ListController) -> None:
        super().__init__()
        self._shell, self._list = shell, controller
        is_names = controller.source.kind is ListKind.NAMES
        self._box = named(tr("Names") if is_names else tr("Words"), _Box(self))
        self._box.setPlaceholderText(_HINTS[controller.source.kind])
        self._box.textChanged.connect(self._typed)
        self._source, self._tally = OneLine("heading"), label(look="heading")
        self._sheet = sized(choice(tr("Sheet of the workbook"), {}), least_width=160)
        self._sheet.activated.connect(self._choose_sheet)
        self._clear = Button(tr("Clear"), lambda: self.open(""), "flat")
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._notes, self._problem = label(look="quiet"), label(look="fault")
        self.table = TickTable(tr("What was read"))
        self._help = label(tr("Untick what you do not want. Double-click to correct."), "quiet")
        self._help.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        paste, choose = Button(tr("Paste"), self.paste), Button(tr("Open a list…"), self.ask_for_file)
        self._layout = column(
            row(paste, choose, self._source, self._sheet, self._clear, grow=self._source),
            self._box,
            self._bar,
            self._problem,
            row(self._tally, self._help, grow=self._help),
            self.table,
            self._notes,
        )
        self._tally.setWordWrap(False)
        self._tally.setMinimumWidth(0)
        self.setLayout(self._layout)
        self._layout.setStretchFactor(self._box, 1)
        self._layout.setStretchFactor(self.table, 1000)
        self.show_list(controller)

    def show_list(self, controller: ListController) -> None:
        self._list = controller
        for signal, slot in (
            (controller.changed, self._refresh),
            (controller.replaced, self._show_content),
            (controller.progressed, self._advance),
        ):
            signal.connect(slot, Qt.ConnectionType.UniqueConnection)
        self.table.show_table(controller)
        self._show_content()

    def take_focus(self) -> None:
        (self._box if self._has_box else self.table).setFocus()

    def paste(self) -> None:
        if not self._has_box:
            self.open("")
        elif self._box.toPlainText().strip() and not self._box.textCursor().hasSelection():
            self._box.appendPlainText("")
            self._box.moveCursor(QTextCursor.MoveOperation.End)
        if contents := QApplication.clipboard().mimeData():
            self._box.insertFromMimeData(contents)
        self.take_focus()

    def ask_for_file(self) -> None:
        ask_to_open(self, self._shell, tr("Open a list"), _FILE_KINDS, self.open)

    def open(self, content: str | Path) -> None:
        self._list.replace_with(content)
        self.take_focus()

    @property
    def _has_box(self) -> bool:
        return not self._list.file and len(self._list.text) <= _LONGEST_IN_BOX

    def _typed(self) -> None:
        self._list.type_text(self._box.toPlainText())

    def _choose_sheet(self) -> None:
        self._list.choose_sheet(self._sheet.currentText())

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(share * 1000))

    def _show_content(self) -> None:
        with QSignalBlocker(self._box):
            self._box.setPlainText(self._list.text if self._has_box else "")
            self._box.moveCursor(QTextCursor.MoveOperation.End)
        self._box.setVisible(self._has_box)
        file = self._list.file
        self._source.setText(file.name if file else "" if self._has_box else tr("A long pasted list"))
        self._refresh()

    def _refresh(self) -> None:
        words, has_rows = self._list, bool(self._list.entries)
        sheets, sheet = words.sheets
        self._sheet.clear()
        self._sheet.addItems(list(sheets))
        self._sheet.setCurrentText(sheet)
        self._sheet.setVisible(len(sheets) > 1)
        self._clear.setVisible(bool(words.source.content))
        self._bar.setVisible(words.is_busy and not self._has_box)
        self._tally.setText(tr("Reading…") if words.is_busy and not has_rows else words.tally())
        show_text(self._problem, words.problem)
        show_text(self._notes, " ".join(words.notes()))
        self._help.setVisible(has_rows)
        self.table.setVisible(has_rows or not self._has_box)
        sized(self._box, least_height=96, most_height=96 if has_rows else 5000)
