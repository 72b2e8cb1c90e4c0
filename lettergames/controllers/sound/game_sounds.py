"""The sound that goes with each event of either game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from lettergames.controllers.game.clock import Clock
from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.preferences import Preferences
from lettergames.controllers.sound.sounds import RUN_SECONDS, Sound, Sounds
from lettergames.models.ending import deserves_celebration
from lettergames.models.events import Event, GameEnded, PrivateEvent, SeatEvent
from lettergames.models.praise import praise_for
from lettergames.models.snake.events import Moved, Rolled, WordInked
from lettergames.models.wordsnap.events import TilesExchanged, TilesPlayed

_POINTS_A_NOTE = 8
_GAP_SECONDS = 0.08  # between one sound and the next


class GameSounds(QObject):
    """Plays a game's events. No sound depends on what is on a rack, or on a computer's sheet."""

    def __init__(self, game: AnyRunner) -> None:
        super().__init__(game)
        self._model, self._sounds = game.model, Sounds(game.preferences)
        game.happened.connect(self._play)

    def _play(self, events: Sequence[Event]) -> None:
        levels, after = self._model.levels, 0.0
        by_people = [e for e in events if not (isinstance(e, SeatEvent) and levels[e.seat])]
        heard = [e for e in events if not (isinstance(e, PrivateEvent) and levels[e.seat])]
        cues = dict(cue for event in heard for cue in _cues(event))  # each sound once, however many play
        if any(isinstance(event, GameEnded) for event in events):
            cues[Sound.FANFARE if deserves_celebration(self._model) else Sound.WELL_PLAYED] = 1
        elif praise_for(by_people):
            cues[Sound.FLOURISH] = 1
        for sound, notes in cues.items():
            self._sounds.play(sound, notes=notes, after=after)
            after += min(notes, 8) * RUN_SECONDS + _GAP_SECONDS


class ClockSounds(QObject):
    """Ticks while a clock is running low, and rings when it runs out."""

    def __init__(self, clock: Clock, preferences: Preferences) -> None:
        super().__init__(clock)
        self._clock, self._sounds = clock, Sounds(preferences)
        clock.ticked.connect(self._tick)
        clock.ran_out.connect(self._ring)

    def _tick(self) -> None:
        if self._clock.running and self._clock.is_low and self._clock.left:
            self._sounds.play(Sound.TICK)

    def _ring(self) -> None:
        self._sounds.play(Sound.BELL)


def _cues(event: Event) -> list[tuple[Sound, int]]:
    """Each sound, with its number of notes."""
    match event:
        case Rolled():
            return [(Sound.RATTLE, 1)]
        case WordInked(word=word, things=things):
            return [(Sound.PEN, len(word)), (Sound.CHIME, 1)] if things else [(Sound.PEN, len(word))]
        case Moved(things=things):
            return [(Sound.PEN, 1), (Sound.CHIME, 1)] if things else [(Sound.PEN, 1)]
        case TilesPlayed(score=score):
            return [(Sound.SNAP, 1), (Sound.POINT, min(2 + score.total // _POINTS_A_NOTE, 8))]
        case TilesExchanged():
            return [(Sound.RATTLE, 1)]
    return []
