"""WordSnap on a phone: the seat's own rack, and the table with its private draft."""

from collections.abc import Mapping
from random import Random

from PySide6.QtCore import QPointF

from lettergames.controllers.game.spoken import rack_tile_name
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.text import headline
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.core.wording import signed
from lettergames.core.wordsnap.actions import Action
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.core.wordsnap.tiles import RACK_SIZE, Tile
from lettergames.models.wordsnap import wording
from lettergames.models.wordsnap.input import SnapInput
from lettergames.models.wordsnap.scene import table_scene
from lettergames.models.wordsnap.table_spots import Point, tile_at
from lettergames.models.wordsnap.view import SnapView
from lettergames.remote.game import PhoneGame, Request, another_place, button, confirmation
from lettergames.remote.pictures import SvgPicture, portrait, symbol
from lettergames.render.appearance import screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.wordsnap.table_camera import Camera
from lettergames.render.wordsnap.table_markers import arrow_positions
from lettergames.render.wordsnap.table_scene import TableScene
from lettergames.render.wordsnap.tiles import TILE, paint_tile, rack_tile
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

_REACH = range(-200 * TILE, 200 * TILE)  # of a point on the table, of which a tile is TILE wide
_ARROW_CAMERA = Camera(QPointF(), 34)  # at this zoom, arrows that are large enough to tap clear each other


