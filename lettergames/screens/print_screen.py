"""Print / Save as PDF: a preview of the page, and the two ways to get it on paper."""

from pathlib import Path

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QPageSize, QPainter
from PySide6.QtWidgets import QComboBox, QDialog, QSpinBox

from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import counted
from lettergames.render.drawing import fit, placed, use
from lettergames.render.page import PAPERS, Page
from lettergames.render.pdf import PAGE_SIZES, local_paper, print_sheets, sheets_pdf
from lettergames.render.theme import MEDIUM, PRINT, SCREEN
from lettergames.screens.file_dialogs import ask_to_open, ask_to_save
from lettergames.screens.screen import Handlers, Screen, Shell
from lettergames.storage.files import write_file
from lettergames.storage.sheet_file import SheetFile, built_in_sheets, read_sheet
from lettergames.widgets.card import Card
from lettergames.widgets.controls import Button, boxed, centred_page, column, label, panel, row
from lettergames.widgets.picture import Picture


class PrintScreen(Screen):
    title = "Print / Save as PDF"
    game_name = "snake"

    def __init__(self, shell: Shell, file: SheetFile | None = None) -> None:
        super().__init__(shell)
        self._files: list[SheetFile] = []
        self._sheets, self._paper, self._copies = QComboBox(), QComboBox(), QSpinBox(minimum=1, maximum=99)
        self._sheets.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._preview = Picture(self._paint_page, "Preview of the page")
        for each in built_in_sheets():
            self._offer(each)
        self._offer(file or self._files[0])
        for paper in PAPERS:
            self._paper.addItem(paper.capitalize(), paper)
        self._paper.setCurrentIndex(
            max(0, self._paper.findData(shell.preferences.settings.paper or local_paper()))
        )
        self._sheets.currentIndexChanged.connect(self._preview.update)
        self._paper.currentIndexChanged.connect(self._paper_chosen)
        self._arrange()

    def _arrange(self) -> None:
        fields = []
        for name, field in (("Sheet", self._sheets), ("Paper", self._paper), ("Copies", self._copies)):
            field.setAccessibleName(name)
            fields.append(column(label(name, "caption"), field, gap=4))
        fields[0].addLayout(row(Button("Open a sheet…", self._open, "flat", "plus"), None))
        save = Button("Save as PDF…", self._save, "primary")
        about = label("Each player needs a page and a pen. One die serves everyone.", "quiet")
        options = panel(column(*fields, about, Button("Print…", self._print), save, gap=MEDIUM))
        self.setFocusProxy(save)
        self.setLayout(centred_page(row(self._preview, boxed(column(options, None), 320), gap=MEDIUM), 1100))

    def handlers(self) -> Handlers:
        return {"print": self._print, "save_copy": self._save}

    @property
    def _sheet(self) -> Sheet:
        return self._files[self._sheets.currentIndex()].sheet

    @property
    def _pages(self) -> list[Sheet]:
        return [self._sheet] * self._copies.value()

    def _offer(self, file: SheetFile) -> None:
        if file not in self._files:
            self._files.append(file)
            self._sheets.addItem(file.sheet.title)
        self._sheets.setCurrentIndex(self._files.index(file))

    def _paper_chosen(self) -> None:
        self.shell.preferences.update(paper=self._paper.currentData())
        self._preview.update()

    def _paint_page(self, painter: QPainter, area: QRectF) -> None:
        page = Page(self._sheet, self._paper.currentData())
        whole = QRectF(QPointF(), page.size)
        with placed(painter, *fit(whole, area.adjusted(1, 1, -1, -1))):
            use(painter, PRINT.paper, SCREEN.rule, 5)
            painter.drawRect(whole)
            page.paint(painter)

    def _open(self) -> None:
        ask_to_open(self, self.shell, "Open a sheet", "Letter Snake sheets (*.snake)", self._read)

    def _read(self, path: Path) -> None:
        self._offer(read_sheet(path))

    def _save(self) -> None:
        ask_to_save(self, self.shell, self._sheet.title, "PDF", ".pdf", self._write)

    def _write(self, path: Path) -> None:
        write_file(path, sheets_pdf(self._pages, self._paper.currentData()))
        card = Card(
            "The PDF is saved",
            f"{path.name} has {counted(len(self._pages), 'page')}. It is in {path.parent}.",
        )
        card.answer("Open it", lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        card.answer("OK", primary=True)
        self.shell.show_card(card)

    def _print(self) -> None:
        # Loading print support asks the system about printers, which can be slow.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setPageSize(QPageSize(PAGE_SIZES[self._paper.currentData()]))
        self._printer.setDocName(self._sheet.title)
        dialog = QPrintDialog(self._printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._send_to_printer)
        QDialog.open(dialog)

    def _send_to_printer(self, accepted: int) -> None:
        if not accepted:
            return
        # The page has margins of its own.
        self._printer.setFullPage(True)
        self._printer.setPageMargins(QMarginsF())
        if not print_sheets(self._printer, self._pages, self._paper.currentData()):
            self.shell.complain("The printer could not be started. Try saving a PDF instead.")
