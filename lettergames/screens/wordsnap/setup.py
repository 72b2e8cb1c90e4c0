"""Setting up WordSnap, and drawing for the first player."""

from collections.abc import Sequence
from functools import partial

from lettergames.controllers.wordsnap.tasks import SOLO_RIVAL
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import counted
from lettergames.core.wordsnap.bag import draw_for_first, mixed_bag
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, RACK_SIZE
from lettergames.models.wordsnap.lessons import WORDSNAP_BAG
from lettergames.render.examples import EXAMPLES
from lettergames.screens.game.setup_screen import SetupScreen
from lettergames.screens.shell.screen import Shell
from lettergames.screens.wordsnap.cards import first_player_card
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.seats import Seat, player_json
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.words.repertoire import average_scores
from lettergames.widgets.common.controls import Button, choice, column, form, label, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.game.player_list import SeatChoices
from lettergames.widgets.game.timer_bar import TURN_TIMES

_TOGETHER, _SOLO = -1, 0  # any other kind of game is Speed, for that many seconds
_KINDS = {
    _TOGETHER: tr("Everyone on the list"),
    _SOLO: tr("Solo"),
    **{60 * n: tr("Speed: {n} minutes", n=n) for n in (3, 5, 10)},
}
_ABOUT = {
    _TOGETHER: tr(
        "List the players as they sit. A computer’s number is its average score in a game for two."
    ),
    _SOLO: tr(
        "The first person on the list plays the whole bag alone, against their record and what level {level} "
        "scores from it.",
        level=SOLO_RIVAL,
    ),
}
_ABOUT_SPEED = tr("The first person on the list scores as much as they can before the clock runs out.")


class SnapSetup(SetupScreen):
    title = tr("New WordSnap game")

    def __init__(self, shell: Shell) -> None:
        levels = {
            level: tr("Level {level}: about {score}", level=level, score=score)
            for level, score in average_scores().items()
        }
        super().__init__(
            shell, "wordsnap", 2, SeatChoices(PLAYER_COUNTS[-1], levels, tr("Head start"), range(0, 301, 10))
        )
        self.kind, self.timer = (
            choice(tr("Game"), _KINDS),
            choice(tr("Time for a turn"), TURN_TIMES, shell.preferences.settings.turn_seconds),
        )
        self._about = label(look="quiet")
        picture = Picture(EXAMPLES["wordsnap"], tr("Tiles that spell WORDS, SNAP and OWL"))
        tiles = row(Button(tr("Change the tiles…"), partial(shell.run, "tiles")), None)
        self.arrange(column(picture, form(self.kind, self.timer), self._about, tiles, gap=12, grow=picture))
        self.kind.currentIndexChanged.connect(self._describe)
        self._describe()

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        chance, settings, kind = self.shell.chance, self.shell.preferences.settings, self.kind.currentData()
        self.shell.preferences.update(turn_seconds=self.timer.currentData())
        if kind != _TOGETHER:
            seats = [Seat(next((seat.name for seat in seats if not seat.level), tr("Player 1")))]
        if len(settings.tiles) < RACK_SIZE * len(seats):
            self.shell.complain(
                tr(
                    "Your set has {tiles}, and each player needs {rack_size}.",
                    tiles=counted(len(settings.tiles), "tile", "tiles"),
                    rack_size=RACK_SIZE,
                )
            )
            return
        options = (
            Options(mode=Mode.SPEED, seconds=kind)
            if kind > _SOLO
            else Options(seconds=self.timer.currentData())
        )
        first, drawn = draw_for_first(len(seats), chance)
        players = [player_json(seat, head_start=seat.help) for seat in (*seats[first:], *seats[:first])]
        changed = {
            letter: value for letter, value in settings.values.items() if value != DEFAULT_VALUES[letter]
        }
        file = new_game(
            WORDSNAP_CODEC, players, agreement, options, bag=mixed_bag(chance, settings.tiles), values=changed
        )
        if len(seats) == 1:
            self.shell.play(file)
        else:
            names = [seat.name for seat in seats]
            self.shell.show_card(
                first_player_card(names, first, drawn, settings.values, partial(self.shell.play, file))
            )

    def _describe(self) -> None:
        self._about.setText(_ABOUT.get(self.kind.currentData(), _ABOUT_SPEED))
        self.timer.setEnabled(self.kind.currentData() <= _SOLO)


def play_tutorial(shell: Shell) -> None:
    name = shell.preferences.settings.first_name("wordsnap")
    shell.play(new_game(WORDSNAP_CODEC, [name], Agreement(), Options(mode=Mode.TUTORIAL), bag=WORDSNAP_BAG))
