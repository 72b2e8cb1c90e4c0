"""Games that were saved before a player was renamed, under the names that the players have now."""

from collections.abc import Sequence
from dataclasses import replace

from lettergames.core.profiles import Profile, current_name
from lettergames.storage.fields import Fields
from lettergames.storage.formats.game_file import AnyGameFile


def current_names(names: Sequence[str], levels: Sequence[int], known: Sequence[Profile]) -> list[str]:
    """A computer keeps its name, and so does a person whose new name another seat has."""
    seats = list(names)
    for seat, level in enumerate(levels):
        if not level and (name := current_name(seats[seat], known)) not in seats:
            seats[seat] = name
    return seats


def under_current_names(file: AnyGameFile, known: Sequence[Profile]) -> AnyGameFile:
    names = current_names(file.opening.names, file.levels, known)
    if names == list(file.opening.names):
        return file
    players = [{**player, "name": name} for player, name in zip(file.setup["players"], names, strict=True)]
    setup = {**file.setup, "players": players}
    return replace(file, setup=setup, opening=file.codec.read_opening(Fields(setup), names))
