"""WordSnap in a game file."""

from lettergames.core.game import Impossible, Refusal
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Action, Exchange, Finish, Pass, Play, TimeUp
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.rules import WORDSNAP, as_puzzle
from lettergames.core.wordsnap.state import SnapState
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Codec, Json
from lettergames.storage.formats.tile_set import POINTS, read_marks, read_values
from lettergames.storage.limits import TILES


def puzzle_plays(setup: Json) -> list[Play]:
    """The plays that laid a puzzle's table."""
    return [_read_play(play) for play in Fields(setup).tables("puzzle", "puzzle")]


def spare_tiles(setup: Json) -> str:
    """Those that a short game left out of its bag."""
    return read_marks(fields, "spare") if "spare" in (fields := Fields(setup)) else ""


def _read_opening(fields: Fields, names: list[str]) -> SnapState:
    head_starts = [player.number("head_start", POINTS, 0) for player in fields.tables("players", "player")]
    opening = SnapState.opening(names, read_marks(fields, "bag"), read_values(fields), head_starts)
    spare_tiles(fields.data)  # a mistake in them is reported now, and not at the rematch
    if "puzzle" not in fields:
        return opening
    TILES.check(len(fields.get("puzzle", list)))
    plays = puzzle_plays(fields.data)
    TILES.check(sum(len(play.word) for play in plays))
    try:
        return as_puzzle(opening, plays, fields.get("target", int, 0))
    except Refusal as refusal:
        raise fields.mistake(
            tr('"puzzle" breaks the rules: {rule}', rule=refusal.message.rstrip("."))
        ) from None


def _read_action(fields: Fields, _opening: SnapState) -> Action:
    kind = fields.choice("type", ("play", "exchange", "pass", "time_up", "finish"))
    if kind == "finish":
        return Finish()
    if kind == "time_up":
        return TimeUp()
    if kind == "pass":
        return Pass()
    if kind == "exchange":
        return Exchange(read_marks(fields, "tiles"), read_marks(fields, "bag"))
    return _read_play(fields)


def read_place(fields: Fields) -> Place:
    at = fields.get("at", list)
    if [type(number) for number in at] != [int] * 4:
        raise fields.mistake(tr('"at" must be four whole numbers'))
    return Place(*at)


def _read_play(fields: Fields) -> Play:
    at = read_place(fields)
    direction = Direction(fields.choice("direction", [direction.value for direction in Direction]))
    word, tiles = fields.word("word"), fields.get("tiles", str).upper()
    TILES.check(len(word))
    try:
        return Play(at, direction, word, tiles, fields.words("agreed"))
    except Impossible as error:
        raise fields.mistake(str(error)) from None


def _write_action(action: Action) -> Json:
    match action:
        case TimeUp():
            return {"type": "time_up"}
        case Finish():
            return {"type": "finish"}
        case Pass():
            return {"type": "pass"}
        case Exchange():
            return {"type": "exchange", "tiles": action.tiles, "bag": action.bag}
        case Play():
            return {
                "type": "play",
                "at": list(action.at),
                "direction": action.direction.value,
                "word": action.word,
                "tiles": action.tiles,
                **({"agreed": list(action.agreed)} if action.agreed else {}),
            }


WORDSNAP_CODEC = Codec(WORDSNAP, _read_opening, _read_action, _write_action)
