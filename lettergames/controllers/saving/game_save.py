"""One save of a game, which may have to wait in the save queue."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lettergames.controllers.saving.save_queue import SaveQueue
from lettergames.storage.formats.game_file import GameFile
from lettergames.storage.home.saves import SaveSlot


@dataclass(frozen=True)
class GameSave:
    """Saves one position of a game when it is called."""

    slot: SaveSlot
    file: GameFile[Any, Any]
    over: bool

    def __call__(self) -> None:
        self.slot.save(self.file, over=self.over)


def unsaved_games(save_queue: SaveQueue) -> dict[Path, GameSave]:
    """The games that are further on than their files, by where Continue looks for them. The last is first."""
    saves = reversed(save_queue.waiting.values())
    return {save.slot.unfinished_path: save for save in saves if isinstance(save, GameSave)}
