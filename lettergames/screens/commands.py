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
        Command("open", "Open a Sheet or a Game…", (Key.Open,)),
        Command("save_copy", "Save a Copy…", (Key.Save,), starts_group=True),
        Command("print", "Print / Save as PDF…", (Key.Print,)),
        Command("home", "Home Screen", ("Ctrl+W",), starts_group=True),
        Command("quit", "Quit", ("Ctrl+Q",), role=Role.QuitRole),
    ),
    "&Edit": (
        Command("undo", "Undo", ("Ctrl+Z", Key.Undo)),
        Command("redo", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y", Key.Redo)),
        Command("settings", "Settings…", ("Ctrl+,",), role=Role.PreferencesRole, starts_group=True),
    ),
    "&Game": (
        Command("heart", "Spend a Heart", ("Ctrl+E",), "snake"),
        Command("give_up", "Skip the Roll, or Give Up", ("Ctrl+G",), "snake"),
        Command("shuffle", "Shuffle the Rack", ("Ctrl+R",), "wordsnap"),
        Command("sort", "Sort the Rack", ("Ctrl+T",), "wordsnap"),
        Command("recall", "Recall the Tiles", ("Ctrl+Down",), "wordsnap"),
        Command("exchange", "Exchange Tiles…", ("Ctrl+E",), "wordsnap"),
        Command("pass", "Pass", ("Ctrl+G",), "wordsnap"),
        Command("overrule", "The Table Agrees…", ("Ctrl+K",), starts_group=True),
        Command("look_up", "Look Up a Word…", ("Ctrl+L",)),
    ),
    "&View": (
        Command("zoom_in", "Zoom In", (Key.ZoomIn, "Ctrl+="), "wordsnap"),
        Command("zoom_out", "Zoom Out", (Key.ZoomOut,), "wordsnap"),
        Command("fit", "Fit the Table", ("Ctrl+0",), "wordsnap"),
        Command("full_screen", "Full Screen", ("F11", Key.FullScreen), starts_group=True),
    ),
    "&Help": (
        Command("rules", "Rules", ("F1", Key.HelpContents)),
        Command("keys", "Keys"),
        Command("about", "About Letter Games", role=Role.AboutRole),
    ),
}
