"""Every command, in one table from which the menus, the shortcuts and the help page are made."""

from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    keys: tuple[str | Key, ...] = ()
    game: str | None = None  # shown only during that game
    role: Role = Role.NoRole
    starts_group: bool = False

    @property
    def shortcuts(self) -> list[QKeySequence]:
        each = (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
            for key in self.keys
        )
        # A key that is listed twice would count as ambiguous, and do nothing.
        return list({sequence.toString(): sequence for sequences in each for sequence in sequences}.values())


MENUS = {
    "&File": (
        Command("new_snake", "New Letter Snake Game…", ("Ctrl+1",)),
        Command("new_wordsnap", "New WordSnap Game…", ("Ctrl+2",)),
        Command("snake_tutorial", "Learn to Play Letter Snake", starts_group=True),
        Command("campaign", "Campaign"),
        Command("daily", "Daily Sheet", ("Ctrl+D",)),
        Command("caller", "Caller, for a Room on Paper"),
        Command("spelling", "Spelling Sheet…"),
        Command("my_sheets", "My Sheets"),
        Command("wordsnap_tutorial", "Learn to Play WordSnap", starts_group=True),
        Command("score_pad", "Score Pad, for Real Tiles"),
        Command("open", "Open a Sheet or a Game…", (Key.Open,), starts_group=True),
        Command("save_copy", "Save a Copy…", (Key.Save,)),
        Command("print", "Print / Save as PDF…", (Key.Print,)),
        Command("home", "Home Screen", ("Ctrl+W",), starts_group=True),
        Command("quit", "Quit", ("Ctrl+Q",), role=Role.QuitRole),
    ),
    "&Edit": (
        Command("undo", "Undo", ("Ctrl+Z", Key.Undo)),
        Command("redo", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y", Key.Redo)),
        Command("copy", "Copy", ("Ctrl+C",), starts_group=True),
        Command("paste", "Paste", ("Ctrl+V",)),
        Command("tiles", "Your WordSnap Tiles…", starts_group=True),
        Command("settings", "Settings…", ("Ctrl+,",), role=Role.PreferencesRole),
    ),
    "&Game": (
        Command("heart", "Spend a Heart", ("Ctrl+E",), "snake"),
        Command("give_up", "Skip the Roll, or Give Up", ("Ctrl+G",), "snake"),
        Command("real_die", "Use a Real Die, or the App’s", (), "snake"),
        Command("shuffle", "Shuffle the Rack", ("Ctrl+R",), "wordsnap"),
        Command("sort", "Sort the Rack", ("Ctrl+T",), "wordsnap"),
        Command("recall", "Recall the Tiles", ("Ctrl+Down",), "wordsnap"),
        Command("exchange", "Exchange Tiles…", ("Ctrl+E",), "wordsnap"),
        Command("pass", "Pass", ("Ctrl+G",), "wordsnap"),
        Command("unseen", "Count the Unseen Tiles", ("Ctrl+U",), "wordsnap"),
        Command("pause", "Stop the Clock", ("F3",), "wordsnap"),
        Command("hint", "Hint", ("F2", "Ctrl+I"), starts_group=True),
        Command("overrule", "The Table Agrees…", ("Ctrl+K",)),
        Command("look_up", "Look Up a Word…", ("Ctrl+L",)),
    ),
    "&View": (
        Command("zoom_in", "Zoom In", (Key.ZoomIn, "Ctrl+="), "wordsnap"),
        Command("zoom_out", "Zoom Out", (Key.ZoomOut,), "wordsnap"),
        Command("fit", "Fit the Table", ("Ctrl+0",), "wordsnap"),
        Command("tv", "Second Window, for a TV", (), "wordsnap"),
        Command("statistics", "Statistics", starts_group=True),
        Command("full_screen", "Full Screen", ("F11", Key.FullScreen)),
    ),
    "&Help": (
        Command("rules", "Rules", ("F1", Key.HelpContents)),
        Command("keys", "Keys"),
        Command("about", "About Letter Games", role=Role.AboutRole),
    ),
}
