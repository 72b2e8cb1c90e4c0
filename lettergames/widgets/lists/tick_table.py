"""A table whose cells can be ticked or corrected, by mouse or by keyboard."""

from typing import cast

from PySide6.QtCore import QAbstractItemModel, QEvent, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPalette, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from lettergames.controllers.lists.cells import Cell, CellTable, Index, Role
from lettergames.render.appearance import scaled, screen_theme
from lettergames.render.drawing import faded
from lettergames.widgets.common.sizes import sized

_MEASURED_ROWS = 40
_WIDEST = 260


def _cell_at(index: Index) -> Cell:
    return cast(CellTable, index.model()).cell(index.row(), index.column())


class _Cells(QStyledItemDelegate):
    """Fills each cell, rings the one with the cursor, and makes the whole of a cell with no text its box."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """From one look at the cell. Qt would call into the model seven times, which slows each repaint."""
        cell, features = _cell_at(index), QStyleOptionViewItem.ViewItemFeature
        option.text = cell.text[:200]
        option.features |= features.HasDisplay
        if cell.tick is not None:
            option.features |= features.HasCheckIndicator
            option.checkState = Qt.CheckState.Checked if cell.tick else Qt.CheckState.Unchecked
        if cell.is_grey:
            option.palette.setColor(QPalette.ColorRole.Text, QColor(screen_theme().quiet))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area: QRect = option.rect
        cell, theme = _cell_at(index), screen_theme()
        if cell.is_marked or cell.is_grey:
            painter.fillRect(area, QColor(theme.accent_tint) if cell.is_marked else faded(theme.ink, 0.07))
        if cell.tick is not None:
            super().paint(painter, option, index)
        elif cell.text:  # the style takes several times as long
            inside = area.adjusted(4, 2, -4, 0)
            text = option.fontMetrics.elidedText(cell.text[:200], Qt.TextElideMode.ElideRight, inside.width())
            painter.setPen(QColor(theme.quiet if cell.is_grey else theme.ink))
            painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(screen_theme().focus), 2))
            painter.drawRect(area.adjusted(1, 1, -1, -1))

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        flags = index.flags()
        is_box = flags & Qt.ItemFlag.ItemIsUserCheckable and not flags & Qt.ItemFlag.ItemIsEditable
        if is_box and isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            if event.type() == QEvent.Type.MouseButtonRelease:
                is_on = index.data(Role.CheckStateRole) == Qt.CheckState.Checked
                state = Qt.CheckState.Unchecked if is_on else Qt.CheckState.Checked
                model.setData(index, state, Role.CheckStateRole)
            return event.type() != QEvent.Type.MouseButtonPress
        return super().editorEvent(event, model, option, index)


class TickTable(QTableView):
    """A table view in which Space ticks a cell, and Enter, F2 or a double click edits one."""

    def __init__(self, name: str, *, is_of_pupils: bool = False) -> None:
        super().__init__(wordWrap=False, cornerButtonEnabled=False)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setItemDelegate(_Cells(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked | QTableView.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self._is_of_pupils = is_of_pupils
        self._widths: list[int] = []
        self._cursor = -1, -1
        sized(self, least_height=150)

    def show_table(self, table: CellTable) -> None:
        if table is not self.model():
            self.setModel(table)
            table.modelAboutToBeReset.connect(self._note_cursor, Qt.ConnectionType.UniqueConnection)
            table.modelReset.connect(self._restore_cursor, Qt.ConnectionType.UniqueConnection)
            table.dataChanged.connect(self.restyled, Qt.ConnectionType.UniqueConnection)
            self.restyled()

    def _note_cursor(self) -> None:
        self._cursor = self.currentIndex().row(), self.currentIndex().column()

    def _restore_cursor(self) -> None:
        self.restyled()
        row, column = self._cursor
        self.setCurrentIndex(self.model().index(min(row, self.model().rowCount() - 1), column))

    def restyled(self) -> None:
        self.verticalHeader().setDefaultSectionSize(scaled(31))
        if not isinstance(table := self.model(), CellTable):
            return
        # Qt would measure through the style, with ten calls into Python for each cell.
        measure, rows = self.fontMetrics().horizontalAdvance, range(min(table.rowCount(), _MEASURED_ROWS))
        self._widths = []
        for column, heading in enumerate(table.headings):
            cells = [table.cell(row, column) for row in (rows if column < 8 else rows[:5])]
            text = max(
                (measure(cell.text[:50]) + scaled(30) * (cell.tick is not None) for cell in cells), default=0
            )
            self._widths.append(min(max(text, measure(heading)) + scaled(20), scaled(_WIDEST)))
        if self._widths and not self._is_of_pupils:  # room to type a correction
            self._widths[0] = max(self._widths[0], scaled(150))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """Spare room goes to the last column. In a table of pupils all share it, and long names are cut."""
        widths = list(self._widths)
        spare = self.viewport().width() - sum(widths)
        if widths and spare > 0:
            share = spare // len(widths) if self._is_of_pupils else 0
            widths = [width + share for width in widths]
            widths[-1] += spare - share * len(widths)
        elif widths and self._is_of_pupils:
            widths[0] = max(widths[0] + spare, min(widths[0], scaled(110)))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and index.flags() & Qt.ItemFlag.ItemIsEditable
        ):
            if self.state() != QTableView.State.EditingState:
                self.edit(index)
        else:
            super().keyPressEvent(event)
