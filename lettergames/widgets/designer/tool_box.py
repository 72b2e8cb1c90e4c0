"""The designer's tools: what a click on the grid does."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from lettergames.core.snake.things import KNOWN_THINGS
from lettergames.core.terms import term
from lettergames.render.appearance import scaled
from lettergames.render.snake.design import LETTERS, LOCKS, RINGS, RUBBER, WALLS, paint_tool
from lettergames.widgets.common.controls import Button, column

_NAMED = (LETTERS, WALLS, RINGS, LOCKS, RUBBER)
_TOOLS = (*_NAMED, *KNOWN_THINGS)


class ToolBox(QWidget):
    """The tools, of which one is always chosen."""

    chosen = Signal()

    def __init__(self, scene: str) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self._scene = scene
        things = QGridLayout()
        things.setSpacing(4)
        for number, tool in enumerate(_TOOLS):
            button = Button(
                f" {term(tool)}" if tool in _NAMED else "", look="tool" if tool in _NAMED else "key"
            )
            button.setAccessibleName(term(tool).capitalize())
            button.setCheckable(True)
            self._group.addButton(button, number)
            if tool not in _NAMED:
                button.setToolTip(term(tool).capitalize())
                things.addWidget(button, *divmod(number - len(_NAMED), 3))
        self.setLayout(column(*self._group.buttons()[: len(_NAMED)], things, gap=4))
        self.choose(LETTERS)
        self._group.idClicked.connect(self.chosen)
        self.restyled()

    def restyled(self) -> None:
        for tool, button in zip(_TOOLS, self._group.buttons(), strict=True):
            button.setIcon(_icon(tool, self._scene))
            button.setIconSize(QSize(scaled(22), scaled(22)))

    def show_scene(self, scene: str) -> None:
        if scene != self._scene:
            self._scene = scene
            self.restyled()

    @property
    def tool(self) -> str:
        return _TOOLS[self._group.checkedId()]

    def choose(self, tool: str) -> None:
        if tool in _TOOLS:
            self._group.button(_TOOLS.index(tool)).setChecked(True)


def _icon(tool: str, scene: str) -> QIcon:
    pixmap = QPixmap(132, 132)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_tool(painter, tool, QPointF(66, 66), 128, scene)
    return QIcon(pixmap)
