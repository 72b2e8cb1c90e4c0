"""Letter Snake in a game file."""

from collections.abc import Sequence

from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.die import FACES
from lettergames.core.snake.rules import SNAKE
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.storage.fields import Fields
from lettergames.storage.files import FromNewerRelease
from lettergames.storage.formats.codec import Codec, Json
from lettergames.storage.formats.seats import Seat, player_json
from lettergames.storage.formats.sheet_file import HEART_COUNTS, parse_sheet
from lettergames.storage.limits import PastLimit

_TYPES = {
    Roll: "roll",
    Start: "start",
    Step: "move",
    Word: "word",
    Heart: "heart",
    Done: "done",
    Resign: "resign",
}


def snake_players(seats: Sequence[Seat], sheet: Sheet) -> list[Json]:
    usual, most = sheet.house_rules.starting_hearts, HEART_COUNTS[-1]
    return [player_json(seat, hearts=seat.help and min(usual + seat.help, most)) for seat in seats]


def _read_opening(fields: Fields, names: list[str]) -> SnakeState:
    text = fields.get("sheet", str)
    try:
        sheet = parse_sheet(text)
    except (FromNewerRelease, PastLimit):
        raise
    except ValueError as error:
        raise ValueError(tr("its sheet: {mistake}", mistake=error)) from None
    usual = sheet.house_rules.starting_hearts
    hearts = [player.number("hearts", HEART_COUNTS, usual) for player in fields.tables("players", "player")]
    return SnakeState.opening(sheet, names, hearts)


def _square(fields: Fields, key: str) -> Square:
    name = fields.get(key, str)
    try:
        return Square.named(name)
    except ValueError as error:
        raise fields.mistake(str(error)) from None


def _read_action(fields: Fields, opening: SnakeState) -> Action:
    kind = fields.choice("type", _TYPES.values())
    if kind == "roll":
        return Roll(fields.number("face", FACES))
    player = fields.number("player", range(len(opening.players)))
    match kind:
        case "start":
            return Start(player, _square(fields, "at"))
        case "move":
            return Step(player, _square(fields, "to"))
        case "word":
            categories = frozenset(fields.texts("categories")) if "categories" in fields else None
            start = _square(fields, "from") if "from" in fields else None
            word, end = fields.word("word"), _square(fields, "to")
            return Word(player, word, end, fields.words("agreed"), categories, start)
        case "heart":
            return Heart(player, _square(fields, "to") if "to" in fields else None)
    return Done(player) if kind == "done" else Resign(player)


def _write_action(action: Action) -> Json:
    if isinstance(action, Roll):
        return {"type": "roll", "face": action.face}
    written: Json = {"type": _TYPES[type(action)], "player": action.player}
    match action:
        case Start():
            written["at"] = str(action.at)
        case Step(to=to) | Heart(to=to) if to is not None:
            written["to"] = str(to)
        case Word():
            start = {} if action.start is None else {"from": str(action.start)}
            written |= {"word": action.word, **start, "to": str(action.to)}
            if action.agreed:
                written["agreed"] = list(action.agreed)
            if action.categories is not None:
                written["categories"] = sorted(action.categories)
    return written


SNAKE_CODEC = Codec(SNAKE, _read_opening, _read_action, _write_action, has_die=True)
