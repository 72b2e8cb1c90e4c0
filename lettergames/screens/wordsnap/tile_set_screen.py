"""For owners of the real tiles: how many there are of each, and what they are worth."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSpinBox

from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.wording import counted
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, FULL_SET, MARKS, tile_name
from lettergames.render.appearance import screen_theme
from lettergames.render.wordsnap.tiles import paint_rack_tile
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.card import question_card
from lettergames.widgets.common.controls import (
    Button,
    centred_page,
    column,
    label,
    named,
    panel,
    rigid_row,
    row,
)
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.common.wrapping_grid import WrappingGrid

_ACROSS = 6


class TileSetScreen(Screen):
    """Edits the count and the value of each tile."""

    title = tr("Change the tiles")
    game_name = GameId.WORDSNAP

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.counts = {
            m: named(tr("How many {tile}", tile=tile_name(m)), QSpinBox(maximum=30, suffix=tr(" in bag")))
            for m in MARKS
        }
        self.values = {
            m: named(tr("Points for {letter}", letter=m), QSpinBox(maximum=99, prefix=tr("Worth ")))
            for m in DEFAULT_VALUES
        }
        self._total, cells = label(look="heading"), []
        for mark in MARKS:
            picture = Picture(partial(self._paint_tile, mark), tile_name(mark), 48)
            sized(picture, side=40)
            value = self.values.get(mark) or label(tr("Doubles"), "quiet")
            cells.append(panel(rigid_row(picture, column(self.counts[mark], value, gap=4), gap=6), 8))
        grid = WrappingGrid(cells, 185, _ACROSS)
        about = label(
            tr("For your next games, choose how many of each tile go in the bag, and what each is worth."),
            "quiet",
        )
        heading = row(
            column(self._total, about, gap=0), Button(tr("Back to the usual set"), self._ask_to_reset)
        )
        heading.setStretch(0, 1)
        self.setLayout(centred_page(column(heading, grid, None, gap=12), 1200))
        self.setFocusProxy(self.counts["A"])
        self._show_settings()
        for box in (*self.counts.values(), *self.values.values()):
            box.valueChanged.connect(self._keep)

    def _show_settings(self) -> None:
        settings = self.shell.preferences.settings
        numbers = [(box, settings.tiles.count(mark)) for mark, box in self.counts.items()]
        for box, number in numbers + [(box, settings.values[mark]) for mark, box in self.values.items()]:
            with QSignalBlocker(box):
                box.setValue(number)
        self._total.setText(counted(len(settings.tiles), "tile", "tiles"))
        self.update()

    def _keep(self) -> None:
        tiles = "".join(sorted(mark * box.value() for mark, box in self.counts.items()))
        self.shell.preferences.update(
            tiles=tiles, values={mark: box.value() for mark, box in self.values.items()}
        )
        self._total.setText(counted(len(tiles), "tile", "tiles"))
        self.update()

    def _ask_to_reset(self) -> None:
        text = tr("Every tile goes back to its usual number and points.")
        self.shell.show_card(
            question_card(tr("Back to the usual set?"), text, tr("Use the usual set"), self._reset)
        )

    def _reset(self) -> None:
        self.shell.preferences.update(tiles=FULL_SET, values=DEFAULT_VALUES)
        self._show_settings()

    def _paint_tile(self, mark: str, painter: QPainter, area: QRectF) -> None:
        paint_rack_tile(
            painter, mark, area.center(), area.width(), self.shell.preferences.settings.values, screen_theme()
        )
