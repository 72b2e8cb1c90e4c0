"""What `lettergames game play` does alike for both games."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lettergames.cli.reports import standing
from lettergames.core.game_id import GameId
from lettergames.storage.files import write_file
from lettergames.storage.formats.game_file import GameFile

USUAL_LEVEL = 3


def computer_names(levels: Iterable[int]) -> list[str]:
    return [f"Computer {seat} (level {level})" for seat, level in enumerate(levels, 1)]


def too_many_players(game: GameId, players: int, allowed: range) -> str:
    return (
        "" if players in allowed else f"{game.display_name} is for 1 to {allowed[-1]} players, not {players}."
    )


def save_and_report(path: Path, file: GameFile[Any, Any], length: str, seed: int, end: Any) -> None:
    write_file(path, file.text())
    print(f"{path}: {length} with seed {seed}; {standing(end)[1]}")
