"""How the WordSnap table answers: tiles land, points rise, and new tiles arrive."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from lettergames.controllers.sound.sounds import Sound, Sounds
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.core.language import tr
from lettergames.models.events import Event, GameEnded
from lettergames.models.wordsnap.events import TilesDrawn, TilesPlayed
from lettergames.models.wordsnap.tutorial import STEPS
from lettergames.render.players.colours import player_colour
from lettergames.render.wordsnap.table_camera import extent_of
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.widgets.motion.effects import confetti, praise, rise_points
from lettergames.widgets.wordsnap.tile_rack import TileRack
from lettergames.widgets.wordsnap.tile_table import TileTable


class Reactions:
    """Collects the game's events, and animates them once the screen shows the new position."""

    def __init__(self, controller: SnapController, table: TileTable, rack: TileRack, status: QWidget) -> None:
        self._controller, self._table, self._rack, self._status = controller, table, rack, status
        self._sounds = Sounds(controller.game.preferences)
        self._events: list[Event] = []

    def note(self, events: Sequence[Event]) -> None:
        self._events += events

    def play(self, before: TableScene) -> None:
        """`before` is what the table showed until now."""
        events, self._events = self._events, []
        if not self._table.isVisible():
            return
        for event in events:
            if isinstance(event, TilesPlayed):
                show_play(self._table, event, before, self._colour_of(event.seat))
            elif isinstance(event, TilesDrawn) and event.seat == self._controller.shown_seat:
                self._rack.show_arrival(len(event.marks))
            elif isinstance(event, GameEnded) and self._controller.model.lessons:
                self._praise_lesson()
        laid = self._table.scene.laid
        new = [place for place, tile in laid.items() if before.laid.get(place) != tile]
        if new and not events and (len(new) == 1 or len(laid) > len(before.laid)):
            self._table.land(new[-1:])
            self._sounds.play(Sound.SNAP)

    def _praise_lesson(self) -> None:
        lesson = self._controller.view.lesson
        if lesson and lesson.number == len(STEPS):
            praise(self._table, tr("You can play WordSnap!"))
            confetti(self._status)
        else:
            praise(self._table, tr("Well done!"))

    def _colour_of(self, seat: int) -> str:
        return player_colour(self._controller.model.profiles[seat])


def show_play(table: TileTable, event: TilesPlayed, before: TableScene, colour: str) -> None:
    """The tiles land, unless they were laid on this table one by one, and the points rise from them."""
    if set(event.places) != set(before.laid):
        table.land(event.places)
    word = table.view.target.area_of(extent_of(event.places))
    rise_points(table, word.center(), f"+{event.score.total}", colour)
