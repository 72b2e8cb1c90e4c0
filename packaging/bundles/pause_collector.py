"""Runs before PyInstaller's hooks import Qt, which leaves no garbage to collect. entry.py ends the pause."""

import gc

gc.disable()
