"""Reading and using the tables that have cells to tick."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from tests.support.window import LEFT


class Table:
    """A table view on the screen, read and clicked by its headings."""

    def __init__(self, app, name):
        self.app, self.view = app, app.named(name, QTableView)[0]
        self.model = self.view.model()

    def column(self, heading):
        column = self.model.headings.index(heading)
        return [self.model.cell(row, column) for row in range(self.model.rowCount())]

    def ticked(self):
        return [cell.text for cell in self.column(self.model.headings[0]) if cell.tick]

    def click(self, start, heading=None):
        """The box of a cell, in the row whose first cell has this text."""
        index = self._find(start, heading)
        area = self.view.visualRect(index)
        QTest.mouseClick(self.view.viewport(), LEFT, pos=QPoint(area.left() + 12, area.center().y()))
        QTest.qWait(1)

    def correct(self, start, text):
        self.view.setFocus()
        self.view.setCurrentIndex(self._find(start))
        self.app.press("Return")
        self.app.type(text)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
        self.app.settle()

    def _find(self, start, heading=None):
        row = [cell.text for cell in self.column(self.model.headings[0])].index(start)
        index = self.model.index(row, self.model.headings.index(heading) if heading else 0)
        self.view.scrollTo(index)
        return index


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.click("Paste")
