"""What the app remembers between runs."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from lettergames.core.language import tr
from lettergames.core.profiles import COLOURS, PORTRAITS, Profile
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, FULL_SET
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.game_file import agreement_json, read_agreement
from lettergames.storage.formats.seats import NO_TIMER, Seat, read_level
from lettergames.storage.formats.tile_set import read_marks, read_values

TEXT_SIZES = (100, 125, 150, 175, 200)


@dataclass(frozen=True)
class Settings:
    """Everything in the settings file."""

    players: tuple[Profile, ...] = ()
    seats: Mapping[str, tuple[Seat, ...]] = field(default_factory=dict)  # the last players of each game
    agreement: Agreement = field(default_factory=Agreement)
    family: bool = True
    house_words: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    paper: str = ""  # empty until chosen: then the locale decides
    dialect: str = ""  # "british" or "american"; empty until chosen, like the paper
    last_sheet: str = ""  # the text of the last one in set-up that is not built in
    lone_player: str = ""  # who plays when a game starts without set-up, if they have been chosen
    pupils: tuple[str, ...] = ()  # from the first release, until they are moved into a class
    spelling_draft: str = ""  # likewise
    turn_seconds: int = 0
    wordsnap_length: str = "full"
    warn: bool = False  # before a Letter Snake move that leaves few words
    real_die: bool = False
    cover: bool = True  # between people's turns of Letter Snake
    tiles: str = FULL_SET
    values: Mapping[str, int] = field(default_factory=lambda: DEFAULT_VALUES)
    theme: str = ""  # empty follows the system
    text_size: int = 100  # per cent
    motion: bool = True
    volume: int = 70  # per cent
    muted: bool = False

    def seats_for(self, game: str) -> tuple[Seat, ...]:
        """The last players of this game, or else the people who played the other."""
        others = (Seat(seat.name) for seats in self.seats.values() for seat in seats if not seat.level)
        return self.seats.get(game) or tuple(others)

    def people_for(self, game: str) -> list[str]:
        names = (seat.name for seat in self.seats_for(game) if seat.name and not seat.level)
        return list(dict.fromkeys(names)) or [tr("Player 1")]

    def first_name(self, game: str) -> str:
        """Who plays when a game starts without set-up."""
        return self.lone_player or self.people_for(game)[0]


def _read_seat(fields: Fields) -> Seat:
    return Seat(
        fields.get("name", str, ""),
        read_level(fields),
        fields.get("help", int, 0),
        fields.number("seconds", range(NO_TIMER, 3600), 0),
        fields.get("finds_places", bool, False),
    )


def _read_player(fields: Fields) -> Profile:
    """A colour or a portrait that only a later release has is replaced by the default."""
    usual = Profile(fields.get("name", str))
    colour, portrait = fields.get("colour", str, ""), fields.get("portrait", str, "")
    return Profile(
        usual.name,
        colour if colour in COLOURS else usual.colour,
        portrait if portrait in PORTRAITS else usual.portrait,
        former_names=tuple(fields.texts("former_names")),
    )


def _player_json(player: Profile) -> Json:
    return {key: value for key, value in asdict(player).items() if key != "level"}


def _read(fields: Fields) -> Settings:
    seats = Fields(fields.get("seats", dict, {}), "seats")
    return Settings(
        players=tuple(map(_read_player, fields.tables("players", "player"))),
        seats={game: tuple(map(_read_seat, seats.tables(game, "seat"))) for game in seats.data},
        agreement=read_agreement(fields),
        family=fields.get("family", bool, True),
        house_words=frozenset(fields.words("house_words")),
        banned=frozenset(fields.words("banned")),
        paper=fields.get("paper", str, ""),
        dialect=fields.get("dialect", str, ""),
        last_sheet=fields.get("last_sheet", str, ""),
        lone_player=fields.get("lone_player", str, ""),
        pupils=tuple(fields.texts("pupils")),
        spelling_draft=fields.get("spelling_draft", str, ""),
        wordsnap_length=fields.get("wordsnap_length", str, "full"),
        turn_seconds=fields.get("turn_seconds", int, 0),
        warn=fields.get("warn", bool, False),
        cover=fields.get("cover", bool, True),
        real_die=fields.get("real_die", bool, False),
        tiles=read_marks(fields, "tiles") if "tiles" in fields else FULL_SET,
        values={**DEFAULT_VALUES, **read_values(fields)},
        theme=fields.get("theme", str, ""),
        text_size=min(max(fields.get("text_size", int, 100), TEXT_SIZES[0]), TEXT_SIZES[-1]),
        motion=fields.get("motion", bool, True),
        volume=min(max(fields.get("volume", int, Settings.volume), 0), 100),
        muted=fields.get("muted", bool, False),
    )


def _write(settings: Settings) -> Json:
    plain = {key: value for key, value in vars(settings).items() if key != "agreement"}
    return {
        **plain,
        **agreement_json(settings.agreement),
        "players": list(map(_player_json, settings.players)),
        "seats": {game: list(map(asdict, seats)) for game, seats in settings.seats.items()},
        "house_words": sorted(settings.house_words),
        "banned": sorted(settings.banned),
    }


SETTINGS = Document("settings", 1, _read, _write)
