"""Every command, in one table from which the menus, the shortcuts and the help page are made."""

import sys
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from lettergames.core.game_id import GameId
from lettergames.core.language import tr

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Command(NamedTuple):
    """One item of a menu."""

    name: str
    text: str
    keys: tuple[str | Key, ...] = ()
    game: GameId | None = None  # shown only during that game
    role: Role = Role.NoRole
    starts_group: bool = False
    setting: str = ""  # the item has a tick while this setting is on

    @property
    def shortcuts(self) -> list[QKeySequence]:
        keys = list(self.keys)
        if sys.platform == "darwin":  # the menu shows the first, and a Mac's function keys need Fn
            keys.sort(key=lambda key: isinstance(key, str) and key.startswith("F"))
        each = (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys
        )
        # A key that is listed twice would count as ambiguous, and do nothing.
        return list({sequence.toString(): sequence for sequences in each for sequence in sequences}.values())


MENUS = {
    tr("&File"): (
        Command("new_snake", tr("New Letter Snake Game…"), ("Ctrl+1",)),
        Command("new_wordsnap", tr("New WordSnap Game…"), ("Ctrl+2",)),
        Command("snake_tutorial", tr("Learn to Play Letter Snake"), starts_group=True),
        Command("campaign", tr("Campaign")),
        Command("daily", tr("Daily Sheet"), ("Ctrl+D",)),
        Command("caller", tr("Call the Rolls for a Class")),
        Command("spelling", tr("Spelling Sheet…")),
        Command("my_sheets", tr("My Sheets")),
        Command("wordsnap_tutorial", tr("Learn to Play WordSnap"), starts_group=True),
        Command("puzzle", tr("Daily Puzzle")),
        Command("score_pad", tr("Score Pad, for Real Tiles")),
        Command("open", tr("Open a Sheet or a Game…"), (Key.Open,), starts_group=True),
        Command("save_copy", tr("Save a Copy…"), (Key.Save,)),
        Command("print", tr("Print / Save as PDF…"), (Key.Print,)),
        Command("home", tr("Home Screen"), ("Ctrl+W",), starts_group=True),
        Command("quit", tr("Quit"), ("Ctrl+Q",), role=Role.QuitRole),
    ),
    tr("&Edit"): (
        Command("undo", tr("Undo"), ("Ctrl+Z", Key.Undo)),
        Command("redo", tr("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y", Key.Redo)),
        # With this role, Copy and Paste also work in the Save panel of macOS.
        Command("copy", tr("Copy"), ("Ctrl+C",), role=Role.TextHeuristicRole, starts_group=True),
        Command("paste", tr("Paste"), ("Ctrl+V",), role=Role.TextHeuristicRole),
        Command("tiles", tr("Change the WordSnap Tiles…"), starts_group=True),
        Command("settings", tr("Settings…"), ("Ctrl+,",), role=Role.PreferencesRole),
    ),
    tr("&Game"): (
        Command("heart", tr("Use a Heart"), ("Ctrl+E",), GameId.SNAKE),
        Command("give_up", tr("I’m Stuck…"), ("Ctrl+G",), GameId.SNAKE),
        Command("real_die", tr("Use a Real Die"), (), GameId.SNAKE, setting="real_die"),
        Command("shuffle", tr("Shuffle the Rack"), ("Ctrl+R",), GameId.WORDSNAP),
        Command("sort", tr("Sort the Rack"), ("Ctrl+T",), GameId.WORDSNAP),
        Command("recall", tr("Take the Tiles Back"), ("Ctrl+Down",), GameId.WORDSNAP),
        Command("exchange", tr("Swap Tiles…"), ("Ctrl+E",), GameId.WORDSNAP),
        Command("pass", tr("Pass"), ("Ctrl+G",), GameId.WORDSNAP),
        Command("unseen", tr("Which Tiles Are Left?"), ("Ctrl+U",), GameId.WORDSNAP),
        Command("pause", tr("Stop the Clock"), ("F3", "Ctrl+B"), GameId.WORDSNAP),
        Command("find_places", tr("Find Places for Me, On or Off"), ("Ctrl+F",), GameId.WORDSNAP),
        Command("finish", tr("Finish Now and Count Up…"), ("Ctrl+Shift+F",), GameId.WORDSNAP),
        Command("hint", tr("Hint"), ("F2", "Ctrl+I"), starts_group=True),
        Command("overrule", tr("Allow This Word…"), ("Ctrl+K",)),
        Command("look_up", tr("Look Up a Word…"), ("Ctrl+L",)),
        Command("phones", tr("Play on Phones…"), ("Ctrl+J",), starts_group=True),
    ),
    tr("&View"): (
        Command("zoom_in", tr("Zoom In"), (Key.ZoomIn, "Ctrl+=")),
        Command("zoom_out", tr("Zoom Out"), (Key.ZoomOut,)),
        Command("fit", tr("Show It All"), ("Ctrl+0",)),
        Command("tv", tr("Second Window, for a TV"), (), GameId.WORDSNAP),
        Command("statistics", tr("Statistics"), starts_group=True),
        Command("full_screen", tr("Full Screen"), ("F11", Key.FullScreen)),
    ),
    tr("&Help"): (
        Command("rules", tr("Rules"), ("F1", "Ctrl+/")),
        Command("keys", tr("Keyboard Shortcuts")),
        Command("about", tr("About Letter Games"), role=Role.AboutRole),
    ),
}
