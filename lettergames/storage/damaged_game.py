"""The part of a damaged game that can still be played."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from lettergames.core.game import Refusal
from lettergames.core.lexicon import AnyWord
from lettergames.storage.damaged_json import up_to_the_damage
from lettergames.storage.fields import Fields
from lettergames.storage.files import FromNewerRelease, blaming, read_bytes
from lettergames.storage.game_file import GAME_FORMAT, GameFile, before_any_action
from lettergames.storage.limits import AGREED_WORDS, GAME_BYTES, PastLimit, check_nesting


def readable_part(path: Path) -> GameFile[Any, Any] | None:
    """The game up to its first bad action, or None if even its set-up is lost."""
    with blaming(path):
        table = up_to_the_damage(read_bytes(path, GAME_BYTES))
        try:
            Fields(table).check_format(GAME_FORMAT)
            check_nesting(table)
            return _up_to_a_bad_action(Fields(table))
        except (FromNewerRelease, PastLimit):
            raise
        except ValueError:
            return None


def _up_to_a_bad_action(fields: Fields) -> GameFile[Any, Any]:
    file = before_any_action(fields)
    state, actions, written = file.opening, [], fields.get("actions", list)
    for table in written:
        try:
            action = file.codec.read_action(Fields(table), file.opening)
            state = file.codec.rules.apply(state, action, AnyWord())
        except (Refusal, ValueError):
            break
        AGREED_WORDS.check(len(state.agreed))
        actions.append(action)
    # The rolls after the damage come again, as they do after an undo.
    later = []
    for table in written[len(actions) :]:
        with suppress(ValueError):
            later.append(file.codec.read_action(Fields(table), file.opening))
    ahead = (*filter(file.codec.rules.is_chance, later), *file.ahead)
    return replace(file, actions=tuple(actions), ahead=ahead)
