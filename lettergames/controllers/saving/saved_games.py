"""The saved games: listing the unfinished ones, and opening one from any file."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lettergames.controllers.players.roster import current_names
from lettergames.controllers.preferences import Preferences
from lettergames.controllers.saving.game_save import unsaved_games
from lettergames.controllers.when import when
from lettergames.core.file_kinds import GAME_SUFFIX, SHEET_SUFFIX
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.progress import Stepwise
from lettergames.core.wording import counted, listed
from lettergames.storage.fields import Fields
from lettergames.storage.files import FileProblem, NewerFile, file_errors
from lettergames.storage.formats.game_file import AnyGameFile as AnyGameFile
from lettergames.storage.home.folder import draft_files, home
from lettergames.storage.home.saves import (
    GameSummary,
    discard_game,
    opening_game,
    read_summary,
    saved_games,
    unfinished_games,
)
from lettergames.storage.home.saves import SaveSlot as SaveSlot

_MOST_NAMES = 6


class GameRow(NamedTuple):
    """How a list shows one saved game."""

    title: str
    detail: str
    game: GameId | None = None  # None if the file cannot be read


class FoundGame(NamedTuple):
    """A game from a file, or as much of it as could be read."""

    file: AnyGameFile
    slot: SaveSlot | None  # None for a file outside the app's own folder
    damage: str = ""  # why the rest could not be read

    @property
    def damaged_folder(self) -> Path:
        return home("damaged")


class SavedGames:
    """The games on the disk, and those that still wait in the save queue."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences, self._save_queue = preferences, preferences.save_queue

    @property
    def _players(self) -> Sequence[Profile]:
        return self._preferences.settings.players

    def unfinished(self) -> list[Path]:
        unsaved = unsaved_games(self._save_queue)
        paths = dict.fromkeys([*unsaved, *unfinished_games()])
        return [path for path in paths if path not in unsaved or not unsaved[path].over]

    def finished(self) -> list[Path]:
        return saved_games(over=True)

    def find_own(self, stem: str, is_player: Callable[[str], bool]) -> Path | None:
        """One player's game among those whose file names start so, such as their daily game."""
        unsaved = unsaved_games(self._save_queue)
        for path, game in unsaved.items():
            if path.name.startswith(stem) and is_player(game.file.opening.names[0]):
                return path
        for over in (False, True):
            for path in saved_games(over=over, named=f"{stem}*"):
                with suppress(FileProblem):  # a damaged game stays in the list on the home screen
                    if any(map(is_player, read_summary(path)[0].names[:1])):
                        return path
        return None

    def has_player(self, name: str) -> bool:
        """Whether somebody has a seat in an unfinished game."""
        if any(name in game.file.opening.names for game in unsaved_games(self._save_queue).values()):
            return True
        for path in unfinished_games():
            with suppress(FileProblem):
                if name in read_summary(path)[0].names:
                    return True
        return False

    def has_unsaved_design(self) -> bool:
        return bool(draft_files())

    def describe(self, path: Path) -> GameRow:
        if unsaved := unsaved_games(self._save_queue).get(path):
            summary = GameSummary.of(Fields(unsaved.file.setup), unsaved.file.turns)
            return _row(summary, tr("not saved yet"), self._players)
        try:
            summary, played = read_summary(path)
        except NewerFile:
            return GameRow(tr("A game from a newer release of the app"), path.name)
        except FileProblem:
            return GameRow(tr("A damaged game"), path.name)
        return _row(summary, when(played), self._players)

    def discard(self, path: Path) -> None:
        if unsaved := unsaved_games(self._save_queue).get(path):
            del self._save_queue.waiting[unsaved.slot]
        discard_game(path)

    def opening(self, path: Path) -> Stepwise[FoundGame]:
        """Raises FileProblem if no part of the game can be read."""
        # The home screen needs neither of these.
        from lettergames.models.results import as_copy
        from lettergames.storage.formats.damaged_game import readable_part

        if unsaved := unsaved_games(self._save_queue).get(path):
            return FoundGame(_under_current_names(unsaved.file, self._players), unsaved.slot)
        slot = SaveSlot.holding(path)  # first: if another window saves meanwhile, the slot will notice
        try:
            file, damage = (yield from opening_game(path)), ""
        except FileProblem as problem:
            if (part := readable_part(path)) is None:
                raise
            file, damage = part, str(problem)
        return FoundGame(_under_current_names(file, self._players) if slot else as_copy(file), slot, damage)


def size_of(path: Path) -> int:
    """In bytes. What is wrong with a file is reported when it is read."""
    with suppress(OSError, ValueError):
        return path.stat().st_size
    return 0


def is_game_file(path: Path) -> bool:
    """By its suffix or, if that says nothing, by whether it starts as JSON does."""
    suffix = path.suffix.lower()
    if suffix in (GAME_SUFFIX, ".json", SHEET_SUFFIX, ".pdf"):
        return suffix in (GAME_SUFFIX, ".json")
    with file_errors(path), path.open("rb") as file:
        return file.read(100).lstrip().startswith(b"{")


def _under_current_names(file: AnyGameFile, known: Sequence[Profile]) -> AnyGameFile:
    names = current_names(file.opening.names, file.levels, known)
    if names == list(file.opening.names):
        return file
    players = [{**player, "name": name} for player, name in zip(file.setup["players"], names, strict=True)]
    setup = {**file.setup, "players": players}
    return replace(file, setup=setup, opening=file.codec.read_opening(Fields(setup), names))


def _row(summary: GameSummary, played: str, known: Sequence[Profile]) -> GameRow:
    title = ": ".join(filter(None, (summary.game.display_name, summary.sheet_title)))
    count, turns = len(summary.names), summary.turns
    seats = current_names(summary.names, summary.levels, known)
    names = listed(seats) if 0 < count <= _MOST_NAMES else counted(count, "player", "players")
    progress = tr("turn {number}", number=turns) if turns else tr("just begun")
    return GameRow(title, f"{names} · {progress} · {played}", summary.game)
