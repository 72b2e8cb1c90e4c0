"""Setting up WordSnap, and drawing for the first player."""

from collections.abc import Sequence
from functools import partial

from lettergames.controllers.players.seating import Seat
from lettergames.controllers.wordsnap.new_game import speed_game, wordsnap_game, wordsnap_seats
from lettergames.controllers.wordsnap.tasks import SOLO_RIVAL
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import computer_title
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import counted
from lettergames.core.wordsnap.bag import draw_for_first
from lettergames.core.wordsnap.lengths import Length
from lettergames.core.wordsnap.tiles import RACK_SIZE
from lettergames.render.examples import EXAMPLES
from lettergames.screens.game.setup_screen import SetupScreen
from lettergames.screens.shell.screen import Shell
from lettergames.screens.wordsnap.cards import first_player_card
from lettergames.widgets.common.controls import Button, choice, column, explained, form, label, row
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.pills import Pills
from lettergames.widgets.game.timer_bar import TURN_TIMES

_LENGTHS = {Length.SHORT: tr("Short game"), Length.MEDIUM: tr("Medium game"), Length.FULL: tr("Full game")}
_SPEEDS = {60 * n: tr("Speed: {n} min", n=n) for n in (3, 5, 10)}  # by their seconds


class SnapSetup(SetupScreen):
    """How long the game is, and the timer."""

    title = tr("New WordSnap game")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, GameId.WORDSNAP, wordsnap_seats())
        settings = shell.preferences.settings
        last = next((length for length in Length if length == settings.wordsnap_length), Length.FULL)
        self.kind = Pills(tr("Kind of game"), {**_LENGTHS, **_SPEEDS}, last, justified=True)
        self.timer = choice(tr("Time for a turn"), TURN_TIMES, settings.turn_seconds)
        self._about = label(look="quiet")
        picture = Picture(EXAMPLES[GameId.WORDSNAP], tr("Tiles that spell WORDS, SNAP and OWL"))
        tiles = row(Button(tr("Change the tiles…"), partial(shell.run, "tiles")), None)
        each = tr(
            "Click a seat to give that player a head start, a timer of their own, or “Find places for me”."
        )
        self.arrange(
            {
                tr("Game"): column(picture, self.kind, self._about, gap=12, grow=picture),
                tr("House rules"): column(explained(form(self.timer), each), tiles, None, gap=12),
            }
        )
        self.kind.changed.connect(self._describe)
        self.seating.changed.connect(self._describe)
        self._describe()

    def arrive(self) -> None:
        super().arrive()
        self._describe()  # the set of tiles may have been changed

    def start(self, seats: Sequence[Seat], agreement: Agreement) -> None:
        shell, kind = self.shell, self.kind.chosen
        shell.preferences.update(turn_seconds=self.timer.currentData())
        seats, settings = [self._racer()] if kind in _SPEEDS else seats, shell.preferences.settings
        if len(settings.tiles) < RACK_SIZE * len(seats):
            tiles = counted(len(settings.tiles), "tile", "tiles")
            shell.complain(
                tr("Your set has {tiles}, and each player needs {count}.", tiles=tiles, count=RACK_SIZE)
            )
        elif kind in _SPEEDS:
            shell.play(speed_game(seats[0], agreement, kind, settings, shell.chance))
        else:
            shell.preferences.update(wordsnap_length=kind)
            first, drawn = draw_for_first(len(seats), shell.chance)
            file = wordsnap_game((*seats[first:], *seats[:first]), agreement, kind, settings, shell.chance)
            if len(seats) == 1:
                shell.play(file)
            else:
                start = partial(shell.play, file)
                shell.show_card(
                    first_player_card(self.seating.profiles, first, drawn, settings.values, start)
                )

    def _racer(self) -> Seat:
        """Who plays a Speed game."""
        return next(iter(self.seating.people), Seat(self.shell.roster.current.name))

    def _describe(self) -> None:
        kind, in_set = self.kind.chosen, len(self.shell.preferences.settings.tiles)
        players, people = max(1, len(self.seating.seats)), len(self.seating.people)
        for length, name in _LENGTHS.items():
            minutes = length.minutes(in_set, players, people)
            self.kind.buttons[length].say(tr("{game}: about {n} min", game=name, n=minutes))
        if kind in _SPEEDS:
            about = tr("{name} plays alone, and scores until the time is up.", name=self._racer().name)
        else:
            tiles = counted(kind.tile_count(in_set, players), "tile", "tiles")
            alone = tr(
                "Play {tiles} alone. Can you beat {rival}?", tiles=tiles, rival=computer_title(SOLO_RIVAL)
            )
            about = (
                tr("Take turns until the {tiles} run out. The highest score wins.", tiles=tiles)
                if players > 1
                else alone
            )
        self._about.setText(about)
        self.timer.setEnabled(kind not in _SPEEDS)
