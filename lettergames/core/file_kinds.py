"""The suffixes of the app's own files."""

SHEET_SUFFIX = ".snake"
GAME_SUFFIX = ".lgame"
