"""One save of a game, which may have to wait in the keeper."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lettergames.controllers.keeper import Keeper
from lettergames.storage.game_file import GameFile
from lettergames.storage.saves import SaveSlot


@dataclass(frozen=True)
class GameSave:
    slot: SaveSlot
    file: GameFile[Any, Any]
    over: bool

    def __call__(self) -> None:
        self.slot.save(self.file, over=self.over)


def unsaved_games(keeper: Keeper) -> dict[Path, GameSave]:
    """The games that are further on than their files, by where Continue looks for them. The last is first."""
    saves = reversed(keeper.waiting.values())
    return {save.slot.unfinished_path: save for save in saves if isinstance(save, GameSave)}
