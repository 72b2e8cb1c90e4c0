"""The few colours that everything is drawn with, and the spacing scale."""

from dataclasses import dataclass, replace
from typing import Literal

SMALL, MEDIUM, LARGE = 8, 16, 24


@dataclass(frozen=True, eq=False)
class Theme:
    """The colours of the screen, or of a printed page."""

    desk: str = "#F8ECD0"
    paper: str = "#FFFDF8"
    rule: str = "#E2D2AC"
    edge: str = "#8E8672"  # of a field
    scrim: str = "#1E2A3F"  # behind a card
    ink: str = "#1E2A3F"
    quiet: str = "#5C6472"
    printed: str = "#616774"
    disabled: str = "#8A8F99"
    wall: str = "#6F7787"
    accent: str = "#1B7556"
    on_accent: str = "#FFFFFF"
    accent_tint: str = "#DFF1E4"
    mark: str = "#9C5D00"
    mark_tint: str = "#FFEDBF"
    fault: str = "#B3261E"
    fault_tint: str = "#FCE4E0"
    focus: str = "#1A56C4"
    felt: str = "#21494E"
    on_felt: str = "#E9F4F1"
    tile: str = "#FBF3DF"
    wild: str = "#FFCB52"
    diagonal_wild: str = "#9AD0FA"
    red: str = "#E0475B"
    gold: str = "#F5BE38"
    blue: str = "#58B0E8"
    green: str = "#77C057"
    is_dark: bool = False
    scenery: Literal["colour", "outline", "none"] = "colour"
    table: "Theme | None" = None

    @property
    def track(self) -> str:
        """The empty part of a bar. In high contrast it is only outlined."""
        return self.paper if self.rule == self.ink else self.rule

    @property
    def for_tiles(self) -> "Theme":
        """Tiles are pale in every theme, so what is drawn on them stays dark."""
        return self.table or self


LIGHT = Theme()
DARK = Theme(
    desk="#131A2B",
    paper="#1F283D",
    rule="#394664",
    edge="#7C8798",
    scrim="#000000",
    ink="#F1EDE3",
    quiet="#B1B9C6",
    printed="#9AA3B2",
    disabled="#6F7989",
    wall="#8892A3",
    accent="#62CC9F",
    on_accent="#0C1F18",
    accent_tint="#1F4036",
    mark="#F0B34A",
    mark_tint="#463A1E",
    fault="#FF9C92",
    fault_tint="#452523",
    focus="#A3C8FF",
    felt="#173539",
    is_dark=True,
    table=replace(LIGHT, felt="#173539", tile="#EFE6CF"),
)
CONTRAST_LIGHT = Theme(
    desk="#FFFFFF",
    paper="#FFFFFF",
    rule="#000000",
    edge="#000000",
    scrim="#000000",
    ink="#000000",
    quiet="#1F1F1F",
    printed="#4A4A4A",
    disabled="#767676",
    wall="#000000",
    accent="#004D2E",
    mark="#6B3D00",
    fault="#8C0009",
    focus="#0030B8",
    felt="#000000",
    on_felt="#FFFFFF",
    tile="#FFFFFF",
    scenery="none",
)
CONTRAST_DARK = Theme(
    desk="#000000",
    paper="#000000",
    rule="#FFFFFF",
    edge="#FFFFFF",
    scrim="#000000",
    ink="#FFFFFF",
    quiet="#EDEDED",
    printed="#C4C4C4",
    disabled="#8F8F8F",
    wall="#FFFFFF",
    accent="#5CFFB0",
    on_accent="#000000",
    accent_tint="#00331D",
    mark="#FFE14D",
    mark_tint="#2E2700",
    fault="#FFB0A8",
    fault_tint="#380400",
    focus="#6EE7FF",
    felt="#000000",
    on_felt="#FFFFFF",
    is_dark=True,
    scenery="none",
    table=CONTRAST_LIGHT,
)
THEMES = {"light": LIGHT, "dark": DARK, "contrast-light": CONTRAST_LIGHT, "contrast-dark": CONTRAST_DARK}
# The printed letters are just darker than mid-grey, which is where a photocopier drops to white.
PRINT = replace(LIGHT, paper="#FFFFFF", rule="#666666", ink="#000000", quiet="#404040", printed="#787878")
INK_SAVER = replace(
    PRINT,
    wall="#666666",
    scenery="outline",
    accent="#404040",
    red="#FFFFFF",
    gold="#FFFFFF",
    blue="#FFFFFF",
    green="#FFFFFF",
)
