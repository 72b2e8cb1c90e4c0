"""Setting up WordSnap, and drawing for the first player."""

from collections.abc import Sequence
from functools import partial

from lettergames.controllers.players.seating import Seat
from lettergames.controllers.wordsnap.new_game import Options, tutorial_game, wordsnap_game, wordsnap_seats
from lettergames.controllers.wordsnap.tasks import SOLO_RIVAL
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.profiles import computer_title
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import counted
from lettergames.core.wordsnap.bag import draw_for_first
from lettergames.core.wordsnap.tiles import RACK_SIZE
from lettergames.render.examples import EXAMPLES
from lettergames.screens.game.setup_screen import SetupScreen
from lettergames.screens.shell.screen import Shell
from lettergames.screens.wordsnap.cards import first_player_card
from lettergames.widgets.common.controls import Button, choice, column, form, label, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.pills import Pills
from lettergames.widgets.game.timer_bar import TURN_TIMES

_FULL_GAME = 0  # any other kind of game is Speed, for that many seconds
_KINDS = {_FULL_GAME: tr("Full game"), **{60 * n: tr("Speed: {n} min", n=n) for n in (3, 5, 10)}}


class SnapSetup(SetupScreen):
    """The kind of game, and the timer."""

    title = tr("New WordSnap game")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GameId.WORDSNAP, wordsnap_seats())
        self.kind = Pills(tr("Kind of game"), _KINDS)
        self.timer = choice(tr("Time for a turn"), TURN_TIMES, shell.preferences.settings.turn_seconds)
        self._about = label(look="quiet")
        picture = Picture(EXAMPLES[GameId.WORDSNAP], tr("Tiles that spell WORDS, SNAP and OWL"))
        tiles = row(Button(tr("Change the tiles…"), partial(shell.run, "tiles")), None)
        self.arrange(
            {
                tr("Game"): column(picture, self.kind, self._about, gap=12, grow=picture),
                tr("House rules"): column(form(self.timer), tiles, None, gap=12),
            }
        )
        self.kind.changed.connect(self._describe)
        self.seating.changed.connect(self._describe)
        self._describe()

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        shell, settings = self.shell, self.shell.preferences.settings
        shell.preferences.update(turn_seconds=self.timer.currentData())
        options = Options(seconds=self.timer.currentData())
        if self.kind.chosen != _FULL_GAME:
            seats, options = [Seat(self._racer())], Options(mode=Mode.SPEED, seconds=self.kind.chosen)
        elif len(seats) == 1:
            seats = [Seat(seats[0].name, seats[0].level)]  # a head start would count towards the record
        if len(settings.tiles) < RACK_SIZE * len(seats):
            shell.complain(
                tr(
                    "Your set has {tiles}, and each player needs {rack_size}.",
                    tiles=counted(len(settings.tiles), "tile", "tiles"),
                    rack_size=RACK_SIZE,
                )
            )
            return
        first, drawn = draw_for_first(len(seats), shell.chance)
        file = wordsnap_game((*seats[first:], *seats[:first]), agreement, options, settings, shell.chance)
        if len(seats) == 1:
            shell.play(file)
        else:
            names = [seat.name for seat in seats]
            shell.show_card(
                first_player_card(names, first, drawn, settings.values, partial(shell.play, file))
            )

    def _racer(self) -> str:
        """Who plays a Speed game."""
        return next((seat.name for seat in self.seating.people), self.shell.roster.current.name)

    def _describe(self) -> None:
        if self.kind.chosen != _FULL_GAME:
            about = tr("{name} plays alone, and scores until the time is up.", name=self._racer())
        elif len(self.seating.seats) == 1:
            about = tr(
                "Play the whole bag alone. Can you beat your record? {rival} will try the same tiles.",
                rival=computer_title(SOLO_RIVAL),
            )
        else:
            about = tr("Take turns until the tiles run out. The highest score wins.")
        self._about.setText(about)
        self.timer.setEnabled(self.kind.chosen == _FULL_GAME)


def play_tutorial(shell: Shell) -> None:
    shell.play(tutorial_game(shell.roster.current.name))
