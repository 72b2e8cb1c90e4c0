"""Exit statuses, and the two forms of an answer."""

import json
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:  # storage must not load before the language is chosen
    from lettergames.storage.formats.codec import Json

FINE, NO, BAD_CALL = 0, 1, 2


def answer(as_json: bool, data: "Json", text: str) -> None:
    print(json.dumps(data) if as_json else text)


def complain(problem: object) -> int:
    try:
        print("lettergames:", *str(problem).splitlines(), file=sys.stderr)
    except OSError:
        discard(sys.stderr)
    return BAD_CALL


def discard(stream: TextIO) -> None:
    """Give up on a stream that cannot be written to, so that Python does not try again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
