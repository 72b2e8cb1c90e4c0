"""A block of letters, as it is pasted from a text editor or a spreadsheet."""

import re
import unicodedata
from dataclasses import dataclass

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import EMPTY
from lettergames.core.snake.sheet import WALL
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.wording import counted
from lettergames.storage.files import tidy_text

_BLANKS = ("", ".", "_", "-", "?", "·")
_WALLS = (WALL, "█", "■")
_BORDER = re.compile(r"\s*[|+][-+|:= ]*-[-+|:= ]*|```\w*|sep=.")


@dataclass(frozen=True)
class Block:
    """Pasted rows of letters, and a warning if they are uneven."""

    rows: tuple[str, ...]
    remark: str = ""


def parse_block(text: str) -> Block:
    """Raises ValueError, with the line and the place, for what cannot go in a square."""
    text = unicodedata.normalize("NFC", tidy_text(text)).replace("\u200b", "")
    lines = [
        (n, line)
        for n, line in enumerate(text.split("\n"), 1)
        if line.strip(" \u00a0") and not _BORDER.fullmatch(line)
    ]
    if all(line.endswith((",", ";")) for _, line in lines):
        lines = [(n, line[:-1]) for n, line in lines]
    rows = {
        n: "".join(_mark(cell, n, place) for place, cell in enumerate(_cells(line), 1)) for n, line in lines
    }
    if not "".join(rows.values()).strip():
        raise ValueError(tr("there are no letters to paste: copy some first"))
    widths = [len(row) for row in rows.values()]
    usual = max(widths, key=widths.count)
    for number, row in rows.items():
        if len(row) != usual:
            remark = tr(
                "Line {number} has {squares}, but line {other} has {usual}: check it.",
                number=number,
                squares=counted(len(row), "square", "squares"),
                other=list(rows)[widths.index(usual)],
                usual=usual,
            )
            return Block(tuple(rows.values()), remark)
    return Block(tuple(rows.values()))


def _cells(line: str) -> list[str]:
    for divider in "\t;,|":
        if divider in line:
            cells = [cell.strip().strip('"') for cell in line.strip(" ").strip("|").split(divider)]
            if divider == "\t" and sum(map(bool, cells)) == 1 and len(max(cells, key=len)) > 1:
                break  # an indented row
            return cells
    return list("".join(line.split()))


def _mark(cell: str, line: int, place: int) -> str:
    if cell in _BLANKS:
        return EMPTY
    if cell in _WALLS:
        return WALL
    if len(letter := fold(cell)) == 1 and is_spelled(letter):
        return letter
    raise ValueError(
        tr(
            'line {line}, square {place} holds "{text}": use one letter, or # for a wall',
            line=line,
            place=place,
            text=cell[:20],
        )
    )
