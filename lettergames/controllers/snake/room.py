"""Letter Snake's players on phones: who is still thinking, their timer, and going on without them."""

from PySide6.QtCore import QObject

from lettergames.controllers.game.clock import Clock
from lettergames.controllers.game.runner import AnyRunner
from lettergames.core.language import tr, tr_count
from lettergames.core.snake.actions import Resign
from lettergames.core.wording import listed
from lettergames.models.snake.slow_player import moves_for

_MOST_NAMED = 3


class Room(QObject):
    """Tracks and times the players on phones. The timer pauses while the game is not in front."""

    def __init__(self, game: AnyRunner) -> None:
        super().__init__(game)
        self._game, self._model = game, game.model
        self._is_active = False
        self._timed_round: int | None = None
        self.clock = Clock(self)
        self.clock.ran_out.connect(self.go_on_without_them)
        game.changed.connect(self._run_the_clock)

    @property
    def thinking(self) -> list[int]:
        """The phones that the die is waiting for."""
        return [seat for seat in self._model.waiting_for if seat in self._model.on_phones]

    @property
    def would_be_out(self) -> list[str]:
        """If the game went on without them now."""
        state = self._model.state
        if state.sheet.house_rules.nobody_is_out:
            return []
        return [state.names[seat] for seat in self.thinking if Resign(seat) in moves_for(self._model, seat)]

    @property
    def waiting_text(self) -> str:
        names = [self._model.state.players[seat].name for seat in self._model.waiting_for]
        if len(names) > _MOST_NAMED:
            return tr_count(len(names), "Waiting for {count} player…", "Waiting for {count} players…")
        return tr("Waiting for {names}…", names=listed(names)) if names else tr("Ready for the next roll!")

    def set_active(self, in_use: bool) -> None:
        self._is_active = in_use
        self._run_the_clock()

    def set_timer(self, seconds: int) -> None:
        """0 is no timer."""
        self._model.set_options(seconds=seconds)
        self._timed_round = None
        self._game.save()
        self._game.changed.emit()

    def go_on_without_them(self) -> None:
        if moves := [move for seat in self.thinking for move in moves_for(self._model, seat)]:
            self._game.publish(self._model.act_unjudged(moves))

    def _run_the_clock(self) -> None:
        # Choosing a start is not timed, since phones are still joining then.
        round_now, is_waiting = self._model.state.round, bool(self._model.on_phones and self.thinking)
        if round_now != self._timed_round or (is_waiting and not self.clock.left):
            self._timed_round = round_now
            self.clock.reset(self._model.options.seconds)
        was_running = self.clock.running
        self.clock.run(is_waiting and self._is_active and round_now > 0)
        if self.clock.running != was_running:
            self.clock.ticked.emit()
