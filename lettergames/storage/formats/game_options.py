"""How a game is played at the screen. None of it changes what the rules allow."""

from dataclasses import asdict, dataclass
from datetime import date

from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

_SECONDS = range(24 * 60 * 60)


@dataclass(frozen=True)
class Options:
    """What a saved game holds beside its set-up and its actions."""

    mode: Mode = Mode.FREE
    stage: str = ""  # the key of a campaign sheet, or the date of a daily one
    par: int = 0  # the turns that a good player takes on a daily sheet; 0 if it is not known
    cover: bool = True  # between people's turns
    helped: bool = False  # by a hint, a warning, an undo or a word that a lone player allowed
    seconds: int = 0  # for each turn, or in speed mode for the game; 0 is no clock
    seat_seconds: tuple[int, ...] = ()  # for each seat's turns, in place of `seconds`
    finds_places: tuple[int, ...] = ()  # the seats that have places found for their typed words
    seconds_used: int = 0
    racks: tuple[str, ...] = ()  # the order in which each player keeps their tiles
    drafts: tuple[Json, ...] = ()  # each player's half-made move

    def seconds_for(self, seat: int) -> int:
        return self.seat_seconds[seat] if seat < len(self.seat_seconds) else self.seconds


def read_options(fields: Fields) -> Options:
    options = Options(
        mode=Mode(fields.get("mode", str, "")),
        stage=fields.get("stage", str, ""),
        par=fields.number("par", range(1_000), 0),
        cover=fields.get("cover", bool, True),
        helped=fields.get("helped", bool, False),
        seconds=fields.number("seconds", _SECONDS, 0),
        seat_seconds=fields.numbers("seat_seconds", _SECONDS),
        finds_places=fields.numbers("finds_places", _SECONDS),
        seconds_used=fields.number("seconds_used", _SECONDS, 0),
        racks=tuple(fields.texts("racks")),
        drafts=tuple(fields.get("drafts", list, [])),
    )
    if options.mode == Mode.DAILY:
        try:
            date.fromisoformat(options.stage)
        except ValueError:
            raise fields.mistake(tr('"stage" must be the date of the daily sheet')) from None
    return options


def options_json(options: Options) -> Json:
    usual = asdict(Options())
    return {key: value for key, value in asdict(options).items() if value != usual[key]}
