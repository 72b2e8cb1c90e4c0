"""What the set-up of Letter Snake offers, and the game that it makes."""

from collections.abc import Sequence
from contextlib import suppress

from lettergames.controllers.players.seating import SeatOption, SeatRules
from lettergames.core.language import tr
from lettergames.core.snake.state import PLAYER_COUNTS
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import counted
from lettergames.storage.formats.game_file import AnyGameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.seats import Seat
from lettergames.storage.formats.sheet_file import HEART_COUNTS, SheetFile
from lettergames.storage.formats.sheet_file import built_in_sheets as built_in_sheets
from lettergames.storage.formats.snake_codec import SNAKE_CODEC, snake_players
from lettergames.storage.home.settings import Settings

MOST_HEARTS = HEART_COUNTS[-1]
_EXTRA_HEARTS = {0: tr("None"), **{n: counted(n, "extra heart", "extra hearts") for n in range(1, 10)}}
SNAKE_SEATS = SeatRules(PLAYER_COUNTS[-1], [SeatOption("help", tr("Extra hearts"), _EXTRA_HEARTS)])


def last_own_sheet(settings: Settings) -> SheetFile | None:
    with suppress(ValueError):  # there may be none
        return SheetFile.parse(settings.last_sheet)
    return None


def snake_game(seats: Sequence[Seat], file: SheetFile, agreement: Agreement, *, cover: bool) -> AnyGameFile:
    players = snake_players(seats, file.sheet)
    return new_game(SNAKE_CODEC, players, agreement, Options(cover=cover), sheet=file.text)
