"""What the set-up of WordSnap offers, and the games that it makes."""

from collections.abc import Sequence
from random import Random

from lettergames.controllers.players.seating import SeatOption, SeatRules
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES
from lettergames.models.wordsnap.lessons import WORDSNAP_BAG
from lettergames.storage.formats.game_file import AnyGameFile, new_game
from lettergames.storage.formats.game_options import Options as Options
from lettergames.storage.formats.seats import Seat, player_json
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.home.settings import Settings
from lettergames.storage.words.repertoire import average_scores

_HEAD_STARTS = {0: tr("None"), **{n: tr("starts on {points}", points=n) for n in range(10, 301, 10)}}


def wordsnap_seats() -> SeatRules:
    return SeatRules(
        PLAYER_COUNTS[-1],
        [SeatOption("help", tr("Head start"), _HEAD_STARTS)],
        first_rival=1,
        usual_scores={level: round(score, -1) for level, score in average_scores().items()},
    )


def wordsnap_game(
    seats: Sequence[Seat], agreement: Agreement, options: Options, settings: Settings, chance: Random
) -> AnyGameFile:
    """The first seat starts."""
    players = [player_json(seat, head_start=seat.help) for seat in seats]
    changed = {letter: value for letter, value in settings.values.items() if value != DEFAULT_VALUES[letter]}
    bag = mixed_bag(chance, settings.tiles)
    return new_game(WORDSNAP_CODEC, players, agreement, options, bag=bag, values=changed)


def tutorial_game(name: str) -> AnyGameFile:
    return new_game(WORDSNAP_CODEC, [name], Agreement(), Options(mode=Mode.TUTORIAL), bag=WORDSNAP_BAG)
