"""The names of the games."""

from enum import StrEnum


class GameId(StrEnum):
    """Which game is meant. The value is its name in files and on the command line."""

    SNAKE = "snake"
    WORDSNAP = "wordsnap"

    @property
    def display_name(self) -> str:
        """The same in every language."""
        return {GameId.SNAKE: "Letter Snake", GameId.WORDSNAP: "WordSnap"}[self]
