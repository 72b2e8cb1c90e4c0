"""The settings for how the app looks."""

from PySide6.QtWidgets import QCheckBox, QWidget

from lettergames.controllers.preferences import Preferences
from lettergames.core.language import tr
from lettergames.render.theme import LARGE
from lettergames.widgets.common.controls import choice, column, form, label, panel, rigid_row, row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.sound_controls import SoundButton, VolumeSlider

_THEME_NAMES = {
    "": tr("Same as my computer"),
    "light": tr("Light"),
    "dark": tr("Dark"),
    "contrast-light": tr("High contrast, light"),
    "contrast-dark": tr("High contrast, dark"),
}


class AppearancePanel(QWidget):
    """The theme, the text size, animations and the volume."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, settings = preferences, preferences.settings
        self._theme = sized(choice(tr("Theme"), _THEME_NAMES, settings.theme), least_width=210)
        sizes = {size: f"{size}%" for size in preferences.text_sizes}
        self._text_size = sized(choice(tr("Text size"), sizes, settings.text_size), least_width=100)
        self._motion = QCheckBox(tr("Animations"))
        self._motion.setChecked(settings.motion)
        volume = rigid_row(
            label(tr("Volume"), wrap=False), VolumeSlider(preferences), SoundButton(preferences)
        )
        looks = row(form(self._theme), form(self._text_size), self._motion, None, volume, gap=LARGE)
        self.setLayout(column(panel(column(label(tr("Look and sound"), "heading"), looks))))
        self.setFocusProxy(self._theme)
        self._theme.currentIndexChanged.connect(self._apply)
        self._text_size.currentIndexChanged.connect(self._apply)
        self._motion.toggled.connect(self._apply)

    def _apply(self) -> None:
        self._preferences.update(
            theme=self._theme.currentData(),
            text_size=self._text_size.currentData(),
            motion=self._motion.isChecked(),
        )
