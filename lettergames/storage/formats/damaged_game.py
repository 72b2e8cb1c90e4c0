"""The part of a damaged game that can still be played."""

from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from lettergames.core.game import Refusal
from lettergames.core.lexicon import AnyWord
from lettergames.storage.fields import Fields
from lettergames.storage.files import FromNewerRelease, file_errors, read_bytes
from lettergames.storage.formats.damaged_json import up_to_the_damage
from lettergames.storage.formats.game_file import (
    GAME_FORMAT,
    GameFile,
    before_any_action,
    codec_for,
)
from lettergames.storage.limits import GAME_BYTES, TURNS, PastLimit, check_nesting


def readable_part(path: Path) -> GameFile[Any, Any] | None:
    """The game up to its first bad action, or None if even its set-up is lost."""
    with file_errors(path):
        data = up_to_the_damage(read_bytes(path, GAME_BYTES))
        try:
            Fields(data).check_format(GAME_FORMAT)
            check_nesting(data)
            return _up_to_a_bad_action(Fields(data))
        except (FromNewerRelease, PastLimit):
            raise
        except ValueError:
            return None


def _up_to_a_bad_action(fields: Fields) -> GameFile[Any, Any]:
    file = _start(fields)
    rules, state, valid = file.codec.rules, file.opening, 0
    actions = [_action_in(data, file) for data in fields.get("actions", list)]
    with suppress(Refusal, ValueError):
        for action in takewhile(lambda action: action is not None, actions):
            state = rules.apply(state, action, AnyWord())
            valid += 1
    # The rolls after the damage come again, as they do after an undo.
    ahead = (*filter(rules.is_chance, actions[valid:]), *file.ahead)
    return replace(file, actions=tuple(actions[:valid]), ahead=ahead[: TURNS.most])


def _start(fields: Fields) -> GameFile[Any, Any]:
    """A game can be played without its options or the rolls ahead, if the damage is there."""
    codec_for(fields)
    for lost in ((), ("ahead",), ("options",)):
        with suppress(ValueError):
            return before_any_action(Fields({**fields.data, **dict.fromkeys(lost)}))
    return before_any_action(Fields({**fields.data, "ahead": None, "options": None}))


def _action_in(data: object, file: GameFile[Any, Any]) -> Any:
    with suppress(ValueError):
        return file.codec.read_action(Fields(data), file.opening)
    return None
