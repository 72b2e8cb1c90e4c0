"""The ways in which a game can be started."""

from enum import StrEnum


class Mode(StrEnum):
    """What a game is played for. Saved games and results store the values."""

    FREE = ""
    CAMPAIGN = "campaign"
    DAILY = "daily"
    TUTORIAL = "tutorial"
    SPEED = "speed"  # one clock for the whole game
    TRIAL = "trial"  # trying a sheet from the designer; nothing is saved

    @classmethod
    def _missing_(cls, value: object) -> "Mode":
        """A file that names an unknown mode opens as an ordinary game."""
        return cls.FREE
