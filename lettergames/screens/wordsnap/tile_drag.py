"""Dragging a tile between the rack and the table."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import Tile
from lettergames.models.wordsnap.input import DropSpot, SnapInput
from lettergames.render.wordsnap.tiles import rack_tile
from lettergames.widgets.wordsnap.tile_rack import FloatingTile, TileRack
from lettergames.widgets.wordsnap.tile_table import TileTable


class TileDrag(QObject):
    """Shows where a dragged tile would land, and turns the drop into a gesture."""

    def __init__(self, screen: QWidget, controller: SnapController, rack: TileRack, table: TileTable) -> None:
        super().__init__(screen)
        self._controller, self._rack, self._table = controller, rack, table
        self.floating = FloatingTile(screen, controller.view.values)
        self._tile: Tile | None = None  # the one being dragged on the table
        rack.dragged.connect(self._drag_from_rack)
        rack.dropped.connect(self._drop_from_rack)
        table.dragged.connect(self._drag_on_table)
        table.dropped.connect(self._drop_from_table)
        controller.game.changed.connect(self.floating.hide)

    def _drag_from_rack(self, index: int, on_screen: QPoint) -> None:
        self._show(rack_tile(self._rack.slots[index]), on_screen, None)

    def _drag_on_table(self, start: Place, on_screen: QPoint) -> None:
        self._tile = self._table.scene.laid.get(start, self._tile)
        if self._tile and self._controller.in_turn:
            self._show(self._tile, on_screen, start)

    def _show(self, tile: Tile, on_screen: QPoint, start: Place | None) -> None:
        spot, scene = self._spot(on_screen, start), self._table.scene
        over_table = self._table.point_at(on_screen) is not None
        self.floating.follow(tile, on_screen, (self._table if over_table else self._rack).tile_width)
        laid = {place: other for place, other in scene.laid.items() if place != start}
        self._table.show_drag(
            replace(
                scene,
                laid=laid,
                target=spot.target,
                free=spot.free,
                no_room=spot.no_room,
                faults=spot.in_the_way,
                found=(),
            )
        )

    def _spot(self, on_screen: QPoint, start: Place | None) -> DropSpot:
        point = self._table.point_at(on_screen)
        return DropSpot() if point is None else self._controller.drop_spot(point, start)

    def _drop_from_rack(self, index: int, on_screen: QPoint) -> None:
        if (place := self._spot(on_screen, None).target) is not None:
            self._controller.gesture(SnapInput.lay, index, place)
        else:
            slot = self._rack.slot_at(on_screen)
            self._controller.reorder(index, index if slot is None else slot)

    def _drop_from_table(self, start: Place, on_screen: QPoint) -> None:
        if (place := self._spot(on_screen, start).target) is not None:
            self._controller.gesture(SnapInput.move, start, place)
        else:
            self._controller.gesture(SnapInput.take_back, start)
