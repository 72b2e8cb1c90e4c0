"""The card on which a player is made or changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit

from lettergames.core.language import tr
from lettergames.core.profiles import COLOURS, LONGEST_NAME, PORTRAITS, Profile
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.arrow_group import ArrowGroup
from lettergames.widgets.common.card import Card, caution_card
from lettergames.widgets.common.controls import column, label, named, rigid_row
from lettergames.widgets.players.player_buttons import LookButton
from lettergames.widgets.players.portrait import Portrait


class PlayerCard(Card):
    """A name, a portrait and a colour. With no player given, it makes a new one."""

    def __init__(
        self,
        shell: Shell,
        player: Profile | None,
        saved: Callable[[Profile], object] = lambda player: None,
        removed: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(tr("Change this player") if player else tr("New player"), width=560)
        self._shell, self._stored, self._saved, self._removed = shell, player, saved, removed
        self._player = player or shell.roster.newcomer()
        self._name = named(tr("Name"), QLineEdit(maxLength=LONGEST_NAME))
        self._name.setText(player.name if player else "")
        self._name.setPlaceholderText(tr("Type your name"))
        self._name.selectAll()
        self._preview, self._problem = Portrait(self._player, 76), label(look="fault")
        self._faces = {
            key: LookButton(self._player, partial(self._change, portrait=key), name, face=True)
            for key, name in PORTRAITS.items()
        }
        self._colours = {
            key: LookButton(Profile("", key), partial(self._change, colour=key), name, face=False)
            for key, name in COLOURS.items()
        }
        naming = column(None, label(tr("Name"), "caption"), self._name, self._problem, None, gap=2)
        self.add(rigid_row(self._preview, naming, gap=16, grow=naming))
        self.add(ArrowGroup(self._faces.values(), centred=True, picks=True))
        self.add(ArrowGroup(self._colours.values(), centred=True, picks=True))
        if player and len(shell.roster.all) > 1:
            self.add_button(tr("Remove…"), partial(self._ask_to_remove, player.name))
        self.answer(tr("Cancel"))
        self.add_button(tr("Done"), self._save, primary=True)
        self.first_focus = self._name
        self._problem.hide()
        self._change()

    def _change(self, colour: str = "", portrait: str = "") -> None:
        old = self._player
        self._player = player = replace(old, colour=colour or old.colour, portrait=portrait or old.portrait)
        self._preview.show_profile(player)
        for key, button in self._faces.items():
            button.profile = replace(player, portrait=key)
            button.mark(key == player.portrait)
            button.update()
        for key, button in self._colours.items():
            button.mark(key == player.colour)

    def _save(self) -> None:
        roster, stored = self._shell.roster, self._stored
        player = replace(self._player, name=" ".join(self._name.text().split()) or self._player.name)
        if player.name != self._player.name and roster.is_taken(player.name, apart_from=self._player.name):
            self._problem.setText(tr("Somebody already has that name. Add a letter to tell you apart."))
            self._problem.show()
            self._name.setFocus()
            return
        if stored:
            roster.edit(stored.name, player)
        else:
            roster.add(player)
        self.close_and(partial(self._saved, player))

    def _ask_to_remove(self, name: str) -> None:
        title = tr("Remove {name}?", name=name)
        text = tr("Stars and results are kept. Make a player with the same name to get them back.")
        self._shell.show_card(
            caution_card(title, text, tr("Remove"), partial(self._remove, name), tr("Keep"))
        )

    def _remove(self, name: str) -> None:
        self._shell.roster.remove(name)
        self.close_and(self._removed)
