"""The app's sounds, at the volume in the settings."""

from enum import StrEnum, auto

from lettergames.controllers.preferences import Preferences
from lettergames.controllers.sound.speaker import Note, speaker

_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)  # in semitones; any of them sound well together
RUN_SECONDS = 0.06  # from one note of a run to the next


class Sound(StrEnum):
    """The files in `resources/sounds`."""

    RATTLE = auto()
    PEN = auto()
    CHIME = auto()
    SNAP = auto()
    POINT = auto()
    FLOURISH = auto()
    TICK = auto()
    BELL = auto()
    FANFARE = auto()
    WELL_PLAYED = auto()


class Sounds:
    """Plays sounds, and returns at once. Any number of these share the one speaker."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    def play(self, sound: Sound, *, notes: int = 1, after: float = 0) -> None:
        """Several `notes` repeat the sound up a scale. It starts `after` so many seconds."""
        settings = self._preferences.settings
        if settings.volume and not settings.muted:
            gain = (settings.volume / 100) ** 2  # closer than a straight line to how loudness is heard
            run = enumerate(_SCALE[:notes])
            speaker.play([Note(sound, pitch, after + step * RUN_SECONDS, gain) for step, pitch in run])
