"""The few colours that everything is drawn with, and the spacing scale."""

from dataclasses import dataclass, replace

SMALL, MEDIUM, LARGE = 8, 16, 24


@dataclass(frozen=True)
class Theme:
    desk: str = "#F3EDE0"
    paper: str = "#FFFDF8"
    rule: str = "#DDD4C0"
    ink: str = "#1E2A3F"
    quiet: str = "#5C6472"
    printed: str = "#8A8F99"
    wall: str = "#6F7787"
    wall_shade: float = 0.3
    accent: str = "#1B7556"
    on_accent: str = "#FFFFFF"
    accent_tint: str = "#DFF1E4"
    snake: str = "#B5E3BD"
    mark: str = "#B86E00"
    mark_tint: str = "#FFEDBF"
    fault: str = "#B3261E"
    fault_tint: str = "#FCE4E0"
    focus: str = "#1F5FD0"
    felt: str = "#21494E"
    on_felt: str = "#E9F4F1"
    tile: str = "#FBF3DF"
    wild: str = "#FFCB52"
    diagonal_wild: str = "#9AD0FA"
    red: str = "#E0475B"
    gold: str = "#F5BE38"
    blue: str = "#58B0E8"
    green: str = "#77C057"


LIGHT = Theme()
# The printed letters are just darker than mid-grey, which is where a photocopier drops to white.
PRINT = replace(LIGHT, paper="#FFFFFF", rule="#666666", ink="#000000", quiet="#404040", printed="#787878")
INK_SAVER = replace(
    PRINT,
    wall="#666666",
    wall_shade=0,
    accent="#404040",
    snake="#FFFFFF",
    red="#FFFFFF",
    gold="#FFFFFF",
    blue="#FFFFFF",
    green="#FFFFFF",
)
