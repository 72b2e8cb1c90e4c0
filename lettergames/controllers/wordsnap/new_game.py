"""What the set-up of WordSnap offers, and every way in which a game of it begins."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from lettergames.controllers.players.seating import SeatOption, SeatRules
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.lengths import Length, split_set
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES
from lettergames.models.wordsnap.logic import SnapModel
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.game_file import AnyGameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.seats import NO_TIMER, Seat, player_json
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC, spare_tiles
from lettergames.storage.home.settings import Settings
from lettergames.storage.words.repertoire import average_scores

_HEAD_STARTS = {0: tr("None"), **{n: tr("Starts on {points}", points=n) for n in range(10, 301, 10)}}
_TIMERS = {
    0: tr("The same as everyone"),
    NO_TIMER: tr("No timer"),
    **{seconds: tr("{n} seconds a turn", n=seconds) for seconds in (15, 30)},
    60: tr("1 minute a turn"),
    **{60 * minutes: tr("{n} minutes a turn", n=minutes) for minutes in (2, 3, 5)},
}
_FINDING = {False: tr("No, I find my own"), True: tr("Show me places")}


def wordsnap_seats() -> SeatRules:
    return SeatRules(
        PLAYER_COUNTS[-1],
        [
            SeatOption("help", tr("Head start"), _HEAD_STARTS),
            SeatOption("seconds", tr("Egg timer"), _TIMERS, for_computers=False),
            SeatOption("finds_places", tr("Find places for me"), _FINDING, for_computers=False),
        ],
        first_rival=1,
        usual_scores={level: round(score, -1) for level, score in average_scores().items()},
    )


def wordsnap_game(
    seats: Sequence[Seat], agreement: Agreement, length: Length, settings: Settings, chance: Random
) -> AnyGameFile:
    """The first seat starts."""
    seconds = tuple(0 if seat.level else max(0, seat.seconds or settings.turn_seconds) for seat in seats)
    options = Options(
        stage="" if length == Length.FULL else length, seat_seconds=seconds if any(seconds) else ()
    )
    return _from_settings(
        seats, agreement, options, length.tile_count(len(settings.tiles), len(seats)), settings, chance
    )


def speed_game(
    seat: Seat, agreement: Agreement, seconds: int, settings: Settings, chance: Random
) -> AnyGameFile:
    options = Options(mode=Mode.SPEED, seconds=seconds)
    return _from_settings([seat], agreement, options, len(settings.tiles), settings, chance)


def _from_settings(
    seats: Sequence[Seat],
    agreement: Agreement,
    options: Options,
    tiles: int,
    settings: Settings,
    chance: Random,
) -> AnyGameFile:
    # A lone player's head start would count towards their record.
    players = [player_json(seat, head_start=seat.help if len(seats) > 1 else 0) for seat in seats]
    changed = {letter: value for letter, value in settings.values.items() if value != DEFAULT_VALUES[letter]}
    options = replace(options, finds_places=tuple(n for n, seat in enumerate(seats) if seat.finds_places))
    return new_game(
        WORDSNAP_CODEC, players, agreement, options, values=changed, **_bag(chance, settings.tiles, tiles)
    )


def rematch(game: SnapModel, chance: Random) -> AnyGameFile:
    """The same players and choices, with the tiles mixed again. The next player starts."""
    file, old, count = game.file, game.options, len(game.levels)
    options = Options(
        mode=Mode.SPEED if old.mode == Mode.SPEED else Mode.FREE,
        stage=old.stage,
        seconds=old.seconds,
        seat_seconds=old.seat_seconds[1:] + old.seat_seconds[:1],
        finds_places=tuple(sorted((seat - 1) % count for seat in old.finds_places)),
    )
    players, tiles = file.setup["players"], file.setup["bag"]
    bag = _bag(chance, tiles + spare_tiles(file.setup), len(tiles))
    return new_game(
        WORDSNAP_CODEC,
        players[1:] + players[:1],
        file.agreement,
        options,
        values=dict(game.state.values),
        **bag,
    )


def _bag(chance: Random, tiles: str, count: int) -> Json:
    bag, spare = split_set(chance, tiles, count)
    return {"bag": bag, **({"spare": spare} if spare else {})}
