"""What a game has to supply so that it can be saved."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from lettergames.core.game import A, Rules, S
from lettergames.storage.fields import Fields

Json = dict[str, Any]


@dataclass(frozen=True)
class Codec(Generic[S, A]):
    rules: Rules[S, A]
    read_opening: Callable[[Fields, list[str]], S]
    read_action: Callable[[Fields, S], A]
    write_action: Callable[[A], Json]
