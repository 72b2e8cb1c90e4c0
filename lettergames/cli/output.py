"""Exit statuses, and the two forms of an answer."""

import json
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # storage must not load before the language is chosen
    from lettergames.storage.formats.codec import Json

FINE, NO, BAD_CALL = 0, 1, 2


def answer(as_json: bool, data: "Json", text: str) -> None:
    print(json.dumps(data) if as_json else text)


def complain(problem: object) -> int:
    print("lettergames:", *str(problem).splitlines(), file=sys.stderr)
    return BAD_CALL
