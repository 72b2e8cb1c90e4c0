"""The row of players from which one is picked, for the daily game, the campaign and the statistics."""

from functools import partial

from PySide6.QtCore import Signal

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.controls import Button, icon_button, label
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.players.player_buttons import PlayerChip

_AT_FIRST = 6  # a whole class is shown only on request


class WhoIsPlaying(Flow):
    """One click makes a player the current one. Without `picks`, it only changes who is `shown`."""

    changed = Signal()

    def __init__(self, shell: Shell, *, picks: bool = True) -> None:
        super().__init__(gap=4)
        self._shell, self._picks, self._most = shell, picks, _AT_FIRST
        self._chips: dict[Profile, PlayerChip] = {}
        self.shown = shell.roster.current
        self._heading = label(tr("Who is playing?") if picks else tr("Whose games?"), "heading", wrap=False)
        self._heading.setContentsMargins(4, 0, 8, 0)
        self._editors = (
            [
                icon_button("edit", tr("Change this player"), self._edit),
                Button(tr("New player"), self._add, "flat", "plus"),
            ]
            if picks
            else []
        )
        shell.roster.changed.connect(self.reload)
        self.reload()

    def reload(self) -> None:
        roster = self._shell.roster
        everyone, before = roster.all, self.shown
        if self._picks:
            self.shown = roster.current
        players = [each for n, each in enumerate(everyone) if n < self._most or each == self.shown]
        self._chips = {p: self._chips.get(p) or PlayerChip(p, partial(self.pick, p)) for p in players}
        for player, chip in self._chips.items():
            chip.mark(player == self.shown)
        more = (
            [Button(tr("Everyone"), self._show_all, "flat", "onwards")]
            if len(players) < len(everyone)
            else []
        )
        self.fill([self._heading, *self._chips.values(), *more, *self._editors])
        if self.shown != before:
            self.changed.emit()

    def pick(self, player: Profile) -> None:
        if self._picks:
            self._shell.roster.choose(player.name)
        else:
            self.shown = player
            self.reload()
            self.changed.emit()

    def take_focus(self) -> None:
        self._chips[self.shown].setFocus()

    def _show_all(self) -> None:
        self._most = len(self._shell.roster.all)
        self.reload()
        self.take_focus()

    def _edit(self) -> None:
        self._open_card(self.shown)

    def _add(self) -> None:
        self._open_card(None)

    def _open_card(self, player: Profile | None) -> None:
        from lettergames.screens.players.player_card import PlayerCard  # the home screen does not wait for it

        self._shell.show_card(PlayerCard(self._shell, player, self.pick))
