"""The games that the app keeps by itself, one file each."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, Self

from lettergames.core.game_id import GameId
from lettergames.core.progress import Stepwise, finished
from lettergames.storage import limits
from lettergames.storage.fields import Fields, parse_json
from lettergames.storage.files import (
    FileProblem,
    bytes_of,
    file_errors,
    read_bytes,
    read_own_text,
)
from lettergames.storage.formats.codec import count_turns
from lettergames.storage.formats.game_file import (
    GAME_SUFFIX,
    GameFile,
    game_named_in,
    player_names,
    reading_game,
)
from lettergames.storage.formats.seats import read_level
from lettergames.storage.home.folder import home, home_lock, move, place_for_damaged, store

_TITLE_LINE = re.compile(r"""(?im)^[ \t]*+title[ \t]*+=[ \t]*+["'“](.{1,200})["'”]""")


class GameSummary(NamedTuple):
    """What a list says of a game. It is read without the rules, which are slow to load and to replay."""

    game: GameId
    names: list[str]
    levels: list[int]
    sheet_title: str
    turns: int

    @classmethod
    def of(cls, fields: Fields, turns: int) -> Self:
        game, title = game_named_in(fields), _TITLE_LINE.search(fields.get("sheet", str, ""))
        levels = [read_level(player) for player in fields.tables("players", "player")]
        return cls(
            game, player_names(fields), levels, re.sub(r'\\(["\\])', r"\1", title[1]) if title else "", turns
        )


def open_game(path: Path) -> GameFile[Any, Any]:
    return finished(opening_game(path))


def opening_game(path: Path) -> Stepwise[GameFile[Any, Any]]:
    """Also replays the game, so that an action which breaks the rules is reported here."""
    file = yield from reading_game(path, own=_is_own(path))
    with file_errors(path):
        yield from file.getting_ready()
    return file


def read_summary(path: Path) -> tuple[GameSummary, datetime]:
    """With the time at which the game was last played."""
    with file_errors(path):
        fields = Fields(parse_json(read_own_text(path, limits.GAME_BYTES)))
        game_named_in(fields)  # first, since a newer file may lack any other key
        turns = count_turns(fields.get("actions", list), has_die="sheet" in fields)
        return GameSummary.of(fields, turns), datetime.fromtimestamp(path.stat().st_mtime)


def unfinished_games() -> list[Path]:
    return saved_games(over=False)


def saved_games(*, over: bool, named: str = "*") -> list[Path]:
    """Those whose names match a pattern. The one played last comes first."""
    played = {}
    with suppress(OSError):
        for path in _folder(over).glob(named + GAME_SUFFIX):
            with suppress(OSError):  # another window may just have finished it
                if path.is_file():
                    played[path] = path.stat().st_mtime_ns, path.name
    return sorted(played, key=played.__getitem__, reverse=True)


def discard_game(path: Path) -> None:
    with file_errors(path):
        path.unlink(missing_ok=True)


class SaveSlot:
    """Where one game is kept. It writes over nothing but what it has itself read or written."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._known: bytes | None = None

    @classmethod
    def new(cls, game: str) -> Self:
        return cls(_new_name(game))

    @classmethod
    def holding(cls, path: Path) -> Self | None:
        """A file from elsewhere has no slot, so it is never written to."""
        if not _is_own(path):
            return None
        slot = cls(path.name)
        with suppress(OSError, ValueError):
            slot._known = slot._stored()
        return slot

    @property
    def unfinished_path(self) -> Path:
        return _folder(over=False) / self.name

    def find(self) -> Path | None:
        with suppress(OSError):
            return next(filter(Path.exists, (_folder(over) / self.name for over in (False, True))), None)
        return None

    def rename_if_taken(self, game: str) -> None:
        """Take a new name if another window has saved under this one, so that both games are kept."""
        with suppress(OSError, ValueError):
            if self._stored() in (None, self._known):
                return
        self.name, self._known = _new_name(game), None

    def keep_damaged_file(self) -> None:
        """If no copy can be made, the file stays, and the game is saved under a new name."""
        damaged, self._known = self._known, None
        with suppress(FileProblem):
            if damaged is not None:
                store(place_for_damaged(self.name), damaged)
                self._known = damaged

    def save(self, file: GameFile[Any, Any], *, over: bool) -> None:
        data = bytes_of(file.text())
        with file_errors(self.unfinished_path):  # a file past a limit could not be opened again
            limits.GAME_BYTES.check(len(data))
            limits.ACTIONS.check(len(file.actions))
            limits.TURNS.check(file.turns)
            limits.AGREED_WORDS.check(
                len({w for action in file.actions for w in getattr(action, "agreed", ())})
            )
        with home_lock():
            self.rename_if_taken(file.codec.rules.game)
            # Written where it is and then moved, so that a crash never leaves the game in both folders.
            target = _folder(over) / self.name
            path = self.find() or target
            store(path, data)
            self._known = data
            if path != target:
                move(path, target)

    def discard(self) -> None:
        """A file that another window has written since, or that cannot be deleted, stays."""
        with suppress(OSError, ValueError), home_lock():
            if self._stored() == self._known:
                self.unfinished_path.unlink(missing_ok=True)

    def _stored(self) -> bytes | None:
        path = self.find()
        return read_bytes(path, limits.GAME_BYTES) if path else None


def _new_name(game: str) -> str:
    return f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}{GAME_SUFFIX}"


def _is_own(path: Path) -> bool:
    own_folders = [os.path.realpath(_folder(over)) for over in (False, True)]
    return str(Path(os.path.realpath(path)).parent) in own_folders


def _folder(over: bool) -> Path:
    return home("finished" if over else "games")
