"""The end of a WordSnap game, shown beside the finished table."""

from functools import partial

from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.controllers.wordsnap.new_game import rematch
from lettergames.controllers.wordsnap.text import headline
from lettergames.core.game_id import GameId
from lettergames.core.language import tr, tr_count
from lettergames.core.modes import Mode
from lettergames.core.records import streak
from lettergames.core.wording import shortened, signed
from lettergames.core.wordsnap.state import SnapState
from lettergames.models.ending import placings, record_note
from lettergames.screens.shell.screen import Screen
from lettergames.screens.wordsnap.cards import tiles_picture
from lettergames.screens.wordsnap.review import SnapReview, save_picture
from lettergames.widgets.common.controls import label, row, show_text
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.ending_panel import EndingPanel


class SnapEnding(EndingPanel):
    """The standings, what was taken off for leftover tiles, and how a lone player did against the target."""

    def __init__(self, screen: Screen, controller: SnapController) -> None:
        shell, game, model, state = screen.shell, controller.game, controller.model, controller.model.state
        super().__init__(headline(state), placings(model), "" if state.is_puzzle else state.ending or "")
        self._target, self._comparison = controller.target, label(look="heading")
        self.add(self._comparison)
        if model.options.mode == Mode.DAILY:
            self._add_streak(streak(shell.roster.current_results, game.result.day, GameId.WORDSNAP))
        elif len(state.players) == 1 and model.people and not state.is_puzzle:
            self.add(record_note(game.result, shell.results.all))
        self._add_leftovers(state)
        review = self.add_button(
            tr("See the best play") if state.is_puzzle else tr("Look back"),
            lambda: shell.push(SnapReview(shell, game)),
            primary=state.is_puzzle,
        )
        review.setEnabled(bool(state.turns))
        self.add_button(tr("Save a picture…"), partial(save_picture, screen, state)).setEnabled(
            bool(state.table)
        )
        self.add_button(tr("Statistics"), partial(shell.run, "statistics"))
        if not state.is_puzzle:
            self.add_button(tr("Play again"), lambda: shell.play(rematch(model, shell.chance)), primary=True)
        game.changed.connect(self._compare)
        self._compare()

    def _compare(self) -> None:
        """The target may still be being worked out when the game ends."""
        show_text(self._comparison, self._target.verdict)

    def _add_streak(self, days: int) -> None:
        again = tr("There is a new puzzle tomorrow.")
        run = tr_count(days, "That makes {days} day.", "That makes {days} days in a row.", days=days)
        self.add(f"{run} {again}" if days > 1 else again)

    def _add_leftovers(self, state: SnapState) -> None:
        losers = [player for player in state.players if state.deduction(player)]
        if losers:
            self.add(label(tr("Points scored, minus the tiles that were left"), "caption"))
        for player in losers:
            sum_text = f"{signed(player.points)} − {state.deduction(player)} = {signed(state.score(player))}"
            name = sized(label(f"{shortened(player.name, 12)}: {sum_text}"), width=164)
            tiles = sized(tiles_picture(player.rack, state.values, 32), least_width=150)
            self.add(row(name, tiles, grow=tiles))
