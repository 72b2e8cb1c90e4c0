"""My sheets."""

from lettergames.screens.screen import Screen


class LibraryScreen(Screen):
    title = "My sheets"
