"""How each player is doing, as the whole room may know it."""

from dataclasses import dataclass, field

from lettergames.core.profiles import Profile


@dataclass(frozen=True)
class Standing:
    """One line of the scoreboard."""

    seat: int
    name: str
    level: int  # 0 is a person
    score: int  # points in WordSnap, and words inked in Letter Snake
    to_move: bool
    winner: bool
    head_start: int = 0
    out: bool = False
    hearts: int = 0
    progress: tuple[int, ...] = ()  # towards each of the sheet's objectives, and never past it
    profile: Profile = field(default_factory=lambda: Profile(""))  # filled in by `GameModel.standings`
