"""The home screen: both games, and those that can be continued."""

from datetime import date
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel

from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import streak
from lettergames.registry import GAMES
from lettergames.render.appearance import is_text_large, scaled
from lettergames.render.icons import command_icon
from lettergames.render.theme import MEDIUM
from lettergames.screens.players.who_is_playing import WhoIsPlaying
from lettergames.screens.shell.continue_list import ContinueList
from lettergames.screens.shell.screen import Screen, Shell
from lettergames.widgets.common.controls import Button, centred_page, column, label, panel, row
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.picture import Artwork
from lettergames.widgets.common.sizes import sized

_LEAST_COVER, _TALLEST = 110, 580
_OTHERS = {
    "open": tr("Open a file…"),
    "look_up": tr("Look up a word…"),
    "statistics": tr("Statistics"),
    "settings": tr("Settings"),
}


class HomeScreen(Screen):
    """A card for each game, and the games that can be continued."""

    title = "Letter Games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._players = WhoIsPlaying(shell)
        self._continue = ContinueList(shell)
        self._starters: list[Button] = []
        self._learners: list[Button] = []
        self._covers: list[Artwork] = []
        self._abouts: dict[QLabel, QBoxLayout] = {}  # each game's description, and the column it is in
        self._dailies: dict[GameId, Button] = {}
        self._players.changed.connect(self._mark_dailies)
        games = row(gap=MEDIUM)
        for game in GAMES:
            games.addWidget(self._game(game), 1)
        others = row(
            None,
            *(Button(text, partial(shell.run, name), "flat", name) for name, text in _OTHERS.items()),
            None,
        )
        self._design = Button(tr("Your unsaved design"), partial(shell.run, "my_sheets"))
        others.insertWidget(1, self._design)
        page = column(None, self._players, self._continue, games, others, None, gap=12)
        page.setStretch(3, 1000)
        self.setLayout(centred_page(page, 1180))
        self.restyled()

    def restyled(self) -> None:
        """With large text, Play comes before the description, so that both games start without scrolling."""
        for about, parts in self._abouts.items():
            parts.removeWidget(about)
            parts.insertWidget(2 if is_text_large() else 1, about)
        for cover in self._covers:
            cover.setMaximumHeight(_LEAST_COVER if is_text_large() else scaled(_TALLEST))
        for button in (*self._starters, *self._learners):
            button.setMinimumHeight(0 if is_text_large() else scaled(54))

    def arrive(self) -> None:
        self._players.reload()
        self._continue.reload()
        self._mark_dailies()
        self._design.setVisible(self.shell.saved_games.has_unsaved_design())
        super().arrive()

    def take_focus(self) -> None:
        (self._continue.buttons or self._starters)[0].setFocus()

    def _mark_dailies(self) -> None:
        """A tick once today's game is played, and the days in a row that the current player has won."""
        own, today = self.shell.roster.current_results, date.today().toordinal()
        for game, button in self._dailies.items():
            entry, days = GAMES[game], streak(own, today, game)
            is_done = any((each.game, each.mode, each.day) == (game, Mode.DAILY, today) for each in own)
            name, run = entry.shortcuts[entry.daily], tr("{count}-day streak", count=days) if days else ""
            button.say(tr("Daily · {streak}", streak=run) if days else name)
            button.setAccessibleName(
                ", ".join(filter(None, (name, tr("done today") if is_done else "", run)))
            )
            button.show_picture("tick" if is_done else command_icon(entry.daily))

    def _game(self, game: GameId) -> QFrame:
        name, entry = game.display_name, GAMES[game]
        play = Button(tr("Play {name}", name=name), partial(self.shell.set_up, game), "primary")
        play.setObjectName("big")
        self._starters.append(play)
        learn = Button(tr("Learn to play"), partial(self.shell.run, f"{game}_tutorial"))
        self._learners.append(learn)
        chips = [
            Button(text, partial(self.shell.run, command), "chip", command_icon(command))
            for command, text in entry.shortcuts.items()
        ]
        self._dailies[game] = chips[list(entry.shortcuts).index(entry.daily)]
        half = (len(chips) + 1) // 2
        shortcuts = column(
            *(Flow(part, gap=6, justified=True) for part in (chips[:half], chips[half:])), gap=6
        )
        cover = Artwork(entry.cover.load, name, _LEAST_COVER)
        start = row(play, learn, gap=6, grow=play)
        about = label(entry.about)
        self._abouts[about] = column(cover, about, start, shortcuts, gap=10, grow=cover)
        self._abouts[about].addStretch(0)
        self._covers.append(cover)
        return sized(panel(self._abouts[about], 12), most_height=_TALLEST)
