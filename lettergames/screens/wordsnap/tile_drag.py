"""Dragging a tile between the rack and the table."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.tiles import WILDS, Tile
from lettergames.models.wordsnap.input import SnapInput
from lettergames.models.wordsnap.table_spots import crowded_spot
from lettergames.widgets.wordsnap.tile_rack import FloatingTile, TileRack
from lettergames.widgets.wordsnap.tile_table import TileTable


class TileDrag(QObject):
    def __init__(self, screen: QWidget, controller: SnapController, rack: TileRack, table: TileTable) -> None:
        super().__init__(screen)
        self._controller, self._rack, self._table = controller, rack, table
        self._floating = FloatingTile(screen, controller.view.values)
        rack.dragged.connect(self._drag_from_rack)
        rack.dropped.connect(self._drop_from_rack)
        table.dragged.connect(self._drag_on_table)
        table.dropped.connect(self._drop_from_table)
        controller.game.changed.connect(self._floating.hide)

    def _drag_from_rack(self, index: int, on_screen: QPoint) -> None:
        mark = self._controller.view.rack[index]
        self._show(Tile("" if mark in WILDS else mark, mark), on_screen, None)

    def _drag_on_table(self, start: Place, on_screen: QPoint) -> None:
        if (draft := self._controller.view.draft) and (tile := draft.preview.laid.get(start)):
            self._show(tile, on_screen, start)

    def _show(self, tile: Tile, on_screen: QPoint, start: Place | None) -> None:
        self._floating.follow(tile, on_screen)
        scene = self._table.scene
        laid = {place: other for place, other in scene.laid.items() if place != start}
        point, table = self._table.point_at(on_screen), self._controller.model.state.table
        table = table.plus(laid) if laid else table  # the table that is there has its index made
        crowded = crowded_spot(table, point) if point else None
        in_the_way = table.in_the_way(crowded) if crowded else ()
        landing = self._landing(on_screen, start)
        self._table.show_scene(
            replace(scene, laid=laid, landing=landing, no_room=crowded, faults=in_the_way, ghosts=())
        )

    def _landing(self, on_screen: QPoint, start: Place | None) -> Place | None:
        point = self._table.point_at(on_screen)
        return None if point is None else self._controller.landing(point, start)

    def _drop_from_rack(self, index: int, on_screen: QPoint) -> None:
        if (place := self._landing(on_screen, None)) is not None:
            self._controller.gesture(SnapInput.lay, index, place)
        else:
            slot = self._rack.slot_at(on_screen)
            self._controller.reorder(index, index if slot is None else slot)

    def _drop_from_table(self, start: Place, on_screen: QPoint) -> None:
        if (place := self._landing(on_screen, start)) is not None:
            self._controller.gesture(SnapInput.move, start, place)
        else:
            self._controller.gesture(SnapInput.take_back, start)