class PhoneSnap(PhoneGame):
    """Builds each seat's WordSnap page. A seat can lay tiles at any time, and play them in its turn."""

    title = GameId.WORDSNAP.display_name

    def __init__(self, controller: SnapController) -> None:
        super().__init__(controller.game, controller.clock)
        self._controller = controller
        self.game.changed.connect(self.changed)

    def headline(self) -> tuple[str, str]:
        return headline(self.model.state), self.model.state.ending or ""

    def seats_before_play(self) -> int:
        state = self.model.state
        if self.model.history.actions or state.is_puzzle:
            return 0
        return min(PLAYER_COUNTS[-1] - len(state.players), len(state.bag) // RACK_SIZE)

    def take(self, seat: int, message: Fields) -> None:
        if not self._controller.paused:
            super().take(seat, message)

    def requests(self) -> Mapping[str, Request]:
        gesture = self.game.gesture
        return {
            **super().requests(),
            "tap": lambda seat, message: gesture(seat, SnapInput.click, _point(message)),
            "lay": lambda seat, message: gesture(seat, _lay, message),
            "move": lambda seat, message: gesture(seat, _move, message),
            "reorder": lambda seat, message: gesture(seat, _reorder, message),
            "point": lambda seat, m: gesture(seat, SnapInput.point, Direction(m.get("direction", str))),
            "exchange": lambda seat, message: gesture(seat, _exchange, message),
            "shuffle": self.gesture(lambda own: own.shuffle(Random())),
            "pass": self.gesture(SnapInput.pass_turn),
        }

    def game_parts(self, seat: int) -> Json:
        view: SnapView = self.model.view(seat)
        if self._controller.paused and not view.over:
            text = tr("Start it on the laptop when you are ready.")
            return {"message": {"title": tr("The clock is stopped"), "text": text}}
        scene = table_scene(view, [player_colour(each.profile) for each in view.standings])
        draft, is_own_turn = view.draft, view.to_move == seat and not view.over
        score = draft.preview.score if draft and draft.preview.legal else None
        name = view.standings[view.to_move].name
        turn = tr("Your turn!") if is_own_turn else tr("{name} is playing", name=name)
        return {
            "status": {
                "headline": tr("Game over") if view.over else turn,
                "detail": wording.bag_text(view),
                "active": is_own_turn,
            },
            "chips": [
                {
                    "name": each.name,
                    "picture": portrait(each.profile),
                    "value": signed(each.score),
                    "current": each.to_move,
                    "named": True,
                }
                for each in view.standings
            ],
            "table": {"name": tr("Table"), "tiles": _table_tiles(view, scene)},
            "laying": _laying(scene),
            "rack": _rack(view),
            "sum": [list(line) for line in score.lines()] if score else None,
            "keys": bool(
                draft and (draft.unnamed_wild is not None or (draft.finds_places and not draft.placed))
            ),
            "prompt": self.prompt(seat, wording.instruction(view) if is_own_turn else _while_waiting(view)),
            "buttons": _buttons(view, is_own_turn),
        }


def _while_waiting(view: SnapView) -> str:
    draft = view.draft
    if draft and draft.preview.legal:
        return tr("That fits! Wait for your turn.")
    if draft and draft.begun:
        return wording.instruction(view)
    return " ".join([*wording.news(view)[-1:], tr("You can try out words while you wait.")])


def _buttons(view: SnapView, is_own_turn: bool) -> list[Json]:
    draft, warning = view.draft, wording.last_chance(view)
    score = draft.preview.score if draft and draft.preview.legal else None
    passing = confirmation(
        tr("Pass this turn?"), f"{tr('You will score nothing this turn.')} {warning}".strip(), tr("Yes, pass")
    )
    swapping = f"{tr('Tap the tiles that you want to swap. That is your whole turn.')} {warning}".strip()
    exchanging = confirmation(tr("Swap tiles"), swapping, tr("Swap")) | {"most_tiles": view.in_bag}
    return [
        button(tr("Take back"), "cancel") if draft and draft.begun else button(tr("Shuffle"), "shuffle"),
        another_place()
        if draft and len(draft.found) > 1
        else button(tr("Hint"), "hint", enabled=is_own_turn),
        button(tr("Swap"), "exchange", enabled=is_own_turn and view.in_bag > 0, ask=exchanging),
        button(tr("Pass"), "pass", enabled=is_own_turn, ask=passing),
        button(
            tr("Play for {total}", total=score.total) if score else tr("Play"),
            "confirm",
            enabled=view.can_submit,
            primary=True,
        ),
    ]


def _rack(view: SnapView) -> list[Json]:
    lifted = view.draft.lifted if view.draft else None
    return [
        {
            "name": rack_tile_name(mark, view.values),
            "picture": _picture(rack_tile(mark), view.values),
            "laid": not slot,
            "lifted": index == lifted,
        }
        for index, (mark, slot) in enumerate(zip(view.rack, view.slots, strict=True))
    ]


def _table_tiles(view: SnapView, scene: TableScene) -> list[Json]:
    tiles = []
    for place, tile in sorted(scene.tiles.items(), key=lambda each: each[0].point[1]):
        words = (f"{run.word} {term(run.direction.value)}" for run in view.table.runs_through(place))
        tiles.append(
            {
                "at": _at(place),
                "picture": _picture(tile, scene.values, scene.recent.get(place, "")),
                "name": ", ".join([tile.letter, *words]),
                "open": place in scene.open_wilds,
            }
        )
    return tiles


def _laying(scene: TableScene) -> Json:
    """The seat's draft, and the markers round it."""
    theme, zoom = screen_theme().for_tiles, TILE / _ARROW_CAMERA.tile_width
    rim = theme.green if scene.legal else theme.blue
    return {
        "tiles": [
            {
                "at": _at(place),
                "picture": _picture(tile, scene.values, theme.red if place in scene.faults else rim),
                "name": tr("{tile}, being laid", tile=tile.letter or rack_tile_name(tile.mark, scene.values)),
            }
            for place, tile in scene.laid.items()
        ],
        "cursor": None if scene.cursor is None or scene.cursor in scene.laid else _at(scene.cursor),
        "arrows": [
            {
                "at": [round(at.x() * zoom), round(at.y() * zoom)],
                "towards": _at(Place(*direction.step)),
                "direction": direction.value,
                "name": term(direction.value),
                "chosen": direction == scene.direction,
            }
            for direction, at in arrow_positions(scene, _ARROW_CAMERA).items()
        ],
        "free": [_at(place) for place in scene.free],
        "faults": [_at(place) for place in scene.tiles if place in scene.faults],
        "hinted": None if scene.hinted is None else _at(scene.hinted),
    }


def _picture(tile: Tile, values: Mapping[str, int], rim: str = "") -> SvgPicture:
    return symbol(paint_tile, tile, values.get(tile.mark, 0), screen_theme(), True, rim)


def _at(place: Place) -> list[int]:
    return [round(each * TILE) for each in place.point]


def _point(message: Fields, x: str = "x", y: str = "y") -> Point:
    return message.number(x, _REACH) / TILE, message.number(y, _REACH) / TILE


def _slot(own: SnapInput, message: Fields, key: str = "slot") -> int:
    return message.number(key, range(max(len(own.slots), 1)))


def _lay(own: SnapInput, message: Fields) -> None:
    """A tile that was tapped on the rack, or dragged from it to a point."""
    if own.slots and own.slots[slot := _slot(own, message)]:
        own.lay(slot, own.drop_spot(_point(message), None).target if "x" in message else None)


def _move(own: SnapInput, message: Fields) -> None:
    """A laid tile that was dragged to another point, or off the table."""
    if (start := tile_at(own.draft.preview.laid, _point(message, "from_x", "from_y"))) is None:
        return
    if "x" not in message:
        own.take_back(start)
    elif (target := own.drop_spot(_point(message), start).target) is not None:
        own.move(start, target)


def _reorder(own: SnapInput, message: Fields) -> None:
    if own.slots:
        own.reorder(_slot(own, message), _slot(own, message, "to"))


def _exchange(own: SnapInput, message: Fields) -> Action | None:
    slots = message.get("slots", list)
    marks = "".join(mark for slot, mark in enumerate(own.order.marks) if slot in slots)
    return own.exchange(marks) if marks else None
