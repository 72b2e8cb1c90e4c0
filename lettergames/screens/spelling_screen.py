"""Spelling sheet."""

from lettergames.screens.screen import Screen


class SpellingScreen(Screen):
    title = "Spelling sheet"
