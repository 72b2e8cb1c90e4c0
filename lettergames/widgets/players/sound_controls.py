"""The mute button and the volume slider."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from lettergames.controllers.preferences import Preferences
from lettergames.core.language import tr
from lettergames.widgets.common.controls import Button
from lettergames.widgets.common.sizes import sized

_STEP = 10  # per cent


class SoundButton(Button):
    """Turns the sound off and on, and shows which it is."""

    def __init__(self, preferences: Preferences, look: str = "flat") -> None:
        self._preferences = preferences
        super().__init__("", self._toggle, look, "sound")
        preferences.changed.connect(self.restyled)

    def restyled(self) -> None:
        muted = self._preferences.settings.muted
        self._picture = "muted" if muted else "sound"
        super().restyled()
        self.setAccessibleName(tr("Turn the sound on") if muted else tr("Turn the sound off"))
        self.setToolTip(self.accessibleName())

    def _toggle(self) -> None:
        self._preferences.update(muted=not self._preferences.settings.muted)
        _play_sample(self._preferences)


class VolumeSlider(QSlider):
    """Plays a chime at each new volume."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setRange(1, 100 // _STEP)
        self.setPageStep(1)
        self._preferences = preferences
        self.setAccessibleName(tr("Volume"))
        self.setValue(preferences.settings.volume // _STEP)
        sized(self, least_width=180, least_height=28)
        self.valueChanged.connect(self._apply)

    def _apply(self, value: int) -> None:
        self._preferences.update(volume=value * _STEP, muted=False)
        _play_sample(self._preferences)


def _play_sample(preferences: Preferences) -> None:
    from lettergames.controllers.sound.sounds import Sound, Sounds  # the home screen does not wait for it

    Sounds(preferences).play(Sound.CHIME)
