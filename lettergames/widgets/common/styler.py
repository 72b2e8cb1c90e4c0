"""Keeping the app's appearance in step with the settings and with the system."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from lettergames.controllers.preferences import Preferences
from lettergames.render.appearance import Appearance, appearance, set_appearance
from lettergames.render.theme import CONTRAST_DARK, CONTRAST_LIGHT, DARK, LIGHT, THEMES, Theme
from lettergames.widgets.common.style import apply_style


class Styler(QObject):
    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow)
        preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        settings, app = self._preferences.settings, QApplication.instance()
        theme = THEMES.get(settings.theme) or _system_theme()
        wanted = Appearance(theme, settings.text_size / 100, settings.motion)
        if isinstance(app, QApplication) and (wanted != appearance() or not self._window.styleSheet()):
            set_appearance(wanted)
            apply_style(app, self._window)


def _system_theme() -> Theme:
    hints = QApplication.styleHints()
    is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return CONTRAST_DARK if is_dark else CONTRAST_LIGHT
    return DARK if is_dark else LIGHT
